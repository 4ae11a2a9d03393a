kind: simulated
title: Learned and equal costs, with a simulated hearer
about: This experiment needs no download. It learns in one invented building and is tested in another.
seed: 0
train: [museum]
test: [workshop]
explore: 40
repeats: 5
systems: [mscrisp, equal-costs]
metrics: [success-probability, resolution-success, successfulness]
comparisons:
  - {system: mscrisp, against: [equal-costs], metrics: [success-probability], test: paired-t}
  - {system: mscrisp, against: [equal-costs], metrics: [resolution-success], test: chi-squared}
  - {system: mscrisp, against: [equal-costs], metrics: [successfulness], test: t}

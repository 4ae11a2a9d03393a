kind: simulated
title: mSCRISP with a simulated hearer in the GIVE worlds
about: >
  Tables 4, 5 and 6 of Garoufi and Koller (2011). The worlds and the speakers' attribute types are real. The published
  figures are for people, and the paper's successfulness has other units.
seed: 0
descriptions: EACH-GRE/GIVE/xmls/descriptions.xml
train: [1, 2]
test: [3]
explore: 8
repeats: 3
systems: [mscrisp, equal-costs, maxent, human]
metrics: [accuracy, success-probability, dice, described, resolution-success, successfulness, rephrasing]
comparisons:
  - {system: mscrisp, against: [human, maxent, equal-costs], metrics: [success-probability, dice], test: paired-t}
  - {system: mscrisp, against: [equal-costs], metrics: [resolution-success, rephrasing], test: chi-squared}
  - {system: mscrisp, against: [equal-costs], metrics: [successfulness], test: t}
published:
  mscrisp:
    all: {accuracy: 0.621, success-probability: 0.957, dice: 0.482, resolution-success: 0.95, successfulness: 0.33, rephrasing: 0.85}
    low: {dice: 0.457}
    high: {dice: 0.519}
    non-rephrased: {resolution-success: 0.89, successfulness: 0.52}
  equal-costs:
    all: {success-probability: 0.649, dice: 0.497, resolution-success: 0.86, successfulness: 0.32, rephrasing: 0.59}
    low: {dice: 0.512}
    high: {dice: 0.475}
    non-rephrased: {resolution-success: 0.86, successfulness: 0.38}
  maxent:
    all: {success-probability: 0.984, dice: 0.371}
    low: {dice: 0.320}
    high: {dice: 0.449}
  human:
    all: {success-probability: 0.467}

kind: corpus
title: Learned costs and wordings on TUNA
about: >-
  Ten folds grouped by speaker, and for the systems named by-item, one fold for each of the 13 items. The features were
  designed while looking at cross-validated scores on this corpus. The published figures are the best that the 2008
  challenge's entrants reported on its development set, which is a fifth of these trials.
corpora: [EACH-GRE/TUNA_furniture, EACH-GRE/TUNA_people]
exclude: [unplaced]
subsets: [furniture, people, all, -LOC]
folds: 10
item_folds: 13
seed: 0
systems:
  - full-brevity
  - greedy
  - incremental
  - mfvf
  - learned
  - learned-earlier
  - learned-speaker
  - mfvf-any-location
  - learned-any-location
  - learned-speaker-any-location
  - realiser
  - realiser-earlier
  - realiser-speaker
  - mfvf-by-item
  - learned-by-item
  - learned-speaker-by-item
  - realiser-by-item
  - realiser-speaker-by-item
metrics:
  [dice, masi, accuracy, dice-names, masi-names, accuracy-names, uniqueness, minimality, unshared, edit-distance,
   string-accuracy, bleu]
comparisons:
  - {system: learned, against: [mfvf, incremental], metrics: [dice, dice-names]}
  - {system: learned-earlier, against: [mfvf], metrics: [dice, dice-names]}
  - {system: learned-speaker, against: [mfvf, learned], metrics: [dice, dice-names]}
  - {system: learned-any-location, against: [mfvf-any-location], metrics: [dice, dice-names]}
  - {system: learned-speaker-any-location, against: [mfvf-any-location], metrics: [dice, dice-names]}
  - {system: learned-by-item, against: [mfvf-by-item], metrics: [dice, dice-names]}
  - {system: learned-speaker-by-item, against: [mfvf-by-item], metrics: [dice, dice-names]}
  - {system: realiser-speaker, against: [realiser], metrics: [edit-distance]}
published:
  learned:
    all: {dice-names: 0.763}
  learned-speaker:
    all: {dice-names: 0.836, edit-distance: 4.31}
  realiser-speaker:
    all: {edit-distance: 3.41}

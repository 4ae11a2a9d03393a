kind: hearers
title: Predicting fast resolution in real reference games
about: >
  Section 6.1 of Garoufi and Koller (2011), on the reference games of Degen and others, with folds grouped by game.
  The published figure is for GIVE hearers, who walked.
seed: 0
data: overinformativeness/experiments/7_overinf_basiclevel_biggersample/results/data/data_exp1_postManualTypoCorrection.csv
folds: 10
systems: [maxent, context-only, maxent-table-2, context-only-table-2, majority]
metrics: [accuracy, log-loss]
comparisons:
  - {system: maxent, against: [context-only, majority]}
  - {system: maxent-table-2, against: [context-only-table-2]}
published:
  maxent: {all: {accuracy: 0.621}}

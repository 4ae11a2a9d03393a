kind: hearers
title: Predicting real hearers of people's own texts, about blocks on a table
about: >
  The method of Garoufi and Koller (2011) on the collaborative manipulation corpus of Scalise and others, with each text
  annotated by our parser. Folds and intervals keep each table whole. The published figure is for GIVE hearers.
seed: 0
data: blocks
listener_data: [nr3d, refcoco]
folds: 10
systems: [maxent, context-only, majority, best-fifth, every-text]
metrics: [accuracy, log-loss, right]
comparisons:
  - {system: maxent, against: [context-only], metrics: [accuracy, log-loss]}
  - {system: best-fifth, against: [every-text], metrics: [right]}
published:
  maxent: {all: {accuracy: 0.621}}

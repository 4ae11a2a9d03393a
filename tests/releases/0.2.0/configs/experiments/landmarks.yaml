kind: landmarks
title: Describing the targets that people described, in real rooms
about: >
  Nr3D's targets, in five folds grouped by room. `speakers` is the default model, with the prices of landmarks learned
  again without each fold.
seed: 0
data: nr3d
halves: true
systems: [speakers, give-speakers, equal]
metrics: [described, long, shared-landmarks, words]
comparisons:
  - {system: speakers, against: [give-speakers], metrics: [described, shared-landmarks], test: t}

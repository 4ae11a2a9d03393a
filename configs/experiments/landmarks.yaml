kind: landmarks
title: Describing the targets that people described, in real rooms
about: >
  Nr3D's targets, in five folds grouped by room. `speakers` is the default model, with its costs, its rate and its limits
  learned again without each fold. `people-0.2` is the default of release 0.2.
seed: 0
data: nr3d-full
also: [blocks]
halves: true
systems: [speakers, people-0.2]
metrics: [described, long, confirmed, with-landmarks, shared-landmarks, any-shared-landmark, words]
comparisons:
  - {system: speakers, against: [people-0.2], metrics: [described, shared-landmarks], test: t}

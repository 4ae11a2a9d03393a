kind: listener
title: Finding what people meant in rooms, photographs and on tables
about: >
  One listener for Nr3D, the RefCOCO corpora and the blocks, in five folds grouped by room, image and table. It is not
  told the target's type, and every COCO box is a candidate.
  The published figure for Nr3D is GPT-4's in Transcrib3D, untrained and on all 7,485 test utterances.
  That for the blocks is how often the commonest of ten hearers' clicks is right.
seed: 0
data: [nr3d-full, refcoco-photographs, blocks]
folds: 5
halves: true
systems: [listener, logic, chance]
metrics: [accuracy, top-probability, overconfidence, unique, unique-right, false, median-ms]
comparisons:
  - {system: listener, against: [logic], metrics: [accuracy]}
published:
  listener: {nr3d-full: {accuracy: 0.702}, blocks: {accuracy: 0.85}}

kind: listener
title: Finding what people meant in photographs, with and without a vision model
about: >
  The listener of the experiment `listener`, with weights for SigLIP 2 that are fitted and tested on a random sample of
  the photographs, in the same five folds. The directory `photographs` holds them at their annotated size.
seed: 0
data: [nr3d-full, refcoco-photographs, blocks]
image: photographs
sample: 600
folds: 5
halves: true
systems: [listener, vision]
metrics: [accuracy, top-probability, unique, unique-right, false]
comparisons:
  - {system: vision, against: [listener], metrics: [accuracy]}

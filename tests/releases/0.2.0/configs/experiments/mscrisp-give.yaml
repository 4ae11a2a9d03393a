kind: type-choice
title: mSCRISP on the GIVE descriptions
about: >
  Tables 1 and 5 of Garoufi and Koller (2011). This edition of the corpus has no hearers, so the model predicts which
  attribute types speakers use, where the paper's predicts success. The hearer is assumed to stand in the
  middle of the room, facing the target's wall.
seed: 0
data: EACH-GRE/GIVE/xmls/descriptions.xml
train: [1, 2]
test: [3]
hearer: facing
systems: [mscrisp, maxent, equal-costs, mscrisp-fixed, most-frequent, human]
metrics:
  [dice, uniqueness, uses-absolute, uses-taxonomic, uses-viewer, uses-micro-landmark,
   uses-macro-landmark, uses-distractor-landmark]
comparisons:
  - {system: mscrisp, against: [maxent, equal-costs], metrics: [dice], test: paired-t}
published:
  mscrisp: {all: {dice: 0.482}}
  maxent: {all: {dice: 0.371}}
  equal-costs: {all: {dice: 0.497}}
  human:
    corpus:
      {uses-absolute: 0.7983, uses-taxonomic: 0.5980, uses-viewer: 0.1933, uses-micro-landmark: 0.1737,
       uses-macro-landmark: 0.0854, uses-distractor-landmark: 0.0700}

version: 1
predicts: types
provenance:
  credit: GIVE-2 corpus (Gargett, Garoufi, Koller and Striegnitz, 2010), as annotated
    in EACH-GRE
  data:
  - {name: descriptions.xml, sha256: 27beac29456d51853b6b49755319b5b35e2f85d993b056619679d804c1ed4ef9}
  trials: 551
  groups: 18
  folds: 5
  seed: 0
  versions: {python: 3.11.7, singleout: 0.1.0, scikit-learn: 1.9.1}
scores:
  accuracy: 0.873
  log-loss: 0.3083
  no-context-accuracy: 0.8956
  no-context-log-loss: 0.3147
scopes:
  same-type-distractors: room
  has-micro-landmark: room
  color-unique: room
  landmark-type-unique: room
means:
  same-type-distractors: 2.11071
  has-micro-landmark: 0.802178
  color-unique: 0.504537
  landmark-type-unique: 0.91833
  round: 1.24501
  same-color-distractors: 0.84392
ranges:
  same-type-distractors: [0.0, 4.0]
  has-micro-landmark: [0.0, 1.0]
  color-unique: [0.0, 1.0]
  landmark-type-unique: [0.0, 1.0]
  round: [1.0, 5.0]
  same-color-distractors: [0.0, 4.0]
weights:
  absolute:
    bias: 0.250558
    same-type-distractors: -0.319771
    has-micro-landmark: -0.507459
    color-unique: -0.680768
    landmark-type-unique: -0.967316
    round: -0.126727
    same-color-distractors: 0.405988
  taxonomic:
    bias: -4.50735
    same-type-distractors: 0.0
    has-micro-landmark: 0.0
    color-unique: 0.0
    landmark-type-unique: 0.0
    round: 0.0
    same-color-distractors: 0.0
  viewer:
    bias: 0.140284
    same-type-distractors: 0.179953
    has-micro-landmark: -0.0592684
    color-unique: 1.22473
    landmark-type-unique: 0.717116
    round: 0.53103
    same-color-distractors: -0.207338
  micro-landmark:
    bias: 3.48422
    same-type-distractors: 0.198147
    has-micro-landmark: -1.26487
    color-unique: 0.334994
    landmark-type-unique: -0.712296
    round: -0.49423
    same-color-distractors: -0.552925
  macro-landmark:
    bias: 1.56476
    same-type-distractors: 0.0501113
    has-micro-landmark: 0.334725
    color-unique: 0.48816
    landmark-type-unique: 1.19287
    round: 0.219113
    same-color-distractors: -0.0251518
  distractor-landmark:
    bias: 2.82485
    same-type-distractors: -0.290813
    has-micro-landmark: -0.280878
    color-unique: 0.959159
    landmark-type-unique: -0.539033
    round: 0.436202
    same-color-distractors: -0.00723806
fixed:
  types: {taxonomic: -10.0}
  entry: 3.0
  constructs: {deictic: 0.5, set: 0.5, indefinite: 2.5, ordinal: 2.5, comparison: 2.0,
    between: 1.0, negation: 8.0}
  entries:
    color: [-3.01, -1.0]
    comparison=largest: 3.5
    comparison=smallest: 3.5
    comparison=tallest: 3.5
    comparison=shortest: 3.5
settings: {prior-variance: 0.03}

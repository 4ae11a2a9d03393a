version: 1
predicts: success
provenance:
  simulated: some or all of the hearers were simulated
  data:
  - {name: log.jsonl, sha256: 5c749d30b0502d3d65313ccd438cc63f28bc7c3b84af856da8c7398c180d01aa}
  trials: 36
  groups: 6
  folds: 5
  seed: 0
  versions: {python: 3.15.1, singleout: 0.2.0, scikit-learn: 1.10.0}
  findings: ['As far as this data shows, the model is no better than a baseline that
      sees the context but not the description: its gain in held-out log loss is +0.000
      [-0.018, +0.019].', Do not rely on its costs.]
scores:
  accuracy: 0.5278
  log-loss: 0.6942
  context-only-accuracy: 0.5
  context-only-log-loss: 0.6942
scopes:
  has-macro-landmark: near
means:
  has-macro-landmark: 0.0555556
  distance: 5.20811
  angle: 0.574222
  same-color-distractors: 1.38462
  experience: 1.09654
  pace: -0.95822
  recent-pace: -0.956404
ranges:
  has-macro-landmark: [0.0, 1.0]
  distance: [3.36006, 7.78974]
  angle: [0.17841, 0.945311]
  same-color-distractors: [0.0, 2.0]
  experience: [0.0, 1.79176]
  pace: [-1.56863, -0.489806]
  recent-pace: [-1.48723, -0.489806]
weights:
  context:
    bias: -0.117709
    has-macro-landmark: 0.0539593
    distance: 0.00552763
    angle: 0.0101238
    same-color-distractors: 0.0158711
    experience: -0.00952211
    pace: -0.0438481
    recent-pace: -0.0472183
  absolute:
    bias: -0.148183
    has-macro-landmark: 0.0319565
    distance: 0.0027223
    angle: 0.0135454
    same-color-distractors: 0.00941964
    experience: -0.00910882
    pace: -0.0240995
    recent-pace: -0.0241051
  taxonomic:
    bias: -0.207671
    has-macro-landmark: 0.0583686
    distance: 0.0017437
    angle: 0.0134748
    same-color-distractors: 0.0111545
    experience: -0.00385183
    pace: -0.0458533
    recent-pace: -0.0489863
  viewer:
    bias: 0.0153172
    has-macro-landmark: 0.0218719
    distance: 0.00330353
    angle: -0.0013757
    same-color-distractors: 0.00658697
    experience: 0.000479412
    pace: -0.0240995
    recent-pace: -0.0324276
  macro-landmark:
    bias: 0.0528735
    has-macro-landmark: 0.0271543
    distance: 0.000527853
    angle: -0.0074429
    same-color-distractors: 0.00170773
    experience: 0.00119026
    pace: 0.00828537
    recent-pace: 0.0113841
settings: {prior-variance: 0.003, median: 0.3771862940525863}

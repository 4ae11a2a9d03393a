version: 1
predicts: success
provenance:
  credit: Reference games of Degen, Hawkins, Graf, Kreiss and Goodman (MIT licence)
  data:
  - {name: data_exp1_postManualTypoCorrection.csv, sha256: bee97116930f7e937f5c9cf697889e55d7716304aa5b210740deb5d5e33c2d9b}
  trials: 2170
  groups: 64
  folds: 5
  seed: 0
  versions: {python: 3.11.7, singleout: 0.1.0, scikit-learn: 1.9.1}
scores:
  accuracy: 0.7143
  log-loss: 0.5805
  context-only-accuracy: 0.7226
  context-only-log-loss: 0.5815
scopes:
  same-type-distractors: room
  color-unique: world
means:
  same-type-distractors: 3.22304
  color-unique: 0.500461
  same-color-distractors: 1.053
  experience: 2.63125
  pace: -0.74209
  recent-pace: -0.65956
ranges:
  same-type-distractors: [2.0, 4.0]
  color-unique: [0.0, 1.0]
  same-color-distractors: [0.0, 4.0]
  experience: [0.0, 3.58352]
  pace: [-3.94837, 0.385662]
  recent-pace: [-3.94837, 1.1557]
weights:
  context:
    bias: -0.684669
    same-type-distractors: 0.108937
    color-unique: -0.3411
    same-color-distractors: 0.00398841
    experience: -0.158307
    pace: -0.57807
    recent-pace: -0.67141
  absolute:
    bias: -1.12025
    same-type-distractors: 0.0916432
    color-unique: -0.09476
    same-color-distractors: -0.0780544
    experience: 0.0333638
    pace: -0.639175
    recent-pace: -0.608403
  taxonomic:
    bias: 1.3314
    same-type-distractors: -0.0016022
    color-unique: -0.11552
    same-color-distractors: -0.0352402
    experience: -0.156758
    pace: 0.287093
    recent-pace: 0.299287
settings: {prior-variance: 0.03, median: 0.6150061500615006}

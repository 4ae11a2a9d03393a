version: 1
predicts: success
provenance:
  simulated: some or all of the hearers were simulated
  data:
  - {name: log.jsonl, sha256: 2d15b364a3a052bc830573a42455b4324e270915e7813224738f4b680c3039f5}
  trials: 30
  groups: 5
  folds: 5
  seed: 0
  versions: {python: 3.11.7, singleout: 0.1.0, scikit-learn: 1.9.1}
scores:
  accuracy: 0.7333
  log-loss: 0.6276
  context-only-accuracy: 0.4
  context-only-log-loss: 0.6947
means:
  distance: 3.54661
  angle: 0.291042
  round: 3.5
  experience: 1.09654
  noise: 1.0
  pace: 0.0914983
  recent-pace: 0.109447
ranges:
  distance: [3.16228, 4.12311]
  angle: [0.244979, 0.321751]
  round: [1.0, 6.0]
  experience: [0.0, 1.79176]
  noise: [0.0, 2.0]
  pace: [-0.179727, 0.51115]
  recent-pace: [-0.201244, 0.51115]
weights:
  context:
    bias: 0.988849
    distance: -0.052198
    angle: 0.653277
    round: -0.00566217
    experience: -0.0122663
    noise: -0.00780162
    pace: 0.150072
    recent-pace: 0.122288
  viewer:
    bias: 0.45888
    distance: -0.0511145
    angle: 0.639717
    round: 0.000743636
    experience: 0.0078855
    noise: 0.00254747
    pace: 0.129419
    recent-pace: 0.0989567
  micro-landmark:
    bias: -0.469999
    distance: -0.00108348
    angle: 0.0135601
    round: -0.00640581
    experience: -0.0201353
    noise: -0.0103491
    pace: 0.0206525
    recent-pace: 0.0233316
  taxonomic:
    bias: -1.0
settings: {prior-variance: 0.01, median: 1.021900566502721}

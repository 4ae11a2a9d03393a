version: 1
predicts: referents
provenance:
  credit: Invented texts about three cups, with simulated clicks
  data:
  - name: scenes.jsonl
    sha256: 3a7e261adb8a587de79dfe4c117d02626f0566b28f519e2ae5df6ae26b69b28f
  - name: texts.csv
    sha256: 56397653503e1dfc252184f7045c63641cd97f9beba47958ca9c2facb00b04e9
  texts: 160
  folds: 5
  seed: 0
  versions:
    python: 3.15.1
    singleout: 0.2.0
    scikit-learn: 1.10.0
scores:
  cups accuracy: 0.9375
  cups top-probability: 0.9385
sharpness:
  table: 1.02
ease:
  bias: 0.571
  extreme: 0.253
  words: 0.317
  group: -0.467
  attribute: 0.786
weights:
  'attribute: fit': -0.024
  'attribute: fit in a table': -0.024
  'extreme side: fit': 0.106
  'extreme side: fit in a table': 0.106
  'extreme side: shared half': 0.03
  'extreme side: shared lag': 0.04
  'extreme side: shared rank': 0.223
  'extreme side: shared share': 0.042
  fit: 0.548
  fit table: 0.061
  logic proved: 0.409
  logic proved in a table: 0.409
  'middle: fit': 0.047
  'middle: fit in a table': 0.047
  'middle: table across': 0.048
  'middle: table balance': 0.068
  'middle: table central': 0.028

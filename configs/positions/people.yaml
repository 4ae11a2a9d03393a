provenance:
  credit: RefCOCO and RefCOCO+ (Yu et al. 2016) and RefCOCOg (Mao et al. 2016), on
    photographs of COCO
  data:
  - name: instances.json
    sha256: 18bf4f33fd152098601938eac08fd0b8f2dd05a39ff92acfa902628cf5238f72
  - name: texts.csv
    sha256: f79995398eb95e9cd323424dca9284164ef7cea114963d074ae5ace6844ceed5
  texts: 4727
  folds: 5
  seed: 0
  versions:
    python: 3.15.1
    singleout: 0.3.0.dev0
    scipy: 1.18.1
scores:
  accuracy: 0.9302
  log-loss: 0.2201
weights:
  'back: bottom edge': 7.417
  'back: log area': -1.697
  'back: top edge': 3.76
  'back: truncated': -0.817
  'bottom: bottom edge': -9.446
  'bottom: log area': 1.022
  'bottom: top edge': -13.901
  'bottom: truncated': 0.135
  'front: bottom edge': -8.662
  'front: log area': 2.973
  'front: top edge': -7.946
  'front: truncated': -0.457
  'largest: log area': 3.493
  'largest: truncated': 0.162
  'middle: horizontal offset': -16.013
  'middle: log area': -1.558
  'middle: truncated': -1.555
  'middle: vertical offset': -10.122
  'side: log area': 1.72
  'side: offset': 18.361
  'side: truncated': -0.224
  'smallest: log area': -2.211
  'smallest: truncated': -0.309
  'top: bottom edge': 12.224
  'top: log area': 1.209
  'top: top edge': 6.528
  'top: truncated': -0.036

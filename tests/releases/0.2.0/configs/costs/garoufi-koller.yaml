# The costs v_j that the authors' own mSCRISP system gave for one scene. They reward nearly every
# attribute type, so they show redundancy at work rather than brevity.
types:
  absolute: -1.626436
  taxonomic: 2.521239
  viewer: -10
  micro-landmark: -7.421133
  macro-landmark: -1.87416
  distractor-landmark: -0.015551
entry: 0

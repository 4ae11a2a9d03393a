version: 1
predicts: success
provenance:
  credit: The collaborative manipulation corpus (Scalise et al. 2018), CC BY-SA 4.0,
    with model-labelled positions
  data:
  - {name: blocks, sha256: 0f531b2da4ba1bd49b40ca3471dfe9b3aead59c5f4e34b5a2e5e1632f8335ea7}
  trials: 10000
  groups: 10
  folds: 5
  seed: 0
  versions: {python: 3.11.7, singleout: 0.1.0, scikit-learn: 1.9.1}
  findings: ['The model beats a baseline that sees the context but not the description:
      held-out log loss falls by 0.093 [0.040, 0.146].', 'Helped: fit (for each one
      more). Its cost is -1.38 [-2.02, -0.74].', 'Hindered: ordinal (for each one
      more). Its cost is +0.66 [+0.31, +1.00].', 'Helped: group (for each one more).
      Its cost is -0.49 [-0.70, -0.29].', 'Hindered: extreme (for each one more).
      Its cost is +0.32 [+0.08, +0.56].', 'Hindered: words (for each one more). Its
      cost is +0.05 [+0.01, +0.09].', 'No clear effect in an average context: absolute,
      macro-landmark, relation, comparison, sides, between, deictic, distractor-landmark,
      attribute, taxonomic, viewer, place, negation.']
scores:
  accuracy: 0.6884
  log-loss: 0.5998
  context-only-accuracy: 0.5004
  context-only-log-loss: 0.6931
weights:
  context:
    bias: -0.0329525
  absolute:
    bias: -0.6046
  taxonomic:
    bias: 0.05535
  viewer:
    bias: 0.0418
  macro-landmark:
    bias: -0.3957
  distractor-landmark:
    bias: 0.10965
  description:
    attribute: -0.06625
    relation: 0.24255
    extreme: 0.3167
    deictic: 0.11445
    ordinal: 0.65685
    comparison: 0.2242
    negation: -0.01295
    between: 0.1353
    place: 0.02795
    group: -0.49475
    words: 0.0507
    sides: 0.16925
    fit: -1.3796
fixed:
  types: {viewer: 1.6}
  entry: 0.7
  constructs: {relation: -0.4, comparison: -0.4, extreme: 0.1, deictic: 0.3, indefinite: 1.0,
    ordinal: 0.2, negation: 4.0, between: 0.5, set: 0.5, place: 0.0, row: 0.6, group: 1.0,
    faced: 0.0}
  entries:
    type: [-0.75, 0.5]
    type=armchair: [-0.75, 0.15]
    type=backpack: [-0.75, 0.25]
    type=bathroom stall: [-0.75, 0.4]
    type=bed: [-0.75, -0.3]
    type=blackboard: [-0.75, -0.35]
    type=bookcase: [-0.75, 0.0]
    type=books: [-0.75, 0.8]
    type=box: [-0.75, 0.35]
    type=cabinet: [-0.75, 0.6]
    type=chair: [-0.75, 0.55]
    type=clock: [-0.75, -0.65]
    type=coffee table: [-0.75, 0.1]
    type=copier: [-0.75, 0.1]
    type=couch: [-0.75, 0.05]
    type=curtain: [-0.75, 0.55]
    type=desk: [-0.75, 0.0]
    type=door: [-0.75, -0.4]
    type=dresser: [-0.75, 0.2]
    type=fireplace: [-0.75, 0.05]
    type=floor: [-0.75, 1.6]
    type=fridge: [-0.75, -0.1]
    type=lamp: [-0.75, 0.45]
    type=monitor: [-0.75, 0.2]
    type=office chair: [-0.75, 0.15]
    type=person: [-0.75, -0.5]
    type=picture: [-0.75, 0.6]
    type=pillow: [-0.75, 0.15]
    type=shelf: [-0.75, 0.2]
    type=shower: [-0.75, 0.05]
    type=sink: [-0.75, -0.75]
    type=stove: [-0.75, -0.4]
    type=table: [-0.75, 0.25]
    type=toilet: [-0.75, -0.65]
    type=toilet paper: [-0.75, -0.05]
    type=trash can: [-0.75, 0.35]
    type=tv: [-0.75, -0.35]
    type=wall: [-0.75, 0.9]
    type=whiteboard: [-0.75, 0.15]
    type=window: [-0.75, 0.2]
    relation: 1.05
    comparison=closest: 0.7
    comparison=darkest: 2.85
    comparison=farthest: 0.5
    comparison=largest: 2.2
    comparison=lightest: 3.35
    comparison=longest: 2.55
    comparison=narrowest: 3.15
    comparison=shortest: 3.6
    comparison=smallest: 2.05
    comparison=tallest: 3.05
    group=alone: 2.1
    group=member: 3.05
    group=middle: 0.9
    place=corner: 1.75
    place=floor: 1.7
    place=middle: 1.45
    place=wall: 1.9
    relation=above: 0.15
    relation=below: 1.55
    relation=facing: 1.55
    relation=near: 1.2
    relation=next-to: 0.8
    relation=on: 0.0
    relation=opposite: 0.85
    relation=under: 0.1
    relation=directly-above: 0.15
    relation=directly-below: 1.55
    relation=right-next-to: 0.8
    relation=in: 0.0
    relation=containing: 0.1
    color: [-0.2, 0.0]
    clothes: [-0.3, 0.0]
    place=foreground: 1.2
    place=background: 1.6
    row=middle: 0.8
    row=central: 2.4
    extreme: [0.0, 2.0]
    deictic: [0.0, 2.5]
    ordinal: [0.0, 4.0]
    negation: [0.0, 2.0]
  traits:
    landmark-size=large: 0.0
    landmark-size=medium: 0.25
    landmark-size=small: 0.45
    landmark-size=unknown: 0.2
    landmark-scale=larger: 0.0
    landmark-scale=alike: 0.05
    landmark-scale=smaller: 0.2
    landmark-scale=unknown: 0.05
    landmark-gap=support: 0.0
    landmark-gap=load: 0.4
    landmark-gap=touching: 0.6
    landmark-gap=near: 1.0
    landmark-gap=far: 1.75
    landmark-gap=unknown: 0.7
    landmark-order=first: 0.0
    landmark-order=next: 0.2
    landmark-order=later: 0.55
    landmark-order=unknown: 0.25
    landmark-kind=only: 0.0
    landmark-kind=few: 0.2
    landmark-kind=many: 0.4
    landmark-kind=same: 0.4
    landmark-fixed=yes: 0.0
    landmark-fixed=no: 0.1
    lead=slight: 1.05
    lead=partial: 0.55
    attribute=idle: 0.3
    attribute=measured: 0.6
    attribute=clause: [0.3, 1.5]
    rivals=scattered: 1.0
    rivals=doubtful: [0.0, 3.0]
    count=3: 0.6
    count=4: 1.4
    count=5: 2.2
    line=broken: 2.2
    rank=second: 1.0
    location=obvious: 3.0
    picture=height: 7.0
    picture=size: 1.2
    picture=build: 3.5
    picture=distance: 6.0
    picture=specks: 1.5
    picture=overlap: 1.8
    picture=clutter: 3.0
    picture=throng: 7.0
    picture=faint: 7.0
    picture=upstaged: 7.0
    picture=depth: 4.0
    picture=cut: 7.0
    picture=unsettled: 2.0
    picture=carried: 4.0
    picture=level: 4.0
    picture=shared: 4.0
    picture=denial: 7.0
    picture=arranged: 3.0
  generic_head: false
  limit: 8.5
  step_limit: 6.5
  provenance:
  - credit: Nr3D (Achlioptas et al. 2020), no licence stated; its boxes derive from
      ScanNet, whose terms are for non-commercial research
    data:
    - {name: rooms.jsonl, sha256: eb497ef28037f2983a3fdfd3261a310a63ce4f326cde1472f65ec8f180c5703b}
    - {name: utterances.csv, sha256: 95e64e4eaffe35b4c4b860a3af1b71d642c34bb6044ee943ff45d32dd9e446d2}
    texts: '4255'
    landmarks: '2776'
    versions: {python: 3.11.7, singleout: 0.1.0, scikit-learn: 1.9.1}
settings: {prior-variance: 0.003, median: 0.07057163020465773}

version: 1
predicts: descriptions
provenance:
  credit: Nr3D (Achlioptas et al. 2020) and the collaborative manipulation corpus
    (Scalise et al. 2018)
  data:
  - {name: rooms.jsonl, sha256: de3821b6be160449cc7eeabefc24db63904ad411aa5d4457ee7a868c98905f69}
  - {name: utterances.csv, sha256: e36cdb3c701c9646204c98fb0015cf02a2f884cc82ac9bfc4378929a8c3f7821}
  - {name: scenes.jsonl, sha256: c673eda6ed431171aa334d7d7a0ae2070741e7090f616d37beb07f15f6d601d2}
  - {name: instructions.csv, sha256: 84259d42d8f2338424d5e951a4369ccc43543da3d329936074732f2756f3ecda}
  texts: 16223
  targets: 4124
  folds: 5
  seed: 0
  versions: {python: 3.15.1, singleout: 0.3.0.dev0, scikit-learn: 1.10.0, scipy: 1.18.1}
  hearers:
    data:
    - {name: blocks, sha256: 0f531b2da4ba1bd49b40ca3471dfe9b3aead59c5f4e34b5a2e5e1632f8335ea7}
    trials: 10000
    findings: ['The model beats a baseline that sees the context but not the description:
        its gain in held-out log loss is +0.099 [+0.049, +0.149].', 'Helped: fit (fitting
        the target alone). The share of fast, right answers changes by +32.5 [+24.5,
        +40.5] points.', 'Helped: absolute (a property such as colour). The share
        of fast, right answers changes by +17.1 [+8.2, +26.0] points.', 'Helped: macro-landmark
        (a fixed landmark). The share of fast, right answers changes by +9.8 [+1.7,
        +17.9] points.', 'Helped: group (for each one more). The share of fast, right
        answers changes by +9.3 [+4.7, +13.9] points.', 'Hindered: words (for each
        one more). The share of fast, right answers changes by -0.9 [-1.3, -0.6] points.',
      'Hindered: extreme (for each one more). The share of fast, right answers changes
        by -7.3 [-11.9, -2.7] points.', 'Hindered: ordinal (for each one more). The
        share of fast, right answers changes by -15.2 [-21.0, -9.4] points.', 'No
        clear effect: taxonomic, viewer, distractor-landmark, attribute, relation,
        deictic, comparison, negation, between, place, sides.', 'Used too seldom,
        or too constantly, to tell: micro-landmark.']
scores:
  agreement: 0.4727
  log-loss: 1.6278
  uniform-agreement: 0.0691
  uniform-log-loss: 3.1932
  hearer-accuracy: 0.6884
  hearer-log-loss: 0.5944
  hearer-context-only-accuracy: 0.5004
  hearer-context-only-log-loss: 0.6931
weights:
  context:
    bias: -0.0833163
  absolute:
    bias: -0.7472
  taxonomic:
    bias: 0.19475
  viewer:
    bias: 0.00625
  macro-landmark:
    bias: -0.3869
  distractor-landmark:
    bias: 0.1011
  description:
    attribute: -0.03035
    relation: 0.25055
    extreme: 0.3403
    deictic: 0.1476
    ordinal: 0.70175
    comparison: 0.1235
    negation: 0.036
    between: 0.0953
    place: 0.1022
    group: -0.45595
    words: 0.05205
    sides: 0.1665
    fit: -1.38955
fixed:
  types: {distractor-landmark: 0.4, macro-landmark: 0.2, micro-landmark: 0.35, viewer: 0.95,
    absolute: -0.6}
  entry: 0.3
  constructs: {attribute: 0.5, between: 0.1, comparison: 0.1, extreme: 0.2, faced: 0.0,
    group: 0.0, indefinite: 0.8, negation: 0.05, ordinal: 1.7, place: 0.1, relation: 0.15,
    row: 1.0, view: 0.0, deictic: 0.4, set: 1.0}
  entries:
    between: 0.0
    color: [-0.4, 0.0]
    comparison: 3.4
    comparison=closest: 1.45
    comparison=darkest: 5.3
    comparison=farthest: 3.85
    comparison=highest: 0.3
    comparison=largest: 1.7
    comparison=lightest: 5.55
    comparison=longest: 2.8
    comparison=lowest: 0.3
    comparison=narrowest: 4.5
    comparison=shortest: 4.6
    comparison=smallest: 1.55
    comparison=tallest: 3.0
    deictic=back: [1.5, 4.5]
    deictic=bottom: [1.5, 4.5]
    deictic=front: [2.2, 5.2]
    deictic=left: [1.2, 4.2]
    deictic=right: [1.2, 4.2]
    deictic=top: [0.9, 3.9]
    extreme: [1.45, 4.45]
    extreme=back: [1.5, 4.5]
    extreme=bottom: [1.5, 4.5]
    extreme=front: [2.2, 5.2]
    extreme=left: [1.2, 4.2]
    extreme=right: [1.2, 4.2]
    extreme=top: [0.9, 3.9]
    faced: 0.65
    group: 3.45
    group=alone: 2.85
    group=member: 4.4
    group=middle: 3.2
    negation: [6.9, 9.9]
    negation=color: [7.15, 10.15]
    ordinal=back: [1.5, 6.5]
    ordinal=bottom: [1.5, 6.5]
    ordinal=front: [2.2, 7.2]
    ordinal=left: [1.2, 6.2]
    ordinal=right: [1.2, 6.2]
    ordinal=top: [0.9, 5.9]
    place: 2.6
    place=corner: 2.85
    place=floor: 2.55
    place=middle: 2.45
    place=wall: 2.5
    relation: 1.5
    relation=above: 0.15
    relation=behind: 1.65
    relation=below: 2.3
    relation=containing: 0.25
    relation=directly-above: 0.15
    relation=directly-below: 2.3
    relation=facing: 2.55
    relation=in: 0.0
    relation=in-front-of: 2.6
    relation=left-of: 0.95
    relation=near: 1.7
    relation=next-to: 1.55
    relation=on: 0.0
    relation=opposite: 2.45
    relation=right-next-to: 1.55
    relation=right-of: 0.95
    relation=same-wall: 2.25
    relation=under: 0.25
    row: 0.0
    row=back: 1.5
    row=bottom: 1.5
    row=central: 5.0
    row=front: 2.2
    row=left: 1.2
    row=middle: 3.0
    row=right: 1.2
    row=top: 0.9
    type: [-0.3, 2.0]
    type=alarm clock: [-0.3, 2.45]
    type=armchair: [-0.3, 0.45]
    type=backpack: [-0.3, 1.4]
    type=bag: [-0.3, 2.45]
    type=banner: [-0.3, 2.05]
    type=bar: [-0.3, 1.65]
    type=basket: [-0.3, 2.55]
    type=bathroom cabinet: [-0.3, 2.4]
    type=bathroom counter: [-0.3, 2.5]
    type=bathroom stall: [-0.3, 1.1]
    type=bathroom stall door: [-0.3, 1.4]
    type=bathroom vanity: [-0.3, 2.9]
    type=bathtub: [-0.3, 1.05]
    type=bed: [-0.3, -0.05]
    type=bench: [-0.3, 2.3]
    type=bicycle: [-0.3, 1.05]
    type=blackboard: [-0.3, 0.4]
    type=blanket: [-0.3, 2.4]
    type=blinds: [-0.3, 2.65]
    type=block: [-0.3, -0.3]
    type=board: [-0.3, 3.05]
    type=book: [-0.3, 3.1]
    type=bookcase: [-0.3, 1.2]
    type=books: [-0.3, 2.65]
    type=bottle: [-0.3, 2.3]
    type=bowl: [-0.3, 2.7]
    type=box: [-0.3, 1.7]
    type=boxes: [-0.3, 2.2]
    type=breakfast bar: [-0.3, 2.0]
    type=broom: [-0.3, 2.25]
    type=bucket: [-0.3, 1.35]
    type=bulletin board: [-0.3, 3.0]
    type=cabinet: [-0.3, 1.95]
    type=cabinets: [-0.3, 1.9]
    type=cart: [-0.3, 3.0]
    type=case: [-0.3, 2.6]
    type=ceiling light: [-0.3, 2.35]
    type=chair: [-0.3, 1.15]
    type=chandelier: [-0.3, 2.05]
    type=clock: [-0.3, 0.4]
    type=closet: [-0.3, 2.4]
    type=closet door: [-0.3, 2.55]
    type=closet doors: [-0.3, 2.35]
    type=closet rod: [-0.3, 2.35]
    type=closet wall: [-0.3, 2.5]
    type=clothes: [-0.3, 1.9]
    type=clothes dryer: [-0.3, 1.8]
    type=clothing: [-0.3, 2.15]
    type=clothing rack: [-0.3, 2.25]
    type=coat: [-0.3, 2.1]
    type=coat rack: [-0.3, 2.25]
    type=coffee maker: [-0.3, 2.3]
    type=coffee table: [-0.3, 0.9]
    type=column: [-0.3, 2.5]
    type=computer tower: [-0.3, 3.1]
    type=container: [-0.3, 1.95]
    type=copier: [-0.3, 0.6]
    type=couch: [-0.3, 0.45]
    type=couch cushions: [-0.3, 2.35]
    type=counter: [-0.3, 2.55]
    type=cup: [-0.3, 3.45]
    type=curtain: [-0.3, 2.15]
    type=curtains: [-0.3, 2.4]
    type=cutting board: [-0.3, 2.35]
    type=decoration: [-0.3, 2.35]
    type=desk: [-0.3, 0.75]
    type=desk lamp: [-0.3, 2.2]
    type=dining table: [-0.3, 1.2]
    type=dish rack: [-0.3, 2.2]
    type=dishwasher: [-0.3, 1.75]
    type=display case: [-0.3, 2.65]
    type=display rack: [-0.3, 2.05]
    type=divider: [-0.3, 2.35]
    type=door: [-0.3, 0.3]
    type=doorframe: [-0.3, 3.3]
    type=doors: [-0.3, 2.0]
    type=dresser: [-0.3, 1.6]
    type=duffel bag: [-0.3, 2.25]
    type=dumbbell: [-0.3, 2.35]
    type=dustpan: [-0.3, 2.15]
    type=end table: [-0.3, 2.55]
    type=fan: [-0.3, 1.35]
    type=faucet: [-0.3, 2.2]
    type=file cabinet: [-0.3, 2.0]
    type=fire alarm: [-0.3, 2.25]
    type=fire extinguisher: [-0.3, 1.6]
    type=fireplace: [-0.3, 1.7]
    type=flowerpot: [-0.3, 2.4]
    type=footrest: [-0.3, 1.35]
    type=fridge: [-0.3, 0.35]
    type=globe: [-0.3, 1.15]
    type=guitar: [-0.3, 1.4]
    type=hair dryer: [-0.3, 2.35]
    type=handbag: [-0.3, 1.65]
    type=hat: [-0.3, 2.05]
    type=headphones: [-0.3, 2.6]
    type=heater: [-0.3, 1.2]
    type=ironing board: [-0.3, 2.55]
    type=jacket: [-0.3, 3.1]
    type=keyboard: [-0.3, 3.2]
    type=keyboard piano: [-0.3, 1.6]
    type=kitchen cabinet: [-0.3, 2.2]
    type=kitchen cabinets: [-0.3, 2.8]
    type=kitchen counter: [-0.3, 3.25]
    type=ladder: [-0.3, 1.8]
    type=lamp: [-0.3, 1.6]
    type=lamp base: [-0.3, 2.2]
    type=laptop: [-0.3, 2.25]
    type=laundry basket: [-0.3, 1.15]
    type=laundry hamper: [-0.3, 2.2]
    type=ledge: [-0.3, 2.45]
    type=light: [-0.3, 2.65]
    type=light switch: [-0.3, 2.5]
    type=loft bed: [-0.3, 2.4]
    type=luggage: [-0.3, 2.25]
    type=lunch box: [-0.3, 2.15]
    type=mailboxes: [-0.3, 2.55]
    type=mat: [-0.3, 2.25]
    type=microwave: [-0.3, 1.15]
    type=mini fridge: [-0.3, 1.55]
    type=mirror: [-0.3, 2.65]
    type=monitor: [-0.3, 1.0]
    type=mouse: [-0.3, 3.2]
    type=mug: [-0.3, 2.3]
    type=music stand: [-0.3, 1.9]
    type=nightstand: [-0.3, 1.75]
    type=office chair: [-0.3, 1.15]
    type=ottoman: [-0.3, 1.65]
    type=oven: [-0.3, 1.1]
    type=paper: [-0.3, 2.8]
    type=paper bag: [-0.3, 2.55]
    type=paper cutter: [-0.3, 2.6]
    type=paper towel dispenser: [-0.3, 2.4]
    type=paper towel roll: [-0.3, 2.3]
    type=person: [-0.3, 0.35]
    type=phone: [-0.3, 2.8]
    type=piano: [-0.3, 1.4]
    type=piano bench: [-0.3, 2.1]
    type=picture: [-0.3, 1.3]
    type=pillar: [-0.3, 2.5]
    type=pillow: [-0.3, 1.45]
    type=pillows: [-0.3, 2.05]
    type=pipe: [-0.3, 1.75]
    type=pipes: [-0.3, 2.6]
    type=plant: [-0.3, 1.4]
    type=plate: [-0.3, 2.3]
    type=poster: [-0.3, 2.3]
    type=poster tube: [-0.3, 2.1]
    type=potted plant: [-0.3, 1.95]
    type=power outlet: [-0.3, 2.65]
    type=power strip: [-0.3, 2.3]
    type=printer: [-0.3, 0.75]
    type=projector: [-0.3, 2.4]
    type=projector screen: [-0.3, 2.0]
    type=rack: [-0.3, 2.2]
    type=radiator: [-0.3, 2.75]
    type=rail: [-0.3, 2.25]
    type=range hood: [-0.3, 2.6]
    type=recycling bin: [-0.3, 1.85]
    type=rug: [-0.3, 2.35]
    type=screen: [-0.3, 2.15]
    type=seat: [-0.3, 1.8]
    type=shelf: [-0.3, 2.0]
    type=shoes: [-0.3, 2.5]
    type=shower: [-0.3, 1.8]
    type=shower curtain: [-0.3, 2.9]
    type=shower curtain rod: [-0.3, 2.25]
    type=shower floor: [-0.3, 2.5]
    type=shower wall: [-0.3, 2.4]
    type=shower walls: [-0.3, 2.7]
    type=shredder: [-0.3, 2.1]
    type=sign: [-0.3, 2.0]
    type=sink: [-0.3, -0.25]
    type=soap: [-0.3, 2.1]
    type=soap bottle: [-0.3, 2.05]
    type=soap dish: [-0.3, 2.15]
    type=soap dispenser: [-0.3, 2.9]
    type=sofa chair: [-0.3, 2.1]
    type=speaker: [-0.3, 2.35]
    type=sphere: [-0.3, 1.4]
    type=stair rail: [-0.3, 2.2]
    type=stairs: [-0.3, 1.15]
    type=stand: [-0.3, 2.6]
    type=step stool: [-0.3, 1.85]
    type=stool: [-0.3, 2.1]
    type=storage bin: [-0.3, 2.25]
    type=storage organizer: [-0.3, 2.25]
    type=stove: [-0.3, 0.0]
    type=structure: [-0.3, 2.05]
    type=stuffed animal: [-0.3, 2.35]
    type=suitcase: [-0.3, 2.05]
    type=sweater: [-0.3, 2.45]
    type=swiffer: [-0.3, 2.25]
    type=table: [-0.3, 0.8]
    type=tissue box: [-0.3, 2.35]
    type=toaster: [-0.3, 2.2]
    type=toaster oven: [-0.3, 2.0]
    type=toilet: [-0.3, -0.3]
    type=toilet paper: [-0.3, 1.3]
    type=toilet paper dispenser: [-0.3, 2.25]
    type=toilet paper holder: [-0.3, 2.2]
    type=toilet seat cover dispenser: [-0.3, 2.6]
    type=towel: [-0.3, 1.6]
    type=trash bin: [-0.3, 2.3]
    type=trash can: [-0.3, 1.4]
    type=tray: [-0.3, 2.4]
    type=tube: [-0.3, 2.5]
    type=tv: [-0.3, 0.4]
    type=tv stand: [-0.3, 2.65]
    type=vacuum cleaner: [-0.3, 1.55]
    type=vase: [-0.3, 2.3]
    type=vending machine: [-0.3, 1.3]
    type=wardrobe cabinet: [-0.3, 2.2]
    type=wardrobe closet: [-0.3, 2.4]
    type=washing machine: [-0.3, 1.05]
    type=washing machines: [-0.3, 1.55]
    type=water bottle: [-0.3, 2.35]
    type=water cooler: [-0.3, 1.75]
    type=water pitcher: [-0.3, 2.45]
    type=whiteboard: [-0.3, 1.2]
    type=whiteboard eraser: [-0.3, 2.1]
    type=window: [-0.3, 0.95]
    type=windowsill: [-0.3, 3.4]
    view: 4.35
    view=above: 4.9
    view=near: 5.15
    view=on: 4.15
    view=plain: 2.55
    view=same-wall: 4.85
    view=under: 4.65
    deictic: [0.0, 3.0]
    ordinal: [0.0, 5.0]
  traits:
    attribute=dull: 3.0
    count=2: 0.05
    count=3: 1.45
    count=4: 3.3
    count=5: 4.0
    depth=faced: 1.9
    distance=similar: 0.35
    distance=slight: 0.15
    graded: 1.75
    graded=armchair: 2.5
    graded=backpack: 2.7
    graded=bag: 2.6
    graded=bar: 2.25
    graded=bathroom stall: 0.0
    graded=bathroom stall door: 2.15
    graded=bed: 1.95
    graded=bench: 2.75
    graded=blackboard: 0.15
    graded=blanket: 2.3
    graded=board: 1.25
    graded=book: 3.35
    graded=bookcase: 0.35
    graded=books: 2.15
    graded=bottle: 1.7
    graded=box: 1.6
    graded=cabinet: 0.7
    graded=cabinets: 1.85
    graded=chair: 3.3
    graded=coffee maker: 1.2
    graded=coffee table: 0.3
    graded=computer tower: 3.5
    graded=couch: 1.5
    graded=cup: 2.6
    graded=curtain: 1.35
    graded=desk: 1.0
    graded=door: 2.25
    graded=doors: 2.4
    graded=dresser: 0.15
    graded=end table: 2.5
    graded=file cabinet: 1.8
    graded=keyboard: 2.75
    graded=kitchen cabinet: 1.2
    graded=kitchen cabinets: 1.1
    graded=kitchen counter: 1.05
    graded=lamp: 1.75
    graded=laptop: 2.85
    graded=light: 0.1
    graded=microwave: 2.1
    graded=mirror: 0.95
    graded=monitor: 2.7
    graded=nightstand: 2.1
    graded=office chair: 2.0
    graded=ottoman: 3.25
    graded=oven: 1.2
    graded=paper towel dispenser: 1.75
    graded=person: 1.95
    graded=phone: 2.45
    graded=picture: 1.05
    graded=pillow: 2.65
    graded=plant: 0.7
    graded=printer: 2.25
    graded=radiator: 1.65
    graded=rail: 1.8
    graded=recycling bin: 1.45
    graded=shelf: 0.95
    graded=shoes: 2.5
    graded=sign: 0.5
    graded=sink: 3.3
    graded=soap dish: 2.05
    graded=sofa chair: 1.9
    graded=stool: 2.1
    graded=storage bin: 1.7
    graded=suitcase: 2.4
    graded=table: 0.65
    graded=toilet: 2.2
    graded=toilet paper: 2.7
    graded=towel: 1.55
    graded=trash can: 0.8
    graded=whiteboard: 0.15
    graded=window: 0.95
    group=pair: 0.6
    landmark-fixed=no: 0.1
    landmark-gap=far: 0.8
    landmark-gap=near: 0.25
    landmark-gap=unknown: 0.15
    landmark-kind=many: 0.55
    landmark-kind=same: 1.25
    landmark-order=later: 0.55
    landmark-order=next: 0.25
    landmark-order=unknown: 0.2
    landmark-scale=alike: 0.25
    landmark-scale=smaller: 0.65
    landmark-scale=unknown: 0.2
    landmark-size=medium: 0.25
    landmark-size=small: 0.6
    landmark-size=unknown: 0.3
    landmarks=scattered: 1.9
    lead=partial: 0.15
    lead=slight: 0.8
    line=broken: 0.2
    line=unstacked: 1.25
    location=obvious: 0.3
    rank=second: 2.55
    rivals=doubtful: [0.85, 4.85]
    rivals=scattered: 0.1
    rivals=several: 0.25
    side=differs: 0.8
    attribute=idle: 0.5
    attribute=shared: 0.5
    attribute=measured: 0.6
    attribute=clause: [0.4, 2.0]
    quantity=nominal: 3.0
    identifier=available: 3.0
  generic_head: false
  limit: 16.25
  step_limit: 8.45
  confirmation_margin: 2.2
  photographs:
    types: {viewer: 1.55}
    entry: 0.3
    constructs: {attribute: 0.5, between: 0.0, comparison: 0.0, extreme: 0.0, group: 0.0,
      indefinite: 0.0, negation: 0.0, ordinal: 1.95, place: 0.0, relation: 0.0, row: 3.0,
      deictic: 0.4, set: 1.0}
    entries:
      between: 0.0
      clothes: 1.25
      color: 0.2
      comparison: 2.75
      comparison=closest: 3.15
      comparison=highest: 0.4
      comparison=largest: 2.65
      comparison=lowest: 0.4
      comparison=smallest: 2.5
      deictic=back: 1.55
      deictic=bottom: 1.35
      deictic=front: 2.0
      deictic=left: 0.45
      deictic=right: 0.45
      deictic=top: 0.9
      extreme: [1.25, 4.25]
      extreme=back: [1.55, 4.55]
      extreme=bottom: [1.35, 4.35]
      extreme=front: [2.0, 5.0]
      extreme=left: [0.45, 3.45]
      extreme=right: [0.45, 3.45]
      extreme=top: [0.9, 3.9]
      eyewear: 1.5
      garment: 1.5
      group: 8.0
      group=member: 8.0
      group=middle: 8.0
      headwear: 1.5
      held object: 1.5
      material: 1.5
      negation: 25.0
      negation=clothes: 25.0
      negation=color: 25.0
      negation=visible pose: 25.0
      ordinal=back: [1.55, 6.55]
      ordinal=bottom: [1.35, 6.35]
      ordinal=front: [2.0, 7.0]
      ordinal=left: [0.45, 5.45]
      ordinal=right: [0.45, 5.45]
      ordinal=top: [0.9, 5.9]
      pattern: 1.5
      place: 5.15
      place=background: 6.1
      place=foreground: 5.7
      place=middle: 3.85
      relation: 1.65
      relation=in: 0.65
      relation=left-of: 2.05
      relation=next-to: 2.3
      relation=on: 0.65
      relation=right-next-to: 2.3
      relation=right-of: 2.05
      row: 0.65
      row=back: 1.55
      row=bottom: 1.35
      row=front: 2.0
      row=left: 0.45
      row=right: 0.45
      row=top: 0.9
      shirt pattern: 1.5
      type: [-0.3, 1.25]
      type=banana: [-0.3, 1.3]
      type=bench: [-0.3, 1.0]
      type=bottle: [-0.3, 1.65]
      type=bowl: [-0.3, 1.85]
      type=bus: [-0.3, 0.45]
      type=car: [-0.3, 1.1]
      type=chair: [-0.3, 1.1]
      type=couch: [-0.3, 1.25]
      type=cow: [-0.3, 0.75]
      type=cup: [-0.3, 1.25]
      type=dining table: [-0.3, 0.9]
      type=dog: [-0.3, 1.4]
      type=donut: [-0.3, 1.75]
      type=elephant: [-0.3, 1.7]
      type=giraffe: [-0.3, 0.9]
      type=handbag: [-0.3, 1.1]
      type=horse: [-0.3, 1.3]
      type=laptop: [-0.3, 1.45]
      type=motorcycle: [-0.3, 1.6]
      type=orange: [-0.3, 1.6]
      type=person: [-0.3, 1.45]
      type=potted plant: [-0.3, 1.1]
      type=remote: [-0.3, 1.9]
      type=sandwich: [-0.3, 0.45]
      type=sheep: [-0.3, 0.9]
      type=suitcase: [-0.3, 1.4]
      type=tie: [-0.3, 1.2]
      type=truck: [-0.3, 0.7]
      type=vase: [-0.3, 0.8]
      type=wine glass: [-0.3, 1.45]
      type=zebra: [-0.3, 1.25]
      visible pose: 2.55
      visible pose=standing: 7.0
      ordinal: [0.0, 5.0]
    traits:
      attribute=clause: 0.25
      count=3: 2.35
      count=4: 2.25
      count=5: 1.95
      graded: 1.35
      graded=airplane: 0.55
      graded=apple: 1.8
      graded=banana: 2.15
      graded=bear: 1.55
      graded=bed: 2.1
      graded=bench: 1.6
      graded=bicycle: 1.6
      graded=bird: 1.85
      graded=boat: 0.35
      graded=bottle: 1.4
      graded=bowl: 1.15
      graded=broccoli: 2.45
      graded=bus: 2.3
      graded=cake: 0.75
      graded=car: 2.25
      graded=cat: 1.6
      graded=chair: 2.45
      graded=couch: 2.55
      graded=cow: 0.55
      graded=cup: 1.2
      graded=dining table: 2.4
      graded=dog: 0.3
      graded=donut: 2.0
      graded=elephant: 0.25
      graded=fridge: 1.3
      graded=giraffe: 1.05
      graded=horse: 2.0
      graded=hot dog: 2.0
      graded=keyboard: 1.6
      graded=laptop: 1.65
      graded=monitor: 0.45
      graded=motorcycle: 2.45
      graded=orange: 1.4
      graded=person: 2.0
      graded=pizza: 1.15
      graded=potted plant: 0.65
      graded=remote: 0.0
      graded=sandwich: 2.2
      graded=sheep: 0.1
      graded=spoon: 1.7
      graded=suitcase: 0.7
      graded=teddy bear: 0.0
      graded=train: 1.95
      graded=truck: 0.85
      graded=umbrella: 1.7
      graded=vase: 1.75
      graded=wine glass: 1.95
      graded=zebra: 1.0
      landmark-gap=far: 0.25
      landmark-gap=load: 0.25
      landmark-gap=near: 0.15
      landmark-gap=touching: 0.3
      landmark-gap=unknown: 0.25
      landmark-kind=only: 0.5
      landmark-kind=same: 0.8
      landmark-order=first: 0.2
      landmark-order=later: 0.85
      landmark-order=unknown: 0.15
      landmark-scale=alike: 0.4
      landmark-scale=unknown: 0.25
      landmark-size=medium: 0.65
      landmark-size=small: 0.15
      landmark-size=unknown: 0.15
      lead=slight: 0.65
      line=broken: 0.75
      picture=build: 0.35
      picture=central: 0.8
      picture=confusable: 0.5
      picture=cut: 4.3
      picture=depth: 4.4
      picture=height: 1.5
      picture=midway: 1.65
      picture=opposite: 1.3
      picture=partial: 0.75
      picture=throng: 0.8
      picture=vague: 4.3
      rivals=doubtful: [0.7, 4.7]
      rivals=several: 0.6
      identifier=available: 3.0
      picture=small: 4.2
    generic_head: false
    limit: 20.0
    step_limit: 7.25
    small_limit: 9.05
    confirmation_margin: 0.7
    provenance:
    - credit: RefCOCO (Yu et al. 2016) and RefCOCOg (Mao et al. 2016), on photographs
        of COCO
      data:
      - {name: instances.json, sha256: 18bf4f33fd152098601938eac08fd0b8f2dd05a39ff92acfa902628cf5238f72}
      - {name: texts.csv, sha256: 17e4abfae933b5029fd2fffd79fd4b4419c5e57c2b5aeaf1bf82cb3a6f2a1530}
      texts: 4886
      targets: 2561
      folds: 5
      seed: 0
      versions: {python: 3.15.1, singleout: 0.3.0.dev0, scikit-learn: 1.10.0, scipy: 1.18.1}
      sample: 500
      scores: {agreement: 0.797, log-loss: 0.5625, uniform-agreement: 0.2944, uniform-log-loss: 1.3921}
settings: {hearer-rate: 0.5}

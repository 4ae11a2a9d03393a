entries:
  type: [0.0, 1.2]
  type=armchair: [0.0, 0.85]
  type=backpack: [0.0, 0.95]
  type=bathroom stall: [0.0, 1.1]
  type=bed: [0.0, 0.5]
  type=blackboard: [0.0, 0.4]
  type=bookcase: [0.0, 0.75]
  type=books: [0.0, 1.5]
  type=box: [0.0, 1.1]
  type=cabinet: [0.0, 1.3]
  type=chair: [0.0, 1.25]
  type=clock: [0.0, 0.1]
  type=coffee table: [0.0, 0.8]
  type=copier: [0.0, 0.75]
  type=couch: [0.0, 0.8]
  type=counter: [0.0, 1.5]
  type=curtain: [0.0, 1.3]
  type=desk: [0.0, 0.75]
  type=door: [0.0, 0.3]
  type=dresser: [0.0, 0.95]
  type=fireplace: [0.0, 0.85]
  type=floor: [0.0, 2.35]
  type=fridge: [0.0, 0.65]
  type=lamp: [0.0, 1.2]
  type=monitor: [0.0, 0.9]
  type=office chair: [0.0, 0.85]
  type=person: [0.0, 0.2]
  type=picture: [0.0, 1.25]
  type=pillow: [0.0, 0.9]
  type=plant: [0.0, 1.15]
  type=shelf: [0.0, 1.0]
  type=shower: [0.0, 0.7]
  type=sink: [0.0, 0.0]
  type=stove: [0.0, 0.3]
  type=table: [0.0, 0.95]
  type=toilet: [0.0, 0.0]
  type=trash can: [0.0, 1.1]
  type=tv: [0.0, 0.35]
  type=wall: [0.0, 1.65]
  type=whiteboard: [0.0, 0.85]
  type=window: [0.0, 0.9]
  relation: 0.95
  comparison=closest: 0.7
  comparison=darkest: 1.75
  comparison=farthest: 0.4
  comparison=largest: 1.15
  comparison=lightest: 2.3
  comparison=longest: 1.45
  comparison=narrowest: 2.1
  comparison=shortest: 2.05
  comparison=smallest: 0.95
  comparison=tallest: 1.65
  group=alone: 1.9
  group=member: 2.1
  group=middle: 0.85
  place=corner: 1.6
  place=floor: 1.55
  place=middle: 1.3
  place=wall: 1.7
  relation=above: 0.05
  relation=below: 1.55
  relation=facing: 1.55
  relation=near: 1.15
  relation=next-to: 0.75
  relation=on: 0.0
  relation=opposite: 0.65
  relation=under: 0.1
  relation=directly-above: 0.05
  relation=directly-below: 1.55
  relation=right-next-to: 0.75
  relation=in: 0.0
  relation=containing: 0.1
traits: {landmark-size=large: 0.0, landmark-size=medium: 0.25, landmark-size=small: 0.4,
  landmark-size=unknown: 0.2, landmark-scale=larger: 0.0, landmark-scale=alike: 0.05,
  landmark-scale=smaller: 0.2, landmark-scale=unknown: 0.05, landmark-gap=support: 0.0,
  landmark-gap=load: 0.05, landmark-gap=touching: 0.15, landmark-gap=near: 0.5, landmark-gap=far: 1.2,
  landmark-gap=unknown: 0.4, landmark-order=first: 0.0, landmark-order=next: 0.2,
  landmark-order=later: 0.6, landmark-order=unknown: 0.25, landmark-kind=only: 0.0,
  landmark-kind=few: 0.15, landmark-kind=many: 0.35, landmark-kind=same: 0.4, landmark-fixed=yes: 0.0,
  landmark-fixed=no: 0.1, lead=slight: 0.15, lead=partial: 0.45}
provenance:
- credit: Nr3D (Achlioptas et al. 2020), no licence stated; its boxes derive from
    ScanNet, whose terms are for non-commercial research
  data:
  - {name: rooms.jsonl, sha256: eb497ef28037f2983a3fdfd3261a310a63ce4f326cde1472f65ec8f180c5703b}
  - {name: utterances.csv, sha256: 95e64e4eaffe35b4c4b860a3af1b71d642c34bb6044ee943ff45d32dd9e446d2}
  texts: 4255
  landmarks: 2752
  versions: {python: 3.15.1, singleout: 0.3.0.dev0, scikit-learn: 1.10.0}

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

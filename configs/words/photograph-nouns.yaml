# Nouns that the readers of photographs use to interpret labelled boxes. They apply under every lexicon.

# An image has one of each, so all boxes with such a name in a scene graph are merged into one object.
background: [sky, ground, floor, ceiling, grass, room]

# Plural in form, but a single object. A box with such a name is not a group.
plural_only: [pants, trousers, jeans, shorts, glasses, sunglasses, goggles, scissors, headphones, stairs, blinds]

# One box holds both members of a pair, so a category with such a name is not converted to the singular.
pairs: [skis, shoes, boots, skates, chopsticks, tongs, pliers, binoculars, earphones, leggings, underpants, pajamas]

# How many of each part or garment one body can have. If a scene graph has fewer boxes than its bodies imply,
# the type is marked `unseen`.
count_per_body: {head: 1, face: 1, hair: 1, nose: 1, mouth: 1, chin: 1, neck: 1, tail: 1, body: 1, clothing: 1,
  arm: 2, hand: 2, wrist: 2, elbow: 2, shoulder: 2, leg: 2, knee: 2, foot: 2, eye: 2, ear: 2, wing: 2, horn: 2,
  sleeve: 2, shoe: 2, sock: 2, glove: 2, paw: 4, hoof: 4, finger: 10}

# Body parts whose color is never stated.
skin_parts: [head, face, hair, nose, mouth, chin, neck, body, arm, hand, wrist, elbow, shoulder, leg, knee, foot, eye,
  ear, finger, skin]

# Each annotator boxes a different portion of these, as of an immovable object, so nested boxes mark one object.
surfaces: [table, shelf]

# Attributes of things. Adjectives are said in rising `order`: opinion, size, state, age, shape, colour,
# origin, material, purpose.
extends: []

attributes:
  owner:
    order: 0
    synonyms: [owned by, belongs to]
    place: owner
    values:
      me: {word: my, synonyms: [mine, speaker]}
      you: {word: your, synonyms: [yours, hearer]}
      us: {word: our, synonyms: [ours]}
  name: {order: 98, synonyms: [named, called, nickname], wording: "named {value}", place: after}
  title: {order: 98, wording: "titled {value}", place: after}
  label: {order: 98, synonyms: [text, marking, caption], wording: "labelled {value}", place: after}
  number: {order: 98, synonyms: [no], wording: "numbered {value}", place: after}
  contents: {order: 1, synonyms: [content, filled with], wording: "of {value}", place: after, values: {empty: {word: empty, place: before}}}
  quality: {order: 8, synonyms: [opinion]}
  height: {order: 12}
  length: {order: 12}
  width: {order: 12}
  weight: {order: 14}
  condition: {order: 22}
  temperature: {order: 24}
  origin: {order: 70, synonyms: [nationality, country, country of origin]}
  style: {order: 72}
  brand: {order: 75, synonyms: [make, manufacturer]}
  model: {order: 76}
  flavor: {order: 88, synonyms: [flavour]}
  purpose: {order: 90, synonyms: [use]}
  size:
    order: 10
    number: size {value}
    values:
      large: {synonyms: [big]}
      small: {synonyms: [little]}
      medium: {word: medium-sized}
      huge: {kind_of: large}
      tiny: {kind_of: small}
  open:
    order: 20
    synonyms: [is open]
    values:
      "true": {word: open, synonyms: ["1"]}
      "false": {word: closed, synonyms: ["0"]}
  state:
    order: 20
    values:
      open: {}
      closed: {synonyms: [shut]}
      on: {word: switched on, place: predicate}
      off: {word: switched off, place: predicate}
  power:
    order: 20
    values:
      on: {word: switched on, synonyms: [turned on], place: predicate}
      off: {word: switched off, synonyms: [turned off], place: predicate}
  cleanliness:
    order: 22
    values:
      clean: {}
      dirty: {}
  fullness:
    order: 22
    values:
      empty: {}
      filled: {}
      full: {kind_of: filled}
  wetness:
    order: 22
    values:
      wet: {}
      dry: {}
  damage:
    order: 22
    values:
      broken: {}
      unbroken: {synonyms: [intact]}
  cooking:
    order: 22
    values:
      cooked: {}
      uncooked: {synonyms: [raw]}
  pose:
    order: 25
    synonyms: [posture, stance]
    values:
      standing: {synonyms: [standing up, upright]}
      sitting: {synonyms: [seated, sitting down]}
      lying: {synonyms: [lying down, laying]}
  shape:
    order: 40
    values:
      round: {synonyms: [circular, circle]}
      square: {kind_of: rectangular}
      rectangular: {}
  pattern:
    order: 55
    values:
      striped: {}
      plaid: {synonyms: [checkered, checked, tartan]}
      spotted: {synonyms: [dotted]}
      floral: {}
  color:
    order: 60
    synonyms: [colour, col, colors, colours]
    field: color
    # Nobody can be relied on to tell crimson from scarlet, so each basic colour overlaps itself: its shades are rivals.
    values:
      red: {overlaps: red}
      green: {overlaps: green}
      blue: {overlaps: blue}
      yellow: {overlaps: yellow}
      white: {overlaps: white}
      black: {overlaps: black}
      brown: {overlaps: brown}
      orange: {overlaps: orange}
      pink: {overlaps: pink}
      purple: {synonyms: [violet], overlaps: purple}
      gray: {synonyms: [grey], overlaps: gray}
      cyan: {overlaps: cyan}
      turquoise: {kind_of: cyan}
      aqua: {kind_of: cyan}
      navy: {kind_of: blue}
      crimson: {kind_of: red}
      scarlet: {kind_of: red}
      maroon: {kind_of: red}
      silver: {kind_of: gray}
      gold: {synonyms: [golden], kind_of: yellow}
      beige: {synonyms: [tan], kind_of: brown}
      cream: {synonyms: [ivory], kind_of: white}
  material:
    order: 80
    field: material
    values:
      metal: {synonyms: [metallic]}
      steel: {kind_of: metal}
      chrome: {kind_of: metal}
      wood: {word: wooden}
      brick: {}
      stone: {}
      granite: {kind_of: stone}
      marble: {kind_of: stone}
      ceramic: {synonyms: [porcelain]}
      leather: {}
      cloth: {synonyms: [fabric]}
      rubber: {}
      plastic: {}
      glass: {}

# People and what they look like.
extends: []

nouns:
  person: {plural: people, synonyms: [human, human being]}
  people: {number: plural, kind_of: person, overlaps: person}
  man: {plural: men, synonyms: [guy, gentleman], kind_of: person}
  woman: {plural: women, synonyms: [lady], kind_of: person}
  child: {plural: children, synonyms: [kid], kind_of: person}
  # One annotator's boy is another's man, and one's girl another's woman.
  boy: {kind_of: child, overlaps: man}
  girl: {kind_of: child, overlaps: woman}
  baby: {synonyms: [infant], kind_of: child, overlaps: [boy, girl]}
  toddler: {kind_of: child, overlaps: [baby, boy, girl]}
  adult: {kind_of: person, overlaps: [man, woman, male, female]}
  teenager: {synonyms: [teen], kind_of: person, overlaps: person}
  male: {kind_of: person, overlaps: [man, child]}
  female: {kind_of: person, overlaps: [woman, child]}
  mother: {synonyms: [mom], kind_of: woman, overlaps: woman}
  father: {synonyms: [dad], kind_of: man, overlaps: man}
  bride: {kind_of: woman, overlaps: woman}
  groom: {kind_of: man, overlaps: man}
  policeman: {plural: policemen, kind_of: [man, officer]}
  fireman: {plural: firemen, kind_of: [man, firefighter]}
  # Anybody at all may be in one of these roles, or in several.
  player: {kind_of: person, overlaps: person}
  athlete: {kind_of: person, overlaps: person}
  skier: {kind_of: person, overlaps: person}
  snowboarder: {kind_of: person, overlaps: person}
  skateboarder: {kind_of: person, overlaps: person}
  skater: {kind_of: person, overlaps: person}
  surfer: {kind_of: person, overlaps: person}
  swimmer: {kind_of: person, overlaps: person}
  rider: {kind_of: person, overlaps: person}
  cyclist: {kind_of: person, overlaps: person}
  biker: {kind_of: person, overlaps: person}
  motorcyclist: {kind_of: person, overlaps: person}
  jockey: {kind_of: person, overlaps: person}
  batter: {kind_of: person, overlaps: person}
  catcher: {kind_of: person, overlaps: person}
  umpire: {kind_of: person, overlaps: person}
  referee: {kind_of: person, overlaps: person}
  spectator: {kind_of: person, overlaps: person}
  pedestrian: {kind_of: person, overlaps: person}
  passenger: {kind_of: person, overlaps: person}
  driver: {kind_of: person, overlaps: person}
  pilot: {kind_of: person, overlaps: person}
  customer: {kind_of: person, overlaps: person}
  shopper: {kind_of: person, overlaps: person}
  tourist: {kind_of: person, overlaps: person}
  visitor: {kind_of: person, overlaps: person}
  student: {kind_of: person, overlaps: person}
  teacher: {kind_of: person, overlaps: person}
  worker: {kind_of: person, overlaps: person}
  chef: {kind_of: person, overlaps: person}
  cook: {kind_of: person, overlaps: person}
  waiter: {kind_of: person, overlaps: person}
  vendor: {kind_of: person, overlaps: person}
  farmer: {kind_of: person, overlaps: person}
  doctor: {kind_of: person, overlaps: person}
  nurse: {kind_of: person, overlaps: person}
  officer: {kind_of: person, overlaps: person}
  firefighter: {kind_of: person, overlaps: person}
  soldier: {kind_of: person, overlaps: person}
  guard: {kind_of: person, overlaps: person}
  photographer: {kind_of: person, overlaps: person}
  musician: {kind_of: person, overlaps: person}
  performer: {kind_of: person, overlaps: person}
  # These also name things, so they may be people without being so for certain.
  pitcher: {overlaps: person}
  runner: {overlaps: person}
  coach: {overlaps: person}
  crowd: {overlaps: person}

attributes:
  # The colour of what someone wears, above the waist.
  clothes:
    wording: in {value}
    place: after
    field: color
    synonyms: [clothing, clothes color, clothing color]
    values: {red: , green: , blue: , yellow: , white: , black: , brown: , orange: , pink: , purple: , gray: {synonyms: grey}}
  age:
    order: 30
    number: "{value}-year-old"
    values:
      old: {synonyms: [elderly, older]}
      young: {synonyms: [younger]}
  hair color:
    synonyms: [hair colour]
    order: 62
    place: after
    wording: with {value} hair
    values:
      dark: {}
      light: {synonyms: [fair]}
      black: {kind_of: dark}
      brown: {kind_of: dark}
      white: {kind_of: light}
      gray: {synonyms: [grey], kind_of: light}
      blond: {synonyms: [blonde], kind_of: light}
  has hair:
    order: 35
    values:
      "true": {word: with hair, place: after, synonyms: ["1"]}
      "false": {word: bald, synonyms: ["0"]}
  beard:
    synonyms: [has beard]
    order: 64
    place: after
    values:
      "true": {word: with a beard, synonyms: ["1"]}
      "false": {word: without a beard, synonyms: ["0"]}
  glasses:
    synonyms: [has glasses]
    order: 66
    place: after
    values:
      "true": {word: with glasses, synonyms: ["1"]}
      "false": {word: without glasses, synonyms: ["0"]}
  hat:
    synonyms: [has hat]
    order: 68
    place: after
    values:
      "true": {word: with a hat, synonyms: ["1"]}
      "false": {word: without a hat, synonyms: ["0"]}
  has suit:
    order: 70
    place: after
    values:
      "true": {word: with a suit, synonyms: ["1"]}
      "false": {word: without a suit, synonyms: ["0"]}
  has shirt:
    order: 72
    place: after
    values:
      "true": {word: with a shirt, synonyms: ["1"]}
      "false": {word: without a shirt showing, synonyms: ["0"]}
  has tie:
    order: 74
    place: after
    values:
      "true": {word: with a tie, synonyms: ["1"]}
      "false": {word: without a tie, synonyms: ["0"]}

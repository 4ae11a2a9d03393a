# People and what they look like.
extends: []

nouns:
  person: {plural: people, synonyms: [human]}
  man: {plural: men, synonyms: [guy, gentleman], kind_of: person}
  woman: {plural: women, synonyms: [lady], kind_of: person}
  child: {plural: children, synonyms: [kid], kind_of: person}
  boy: {kind_of: child}
  girl: {kind_of: child}

attributes:
  age: {order: 30}
  glasses:
    synonyms: [has glasses]
    place: after
    values:
      "true": {word: with glasses, synonyms: ["1"]}
      "false": {word: without glasses, synonyms: ["0"]}
  beard:
    synonyms: [has beard]
    place: after
    values:
      "true": {word: with a beard, synonyms: ["1"]}
      "false": {word: without a beard, synonyms: ["0"]}
  hat:
    synonyms: [has hat]
    place: after
    values:
      "true": {word: with a hat, synonyms: ["1"]}
      "false": {word: without a hat, synonyms: ["0"]}

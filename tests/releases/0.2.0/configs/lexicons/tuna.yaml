# Written by benchmarks/corpus_models.py, from the TUNA corpus (Gatt, van der Sluis and van Deemter).
# Wordings learned from 780 descriptions.
version: 1
extends: [english]
nouns:
  chair: {word: chair}
  couch: {word: sofa}
  desk: {word: desk}
  fan: {word: fan}
  person: {word: man}
attributes:
  age:
    order: 30.01
    values:
      old: {word: elderly, place: before}
  beard:
    order: 64.01
    values:
      'true': {word: with a beard, place: after}
  color:
    order: 60.03
    values:
      blue: {word: blue, place: before}
      gray: {word: grey, place: before}
      green: {word: green, place: before}
      red: {word: red, place: before}
  glasses:
    order: 66.02
    values:
      'true': {word: with glasses, place: after}
  hair color:
    order: 62.0
    values:
      dark: {word: with dark hair, place: after}
  has hair:
    order: 35.02
    values:
      'false': {word: bald, place: before}
  has tie:
    order: 74.03
    values:
      'true': {word: in tie, place: after}
  orientation:
    order: 85.04
    values:
      back: {word: facing back, place: after}
      front: {word: facing forward, place: after}
      left: {word: facing left, place: after}
      right: {word: facing right, place: after}
  size:
    order: 10.0
    values:
      large: {word: large, place: before}
      small: {word: small, place: before}

# Which way a thing faces, and where it lies in a grid or a picture, as the TUNA and GRE3D corpora record them.
extends: []

attributes:
  orientation:
    order: 85
    synonyms: [facing]
    viewpoint: true
    values:
      front: {word: facing forward, place: after, synonyms: [forward, forwards]}
      back: {word: facing away, place: after, synonyms: [away, backward, backwards]}
      left: {word: facing left, place: after}
      right: {word: facing right, place: after}
  # TUNA's grid has three rows and five columns, counted from the top left.
  y-dimension:
    type: viewer
    viewpoint: true
    order: 90
    place: after
    wording: in row {value}
    values:
      "1": {word: in the top row, synonyms: [top, upper]}
      "2": {word: in the middle row, synonyms: [middle]}
      "3": {word: in the bottom row, synonyms: [bottom, lower]}
  x-dimension:
    type: viewer
    viewpoint: true
    order: 95
    place: after
    wording: in column {value}
    values:
      "1": {word: in the first column, synonyms: [first], kind_of: left}
      "2": {word: in the second column, synonyms: [second], kind_of: left}
      "3": {word: in the third column, synonyms: [third], kind_of: middle}
      "4": {word: in the fourth column, synonyms: [fourth], kind_of: right}
      "5": {word: in the fifth column, synonyms: [fifth], kind_of: right}
      left: {}
      middle: {synonyms: [center, centre]}
      right: {}
  loc:
    type: viewer
    viewpoint: true
    order: 5
    values:
      left-hand: {word: left-hand, synonyms: [left]}
      right-hand: {word: right-hand, synonyms: [right]}
      center: {word: central, synonyms: [centre, middle]}
      front: {word: in the foreground, place: after}

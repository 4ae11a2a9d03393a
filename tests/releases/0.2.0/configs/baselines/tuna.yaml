# Written by benchmarks/corpus_models.py, from the TUNA corpus (Gatt, van der Sluis and van Deemter).
version: 1
probabilities: {age=old: 0.0625, age=young: 0.0167, beard=false: 0.0, beard=true: 0.6292, color=blue: 0.8917, color=gray: 0.8,
  color=green: 0.8667, color=red: 0.8917, glasses=false: 0.0, glasses=true: 0.6, hair color=dark: 0.2917, hair color=light: 0.3,
  has hair=false: 0.1333, has hair=true: 0.1467, has shirt=false: 0.0, has shirt=true: 0.01, has suit=false: 0.0, has suit=true: 0.0333,
  has tie=false: 0.0042, has tie=true: 0.0167, orientation=back: 0.4333, orientation=front: 0.1533, orientation=left: 0.1375,
  orientation=right: 0.1944, size=large: 0.2875, size=small: 0.3833, type=chair: 0.9556, type=couch: 0.9, type=desk: 0.8833,
  type=fan: 0.9667, type=person: 0.8306, x-dimension=1: 0.2692, x-dimension=2: 0.2583, x-dimension=3: 0.3553, x-dimension=4: 0.2534,
  x-dimension=5: 0.3088, y-dimension=1: 0.4375, y-dimension=2: 0.247, y-dimension=3: 0.3583}
preference: [type, color, y-dimension, x-dimension, beard, glasses, orientation, size, hair color, has hair, age, other,
  has suit, has shirt, has tie]
realisation:
  determiner: ''
  order: [hair color, has hair, y-dimension, x-dimension, type, beard, glasses, age, size, orientation, color, has shirt,
    has tie, has suit]
  wordings:
    age=0: [before, youngest looking]
    age=old: [before, elderly]
    age=young: [before, young]
    beard=true: [after, with beard]
    color=blue: [before, blue]
    color=gray: [before, grey]
    color=green: [before, green]
    color=red: [before, red]
    glasses=true: [after, with glasses]
    hair color=dark: [after, with black hair]
    hair color=light: [after, with white hair]
    has hair=false: [before, bald]
    has hair=true: [after, with hair]
    has shirt=true: [after, with a shirt]
    has suit=true: [after, with a suit]
    has tie=false: [after, without tie]
    has tie=true: [after, in tie]
    orientation=back: [after, facing away]
    orientation=front: [after, facing front]
    orientation=left: [after, facing left]
    orientation=right: [after, facing right]
    size=large: [before, large]
    size=small: [before, small]
    type=chair: [head, chair]
    type=couch: [head, sofa]
    type=desk: [head, desk]
    type=fan: [head, fan]
    type=other: [head, picture]
    type=person: [head, man]
    x-dimension=1: [before, left]
    x-dimension=2: [before, left]
    x-dimension=3: [before, middle]
    x-dimension=4: [before, right]
    x-dimension=5: [after, on the right]
    y-dimension=1: [after, top]
    y-dimension=2: [after, in the middle]
    y-dimension=3: [before, bottom]
    y-dimension=4: [after, in row 4]
    y-dimension=5: [after, in row 5]

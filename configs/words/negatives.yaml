# Words for hard negatives: descriptions with one word changed, so that they fit another object or none.

# Tried as replacements for a `color` or `clothes` value, after the values that occur in the scene.
basic_colors: [red, green, blue, yellow, purple]

# These come in few colours, so a replacement is one that another of the same kind has: no "purple horse".
naturally_colored: [animal, food, fruit, vegetable, plant]

# These are plausible in any picture.
ubiquitous: [person]

# What is commonly photographed together. An absent noun must suit the picture's setting: no giraffe in a dining room.
settings:
  meal: [table, chair, cup, bowl, bottle, wine glass, fork, knife, spoon, banana, apple, orange, sandwich, broccoli,
    carrot, hot dog, pizza, donut, cake, vase, cell phone]
  kitchen: [oven, microwave, toaster, refrigerator, sink, bottle, cup, bowl, knife, spoon, banana, apple, clock]
  room: [couch, bed, chair, tv, remote, book, clock, vase, potted plant, teddy bear, cat, dog, laptop, cup, suitcase]
  desk: [laptop, keyboard, mouse, monitor, tv, cell phone, book, scissors, cup, chair]
  bathroom: [toilet, sink, toothbrush, hair dryer, hair drier, bottle, cup]
  street: [car, bus, truck, motorcycle, bicycle, traffic light, stop sign, fire hydrant, parking meter, bench, umbrella,
    backpack, handbag, dog]
  terminal: [airplane, train, truck, suitcase, backpack, bench, clock]
  park: [kite, frisbee, ball, sports ball, skateboard, bicycle, bench, dog, bird, backpack]
  game: [ball, sports ball, baseball bat, baseball glove, tennis racket, bench, backpack, bottle]
  shore: [boat, surfboard, kite, bird, umbrella, dog]
  snow: [skis, snowboard, backpack]
  farm: [cow, horse, sheep, dog, bird]
  wildlife: [elephant, zebra, giraffe, bear, bird]

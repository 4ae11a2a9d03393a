# What `--vision` may say of an object in a photograph; see docs/vision.md.
#
# Each word was reviewed against this rule: it names a thing, a garment, a role or a posture that anyone can see. No word
# concerns race, skin, hair, body, health, disability or religion, and none is a judgement. Apparent age and gender are
# marked `demographic`, and are said only on request.
extends: []

nouns:
  drinking glass: {word: glass}
  beer bottle: {kind_of: bottle}
  ladle: {kind_of: spoon}
  wooden spoon: {kind_of: spoon}

attributes:
  shirt pattern: {wording: "in the {value} shirt", place: after, order: 51, values: {striped: , plaid: }}
  garment: {wording: "in the {value}", place: after, order: 52}
  headwear: {wording: "wearing a {value}", place: after, order: 68}
  eyewear: {wording: "wearing {value}", place: after, order: 66}
  held object: {wording: "holding a {value}", place: after, order: 80, values: {umbrella: {word: holding an umbrella}}}
  visible pose:
    order: 25
    values:
      standing: {synonyms: [standing up]}
      sitting: {word: sitting down, place: after, synonyms: [seated]}
      lying down: {place: after, synonyms: [lying, laying, laying down]}

appearance:
  clothes:
    nouns: [person]
    values: &colors [black, white, gray, red, orange, yellow, green, blue, purple, pink, brown]
    prompts:
      - a photo of a person wearing a {value} shirt.
      - a photo of a person wearing a {value} jacket.
      - a photo of a {value} shirt.
  color:
    nouns: [vehicle, furniture, dog, cat, horse, cow, sheep, bear, bird, teddy bear, umbrella, bag, luggage, tie, cup,
      bowl, plate, bottle, vase, book, apple, kite, frisbee, surfboard, snowboard, fire hydrant, phone, mouse]
    values: *colors
    prompts:
      - a photo of a {value} object.
      - a photo of a {value} car.
      - a photo of a {value} chair.
      - a photo of a {value} cup.
      - a photo of a {value} animal.
  shirt pattern:
    nouns: [person]
    values: [striped, plaid]
    prompts: ["a photo of a person wearing a {value} shirt.", "a photo of a {value} shirt."]
    others: [a photo of a person wearing a plain shirt., a photo of a person wearing a printed shirt.,
      a photo of a person wearing a jacket., a photo of a person.]
  garment:
    nouns: [person]
    values: [suit, dress, apron, wetsuit]
    prompts: ["a photo of a person wearing a {value}."]
    others: [a photo of a person wearing a shirt., a photo of a person wearing a t-shirt.,
      a photo of a person wearing a jacket., a photo of a person wearing a sweater.,
      a photo of a person wearing a jersey., a photo of a person wearing a tank top., a photo of a person.]
  headwear:
    nouns: [person]
    values: [hat, helmet]
    prompts: ["a photo of a person wearing a {value}."]
    others: [a photo of a person., a photo of a person wearing a shirt., a photo of a person wearing a jacket.]
  eyewear:
    nouns: [person]
    values: [glasses, sunglasses]
    prompts: ["a photo of a person wearing {value}."]
    others: [a photo of a person., a photo of a person wearing a shirt., a photo of a person wearing goggles.]
  held object:
    nouns: [person]
    values: [umbrella, phone, camera, tennis racket, baseball bat, frisbee, surfboard, baby]
    prompts: ["a photo of a person holding a {value}."]
    others: [a photo of a person., a photo of a person standing., a photo of a person sitting.,
      a photo of a person with empty hands., a photo of a person holding a drink., a photo of a person holding a bag.,
      a photo of a person holding a game controller., a photo of a person holding a plate.]
  visible pose:
    nouns: [person, dog, cat, horse, cow, sheep, bear, zebra, giraffe]
    values: [standing, sitting, lying down]
    prompts: ["a photo of a person {value}.", "a photo of an animal {value}."]
  pattern:
    nouns: [couch, chair, bed, umbrella, tie, bag, luggage]
    values: [striped, plaid, floral]
    prompts: ["a photo of a {value} object.", "a photo of a {value} couch.", "a photo of a {value} umbrella."]
    others: [a photo of a couch., a photo of a chair., a photo of a bed., a photo of an umbrella., a photo of a tie.,
      a photo of a bag., a photo of a patterned object.]
  material:
    nouns: [chair, couch, bench, table, bowl, vase]
    values: [wood, metal, glass, plastic, leather]
    prompts: ["a photo of a {value} chair.", "a photo of a {value} table.", "a photo of a {value} bowl."]
    others: [a photo of a fabric couch., a photo of an upholstered chair., a photo of a ceramic bowl.,
      a photo of a ceramic vase., a photo of a wicker chair., a photo of a stone bench.]
  age and gender:
    subtype: true
    demographic: true
    nouns: [person]
    values: [man, woman, boy, girl]
  role:
    subtype: true
    nouns: [person]
    values: [batter, catcher, umpire]
    prompts: ["a photo of a baseball {value}."]
    others: [a photo of a person., a photo of a baseball pitcher., a photo of a baseball player., a photo of a spectator.,
      a photo of a tennis player., a photo of a soccer player., a photo of a man., a photo of a woman., a photo of a child.]
  cups:
    subtype: true
    nouns: [cup]
    values: [mug, drinking glass, paper cup]
    others: [a photo of a teacup., a photo of a plastic cup., a photo of a jar., a photo of a bowl.]
  bottles:
    subtype: true
    nouns: [bottle]
    values: [wine bottle, beer bottle, water bottle, spray bottle]
    others: [a photo of a bottle., a photo of a jar., a photo of a soap bottle., a photo of a soda bottle.]
  spoons:
    subtype: true
    nouns: [spoon]
    values: [ladle, wooden spoon]
    others: [a photo of a spoon., a photo of a teaspoon., a photo of a spatula.]
  chairs:
    subtype: true
    nouns: [chair]
    values: [armchair, office chair, stool]
    others: [a photo of a chair., a photo of a dining chair., a photo of a folding chair., a photo of a couch.]
  cars:
    subtype: true
    nouns: [car]
    values: [van, taxi, police car]
    others: [a photo of a car., a photo of a sedan., a photo of a suv., a photo of a hatchback.]
  trucks:
    subtype: true
    nouns: [truck]
    values: [pickup truck, fire truck]
    others: [a photo of a truck., a photo of a van., a photo of a semi truck., a photo of a car.]
  buses:
    subtype: true
    nouns: [bus]
    values: [double-decker bus, school bus]
    others: [a photo of a bus., a photo of a city bus., a photo of a minibus.]
  boats:
    subtype: true
    nouns: [boat]
    values: [sailboat, kayak]
    others: [a photo of a boat., a photo of a motorboat., a photo of a rowboat., a photo of a ship.]
  donuts:
    subtype: true
    nouns: [donut]
    values: [chocolate donut]
    others: [a photo of a glazed donut., a photo of a plain donut., a photo of a powdered donut.,
      a photo of a donut with sprinkles., a photo of a pastry.]

# Nouns for things: synonyms, kinds, what cannot be moved, and what holds other things.
# A compound is a rival of its last word without an entry: a "pool table" may be called a table.
extends: []

nouns:
  # Buildings and streets.
  door: {synonyms: [doorway], movable: false}
  window: {movable: false}
  wall: {movable: false}
  floor: {movable: false, holds: on}
  ceiling: {movable: false}
  stairs: {synonyms: [staircase, stairway], number: plural, unit: flight, movable: false}
  fireplace: {movable: false}
  building: {movable: false}
  house: {kind_of: building}
  ground: {number: mass, unit: patch, movable: false, holds: on}
  street: {synonyms: [road], movable: false, holds: on}
  sidewalk: {synonyms: [pavement], movable: false, holds: on}
  fence: {movable: false}
  sky: {number: mass, unit: patch, movable: false}
  streetlight: {synonyms: [street light, street lamp, lamppost, lamp post], movable: false}
  traffic light: {synonyms: [stoplight, traffic signal], movable: false}
  stop sign: {kind_of: sign, movable: false}
  street sign: {kind_of: sign, movable: false}
  fire hydrant: {synonyms: [hydrant, fireplug], movable: false}
  # Fittings.
  button: {}
  counter: {synonyms: [countertop, counter top, worktop], movable: false, holds: on}
  cabinet: {synonyms: [cupboard], movable: false, holds: in}
  drawer: {movable: false, holds: in}
  knob: {movable: false}
  handle: {movable: false}
  headboard: {movable: false}
  safe: {holds: in}
  sink: {synonyms: [basin, washbasin], movable: false, holds: in}
  faucet: {synonyms: [tap], movable: false}
  bathtub: {synonyms: [tub, bath], movable: false, holds: in}
  toilet: {movable: false}
  fridge: {synonyms: [refrigerator], movable: false, holds: in}
  stove: {synonyms: [cooker], movable: false, holds: on}
  oven: {movable: false}
  microwave: {synonyms: [microwave oven]}
  outlet: {synonyms: [socket], movable: false}
  curtain: {synonyms: [drape]}
  blinds: {number: plural}
  picture: {synonyms: [painting]}
  photo: {synonyms: [photograph], kind_of: picture}
  lamp: {}
  floor lamp: {kind_of: lamp}
  desk lamp: {kind_of: lamp}
  table lamp: {kind_of: lamp}
  light switch: {kind_of: switch, movable: false}
  rug: {synonyms: [carpet], holds: on}
  # Furniture.
  furniture: {number: mass}
  chair: {kind_of: furniture, holds: on}
  armchair: {kind_of: chair}
  office chair: {kind_of: chair}
  stool: {kind_of: furniture, holds: on}
  bench: {kind_of: furniture, holds: on}
  couch: {synonyms: [sofa, settee], kind_of: furniture, holds: on}
  bed: {kind_of: furniture, holds: on}
  table: {kind_of: furniture, holds: on}
  dining table: {kind_of: table}
  coffee table: {kind_of: table}
  side table: {kind_of: table}
  kitchen table: {kind_of: table}
  desk: {kind_of: furniture, holds: on}
  dresser: {synonyms: [chest of drawers], kind_of: furniture, holds: on}
  shelf: {plural: shelves, holds: on}
  bookcase: {synonyms: [bookshelf], kind_of: furniture, holds: on}
  ottoman: {kind_of: furniture, holds: on}
  piano: {}
  pillow: {synonyms: [cushion]}
  # Shapes.
  cube: {holds: on}
  block: {holds: on}
  sphere: {synonyms: [ball]}
  cylinder: {}
  # Containers and tableware.
  box: {holds: in}
  basket: {holds: in}
  trash can: {synonyms: [garbage can, bin, wastebasket], holds: in}
  bag: {}
  backpack: {synonyms: [rucksack], kind_of: bag}
  handbag: {synonyms: [purse], kind_of: bag}
  luggage: {synonyms: [baggage], number: mass}
  suitcase: {kind_of: luggage}
  bowl: {holds: in}
  plate: {holds: on}
  tray: {holds: on}
  saucer: {holds: on}
  mat: {holds: on}
  pot: {holds: in}
  pan: {holds: in}
  cup: {}
  mug: {kind_of: cup}
  coffee cup: {kind_of: cup}
  coffee mug: {kind_of: mug}
  wine glass: {synonyms: [wineglass], kind_of: glass}
  water bottle: {kind_of: bottle}
  wine bottle: {kind_of: bottle}
  soap bottle: {kind_of: bottle}
  frying pan: {kind_of: pan}
  knife: {plural: knives}
  butter knife: {plural: butter knives, kind_of: knife}
  scissors: {number: plural, unit: pair}
  forceps: {number: plural, unit: pair}
  pliers: {number: plural, unit: pair}
  tweezers: {number: plural, unit: pair}
  tongs: {number: plural, unit: pair}
  goggles: {number: plural, unit: pair}
  binoculars: {number: plural, unit: pair}
  headphones: {number: plural, unit: pair}
  # Devices.
  tv: {word: TV, synonyms: [television, television set]}
  computer: {}
  cpu: {word: CPU}
  cd: {word: CD}
  laptop: {kind_of: computer}
  mouse: {plural: mice}
  remote: {synonyms: [remote control]}
  phone: {synonyms: [telephone]}
  cell phone: {synonyms: [cellphone, mobile phone, smartphone], kind_of: phone}
  cable: {synonyms: [cord, wire]}
  # Vehicles.
  vehicle: {}
  car: {synonyms: [automobile], kind_of: vehicle}
  taxi: {synonyms: [cab], kind_of: car}
  van: {kind_of: vehicle}
  truck: {synonyms: [lorry], kind_of: vehicle}
  bus: {kind_of: vehicle}
  school bus: {kind_of: bus}
  train: {kind_of: vehicle}
  boat: {kind_of: vehicle}
  airplane: {synonyms: [plane, aeroplane], kind_of: vehicle}
  bike: {kind_of: vehicle}
  bicycle: {kind_of: bike}
  motorcycle: {synonyms: [motorbike], kind_of: bike}
  # Living things.
  plant: {}
  potted plant: {synonyms: [houseplant, house plant], kind_of: plant}
  tree: {movable: false}
  leaf: {plural: leaves}
  grass: {number: mass, unit: patch, movable: false, holds: on}
  animal: {}
  dog: {kind_of: animal}
  cat: {kind_of: animal}
  horse: {kind_of: animal}
  cow: {kind_of: animal}
  calf: {plural: calves, kind_of: animal}
  sheep: {plural: sheep, kind_of: animal}
  deer: {plural: deer, kind_of: animal}
  fish: {plural: fish, kind_of: animal}
  bird: {kind_of: animal}
  goose: {plural: geese, kind_of: bird}
  foot: {plural: feet}
  tooth: {plural: teeth}
  hoof: {plural: hooves}
  giraffe: {kind_of: animal}
  hair: {number: mass, unit: head}
  # Food.
  food: {number: mass, unit: portion}
  fruit: {number: mass, kind_of: food}
  apple: {kind_of: fruit}
  banana: {kind_of: fruit}
  vegetable: {kind_of: food}
  tomato: {plural: tomatoes, kind_of: vegetable}
  potato: {plural: potatoes, kind_of: vegetable}
  broccoli: {number: mass, kind_of: vegetable}
  lettuce: {number: mass, unit: head, kind_of: vegetable}
  bread: {number: mass, kind_of: food}
  meat: {number: mass, kind_of: food}
  beef: {number: mass, kind_of: meat}
  cheese: {number: mass, kind_of: food}
  rice: {number: mass, unit: portion, kind_of: food}
  sauce: {number: mass, unit: portion, kind_of: food}
  donut: {synonyms: [doughnut], kind_of: food}
  # Other stuff.
  water: {number: mass, unit: patch}
  milk: {number: mass, unit: portion}
  snow: {number: mass, unit: patch, holds: on}
  sand: {number: mass, unit: patch, holds: on}
  smoke: {number: mass, unit: cloud}
  paper: {number: mass}
  foil: {number: mass}
  soap: {number: mass, unit: bar}
  money: {number: mass, unit: pile}
  equipment: {number: mass}
  machinery: {number: mass}
  hardware: {number: mass}
  cutlery: {number: mass}
  silverware: {number: mass}
  crockery: {number: mass}
  jewelry: {number: mass}
  jewellery: {number: mass}
  artwork: {number: mass}
  gear: {number: mass}
  bedding: {number: mass}
  cardboard: {number: mass}
  wood: {number: mass}
  chalk: {number: mass}
  tape: {number: mass}
  fabric: {number: mass}
  litter: {number: mass}
  rubbish: {number: mass}
  garbage: {number: mass}
  trash: {number: mass}
  debris: {number: mass}
  stuff: {number: mass}
  mail: {number: mass}
  toast: {number: mass}
  bacon: {number: mass}
  butter: {number: mass}
  ham: {number: mass}
  candy: {number: mass}
  laundry: {number: mass, unit: pile}
  flour: {number: mass, unit: portion}
  sugar: {number: mass, unit: portion}
  salt: {number: mass, unit: portion}
  pasta: {number: mass, unit: portion}
  soup: {number: mass, unit: portion}
  cereal: {number: mass, unit: portion}
  juice: {number: mass, unit: portion}
  oil: {number: mass, unit: portion}
  toothpaste: {number: mass, unit: tube}
  shampoo: {number: mass, unit: bottle}
  detergent: {number: mass, unit: bottle}
  mud: {number: mass, unit: patch}
  ice: {number: mass}
  toilet paper: {number: mass, unit: roll}
  # Sport.
  sports ball: {kind_of: ball}
  tennis ball: {kind_of: ball}
  tennis racket: {kind_of: racket}
  baseball bat: {kind_of: bat}
  baseball glove: {kind_of: glove}
  # Clothes.
  clothing: {number: mass}
  clothes: {number: plural, unit: pile}
  t-shirt: {word: T-shirt}
  pants: {synonyms: [trousers], number: plural, unit: pair}
  jeans: {number: plural, unit: pair, kind_of: pants}
  skis: {number: plural, unit: pair}
  shorts: {number: plural, unit: pair}
  tie: {synonyms: [necktie]}
  scarf: {plural: scarves}
  glasses: {synonyms: [spectacles, eyeglasses], number: plural, unit: pair}
  sunglasses: {number: plural, unit: pair, kind_of: glasses}

relations:
  of: {contact: true}
  riding: {synonyms: [rides], contact: true, implies: on}
  carrying: {synonyms: [carries], contact: true, implies: with, suggests: holding}

# The everyday nouns for the category labels of particular data sets. A label that is not listed is used as written.

# LVIS names a category by the first lemma of a WordNet synset, which is often not the everyday word.
lvis:
  alcohol: alcoholic drink
  automatic washer: washing machine
  baby buggy: stroller
  baguet: baguette
  bean curd: tofu
  cab: taxi
  cantaloup: cantaloupe
  cellular telephone: cell phone
  cincture: sash
  cock: rooster
  computer keyboard: keyboard
  control: controller
  crisp: potato chip
  domestic ass: donkey
  edible corn: corn
  fireplug: fire hydrant
  icecream: ice cream
  jean: jeans
  jersey: T-shirt
  laptop computer: laptop
  legging: leggings
  pop: soda
  radio receiver: radio
  short pants: shorts
  spectacles: glasses
  television set: television
  toilet tissue: toilet paper
  underdrawers: underpants
  wristlet: wristband

# Pascal VOC's class names, in lower case. They apply to every category that has no synset.
voc:
  aeroplane: airplane
  diningtable: dining table
  pottedplant: potted plant
  tvmonitor: screen

# AI2-THOR's `objectType` values whose noun is not the type split at its capital letters.
thor:
  ArmChair: armchair
  BasketBall: basketball
  BathtubBasin: bathtub
  CD: CD
  CounterTop: counter
  Countertop: counter
  Doorframe: doorway
  Doorway: door
  EggCracked: cracked egg
  HousePlant: houseplant
  KeyChain: keychain
  SinkBasin: sink
  TVStand: TV stand

# The `objectType` values whose surface is below their top, so that a lower child in a ProcTHOR house is still on them.
thor_seats: [ArmChair, Armchair, Bed, Chair, DogBed, Ottoman, Sofa, Stool, Toilet]

# COCO's "tv" includes computer monitors. A "tv" near an object of one of these types is relabelled "monitor".
computer_equipment: [keyboard, mouse, laptop]

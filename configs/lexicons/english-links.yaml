# Everyday links that WordNet lacks. What is listed after a name may be called by it, so the two are rivals. A link
# never makes a word true of anything.
extends: []

links:
  type:
    animal: elephant, bear, zebra, giraffe, goat, pig, hog, monkey, lion, tiger, rabbit, squirrel, donkey, camel, pet,
      cattle, antelope, gazelle, rhinoceros, herd, bug, lamb, calf, foal, piglet, creature, critter, beast, wildlife,
      dinosaur, dragon, unicorn
    dog: puppy, bulldog, poodle, terrier, dachshund, chihuahua, pug, labrador, lab, husky, retriever, shepherd, doggy,
      pup, beagle, collie, corgi, spaniel, boxer, dalmatian, greyhound, rottweiler, doberman, pit bull, labradoodle,
      shiba, mutt, hound
    cat: kitten, kitty, tabby, siamese, persian, calico, maine coon, tomcat, moggy
    cow: bull, calf, ox, cattle
    horse: pony, foal
    sheep: lamb, ram
    bear: grizzly, panda, cub, teddy
    bird: duck, duckling, gull, seagull, seabird, pigeon, dove, parrot, parakeet, owl, eagle, falcon, swan, heron,
      pelican, flamingo, ostrich, penguin, chicken, hen, rooster, turkey, crow, hummingbird, vulture, flock
    fish: goldfish, salmon, shark, tuna, trout, cod
    plant: tree, bush, shrub, flower, weed, vine, fern, cactus, seedling, herb, succulent, grass, crop, sapling
    bush: shrub, hedge
    flower: rose, tulip, daisy, carnation, sunflower, blossom, bouquet, flower arrangement, lily, orchid, daffodil,
      poppy, dandelion, bloom, lavender, violet, iris, peony, pansy, marigold, hydrangea, geranium, lilac, jasmine,
      lotus, hibiscus
    tree: palm, pine, sapling, bonsai, birch, oak, maple, willow, beech, elm, ash, cedar, spruce, fir, cherry, chestnut,
      walnut, poplar, redwood, sycamore, eucalyptus, conifer, evergreen
    food: fish, chicken, turkey,
      pizza, sandwich, salad, soup, stew, pasta, noodle, egg, omelet, cereal, dessert, meal, snack, fries, sushi,
      burrito, taco, pancake, waffle, cracker, chip, nut, butter, pickle, topping, breakfast, lunch, dinner
    fruit: orange, lemon, lime, peach, pear, grape, berry, melon, pineapple, mango, kiwi, cherry, plum, apricot, papaya,
      avocado, tomato, coconut, citrus
    orange: clementine, tangerine, mandarin
    berry: strawberry, blueberry, raspberry, blackberry
    melon: watermelon, cantaloupe
    vegetable: carrot, onion, pepper, cucumber, celery, cabbage, cauliflower, spinach, bean, pea, corn, asparagus,
      zucchini, radish, mushroom, eggplant, pumpkin, garlic, veggie, greens, veg, potato, tomato, salad, squash
    meat: steak, chicken, pork, ham, bacon, sausage, salami, pepperoni, turkey, meatball, patty, burger, mince, lamb,
      chop, ribs, poultry
    sausage: hot dog, hotdog
    sandwich: hamburger, burger, cheeseburger, sub
    bread: bun, roll, toast, bagel, baguette, loaf, pita, croissant, naan, tortilla, sourdough, ciabatta, flatbread,
      brioche, focaccia, rye, pretzel, breadstick
    dessert: cake, pie, cookie, pastry, ice cream, pudding, brownie, sweet, tart, donut, cupcake, muffin, sundae,
      gelato, tiramisu, mousse, trifle, custard, cheesecake, macaron
    cake: cupcake, cheesecake, muffin, gateau
    pastry: donut, muffin, croissant, eclair, pie, tart, danish, scone
    drink: beverage, soda, juice, coffee, tea, wine, beer, milk, water, lemonade, smoothie, liquid, cola, coke,
      cocktail, latte
    alcoholic drink: alcohol, wine, beer, liquor, champagne, vodka, whiskey
    bottle: soda, alcoholic drink, thermos, flask
    can: soda, tin
    container: bowl, box, jar, bottle, can, canister, carton, basket, bucket, crate, tub, jug, tin, bin, tupperware,
      pot, case, vase, barrel, tank, tray, lunchbox
    dish: plate, bowl
    plate: platter, saucer
    cup: teacup, glass, tumbler, beaker, goblet, chalice
    glass: wineglass, tumbler, goblet, flute, pint
    pot: saucepan, flowerpot, teapot, coffeepot, planter, stockpot, casserole, cauldron, crock
    pan: saucepan, skillet, wok, griddle, baking tray, baking sheet
    vase: flowerpot, urn
    kettle: teakettle, teapot
    utensil: fork, knife, spoon, spatula, ladle, chopstick, tongs, silverware, cutlery, whisk, peeler, grater
    spoon: soupspoon, teaspoon
    appliance: fridge, oven, stove, microwave, toaster, blender, dishwasher, washer, kettle, washing machine, dryer,
      freezer, vacuum, mixer, coffee maker, iron, air fryer, air conditioner, food processor, juicer, slow cooker, rice
      cooker, heater, fan, hair dryer
    stove: oven, stovetop, range, hob, cooktop, burner
    furniture: cabinet, shelf, wardrobe, armoire, nightstand, ottoman, seat, cupboard, crib, sideboard, drawer, chest
    seat: chair, stool, bench, couch, armchair, sofa, ottoman, beanbag, pew
    chair: recliner, highchair, stool, throne, rocker, beanbag
    couch: loveseat, futon, sectional, divan, chaise, sofa bed
    table: desk, nightstand, tabletop, table top, workbench
    desk: desktop, workstation, bureau
    shelf: bookcase, rack, shelving, ledge
    cabinet: wardrobe, armoire, locker, dresser, closet, sideboard, pantry, hutch, vanity
    blanket: quilt, bedspread, comforter, duvet, throw
    towel: dishtowel, washcloth, dishrag, flannel
    mat: doormat, rug, mousepad
    curtain: blinds, drapery
    light: lamp, streetlight, headlight, taillight, spotlight, lightbulb, bulb, chandelier, lantern, traffic light,
      flashlight, torch, sconce, led, candle
    lamp: streetlight, lantern, chandelier, sconce, bulb
    pole: post, flagpole, streetlight, mast
    sign: signboard, billboard, banner
    board: whiteboard, blackboard, corkboard, skateboard, surfboard, snowboard
    picture: poster, portrait, drawing, artwork, image, photo, print, sketch, canvas
    screen: monitor, tv, display
    monitor: tv, display
    computer: monitor, cpu, pc, desktop, computer tower, computer case, computer screen, macbook, tablet, server,
      notebook computer
    remote: controller
    mouse pad: mousepad
    handle: knob
    knob: doorknob, dial
    book: booklet, notebook, textbook, magazine, novel, paperback, hardback, dictionary, manual, journal, diary, comic,
      atlas, encyclopedia, bible, cookbook, hardcover, tome, manga, album
    paper: newspaper, document, note, receipt, sheet, letter, page
    pen: marker, biro, highlighter, sharpie, felt tip
    toy: doll, teddy bear, stuffed animal, lego, puzzle, action figure, plush, yo yo, teddy, ball, rattle, kite,
      frisbee, spinning top, rubber duck, slinky, rubiks cube, building block, puppet, marble
    ball: baseball, basketball, football, softball, volleyball, beachball, orb, globe, marble
    racket: racquet
    umbrella: parasol
    statue: sculpture, figurine
    bag: suitcase, briefcase, satchel, pouch, sack, tote, duffel, holdall, clutch, knapsack, luggage
    luggage: backpack, duffel bag, briefcase
    vehicle: tractor, trailer, scooter, helicopter, tram, ambulance, forklift, bulldozer, excavator, cart
    car: minivan, van, suv, jeep, sedan, convertible, limousine, pickup, pickup truck, police cruiser, hatchback, coupe,
      wagon, saloon, tesla, ford, toyota, honda, bmw, volkswagen, mercedes, audi, ferrari, porsche, taxi, roadster
    van: minivan, ambulance
    truck: pickup, fire engine, semi
    motorcycle: scooter, moped, dirt bike, harley, chopper
    boat: ship, canoe, kayak, sailboat, motorboat, yacht, ferry, dinghy, barge, raft
    airplane: jet, aircraft, airliner, seaplane, boeing, airbus, cessna, biplane, glider
    train: locomotive, tram, trolley, subway, metro
    wheel: tire, tyre
    building: tower, church, skyscraper, store, shop, barn, shed, station, hotel, restaurant, garage, cabin, hut,
      school, office, factory, warehouse, castle
    ground: floor, field, dirt, grass, pavement, street, sand
    grass: lawn
    water: ocean, sea, lake, river, pond
    mountain: hill
    rock: stone, boulder, pebble
    fence: railing, barrier
    clothing: clothes, shirt, pants, shorts, skirt, dress, jacket, sweater, suit, uniform, vest, hat, shoe, sock, glove,
      scarf, tie, apron, outfit, wetsuit, belt, coat, jeans, cap, boot
    shirt: tshirt, jersey, blouse, sweatshirt, tank top, top, tee, polo
    jacket: coat, blazer, parka, raincoat, hoodie, anorak, windbreaker
    sweater: sweatshirt, cardigan, hoodie, jumper, pullover, jersey
    pants: leggings, slacks, sweatpants, chinos, joggers
    hat: cap, beanie, beret, fedora, sunhat, visor, helmet
    shoe: sneaker, boot, sandal, slipper, flip flop, cleat, loafer, trainer, heel, pump, clog, stiletto
    glove: mitten, mitt
    glasses: goggles
    watch: wristwatch
    bracelet: wristband, bangle
    pet: dog, cat, rabbit, hamster, guinea pig, parrot, goldfish
    livestock: cow, sheep, pig, goat, horse, chicken
    cattle: cow
    rabbit: bunny, hare
    pig: piglet, boar, sow
    goat: billy, nanny
    chicken: chick, hen, rooster
    deer: fawn, doe, stag, buck, moose
    monkey: ape, chimpanzee, gorilla
    turtle: tortoise
    frog: toad
    crocodile: alligator
    bug: insect, spider, caterpillar, beetle, ant, fly, moth, worm, centipede, cockroach, mosquito, ladybug, woodlouse
    insect: spider, caterpillar, ladybug
    whale: orca, dolphin
    seafood: fish, shrimp, prawn, crab, lobster, oyster, mussel, clam, scallop, squid, octopus, calamari
    herb: basil, mint, parsley, thyme, rosemary, cilantro, coriander
    spice: pepper, cinnamon, cumin, paprika, nutmeg, seasoning
    citrus: orange, lemon, lime, grapefruit
    nut: peanut, cashew, pistachio
    pepper: capsicum, chili, chilli, jalapeno
    onion: shallot, scallion
    pasta: noodle, spaghetti, macaroni, penne, lasagna, ravioli, fusilli, tagliatelle, linguine, fettuccine, tortellini,
      rigatoni, gnocchi
    soup: stew, broth
    sauce: ketchup, gravy, dressing, salsa, mayonnaise, dip, pesto, mustard, soy sauce, sriracha, tabasco, marinara
    condiment: mayonnaise, salt, pepper
    cookie: biscuit, oreo, shortbread, macaron, gingerbread
    biscuit: cracker
    candy: sweet, sweets, chocolate, lollipop, gummy, toffee, fudge, caramel, marshmallow, jelly bean, mint, licorice
    snack: chips, crisps, popcorn, pretzel, cracker, cookie, nut
    chips: fries, crisps, french fries
    jam: jelly, marmalade, preserve
    ice cream: gelato, sorbet, sundae, popsicle
    dairy: milk, cheese, butter, yogurt, cream
    soda: cola, coke, pop, lemonade, fizzy drink, soft drink
    coffee: latte, espresso, cappuccino, mocha, americano, macchiato, flat white, decaf, cold brew
    box: carton, crate, chest, package, parcel, toolbox
    package: parcel, packet, pack
    jar: pot, canister
    jug: pitcher, carafe
    barrel: keg, cask, drum
    basket: hamper
    trash can: trash bin, garbage bin, rubbish bin, waste bin, dustbin, recycling bin, trash, dumpster, wastepaper
      basket
    tableware: plate, bowl, cup, glass, dish, cutlery
    dishware: plate, bowl, cup, dish
    crockery: plate, bowl, cup, dish, saucer
    kitchenware: pot, pan, utensil, bowl, kettle
    cookware: pot, pan
    cutlery: knife, fork, spoon, silverware, flatware
    silverware: knife, fork, spoon
    tray: baking sheet, platter
    knife: cleaver, blade, dagger, machete, cutter, scalpel
    utility knife: box cutter, craft knife
    spatula: turner, fish slice
    sieve: strainer, colander
    blender: mixer, liquidizer, food processor
    coffee maker: coffee machine, espresso machine, percolator
    machine: printer, copier, washer, dryer, dishwasher, robot, drill
    fridge: freezer, mini fridge, cooler
    grill: barbecue, bbq
    heater: radiator, furnace, boiler
    washer: washing machine
    dryer: drier
    vacuum: vacuum cleaner, hoover
    sink: washbowl, hand basin
    toilet: loo, lavatory, wc, urinal
    faucet: spigot, mixer tap
    stool: footstool, ottoman, barstool, pouf
    ottoman: footstool, footrest, pouf
    bed: crib, cot, bunk, mattress, futon, cradle
    crib: cot, cradle, bassinet
    bench: workbench
    nightstand: bedside table, night table, side table, bedside cabinet
    side table: end table
    wardrobe: closet, armoire
    dresser: drawers, bureau
    bedding: blanket, sheet, pillow
    rug: mat, runner
    blinds: shutter
    cloth: rag, towel, napkin, dishcloth
    tissue: kleenex, napkin, paper towel, toilet paper
    toilet paper: toilet roll, loo roll
    paper towel: kitchen roll
    napkin: serviette
    soap: detergent, handwash
    flashlight: torch
    door: hatch, entrance, trapdoor
    window: skylight, pane
    stairs: step, steps
    railing: handrail, banister, rail
    pillar: column, post
    switch: lever, toggle
    art: picture, statue, artwork
    decoration: ornament, figurine, statue, vase, wreath
    device: phone, tablet, computer, camera, printer, router, remote, gadget, speaker
    electronics: phone, tablet, computer, camera, printer, router, tv, speaker, monitor
    laptop: macbook, notebook, chromebook
    tablet: ipad, kindle
    phone: iphone, mobile, handset, landline
    cell phone: iphone, mobile
    tv: telly
    printer: copier, photocopier
    speaker: loudspeaker, subwoofer, soundbar
    headphones: earphones, earbuds, headset
    controller: gamepad, joystick, joypad
    console: xbox, playstation
    camera: webcam, camcorder, dslr
    charger: adapter, adaptor, power supply
    cable: lead, flex, hdmi, ethernet, usb, charger
    outlet: power point
    flash drive: usb stick, usb drive, memory stick, thumb drive
    battery: cell, aa, aaa
    clock: timer, alarm
    notebook: notepad, journal, pad, diary
    folder: binder, file
    note: post it, sticky
    stationery: pen, pencil, eraser, ruler, paper, envelope, stapler, notebook, paperclip, highlighter, marker,
      sharpener, notepad, hole punch
    eraser: rubber
    pin: tack, thumbtack, pushpin
    tape: sellotape
    glue: adhesive, paste
    tape measure: measuring tape
    tool: hammer, drill, saw, screwdriver, wrench, pliers, chisel, clamp, level, file, knife, sander, tape measure,
      vise, axe, scissors, shovel, rake, power tool, hand tool, garden tool, crowbar, soldering iron, glue gun, trowel,
      multitool
    wrench: spanner, allen key, hex key
    allen key: hex key, allen wrench
    hammer: mallet, sledge
    axe: hatchet, ax
    shovel: spade, trowel
    scissors: shears, clippers
    clamp: vise, vice
    fastener: screw, bolt, nail, nut, rivet
    hardware: screw, bolt, nail, nut, hinge
    rope: string, twine
    brush: broom
    mower: lawnmower
    ladder: stepladder
    pipe: tube, hose
    cart: trolley, wagon, barrow
    stroller: pram, pushchair, buggy
    weapon: gun, sword, axe, knife, bow, dagger, mace, club, grenade
    gun: pistol, rifle, shotgun, revolver, handgun, blaster, musket, sniper, glock, firearm
    potion: elixir
    gem: jewel, gemstone, diamond, ruby, emerald, sapphire, crystal
    money: coin, cash, banknote, bill
    stuffed animal: teddy bear, teddy, plush, plushie, soft toy
    block: cube, brick
    instrument: guitar, piano, violin, drum, flute, trumpet, cello, viola, harp, saxophone, clarinet, oboe, trombone,
      tuba, banjo, ukulele, accordion, harmonica, xylophone, tambourine, keyboard, bass, recorder, organ, horn
    piano: keyboard
    handbag: clutch, tote, pocketbook
    wallet: purse, billfold
    bus: coach, minibus
    bike: cycle, scooter
    aircraft: airplane, helicopter, drone, glider
    helicopter: chopper
    caravan: camper, trailer, rv, motorhome
    digger: excavator, backhoe
    house: home, cottage, cabin, bungalow, villa, mansion
    store: shop, supermarket, market
    street: lane, avenue, highway, alley
    path: trail, footpath, walkway, sidewalk
    crosswalk: zebra crossing, pedestrian crossing, crossing
    mailbox: postbox, letterbox
    cone: pylon
    river: stream, creek
    forest: woods
    elevator: lift
    clothes: clothing, garment
    top: shirt, blouse, t shirt, sweater, tank top, vest
    dress: gown, frock
    vest: waistcoat
    underwear: underpants, briefs, boxers, bra, knickers
    swimsuit: bikini, trunks, bathing suit, swimwear
    footwear: shoe, boot, sandal, slipper
    sneaker: trainer, running shoe, tennis shoe
    boot: wellington, welly
    headwear: hat
    scarf: shawl
    jewelry: jewellery, ring, necklace, earring, bracelet, brooch, pendant
    necklace: pendant, chain
    diaper: nappy
    pacifier: dummy
    bandage: plaster, band aid
    medicine: pill, tablet, drug, medication, aspirin, ibuprofen, paracetamol, painkiller, antibiotic, vitamin, cough
      syrup, inhaler
    makeup: lipstick, mascara, cosmetics, eyeliner, eyeshadow, foundation, blush, concealer, lip gloss, nail polish
    person: character, npc, avatar
    waiter: server, waitress
    officer: police, cop, policewoman
    scallion: spring onion, green onion
    shrimp: prawn
    trolley: shopping cart
    duvet: quilt, comforter
    mug: coffee cup
    zucchini: courgette
    eggplant: aubergine
    pillow: bolster
    sidewalk: footpath, walkway
    trunk: boot, chest
    hood: bonnet
    tire: tyre
    match: matchstick
    calendar: planner
    mirror: looking glass
    fan: ventilator
    key: keycard
    lid: cap
    cork: stopper
    hook: peg, hanger
    peg: clothespin
    bucket: pail, tub
    pond: pool
    tent: marquee
    flag: banner, pennant
    cereal: cornflakes, granola, muesli, oatmeal
    candy floss: cotton candy
    beet: beetroot
    ground beef: mince
    weed: dandelion, thistle, nettle, clover
    crop: wheat, corn, barley, rice, oats, rye, soybean, cotton
    grain: wheat, barley, rice, oats, rye, corn, quinoa
    houseplant: fern, cactus, succulent, orchid, monstera, ficus, aloe, pothos, bonsai, spider plant
    big cat: lion, tiger, leopard, cheetah, jaguar, panther
    monster: dragon, goblin, orc, troll, ogre, zombie, demon, vampire, werewolf, slime, golem, skeleton, ghoul, creature
    enemy: monster, bandit, boss, villain, mob
    undead: zombie, skeleton, vampire, ghoul, ghost, mummy
    sword: katana, rapier, saber, scimitar, cutlass, claymore, longsword, broadsword, greatsword, blade
    bow: longbow, crossbow
    armor: helmet, breastplate, chainmail, gauntlet, shield
    treasure: gold, coin, gem, loot, jewelry
    saw: chainsaw, hacksaw, handsaw, jigsaw
    power tool: drill, angle grinder, grinder, sander, jigsaw, circular saw, chainsaw, nail gun, router, impact driver,
      jackhammer
    hand tool: hammer, screwdriver, wrench, pliers, chisel, saw, file, mallet
    garden tool: rake, hoe, spade, shovel, trowel, shears, pitchfork
    screwdriver: phillips, flathead, torx
    guitar: bass, stratocaster, ukulele
    drum: bongo, snare, tom, conga
    office supplies: stationery, stapler, paperclip, hole punch, scissors, tape, binder, folder, sticky note, marker
    school supplies: stationery, crayon, glue, scissors, calculator
    art supplies: paint, paintbrush, crayon, easel, canvas, palette
    toiletry: shampoo, conditioner, soap, toothpaste, toothbrush, deodorant, razor, lotion, mouthwash, floss, shower
      gel, perfume
    cleaning product: bleach, detergent, disinfectant, cleaner, polish, dish soap, soap
    cleaning supplies: cleaning product, mop, broom, sponge, duster
    painkiller: aspirin, ibuprofen, paracetamol, tylenol, advil
    tea: earl grey, chai, matcha, oolong, chamomile, rooibos, darjeeling, cuppa
    wine: merlot, chardonnay, cabernet, pinot, riesling, rose, prosecco, champagne
    cocktail: martini, mojito, margarita, daiquiri
    cheese: cheddar, brie, mozzarella, parmesan, feta, gouda, camembert, ricotta, halloumi
    spread: butter, margarine, jam, nutella, peanut butter, hummus
    dip: hummus, guacamole, salsa, tzatziki
    sushi: maki, nigiri, sashimi
    lettuce: romaine, iceberg
    greens: lettuce, spinach, kale, arugula, chard, cabbage
    apple: granny smith, gala, fuji, braeburn
    produce: fruit, vegetable
    groceries: food, fruit, vegetable, milk, bread
    baked goods: bread, cake, pastry, cookie
    fast food: burger, fries, pizza, hot dog, nugget
    kitchen appliance: fridge, oven, stove, microwave, toaster, blender, dishwasher, kettle, mixer, coffee maker, air
      fryer
    kitchen utensil: utensil
    gadget: phone, tablet, smartwatch, camera, drone
    peripheral: mouse, keyboard, printer, scanner, webcam, monitor
    smart speaker: alexa, echo, homepod
    sensor: lidar, detector, thermometer, camera
    ship: tanker, freighter, liner, galleon, ferry
    sports equipment: ball, racket, bat, helmet, skateboard, ski, golf club
    gym equipment: treadmill, dumbbell, barbell, exercise bike, rowing machine, kettlebell
    exercise equipment: gym equipment
    golf club: putter, driver, wedge
    game: board game, chess, checkers, monopoly, scrabble, puzzle, cards, dominoes, jenga
    board game: chess, checkers, monopoly, scrabble, backgammon
    chess piece: pawn, rook, knight, bishop, queen, king
    playing card: ace, joker, jack, queen, king
    coin: penny, dime, nickel, quarter, cent, euro
    document: passport, contract, certificate, invoice, form, report, paperwork
    accessory: belt, scarf, hat, handbag, watch, sunglasses, jewelry, tie
    outerwear: coat, jacket
    knitwear: sweater
    linen: sheet, tablecloth, towel, pillowcase, napkin
    glassware: glass, beaker, flask, decanter, test tube
    drinkware: cup, mug, glass
    packaging: box, carton, wrapper, bubble wrap, packet
    decor: decoration, picture, candle
    fixture: light fixture, sink, toilet, faucet, bathtub
    road sign: stop sign, yield sign, speed limit sign, street sign, traffic sign
    traffic sign: stop sign, yield sign, speed limit sign, street sign
    armchair: office chair, rocking chair
    shape: circle, square, triangle, rectangle, star, cube, sphere, cylinder, cone
  color:
    red: burgundy, wine, ruby, cherry, brick, rust, coral, vermilion, garnet, oxblood, auburn, ginger, cranberry,
      magenta, multicolored
    pink: rose, salmon, coral, magenta, fuchsia, blush, peach, multicolored
    orange: amber, tangerine, peach, apricot, coral, rust, copper, ginger, terracotta, pumpkin, multicolored
    yellow: mustard, lemon, amber, canary, blond, blonde, ochre, brass, straw, honey, saffron, multicolored
    green: turquoise, aqua, lime, olive, emerald, mint, teal, sage, jade, khaki, forest, moss, chartreuse, multicolored
    blue: turquoise, aqua, azure, teal, indigo, cobalt, sapphire, denim, sky, periwinkle, cerulean, aquamarine,
      multicolored
    cyan: teal, aquamarine
    purple: lavender, lilac, mauve, plum, magenta, indigo, amethyst, eggplant, aubergine, fuchsia, multicolored
    brown: chocolate, coffee, khaki, bronze, copper, caramel, chestnut, taupe, mahogany, walnut, rust, sand, camel,
      mocha, hazel, brunette, wood, multicolored
    gray: charcoal, slate, ash, graphite, steel, pewter, taupe, gunmetal, chrome, smoke, multicolored
    black: charcoal, ebony, jet, onyx, multicolored
    white: pearl, snow, eggshell, bone, chalk, multicolored
    cream: beige
    transparent: clear, translucent, see through, colorless
    multicolored: multicoloured, multicolor, multi, colorful, colourful, rainbow, mixed
    dark: black, navy, maroon, burgundy, charcoal, deep
    light: white, cream, beige, pale, pastel, baby, sky
  material:
    metal: iron, aluminum, aluminium, brass, copper, bronze, silver, gold, tin, titanium, zinc, stainless, wire, nickel,
      pewter, platinum, lead, alloy, chrome, foil, tungsten
    steel: stainless
    wood: oak, pine, walnut, maple, teak, birch, beech, cherry, ash, mahogany, bamboo, plywood, mdf, chipboard,
      particleboard, timber, hardwood, cedar, veneer, balsa, ebony, rosewood, spruce, fir, elm, acacia, softwood,
      driftwood, lumber, cork
    stone: rock, slate, limestone, sandstone, quartz, concrete, granite, marble, basalt, travertine, flint, onyx, jade,
      alabaster, soapstone, obsidian, cobblestone
    concrete: cement
    ceramic: china, clay, terracotta, earthenware, stoneware, pottery, tile
    clay: terracotta, earthenware
    leather: suede, hide, leatherette, cowhide, nubuck, calfskin
    cloth: textile, cotton, wool, linen, silk, velvet, denim, polyester, nylon, canvas, felt, fleece, satin, lace,
      upholstered, corduroy, tweed, flannel, chiffon, muslin, burlap, spandex, microfiber, rayon, jersey, terry, velour,
      cashmere
    wool: cashmere, merino, tweed, knit, mohair, alpaca, angora, felt, yarn
    rubber: latex, silicone, neoprene
    plastic: acrylic, vinyl, pvc, nylon, polystyrene, styrofoam, resin, abs, plexiglass, perspex, polyethylene,
      polycarbonate, polypropylene, pla, pet, melamine, bakelite, cellophane, teflon
    glass: crystal, pyrex
    paper: cardboard, card, parchment, tissue, newsprint, papier mache
    cardboard: card, paperboard
    wicker: rattan, cane, straw
    foam: sponge, styrofoam
    synthetic: nylon, polyester, acrylic, plastic, spandex, rayon, vinyl, neoprene, microfiber
    hardwood: oak, maple, walnut, teak, birch, beech, cherry, ash, mahogany, ebony, rosewood, elm
    softwood: pine, spruce, fir, cedar
    masonry: brick, stone, concrete
    composite: fiberglass, carbon fiber
  size:
    large: xl, l, giant, jumbo, oversized, tall
    small: s, xs, mini, miniature, compact, petite
    medium: m, mid, average, regular, normal
  shape:
    round: spherical, sphere, ball, disc, oval, cylindrical
    oval: elliptical, ellipse, egg
    square: cube, cubic
    rectangular: rectangle, oblong, box, cuboid
    triangular: triangle
    cylindrical: cylinder, tube, tubular
    curved: bent, arched
    pointed: pointy, sharp
  pattern:
    striped: pinstriped, lined, banded
    plaid: check, chequered, gingham
    spotted: polka dot, dot, spotty, speckled
    floral: flower, flowery
    plain: solid, blank, unpatterned
    camouflage: camo
    patterned: paisley, striped, spotted, floral, plaid, zigzag, geometric, camouflage, argyle, houndstooth, printed
    geometric: zigzag, chevron, argyle, grid, triangle
  any:
    open: ajar, opened, unlocked
    closed: locked, sealed
    on: lit, running, active, powered
    off: unlit, inactive
    broken: damaged, cracked, smashed, shattered, chipped, torn
    damaged: dented, scratched, cracked, chipped, torn, bent
    dirty: stained, muddy, dusty, soiled, greasy
    wet: damp, moist, soaked
    hot: warm, boiling, heated
    cold: cool, frozen, chilled, iced
    cooked: fried, boiled, baked, grilled, roasted, toasted
    sliced: cut, chopped
    rotten: spoiled, moldy, mouldy
    old: worn, used, antique, vintage
    new: unused, fresh

# These are not confused, whatever else links them.
unlike:
  type:
    switch: button, dial
    pot: kettle, pan
    spoon: ladle
    table: bar
    car: bus
    person: printer, monitor, ottoman, hot dog, toaster, computer, scanner, router
    bird: kite
    bottle: cup
    toilet: closet
    shoe: bag
    bread: paper towel, toilet paper
    # WordNet links these through a sense that nobody uses for an object in view, such as a base in baseball.
    door: fence, room
    bag: plate
    food: cup
    animal: monitor, kite, pen
    monitor: cpu
  color:
    light: dark
    cyan: blue, green

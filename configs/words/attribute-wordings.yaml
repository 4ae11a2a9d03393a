# English for attributes to which the lexicon gives no wording. Names are normalized, and must match as a whole.

# Names with a phrase of their own. `{a}` is the indefinite article, if the value needs one, and `{the}` is the
# definite article, unless the value is a name.
phrases:
  from {value}: [origin, country, country of origin, source, sender, departure city, year, vintage, hometown, supplier, vendor]
  to {value}: [destination, dest]
  for {value}: [recipient, customer, client, patient]
  by {value}: [author, artist, composer]
  in {value}: [language, city]
  in {the}{value}: [location]
  on {value}: [day, weekday, medication]
  at {value}: [time, address]
  with {value}: [diagnosis, symptom, symptoms, feature, features, topping, toppings, ingredient, ingredients, extras,
    amenities, equipment, allergen, allergens]
  with {a}{value}: [accessory, accessories, injury, defect, fault]
  with the {value} {name}: [logo, icon, symbol]
  containing {value}: [contains, sample, reagent, drug, chemical, substance, product,
    item, items]
  carrying {value}: [cargo]
  holding {a}{value}: [holding, holds]
  wearing {a}{value}: [wearing, wears]
  carrying {a}{value}: [carrying, carries]
  allergic to {value}: [allergy, allergies]
  assigned to {value}: [assignee]
  running {value}: [os, operating system]
  rated {value}: [rating]
  named {value}: [first name, last name, full name, surname, display name, file name, filename]
  tagged {value}: [tags]
  due {value}: [due]
  dated {value}: [date]

# Names of dates and times, without a final "date", "time", "at" or "on". The participle takes "on" or "at".
events:
  departing: [departure, departs, leaving, leaves]
  arriving: [arrival, arrives, eta, landing, lands]
  expiring: [expiry, expires, expiration]
  starting: [start, starts]
  ending: [end, ends]
  due: [due, deadline]
  born: [dob, birth, date of birth, birthday]

# The preposition of each location: "in aisle 3", "on the top shelf".
locations:
  in: [aisle, bay, bed, bin, room, ward, zone, row, column, lane, slot, rack, section, pen, stall, cage, building, block,
    wing, unit, locker, cell, well, field, barn, berth, carriage, coach, cabin, group, class, seat, position, spot, space,
    department, region, area, batch, lot, folder, queue, tab, menu, paddock]
  "on": [shelf, floor, level, deck, platform, track, line, route, square, page, court, pitch, port, channel, team, shift,
    side, branch]
  at: [gate, terminal, table, desk, dock, stand, station, bench, counter, site]

# These are locations at the end of a longer name too: "in year group 9". A `noise_level` or `disk_space` is none.
compound_locations: [group, class, zone, room, bay, ward, lane, aisle, line, desk, gate, dock, station]

# A code of one of these may identify the object itself, so it takes no preposition: "the unit L1 lift".
ambiguous_locations: [unit, lot, station, site, position]

# An integer of one of these is a code: "the circuit 1 breaker". That of any other name may be a count, as in `crew: 4`.
numbered_names: [circuit, sector, phase, stage, grade, tier, priority, tooth, frame, round, heat, division, league, loop,
  plot, trench, gallery, hall, studio, hole, chapter, act, scene, take, episode, season, step, generation, revision, layer,
  cohort, sprint, district, gauge, band, pier, tank]

# The value of one of these classifies the object, and precedes the noun: "the foam extinguisher", "the washed lot".
classifying_names: [process, design, agent, method, technique, style, format, grade, technology, angle, drive, mechanism,
  construction, configuration, layout, profile, form, formulation, discipline, period, era, season, tier, edition, weave,
  cut, metal, wood, timber, clay, gas, grape, crop, cultivar, lithology, ploidy, chemistry, propulsion, protocol, sport]

# A proper name precedes the noun: "the Chemistry lesson". It is possessive if the attribute's name is a noun for a
# person, or one of these, which also name things: "Mia's table".
agent_names: [server, operator, lead, coach, cleaner, handler, picker, rep, setter, fitter, installer, packer, checker,
  grader, tester, tuner, welder, agent]

# With these, a proper name alone would seem to be the object's own: the foal with sire Storm is not "the Storm foal".
relational_names: [sire, dam, parent, next, previous, opponent, rival, neighbor, neighbour, predecessor, successor,
  replacement, alternative, substitute, backup, dependency, prerequisite]

# An adjective that is the value of one of these means the same without the name: "the delayed flight".
adjectival_names: [status, state, gender, sex, mood, diet, dietary, texture, taste, availability, health, appearance,
  activity, action, fuel, transmission, airline, scent, stage, look, rarity, carrier, roast, decaf]

# These values say nothing without the name: "the phone with a low battery".
scalar_values: [low, medium, high, normal, none]

# A final word that adds nothing to the rest of a name: `fuel_type: diesel`, `door_status: open`.
empty_suffixes: [type, kind, status, state]

# A name that ends with one of these, or a value that starts with one, is already a phrase: `made_in`, `on hold`.
prepositions: [about, after, at, before, by, for, from, in, near, of, "on", out, since, to, under, until, via, with,
  without]

# First words of Boolean names, with the participle that a description uses: "the pump needing repair".
participles: {needs: needing, requires: requiring, contains: containing, accepts: accepting, supports: supporting,
  allows: allowing, takes: taking, uses: using, wears: wearing, can: able to}

# Last words of Boolean names that say what the object needs, with their participle: "the hearing needing an interpreter".
need_states: {needed: needing, required: requiring}

# Last words of Boolean names that describe the rest of the name, and not the object: "the order with the deposit paid".
subject_states: [paid, approved, signed, received, sent, given, completed, done, confirmed, submitted, filed, returned,
  attached, included, fitted, installed, enabled]

# Nouns that take no indefinite article, besides plurals and materials. A Boolean with such a name is a feature:
# "the room with wifi".
mass_nouns: [hair, fur, wifi, wi fi, bluetooth, gps, parking, air conditioning, priority, severity, urgency, fuel, power,
  stock, access, insurance, oxygen, ice, milk, sugar, luggage, baggage, data, storage, memory, traffic, packaging, seating,
  shipping, lighting, risk, pressure, damage, food, breakfast, equipment, asthma, gluten, ram]

# How descriptions write a word of a name, where that differs from its normalized form.
spellings: {id: ID, sku: SKU, isbn: ISBN, led: LED, ip: IP, url: URL, cpu: CPU, ram: RAM, os: OS, usb: USB, gps: GPS,
  vin: VIN, vip: VIP, eta: ETA, abv: ABV, p h: pH, ph: pH, qty: quantity, temp: temperature, "no": number, num: number}

# The remaining lists are mainly for parsing.

# In a name, these mean that the object lacks the value, so `free_from: gluten` is never "the gluten bread".
privatives: [free, without, "no", not, except, excludes, missing, lacks, allergy, allergies, allergic, needs,
  intolerance, avoid, restriction, contraindication, deficiency, shortage, exclusion]

# Clauses that state a Boolean, with its truth value. `subject` is for names such as `fees_paid`, which have a subject
# and a state, `need` for those that end with one of `need_states`, and `verb` for those such as `needs_repair`.
boolean_frames:
  any: {"with {name}": true, "with a {name}": true, "with an {name}": true, "with the {name}": true,
    "with any {name}": true, "without {name}": false, "without a {name}": false, "without an {name}": false,
    "without the {name}": false, "without any {name}": false, "with no {name}": false, "no {name}": false,
    "already {name}": true, "not yet {name}": false, "not {name} yet": false, "that has been {name}": true,
    "that's been {name}": true, "that has already been {name}": true, "that has not been {name}": false,
    "that has not been {name} yet": false, "that hasn't been {name}": false, "that hasn't been {name} yet": false,
    "that isn't {name} yet": false}
  subject: {"whose {subject} is {state}": true, "whose {subject} are {state}": true,
    "where the {subject} is {state}": true, "whose {subject} is not {state}": false,
    "whose {subject} are not {state}": false, "whose {subject} isn't {state}": false,
    "whose {subject} aren't {state}": false, "where the {subject} is not {state}": false,
    "where the {subject} isn't {state}": false, "with {subject} not {state}": false, "with {subject} un{state}": false,
    "with an un{state} {subject}": false, "with the {subject} un{state}": false,
    "with the {subject} not {state}": false, "that has {state} {subject}": true, "that hasn't {state} {subject}": false}
  need: {"that needs {subject}": true, "that needs a {subject}": true, "that needs an {subject}": true,
    "who needs {subject}": true, "who needs a {subject}": true, "who needs an {subject}": true}
  verb: {"that {name}": true, "which {name}": true, "who {name}": true, "that does not {verb} {object}": false,
    "that doesn't {verb} {object}": false, "who does not {verb} {object}": false, "who doesn't {verb} {object}": false,
    "that {verb}s no {object}": false}

# Past participles that do not end in "ed".
irregular_participles: [paid, sent, sold, done, made, held, met, given, taken, written, seen, worn, fed, cut, set]

# Words that may introduce a value or its name after the noun.
introducers: [with, in, "on", at, from, to, for, of, by, whose, where, wearing, having, showing, containing, carrying,
  loaded with, filled with, going to,
  bound for, coming from, flying to, heading to, written by, made by, marked, marked as, tagged, set to, that, which, who, parked in,
  stored in, located in]

# Ordinals, for "the third floor".
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]

# Words that introduce any label.
label_introducers: [labelled, labeled, named, called, titled, marked, saying, reading, that says, which says, that reads,
  numbered, number, "no", "no .", "#"]

# Words between a name and its value.
links: [is, of, by, at, "on", in, ":", "=", set to, number, "no", "no .", "#"]

# Words before the limit of a threshold, and after it.
comparators:
  "<": [under, below, less than, fewer than, lower than, before, earlier than, "<"]
  ">": [over, above, more than, greater than, higher than, after, later than, exceeding, ">"]
  "<=": [at most, up to, no more than, "< =", ≤]
  ">=": [at least, no less than, since, "> =", ≥]
  "=": [exactly]
final_comparators:
  "<=": [or less, or fewer, or under, or below, and under, or younger, or earlier]
  ">=": [or more, or over, or above, and over, and up, or older, or later]

# Superlatives that take the name of any quantity: "the highest rating".
lowest: [lowest, lower, least, less, fewest, fewer, smallest, smaller, shortest, minimum, worst]
highest: [highest, higher, most, more, largest, larger, biggest, greatest, longest, maximum, best]

# An object is as old as the year of one of these, but not as that of its last service.
origin_events: [year, made, manufactured, constructed, commissioned, installed, founded, established, opened, launched,
  created, registered, purchased, acquired, planted, born]

# Opposites of Boolean names that no prefix such as "un" forms. They apply in both directions.
antonyms:
  enabled: [disabled]
  online: [offline]
  occupied: [vacant, free]
  in use: [free, idle, unused]
  in stock: [out of stock, sold out]
  in service: [out of service]
  required: [optional]
  visible: [hidden]
  valid: [expired]

# Other words that texts use for a word of a name.
name_synonyms:
  led: [light]
  light: [led, lamp]
  price: [cost]
  cost: [price]
  temp: [temperature]
  temperature: [temp]
  pax: [passenger, passengers, people]
  qty: [quantity, units]
  quantity: [units, items]
  stock: [in stock, units]
  battery: [charge]
  label: [text, words]
  delay: [delayed, delayed by, late]
  free: [without, with no]
  shirt: [top, t shirt]

# Words that texts use for abbreviated values.
abbreviations:
  size: {xs: [extra small], s: [small], m: [medium], l: [large], xl: [extra large]}
  gender: {f: [female], m: [male]}
  sex: {f: [female], m: [male]}

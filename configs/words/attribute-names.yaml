# The names from which an attribute's kind is inferred, unless a lexicon declares it. A list applies to the whole name
# or to its last word, so `code` covers `product_code`. quantities.yaml has the names of quantities.

# Labels that may be any text, even "No", "None" or "?".
texts: [text, label, title, name, caption, marking, logo, heading, placeholder, tooltip, filename,
  username, surname, nickname, symbol, letter, inscription, alt]

# Labels for which a placeholder such as "n/a" still means a missing value.
codes: [code, sku, serial, plate, registration, barcode, isbn, version, model, url, href, email, path, hostname, ip,
  address, postcode, zip, callsign, blood type, blood group, extension, author, artist, assignee, subject, message]

# An integer is a number that identifies the object, and any other value is a label.
identifiers: [number, "no", num, nr, id, tag, ref, reference, index, jersey, bib, batch, lot, port, channel]

# As `identifiers`, but a word such as "top" or "north" is an ordinary category.
locations: [aisle, bay, bed, bin, room, ward, zone, row, column, lane, slot, rack, section, pen, stall, cage, building,
  block, wing, unit, locker, cell, well, field, barn, berth, carriage, coach, cabin, group, class, shelf, floor, level,
  deck, platform, track, line, route, square, page, court, pitch, gate, terminal, table, desk, dock, stand, station,
  bench, counter, seat, position, spot, space, grade]

# The value is a noun for a person. For any other object, these are like `subtypes`.
roles: [role, job, job title, occupation, profession, trade, position, rank]

# The value replaces the noun if it is a kind of it ("the poodle"), and otherwise precedes it ("the hex bolt").
# Only the whole name counts: a `fuel_type` is no type of car.
subtypes: [type, kind, subtype, category, breed, species, variety, genre, cuisine]

# Parts of objects: "with the yellow handle". A name such as `strap_color` is a part even if it is not listed.
parts: [handle, lid, cap, top, door, roof, frame, cover, spine, strap, band, collar, led, light, indicator, screen,
  border, background, icon, sticker, ribbon, wristband, badge, lanyard, blade, tip, base, leg, legs, wheel, wheels, rim,
  sole, laces, sleeve, sleeves, cable, plug, stripe, stripes, hair, eyes, fur, tail, flowers, leaves, tag, seat]

# Clothes: "in the green shirt".
garments: [shirt, t shirt, tshirt, blouse, sweater, jumper, hoodie, jacket, coat, vest, dress, skirt, suit, uniform,
  jersey, kit, apron, gown, scrubs, overalls, trousers, pants, jeans, shorts, shoes, boots, gloves, hat, helmet, scarf,
  tie]

# First words of names for which 1, 0, Y and N are true and false.
boolean_prefixes: [is, has, can, needs, requires]

# Classes of nouns that the knowledge base treats specially. They apply under every lexicon.

# Nouns for a portion or a collection. Such an object may be called by the name of its content: an "apple slice" and a
# "slice of apple" are both apple.
portions: [slice, piece, chunk, half, loaf, bunch, pile, stack, roll, sheet, set]

# The surfaces of a room. Every object is near them and they are too large to point at, so geometry does not offer them
# as landmarks. The regions "on the floor" and "against the wall" refer to them instead.
surfaces: [floor, wall, ceiling]

# Categories for which "in" and "on" are never derived from lying within another object's box, in an image or on a
# surface below the box's top. A person who sits behind a table, or a chair pushed under it, is within its box too.
freestanding: [person, furniture, vehicle]

# Categories that are no part, garment or content of another object, so nobody names a box by one that lies within it.
# In a photograph without such a box, a text that names one is false.
whole_objects: [person, animal, furniture, vehicle]

# Categories that stand on the ground. In a photograph, one that is higher up or smaller is mostly just farther away.
grounded: [person, animal, vehicle, furniture, toilet]

# Categories that may fly, hang or be stacked. In a photograph, their height and size show no depth.
aloft: [bird, fish, aircraft, toy, food, shelf, cabinet, drawer, book, clock, picture, sign, light, umbrella, bag]

# Two people with different ones of these as their types are different people to a hearer. Activities such as "skier"
# and "spectator" are absent, because annotators use several of them for one person.
occupations: [student, teacher, doctor, nurse, patient, visitor, surgeon, pharmacist, receptionist, porter, chef,
  waiter, cashier, customer, manager, engineer, pilot, passenger, mechanic, librarian, firefighter, farmer, guard,
  player, referee]

# Nouns for a person's age or sex. They contrast with no other type, because a doctor is also a man or a woman.
demographics: [man, woman, child, adult, teenager, male, female]

# Scans list these apart from what they surround. A frame that touches a door is part of that door, and no second door.
# One that touches none may be called a door.
frames: [doorframe, door frame, window frame, bed frame, bedframe]

# Listed relations and no positions, as a robot's symbolic state might give them.
objects:
  - {id: table1, type: table, attributes: {material: wood}}
  - {id: table2, type: table, attributes: {material: metal}}
  - {id: fridge, type: fridge}
  - {id: mug1, type: coffee_mug, attributes: {color: white}}
  - {id: mug2, type: coffee_mug, attributes: {color: white}}
  - {id: mug3, type: coffee_mug, attributes: {color: orange}}
  - {id: bowl1, type: bowl}
  - {id: bowl2, type: bowl}
  - {id: apple1, type: apple}
  - {id: apple2, type: apple}
  - {id: egg, type: egg, inside: fridge}
relations:
  - [mug1, on, table1]
  - [mug2, on, table2]
  - [mug3, on, table2]
  - [bowl1, on, table1]
  - [bowl2, on, table2]
  - [apple1, in, bowl1]
  - [apple2, in, bowl2]
  - [table2, next-to, fridge]
target: mug1

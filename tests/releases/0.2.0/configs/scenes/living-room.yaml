# A room in metres, seen from its doorway. Relations come from geometry.
viewer: {position: [3.0, -1.0], heading: 90}
objects:
  - {id: window, type: window, position: [3.0, 6.0]}
  - {id: couch, type: couch, attributes: {color: gray}, position: [3.0, 5.0]}
  - {id: lamp1, type: lamp, attributes: {color: white}, position: [0.3, 5.5]}
  - {id: lamp2, type: lamp, attributes: {color: white}, position: [4.1, 5.1]}
  - {id: lamp3, type: lamp, attributes: {color: white}, position: [6.8, 5.8]}
  - {id: table, type: coffee_table, attributes: {material: wood}, position: [3.0, 3.0]}
  - {id: chair1, type: chair, attributes: {color: red, size: large}, position: [1.9, 3.0]}
  - {id: chair2, type: chair, attributes: {color: red, size: small}, position: [5.8, 1.5]}
  - {id: chair3, type: chair, attributes: {color: blue, size: small}, position: [4.1, 3.0]}
  - {id: plant1, type: plant, position: [0.3, 1.0]}
  - {id: plant2, type: plant, position: [6.6, 1.6]}
target: lamp2

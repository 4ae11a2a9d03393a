# Two rooms with buttons on their walls. The experiment `demo` is tested here.
viewer: walls
objects:
  - {id: d1, type: door, room: shop, position: [2.5, 0.0], wall: 270}
  - {id: b1, type: button, room: shop, attributes: {color: green}, position: [1.0, 5.0], wall: 90}
  - {id: l1, type: lamp, room: shop, position: [1.9, 4.8]}
  - {id: b2, type: button, room: shop, attributes: {color: green}, position: [2.8, 5.0], wall: 90}
  - {id: b3, type: button, room: shop, attributes: {color: red}, position: [3.6, 5.0], wall: 90}
  - {id: b4, type: button, room: shop, attributes: {color: blue}, position: [5.0, 2.0], wall: 0}

  - {id: d2, type: door, room: storeroom, position: [6.0, 1.0], wall: 180}
  - {id: b5, type: button, room: storeroom, attributes: {color: yellow}, position: [10.0, 1.0], wall: 0}
  - {id: w1, type: window, room: storeroom, position: [10.0, 2.0], wall: 0}
  - {id: b6, type: button, room: storeroom, attributes: {color: yellow}, position: [10.0, 3.0], wall: 0}
  - {id: c1, type: chair, room: storeroom, position: [7.2, 3.6]}
  - {id: b7, type: button, room: storeroom, attributes: {color: red}, position: [8.2, 4.0], wall: 90}

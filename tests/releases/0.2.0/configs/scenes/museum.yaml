# Three rooms with buttons on their walls. The experiment `demo` learns here.
viewer: walls
objects:
  - {id: d1, type: door, room: hall, position: [2.0, 0.0], wall: 270}
  - {id: b1, type: button, room: hall, attributes: {color: red}, position: [1.0, 4.0], wall: 90}
  - {id: p1, type: picture, room: hall, position: [1.8, 4.0], wall: 90}
  - {id: b2, type: button, room: hall, attributes: {color: red}, position: [2.6, 4.0], wall: 90}
  - {id: b3, type: button, room: hall, attributes: {color: blue}, position: [4.0, 2.5], wall: 0}
  - {id: w1, type: window, room: hall, position: [4.0, 3.4], wall: 0}

  - {id: d2, type: door, room: gallery, position: [5.0, 2.0], wall: 180}
  - {id: b4, type: button, room: gallery, attributes: {color: green}, position: [10.0, 0.8], wall: 0}
  - {id: b5, type: button, room: gallery, attributes: {color: yellow}, position: [10.0, 1.6], wall: 0}
  - {id: b6, type: button, room: gallery, attributes: {color: green}, position: [10.0, 2.4], wall: 0}
  - {id: l1, type: lamp, room: gallery, position: [9.7, 3.3]}

  - {id: d3, type: door, room: office, position: [2.0, 5.0], wall: 270}
  - {id: b7, type: button, room: office, attributes: {color: blue}, position: [0.0, 7.0], wall: 180}
  - {id: c1, type: chair, room: office, position: [0.4, 7.9]}
  - {id: b8, type: button, room: office, attributes: {color: blue}, position: [2.0, 9.0], wall: 90}
  - {id: w2, type: window, room: office, position: [3.0, 9.0], wall: 90}
  - {id: b9, type: button, room: office, attributes: {color: white}, position: [4.0, 6.5], wall: 0}

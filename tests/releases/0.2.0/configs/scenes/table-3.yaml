# The room of Table 3 in Garoufi and Koller (2011). From the door: a green button, a picture, a green button.
objects:
  - {id: b1, type: button, attributes: {color: green}, position: [1.0, 4.0]}
  - {id: p1, type: picture, position: [2.0, 4.0]}
  - {id: b2, type: button, attributes: {color: green}, position: [3.0, 4.0]}
target: b1

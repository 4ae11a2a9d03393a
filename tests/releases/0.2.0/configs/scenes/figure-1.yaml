# Figure 1 of Garoufi and Koller (2011): "the red button".
objects:
  - {id: b1, type: button, attributes: {color: red}, position: [2.0, 4.0]}
  - {id: b2, type: button, attributes: {color: blue}, position: [1.0, 4.0]}
relations:
  - [b2, left-of, b1]
target: b1

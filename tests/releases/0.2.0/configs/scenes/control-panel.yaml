# Rows of buttons on a panel, as boxes in a picture: corners, ordinals, and two that nothing tells apart.
image: {width: 640, height: 480}
objects:
  - {id: a1, type: button, attributes: {color: gray}, box: [60, 60, 40, 40]}
  - {id: a2, type: button, attributes: {color: gray}, box: [160, 60, 40, 40]}
  - {id: b1, type: button, attributes: {color: gray}, box: [60, 160, 40, 40]}
  - {id: b2, type: button, attributes: {color: gray}, box: [160, 160, 40, 40]}
  - {id: s1, type: switch, box: [60, 380, 30, 50]}
  - {id: s2, type: switch, box: [160, 380, 30, 50]}
  - {id: s3, type: switch, box: [260, 380, 30, 50]}
  - {id: s4, type: switch, box: [360, 380, 30, 50]}
  - {id: dial, type: dial, box: [420, 60, 140, 140]}
  - {id: l1, type: light, attributes: {color: red}, box: [580, 385, 9, 40]}
  - {id: l2, type: light, attributes: {color: red}, box: [592, 385, 9, 40]}
target: s2

kind: dialogue
title: Asking back about objects in real rooms, with simulated answers
about: >
  Nr3D's targets, from the bare noun and from people's own texts. The listener is trained on the other rooms, in five
  folds. The rooms tested are the half that nobody studied in designing the listener or the questions.
seed: 0
data: nr3d
halves: true
confidences: [0.5, 0.7, 0.9, 0.97]
systems: [bare-noun, people]
metrics: [reached, mistaken, asked, questions]

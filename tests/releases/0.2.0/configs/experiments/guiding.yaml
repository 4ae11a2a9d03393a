kind: guiding
title: Leading a simulated follower through the GIVE worlds
about: >
  Everything here is simulated. The follower starts at a random place in another room, and has only the guide's words
  and what is in its view. It turns sloppily, and now and then slips to the wrong object, more often after a long text.
seed: 1
worlds:
  - EACH-GRE/GIVE/xmls/atomic-properties-world1.xml
  - EACH-GRE/GIVE/xmls/atomic-properties-world2.xml
  - EACH-GRE/GIVE/xmls/atomic-properties-world3.xml
starts: 4
systems: [interleaved, not-interleaved]
metrics: [pushed, wrong, seconds, description-words, words, corrections]
comparisons:
  - {system: interleaved, against: [not-interleaved]}

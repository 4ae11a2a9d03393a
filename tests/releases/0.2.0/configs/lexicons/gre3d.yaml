# For checking what people typed in GRE3D7. Written from the wordings of the odd-numbered speakers alone.
nouns:
  cube: {synonyms: [box, block, square]}
  sphere: {synonyms: [circle]}
attributes:
  size:
    values:
      large: {synonyms: [giant, great, great big]}
  loc:
    values:
      left-hand: {synonyms: [on the left, leftmost]}
      right-hand: {synonyms: [on the right, rightmost]}
      center: {synonyms: [in the centre, in the center, in the middle]}
      on the left: {place: after}
      on the right: {place: after}
      in the centre: {place: after}
      in the center: {place: after}
      in the middle: {place: after}
relations:
  on: {synonyms: [ontop, ontop of]}
  # The scenes list every two objects that touch as next to each other.
  next-to: {synonyms: [touching, near, to the side of, leaning on]}
words:
  hedge-also-gre3d: from, up, balanced, perching, hiding
  closer-also-gre3d: there

# For the room of Table 3 in Garoufi and Koller (2011). The paper gives no weights for it, so these are not learned.
# They have the signs that its MaxEnt row implies: the noun and a movable landmark help, and nothing else does.
types: {absolute: 1, taxonomic: -1, viewer: 1, micro-landmark: -1, macro-landmark: 1, distractor-landmark: 1}
entry: 0

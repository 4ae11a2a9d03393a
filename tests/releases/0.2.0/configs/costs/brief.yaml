# Names the noun, likes colour, and is otherwise brief. These weights are set by judgement, not trained.
types: {taxonomic: -5, viewer: 0.5, micro-landmark: 0, macro-landmark: 0, distractor-landmark: 1}
entry: 1
entries: {color: [-1.1, 0]}

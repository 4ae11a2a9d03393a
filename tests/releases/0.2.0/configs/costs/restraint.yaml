# The part of give-speakers that is set by judgement. A model of attribute types says nothing about how many
# words of a type to use, about a landmark's words, or about constructs that its corpus lacks.

# Always name the noun.
types: {taxonomic: -10}
# Above the learned reward for an attribute, so that a word other than the colour is said only where it is needed.
entry: 3
constructs: {deictic: 0.5, set: 0.5, indefinite: 2.5, ordinal: 2.5, comparison: 2, between: 1, negation: 8}
entries:
  # The target's colour is just better than free: the learned odds decide it, and it comes with any other attribute.
  # A landmark's colour is its cheapest modifier.
  color: [-3.01, -1]
  # These count as absolute, and must not win on the reward that colour earned.
  comparison=largest: 3.5
  comparison=smallest: 3.5
  comparison=tallest: 3.5
  comparison=shortest: 3.5

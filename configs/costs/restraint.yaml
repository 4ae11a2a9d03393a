# The part of the default model that is set by judgement. A model of attribute types says nothing about how many
# words of a type to use, about a landmark's words, or about constructs that its corpus lacks.

# Always name the noun.
types: {taxonomic: -10}
# More than any learned reward for an attribute, so that no word but the colour is redundant.
entry: 3
constructs: {deictic: 0.5, set: 0.5, indefinite: 2.5, ordinal: 2.5, comparison: 2, between: 1, negation: 8}
entries:
  # The target's colour is free, so the learned odds alone decide it. A landmark's is its cheapest modifier.
  color: [-3, -1]
  # These count as absolute, and must not win on the reward that colour earned.
  comparison=largest: 3.5
  comparison=smallest: 3.5

# Spellings of numeric and boolean attribute values in scene files. They apply under every lexicon.

# Each word equals the number that is its index in this list, so `legs: four` and `legs: 4` are the same value.
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
  fifteen, sixteen, seventeen, eighteen, nineteen, twenty]

# Values that may mean "false"; any other value may mean "true". They can have other meanings, so they never make a
# word fit an object. They only prevent it from excluding a distractor.
possibly_false: ["false", "0", "n", f, "off", absent]

# A value that begins with one of these denies the rest: `status: not paid`.
negators: [not, "no", without]

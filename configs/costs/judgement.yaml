# The part of the default model that is set by judgement, because its corpora do not show it. Their objects have no
# attribute but colour, their targets are single, and their landmarks' own modifiers are not modelled. The unit is the
# log-odds against a speaker's choice.

# Every word costs something, so that none is said without need. With `type`, the target's noun is free.
entry: 0.3
# A first attribute is nearly free, and each further one is not.
types: {absolute: -0.6}
# No corpus gives the hearer's pose, and few show a grid. "To your left" and "in the top row" cost a little more than
# "on the left" and "top".
constructs: {attribute: 0.5, deictic: 0.4, row: 1.0, set: 1.0}
entries:
  type: -0.3
  # People say a colour that they do not need (85% of GIVE's texts have one), which a choice among sufficient
  # descriptions cannot show.
  color: [-0.4, 0]
  # "The cheapest laptop" costs just less than its price, and more than its colour.
  comparison=highest: 0.3
  comparison=lowest: 0.3
  # "The middle drawer on the left", before "the leftmost drawer in the middle row".
  row=middle: 3.0
  row=central: 5.0
  # A landmark should be found at a glance.
  extreme: [0, 3.0]
  deictic: [0, 3.0]
  ordinal: [0, 5.0]
  negation: [0, 3.0]
traits:
  # These outweigh the reward for a colour that rules nothing out.
  attribute=idle: 0.5
  attribute=shared: 0.5
  # A game's colours are exact, unlike those of Nr3D's dim scans, which set only the supplement `attribute=dull`.
  attribute=measured: 0.6
  attribute=clause: [0.4, 2.0]
  # A volume or a dose names the product: "the 500 ml bottle", not "the smaller bottle".
  quantity=nominal: 3.0
  # What has a number, code or name of its own is called by it: "hive 2", not "the heaviest hive".
  identifier=available: 3.0
  rivals=doubtful: [0, 4.0]

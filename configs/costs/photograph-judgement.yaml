# The costs in photographs that are set by judgement, because RefCOCO's speakers cannot show them: their targets are all
# large. The unit is the log-odds against a speaker's choice. "The dog on the left" costs about 2.5, and "the third dog
# from the left" about 7.

# Every word costs something, so that none is said without need. With `type`, the target's noun is free.
entry: 0.3
constructs: {attribute: 0.5, deictic: 0.4, row: 3.0, set: 1.0}
entries:
  type: -0.3
  # A vision model perceives these too rarely to learn their costs, so they cost about as much as the colour of clothes.
  garment: 1.5
  headwear: 1.5
  eyewear: 1.5
  shirt pattern: 1.5
  held object: 1.5
  pattern: 1.5
  material: 1.5
  # Most people stand, including those who are too far away to be judged.
  visible pose=standing: 7.0
  # What an object lacks may only be hidden or unboxed, so this is over the limit.
  negation: 25.0
  # Boxes that touch in a photograph may be far apart.
  group: 8.0
  # As in rooms, "the cheapest laptop" is offered only if it has a cost.
  comparison=highest: 0.4
  comparison=lowest: 0.4
  # A landmark should be found at a glance.
  extreme: [0, 3.0]
  ordinal: [0, 5.0]
traits:
  identifier=available: 3.0
  rivals=doubtful: [0, 4.0]
# The learned limit, about 15, would refuse 4.3% of the boxes that people described. This one keeps that under 4%.
limit: 20.0

# These concern whether a text is true and can be followed, whereas speakers' choices show only what is usual. They are
# added after the fit, so that they do not distort the learned costs.
photographs:
  traits:
    # People described no small box. With this cost, a small box in clutter gets a plain word or none.
    picture=small: 4.2
    # A dog that is higher in the picture is mostly just farther away.
    picture=height: 1.0
    # An object that is aloft, or cut off by the border, may have any size and distance.
    picture=depth: 4.0
    picture=cut: 4.0
    # "The car in the middle" is unclear if another may be there too, or if it is at the end of a row.
    picture=vague: 4.0

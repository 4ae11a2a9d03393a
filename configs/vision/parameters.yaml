# The hand-set values of `--vision` and `--detect`; see docs/vision.md.

# ---- Words without a calibration

# SigLIP 2's own factor from cosine similarity to logit. CLIP's is 100.
logit_scale: 112.7
# Zero-shot colors of clothes agree with people's words 94% of the time from a probability of 0.77. Other facets are less
# reliable, and crops that show little reach 0.75 for some answer.
true_threshold: 0.9
# In facets of eleven colors, 3% of people's words have a zero-shot probability under about this. With fewer values, less.
false_threshold: 0.01

# ---- The pixels' second opinion

# The prior of a color is one over its rank among those that the object's pixels allow, or one of these. They do as well
# in folds as the pixel classifier's own probabilities.
certain_prior: 4
excluded_prior: 0.05

# ---- Overlapping boxes

# A box is not judged if another with the same likeliest answer covers more than this fraction of it: the answer may
# come from that object.
max_shared_fraction: 0.3
# Nor if smaller boxes cover more than this fraction, as on a couch full of people.
max_covered_fraction: 0.6

# ---- Detection

detector: google/owlvit-base-patch32
# The default of `--min-score`. OWL-ViT's scores are low. In 19 photographs of COCO, 78% of its boxes above this match
# an annotation, and lowering it to 0.1 finds only 6% more of the objects.
min_detection_score: 0.15
# Of two boxes of one noun, the lower-scoring is dropped if they share more than this fraction of the smaller. The detector
# also boxes parts and groups, which a test of intersection over union keeps.
max_detection_overlap: 0.7
# A doubtful box is dropped if it has less than this fraction of the area of the only sure box of its noun. Even if it is
# real, a hearer takes the bare noun to mean the object that is over three times as large.
max_minor_area_fraction: 0.33
# A detection is described from the first probability of its noun, and dropped below the second. Nearly all that lie
# between are covered by another object, or are something else.
noun_true_threshold: 0.1
noun_false_threshold: 0.01
# What else a detection may show: COCO's common categories, and things that fill the rest of a photograph.
other_nouns: [person, bicycle, car, motorcycle, airplane, bus, train, truck, boat, traffic light, fire hydrant, bench,
  bird, cat, dog, horse, sheep, cow, elephant, bear, backpack, umbrella, handbag, tie, suitcase, baseball bat,
  skateboard, surfboard, tennis racket, bottle, wine glass, cup, fork, knife, spoon, bowl, banana, apple, sandwich,
  orange, broccoli, pizza, donut, cake, chair, couch, potted plant, bed, toilet, laptop, keyboard, cell phone,
  microwave, oven, sink, refrigerator, book, clock, vase, teddy bear, toothbrush, ball, computer mouse, remote control,
  television, table, plate, pot, box, jar, lamp, pillow, shelf, cabinet, door, window, wall, floor, picture frame, sign,
  pole, building, tree, road, shoe, hand, shirt, toy, blurry background]

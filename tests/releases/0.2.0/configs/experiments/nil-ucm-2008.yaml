kind: corpus
title: NIL-UCM on TUNA (Gervás, Hervás and León 2008, Tables 1 to 3)
about: >-
  Most-frequent-value-first selection, best-scoring-choice realisation and their pipeline, in ten folds grouped by
  speaker. The published figures pool the paper's training and development sets, and are taken to compare names.
corpora: [EACH-GRE/TUNA_furniture, EACH-GRE/TUNA_people]
exclude: [unplaced]
subsets: [furniture, people, all]
folds: 10
seed: 0
systems: [mfvf, bsc, fvbs]
metrics:
  [dice, masi, accuracy, dice-names, masi-names, accuracy-names, uniqueness, minimality, edit-distance, string-accuracy, bleu]
published:
  mfvf:
    furniture: {dice-names: 0.789, masi-names: 0.564, accuracy-names: 0.416, uniqueness: 1, minimality: 0}
    people: {dice-names: 0.699, masi-names: 0.424, accuracy-names: 0.228, uniqueness: 1, minimality: 0}
    all: {dice-names: 0.747, masi-names: 0.499, uniqueness: 1, minimality: 0}
  bsc:
    furniture: {edit-distance: 4.25, string-accuracy: 0.143}
    people: {edit-distance: 5.33, string-accuracy: 0.088}
    all: {edit-distance: 4.75, string-accuracy: 0.118}
  fvbs:
    furniture: {edit-distance: 5.04, string-accuracy: 0.048}
    people: {edit-distance: 6.14, string-accuracy: 0.047}
    all: {edit-distance: 5.54, string-accuracy: 0.047}

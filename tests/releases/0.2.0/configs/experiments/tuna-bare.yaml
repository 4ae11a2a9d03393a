kind: corpus
title: Wording on TUNA, without the lexicon's own words for it
about: >-
  The English lexicon's words for TUNA's attributes were written with the whole corpus in view, and every fold may use
  them. This repeats the wording systems of nil-ucm-2008 and tuna-learned, in the same folds, without those words.
corpora: [EACH-GRE/TUNA_furniture, EACH-GRE/TUNA_people]
lexicon: tuna-bare
exclude: [unplaced]
subsets: [furniture, people, all]
folds: 10
seed: 0
systems: [bsc, fvbs, realiser, realiser-speaker, learned, learned-speaker]
metrics: [edit-distance, string-accuracy]

kind: corpus
title: Learned costs on GRE3D3 and GRE3D7
about: >-
  Relational descriptions, each corpus on its own, in five folds grouped by speaker or by item. The features were
  designed while looking at cross-validated scores on these corpora. The published figures are the averages in the
  EACH-GRE repository's result files, for its baseline classifier and its best configuration.
corpora: [EACH-GRE/GRE3D3, EACH-GRE/GRE3D]
separately: true
subsets: [gre3d3, gre3d7]
folds: 5
item_folds: 5
seed: 0
systems: [incremental, learned, learned-earlier, learned-speaker, learned-by-item, learned-speaker-by-item]
metrics: [dice, masi, accuracy, dice-names, uniqueness]
comparisons:
  - {system: learned, against: [incremental], metrics: [dice]}
  - {system: learned-earlier, against: [learned], metrics: [dice]}
  - {system: learned-speaker, against: [learned], metrics: [dice]}
published:
  learned:
    gre3d3: {dice: 0.780}
    gre3d7: {dice: 0.885}
  learned-speaker:
    gre3d3: {dice: 0.922}
    gre3d7: {dice: 0.940}

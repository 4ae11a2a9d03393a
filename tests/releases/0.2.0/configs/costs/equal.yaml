# EqualCosts of Garoufi and Koller (2011): every entry costs the same, so the shortest description wins.
entry: 1

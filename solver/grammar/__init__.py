"""The search space of descriptions: the grammar's limits, the candidate entries, and their derivation trees."""

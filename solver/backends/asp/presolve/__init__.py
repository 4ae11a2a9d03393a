"""The presolve: exact reductions, one per module, that leave few entries and distractors whatever the scene's size.

`candidate_generation` and `pipeline` apply them in order. Python proves the bounds, and proves most refusals by finding
a distractor that no entry can eliminate. Every returned description is chosen by clingo.

An entry is rewarded if using it lowers the cost, through a negative cost or a negative type weight.
"""

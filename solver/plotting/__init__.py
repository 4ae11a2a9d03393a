"""Plots of scenes and descriptions. `projection` and `roles` do not need matplotlib."""

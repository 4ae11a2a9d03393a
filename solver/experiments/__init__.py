"""Baselines, metrics and the experiments that compare them."""

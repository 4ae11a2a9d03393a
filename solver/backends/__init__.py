"""The optimisation backends (clingo, PuLP and Fast Downward), which implement one protocol."""

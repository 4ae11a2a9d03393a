"""The planner formulation as an integer program, solved through PuLP."""

"""Situated interaction: guiding a hearer who moves, clarification dialogues, and whole instructions."""

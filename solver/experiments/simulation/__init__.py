"""Simulated hearers and followers."""

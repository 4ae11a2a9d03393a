"""The parts of checking a text: its analysis, and the ranking of candidate referents."""

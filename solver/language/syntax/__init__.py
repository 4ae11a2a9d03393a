"""Description trees, which generation produces, and parsed mentions, which parsing produces."""

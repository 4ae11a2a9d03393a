"""Published algorithms that select attributes or attribute types."""

"""Scene readers, one module per format, and their shared code."""

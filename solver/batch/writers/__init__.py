"""Row encoders for results, one module per output format."""

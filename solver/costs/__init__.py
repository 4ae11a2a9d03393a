"""Cost models: what each attribute type and entry costs the hearer."""

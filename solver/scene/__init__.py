"""The scene model, its geometry and the hearer's reference frame. This layer is independent of natural language."""

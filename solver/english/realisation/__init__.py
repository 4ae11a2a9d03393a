"""Surface realisation: from a description tree to English text."""

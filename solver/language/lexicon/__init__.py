"""The lexicon and the ontology: names, their normalization, and the links between them."""

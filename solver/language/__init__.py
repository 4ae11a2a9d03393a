"""The lexicon, description trees, the knowledge base, their semantics, and the protocols of a natural language."""

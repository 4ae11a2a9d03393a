"""Parsing of English: text -> terms (vocabulary) -> trees (parser) -> mentions (semantic_actions)."""

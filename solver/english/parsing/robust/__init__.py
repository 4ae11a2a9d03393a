"""The robust parser: a weighted chart parser for any text, and the interpretation of its clauses."""

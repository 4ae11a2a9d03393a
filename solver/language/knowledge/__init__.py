"""The knowledge base: the objects that each word clearly fits and clearly excludes."""

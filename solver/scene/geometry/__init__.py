"""Geometric measurements and predicates over the objects of a domain."""

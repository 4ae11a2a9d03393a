"""Predicts the referent of free-form text, with a log-linear model over its robust parse and graded geometry."""

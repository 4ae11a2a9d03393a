"""The components of the learned realiser."""

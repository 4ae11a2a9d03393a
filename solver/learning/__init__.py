"""Model training. This is the only package that imports scikit-learn."""

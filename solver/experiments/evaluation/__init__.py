"""One module for each kind of experiment, and the metrics that they share."""

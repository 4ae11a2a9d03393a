"""The parts of a guide: the hearer's view, routes, movements and the choice of utterance."""

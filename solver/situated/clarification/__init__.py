"""The parts of a dialogue: the interpretation of a request, and the choice of a question."""

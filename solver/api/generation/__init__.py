"""The parts of describing: solving, the cost limit, refusals and the reuse of previous descriptions."""

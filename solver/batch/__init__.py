"""Describing whole data sets: input is split into work items, a job converts them to rows, and rows stay in order."""

"""Readers for input files: scenes, lexicons, corpora, trial logs and utterances to check."""

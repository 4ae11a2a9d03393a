"""English: its lexicon, inflection, realiser and parser."""

# The default lexicon, in parts. docs/lexicon.md explains the keys.
extends: [english-grammar, english-attributes, english-layouts, english-people, english-things, english-links,
  english-alike, english-appearance]

# Nouns for the structure of a room. They are not part of a lexicon, so they apply under every lexicon.

# The listener treats an object as structural if its normalized type ends in one of these nouns. Such an object is an
# unlikely referent of a phrase whose noun matches no type, such as "the one".
suffixes: [wall, floor, ceiling]

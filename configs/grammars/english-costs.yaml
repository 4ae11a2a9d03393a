# What the robust parser adds to the cost of a term from the lexicon or the scene. The scale is that of
# english-phrases.txt, where a term costs 1 and an unparsed word 10. They were set by hand on the development halves.

# An attribute, label or relation that the scene uses wins a tie with a word class of the grammar.
scene-sense: -0.2
secondary-sense: 0.2
unused-sense: 0.6
# "Clean plate" is a command before it is a description.
verb-as-adjective: 3
# A noun is likelier the more closely it names a type of the scene.
type-noun: -0.1
linked-noun: 0.3
other-noun: 1
# A noun before another noun.
qualifier: 1.5
# A word of the grammar that is used as a noun or as an unknown adjective.
grammar-word: 3
# A noun that may be a participle: "the towel covering the chair".
participle-as-noun: 3
unknown-word: 3.5
# A verb or a name that only its position identifies.
inferred-word: 2
# A word of a reason, which is cheaper than any other reading of it.
plain-word: -0.5

# English words that the learned realiser treats specially when it splits, validates and joins people's wordings.
# They are not part of a lexicon, so they apply under every lexicon.

# Words that join content words. An unannotated word belongs to the previous chunk ("row" in "top row") until one of
# these starts the next chunk.
function_words: [a, an, the, and, or, with, without, in, "on", at, of, to, is, has, having, wearing, who, which, that,
  it, its, but]

# These count as content words, and are valid only in the wording of the value `false`.
negation_words: ["no", not, non, without]

# These are dropped from the start of a description.
conjunctions: [and, or, but]

# An article in this list is changed to agree with the word that follows it.
indefinite_articles: [a, an]

# A wording that starts with one of these depends on the words before it, so it is not written to a learned lexicon.
continuation_words: [and, or, but, of, is, has, who, which, that, it]

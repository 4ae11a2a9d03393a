# Spelling cues for English inflection. An item of a list whose name ends in `_patterns` is a regular expression.

# The head noun of a name comes before any of these: "bottle of wine", "mother-in-law".
postmodifier_prepositions: [of, with, without, for, in, "on", from, at, to]

# Only a word with one of these endings may have an irregular plural. The `inflect` library takes a second to load, so
# it is consulted for no other word.
irregular_ending_patterns: [man, person, child, foot, tooth, '[lm]ouse', '[gm]oose', fish, sheep, deer, craft, 'fe?',
  '[^aeiou]o', '[^e]us', is, '[ei]x', '[ai]z', ach, '\box', '\bdie', menon, erion]

# Beginnings that are spelled with a vowel but pronounced with a consonant: "a unit", "a one-way sign".
consonant_sound_patterns: ['uni[^mn]', 'u[b-df-hj-mp-tv-z][aeiou]', 'u\b', usb, eu, ewe, 'one\b', once]

# Beginnings that are not spelled with a vowel but are pronounced with one: "an hour", "an 8", "an x".
vowel_sound_patterns: [hour, 'hon[eo]', heir, '8', '1[18]\b', '[fhlmnrsx]\b']

# Abbreviations that are pronounced letter by letter ("an LED"), although their spelling could be a word, like "RAM".
initialisms: [LED, SUV, SOS, HIV, FAQ]

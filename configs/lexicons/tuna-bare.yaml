# English without the wordings, synonyms and kinds that were written with TUNA's people and grid in view.
# It keeps only how the corpus codes its values, and measures what those wordings are worth: see docs/results-tuna.md.
extends: [english-grammar, english-attributes, english-things, english-links, english-alike]

nouns:
  person: {plural: people}

attributes:
  x-dimension: {type: viewer, viewpoint: true}
  y-dimension: {type: viewer, viewpoint: true}
  orientation: {viewpoint: true}
  has hair: {values: {"true": {synonyms: ["1"]}, "false": {synonyms: ["0"]}}}
  has beard: {values: {"true": {synonyms: ["1"]}, "false": {synonyms: ["0"]}}}
  has glasses: {values: {"true": {synonyms: ["1"]}, "false": {synonyms: ["0"]}}}
  has suit: {values: {"true": {synonyms: ["1"]}, "false": {synonyms: ["0"]}}}
  has shirt: {values: {"true": {synonyms: ["1"]}, "false": {synonyms: ["0"]}}}
  has tie: {values: {"true": {synonyms: ["1"]}, "false": {synonyms: ["0"]}}}

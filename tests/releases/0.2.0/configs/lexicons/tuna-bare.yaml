# English, with the corpus's bare codes in place of the wordings that were written with TUNA in view.
# Meanings stay as they are. It serves only to measure what those wordings are worth: see docs/results-tuna.md.
attributes:
  hair color: {wording: "hairColour {value}"}
  has hair: {values: {"true": {word: hasHair 1}, "false": {word: hasHair 0, place: after}}}
  beard: {values: {"true": {word: hasBeard 1}, "false": {word: hasBeard 0}}}
  glasses: {values: {"true": {word: hasGlasses 1}, "false": {word: hasGlasses 0}}}
  has suit: {values: {"true": {word: hasSuit 1}, "false": {word: hasSuit 0}}}
  has shirt: {values: {"true": {word: hasShirt 1}, "false": {word: hasShirt 0}}}
  has tie: {values: {"true": {word: hasTie 1}, "false": {word: hasTie 0}}}
  orientation:
    values:
      front: {word: orientation front}
      back: {word: orientation back}
      left: {word: orientation left}
      right: {word: orientation right}
  y-dimension:
    wording: y{value}
    values: {"1": {word: y1}, "2": {word: y2}, "3": {word: y3}}
  x-dimension:
    wording: x{value}
    values: {"1": {word: x1}, "2": {word: x2}, "3": {word: x3}, "4": {word: x4}, "5": {word: x5}}

# An invented corpus, to show the format: two speakers describe the same three cups.
version: 1
scenes:
  - id: shelf
    objects:
      - {id: c1, type: cup, attributes: {color: red, size: large, pattern: striped}}
      - {id: c2, type: cup, attributes: {color: blue, size: large, pattern: plain}}
      - {id: c3, type: cup, attributes: {color: green, size: small, pattern: plain}}
      - {id: b1, type: bowl, attributes: {color: red, size: small}}
trials:
  - {scene: shelf, target: c1, speaker: terse, words: [the, {red: color}, {cup: type}]}
  - {scene: shelf, target: c2, speaker: terse, words: [the, {blue: color}, {cup: type}]}
  - {scene: shelf, target: c3, speaker: terse, words: [the, {green: color}, {cup: type}]}
  - {scene: shelf, target: b1, speaker: terse, words: [the, {red: color}, {bowl: type}]}
  - {scene: shelf, target: c1, speaker: wordy, words: [a, {big: size}, {red: color}, {cup: type}, {with stripes: pattern}]}
  - {scene: shelf, target: c2, speaker: wordy, words: [a, {big: size}, {blue: color}, {cup: type}]}
  - {scene: shelf, target: c3, speaker: wordy, words: [a, {little: size}, {green: color}, {cup: type}]}
  - {scene: shelf, target: b1, speaker: wordy, words: [a, {little: size}, {red: color}, {bowl: type}]}

# Random rooms seen from above, a new one in each trial. docs/study.md explains the keys.
version: 1
title: Which one is meant?
trials: 30
log: study.jsonl
port: 8765
vary: [absolute, taxonomic, viewer, micro-landmark, macro-landmark, distractor-landmark]

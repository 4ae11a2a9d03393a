# The default costs against the baseline of Garoufi and Koller (2011), in random rooms. docs/study.md explains the keys.
version: 1
systems:
  default: default
  EqualCosts: equal
trials: 30
questionnaire: true
log: study.jsonl

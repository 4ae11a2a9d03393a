# Words in the free-text predicates and attributes of scene graphs (GQA and Visual Genome).
# A predicate that matches neither table of relations is ignored.

# The relation for a predicate that consists of an optional posture verb, this preposition and an optional article.
relation_by_preposition:
  on top of: "on"
  in front of: in-front-of
  next to: next-to
  inside of: in
  "on": "on"
  atop: "on"
  in: in
  inside: in
  beside: next-to
  by: near
  near: near
  behind: behind

# Verbs that do not change the relation of the preposition after them: "sitting on" is "on".
posture_verbs: [is, are, sit, sits, sitting, stand, stands, standing, lying, laying, rest, rests, resting, parked,
  hanging, perched, walking, mounted]

# The relation for a predicate that is exactly this word.
relation_by_verb:
  of: of
  with: with
  has: with
  have: with
  riding: riding
  rides: riding
  wear: wearing
  wears: wearing
  wearing: wearing
  carries: carrying
  carrying: carrying
  hold: holding
  holds: holding
  holding: holding

# Words that are removed from the start of an attribute: "light blue" is "blue".
color_qualifiers: [light, dark, bright, pale]

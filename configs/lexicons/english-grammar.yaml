# The grammar's own words, the relations and the verbs.
extends: []

# Earlier relations win ties.
relations:
  in: {synonyms: [inside, inside of, within], inverse: containing, contact: true, transitive: true, suggests: [near, touching]}
  on: {synonyms: [on top of, on the top of, atop, upon], inverse: under, contact: true, implies: touching, suggests: directly-above}
  next-to: {synonyms: [beside, next, by, adjacent to], symmetric: true, implies: near}
  right-next-to: {synonyms: [right beside], symmetric: true, implies: next-to}
  left-of:
    word: to the left of
    synonyms: [left, on the left of, on the left side of, on the left hand side of]
    inverse: right-of
    viewpoint: true
    transitive: true
    suggests: next-to
  right-of:
    word: to the right of
    synonyms: [right, on the right of, on the right side of, on the right hand side of]
    viewpoint: true
    transitive: true
    suggests: next-to
  above: {synonyms: [over], inverse: below, transitive: true, suggests: near}
  below: {transitive: true, suggests: near}
  in-front-of: {synonyms: [front, front of], inverse: behind, viewpoint: true, transitive: true, suggests: next-to}
  behind: {synonyms: [in back of], viewpoint: true, transitive: true, suggests: next-to}
  under: {synonyms: [underneath, beneath], implies: below, suggests: directly-below}
  near: {synonyms: [close to, near to, nearby], symmetric: true, suggests: with}
  containing: {synonyms: [contains], contact: true, transitive: true, implies: with, suggests: [near, holding]}
  touching: {synonyms: [touches], symmetric: true, contact: true, implies: near}
  opposite: {synonyms: [across from], symmetric: true}
  same-wall: {word: on the same wall as, synonyms: [on the wall with, along the same wall as], symmetric: true}
  holding: {synonyms: [holds], contact: true, implies: [with, touching], suggests: carrying}
  wearing: {synonyms: [wears], contact: true, implies: [with, touching]}
  with: {synonyms: [has]}
  directly-above: {inverse: directly-below, implies: above}
  directly-below: {implies: below, suggests: under}

verbs:
  push:
    wording: "push {object}"
    objects: [button, switch]
    also: [door, gate, window, drawer, chair, stool, couch, bed, table, desk, container, vehicle, cart, block, cube, ball,
           lever, key, handle]
  open:
    wording: "open {object}"
    objects: [door, window, drawer, cabinet, safe, box]
    also: [container, gate, curtain, blinds, fridge, oven, microwave, dishwasher, washing machine, dresser, wardrobe,
           closet, book, magazine, newspaper, laptop, umbrella, faucet, toilet, piano, file, link, menu, tab]
  take: {wording: "pick up {object}"}
  go: {wording: "go to {object}"}
  through: {wording: "go through {object}"}
  look: {wording: "look at {object}"}
  put: {wording: "put {object} {at} {goal}", apart: "take {object} and put {it} {at} {goal}"}
  bring: {wording: "bring {object} to {goal}", apart: "take {object} and bring {it} to {goal}"}

words:
  the: the
  a: a
  an: an
  another: another
  and: and
  that: that
  not: not
  with: with
  without: without
  between: between
  both: both
  whichever: whichever
  of: of
  among: among
  is: is
  is-plural: are
  has: has
  has-plural: have
  lacks: does not have
  lacks-plural: do not have
  # What a noun is counted in, if it cannot be counted itself: "two pieces of equipment", "two sets of books".
  mass-unit: piece
  plural-unit: set
  # Generic heads: "the green one", but "the thing next to the door".
  one: one
  thing: thing
  things: things
  # Extremes: in a corner ("top left"), after the noun of a pair, before it, and among three or more.
  left: left
  right: right
  top: top
  bottom: bottom
  front: front
  back: back
  at-left: on the left
  at-right: on the right
  at-top: at the top
  at-bottom: at the bottom
  at-front: at the front
  at-back: at the back
  of-two-left: left
  of-two-right: right
  of-two-top: upper
  of-two-bottom: lower
  of-two-front: front
  of-two-back: back
  most-left: leftmost
  most-right: rightmost
  most-top: topmost
  most-bottom: lowest
  most-front: frontmost
  most-back: rearmost
  at-end-front: at the very front
  at-end-back: at the very back
  # Heights, of things that are not one above another.
  level-of-two-top: higher
  level-of-two-bottom: lower
  level-most-top: highest
  level-most-bottom: lowest
  # For a hearer who has a pose, before the noun and after it. Sides are "your" where the speaker has other ones.
  seen-of-two-front: nearer
  seen-of-two-back: farther
  seen-most-front: nearest
  seen-most-back: farthest
  your-of-two-front: closer to you
  your-of-two-back: farther from you
  your-most-front: closest to you
  your-most-back: farthest from you
  at-your-left: on your left
  at-your-right: on your right
  your-of-two-left: farther to your left
  your-of-two-right: farther to your right
  your-most-left: farthest to your left
  your-most-right: farthest to your right
  from-your-left: from your left
  from-your-right: from your right
  # For a landmark, where the phrase around it has the same extreme.
  end-left: far left
  end-right: far right
  end-top: very top
  end-bottom: very bottom
  end-front: very front
  end-back: very back
  # Ordinals.
  middle: middle
  rank-2: second
  rank-3: third
  rank-4: fourth
  rank-5: fifth
  from-left: from the left
  from-right: from the right
  from-top: from the top
  from-bottom: from the bottom
  from-front: from the front
  from-back: from the back
  # Comparisons.
  largest: largest
  smallest: smallest
  largest-of-two: larger
  smallest-of-two: smaller
  tallest: tallest
  shortest: shortest
  tallest-of-two: taller
  shortest-of-two: shorter
  longest: longest
  longest-of-two: longer
  widest: widest
  widest-of-two: wider
  narrowest: narrowest
  narrowest-of-two: narrower
  lightest: lightest
  lightest-of-two: lighter
  darkest: darkest
  darkest-of-two: darker
  closest: closest to
  farthest: farthest from
  # Places, rows and groups.
  place-corner: in the corner
  place-wall: against the wall
  place-middle: in the middle of the room
  place-middle-of-picture: in the middle of the picture
  place-floor: on the floor
  place-foreground: in the foreground
  place-background: in the background
  row-top: in the top row
  row-middle: in the middle row
  row-bottom: in the bottom row
  row-front: in the front row
  row-back: in the back row
  row-left: in the left column
  row-central: in the middle column
  row-right: in the right column
  alone: by itself
  alone-plural: by themselves
  in-pair: in the pair
  in-group: in the group of
  in-row: in the row of
  amid-row: in the middle of the row of
  amid-group: in the middle of the group of
  # Two steps: "Find the sink. It is the cabinet under it."
  find: find
  face: face
  # A named view: "facing the sink, the mirror on the left".
  named-view: facing
  subject: it
  subject-plural: they
  object: it
  object-plural: them
  # A person of unknown gender is "them" as an object, but is introduced with "it is".
  subject-male: he
  subject-female: she
  object-male: him
  object-female: her
  # An owner without a noun.
  alone-my: mine
  alone-your: yours
  alone-our: ours
  # Rooms.
  in-room: in
  room: room
  all: all
  # Leading the way. A mistake's words come before whatever is said next.
  to-room: go to
  turn-left: turn left
  turn-right: turn right
  veer-left: turn slightly left
  veer-right: turn slightly right
  turn-around: turn around
  walk-ahead: go straight ahead
  go-up: go upstairs
  go-down: go downstairs
  wrong-object: no, not that one;
  wrong-way: no, not this way;
  # Asking back.
  or: or
  ones: ones
  other-one: the other one
  another-one: another one
  of-the-rest: of the rest,
  which-first: which comes first,
  not-understood: I did not understand that
  none-named: "I see no {noun}"
  none-fits: nothing here fits that
  none-left: then I do not know which one you mean
  none-earlier: I do not know what you are referring to
  gone: it is no longer there
  alike: I cannot tell them apart; please describe it another way
  not-verified: "I can't tell which is {words}"
  words-not-understood: 'I did not understand "{words}"'
  not-used: "I do not know what to do with {words}"
  where-to: where to?
  which-goal: where to,
  goal-marker: to
  agreed: all right
  # Deictics.
  your-left: to your left
  your-right: to your right
  your-front: in front of you
  your-back: behind you
  # After a text whose sides the speaker would see otherwise.
  your-view: from your point of view
  # After a text whose sides are those of the things themselves.
  faced: as you face it
  faced-plural: as you face them
  # Sets. Larger numbers are written in figures.
  number-2: two
  number-3: three
  number-4: four
  number-5: five
  number-6: six
  number-7: seven
  number-8: eight
  number-9: nine
  number-10: ten

  # What `check` also accepts, and `solve` never writes. KEY-also lists further ways to say KEY. A lexicon that
  # extends this one adds to a list under a longer key, such as smallest-also-mine.
  the-also: this, that, these, those, the only, some, all the
  that-also: which, who
  not-also: non
  between-also: in between
  of-also: out of, from
  among-also: amongst
  one-also: object, item
  things-also: ones, objects, items
  left-also: left hand, left most, furthest left, farthest left
  right-also: right hand, right most, furthest right, farthest right
  top-also: uppermost, top most
  bottom-also: bottommost, bottom most
  front-also: closest, closer
  back-also: rear, furthest, further, backmost
  at-left-also: >-
    to the left, at the left, on left, on the far left, on the left side, on the left hand side, furthest left,
    farthest left, furthest to the left, farthest to the left
  at-right-also: >-
    to the right, at the right, on right, on the far right, on the right side, on the right hand side, furthest right,
    farthest right, furthest to the right, farthest to the right
  at-top-also: on top, on the top, at top
  at-bottom-also: on the bottom, on bottom, at bottom
  at-front-also: in front, in the front, in the foreground, nearest to you, nearest you
  at-back-also: in back, in the back, in the background, furthest from you
  middle-also: center, centre, central
  at-middle-also: in the middle, in middle, in the center, in the centre
  rank-1-also: first, 1st
  rank-2-also: 2nd
  rank-3-also: 3rd
  rank-4-also: 4th
  rank-5-also: 5th
  from-left-also: from left
  from-right-also: from right
  from-top-also: from top
  from-bottom-also: from bottom
  largest-also: biggest, bigger
  smallest-also: littlest, tiniest
  closest-also: nearest to, nearest, closer to, nearer to
  farthest-also: furthest from, farther from, further from
  your-front-also: ahead of you
  # Words that change nothing: before the description, before a preposition, and after the description.
  opener-also: >-
    please, it is, he is, she is, they are, its, this is,
    that is, the object is, the target is, i mean, find, click, click on, pick, choose,
    select, press, take, get, give me, hand me, pass me, show me, point to
  hedge-also: directly, immediately, just, right, resting, placed, located, stacked
  # Before a preposition, these say how a person or an animal is placed. Of anything else they say nothing.
  postures: sitting, standing, lying
  closer-also: please, of all, of them all, in the scene, in the room, in the picture, in the image
  # Where a scene has no extents, "largest" and "smallest" go by these values of `size`, in rising order.
  sizes: tiny, small, medium, large, huge

  # What people say in a dialogue, besides descriptions. These are whole answers:
  talk-yes: >-
    yes, yeah, yep, yup, y, ok, okay, sure, correct, exactly, indeed, that's it, that's right, that is right, that's the one,
    that is the one, you got it
  talk-no: >-
    no, nope, nah, n, wrong, wrong one, not that, not that one, not this one, not it, that's wrong, that's not it,
    that is not it, that's the wrong one
  talk-neither: >-
    neither, neither one, neither of them, neither of those, neither of these, none, none of them, none of those,
    none of these, not those, something else
  talk-both: both, both of them, both of those, the two of them
  talk-all: all, all of them, all of those, every one, each of them, everything
  talk-any: >-
    any, any one, anyone, any of them, either, either one, either of them, whichever, whatever, any will do, either will do,
    either is fine, any is fine, it doesn't matter, doesn't matter, it does not matter, i don't care, i don't mind, you choose
  talk-cancel: cancel, never mind, nevermind, forget it, stop
  talk-unsure: >-
    i don't know, i do not know, don't know, dunno, no idea, i have no idea, not sure, i'm not sure, i am not sure,
    i can't tell, what, which one, pardon, say again, say that again, come again
  talk-forbid: don't, do not, never, i don't want, i do not want, i don't need, you must not, you mustn't, avoid, stay away from
  # One of each makes a prohibition too: "leave the mug alone".
  talk-leave: leave, let
  talk-undisturbed: alone, be, where it is, where they are
  talk-first: 1, first, the first, first one, the first one, the former
  talk-second: 2, second, the second, second one, the second one
  talk-third: 3, third, the third, third one, the third one
  talk-fourth: 4, fourth, the fourth, fourth one, the fourth one
  talk-last: last, the last, last one, the last one, the latter
  # These begin a noun phrase:
  talk-article: the, that, this, these, those, my, your
  talk-it: it, them, that one, this one, the same one, the same
  # These actions may only introduce an answer: "I want the red one", "take the left one".
  talk-choose: get, take, pick, pick up, grab, choose, select, use, give
  # A turn that begins with one of these corrects the previous request. Alone, they cancel it.
  talk-correct: i mean, i meant, i said, actually, sorry, wait, oops, or rather, make that
  # These change nothing: at the start, at the end, and in an answer that repeats part of an option.
  talk-filler: um, uh, er, oh, well, hmm, sorry, actually, wait, i mean, i meant, i said, oops, or rather, make that, please, now, and, then
  talk-thanks: please, thanks, thank you, instead, will do, is fine
  talk-idle: the, a, one, ones, it, it's, its, is, that, that's, to, of, my, your, me, you, i, want

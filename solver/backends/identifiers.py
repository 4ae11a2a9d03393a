"""Readable identifiers for a problem's phrases, entries and objects, valid in the solvers' file formats."""

import re

from solver.grammar.entry import Entry
from solver.language.syntax.description import get_cost_signature, get_landmarks

_MAX_SLUG_LENGTH = 40


def make_slug(*words: object) -> str:
    """Join the ASCII letters and digits of `words` into a lower-case, underscore-separated string of bounded length.

    Different inputs can give the same slug, so callers add a number where it must be unique.
    """
    return "_".join(re.findall("[a-z0-9]+", " ".join(map(str, words)).lower()))[:_MAX_SLUG_LENGTH]


def make_entry_label(entry: Entry) -> str:
    """Return a label for `entry`, such as `noun`, `color_red` or `relation_left_of_p1`."""
    if (modifier := entry.modifier) is None:
        return "noun"
    signature = get_cost_signature(modifier)
    return make_slug(signature.name, signature.value, *(landmark.referent[0] for landmark in get_landmarks(modifier)))

"""The other words that people use for an attribute's name or value."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Literal

from solver.english.attribute_wording import get_event_participle
from solver.english.attribute_words import load_attribute_words
from solver.english.inflection import pluralize_regular
from solver.language.lexicon.attribute_kinds import PARTICIPLE_PATTERN, parse_attribute_name
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.head_nouns import split_closed_compound
from solver.language.lexicon.normalization import list_singulars, normalize_name, strip_separators
from solver.language.lexicon.quantities import DATE_UNIT
from solver.language.lexicon.word_lists import load_attribute_names, load_unit_words, load_value_words

type NounSide = Literal["left", "right"] | None

_NUMBERED_CODE_PATTERN = re.compile(r"([A-Za-z]+)[ -]?(\d+)")
_AGENT_NOUN_PATTERN = re.compile(r"(\w{3,})[eo]r")
_FINAL_DIGITS_PATTERN = re.compile(r"\S*[A-Za-z-](\d+)")
_WORD_PATTERN = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?(?!\w)")
_FILE_NAME_PATTERN = re.compile(r"(.{2,})\.([A-Za-z]\w{1,3})")
_SIGN_WORDS = {"+": ("positive", "pos", "plus"), "-": ("negative", "neg", "minus")}
_ORDINAL_SUFFIXES = ("", "st", "nd", "rd", "th")


def iter_name_paraphrases(lexicon: Lexicon, name: str) -> Iterator[str]:
    """Yield the words that may stand for the attribute `name`: its parts, synonyms and verbs."""
    words, parsed_name = load_attribute_words(), parse_attribute_name(name)
    canonical_name, base = lexicon.ontology.normalize_attribute(name), parsed_name.base
    if attribute := lexicon.entries.attributes.get(canonical_name):
        yield from (canonical_name, *attribute.synonyms)
    for noun in filter(None, [base, parsed_name.part, parsed_name.counted_noun, *base.split()]):
        if noun == base or noun not in words.prepositions:
            yield from (noun, pluralize_regular(noun), f"{noun.removesuffix('e')}ed", *list_singulars(noun))
            yield from (f"{noun}{noun[-1:]}ed", *words.name_synonyms.get(noun, ()))
            # "3 bed" for `bedrooms`, and "4 seater" for `seats`.
            for singular in list_singulars(noun):
                compound = split_closed_compound(singular, lexicon.ontology.noun_taxonomy.is_known_word)
                yield from [f"{singular}er", *([compound[0], pluralize_regular(compound[0])] if compound else [])]
    if base.count(" ") == 1:
        first_word, second_word = base.split()
        yield from (f"{second_word.removesuffix('e')}ed {first_word}", f"{first_word} of {second_word}")
    elif match := _AGENT_NOUN_PATTERN.fullmatch(base):
        yield f"{match[1]}ed by"
    yield from parsed_name.quantity_words.verbs if parsed_name.quantity_words else ()
    if participle := get_event_participle(base):
        yield from (participle, *words.events.get(participle, ()))
    if (phrase := words.phrase_by_name.get(base, "").partition(" {")[0]) and phrase not in ("with", "with the"):
        yield phrase


def iter_value_paraphrases(lexicon: Lexicon, name: str, value: str) -> Iterator[str]:
    """Yield the other ways to state the whole `value` of the attribute `name`: "A positive" for "A+"."""
    ontology, normalized, base = lexicon.ontology, normalize_name(value), parse_attribute_name(name).base
    if quantity := ontology.get_quantity(name, value):
        yield from _iter_partial_dates(int(quantity.magnitude)) if quantity.unit == DATE_UNIT else ()
        return
    yield value.casefold()
    yield from load_attribute_words().abbreviations.get(base, {}).get(normalized, ())
    if ontology.get_attribute_kind(name, value) != "label":
        for text in normalized, *load_unit_words().currencies.get(value.upper(), ()):
            yield from (text, strip_separators(text), pluralize_regular(text), *list_singulars(text))
    elif value[-1] in _SIGN_WORDS:
        yield from (f"{value[:-1]} {word}" for word in _SIGN_WORDS[value[-1]])
    elif match := _NUMBERED_CODE_PATTERN.fullmatch(value):
        yield from (f"{match[1]}{separator}{match[2]}" for separator in ("", " ", "-"))


def iter_value_fragments(lexicon: Lexicon, name: str, value: str) -> Iterator[tuple[str, NounSide]]:
    """Yield each part of `value` of the attribute `name` that may stand for it, and the side on which it needs a noun.

    "Priya" stands for Priya Shah anywhere, "water" for water damage only before a noun, and "2" for WTG02 after one.
    """
    ontology, normalized, words = lexicon.ontology, normalize_name(value), load_attribute_words()
    kind, value_words, base = ontology.get_attribute_kind(name, value), value.split(), parse_attribute_name(name).base
    if kind == "label":
        yield from [(normalized, None), (strip_separators(normalized), None)] if normalized[-1:].isalnum() else ()
        if match := _FILE_NAME_PATTERN.fullmatch(value):
            yield from ((part, None) for part in match.groups())
        elif match := _FINAL_DIGITS_PATTERN.fullmatch(value):
            yield from ((digits, None if len(digits) > 2 else "left") for digits in (match[1], match[1].lstrip("0")))
    # A part of a displayed text or of a negative value may mean something else: "Save as", "not approved".
    is_text = base in load_attribute_names().texts - {"name", "logo", "title"}
    if kind in ("number", "quantity") or is_text or not words.privatives.isdisjoint(normalized.split()):
        return
    if kind == "label" and len(value_words) == 1:
        return
    if not any(map(str.islower, value_words)):
        parts = [value.partition(" ")[2], value.rpartition(" ")[0], *_WORD_PATTERN.findall(value)]
        reserved_words = {*ontology.adjectives, *lexicon.entries.words.values(), *load_value_words().numbers}
        for part in (part for part in parts if len(part) > 2 and part.lower() not in reserved_words):
            # "The field" is no painting titled Winter Field, but "the stout" is Oatmeal Stout.
            is_head = kind == "category" and (
                value.endswith(part) or ontology.noun_taxonomy.may_be_subtype(value, part)
            )
            is_other_noun = base != "name" and not is_head and ontology.noun_taxonomy.is_known_word(part.lower())
            yield part, "right" if is_other_noun else None
    elif (kind in ("category", "role") or base.endswith("name")) and words.prepositions.isdisjoint(normalized.split()):
        *modifiers, head = normalized.split() or [""]
        # The modifier of an adjective changes its meaning: "half full".
        is_noun = ontology.noun_taxonomy.is_known_word(head) or not ontology.is_adjective(head)
        for word in head, *modifiers:
            if is_noun and len(word) > 2 and ontology.adjectives.isdisjoint((word, head)):
                yield word, None if word == head else "right"


def iter_boolean_paraphrases(name: str) -> Iterator[tuple[str, bool, bool]]:
    """Yield (text, truth value, whether it follows the noun) for the ways to state the Boolean attribute `name`."""
    words, normalized = load_attribute_words(), normalize_name(name)
    first_word, _, rest = normalized.partition(" ")
    text = rest if first_word in ("is", "has") and rest else normalized
    subject, _, last_word = text.rpartition(" ")
    texts, frames = [text], [*words.boolean_frames["any"].items()]
    if first_word in words.participles and rest:
        frames += words.boolean_frames["verb"].items()
    elif subject and last_word in ("flag", "flagged"):
        texts += [subject, "flagged", *(f"flagged {preposition} {subject}" for preposition in ("for", "as"))]
    elif subject and _is_participle(last_word) and words.privatives.isdisjoint(subject.split()):
        texts.append(f"{last_word} {subject}")
        frames += words.boolean_frames["subject"].items()
        frames += words.boolean_frames["need"].items() if last_word in words.need_states else ()
    fields = {"subject": subject, "state": last_word, "verb": first_word.removesuffix("s"), "object": rest}
    for variant in texts:
        yield from ((variant, True, False), (f"{variant} free", False, False), (f"no {variant}", False, False))
        yield from [(variant, True, True)] if " " in variant and _is_participle(variant.split()[0]) else ()
        for frame, is_true in frames:
            yield frame.format(name=variant, **fields), is_true, True
        opposites = [f"{prefix}{variant}" for prefix in ("un", "non", "non ", "in")]
        opposites += [word for word, antonyms in words.antonyms.items() if variant in antonyms]
        opposites += [variant.removeprefix("un")] if variant.startswith("un") else []
        for opposite in (*opposites, *words.antonyms.get(variant, ())):
            yield opposite, False, False
            yield from [(opposite, False, True), (f"with {opposite}", False, True)] if " " in opposite else ()


def _is_participle(word: str) -> bool:
    return bool(PARTICIPLE_PATTERN.search(word)) or word in load_attribute_words().irregular_participles


def _iter_partial_dates(ordinal: int) -> Iterator[str]:
    """Yield the year, the month, and the day with its month, of the date whose proleptic ordinal is `ordinal`."""
    day = date.fromordinal(ordinal)
    month = load_unit_words().months[day.month - 1]
    yield from (str(day.year), month, f"{month} {day.year}", day.isoformat())
    for suffix in _ORDINAL_SUFFIXES:
        yield from (f"{day.day}{suffix} {month}", f"{day.day}{suffix} of {month}", f"{month} {day.day}{suffix}")

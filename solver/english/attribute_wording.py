"""The English wording of each kind of attribute, for values to which the lexicon gives no word or template."""

import re

from solver.english import inflection
from solver.english.attribute_words import load_attribute_words
from solver.language.lexicon import wordnet
from solver.language.lexicon.attribute_kinds import (
    PARTICIPLE_PATTERN,
    AttributeName,
    is_label_name,
    is_register_name,
    parse_attribute_name,
)
from solver.language.lexicon.base import Lexicon, Wording
from solver.language.lexicon.entries import DEFAULT_ADJECTIVE_ORDER
from solver.language.lexicon.normalization import (
    is_missing_value,
    list_singulars,
    normalize_name,
    remove_unprintables,
    separate_words,
)
from solver.language.lexicon.quantities import DATE_UNIT, MONEY_DIMENSION, TIME_UNIT, get_dimension, parse_quantity
from solver.language.lexicon.word_lists import load_attribute_names, load_quantity_words

# Measures ("the 2 kg box") and states ("the locked red door") precede other adjectives. A subtype is next to the noun.
_MEASURE_ORDER = 15
_STATE_ORDER = 20
_AGE_ORDER = 30
_CODE_ORDER = 91
_SUBTYPE_ORDER = 92
# A location is the last clause, after those that describe the object.
_LOCATION_ORDER = 99
_ADJECTIVE_ENDING_PATTERN = re.compile(r"\w{2}(?:ed|ing|able|ible|less|proof)$|\bfree$")
_PLAIN_LABEL_PATTERN = re.compile(r"#?\w(?:\S*[\w+#-])?|(?:[A-Z\d][\w.'-]* )+[A-Z\d]\w*")
_PROPER_NAME_PATTERN = re.compile(r"(?:[A-Z][^\W\d_]*\.? )*[A-Z][^\W\d_]{2,}")
_SHORT_CODE_PATTERN = re.compile(r"[A-Z]|\d{1,2}[A-Za-z]|[A-Za-z]\d{1,2}")
_FORMULA_PATTERN = re.compile(r"[A-Z]{2,}\d|\d[DGK]")
_EVENT_SUFFIX_PATTERN = re.compile(r" (?:date|time|at|on)$")
_PLURAL_UNIT_PATTERN = re.compile(r"(?<=\d )[a-z]{3,}s$")


class AttributeWording:
    """Words attribute values by their kind, with the grammar words and nouns of `lexicon`."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._ontology = lexicon, lexicon.ontology

    def build_wording(self, name: str, value: str) -> Wording:
        """Return the wording of `value` of the attribute `name`."""
        kind, text = self._ontology.get_attribute_kind(name, value), self.format_value(name, value)
        parsed_name, words = parse_attribute_name(name), load_attribute_words()
        if kind == "boolean":
            return self._build_boolean_wording(name, self._ontology.normalize_value(name, value) == "true")
        if kind == "role":
            return Wording(text, "before", _SUBTYPE_ORDER)
        if kind != "label" and is_with_phrase(text):
            return _after_noun(text[0].lower() + text[1:])
        if kind == "part":
            return self._build_part_wording(name, text)
        quantity = self._ontology.get_quantity(name, value)
        if quantity and quantity.unit in (DATE_UNIT, TIME_UNIT) and (event := get_event_participle(parsed_name.base)):
            return _after_noun(f"{event} {'on' if quantity.unit == DATE_UNIT else 'at'} {text}")
        if (template := words.phrase_by_name.get(parsed_name.base)) and not parsed_name.unit:
            article = self._select_article(text, text)
            return _after_noun(
                template.format(a=article, the="the " * text.islower(), name=parsed_name.base, value=text)
            )
        if parsed_name.base.rpartition(" ")[2] in words.prepositions:
            return _after_noun(f"{parsed_name.base} {text}")
        if kind == "quantity":
            return self._build_quantity_wording(name, text, quantity.unit if quantity else "")
        if location_wording := self._build_location_wording(parsed_name.base, text, kind == "category"):
            return location_wording
        if kind != "category" and (code_wording := self._build_code_wording(name, text)):
            return code_wording
        if name_wording := self._build_proper_name_wording(name, text):
            return name_wording
        if kind == "category":
            return self._build_category_wording(name, text)
        return _after_noun(f"with {_format_name(name, parsed_name.base)} {text}")

    def format_value(self, name: str, value: str) -> str:
        """Return the text of `value`: a label as written, a quantity with the unit of `name`, or separate words."""
        kind, text = self._ontology.get_attribute_kind(name, value), remove_unprintables(value)
        if kind == "label":
            return text if self._is_plain_label(text) else f'"{text}"'
        if kind not in ("number", "quantity"):
            return separate_words(value)
        unit, quantity = parse_attribute_name(name).unit, parse_quantity(text)
        if not unit or not quantity or quantity.unit:
            return text
        if unit.dimension == MONEY_DIMENSION:
            return f"{unit.symbol}{' ' * unit.symbol.isalpha()}{text}"
        is_plural = unit.symbol == unit.name and len(unit.symbol) > 2 and unit.dimension in ("duration", "length")
        symbol = inflection.pluralize_regular(unit.symbol) if is_plural and quantity.magnitude != 1 else unit.symbol
        return f"{text}{' ' * (symbol != '%')}{symbol}"

    def build_superlative(self, name: str, is_highest: bool, is_pair: bool, unit: str, is_explicit: bool) -> Wording:
        """Return the wording of the highest or lowest quantity of `name`; see `Lexicon.get_superlative`."""
        parsed_name = parse_attribute_name(name)
        is_time = parsed_name.is_point_in_time(unit)
        quantity_words = load_quantity_words().get("date" if is_time else parsed_name.base)
        adjectives = (quantity_words.highest if is_highest else quantity_words.lowest) if quantity_words else ()
        if adjectives and not is_explicit and (not is_time or parsed_name.base in ("date", "time")):
            return Wording(adjectives[is_pair], "before", 0)
        if not unit and (noun := self._find_counted_noun(parsed_name)):
            determiner = (("the fewest", "fewer"), ("the most", "more"))[is_highest][is_pair]
            return _after_noun(f"with {determiner} {self._format_counted_noun(noun, is_plural=True)}")
        noun, words = _format_name(name, parsed_name.base), load_attribute_words()
        if is_time:
            noun = _EVENT_SUFFIX_PATTERN.sub("", noun) + " date" * (unit == DATE_UNIT and noun != "date")
        else:
            adjectives = words.highest if is_highest else words.lowest
        return _after_noun(f"with the {adjectives[is_pair]} {noun}")

    def _build_boolean_wording(self, name: str, is_true: bool) -> Wording:
        """Return "with X" or "without X" if `name` is a feature, and otherwise "X" or "not X"."""
        words, normalized = load_attribute_words(), normalize_name(name)
        first_word, _, rest = normalized.partition(" ")
        if (first_word == "has" and rest) or (first_word != "is" and self._is_feature(normalized)):
            noun = _format_name(name, rest if first_word == "has" else normalized)
            return _after_noun(f"{'with' if is_true else 'without'} {self._select_article(noun, noun)}{noun}")
        text = _format_name(name, normalized.removeprefix("is "))
        subject, _, state = text.rpartition(" ")
        has_subject = bool(subject) and self._is_subject(normalize_name(subject))
        if has_subject and (participle := words.need_states.get(state)):
            return _after_noun(f"{participle} {self._select_article(subject, subject) if is_true else 'no '}{subject}")
        if has_subject and state in words.subject_states:
            return _after_noun(f"with {'the ' * self._is_count_noun(subject)}{subject} {'not ' * (not is_true)}{state}")
        is_clause = " " in text and text.partition(" ")[0] in words.prepositions
        if rest and first_word in words.participles:
            participle = words.participles[first_word]
            negated = f"un{participle}" if participle.endswith(" to") else f"{participle} no"
            return _after_noun(f"{participle if is_true else negated} {rest.removeprefix('to ' * (not is_true))}")
        if not is_true:
            return Wording(f"not {text}", "predicate", _STATE_ORDER)
        return _after_noun(text) if is_clause else Wording(text, "before", _STATE_ORDER)

    def _build_part_wording(self, name: str, text: str) -> Wording:
        """Return "in the green shirt", "with the yellow handle" or "with the light on"."""
        parsed_name, garments = parse_attribute_name(name), load_attribute_names().garments
        part = _format_name(name, parsed_name.part)
        if text.casefold() in ("on", "off"):
            return _after_noun(f"with the {part} {text}")
        is_garment = any(noun.rpartition(" ")[2] in garments for noun in (part, text))
        nominal = text if text.rpartition(" ")[2] in (*garments, part) else f"{text} {part}"
        return _after_noun(f"{'in' if is_garment else 'with'} {'the ' * self._is_count_noun(nominal)}{nominal}")

    def _build_quantity_wording(self, name: str, text: str, unit: str) -> Wording:
        """Return "2 kg" before the noun, "with 4 doors", "with 45% battery" or "with a depth of 3 m"."""
        parsed_name = parse_attribute_name(name)
        noun, quantity_words = _format_name(name, parsed_name.base), load_quantity_words().get(parsed_name.base)
        is_unit_name = parsed_name.unit is not None and parsed_name.base == normalize_name(name)
        if unit and (is_unit_name or (quantity_words and quantity_words.is_measure)):
            singular = _PLURAL_UNIT_PATTERN.sub(lambda match: self._to_singular(match[0]), text)
            return Wording(singular, "before", _MEASURE_ORDER)
        if not unit and (counted_noun := self._find_counted_noun(parsed_name)):
            return _after_noun(f"with {text} {self._format_counted_noun(counted_noun, is_plural=text != '1')}")
        if parsed_name.base == "age" and get_dimension(unit) == "duration" and " " in text:
            return Wording(f"{text.partition(' ')[0]}-{unit}-old", "before", _AGE_ORDER)
        if unit == "percent":
            return _after_noun(f"with {text} {noun}")
        if unit and get_dimension(unit) in ("storage", "volume", "weight") and not self._is_count_noun(noun):
            return _after_noun(f"with {text} of {noun}")
        if not unit and (PARTICIPLE_PATTERN.search(noun)):
            return _after_noun(f"{noun} {'in ' * (len(text) == 4)}{text}")
        return _after_noun(f"with {_get_indefinite_article(noun)} {noun} of {text}")

    def _build_location_wording(self, base: str, text: str, is_category: bool) -> Wording | None:
        """Return "in aisle 3" or "on the top shelf", or None unless `base` names a location or its number."""
        first_word, _, suffix = base.partition(" ")
        location = first_word if suffix in load_attribute_names().identifiers else base
        is_compound = not is_category and suffix in load_attribute_words().compound_locations
        if not (preposition := load_attribute_words().preposition_by_location.get(suffix if is_compound else location)):
            return None
        if text.casefold() in load_attribute_words().scalar_values:
            return None
        is_ambiguous = location in load_attribute_words().ambiguous_locations
        if is_ambiguous and not is_category and " " not in text:
            return None
        if location in normalize_name(text).split():
            phrase = f"{'the ' * is_category}{text}"
        elif is_ambiguous and preposition == "at" and " " in text and text.istitle():
            phrase = text
        else:
            phrase = f"the {text} {location}" if is_category else f"{location} {text}"
        return Wording(f"{preposition} {phrase}", "after", _LOCATION_ORDER)

    def _build_code_wording(self, name: str, text: str) -> Wording | None:
        """Return "grade 6a" or "CO2" before the noun, or None if `text` is long or `name` is an identifier."""
        words, base = load_attribute_words(), normalize_name(name)
        if base in words.classifying_names and _FORMULA_PATTERN.fullmatch(text):
            return Wording(text, "before", _SUBTYPE_ORDER)
        is_identifier = is_register_name(name) or is_label_name(name)
        is_classifier = _is_singular_noun(base) and not is_identifier and base not in words.relational_names
        is_code = _SHORT_CODE_PATTERN.fullmatch(text) or (base in words.numbered_names and text.isdecimal())
        if base in words.ambiguous_locations or (is_classifier and is_code):
            return Wording(f"{_format_name(name, base)} {text}", "before", _CODE_ORDER)
        return None

    def _build_proper_name_wording(self, name: str, text: str) -> Wording | None:
        """Return "Ms Byrne's" for a `teacher` or "Chemistry" for a `subject`, or None if `text` needs its `name`.

        It does unless it is a proper name, and `name` is one singular noun that states no absence or kinship.
        """
        words, taxonomy, base = load_attribute_words(), self._ontology.noun_taxonomy, normalize_name(name)
        is_noun = _is_singular_noun(base)
        if not is_noun or not _PROPER_NAME_PATTERN.fullmatch(text) or self._ontology.is_identifier_attribute(name):
            return None
        if (
            base in words.empty_suffixes
            or self.is_adjective(normalize_name(text))
            or text.lower() in words.scalar_values
        ):
            return None
        if base in words.relational_names or taxonomy.may_be_subtype(base, "relative"):
            return None
        if taxonomy.is_subtype(base, "person") or base in words.agent_names:
            return Wording(inflection.to_possessive(text), "owner", DEFAULT_ADJECTIVE_ORDER)
        return Wording(text, "before", _SUBTYPE_ORDER)

    def _build_category_wording(self, name: str, text: str) -> Wording:
        """Return `text` alone if it means the same without `name`, and otherwise a phrase that has both."""
        words, base, value = load_attribute_words(), normalize_name(name), normalize_name(text)
        stem, _, suffix = base.rpartition(" ")
        base = stem if stem and suffix in words.empty_suffixes else base
        noun, is_adjective = _format_name(name, base), self.is_adjective(value)
        is_phrase = value.partition(" ")[0] in words.prepositions or value == "off"
        is_color = value in self._ontology.get_value_taxonomy("color").known_names
        is_listed = base in words.adjectival_names or base in words.classifying_names
        # The value of `rock` or `fabric` is what the object consists of, and not something that it has.
        is_substance = bool(wordnet.get_synsets(base, "material") and wordnet.get_synsets(value, "material"))
        is_adjectival = is_listed or is_substance or base.endswith("ness") or base[:4] == value[:4]
        if is_adjectival and not is_color and value not in words.scalar_values:
            if is_phrase:
                return Wording(text.lower(), "after" if " " in value else "predicate", _STATE_ORDER)
            if is_adjective:
                return Wording(text.lower() if text.istitle() else text, "before", DEFAULT_ADJECTIVE_ORDER)
            if base not in words.empty_suffixes:
                return Wording(text, "before", DEFAULT_ADJECTIVE_ORDER)
        if is_phrase:
            return _after_noun(f"with {'the ' * self._is_count_noun(noun)}{noun} {text}")
        if not is_adjective and (base in words.empty_suffixes or text.istitle()):
            return _after_noun(f"with {noun} {text}")
        text = text.lower() if text.istitle() else text
        nominal = text if value.endswith(f" {base}") else f"{text} {noun}"
        return _after_noun(f"with {self._select_article(nominal, noun)}{nominal}")

    def _is_plain_label(self, text: str) -> bool:
        """Return whether the label `text` needs no quotes: it is a code or a proper name, and no grammar word."""
        entries, word = self._lexicon.entries, text.casefold()
        is_ordinary_word = len(word) > 1 and (
            (text.isalpha() and text.islower())
            or is_missing_value(word)
            or word in entries.words.values()
            or self._ontology.normalize_relation(word) in entries.relations
            or word in ("yes", "no", *load_attribute_words().prepositions)
        )
        return bool(_PLAIN_LABEL_PATTERN.fullmatch(text)) and not is_ordinary_word

    def is_adjective(self, value: str) -> bool:
        """Return whether the last word of the normalized `value` is an adjective or a participle."""
        word = value.rpartition(" ")[2]
        return self._ontology.is_adjective(word) or bool(_ADJECTIVE_ENDING_PATTERN.search(word))

    def _is_feature(self, name: str) -> bool:
        """Return whether the normalized Boolean `name` is a noun for something that an object has, as "sunroof" is."""
        words, taxonomy = load_attribute_words(), self._ontology.noun_taxonomy
        first_word, head = name.partition(" ")[0], name.rpartition(" ")[2]
        if first_word in words.prepositions or first_word in words.participles or name in words.adjectival_names:
            return False
        return name in words.mass_nouns or (
            any(map(taxonomy.is_known_word, [head, *list_singulars(head)]))
            and not self.is_adjective(head)
            and not taxonomy.may_be_subtype(head, "person")
        )

    def _is_subject(self, words: str) -> bool:
        """Return whether the normalized `words` before a participle are a noun phrase, unlike "fully" or "can be"."""
        word_lists, first_word = load_attribute_words(), words.partition(" ")[0]
        is_modifier = words.endswith("ly") or words in ("pre", "un", "non", "re", "self") or self.is_adjective(words)
        return not (is_modifier or first_word in word_lists.privatives or first_word in word_lists.participles)

    def _is_count_noun(self, nominal: str) -> bool:
        """Return whether the last word of `nominal` is a singular count noun."""
        head, mass_nouns = normalize_name(nominal).rpartition(" ")[2], load_attribute_words().mass_nouns
        is_material = bool(wordnet.get_synsets(head, "material")) and not wordnet.get_synsets(head, "thing")
        return (
            not (is_material or head in mass_nouns or nominal in mass_nouns or PARTICIPLE_PATTERN.search(head))
            and self._lexicon.get_noun_forms(head).number == "count"
        )

    def _select_article(self, nominal: str, noun: str) -> str:
        """Return "a " or "an " for `nominal`, or "" if it has an article or its head `noun` takes none."""
        has_article = nominal.partition(" ")[0] in ("a", "an", "the")
        return f"{_get_indefinite_article(nominal)} " if self._is_count_noun(noun) and not has_article else ""

    def _find_counted_noun(self, parsed_name: AttributeName) -> str | None:
        """Return the noun that a name such as `doors` or `door_count` counts, or None for any other name."""
        return parsed_name.counted_noun or (parsed_name.base if parsed_name.is_plural else None)

    def _format_counted_noun(self, noun: str, is_plural: bool) -> str:
        if parse_attribute_name(noun).is_plural:
            return noun if is_plural else self._to_singular(noun)
        return self._lexicon.get_plural(noun) if is_plural else noun

    def _to_singular(self, plural: str) -> str:
        singulars = list_singulars(plural)
        known_singulars = filter(self._ontology.noun_taxonomy.is_known_word, singulars)
        return "inch" if plural == "inches" else next(known_singulars, singulars[0] if singulars else plural)


def get_event_participle(base: str) -> str | None:
    """Return the participle for the name `base` of a date or a time, such as "expiring" for "expiry date", or None."""
    event = _EVENT_SUFFIX_PATTERN.sub("", base)
    is_participle = bool(_ADJECTIVE_ENDING_PATTERN.search(event))
    return load_attribute_words().participle_by_event.get(event, event if is_participle else None)


def _is_singular_noun(name: str) -> bool:
    """Return whether the normalized `name` has the form of one singular noun, and states no absence."""
    return name.isalpha() and not (name.endswith(("s", "ed", "ing")) or name in load_attribute_words().privatives)


def _format_name(name: str, normalized_part: str) -> str:
    """Return `normalized_part` of the attribute `name`, with its abbreviations capitalized or spelled out."""
    capitals = {word.casefold() for word in separate_words(name).split() if word.isupper() and len(word) < 5}
    spellings = {word: word.upper() for word in capitals} | load_attribute_words().spellings
    return spellings.get(normalized_part) or " ".join(spellings.get(word, word) for word in normalized_part.split())


def _get_indefinite_article(words: str) -> str:
    return "an" if inflection.begins_with_vowel_sound(words) else "a"


def is_with_phrase(text: str) -> bool:
    """Return whether the value `text` can follow a noun as it is, as "without sugar" can."""
    return text.lower().startswith(("with ", "without "))


def _after_noun(text: str) -> Wording:
    return Wording(text, "after", DEFAULT_ADJECTIVE_ORDER)

"""Hard negatives: a description with one word changed, so that it provably fits another object, or none."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from itertools import chain, zip_longest
from operator import or_

from msgspec import Struct

from solver.api.comprehension.pipeline import UtteranceAnalysis
from solver.api.describer import Describer
from solver.api.result import NegativeExample, Result
from solver.common import resources, serialization
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.base import Lexicon
from solver.language.syntax.description import Attribute, Phrase

# Opposite components of the hyphenated keys in a lexicon's `words`.
_OPPOSITE_KEY_PAIRS = [
    ("left", "right"),
    ("top", "bottom"),
    ("front", "back"),
    ("foreground", "background"),
    ("2", "3"),
    ("largest", "smallest"),
    ("tallest", "shortest"),
    ("lightest", "darkest"),
    ("3", "4"),
]
_ATTEMPTS_PER_NEGATIVE = 6


class _NegativeWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The lists of `configs/words/negatives.yaml`, which gives the purpose of each."""

    basic_colors: tuple[str, ...]
    naturally_colored: frozenset[str]
    ubiquitous: frozenset[str]
    settings: dict[str, frozenset[str]]


@cache
def _load_words() -> _NegativeWords:
    path = resources.CONFIGS_DIRECTORY / "words" / "negatives.yaml"
    return serialization.convert_document(serialization.load_document(path), _NegativeWords)


def generate_negatives(describer: Describer, result: Result, count: int) -> tuple[NegativeExample, ...]:
    """Return up to `count` negatives of `result`, alternating between the kinds of substitution.

    Each is verified by the logic of `check`. A refusal, or a result with several targets, has none.
    """
    if not (isinstance(result.description, Phrase) and result.text and len(result.target) == 1):
        return ()
    text, negatives = result.text, list[NegativeExample]()
    texts_by_kind = [
        _iter_substituted_texts(text, substitutions)
        for substitutions in _list_substitutions(describer, result.description)
    ]
    candidates = dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*texts_by_kind))))
    for changed_text in list(candidates)[: _ATTEMPTS_PER_NEGATIVE * count]:
        analysis = UtteranceAnalysis(describer, changed_text)
        verdict, referents = analysis.evaluation.verdict, analysis.evaluation.referents
        fits_other_object = verdict == "unique" and not analysis.is_outside_grammar and referents != result.target
        if (fits_other_object and not describer.get_object(referents[0]).is_distractor_only) or (
            verdict == "false" and not analysis.find_attribute_matches()
        ):
            negatives.append(NegativeExample(changed_text, referents))
        if len(negatives) == count:
            break
    return tuple(negatives)


def _list_substitutions(describer: Describer, phrase: Phrase) -> list[list[tuple[str, str]]]:
    """Return three lists of (word, replacement) pairs for `phrase`: antonyms, attribute values and nouns."""
    context, (target,) = describer.locate_target(phrase.referent)
    knowledge, lexicon = context.knowledge, describer.speaker.lexicon
    attributes = [modifier for modifier in phrase.modifiers if isinstance(modifier, Attribute)]
    value_substitutions = [
        (lexicon.get_wording(attribute.name, attribute.value).text, lexicon.get_wording(attribute.name, value).text)
        for attribute in attributes
        for value in _list_replacement_values(knowledge, target, attribute.name)
        # A value excludes a far smaller box without being false of it.
        if knowledge.property_index.get_attribute_extension(attribute.name, value).excludes >> target & 1
    ]
    # A photograph's attributes are uncertain, and most suit one category alone: only a person is "in red".
    keeps_noun = any(describer.scene.is_photograph or attribute.name == "clothes" for attribute in attributes)
    noun_substitutions = [
        (lexicon.get_noun_forms(phrase.type).word, lexicon.get_noun_forms(noun).word)
        for noun in _list_replacement_nouns(knowledge, target)
        if phrase.type and not keeps_noun
    ]
    return [_list_antonym_pairs(lexicon), value_substitutions, noun_substitutions]


def _list_replacement_values(knowledge: Knowledge, target: int, name: str) -> list[str]:
    """Return the values of the attribute `name` that are plausible for the category of `target`, and not in doubt.

    A value that no object of the category has is included only if each of them certainly has some other value.
    """
    words, same_category = _load_words(), knowledge.get_same_category_objects(target)
    values = [value for attribute, value in knowledge.property_index.attribute_values if attribute == name]
    fits_by_value = {value: knowledge.get_attribute_extension(name, value).fits & same_category for value in values}
    is_color = knowledge.ontology.normalize_attribute(name) in ("color", "clothes")
    ancestors = knowledge.ontology.noun_taxonomy.get_possible_ancestors(knowledge.things[target].type)
    if reduce(or_, fits_by_value.values(), 0) != same_category or (is_color and ancestors & words.naturally_colored):
        return [value for value in values if fits_by_value[value]]
    return [*values, *(words.basic_colors if is_color else ())]


def _list_replacement_nouns(knowledge: Knowledge, target: int) -> list[str]:
    """Return the nouns of the domain and its plausible `absent` ones, those most like the noun of `target` first.

    Any other noun may be in a photograph without a label. An absent noun is plausible if it belongs to each of the
    configured settings that has the most nouns of the domain, or if it and they all have none, as in a specialized set.
    """
    get_ancestors = knowledge.ontology.noun_taxonomy.get_possible_ancestors

    def find_settings(noun: str) -> set[str]:
        return {setting for setting, nouns in _load_words().settings.items() if nouns & get_ancestors(noun)}

    present_nouns = list(dict.fromkeys(scene_object.type for scene_object in knowledge.things))
    votes = Counter(setting for noun in present_nouns for setting in find_settings(noun))
    likely_settings = {setting for setting, count in votes.items() if count == max(votes.values())}
    absent_nouns = [
        noun
        for noun in knowledge.scene.absent
        if noun in _load_words().ubiquitous
        or (find_settings(noun) >= likely_settings if votes else not find_settings(noun))
    ]
    target_ancestors = get_ancestors(knowledge.things[target].type)
    return sorted([*present_nouns, *absent_nouns], key=lambda noun: -len(target_ancestors & get_ancestors(noun)))


def _iter_substituted_texts(text: str, substitutions: list[tuple[str, str]]) -> Iterator[str]:
    """Yield each variant of `text` in which one of `substitutions` changes exactly one word.

    A word after "a" or "an" is not replaced, because the article might have to change too.
    """
    for old_word, new_word in (pair for pair in substitutions if pair[0] != pair[1]):
        for match in re.finditer(rf"(?<!\ba )(?<!\ban )\b{re.escape(old_word)}\b", text):
            changed_text = text[: match.start()] + new_word + text[match.end() :]
            if sum(word != changed_word for word, changed_word in zip_longest(text.split(), changed_text.split())) == 1:
                yield changed_text


@lru_cache(4)
def _list_antonym_pairs(lexicon: Lexicon) -> list[tuple[str, str]]:
    """Return the pairs of `lexicon` words whose keys differ by one of `_OPPOSITE_KEY_PAIRS`, in both directions."""
    words, antonym_pairs = lexicon.entries.words, dict[tuple[str, str], None]()
    for key, word in words.items():
        for key_part, opposite_part in (*_OPPOSITE_KEY_PAIRS, *(pair[::-1] for pair in _OPPOSITE_KEY_PAIRS)):
            opposite_key = "-".join(opposite_part if part == key_part else part for part in key.split("-"))
            if (
                opposite_key != key
                and opposite_key in words
                and "also" not in key
                and not key.startswith(("number", "talk"))
            ):
                antonym_pairs[word, words[opposite_key]] = None
    return list(antonym_pairs)

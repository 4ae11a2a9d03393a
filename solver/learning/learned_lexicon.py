"""Exports the learned realiser's wording of each value, and its attribute order, as a lexicon for `solve`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import yaml

from solver.formats.corpus import read_corpus, select_speaker_trials
from solver.formats.corpus_trial import CorpusTrial
from solver.formats.lexicon_file import VERSION, load_lexicon
from solver.language.choices import UNRECORDED_VALUES, Choice
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.entries import DEFAULT_ADJECTIVE_ORDER
from solver.language.lexicon.normalization import normalize_name
from solver.learning.realisation.aligned_chunks import MIN_CONSENSUS_SPEAKER_COUNT, Chunk, get_content_words
from solver.learning.realisation.speaker_model import SpeakerModel
from solver.learning.realisation.word_lists import load_realiser_words
from solver.learning.realiser import LearnedRealiser

# The minimum fraction of a wording's uses that express the value. "On the left" may refer to either of two columns.
MIN_WORDING_PRECISION = 0.9
# If none of this many most probable wordings is acceptable, the value keeps its wording from the base lexicon.
MAX_CANDIDATE_WORDING_COUNT = 3


def train_lexicon(paths: Sequence[str | Path], speaker: str | None = None, lexicon: str | Path = "english") -> str:
    """Learn wordings from the corpora at `paths`, and return the YAML of a lexicon that extends `lexicon`.

    `lexicon` is a built-in name or a file. If `speaker` is given, that speaker's wordings are preferred.
    """
    trials = read_corpus(paths)
    speaker_trials = select_speaker_trials(trials, speaker) if speaker is not None else []
    document = build_lexicon_document(LearnedRealiser(trials, load_lexicon(lexicon)), speaker_trials)
    document["extends"] = [str(Path(lexicon).resolve() if Path(lexicon).is_file() else lexicon)]
    speaker_note = ", in the manner of one speaker" if speaker_trials else ""
    header = f"# Wordings learned from {len(trials):,} descriptions{speaker_note}.\n"
    return header + yaml.safe_dump(document, sort_keys=False, allow_unicode=True, default_flow_style=None, width=116)


def build_lexicon_document(realiser: LearnedRealiser, previous_trials: Iterable[CorpusTrial] = ()) -> dict[str, Any]:
    """Return a mapping for `Speaker(lexicon=...)` that extends the English lexicon with `realiser`'s wordings.

    The wordings and their order are adapted to the speaker of `previous_trials`.
    """
    lexicon, speaker_model = realiser.lexicon, realiser.get_speaker_model(previous_trials)
    nouns: dict[str, Any] = {}
    attributes: dict[str, Any] = {}
    for choice in sorted(realiser.validated_usage.wording_counts):
        if choice.depth or choice.name == "relation" or choice.value in UNRECORDED_VALUES:
            continue
        candidates = speaker_model.rank_wordings(choice)[:MAX_CANDIDATE_WORDING_COUNT]
        best_chunk = next((chunk for chunk in candidates if _is_standalone_wording(chunk, choice, realiser)), None)
        if best_chunk is None:
            continue
        word = " ".join(best_chunk.words)
        if choice.name == "type":
            nouns |= {name: {"word": word} for name in _find_lexicon_keys(lexicon.entries.nouns, choice)}
        else:
            base_attribute = lexicon.entries.attributes.get(choice.name)
            values = attributes.setdefault(choice.name, {}).setdefault("values", {})
            for name in _find_lexicon_keys(base_attribute.values if base_attribute else (), choice):
                values[name] = {"word": word, "place": best_chunk.side}
    for side in ("before", "after"):
        names = [
            name
            for name, attribute in attributes.items()
            if {value["place"] for value in attribute["values"].values()} == {side}
        ]
        for name, order in _compute_attribute_orders(names, speaker_model, lexicon).items():
            attributes[name] = {"order": order} | attributes[name]
    return {"version": VERSION, "extends": ["english"], "nouns": nouns, "attributes": attributes}


def _find_lexicon_keys(lexicon_keys: Iterable[str], choice: Choice) -> list[str]:
    """Return the `lexicon_keys` that normalize to `choice.value`, or else `[choice.value]`.

    Reusing a key makes the learned wording merge into the existing lexicon entry.
    """
    return [key for key in lexicon_keys if normalize_name(key) == choice.value] or [choice.value]


def _is_standalone_wording(chunk: Chunk, choice: Choice, realiser: LearnedRealiser) -> bool:
    """Return whether `chunk` can be combined with any other wording, and reliably expresses `choice` only."""
    if chunk.words[0] in load_realiser_words().continuation_words:
        return False
    # A single word after the noun is telegraphic ("chair red"). A function word before the noun is a fragment of
    # another phrase.
    if len(chunk.words) == 1 if chunk.side == "after" else list(chunk.words) != get_content_words(chunk.words):
        return False
    content_words = get_content_words(chunk.words)
    if _is_too_specific(content_words, choice, realiser):
        return False
    uses = [
        other_chunk
        for other_chunk in realiser.validated_usage.chunks
        if get_content_words(other_chunk.words) == content_words
    ]
    matching_uses = [use for use in uses if choice in use.choices]
    if (
        len({use.speaker for use in matching_uses}) < 2
        and len({utterance.speaker for utterance in realiser.utterances}) >= MIN_CONSENSUS_SPEAKER_COUNT
    ):
        return False
    return len(matching_uses) >= MIN_WORDING_PRECISION * len(uses)


def _is_too_specific(content_words: list[str], choice: Choice, realiser: LearnedRealiser) -> bool:
    """Return whether `content_words` contain a hyponym of `choice.value` while the corpus also has an unrelated one.

    For example, "man" is too specific for a person if speakers also used "woman".
    """
    ontology = realiser.lexicon.ontology
    taxonomy = ontology.noun_taxonomy if choice.name == "type" else ontology.get_value_taxonomy(choice.name)
    hyponyms = [
        word
        for word in realiser.validated_usage.word_counts[choice]
        if choice.value in taxonomy.get_ancestors(word) - {taxonomy.get_concept(word)}
    ]
    return any(
        not taxonomy.are_linked(word, hyponym)
        for word in set(content_words).intersection(hyponyms)
        for hyponym in hyponyms
    )


def _compute_attribute_orders(names: list[str], speaker_model: SpeakerModel, lexicon: Lexicon) -> dict[str, float]:
    """Return an `order` for each attribute in `names`, by permuting their lexicon orders to match `speaker_model`."""
    base_orders = {
        name: attribute.order if (attribute := lexicon.entries.attributes.get(name)) else DEFAULT_ADJECTIVE_ORDER
        for name in names
    }
    ordered_names = speaker_model.order_attributes(sorted(names, key=base_orders.__getitem__))
    # Adding rank / 100 breaks ties, which would otherwise be sorted alphabetically.
    return {
        name: round(order + rank / 100, 2)
        for rank, (name, order) in enumerate(zip(ordered_names, sorted(base_orders.values()), strict=True))
    }

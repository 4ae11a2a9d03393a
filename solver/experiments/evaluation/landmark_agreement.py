"""Measures how many of people's targets get a description, its length, and whether people used its landmarks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from solver.api.describer import Describer
from solver.api.result import Result
from solver.api.speaker import Speaker
from solver.costs.fixed_costs import FixedCosts
from solver.costs.loading import DEFAULT_COST_MODEL_NAME, load_model, load_table
from solver.experiments.config import ExperimentConfig, FoldCount
from solver.experiments.context import ExperimentContext, ResultRow
from solver.experiments.evaluation.listener_accuracy import is_development_group
from solver.language.choices import split_words
from solver.language.lexicon.normalization import list_singulars, normalize_name
from solver.language.syntax.description import get_landmarks, get_top_level_phrases, iter_all_modifiers
from solver.learning.description_choices import iter_target_choices
from solver.learning.description_costs import fit_description_costs
from solver.learning.folds import split_grouped_folds
from solver.learning.parsed_utterances import CorpusUtterance, find_corpora, iter_corpus_utterances

SYSTEMS = ("speakers", "people-0.2", "give-speakers", "equal")
METRICS = ("described", "long", "confirmed", "with-landmarks", "shared-landmarks", "any-shared-landmark", "words")
# A text with more words than this counts toward the metric `long`.
LONG_TEXT_WORD_THRESHOLD = 15


class Settings(ExperimentConfig, frozen=True, kw_only=True):
    """The settings of a `landmarks` experiment.

    `data` is a directory of scenes and texts. The corpora in `also` join the training data of every fold. With
    `halves`, the rooms outside the development half form the subset `unstudied`.
    """

    data: str
    also: tuple[str, ...] = ()
    folds: FoldCount = 5
    halves: bool = False


def evaluate_systems(settings: Settings, context: ExperimentContext) -> Iterator[ResultRow]:
    """Yield a row for each system and target, with the costs of `speakers` fitted on the other folds."""
    utterances, *other_corpora = (
        list(iter_corpus_utterances(find_corpora([context.resolve_input_path(name)])[0], Speaker("equal")))
        for name in (settings.data, *settings.also)
    )
    choices = list(iter_target_choices(context.track_progress(utterances, "texts")))
    other_choices = [target for corpus in other_corpora for target in iter_target_choices(corpus)]
    speakers = {name: Speaker(name) for name in settings.systems if name != "speakers"}
    fixed, hearer_model = load_table("judgement"), load_model(DEFAULT_COST_MODEL_NAME)
    for _, test_indices in context.track_progress(
        split_grouped_folds([utterance.group for utterance in utterances], settings.folds, settings.seed), "folds"
    ):
        test_utterances = [utterances[index] for index in test_indices]
        test_groups = {utterance.group for utterance in test_utterances}
        training_choices = [target for target in choices if target.group not in test_groups] + other_choices
        table = fit_description_costs(training_choices, fixed, hearer_model, seed=settings.seed).table
        speakers["speakers"] = Speaker(FixedCosts(table.to_weights()))
        for system in settings.systems:
            yield from _evaluate_speaker(system, speakers[system], test_utterances, settings.halves)


def _evaluate_speaker(
    system: str, speaker: Speaker, utterances: Sequence[CorpusUtterance], has_halves: bool
) -> Iterator[ResultRow]:
    """Yield the row of `system` for each target of `utterances`, as `speaker` describes it."""
    by_scene: dict[Describer, dict[str, list[CorpusUtterance]]] = defaultdict(lambda: defaultdict(list))
    for utterance in utterances:
        by_scene[utterance.describer][utterance.context.knowledge.things[utterance.target_index].id].append(utterance)
    for corpus_describer, utterances_by_target in by_scene.items():
        describer = Describer(corpus_describer.scene, speaker)
        for target_id, target_utterances in utterances_by_target.items():
            result, group = describer.describe(target_id), target_utterances[0].group
            subsets = ("all", *["unstudied"] * (has_halves and not is_development_group(group)))
            metrics, item = _compute_metrics(result, target_utterances), f"{describer.scene.id} {target_id}"
            yield ResultRow(system, item, group, metrics, subsets, {"text": result.text})


def _compute_metrics(result: Result, utterances: Sequence[CorpusUtterance]) -> dict[str, float]:
    """Return the metrics of `result`, given people's `utterances` about the same target."""
    if not (result.text and result.description):
        return {"described": 0.0}
    word_count = len(result.text.split())
    metrics = {"described": 1.0, "long": float(word_count > LONG_TEXT_WORD_THRESHOLD), "words": float(word_count)}
    landmark_nouns = [
        landmark.type or ""
        for modifier in iter_all_modifiers(result.description)
        for landmark in get_landmarks(modifier)
    ]
    metrics["confirmed"] = float(get_top_level_phrases(result.description)[0].confirmation is not None)
    metrics["with-landmarks"] = float(bool(landmark_nouns))
    if landmark_nouns:
        are_shared = [any(_mentions_noun(noun, utterance) for utterance in utterances) for noun in landmark_nouns]
        metrics |= {"shared-landmarks": float(all(are_shared)), "any-shared-landmark": float(any(are_shared))}
    return metrics


def _mentions_noun(noun: str, utterance: CorpusUtterance) -> bool:
    """Return whether `utterance` contains the head of `noun`, or a synonym of `noun`.

    If `noun` may also denote the target, two occurrences are required.
    """
    knowledge, words = utterance.context.knowledge, split_words(utterance.text)
    get_concept, head = knowledge.ontology.noun_taxonomy.get_concept, normalize_name(noun).rpartition(" ")[2]
    noun_concepts = {get_concept(form) for name in (noun, head) for form in (name, *list_singulars(name))}
    phrases = [*words, *map(" ".join, pairwise(words))]
    matches = [
        phrase
        for phrase in phrases
        if not noun_concepts.isdisjoint(map(get_concept, (phrase, *list_singulars(phrase))))
    ]
    is_target_category = not knowledge.get_noun_extension(noun).excludes >> utterance.target_index & 1
    return len([phrase for phrase in matches if " " not in phrase] or matches) > is_target_category

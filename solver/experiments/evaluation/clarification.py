"""Measures how often a clarification dialogue reaches the intended object, and with how many questions."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from solver.api.speaker import Speaker
from solver.experiments.config import ExperimentConfig, FoldCount
from solver.experiments.context import ExperimentContext, ResultRow
from solver.experiments.evaluation.listener_accuracy import is_development_group
from solver.learning.listener_trainer import ListenerTrainer
from solver.learning.parsed_utterances import find_corpora, iter_corpus_utterances, iter_parsed_utterances
from solver.situated.dialogue import DEFAULT_CONFIDENCE, Dialogue

SYSTEMS = ("bare-noun", "people")
METRICS = ("reached", "mistaken", "asked", "questions")
# The simulated user stops after this many questions.
MAX_QUESTION_COUNT = 6


class Settings(ExperimentConfig, frozen=True, kw_only=True):
    """The settings of a `dialogue` experiment.

    `data` is a directory of scenes and texts. Each fold is tested with a listener trained on the other folds. People's
    texts are interpreted at each of `confidences`, which each form a subset. With `halves`, only the rooms outside the
    development half are tested.
    """

    data: str
    folds: FoldCount = 5
    confidences: tuple[Annotated[float, Meta(ge=0, le=1)], ...] = (DEFAULT_CONFIDENCE,)
    halves: bool = False


def evaluate_systems(settings: Settings, context: ExperimentContext) -> Iterator[ResultRow]:
    """Yield a row for each simulated dialogue, using a listener that was trained on the other folds.

    The system `bare-noun` has one row per target, and `people` has one per text and confidence.
    """
    context.add_remark(
        "The user's answers are simulated: always the option that holds the target, or else that none does."
    )
    speaker, corpus = Speaker(), find_corpora([context.resolve_input_path(settings.data)])[0]
    utterances = list(iter_corpus_utterances(corpus, speaker))
    trainer = ListenerTrainer(list(iter_parsed_utterances(corpus, speaker)), settings.seed)
    for train_indices, test_indices in trainer.split_folds(range(len(utterances)), settings.folds):
        listener, tested_targets = trainer.fit_listener(train_indices), set[tuple[str, str]]()
        for index in context.track_progress(
            [
                index
                for index in test_indices
                if not (settings.halves and is_development_group(utterances[index].group))
            ],
            "texts",
        ):
            utterance = utterances[index]
            target, describer = utterance.context.knowledge.things[utterance.target_index], utterance.describer
            if "bare-noun" in settings.systems and (key := (describer.scene.id, target.id)) not in tested_targets:
                tested_targets.add(key)
                bare_noun = (
                    f"{speaker.lexicon.get_grammar_word('the')} {speaker.lexicon.get_noun_forms(target.type).word}"
                )
                metrics, transcript = _simulate_dialogue(Dialogue(describer, listener=listener), bare_noun, target.id)
                yield ResultRow("bare-noun", " ".join(key), utterance.group, metrics, detail={"text": transcript})
            metrics = {}
            for confidence in sorted(settings.confidences) if "people" in settings.systems else ():
                # A text that triggers a question at one confidence does so at every higher one, so its result is
                # reused.
                if not metrics.get("asked"):
                    dialogue = Dialogue(describer, listener=listener, confidence=confidence)
                    metrics, transcript = _simulate_dialogue(dialogue, utterance.text, target.id)
                yield ResultRow(
                    "people",
                    str(index + 1),
                    utterance.group,
                    metrics,
                    (f"confidence {confidence:g}",),
                    {"text": transcript},
                )


def _simulate_dialogue(dialogue: Dialogue, text: str, target_id: str) -> tuple[dict[str, float], str]:
    """Start `dialogue` with `text`, answer its questions for `target_id`, and return the metrics and the transcript.

    The simulated user stops when told that nothing fits, or after `MAX_QUESTION_COUNT` questions.
    """
    turn, question_count = dialogue.hear(text), 0
    transcript = [text, turn.text]
    while turn.act == "question" and question_count < MAX_QUESTION_COUNT:
        target_options = [option for option in turn.options if target_id in option.referents]
        answers = [
            option.text for option in target_options or turn.options if target_options or option.description is None
        ] or ["neither"]
        turn, question_count = dialogue.hear(answers[0]), question_count + 1
        transcript += [answers[0], turn.text]
    is_resolved, is_correct = turn.act == "resolved", turn.referents == (target_id,)
    metrics = {
        "reached": is_resolved and is_correct,
        "mistaken": is_resolved and not is_correct,
        "asked": question_count > 0,
    }
    return {name: float(value) for name, value in metrics.items()} | {"questions": question_count}, " | ".join(
        transcript
    )

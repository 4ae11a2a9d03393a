"""The classic attribute selectors (Dale and Reiter 1995), and NIL-UCM's (Gervás, Hervás and León 2008, section 2).

Each takes `exclusions`, which maps the target's choices, the noun first, to the objects that they exclude. If no set of
choices excludes all distractors, each returns its partial selection.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from solver.language.choices import Choice
from solver.scene.bitset import ObjectSet

ExclusionsByChoice = Mapping[Choice, ObjectSet]


def select_greedy(exclusions: ExclusionsByChoice, distractors: ObjectSet) -> list[Choice]:
    """Repeatedly select the choice that excludes the most remaining `distractors`. At least one is returned."""
    selected: list[Choice] = []
    while True:
        best_choice = max(exclusions, key=lambda choice: (exclusions[choice] & distractors).bit_count())
        if not exclusions[best_choice] & distractors:
            return selected or [best_choice]
        selected.append(best_choice)
        distractors &= ~exclusions[best_choice]


def select_incremental(exclusions: ExclusionsByChoice, distractors: ObjectSet, order: Sequence[str]) -> list[Choice]:
    """Select, in the `order` of attribute names, each choice that excludes one of the remaining `distractors`.

    The noun is always included, and comes first.
    """
    ranked_choices = sorted(
        exclusions, key=lambda choice: order.index(choice.name) if choice.name in order else len(order)
    )
    return _prepend_noun(_select_in_order(ranked_choices, exclusions, distractors), exclusions)


def select_most_frequent_value_first(
    exclusions: ExclusionsByChoice, distractors: ObjectSet, probabilities: Mapping[str, float], is_person: bool
) -> list[Choice]:
    """Select as `select_incremental` does, but by descending `probabilities` (Formula 1) of the target's values.

    The noun is added only if `is_person` is true or nothing else was selected.
    """
    selected = _select_in_order(
        sorted(exclusions, key=lambda choice: -probabilities.get(str(choice), 0)), exclusions, distractors
    )
    return _prepend_noun(selected, exclusions) if is_person or not selected else selected


def compute_mention_probabilities(examples: Iterable[tuple[Iterable[Choice], frozenset[Choice]]]) -> dict[str, float]:
    """Return Formula 1 for each value: its number of mentions divided by the number of targets that have it.

    `examples` has the target's values and the mentioned choices of each trial.
    """
    target_counts: Counter[Choice] = Counter()
    mention_counts: Counter[Choice] = Counter()
    for target_values, mentioned_choices in examples:
        target_counts.update(set(target_values))
        mention_counts.update(mentioned_choices)
    return {str(choice): round(mention_counts[choice] / count, 4) for choice, count in sorted(target_counts.items())}


def _select_in_order(
    ranked_choices: Iterable[Choice], exclusions: ExclusionsByChoice, distractors: ObjectSet
) -> list[Choice]:
    """Return each of `ranked_choices` that excludes a distractor that the previous ones did not exclude."""
    selected = []
    for choice in ranked_choices:
        if exclusions[choice] & distractors:
            selected.append(choice)
            distractors &= ~exclusions[choice]
    return selected


def _prepend_noun(selected: list[Choice], exclusions: ExclusionsByChoice) -> list[Choice]:
    """Return `selected` with the noun, which is the first key of `exclusions`, at the front and not repeated."""
    return list(dict.fromkeys([next(iter(exclusions)), *selected]))

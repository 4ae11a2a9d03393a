"""Costs from a maxent model of which entries people choose: an entry's cost is the log-odds against choosing it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from msgspec import Struct, structs

from solver.common import serialization
from solver.costs.entry_features import (
    EntryCandidate,
    RelationEdge,
    compute_choice_exclusions,
    iter_relation_edges,
    list_candidate_choices,
)
from solver.costs.habits import SpeakerHabits
from solver.costs.history import Earlier, History
from solver.costs.model_file import BIAS_FEATURE, Model
from solver.costs.weights import Weights, cost_to_probability, scale_weight
from solver.language.choices import Choice
from solver.language.knowledge.base import Knowledge

# The weight row that all entries share, and the prefix of the rows that apply when the speaker's habits are known.
SHARED_ROW = "every entry"
SPEAKER_ROW_PREFIX = "speaker: "
# The cost of a relation at a depth for which the model gives no cost: odds of about 3,000 to 1.
UNMODELED_ENTRY_COST = 8.0


class EntrySettings(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The `settings` of a model that predicts entries.

    `lean` is subtracted from the cost of the target's noun and of each of its attributes. `speaker_lean` replaces it
    when the speaker's habits are known. `speaker` holds the previous descriptions of the speaker that the model
    imitates, if any.
    """

    lean: float = 0
    speaker_lean: float = 0
    speaker: tuple[Earlier, ...] = ()


def build_feature_rows(candidate: EntryCandidate, habits: SpeakerHabits | None) -> dict[str, dict[str, float]]:
    """Return the features of `candidate` by weight row: the shared row, and the row of the candidate's slot.

    With `habits`, the row names get SPEAKER_ROW_PREFIX and the habit features are included.
    """
    context_features = {name: value for name, value in candidate.context.items() if value}
    slot_features = {BIAS_FEATURE: 1.0, f"={candidate.choice.value}": 1.0} | context_features
    slot_features |= {name: value for name, value in candidate.company.items() if value}
    if candidate.choice.name == "relation":
        slot_features |= {f"={candidate.choice.value} {name}": value for name, value in candidate.company.items()}
    if habits is None:
        return {SHARED_ROW: {BIAS_FEATURE: 1.0} | context_features, candidate.choice.slot: slot_features}
    habit_features = habits.compute_features(candidate)
    slot_features |= {
        "said": habit_features["said"] / 2,
        "said, unless spare": habit_features["said"] * (candidate.need != "spare"),
    }
    return {
        SPEAKER_ROW_PREFIX + SHARED_ROW: {BIAS_FEATURE: 1.0} | context_features | habit_features,
        SPEAKER_ROW_PREFIX + candidate.choice.slot: slot_features,
    }


class EntryCosts:
    """A cost model that computes the cost of every candidate entry from a trained model of entry choice."""

    def __init__(self, model: Model) -> None:
        """Read the settings and fixed costs of the trained `model`. Raise InputError if they are invalid."""
        with serialization.track_input("settings"):
            self._settings = serialization.convert_document(model.settings, EntrySettings)
        self._model, self._fixed = model, model.fixed.to_weights()
        self.depth = next(level for level in count() if Choice("relation", "", level).slot not in model.weights)
        """The number of landmark levels in the model's training corpus."""

    def predict_choice_probabilities(
        self, knowledge: Knowledge, target: int, history: History | None = None
    ) -> dict[Choice, float]:
        """Return the probability that a person mentions the noun of `target`, and each of its attributes."""
        habits = self._build_speaker_habits(history)
        candidates = list_candidate_choices(knowledge, target, depth=0)
        return {
            candidate.choice: cost_to_probability(self._compute_cost(candidate, habits)) for candidate in candidates
        }

    def compute_weights(self, knowledge: Knowledge, targets: Sequence[int], history: History | None) -> Weights:
        """Return the fixed weights, extended with a cost by depth for every candidate entry of `targets`.

        Where several targets share an entry, the first target determines its cost.
        """
        habits = self._build_speaker_habits(history)
        lean = self._settings.speaker_lean if habits else self._settings.lean
        costs: dict[Choice, float] = {}
        for target in targets:
            for candidate in list_candidate_choices(knowledge, target, self.depth):
                is_target_property = not candidate.choice.depth and candidate.choice.name != "relation"
                costs.setdefault(candidate.choice, self._compute_cost(candidate, habits) - lean * is_target_property)
        edges = [edge for target in targets for edge in iter_relation_edges(knowledge, target, self.depth)]
        costs |= _compute_relation_costs(edges, knowledge, costs)
        entry_costs, depths = dict(self._fixed.cost_table.entry_costs), range(max(self.depth, 1) + 1)
        for name, value in dict.fromkeys(choice[:2] for choice in costs):
            key, default_cost = f"{name}={value}", UNMODELED_ENTRY_COST if name == "relation" else 0
            entry_costs[key] = tuple(
                scale_weight(costs.get(Choice(name, value, depth), default_cost), key) for depth in depths
            )
        return structs.replace(
            self._fixed, cost_table=structs.replace(self._fixed.cost_table, entry_costs=tuple(entry_costs.items()))
        )

    def _build_speaker_habits(self, history: History | None) -> SpeakerHabits | None:
        """Return the habits in the descriptions of `settings.speaker` and `history.earlier`.

        The result is None if there are no such descriptions, or if the model has no speaker rows.
        """
        previous_descriptions = self._settings.speaker + (history.earlier if history else ())
        return (
            SpeakerHabits(previous_descriptions)
            if previous_descriptions and SPEAKER_ROW_PREFIX + SHARED_ROW in self._model.weights
            else None
        )

    def _compute_cost(self, candidate: EntryCandidate, habits: SpeakerHabits | None) -> float:
        """Return the log-odds against choosing `candidate`: the sum over its weight rows."""
        return sum(
            [self._model.compute_cost(row, features) for row, features in build_feature_rows(candidate, habits).items()]
        )


def _compute_relation_costs(
    edges: Sequence[tuple[int, RelationEdge]], knowledge: Knowledge, costs: dict[Choice, float]
) -> dict[Choice, float]:
    """Return the cost of each relation in `edges`, raised by the most that its landmark's phrase can subtract.

    A landmark's entry costs are conditional on its being mentioned, so negative ones must not reward mentioning it. The
    landmark's own relations are among those entries, so the deepest level is processed first.
    """
    relation_costs: dict[Choice, float] = {}
    best_onward_costs: dict[tuple[int, int], dict[int, float]] = defaultdict(dict)
    for level, (referent, name, landmark) in sorted(edges, reverse=True):
        relation = Choice("relation", name, level)
        negative_costs = [
            min(0.0, costs.get(choice, 0.0)) for choice in compute_choice_exclusions(knowledge, landmark, level + 1)
        ]
        gain = -sum(negative_costs) - sum(best_onward_costs[level + 1, landmark].values())
        relation_costs[relation] = max(relation_costs.get(relation, costs[relation]), costs[relation] + gain)
        best_cost_by_landmark = best_onward_costs[level, referent]
        best_cost_by_landmark[landmark] = min(best_cost_by_landmark.get(landmark, 0.0), costs[relation])
    return relation_costs


def create_cost_model(model: Model) -> EntryCosts:
    return EntryCosts(model)

"""The cost of a description, computed from its tree alone and independently of any backend."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from solver.costs.weights import CostLookup, Weights, get_cost_lookup
from solver.language.knowledge.base import Knowledge
from solver.language.syntax.description import (
    ATTRIBUTE_TYPES,
    Attribute,
    Between,
    Comparison,
    Deictic,
    Description,
    Extreme,
    Facing,
    Group,
    Modifier,
    Negation,
    Ordinal,
    Phrase,
    Place,
    Relation,
    Row,
    View,
    get_landmarks,
    get_top_level_phrases,
    is_faced,
)
lazy from solver.costs.usage_features import TraitExtractor

# The index of each attribute type in `Weights.type_costs`.
ATTRIBUTE_TYPE_INDEX = {name: index for index, name in enumerate(ATTRIBUTE_TYPES)}


class CostBreakdown(NamedTuple):
    """The cost of each attribute type used and the total cost of the entries, in ten-thousandths, and the size."""

    type_costs: dict[str, int]
    entry_cost: int
    size: int

    @property
    def total_cost(self) -> int:
        return sum(self.type_costs.values()) + self.entry_cost


class Scorer:
    """Computes the costs of description trees in one domain. Modifier scores are cached, as many trees share them."""

    def __init__(self, knowledge: Knowledge, cost_lookup: CostLookup) -> None:
        self._knowledge, self._cost_lookup = knowledge, cost_lookup
        self._modifier_score_cache: dict[tuple[Modifier, int], tuple[int, int]] = {}
        self._landmark_trait_cost_cache: dict[tuple[int, int, int, bool], int] = {}
        self._trait_extractor = TraitExtractor(knowledge) if cost_lookup.cost_table.trait_costs else None

    def score_entries(self, description: Description) -> tuple[int, int]:
        """Return the total entry cost of `description`, and its size: the number of typed nouns and modifiers."""
        cost = size = 0
        for phrase in get_top_level_phrases(description):
            phrase_cost, phrase_size = self._score_phrase(phrase, 0)
            set_cost = self._cost_lookup.construct_costs["set"] if len(description.referent) > 1 else 0
            cost, size = cost + phrase_cost + set_cost, size + phrase_size
        return cost, size

    def score_modifier(self, modifier: Modifier, depth: int, included_landmarks: Sequence[Phrase]) -> tuple[int, int]:
        """Return the cost and size of `modifier` at `depth`, including the phrases `included_landmarks`.

        The traits of `modifier` itself are not included; see `compute_trait_cost`.
        """
        cost, size = self._cost_lookup.get_modifier_cost(modifier, depth), 1
        if isinstance(modifier, Negation) and modifier.type is not None:
            cost, size = cost + self._cost_lookup.get_noun_cost(modifier.type, depth + 1), size + 1
        for landmark in included_landmarks:
            phrase_cost, phrase_size = self._score_phrase(landmark, depth + 1)
            cost, size = cost + phrase_cost, size + phrase_size
        return cost, size

    def compute_trait_cost(self, modifier: Modifier, referent: int, depth: int) -> int:
        """Return the cost of the traits of `modifier` for the object at index `referent`, at `depth`.

        For a plural phrase, `referent` is the first referent.
        """
        return (
            self._cost_lookup.get_trait_cost(self._trait_extractor.extract_modifier_traits(modifier, referent), depth)
            if self._trait_extractor
            else 0
        )

    def compute_landmark_trait_cost(self, landmark: int, referent: int, depth: int, is_proximal: bool = True) -> int:
        """Return the cost that the traits of `landmark` add to a modifier of `referent` at `depth`.

        `is_proximal` says whether the modifier locates the referent by proximity.
        """
        if not self._trait_extractor:
            return 0
        key = landmark, referent, depth, is_proximal
        if (cost := self._landmark_trait_cost_cache.get(key)) is None:
            traits = self._trait_extractor.extract_landmark_traits(landmark, referent, is_proximal)
            cost = self._landmark_trait_cost_cache[key] = self._cost_lookup.get_trait_cost(traits, depth)
        return cost

    def compute_landmark_phrase_cost(self, phrase: Phrase) -> int:
        """Return the entry cost of `phrase` as a landmark of the outermost phrase, at depth 1."""
        return self._score_phrase(phrase, 1)[0]

    def _score_phrase(self, phrase: Phrase, depth: int) -> tuple[int, int]:
        """Return the entry cost and size of `phrase` at `depth`, including its traits and landmarks."""
        cost, size = (0, 0) if phrase.type is None else (self._cost_lookup.get_noun_cost(phrase.type, depth), 1)
        for modifier in phrase.modifiers:
            if (modifier_score := self._modifier_score_cache.get((modifier, depth))) is None:
                modifier_score = self.score_modifier(modifier, depth, get_landmarks(modifier))
                self._modifier_score_cache[modifier, depth] = modifier_score
            cost, size = cost + modifier_score[0], size + modifier_score[1]
            if self._trait_extractor:
                cost += self.compute_trait_cost(modifier, self._knowledge.index_by_id[phrase.referent[0]], depth)
        return cost, size


def score_description(description: Description, knowledge: Knowledge, weights: Weights) -> CostBreakdown:
    """Return the cost of `description` under `weights`, by attribute type and by entry, computed from its words."""
    used_types = collect_attribute_types(description, knowledge)
    type_costs = {
        name: weight for name, weight in zip(ATTRIBUTE_TYPES, weights.type_costs, strict=True) if name in used_types
    }
    knowledge = (is_faced(description) and knowledge.faced_knowledge) or knowledge
    return CostBreakdown(
        type_costs,
        *Scorer(knowledge, get_cost_lookup(weights.cost_table, knowledge.ontology)).score_entries(description),
    )


def collect_attribute_types(description: Description, knowledge: Knowledge) -> set[str]:
    """Return the attribute types of the outermost phrases of `description`: the paper's a_j(r)."""
    used_types = set()
    for phrase in get_top_level_phrases(description):
        if phrase.type is not None:
            used_types.add("taxonomic")
        for modifier in phrase.modifiers:
            used_types.add(get_modifier_attribute_type(modifier, knowledge.index_by_id[phrase.referent[0]], knowledge))
    return used_types


def get_modifier_attribute_type(modifier: Modifier, referent: int, knowledge: Knowledge) -> str:
    """Return the attribute type of `modifier` in a phrase for the object at index `referent`."""
    match modifier:
        case Attribute():
            return knowledge.ontology.get_attribute_type(modifier.name)
        case Relation():
            return knowledge.classify_landmark_type(referent, (knowledge.index_by_id[modifier.landmark.referent[0]],))
        case Between() | Comparison() | View():
            landmark_indices = [knowledge.index_by_id[landmark.referent[0]] for landmark in get_landmarks(modifier)]
            return knowledge.classify_landmark_type(referent, landmark_indices) if landmark_indices else "absolute"
        case Extreme() | Deictic() | Ordinal() | Row():
            return "viewer"
        case Place():
            return "macro-landmark"
        case Group():
            return "distractor-landmark"
        case Facing():
            # Facing always accompanies a noun, so it adds no attribute type of its own.
            return "taxonomic"
        case Negation():
            return knowledge.ontology.get_attribute_type(modifier.name) if modifier.type is None else "micro-landmark"
    assert_never(modifier)

"""Lower bounds on entry costs, which let a backend skip a family of entries without generating it."""

from functools import lru_cache

from msgspec import Struct

from solver.costs.weights import CostLookup
from solver.grammar.entry_families import EntryFamily, get_families_at_depth
from solver.grammar.entry_query import INFINITE_COST
from solver.grammar.limits import GrammarLimits
from solver.language.syntax.description import ATTRIBUTE_TYPES


class CostLowerBounds(Struct, frozen=True):
    """Lower bounds on the costs of entries at one depth.

    The bounds in `by_family` and `by_type` include the nouns of an entry's landmarks. They hold only if
    `landmark_entry` is not negative.
    """

    landmark_entry: int
    """The bound for any entry in the phrase of a landmark."""
    by_family: dict[EntryFamily, int]
    by_type: tuple[int, ...]
    """The bound for the entries of any family, by index into ATTRIBUTE_TYPES."""
    trait_cost: int
    """The bound for the amount that an entry's traits add to its cost."""
    extreme_entry: int
    are_non_negative: bool
    """Whether `landmark_entry` and all the bounds in `by_family` are at least 0."""


@lru_cache(256)
def compute_cost_lower_bounds(cost_lookup: CostLookup, limits: GrammarLimits, depth: int) -> CostLowerBounds:
    """Return lower bounds on the costs in `cost_lookup` of the entries that `limits` allows at `depth`."""
    landmark_depths = range(depth + 1, limits.max_depth + 1)
    landmark_bound = min(map(cost_lookup.compute_overall_lower_bound, landmark_depths), default=0)
    noun_bound = cost_lookup.compute_entry_lower_bound(depth + 1, "type")
    family_bounds = {
        family: cost_lookup.compute_entry_lower_bound(depth, family.charged_constructs[0], family.charged_constructs)
        + (family.min_size - 1) * noun_bound
        for family in get_families_at_depth(limits, depth, may_state_viewpoint=depth == 0)
    }
    type_bounds = [
        min(
            [bound for family, bound in family_bounds.items() if type_index in family.type_indices],
            default=INFINITE_COST,
        )
        for type_index in range(len(ATTRIBUTE_TYPES))
    ]
    trait_bound = cost_lookup.compute_trait_lower_bound(depth)
    extreme_bound = cost_lookup.compute_entry_lower_bound(depth, "extreme", ["extreme"])
    are_non_negative = min([landmark_bound, *family_bounds.values()]) >= 0
    return CostLowerBounds(
        landmark_bound, family_bounds, tuple(type_bounds), trait_bound, extreme_bound, are_non_negative
    )

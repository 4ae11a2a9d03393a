"""The entries that select by a landmark: by the distance from it, or by a side for a hearer who faces it."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import structs

from solver.costs.weights import CostLookup
from solver.grammar.entry import Entry
from solver.grammar.entry_query import EntryQuery
from solver.language.syntax.description import (
    VIEW_DIRECTIONS,
    VIEW_RELATIONS,
    Comparison,
    Phrase,
    View,
    with_landmarks,
)
from solver.scene.geometry.reference_frame import OPPOSITE_DIRECTION
lazy from solver.language.knowledge.plural_landmarks import find_outranked_by_distance

_PLURAL_COMPARISONS = Comparison("closest", indefinite=True), Comparison("farthest", indefinite=True)


def generate_second_closest_entries(query: EntryQuery) -> Iterator[Entry]:
    """Yield "second closest to" for each global landmark with objects clearly nearer and farther than the referent."""
    factory, knowledge, referent = query.factory, query.factory.knowledge, query.referent
    cost = factory.cost_lookup.get_modifier_cost(Comparison("closest", rank=2), query.depth)
    distances = knowledge.distances
    for landmark in knowledge.landmark_finder.find_global_landmarks(referent):
        if landmark != referent and query.is_within_budget(cost, landmark):
            nearer = distances.find_nearer(referent, 1 << landmark, query.relevant_objects)
            nearer &= ~(knowledge.hidden_objects | 1 << landmark)
            if farther := nearer and distances.find_farther(referent, 1 << landmark, query.relevant_objects) & ~(
                1 << landmark
            ):
                yield query.create_entry(Comparison("closest", factory.get_bare_phrase(landmark), 2), farther, nearer)


def generate_distance_entries(query: EntryQuery) -> Iterator[Entry]:
    """Yield the "closest to" entries and then the "farthest from" entries that rule out a relevant object."""
    factory, referent = query.factory, query.referent
    landmark_finder, distances = factory.knowledge.landmark_finder, factory.knowledge.distances
    certain_members = query.entry_filter.certain_members
    cost = factory.cost_lookup.get_modifier_cost(Comparison("closest"), query.depth)
    for landmark in landmark_finder.find_distance_landmarks(referent):
        if query.is_within_budget(cost, landmark) and certain_members & (
            farther := distances.find_farther(referent, 1 << landmark, query.relevant_objects)
        ):
            yield query.create_entry(Comparison("closest", factory.get_bare_phrase(landmark)), farther)
    cost = factory.cost_lookup.get_modifier_cost(Comparison("farthest"), query.depth)
    for landmark in landmark_finder.find_global_landmarks(referent):
        if (
            landmark != referent
            and query.is_within_budget(cost, landmark, is_proximal=False)
            and certain_members & (nearer := distances.find_nearer(referent, 1 << landmark, query.relevant_objects))
        ):
            yield query.create_entry(Comparison("farthest", factory.get_bare_phrase(landmark)), nearer)


def generate_plural_distance_entries(query: EntryQuery) -> Iterator[Entry]:
    """Yield the "closest to" and then the "farthest from" entries whose landmark is a plural, such as "the windows"."""
    factory, knowledge, referent = query.factory, query.factory.knowledge, query.referent
    for comparison in _PLURAL_COMPARISONS:
        cost, is_farthest = factory.cost_lookup.get_modifier_cost(comparison, query.depth), comparison.name != "closest"
        for landmark in knowledge.landmark_finder.find_plural_landmarks(referent):
            noun = knowledge.things[landmark].type
            if (
                cost <= query.compute_budget(landmark, cost, not is_farthest, is_definite=False)
                and knowledge.has_clear_plural(noun)
                and not knowledge.property_index.has_unseen(noun)
            ):
                outranked = find_outranked_by_distance(
                    knowledge, referent, knowledge.get_noun_extension(noun), is_farthest, query.relevant_objects
                )
                if outranked & query.entry_filter.certain_members:
                    yield query.create_entry(with_landmarks(comparison, [factory.get_bare_phrase(landmark)]), outranked)


@lru_cache(256)
def _compute_view_costs(cost_lookup: CostLookup, depth: int, rank: int) -> dict[str | None, int]:
    """Return the cost at `depth` of a `View` of `rank`, by its relation."""
    return {
        relation: cost_lookup.get_modifier_cost(View("left", Phrase((), None, ()), rank, relation), depth)
        for relation in (None, *VIEW_RELATIONS)
    }


def generate_view_entries(ranks: range, query: EntryQuery) -> Iterator[Entry]:
    """Yield a `View` with each of `ranks` for each landmark to face, relation to it and direction that may apply."""
    knowledge, referent = query.factory.knowledge, query.referent
    costs = _compute_view_costs(query.factory.cost_lookup, query.depth, ranks[0])
    for landmark in knowledge.list_faceable_landmarks(referent):
        budget = query.compute_budget(landmark, min(costs.values()))
        for relation, cost in costs.items():
            if cost <= budget and (not relation or knowledge.relations.has_relation(relation, referent, landmark)):
                yield from _generate_landmark_view_entries(ranks, query, landmark, relation)


def _generate_landmark_view_entries(
    ranks: range, query: EntryQuery, landmark: int, relation: str | None
) -> Iterator[Entry]:
    """Yield the entries of `generate_view_entries` for one `landmark` and `relation`."""
    views, referent = query.factory.knowledge.landmark_views, query.referent
    in_scope, out_of_scope = views.get_scope(landmark, relation)
    members = in_scope & query.relevant_objects & ~(1 << referent)
    certain_members = members & query.entry_filter.certain_members
    # A view of rank 1 must lead a certain member. One of a higher rank must trail one, and lead any member.
    led_members = certain_members if ranks[0] == 1 else members
    for direction in VIEW_DIRECTIONS if in_scope >> referent & 1 and certain_members else ():
        if not (trailing := views.find_trailing_objects(landmark, direction, referent, led_members)):
            continue
        ahead = 0
        if ranks[0] > 1:
            opposite = OPPOSITE_DIRECTION[direction]
            ahead = views.find_trailing_objects(landmark, opposite, referent, certain_members) & in_scope
        for rank in ranks[: (ahead & certain_members).bit_count() + 2 - ranks[0]]:
            view = View(direction, query.factory.get_bare_phrase(landmark), rank, relation)
            entry = query.create_entry(view, trailing & in_scope, ahead)
            yield structs.replace(entry, out_of_view=out_of_scope | trailing & ~in_scope)

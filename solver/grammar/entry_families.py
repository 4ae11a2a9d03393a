"""The families of entries that follow a phrase's basic entries, in tie-breaking order."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import combinations

from msgspec import Struct

from solver.costs.scoring import ATTRIBUTE_TYPE_INDEX
from solver.costs.weights import CostLookup
from solver.grammar.entry import Entry
from solver.grammar.entry_query import EntryQuery
from solver.grammar.landmark_selectors import (
    generate_distance_entries,
    generate_plural_distance_entries,
    generate_second_closest_entries,
    generate_view_entries,
)
from solver.grammar.limits import MAX_PAIRED_NEIGHBORS, GrammarLimits
from solver.language.lexicon.word_lists import is_negative_value
from solver.language.syntax.description import (
    GRADES,
    MAX_RANK,
    PLACE_NAMES,
    ROW_NAMES,
    Between,
    Comparison,
    Group,
    Negation,
    Ordinal,
    Phrase,
    Place,
    Relation,
    Row,
)
from solver.scene.geometry.reference_frame import OPPOSITE_DIRECTION

_LANDMARK_TYPE_INDICES = tuple(index for name, index in ATTRIBUTE_TYPE_INDEX.items() if name.endswith("landmark"))


class EntryFamily(Struct, frozen=True, eq=False):
    """A generator of entries for one `construct`, with the properties that all those entries share.

    type_indices         the attribute types that the entries may have
    min_size             the minimum size of an entry, including its landmarks
    has_landmark         whether the entries are allowed only where landmarks are. This includes entries that locate
                         the referent in the room or among objects of its own category.
    required_constructs  the other constructs that the limits must allow
    states_viewpoint     whether the entries set the viewpoint of the whole text, so that they are allowed only in the
                         outermost phrase of a description that has no other
    """

    construct: str
    generate_entries: Callable[[EntryQuery], Iterable[Entry]]
    type_indices: tuple[int, ...]
    min_size: int
    has_landmark: bool
    required_constructs: tuple[str, ...] = ()
    states_viewpoint: bool = False

    @property
    def is_selector(self) -> bool:
        """Whether the entries select from the comparison set rather than restrict it."""
        return self.charged_constructs[0] in ("comparison", "view", "ordinal")

    @property
    def is_view_independent(self) -> bool:
        """Whether the entries, with bare nouns as landmarks, stay the same when the hearer turns."""
        has_relation = "relation" in (self.construct, *self.required_constructs)
        return not (has_relation or self.states_viewpoint or ATTRIBUTE_TYPE_INDEX["viewer"] in self.type_indices)

    @property
    def charged_constructs(self) -> tuple[str, ...]:
        """The constructs whose costs the entries incur. A cost table lists the entries under the first."""
        return (self.construct,) if self.construct == "negation" else (*self.required_constructs, self.construct)


@lru_cache(256)
def _compute_min_relation_cost(cost_lookup: CostLookup, depth: int, indefinite: bool) -> int:
    return cost_lookup.compute_entry_lower_bound(depth, "relation", ("relation", "indefinite")[: 1 + indefinite])


def _list_optional_relations(query: EntryQuery, indefinite: bool) -> list[tuple[str, int]]:
    """Return the referent's ranked (relation name, landmark) pairs that are within the budget of `query`.

    The relation to the container of an enclosed referent is omitted: it is required, so it is a basic entry.
    """
    knowledge, cost_lookup, depth = query.factory.knowledge, query.factory.cost_lookup, query.depth
    min_cost, budgets = _compute_min_relation_cost(cost_lookup, depth, indefinite), dict[int, int]()

    def is_usable(landmark: int) -> bool:
        if landmark not in budgets:
            budgets[landmark] = query.compute_budget(landmark, min_cost, is_definite=not indefinite)
        return min_cost <= budgets[landmark]

    container_id = knowledge.things[query.referent].inside
    container_relation = container_id is not None and ("in", knowledge.index_by_id[container_id])
    return [
        (name, landmark)
        for name, landmark in knowledge.landmark_finder.get_ranked_relations(query.referent, is_usable)
        if cost_lookup.get_relation_cost(name, depth, indefinite) <= budgets[landmark]
        and (name, landmark) != container_relation
    ]


def _generate_relation_entries(query: EntryQuery) -> list[Entry]:
    """Return an entry for each optional relation of the referent to a definite landmark."""
    relations = _list_optional_relations(query, indefinite=False)
    return [
        query.factory.get_relation_entry(name, query.referent, landmark, query.depth) for name, landmark in relations
    ]


def _generate_row_entries(query: EntryQuery) -> Iterator[Entry]:
    """Yield an entry for each of ROW_NAMES that clearly fits the referent."""
    grouping = query.factory.knowledge.grouping
    for name in ROW_NAMES if grouping.may_be_in_row(query.referent) else ():
        fits, excludes = grouping.get_row_extension(name, query.relevant_objects)
        if fits >> query.referent & 1:
            yield query.create_entry(Row(name), excludes)


def _generate_group_entries(query: EntryQuery) -> Iterator[Entry]:
    """Yield an entry for each `Group` that clearly fits the referent: alone, in a group, or in a group's middle."""
    knowledge = query.factory.knowledge
    clear_groups = knowledge.grouping.find_clear_groups(query.referent)
    groups = (Group(count, is_middle, color) for count, color in clear_groups for is_middle in (False, True))
    for group in [Group(1), *groups]:
        if knowledge.get_group_extension(group, 1 << query.referent).fits >> query.referent & 1:
            yield query.create_entry(group, knowledge.get_group_extension(group, query.relevant_objects).excludes)


def _generate_region_entries(query: EntryQuery) -> Iterator[Entry]:
    """Yield an entry for each region in PLACE_NAMES that clearly contains the referent."""
    knowledge = query.factory.knowledge
    for name in PLACE_NAMES:
        if knowledge.get_region_extension(name, 1 << query.referent).fits:
            yield query.create_entry(Place(name), knowledge.get_region_extension(name, query.relevant_objects).excludes)


@lru_cache(256)
def _compute_grade_costs(cost_lookup: CostLookup, depth: int) -> dict[str, int]:
    return {grade: cost_lookup.get_modifier_cost(Comparison(grade), depth) for grade in GRADES}


def _generate_grade_entries(query: EntryQuery) -> Iterator[Entry]:
    """Yield an entry for each grade and then each quantity in which the referent outranks a relevant object.

    The superlative of a quantity is a candidate only if the cost table lists its name, as in `comparison=lowest`.
    """
    gradable_properties = query.factory.knowledge.gradable_properties
    costs = _compute_grade_costs(query.factory.cost_lookup, query.depth)
    for grade in gradable_properties.list_applicable_grades(query.referent):
        if costs[grade] > query.entry_filter.cost_budget:
            continue
        outranked = gradable_properties.find_outranked(query.referent, grade) & query.relevant_objects
        if outranked & query.entry_filter.certain_members:
            yield query.create_entry(Comparison(grade), outranked)
    for superlative in gradable_properties.superlative_texts:
        outranked = gradable_properties.find_outranked_by_quantity(query.referent, superlative) & query.relevant_objects
        if outranked and query.factory.cost_lookup.is_listed("comparison", superlative.name):
            yield query.create_entry(superlative, outranked)


def _generate_ordinal_entries(query: EntryQuery) -> Iterator[Entry]:
    """Yield an entry per rank and direction with at least rank - 1 objects ahead of the referent and one behind."""
    frame, referent, relevant_objects = query.factory.knowledge.frame, query.referent, query.relevant_objects
    countable_objects = relevant_objects & ~query.factory.knowledge.hidden_objects
    partitions = [
        (
            direction,
            frame.find_trailing_objects(direction, referent) & relevant_objects,
            frame.find_leading_objects(direction, referent) & countable_objects,
        )
        for direction in frame.discriminating_directions
        if frame.may_lead(direction, referent, relevant_objects)
        and frame.may_lead(OPPOSITE_DIRECTION[direction], referent, countable_objects)
    ]
    for rank in range(2, MAX_RANK + 1):
        for direction, trailing_objects, objects_ahead in partitions:
            if trailing_objects and objects_ahead.bit_count() >= rank - 1:
                yield query.create_entry(Ordinal(direction, rank), trailing_objects, objects_ahead)


def _generate_between_entries(query: EntryQuery) -> Iterator[Entry]:
    """Yield an entry for each pair of the referent's nearest landmarks that it is clearly between."""
    factory, knowledge, referent = query.factory, query.factory.knowledge, query.referent
    nearest = knowledge.landmark_finder.find_nearest(referent)[:MAX_PAIRED_NEIGHBORS] if knowledge.scene.derive else []
    cost = factory.cost_lookup.get_modifier_cost(Between((Phrase((), None, ()),) * 2), query.depth)
    budgets = {landmark: query.compute_budget(landmark, cost) for landmark in nearest}
    for first, second in combinations(nearest, 2):
        # Each budget is the query's minus the cost of one landmark.
        budget = budgets[first] + budgets[second] - query.entry_filter.cost_budget
        if cost <= budget and knowledge.betweenness.is_between(referent, first, second):
            between = Between((factory.get_bare_phrase(first), factory.get_bare_phrase(second)))
            yield query.create_entry(between, knowledge.betweenness.find_not_between(first, second))


def _generate_indefinite_entries(query: EntryQuery) -> Iterator[Entry]:
    """Yield an entry for each optional relation and each indefinite phrase for its landmark.

    Each phrase needs its own entry, because the objects that the relation rules out depend on all the phrase's words.
    """
    factory, knowledge, has_attributes = query.factory, query.factory.knowledge, "attribute" in query.limits.constructs
    for name, landmark in _list_optional_relations(query, indefinite=True):
        if query.relevant_objects & knowledge.relations.find_excluded(name, landmark):
            for phrase, matches in factory.get_indefinite_phrases(landmark, query.depth + 1, has_attributes):
                if not query.is_dominated(landmark, matches, bool(phrase.modifiers)) and query.is_discriminating(
                    unrelated := knowledge.find_unrelated(name, matches)
                ):
                    yield query.create_entry(Relation(name, phrase, indefinite=True), unrelated)


def _generate_negated_value_entries(query: EntryQuery) -> Iterator[Entry]:
    """Yield a negation of each attribute value that is clearly false of the referent, unless it is redundant.

    It is redundant if one of the referent's own values rules out all the same objects, as in "red and not blue".
    """
    knowledge = query.factory.knowledge
    own_exclusions = [entry.excludes for entry in query.factory.get_attribute_entries(query.referent, query.depth)]
    for name, value in knowledge.property_index.attribute_values:
        with_value, without_value = knowledge.property_index.get_attribute_extension(name, value)
        if (
            without_value >> query.referent & 1
            and query.is_discriminating(with_value)
            and not is_negative_value(value)
            and all(with_value & ~excludes for excludes in own_exclusions)
        ):
            yield query.create_entry(Negation(name, value), with_value)


def _generate_negated_relation_entries(query: EntryQuery) -> Iterator[Entry]:
    """Yield an entry for each of the domain's `negated_relations` that clearly fits the referent."""
    for name, noun, (fits, excludes) in query.factory.knowledge.negated_relations:
        if fits >> query.referent & 1:
            yield query.create_entry(Negation(name, type=noun), excludes)


ENTRY_FAMILIES = (
    EntryFamily("relation", _generate_relation_entries, _LANDMARK_TYPE_INDICES, 2, True),
    EntryFamily("row", _generate_row_entries, (ATTRIBUTE_TYPE_INDEX["viewer"],), 1, True),
    EntryFamily("group", _generate_group_entries, (ATTRIBUTE_TYPE_INDEX["distractor-landmark"],), 1, True),
    EntryFamily("place", _generate_region_entries, (ATTRIBUTE_TYPE_INDEX["macro-landmark"],), 1, True),
    EntryFamily("comparison", _generate_grade_entries, (ATTRIBUTE_TYPE_INDEX["absolute"],), 1, False),
    EntryFamily("comparison", generate_distance_entries, _LANDMARK_TYPE_INDICES, 2, True),
    EntryFamily("indefinite", generate_plural_distance_entries, _LANDMARK_TYPE_INDICES, 2, True, ("comparison",)),
    EntryFamily(
        "view", partial(generate_view_entries, range(1, 2)), _LANDMARK_TYPE_INDICES, 2, True, states_viewpoint=True
    ),
    EntryFamily("ordinal", _generate_ordinal_entries, (ATTRIBUTE_TYPE_INDEX["viewer"],), 1, False),
    EntryFamily(
        "ordinal",
        generate_second_closest_entries,
        _LANDMARK_TYPE_INDICES,
        2,
        True,
        required_constructs=("comparison",),
    ),
    EntryFamily(
        "ordinal",
        partial(generate_view_entries, range(2, MAX_RANK + 1)),
        _LANDMARK_TYPE_INDICES,
        2,
        True,
        required_constructs=("view",),
        states_viewpoint=True,
    ),
    EntryFamily("between", _generate_between_entries, _LANDMARK_TYPE_INDICES, 3, True),
    EntryFamily(
        "indefinite", _generate_indefinite_entries, _LANDMARK_TYPE_INDICES, 2, True, required_constructs=("relation",)
    ),
    EntryFamily(
        "negation",
        _generate_negated_value_entries,
        tuple(ATTRIBUTE_TYPE_INDEX.values()),
        1,
        False,
        required_constructs=("attribute",),
    ),
    EntryFamily(
        "negation",
        _generate_negated_relation_entries,
        (ATTRIBUTE_TYPE_INDEX["micro-landmark"],),
        2,
        True,
        required_constructs=("relation",),
    ),
)


@lru_cache(256)
def get_families_at_depth(limits: GrammarLimits, depth: int, may_state_viewpoint: bool) -> list[EntryFamily]:
    """Return the ENTRY_FAMILIES that `limits` and `may_state_viewpoint` allow in a phrase at `depth`."""
    return [
        family
        for family in ENTRY_FAMILIES
        if limits.constructs.issuperset((family.construct, *family.required_constructs))
        and (limits.allows_landmarks_at(depth) or not family.has_landmark)
        and (may_state_viewpoint or not family.states_viewpoint)
    ]

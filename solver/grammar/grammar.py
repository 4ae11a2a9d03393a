"""The candidate entries of a phrase, in tie-breaking order."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from msgspec import structs

from solver.costs.weights import CostLookup
from solver.grammar.cost_lower_bounds import CostLowerBounds, compute_cost_lower_bounds
from solver.grammar.entry import AXIS_SLOTS, Entry
from solver.grammar.entry_factory import EntryFactory
from solver.grammar.entry_families import EntryFamily, get_families_at_depth
from solver.grammar.entry_query import EntryFilter, EntryQuery
from solver.grammar.limits import GrammarLimits, mentions_left_or_right
from solver.language.knowledge.base import Knowledge
from solver.language.syntax.description import (
    FACING,
    Deictic,
    get_landmarks,
)

_NO_FILTER = EntryFilter()


class Grammar:
    """The entries that `limits` allows in the domain of `knowledge`, with their costs from `cost_lookup`.

    `base_grammar` is set only by `faced_grammar`. Every description of such a grammar says "as you face them".
    """

    def __init__(
        self, knowledge: Knowledge, cost_lookup: CostLookup, limits: GrammarLimits, base_grammar: Grammar | None = None
    ) -> None:
        """Create the grammar of one domain. It generates entries on demand, and shares caches with `base_grammar`."""
        self.is_faced = base_grammar is not None
        self.knowledge, self.cost_lookup, self.limits = knowledge, cost_lookup, limits
        self.backend_cache: dict[Any, Any] = {}
        """Storage for a backend's results that do not depend on the target."""
        self.shared_backend_cache: dict[Any, Any] = base_grammar.shared_backend_cache if base_grammar else {}
        """The same, for results that hold in both the base grammar and the faced one."""
        # Turning can invalidate viewpoint attributes and asserted sides. Otherwise it changes only the directions.
        self._latest_entries: dict[tuple[EntryFamily, int], tuple[int, EntryFilter, list[Entry]]] = (
            base_grammar._latest_entries
            if base_grammar and base_grammar.knowledge.asserted_relations is knowledge.asserted_relations
            else {}
        )
        """The latest referent, filter and result of `list_costed_entries`, by view-independent family and depth."""
        self._factory: EntryFactory = EntryFactory(
            knowledge, cost_lookup, base_grammar._factory if base_grammar else None
        )
        self.scorer = self._factory.scorer
        depths = range(limits.max_depth + 1)
        self._lower_bounds_by_depth = [compute_cost_lower_bounds(cost_lookup, limits, depth) for depth in depths]

    @cached_property
    def faced_grammar(self) -> Grammar | None:
        """The grammar for a hearer who turns to face a single target, or None if `limits` or the room prevents it."""
        knowledge = self.knowledge.faced_knowledge if "faced" in self.limits.constructs else None
        return Grammar(knowledge, self.cost_lookup, self.limits, base_grammar=self) if knowledge else None

    def list_entries(self, referents: tuple[int, ...], depth: int, is_sole_phrase: bool = True) -> list[Entry]:
        """Return all entries for a phrase at `depth` that refers to `referents`.

        `is_sole_phrase` is false in the description of a set, where each phrase requires its noun.
        """
        entries = self._list_referent_entries(referents[0], depth, is_sole_phrase)
        for referent in referents[1:]:
            entries = _intersect_entries(entries, self._list_referent_entries(referent, depth, is_sole_phrase))
        return entries

    def get_families(self, depth: int, is_sole_phrase: bool = True) -> list[EntryFamily]:
        """Return the families allowed at `depth`, whose entries follow the basic entries.

        Only a sole outermost phrase may state a viewpoint, and only to a hearer who has none.
        """
        may_state_viewpoint = is_sole_phrase and depth == 0 and self.knowledge.frame.viewer == "none"
        return get_families_at_depth(self.limits, depth, may_state_viewpoint)

    def get_cost_lower_bounds(self, depth: int) -> CostLowerBounds:
        return self._lower_bounds_by_depth[depth]

    def can_describe(self, referents: tuple[int, ...], depth: int) -> bool:
        """Return False if no phrase at `depth` can refer to `referents`, whatever its entries.

        That is so if a referent is only a distractor or may have unseen distractors, if the referents are in different
        containers, or if their container cannot be mentioned as a landmark.
        """
        knowledge, objects = self.knowledge, self.knowledge.things
        container_id = objects[referents[0]].inside
        for referent in referents:
            if (
                (scene_object := objects[referent]).is_distractor_only
                or scene_object.inside != container_id
                or knowledge.property_index.has_unseen(scene_object.type)
            ):
                return False
        return container_id is None or (
            any(family.construct == "relation" for family in self.get_families(depth))
            and container_id in knowledge.index_by_id
            and knowledge.can_be_landmark(knowledge.index_by_id[container_id])
        )

    def list_basic_entries(
        self, referent: int, depth: int, is_sole_phrase: bool = True, must_discriminate: bool = False
    ) -> list[Entry]:
        """Return the entries for the noun, attributes, deictics, extremes and container of `referent` at `depth`.

        If `must_discriminate`, omit the extremes in which `referent` leads no distractor.
        """
        knowledge, constructs, factory = self.knowledge, self.limits.constructs, self._factory
        scene_object, spatial_entries = knowledge.things[referent], []
        may_be_generic = (
            depth == 0 and is_sole_phrase and self.cost_lookup.cost_table.allows_generic_head and not self.is_faced
        )
        needs_noun = not may_be_generic or bool(knowledge.scene.unseen)
        entries = self.list_noun_and_attribute_entries(referent, depth, needs_noun)
        if knowledge.frame.pose and "deictic" in constructs:
            spatial_entries += [
                factory.create_entry(
                    Deictic(side), referent, depth, knowledge.frame.find_on_hearer_side(side, is_inside=False)
                )
                for side in knowledge.frame.list_hearer_sides(referent)
            ]
        # A selector must rule out a certain member of the comparison set, and a required noun may leave none.
        distractors = (knowledge.all_objects ^ 1 << referent) & ~(entries[0].excludes if needs_noun else 0)
        if must_discriminate and needs_noun and not distractors & knowledge.get_noun_extension(scene_object.type).fits:
            distractors = 0
        if "extreme" in constructs and (distractors or not needs_noun):
            spatial_entries += factory.create_extreme_entries(
                referent, depth, distractors if must_discriminate else None
            )
        if scene_object.inside is not None:
            container = knowledge.index_by_id[scene_object.inside]
            container_entry = factory.get_relation_entry("in", referent, container, depth)
            spatial_entries.append(structs.replace(container_entry, is_required=True))
        spatial_entries = self.add_trait_costs(
            spatial_entries if self.limits.sides else _remove_left_right_entries(spatial_entries), referent, depth
        )
        if self.is_faced and depth == 0:
            entries.insert(1, structs.replace(factory.create_entry(FACING, referent, depth, 0), is_required=True))
        return entries + spatial_entries

    def list_noun_and_attribute_entries(self, referent: int, depth: int, needs_noun: bool) -> list[Entry]:
        """Return the noun entry of `referent`, which is required if `needs_noun`, followed by its attribute entries."""
        noun_entry = self._factory.get_noun_entry(self.knowledge.things[referent].type, depth, needs_noun)
        entries = self._factory.get_attribute_entries(referent, depth) if "attribute" in self.limits.constructs else []
        allowed_entries = entries if self.limits.sides else _remove_left_right_entries(entries)
        return [noun_entry, *self.add_trait_costs(allowed_entries, referent, depth)]

    def list_family_entries(
        self, family: EntryFamily, referent: int, depth: int, entry_filter: EntryFilter = _NO_FILTER
    ) -> list[Entry]:
        """Return the entries of `family` for `referent` at `depth` that pass `entry_filter`, without trait costs."""
        distractors = entry_filter.distractors
        relevant_objects = self.knowledge.all_objects if distractors is None else distractors | 1 << referent
        query = EntryQuery(self._factory, self.limits, referent, depth, relevant_objects, entry_filter)
        entries = family.generate_entries(query)
        entries = entries if self.limits.sides else _remove_left_right_entries(entries)
        return list(entries) if distractors is None else [entry for entry in entries if entry.excludes & distractors]

    def list_costed_entries(
        self, family: EntryFamily, referent: int, depth: int, entry_filter: EntryFilter = _NO_FILTER
    ) -> list[Entry]:
        """Return at least the entries of `list_family_entries`, with their trait costs. The list must not be changed.

        A referent's search in the faced grammar follows that in the base grammar, and reuses its entries if it can.
        """
        latest = self._latest_entries.get((family, depth))
        if latest and latest[0] == referent and entry_filter.is_narrower_than(latest[1]):
            return latest[2]
        entries = self.list_family_entries(family, referent, depth, entry_filter)
        if entries:
            entries = [entry for entry in entries if entry.cost <= entry_filter.cost_budget]
            entries = self.add_trait_costs(entries, referent, depth)
        if family.is_view_independent:
            self._latest_entries[family, depth] = referent, entry_filter, entries
        return entries

    def add_trait_costs(self, entries: list[Entry], referent: int, depth: int) -> list[Entry]:
        """Return `entries` with the cost of each one's traits, for `referent` at `depth`, added to its `cost`."""
        if not self.cost_lookup.cost_table.trait_costs:
            return entries
        compute_trait_cost = self.scorer.compute_trait_cost
        return [
            structs.replace(entry, cost=entry.cost + trait_cost)
            if entry.modifier and (trait_cost := compute_trait_cost(entry.modifier, referent, depth))
            else entry
            for entry in entries
        ]

    def _list_referent_entries(self, referent: int, depth: int, is_sole_phrase: bool) -> list[Entry]:
        """Return the basic entries of `referent` at `depth`, followed by those of each family, with trait costs."""
        families = self.get_families(depth, is_sole_phrase)
        family_entries = [entry for family in families for entry in self.list_costed_entries(family, referent, depth)]
        return self.list_basic_entries(referent, depth, is_sole_phrase) + family_entries


def _remove_left_right_entries(entries: Iterable[Entry]) -> list[Entry]:
    """Return the `entries` that mention neither left nor right, even in the modifiers of an indefinite landmark."""
    entries_with_landmark_modifiers = (
        (
            entry,
            [modifier for landmark in get_landmarks(entry.modifier) for modifier in landmark.modifiers]
            if entry.modifier
            else [],
        )
        for entry in entries
    )
    return [
        entry
        for entry, landmark_modifiers in entries_with_landmark_modifiers
        if not any(map(mentions_left_or_right, (entry.modifier, *landmark_modifiers)))
    ]


def _intersect_entries(entries: list[Entry], other_entries: list[Entry]) -> list[Entry]:
    """Return the entries of a plural: the `entries` whose modifier is also in `other_entries`.

    Ordinals and comparisons are dropped. An extreme rules out only the objects that both referents lead, and occupies
    all axis slots, so that a plural has at most one.
    """
    other_entry_by_modifier = {entry.modifier: entry for entry in other_entries}
    shared_entries = []
    for entry in entries:
        other_entry = other_entry_by_modifier.get(entry.modifier)
        if other_entry and entry.role not in ("ordinal", "comparison"):
            if entry.role == "extreme":
                excludes = entry.excludes & other_entry.excludes
                out_of_view = entry.out_of_view & other_entry.out_of_view
                entry = structs.replace(
                    entry, excludes=excludes, objects_ahead=0, slots=AXIS_SLOTS, out_of_view=out_of_view
                )
            shared_entries.append(entry)
    return shared_entries

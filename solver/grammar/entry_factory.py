"""Creates the entries of one domain. An entry's modifier determines its cost and how it combines with others."""

from functools import lru_cache
from itertools import combinations

from msgspec import structs

from solver.costs.scoring import ATTRIBUTE_TYPE_INDEX, Scorer, get_modifier_attribute_type
from solver.costs.weights import CostLookup
from solver.grammar.entry import AXIS_SLOTS, SELECTOR_ROLES, Entry, get_modifier_role
from solver.grammar.limits import (
    MAX_INDEFINITE_ATTRIBUTES,
    MAX_INDEFINITE_MATCHES,
    find_indefinite_matches,
    is_adjective,
)
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.normalization import CACHE_SIZE
from solver.language.lexicon.ontology import Ontology
from solver.language.syntax.description import (
    Attribute,
    Extreme,
    Modifier,
    Ordinal,
    Phrase,
    Relation,
    get_landmarks,
    is_indefinite,
)
from solver.scene.bitset import ObjectSet
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION, Direction


class EntryFactory:
    """Creates entries, and caches those of nouns, attributes and relations, which recur across referents.

    The viewer-independent caches are shared with `base_factory`, the factory for the hearer before turning, if that
    has the same property index.
    """

    def __init__(self, knowledge: Knowledge, cost_lookup: CostLookup, base_factory: EntryFactory | None = None) -> None:
        """Create a factory for the domain of `knowledge`, whose entries get their costs from `cost_lookup`."""
        self.knowledge, self.cost_lookup, self.scorer = knowledge, cost_lookup, Scorer(knowledge, cost_lookup)
        if base_factory and base_factory.knowledge.property_index is not knowledge.property_index:
            base_factory = None
        self._template_cache: dict[tuple[Modifier, int], Entry] = base_factory._template_cache if base_factory else {}
        self._bare_phrase_cache: dict[int, Phrase] = base_factory._bare_phrase_cache if base_factory else {}
        self._indefinite_phrase_cache: dict[int, list[tuple[Phrase, ObjectSet]]] = (
            base_factory._indefinite_phrase_cache if base_factory else {}
        )
        self._noun_cache: dict[tuple[str, int, bool], Entry] = base_factory._noun_cache if base_factory else {}
        self._attribute_cache: dict[tuple[object, ...], list[Entry]] = (
            base_factory._attribute_cache if base_factory else {}
        )
        self._relation_cache: dict[tuple[str, int, int, bool], Entry] = {}

    def create_entry(
        self, modifier: Modifier, referent: int, depth: int, excludes: ObjectSet, objects_ahead: ObjectSet = 0
    ) -> Entry:
        """Return the entry that applies `modifier` to `referent` at `depth` and rules out `excludes`.

        A definite landmark in `modifier` must be a `get_bare_phrase`, and gets a phrase of its own later. The cost of
        an indefinite landmark is included in the entry. For an `Extreme`, use `create_extreme_entries`.
        """
        knowledge = self.knowledge
        if (template := self._template_cache.get((modifier, depth))) is None:
            template = self._template_cache[modifier, depth] = self._create_template(modifier, referent, depth)
        role, _, type_index, cost, _, size, slots, landmarks, *_ = structs.astuple(template)
        # Only the attribute type depends on the referent, because a landmark may have the same type as the referent.
        if slots and slots[-1] >= 0:
            type_index = ATTRIBUTE_TYPE_INDEX[knowledge.classify_landmark_type(referent, landmarks or slots[-1:])]
        out_of_view = knowledge.frame.find_out_of_view(referent) if isinstance(modifier, Ordinal) else 0
        return Entry(
            role, modifier, type_index, cost, excludes, size, slots, landmarks, objects_ahead, False, out_of_view
        )

    def _create_template(self, modifier: Modifier, referent: int, depth: int) -> Entry:
        """Return an entry for `modifier` at `depth` with empty object sets, from which `create_entry` copies fields."""
        knowledge, role, landmark_phrases = self.knowledge, get_modifier_role(modifier), get_landmarks(modifier)
        slots = definite_landmarks = tuple([knowledge.index_by_id[phrase.referent[0]] for phrase in landmark_phrases])
        cost, size = self.scorer.score_modifier(modifier, depth, landmark_phrases if is_indefinite(modifier) else ())
        if is_indefinite(modifier):
            definite_landmarks = ()
        if role in SELECTOR_ROLES:
            # Only extremes can be combined, one per axis. Any other selector occupies all three axis slots.
            slots = AXIS_SLOTS + slots
        type_index = ATTRIBUTE_TYPE_INDEX[get_modifier_attribute_type(modifier, referent, knowledge)]
        return Entry(role, modifier, type_index, cost, 0, size, slots, definite_landmarks)

    def get_bare_phrase(self, landmark: int) -> Phrase:
        """Return the phrase for `landmark` that consists only of its noun."""
        if (phrase := self._bare_phrase_cache.get(landmark)) is None:
            scene_object = self.knowledge.things[landmark]
            phrase = self._bare_phrase_cache[landmark] = Phrase((scene_object.id,), scene_object.type, ())
        return phrase

    def get_indefinite_phrases(self, landmark: int, depth: int, has_attributes: bool) -> list[tuple[Phrase, ObjectSet]]:
        """Return each allowed indefinite phrase for `landmark`, paired with the objects that it may fit.

        The phrases contain adjectives only if `has_attributes`.
        """
        if (allowed_matches := self._indefinite_phrase_cache.get(landmark)) is None:
            knowledge, scene_object = self.knowledge, self.knowledge.things[landmark]
            entries = self.get_attribute_entries(landmark, depth) if has_attributes else []
            adjectives = [entry.modifier for entry in entries if is_adjective(entry.modifier, knowledge.lexicon)]
            adjective_counts = (
                () if knowledge.property_index.has_unseen(scene_object.type) else range(MAX_INDEFINITE_ATTRIBUTES + 1)
            )
            phrases = [
                Phrase((scene_object.id,), scene_object.type, modifiers)
                for count in adjective_counts
                for modifiers in combinations(adjectives, count)
            ]
            matches = [(phrase, find_indefinite_matches(phrase, knowledge)) for phrase in phrases]
            allowed_matches = self._indefinite_phrase_cache[landmark] = [
                match for match in matches if match[1].bit_count() <= MAX_INDEFINITE_MATCHES
            ]
        return allowed_matches

    def get_noun_entry(self, noun: str, depth: int, is_required: bool) -> Entry:
        """Return the entry for the head noun `noun` at `depth`, which every phrase must contain if `is_required`."""
        key = noun, depth, is_required
        if (entry := self._noun_cache.get(key)) is None:
            cost = self.cost_lookup.get_noun_cost(noun, depth)
            excludes = self.knowledge.get_noun_extension(noun).excludes
            entry = self._noun_cache[key] = Entry(
                "noun", None, ATTRIBUTE_TYPE_INDEX["taxonomic"], cost, excludes, is_required=is_required
            )
        return entry

    def get_attribute_entries(self, referent: int, depth: int) -> list[Entry]:
        """Return an entry at `depth` for each distinct realisable attribute value of `referent`, colors first."""
        knowledge = self.knowledge
        attributes = knowledge.things[referent].attributes
        if not attributes:
            return []
        key = depth, *attributes.items()
        if (entries := self._attribute_cache.get(key)) is None:
            attribute_costs = _compute_attribute_costs(
                self.cost_lookup, knowledge.ontology, depth, *knowledge.list_realisable_attributes(referent)
            )
            entries = self._attribute_cache[key] = [
                Entry(
                    "property",
                    attribute,
                    type_index,
                    cost,
                    knowledge.get_attribute_extension(attribute.name, attribute.value).excludes,
                )
                for attribute, type_index, cost in attribute_costs
            ]
        return entries

    def create_extreme_entries(self, referent: int, depth: int, distractors: ObjectSet | None) -> list[Entry]:
        """Return an extreme entry for `referent` at `depth` in each discriminating direction.

        Unless `distractors` is None, omit the directions in which `referent` leads none of them.
        """
        frame, entries = self.knowledge.frame, []
        out_of_view = frame.find_out_of_view(referent)
        for direction in frame.discriminating_directions:
            if distractors is not None and not frame.may_lead(direction, referent, distractors):
                continue
            excludes = frame.find_trailing_objects(direction, referent)
            if distractors is None or excludes & distractors:
                objects_ahead = frame.find_corner_blockers(direction, referent)
                modifier, type_index, cost, slots = _compute_extreme_fields(self.cost_lookup, direction, depth)
                entries.append(
                    Entry(
                        "extreme", modifier, type_index, cost, excludes, 1, slots, (), objects_ahead, False, out_of_view
                    )
                )
        return entries

    def get_relation_entry(self, name: str, referent: int, landmark: int, depth: int) -> Entry:
        """Return the entry at `depth` for the relation `name` from `referent` to the definite `landmark`.

        This is a fast path with the same result as `create_entry`: most entries of a large scene are relations.
        """
        knowledge = self.knowledge
        # Only the attribute type depends on the referent, because the landmark may have the same type as the referent.
        key = name, landmark, depth, knowledge.concepts[referent] == knowledge.concepts[landmark]
        if (entry := self._relation_cache.get(key)) is None:
            modifier = Relation(name, self.get_bare_phrase(landmark))
            excludes = knowledge.relations.find_excluded(name, landmark)
            cost = self.cost_lookup.get_relation_cost(name, depth, False)
            type_index = ATTRIBUTE_TYPE_INDEX[knowledge.classify_landmark_type(referent, [landmark])]
            entry = self._relation_cache[key] = Entry(
                "relation", modifier, type_index, cost, excludes, 1, (landmark,), (landmark,)
            )
        return entry


@lru_cache(256)
def _compute_extreme_fields(
    cost_lookup: CostLookup, direction: Direction, depth: int
) -> tuple[Extreme, int, int, tuple[int]]:
    """Return the modifier, type index, cost at `depth` and slots of the extreme in `direction`, in any scene."""
    modifier, slot = Extreme(direction), AXIS_SLOTS[AXIS_BY_DIRECTION[direction]]
    return modifier, ATTRIBUTE_TYPE_INDEX["viewer"], cost_lookup.get_modifier_cost(modifier, depth), (slot,)


@lru_cache(CACHE_SIZE)
def _compute_attribute_costs(
    cost_lookup: CostLookup, ontology: Ontology, depth: int, *name_value_pairs: tuple[str, str]
) -> list[tuple[Attribute, int, int]]:
    """Return (attribute, type index, cost at `depth`) for `name_value_pairs`, deduplicated after normalization.

    Colors come first, and otherwise the input order is kept. The result does not depend on the scene.
    """
    attributes: dict[tuple[str, str], Attribute] = {}
    for name, value in sorted(name_value_pairs, key=lambda pair: ontology.normalize_attribute(pair[0]) != "color"):
        attributes.setdefault(
            (ontology.normalize_attribute(name), ontology.normalize_value(name, value)), Attribute(name, value)
        )
    return [
        (
            attribute,
            ATTRIBUTE_TYPE_INDEX[ontology.get_attribute_type(attribute.name)],
            cost_lookup.get_modifier_cost(attribute, depth),
        )
        for attribute in attributes.values()
    ]

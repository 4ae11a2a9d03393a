"""A reference solver that enumerates every description tree, validates it with the interpreter and scores it.

It imports nothing from solver.backends. Scenes of up to five objects stay within the limits on neighbor counts.
"""

from functools import cache
from itertools import chain, combinations, product

from solver.costs.scoring import score_description
from solver.language.knowledge.clusters import MAX_GROUP_SIZE
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import (
    FACING,
    MAX_RANK,
    PLACE_NAMES,
    ROW_NAMES,
    SCALE_ENDS,
    VIEW_DIRECTIONS,
    VIEW_RELATIONS,
    Attribute,
    Between,
    Comparison,
    Conjunction,
    Deictic,
    Extreme,
    Group,
    Negation,
    Ordinal,
    Phrase,
    Place,
    Relation,
    Row,
    Selector,
    View,
)
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION
from solver.scene.geometry.spatial_relations import DERIVED_RELATIONS


def iter_subsets(items, max_size=None):
    """Iterate over the subsets of `items` that have at most `max_size` elements, smallest first."""
    return chain.from_iterable(
        combinations(items, size) for size in range((len(items) if max_size is None else max_size) + 1)
    )


def find_optimum(case):
    """Return the minimum (cost in ten-thousandths, size), or None if no description distinguishes `case.targets`."""
    return min(((cost, size) for cost, size, _ in BruteForceEnumerator(case).iter_descriptions()), default=None)


class BruteForceEnumerator:
    """Enumerates the distinguishing descriptions of `case.targets`.

    With `includes_all_phrases`, every phrase of each landmark and conjunct is enumerated, not only the cheapest. With
    `is_faced`, the descriptions are those for a hearer who turns to face the target.
    """

    def __init__(self, case, includes_all_phrases=False, is_faced=False):
        describer = case.create_describer()
        self.case, self.is_faced = case, is_faced
        context, self.targets = describer.locate_target(case.targets)
        self.knowledge, self.interpreter = context.knowledge, context.interpreter
        self.limits = describer.speaker.language
        self.weights = describer.speaker.costs.compute_weights(self.knowledge, self.targets, None)
        self.context, self.includes_all_phrases = context, includes_all_phrases
        if is_faced:
            self.knowledge = self.knowledge.faced_knowledge
            self.interpreter = Interpreter(self.knowledge)
        self.objects = self.knowledge.things
        self.get_landmark_phrases = cache(self._list_landmark_phrases)

    def iter_descriptions(self):
        """Yield (cost, size, description) for each distinguishing description."""
        target_ids = tuple(self.objects[index].id for index in self.targets)
        get_top_level_phrases = cache(
            lambda group: (
                self._list_cheapest_phrases_by_types(group)
                if len(target_ids) > 1
                else list(self._iter_phrases(group, 0))
            )
        )
        for partition in self._iter_partitions(self.targets):
            for phrases in product(*map(get_top_level_phrases, partition)):
                description = phrases[0] if len(phrases) == 1 else Conjunction(target_ids, phrases)
                if self.is_faced:
                    description = Phrase(target_ids, description.type, (FACING, *description.modifiers))
                assert self.context.interpreter.find_error(description, target_ids) is None
                scored = score_description(description, self.context.knowledge, self.weights)
                yield scored.total_cost, scored.size, description
        if (
            len(target_ids) == 1
            and "faced" in self.limits.constructs
            and self.knowledge.faced_knowledge
            and not self.is_faced
        ):
            yield from BruteForceEnumerator(self.case, self.includes_all_phrases, is_faced=True).iter_descriptions()

    def _list_cheapest_phrases_by_types(self, group):
        """Return the cheapest phrase for `group` for each set of attribute types.

        Conjuncts affect one another's cost only through the attribute types that they use.
        """
        cheapest_by_key = {}
        for index, phrase in enumerate(self._iter_phrases(group, 0)):
            scored = score_description(phrase, self.knowledge, self.weights)
            key = index if self.includes_all_phrases else frozenset(scored.type_costs)
            if key not in cheapest_by_key or (scored.total_cost, scored.size) < cheapest_by_key[key][0]:
                cheapest_by_key[key] = (scored.total_cost, scored.size), phrase
        return [phrase for _, phrase in cheapest_by_key.values()]

    def _iter_partitions(self, targets):
        """Yield every partition of `targets` into groups that one phrase can describe."""
        if not targets:
            yield []
        for other_members in iter_subsets(targets[1:]) if targets else ():
            if self._is_group(group := (targets[0], *other_members)):
                for remaining_groups in self._iter_partitions([target for target in targets if target not in group]):
                    yield [group, *remaining_groups]

    def _is_group(self, group):
        """Return whether `group` is one target, or all targets with the type and attribute values that it shares."""
        knowledge = self.knowledge
        extensions = [
            knowledge.get_attribute_extension(*attribute).fits
            for attribute in knowledge.property_index.attribute_values
        ]
        shared_extensions = [extension for extension in extensions if all(extension >> member & 1 for member in group)]
        return len(group) == 1 or group == tuple(
            target
            for target in self.targets
            if knowledge.concepts[target] == knowledge.concepts[group[0]]
            and all(extension >> target & 1 for extension in shared_extensions)
        )

    def _iter_phrases(self, referents, depth, enclosing=frozenset()):
        """Yield every phrase at `depth` that distinguishes `referents` and uses no landmark in `enclosing`."""
        referent_ids, constructs = tuple(self.objects[index].id for index in referents), self.limits.constructs
        referent_set = sum(1 << index for index in referents)
        properties, relations, comparisons = self._list_modifiers(referents, depth, enclosing | set(referents))
        may_be_generic = (
            depth == 0 and len(self.targets) == 1 and self.weights.cost_table.allows_generic_head and not self.is_faced
        )
        generic_heads = [None] * may_be_generic
        for noun, chosen_properties, chosen_relations in product(
            [self.objects[referents[0]].type, *generic_heads],
            iter_subsets(properties),
            iter_subsets(relations, self.limits.max_relations),
        ):
            base_phrase = Phrase(referent_ids, noun, chosen_properties + chosen_relations)
            comparison_set = self.interpreter.compute_comparison_set(base_phrase)
            selector_choices = [()]
            if comparison_set != referent_set:
                extremes = [Extreme(direction) for direction in AXIS_BY_DIRECTION if "extreme" in constructs]
                ordinals = [
                    Ordinal(*direction_and_rank)
                    for direction_and_rank in product(AXIS_BY_DIRECTION, range(2, MAX_RANK + 1))
                    if "ordinal" in constructs
                ]
                applicable_extremes = [
                    extreme
                    for extreme in extremes
                    if comparison_set
                    != self.interpreter.apply_selector(extreme, base_phrase, comparison_set)
                    >= referent_set
                ]
                selector_choices = [
                    *iter_subsets(applicable_extremes, 3),
                    *((selector,) for selector in ordinals + comparisons),
                ]
            for selectors in selector_choices:
                if all(
                    self.interpreter.apply_selector(selector, base_phrase, comparison_set) & referent_set
                    for selector in selectors
                ):
                    phrase = Phrase(referent_ids, noun, base_phrase.modifiers + selectors)
                    if self.interpreter.find_error(phrase, referent_ids) is None:
                        yield phrase

    def _list_modifiers(self, referents, depth, enclosing):
        """Return the candidate (properties, relations, comparisons) for a phrase at `depth` for `referents`."""
        knowledge, constructs = self.knowledge, self.limits.constructs
        properties, relations, comparisons = [], [], []
        if "attribute" in constructs:
            properties += set.intersection(*(set(self._list_attributes(referent)) for referent in referents))
            excluded_by_true_attributes = [
                self.interpreter.find_excluded(attribute)
                for index in referents
                for attribute in self._list_attributes(index)
            ]
            properties += [
                Negation(*attribute)
                for attribute in knowledge.property_index.attribute_values
                if "negation" in constructs
                and all(
                    knowledge.get_attribute_extension(*attribute).fits & ~excluded
                    for excluded in excluded_by_true_attributes
                )
            ]
        if "deictic" in constructs:
            properties += map(Deictic, AXIS_BY_DIRECTION)
        if "comparison" in constructs:
            comparisons += map(Comparison, knowledge.gradable_properties.list_applicable_grades(referents[0]))
            comparisons += [
                Comparison(end, attribute=name)
                for name, end in product(knowledge.property_index.quantity_scales, SCALE_ENDS)
                if f"comparison={end}" in dict(self.weights.cost_table.entry_costs)
            ]
        if depth < self.limits.max_depth and self.limits.max_relations:
            landmark_candidates = [index for index in range(len(self.objects)) if index not in enclosing]
            asserted_relations = {pair for pairs in knowledge.relations.asserted_by_subject for pair in pairs}
            non_structural = [
                index for index in landmark_candidates if knowledge.concepts[index] not in ("wall", "floor")
            ]
            neighbors = [
                landmark
                for _, landmark in knowledge.layout.find_neighbors(referents[0])
                if landmark in non_structural and self._is_visible_from(landmark, referents)
            ]
            global_landmarks = [
                index
                for index in knowledge.landmark_finder.global_landmarks
                if index in landmark_candidates and self._is_visible_from(index, referents)
            ]
            relations += map(Place, PLACE_NAMES) if "place" in constructs else ()
            relations += map(Row, ROW_NAMES) if "row" in constructs else ()
            relations += self._list_groups(referents) if "group" in constructs else ()

            def list_definite_phrases(landmark):
                return self.get_landmark_phrases(landmark, depth + 1, enclosing)

            for name, landmark in product(
                DERIVED_RELATIONS | {"facing", "opposite", "same-wall"} | {name for name, _ in asserted_relations}
                if "relation" in constructs
                else [],
                landmark_candidates,
            ):
                if all(self._is_generated_relation(name, referent, landmark) for referent in referents):
                    relations += [Relation(name, phrase) for phrase in list_definite_phrases(landmark)]
                    is_container = (name, self.objects[landmark].id) == ("in", self.objects[referents[0]].inside)
                    if "indefinite" in constructs and not is_container:
                        scene_object = self.objects[landmark]
                        attributes = self._list_adjectives(landmark) * ("attribute" in constructs)
                        relations += [
                            Relation(name, Phrase((scene_object.id,), scene_object.type, subset), True)
                            for subset in iter_subsets(attributes, 2)
                        ]
            if {"negation", "relation"} <= constructs:
                negatable_relations = {
                    (name, self.objects[landmark].type)
                    for name, landmark in asserted_relations
                    if knowledge.can_be_landmark(landmark)
                }
                relations += [Negation(name, type=noun) for name, noun in negatable_relations]
            for pair in combinations(neighbors, 2) if "between" in constructs else ():
                if knowledge.betweenness.is_between(referents[0], *pair):
                    relations += map(Between, product(*map(list_definite_phrases, pair)))
            if "comparison" in constructs:
                comparisons += [
                    Comparison("closest", phrase)
                    for landmark in {*neighbors, *global_landmarks}
                    for phrase in list_definite_phrases(landmark)
                ]
                comparisons += [
                    Comparison("farthest", phrase)
                    for landmark in global_landmarks
                    for phrase in list_definite_phrases(landmark)
                ]
            if {"comparison", "indefinite"} <= constructs:
                comparisons += [
                    Comparison(name, Phrase((self.objects[index].id,), self.objects[index].type, ()), indefinite=True)
                    for index in knowledge.landmark_finder.find_plural_landmarks(referents[0])
                    if index in landmark_candidates and knowledge.has_clear_plural(self.objects[index].type)
                    for name in ("closest", "farthest")
                ]
            if {"comparison", "ordinal"} <= constructs:
                comparisons += [
                    Comparison("closest", phrase, 2)
                    for landmark in global_landmarks
                    for phrase in list_definite_phrases(landmark)
                ]
            if "view" in constructs and depth == 0 and len(self.targets) == 1:
                comparisons += [
                    View(direction, phrase, rank, relation)
                    for landmark in {*neighbors, *global_landmarks}
                    if not knowledge.get_same_category_objects(referents[0]) >> landmark & 1
                    for phrase in list_definite_phrases(landmark)
                    for direction, relation in product(VIEW_DIRECTIONS, (None, *VIEW_RELATIONS))
                    for rank in range(1, MAX_RANK + 1 if "ordinal" in constructs else 2)
                ]

        def filter_true(modifiers):
            return [
                modifier
                for modifier in modifiers
                if all(
                    isinstance(modifier, Selector) or self.interpreter.is_true(modifier, referent)
                    for referent in referents
                )
            ]

        return filter_true(properties), filter_true(relations), comparisons

    def _is_generated_relation(self, name, referent, landmark):
        """Return whether the generator may use the relation `name` from `referent` to `landmark`.

        A relation that is only implied by other relations is accepted by the parser but never generated.
        """
        knowledge, relations = self.knowledge, self.knowledge.relations
        if (name, landmark) in relations.asserted_by_subject[referent]:
            return True
        if not self._is_visible_from(landmark, (referent,)) or knowledge.landmark_finder.is_superseded(
            name, referent, landmark
        ):
            return False
        if landmark in knowledge.landmark_finder.global_landmarks and name in relations.derive_bearing_relations(
            referent, landmark
        ):
            return True
        return knowledge.concepts[landmark] not in ("wall", "floor") and name in relations.derive_relations(
            referent, landmark
        )

    def _is_visible_from(self, landmark, referents):
        wall_separation = self.knowledge.view_independent_cache.wall_separation
        return not any(wall_separation.is_behind_wall(landmark, referent) for referent in referents)

    def _list_groups(self, referents):
        """Return the candidate Group modifiers for `referents`; one has a color only if the color defines the group."""
        colors = [None, *(value for name, value in self.knowledge.property_index.attribute_values if name == "color")]
        clear_groups = [self.knowledge.grouping.find_clear_groups(referent) for referent in referents]
        return [Group(1)] + [
            Group(count, middle, color)
            for count, middle, color in product(range(2, MAX_GROUP_SIZE + 1), (False, True), colors)
            if all((count, color) in groups for groups in clear_groups)
        ]

    def _list_adjectives(self, index):
        """Return the attributes of the object at `index` that are realised before the noun."""
        get_wording = self.knowledge.lexicon.get_wording
        return [
            attribute
            for attribute in self._list_attributes(index)
            if get_wording(attribute.name, attribute.value).position == "before"
        ]

    def _list_attributes(self, index):
        return [Attribute(*attribute) for attribute in self.knowledge.list_realisable_attributes(index)]

    def _list_landmark_phrases(self, index, depth, enclosing):
        """Return the cheapest phrase for the landmark at `index` in a list, or all with `includes_all_phrases`."""
        phrases = list(self._iter_phrases((index,), depth, enclosing)) if self.knowledge.can_be_landmark(index) else []
        return (
            phrases
            if self.includes_all_phrases
            else sorted(phrases, key=lambda phrase: self._score_at_depth(phrase, depth))[:1]
        )

    def _score_at_depth(self, phrase, depth):
        """Return the (entry cost, size) of `phrase` at `depth`, up to a constant that depends only on `depth`.

        The phrase is scored inside `depth` nested phrases that have no noun.
        """
        for _ in range(depth):
            phrase = Phrase(phrase.referent, None, (Relation("near", phrase),))
        scored = score_description(phrase, self.knowledge, self.weights)
        return scored.entry_cost, scored.size

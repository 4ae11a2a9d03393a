"""Traits: features that distinguish uses of the same entry, such as properties of its landmark and of its context.

A cost table lists their costs under `traits`, each as `name=value`; see docs/costs.md.
"""

from collections.abc import Iterator
from math import hypot

from solver.costs.landmark_traits import LANDMARK_TRAIT_VALUES, LandmarkTraitExtractor
from solver.language.knowledge.asserted_relations import SUPPORT_RELATIONS
from solver.language.knowledge.base import Knowledge
from solver.language.knowledge.viewpoints import may_sides_differ
from solver.language.lexicon.attribute_kinds import parse_attribute_name
from solver.language.syntax.description import (
    SCALE_ENDS,
    Attribute,
    Comparison,
    Deictic,
    Extreme,
    Grade,
    Group,
    Modifier,
    Ordinal,
    Place,
    Relation,
    Row,
    Selector,
    View,
    get_landmarks,
    is_selector,
)
from solver.scene.bitset import ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.groups import compute_nearest_gap
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION, OPPOSITE_DIRECTION, Direction
from solver.scene.geometry.scene_kind import SceneKind
lazy from solver.costs.image_features import ImageTraitExtractor

_NON_LANDMARK_TRAIT_VALUES = {
    "attribute": ("idle", "shared", "measured", "dull", "clause"),
    "quantity": ("nominal",),
    "identifier": ("available",),
    "side": ("differs",),
    "rivals": ("scattered", "doubtful", "several"),
    "lead": ("slight", "partial"),
    "distance": ("similar", "slight"),
    "landmarks": ("plural", "scattered"),
    "group": ("pair",),
    "count": ("2", "3", "4", "5"),
    "line": ("broken", "unstacked"),
    "depth": ("faced",),
    "rank": ("second",),
    "location": ("obvious",),
    "picture": (
        *("confusable", "small", "partial", "opposite", "midway", "throng", "height", "depth", "build"),
        *("cut", "vague", "central"),
        # Stored tables of release 0.2.0 list these, which apply to nothing.
        *("size", "distance", "specks", "clutter", "faint", "arranged", "overlap"),
        *("denial", "shared", "unsettled", "carried", "level", "upstaged"),
    ),
}
# These need no comparison of all the distractors by eye, so `rivals=several` does not apply to them.
_FOCUSED_COMPARISONS = ("closest", *SCALE_ENDS)
# The value of this trait is any noun.
GRADED_TRAIT = "graded"
TRAIT_KEYS = tuple(
    f"{name}={value}"
    for name, values in (LANDMARK_TRAIT_VALUES | _NON_LANDMARK_TRAIT_VALUES).items()
    for value in values
)
# A measured colour with less YIQ chroma than this is `dull`. Pure red has 0.63.
_MIN_VIVID_CHROMA = 0.2
# Each `distance` trait applies if the ratio of two gaps, each increased by the margin, is below its number.
_MAX_RATIO_BY_DISTANCE_TRAIT = {"distance=similar": 1.7, "distance=slight": 1.4}


class TraitExtractor:
    """Extracts the traits of modifiers and landmarks in one domain. Objects are given by index."""

    def __init__(self, knowledge: Knowledge) -> None:
        """Create an extractor, with its caches, for the domain of `knowledge`."""
        self._knowledge, self._layout = knowledge, knowledge.layout
        self._image_extractor = ImageTraitExtractor(knowledge) if self._layout.kind is SceneKind.PHOTOGRAPH else None
        self._sides_differ = may_sides_differ(knowledge.scene)
        self.extract_landmark_traits = LandmarkTraitExtractor(knowledge).extract_traits
        self._neighbor_cache: dict[int, ObjectSet] = {}
        self._identifier_cache: dict[int, bool] = {}

    def extract_modifier_traits(self, modifier: Modifier, referent: int) -> tuple[str, ...]:
        """Return the `name=value` traits of `modifier` in a phrase for `referent`, including its landmarks' traits."""
        knowledge, mentioned_objects = self._knowledge, 1 << referent
        traits: tuple[str, ...] = ()
        for phrase in get_landmarks(modifier):
            landmark = knowledge.index_by_id[phrase.referent[0]]
            landmark_traits = self.extract_landmark_traits(landmark, referent, is_located_by_proximity(modifier))
            traits += landmark_traits
            mentioned_objects |= 1 << landmark
            if "landmark-gap=support" in landmark_traits and not (
                isinstance(modifier, Relation) and modifier.name in SUPPORT_RELATIONS
            ):
                traits += ("location=obvious",)
        if self._sides_differ and is_viewpoint_dependent(modifier, knowledge):
            traits += ("side=differs",)
        if is_selector(modifier):
            # The noun must certainly fit an object other than the referent and the selector's own landmark.
            distractors = knowledge.get_noun_extension(knowledge.things[referent].type).fits & ~mentioned_objects
            if not distractors:
                traits += ("rivals=doubtful",)
            elif distractors.bit_count() > 1 and not (
                isinstance(modifier, Comparison) and modifier.name in _FOCUSED_COMPARISONS
            ):
                traits += ("rivals=several",)
            if self._has_identifier(referent):
                traits += ("identifier=available",)
            traits += (*self._extract_selector_traits(modifier, referent),)
        elif isinstance(modifier, Attribute):
            traits += (*self._extract_attribute_traits(modifier, referent),)
        elif isinstance(modifier, Place) and self._is_obvious_region(modifier, referent):
            traits += ("location=obvious",)
        elif isinstance(modifier, Group) and modifier.count == 2:
            traits += ("group=pair",)
        elif isinstance(modifier, Deictic) and not self._get_same_category_neighbors(referent):
            traits += ("rivals=scattered",)
        if self._image_extractor:
            traits += (*self._image_extractor.extract_traits(modifier, referent),)
        return traits

    def _extract_selector_traits(self, selector: Selector, referent: int) -> Iterator[str]:
        """Yield the traits on the lead, rank and alignment of `referent` under `selector`."""
        if isinstance(selector, Comparison):
            yield from ("rank=second",) * (selector.rank > 1)
            if selector.name == "highest" or selector.name == "lowest":
                yield from self._extract_superlative_traits(selector, referent)
            elif selector.name != "closest" and selector.name != "farthest":
                yield from self._extract_grade_traits(selector.name, referent)
            else:
                yield from self._extract_distance_traits(selector, referent)
        elif isinstance(selector, View):
            yield from (f"count={selector.rank}",) * (selector.rank > 1)
        elif self._layout.kind is not SceneKind.FLAT_IMAGE:
            if not (self._layout.kind.is_image or self._get_same_category_neighbors(referent)):
                yield "rivals=scattered"
            if not self._layout.kind.is_image:
                yield from self._extract_direction_traits(selector.direction, referent)
            if isinstance(selector, Ordinal):
                yield f"count={selector.rank}"
                directions = selector.direction, OPPOSITE_DIRECTION[selector.direction]
                if not all(self._has_aligned_neighbor(referent, direction) for direction in directions):
                    yield "line=broken"

    def _extract_direction_traits(self, direction: Direction, referent: int) -> Iterator[str]:
        """Yield the traits of a `direction` in which `referent` is selected, other than left and right.

        "Top" suggests a neighbor directly below. "Front" is vague for a hearer who may stand at any distance.
        """
        axis = AXIS_BY_DIRECTION[direction]
        if axis == 2 and not self._has_aligned_neighbor(referent, direction):
            yield "line=unstacked"
        elif axis == 1 and self._knowledge.frame.viewer == "walls":
            yield "depth=faced"

    def _extract_attribute_traits(self, attribute: Attribute, referent: int) -> Iterator[str]:
        """Yield the traits for an `attribute` that rules out nothing, is a measured colour or follows the noun.

        It is `idle` if it fits every object, and else `shared` if it rules out none of the visible distractors.
        """
        knowledge = self._knowledge
        fits, excludes = knowledge.get_attribute_extension(attribute.name, attribute.value)
        distractors = knowledge.get_same_category_objects(referent) & ~(knowledge.hidden_objects | 1 << referent)
        if fits == knowledge.all_objects:
            yield "attribute=idle"
        elif distractors and not distractors & excludes:
            yield "attribute=shared"
        measured_color = knowledge.gradable_properties.measured_colors[referent]
        if measured_color and knowledge.ontology.normalize_attribute(attribute.name) == "color":
            yield "attribute=measured"
            yield from ("attribute=dull",) * (hypot(*measured_color.chroma) < _MIN_VIVID_CHROMA)
        position = knowledge.lexicon.get_wording(attribute.name, attribute.value).position
        # People call an object by its name or number before any other property, although that follows the noun.
        if position in ("after", "predicate") and not knowledge.ontology.is_identifier_attribute(attribute.name):
            yield "attribute=clause"
            is_quantity = knowledge.ontology.get_attribute_kind(attribute.name, attribute.value) == "quantity"
            if is_quantity and self._has_identifier(referent):
                yield "identifier=available"

    def _extract_grade_traits(self, grade: Grade, referent: int) -> Iterator[str]:
        """Yield the `lead` traits of `referent` in `grade`, and for a size, its noun as the `graded` trait.

        `lead=partial` applies unless it outranks its whole category, and `lead=slight` unless its lead is large.
        """
        gradable_properties = self._knowledge.gradable_properties
        same_category = self._knowledge.get_same_category_objects(referent) ^ 1 << referent
        outranked = gradable_properties.find_outranked(referent, grade) & same_category
        if outranked != same_category:
            yield "lead=partial"
        if not gradable_properties.has_large_lead(referent, outranked, grade):
            yield "lead=slight"
        if grade not in ("lightest", "darkest"):
            yield f"{GRADED_TRAIT}={self._knowledge.concepts[referent]}"

    def _extract_superlative_traits(self, superlative: Comparison, referent: int) -> Iterator[str]:
        """Yield the traits of `superlative` for `referent`.

        `quantity=nominal` applies unless people know the quantity by its order rather than by its value.
        """
        gradable_properties = self._knowledge.gradable_properties
        same_category = self._knowledge.get_same_category_objects(referent) ^ 1 << referent
        if same_category & ~gradable_properties.find_outranked_by_quantity(referent, superlative):
            yield "lead=partial"
        quantity_words = parse_attribute_name(superlative.attribute or "").quantity_words
        if not (quantity_words and quantity_words.is_relative):
            yield "quantity=nominal"
        if gradable_properties.get_superlative_wording(superlative).position != "before":
            yield "attribute=clause"

    def _extract_distance_traits(self, comparison: Comparison, referent: int) -> Iterator[str]:
        """Yield the traits for a distractor that is about as far from the landmark of `comparison` as `referent` is."""
        knowledge, layout = self._knowledge, self._layout
        landmark = knowledge.index_by_id[get_landmarks(comparison)[0].referent[0]]
        members = knowledge.get_same_category_objects(landmark) if comparison.indefinite else 1 << landmark
        if comparison.indefinite:
            yield from self._extract_plural_traits(knowledge.get_noun_extension(knowledge.things[landmark].type).fits)
        distractors, margin = knowledge.get_same_category_objects(referent) ^ 1 << referent, layout.isotropic_margin
        distances = knowledge.distances.get_distances(members)
        gap = distances[referent].gap + margin
        radius = gap * max(_MAX_RATIO_BY_DISTANCE_TRAIT.values())
        other_gaps = [distances[other].gap + margin for other in distances.iter_nearby_candidates(radius, distractors)]
        for trait, ratio in _MAX_RATIO_BY_DISTANCE_TRAIT.items():
            if any(gap / ratio < other_gap < gap * ratio for other_gap in other_gaps):
                yield trait

    def _extract_plural_traits(self, members: ObjectSet) -> Iterator[str]:
        """Yield the traits of a landmark with several `members`. They are scattered if one is far from the others."""
        layout = self._layout
        if members.bit_count() > 1:
            yield "landmarks=plural"
            gaps = (compute_nearest_gap(layout, index, members) or 0 for index in iter_indices(members))
            yield from ("landmarks=scattered",) * (max(gaps) > layout.reach)

    def _has_identifier(self, referent: int) -> bool:
        """Return whether a label or a number of `referent` excludes every other object of its category."""
        if referent not in self._identifier_cache:
            knowledge = self._knowledge
            distractors = knowledge.get_same_category_objects(referent) ^ 1 << referent
            self._identifier_cache[referent] = any(
                knowledge.ontology.get_attribute_kind(name, value) in ("label", "number")
                and not distractors & ~knowledge.get_attribute_extension(name, value).excludes
                for name, value in knowledge.list_realisable_attributes(referent)
            )
        return self._identifier_cache[referent]

    def _is_obvious_region(self, region: Place, referent: int) -> bool:
        """Return whether `region` is predictable for `referent`, and so uninformative.

        Fixed and large objects stand on the floor, and a fixed object such as a window is expected at a wall.
        """
        is_large = (self._layout.lengths.values[referent] or 0) > self._layout.reach
        return region.name in ("floor", "wall") and (
            not self._knowledge.is_movable(referent) or (is_large and region.name == "floor")
        )

    def _get_same_category_neighbors(self, referent: int) -> ObjectSet:
        """Return the neighbors of `referent` that its noun does not exclude."""
        if referent not in self._neighbor_cache:
            neighbors = make_bitset([neighbor for _, neighbor in self._layout.find_neighbors(referent)])
            self._neighbor_cache[referent] = self._knowledge.get_same_category_objects(referent) & neighbors
        return self._neighbor_cache[referent]

    def _has_aligned_neighbor(self, referent: int, direction: Direction) -> bool:
        """Return whether `referent` leads in `direction` a neighbor of its category with which it forms a row."""
        frame = self._knowledge.frame
        neighbors = self._get_same_category_neighbors(referent) & frame.find_trailing_objects(direction, referent)
        return any(frame.is_row(1 << referent | 1 << neighbor, direction) for neighbor in iter_indices(neighbors))


def is_located_by_proximity(modifier: Modifier) -> bool:
    """Return whether the hearer looks for the referent near the landmarks of `modifier`."""
    return not (isinstance(modifier, Comparison) and modifier.name == "farthest")


def is_viewpoint_dependent(modifier: Modifier, knowledge: Knowledge) -> bool:
    """Return whether `modifier` means the opposite to a viewer who faces the other way. "Closest to you" does not."""
    if isinstance(modifier, (Extreme, Ordinal, Deictic)):
        return AXIS_BY_DIRECTION[modifier.direction] == 0
    if isinstance(modifier, Row):
        return modifier.name in ("left", "right", "front", "back")
    return isinstance(modifier, Relation) and knowledge.ontology.is_viewpoint_relation(modifier.name)

"""The context features c_i(s): those of Table 2 in Garoufi and Koller (2011), and user-defined ones."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

from solver.common.errors import InputError
from solver.costs.history import History
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.ontology import Ontology
from solver.scene.bitset import ObjectSet, make_bitset
from solver.scene.geometry.headings import to_egocentric
from solver.scene.model import Pose, SceneObject

FEATURE_SCOPES = ("near", "room", "world")
_EMPTY_HISTORY = History()


class _DomainStatistics:
    """Per-domain inputs of the features: bitsets for the domain's room, and counts and names for the other rooms."""

    def __init__(self, knowledge: Knowledge) -> None:
        """Compute the statistics of the domain of `knowledge`."""
        ontology, objects = knowledge.ontology, knowledge.things
        self.objects_by_type = knowledge.property_index.objects_by_concept
        self.landmarks_by_movability = {True: 0, False: 0}
        """The objects that can be landmarks, keyed by whether they are movable."""
        for index in range(len(objects)):
            if knowledge.can_be_landmark(index):
                self.landmarks_by_movability[knowledge.is_movable(index)] |= 1 << index
        self.other_room_type_counts: dict[str, int] = {}
        self.other_room_colors: set[str] = set()
        self.other_room_landmark_types: dict[bool, set[str]] = {True: set(), False: set()}
        if len(objects) < len(knowledge.scene.objects):
            self._count_other_room_objects(
                [
                    scene_object
                    for scene_object in knowledge.scene.objects
                    if scene_object.id not in knowledge.index_by_id
                ],
                ontology,
            )
        landmarks = self.landmarks_by_movability[True] | self.landmarks_by_movability[False]
        unique_landmark_by_concept = {
            concept: members & landmarks
            for concept, members in self.objects_by_type.items()
            if members.bit_count() == 1
        }
        self.unique_in_room = sum(unique_landmark_by_concept.values())
        self.unique_in_world = sum(
            [
                landmark
                for concept, landmark in unique_landmark_by_concept.items()
                if concept not in self.other_room_type_counts
            ]
        )

    def _count_other_room_objects(self, other_room_objects: list[SceneObject], ontology: Ontology) -> None:
        """Record the type counts, colors and landmark types of `other_room_objects`."""
        self.other_room_type_counts = Counter(
            ontology.noun_taxonomy.get_concept(scene_object.type) for scene_object in other_room_objects
        )
        for scene_object in other_room_objects:
            self.other_room_colors.update(
                ontology.normalize_value("color", value) for value in _get_colors(scene_object, ontology)
            )
            if scene_object.landmark and scene_object.inside is None:
                self.other_room_landmark_types[ontology.is_movable(scene_object)].add(
                    ontology.noun_taxonomy.get_concept(scene_object.type)
                )


_STATISTICS_CACHE: WeakKeyDictionary[Knowledge, _DomainStatistics] = WeakKeyDictionary()


class FeatureContext:
    """The scene s, as the input of a feature function. `target` is the referent's index in `knowledge.things`."""

    __slots__ = ("history", "knowledge", "pose", "target")

    def __init__(self, knowledge: Knowledge, target: int, history: History | None, pose: Pose | None = None) -> None:
        self.knowledge, self.target, self.history = knowledge, target, history or _EMPTY_HISTORY
        self.pose = pose or knowledge.frame.pose

    @property
    def _statistics(self) -> _DomainStatistics:
        return _STATISTICS_CACHE.get(self.knowledge) or _STATISTICS_CACHE.setdefault(
            self.knowledge, _DomainStatistics(self.knowledge)
        )

    def find_objects_in_scope(self, scope: str) -> ObjectSet | None:
        """Return the objects of the target's room, other than the target, that are within `scope`.

        For `near`, these are its neighbors and the landmarks of its asserted relations. The result is None if the
        target has neither a position nor such a relation. The scoped features then return None too.
        """
        knowledge, target = self.knowledge, self.target
        if scope != "near":
            return knowledge.all_objects ^ 1 << target
        related = make_bitset(landmark for _, landmark in knowledge.relations.asserted_by_subject[target])
        if not knowledge.layout.centers[target]:
            return related or None
        return related | make_bitset(neighbor for _, neighbor in knowledge.layout.find_neighbors(target))

    def count_same_type_distractors(self, scope: str) -> float | None:
        """Return the number of other objects of the target's type within `scope`."""
        if (objects_in_scope := self.find_objects_in_scope(scope)) is None:
            return None
        concept = self.knowledge.concepts[self.target]
        other_room_count = self._statistics.other_room_type_counts.get(concept, 0) if scope == "world" else 0
        return (objects_in_scope & self._statistics.objects_by_type[concept]).bit_count() + other_room_count

    def has_landmark(self, scope: str, movable: bool) -> float | None:
        """Return whether `scope` contains a landmark whose movability equals `movable`.

        An object of the referent's own type would be a distractor landmark, so it does not count.
        """
        if (objects_in_scope := self.find_objects_in_scope(scope)) is None:
            return None
        statistics, concept = self._statistics, self.knowledge.concepts[self.target]
        room_landmarks = (
            objects_in_scope & statistics.landmarks_by_movability[movable] & ~statistics.objects_by_type[concept]
        )
        return bool(room_landmarks or (scope == "world" and statistics.other_room_landmark_types[movable] - {concept}))

    def is_color_unique(self, scope: str) -> float | None:
        """Return whether the target has a color that no other object within `scope` has, or None if it has no color."""
        knowledge = self.knowledge
        colors = _get_colors(knowledge.things[self.target], knowledge.ontology)
        if not colors or (objects_in_scope := self.find_objects_in_scope(scope)) is None:
            return None
        for color in colors:
            if not objects_in_scope & knowledge.get_attribute_extension("color", color).fits and (
                scope != "world"
                or knowledge.ontology.normalize_value("color", color) not in self._statistics.other_room_colors
            ):
                return True
        return False

    def has_unique_landmark_type(self, scope: str) -> float | None:
        """Return whether a landmark of the room, or for `near` one near the target, is the only object of its type.

        For the `scope` `world`, the type must not occur in any other room either.
        """
        if (objects_in_scope := self.find_objects_in_scope(scope)) is None:
            return None
        return bool(
            objects_in_scope
            & (self._statistics.unique_in_world if scope == "world" else self._statistics.unique_in_room)
        )

    def count_same_color_distractors(self) -> float | None:
        """Return the number of other objects in the room that have the target's first color, or None if it has none."""
        knowledge = self.knowledge
        colors = _get_colors(knowledge.things[self.target], knowledge.ontology)
        return knowledge.get_attribute_extension("color", colors[0]).fits.bit_count() - 1 if colors else None

    def compute_distance(self) -> float | None:
        """Return the horizontal distance from `pose` to the target, or None if the pose or position is unknown."""
        relative_position = self._compute_relative_position()
        return relative_position and math.hypot(*relative_position)

    def compute_angle(self) -> float | None:
        """Return the absolute angle in radians between the heading of `pose` and the target, or None if unknown."""
        relative_position = self._compute_relative_position()
        return relative_position and abs(math.atan2(*relative_position))

    def _compute_relative_position(self) -> tuple[float, float] | None:
        """Return the target's position in the egocentric coordinates of `pose`, or None if either is unknown."""
        position = self.knowledge.things[self.target].position
        return to_egocentric(self.pose, position) if self.pose and position else None


FeatureFunction = Callable[[FeatureContext], float | None]

# Each value is the feature's function and its default scope: the paper's choice, which training starts from.
SCOPED_FEATURES: dict[str, tuple[Callable[..., float | None], str]] = {
    "same-type-distractors": (FeatureContext.count_same_type_distractors, "room"),
    "has-micro-landmark": (partial(FeatureContext.has_landmark, movable=True), "room"),
    "has-macro-landmark": (partial(FeatureContext.has_landmark, movable=False), "near"),
    "color-unique": (FeatureContext.is_color_unique, "world"),
    "landmark-type-unique": (FeatureContext.has_unique_landmark_type, "world"),
}
UNSCOPED_FEATURES: dict[str, FeatureFunction] = {
    "distance": FeatureContext.compute_distance,
    "angle": FeatureContext.compute_angle,
    "round": lambda context: context.history.round,
    "attempt": lambda context: context.history.attempt,
    "seen-ago": lambda context: context.history.seen_ago,
}
TABLE_2_FEATURE_NAMES = (*SCOPED_FEATURES, *UNSCOPED_FEATURES)
UNSCOPED_FEATURES["same-color-distractors"] = FeatureContext.count_same_color_distractors


def add_feature(name: str, feature: FeatureFunction) -> None:
    """Register `feature` under `name`, so that training can use it and models that name it can compute it.

    `feature` returns None where its value is unknown. Raises InputError if `name` is a feature of Table 2.
    """
    if name in TABLE_2_FEATURE_NAMES:
        raise InputError(f'features: "{name}" is built in')
    UNSCOPED_FEATURES[name] = feature


def compute_feature_value(name: str, scope: str | None, context: FeatureContext) -> float | None:
    """Return the value of the feature `name` in `context`, or None if it is unknown or not registered.

    A value in `context.history.features` overrides the computed one. A `scope` of None selects the default scope.
    """
    if (supplied_value := context.history.features.get(name)) is not None:
        return supplied_value
    if scoped_feature := SCOPED_FEATURES.get(name):
        return scoped_feature[0](context, scope or scoped_feature[1])
    return UNSCOPED_FEATURES[name](context) if name in UNSCOPED_FEATURES else None


def _get_colors(scene_object: SceneObject, ontology: Ontology) -> tuple[str, ...]:
    """Return the values of the colour attribute of `scene_object`, under any of its names, or ()."""
    for name, values in scene_object.attributes.items():
        if name == "color" or ontology.normalize_attribute(name) == "color":
            return values
    return ()

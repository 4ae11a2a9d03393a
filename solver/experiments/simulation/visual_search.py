"""A simulated hearer's visual search for a description's referent. It uses words and geometry, never referent ids.

It uses neither the solver's interpreter nor any cost model. Its constants are set by hand, not fitted to human data.
"""

import math
import random
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from solver.language.syntax.description import (
    Attribute,
    Between,
    Comparison,
    Deictic,
    Extreme,
    Modifier,
    Negation,
    Ordinal,
    Phrase,
    Relation,
)
from solver.scene.geometry.headings import to_egocentric
from solver.scene.model import Pose, SceneObject

_DIRECTION_BY_RELATION = {"left-of": "left", "right-of": "right", "in-front-of": "front", "behind": "back"}
_DIRECTION_BY_RELATION |= {"above": "top", "below": "bottom"}
_MIRRORED_DIRECTIONS = {"left": "right", "right": "left"}

_NonNegativeFloat = Annotated[float, Meta(ge=0, le=100)]
_PositiveFloat = Annotated[float, Meta(gt=0, le=1000)]
_Probability = Annotated[float, Meta(ge=0, le=1)]


class HearerParameters(Struct, frozen=True, forbid_unknown_fields=True):
    """The simulated hearer's abilities. Times are in seconds, angles in degrees, and speeds per second.

    For each modifier, `slip` is the probability of ignoring it, and `mirror` that of confusing left and right. `arm` is
    the distance from which the hearer can click an object.
    """

    word_time: _NonNegativeFloat = 0.25
    fixation_time: _NonNegativeFloat = 0.25
    judgement_time: _NonNegativeFloat = 0.4
    bearing_noise: _NonNegativeFloat = 1.5
    distance_noise: _NonNegativeFloat = 0.1
    slip: _Probability = 0.02
    mirror: _Probability = 0.04
    walking_speed: _PositiveFloat = 1.5
    turning_speed: _PositiveFloat = 90.0
    arm: _PositiveFloat = 1.0


class PerceivedObject(NamedTuple):
    """A visible object with its perceived, noisy `bearing` and `distance`."""

    scene_object: SceneObject
    bearing: float
    distance: float

    def project_onto_direction(self, direction: str) -> float:
        """Return the object's perceived coordinate along `direction`, which increases toward that side."""
        height = (*(self.scene_object.position or ()), 0.0)[2]
        coordinates = {"right": self.bearing, "back": self.distance, "top": height}
        return (coordinates | {"left": -self.bearing, "front": -self.distance, "bottom": -height})[direction]

    def compute_distance_to(self, other: PerceivedObject) -> float:
        """Return the true, noise-free distance between this object and `other`."""
        return math.dist(self.scene_object.position or (), other.scene_object.position or ())


class VisualSearch:
    """One search of the `objects` that are visible from `pose`. `elapsed_seconds` accumulates its simulated time."""

    def __init__(
        self, objects: Sequence[SceneObject], pose: Pose, parameters: HearerParameters, rng: random.Random
    ) -> None:
        """Start a search of the `objects` in the field of view of `pose`, ordered from its center outward.

        Each perceived distance and bearing has noise drawn from `rng`, with the magnitudes in `parameters`.
        """
        self._parameters, self._rng, self.elapsed_seconds = parameters, rng, 0.0
        self._visible_objects = []
        for scene_object in objects:
            offset = to_egocentric(pose, scene_object.position or ())
            if abs(bearing := math.degrees(math.atan2(*offset))) <= pose.field_of_view / 2:
                distance = math.hypot(*offset) * rng.lognormvariate(0, parameters.distance_noise)
                self._visible_objects.append(
                    PerceivedObject(scene_object, rng.gauss(bearing, parameters.bearing_noise), distance)
                )
        self._visible_objects.sort(key=lambda perceived_object: abs(perceived_object.bearing))

    def find_candidates(self, phrase: Phrase) -> list[PerceivedObject]:
        """Return the visible objects that appear to match `phrase`, the most probable first.

        They are ordered by distance to the landmark if there is one, and otherwise by angle from the view direction.
        """
        parameters = self._parameters
        noticed_modifiers = [modifier for modifier in phrase.modifiers if self._rng.random() >= parameters.slip]
        candidates = [
            candidate for candidate in self._visible_objects if phrase.type in (None, candidate.scene_object.type)
        ]
        for modifier in noticed_modifiers:
            if isinstance(modifier, Attribute):
                candidates = [
                    candidate
                    for candidate in candidates
                    if modifier.value in candidate.scene_object.attributes.get(modifier.name, ())
                ]
        # A color is found preattentively, so only matching objects are fixated. Without a color, on average half of the
        # visible objects are fixated as well.
        has_color = any(isinstance(modifier, Attribute) and modifier.name == "color" for modifier in noticed_modifiers)
        self.elapsed_seconds += parameters.fixation_time * (
            len(candidates) + (0 if has_color else len(self._visible_objects) / 2)
        )
        spatial_modifiers = [modifier for modifier in noticed_modifiers if not isinstance(modifier, Attribute)]
        for modifier in sorted(
            spatial_modifiers, key=lambda modifier: isinstance(modifier, Extreme | Ordinal | Comparison)
        ):
            self.elapsed_seconds += parameters.judgement_time
            candidates = self._filter_by_modifier(candidates, modifier)
        return candidates

    def _filter_by_modifier(self, candidates: list[PerceivedObject], modifier: Modifier) -> list[PerceivedObject]:
        """Return the `candidates` that appear to satisfy `modifier`, the best match first."""
        match modifier:
            case Extreme() | Ordinal():
                direction = self._sample_perceived_direction(modifier.direction)
                rank = modifier.rank if isinstance(modifier, Ordinal) else 1
                return sorted(candidates, key=lambda candidate: -candidate.project_onto_direction(direction))[
                    rank - 1 : rank
                ]
            case Deictic():
                direction = self._sample_perceived_direction(modifier.direction)
                return [
                    candidate
                    for candidate in candidates
                    if (
                        candidate.project_onto_direction(direction) > 0
                        if direction in _MIRRORED_DIRECTIONS
                        else abs(candidate.bearing) < 45
                    )
                ]
            case Relation():
                return self._filter_by_landmark(
                    candidates, modifier.landmark, _DIRECTION_BY_RELATION.get(modifier.name), modifier.indefinite
                )
            case Comparison() if modifier.landmark:
                return self._filter_by_landmark(candidates, modifier.landmark)[:1]
            case Comparison():
                sorted_by_size = sorted(
                    candidates, key=lambda candidate: math.prod(candidate.scene_object.extent or (1,))
                )
                return sorted_by_size[-1:] if modifier.name == "largest" else sorted_by_size[:1]
            case Between():
                landmark_objects = [
                    landmark_object
                    for landmark in modifier.landmarks
                    for landmark_object in self.find_candidates(landmark)[:1]
                ]
                return sorted(
                    (candidate for candidate in candidates if candidate not in landmark_objects),
                    key=lambda candidate: sum(map(candidate.compute_distance_to, landmark_objects)),
                )
            case Negation():
                return [
                    candidate
                    for candidate in candidates
                    if modifier.value not in candidate.scene_object.attributes.get(modifier.name, ())
                ]
        return candidates

    def _filter_by_landmark(
        self,
        candidates: list[PerceivedObject],
        landmark: Phrase,
        direction: str | None = None,
        is_indefinite: bool = False,
    ) -> list[PerceivedObject]:
        """Return the `candidates` that lie in `direction` from `landmark`, the nearest to it first.

        With `is_indefinite`, every object that matches `landmark` is used, not only the best. If none is visible,
        `candidates` is returned unchanged.
        """
        landmark_objects = self.find_candidates(landmark)
        direction = direction and self._sample_perceived_direction(direction)
        if not landmark_objects:
            return candidates
        distances = [
            (candidate.compute_distance_to(landmark_object), index)
            for landmark_object in (landmark_objects if is_indefinite else landmark_objects[:1])
            for index, candidate in enumerate(candidates)
            if candidate is not landmark_object
            and (
                not direction
                or candidate.project_onto_direction(direction) > landmark_object.project_onto_direction(direction)
            )
        ]
        return [candidates[index] for index in dict.fromkeys(index for _, index in sorted(distances))]

    def _sample_perceived_direction(self, direction: str) -> str:
        """Return `direction`, with left and right swapped with the probability `mirror`."""
        return (
            _MIRRORED_DIRECTIONS.get(direction, direction)
            if self._rng.random() < self._parameters.mirror
            else direction
        )

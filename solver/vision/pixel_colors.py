"""The color of each object in a photograph, from a classifier that is calibrated on people's color words."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

import msgspec
import numpy as np
from msgspec import Struct, structs
from PIL import Image as Pillow
lazy import yaml

from solver.common import resources, serialization
from solver.language.lexicon.attribute_kinds import UNCERTAIN_VALUE_PREFIX
from solver.scene.model import Scene, SceneObject
from solver.vision.category_relations import CategoryRelations
from solver.vision.color_features import GRID_SIZE, ColorFeatureExtractor, FloatArray
from solver.vision.regions import Mask, compute_covered_fractions

# The training boxes are large, so a color is stated only if an object has this many pixels and this many grid points.
_MIN_PIXEL_COUNT, _MIN_POINT_COUNT = 32 * 32, GRID_SIZE**2 // 6
# Fewer points than this do not even show which colors an object cannot have.
_MIN_EXCLUSION_POINT_COUNT = 8
# A box of which a person's box covers more than this fraction may be worn by that person.
_MAX_WEARER_FRACTION = 0.5
# The bound on the logarithm of a point's weight, which keeps a small vivid part from deciding alone, and the power
# that turns weighted votes into odds. Both were chosen by held-out log loss.
MAX_LOG_WEIGHT, VOTE_EXPONENT = 2.5, 1.5


class ColorWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The lists of `configs/words/photograph-colors.yaml`, which gives the purpose of each."""

    names: dict[str, tuple[str, ...]]
    swatches: dict[str, tuple[str, ...]]
    uncolored: frozenset[str]
    garments: frozenset[str]
    clothing_prepositions: frozenset[str]
    prepositions: frozenset[str]


class ColorClassifier(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """A network by which each point of a box votes among `names`, with a weight that says how much people heed it.

    A color is clearly true from `min_certain_probability`, and clearly false below `min_possible_probability`.
    """

    provenance: dict[str, Any]
    scores: dict[str, float]
    names: tuple[str, ...]
    min_certain_probability: float
    min_possible_probability: float
    hidden_weights: list[list[float]]
    output_weights: list[list[float]]

    @cached_property
    def _layers(self) -> list[FloatArray]:
        return [np.array(weights, np.float32) for weights in (self.hidden_weights, self.output_weights)]

    def predict_probabilities(self, features: FloatArray) -> dict[str, float]:
        """Return the probability that a person uses each color name for the box whose points have `features`."""
        probabilities = run_network(self._layers, features).probabilities
        return dict(zip(self.names, probabilities.tolist(), strict=True))

    def to_yaml(self) -> str:
        return yaml.safe_dump(msgspec.to_builtins(self), sort_keys=False, default_flow_style=None, width=120)


class NetworkOutput(NamedTuple):
    """The `probabilities` of the names for a box, and the values at each of its points from which they follow."""

    activations: FloatArray
    name_shares: FloatArray
    saliences: FloatArray
    votes: FloatArray
    probabilities: FloatArray


def run_network(layers: list[FloatArray], features: FloatArray) -> NetworkOutput:
    """Apply the two `layers` to the point `features` of one box, or of a batch of boxes."""
    activations = np.maximum(features @ layers[0], 0)
    logits = activations @ layers[1]
    name_shares = _normalize_rows(np.exp(logits[..., :-1] - logits[..., :-1].max(axis=-1, keepdims=True)))
    saliences = np.tanh(logits[..., -1:])
    votes = name_shares * np.exp(MAX_LOG_WEIGHT * saliences)
    return NetworkOutput(
        activations, name_shares, saliences, votes, _normalize_rows(votes.sum(axis=-2) ** VOTE_EXPONENT)
    )


def _normalize_rows(values: FloatArray) -> FloatArray:
    return np.asarray(values / values.sum(axis=-1, keepdims=True), np.float32)


@cache
def load_color_words() -> ColorWords:
    path = resources.CONFIGS_DIRECTORY / "words" / "photograph-colors.yaml"
    return serialization.convert_document(serialization.load_document(path), ColorWords)


@cache
def load_color_classifier() -> ColorClassifier:
    path = resources.CONFIGS_DIRECTORY / "colors" / "people.yaml"
    return serialization.convert_document(serialization.load_document(path), ColorClassifier)


def can_have_color(scene_object: SceneObject, categories: CategoryRelations) -> bool:
    """Return whether `scene_object` is one object with an area, of a category whose pixels show its own color."""
    ancestors = categories.lexicon.ontology.noun_taxonomy.get_possible_ancestors(scene_object.type)
    return (
        scene_object.crowd is None
        and min((scene_object.box or (0,))[-2:]) > 0
        and load_color_words().uncolored.isdisjoint(ancestors)
        and not categories.is_skin_part(scene_object.type)
    )


def with_pixel_colors(
    scene: Scene,
    pixels: Pillow.Image,
    size: tuple[float, float],
    masks: Mapping[str, Mask],
    categories: CategoryRelations,
) -> Scene:
    """Return `scene` with a `color`, or for a person `clothes`, for each object that states none.

    `pixels` is the photograph, `size` is the width and height that the boxes refer to, and `masks` are keyed by id.
    """
    extractor, normalize_attribute = (
        ColorFeatureExtractor(scene, pixels, size),
        categories.lexicon.ontology.normalize_attribute,
    )
    if not extractor.has_colors:
        return scene

    def add_color(scene_object: SceneObject) -> SceneObject:
        is_person, mask = categories.is_listed_as(scene_object.type, "person"), masks.get(scene_object.id)
        name = "clothes" if is_person else "color"
        # The upright box around a rotated one is mostly background.
        if (
            name in map(normalize_attribute, scene_object.attributes)
            or not can_have_color(scene_object, categories)
            or (scene_object.rotation and mask is None)
        ):
            return scene_object
        features = extractor.extract_features(scene_object, is_person, mask)
        if len(features) < _MIN_EXCLUSION_POINT_COUNT:
            return scene_object
        assert scene_object.box
        box_pixel_count = np.prod(scene_object.box[2:]) * np.prod(pixels.size) / np.prod(size)
        is_large = (
            len(features) >= _MIN_POINT_COUNT and box_pixel_count * len(features) / GRID_SIZE**2 >= _MIN_PIXEL_COUNT
        )
        values = _list_color_values(features, is_large)
        return structs.replace(scene_object, attributes=scene_object.attributes | {name: values})

    objects = [*map(add_color, scene.objects)]
    for index in _find_worn_boxes(objects):
        if objects[index].id not in masks:
            objects[index] = scene.objects[index]
    return scene.with_fields(objects=tuple(objects))


def _find_worn_boxes(objects: Sequence[SceneObject]) -> list[int]:
    """Return the indices of the `objects` that lie mostly within a person whose clothes have their likeliest color.

    Without a mask, that color may be the person's: the box of a handbag includes its strap, and so much of its wearer.
    """

    def get_likeliest_color(index: int, name: str) -> str:
        return next(iter(objects[index].attributes.get(name, ())), "").removeprefix(UNCERTAIN_VALUE_PREFIX)

    people_by_color = defaultdict(list)
    for index in range(len(objects)):
        people_by_color[get_likeliest_color(index, "clothes")].append(index)
    boxes = np.array([scene_object.box or (0,) * 4 for scene_object in objects])
    return [
        index
        for index in range(len(objects))
        if (color := get_likeliest_color(index, "color")) and color in people_by_color and boxes[index, 2:].all()
        if compute_covered_fractions(boxes, index)[people_by_color[color]].max() > _MAX_WEARER_FRACTION
    ]


def _list_color_values(features: FloatArray, may_be_certain: bool) -> tuple[str, ...]:
    """Return the colors that are possible given `features`. Only if `may_be_certain` can one be stated as certain."""
    classifier = load_color_classifier()
    return tuple(
        name if may_be_certain and probability >= classifier.min_certain_probability else UNCERTAIN_VALUE_PREFIX + name
        for name, probability in sorted(classifier.predict_probabilities(features).items(), key=lambda item: -item[1])
        if probability >= classifier.min_possible_probability
    )

"""Adding the appearance of a photograph's objects to its scene, as three-valued premises."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import structs

from solver.language.lexicon.attribute_kinds import UNCERTAIN_VALUE_PREFIX
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.entries import Facet
from solver.language.lexicon.normalization import CACHE_SIZE
from solver.language.syntax.description import Attribute, Description, Negation, get_top_level_phrases, iter_phrases
from solver.scene.model import Scene, SceneObject
from solver.vision.appearance import FacetClassifier, build_classifier, compute_log_priors, load_vision_parameters
from solver.vision.crop_embedder import get_crop_embedder
from solver.vision.output_cache import Vector
from solver.vision.regions import compute_covered_fractions

# For each value of a facet: True if it clearly fits an object, False if it clearly does not, and otherwise None.
type Judgements = dict[str, bool | None]


class _Prediction(NamedTuple):
    """The `judgements` of one facet for the object at `object_index`. Facets may share a `likeliest_answer`."""

    facet_name: str
    object_index: int
    likeliest_answer: str
    judgements: Judgements


class Perceiver:
    """Judges the facets of `lexicon` with a pretrained model. Only with `demographics` may age or gender be a noun."""

    def __init__(self, lexicon: Lexicon, model_name: str | Path | None, demographics: bool) -> None:
        self.embedder = get_crop_embedder(model_name)
        self._lexicon, self._ontology, self._demographics = lexicon, lexicon.ontology, demographics
        self._facets = lexicon.entries.appearance
        allowed_facets = [facet for facet in self._facets.values() if demographics or not facet.demographic]
        self._allowed_nouns = {noun for facet in allowed_facets if facet.subtype for noun in facet.values}
        self._get_classifier = lru_cache(CACHE_SIZE)(self._build_classifier)

    def __reduce__(self) -> tuple[type[Perceiver], tuple[Lexicon, str, bool]]:
        return Perceiver, (self._lexicon, self.embedder.files.name, self._demographics)

    def get_settings(self) -> dict[str, object]:
        """Return what determines the premises, other than the lexicon and the photograph, by option name."""
        return {"vision": self.embedder.calibration, "demographics": self._demographics}

    def perceive_scene(self, scene: Scene) -> Scene:
        """Return `scene` with the appearance of its objects. It is unchanged if it has that, or has no photograph.

        Stated attributes are kept. Crowds, specks and rotated boxes, whose crops show other things, stay unknown.
        """
        if not (source_image := scene.source_image) or source_image.is_perceived:
            return scene
        objects, measured_names = [*scene.objects], dict(source_image.measured_names)
        boxed_indices = [index for index, scene_object in enumerate(objects) if has_clear_crop(scene_object)]
        indices_by_facet = {
            name: [index for index in boxed_indices if applies_to(facet, objects[index], self._lexicon)]
            for name, facet in self._facets.items()
        }
        indices = sorted(set().union(*indices_by_facet.values()))
        if (embeddings := self.embedder.embed_objects(scene, [objects[index].id for index in indices])) is None:
            return scene
        embedding_by_index = {index: row for index, row in zip(indices, embeddings, strict=True) if row.any()}
        predictions = [
            self._predict_facet(name, index, objects[index], embedding_by_index[index])
            for name, applicable_indices in indices_by_facet.items()
            for index in applicable_indices
            if index in embedding_by_index
        ]
        for name, index, _, judgements in _filter_unobstructed(predictions, scene.objects):
            scene_object = objects[index]
            own_names = measured_names.get(scene_object.id, frozenset())
            if self._facets[name].subtype:
                subtypes = {noun: fits for noun, fits in judgements.items() if fits is not None}
                objects[index] = structs.replace(scene_object, subtypes=subtypes | scene_object.subtypes)
            elif name not in map(self._ontology.normalize_attribute, scene_object.attributes.keys() - own_names):
                values = self._build_values(name, judgements)
                objects[index] = structs.replace(scene_object, attributes=scene_object.attributes | {name: values})
                measured_names[scene_object.id] = own_names | {name}
        for index in indices:
            if noun := self._select_noun(objects[index], objects):
                measured_names[objects[index].id] = measured_names.get(objects[index].id, frozenset()) | {"type"}
                objects[index] = structs.replace(objects[index], type=noun, category=objects[index].type)
        source_image = structs.replace(source_image, measured_names=measured_names, is_perceived=True)
        return scene.with_fields(objects=tuple(objects), source_image=source_image)

    def list_perceived_words(self, scene: Scene, *descriptions: Description | None) -> tuple[str, ...] | None:
        """Return the words of `descriptions` that were read from the photograph of `scene`, or else None."""
        measured_names = scene.source_image.measured_names if scene.source_image else {}
        words: list[str] = []
        top_level_phrases = [phrase for tree in descriptions if tree for phrase in get_top_level_phrases(tree)]
        for phrase, _ in chain.from_iterable(map(iter_phrases, top_level_phrases)):
            names = {name for object_id in phrase.referent for name in measured_names.get(object_id, ())}
            if "type" in names and phrase.type in self._allowed_nouns:
                words.append(self._lexicon.get_noun_forms(phrase.type).word)
            for modifier in phrase.stated_modifiers:
                if isinstance(modifier, Attribute | Negation) and modifier.value and modifier.name in names:
                    wording = self._lexicon.get_wording(modifier.name, modifier.value)
                    words.append(wording.text if wording.position == "before" else modifier.value)
        return tuple(dict.fromkeys(words)) or None

    def _build_classifier(self, facet_name: str) -> FacetClassifier:
        return build_classifier(
            self.embedder, self._facets[facet_name], self.embedder.calibration.answers.get(facet_name, {})
        )

    def _predict_facet(self, name: str, index: int, scene_object: SceneObject, embedding: Vector) -> _Prediction:
        """Return the prediction of the facet `name` for `scene_object`, which has `index` and the crop `embedding`."""
        facet, classifier = self._facets[name], self._get_classifier(name)
        log_priors = compute_log_priors(facet, scene_object.attributes.get(name))
        [probabilities] = classifier.predict_probabilities(embedding[None], log_priors)
        is_true, is_false = probabilities >= classifier.true_thresholds, probabilities < classifier.false_thresholds
        truths = (True if true else False if false else None for true, false in zip(is_true, is_false, strict=True))
        answers = [*facet.values, *(f"{name}: {other}" for other in facet.others)]
        return _Prediction(name, index, answers[probabilities.argmax()], dict(zip(facet.values, truths, strict=False)))

    def _build_values(self, name: str, judgements: Judgements) -> tuple[str, ...]:
        """Return the values of the attribute `name` that clearly fit, and then with a prefix those that may.

        The lexicon's values that the model was not asked about may fit too.
        """
        is_subtype = self._ontology.get_value_taxonomy(name).is_subtype
        attribute = self._lexicon.entries.attributes.get(name)
        unknown_values = [value for value, fits in judgements.items() if fits is None] + [
            value
            for value in (attribute.values if attribute else ())
            if not any(is_subtype(value, judged_value) for judged_value in judgements)
        ]
        return (*filter(judgements.get, judgements), *(UNCERTAIN_VALUE_PREFIX + value for value in unknown_values))

    def _select_noun(self, scene_object: SceneObject, objects: Sequence[SceneObject]) -> str | None:
        """Return the subtype by which `scene_object` is called, or None if it keeps its noun.

        A subtype must exclude one of `objects` of the same label, and be known for all that it could be said of.
        Otherwise the old noun would be at least as useful.
        """
        are_linked = self._ontology.noun_taxonomy.are_linked
        for noun, fits in scene_object.subtypes.items():
            if fits and noun in self._allowed_nouns and not scene_object.category:
                judgements = {
                    other.subtypes.get(noun) for other in objects if are_linked(other.category or other.type, noun)
                }
                if judgements == {True, False}:
                    return noun
        return None


def _filter_unobstructed(predictions: Sequence[_Prediction], objects: Sequence[SceneObject]) -> Iterator[_Prediction]:
    """Yield the `predictions` for `objects`, except those whose crop may show another object's answer.

    That is so if smaller boxes cover most of the box, or if a box with the same likeliest answer covers much of it, as
    the white shirt of its wearer does a handbag's.
    """
    parameters, indices_by_answer = load_vision_parameters(), defaultdict(list)
    for prediction in predictions:
        indices_by_answer[prediction.likeliest_answer].append(prediction.object_index)
    boxes = np.array([(scene_object.is_individual and scene_object.box) or (0,) * 4 for scene_object in objects])
    areas = boxes[:, 2] * boxes[:, 3]
    for prediction in predictions:
        fractions = compute_covered_fractions(boxes, prediction.object_index)
        shared_fraction = fractions[indices_by_answer[prediction.likeliest_answer]].max()
        covered_fraction = fractions[areas < areas[prediction.object_index]].sum()
        if shared_fraction <= parameters.max_shared_fraction and covered_fraction <= parameters.max_covered_fraction:
            yield prediction


def has_clear_crop(scene_object: SceneObject) -> bool:
    """Return whether `scene_object` has an upright box that shows one object, and is large enough to judge."""
    return bool(scene_object.box and min(scene_object.box[2:]) > 0 and scene_object.is_individual) and not (
        scene_object.speck or scene_object.rotation
    )


def applies_to(facet: Facet, scene_object: SceneObject, lexicon: Lexicon) -> bool:
    """Return whether `scene_object` is one of the `nouns` of `facet`, and not already one of its subtypes."""
    is_subtype = lexicon.ontology.noun_taxonomy.is_subtype
    return any(is_subtype(scene_object.type, noun) for noun in facet.nouns) and not (
        facet.subtype and any(is_subtype(scene_object.type, value) for value in facet.values)
    )

"""The answers to the facets of appearance that people's descriptions of photographs give."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct

from solver.common import resources, serialization
from solver.formats.utterance_file import UtteranceRow
from solver.language.lexicon.base import Lexicon
from solver.scene.model import Scene
from solver.vision.crop_embedder import CropEmbedder
from solver.vision.output_cache import Vector
from solver.vision.perceiver import applies_to, has_clear_crop


class _LabelPatterns(Struct, frozen=True, forbid_unknown_fields=True):
    """The patterns of `configs/vision/labels.yaml`, which gives the purpose of each."""

    negation: str
    landmark: str
    contexts: dict[str, str]
    spellings: dict[str, str]


class LabelledCrop(NamedTuple):
    """An object that a text describes by appearance. `labels` has the values said, for each facet that applies."""

    scene_id: str
    embedding: Vector
    attributes: dict[str, tuple[str, ...]]
    labels: dict[str, set[str]]


def iter_labelled_crops(
    scenes: Iterable[Scene], utterances: Iterable[UtteranceRow], lexicon: Lexicon, embedder: CropEmbedder
) -> Iterator[LabelledCrop]:
    """Yield the objects of `scenes` for which `utterances` use a word of the appearance vocabulary of `lexicon`."""
    path = resources.CONFIGS_DIRECTORY / "vision" / "labels.yaml"
    patterns = serialization.convert_document(serialization.load_document(path), _LabelPatterns)
    phrases: dict[tuple[str | None, tuple[str, ...]], list[str]] = defaultdict(list)
    for utterance in utterances:
        if not re.search(patterns.negation, text := utterance.text.lower()):
            phrases[utterance.scene, utterance.targets].append(re.split(patterns.landmark, text)[0])

    def is_said(facet_name: str, value: str, texts: list[str]) -> bool:
        word = rf"\b(?:{patterns.spellings.get(value, re.escape(value))})\b"
        pattern = patterns.contexts.get(facet_name, "{value}").replace("{value}", word)
        return any(re.search(pattern, text) for text in texts)

    facets = lexicon.entries.appearance
    for scene in scenes:
        labelled_objects = []
        for scene_object in filter(has_clear_crop, scene.objects):
            texts = phrases.get((scene.id, (scene_object.id,)), [])
            labels = {
                name: {value for value in facet.values if is_said(name, value, texts)}
                for name, facet in facets.items()
                if texts and applies_to(facet, scene_object, lexicon)
            }
            # Nearly every text about a person has a demographic noun, so that alone does not justify an embedding.
            if any(values for name, values in labels.items() if not facets[name].demographic):
                labelled_objects.append((scene_object, labels))
        embeddings = embedder.embed_objects(scene, [scene_object.id for scene_object, _ in labelled_objects])
        for index, (scene_object, labels) in enumerate(labelled_objects):
            if embeddings is not None and embeddings[index].any():
                yield LabelledCrop(scene.id, embeddings[index], scene_object.attributes, labels)

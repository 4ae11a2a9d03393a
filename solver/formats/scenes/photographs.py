"""Plain photographs, in which a pretrained detector finds the nouns of the option `detect`; see docs/vision.md."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import structs

from solver.common.errors import InputError
from solver.formats.scenes.annotations import Annotation
from solver.formats.scenes.categories import load_category_relations
from solver.formats.scenes.confidence import DOUBTFUL_SCORE_FRACTION, get_min_score
from solver.formats.scenes.loader import decode_argument
from solver.formats.scenes.scene_builder import ImageSceneBuilder
from solver.formats.scenes.source import DocumentSource, SceneOrError
from solver.scene.model import Scene
from solver.vision import image_io
from solver.vision.appearance import load_vision_parameters
from solver.vision.detection import ObjectFinder, remove_minor_detections
from solver.vision.image_paths import has_image_suffix

MAX_NOUN_COUNT = 200
# Phones save photographs in these formats, which Pillow cannot decode. Each gets an `invalid` row instead of no row.
_UNREADABLE_SUFFIXES = (".heic", ".heif")
_ARTICLE_PATTERN = re.compile("^(?:and )?(?:an? |the )?")


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield a scene or an InvalidRecord for the photograph `source.path`, or for each one under that directory.

    A scene's id is the photograph's path in the directory, without its suffix unless another differs only by that.
    """
    assert source.path
    options: dict[str, Any] = {"min_score": load_vision_parameters().min_detection_score} | source.options
    directory = source.path if source.path.is_dir() else source.path.parent
    file_names = [path.relative_to(directory) for path in _list_photographs(source.path)]
    source.options, source.record_count = options | {"image": directory}, len(file_names)
    builder, min_score = ImageSceneBuilder(source), get_min_score(options)
    finder = ObjectFinder(
        _parse_nouns(source),
        DOUBTFUL_SCORE_FRACTION * min_score,
        builder.category_relations.lexicon,
        options.get("vision_model"),
        options.get("detect_model"),
    )

    def build_scene(scene_id: str, file_name: str) -> Scene:
        if not builder.should_read_image(scene_id):
            return Scene(scene_id, ())
        image = builder.read_image_metadata(directory / file_name, file_name)
        pixels, frame_size = image_io.load_scene_image(
            Scene(scene_id, (), image=image), directory / file_name, ignore_exif=bool(options.get("ignore_exif"))
        )
        detections = finder.find_objects(pixels, frame_size)
        detections = remove_minor_detections(detections, min_score, builder.category_relations.are_confusable)
        annotations = [
            Annotation(str(number), (detection.noun,), detection.box, score=detection.score)
            for number, detection in enumerate(detections, 1)
        ]
        scene = builder.build_instance_scene(scene_id, annotations, image, directory / file_name)
        unverified_ids = frozenset(
            str(number) for number, detection in enumerate(detections, 1) if not detection.is_verified
        )
        objects = [
            structs.replace(scene_object, doubtful=True) if scene_object.id in unverified_ids else scene_object
            for scene_object in scene.objects
        ]
        source_image = scene.source_image and structs.replace(scene.source_image, unverified_ids=unverified_ids)
        return scene.with_fields(objects=tuple(objects), source_image=source_image)

    stem_counts = Counter(file_name.with_suffix("") for file_name in file_names)
    for file_name in file_names:
        stem = file_name.with_suffix("")
        scene_id = decode_argument((stem if stem_counts[stem] == 1 else file_name).as_posix())
        yield source.build_record(scene_id, "", build_scene, scene_id, file_name.as_posix())


def _list_photographs(path: Path) -> list[Path]:
    """Return `path` if it is a file, and otherwise the non-hidden images under it, sorted. There is at least one."""
    if path.is_file():
        return [path]
    photographs = [
        file
        for file in sorted(path.rglob("*"))
        if (has_image_suffix(file.name) or file.suffix.lower() in _UNREADABLE_SUFFIXES)
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]
    if not photographs:
        raise InputError("the folder has no photographs" if path.is_dir() else "no such file or folder")
    return photographs


def _parse_nouns(source: DocumentSource) -> list[str]:
    """Return the distinct singular nouns in the option `detect` of `source`, a comma-separated text or a list."""
    option, singularize = source.options["detect"], load_category_relations(source.options).singularize
    names = [
        _ARTICLE_PATTERN.sub("", " ".join(name.lower().split()))
        for name in (option.split(",") if isinstance(option, str) else option)
    ]
    nouns = [*dict.fromkeys(singularize(name) for name in names if name)]
    if not 1 <= len(nouns) <= MAX_NOUN_COUNT:
        raise InputError(f'detect: expected 1 to {MAX_NOUN_COUNT} nouns with commas between, such as "mug, laptop"')
    return nouns

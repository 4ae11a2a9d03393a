"""Results as ODVG, the JSON Lines that Grounding DINO's trainers read: a line for each description.

MMDetection reads `caption` and `tokens_positive`. Open-GroundingDino ignores both: it joins the distinct phrases of
`regions` with " . " in any order, and locates each with `str.find`. No phrase there may therefore contain another.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

import msgspec
from msgspec import Struct

from solver.api.describer import Describer
from solver.api.result import Result
from solver.batch.writers.export_geometry import compute_pixel_box, get_export_image
from solver.language.syntax.description import Description, get_top_level_phrases, is_indefinite, iter_phrases
from solver.scene.export_image import ExportImage
from solver.scene.geometry.image_boxes import round_coordinates
from solver.situated.instruction import build_instruction

# The model's text encoder ends a phrase at each "." and "?", so none may remain inside one.
_SEPARATOR_REPLACEMENTS = (
    (re.compile(r"(?<=\d)\.(?=\d)"), " point "),
    (re.compile(r"(?<![\w.])\.(?=\d)"), "point "),
    (re.compile(r"(?<=\w)\.+(?=\w)"), " "),
    (re.compile(r"(?<=\w)\.+"), ""),
    (re.compile(r"\."), " dot "),
    (re.compile(r"\?"), " question mark "),
)


class _ObjectSpan(NamedTuple):
    """The characters from `start` to `stop` that refer to the object `object_id`."""

    object_id: str
    start: int
    stop: int
    is_target: bool


class _Region(Struct):
    """A phrase of the caption and the box of its object.

    `bbox` is (left, top, right, bottom) in pixels. `tokens_positive` is the phrase's character span in the caption.
    """

    bbox: tuple[float, ...]
    phrase: str
    tokens_positive: list[tuple[int, int]]
    object: str
    role: str


class _Grounding(Struct):
    """`regions` are the targets. The phrases of `landmarks` lie inside theirs, and trainers do not read them."""

    caption: str
    regions: list[_Region]
    landmarks: list[_Region]


class _OdvgRecord(Struct):
    filename: str
    height: int
    width: int
    grounding: _Grounding
    scene: str
    target: tuple[str, ...]
    sides: bool


_ENCODER = msgspec.json.Encoder()


def encode_rows(describer: Describer | None, results: list[Result]) -> bytes:
    """Encode each description in `results` as an ODVG line.

    Refusals, invalid records and targets with no area inside the image have none. Raises InputError if the scene has no
    image size, or a target has no box.
    """
    if describer is None or not results:
        return b""
    image, records = get_export_image(describer.scene, "ODVG"), []
    for result in results:
        if result.description and result.text:
            spans = list(_iter_spans(describer, result, result.description))
            grounding = _build_grounding(describer, image, *_normalize_caption(result.text, spans))
            if all(region.bbox[0] < region.bbox[2] and region.bbox[1] < region.bbox[3] for region in grounding.regions):
                records.append(
                    _OdvgRecord(
                        image.file,
                        image.height,
                        image.width,
                        grounding,
                        result.scene,
                        result.target,
                        bool(result.sides),
                    )
                )
    return _ENCODER.encode_lines(records)


def _iter_spans(describer: Describer, result: Result, description: Description) -> Iterator[_ObjectSpan]:
    """Yield a span for each target of `description`, and each definite landmark that has a box.

    A span covers the whole phrase, because a part of it could fit other objects too.
    """
    context, _ = describer.locate_target(description.referent)
    indefinite_landmarks = {
        modifier.landmark
        for root in get_top_level_phrases(description)
        for phrase, _ in iter_phrases(root)
        for modifier in phrase.modifiers
        if is_indefinite(modifier)
    }
    instruction = build_instruction(describer, result.verb, result) if result.verb else None
    for span in context.realiser.compute_spans(description, instruction):
        for object_id in () if span.depth and span.phrase in indefinite_landmarks else span.phrase.referent:
            if not span.depth or describer.get_object(object_id).box:
                yield _ObjectSpan(object_id, span.start, span.full_end, not span.depth)


def _normalize_caption(text: str, spans: Sequence[_ObjectSpan]) -> tuple[str, list[_ObjectSpan]]:
    """Return `text` in lower case and without phrase separators, and `spans` moved to their positions in it.

    The model's tokenizer ignores case, so only lower-case phrases can be compared as the model sees them.
    """
    boundaries = sorted({0, len(text), *(index for span in spans for index in (span.start, span.stop))})
    caption, new_index_by_old = "", {0: 0}
    for start, stop in pairwise(boundaries):
        segment = text[start:stop].lower()
        for pattern, replacement in _SEPARATOR_REPLACEMENTS:
            segment = pattern.sub(replacement, segment)
        segment = re.sub(r"\s+", " ", segment)
        segment = segment if text[start].isspace() else segment.lstrip()
        caption += segment if text[stop - 1].isspace() else segment.rstrip()
        new_index_by_old[stop] = len(caption)
    return caption, [
        span._replace(start=new_index_by_old[span.start], stop=new_index_by_old[span.stop]) for span in spans
    ]


def _build_grounding(
    describer: Describer, image: ExportImage, caption: str, spans: Sequence[_ObjectSpan]
) -> _Grounding:
    """Return the regions of `spans`. If one target's phrase contains another's, all get the phrase of the whole set."""
    target_spans = [span for span in spans if span.is_target]
    phrases = [caption[start:stop] for start, stop in {(span.start, span.stop) for span in target_spans}]
    if any(phrase in other_phrase for phrase, other_phrase in permutations(phrases, 2)):
        start, stop = min(span.start for span in target_spans), max(span.stop for span in target_spans)
        target_spans = [span._replace(start=start, stop=stop) for span in target_spans]

    def build_region(span: _ObjectSpan) -> _Region:
        x, y, width, height = compute_pixel_box(describer.get_object(span.object_id), describer.scene, image)
        corners, role = round_coordinates(x, y, x + width, y + height), "target" if span.is_target else "landmark"
        return _Region(corners, caption[span.start : span.stop], [(span.start, span.stop)], span.object_id, role)

    return _Grounding(
        caption, [*map(build_region, target_spans)], [build_region(span) for span in spans if not span.is_target]
    )

"""A contact sheet: one self-contained HTML page with a random sample of a batch's photographs, boxes and rows."""

import base64
import random
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from solver.api.result import Result
from solver.batch.job import DescribeJob
from solver.batch.target_filter import DescribeRequest
from solver.batch.work_items import WorkItem
from solver.common.atomic_write import check_writable, write_atomically
from solver.common.errors import InputError
from solver.scene.geometry.image_boxes import compute_corners
from solver.scene.model import Scene
from solver.vision import image_io

MAX_PHOTOGRAPH_COUNT = 40
_MAX_SIDE_PIXELS = 640
_LABEL_PIXELS = 18
_JPEG_QUALITY = 85
_GOLDEN_ANGLE_DEGREES = 137.5
_CONTENT_SECURITY_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
# Each row holds the overlay of its own boxes, so that pointing at a row isolates them without a script.
_STYLE = """
body { font: 16px/1.4 system-ui, sans-serif; margin: 1.5rem; color: #111; background: white }
h2 { font-size: 1rem; margin: 2rem 0 .5rem; overflow-wrap: anywhere }
figure { position: relative; display: flex; flex-wrap: wrap; gap: 1rem; margin: 0; align-items: start }
figure > svg { background: #eee; flex: none }
ol { flex: 1 1 20rem; margin: 0; padding: 0; list-style: none; overflow-wrap: anywhere }
li { padding: .15rem 0 .15rem 2.4rem }
li svg { position: absolute; top: 0; left: 0; pointer-events: none }
li b { float: left; margin-left: -2.4rem; width: 1.9rem; text-align: center; color: black; background: var(--color) }
li p { margin: 0 }
small, .refused { color: #666; font-size: .85rem }
polygon { fill: none; stroke: var(--color); stroke-width: 2 }
.refused polygon { stroke-dasharray: 4 3; stroke-width: 1.5 }
.refused:not(:hover) svg { opacity: .55 }
li rect { fill: var(--color) }
text { font: bold 13px sans-serif; text-anchor: middle; fill: black }
ol:hover li:not(:hover) svg { display: none }
"""


class ContactSheet:
    """A uniform sample of at most MAX_PHOTOGRAPH_COUNT scenes that have boxes, which is written to `path`."""

    def __init__(self, path: Path, seed: int) -> None:
        """Create an empty sample that depends only on `seed` and the input. Raise InputError if `path` is unusable."""
        if path.suffix.lower() not in (".html", ".htm"):
            raise InputError(f"{path}: a contact sheet is a web page; end the name in .html")
        check_writable(path)
        self._path, self._seed, self._rng = path, seed, random.Random(seed)
        self._scene_by_position: dict[int, Scene] = {}
        self._scene_count = 0

    def sample_scenes(self, job: DescribeJob, work_items: Iterable[WorkItem]) -> Iterator[WorkItem]:
        """Yield `work_items` unchanged, and keep a reservoir sample of the scenes that `job` describes in them."""
        for work_item in work_items:
            for request in job.target_filter.iter_requests(work_item):
                if isinstance(request, DescribeRequest) and request.is_first_for_scene:
                    self._add_scene(request.scene)
            yield work_item

    def _add_scene(self, scene: Scene) -> None:
        if not any(scene_object.box for scene_object in scene.objects):
            return
        self._scene_count += 1
        if (slot := self._rng.randrange(self._scene_count)) < MAX_PHOTOGRAPH_COUNT:
            if len(self._scene_by_position) == MAX_PHOTOGRAPH_COUNT:
                del self._scene_by_position[list(self._scene_by_position)[slot]]
            self._scene_by_position[self._scene_count] = scene

    def write_page(self, job: DescribeJob) -> None:
        """Describe the sampled scenes with `job`, and write the page.

        The scenes are described again because a resumed run computes no rows for those that it skips.
        """
        if not self._scene_count:
            raise InputError(f"{self._path}: a contact sheet shows boxes in images, and no scene has any")
        page = Element("html", lang="en")
        head, body = SubElement(page, "head"), SubElement(page, "body")
        SubElement(head, "meta", charset="utf-8")
        SubElement(head, "meta", {"http-equiv": "Content-Security-Policy", "content": _CONTENT_SECURITY_POLICY})
        SubElement(head, "style").text = _STYLE
        title = f"{len(self._scene_by_position)} of {self._scene_count:,} images (seed {self._seed})"
        SubElement(head, "title").text = SubElement(body, "h1").text = title
        SubElement(body, "p").text = "Point at a row to see its box alone. A dashed box has no text."
        for scene in self._scene_by_position.values():
            file_name = scene.image and scene.image.file
            SubElement(body, "h2").text = f"{scene.id} ({file_name})" if file_name else scene.id
            body.append(_build_figure(scene, job.process_items([WorkItem(scene)]).results))
        html = "<!DOCTYPE html>\n" + tostring(page, "unicode", "html")
        write_atomically({self._path: html.encode(errors="backslashreplace")})


def _build_figure(scene: Scene, results: list[Result]) -> Element:
    """Return the photograph of `scene` with a numbered row for each target of `results`, refusals last."""
    corners_by_id = {
        object_id: compute_corners(scene_object)
        for scene_object in scene.objects
        if scene_object.box
        for object_id in (scene_object.id, *scene_object.aliases)
    }
    width, height, data_url = _load_photograph(scene, corners_by_id)
    scale = _MAX_SIDE_PIXELS / (max(width, height) or 1)
    size = {"width": f"{width * scale:.0f}", "height": f"{height * scale:.0f}"}
    figure = Element("figure")
    canvas, row_list = SubElement(figure, "svg", size), SubElement(figure, "ol")
    if data_url:
        SubElement(canvas, "image", size, href=data_url)
    results = sorted(results, key=lambda result: not result.text)
    for number, (target_ids, rows) in enumerate(groupby(results, lambda result: result.target), 1):
        target_results = list(rows)
        color = f"hsl({number * _GOLDEN_ANGLE_DEGREES:g} 100% 65%)" if target_results[0].text else "#ccc"
        item = SubElement(row_list, "li", {} if target_results[0].text else {"class": "refused"})
        item.set("style", f"--color: {color}")
        SubElement(item, "b", title=", ".join(target_ids)).text = str(number)
        for result in target_results:
            _append_texts(item, result)
        overlay = SubElement(item, "svg", size)
        for corners in filter(None, map(corners_by_id.get, target_ids)):
            _append_box(overlay, [(x * scale, y * scale) for x, y in corners], number)
    return figure


def _load_photograph(
    scene: Scene, corners_by_id: Mapping[str, list[tuple[float, float]]]
) -> tuple[float, float, str | None]:
    """Return the width and height that the boxes of `scene` refer to, and its photograph as a data URL, if any."""
    if (image := scene.source_image) is None:
        xs, ys = zip(*(corner for corners in corners_by_id.values() for corner in corners), strict=True)
        return (scene.image.width, scene.image.height, None) if scene.image else (max(xs), max(ys), None)
    pixels, size = image_io.load_scene_image(scene, image.source, _MAX_SIDE_PIXELS, image.ignore_exif)
    pixels.info.clear()
    pixels.save(stream := BytesIO(), "JPEG", quality=_JPEG_QUALITY)
    return *size, f"data:image/jpeg;base64,{base64.b64encode(stream.getvalue()).decode()}"


def _append_texts(item: Element, result: Result) -> None:
    """Append the text or the refusal of `result` to `item`, with its negatives."""
    SubElement(item, "p").text = str(result)
    for negative in result.negatives or ():
        note = f"negative: {negative.text} (fits {'another box' if negative.referents else 'nothing'})"
        SubElement(SubElement(item, "p"), "small").text = note


def _append_box(overlay: Element, corners: list[tuple[float, float]], number: int) -> None:
    """Append the polygon of `corners` to `overlay`, with `number` above its first corner if there is room."""
    SubElement(overlay, "polygon", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in corners))
    x, y = max(0, corners[0][0]), max(0, corners[0][1] - _LABEL_PIXELS)
    SubElement(overlay, "rect", x=f"{x:.0f}", y=f"{y:.0f}", width=str(_LABEL_PIXELS), height=str(_LABEL_PIXELS))
    SubElement(overlay, "text", x=f"{x + _LABEL_PIXELS / 2:.0f}", y=f"{y + 0.75 * _LABEL_PIXELS:.0f}").text = str(
        number
    )

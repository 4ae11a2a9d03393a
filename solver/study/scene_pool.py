"""The scenes that a study can display. An unusable scene is skipped with a warning."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from solver.common.errors import InputError
from solver.formats.scenes.loader import read_records
from solver.formats.scenes.source import InvalidRecord
from solver.language.lexicon.base import Lexicon
from solver.scene.model import Scene, SceneObject
from solver.study.scene_projection import iter_projected_rooms
from solver.study.settings import StudySettings
from solver.study.stimulus import SceneDisplay, build_photograph_display, build_plan_display
from solver.vision.image_io import load_scene_image
from solver.vision.regions import Mask

MAX_OBJECT_COUNT = 200
_MAX_WARNING_COUNT = 20

# The ids of a scene and of an object, and the object's box, since two files may use the same ids.
type _MaskKey = tuple[str, str, tuple[float, ...] | None]


class ScenePool:
    """The distinct scenes of `config.scenes`, one per room. `notify` receives the warnings.

    A scene is laid out on first access, so that a study of a large data set starts immediately.
    """

    def __init__(self, config: StudySettings, lexicon: Lexicon, notify: Callable[[str], None]) -> None:
        """Read the scenes of `config.scenes` with `lexicon`, and their masks if the study has photographs.

        `notify` receives the warnings. Raises InputError if a path does not exist.
        """
        self._images_path, self._lexicon, self._notify = config.images, lexicon, notify
        self.warnings: list[str] = []
        self._masks: dict[_MaskKey, Mask] = {}
        scenes = (scene for path in config.scenes for scene in self._read_usable_scenes(path))
        self._scenes = list({msgspec.json.encode(scene): scene for scene in scenes}.values())
        self._display_cache: dict[int, SceneDisplay | None] = {}
        if self._images_path and not Path(self._images_path).exists():
            raise InputError(f"images: {self._images_path}: no such file or folder")
        if self._images_path and len(self._scenes) > 1 and not Path(self._images_path).is_dir():
            raise InputError(f"images: several scenes need a folder, which {self._images_path} is not")

    def __len__(self) -> int:
        return len(self._scenes)

    def get_display(self, scene_index: int) -> SceneDisplay | None:
        """Return the display of the scene at `scene_index`, or None if it cannot be displayed."""
        if scene_index not in self._display_cache:
            self._display_cache[scene_index] = self._build_display(self._scenes[scene_index])
        return self._display_cache[scene_index]

    def report_warning(self, message: str) -> None:
        """Record `message` and pass it to `notify`, unless it is a duplicate or `_MAX_WARNING_COUNT` is exceeded."""
        if message not in self.warnings and len(self.warnings) <= _MAX_WARNING_COUNT:
            self.warnings.append(message)
            self._notify(
                message if len(self.warnings) <= _MAX_WARNING_COUNT else "further notes on scenes are not shown"
            )

    def _read_usable_scenes(self, path: str) -> Iterator[Scene]:
        """Yield a projected scene for each usable room in `path`, and report the others."""
        if not Path(path).exists():
            raise InputError(f"scenes: {path}: no such file or folder")
        options: dict[str, Any] = {"prepare_export": self._store_masks} if self._images_path else {}
        for record in read_records(path, lexicon=self._lexicon, **options):
            if isinstance(record, InvalidRecord):
                self.report_warning(f"skipped {record.error}")
                continue
            for room_scene in iter_projected_rooms(record, bool(self._images_path)):
                if error := self._find_scene_error(room_scene):
                    self.report_warning(f'skipped the scene "{room_scene.id}": {error}')
                else:
                    yield room_scene

    def _store_masks(self, scene: Scene, masks: Mapping[str, Mask], *_image_arguments: object) -> Scene:
        """Store the `masks` that a reader found for the objects of `scene`, and return `scene` unchanged."""
        for scene_object in scene.objects:
            if scene_object.id in masks:
                self._masks[_get_mask_key(scene, scene_object)] = masks[scene_object.id]
        return scene

    def _get_masks(self, scene: Scene) -> dict[str, Mask]:
        """Return the stored masks of `scene` by object id."""
        keys = {scene_object.id: _get_mask_key(scene, scene_object) for scene_object in scene.objects}
        return {object_id: self._masks[key] for object_id, key in keys.items() if key in self._masks}

    def _find_scene_error(self, scene: Scene) -> str | None:
        """Return the reason that `scene` cannot be displayed, or None if there is none."""
        if unpositioned_ids := [
            scene_object.id for scene_object in scene.objects if not (scene_object.position or scene_object.box)
        ]:
            return f'"{unpositioned_ids[0]}" has no position or box'
        if self._images_path and not all(scene_object.box for scene_object in scene.objects):
            return "it has no boxes that could lie in a photograph"
        if len(scene.objects) > MAX_OBJECT_COUNT:
            return f"it has more than the {MAX_OBJECT_COUNT} objects that a page shows"
        return "it has only one object" if len(scene.objects) < 2 else None

    def _build_display(self, scene: Scene) -> SceneDisplay | None:
        """Build the display of `scene`, or report a warning and return None if that fails."""
        try:
            if self._images_path:
                _, image_size = load_scene_image(scene, self._images_path)
                return build_photograph_display(scene, self._lexicon, image_size, self._get_masks(scene))
            display = build_plan_display(scene, self._lexicon)
            if len(display.object_ids) < 2:
                raise InputError("fewer than two of its objects can be read")
        except InputError as error:
            self.report_warning(f'skipped the scene "{scene.id}": {error}')
            return None
        if len(display.object_ids) < len(scene.objects):
            count_text = f"{len(display.object_ids)} of its {len(scene.objects)} objects"
            self.report_warning(
                f'the scene "{scene.id}" is shown and described with {count_text}; the rest could not be read'
            )
        return display


def _get_mask_key(scene: Scene, scene_object: SceneObject) -> _MaskKey:
    return scene.id, scene_object.id, scene_object.box

"""Classification of scenes by kind."""

import pytest

from solver.scene.geometry.layout import Layout
from solver.scene.geometry.scene_kind import SceneKind, refine_scene_kind
from solver.scene.model import Scene, SceneObject


@pytest.mark.parametrize(
    ("geometry", "is_photograph", "expected_kind"),
    [
        ({"box": (0, 0, 10, 10)}, True, SceneKind.PHOTOGRAPH),
        ({"box": (0, 0, 10, 10)}, None, SceneKind.FLAT_IMAGE),
        ({"position": (0, 0, 0)}, None, SceneKind.ROOM),
        ({"position": (0, 0, 0)}, True, SceneKind.ROOM),
    ],
)
def test_layout_kind_requires_boxes_for_image(geometry, is_photograph, expected_kind):
    scene = Scene("scene", (SceneObject(id="mug", type="mug", **geometry),), photograph=is_photograph)
    assert Layout(scene, scene.objects).kind is expected_kind


@pytest.mark.parametrize(
    ("kind", "height", "expected_kind"),
    [
        (SceneKind.ROOM, 0.25, SceneKind.TABLE),
        (SceneKind.ROOM, 0.26, SceneKind.ROOM),
        (SceneKind.FLAT_IMAGE, 0.0, SceneKind.FLAT_IMAGE),
    ],
)
def test_room_with_heights_within_vertical_margin_is_table(kind, height, expected_kind):
    assert refine_scene_kind(kind, [(0, 0, 0), None, (1, 1, height)], vertical_margin=0.25) is expected_kind


def test_model_keys_match_stored_listeners():
    assert {kind.name: kind.model_key for kind in SceneKind} == {
        "PHOTOGRAPH": "picture",
        "FLAT_IMAGE": "picture",
        "ROOM": "room",
        "TABLE": "table",
    }

"""A "tv" becomes a monitor only near a confidently detected computer peripheral, in a file that labels no monitor."""

import pytest

from solver.formats.scenes.relabel_rules import relabel_monitors
from solver.scene.model import SceneObject

# Its longer side is 200, so a peripheral counts up to a gap of 100.
TV = SceneObject("screen", "tv", box=(300, 300, 200, 140))
NEARBY_BOX = (320, 450, 40, 20)
KEYBOARD = SceneObject("keyboard", "keyboard", box=NEARBY_BOX)


@pytest.mark.parametrize("peripheral_type", ["keyboard", "mouse", "laptop", "Keyboard"])
@pytest.mark.parametrize("tv_type", ["tv", "TV"])
def test_tv_near_peripheral_becomes_monitor_and_keeps_its_category(tv_type, peripheral_type):
    peripheral = SceneObject("peripheral", peripheral_type, box=NEARBY_BOX)
    expected = SceneObject("screen", "monitor", box=TV.box, category=tv_type)
    assert relabel_monitors((SceneObject("screen", tv_type, box=TV.box), peripheral)) == (expected, peripheral)


@pytest.mark.parametrize(
    "objects",
    [
        pytest.param((TV,), id="no peripheral"),
        pytest.param((TV, SceneObject("remote", "remote", box=NEARBY_BOX)), id="neighbor is not a peripheral"),
        pytest.param(
            (TV, SceneObject("keyboard", "keyboard", box=NEARBY_BOX, doubtful=True)), id="doubtful peripheral"
        ),
        pytest.param((TV, SceneObject("keyboard", "keyboard")), id="peripheral without box"),
        pytest.param((SceneObject("screen", "tv"), KEYBOARD), id="tv without box"),
        pytest.param((SceneObject("book", "book", box=TV.box), KEYBOARD), id="no tv"),
        pytest.param((TV, KEYBOARD, SceneObject("display", "monitor", box=(0, 0, 50, 40))), id="file labels a monitor"),
        pytest.param((TV, KEYBOARD, SceneObject("display", "Monitor", box=(0, 0, 50, 40))), id="file labels a Monitor"),
    ],
)
def test_objects_are_unchanged_without_evidence_of_monitor(objects):
    assert relabel_monitors(objects) == objects


@pytest.mark.parametrize(("gap", "expected_type"), [(100, "monitor"), (101, "tv")])
@pytest.mark.parametrize("side", ["left", "right", "above", "below"])
def test_peripheral_must_be_within_half_of_longer_side_of_tv(side, gap, expected_type):
    origins = {
        "left": (260 - gap, 350),
        "right": (500 + gap, 350),
        "above": (350, 280 - gap),
        "below": (350, 440 + gap),
    }
    assert relabel_monitors((TV, SceneObject("mouse", "mouse", box=(*origins[side], 40, 20))))[0].type == expected_type


def test_one_nearby_peripheral_suffices_and_distant_tv_is_unchanged():
    distant_tv = SceneObject("far", "tv", box=(0, 0, 50, 40))
    distant_mouse = SceneObject("mouse", "mouse", box=(900, 900, 20, 20))
    objects = relabel_monitors((TV, distant_tv, KEYBOARD, distant_mouse))
    assert [scene_object.type for scene_object in objects] == ["monitor", "tv", "keyboard", "mouse"]

"""Tests of a guide that several threads use, and of its copies."""

import sys
from concurrent.futures import ThreadPoolExecutor
from copy import copy

from solver.scene.model import Pose
from solver.situated.guide import Guide
from tests.scenes import make_object

MUG_SCENE = {"objects": [make_object("r", at=[-1, 4], color="red"), make_object("b", at=[1, 4], color="blue")]}
FACING_MUGS = Pose((0, 0), 90)


def test_concurrent_updates_and_observations_lose_nothing():
    guide = Guide(MUG_SCENE)
    guide.refer("r")

    def add_objects(prefix):
        for index in range(60):
            guide.update([make_object(f"{prefix}{index}", "book", at=[index, -5])])

    def observe_repeatedly():
        return {guide.observe(10 * index, FACING_MUGS).text for index in range(30)}

    switch_interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(3) as executor:
            texts = executor.submit(observe_repeatedly)
            list(executor.map(add_objects, "xy"))
    finally:
        sys.setswitchinterval(switch_interval)
    assert (len(guide.scene.objects), texts.result()) == (122, {"the red mug"})


def test_copy_does_not_change_original():
    guide = Guide(MUG_SCENE)
    guide.refer("r")
    guide_copy = copy(guide)
    guide_copy.observe(5, FACING_MUGS)
    guide_copy.click(6, "r")
    guide_copy.refer("r")
    guide_copy.update(remove=["b"])
    untouched_guide = Guide(MUG_SCENE)
    untouched_guide.refer("r")
    assert guide.observe(0, FACING_MUGS) == untouched_guide.observe(0, FACING_MUGS)
    assert len(guide.utterances) == 1

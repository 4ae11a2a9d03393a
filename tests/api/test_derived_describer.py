from solver import Describer
from solver.scene.model import VisibleIds

SCENE = {"objects": [{"id": name, "type": "mug", "position": [index, 0]} for index, name in enumerate("abc")]}


def derive_with_visibility(describer, clear_ids, possible_ids):
    return describer.derive_for_scene(
        describer.scene, visible=VisibleIds(frozenset(clear_ids), frozenset(possible_ids))
    )


def test_derived_describer_shares_context_only_if_all_objects_are_clearly_visible():
    describer = Describer(SCENE)
    context = describer.get_context(None)
    assert derive_with_visibility(describer, "abc", "abc").get_context(None) is context
    assert derive_with_visibility(describer, "ab", "abc").get_context(None) is not context
    assert derive_with_visibility(describer, "ab", "ab").describe("b").text == "the mug on the right"

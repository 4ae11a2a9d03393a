"""Assembly of a Knowledge, and reuse of its parts after an update."""

import pytest
from msgspec import structs

from solver.formats.lexicon_file import load_lexicon
from solver.language.knowledge.builder import build_knowledge
from solver.scene.model import Scene, SceneObject

SCENE = Scene("scene", tuple(SceneObject(id=f"mug{index}", type="mug", position=(index, 0)) for index in range(3)))


def test_knowledge_rejects_assignment():
    knowledge = build_knowledge(SCENE, load_lexicon("english"))
    with pytest.raises(AttributeError):
        knowledge.hidden_objects = 1


@pytest.mark.parametrize(
    ("changes", "is_reused", "expected_mugs"), [({"position": (9, 0)}, True, 0b111), ({"type": "lamp"}, False, 0b110)]
)
def test_property_index_is_reused_only_while_valid(changes, is_reused, expected_mugs):
    lexicon = load_lexicon("english")
    previous = build_knowledge(SCENE, lexicon)
    updated_scene = SCENE.with_objects({0: structs.replace(SCENE.objects[0], **changes)})
    knowledge = build_knowledge(updated_scene, lexicon, previous=previous)
    assert (knowledge.property_index is previous.property_index) == is_reused
    assert knowledge.get_noun_extension("mug").fits == expected_mugs
    assert previous.get_noun_extension("mug").fits == 0b111

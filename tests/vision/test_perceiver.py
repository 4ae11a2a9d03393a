"""Appearance as premises, with a fake model whose judgement of each crop is known."""

import json
import pickle
import subprocess
import sys

import pytest

from solver import Batch, Checker, Describer, InputError, Speaker, read_scenes
from solver.cli.main import main
from solver.formats.lexicon_file import load_lexicon
from solver.formats.scenes.native import to_document, to_scene
from solver.vision import crop_embedder
from tests.vision.fake_model import BLUE_GLASS, BLUE_MUG, GREEN_WALL, RED_MUG, UNSURE, FakeEncoder, write_photograph

ATTRIBUTES_ONLY = {"constructs": "attribute"}


@pytest.fixture
def build_describer(tmp_path, model):
    """Return a function from the arguments of `write_photograph` and speaker `options` to a Describer."""

    def build_scene(noun, paints, options=None, **fields):
        scene_path, image_path = write_photograph(tmp_path, noun, paints, **fields)
        [scene] = read_scenes(scene_path, image=image_path)
        return Describer(scene, vision_model=model, **ATTRIBUTES_ONLY | (options or {}))

    return build_scene


def test_perceived_word_is_listed_and_reads_back(build_describer):
    describer = build_describer("person", [BLUE_GLASS, BLUE_MUG, BLUE_GLASS])
    result = describer.describe("o1")
    assert (result.text, result.perceived) == ("the person in the striped shirt", ("striped",))
    assert str(Checker(describer).check(result.text)) == "unique: o1"


def test_unknown_word_neither_fits_nor_excludes(build_describer):
    describer = build_describer("car", [RED_MUG, UNSURE])
    assert [result.status for result in describer.describe_all()] == ["indistinguishable"] * 2


def test_stated_attribute_is_kept_and_not_listed(build_describer):
    result = build_describer("car", [RED_MUG, BLUE_MUG], o0={"attributes": {"colour": "gold"}}).describe("o0")
    assert (result.text, result.perceived) == ("the gold car", None)


def test_subtype_replaces_noun_only_if_it_excludes_a_distractor(build_describer):
    result = build_describer("cup", [BLUE_GLASS, BLUE_MUG]).describe("o1")
    assert (result.text, result.perceived, result.category) == ("the mug", ("mug",), "cup")
    assert build_describer("cup", [RED_MUG, BLUE_MUG]).describe("o1").text == "the blue cup"


def test_subtype_is_not_said_beside_an_object_that_may_have_it(build_describer):
    describer = build_describer("cup", [BLUE_MUG, BLUE_GLASS, UNSURE], {"constructs": "extreme"})
    assert describer.describe("o0").text == "the leftmost cup"


def test_demographic_noun_is_understood_but_said_only_on_request(build_describer):
    describer = build_describer("person", [RED_MUG, BLUE_GLASS])
    assert describer.describe("o0").text == "the person in red"
    assert [str(Checker(describer).check(text)) for text in ("the lady", "the man")] == ["unique: o0", "unique: o1"]
    assert build_describer("person", [RED_MUG, BLUE_GLASS], {"demographics": True}).describe("o0").text == "the woman"


def test_covered_box_does_not_take_the_word_of_the_box_before_it(build_describer):
    boxes = [[100, 100, 100, 200], [120, 60, 300, 400], [500, 100, 100, 200]]
    describer = build_describer("person", [GREEN_WALL, BLUE_MUG, RED_MUG], boxes=boxes)
    assert [scene_object.attributes.get("shirt pattern", ())[:1] for scene_object in describer.scene.objects[:2]] == [
        (),
        ("striped",),
    ]


def test_handbag_does_not_take_the_color_of_its_wearer(build_describer):
    boxes = [[100, 60, 200, 400], [150, 200, 100, 100], [450, 200, 100, 100]]
    describer = build_describer("handbag", [BLUE_MUG] * 3, boxes=boxes, o0={"type": "person"})
    wearer, worn, unworn = (scene_object.attributes for scene_object in describer.scene.objects)
    assert ("blue" in wearer["clothes"], "color" in worn, "blue" in unworn["color"]) == (True, False, True)


@pytest.mark.parametrize(
    ("text", "is_false"), [("the red and white car", False), ("the white car", True), ("the green and white car", True)]
)
def test_main_color_does_not_disprove_a_second_one(build_describer, text, is_false):
    assert (Checker(build_describer("car", [RED_MUG, BLUE_MUG])).check(text).verdict == "false") == is_false


def test_small_box_is_not_embedded(build_describer):
    describer = build_describer("cup", [RED_MUG, BLUE_MUG], boxes=[[10, 10, 30, 30], [200, 100, 100, 100]])
    assert (FakeEncoder.image_count, describer.scene.objects[0].subtypes) == (1, {})


def test_lexicon_adds_a_facet(build_describer):
    facet = {"nouns": ["can"], "values": ["dented"], "prompts": ["a {value} can"], "others": ["a red can"]}
    describer = build_describer("can", [GREEN_WALL, RED_MUG], {"lexicon": {"appearance": {"condition": facet}}})
    assert Checker(describer).check("the dented can").referents == ("o0",)


def test_prompt_without_slot_is_rejected():
    with pytest.raises(InputError, match=r"appearance.*\{value\} slot"):
        load_lexicon({"appearance": {"condition": {"values": ["dented"], "prompts": ["a can"]}}})


def test_update_and_pickle_keep_premises_without_embedding_again(build_describer):
    describer = build_describer("cup", [BLUE_GLASS, BLUE_MUG])
    moved = describer.update([{"id": "o1", "box": [300, 100, 100, 260]}])
    assert [other.describe("o1").perceived for other in (moved, pickle.loads(pickle.dumps(describer)))] == [
        ("mug",)
    ] * 2
    assert to_scene(to_document(describer.scene)).objects == describer.scene.objects
    assert FakeEncoder.image_count == 2


def test_second_run_reads_the_disk_cache(build_describer):
    text = build_describer("cup", [BLUE_GLASS, BLUE_MUG]).describe("o1").text
    crop_embedder.get_crop_embedder.cache_clear()
    assert (build_describer("cup", [BLUE_GLASS, BLUE_MUG]).describe("o1").text, FakeEncoder.image_count) == (text, 2)


def test_output_without_vision_is_not_resumed_with_it(tmp_path, model):
    scene_path, image_path = write_photograph(tmp_path, "cup", [BLUE_GLASS, BLUE_MUG])
    Batch(scene_path, image=image_path).write(tmp_path / "rows.jsonl")
    with pytest.raises(InputError, match="vision"):
        Batch(scene_path, Speaker(vision_model=model), image=image_path).write(tmp_path / "rows.jsonl")


def test_check_command_uses_the_model(tmp_path, model, capsys):
    scene_path, image_path = write_photograph(tmp_path, "cup", [BLUE_GLASS, BLUE_MUG])
    arguments = ["check", scene_path, "the mug", "--image", image_path, "--vision-model", model, "--json"]
    assert main([*map(str, arguments)]) == 0
    assert json.loads(capsys.readouterr().out)["referents"] == ["o1"]


def test_vision_option_requires_photographs(capsys):
    assert main(["solve", "configs/scenes/figure-1.yaml", "--vision"]) == 2
    assert capsys.readouterr().err == "--vision needs the photographs; give them with --image\n"


def test_missing_extra_is_one_line(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(InputError, match=r"^the vision model needs singleout's vision extra; run: pip install torch"):
        Speaker(vision_model="missing/extra")


def test_directory_without_weights_is_one_line(model):
    (model / "model.safetensors").unlink()
    with pytest.raises(InputError, match=r"^[^\n]*model: the model has no [^\n]*safetensors file$"):
        Speaker(vision_model=model)


def test_plain_solve_imports_no_model_code(tmp_path):
    scene_path, image_path = write_photograph(tmp_path, "cup", [BLUE_GLASS, RED_MUG])
    program = "import sys; from solver.cli.main import solve; solve(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", program, scene_path, "--all", "--image", image_path]
    module_names = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "solver.vision.image_io" in module_names
    assert not module_names & {"torch", "transformers", "huggingface_hub", "solver.vision.crop_embedder"}


@pytest.mark.parametrize(
    ("paints", "expected_text"),
    [
        ([BLUE_GLASS, RED_MUG, UNSURE, BLUE_GLASS], "the second person from the left, in red"),
        ([UNSURE, RED_MUG, UNSURE, UNSURE], "the second person from the left"),
        ([BLUE_GLASS, RED_MUG, UNSURE, RED_MUG], "the second person from the left"),
    ],
)
def test_position_is_confirmed_by_word_that_excludes_a_distractor_and_fits_none(build_describer, paints, expected_text):
    describer = build_describer("person", paints, {"constructs": "attribute,ordinal"})
    result = describer.describe("o1")
    assert (result.text, result.perceived) == (expected_text, ("red",) if "red" in expected_text else None)
    assert str(Checker(describer).check(result.text)) == "unique: o1"

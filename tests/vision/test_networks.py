"""The real models, which are downloaded on first use, on pictures that the tests draw."""

import json
import shutil

import pytest
from PIL import Image, ImageDraw

from solver import Checker, Describer, InputError, Speaker, read_scenes
from solver.formats.lexicon_file import load_lexicon
from solver.vision.appearance import list_answer_prompts
from solver.vision.crop_embedder import DEFAULT_MODEL_NAME, get_crop_embedder

pytest.importorskip("torch")
pytest.importorskip("transformers")

CANOPY_BOXES = {"red": (20, 90, 180, 240), "blue": (230, 90, 180, 240), "green": (440, 90, 180, 240)}


@pytest.fixture
def picture(tmp_path):
    """Return the path of a picture of three umbrellas, one in each box of `CANOPY_BOXES`."""
    image = Image.new("RGB", (640, 480), "white")
    draw = ImageDraw.Draw(image)
    for color, (x, y, width, height) in CANOPY_BOXES.items():
        middle, rim, foot = x + width // 2, y + 100, y + height
        draw.line([middle, y, middle, foot - 20], "black", 5)
        draw.arc([middle - 36, foot - 40, middle + 2, foot], 0, 180, "black", 5)
        draw.pieslice([x, y + 10, x + width, rim + 90], 180, 360, color)
        for left in range(x, x + width, width // 4):
            draw.pieslice([left, rim - 14, left + width // 4, rim + 14], 180, 360, "white")
    image.save(tmp_path / "umbrellas.png")
    return tmp_path / "umbrellas.png"


def test_models_find_describe_and_resolve_drawn_objects(picture):
    """One test uses both models, so that parallel workers load each only once."""
    objects = [{"id": color, "type": "umbrella", "box": box} for color, box in CANOPY_BOXES.items()]
    [scene] = read_scenes(json.dumps({"objects": objects}).encode(), image=picture)
    describer = Describer(scene, vision=True, constructs="attribute")
    for color in CANOPY_BOXES:
        result = describer.describe(color)
        assert (result.text, result.perceived) == (f"the {color} umbrella", (color,))
        assert str(Checker(describer).check(result.text)) == f"unique: {color}"

    embedder = describer.speaker.embedder
    similarities = embedder.embed_texts(["RED", "Blue", "green"]) @ embedder.embed_objects(scene, [*CANOPY_BOXES]).T
    assert similarities.argmax(axis=1).tolist() == [0, 1, 2]

    [detected_scene] = read_scenes(picture, detect="umbrella, laptop")
    targets = [scene_object for scene_object in detected_scene.objects if not scene_object.doubtful]
    assert sorted((target.type, int(target.box[0] + target.box[2] / 2) // 213) for target in targets) == [
        ("umbrella", index) for index in range(3)
    ]


def test_shipped_calibration_has_the_whole_vocabulary_and_follows_the_weights(tmp_path):
    (tmp_path / "copy").symlink_to(get_crop_embedder().files.directory)
    embedder = get_crop_embedder(tmp_path / "copy")
    assert embedder.name == DEFAULT_MODEL_NAME
    for name, facet in load_lexicon().entries.appearance.items():
        assert [*embedder.calibration.answers[name]] == [prompts[0] for prompts in list_answer_prompts(facet)]


def test_damaged_weights_are_one_line(tmp_path):
    (model := tmp_path / "model").mkdir()
    shutil.copy(get_crop_embedder().files.directory / "config.json", model)
    (model / "model.safetensors").write_bytes(b"truncated")
    with pytest.raises(InputError, match=r"^[^\n]*model: the model cannot be loaded or run: [^\n]+$"):
        get_crop_embedder(model).embed_texts(["a mug"])


def test_missing_directory_is_one_line(tmp_path):
    with pytest.raises(InputError, match=r"^[^\n]*missing: no such folder$"):
        Speaker(vision_model=tmp_path / "missing")

"""A model without PyTorch that sees a crop's flat color as fixed words, and photographs drawn for it."""

import json
import re

import numpy as np
from PIL import Image, ImageDraw

from solver.vision import crop_embedder, detection, model_files

# Each paint stands for the words that the model sees in it. With two words of one facet, it is unsure.
WORDS_BY_PAINT = {
    (200, 0, 0): ("red", "mug", "woman"),
    (0, 0, 200): ("blue", "glass", "man"),
    (0, 0, 160): ("blue", "mug", "man", "striped"),
    (120, 0, 120): ("red", "blue", "mug", "glass", "man", "woman"),
    (0, 200, 0): ("green", "wall", "dented"),
}
RED_MUG, BLUE_GLASS, BLUE_MUG, UNSURE, GREEN_WALL = WORDS_BY_PAINT
WORDS = sorted({word for words in WORDS_BY_PAINT.values() for word in words})
IMAGE_SIZE = (640, 480)


class FakeEncoder:
    """Embeds words as orthogonal axes. A caption with none of `WORDS` is weakly similar to every crop."""

    image_count = 0

    def __init__(self, directory):
        pass

    def embed_images(self, images):
        FakeEncoder.image_count += len(images)
        paints = [max(image.getcolors(1 << 16))[1] for image in images]
        return np.array([[word in WORDS_BY_PAINT.get(paint, ()) for word in WORDS] + [1] for paint in paints], "f4")

    def embed_texts(self, texts):
        rows = np.array([[word in re.findall(r"\w+", text) for word in WORDS] + [0] for text in texts], "f4")
        rows[:, -1] = [
            0 if row.any() else 0.5 if text == "a photo of a person." else 0
            for row, text in zip(rows, texts, strict=True)
        ]
        return rows


def install_fake_model(monkeypatch, directory):
    """Make `directory` a model directory that loads as a FakeEncoder, and return it."""
    directory.mkdir()
    (directory / "config.json").write_text("{}")
    (directory / "model.safetensors").write_bytes(b"weights")
    monkeypatch.setattr(model_files, "require_extra", lambda *arguments: None)
    monkeypatch.setitem(vars(crop_embedder), "DualEncoder", FakeEncoder)
    monkeypatch.setattr(FakeEncoder, "image_count", 0)
    return directory


def install_fake_detector(monkeypatch, scored_boxes):
    """Make the detector report `scored_boxes`, pairs of a box and a score for the first noun. Return its calls."""
    calls = []

    class FakeDetector:
        def detect_objects(self, image, prompts):
            calls.append(prompts)
            rows = [
                [*(np.array([x + width / 2, y + height / 2, width, height]) / (IMAGE_SIZE * 2)), score]
                for (x, y, width, height), score in scored_boxes
            ]
            return np.pad(np.array(rows, "f4").reshape(-1, 5), ((0, 0), (0, len(prompts) - 1)))

    monkeypatch.setattr(detection, "_load_detector", lambda directory: FakeDetector())
    return calls


def get_column_box(index):
    return [20 + 125 * index, 100, 100, 260]


def write_photograph(directory, noun, paints, boxes=None, name="photo", **object_fields):
    """Draw a `noun` in each of `paints`, by default in a row, and return the paths of the scene and the photograph.

    `object_fields` has further keys of the objects by id: o0, o1 and so on.
    """
    image, objects = Image.new("RGB", IMAGE_SIZE, "white"), []
    for index, paint in enumerate(paints):
        x, y, width, height = box = boxes[index] if boxes else get_column_box(index)
        ImageDraw.Draw(image).rectangle([x, y, x + width, y + height], paint)
        objects.append({"id": f"o{index}", "type": noun, "box": box} | object_fields.get(f"o{index}", {}))
    image.save(directory / f"{name}.png")
    scene = {"objects": objects, "image": {"width": IMAGE_SIZE[0], "height": IMAGE_SIZE[1], "file": f"{name}.png"}}
    (directory / f"{name}.json").write_text(json.dumps(scene))
    return directory / f"{name}.json", directory / f"{name}.png"

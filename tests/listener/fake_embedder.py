"""A stand-in for a vision model, whose "pixels" are the made-up word in each object's id."""

import numpy as np

from solver import Describer, Speaker

LOOKS = ("red", "blue", "wuggy", "daxy", "blicky")


class FakeEmbedder:
    """Embeds a text or an object as a small indicator vector of the LOOKS that it or its id contains."""

    name = "fake"

    def embed_objects(self, scene, object_ids):
        return self.embed_texts(object_ids) if scene.image and object_ids else None

    def embed_texts(self, texts):
        return np.array([[0.3 * (look in text) for look in LOOKS] for text in texts], np.float32)


class FakeVisionSpeaker(Speaker):
    """A speaker that has a FakeEmbedder if it is created with `vision`, and never adds premises."""

    embedder = None

    def __init__(self, vision=False, vision_model=None, **options):
        super().__init__(**options)
        self.embedder = FakeEmbedder() if vision else None


def make_patch_scene(scene_id, looks, sides=(100, 100, 100)):
    """Return an image of square patches in a row, with the ids `looks` and the side lengths `sides`."""
    objects = [
        {"id": look, "type": "patch", "box": [20 + 200 * index, 50, sides[index], sides[index]]}
        for index, look in enumerate(looks)
    ]
    return {"id": scene_id, "image": {"width": 640, "height": 480, "file": "a.jpg"}, "objects": objects}


def create_describer(scene):
    return Describer(scene, FakeVisionSpeaker(vision=True))

"""In an image, the listener prefers large boxes, but not against the text's noun."""

import pytest

from solver import Describer, check
from solver.listener.box_measures import compute_overlap_share


def make_image(*objects):
    records = [{"id": name, "type": type_name, "box": box} for name, type_name, box in objects]
    return {"image": {"width": 640, "height": 480, "file": "a.jpg"}, "objects": records}


def test_overlap_share_is_fraction_of_first_box():
    scene = make_image(("a", "cup", [0, 0, 100, 100]), ("b", "cup", [50, 75, 200, 200]), ("c", "cup", [400, 0, 9, 9]))
    layout = Describer(scene).get_context(None).knowledge.layout
    shares = [compute_overlap_share(layout, *pair) for pair in ((0, 1), (1, 0), (0, 2))]
    assert shares == pytest.approx([50 * 25 / 100**2, 50 * 25 / 200**2, 0])


def test_only_box_of_named_type_is_best_however_small():
    scene = make_image(
        ("spoon", "spoon", [500, 400, 20, 12]), ("a", "bowl", [20, 50, 220, 220]), ("b", "bowl", [260, 60, 220, 220])
    )
    assert check(scene, "the shiny spoon").best == ("spoon",)


def test_garment_means_person():
    scene = make_image(("bench", "bench", [20, 200, 300, 200]), ("man", "person", [380, 60, 150, 380]))
    assert check(scene, "red shirt").best == ("man",)


def test_part_is_located_by_its_own_landmark():
    objects = [
        {"id": "bed", "type": "bed", "position": [0, 0, 0.3], "extent": [2, 1.6, 0.6]},
        {"id": "far", "type": "box", "position": [4, 3, 0.2], "extent": [0.4, 0.4, 0.4]},
        {"id": "near", "type": "box", "position": [1.3, 0, 0.2], "extent": [0.4, 0.4, 0.4]},
    ]
    best, *_ = check({"objects": objects}, "the box closest to the wug of the bed").ranking
    assert best.referent == ("near",) and best.probability > 0.7

import json
import re
from itertools import permutations

import pytest

from solver import Speaker
from solver.batch.dataset import Batch
from tests.batch.scenes import make_object, make_shelf_scene, write_scenes

NOUN_SPEAKER = Speaker(costs={"types": {"taxonomic": -2}, "entry": 1}, constructs="relation,set")


def write_odvg(tmp_path, scene, **options):
    """Describe `scene` into an ODVG file, and return its parsed lines and the summary."""
    output_path = tmp_path / "rows.odvg.jsonl"
    summary = Batch(write_scenes(tmp_path / "s.json", scene), NOUN_SPEAKER, **options).write(output_path)
    return [json.loads(line) for line in output_path.read_text(encoding="utf-8").splitlines()], summary


@pytest.fixture
def photo_scene():
    boxes = {"c1": [10, 20, 30, 40], "c2": [300, 20, 30, 40], "c3": [300, 200, 30, 40], "t": [0, 60, 200, 100.5]}
    objects = [make_object(name, "table" if name == "t" else "crêpe", box=box) for name, box in boxes.items()]
    image = {"width": 640, "height": 480, "file": "cafe.jpg"}
    return {"id": "cafe", "objects": objects, "relations": [["c1", "on", "t"]], "image": image}


def test_odvg_has_corner_boxes_and_character_spans_and_omits_refusals(tmp_path, photo_scene):
    lines, summary = write_odvg(tmp_path, photo_scene)
    assert [line["target"] for line in lines] == [["c1"], ["t"]] and summary.targets == 4
    assert (lines[0]["filename"], lines[0]["width"], lines[0]["height"]) == ("cafe.jpg", 640, 480)
    assert lines[0]["grounding"]["caption"] == "the crêpe on the table"
    (target,), (landmark,) = lines[0]["grounding"]["regions"], lines[0]["grounding"]["landmarks"]
    assert [(region["bbox"], region["phrase"], region["tokens_positive"]) for region in (target, landmark)] == [
        ([10, 20, 40, 60], "the crêpe on the table", [[0, 22]]),
        ([0, 60, 200, 160.5], "the table", [[13, 22]]),
    ]


def test_odvg_spans_are_offset_by_instruction_verb(tmp_path, photo_scene):
    (line,), _ = write_odvg(tmp_path, photo_scene, target="t", verb="take")
    assert line["grounding"]["caption"] == "pick up the table"
    assert line["grounding"]["regions"][0]["tokens_positive"] == [[8, 17]]


def test_odvg_has_region_for_each_member_of_set(tmp_path, photo_scene):
    (line,), _ = write_odvg(tmp_path, photo_scene, target=["c1", "c2", "c3"])
    assert [region["object"] for region in line["grounding"]["regions"]] == ["c1", "c2", "c3"]


def test_odvg_omits_region_for_indefinite_landmark(tmp_path, photo_scene):
    photo_scene["objects"].append(make_object("t2", "table", box=[400, 300, 200, 100]))
    output_path = tmp_path / "rows.odvg"
    scene_path = write_scenes(tmp_path / "s.json", photo_scene)
    Batch(scene_path, Speaker("equal", constructs="relation,indefinite"), target="c1").write(output_path)
    grounding = json.loads(output_path.read_bytes())["grounding"]
    assert grounding["caption"].endswith("on a table")
    assert [region["object"] for region in grounding["regions"]] == ["c1"] and not grounding["landmarks"]


def test_scene_without_boxes_is_invalid_for_odvg(tmp_path):
    lines, summary = write_odvg(tmp_path, make_shelf_scene())
    assert (lines, summary.invalid, summary.described) == ([], 1, 0)


def assert_trainers_map_phrases(line):
    """Assert that each phrase is located at its own text, by MMDetection's rule and by Open-GroundingDino's."""
    caption, regions = line["grounding"]["caption"], line["grounding"]["regions"]
    for region in regions + line["grounding"]["landmarks"]:
        assert [caption[start:stop] for start, stop in region["tokens_positive"]] == [region["phrase"]]
    for phrases in permutations({region["phrase"] for region in regions}):
        joined_caption = " . ".join(phrases) + " ."
        # The text encoder is uncased, and attends only within the text between two separators.
        expected_spans = [match.span(1) for match in re.finditer(r" ?([^.?]+) [.?]", joined_caption)]
        starts = [joined_caption.lower().find(phrase) for phrase in phrases]
        assert [(start, start + len(phrase)) for start, phrase in zip(starts, phrases, strict=True)] == expected_spans
        assert all(phrase == phrase.strip() for phrase in phrases)


def make_row_scene(*nouns):
    objects = [make_object(f"o{index}", noun, box=[150 * index, 50, 100, 100]) for index, noun in enumerate(nouns)]
    return {"id": "row", "objects": objects, "image": {"width": 640, "height": 480}}


def test_landmark_phrase_inside_target_phrase_is_not_a_region(tmp_path, photo_scene):
    lines, _ = write_odvg(tmp_path, photo_scene)
    assert lines[0]["grounding"]["landmarks"]
    for line in lines:
        assert_trainers_map_phrases(line)


@pytest.mark.parametrize(
    ("nouns", "expected_phrases"),
    [
        (("car", "carrot"), ["the car and the carrot"] * 2),
        (("car", "dog"), ["the car", "the dog"]),
    ],
)
def test_set_shares_one_phrase_only_if_one_phrase_contains_another(tmp_path, nouns, expected_phrases):
    (line,), _ = write_odvg(tmp_path, make_row_scene(*nouns, "kite"), target=["o0", "o1"])
    assert [region["phrase"] for region in line["grounding"]["regions"]] == expected_phrases
    assert_trainers_map_phrases(line)


@pytest.mark.parametrize(
    ("label", "expected_words"),
    [
        ("Dr. Fizz", "dr fizz"),
        ("1.5 L", "1 point 5 l"),
        (".22", "point 22"),
        ("U.S.A.", "u s a"),
        ("Why?", "why question mark"),
        ("İzmir", "i̇zmir"),
    ],
)
def test_caption_is_lower_case_and_has_no_separator(tmp_path, label, expected_words):
    scene = make_row_scene("cap", "cap", "bottle", "bottle")
    scene["objects"][2]["attributes"], scene["objects"][3]["attributes"] = {"label": label}, {"label": "plain"}
    scene["relations"] = [["o0", "on", "o2"], ["o1", "on", "o3"]]
    speaker = Speaker("equal", constructs="attribute,relation")
    Batch(write_scenes(tmp_path / "s.json", scene), speaker, target="o0").write(output_path := tmp_path / "rows.odvg")
    line = json.loads(output_path.read_bytes())
    assert expected_words in line["grounding"]["landmarks"][0]["phrase"]
    assert_trainers_map_phrases(line)

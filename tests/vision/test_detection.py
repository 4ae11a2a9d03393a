"""`solve --detect`, with a fake detector and a fake model that verifies its nouns."""

import json

import pytest
from msgspec import structs

from solver.cli.main import solve
from solver.vision import detection
from solver.vision.appearance import load_vision_parameters
from tests.vision import fake_model
from tests.vision.fake_model import BLUE_MUG, GREEN_WALL, RED_MUG, get_column_box


@pytest.fixture
def photographs(tmp_path):
    """Return a directory with a photograph of a red mug, a blue mug and a piece of wall, and an unrelated JSON file."""
    (directory := tmp_path / "photos" / "kitchen").mkdir(parents=True)
    fake_model.write_photograph(directory, "mug", [RED_MUG, BLUE_MUG, GREEN_WALL])
    return directory.parent


@pytest.fixture
def run_detect(model, capsys):
    """Return a function that runs `solve --detect` on a path, and returns its status, rows and standard error."""

    def run_command(path, nouns="mug", *arguments):
        options = ["--detect", nouns, "--vision-model", model, "--detect-model", model, "--json", "-q", *arguments]
        status, (output, errors) = solve([str(path), *map(str, options)]), capsys.readouterr()
        return status, [json.loads(line) for line in output.splitlines()], errors

    return run_command


def test_false_noun_and_duplicate_are_dropped_and_rows_have_scores(photographs, run_detect, monkeypatch):
    boxes = [(get_column_box(0), 0.5), (get_column_box(1), 0.25), (get_column_box(2), 0.75), ([25, 105, 60, 60], 0.375)]
    calls = fake_model.install_fake_detector(monkeypatch, boxes)
    status, rows, _ = run_detect(photographs, " Mugs, a laptop,")
    assert (status, calls) == (0, [["a photo of a mug.", "a photo of a laptop."]])
    assert [(row["scene"], row["file"], row["status"], row["score"], round(row["box"][0])) for row in rows] == [
        ("kitchen/photo", "kitchen/photo.png", "ok", 0.5, 20),
        ("kitchen/photo", "kitchen/photo.png", "ok", 0.25, 145),
    ]
    assert (run_detect(photographs, "mug, laptop")[1], len(calls)) == (rows, 1)


def test_weak_detection_is_a_distractor_and_no_target(photographs, run_detect, monkeypatch):
    fake_model.install_fake_detector(monkeypatch, [(get_column_box(0), 0.5), (get_column_box(1), 0.1)])
    assert [row["text"] for row in run_detect(photographs)[1]] == ["the red mug"]
    _, [weak], _ = run_detect(photographs, "mug", "--target", "2")
    assert (weak["cause"], "--min-score" in weak["reason"]) == ("doubtful", True)


def test_refusal_of_unverified_detection_names_its_noun(photographs, run_detect, monkeypatch):
    parameters = structs.replace(load_vision_parameters(), noun_true_threshold=1.1)
    monkeypatch.setattr(detection, "load_vision_parameters", lambda: parameters)
    fake_model.install_fake_detector(monkeypatch, [(get_column_box(0), 0.5)])
    _, [row], _ = run_detect(photographs, "mug", "--target", "1")
    assert row["reason"] == 'object 1 is not described: the vision model does not confirm the noun "mug" for it'


def test_far_smaller_doubtful_box_does_not_prevent_description(photographs, run_detect, monkeypatch):
    x, y, *_ = get_column_box(1)
    fake_model.install_fake_detector(monkeypatch, [(get_column_box(0), 0.5), ([x + 5, y + 5, 25, 25], 0.1)])
    assert [row["text"] for row in run_detect(photographs)[1]] == ["the mug"]


@pytest.mark.parametrize(
    ("other_boxes", "expected_count"),
    [
        pytest.param([("mug", 50, 0.1)], 1, id="small and doubtful"),
        pytest.param([("mug", 60, 0.1)], 2, id="over a third"),
        pytest.param([("mug", 50, 0.5)], 2, id="small and sure"),
        pytest.param([("pen", 50, 0.1)], 2, id="other noun"),
        pytest.param([("mug", 100, 0.5), ("mug", 50, 0.1)], 3, id="two sure boxes"),
    ],
)
def test_only_minor_detections_are_removed(other_boxes, expected_count):
    detections = [
        detection.Detection(noun, (200 * index, 0, side, side), score, True)
        for index, (noun, side, score) in enumerate([("mug", 100, 0.5), *other_boxes])
    ]
    assert len(detection.remove_minor_detections(detections, 0.15, str.__eq__)) == expected_count


def test_broken_photograph_costs_one_row(photographs, run_detect, monkeypatch):
    fake_model.install_fake_detector(monkeypatch, [(get_column_box(0), 0.5)])
    (photographs / "broken.jpg").write_text("not an image")
    status, rows, _ = run_detect(photographs)
    assert (status, [row["status"] for row in rows]) == (2, ["invalid", "ok"])


def test_photograph_without_detections_has_no_rows(photographs, run_detect, monkeypatch):
    fake_model.install_fake_detector(monkeypatch, [])
    assert run_detect(photographs / "kitchen" / "photo.png") == (0, [], "")


@pytest.mark.parametrize(
    ("name", "nouns", "message"),
    [
        ("photos", " , ", "expected 1 to 200 nouns"),
        ("missing", "mug", "no such file"),
        ("model", "mug", "no photographs"),
    ],
)
def test_bad_input_is_one_line(photographs, run_detect, name, nouns, message):
    status, rows, errors = run_detect(photographs.parent / name, nouns)
    assert (status, rows, errors.count("\n")) == (2, [], 1)
    assert message in errors


def test_photograph_in_unreadable_format_gets_invalid_row(photographs, run_detect, monkeypatch):
    fake_model.install_fake_detector(monkeypatch, [(get_column_box(0), 0.5)])
    (photographs / "phone.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    rows = run_detect(photographs)[1]
    assert [(row["scene"], row["status"]) for row in rows] == [("kitchen/photo", "ok"), ("phone", "invalid")]

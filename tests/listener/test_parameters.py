"""The listener reads the parameters of its features from its model, and uses the defaults for those that it lacks."""

import re
from pathlib import Path

import pytest
from msgspec import structs

from solver import Checker, InputError, check
from solver.listener import parameters
from solver.listener.model import Listener, load_listener

VERSION_1_MODEL_PATH = Path(__file__).parents[1] / "releases" / "0.2.0" / "configs" / "listeners" / "people.yaml"
ROOM = {
    "viewer": {"position": [2, -1], "heading": 90},
    "objects": [
        {"id": "desk", "type": "desk", "position": [2, 3, 0.4], "extent": [1.6, 0.8, 0.8]},
        {"id": "lamp", "type": "lamp", "position": [4.2, 1, 0.8], "extent": [0.3, 0.3, 1.6]},
        {
            "id": "a",
            "type": "chair",
            "position": [1, 2, 0.4],
            "extent": [0.5, 0.5, 0.8],
            "attributes": {"color": "#703830"},
        },
        {
            "id": "b",
            "type": "chair",
            "position": [2.9, 2, 0.5],
            "extent": [0.6, 0.5, 1],
            "attributes": {"color": "#804838"},
        },
        {"id": "c", "type": "office chair", "position": [1.1, 0.4, 0.45], "extent": [0.6, 0.6, 0.9]},
    ],
}


# Release 0.2.0 computed the expected values.
@pytest.mark.parametrize(
    ("text", "expected_id", "expected_probability"),
    [
        ("the comfy chair", "b", 0.5009),
        ("the comfy red chair", "b", 0.5127),
        ("the comfy chair on the left", "a", 0.8493),
        ("the comfy chair near the desk", "b", 0.5039),
        ("the tallest comfy chair", "b", 0.7101),
        ("the comfy chair farthest from the lamp", "a", 0.9697),
        ("the comfy chair between the desk and the lamp", "b", 0.8974),
        ("the comfy chair in the corner", "a", 0.657),
    ],
)
def test_version_1_model_scores_as_in_its_release(text, expected_id, expected_probability):
    best = check(ROOM, text, listener=VERSION_1_MODEL_PATH).ranking[0]
    assert (best.referent, best.probability) == ((expected_id,), pytest.approx(expected_probability, abs=1e-4))


def test_parameter_in_model_file_changes_scores(tmp_path):
    """With a weight of 1 for "chair" as the head of "office chair", that chair is a full distractor of the others."""
    listener = load_listener(VERSION_1_MODEL_PATH)
    changed_values = {"head_match_weight": 1.0, "other_type_weight": 1.0}
    (tmp_path / "changed.yaml").write_text(structs.replace(listener, version=2, parameters=changed_values).to_yaml())
    original_ranking, changed_ranking = (
        Checker(ROOM, listener=source).check("the comfy chair on the left").ranking
        for source in (listener, tmp_path / "changed.yaml")
    )
    assert original_ranking != changed_ranking


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("parameters: {near_scale: 0}", "parameters.near_scale: expected a number from 0.001 to 100, got 0"),
        ("parameters: {half_share: 1.5}", "parameters.half_share: expected a number from 0 to 1, got 1.5"),
        ("parameters: {near_scale: nan}", "near_scale"),
        ("parameters: {nearness: 1}", '"nearness" is not a parameter'),
        ("version: 3", "reads version 2, not 3"),
    ],
)
def test_invalid_model_is_rejected(tmp_path, lines, message):
    (tmp_path / "model.yaml").write_text(f"predicts: referents\nweights: {{fit: 1}}\n{lines}\n")
    with pytest.raises(InputError, match=re.escape(message)):
        load_listener(tmp_path / "model.yaml")


def test_every_documented_parameter_is_used():
    package = Path(parameters.__file__).parents[1]
    source = "".join(path.read_text() for name in ("listener", "learning") for path in (package / name).glob("*.py"))
    # A parameter is read as an attribute, or by a name that has a fixed suffix.
    suffixes = tuple(re.findall(r'get_value\(f"\{\w+\}(\w+)"\)', source))
    documented_names = {name for name in parameters.build_parameters({}).to_dict() if not name.endswith(suffixes)}
    used_names = set(re.findall(r"parameters\.(\w+)\b(?![(\w]| import)", source))
    assert used_names == documented_names


def test_written_model_reads_back_equal(tmp_path):
    listener = Listener(weights={"fit": 1.5, 'box #1: "é" is a  b': -0.002, "- [x": 1e-05}, sharpness={"room": 0.9})
    (tmp_path / "model.yaml").write_text(listener.to_yaml(), encoding="utf-8")
    assert load_listener(tmp_path / "model.yaml") == listener


@pytest.mark.parametrize("weights_text", ['{"fit": 1', '{"fit": "high"}', '{"fit": 1e9}', "[1]"])
def test_invalid_block_of_weights_is_rejected(tmp_path, weights_text):
    (tmp_path / "model.yaml").write_text(f"version: 2\npredicts: referents\nweights: |\n {weights_text}\n")
    with pytest.raises(InputError, match=r'weights: |"fit" is not a number'):
        load_listener(tmp_path / "model.yaml")

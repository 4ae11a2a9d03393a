"""Tests of the model of whole descriptions: the alternatives, the matching of texts, and the fitted costs."""

import json
import math
from itertools import islice

import numpy as np
import pytest

from solver import Describer, InputError, Speaker, describe, train, train_descriptions
from solver.cli.main import main
from solver.costs.fixed_costs import Table, get_listed_cost
from solver.costs.loading import load_model, load_table
from solver.learning.description_choices import CostKey, TargetChoices, TextChoice, iter_target_choices
from solver.learning.description_costs import fit_description_costs
from solver.learning.description_model import DescriptionModel
from solver.learning.parsed_utterances import find_corpora, iter_corpus_utterances
from solver.learning.provenance import compute_source_checksums
from solver.learning.type_costs import Recipe
from tests.scenes import make_object

SCENE = {
    "margin": 0.2,
    "reach": 2,
    "objects": [
        make_object("a", at=[0, 0], color="red"),
        make_object("b", at=[6, 0], color="red"),
        make_object("c", at=[12, 0], color="blue"),
        make_object("lamp", "lamp", [6.6, 0]),
    ],
}
LEFT, CORNER = CostKey("entries", "extreme=left"), CostKey("entries", "place=corner")


def write_corpus(directory, rows, header="scene,target,text", scene=SCENE):
    """Write `rows` about copies of `scene`, one for each scene id in their first column, and return `directory`."""
    scene_ids = dict.fromkeys(row.partition(",")[0] for row in rows)
    (directory / "scenes.jsonl").write_text("".join(json.dumps(scene | {"id": name}) + "\n" for name in scene_ids))
    (directory / "texts.csv").write_text("\n".join([header, *rows]))
    return directory


def read_choices(directory, text_count=None):
    utterances = iter_corpus_utterances(find_corpora([directory])[0], Speaker("equal"))
    return list(iter_target_choices(islice(utterances, text_count)))


def make_binary_choices(texts, target_count):
    """Return `target_count` targets whose alternatives are LEFT and CORNER, each with (index, is_correct) `texts`."""
    components = [(CostKey("entry"), CostKey("types", "viewer"), CostKey("constructs", "extreme")), (LEFT,), (CORNER,)]
    text_choices = [TextChoice([index], is_correct) for index, is_correct in texts]
    return [TargetChoices(str(index), 1, components, [(0, 1), (0, 2)], text_choices) for index in range(target_count)]


@pytest.mark.parametrize(
    ("text", "expected_entries"),
    [
        ("the mug closest to the lamp", [{"comparison=closest"}]),
        ("um the mug that is beside the lamp please", [{"relation=next-to"}]),
        ("the red mug on the right", [{"color", "extreme=right"}]),
        ("the second mug from the left", [{"ordinal=left"}]),
        ("the red mug", None),
        ("the mug farthest from the lamp", None),
    ],
)
def test_text_is_matched_to_distinguishing_descriptions_that_it_contains(tmp_path, text, expected_entries):
    choices = read_choices(write_corpus(tmp_path, [f"s,b,{text}"]))
    actual_entries = [
        {key.name for index in target.descriptions[row] for key in target.components[index] if key.section == "entries"}
        - {"type"}
        for target in choices
        for row in target.texts[0].description_indices
    ]
    assert actual_entries == (expected_entries or [])


def test_alternatives_cost_what_solver_charges(tmp_path):
    # The solver adds a rewarded colour, which a minimal description lacks.
    scene = SCENE | {"objects": [{**item, "attributes": {}} for item in SCENE["objects"]]}
    choices = read_choices(write_corpus(tmp_path, ["s,b,the mug next to the lamp"], scene=scene))
    model = DescriptionModel(choices, load_model("people").fixed)
    _, (optimal_cost,) = model.compute_text_costs(np.zeros(len(model.keys)))
    assert optimal_cost == pytest.approx(describe(scene, "b").cost)


def test_cost_difference_equals_log_odds_of_speakers_choice():
    fitted = fit_description_costs(make_binary_choices([(0, None)] * 4 + [(1, None)], 100))
    entries = fitted.table.entries
    assert entries["place=corner"] - entries["extreme=left"] == pytest.approx(math.log(4), abs=0.06)
    assert entries["extreme=right"] == entries["extreme=left"] >= 0
    assert (fitted.scores["agreement"], fitted.scores["uniform-agreement"]) == (0.8, 0.5)
    assert fitted.table.limit is None


def test_wrong_answers_outweigh_slight_preference_of_speakers():
    texts = [(0, True)] * 2 + [(0, False)] * 3 + [(1, True)] * 4
    entries = fit_description_costs(make_binary_choices(texts, 60)).table.entries
    assert entries["extreme=left"] > entries["place=corner"]
    entries = fit_description_costs(make_binary_choices([(index, None) for index, _ in texts], 60)).table.entries
    assert entries["extreme=left"] < entries["place=corner"]


def test_fixed_cost_is_kept_and_limit_admits_what_people_said():
    choices = make_binary_choices([(0, None)] * 9 + [(1, None)], 120)
    table = fit_description_costs(choices, Table(entries={"extreme=left": 2})).table
    assert table.entries["extreme=left"] == 2
    assert table.entries["place=corner"] == pytest.approx(2 + math.log(9), abs=0.06)
    assert table.limit == pytest.approx(table.entries["place=corner"], abs=0.06)


@pytest.mark.parametrize(("majority_count", "expected_margin"), [(9, 0), (8, math.log(4))])
def test_confirmation_margin_admits_alternative_that_enough_people_chose(majority_count, expected_margin):
    choices = make_binary_choices([(0, None)] * majority_count + [(1, None)] * (10 - majority_count), 120)
    assert fit_description_costs(choices).table.confirmation_margin == pytest.approx(expected_margin, abs=0.06)


@pytest.mark.parametrize("text", ["the mug closest to the lamp", "the second mug from the right"])
def test_trained_model_says_what_speakers_said(tmp_path, capsys, text):
    write_corpus(tmp_path, [f"s{index % 12},b,{text},yes" for index in range(60)], "scene,target,text,correct")
    assert main(["train", str(tmp_path), "--predict", "descriptions", "-o", str(tmp_path / "model.yaml")]) == 0
    assert "held-out agreement: 1.000" in capsys.readouterr().out
    result = Describer(SCENE, costs=tmp_path / "model.yaml").describe("b")
    assert result.probability is None
    assert ("closest" in result.text) == ("closest" in text)


def test_invalid_outcome_is_rejected_with_its_row(tmp_path):
    write_corpus(tmp_path, ["s,b,the mug next to the lamp,perhaps"], "scene,target,text,outcome")
    with pytest.raises(InputError, match=r'texts.csv: .* outcome: expected correct or wrong, got "perhaps"'):
        train_descriptions(tmp_path)


@pytest.mark.parametrize(("other_color", "expected_text"), [("red", "the mug on the left"), ("blue", "the red mug")])
def test_default_model_drops_color_that_all_distractors_share(other_color, expected_text):
    objects = [make_object("a", at=[0, 0], color="red"), make_object("b", at=[1, 0], color=other_color)]
    assert describe({"objects": [*objects, make_object("c", "lamp", [0, 9], color="green")]}, "a").text == expected_text


def test_default_model_keeps_judged_costs():
    table, judged = load_model("people").fixed, load_table("judgement")
    for actual, expected in ((table.entries, judged.entries), (table.traits, judged.traits)):
        for key in (key for key in expected if get_listed_cost(expected, key, 0)):
            assert get_listed_cost(actual, key, 0) == get_listed_cost(expected, key, 0), key


def test_documented_commands_reproduce_default_model(data):
    """Training on all texts takes minutes, so the speakers' costs are checked on the first 1,500."""
    model = load_model("people")
    corpora = find_corpora([data / "nr3d-full", data / "blocks"])
    assert compute_source_checksums(path for corpus in corpora for path in corpus) == model.provenance["data"]
    hearer_weights = train(data / "blocks", Recipe(features=())).weights
    for name, row in model.weights.items():
        assert hearer_weights[name] == pytest.approx(row, abs=0.02)
    sample = DescriptionModel(read_choices(data / "nr3d-full", 1_500), model.fixed)
    log_loss = -np.log(sample.compute_text_probabilities(np.zeros(len(sample.keys)))).mean()
    assert log_loss < model.scores["log-loss"] + 0.25 < -np.log(sample.compute_uniform_probabilities()).mean()

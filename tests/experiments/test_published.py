import json
import re

import pytest
from msgspec import structs

from solver.cli.main import main
from solver.common.errors import InputError
from solver.common.resources import CONFIGS_DIRECTORY
from solver.experiments.config import load_config
from solver.experiments.published import BASELINE_SYSTEMS, Baseline, BaselineParameters
from solver.experiments.runner import run_experiment
from solver.formats.corpus import read_corpus
from solver.formats.lexicon_file import load_lexicon
from solver.language.choices import extract_choices
from solver.language.syntax.description import ATTRIBUTE_TYPES
from tests.trials import FURNITURE_ENTITIES, make_scene, make_tuna_xml, write_trial_file

# The attribute a excludes four distractors, and b and c three each; b and c together exclude all six.
SET_COVER_SCENE = make_scene(
    ("box", {"a": "p", "b": "p", "c": "p"}),
    *(("box", dict(zip("abc", values, strict=True))) for values in ("qqp", "qqp", "pqp", "qpq", "qpq", "ppq")),
)
BEARDED_MAN_SCENE = make_scene(
    ("person", {"beard": "true", "age": "old"}), ("person", {"beard": "false", "age": "young"})
)


def list_attribute_names(result):
    return [choice.name for choice in extract_choices(result.description)]


def make_corpus(tmp_path, trials):
    return read_corpus(write_trial_file(tmp_path, json.dumps({"trials": trials}), "corpus.json"))


def test_greedy_can_be_longer_than_full_brevity():
    assert list_attribute_names(Baseline("greedy").describe(SET_COVER_SCENE)) == ["a", "b", "c"]
    assert list_attribute_names(Baseline("full-brevity").describe(SET_COVER_SCENE)) == ["b", "c"]


def test_incremental_skips_non_discriminating_attributes_and_adds_noun_without_backtracking():
    assert list_attribute_names(Baseline("incremental", attributes="bac").describe(SET_COVER_SCENE)) == [
        "type",
        "b",
        "a",
        "c",
    ]
    assert list_attribute_names(Baseline("incremental", attributes="cba").describe(SET_COVER_SCENE)) == [
        "type",
        "c",
        "b",
    ]


def test_formula_1_orders_attributes_by_value(tmp_path):
    mentions = [("o0", "beard"), ("o0", "beard"), ("o0", "beard"), ("o0", "age"), ("o1", "age")]
    trials = make_corpus(
        tmp_path, [{"scene": BEARDED_MAN_SCENE, "target": target, "said": [name]} for target, name in mentions]
    )
    probabilities = BaselineParameters.from_trials(trials, load_lexicon(), learn_wordings=False).probabilities
    assert probabilities == {"age=old": 0.25, "age=young": 1, "beard=false": 0, "beard=true": 0.75, "type=person": 0}
    texts = [Baseline("mfvf", trials).describe(BEARDED_MAN_SCENE, target).text for target in ("o0", "o1")]
    assert texts == ["the person with a beard", "the young person"]


def test_mfvf_omits_non_discriminating_noun_of_non_person():
    assert list_attribute_names(
        Baseline("mfvf").describe(make_scene(("desk", {"color": "red"}), ("desk", {"color": "blue"})))
    ) == ["color"]


def test_best_scoring_wording_can_differ_from_most_frequent(tmp_path):
    # The total edit distance is 2 + 2 + 1 + 0 + 2 = 7 for "with a beard", 8 for "with beard", and 9 for the most
    # frequent wording.
    wordings = ["with a full long beard"] * 2 + ["with beard", "with a beard", "with the beard"]
    trials = make_corpus(
        tmp_path,
        [{"scene": BEARDED_MAN_SCENE, "words": ["a", {"man": "type"}, {wording: "beard"}]} for wording in wordings],
    )
    assert Baseline("bsc", trials, ["type", "beard"]).describe(BEARDED_MAN_SCENE).text == "a man with a beard"
    assert Baseline("fvbs", trials).describe(BEARDED_MAN_SCENE).text == "a man with a beard"


@pytest.mark.parametrize("system", BASELINE_SYSTEMS)
def test_json_row_reports_check_result_and_is_never_optimal(tmp_path, capsys, system):
    identical_objects_path = write_trial_file(tmp_path, make_tuna_xml([FURNITURE_ENTITIES[0]] * 2), "twins.xml")
    assert (
        main(
            [
                "baseline",
                system,
                str(write_trial_file(tmp_path, make_tuna_xml())),
                str(identical_objects_path),
                "--json",
            ]
        )
        == 1
    )
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(row["passed"], row["optimal"]) for row in rows] == [(True, False), (False, False)]


def test_maxent_realises_every_non_positive_cost_type_regardless_of_uniqueness(tmp_path, capsys):
    scene_path = str(CONFIGS_DIRECTORY / "scenes/table-3.yaml")
    assert main(["baseline", "maxent", scene_path, "--costs", "table-3"]) == 0
    assert capsys.readouterr().out.endswith("passed\tthe button to the left of the picture\n")
    type_costs = dict.fromkeys(ATTRIBUTE_TYPES, 1) | {"taxonomic": -1, "absolute": 0}
    costs_path = write_trial_file(tmp_path, json.dumps({"types": type_costs}), "colour.json")
    assert main(["baseline", "maxent", scene_path, "--costs", str(costs_path)]) == 1
    assert capsys.readouterr().out.endswith("failed\tthe green button\n")


@pytest.mark.parametrize("arguments", [["maxent"], ["greedy", "--costs", "equal"]])
def test_costs_option_is_required_by_maxent_and_rejected_by_others(capsys, arguments):
    assert main(["baseline", *arguments, str(CONFIGS_DIRECTORY / "scenes/table-3.yaml")]) == 2
    assert "--costs" in capsys.readouterr().err


def test_misspelled_attribute_is_rejected():
    with pytest.raises(InputError, match='did you mean "beard"'):
        Baseline("incremental", attributes=["baerd"]).describe(BEARDED_MAN_SCENE)


def test_mfvf_reproduces_published_table_1(data):
    config = structs.replace(load_config("nil-ucm-2008"), systems=("mfvf",), metrics=("dice-names",), folds=3)
    scores = {score.subset: score.value for score in run_experiment(config, data, quiet=True).scores}
    assert (scores["furniture"], scores["people"]) == pytest.approx((0.789, 0.699), abs=0.02)


def test_bsc_mentions_hair_once_and_conjoins_with_phrases():
    person = make_scene(("person", {"hasHair": "1", "hairColour": "dark", "hasGlasses": "1"}))
    assert re.fullmatch(r"man with \w+ hair and glasses", Baseline("bsc").describe(person).text)

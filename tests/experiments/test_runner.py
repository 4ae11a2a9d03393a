import json

import pytest
import yaml
from msgspec import structs

from solver import InputError
from solver.cli.main import main
from solver.common.resources import CONFIGS_DIRECTORY
from solver.experiments.config import load_config
from solver.experiments.runner import run_experiment

DEMO_CONFIG = yaml.safe_load((CONFIGS_DIRECTORY / "experiments/demo.yaml").read_text()) | {
    "explore": 10,
    "repeats": 1,
    "folds": 2,
}


def write_config(directory, config):
    (directory / "config.yaml").write_text(yaml.safe_dump(config))
    return directory / "config.yaml"


def index_scores(results):
    return {(score.system, score.subset, score.metric): score.value for score in results.scores}


def test_rerunning_resolved_config_gives_identical_files(tmp_path, capsys):
    first_directory, second_directory = tmp_path / "first", tmp_path / "second"
    assert main(["experiment", str(write_config(tmp_path, DEMO_CONFIG)), "--out", str(first_directory)]) == 0
    assert "training episodes" in capsys.readouterr().err
    assert main(["experiment", str(first_directory / "config.yaml"), "--out", str(second_directory), "--quiet"]) == 0
    assert {path.name: path.read_bytes() for path in first_directory.iterdir()} == {
        path.name: path.read_bytes() for path in second_directory.iterdir()
    }
    rows = [json.loads(line) for line in (first_directory / "items.jsonl").read_text().splitlines()]
    successfulness_values = [
        row["metrics"]["successfulness"]
        for row in rows
        if row["system"] == "mscrisp" and "successfulness" in row["metrics"]
    ]
    expected_score = {
        "system": "mscrisp",
        "subset": "all",
        "metric": "successfulness",
        "value": pytest.approx(sum(successfulness_values) / 7, abs=1e-6),
        "n": 7,
    }
    assert expected_score in json.loads((first_directory / "results.json").read_text())
    assert "simulated" in (first_directory / "report.md").read_text()
    assert "scikit-learn" in (first_directory / "config.yaml").read_text()
    assert (first_directory / "successfulness.svg").exists()


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"kind": "simulatd"}, 'did you mean "simulated"'),
        ({"systems": ["mscrisp", "equal"]}, 'systems: unknown name "equal"'),
        ({"sede": 1}, 'unknown key "sede" .did you mean "seed"'),
        ({"test": ["museum"]}, "also under train"),
        ({"descriptions": "absent.xml"}, "absent.xml: no such file; --data"),
        ({"version": 2}, "reads version 1, not 2"),
        ({"hearer": {"walking_speed": -1}}, "hearer.walking_speed"),
        ({"constructs": ["all-of-them"]}, "unknown construct"),
    ],
)
def test_invalid_config_is_rejected_and_writes_nothing(tmp_path, overrides, message):
    with pytest.raises(InputError, match=message):
        run_experiment(write_config(tmp_path, DEMO_CONFIG | overrides), tmp_path, tmp_path / "out", quiet=True)
    assert not list(tmp_path.glob("out/*"))


def test_resolved_config_does_not_overwrite_input_config(tmp_path):
    with pytest.raises(InputError, match="it is an input"):
        run_experiment(write_config(tmp_path, DEMO_CONFIG), out=tmp_path)


@pytest.mark.parametrize("name", ["mscrisp-give", "mscrisp-hearers", "mscrisp-simulated", "tuna-learned", "gre3d"])
def test_built_in_config_is_valid(name):
    assert load_config(name).published


def test_learned_costs_on_give_are_unique_and_beat_equal_costs_in_dice(data):
    scores = index_scores(run_experiment("mscrisp-give", data, quiet=True))
    assert scores["mscrisp", "all", "uniqueness"] == 1 > scores["maxent", "all", "uniqueness"]
    assert scores["mscrisp", "all", "dice"] > scores["equal-costs", "all", "dice"]


def test_held_out_accuracy_on_reference_games_exceeds_published_value(data):
    config = structs.replace(load_config("mscrisp-hearers"), systems=("maxent", "majority"), folds=3, inner_folds=2)
    scores = index_scores(run_experiment(config, data, quiet=True))
    assert scores["maxent", "all", "accuracy"] > 0.621 > scores["majority", "all", "accuracy"]

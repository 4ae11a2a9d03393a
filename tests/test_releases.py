"""Files that a previous release shipped or wrote load without loss. Expected values are read with PyYAML or json."""

import json
from pathlib import Path

import msgspec
import pytest
import yaml

from solver import Checker, describe, read_corpus, read_log, read_scenes, train
from solver.common import serialization
from solver.experiments.config import load_config
from solver.experiments.published import BaselineParameters
from solver.formats.lexicon_file import load_lexicon
from solver.formats.log import encode_trial
from solver.formats.scenes.native import to_document
from solver.study import event_log
from solver.study.settings import load_settings

RELEASES_DIRECTORY = Path(__file__).parent / "releases"


def parametrize_release_files(pattern):
    """Return a mark that parametrizes `path` with the files that match `pattern` in every release directory."""
    paths = sorted(RELEASES_DIRECTORY.glob(f"*/{pattern}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(RELEASES_DIRECTORY)))


def load_raw_yaml(path):
    """Return the YAML document at `path`, with every scalar as a string."""
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)


def normalize_scalars(value):
    """Return `value` with every nested number, boolean and string converted to one canonical string form."""
    if isinstance(value, dict):
        return {key: normalize_scalars(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [normalize_scalars(item) for item in value]
    try:
        return repr(float(str(value)))
    except ValueError:
        return str(value).lower()


@parametrize_release_files("configs/scenes/*.yaml")
def test_scene_keeps_every_object_and_relation(path):
    (scene,) = read_scenes(path)
    actual, expected = normalize_scalars(to_document(scene)), normalize_scalars(load_raw_yaml(path))
    assert actual["objects"] == expected["objects"]
    assert actual.get("relations") == expected.get("relations")


@parametrize_release_files("configs/lexicons/*.yaml")
def test_lexicon_keeps_every_entry(path):
    entries, expected = load_lexicon(path).entries, load_raw_yaml(path)
    for table in "nouns", "relations", "verbs", "words":
        assert expected.get(table, {}).keys() <= getattr(entries, table).keys()
    for name, attribute in expected.get("attributes", {}).items():
        assert attribute.get("values", {}).keys() <= entries.attributes[name].values.keys()


@parametrize_release_files("configs/lexicons/english-grammar.yaml")
def test_self_contained_lexicon_still_generates_descriptions(path):
    scene = {"objects": [{"id": index, "type": "mug", "position": [index, 0]} for index in range(2)]}
    assert describe(scene, 0, lexicon=path).text == "the mug on the left"


@parametrize_release_files("optima.json")
def test_cost_tables_and_models_reproduce_recorded_optima(path):
    optima = json.loads(path.read_text("utf-8"))
    assert optima.keys() >= {f"configs/costs/{file.name}" for file in path.parent.glob("configs/costs/*")}
    for name, optimum in optima.items():
        result = describe(path.parent / "configs/scenes/table-3.yaml", costs=path.parent / name)
        assert [result.cost, result.size] == optimum, name


@parametrize_release_files("log.jsonl")
def test_log_keeps_every_field_and_can_be_trained_on(path):
    expected, trials = [json.loads(line) for line in path.read_text("utf-8").splitlines()], read_log(path)
    actual = [json.loads(encode_trial(trial)) for trial in trials]
    assert [normalize_scalars(row | {"scene": 0, "version": 0}) for row in actual] == [
        normalize_scalars(row | {"scene": 0, "version": 0}) for row in expected
    ]
    assert all(trial.scene.objects == trials[0].scene.objects for trial in trials)
    assert train(path).provenance["trials"] == len(expected)


@parametrize_release_files("log.hearers.jsonl")
def test_hearer_event_log_keeps_every_event_and_field(path):
    expected_events = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    events = event_log.read_events(event_log.get_event_log_path(path.with_name("log.jsonl")))
    assert [json.loads(msgspec.json.encode(event)) for event in events] == expected_events


@parametrize_release_files("configs/listeners/*.yaml")
def test_shipped_listener_model_is_complete(path):
    assert_listener_model_is_complete(path)


@parametrize_release_files("listener.yaml")
def test_trained_listener_model_is_complete(path):
    assert_listener_model_is_complete(path)


def assert_listener_model_is_complete(path):
    """Assert that the model at `path` loads with every field, and that its weights still match computed features."""
    scene = {"objects": [{"id": f"cup{index}", "type": "cup", "position": [index, 1]} for index in range(3)]}
    checker = Checker(scene, listener=path)
    expected_fields = {"parameters": {}} | load_raw_yaml(path)
    assert normalize_scalars(msgspec.to_builtins(checker.listener)) == normalize_scalars(expected_fields)
    # The logic cannot resolve "wug", so the ranking depends on the weights.
    best, *others = checker.check("the wug in the middle").ranking
    assert best.referent == ("cup1",) and best.probability > sum(other.probability for other in others)


@parametrize_release_files("configs/corpora/*.yaml")
def test_corpus_keeps_every_trial(path):
    assert [trial.speaker for trial in read_corpus(path)] == [
        trial["speaker"] for trial in load_raw_yaml(path)["trials"]
    ]


@parametrize_release_files("configs/experiments/*.yaml")
def test_experiment_keeps_systems_and_metrics(path):
    config, expected = load_config(path), load_raw_yaml(path)
    assert (list(config.systems), list(config.metrics)) == (expected["systems"], expected["metrics"])


@parametrize_release_files("configs/studies/*.yaml")
def test_study_keeps_settings(path):
    settings, expected = load_settings(path), load_raw_yaml(path)
    actual = {key: getattr(settings, key) for key in expected}
    if "systems" in actual:
        # Loading expands the name of a built-in cost model to a System with that model's path.
        actual["systems"] = {name: Path(system.costs).stem for name, system in settings.systems.items()}
    assert normalize_scalars(actual) == normalize_scalars(expected)


@parametrize_release_files("configs/baselines/*.yaml")
def test_baseline_parameters_keep_preference_order(path):
    parameters = serialization.convert_document(serialization.load_document(path), BaselineParameters)
    assert parameters.preference == load_raw_yaml(path)["preference"]

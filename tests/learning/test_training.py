import math
import random
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from msgspec import structs

from solver import Describer, InputError, Pose, describe
from solver.cli.main import main
from solver.common import atomic_write
from solver.costs import context
from solver.costs.history import History
from solver.costs.loading import load_costs
from solver.formats.lexicon_file import load_lexicon
from solver.formats.log import Trial, encode_trial
from solver.formats.scenes.native import to_scene
from solver.language.syntax.description import ATTRIBUTE_TYPES
from solver.learning.examples import build_examples
from solver.learning.folds import split_grouped_folds
from solver.learning.training import train
from solver.learning.type_costs import Recipe, fit_type_costs, iter_fold_models

LEXICON = load_lexicon()
TABLE_3_PATH = Path(__file__).parents[2] / "configs/scenes/table-3.yaml"


def make_button_scene(near_count, far_count):
    """Return a scene with the button b0, `near_count` buttons beside it and `far_count` across the room."""
    positions = [(0.5 * index, 0) for index in range(near_count + 1)] + [(20 + index, 0) for index in range(far_count)]
    return to_scene(
        {
            "objects": [
                {"id": f"b{index}", "type": "button", "position": position} for index, position in enumerate(positions)
            ]
        }
    )


BUTTON_SCENES = {
    (near_count, far_count): make_button_scene(near_count, far_count)
    for near_count in range(4)
    for far_count in range(4)
}


def simulate_trials(trial_count, compute_log_odds, seed=0):
    """Return trials that are slow with the probability of the paper's equation 2. About half are slow.

    `compute_log_odds(types, near_count, far_count)` gives the equation's z.
    """
    rng, trials = random.Random(seed), []
    for index in range(trial_count):
        near_count, far_count = rng.randrange(4), rng.randrange(4)
        types = tuple(name for name in ("absolute", "viewer", "micro-landmark") if rng.random() < 0.5)
        is_slow = rng.random() < 1 / (1 + math.exp(-compute_log_odds(types, near_count, far_count)))
        time = rng.uniform(5, 9) if is_slow else rng.uniform(1, 4)
        scene, hearer = BUTTON_SCENES[near_count, far_count], f"h{index % 12}"
        trials.append(Trial(scene=scene, target="b0", types=types, outcome="correct", time=time, hearer=hearer))
    return trials


def compute_landmark_favoring_log_odds(types, near_count, far_count):
    """Return failure log-odds under which landmarks help the hearer and viewer-relative words hinder."""
    return 2 * ("viewer" in types) - 2 * ("micro-landmark" in types)


def fit_model(trials, **recipe):
    return fit_type_costs(build_examples(trials, LEXICON), Recipe(**recipe))


@pytest.fixture(scope="module")
def model_path(tmp_path_factory):
    directory = tmp_path_factory.mktemp("trained")
    (directory / "log.jsonl").write_bytes(
        b"".join(map(encode_trial, simulate_trials(300, compute_landmark_favoring_log_odds)))
    )
    assert main(["train", str(directory / "log.jsonl"), "--folds", "3", "--out", str(directory / "model.yaml")]) == 0
    return directory / "model.yaml"


def test_fit_recovers_generating_weights():
    def compute_failure_log_odds(types, near_count, far_count):
        return compute_landmark_favoring_log_odds(types, near_count, far_count) + ("absolute" in types) * (
            0.8 * (near_count + far_count) - 2.4
        )

    weights = fit_model(
        simulate_trials(8000, compute_failure_log_odds), features=("same-type-distractors",), scopes=("room",)
    ).weights
    assert weights["absolute"]["same-type-distractors"] == pytest.approx(0.8, abs=0.15)
    assert weights["absolute"]["bias"] == pytest.approx(-2.4, abs=0.45)
    for name, cost in ("viewer", 2), ("micro-landmark", -2):
        assert weights[name]["bias"] == pytest.approx(cost, abs=0.45)
        assert weights[name]["same-type-distractors"] == pytest.approx(0, abs=0.15)


@pytest.mark.parametrize(("scope", "far_weight"), [("near", 0), ("room", 1)])
def test_scope_that_determines_outcome_is_selected(scope, far_weight):
    def compute_failure_log_odds(types, near_count, far_count):
        return 1.5 * ("absolute" in types) * (near_count - 1.5 + far_weight * (far_count - 1.5))

    assert fit_model(simulate_trials(1000, compute_failure_log_odds), features=("same-type-distractors",)).scopes == {
        "same-type-distractors": scope
    }


def test_types_model_cost_is_log_odds_of_omission():
    rng = random.Random(0)
    trials = [
        Trial(scene=BUTTON_SCENES[1, 0], target="b0", types=("absolute",) if rng.random() < 0.8 else ("viewer",))
        for _ in range(2000)
    ]
    weights = fit_model(trials, predicts="types").weights
    assert weights["absolute"]["bias"] == pytest.approx(-math.log(4), abs=0.15)
    assert weights["viewer"]["bias"] == pytest.approx(math.log(4), abs=0.15)


def test_model_trained_on_landmark_favoring_hearers_reproduces_table_3(model_path):
    assert describe(TABLE_3_PATH, costs=model_path).text.endswith(" to the left of the picture")


def test_noun_used_in_every_trial_is_kept():
    trials = simulate_trials(300, compute_landmark_favoring_log_odds)
    noun_model = fit_model([structs.replace(trial, types=(*trial.types, "taxonomic")) for trial in trials])
    with_noun_result = describe(TABLE_3_PATH, costs=noun_model)
    without_noun_result = describe(TABLE_3_PATH, costs=fit_model(trials))
    assert (with_noun_result.description.type, without_noun_result.description.type) == ("button", None)
    assert with_noun_result.probability == pytest.approx(without_noun_result.probability, abs=1e-4)


def test_model_file_has_version_provenance_and_held_out_scores(model_path):
    model = yaml.safe_load(model_path.read_text())
    assert (model["version"], model["provenance"]["trials"], model["provenance"]["groups"]) == (1, 300, 12)
    assert model["provenance"]["data"][0]["name"] == "log.jsonl"
    assert model["scores"]["accuracy"] > 0.6 > model["scores"]["context-only-accuracy"]


def test_solving_with_model_imports_no_numerical_library(model_path):
    script = "import sys, solver; assert solver.describe(sys.argv[1], costs=sys.argv[2]).probability > 0.5"
    script += "; assert not {'numpy', 'sklearn', 'scipy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script, TABLE_3_PATH, model_path], check=True)


def test_fold_model_is_independent_of_its_test_fold():
    trials = simulate_trials(240, compute_landmark_favoring_log_odds)
    costs, test_indices = next(iter_fold_models(build_examples(trials, LEXICON), Recipe(), 3))
    for index in test_indices:
        trials[index] = structs.replace(trials[index], time=99.0, scene=BUTTON_SCENES[3, 3], types=("macro-landmark",))
    assert next(iter_fold_models(build_examples(trials, LEXICON), Recipe(), 3))[0].model == costs.model


def test_folds_test_each_example_once_and_keep_groups_together():
    groups = [str(index % 7) for index in range(50)]
    folds = list(split_grouped_folds(groups, 3, seed=1))
    assert sorted(index for _, test_indices in folds for index in test_indices) == list(range(50))
    for train_indices, test_indices in folds:
        assert {groups[index] for index in train_indices}.isdisjoint(groups[index] for index in test_indices)


def test_pace_uses_only_previous_trials_of_same_hearer():
    trials = [
        Trial(scene=BUTTON_SCENES[0, 0], target="b0", types=(), outcome="correct", time=time, hearer=hearer)
        for hearer, time in [("a", 2), ("b", 50), ("a", 8), ("a", 1000)]
    ]
    paces = [example.context_features.get(("pace", None)) for example in build_examples(trials, LEXICON)]
    assert paces == [None, None, pytest.approx(math.log(1 / 2)), pytest.approx(math.log(1 / 4))]


def test_successfulness_is_distance_plus_turn_angle_divided_by_time():
    def compute_successfulness(outcome, pose):
        trial = Trial(scene=BUTTON_SCENES[0, 0], target="b0", types=(), outcome=outcome, time=2, pose=pose)
        return build_examples([trial], LEXICON)[0].successfulness

    assert compute_successfulness("correct", Pose((0, -3), 90)) == pytest.approx(3 / 2)
    assert compute_successfulness("correct", Pose((0, -3), 0)) == pytest.approx((3 + math.pi / 2) / 2)
    assert compute_successfulness("correct", None) == 1 / 2
    assert compute_successfulness("wrong", Pose((0, -3), 90)) == 0


@pytest.mark.parametrize("hearers", ["a", "ab"])
def test_training_accepts_one_or_two_hearers(hearers):
    trials = [
        structs.replace(trial, hearer=hearers[index % len(hearers)])
        for index, trial in enumerate(simulate_trials(120, compute_landmark_favoring_log_odds))
    ]
    assert train(trials, Recipe(features=(), folds=2)).weights["viewer"]["bias"] > 0


def test_mixing_trials_with_and_without_pose_is_rejected():
    trials = simulate_trials(30, compute_landmark_favoring_log_odds)
    with pytest.raises(InputError, match="cannot be ranked"):
        train([structs.replace(trials[0], pose=Pose((0, -3), 90)), *trials])


def test_custom_feature_is_learned_and_computed_for_new_scenes(monkeypatch):
    monkeypatch.setitem(context.UNSCOPED_FEATURES, "crowded", None)
    context.add_feature("crowded", lambda feature_context: len(feature_context.knowledge.things) > 4)
    trials = simulate_trials(
        800, lambda types, near_count, far_count: ("viewer" in types) * (2 if near_count + far_count > 3 else -2)
    )
    costs = load_costs(fit_model(trials, features=("crowded",)))

    def compute_viewer_cost(scene, history=None):
        return costs.compute_weights(Describer(scene).get_context(None).knowledge, (0,), history).type_costs[
            ATTRIBUTE_TYPES.index("viewer")
        ]

    assert compute_viewer_cost(BUTTON_SCENES[3, 3]) > 0 > compute_viewer_cost(BUTTON_SCENES[1, 0])
    assert compute_viewer_cost(BUTTON_SCENES[3, 3], History(features={"crowded": 0})) < 0


@pytest.mark.parametrize(
    ("changed_fields", "message"),
    [({"outcome": "wrong"}, "line 1 to line 30: every outcome is wrong"), ({"time": 2.0}, "one class only")],
)
def test_single_class_log_is_rejected(tmp_path, capsys, changed_fields, message):
    lines = [
        encode_trial(structs.replace(trial, **changed_fields))
        for trial in simulate_trials(30, compute_landmark_favoring_log_odds)
    ]
    (tmp_path / "log.jsonl").write_bytes(b"".join(lines))
    assert main(["train", str(tmp_path / "log.jsonl"), "--out", str(tmp_path / "model.yaml")]) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "model.yaml").exists()


def test_findings_report_positive_and_negative_effects(model_path):
    findings = yaml.safe_load(model_path.read_text())["provenance"]["findings"]
    assert findings[0].startswith("The model beats a baseline")
    assert [line.split()[:2] for line in findings[1:3]] == [["Helped:", "micro-landmark"], ["Hindered:", "viewer"]]
    assert findings[3] == "No clear effect: absolute."


def test_findings_report_no_gain_over_baseline(tmp_path, capsys):
    trials = simulate_trials(240, lambda types, near_count, far_count: near_count - 1.5)
    trials += [structs.replace(trials[0], extra={"input": "keyboard"})] * 3
    (tmp_path / "log.jsonl").write_bytes(b"".join(map(encode_trial, trials)) + b'{"version":1,"sce')
    assert main(["train", str(tmp_path / "log.jsonl"), "--folds", "3"]) == 0
    model_yaml, stderr = capsys.readouterr()
    assert yaml.safe_load(model_yaml)["provenance"]["trials"] == 240
    assert "the model is no better than a baseline" in stderr and "Helped" not in stderr
    assert "3 trials by keyboard" in stderr


def test_output_path_equal_to_input_log_is_rejected(model_path, capsys):
    log = model_path.with_name("log.jsonl")
    assert main(["train", str(log), "--out", str(log)]) == 2
    assert "it is an input" in capsys.readouterr().err


def test_interrupted_write_keeps_old_files_and_leaves_no_temporary_files(tmp_path, monkeypatch):
    (tmp_path / "a").write_text("old")
    synced_descriptors = []

    def interrupt_second_fsync(descriptor):
        synced_descriptors.append(descriptor)
        if len(synced_descriptors) == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(atomic_write.os, "fsync", interrupt_second_fsync)
    with pytest.raises(KeyboardInterrupt):
        atomic_write.write_atomically({tmp_path / "a": b"new", tmp_path / "b": b"new"})
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a": "old"}


def test_documented_command_reproduces_give_speakers_model(data):
    built_in = load_costs("give-speakers").model
    recipe = Recipe("types", tuple(built_in.means), ("room",))
    retrained = train(data / "EACH-GRE/GIVE/xmls/descriptions.xml", recipe, group_by="room")
    assert retrained.provenance["data"] == built_in.provenance["data"]
    for name, row in built_in.weights.items():
        assert retrained.weights[name] == pytest.approx(row, abs=1e-3)

from collections import Counter, defaultdict

import pytest

from solver import describe
from solver.api.check import check
from solver.cli.main import main
from solver.language.syntax.description import ATTRIBUTE_TYPES
from solver.study.design import StudyDesign
from solver.study.settings import StudySettings, load_settings
from tests.study.studies import COSTS_BY_SYSTEM, make_object, write_scene_file

COSTS_BY_THREE_SYSTEMS = COSTS_BY_SYSTEM | {"brief": "brief"}


def get_target_key(planned):
    return planned.display.scene.id, planned.target


def test_each_attribute_type_occurs_in_some_but_not_all_trials():
    design = StudyDesign(load_settings("rooms"))
    type_counts = Counter(name for trial_number in range(1, 101) for name in design.plan_trial(0, trial_number).types)
    assert all(8 <= type_counts[name] <= 85 for name in ATTRIBUTE_TYPES), type_counts


@pytest.mark.parametrize("scenes", [(), ("configs/scenes",)])
def test_systems_are_balanced_over_hearers_targets_and_trial_numbers(scenes):
    design = StudyDesign(StudySettings(systems=COSTS_BY_THREE_SYSTEMS, scenes=scenes, trials=6))
    systems_by_hearer, systems_by_trial_number, systems_by_target = (
        defaultdict(list),
        defaultdict(list),
        defaultdict(list),
    )
    for arrival_index in range(3, 6):
        for trial_number in range(1, 7):
            planned = design.plan_trial(arrival_index, trial_number)
            for systems in (
                systems_by_hearer[arrival_index],
                systems_by_trial_number[trial_number],
                systems_by_target[get_target_key(planned)],
            ):
                systems.append(planned.system)
    assert all(Counter(systems) == dict.fromkeys(COSTS_BY_THREE_SYSTEMS, 2) for systems in systems_by_hearer.values())
    assert all(
        sorted(systems) == sorted(COSTS_BY_THREE_SYSTEMS)
        for systems in (*systems_by_trial_number.values(), *systems_by_target.values())
    )


def test_between_design_assigns_one_system_per_hearer():
    design = StudyDesign(StudySettings(systems=COSTS_BY_SYSTEM, design="between", trials=3))
    systems_per_hearer = [
        {design.plan_trial(arrival_index, trial_number).system for trial_number in (1, 2, 3)}
        for arrival_index in range(4)
    ]
    assert systems_per_hearer == [{"default"}, {"EqualCosts"}] * 2


def test_trial_text_equals_description_under_system_costs():
    design = StudyDesign(
        StudySettings(systems=COSTS_BY_SYSTEM, scenes=("configs/scenes/control-panel.yaml",), trials=6)
    )
    trials = [
        design.plan_trial(arrival_index, trial_number) for arrival_index in (0, 1) for trial_number in range(1, 7)
    ]
    for planned in trials:
        expected = describe(planned.display.scene, planned.target, costs=COSTS_BY_SYSTEM[planned.system])
        assert planned.text == expected.text
    assert not all(planned.systems_agree for planned in trials)


@pytest.mark.parametrize("systems", [{}, COSTS_BY_SYSTEM])
def test_targets_are_distinct_per_hearer_including_practice(systems):
    warnings = []
    scenes = ("configs/scenes/table-3.yaml", "configs/scenes/figure-1.yaml", "configs/scenes/table-3.yaml")
    for requested_count, expected_count in (4, 4), (5, 5), (30, 5):
        design = StudyDesign(StudySettings(scenes=scenes, systems=systems, trials=requested_count), warnings.append)
        assert design.trial_count == expected_count
        for arrival_index in 0, 2:
            trials = [
                design.plan_practice_trial(arrival_index, 1),
                *(design.plan_trial(arrival_index, trial_number) for trial_number in range(1, expected_count + 1)),
            ]
            assert len(set(map(get_target_key, trials))) == expected_count + 1
    assert warnings == ["each hearer gets 5 trials, not 30: the scenes have no more targets"]


def test_unusable_scene_is_skipped_with_warning(tmp_path):
    warnings = []
    (tmp_path / "broken.yaml").write_text("objects: [")
    StudyDesign(StudySettings(scenes=("configs/scenes", str(tmp_path))), warnings.append)
    assert warnings[0] == 'skipped the scene "kitchen": "table1" has no position or box'
    assert warnings[1].startswith(f"skipped {tmp_path / 'broken.yaml'}: ") and len(warnings) == 2


def test_floor_plan_descriptions_ignore_heights_and_listed_relations(tmp_path):
    positions = [0, 0, 0], [1, 0, 2], [3, 0, 1], [6, 0, 3]
    objects = [{"id": f"c{index}", "type": "cup", "position": position} for index, position in enumerate(positions)]
    scenes = write_scene_file(tmp_path, objects, relations=[["c2", "likes", "c3"]])
    design = StudyDesign(StudySettings(scenes=scenes, constructs="full"))
    flat_scene = {"objects": [scene_object | {"position": scene_object["position"][:2]} for scene_object in objects]}
    for trial in (
        design.plan_trial(arrival_index, trial_number) for arrival_index in range(5) for trial_number in range(1, 5)
    ):
        assert check(flat_scene, trial.text).referents == (trial.target,)


def test_system_costs_path_is_relative_to_settings_file(tmp_path):
    (tmp_path / "mine.yaml").write_text("entry: 1")
    (tmp_path / "study.yaml").write_text("systems: {mine: {costs: mine.yaml, constructs: attribute}}")
    assert set(StudyDesign(load_settings(tmp_path / "study.yaml")).plan_trial(0, 1).types) <= {"absolute", "taxonomic"}
    (tmp_path / "study.yaml").write_text("systems: [default, mine.yaml]\nquestionnaire: [Easy., Clear.]")
    settings = load_settings(tmp_path / "study.yaml")
    assert (StudyDesign(settings).system_names, settings.statements) == (["default", "mine.yaml"], ("Easy.", "Clear."))


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("trails: 3", 'unknown key "trails" (did you mean "trials"?)'),
        ("trials: 0", "trials: 0 is not between 1"),
        ("vary: [colour]", 'unknown attribute type "colour"'),
        ("log: clicks.csv", "must end in .jsonl"),
        ("version: 2", "reads version 1"),
        ("scenes: scene.json", "no object in them can be both seen and singled out"),
        ("scenes: missing.yaml", "no such file"),
        ("systems: {a: eqal}", 'systems.a: eqal: no such file (did you mean "equal"?)'),
        ("systems: {a: {cost: equal}}", 'did you mean "costs"'),
        ("systems: {a: {constructs: colour}}", "systems.a: constructs: unknown construct"),
        ("systems: {all: equal}", 'systems: "all" is the name of all systems together'),
        ("systems: [equal]\nvary: [viewer]", "does not go with systems"),
        ("questionnaire: perhaps", "expected true or false"),
        ("remote: {url: 'http://study.invalid'}", "url: expected an address such as https://"),
    ],
)
def test_invalid_settings_are_rejected_with_error_message(tmp_path, capsys, monkeypatch, config, message):
    monkeypatch.chdir(tmp_path)
    write_scene_file(tmp_path, [make_object("a", "cup", 0), {"id": "b", "type": "cup"}])
    (tmp_path / "study.yaml").write_text(config)
    assert main(["study", "study.yaml", "--rehearse", "1"]) == 2
    assert message in capsys.readouterr().err.splitlines()[-1]
    assert not list(tmp_path.glob("*.jsonl"))

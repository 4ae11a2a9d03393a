import gc
import io
import math
import pickle
import random
import subprocess
import sys
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from msgspec import structs

from benchmarks.rooms import generate_room
from solver import Batch, Describer, InputError, Speaker, describe, read_scenes
from solver.backends.asp.backend import ClingoBackend
from solver.backends.asp.presolve import landmarks, pipeline
from solver.backends.protocol import SolverTimeoutError
from solver.batch.writers import jsonl
from solver.common.bounded_cache import BoundedCache
from solver.common.resources import CONFIGS_DIRECTORY
from solver.scene.model import VisibleIds

SCENES_DIRECTORY = CONFIGS_DIRECTORY / "scenes"


def test_figure_1_yields_the_red_button():
    assert describe(SCENES_DIRECTORY / "figure-1.yaml", costs="brief").text == "the red button"


def test_result_has_documented_structure_and_cost():
    costs = {"types": {"taxonomic": -1, "viewer": 5, "micro-landmark": 0.25}, "entry": 1}
    landmark = {"referent": ["p1"], "type": "picture", "modifiers": []}
    assert describe(SCENES_DIRECTORY / "table-3.yaml", costs=costs | {"entries": {"type": [-0.5, 0]}}).to_dict() == {
        "scene": "table-3",
        "target": ["b1"],
        "status": "ok",
        "text": "the button to the left of the picture",
        "cost": -1 + 0.25 + 3 * 1 - 0.5,
        "size": 3,
        "optimal": True,
        "backend": "clingo",
        "description": {
            "referent": ["b1"],
            "type": "button",
            "modifiers": [{"kind": "relation", "name": "left-of", "landmark": landmark}],
        },
    }


def test_type_cost_is_charged_once_and_only_for_top_level_phrase():
    objects = [
        {"id": name, "type": "cube", "attributes": {"color": color, "size": size}}
        for name, color, size in [("a", "red", "large"), ("b", "red", "small"), ("c", "blue", "large")]
    ]
    assert describe({"objects": objects}, "a", costs={"types": {"absolute": 2}}).cost == 2
    result = describe(SCENES_DIRECTORY / "kitchen.yaml", "bowl1", costs={"types": {"absolute": 7}})
    assert (result.text, result.cost) == ("the bowl on the wooden table", 0)


def test_landmarks_nest_up_to_max_depth():
    objects = [
        {"id": f"{object_type}{index}", "type": object_type}
        for index in (1, 2)
        for object_type in ("pea", "cup", "tray", "desk")
    ]
    objects[3]["attributes"], objects[7]["attributes"] = {"color": "red"}, {"color": "blue"}
    chain = [("pea", "in", "cup"), ("cup", "on", "tray"), ("tray", "on", "desk")]
    scene = {
        "objects": objects,
        "relations": [
            [f"{subject}{index}", relation, f"{landmark}{index}"]
            for index in (1, 2)
            for subject, relation, landmark in chain
        ],
    }
    assert describe(scene, "pea1", max_depth=2).status == "indistinguishable"
    assert describe(scene, "pea1", max_depth=3, costs="brief").size == 8


def test_scene_accepts_numpy_values():
    objects = [
        {"id": index, "type": "mug", "position": position}
        for index, position in zip(np.arange(2), np.eye(2), strict=True)
    ]
    assert describe({"objects": objects}, np.int64(1), costs="brief").text == "the mug on the left"


def test_result_holds_no_reference_to_describer():
    describer = Describer(SCENES_DIRECTORY / "table-3.yaml")
    result, describer_reference = describer.describe(), weakref.ref(describer)
    del describer
    assert (result.status, describer_reference()) == ("ok", None)


def test_refusal_lists_ten_confusable_objects_and_counts_all():
    result = describe({"objects": [{"id": index, "type": "ball"} for index in range(15)]}, 0)
    assert (result.status, len(result.confusable), result.confusable_count) == ("indistinguishable", 10, 14)


def test_explanation_covers_every_distractor_and_total_cost():
    describer = Describer(SCENES_DIRECTORY / "kitchen.yaml", costs="brief")
    result = describer.describe("mug1", explain=True)
    excluded_ids = [distractor for step in result.explanation.steps if step.depth == 0 for distractor in step.rules_out]
    assert sorted([*excluded_ids, "mug1"]) == sorted(scene_object.id for scene_object in describer.scene.objects)
    assert sum(result.explanation.types.values()) + result.explanation.entries == pytest.approx(result.cost)


def test_expired_time_limit_gives_timeout_status():
    result = describe(generate_room(30, random.Random(0)), "o0", presolve=False, time_limit=1e-9)
    assert (result.status, result.text) == ("timeout", None)


def test_interrupted_search_returns_incumbent_as_not_optimal(monkeypatch):
    def raise_timeout(*arguments):
        raise SolverTimeoutError

    # The timeout occurs at the first landmark, which the optimal description would use.
    monkeypatch.setattr(landmarks, "_solve_landmark_cached", raise_timeout)
    result = describe(SCENES_DIRECTORY / "table-3.yaml", costs={"types": {"viewer": 5}, "entry": 1})
    assert (result.status, result.cost, result.optimal) == ("ok", 6, False)


def test_threads_sharing_describer_match_single_threaded_results():
    scene = generate_room(120, random.Random(3))
    expected = list(Describer(scene).describe_all())
    describer, switch_interval = Describer(scene, backend=ClingoBackend()), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as executor:
            assert (
                list(executor.map(describer.describe, [scene_object["id"] for scene_object in scene["objects"]] * 2))
                == expected * 2
            )
    finally:
        sys.setswitchinterval(switch_interval)


def test_results_do_not_depend_on_caches_or_target_order(monkeypatch):
    scene, speaker = generate_room(60, random.Random(4)), Speaker()
    cached_results = list(Describer(scene, speaker).describe_all())
    monkeypatch.setattr(speaker.backend.caches, "answers", BoundedCache(0))
    monkeypatch.setattr(pipeline, "find_template", lambda *arguments: None)
    assert [Describer(scene, speaker).describe(result.target) for result in reversed(cached_results)] == cached_results[
        ::-1
    ]
    assert len(speaker.backend.caches.answers) <= 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"max_depth": 99}, "limit of 8"),
        ({"constructs": "atribute"}, 'did you mean "attribute"'),
        ({"costs": {"entry": 1e9}}, "entry: .* too large"),
        ({"costs": {"types": {"viewer": float("nan")}}}, "types.viewer"),
        ({"costs": {"types": {"veiwer": 1}}}, 'did you mean "viewer"'),
        ({"costs": "equl"}, 'did you mean "equal"'),
    ],
)
def test_invalid_option_is_named_in_error(options, message):
    with pytest.raises(InputError, match=message):
        Speaker(**options)


def test_default_solve_imports_no_heavy_library():
    heavy_modules = "{'numpy', 'sklearn', 'pulp', 'matplotlib', 'tqdm', 'scipy', 'multiprocessing'}"
    code = "import sys; from solver.cli.main import solve; solve([sys.argv[1]]); "
    code += f"print({heavy_modules} & set(sys.modules))"
    process = subprocess.run(
        [sys.executable, "-c", code, SCENES_DIRECTORY / "table-3.yaml"], capture_output=True, text=True
    )
    assert process.stdout.splitlines()[-1] == "set()"


def test_nearly_every_clevr_object_is_described(data):
    speaker, scenes = Speaker(), read_scenes(data / "clevr/CLEVR_val_scenes_500.json")
    statuses = [result.status for scene in scenes for result in Describer(scene, speaker).describe_all()]
    assert statuses.count("ok") >= 0.995 * len(statuses)


def test_most_give_buttons_are_described_in_core_language(data):
    statuses = [
        describe(scene, scene_object.id, constructs="core").status
        for path in (data / "EACH-GRE/GIVE/xmls").glob("atomic-*.xml")
        for scene in read_scenes(path)
        for scene_object in scene.objects
        if scene_object.type == "button"
    ]
    assert statuses.count("ok") >= 0.55 * len(statuses) > 0


def test_used_describer_can_be_pickled():
    describer = Describer(SCENES_DIRECTORY / "living-room.yaml")
    expected = list(describer.describe_all())
    assert list(pickle.loads(pickle.dumps(describer)).describe_all()) == expected


def test_top_ends_with_timeout_result_if_interrupted():
    class SlowBackend(ClingoBackend):
        def solve(self, problem):
            solutions = super().solve(structs.replace(problem, deadline=math.inf))
            time.sleep(max(0, problem.deadline - time.monotonic()))
            return solutions[:2]

    describer = Describer(SCENES_DIRECTORY / "table-3.yaml", backend=SlowBackend(), time_limit=0.01)
    assert [result.status for result in describer.top("b1", 5)] == ["ok", "ok", "timeout"]
    assert [result.status for result in describer.top("b1", 2)] == ["ok", "ok"]
    summary = Batch(SCENES_DIRECTORY / "table-3.yaml", describer.speaker, target="b1", top=5).write_stream(
        io.BytesIO(), jsonl.encode_rows
    )
    assert summary.refused == {"timeout": 1}


def test_describer_state_is_freed_without_cycle_collector():
    describer = Describer({"objects": [{"id": index, "type": "mug", "position": [index, 0]} for index in range(3)]})
    knowledge_reference = weakref.ref(describer.get_context(None).knowledge)
    gc.disable()
    try:
        assert describer.describe(0).text and describer.describe([0, 1]).text and describer.top(0, 2)[0].text
        del describer
        assert knowledge_reference() is None
    finally:
        gc.enable()


def test_describers_derived_for_equal_view_share_context():
    describer = Describer(CONFIGS_DIRECTORY / "scenes/kitchen.yaml")
    object_ids = [scene_object.id for scene_object in describer.scene.objects]

    def get_view_context(visible_ids):
        visible = VisibleIds(frozenset(visible_ids), frozenset(visible_ids))
        return describer.derive_for_scene(describer.scene, visible=visible).locate_target(object_ids[0])[0]

    first_context, other_context = get_view_context(object_ids[:2]), get_view_context(object_ids[:3])
    assert list(other_context.knowledge.index_by_id) == object_ids[:3]
    assert get_view_context(object_ids[:2]) is first_context

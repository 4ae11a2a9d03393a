"""Each rule of the grammar on a scene built for it, with the optimum calculated by hand."""

import pytest

from solver import describe
from solver.common.resources import CONFIGS_DIRECTORY

SCENES_DIRECTORY = CONFIGS_DIRECTORY / "scenes"


def make_object(object_id, object_type="button", position=None, color=None, **fields):
    return {"id": object_id, "type": object_type, "position": position, "attributes": {"color": color}} | fields


def make_button_row(*x_positions):
    return [make_object(f"b{index}", position=[x, 4]) for index, x in enumerate(x_positions)]


def find_optimum(scene, target, backend, costs="equal", constructs="core", **options):
    """Return the optimal (cost, size) for `target`, or the result's status if there is no description."""
    result = describe(scene, target, backend=backend, costs=costs, constructs=constructs, **options)
    return (result.cost, result.size) if result.status == "ok" else result.status


def test_figure_1_yields_the_red_button(backend):
    costs = {"types": {"taxonomic": -1, "absolute": 0.5, "viewer": 2, "distractor-landmark": 2}}
    result = describe(SCENES_DIRECTORY / "figure-1.yaml", backend=backend, costs=costs, constructs="core")
    assert (result.text, result.cost, result.size, result.backend) == ("the red button", -0.5, 2, backend)


def test_type_cost_is_charged_once_and_only_for_top_level_phrase(backend):
    objects = [
        make_object(name, object_type, attributes={"color": color, "material": material})
        for name, object_type, color, material in [
            ("b1", "button", "red", "metal"),
            ("b2", "button", "red", "wood"),
            ("b3", "button", "blue", "metal"),
            ("l1", "lamp", "red", "metal"),
            ("l2", "lamp", "blue", "metal"),
        ]
    ]
    costs = {"types": {"absolute": 3, "taxonomic": 1, "micro-landmark": 5}}
    # The red metal button; then the one near the red lamp.
    assert find_optimum({"objects": objects, "relations": []}, "b1", backend, costs) == (3 + 1, 3)
    costs["types"]["micro-landmark"] = 0.25
    assert find_optimum({"objects": objects, "relations": [["b1", "near", "l1"]]}, "b1", backend, costs) == (0.25, 3)


def test_negative_type_weight_applies_only_if_entry_uses_type(backend):
    costs = {"types": dict.fromkeys(["absolute", "viewer", "micro-landmark"], -4) | {"taxonomic": 1}}
    # "The left button" needs a second button, "the left one" a second object.
    assert find_optimum({"objects": make_button_row(1)}, "b0", backend, costs) == (1, 1)


def test_extreme_is_valid_if_one_distractor_leads_another(backend):
    objects = [
        make_object(name, position=position) for name, position in [("b", [0, 0]), ("c", [-0.4, 3]), ("d", [0.8, 3])]
    ]
    scene, costs = {"objects": objects, "margin": 1, "relations": []}, {"entries": {"extreme": -1}}
    # The front left one: c leads d leftward by 1.2, though b leads neither.
    assert find_optimum(scene, "b", backend, costs) == (-2, 2)
    objects[2]["position"][0] = 0.5
    assert find_optimum(scene, "b", backend, costs) == (-1, 1)


def test_negative_cost_landmark_entry_counts_only_if_landmark_is_used(backend):
    objects = [make_object("b"), make_object("l", "lamp", color="red"), make_object("p", "picture", color="blue")]
    scene = {"objects": objects, "relations": [["b", "near", "l"], ["b", "near", "p"]]}
    costs = {"entry": 1, "entries": {"color=red": [0, -5], "color=blue": [0, -2]}}
    # The one near the red lamp costs 3 - 5; adding the blue picture would cost 3 - 2 more.
    assert find_optimum(scene, "b", backend, costs) == (-2, 3)


def test_landmark_can_require_nested_landmark(backend):
    type_by_id = {"m1": "mug", "m2": "mug", "t1": "table", "t2": "table", "d": "door"}
    relations = [["m1", "on", "t1"], ["m2", "on", "t2"], ["t1", "near", "d"]]
    scene = {"objects": [make_object(*id_and_type) for id_and_type in type_by_id.items()], "relations": relations}
    assert find_optimum(scene, "m1", backend, max_depth=1) == "indistinguishable"
    # The one on the table near the door.
    assert find_optimum(scene, "m1", backend, max_depth=2) == (4, 4)


def test_contained_object_requires_container_relation(backend):
    scene = {"objects": [make_object("e", "egg", inside="f"), make_object("f", "fridge")]}
    assert find_optimum(scene, "e", backend) == (2, 2)
    assert find_optimum(scene, "e", backend, max_depth=0) == "indistinguishable"


@pytest.mark.parametrize("backend", ["clingo", "pulp"])
@pytest.mark.parametrize(
    ("x_positions", "expected"),
    [((0, 2, 4, 6, 8), (2.5, 1)), ((0, 0.5, 4, 6, 6.5), "indistinguishable"), ((0, 0.5, 4, 6, 8), (2.5, 1))],
)
def test_ordinal_requires_gaps_of_at_least_margin(backend, x_positions, expected):
    assert (
        find_optimum({"objects": make_button_row(*x_positions), "margin": 1}, "b2", backend, constructs="ordinal")
        == expected
    )


@pytest.mark.parametrize("backend", ["clingo", "pulp"])
def test_ordinal_does_not_count_uncertain_members(backend):
    colors = ["blue", "blue", "blue", "blue", "blue", "red", "red", "red", None, "blue", "blue", "blue", "blue"]
    objects = [
        button | {"attributes": {"color": color}}
        for button, color in zip(make_button_row(*range(13)), colors, strict=True)
    ]
    # The second red one from the left, at 1 + 2.5.
    assert find_optimum({"objects": objects}, "b6", backend, constructs="attribute,ordinal") == (3.5, 2)
    objects[5]["attributes"] = {}
    assert find_optimum({"objects": objects}, "b6", backend, constructs="attribute,ordinal") == "indistinguishable"


def test_pulp_partitions_target_set_into_phrases():
    objects = [
        make_object("c1", "chair", color="red"),
        make_object("c2", "chair", color="red"),
        make_object("c3", "chair", color="blue"),
    ]
    # The two red chairs and the lamp: three entries, and two phrases at 0.5.
    scene = {"objects": [*objects, make_object("l", "lamp")]}
    assert find_optimum(scene, ["c1", "c2", "l"], "pulp", constructs="full") == (4, 3)


def test_pulp_resolves_smallest_cost_difference_at_maximum_weights():
    scene = {
        "objects": [make_object("b", position=[0, 0], color="red"), make_object("c", position=[2, 0], color="blue")]
    }
    for absolute, viewer in (999.9999, 999.9998), (999.9998, 999.9999):
        types = {"absolute": absolute, "viewer": viewer, "taxonomic": -1000, "distractor-landmark": 1000}
        assert find_optimum(scene, "b", "pulp", {"types": types}) == (-0.0002, 2)

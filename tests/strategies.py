"""Generators of random problems, driven by a seeded `random.Random` or by Hypothesis."""

from itertools import product
from typing import NamedTuple

from hypothesis import strategies as st

from solver import Describer
from solver.costs.usage_features import TRAIT_KEYS
from solver.language.syntax.description import ATTRIBUTE_TYPES, CONSTRUCTS, CORE_CONSTRUCTS, SCALE_ENDS

NON_CORE_CONSTRUCTS = [name for name in CONSTRUCTS if name not in CORE_CONSTRUCTS]
_LAYOUT_CONSTRUCTS = ("place", "row", "group", "faced")
_PREREQUISITES_BY_CONSTRUCT = {
    "indefinite": ["relation", "comparison"],
    "negation": ["attribute", "relation"],
    "faced": ["extreme"],
    "view": ["ordinal"],
    "set": list(CORE_CONSTRUCTS),
    "comparison": ["ordinal"],
}
RELATION_NAMES = ["left-of", "near", "on", "likes"]
# Values of each attribute kind. Equal quantities in different units, and labels that are grammar words, are included.
_VALUES_BY_ATTRIBUTE = {
    "text": ["Top", "No", "Sign in", "A+", "A-"],
    "number": [1, 2, 3, 12],
    "price": [5, 5, 20, 499, 1299],
    "volume": ["500 ml", "0.5 L", "1 L", "250 ml"],
    "battery": ["5%", "40%", "40%", "90%"],
    "role": ["manager", "engineer", "nurse"],
}
_QUANTITY_NAMES = ["price", "volume", "battery"]


class ProblemCase(NamedTuple):
    """A scene as plain dicts, its target ids, and the Speaker's options."""

    scene: dict
    targets: list
    options: dict

    def create_describer(self, **overrides):
        return Describer(self.scene, **self.options | overrides)


def sample_boolean(rng, percent):
    """Return True with a probability of `percent` / 100."""
    return rng.randrange(100) >= 100 - percent


def generate_random_scene(rng, full=False, max_object_count=5):
    """Return a random scene dict; `full` adds features that only non-core constructs use.

    The vocabulary is small and the grid coarse, so that ties, identical objects and gaps near the margin are common.
    """
    object_types = rng.choice([["button"], ["button", "button", "lamp"], ["button", "button", "lamp", "door"]])
    if full and sample_boolean(rng, 15):
        object_types = ["person", "man", "woman", "table"]
    geometry = rng.choice(["plane", "plane", "space", "boxes", "none", "blocks" if full else "plane"])
    objects = [
        _generate_random_object(rng, f"o{index}", object_types, geometry)
        for index in range(rng.randint(1 if sample_boolean(rng, 5) else 3, max_object_count))
    ]
    scene = {"id": "random", "objects": objects, "margin": rng.choice([0.2, 0.5, 1.0]), "reach": rng.choice([3, 5])}
    ids = [scene_object["id"] for scene_object in objects]
    if len(ids) > 1 and (geometry == "none" or sample_boolean(rng, 50)):
        pairs = [rng.sample(ids, 2) for _ in range(rng.randint(0, len(ids)))]
        scene["relations"] = [
            [subject_id, rng.choice(RELATION_NAMES), landmark_id] for subject_id, landmark_id in pairs
        ]
        if sample_boolean(rng, 15):
            scene |= {"complete": rng.sample(RELATION_NAMES, 2), "derive": sample_boolean(rng, 50)}
    if geometry != "boxes" and sample_boolean(rng, 35):
        pose = {"position": [rng.randint(-2, 4), rng.randint(-3, 2)], "heading": rng.choice([90, 45, 180])}
        scene["viewer"] = rng.choice([pose, pose, pose, "none", "walls"])
        for scene_object in objects if scene["viewer"] == "walls" else []:
            scene_object["wall"] = rng.choice([90, 90, 0, None])
    if sample_boolean(rng, 10):
        scene["unseen"] = [rng.choice(["other", "lamp"])]
    if full and len(ids) > 1 and sample_boolean(rng, 10):
        objects[0]["inside"] = ids[-1]
    if len(ids) > 2 and sample_boolean(rng, 8):
        objects[1]["inside"] = ids[-1]
    if geometry != "boxes" and sample_boolean(rng, 25):
        del scene["margin"]
    for scene_object in objects if sample_boolean(rng, 8) else []:
        scene_object["room"] = rng.choice(["hall", "hall", "hall", "hall", None])
    if sample_boolean(rng, 10):
        rng.choice(objects)["landmark"] = False
    return scene


def _add_attribute_values(rng, objects, names):
    """Give most of `objects` a random value of each attribute in `names`, in place."""
    for name, scene_object in product(names, objects):
        if sample_boolean(rng, 85):
            scene_object.setdefault("attributes", {})[name] = rng.choice(_VALUES_BY_ATTRIBUTE[name])


def _add_doubtful_nouns(rng, objects):
    """Make some of `objects` doubtful distractors, in place: by a generic type, a second name or a low confidence."""
    for scene_object in objects:
        if sample_boolean(rng, 35):
            scene_object |= rng.choice([{"type": "object"}, {"type": "lamp", "also": ["button"]}, {"doubtful": True}])


def _generate_random_object(rng, object_id, object_types, geometry):
    def sample_coordinate():
        return rng.randint(0, 12) * 0.4

    scene_object = {"id": object_id, "type": rng.choice(object_types), "attributes": {}}
    if sample_boolean(rng, 75):
        scene_object["attributes"]["color"] = rng.choice(
            ["red", "red", "green", "green", "navy", "blue", ["red", "green"]]
        )
    if sample_boolean(rng, 25):
        scene_object["attributes"]["size"] = rng.choice(["small", "large"])
    if geometry == "boxes":
        scene_object["box"] = [sample_coordinate(), sample_coordinate(), rng.randint(1, 4) / 2, rng.randint(1, 4) / 2]
    elif geometry != "none" and sample_boolean(rng, 96):
        scene_object["position"] = [sample_coordinate(), sample_coordinate() / 2] + [sample_coordinate() / 2] * (
            geometry != "plane"
        )
        if geometry == "blocks":
            scene_object["extent"] = [rng.randint(1, 4) / 2 for _ in range(3)]
    return scene_object


def generate_random_costs(rng, full=False):
    """Return a random cost table with weights of either sign: four-decimal values, or small integers that tie."""
    has_integer_weights = sample_boolean(rng, 40)

    def sample_weight(low, high):
        return rng.randint(low, high) if has_integer_weights else rng.randint(low * 10_000, high * 10_000) / 10_000

    costs = {"types": {name: sample_weight(-2, 3) for name in ATTRIBUTE_TYPES}, "entry": rng.choice([0, 0, 0.1, 1, 1])}
    if sample_boolean(rng, 8):
        costs["entry"] = -0.25
    if sample_boolean(rng, 25):
        keys = ["color", "color=red", "type", "type=lamp", "size", "extreme=left", "relation", "relation=near"]
        costs["entries"] = {key: [sample_weight(-1, 1), sample_weight(-1, 2)] for key in rng.sample(keys, 2)}
    if full and sample_boolean(rng, 70):
        costs["constructs"] = {
            name: sample_weight(-1 if sample_boolean(rng, 10) else 0, 1) for name in NON_CORE_CONSTRUCTS
        }
    if full and sample_boolean(rng, 35):
        min_trait_cost = -1 if sample_boolean(rng, 15) else 0
        costs["traits"] = {
            name: [sample_weight(min_trait_cost, 2), sample_weight(0, 2)] for name in rng.sample(TRAIT_KEYS, 12)
        }
    if full and sample_boolean(rng, 80):
        superlative_costs = {f"comparison={end}": sample_weight(-2, 1) for end in SCALE_ENDS}
        costs["entries"] = costs.get("entries", {}) | superlative_costs
    if full and sample_boolean(rng, 30):
        costs["generic_head"] = False
    return costs


def generate_random_case(rng, full=False, max_object_count=5, required_construct=None):
    """Return a random problem in the core language, plus up to three non-core constructs if `full`.

    The scene is rearranged to favor `required_construct` if that is given, and otherwise, in most `full` problems, the
    last construct.
    """
    constructs = [name for name in CORE_CONSTRUCTS if sample_boolean(rng, 92)] + (
        rng.sample(NON_CORE_CONSTRUCTS, rng.randint(1, 3)) if full else []
    )
    constructs = [name for name in constructs if name != required_construct]
    if required_construct:
        constructs.append(required_construct)
    scene, depth = generate_random_scene(rng, full, max_object_count), rng.choice([1, 1, 1, 2, 2, 0])
    ids = [scene_object["id"] for scene_object in scene["objects"]]
    if required_construct or (full and sample_boolean(rng, 65)):
        ids, depth = _adapt_scene_to_construct(required_construct := constructs[-1], scene, rng), max(1, depth)
        prerequisites = _PREREQUISITES_BY_CONSTRUCT.get(required_construct, [])
        retained = [name for name in constructs if name == required_construct or sample_boolean(rng, 30)]
        constructs = [*dict.fromkeys(retained + prerequisites)]
    if "comparison" in constructs and sample_boolean(rng, 50):
        _add_attribute_values(rng, scene["objects"], [rng.choice(_QUANTITY_NAMES)])
    elif sample_boolean(rng, 25):
        _add_attribute_values(rng, scene["objects"], [rng.choice([*_VALUES_BY_ATTRIBUTE])])
    if sample_boolean(rng, 25):
        _add_doubtful_nouns(rng, [scene_object for scene_object in scene["objects"] if scene_object["id"] != ids[0]])
    target_count = min(len(ids), rng.choice([1, 2, 2, 3])) if "set" in constructs else 1
    options = {
        "costs": generate_random_costs(rng, full),
        "constructs": constructs,
        "max_depth": depth,
        "max_relations": rng.choice([2, 2, 1]),
    }
    if "view" in constructs and sample_boolean(rng, 50):
        # A view without a relation usually suffices and wins ties, so the others are reached only if it costs more.
        options["costs"]["entries"] = options["costs"].get("entries", {}) | {"view=plain": 2}
    return ProblemCase(scene, sorted(rng.sample(ids, target_count), key=ids.index), options)


def _adapt_scene_to_construct(construct, scene, rng):
    """Modify `scene` in place so that the core language is likely to be insufficient and `construct` to be useful.

    Return the ids of the objects that `construct` may help to describe.
    """
    if construct in _LAYOUT_CONSTRUCTS:
        _arrange_in_layout(construct, scene, rng)
    elif construct == "view":
        _arrange_before_wall(scene, rng)
    elif construct == "indefinite" and sample_boolean(rng, 40):
        _arrange_in_line(construct, scene, rng)
    elif construct == "indefinite" and sample_boolean(rng, 60):
        object_types = ["button", "lamp", "button", "lamp"]
        scene.clear()
        scene |= {
            "id": "random",
            "objects": [
                _generate_random_object(rng, f"o{index}", [object_type], "none")
                for index, object_type in enumerate(object_types)
            ],
        }
        scene["relations"] = [["o0", rng.choice(RELATION_NAMES), "o1"]]
        scene["relations"] += [["o2", rng.choice(RELATION_NAMES), "o3"]] * sample_boolean(rng, 50)
    elif construct in ("ordinal", "between", "deictic", "comparison"):
        _arrange_in_line(construct, scene, rng)
    else:
        for scene_object in (scene_object for scene_object in scene["objects"] if sample_boolean(rng, 60)):
            scene_object |= {"type": "button", "attributes": {"color": "red"}}
    objects = scene["objects"]
    return [scene_object["id"] for scene_object in objects if scene_object["type"] == "button"] or [
        scene_object["id"] for scene_object in objects
    ]


def _arrange_in_line(construct, scene, rng):
    """Replace the contents of `scene` with a line of objects that suits `construct`."""
    object_types = {"between": ["lamp", "button", "door", "button", "button"], "comparison": ["door", *["button"] * 4]}
    object_types["indefinite"] = ["door", "door", *["button"] * 3]
    spacing = 2.6 if construct in ("comparison", "indefinite") else 1.3
    objects = [
        {
            "id": f"o{index}",
            "type": object_type,
            "position": [index * spacing + rng.randint(-1, 1) * 0.3, rng.randint(0, 2) * 0.2],
        }
        | {"attributes": {"color": rng.choice(["red"] * 4 + ["green"])}}
        | ({"extent": [rng.randint(1, 4) / 4] * 2} if construct == "comparison" and sample_boolean(rng, 50) else {})
        for index, object_type in enumerate(
            object_types.get(construct, ["button"] * 5)[: max(4, len(scene["objects"]))]
        )
    ]
    scene.clear()
    scene |= {"id": "random", "objects": objects, "margin": 0.2, "reach": rng.choice([2, 3])}
    if construct == "deictic":
        scene["objects"] = objects[: rng.randint(2, 4)]
        scene["viewer"] = {"position": [rng.choice([0.6, 1.3, 2]), -0.6], "heading": rng.choice([90, 0])}


def _arrange_in_layout(construct, scene, rng):
    """Replace the contents of `scene` with a layout that suits `construct`.

    The layout is a grid, several clusters, or a room of width 6 whose walls and floor are among the objects.
    """
    object_count = len(scene["objects"])
    positions = {
        "row": [[x * 0.6, 2, 0.3 + z * 0.5] for x in range(3) for z in range(2)],
        "group": [[x, y, 0.2] for x, y in ((0, 0), (0.5, 0), (1, 0.1), (4, 2), (4.5, 2), (2, 5))],
        "place": [[0.3, 0.3, 0.2], [3, 0.3, 0.2], [3, 3, 0.2], [5.6, 3, 1.5], [4, 4, 1.2]],
        "faced": [[1.5, 5.7, 1], [2.5, 5.7, 1], [3.5, 5.7, 1], [2.5, 5.2, 1], [0.3, 3, 1]],
    }[construct]
    surface_indices = {"place": rng.choice([[0, 1], [0], [3], [0, 1, 2]]), "faced": [3]}.get(construct, [])
    positions = (
        positions[: max(4, object_count)]
        if construct == "row"
        else rng.sample(positions, max(2, min(5, object_count) - len(surface_indices)))
    )
    objects = [
        {"id": f"o{index}", "type": rng.choice(["button"] * 9 + ["lamp"]), "position": position, "extent": [0.4] * 3}
        | {"attributes": {"color": rng.choice(["red"] * 5 + ["green"])}}
        | ({"facing": rng.choice([0, 90, 270])} if surface_indices and sample_boolean(rng, 15) else {})
        for index, position in enumerate(positions)
    ]
    surfaces = [([3, 0, 1], [6, 0.1, 2]), ([0, 3, 1], [0.1, 6, 2]), ([6, 3, 1], [0.1, 6, 2]), ([3, 3, 0], [6, 6, 0.02])]
    objects += [
        {
            "id": f"shell{index}",
            "type": "floor" if index == 3 else "wall",
            "position": surfaces[index][0],
            "extent": surfaces[index][1],
        }
        for index in surface_indices
    ]
    pose = {"position": [rng.randint(1, 5), rng.choice([0.5, 5.7])], "heading": rng.choice([90, 0])}
    scene.clear()
    scene |= {"id": "random", "objects": objects, "reach": 1.2, "viewer": rng.choice(["none", "none", pose, "far"])}
    if construct == "row":
        scene["viewer"] = rng.choice(["far", "none"])


def _arrange_before_wall(scene, rng):
    """Replace the contents of `scene` with a room that has no viewer, a landmark at its far wall, and some buttons.

    A button is along that wall, on or above the landmark, in front of it, or in the other half of the room.
    """
    positions = [[x, 5.75, 1] for x in (0.6, 1.4, 4.4, 5.2)] + [[2.4, 5.6, 0.95], [3.4, 5.6, 0.95], [3, 5.8, 1.8]]
    positions += [[1, 4.6, 0.2], [2.5, 4.6, 0.2], [4.6, 4.8, 0.2], [0.3, 3.5, 1], [4, 1, 0.2]]
    objects = [
        {"id": f"o{index}", "type": rng.choice(["button"] * 9 + ["lamp"]), "position": position, "extent": [0.3] * 3}
        | {"attributes": {"color": rng.choice(["red"] * 5 + ["green"])} if sample_boolean(rng, 90) else {}}
        for index, position in enumerate(rng.sample(positions[: rng.choice([6, 12, 12])], rng.choice([2, 3, 4, 4])))
    ]
    objects += [
        {"id": "landmark", "type": rng.choice(["desk", "counter"]), "position": [3, 5.6, 0.4], "extent": [2, 0.7, 0.8]},
        {"id": "shell0", "type": "wall", "position": [3, 6, 1], "extent": [6, 0.1, 2]},
        {"id": "shell1", "type": "floor", "position": [3, 3, 0], "extent": [6, 6, 0.02]},
    ]
    scene.clear()
    scene |= {"id": "random", "objects": objects, "reach": 1.2, "viewer": "none"}


def build_case_strategy(full=False, max_object_count=5):
    return st.randoms(use_true_random=True).map(lambda rng: generate_random_case(rng, full, max_object_count))

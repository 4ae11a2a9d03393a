"""Information that a scene omits never makes a description false or ambiguous in the full scene."""

import copy

from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Checker, Describer
from tests.strategies import generate_random_costs, sample_boolean

# In each list, every type is a subtype of the next.
TYPE_CHAINS = [["teacup", "cup", "container"], ["puppy", "dog", "animal"], ["armchair", "chair", "furniture"], ["lamp"]]
SUBTYPE_BY_TYPE = {"teacup": "china teacup", "puppy": "poodle puppy", "armchair": "recliner", "lamp": "desk lamp"}
TESTED_RELATIONS = ["left-of", "right-of", "in-front-of", "behind", "next-to", "near"]
RNG_STRATEGY = st.randoms(use_true_random=True)


def generate_full_scene(rng, rooms=()):
    """Return a scene whose objects all have values and positions. Coordinates lie on a grid, so ties are common."""
    objects = [
        {
            "id": f"o{index}",
            "type": rng.choice(TYPE_CHAINS[: rng.randint(1, 4)])[0],
            "attributes": {"color": rng.choice(["red", "blue", "green"]), "size": rng.choice(["small", "large"])},
            "position": [rng.randint(0, 16) / 4, rng.randint(0, 12) / 4],
            "room": rng.choice(rooms) if rooms else None,
        }
        for index in range(rng.randint(3, 8))
    ]
    return {
        "objects": objects,
        "viewer": rng.choice(["far", "none", {"position": [2, rng.choice([-1, 1])], "heading": 90}]),
    }


def assert_sound(reduced_scene, full_scene, rng):
    """Assert that each text generated for `reduced_scene` resolves to exactly its target in `full_scene`."""
    checker = Checker(full_scene)
    for result in Describer(
        reduced_scene, costs=rng.choice(["default", generate_random_costs(rng, True)])
    ).describe_all():
        if result.text:
            check_result = checker.check(result.text, suggest=False)
            assert (check_result.verdict, check_result.referents) == ("unique", result.target), result.text


@settings(max_examples=settings().max_examples // 2)
@given(RNG_STRATEGY)
def test_descriptions_stay_sound_without_attribute_values(rng):
    reduced_scene = copy.deepcopy(full_scene := generate_full_scene(rng))
    for scene_object in reduced_scene["objects"]:
        scene_object["attributes"] = {
            name: rng.choice([value, value, None, "n/a"]) for name, value in scene_object["attributes"].items()
        }
    assert_sound(reduced_scene, full_scene, rng)


@settings(max_examples=settings().max_examples // 2)
@given(RNG_STRATEGY)
def test_descriptions_stay_sound_without_rooms(rng):
    reduced_scene = copy.deepcopy(full_scene := generate_full_scene(rng, ["hall", "hall", "den"]))
    # The first object keeps its room, because a scene without any room counts as a single room.
    for scene_object in reduced_scene["objects"][1:]:
        scene_object["room"] = None if sample_boolean(rng, 30) else scene_object["room"]
    assert_sound(reduced_scene, full_scene, rng)


@settings(max_examples=settings().max_examples // 2)
@given(RNG_STRATEGY)
def test_descriptions_stay_sound_without_derivable_relations(rng):
    full_scene = generate_full_scene(rng)
    knowledge = Describer(full_scene).get_context(None).knowledge
    ids = list(knowledge.index_by_id)
    pairs = [
        (subject, landmark) for subject in range(len(knowledge.things)) for landmark in range(len(knowledge.things))
    ]
    derived_relations = [
        [ids[subject], name, ids[landmark]]
        for subject, landmark in pairs
        for name in knowledge.relations.derive_relations(subject, landmark)
        if name in TESTED_RELATIONS
    ]
    retained_relations = [relation for relation in derived_relations if sample_boolean(rng, 30)]
    assert_sound(
        full_scene | {"relations": retained_relations, "derive": sample_boolean(rng, 30)},
        full_scene | {"relations": derived_relations, "derive": True},
        rng,
    )


@settings(max_examples=settings().max_examples // 2)
@given(RNG_STRATEGY)
def test_descriptions_stay_sound_with_narrower_types(rng):
    """Texts that contain a narrower type are skipped, because `full_scene` lacks that type."""
    full_scene = generate_full_scene(rng)
    narrowed_scene = copy.deepcopy(full_scene)
    for scene_object in narrowed_scene["objects"]:
        scene_object["type"] = rng.choice([scene_object["type"], SUBTYPE_BY_TYPE[scene_object["type"]]])
    checker = Checker(full_scene)
    for result in Describer(narrowed_scene).describe_all():
        if result.text and not any(name in result.text for name in SUBTYPE_BY_TYPE.values()):
            check_result = checker.check(result.text, suggest=False)
            assert (check_result.verdict, check_result.referents) == ("unique", result.target), result.text


@settings(max_examples=settings().max_examples // 2)
@given(RNG_STRATEGY)
def test_descriptions_stay_sound_with_broader_types(rng):
    reduced_scene = copy.deepcopy(full_scene := generate_full_scene(rng))
    for scene_object in reduced_scene["objects"]:
        scene_object["type"] = rng.choice(
            next(type_chain for type_chain in TYPE_CHAINS if type_chain[0] == scene_object["type"])
        )
    assert_sound(reduced_scene, full_scene, rng)


@given(RNG_STRATEGY, st.sampled_from([1000, 0.001]))
def test_length_unit_does_not_change_texts(rng, factor):
    scene = generate_full_scene(rng)
    for scene_object in scene["objects"] if sample_boolean(rng, 60) else ():
        scene_object["extent"] = [rng.randint(1, 6) / 10 for _ in range(3)]
        scene_object["position"].append(rng.choice([0, 0, 0.4, 0.8]) + scene_object["extent"][2] / 2)
    scaled_scene = copy.deepcopy(scene)
    for record in [*scaled_scene["objects"], *[scaled_scene["viewer"]] * isinstance(scaled_scene["viewer"], dict)]:
        record |= {key: [factor * length for length in record[key]] for key in ("position", "extent") if key in record}
    costs = rng.choice(["default", generate_random_costs(rng, True)])
    original_texts, scaled_texts = (
        [result.text for result in Describer(variant, costs=costs).describe_all()] for variant in (scene, scaled_scene)
    )
    assert original_texts == scaled_texts


def test_closest_that_excludes_only_its_landmark_resolves_uniquely():
    puppy = {"id": "p", "type": "puppy", "attributes": {"color": "green"}, "position": [2, 2]}
    cup = {"id": "c", "type": "cup", "attributes": {"color": "blue"}, "position": [1, 0]}
    chair = {"id": "a", "type": "chair", "attributes": {"color": "red"}, "position": [1.5, 2]}
    check_result = Checker({"objects": [puppy, cup, chair]}).check("the blue one closest to the puppy")
    assert (check_result.verdict, check_result.referents) == ("unique", ("c",))


def test_missing_color_does_not_exclude_object_from_group():
    # If the cup at 0.6 is red, it forms a pair with the one at 0, although a blue cup stands between them.
    colors_by_x = {0: "red", 0.3: "blue", 0.6: None, 5: "green", 5.3: "green"}
    objects = [
        {"id": str(x), "type": "cup", "attributes": {"color": color}, "position": [x, 0]}
        for x, color in colors_by_x.items()
    ]
    knowledge = Describer({"objects": objects, "reach": 2}).get_context(None).knowledge
    fits, excludes = knowledge.grouping.get_group_extension(2)
    assert fits == 0b11000
    assert not excludes & 0b00101

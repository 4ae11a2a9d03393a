"""Tests of costs learned from people's texts: from their hearers' outcomes, and from their choice of landmarks."""

import json
import random

import pytest

from solver import Checker, Describer, InputError, describe, read_log, run_experiment, train, train_listener
from solver.api.comprehension.pipeline import UtteranceAnalysis
from solver.cli.main import main
from solver.costs.description_features import extract_description_features
from solver.costs.fixed_costs import Table
from solver.costs.loading import load_table
from solver.experiments.evaluation import landmark_agreement, success_prediction
from solver.learning.description_costs import train_descriptions
from solver.learning.type_costs import Recipe
from tests.scenes import make_object

ROW_SCENE = {
    "id": "row",
    "margin": 0.2,
    "reach": 2,
    "objects": [
        *(make_object(f"m{x}", at=[x, 0], color="red") for x in (0, 4, 8, 12)),
        make_object("lamp", "lamp", [4.8, 0]),
        make_object("door", "door", [12.8, 0]),
    ],
}
ORDINAL_TEXT, RELATION_TEXT = "the second mug from the left", "the mug next to the lamp"
FILLER_PREFIXES = [
    "",
    "please pick ",
    "take ",
    "find ",
    "get ",
    "select ",
    "choose ",
    "click on ",
    "point to ",
    "show me ",
]
FILLER_SUFFIXES = ["", " please"]


def list_text_variants(text):
    return [prefix + text + suffix for prefix in FILLER_PREFIXES for suffix in FILLER_SUFFIXES]


@pytest.mark.parametrize(
    ("target", "constructs"), [("m0", "extreme"), ("m4", "ordinal"), ("m4", "relation"), ("m12", "comparison")]
)
def test_annotation_of_generated_text_equals_features_of_its_description(target, constructs):
    describer = Describer(ROW_SCENE, constructs=f"attribute,{constructs}")
    result, (context, (target_index,)) = describer.describe(target), describer.locate_target(target)
    assert UtteranceAnalysis(describer, result.text).build_annotation(
        context, target_index
    ) == extract_description_features(result.description, result.text, context.knowledge)


def write_hearer_log(slow_text, directory):
    """Write a simulated log in which hearers take two seconds longer on `slow_text` than on the other text."""
    rng = random.Random(0)
    (directory / "row.json").write_text(json.dumps(ROW_SCENE))
    rows = [
        f"row.json,m4,{text},correct,{rng.gauss(4 + 2 * (base_text == slow_text), 0.5):.2f}"
        for _ in range(8)
        for pair in zip(list_text_variants(ORDINAL_TEXT), list_text_variants(RELATION_TEXT), strict=True)
        for base_text, text in zip((ORDINAL_TEXT, RELATION_TEXT), pair, strict=True)
    ]
    (directory / "log.csv").write_text("\n".join(["scene,target,text,outcome,time", *rows]))
    return directory / "log.csv"


@pytest.mark.parametrize(("slow_text", "fast_text"), [(ORDINAL_TEXT, RELATION_TEXT), (RELATION_TEXT, ORDINAL_TEXT)])
def test_model_trained_on_raw_texts_prefers_faster_construct(tmp_path, slow_text, fast_text):
    model = train(write_hearer_log(slow_text, tmp_path), Recipe(features=()), fixed=Table(entry=3, generic_head=False))
    assert model.scores["accuracy"] > 0.9 > 0.6 > model.scores["context-only-accuracy"]
    fast_result = describe(ROW_SCENE, "m4", costs=model, constructs="relation,ordinal", max_relations=1)
    slow_result = describe(
        ROW_SCENE, "m4", costs=model, constructs="relation" if fast_text == ORDINAL_TEXT else "ordinal"
    )
    assert (fast_result.text, slow_result.text) == (fast_text, slow_text)
    assert fast_result.probability > 0.8 > 0.2 > slow_result.probability


def test_trial_without_types_or_text_is_rejected(tmp_path):
    (tmp_path / "log.jsonl").write_text(
        json.dumps({"scene": ROW_SCENE, "target": "m0", "outcome": "correct", "time": 1})
    )
    with pytest.raises(InputError, match="line 1: types: it is missing, and there is no text"):
        read_log(tmp_path / "log.jsonl")


def test_cost_tables_are_summed_and_general_key_applies_to_specific_key(tmp_path):
    (tmp_path / "a.yaml").write_text("entry: 1\nentries: {type: [0, 2], type=door: [0, 1]}\nlimit: 5")
    (tmp_path / "b.yaml").write_text("entry: 2\nentries: {type: -1}\ntraits: {count=3: 4}")
    assert load_table(tmp_path / "a.yaml", tmp_path / "b.yaml") == Table(
        entry=3, entries={"type": [-1, 1], "type=door": [-1, 0]}, traits={"count=3": 4}, limit=5
    )


def test_trait_cost_determines_landmark():
    objects = [
        make_object("a", at=[0, 0]),
        make_object("b", at=[9, 0]),
        make_object("lamp", "lamp", [1, 0]),
        make_object("door", "door", [-1, 0]),
    ]
    texts = [
        describe(
            {"objects": objects, "reach": 2},
            "a",
            costs={"entry": 1, "generic_head": False, "traits": traits},
            constructs="relation",
        ).text
        for traits in ({"landmark-fixed=no": 1}, {"landmark-fixed=yes": 1})
    ]
    assert texts == ["the mug next to the door", "the mug next to the lamp"]


def make_two_mug_scene(scene_id, rng):
    """Return a scene of two mugs, each with a large object on one side and a small one on the other."""
    nouns = rng.sample(["desk", "lamp", "plant", "clock", "radio", "vase", "kettle", "basket"], 4)
    offsets_and_sizes = [(0.6, 1.2), (-0.4, 0.2), (20.6, 1.2), (19.6, 0.2)]
    objects = [make_object("a", at=[0, 0], extent=[0.1, 0.1]), make_object("b", at=[20, 0], extent=[0.1, 0.1])]
    objects += [
        make_object(str(index), nouns[index], [x + size / 4, 0], [size, size])
        for index, (x, size) in enumerate(offsets_and_sizes)
    ]
    return {"id": scene_id, "reach": 1.5, "viewer": "none", "objects": objects}


@pytest.fixture(params=[0, 1], ids=["large", "small"])
def landmark_corpus(request, tmp_path):
    """Return the directory of a simulated corpus, and the index of the landmark that its speakers always choose.

    Its hearers fail on half of the trials with a long text.
    """
    scenes = [make_two_mug_scene(f"r{index}", random.Random(index)) for index in range(60)]
    (tmp_path / "scenes.jsonl").write_text("".join(json.dumps(scene) + "\n" for scene in scenes))
    rows = [
        f"{len(scene['objects']) * scene_index + index},{scene['id']},a,"
        f"{prefix}the mug next to the {scene['objects'][2 + request.param]['type']},{clicks}"
        for scene_index, scene in enumerate(scenes)
        for index, (prefix, clicks) in enumerate(
            [("", "a a a a"), ("would you please be able to go and pick up ", "a b b a")]
        )
    ]
    (tmp_path / "instructions.csv").write_text("\n".join(["instruction,scene,target,text,clicks", *rows]))
    response_rows = [
        f"{row.split(',')[0]},{'correct' if click == 'a' else 'wrong'},{len(row) / 10}"
        for row in rows
        for click in row.split(",")[-1].split()
    ]
    (tmp_path / "responses.csv").write_text("\n".join(["instruction,outcome,time", *response_rows]))
    return tmp_path, request.param


def test_learned_landmark_preference_applies_to_new_scene(landmark_corpus):
    directory, preferred_index = landmark_corpus
    assert main(["train", str(directory), "--predict", "landmarks", "--out", str(directory / "out.yaml")]) == 0
    (directory / "brief.yaml").write_text("entry: 1\ngeneric_head: false")
    costs = load_table(directory / "out.yaml", directory / "brief.yaml")
    (directory / "both.yaml").write_text(costs.to_yaml())
    new_scene = make_two_mug_scene("new", random.Random(99))
    assert (
        new_scene["objects"][2 + preferred_index]["type"]
        in describe(new_scene, "a", costs=directory / "both.yaml").text
    )


def test_description_training_rejects_too_few_texts(tmp_path):
    (tmp_path / "scenes.jsonl").write_text(json.dumps(ROW_SCENE))
    (tmp_path / "texts.csv").write_text("target,text\nm0,the leftmost mug\n")
    with pytest.raises(InputError, match="1 texts single out a target"):
        train_descriptions(tmp_path)


def test_predicted_success_is_lower_for_long_texts_that_hearers_failed_on(landmark_corpus):
    new_scene = make_two_mug_scene("new", random.Random(99))
    checker = Checker(new_scene, train_listener(landmark_corpus[0], folds=2))
    text = f"the mug next to the {new_scene['objects'][2]['type']}"
    short_text_success, long_text_success = (
        checker.check(prefix + text, "a").success for prefix in ("", "would you please be able to go and pick up ")
    )
    assert short_text_success > 0.9 > 0.8 > long_text_success > 0.5
    assert checker.check(text, "a").success + checker.check(text, "b").success == pytest.approx(1, abs=0.02)


def test_success_is_predicted_for_unparsed_and_false_texts():
    assert [Checker(ROW_SCENE).check(text, "m0").success for text in ("xyzzy", "the lamp")] == pytest.approx(
        [1 / 6, 0], abs=0.01
    )


def test_hearer_and_landmark_experiments_score_held_out_scenes(landmark_corpus):
    directory = landmark_corpus[0]
    common_settings = {"data": directory.name, "folds": 2, "resamples": 100}
    hearer_settings = success_prediction.Settings(
        kind="hearers",
        systems=("maxent", "best-fifth", "every-text"),
        metrics=("accuracy", "right"),
        inner_folds=2,
        **common_settings,
    )
    scores = {
        score.system: score.value for score in run_experiment(hearer_settings, directory.parent, quiet=True).scores
    }
    assert (scores["best-fifth"], scores["every-text"]) == (1, 0.75)
    assert scores["maxent"] > 0.9
    landmark_settings = landmark_agreement.Settings(
        kind="landmarks", systems=("speakers",), metrics=("described", "shared-landmarks"), **common_settings
    )
    assert [score.value for score in run_experiment(landmark_settings, directory.parent, quiet=True).scores] == [1, 1]

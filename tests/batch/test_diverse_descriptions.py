from solver import Describer, Speaker
from solver.batch.dataset import Batch
from solver.batch.diverse_descriptions import DiverseDescriber
from tests.batch.scenes import generate_rooms, make_object, make_shelf_scene, write_scenes

SPEAKER = Speaker(costs={"types": {"taxonomic": -2}, "entry": 1}, constructs="core")


def test_diverse_descriptions_vary_constructs_before_adding_words():
    objects = [
        make_object("a", "mug", attributes={"color": "red", "size": "small"}, position=[0, 0]),
        make_object("b", "mug", attributes={"color": "blue", "size": "large"}, position=[5, 0]),
        make_object("t", "table"),
    ]
    describer = Describer({"objects": objects, "relations": [["a", "on", "t"]]}, SPEAKER)
    results = DiverseDescriber(describer).describe("a", 4)
    modifier_kinds = [
        [modifier["kind"] for modifier in result.to_dict()["description"]["modifiers"]] for result in results
    ]
    assert sorted(modifier_kinds) == [["attribute"], ["attribute"], ["extreme"], ["relation"]]
    assert results[0].text == describer.describe("a").text
    # A noun and one modifier cost 0. A relation costs 1 more, for its landmark's noun.
    assert [result.optimal for result in results] == [result_kinds != ["relation"] for result_kinds in modifier_kinds]


def test_fewer_results_are_returned_if_exhausted_and_refusal_appears_once(tmp_path):
    rows = [
        (result.target[0], result.rank)
        for result in Batch(write_scenes(tmp_path / "s.json", make_shelf_scene()), SPEAKER, varied=5)
    ]
    # The bowl may be red too, so "the red mug" is the only description of m1.
    assert rows == [("m1", 1), ("m2", None), ("m3", None), ("b", 1)]


def test_texts_are_distinct_per_target(tmp_path):
    results = list(Batch(write_scenes(tmp_path / "s.jsonl", *generate_rooms(2)), Speaker("equal"), varied=3))
    assert len({(result.scene, result.target, result.text) for result in results}) == len(results) > 24

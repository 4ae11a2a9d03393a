import json
from collections import Counter

import pytest

from solver.api.describer import describe
from solver.common.errors import InputError
from solver.formats.corpus import read_corpus
from solver.formats.scenes.loader import read_scenes
from solver.language.choices import Choice
from tests.trials import FURNITURE_ENTITIES, GRE3D_SCENE_TABLE, make_scene, make_tuna_xml, write_trial_file

CUP_SCENE = make_scene(("cup", {"colour": "red"}), ("cup", {"colour": "blue"}))
ENTITY_EXPANSION_XML = '<!DOCTYPE TRIAL [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><TRIAL>&b;</TRIAL>'


@pytest.mark.parametrize("tags", [("STRING-DESCRIPTION", "DESCRIPTION"), ("WORD-STRING", "ANNOTATED-WORD-STRING")])
def test_both_tuna_tag_sets_yield_speaker_choices_and_aligned_spans(tmp_path, tags):
    (trial,) = read_corpus(write_trial_file(tmp_path, make_tuna_xml(tags=tags)))
    assert (trial.speaker, trial.item, trial.text) == ("7", "3", "The blue seat in the top row")
    assert trial.said == {Choice("colour", "blue"), Choice("type", "chair"), Choice("y-dimension", "1")}
    assert [(span.text, len(span.choices)) for span in trial.spans] == [
        *[("The", 0), ("blue", 1), ("seat", 1), ("in the", 0), ("top", 1), ("row", 0)]
    ]


def test_location_is_used_only_in_plus_loc_condition(tmp_path):
    entities = [FURNITURE_ENTITIES[0], FURNITURE_ENTITIES[0] | {"y-dimension": "3"}]
    result = describe(write_trial_file(tmp_path, make_tuna_xml(entities)), costs="brief", constructs="attribute")
    assert result.text == "the blue chair in the top row"
    assert describe(write_trial_file(tmp_path, make_tuna_xml(entities, "-LOC"))).status == "indistinguishable"


def test_unknown_coordinate_excludes_nothing(tmp_path):
    entities = [FURNITURE_ENTITIES[0], FURNITURE_ENTITIES[0] | {"x-dimension": "unknown", "y-dimension": "unknown"}]
    assert describe(write_trial_file(tmp_path, make_tuna_xml(entities))).status == "indistinguishable"
    assert "unplaced" in read_corpus(write_trial_file(tmp_path, make_tuna_xml(entities, target=1)))[0].tags


@pytest.mark.parametrize(
    ("attribute", "target_value", "distractor_value", "expected_text"),
    [
        ("age", "old ", "young", "the old person"),
        ("hasHair", "0", "1", "the bald person"),
        ("hairColour", "dark", "light", "the person with dark hair"),
        ("hasTie", "0", "1", "the person without a tie"),
        ("orientation", "left", "front", "the person facing left"),
    ],
)
def test_tuna_attributes_are_realised_in_english(tmp_path, attribute, target_value, distractor_value, expected_text):
    people = [{"type": "person", attribute: value} for value in (target_value, distractor_value)]
    assert describe(write_trial_file(tmp_path, make_tuna_xml(people)), costs="brief").text == expected_text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (make_tuna_xml()[:-30], "broken XML"),
        (make_tuna_xml(target=None), "no target"),
        (ENTITY_EXPANSION_XML, "entities"),
        (make_tuna_xml([{"colour": "red"}]), "no attribute named type"),
        (make_tuna_xml([FURNITURE_ENTITIES[0] | {"x-dimension": "far"}]), "must be numbers"),
    ],
)
@pytest.mark.parametrize("reader", [read_corpus, read_scenes])
def test_invalid_trial_error_names_file_and_cause(tmp_path, text, cause, reader):
    with pytest.raises(InputError, match=f"trial.xml: .*{cause}"):
        list(reader(write_trial_file(tmp_path, text)))


def test_external_dtd_is_not_read(tmp_path):
    write_trial_file(tmp_path, "<!this is no DTD", "absent.dtd")
    assert len(read_corpus(write_trial_file(tmp_path, make_tuna_xml()))) == 1


def test_gre3d_table_allows_indefinite_landmark_and_ignores_inconsistent_inverses(tmp_path):
    (scene,) = read_scenes(write_trial_file(tmp_path, GRE3D_SCENE_TABLE, "dominios.csv"))
    assert scene.objects[1].attributes["loc"] == ("left-hand", "front")
    assert describe(scene, "b1", costs={"entry": 1, "types": {"taxonomic": -2}}).text == "the ball on a cube"


def test_gre3d_table_saved_by_spreadsheet_reads_identically(tmp_path):
    rows = [",".join(f'"{cell.upper()}"' for cell in row.split(";")) for row in GRE3D_SCENE_TABLE.split("\r")]
    spreadsheet_csv = "\ufeffScenes\r\n\r\n" + "\r\n".join(rows) + "\r\n,,,\r\n"
    assert list(read_scenes(write_trial_file(tmp_path, spreadsheet_csv, "a.csv"))) == list(
        read_scenes(write_trial_file(tmp_path, GRE3D_SCENE_TABLE, "b.csv"))
    )


def test_gre3d_descriptions_require_scene_table(tmp_path):
    with pytest.raises(InputError, match=r"dominios.csv: no such file"):
        read_corpus(write_trial_file(tmp_path, "<CORPUS/>"))


def test_native_trial_takes_attribute_values_from_target_and_scene_from_file(tmp_path):
    write_trial_file(tmp_path, json.dumps(CUP_SCENE), "cups.json")
    lines = [
        {"scene": "cups.json", "target": "o1", "said": ["type", "colour", "relation=on", "landmark.type=shelf"]},
        {"scene": CUP_SCENE, "speaker": "a", "words": ["the", {"crimson": "colour"}, {"mug": ["type"]}]},
    ]
    write_trial_file(tmp_path, "\n".join(map(json.dumps, lines)), "trials.jsonl")
    first, second = read_corpus(tmp_path)
    assert sorted(map(str, first.said)) == ["colour=blue", "landmark.type=shelf", "relation=on", "type=cup"]
    assert (second.text, second.said) == ("the crimson mug", {Choice("colour", "red"), Choice("type", "cup")})


@pytest.mark.parametrize(
    ("corpus", "message"),
    [
        ({"version": 2, "trials": []}, "version 1, not 2"),
        ({"trials": []}, "holds no trials"),
        ({"trials": [{"scene": CUP_SCENE}]}, r"trials\[0\]: said: nothing is said"),
        ({"trials": [{"scene": CUP_SCENE, "said": ["color"]}]}, 'did you mean "colour"'),
        ({"trials": [{"scene": CUP_SCENE, "said": ["type"], "target": "o9"}]}, 'no object has the id "o9"'),
        ({"trials": [{"scene": CUP_SCENE, "said": ["type"], "speeker": "a"}]}, 'did you mean "speaker"'),
        (
            {"scenes": [CUP_SCENE | {"id": "cups"}], "trials": [{"scene": "cup", "said": ["type"]}]},
            'did you mean "cups"',
        ),
    ],
)
def test_invalid_native_corpus_error_names_cause(tmp_path, corpus, message):
    with pytest.raises(InputError, match=f"corpus.json: .*{message}"):
        read_corpus(write_trial_file(tmp_path, json.dumps(corpus), "corpus.json"))


def test_public_corpora_have_published_sizes(data):
    trials = read_corpus(data / "EACH-GRE" / name for name in ("TUNA_furniture", "TUNA_people", "GRE3D3", "GRE3D"))
    tag_counts = Counter(tag for trial in trials if "unplaced" not in trial.tags for tag in trial.tags)
    assert [tag_counts[name] for name in ("furniture", "people", "gre3d3", "gre3d7")] == [399, 342, 630, 4480]
    assert sum(Choice("type", "cube", 1) in trial.said for trial in trials if "gre3d7" in trial.tags) == 597


def test_each_landmark_prefix_increments_depth(tmp_path):
    choices = ["relation=on", "landmark.type=cube", "landmark.relation=next-to", "landmark.landmark.type=sphere"]
    (trial,) = read_corpus(write_trial_file(tmp_path, json.dumps({"scene": CUP_SCENE, "said": choices}), "corpus.json"))
    assert {Choice("relation", "next-to", 1), Choice("type", "sphere", 2)} < trial.said
    assert set(map(str, trial.said)) == set(choices)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("landmark.landmark.type", "needs a name and a value, as in landmark.landmark.type=table"),
        ("landmark.=cube", "needs a name and a value"),
        ("landmark." * 8 + "relation=on", "limit of 8 levels"),
    ],
)
def test_incomplete_or_too_deep_landmark_entry_is_rejected(tmp_path, entry, message):
    with pytest.raises(InputError, match=message):
        read_corpus(write_trial_file(tmp_path, json.dumps({"scene": CUP_SCENE, "said": [entry]}), "corpus.json"))

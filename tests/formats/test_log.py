import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec import structs

from solver import InputError, Pose
from solver.formats.log import Trial, append_trial, encode_trial, read_log
from solver.formats.scenes.native import to_scene
from solver.formats.trial_loader import read_trials

ROOM_SCENE = {
    "id": "room",
    "objects": [{"id": "010", "type": "button", "position": [1, 4]}, {"id": "p", "type": "picture"}],
}
TRIAL = Trial(
    scene=to_scene(ROOM_SCENE),
    target="010",
    types=("taxonomic", "micro-landmark"),
    outcome="correct",
    time=2.5,
    pose=Pose((2.0, 0.5), 90.0),
    hearer="h1",
    features={"noise": 0.25},
)
HEADER = "scene,target,types,outcome,time,x,y,heading,hearer,feature:noise"
ROW = "room.json,010,taxonomic micro-landmark,correct,2.5,2,0.5,90,h1,0.25"
VALID_CSV = f"{HEADER}\n{ROW}\n"


@pytest.fixture
def read_content(tmp_path):
    """Return a function that writes `content` to a log file and returns its trials without their locations."""
    (tmp_path / "room.json").write_text(json.dumps(ROOM_SCENE))

    def read_content(content, reader=read_log):
        (tmp_path / "log").write_bytes(content if isinstance(content, bytes) else content.encode())
        return [structs.replace(trial, location="") for trial in reader(tmp_path / "log")]

    return read_content


@pytest.mark.parametrize(
    "content",
    [
        VALID_CSV,
        VALID_CSV.replace("\n", "\r\n").encode("utf-8-sig"),
        VALID_CSV.replace(",", "\t").encode("utf-16"),
        VALID_CSV.replace(",", ";").replace(".5", ",5").replace(".25", ",25"),
        f"Pilot study,,\n\n{HEADER.upper()},,\n,,,\n{ROW},,\n\n",
        f"sep=,\r{HEADER}\r{ROW.replace('correct', 'TRUE').replace(',', ', ')}",
        VALID_CSV.replace("taxonomic micro-landmark", '"Taxonomic, Micro_Landmark"').replace(".json", ".json#room"),
    ],
)
def test_csv_dialects_and_encodings_read_identically(read_content, content):
    assert read_content(content) == [TRIAL]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2.5", "-2.5", "row 2: time: -2.5 is negative"),
        ("2.5", "0", "row 2: time: no one resolves"),
        ("2.5", "nan", "row 2: time: nan is not a finite"),
        ("2.5", "", "row 2: time: it is missing"),
        ("2.5", "quick", 'row 2: time: expected a number, got "quick"'),
        ("outcome", "result", 'row 1: the column "outcome" is missing'),
        ("taxonomic", "taxonomc", 'row 2: types: unknown attribute type "taxonomc" .did you mean "taxonomic"'),
        ("correct", "perhaps", "row 2: outcome: expected correct or wrong"),
        ("010", "8", 'row 2: target: no object has the id "8"'),
        ("room.json", "hall.json", "row 2: scene: .*hall.json: no such file"),
        (",90,", ",,", "row 2: heading: it is missing"),
        ("hearer", "haerer", 'unknown column "haerer" .did you mean "hearer"'),
        ("0.25", "0.25,7", "row 2: it has 11 cells"),
    ],
)
def test_invalid_row_error_names_row_and_cause(read_content, old, new, message):
    with pytest.raises(InputError, match=message):
        read_content(VALID_CSV.replace(old, new))


def test_custom_column_is_kept_in_extra(read_content):
    assert read_content(f"{HEADER},remarks\n{ROW},tired")[0].extra == {"remarks": "tired"}


def test_line_with_newer_version_is_rejected(read_content):
    with pytest.raises(InputError, match="line 2: version: this release reads version 1, not 2"):
        read_content('\n{"version": 2, "novelty": 1}')


def test_concurrently_appended_trials_are_all_read_back(read_content, tmp_path):
    trials = [structs.replace(TRIAL, time=1.0 + index, text="a\nb\u2028c") for index in range(16)]
    with ThreadPoolExecutor(8) as executor:
        list(executor.map(lambda trial: append_trial(tmp_path / "shared", trial), trials))
    assert sorted(read_content((tmp_path / "shared").read_bytes()), key=lambda trial: trial.time) == trials


def test_append_after_missing_newline_starts_new_line(read_content, tmp_path):
    log_path = tmp_path / "open"
    append_trial(log_path, TRIAL, "room.json")
    log_path.write_bytes(log_path.read_bytes().rstrip())
    append_trial(log_path, TRIAL)
    assert read_content(log_path.read_bytes()) == [TRIAL, TRIAL]


@pytest.mark.parametrize("fragment", [b"{", b'{"version":1,"scene":{"id":"caf\xc3', b'{"time":2\0\0\0', b"\0\0"])
def test_truncated_last_line_is_skipped_on_read_and_moved_on_append(tmp_path, caplog, fragment):
    log_path = tmp_path / "log.jsonl"
    log_path.write_bytes(encode_trial(TRIAL) + fragment)
    assert len(read_trials(log_path)) == 1
    assert caplog.messages == [f"{log_path}: line 2 is half written, and is left out"]
    append_trial(log_path, TRIAL)
    assert log_path.read_bytes() == 2 * encode_trial(TRIAL)
    assert (tmp_path / "log.jsonl.broken").read_bytes() == fragment + b"\n"


@pytest.mark.parametrize(
    "suffix", [b'{"time":\n', b'{"time":\n' + encode_trial(TRIAL), encode_trial(TRIAL).strip() + b","]
)
def test_other_invalid_json_line_is_error(read_content, suffix):
    with pytest.raises(InputError, match=r"line 2: .*broken JSON"):
        read_content(encode_trial(TRIAL) + suffix)


def test_reference_game_is_timed_from_first_message_and_wrong_click_keeps_target(read_content):
    header = "gameid,time,roundNum,messageTimeStamps,refExp,colorMentioned,sizeMentioned,typeMentioned"
    header += ",nameClickedObj,targetStatusClickedObj,lisLocsClickedObj"
    header += "".join(f",alt{index}Name,alt{index}TargetStatus,alt{index}LisLocs" for index in range(1, 5))
    row = (
        "g,9000,1,5000___8000,red,TRUE,FALSE,FALSE,big_blue_cup,distractor,2,small_red_cup,target,1" + ",undefined" * 9
    )
    (trial,) = read_content(f"{header}\n{row}", read_trials)
    assert (trial.time, trial.outcome, trial.types, len(trial.scene.objects)) == (4, "wrong", ("absolute",), 2)
    assert trial.referent.attributes == {"size": ("small",), "color": ("red",)}


def test_give_descriptions_have_attribute_types_of_table_1(read_content, tmp_path):
    def format_entity(name, **values):
        attributes_xml = "".join(f'<ATTRIBUTE NAME="{key}" VALUE="{value}"/>' for key, value in values.items())
        return f'<ENTITY ID="{name}">{attributes_xml}</ENTITY>'

    def format_expression(landmark, language="EN"):
        relation = f'<RELATIONSHIP><RELATION TARGET="b"/>{format_entity("x", type=landmark)}</RELATIONSHIP>'
        header_attributes = f'WORLD_ID="1" PLAYER_ID="7" LANGUAGE_ID="{language}" TAGERT_ID="b"'
        return (
            f"<EXPRESSION {header_attributes}>{format_entity('b', type='button', color='red')}{relation}</EXPRESSION>"
        )

    door, button = (
        format_entity(object_type[0], type=object_type, x=0, y=0, z=0) for object_type in ("door", "button")
    )
    rooms = f'<DOMAIN ID="r1">{door}{button}</DOMAIN><DOMAIN ID="r2">{door}</DOMAIN>'
    (tmp_path / "atomic-properties-world1.xml").write_text(f"<ATOMIC-PROPERTIES>{rooms}</ATOMIC-PROPERTIES>")
    expressions_xml = "".join(map(format_expression, ["player", "chair", "door", "button"])) + format_expression(
        "door", "GE"
    )
    trials = read_content(f"<EXPRESSIONS>{expressions_xml}</EXPRESSIONS>", lambda path: read_trials(path, timed=False))
    spatial_types = ["viewer", "micro-landmark", "macro-landmark", "distractor-landmark"]
    assert [trial.types for trial in trials] == [("taxonomic", "absolute", name) for name in spatial_types]
    assert [scene_object.id for scene_object in trials[0].scene.objects] == ["r1/d", "b", "r2/d"]

"""No output overwrites an input file, whether it is named directly or through a link."""

import json
import shutil
from pathlib import Path

import pytest

from solver import Batch, InputError, Speaker
from solver.cli.main import main
from solver.common.resources import CONFIGS_DIRECTORY
from solver.study.session import StudySession
from solver.study.settings import StudySettings
from tests.batch.scenes import generate_rooms, make_shelf_scene, write_scenes

CONTENT_BY_FILE_NAME = {
    "shelf.json": json.dumps(make_shelf_scene(target="m1")),
    "costs.yaml": "entry: 2",
    "words.yaml": "extends: [english, base.yaml]",
    "base.yaml": "nouns: {mug: {word: beaker}}",
    "names.json": '{"categories": [{"id": 1, "name": "cat"}]}',
    "found.json": '[{"image_id": 1, "category_id": 1, "bbox": [0, 0, 50, 50], "score": 0.9}]',
}
SPEAKER_ARGUMENTS = ["--costs", "costs.yaml", "--lexicon", "words.yaml"]


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in CONTENT_BY_FILE_NAME.items():
        write_scenes(Path(name), content)


@pytest.fixture(params=["symlink_to", "hardlink_to"])
def create_link(request):
    """Return a function that creates a symbolic or hard link `name` to `target` and returns `name`."""

    def create(name, target):
        getattr(Path(name), request.param)(Path(target).resolve())
        return name

    return create


@pytest.fixture
def is_refused(capsys):
    """Return a predicate: whether a command exits with status 2 for overwriting an input, and changes no file."""

    def read_all_files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    def run_command(*arguments):
        original_contents = read_all_files()
        return (
            main(list(arguments)) == 2
            and "an input too" in capsys.readouterr().err
            and read_all_files() == original_contents
        )

    return run_command


@pytest.mark.parametrize("name", ["found.json", "costs.yaml", "words.yaml", "base.yaml", "names.json"])
def test_solve_output_does_not_overwrite_input(name, create_link, is_refused):
    command = ["solve", "found.json", "--all", "--categories", "names.json", *SPEAKER_ARGUMENTS]
    command += ["--json", "--overwrite", "-o"]
    assert is_refused(*command, name)
    assert is_refused(*command, create_link("rows.jsonl", name))


@pytest.mark.parametrize("name", ["costs.yaml", "base.yaml", "names.json"])
def test_batch_does_not_overwrite_speaker_or_reader_input(name, create_link):
    batch = Batch("found.json", Speaker("costs.yaml", "words.yaml"), categories="names.json")
    assert [result.text for result in batch] == ["the cat"]
    with pytest.raises(InputError, match="an input too"):
        batch.write(create_link("rows.jsonl", name), overwrite=True)
    assert Path(name).read_text().strip() == CONTENT_BY_FILE_NAME[name]


def test_stale_journal_does_not_allow_overwriting_scene(create_link, is_refused):
    write_scenes(Path("in/shelf.json"), make_shelf_scene())
    assert main(["solve", "in", "--all", "-o", "rows.jsonl"]) == 0
    Path("rows.jsonl").unlink()
    assert is_refused("solve", "in", "--all", "--overwrite", "-o", create_link("rows.jsonl", "in/shelf.json"))


def test_input_of_previous_command_can_be_overwritten():
    write_scenes(Path("a.json"), make_shelf_scene())
    assert main(["solve", "a.json", "--all"]) == 0
    assert main(["solve", "shelf.json", "-o", "a.json", "--overwrite"]) == 0


@pytest.mark.parametrize(("name", "options"), [("p.svg", []), ("p-3.svg", ["--all"])])
def test_plot_does_not_overwrite_input(name, options, create_link, is_refused):
    create_link(name, "base.yaml")
    assert is_refused("solve", "shelf.json", *SPEAKER_ARGUMENTS, *options, "--plot", "p.svg")


@pytest.mark.parametrize(
    ("name", "options"),
    [("shelf-m1.lp", ["--export", "lp", "-o", "."]), ("rows.txt", ["--cross-check", "-o", "rows.txt"])],
)
def test_export_and_cross_check_do_not_overwrite_input(name, options, create_link):
    create_link(name, "costs.yaml")
    assert main(["solve", "shelf.json", *SPEAKER_ARGUMENTS, *options]) == 2
    assert Path(name).read_text().strip() == CONTENT_BY_FILE_NAME["costs.yaml"]


@pytest.mark.parametrize("name", ["words.yaml", "base.yaml", "corpus/cups.yaml"])
def test_trained_lexicon_does_not_overwrite_lexicon_or_corpus_file(name, is_refused):
    shutil.copytree(CONFIGS_DIRECTORY / "corpora", "corpus")
    assert is_refused("train", "corpus", "--predict", "wordings", "--lexicon", "words.yaml", "--out", name)


@pytest.mark.parametrize("name", ["costs.yaml", "shelf.json"])
def test_trained_model_does_not_overwrite_fixed_costs_or_logged_scene(name, is_refused):
    types = ["taxonomic", "absolute,taxonomic", "absolute"]
    trials = [
        {"scene": "shelf.json", "target": "m1", "types": types[index % 3], "hearer": f"h{index % 5}"}
        for index in range(30)
    ]
    write_scenes(Path("log.jsonl"), *trials)
    assert is_refused("train", "log.jsonl", "--predict", "types", "--fixed", "costs.yaml", "--out", name)


def test_experiment_does_not_overwrite_config(is_refused):
    shutil.copy(CONFIGS_DIRECTORY / "experiments" / "demo.yaml", "config.yaml")
    assert is_refused("experiment", "config.yaml", "--out", ".")


def test_study_log_cannot_link_to_file_in_scene_directory(create_link):
    scenes = write_scenes(Path("in/rooms.jsonl"), *generate_rooms(2))
    with pytest.raises(InputError, match="an input too"):
        StudySession(StudySettings(scenes=("in",), log=create_link("log.jsonl", scenes)))

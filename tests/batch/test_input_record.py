"""Every file that a run reads is protected from the output, and is part of the checksum for resuming."""

import random
from pathlib import Path

import pytest

from solver import Batch, InputError, Speaker
from solver.cli.main import main
from solver.formats.scenes.format_detection import SCENE_FORMATS
from tests.batch.format_samples import LABELS, SAMPLES_BY_FORMAT

SPEAKER = Speaker(costs="equal", constructs="core")
OUTPUT_PATH = Path("out/rows.tsv")
CHANGE_COUNT_PER_FILE = 4


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_files(content_by_name):
    for name, content in content_by_name.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)


def read_all_files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def iter_samples(format_name, tmp_path, monkeypatch):
    """Write each sample of `format_name` to a new working directory, and yield its Batch and its files."""
    for index, (name, content_by_name, options) in enumerate(SAMPLES_BY_FORMAT[format_name]):
        (tmp_path / str(index)).mkdir()
        monkeypatch.chdir(tmp_path / str(index))
        write_files(content_by_name)
        yield Batch(name, SPEAKER, format=format_name, **options), content_by_name


def change_random_byte(content, generator):
    index = generator.randrange(len(content) or 1)
    return (
        content[:index]
        + generator.choice([bytes([byte]) for byte in b"17x " if byte not in content[index:][:1]])
        + content[index + 1 :]
    )


@pytest.mark.parametrize("format_name", SCENE_FORMATS)
def test_resume_is_refused_after_any_file_changes(format_name, tmp_path, monkeypatch):
    generator = random.Random(format_name)
    for batch, content_by_name in iter_samples(format_name, tmp_path, monkeypatch):
        summary = batch.write(OUTPUT_PATH)
        assert summary.targets and not summary.invalid
        rows = OUTPUT_PATH.read_bytes()
        for name, content in content_by_name.items():
            Path(name).write_bytes(content + b"\n")
            with pytest.raises(InputError, match="written from other input"):
                batch.write(OUTPUT_PATH)
            for _ in range(CHANGE_COUNT_PER_FILE):
                Path(name).write_bytes(change_random_byte(content, generator))
                with pytest.raises(InputError):
                    batch.write(OUTPUT_PATH)
            Path(name).unlink()
            with pytest.raises((InputError, FileNotFoundError)):
                batch.write(OUTPUT_PATH)
            Path(name).write_bytes(content)
            assert batch.write(OUTPUT_PATH) == summary
        assert OUTPUT_PATH.read_bytes() == rows


@pytest.mark.parametrize("format_name", SCENE_FORMATS)
def test_no_file_that_is_read_can_be_the_output(format_name, tmp_path, monkeypatch):
    for batch, content_by_name in iter_samples(format_name, tmp_path, monkeypatch):
        for index, name in enumerate(content_by_name):
            (link_path := Path(f"link-{index}.tsv")).hardlink_to(name)
            original_contents = read_all_files()
            for output, overwrite in (name, True), (name, False), (link_path, True):
                with pytest.raises(InputError, match="an input too"):
                    batch.write(output, "text", overwrite=overwrite)
            assert read_all_files() == original_contents


@pytest.mark.parametrize("name", ["labels/train/0.txt", "labels/train/z.txt"])
def test_resume_is_refused_after_label_file_is_added(name):
    write_files(SAMPLES_BY_FORMAT["yolo"][0][1])
    Batch("data.yaml", SPEAKER).write(OUTPUT_PATH)
    Path(name).write_text(LABELS)
    with pytest.raises(InputError, match="written from other input"):
        Batch("data.yaml", SPEAKER).write(OUTPUT_PATH)


@pytest.mark.parametrize("name", ["costs.yaml", "words.yaml"])
def test_resume_is_refused_after_speaker_file_changes(name):
    write_files(SAMPLES_BY_FORMAT["yolo"][0][1] | {"costs.yaml": b"entry: 2\n", "words.yaml": b"extends: english\n"})
    Batch("data.yaml", Speaker("costs.yaml", "words.yaml")).write(OUTPUT_PATH)
    Path(name).write_text(Path(name).read_text() + "# changed\n")
    with pytest.raises(InputError, match="written from other input"):
        Batch("data.yaml", Speaker("costs.yaml", "words.yaml")).write(OUTPUT_PATH)


def test_files_are_recorded_with_worker_processes():
    write_files({"labels/a.txt": LABELS.encode(), "labels/b.txt": LABELS.encode(), "classes.txt": b"dog\n"})
    summary = Batch("labels", SPEAKER, jobs=2).write(OUTPUT_PATH)
    assert Batch("labels", SPEAKER).write(OUTPUT_PATH) == summary
    with pytest.raises(InputError, match="an input too"):
        Batch("labels", SPEAKER, jobs=2).write("classes.txt", overwrite=True)
    Path("classes.txt").write_text("cat\n")
    with pytest.raises(InputError, match="written from other input"):
        Batch("labels", SPEAKER, jobs=2).write(OUTPUT_PATH)


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(("scenes", "output"), [("data.yaml", "labels/rows.txt"), ("labels", "labels/rows.txt")])
def test_output_among_label_files_is_not_read_as_labels(scenes, output, jobs):
    write_files({"labels/a.txt": LABELS.encode(), "data.yaml": b"names: [dog]\n"})
    for overwrite in False, False, True:
        summary = Batch(scenes, SPEAKER, jobs=jobs).write(output, overwrite=overwrite)
        assert (summary.scenes, summary.targets, summary.invalid) == (1, 2, 0)


def test_plot_does_not_overwrite_photograph_of_label_file(capsys):
    write_files(SAMPLES_BY_FORMAT["yolo"][0][1])
    original_contents = read_all_files()
    assert main(["solve", "data.yaml", "--scene", "a", "--target", "1", "--plot", "images/val/b.png"]) == 2
    assert "an input too" in capsys.readouterr().err and read_all_files() == original_contents

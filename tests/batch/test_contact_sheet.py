import base64
import json
import re
from html.parser import HTMLParser
from io import BytesIO

import pytest
from PIL import Image

from solver import Batch
from solver.batch.contact_sheet import MAX_PHOTOGRAPH_COUNT
from solver.cli.main import solve
from tests.formats.scenes.documents import make_coco_document

DOGS = ("dog", [40, 200, 160, 140]), ("dog", [440, 200, 160, 140])


def write_scenes(path, scene_count):
    objects = [{"id": "a", "type": "dog", "box": [0, 0, 50, 50]}]
    path.write_text("\n".join(json.dumps({"id": f"s{index}", "objects": objects}) for index in range(scene_count)))
    return path


def list_sampled_ids(scenes_path, seed=0, **options):
    batch, sheet_path = Batch(scenes_path, **options), scenes_path.with_suffix(".html")
    with batch.record_sheet(sheet_path, seed):
        batch.write(scenes_path.with_name("rows.jsonl"))
    return re.findall("<h2>(.*?)</h2>", sheet_path.read_text())


def test_sheet_has_photograph_boxes_texts_and_refusals(tmp_path):
    Image.new("RGB", (1280, 960), "gray").save(tmp_path / "1.jpg")
    (tmp_path / "dogs.json").write_text(json.dumps(make_coco_document(*DOGS, ("cup", [300, 330, 9, 9]))))
    assert solve([str(tmp_path / "dogs.json"), "--all", f"--image={tmp_path}", f"--sheet={tmp_path}/a.html"]) == 0
    page = (tmp_path / "a.html").read_text()
    assert "<p>the dog on the left</p>" in page and "3 is too small" in page
    assert 'points="440.0,200.0 600.0,200.0 600.0,340.0 440.0,340.0"' in page
    assert Image.open(BytesIO(base64.b64decode(re.search('base64,(.*?)"', page)[1]))).size == (640, 480)


def test_markup_in_names_stays_text(tmp_path):
    markup = '"><script>alert(1)</script>'
    scene = {"id": markup, "objects": [{"id": markup, "type": markup, "box": [0, 0, 50, 50]}]}
    (tmp_path / "scene.json").write_text(json.dumps(scene))
    solve([str(tmp_path / "scene.json"), "--all", f"--sheet={tmp_path}/a.html"])
    parser, tags, texts = HTMLParser(), [], []
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.append(tag), texts.append
    parser.feed((tmp_path / "a.html").read_text())
    assert "script" not in tags and {markup, f"the {markup}"} <= set(texts)


def test_sample_is_bounded_seeded_and_equal_after_resuming(tmp_path):
    scenes_path = write_scenes(tmp_path / "scenes.jsonl", 100)
    sampled_ids = list_sampled_ids(scenes_path)
    assert len(set(sampled_ids)) == MAX_PHOTOGRAPH_COUNT
    assert list_sampled_ids(scenes_path) == sampled_ids != list_sampled_ids(scenes_path, seed=1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--sheet=1.jpg"], "end the name in .html"),
        (["--sheet=missing/a.html"], "does not exist"),
        (["--sheet=a.html", "--output=a.html", "--export=text"], "name the same file"),
        (["--sheet=a.html", "--cross-check"], "cannot be used together"),
        (["--sheet=a.html"], "no scene has any"),
    ],
)
def test_unusable_sheet_is_reported(tmp_path, monkeypatch, capsys, options, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scene.json").write_text('{"objects": [{"id": "a", "type": "dog"}]}')
    assert solve(["scene.json", "--all", *options]) == 2
    assert message in capsys.readouterr().err and not (tmp_path / "a.html").exists()

import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

from solver import Describer, InputError, Result, describe
from solver.cli.main import main
from solver.plotting.projection import project_main_view
from solver.plotting.roles import ObjectRole, assign_object_roles

PANEL_SCENE_PATH, KITCHEN_SCENE_PATH = "configs/scenes/control-panel.yaml", "configs/scenes/kitchen.yaml"


def extract_svg_texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def make_cup_scene(*positions, **scene_fields):
    objects = [{"id": f"cup{index}", "type": "cup", "position": position} for index, position in enumerate(positions)]
    return {"objects": objects} | scene_fields


def test_distractor_role_records_excluding_words():
    describer = Describer(KITCHEN_SCENE_PATH, costs="brief")
    result, context = describer.describe("mug1"), describer.get_context(None)
    assert result.text == "the white coffee mug on the wooden table"
    roles = dict(
        zip(context.knowledge.index_by_id, assign_object_roles(result.build_plot_subject(context)), strict=True)
    )
    assert [roles[object_id] for object_id in ("mug1", "table1", "mug2", "mug3", "table2", "fridge")] == [
        ObjectRole("target"),
        ObjectRole("landmark"),
        ObjectRole("rival", "on the wooden table"),
        ObjectRole("rival", "white"),
        ObjectRole("rival", "wooden"),
        ObjectRole("other", "coffee mug"),
    ]


def test_top_view_is_rotated_so_that_hearer_faces_positive_y():
    # For a viewer at (1, 1) who faces +x, a cup at (3, 2) is 2 units forward and 1 unit to the left.
    scene = make_cup_scene([3, 2], viewer={"position": [1, 1], "heading": 0})
    projection = project_main_view(Describer(scene).get_context(None).knowledge)
    assert projection.markers[0][:2] == pytest.approx((-1, 2)) and projection.viewer[:2] == (0, 0)


def test_repr_svg_contains_labels_and_is_deterministic():
    result = describe("configs/scenes/table-3.yaml", costs="brief")
    assert {"the green button on the left", "hearer", "button b1", "\u00d7 leftmost"} <= set(
        extract_svg_texts(result._repr_svg_())
    )
    assert result._repr_svg_() == result._repr_svg_()


def test_result_without_origin_cannot_be_plotted():
    result = Result("s", ("a",), "invalid")
    assert result._repr_svg_() is None
    with pytest.raises(InputError, match="no scene"):
        result.plot()


def test_front_view_is_added_only_if_height_distinguishes_target():
    assert "From the front" in extract_svg_texts(describe(make_cup_scene([0, 0, 0], [0, 0, 2]), "cup1")._repr_svg_())
    assert "From the front" not in extract_svg_texts(
        describe(make_cup_scene([0, 0, 0], [3, 0, 2]), "cup1")._repr_svg_()
    )


def test_many_distractors_are_labelled_with_key_numbers():
    svg_texts = extract_svg_texts(describe(make_cup_scene(*[[x, 0] for x in range(9)]), "cup0")._repr_svg_())
    assert svg_texts.count("1") == 8 and "1  \u00d7 leftmost" in svg_texts


def test_markup_in_scene_text_is_escaped_in_svg():
    noun = "</text><b>$\\x$ &"
    svg = describe({"objects": [{"id": "a\x01", "type": noun}]}, "a\x01")._repr_svg_()
    assert f"the {noun}" in extract_svg_texts(svg)


@pytest.mark.parametrize(
    "objects",
    [
        [{"position": [5, 5]}],
        [{"position": [1e12, -1e12]}, {"position": [1e12, -1e12]}],
        [{"box": [0, 0, 0, 0]}, {"box": [0, 0, 0, 9]}, {}],
        [{"position": [0, 0, 1], "extent": [1, 1, 1]}, {"position": [0, 0]}, {}],
    ],
)
def test_degenerate_scenes_can_be_drawn(tmp_path, objects):
    scene = {
        "objects": [{"id": f"o{index}", "type": "cup"} | fields for index, fields in enumerate(objects)],
        "target": "o0",
    }
    (tmp_path / "scene.json").write_text(json.dumps(scene))
    assert main(["solve", str(tmp_path / "scene.json"), "--plot", str(tmp_path / "p.svg")]) in (0, 1)
    assert "cup o0" in extract_svg_texts((tmp_path / "p.svg").read_bytes())


def test_boxes_are_aligned_with_scaled_image(tmp_path):
    # The image is half the scene's size, and is blue except for a red rectangle at the dial's box.
    image = Image.new("RGB", (320, 240), "blue")
    image.paste("red", (210, 30, 280, 100))
    image.save(tmp_path / "panel.png")
    figure = describe(PANEL_SCENE_PATH, "dial").plot(tmp_path / "out.png", image=tmp_path / "panel.png")
    collections = figure.axes[0].collections
    outline = next(collection for collection in collections if collection.get_linewidth()[0] == 3).get_paths()[0]
    (left, bottom), (right, top) = 2 * figure.axes[0].transData.transform(outline.get_extents().get_points())
    with Image.open(tmp_path / "out.png") as output:
        inner_pixels = [
            output.getpixel((x, output.height - y))[:3] for x, y in ((left + 9, top - 9), (right - 9, bottom + 9))
        ]
        assert inner_pixels == [(255, 0, 0)] * 2
        assert output.getpixel((left - 9, output.height - top + 9))[:3] == (0, 0, 255)


def test_multiple_results_including_refusals_are_plotted_to_numbered_files(tmp_path):
    (tmp_path / "scene.json").write_text(json.dumps(make_cup_scene([0, 0], [0, 0], [3, 0])))
    assert main(["solve", str(tmp_path / "scene.json"), "--all", "--plot", str(tmp_path / "p.svg")]) == 0
    assert sorted(path.name for path in tmp_path.glob("*.svg")) == ["p-1.svg", "p-2.svg", "p-3.svg"]
    assert "cannot be told from the target" in extract_svg_texts((tmp_path / "p-1.svg").read_bytes())


@pytest.mark.parametrize(
    ("scene", "plot_path", "image_path", "expected_message"),
    [
        (PANEL_SCENE_PATH, "p.gif", "wide.png", "must end in .svg"),
        (PANEL_SCENE_PATH, "nowhere/p.svg", "wide.png", "no such folder"),
        (PANEL_SCENE_PATH, "p.svg", "missing.png", "no such file"),
        (PANEL_SCENE_PATH, "p.svg", "text.png", "not an image"),
        (PANEL_SCENE_PATH, "p.svg", "wide.png", "it is 90 by 10"),
        (PANEL_SCENE_PATH, "wide.png", "wide.png", "would replace the image"),
        (KITCHEN_SCENE_PATH, "p.svg", "wide.png", "has no boxes"),
    ],
)
def test_invalid_plot_arguments_fail_without_writing_files(
    tmp_path, capsys, scene, plot_path, image_path, expected_message
):
    Image.new("RGB", (90, 10)).save(tmp_path / "wide.png")
    (tmp_path / "text.png").write_text("not pixels")
    assert main(["solve", scene, "--plot", str(tmp_path / plot_path), "--image", str(tmp_path / image_path)]) == 2
    assert expected_message in capsys.readouterr().err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["text.png", "wide.png"]


def test_describe_does_not_import_matplotlib():
    code = f"import sys, solver; solver.describe({KITCHEN_SCENE_PATH!r}); sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

from solver import Describer
from solver.batch.negatives import generate_negatives
from tests.formats.scenes.documents import make_coco_document, read_document

LEFT_BOX, RIGHT_BOX = [40, 200, 160, 140], [440, 200, 160, 140]


def list_negative_texts(directory, *annotations):
    """Return the texts of all negatives of the first of `annotations`."""
    document = make_coco_document(*annotations, names=("cup", "pizza", "giraffe", "horse", "sheep"))
    describer = Describer(*read_document(directory, document), costs="brief")
    return {negative.text for negative in generate_negatives(describer, describer.describe("1"), 20)}


def make_colored(noun, box, *colors):
    return noun, box, {"attributes": {"color": list(colors)}}


def test_absent_noun_suits_setting(tmp_path):
    assert list_negative_texts(tmp_path, ("pizza", LEFT_BOX)) == {"the cup"}
    assert list_negative_texts(tmp_path, ("horse", LEFT_BOX)) == {"the sheep"}


def test_animal_gets_only_colors_of_its_kind(tmp_path):
    horses = make_colored("horse", LEFT_BOX, "brown"), make_colored("horse", LEFT_BOX, "white")
    assert list_negative_texts(tmp_path, *horses, make_colored("cup", RIGHT_BOX, "blue")) == {"the white horse"}


def test_missing_color_needs_certain_colors(tmp_path):
    red_cup = make_colored("cup", LEFT_BOX, "red")
    assert "the green cup" in list_negative_texts(tmp_path, red_cup, make_colored("cup", LEFT_BOX, "blue"))
    assert not list_negative_texts(tmp_path, red_cup, make_colored("cup", LEFT_BOX, "maybe blue"))

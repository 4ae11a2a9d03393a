"""User lexicons, and the word forms that a lexicon derives."""

import pytest

from solver import InputError, describe
from solver.formats.lexicon_file import load_lexicon

TWO_TYPE_SCENE = {"objects": [{"id": "a", "type": "widget"}, {"id": "b", "type": "blorp"}]}


def test_user_lexicon_extends_english_lexicon(tmp_path):
    (tmp_path / "shop.yaml").write_text("nouns:\n  widget: {synonyms: blorp}\n  bolt:\n")
    assert describe(TWO_TYPE_SCENE, "a").text == "the widget"
    assert describe(TWO_TYPE_SCENE, "a", lexicon=tmp_path / "shop.yaml").status == "indistinguishable"
    assert load_lexicon(tmp_path / "shop.yaml").ontology.get_inverse("left-of") == "right-of"


def test_user_lexicon_can_replace_english_lexicon():
    lexicon = load_lexicon({"extends": ["english-grammar"], "wordnet": False, "words": {"the": "that"}})
    scene = {"objects": [{"id": "a", "type": "sofa"}, {"id": "b", "type": "couch"}]}
    assert describe(scene, "a", lexicon=lexicon).text == "that sofa"


def test_types_with_same_word_are_indistinguishable():
    lexicon = {"nouns": {"widget": {"word": "part"}, "blorp": {"word": "part"}}}
    assert describe(TWO_TYPE_SCENE, "a", lexicon=lexicon).status == "indistinguishable"


def test_relations_with_same_word_are_merged():
    objects = [{"id": "a", "type": "mug"}, {"id": "b", "type": "mug"}, {"id": "t", "type": "table"}]
    scene = {"objects": objects, "relations": [["a", "rests-on", "t"], ["b", "on", "t"]]}
    assert describe(scene, "a", lexicon={"relations": {"rests-on": {"word": "on"}}}).status == "indistinguishable"


def test_entry_keyed_by_synonym_extends_canonical_entry():
    lexicon = load_lexicon({"attributes": {"colour": {"type": "viewer"}}, "relations": {"beside": {"word": "by"}}})
    assert (lexicon.ontology.get_attribute_type("color"), lexicon.get_preposition("next-to")) == ("viewer", "by")


def test_attribute_type_determines_cost():
    objects = [{"id": name, "type": "mug", "attributes": {"side": name}} for name in ("near", "far")]
    options = {"lexicon": {"attributes": {"side": {"type": "viewer"}}}, "costs": {"types": {"viewer": 3}}}
    assert describe({"objects": objects}, "near", **options).cost == 3


@pytest.mark.parametrize(
    ("name", "expected_singular", "expected_plural"),
    [
        ("coffee_mug", "coffee mug", "coffee mugs"),
        ("Box", "box", "boxes"),
        ("wall_shelf", "wall shelf", "wall shelves"),
    ],
)
def test_noun_forms_are_derived_from_type_name(name, expected_singular, expected_plural):
    assert (load_lexicon().get_noun_forms(name).word, load_lexicon().get_plural(name)) == (
        expected_singular,
        expected_plural,
    )


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        ("nouns: {mug: {synonym: cup}}", 'did you mean "synonyms"'),
        ("attributes: {hue: {type: colour}}", "attributes.hue.type"),
        ("extends: mine.yaml", "extends itself"),
        ("version: 9", "upgrade singleout"),
        ("- a list", "a lexicon is a mapping"),
    ],
)
def test_invalid_lexicon_raises_input_error_with_cause(tmp_path, content, expected_message):
    (tmp_path / "mine.yaml").write_text(content)
    with pytest.raises(InputError, match=f"mine.yaml: .*{expected_message}"):
        load_lexicon(tmp_path / "mine.yaml")

"""A second natural language needs only a package and a lexicon."""

import sys

import pytest

import solver
from solver import Checker, InputError, describe
from solver.common import resources

# A language in which the noun comes first, there are no articles, and a plural repeats its noun.
LANGUAGE_MODULE_SOURCE = """
from solver.language.syntax.description import get_top_level_phrases
from solver.language.lexicon.base import Lexicon, NounForms, Wording
from solver.language.syntax.mention import ParsedAttribute, Mention, Parse
from solver.language.language_protocol import NaturalLanguage, RobustParse


class IndonesianLexicon(Lexicon):
    def _build_noun_forms(self, name):
        return NounForms(self.entries.nouns[name].word, "count")

    def _build_plural(self, name):
        return f"{self.get_noun_forms(name).word}-{self.get_noun_forms(name).word}"

    def _build_wording(self, name, value):
        return Wording(self.entries.attributes[name].values[value].word, "after", 0)


class Realiser:
    def __init__(self, interpreter):
        self.lexicon = interpreter.knowledge.lexicon

    def realise_description(self, description):
        (phrase,) = get_top_level_phrases(description)
        return " ".join([self.lexicon.get_noun_forms(phrase.type).word, *map(self.realise_modifier, phrase.modifiers)])

    def is_simple(self, description):
        return True

    def realise_modifier(self, modifier):
        return self.lexicon.get_wording(modifier.name, modifier.value).text


class Parser:
    def __init__(self, knowledge):
        entries = knowledge.lexicon.entries
        self.nouns = {noun.word: name for name, noun in entries.nouns.items()}
        self.colors = {value.word: name for name, value in entries.attributes["color"].values.items()}

    def parse_text(self, text):
        noun, *colors = text.split()
        restrictions = tuple(ParsedAttribute((("color", self.colors[word]),), words=word) for word in colors)
        return [Parse((Mention(self.nouns[noun], restrictions=restrictions),), words=text)]

    def parse_robustly(self, text):
        return RobustParse(*2 * self.parse_text(text))


LANGUAGE = NaturalLanguage(IndonesianLexicon, Realiser, Parser)
"""
LEXICON = {
    "extends": [],
    "language": "indonesian",
    "nouns": {"cup": {"word": "cangkir"}},
    "attributes": {"color": {"values": {"red": {"word": "merah"}, "blue": {"word": "biru"}}}},
}
SCENE = {"objects": [{"id": color, "type": "cup", "attributes": {"color": color}} for color in ("red", "blue")]}


def test_new_language_package_supports_describe_explain_and_check(tmp_path, monkeypatch):
    (tmp_path / "indonesian").mkdir()
    (tmp_path / "indonesian/language.py").write_text(LANGUAGE_MODULE_SOURCE)
    monkeypatch.setattr(solver, "__path__", [*solver.__path__, str(tmp_path)])
    monkeypatch.setattr(resources, "_PACKAGE_DIRECTORY", tmp_path)
    monkeypatch.delitem(sys.modules, "solver.indonesian.language", raising=False)
    checker = Checker(SCENE, lexicon=LEXICON, costs="brief")
    result = checker.describer.describe("red", explain=True)
    assert (result.text, [step.words for step in result.explanation.steps]) == ("cangkir merah", ["cangkir", "merah"])
    assert (checker.check("cangkir biru").referents, checker.check("cangkir").verdict) == (("blue",), "ambiguous")


def test_unknown_language_raises_input_error():
    with pytest.raises(InputError, match=r'language: unknown name "cli" \(known: english\)'):
        describe(SCENE, "red", lexicon={"language": "cli"})

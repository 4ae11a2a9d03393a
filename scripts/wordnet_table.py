"""Builds configs/wordnet/links.sqlite from WordNet 3.0, as installed by Debian's package wordnet-base.

python scripts/wordnet_table.py /usr/share/wordnet

The database has is-a links and no definitions. It keeps only the common senses of a word, because a rare sense links
words that nobody confuses: a "cat" can be a man, and a "pot" a toilet.
"""

import argparse
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator, Set
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import NamedTuple

DATABASE_PATH = Path(__file__).parent.parent / "configs/wordnet/links.sqlite"

# The numbers of WordNet's lexicographer files; see its manual page lexnames(5).
TOPS, ANIMAL, ARTIFACT, BODY, FOOD, OBJECT, PERSON, PLANT, SHAPE, SUBSTANCE = 3, 5, 6, 8, 13, 17, 18, 20, 25, 27
OBJECT_FILES = {TOPS, ANIMAL, ARTIFACT, BODY, FOOD, OBJECT, PERSON, PLANT, SUBSTANCE}
# In the other files, only the hyponyms of these (word, sense number) pairs are objects that can be pointed at.
EXTRA_OBJECT_ROOTS = [
    ("sign", 2),
    ("solid", 3),
    ("plane_figure", 1),
    ("document", 1),
    ("publication", 1),
    ("currency", 1),
]
EXTRA_OBJECT_ROOTS += [("tract", 1), ("gift", 1), ("ad", 1), ("letter", 1), ("label", 4), ("print_media", 1)]
# These words have many hyponyms in WordNet, but are not used for them: nobody calls a door "the part".
NON_OBJECT_NOUNS = {
    "whole",
    "part",
    "piece",
    "section",
    "area",
    "side",
    "edge",
    "top",
    "bottom",
    "back",
    "surface",
    "line",
    "unit",
}
COLOR_ROOTS = [("color", 1)]
MATERIAL_ROOTS = [("substance", 1), ("solid", 1), ("fabric", 1), ("building_material", 1), ("ceramic_ware", 1)]
# Most adjective clusters hold near-synonyms, such as dirty, filthy and grimy. The members of these clusters contrast.
NON_SYNONYM_CLUSTERS = {
    "chromatic",
    "achromatic",
    "colored",
    "patterned",
    "formed",
    "angular",
    "rounded",
    "round",
    "cardinal",
    "ordinal",
    "cooked",
    "fancy",
}
# Added to the byte offsets of adjective and verb synsets, to make their ids distinct from those of nouns.
ADJECTIVE_ID_OFFSET = 10**8
VERB_ID_OFFSET = 2 * 10**8
# The lexicographer files of verbs whose past participles name an object's state: body, change and contact.
STATE_VERB_FILES = {29, 30, 35}
MAX_NOUN_SENSE_COUNT = 4
MAX_ADJECTIVE_SENSE_COUNT = 3
# A sense after the first is common if the word is the first lemma of its synset. The word may be the second lemma if
# the sense's count in the tagged corpus is at least this fraction of the first sense's, and up to the fourth lemma if
# the word has no previous sense in the same lexicographer file (such as artifact or food).
MIN_FREQUENCY_RATIO = 0.2


class Synset(NamedTuple):
    lexicographer_file: int
    words: list[str]
    parents: list[int]
    is_instance: bool = False
    usages: Set[int] = frozenset()
    """The synset ids of its usage domains, such as slang or trade name."""


class WordNet:
    """The WordNet database in `directory`. A sense is the id of a synset; `senses` has those of each noun."""

    def __init__(self, directory: Path) -> None:
        self.synsets = {int(fields[0]): _parse_synset(fields) for fields in _iter_records(directory / "data.noun")}
        self.senses = _read_index(directory / "index.noun")
        self.adjective_senses = self._read_adjectives(directory)
        for participle, senses in self._read_participles(directory):
            self.adjective_senses.setdefault(participle, []).extend(senses)
        self.singular_by_plural = {fields[0]: fields[1] for fields in _iter_records(directory / "noun.exc")}
        self.tag_counts: Counter[tuple[str, int]] = Counter()
        for sense_key, sense_number, count in _iter_records(directory / "cntlist.rev"):
            word, _, lexical_sense = sense_key.partition("%")
            if lexical_sense.startswith("1") and int(sense_number) <= len(self.senses.get(word, ())):
                self.tag_counts[word, self.senses[word][int(sense_number) - 1]] = int(count)
        self._neutral_usages = {self.senses[word][0] for word in ("plural", "trade_name", "trademark")}
        self.get_ancestors = cache(self._compute_ancestors)

    def _read_adjectives(self, directory: Path) -> dict[str, list[int]]:
        """Return each adjective's first senses, with their clusters and the shape or substance nouns they derive from.

        The adjectives' synsets are added to `synsets`.
        """
        related_senses: dict[int, list[int]] = {}
        records = {int(fields[0]): fields for fields in _iter_records(directory / "data.adj")}
        for offset, fields in records.items():
            pointers = _parse_pointers(fields)
            cluster = [target for symbol, target, *_ in pointers if symbol == "&" and fields[2] == "s"]
            synonym_cluster = [
                head for head in cluster if records[head][4].partition("(")[0] not in NON_SYNONYM_CLUSTERS
            ]
            nouns = [
                target for symbol, target, part_of_speech, _ in pointers if symbol in "\\+" and part_of_speech == "n"
            ]
            self.synsets[ADJECTIVE_ID_OFFSET + offset] = Synset(0, [], [ADJECTIVE_ID_OFFSET + head for head in cluster])
            related_senses[offset] = [ADJECTIVE_ID_OFFSET + synonym for synonym in (offset, *synonym_cluster)]
            related_senses[offset] += [
                noun for noun in nouns if self.synsets[noun].lexicographer_file in (SHAPE, SUBSTANCE)
            ]
        return {
            word: [
                related_sense for sense in senses[:MAX_ADJECTIVE_SENSE_COUNT] for related_sense in related_senses[sense]
            ]
            for word, senses in _read_index(directory / "index.adj").items()
        }

    def _read_participles(self, directory: Path) -> Iterator[tuple[str, list[int]]]:
        """Yield each past form of a state verb with its first senses, and add the verbs' synsets to `synsets`.

        This links "ripped" to "torn", and "diced" to "cut".
        """
        for fields in _iter_records(directory / "data.verb"):
            parents = [VERB_ID_OFFSET + target for symbol, target, *_ in _parse_pointers(fields) if symbol == "@"]
            if int(fields[1]) in STATE_VERB_FILES:
                self.synsets[VERB_ID_OFFSET + int(fields[0])] = Synset(0, [], parents)
        for synset_id, synset in self.synsets.items():
            synset.parents[:] = [
                parent for parent in synset.parents if synset_id < VERB_ID_OFFSET or parent in self.synsets
            ]
        verb_senses = {word: senses for word, senses in _read_index(directory / "index.verb").items() if word.isalpha()}
        irregular_forms = [
            (fields[0], fields[1]) for fields in _iter_records(directory / "verb.exc") if fields[1] in verb_senses
        ]
        for form, verb in [*irregular_forms, *((f"{verb.removesuffix('e')}ed", verb) for verb in verb_senses)]:
            senses = [
                VERB_ID_OFFSET + offset for offset in verb_senses[verb] if VERB_ID_OFFSET + offset in self.synsets
            ]
            if senses and not form.endswith(("ing", "s")):
                yield form, senses[:MAX_ADJECTIVE_SENSE_COUNT]

    def iter_senses_by_table(self, word: str) -> Iterator[tuple[str, list[int]]]:
        """Yield (table name, common senses) for `word` as the name of an object, of a color and of a material."""
        senses = [sense for sense in self.senses[word] if not self.synsets[sense].is_instance]
        object_senses = [
            sense
            for sense in senses
            if self.synsets[sense].lexicographer_file in OBJECT_FILES or self._is_hyponym_of(sense, EXTRA_OBJECT_ROOTS)
        ]
        object_senses = [
            sense for sense in object_senses if not self._is_overridden_by_artifact(word, sense, object_senses)
        ]
        color_senses = [sense for sense in senses if self._is_hyponym_of(sense, COLOR_ROOTS)]
        # A color word is not used as the noun for a person in a scene.
        object_senses = [
            sense for sense in object_senses if not (color_senses and self.synsets[sense].lexicographer_file == PERSON)
        ]
        yield "thing", [] if word in NON_OBJECT_NOUNS else self._select_common_senses(word, object_senses)
        yield "color", color_senses
        yield (
            "material",
            self._select_common_senses(word, [sense for sense in senses if self._is_hyponym_of(sense, MATERIAL_ROOTS)]),
        )

    def _is_overridden_by_artifact(self, word: str, sense: int, senses: list[int]) -> bool:
        """Return whether `sense` is an untagged person, plant or body part, and `word` primarily names an artifact.

        In a scene, a "toaster" is not a person and a "box" is not a shrub, unless the tagged corpus has that sense.
        """
        artifact_senses = [
            other_sense
            for other_sense in senses
            if self.synsets[other_sense].lexicographer_file == ARTIFACT and self.synsets[other_sense].words[0] == word
        ]
        return (
            self.synsets[sense].lexicographer_file in (PERSON, PLANT, BODY)
            and bool(artifact_senses)
            and not self.tag_counts[word, sense]
        )

    def _select_common_senses(self, word: str, senses: list[int]) -> list[int]:
        """Return the first of `senses` and the other common ones, at most `MAX_NOUN_SENSE_COUNT` in total."""

        def is_common(sense: int) -> bool:
            count, synset = self.tag_counts[word, sense], self.synsets[sense]
            is_frequent = count > 0 and count >= MIN_FREQUENCY_RATIO * self.tag_counts[word, senses[0]]
            if not synset.usages <= self._neutral_usages:
                return False
            # Most words for animals and objects are also nicknames for people.
            if synset.lexicographer_file == PERSON:
                return is_frequent and word in synset.words[:2]
            is_first_of_file = all(
                self.synsets[previous].lexicographer_file != synset.lexicographer_file
                for previous in senses[: senses.index(sense)]
            )
            return word in synset.words[: 4 if is_first_of_file else 2 if is_frequent else 1]

        return [*senses[:1], *filter(is_common, senses[1:])][:MAX_NOUN_SENSE_COUNT]

    def _is_hyponym_of(self, sense: int, roots: list[tuple[str, int]]) -> bool:
        """Return whether `sense` is, or descends from, one of `roots`, which are (word, sense number) pairs."""
        return any(self.senses[word][sense_number - 1] in self.get_ancestors(sense) for word, sense_number in roots)

    def _compute_ancestors(self, sense: int) -> frozenset[int]:
        """Return `sense` and all of its transitive hypernyms."""
        return frozenset([sense]).union(*map(self.get_ancestors, self.synsets[sense].parents))


def _iter_records(path: Path) -> Iterator[list[str]]:
    """Yield the fields of each line of `path`, without the gloss. Licence lines start with a space, and are skipped."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.partition(" | ")[0].split() for line in lines if not line.startswith(" "))


def _read_index(path: Path) -> dict[str, list[int]]:
    """Return each word's synset offsets from the index file at `path`, most frequent first."""
    return {fields[0]: [int(offset) for offset in fields[-int(fields[2]) :]] for fields in _iter_records(path)}


def _parse_pointers(fields: list[str]) -> list[tuple[str, int, str, str]]:
    """Return (symbol, target offset, part of speech, source/target words) for each pointer; see wndb(5)."""
    pointer_count, *remaining_fields = fields[4 + 2 * int(fields[3], 16) :]
    return [
        (
            remaining_fields[index],
            int(remaining_fields[index + 1]),
            remaining_fields[index + 2],
            remaining_fields[index + 3],
        )
        for index in range(0, 4 * int(pointer_count), 4)
    ]


def _parse_synset(fields: list[str]) -> Synset:
    pointers = _parse_pointers(fields)
    usages = {target for symbol, target, _, words in pointers if symbol == ";u" and words == "0000"}
    return Synset(
        int(fields[1]),
        [word.lower() for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]],
        [target for symbol, target, *_ in pointers if symbol == "@"],
        any(symbol == "@i" for symbol, *_ in pointers),
        usages,
    )


def write_database(wordnet: WordNet, path: Path) -> None:
    """Write `wordnet` to a new SQLite file at `path`.

    A name is stored without spaces, hyphens, apostrophes or periods, and a sense as a consecutive index.
    """
    senses_by_key: dict[tuple[str, str], list[int]] = {}
    irregular_plurals = [
        (plural, word) for plural, word in wordnet.singular_by_plural.items() if word in wordnet.senses
    ]
    noun_rows = [
        (form, *table_senses)
        for form, word in [*zip(wordnet.senses, wordnet.senses, strict=True), *irregular_plurals]
        for table_senses in wordnet.iter_senses_by_table(word)
    ]
    adjective_rows = [(word, "quality", senses) for word, senses in wordnet.adjective_senses.items()]
    for form, table_name, senses in noun_rows + adjective_rows:
        for sense in senses:
            stored_senses = senses_by_key.setdefault((re.sub("[_'.-]", "", form), table_name), [])
            stored_senses += [sense] * (sense not in stored_senses)
    used_senses = sorted(
        {ancestor for senses in senses_by_key.values() for sense in senses for ancestor in wordnet.get_ancestors(sense)}
    )
    index_by_sense = {sense: index for index, sense in enumerate(used_senses)}

    def format_senses(senses: list[int]) -> str:
        return " ".join(str(index_by_sense[sense]) for sense in senses)

    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE sense (number INTEGER PRIMARY KEY, parents TEXT)")
        connection.executemany(
            "INSERT INTO sense VALUES (?, ?)",
            [(index_by_sense[sense], format_senses(wordnet.synsets[sense].parents)) for sense in used_senses],
        )
        for table_name in "thing", "color", "material", "quality":
            rows = sorted(
                (name, format_senses(senses))
                for (name, row_table_name), senses in senses_by_key.items()
                if row_table_name == table_name
            )
            connection.execute(f"CREATE TABLE {table_name} (name TEXT PRIMARY KEY, senses TEXT) WITHOUT ROWID")
            connection.executemany(f"INSERT INTO {table_name} VALUES (?, ?)", rows)
        connection.commit()
        connection.execute("VACUUM")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="the folder that holds data.noun")
    write_database(WordNet(parser.parse_args().folder), DATABASE_PATH)

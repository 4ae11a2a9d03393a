"""WordNet's hypernym links between common senses, read from the database that scripts/wordnet_table.py generates."""

import sqlite3
from functools import cache, lru_cache
from threading import Lock
from typing import Literal

from solver.common.resources import CONFIGS_DIRECTORY
from solver.language.lexicon.normalization import CACHE_SIZE

# "Orange" has different senses as a type ("thing") and as a colour. The field "quality" has all the adjectives.
LexicalField = Literal["thing", "color", "material", "quality"]
type Synset = int

_LOCK = Lock()


@lru_cache(CACHE_SIZE)
def get_synsets(name: str, field: LexicalField) -> tuple[Synset, ...]:
    """Return the common synsets of `name` in `field`, most frequent first. `name` is lower-case, without spaces."""
    return _query_synset_ids(f"SELECT senses FROM {field} WHERE name = ?", name) if name.isascii() else ()


@lru_cache(CACHE_SIZE)
def get_hypernyms(synset: Synset) -> frozenset[Synset]:
    """Return `synset` and all its direct and transitive hypernyms."""
    return frozenset([synset]).union(
        *map(get_hypernyms, _query_synset_ids("SELECT parents FROM sense WHERE number = ?", synset))
    )


def _query_synset_ids(query: str, key: str | int) -> tuple[int, ...]:
    """Run the SQL `query` with the parameter `key`, and return the space-separated ids in its first row, if any."""
    with _LOCK:
        row = _get_connection().execute(query, (key,)).fetchone()
    return tuple(map(int, row[0].split())) if row else ()


@cache
def _get_connection() -> sqlite3.Connection:
    """Return the shared read-only connection to the WordNet database. The caller must hold `_LOCK`."""
    # Every byte is percent-encoded, because importing `urllib` would take a noticeable part of the start-up time.
    quoted_path = "%" + bytes(CONFIGS_DIRECTORY / "wordnet/links.sqlite").hex("%")
    return sqlite3.connect(f"file:{quoted_path}?immutable=1", uri=True, check_same_thread=False)

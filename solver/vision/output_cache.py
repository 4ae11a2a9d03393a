"""A disk cache of the outputs of pretrained models, which any number of processes can share."""

import hashlib
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import platformdirs
from numpy.typing import NDArray

from solver.common.errors import InputError

# About 2 GB of embeddings. The oldest rows are deleted first.
MAX_ROW_COUNT = 1_000_000
_LOCK_TIMEOUT_SECONDS = 60

type Vector = NDArray[np.float32]


def compute_with_cache[Input](
    namespace: str,
    inputs: Sequence[Input],
    to_bytes: Callable[[Input], bytes],
    compute_outputs: Callable[[list[Input]], Iterable[Vector]],
) -> list[Vector]:
    """Return a flat vector for each of `inputs`. `compute_outputs` is called once, with those that are not cached.

    The key is a digest of `namespace` and `to_bytes(input)`, so no text or pixels are stored. Every vector is rounded
    to half precision, so that a result does not depend on whether it was cached.
    """
    keys = [hashlib.sha256(f"{namespace}\0".encode() + to_bytes(model_input)).digest() for model_input in inputs]
    with _open_database() as database:
        rows = [database.execute("SELECT key, output FROM outputs WHERE key = ?", [key]).fetchone() for key in keys]
    output_by_key = dict(filter(None, rows))
    if missing_inputs := {key: item for key, item in zip(keys, inputs, strict=True) if key not in output_by_key}:
        outputs = [output.astype("<f2").tobytes() for output in compute_outputs([*missing_inputs.values()])]
        new_rows = [*zip(missing_inputs, outputs, strict=True)]
        with _open_database() as database:
            database.executemany("INSERT OR IGNORE INTO outputs VALUES (?, ?)", new_rows)
            database.execute("DELETE FROM outputs WHERE rowid <= last_insert_rowid() - ?", [MAX_ROW_COUNT])
        output_by_key.update(new_rows)
    return [np.frombuffer(output_by_key[key], "<f2").astype(np.float32) for key in keys]


@contextmanager
def _open_database() -> Iterator[sqlite3.Connection]:
    """Provide a connection to the cache, whose changes are one transaction. Raises InputError if it is unusable."""
    path = Path(os.environ.get("SINGLEOUT_CACHE") or platformdirs.user_cache_dir("singleout")) / "vision.sqlite"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=_LOCK_TIMEOUT_SECONDS)) as database, database:
            database.execute("CREATE TABLE IF NOT EXISTS outputs (key BLOB PRIMARY KEY, output BLOB)")
            yield database
    except (OSError, sqlite3.Error) as error:
        advice = "delete it, or set SINGLEOUT_CACHE to a writable directory"
        raise InputError(f"{path}: the cache cannot be used ({error}); {advice}") from None

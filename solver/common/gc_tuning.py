"""Garbage collector settings for long runs."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def reduce_gc_frequency() -> Iterator[None]:
    """Freeze the existing objects and raise the garbage collector's thresholds for the duration of the block.

    Generation creates many short-lived objects and few reference cycles, so most collections free nothing.
    """
    thresholds = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(100_000, 4, 4)
    try:
        yield
    finally:
        # Freezing and unfreezing moves the block's objects to the oldest generation, so the restored thresholds do
        # not start a collection of them all at once.
        gc.freeze()
        gc.unfreeze()
        gc.set_threshold(*thresholds)
        # Freezing at exit skips the interpreter's final collection, which is equally unnecessary.
        atexit.unregister(gc.freeze)
        atexit.register(gc.freeze)

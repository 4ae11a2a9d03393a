"""The protocol through which the listener reads a photograph. `solver.vision` implements it with a pretrained model."""

from collections.abc import Sequence
from typing import Protocol

lazy import numpy as np
lazy from numpy.typing import NDArray

from solver.scene.model import Scene

type Embeddings = NDArray[np.float32]


class Embedder(Protocol):
    """Maps texts, and the crops of a photograph's boxes, to unit vectors in one space."""

    @property
    def name(self) -> str:
        """The name of the model, for the provenance of the weights that are fitted to it."""

    def embed_objects(self, scene: Scene, object_ids: Sequence[str]) -> Embeddings | None:
        """Return a row for each of `object_ids`, zero for one without a box, or None if `scene` has no photograph."""

    def embed_texts(self, texts: Sequence[str]) -> Embeddings:
        """Return a row for each of `texts`."""

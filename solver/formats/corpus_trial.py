"""One trial of a corpus: a scene, its target, and a speaker's description."""

from msgspec import Struct

from solver.language.choices import AlignedSpan, Choice
from solver.scene.model import Scene


class CorpusTrial(Struct, frozen=True):
    """A speaker's description of `scene.target`.

    `said` holds the annotated choices, which may be false of the target. `item` is equal for trials that show the same
    objects. `order` is the trial's position in its speaker's session. `spans` is `text` aligned with the choices, if
    the corpus has an alignment. `tags` name the subsets that the trial belongs to.
    """

    id: str
    scene: Scene
    speaker: str
    item: str
    said: frozenset[Choice]
    text: str = ""
    spans: tuple[AlignedSpan, ...] = ()
    order: int = 0
    tags: frozenset[str] = frozenset()

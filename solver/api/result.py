"""`Result`, one row of output."""

from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct, structs
lazy from matplotlib.figure import Figure

from solver.api.domain_context import DomainContext
from solver.api.explanation import Explanation
from solver.api.speaker import Speaker
from solver.common import input_guard
from solver.common.errors import InputError
from solver.language.knowledge.rooms import RoomIndex
from solver.language.knowledge.visibility_filter import make_all_visible_ids
from solver.language.syntax.description import Description, Phrase
from solver.scene.model import Scene, Viewer, VisibleIds
lazy from solver.plotting import drawing, roles

Status = Literal["ok", "indistinguishable", "timeout", "invalid"]
RefusalCause = Literal["lookalike", "unseen", "shut-in", "doubtful", "too-small", "too-hard", "hidden"]


class ResultOrigin(NamedTuple):
    """The inputs needed to plot a result. It does not keep the caches of a `Describer` alive."""

    scene: Scene
    speaker: Speaker
    visible_ids: VisibleIds | None


class NegativeExample(Struct, frozen=True):
    """A `text` that differs from a description in one word, and its `referents`: another object, or none."""

    text: str
    referents: tuple[str, ...]


class Result(Struct, omit_defaults=True, dict=True):
    """A description, refusal, timeout or error for one target.

    The fields are the keys of `solve --json`; see docs/command.md. Those that do not apply are None.
    """

    scene: str
    target: tuple[str, ...]
    status: Status
    text: str | None = None
    cost: float | None = None
    size: int | None = None
    optimal: bool | None = None
    backend: str | None = None
    description: Description | None = None
    probability: float | None = None
    rank: int | None = None
    confusable: tuple[str, ...] | None = None
    confusable_count: int | None = None
    cause: RefusalCause | None = None
    reason: str | None = None
    error: str | None = None
    explanation: Explanation | None = None
    viewer: Viewer | None = None
    verb: str | None = None
    goal: Phrase | None = None
    box: tuple[float, ...] | None = None
    rotation: float | None = None
    category: str | None = None
    file: str | None = None
    sides: bool | None = None
    negatives: tuple[NegativeExample, ...] | None = None
    score: float | None = None
    perceived: tuple[str, ...] | None = None

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def to_dict(self) -> dict[str, Any]:
        row: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return row

    @cached_property
    def origin(self) -> ResultOrigin | None:
        """The inputs of this result, set by a `Describer`. It is not a field, so rows, equality and pickles omit it."""
        return None

    def with_fields(self, **fields: Any) -> Result:
        """Return a copy with `fields` replaced and the same `origin`."""
        copy = structs.replace(self, **fields)
        copy.origin = self.origin
        return copy

    @input_guard.open_input_scope()
    def plot(self, path: str | Path | None = None, image: str | Path | None = None) -> Figure:
        """Return a figure of the scene with each object's role in this result marked; see docs/pictures.md.

        The figure is saved to `path` if given. `image` is the scene's photograph, or a directory that contains it.
        """
        if self.origin is None:
            raise InputError("this result has no scene to draw; get it from a Describer in this process")
        scene, speaker, visible_ids = self.origin
        visible_ids = make_all_visible_ids(scene) if self.cause == "hidden" else visible_ids
        context = DomainContext(
            scene, speaker, RoomIndex(scene, speaker.lexicon.ontology).get_room_key(self.target[0]), visible_ids
        )
        figure = drawing.build_figure(self.build_plot_subject(context), image)
        if path is not None:
            drawing.save_figure(figure, path)
        return figure

    def build_plot_subject(self, context: DomainContext) -> roles.PlotSubject:
        """Return the data that `drawing.build_figure` needs to plot this result in `context`."""
        return roles.PlotSubject(
            context.interpreter, context.realiser, str(self), self.target, self.description, self.confusable or ()
        )

    def _repr_svg_(self) -> str | None:
        """Return the plot as SVG for a Jupyter notebook, or None if the result has no `origin`."""
        return drawing.render_figure(self.plot(), "svg").decode() if self.origin else None

    def __str__(self) -> str:
        return self.text or self.reason or self.error or self.status

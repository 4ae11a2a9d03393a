"""The base types of tool calls."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Annotated, ClassVar, NamedTuple

from mcp.types import ToolAnnotations
from msgspec import Meta, Struct

from solver.api.speaker import Speaker
from solver.common.errors import InputError, format_suggestion
from solver.listener.model import Listener
from solver.serve.scene_reader import SceneReader
from solver.serve.session import SceneSession

ObjectId = str | int


class CallContext(NamedTuple):
    """What a call may read: the server's configuration, and a snapshot of its `sessions` by scene name."""

    speaker: Speaker
    listener: Listener
    scene_reader: SceneReader
    sessions: Mapping[str, SceneSession]


class ToolCall(Struct, frozen=True, forbid_unknown_fields=True):
    """The arguments of a tool. A subclass's docstring is the tool's description, which clients see."""

    result_type: ClassVar[type[Struct]]
    annotations: ClassVar[ToolAnnotations]

    @abstractmethod
    def run(self, context: CallContext) -> tuple[Struct, SceneSession | None]:
        """Return the result and the next session of the call's scene, None if it has none, and modify nothing."""


class SceneCall(ToolCall, frozen=True):
    """A call on the scene `name`."""

    name: Annotated[str, Meta(description="The scene's name: load sets it, and the other tools refer to it.")]

    def get_session(self, context: CallContext) -> SceneSession:
        """Return the session of the scene `name`. Raises InputError if it is not loaded."""
        if self.name not in context.sessions:
            suggestion = format_suggestion(self.name, context.sessions)
            raise InputError(f'name: no scene is loaded as "{self.name}"{suggestion}')
        return context.sessions[self.name]


def build_annotations(
    title: str, *, is_read_only: bool = False, is_destructive: bool = False, is_idempotent: bool = False
) -> ToolAnnotations:
    """Return a tool's annotations with every hint stated, since the protocol's defaults are the most cautious ones."""
    return ToolAnnotations(
        title=title,
        read_only_hint=is_read_only,
        destructive_hint=is_destructive,
        idempotent_hint=is_idempotent or is_read_only,
        open_world_hint=False,
    )

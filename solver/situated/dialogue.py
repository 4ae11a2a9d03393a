"""A dialogue that determines what a user wants done to which objects, with questions where that is uncertain."""

from collections.abc import Iterable
from threading import Lock
from typing import Any, Unpack

from solver.api.describer import Describer
from solver.api.speaker import Speaker, SpeakerOptions
from solver.common import input_guard
from solver.common.errors import InputError
from solver.formats.lexicon_file import load_natural_language
from solver.formats.scenes.in_memory import ObjectPatch
from solver.formats.scenes.loader import SceneSource
from solver.listener.model import ListenerSource, load_listener
from solver.scene.model import Pose, Scene, Viewer
from solver.situated.clarification.dialogue_state import DialogueState
from solver.situated.clarification.turns import Turn

DEFAULT_CONFIDENCE = 0.9
MAX_TEXT_LENGTH = 2_000


class Dialogue:
    """Processes one user's requests and answers, in order.

    It is thread-safe: its methods run one at a time, and one that raises changes nothing. `copy.copy` returns an
    independent dialogue in the same state.
    """

    def __init__(
        self,
        scene: SceneSource | Describer,
        speaker: Speaker | None = None,
        *,
        listener: ListenerSource = "default",
        confidence: float = DEFAULT_CONFIDENCE,
        **options: Unpack[SpeakerOptions],
    ) -> None:
        """Start a dialogue about `scene`, whose questions are worded by `speaker` or by a Speaker with `options`.

        Where a request may fit several objects, the guess of `listener` is used only if its probability is at least
        `confidence`.
        """
        if not 0 <= confidence <= 1:
            raise InputError(f"confidence: {confidence:g} is not between 0 and 1")
        describer = scene if isinstance(scene, Describer) else Describer(scene, speaker, **options)
        lexicon = describer.speaker.lexicon
        if (conversation := load_natural_language(lexicon.entries.language).conversation) is None:
            raise InputError(f"language: {lexicon.entries.language} has no words for a dialogue")
        with input_guard.open_input_scope():
            # A state is never modified once it is stored here.
            self._state = DialogueState(describer, conversation(lexicon), load_listener(listener), confidence)
        self._lock = Lock()

    def __getstate__(self) -> DialogueState:
        return self._state

    def __setstate__(self, state: DialogueState) -> None:
        self._state, self._lock = state, Lock()

    @property
    def scene(self) -> Scene:
        return self._state.describer.scene

    def update(
        self,
        objects: Iterable[ObjectPatch] = (),
        remove: Iterable[str | int] = (),
        *,
        relations: Iterable[Iterable[Any]] | None = None,
        viewer: Viewer | None = None,
        speaker: Pose | None = None,
        scene: SceneSource | None = None,
    ) -> None:
        """Update the scene in place, with the parameters of `Describer.update`.

        The options of an open question keep their referents.
        """
        with self._lock:
            describer = self._state.describer.update(
                objects, remove, relations=relations, viewer=viewer, speaker=speaker, scene=scene
            )
            self._state = self._state.copy_with_describer(describer)

    def hear(self, text: str) -> Turn:
        """Process `text`, which is a request, an answer to the open question or a repair, and return the response."""
        if len(text) > MAX_TEXT_LENGTH:
            raise InputError(f"the text has {len(text):,} characters, more than the limit of {MAX_TEXT_LENGTH:,}")
        with self._lock:
            state = self._state.copy_with_describer(self._state.describer)
            turn, self._state = state.hear(text), state
        return turn

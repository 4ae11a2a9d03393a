"""Running tool calls: in order of arrival on each scene, in parallel across scenes, and each one atomically."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event
from weakref import WeakValueDictionary

from anyio.lowlevel import checkpoint_if_cancelled
from msgspec import Struct

from solver.api.speaker import Speaker
from solver.common.cancellation import open_cancel_scope
from solver.common.errors import InputError
from solver.listener.model import Listener
from solver.serve.calls import CallContext, SceneCall, ToolCall
from solver.serve.scene_reader import SceneReader
from solver.serve.session import DEFAULT_MAX_SCENE_COUNT, SceneSession, check_capacity

# A scene has one running call, but may also have cancelled calls that have not yet reached a check.
_THREAD_COUNT_PER_SCENE = 4


class CallScheduler:
    """Holds the sessions, and runs calls on them in worker threads. Only the event loop's thread changes its state."""

    def __init__(
        self, speaker: Speaker, listener: Listener, scene_reader: SceneReader, max_scenes: int = DEFAULT_MAX_SCENE_COUNT
    ) -> None:
        """Create a scheduler of tool calls that holds at most `max_scenes` scene sessions.

        All calls share `speaker` for generation, `listener` for comprehension, and `scene_reader` for loading scenes.
        """
        if max_scenes < 1:
            raise InputError(f"max-scenes: {max_scenes} is not 1 or more")
        self._context, self._max_scenes = CallContext(speaker, listener, scene_reader, {}), max_scenes
        self._lock_by_name: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # The threads are never retired, because each has its own cache of grounded programs.
        self._executor = ThreadPoolExecutor(_THREAD_COUNT_PER_SCENE * max_scenes)
        self._futures: set[Future[tuple[Struct, SceneSession | None]]] = set()

    async def run_call(self, call: ToolCall) -> Struct:
        """Run `call` after the earlier calls on its scene, store the scene's next session, and return the result.

        If the call raises or is cancelled, no session changes. The order is that in which this method is entered, as
        `asyncio.Lock` is fair and nothing is awaited before it.
        """
        if not isinstance(call, SceneCall):
            return call.run(self._context)[0]
        async with self._lock_by_name.setdefault(call.name, asyncio.Lock()):
            result, session = await self._run_in_thread(call)
            # A cancellation that arrives together with the result suppresses the response, so it must prevail here.
            await checkpoint_if_cancelled()
            self._store_session(call.name, session)
            return result

    def shut_down(self, timeout_seconds: float) -> bool:
        """Wait up to `timeout_seconds` for the cancelled calls to stop, and return whether all have stopped."""
        self._executor.shutdown(wait=False)
        return not wait([future for future in self._futures if not future.done()], timeout_seconds).not_done

    async def _run_in_thread(self, call: SceneCall) -> tuple[Struct, SceneSession | None]:
        """Return `call.run` from a worker thread. If the awaiting task is cancelled, signal the thread to stop."""
        cancel_event, context = Event(), self._context

        def run_cancellably() -> tuple[Struct, SceneSession | None]:
            with open_cancel_scope(cancel_event):
                return call.run(context)

        future = self._executor.submit(run_cancellably)
        self._futures = {future, *(earlier_future for earlier_future in self._futures if not earlier_future.done())}
        try:
            return await asyncio.wrap_future(future)
        finally:
            cancel_event.set()

    def _store_session(self, name: str, session: SceneSession | None) -> None:
        """Replace the session `name`, or remove it if `session` is None. Running calls keep their own snapshot.

        Raises InputError at the scene limit. No scene is evicted, since its client would not be told.
        """
        sessions = dict(self._context.sessions)
        if session is None:
            del sessions[name]
        else:
            check_capacity(name, sessions, self._max_scenes, "scenes; unload one first")
            sessions[name] = session
        self._context = self._context._replace(sessions=sessions)

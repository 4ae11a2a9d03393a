"""Running a solver in a subprocess, which the deadline, cancellation or Ctrl-C can terminate at any point.

It uses `subprocess`, because cluster workers may not start `multiprocessing` children. The subprocess exits when its
standard input closes, so it never outlives its parent.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, Literal

from solver.backends.protocol import POLL_INTERVAL_SECONDS, check_deadline
from solver.common.errors import BackendError

type _Message = tuple[Literal["yielded", "returned", "raised", "died"], Any]

# The time after the deadline in which a solver may still return its best solution.
_GRACE_SECONDS = 0.5


def call_in_subprocess[Value](
    solver_name: str, deadline: float, function: Callable[..., Value], *arguments: Any
) -> Value:
    """Return `function(*arguments)`, computed in a subprocess.

    Raises `SolverTimeoutError` after `deadline`, and a `BackendError` that names `solver_name` if the process dies. An
    exception from `function` is re-raised.
    """
    with closing(stream_from_subprocess(solver_name, deadline, _yield_return_value, function, *arguments)) as values:
        value: Value = next(values)
        return value


def stream_from_subprocess[Value](
    solver_name: str, deadline: float, generator: Callable[..., Iterator[Value]], *arguments: Any
) -> Generator[Value]:
    """Yield the values of `generator(*arguments)`, computed in a subprocess.

    Raises the same exceptions as `call_in_subprocess`. Closing the returned generator kills the process.
    """
    check_deadline(deadline)
    request = pickle.dumps((generator, arguments))
    messages: SimpleQueue[_Message] = SimpleQueue()
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        start_new_session=True,
    )
    try:
        Thread(target=_exchange_messages, args=(process, request, messages), daemon=True).start()
        while True:
            timeout_seconds = min(check_deadline(deadline + _GRACE_SECONDS), POLL_INTERVAL_SECONDS)
            try:
                kind, payload = messages.get(timeout=timeout_seconds)
            except Empty:
                continue
            if kind == "returned":
                return
            if kind == "raised":
                raise payload
            if kind == "died":
                raise BackendError(f"{solver_name} failed: its process ended with status {payload}; is memory short?")
            yield payload
    finally:
        process.kill()
        process.wait()


def _exchange_messages(process: subprocess.Popen[bytes], request: bytes, messages: SimpleQueue[_Message]) -> None:
    """Send `request` to `process` and queue its replies in `messages`, followed by "died" with its exit status."""
    assert process.stdin and process.stdout
    with suppress(OSError, EOFError, pickle.UnpicklingError), process.stdin, process.stdout:
        process.stdin.write(request)
        process.stdin.flush()
        while True:
            messages.put(pickle.load(process.stdout))
    messages.put(("died", process.wait()))


def _handle_request() -> None:
    """Run the pickled request from stdin, write each value or exception to stdout, and exit the subprocess."""
    # Redirect stdout to stderr, so that a solver's output cannot corrupt the pickled replies.
    reply_stream = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send_reply(message: _Message) -> None:
        reply_stream.write(pickle.dumps(message))
        reply_stream.flush()

    try:
        generator, arguments = pickle.load(sys.stdin.buffer)
        Thread(target=_exit_on_stdin_close, daemon=True).start()
        for value in generator(*arguments):
            send_reply(("yielded", value))
        send_reply(("returned", None))
    except Exception as error:
        send_reply(("raised", error))
    os._exit(0)


def _yield_return_value(function: Callable[..., Any], *arguments: Any) -> Iterator[Any]:
    yield function(*arguments)


def _exit_on_stdin_close() -> None:
    sys.stdin.buffer.read()
    os._exit(1)


if __name__ == "__main__":
    _handle_request()

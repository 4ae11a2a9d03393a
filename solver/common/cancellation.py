"""Cooperative cancellation of work that runs in another thread.

Work stops only where it calls `check_cancelled`, so it never leaves a shared cache half written.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
lazy from threading import Event

_cancel_event: ContextVar[Event | None] = ContextVar("cancel_event", default=None)


class OperationCancelled(BaseException):
    """The caller no longer needs the result. Like KeyboardInterrupt, it passes through `except Exception`."""


@contextmanager
def open_cancel_scope(cancel_event: Event) -> Iterator[None]:
    """Make `check_cancelled` raise within this context once `cancel_event` is set."""
    token = _cancel_event.set(cancel_event)
    try:
        yield
    finally:
        _cancel_event.reset(token)


def check_cancelled() -> None:
    """Raise OperationCancelled if the event of the enclosing `open_cancel_scope`, if any, is set."""
    if (cancel_event := _cancel_event.get()) and cancel_event.is_set():
        raise OperationCancelled

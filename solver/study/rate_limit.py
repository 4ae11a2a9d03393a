"""Per-caller rate limiting."""

import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable

_WINDOW_SECONDS = 60.0


class RateLimiter:
    """A thread-safe sliding-window rate limiter. `clock` returns the time in seconds."""

    def __init__(self, max_requests_per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._max_requests_per_minute, self._clock = max_requests_per_minute, clock
        self._request_times: dict[str, deque[float]] = defaultdict(deque)
        self._lock = threading.Lock()

    def try_acquire(self, caller_id: str) -> bool:
        """Return whether `caller_id` may make a request now. Only an allowed request counts, for one minute."""
        with self._lock:
            now, request_times = self._clock(), self._request_times[caller_id]
            while request_times and request_times[0] <= now - _WINDOW_SECONDS:
                request_times.popleft()
            if is_allowed := len(request_times) < self._max_requests_per_minute:
                request_times.append(now)
            return is_allowed

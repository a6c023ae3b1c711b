"""Short memories, which empty themselves."""

from collections import Counter, deque
from collections.abc import Callable, Hashable


class Recent:
    """Counts what happened in the last so many seconds."""

    def __init__(self, seconds: float, now: Callable[[], float]) -> None:
        self._seconds, self._now = seconds, now
        self._events: deque[tuple[float, Hashable]] = deque()
        self._counts = Counter[Hashable]()

    def add(self, event: Hashable) -> None:
        self._events.append((self._now(), event))
        self._counts[event] += 1

    def count(self, event: Hashable) -> int:
        while self._events and self._events[0][0] < self._now() - self._seconds:
            _, old = self._events.popleft()
            self._counts[old] -= 1
            if not self._counts[old]:
                del self._counts[old]
        return self._counts[event]

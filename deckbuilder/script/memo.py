"""A cache for the innermost loops."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Works out what it lacks, and starts afresh when it is full. A hit takes half as long as with `lru_cache`."""

    def __init__(self, work_out: Callable[[K], V], most: int = 16384) -> None:
        self._work_out, self._most = work_out, most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


def remembered(work_out: Callable[[K], V]) -> Callable[[K], V]:
    return Memo(work_out).__getitem__

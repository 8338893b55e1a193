"""A cache for frozen values whose hash would cost more than the work."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


def by_identity(size: int) -> Callable[[Callable[[Key], Value]], Callable[[Key], Value]]:
    """Each key is held on to, so that its id is not given to another object. A full cache starts afresh."""

    def caching(work: Callable[[Key], Value]) -> Callable[[Key], Value]:
        known: dict[int, tuple[Key, Value]] = {}

        def cached(key: Key) -> Value:
            entry = known.get(id(key))
            if entry is None:
                if len(known) >= size:
                    known.clear()
                entry = known[id(key)] = key, work(key)
            return entry[1]

        return cached

    return caching

"""One kind of answer about cards, looked up by all that the card says, so that none can be out of date."""

import hashlib
import json
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic_core import to_json

from deckbuilder.cards.card import Card
from deckbuilder.cards.records import to_stored
from deckbuilder.progress import Progress, silent
from deckbuilder.readings.cache_file import CacheFile
from deckbuilder.readings.readers import answers, workers_for

T = TypeVar("T")
STAGE = "Reading card texts"
_SECONDS_BETWEEN_SAVES = 1.0


def key_of(stored_card: bytes) -> int:
    return int.from_bytes(hashlib.blake2b(stored_card, digest_size=8).digest(), signed=True)


class Readings(Generic[T]):
    """`read` is a function of a module, which workers import. `revive` makes its answer again from JSON."""

    def __init__(self, name: str, read: Callable[[Card], T], revive: Callable[[Any], T]) -> None:
        self._file, self._read = CacheFile(name), read
        # Thousands of cards share a few answers.
        self._revived = cache(lambda answer: revive(json.loads(answer)))
        self._known: dict[int, T] = {}
        self._loading = threading.Lock()
        self._is_loaded = False

    @property
    def known(self) -> Mapping[int, T]:
        """By `key_of`. It only grows."""
        if not self._is_loaded:
            self.catch_up()
        return self._known

    def catch_up(self) -> None:
        """Takes in what other programs have read meanwhile."""
        with self._loading:
            self._learn(self._file.new_rows())
            self._is_loaded = True

    def of(self, cards: Sequence[Card], progress: Progress = silent) -> list[T]:
        stored = [to_json(to_stored(card)) for card in cards]
        keys = list(map(key_of, stored))
        self.catch_up()
        unread = {key: each for key, each in zip(keys, stored, strict=True) if key not in self._known}
        self.read(unread.values(), len(unread), progress)
        return [self._known[key] for key in keys]

    def read(self, stored: Iterable[bytes], count: int, progress: Progress, *, in_background: bool = False) -> None:
        """What has been read is kept, also if the work is cancelled."""
        if not count:
            return
        done, saved_at = 0, time.monotonic()
        unsaved: list[tuple[int, str]] = []

        def still_unread() -> Iterator[bytes]:
            """Another thread or program may be at the same work."""
            nonlocal done
            for card in stored:
                if key_of(card) in self._known:
                    done += 1
                else:
                    yield card

        try:
            with closing(
                answers(self._read, still_unread(), workers_for(count, in_background), in_background)
            ) as batches:
                for batch in batches:
                    self._learn(rows := [(key_of(card), answer) for card, answer in batch])
                    unsaved += rows
                    if time.monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                        self._file.add(unsaved)
                        self.catch_up()
                        unsaved, saved_at = [], time.monotonic()
                    progress(STAGE, done := done + len(rows), count)
        finally:
            self._file.add(unsaved)

    def _learn(self, rows: Iterable[tuple[int, str]]) -> None:
        self._known.update({key: self._revived(answer) for key, answer in rows})

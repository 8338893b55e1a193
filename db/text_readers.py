"""Reading card texts on the other processor cores, since that is most of the work of a large import.

Each helper is this module as a program: it gets a line with a JSON list of cards and answers with their tags.
"""

import gc
import json
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple, Self

from deckbuilder.cards.card import Card
from deckbuilder.cards.records import from_stored
from deckbuilder.language import grammar_version
from deckbuilder.progress import cores
from deckbuilder.query.tree import state_tags

CARDS_FOR_EACH_HELPER = 3000
"""For fewer, starting one costs more than it saves."""
MOST_HELPERS = 4

Tags = list[list[str]]


class Job(NamedTuple):
    cards: list[Card]
    answer: Future[Tags | None] | None


class TextReaders:
    """Whatever no helper has begun when it is needed, or has failed at, is read in this process."""

    def __init__(self, cards: int) -> None:
        helpers = min(cores() - 1, cards // CARDS_FOR_EACH_HELPER, MOST_HELPERS)
        self._pool = ThreadPoolExecutor(helpers) if helpers and sys.executable else None
        self._helpers: dict[int, subprocess.Popen[bytes]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        for helper in self._helpers.values():
            with suppress(OSError), helper:
                helper.kill()

    def start(self, cards: list[Card], stored: list[str]) -> Job:
        return Job(cards, self._pool.submit(self._ask, f"[{','.join(stored)}]\n") if self._pool else None)

    def finish(self, job: Job) -> Tags:
        answer = None if job.answer is None or job.answer.cancel() else job.answer.result()
        return _tags(job.cards) if answer is None else answer

    def _ask(self, line: str) -> Tags | None:
        try:
            if (helper := self._helpers.get(threading.get_ident())) is None:
                command = [sys.executable, "-P", "-m", __name__, grammar_version()]
                helper = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
                )
                self._helpers[threading.get_ident()] = helper
            assert helper.stdin and helper.stdout
            helper.stdin.write(line.encode())
            helper.stdin.flush()
            tags: Tags = json.loads(helper.stdout.readline())
        except (OSError, ValueError):
            return None
        return tags


def _tags(cards: list[Card]) -> Tags:
    return [sorted(state_tags(card)) for card in cards]


if __name__ == "__main__" and sys.argv[1:] == [grammar_version()]:
    gc.set_threshold(200_000)
    for request in sys.stdin.buffer:
        print(json.dumps(_tags([from_stored(card) for card in json.loads(request)])), flush=True)

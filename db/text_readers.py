"""Reading card texts on the other processor cores, since that is most of the work of a large import."""

import json
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Self

from deckbuilder.db.database import dumps
from deckbuilder.language import grammar_version
from deckbuilder.language.gist import Gist, Wording
from deckbuilder.progress import cores

CARDS_FOR_EACH_HELPER = 3000
"""For fewer, starting one costs more than it saves."""
MOST_HELPERS = 4
_JOBS_AT_A_TIME = 2
"""A helper has its next job at hand, because its thread here may wait long for its turn to send one."""


class Job:
    def __init__(self, wordings: list[Wording]) -> None:
        self.wordings = wordings
        self.gists: list[Gist] | None = None
        self.over = threading.Event()
        """It has its gists, or its helper has failed."""

    def read_here(self) -> list[Gist]:
        from deckbuilder.language.skimming import gist_of

        self.gists = list(map(gist_of, self.wordings))
        self.over.set()
        return self.gists


class TextReaders:
    """Whatever no helper has begun when it is needed, or has failed at, is read in this process."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[Job | None] = SimpleQueue()
        self._helpers: list[_Helper] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for helper in self._helpers:
            helper.process.kill()
            self._waiting.put(None)
        for helper in self._helpers:
            helper.join()

    def expect(self, cards: int) -> None:
        """Starts as many helpers as these cards are worth. Each needs a moment to build the grammar."""
        wanted = min(cores() - 1, cards // CARDS_FOR_EACH_HELPER, MOST_HELPERS) if sys.executable else 0
        with suppress(OSError):
            while len(self._helpers) < wanted:
                self._helpers.append(_Helper(self._waiting))

    def start(self, wordings: list[Wording]) -> Job:
        self._waiting.put(job := Job(wordings))
        return job

    def finish(self, job: Job) -> list[Gist]:
        """While a helper is still at the job, this process takes the next ones."""
        with suppress(Empty):
            while not job.over.is_set() and (unbegun := self._waiting.get_nowait()):
                unbegun.read_here()
        job.over.wait()
        return job.read_here() if job.gists is None else job.gists


class _Helper:
    """A process of `text_helper.py`, and the thread that feeds it."""

    def __init__(self, waiting: SimpleQueue[Job | None]) -> None:
        command = [sys.executable, "-P", "-m", f"{__package__}.text_helper", grammar_version()]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self._thread = threading.Thread(target=self._feed, args=(waiting,), daemon=True)
        self._thread.start()

    def join(self) -> None:
        with suppress(OSError), self.process:
            self._thread.join()

    def _feed(self, waiting: SimpleQueue[Job | None]) -> None:
        requests, answers = self.process.stdin, self.process.stdout
        assert requests and answers
        sent: deque[Job] = deque()
        try:
            while True:
                if not sent or (len(sent) < _JOBS_AT_A_TIME and not waiting.empty()):
                    with suppress(Empty):
                        if (job := waiting.get(block=not sent)) is None:
                            return
                        sent.append(job)
                        requests.write(f"{dumps(job.wordings)}\n".encode())
                        requests.flush()
                else:
                    gists = json.loads(answers.readline())
                    sent[0].gists = [Gist(automated, tuple(deeds)) for automated, deeds in gists]
                    sent.popleft().over.set()
        except (OSError, ValueError):
            return
        finally:
            for job in sent:
                job.over.set()

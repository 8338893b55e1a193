"""Reading card texts on the other processor cores, since that is most of the work of a large import."""

import gc
import threading
from collections import deque
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack, suppress
from typing import Self

from deckbuilder.language import grammar_version
from deckbuilder.language.gist import Gist, Wording
from deckbuilder.progress import cores
from deckbuilder.workers import stop_if_abandoned, worker_pool

CARDS_FOR_EACH_WORKER = 3000
"""For fewer, starting one costs more than it saves."""
MOST_WORKERS = 4


class Job:
    def __init__(self, wordings: list[Wording], future: Future[list[Gist] | None]) -> None:
        self.wordings, self.future = wordings, future
        self.gists: list[Gist] | None = None
        self.over = over = threading.Event()
        """No worker is at it any longer."""
        future.add_done_callback(lambda _: over.set())


class TextReaders:
    """Whatever no worker has begun when it is needed, or has failed at, is read in this process."""

    def __init__(self) -> None:
        self._closing = ExitStack()
        self._pool: Executor | None = None
        self._waiting: deque[Job] = deque()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for job in self._waiting:
            job.future.cancel()
        self._closing.close()

    def expect(self, cards: int) -> None:
        """Starts as many workers as these cards are worth. Each needs a moment to build the grammar."""
        workers = min(cores() - 1, cards // CARDS_FOR_EACH_WORKER, MOST_WORKERS)
        if workers and not self._pool:
            with suppress(OSError):
                self._pool = self._closing.enter_context(worker_pool(workers))
            for _ in range(workers):
                self._submit([])

    def start(self, wordings: list[Wording]) -> Job:
        self._waiting.append(job := Job(wordings, self._submit(wordings)))
        return job

    def finish(self, job: Job) -> list[Gist]:
        """While a worker is still at the job, this process takes the next ones."""
        while self._waiting and not job.over.is_set():
            other = self._waiting.popleft()
            if other.future.cancel():
                other.gists = _read(other.wordings)
        if not job.future.cancel():
            with suppress(BrokenExecutor):
                job.gists = job.future.result()
        return _read(job.wordings) if job.gists is None else job.gists

    def _submit(self, wordings: list[Wording]) -> Future[list[Gist] | None]:
        """Without a working pool, the future is one that nobody begins."""
        with suppress(BrokenExecutor, OSError):
            if self._pool:
                return self._pool.submit(_read_in_worker, wordings, grammar_version())
        return Future()


def _read(wordings: list[Wording]) -> list[Gist]:
    from deckbuilder.language.reading import gist_of

    return list(map(gist_of, wordings))


def _read_in_worker(wordings: list[Wording], grammar: str) -> list[Gist] | None:
    stop_if_abandoned()
    # Reading makes no garbage that counting references would miss, and its caches are bounded.
    gc.disable()
    gc.freeze()
    # A program that was updated while it ran must not mix two grammars in one library.
    return _read(wordings) if grammar == grammar_version() else None

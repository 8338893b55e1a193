"""Playing the games of matches on all cores, or on any `concurrent.futures` executor."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from multiprocessing.synchronize import Event

from deckbuilder.errors import Cancelled
from deckbuilder.games.protocol import Action
from deckbuilder.lab.match import Match, Played
from deckbuilder.lab.results import Result
from deckbuilder.progress import Progress, cores, silent

_BATCH = {"random": 100, "greedy": 10, "strong": 1}
"""Games that a worker takes at once: enough to be worth sending the decks."""
_WAITING_BATCHES = 128
_POLL_SECONDS = 0.1
_STAGE = "Playing"

_stop: Event | None = None
"""In a worker of our own pool, it is set when the run is abandoned."""


def run(
    matches: Sequence[Match], progress: Progress = silent, executor: Executor | None = None, workers: int | None = None
) -> list[Result]:
    """A given executor is used and left running. Otherwise a pool of `workers` processes is, by default one a core."""
    if executor is not None:
        return _run_on(executor, matches, progress)
    batches = sum(1 for _ in islice(_batches(matches), workers or cores()))
    with worker_pool(batches or 1) as pool:
        return _run_on(pool, matches, progress)


@contextmanager
def worker_pool(workers: int) -> Iterator[Executor]:
    """On the way out, games that are under way are dropped at their next move."""
    # A fork would copy the window's threads and the library's connections.
    context = multiprocessing.get_context("spawn")
    stop = context.Event()
    pool = ProcessPoolExecutor(workers, context, _prepare_worker, (stop,))
    try:
        yield pool
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def play_batch(match: Match, numbers: range) -> list[Played]:
    # Looking at the event takes a lock, which quick games would spend much of their time on.
    slow = any(side.level != "random" for side in match.sides)
    games = []
    for number in numbers:
        _check_stop()
        games.append(match.play(number, _check_stop if slow else None))
    return games


def _run_on(executor: Executor, matches: Sequence[Match], progress: Progress) -> list[Result]:
    results = [Result(match) for match in matches]
    batches, waiting = _batches(matches), dict[Future[list[Played]], Result]()
    done, total = 0, sum(match.games for match in matches)
    try:
        while done < total:
            progress(_STAGE, done, total)
            for index, numbers in islice(batches, _WAITING_BATCHES - len(waiting)):
                waiting[executor.submit(play_batch, matches[index], numbers)] = results[index]
            for future in wait(waiting, _POLL_SECONDS, FIRST_COMPLETED).done:
                result = waiting.pop(future)
                for played in future.result():
                    result.add(played)
                    done += 1
    finally:
        for future in waiting:
            future.cancel()
    progress(_STAGE, total, total)
    return results


def _batches(matches: Sequence[Match]) -> Iterator[tuple[int, range]]:
    for index, match in enumerate(matches):
        size = min(_BATCH[side.level] for side in match.sides)
        for first in range(0, match.games, size):
            yield index, range(first, min(first + size, match.games))


def _check_stop(_: Action | None = None) -> None:
    if _stop is not None and _stop.is_set():
        raise Cancelled


def _prepare_worker(stop: Event) -> None:
    global _stop
    _stop = stop
    # Ctrl+C reaches the whole process group; the parent deals with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

import multiprocessing
import sqlite3
from contextlib import closing

import psutil
import pytest

from deckbuilder.cards import builtin
from deckbuilder.db import text_readers, word_rows
from deckbuilder.db.index import all_card_ids, reindex
from deckbuilder.errors import Cancelled
from deckbuilder.language import grammar_version, understand, wording_for_duels
from deckbuilder.progress import silent

CARDS = list(filter(wording_for_duels, builtin.cards()[::9]))
WORDINGS, GISTS = list(map(wording_for_duels, CARDS)), [understand(card).gist for card in CARDS]


@pytest.fixture(autouse=True)
def _with_two_workers(monkeypatch):
    monkeypatch.setattr(text_readers, "cores", lambda: 3)
    monkeypatch.setattr(text_readers, "CARDS_FOR_EACH_WORKER", 1)
    # The files of the language may have been edited since this process first hashed them.
    monkeypatch.setattr(text_readers, "grammar_version", grammar_version.__wrapped__)


def left_to_a_worker():
    """What the worker answered, and what came of the job."""
    with text_readers.TextReaders() as readers:
        readers.expect(1)
        job = readers.start(WORDINGS)
        job.over.wait()
        return job.future.result(), readers.finish(job)


def test_a_worker_reads_as_this_process_does():
    assert left_to_a_worker() == (GISTS, GISTS)


def test_a_worker_of_another_grammar_is_not_heard(monkeypatch):
    monkeypatch.setattr(text_readers, "grammar_version", lambda: "older")
    assert left_to_a_worker() == (None, GISTS)


def test_the_texts_are_read_although_the_workers_are_killed():
    with text_readers.TextReaders() as readers:
        readers.expect(len(CARDS))
        before = [readers.start([wording]) for wording in WORDINGS]
        first, _ = multiprocessing.active_children()
        psutil.Process(first.pid).kill()
        before[-1].over.wait()
        after = [readers.start([wording]) for wording in WORDINGS]
        assert [readers.finish(job) for job in before + after] == [[gist] for gist in GISTS] * 2


def test_the_index_is_the_same_with_workers(library, monkeypatch):
    def indexed():
        with closing(sqlite3.connect(library.path)) as database:
            return database.execute("SELECT * FROM words ORDER BY rowid").fetchall()

    without = indexed()
    monkeypatch.setattr(word_rows, "_CARDS_IN_A_JOB", 7)
    monkeypatch.setattr(word_rows, "_MOST_OPEN_JOBS", 5)
    with library.transaction() as connection:
        reindex(connection, all_card_ids(connection), silent)
    assert indexed() == without


def test_cancelling_leaves_no_worker_behind(library):
    workers = []

    def cancel(*_):
        workers.extend(multiprocessing.active_children())
        raise Cancelled

    with pytest.raises(Cancelled), library.transaction() as connection:
        reindex(connection, all_card_ids(connection), cancel)
    assert [worker.is_alive() for worker in workers] == [False, False]
    assert library.search("is:automated")

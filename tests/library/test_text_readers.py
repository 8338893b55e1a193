import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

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
def _with_two_helpers(monkeypatch):
    monkeypatch.setattr(text_readers, "cores", lambda: 3)
    monkeypatch.setattr(text_readers, "CARDS_FOR_EACH_HELPER", 1)
    # The files of the language may have been edited since this process first hashed them.
    monkeypatch.setattr(text_readers, "grammar_version", grammar_version.__wrapped__)


def left_to_a_helper():
    """What the helper answered, and what came of the job."""
    with text_readers.TextReaders() as readers:
        readers.expect(1)
        job = readers.start(WORDINGS)
        job.over.wait()
        return job.gists, readers.finish(job)


def test_a_helper_reads_as_this_process_does():
    assert left_to_a_helper() == (GISTS, GISTS)


def test_a_helper_of_another_grammar_is_not_heard(monkeypatch):
    monkeypatch.setattr(text_readers, "grammar_version", lambda: "older")
    assert left_to_a_helper() == (None, GISTS)


@pytest.mark.parametrize("program", [shutil.which("false"), "no such program", ""])
def test_the_texts_are_read_although_no_helper_works(monkeypatch, program):
    monkeypatch.setattr(sys, "executable", program)
    with text_readers.TextReaders() as readers:
        readers.expect(len(CARDS))
        jobs = [readers.start([wording]) for wording in WORDINGS]
        assert [readers.finish(job) for job in jobs] == [[gist] for gist in GISTS]


def test_the_index_is_the_same_with_helpers(library, monkeypatch):
    def indexed():
        with closing(sqlite3.connect(library.path)) as database:
            return database.execute("SELECT * FROM words ORDER BY rowid").fetchall()

    without = indexed()
    monkeypatch.setattr(word_rows, "_CARDS_IN_A_JOB", 7)
    monkeypatch.setattr(word_rows, "_MOST_OPEN_JOBS", 5)
    with library.transaction() as connection:
        reindex(connection, all_card_ids(connection), silent)
    assert indexed() == without


def test_cancelling_leaves_no_helper_behind(library, monkeypatch):
    helpers = []

    def start(*arguments, usual=subprocess.Popen, **options):
        helpers.append(usual(*arguments, **options))
        return helpers[-1]

    def cancel(*_):
        raise Cancelled

    monkeypatch.setattr(subprocess, "Popen", start)
    with pytest.raises(Cancelled), library.transaction() as connection:
        reindex(connection, all_card_ids(connection), cancel)
    assert [helper.returncode is not None for helper in helpers] == [True, True]
    assert library.search("is:automated")

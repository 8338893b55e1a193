import os
import shutil
import sys

import pytest

from deckbuilder.cards import builtin
from deckbuilder.cards.records import to_stored
from deckbuilder.db import text_readers
from deckbuilder.db.database import dumps
from deckbuilder.query.tree import state_tags


@pytest.mark.parametrize("helper_works", [True, False])
def test_a_helper_reads_as_this_process_does_and_may_fail(monkeypatch, helper_works):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    if not helper_works:
        monkeypatch.setattr(sys, "executable", shutil.which("false") or "no such program")
    cards = list(builtin.cards()[::9])
    with text_readers.TextReaders(text_readers.CARDS_FOR_EACH_HELPER) as readers:
        job = readers.start(cards, [dumps(to_stored(card)) for card in cards])
        assert (job.answer.result() is not None) == helper_works
        assert readers.finish(job) == [sorted(state_tags(card)) for card in cards]

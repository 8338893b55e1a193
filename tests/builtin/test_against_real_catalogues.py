"""The facts of the manga's cards agree with real databases, and the words do not."""

import re
import sqlite3
from contextlib import closing

import pytest

from deckbuilder.cards.names import fold, words
from deckbuilder.language import understand
from deckbuilder.rules.validation import validate
from tests.builtin.pools import DUEL_DECKS, MANGA, ROLEPLAY, decklist

LONGEST_SHARED_RUN = 7
_COLUMNS = "id, alias, name, desc, type, atk, def, level & 255 AS level"


def _rows(path):
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as connection:
        connection.row_factory = sqlite3.Row
        return connection.execute(f"SELECT {_COLUMNS} FROM datas JOIN texts USING (id)").fetchall()


@pytest.fixture(scope="module")
def english(real_data):
    return _rows(real_data / "catalogues" / "english.cdb")


@pytest.fixture(scope="module")
def unofficial(real_data):
    return _rows(real_data / "catalogues" / "anime-and-manga.cdb")


def _by_passcode(rows):
    """Each passcode's own row first, then its other artworks and versions."""
    found = {row["id"]: [row] for row in rows}
    for row in rows:
        if row["alias"]:
            found.setdefault(row["alias"], []).append(row)
    return found


def _runs(text, length):
    """Names in quotes are facts, and count as one word."""
    parts = words(re.sub(r'"[^"]*"', " name ", text))
    return {tuple(parts[start : start + length]) for start in range(len(parts) - length + 1)}


def _sentences(text):
    return {fold(sentence) for sentence in re.split(r"(?<=\.)\s+|\n", text) if " + " not in sentence} - {""}


def test_names_passcodes_and_figures_are_true(english, unofficial):
    rows = _by_passcode(english)
    manga = {fold(row["name"].removesuffix("(Manga)")): row for row in unofficial if row["name"].endswith("(Manga)")}
    for card in (card for card in MANGA if card.passcode):
        official = rows[card.passcode][0]
        assert card.name in [row["name"] for row in rows[card.passcode]]
        assert card.is_monster == bool(official["type"] & 1), card.name
        if card.is_monster:
            source = manga.get(fold(card.name), official)
            # A "?" in the manga's version takes the printed figure, and 0 if that is "?" too.
            true = [max(0, source[key] if source[key] >= 0 else official[key]) for key in ("atk", "def", "level")]
            assert [card.attack, card.defense, card.level] == true, card.name


def test_no_card_without_a_passcode_is_an_official_one(english):
    names = {fold(row["name"]) for row in english}
    assert [card.name for card in MANGA + ROLEPLAY if not card.passcode and fold(card.name) in names] == []


def test_no_text_repeats_a_sentence_or_a_long_run_of_any_printing(english, unofficial):
    rows, repeats = _by_passcode(english + unofficial), {}
    for card in MANGA:
        for row in rows.get(card.passcode, ()):
            text = "\n".join(line for line in card.text.split("\n") if " + " not in line)
            shared = _sentences(text) & _sentences(row["desc"])
            shared |= _runs(text, LONGEST_SHARED_RUN + 1) & _runs(row["desc"], LONGEST_SHARED_RUN + 1)
            if shared:
                repeats[card.name] = min(map(str, shared))
    assert repeats == {}


def test_no_flavour_shares_six_words_with_any_card(english, unofficial):
    ours = {run: card.name for card in MANGA + ROLEPLAY for run in _runs(card.flavor, 6)}
    flavours = (row["desc"] for row in english + unofficial if row["type"] & 0x10)
    assert {ours[run]: run for flavour in flavours for run in _runs(flavour, 6) & ours.keys()} == {}


def test_each_card_joins_its_imported_version_and_the_decks_still_play(real_library):
    ids = [card.id for card in MANGA if card.passcode]
    assert {card.origin for card in real_library.cards.by_id(ids, "imported").values()} == {"imported"}
    for deck in DUEL_DECKS:
        rules = real_library.rules.find(deck.rules)
        now = real_library.decklist(real_library.decks.named(deck.name))
        assert {each.rule for each in validate(now, rules).problems} <= {"no-banlist"}
        assert [card.name for card in now.cards() if not understand(card).automated] == []
        if rules.versions == "manga":
            before = decklist(deck).cards()
            assert [(c.name, c.text, c.attack) for c in now.cards()] == [(c.name, c.text, c.attack) for c in before]

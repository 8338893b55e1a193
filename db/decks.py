"""The decks in the library, and the earlier states of each."""

import json
import time
import uuid
from dataclasses import replace
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from deckbuilder.cards.comparing import edit_between
from deckbuilder.cards.deck import MAX_DECK_CARDS, SECTIONS, Deck, Ref
from deckbuilder.cards.names import counted, spelling
from deckbuilder.db.database import Database, column_of, dumps, touch, value_of
from deckbuilder.errors import InputError

RECENT_STATES = 200
"""Beyond this many, a deck's history keeps the last state of each hour."""


class DeckState(NamedTuple):
    number: int
    saved: datetime
    deck: Deck
    before: Deck | None

    @property
    def change(self) -> str:
        return (
            edit_between(self.before, self.deck)
            if self.before
            else f"made with {counted(len(self.deck.refs()), 'card')}"
        )


class DeckStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Deck]:
        with self._database.reading() as connection:
            return sorted(all_decks(connection), key=lambda deck: spelling(deck.name))

    def get(self, deck_id: str) -> Deck | None:
        with self._database.reading() as connection:
            row = connection.execute("SELECT id, name, data FROM deck WHERE id = ?", (deck_id,)).fetchone()
            return _deck(*row) if row else None

    def named(self, name: str) -> Deck | None:
        with self._database.reading() as connection:
            rows = connection.execute("SELECT id, name FROM deck").fetchall()
            return next((self.get(deck_id) for deck_id, own in rows if spelling(own) == spelling(name)), None)

    def add(self, deck: Deck) -> Deck:
        """Stores a new deck, under a name that no other has."""
        with self._database.writing() as connection:
            return add_deck(connection, deck)

    def save(self, deck: Deck) -> None:
        """A deck that is in the bin comes out of it."""
        if not deck.name.strip():
            raise InputError("a deck needs a name")
        with self._database.writing() as connection:
            if spelling(deck.name) in _names_of_others(connection, deck.id):
                raise InputError(f'there is already a deck named "{deck.name}"')
            _write(connection, deck)

    def delete(self, deck: Deck) -> None:
        """Moves the deck to the bin. Its last state stays in its history."""
        with self._database.writing() as connection:
            connection.execute(
                "INSERT OR REPLACE INTO bin (kind, key, name, deleted) "
                "SELECT 'deck', id, name, ? FROM deck WHERE id = ?",
                (time.time(), deck.id),
            )
            connection.execute("DELETE FROM deck WHERE id = ?", (deck.id,))
            touch(connection, "decks")

    def history(self, deck_id: str) -> list[DeckState]:
        """The deck's states, the newest first."""
        with self._database.reading() as connection:
            rows = connection.execute(
                "SELECT number, saved, name, data FROM deck_state WHERE deck_id = ? ORDER BY number DESC", (deck_id,)
            ).fetchall()
        decks = [_deck(deck_id, name, data) for _, _, name, data in rows]
        return [
            DeckState(number, datetime.fromtimestamp(saved), deck, before)
            for (number, saved, _, _), deck, before in zip(rows, decks, [*decks[1:], None], strict=False)
        ]

    def restore(self, earlier: Deck) -> Deck:
        """Makes an earlier state the newest. The deck keeps its present name."""
        with self._database.writing() as connection:
            present = self.get(earlier.id)
            deck = replace(earlier, name=present.name if present else _free_name(connection, earlier.name))
            _write(connection, deck)
        return deck


def all_decks(connection: Connection) -> list[Deck]:
    return [_deck(*row) for row in connection.execute("SELECT id, name, data FROM deck")]


def add_deck(connection: Connection, deck: Deck) -> Deck:
    deck = replace(deck, name=_free_name(connection, deck.name), id=uuid.uuid4().hex)
    _write(connection, deck)
    return deck


def _free_name(connection: Connection, name: str) -> str:
    taken = _names_of_others(connection, "")
    name = wanted = " ".join(name.split()) or "New deck"
    number = 1
    while spelling(name) in taken:
        number += 1
        name = f"{wanted} ({number})"
    return name


def _names_of_others(connection: Connection, deck_id: str) -> set[str]:
    return set(map(spelling, column_of(connection.execute("SELECT name FROM deck WHERE id != ?", (deck_id,)))))


def _write(connection: Connection, deck: Deck) -> None:
    sections = {section: deck.section(section) for section in SECTIONS}
    if max(map(len, sections.values())) > MAX_DECK_CARDS:
        raise InputError(f"{deck.name}: a deck may have {MAX_DECK_CARDS:,} cards in a section")
    data = dumps({"rules": deck.rules, "banlist": deck.banlist, "tags": deck.tags, "notes": deck.notes} | sections)
    run, row = connection.execute, (deck.id, deck.name, data)
    if value_of(run("SELECT 1 FROM deck WHERE id = ? AND name = ? AND data = ?", row)):
        return
    run("INSERT OR REPLACE INTO deck (id, name, data) VALUES (?, ?, ?)", row)
    run("DELETE FROM bin WHERE kind = 'deck' AND key = ?", (deck.id,))
    number = value_of(run("SELECT coalesce(max(number), 0) + 1 FROM deck_state WHERE deck_id = ?", (deck.id,)))
    run(
        "INSERT INTO deck_state (deck_id, name, data, number, saved) VALUES (?, ?, ?, ?, ?)",
        (*row, number, time.time()),
    )
    run(
        "DELETE FROM deck_state WHERE deck_id = :deck AND number BETWEEN 2 AND :old AND number NOT IN "
        "(SELECT max(number) FROM deck_state WHERE deck_id = :deck GROUP BY CAST(saved / 3600 AS INTEGER))",
        {"deck": deck.id, "old": number - RECENT_STATES},
    )
    touch(connection, "decks")


def _deck(deck_id: str, name: str, stored: str) -> Deck:
    data = json.loads(stored)
    deck = Deck(name, data["rules"], data["banlist"], id=deck_id, tags=tuple(data["tags"]), notes=data["notes"])
    for section in SECTIONS:
        deck = deck.with_section(section, (Ref(*ref) for ref in data[section]))
    return deck

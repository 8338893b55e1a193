"""The decks in the library."""

import json
import uuid
from dataclasses import replace

from sqlalchemy import Connection
from sqlmodel import Session, select

from deckbuilder.cards.deck import SECTIONS, Deck, Ref
from deckbuilder.cards.names import spelling
from deckbuilder.db.database import Database, dumps
from deckbuilder.db.tables import StoredDeck
from deckbuilder.errors import InputError


class DeckStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Deck]:
        with self._database.reading() as connection:
            return sorted(all_decks(connection), key=lambda deck: spelling(deck.name))

    def get(self, deck_id: str) -> Deck | None:
        with self._database.reading() as connection, Session(connection) as session:
            row = session.get(StoredDeck, deck_id)
            return _deck(row) if row else None

    def named(self, name: str) -> Deck | None:
        return next((deck for deck in self.all() if spelling(deck.name) == spelling(name)), None)

    def add(self, deck: Deck) -> Deck:
        """Stores a new deck, under a name that no other has."""
        with self._database.writing() as connection:
            return add_deck(connection, deck)

    def save(self, deck: Deck) -> None:
        if not deck.name.strip():
            raise InputError("a deck needs a name")
        with self._database.writing() as connection:
            if spelling(deck.name) in _names_of_others(connection, deck.id):
                raise InputError(f'there is already a deck named "{deck.name}"')
            _write(connection, deck)

    def delete(self, deck: Deck) -> None:
        with self._database.writing() as connection:
            connection.exec_driver_sql("DELETE FROM deck WHERE id = ?", (deck.id,))


def all_decks(connection: Connection) -> list[Deck]:
    with Session(connection) as session:
        return [_deck(row) for row in session.exec(select(StoredDeck))]


def add_deck(connection: Connection, deck: Deck) -> Deck:
    taken = _names_of_others(connection, "")
    name = wanted = " ".join(deck.name.split()) or "New deck"
    number = 1
    while spelling(name) in taken:
        number += 1
        name = f"{wanted} ({number})"
    deck = replace(deck, name=name, id=uuid.uuid4().hex)
    _write(connection, deck)
    return deck


def _names_of_others(connection: Connection, deck_id: str) -> set[str]:
    return set(map(spelling, connection.exec_driver_sql("SELECT name FROM deck WHERE id != ?", (deck_id,)).scalars()))


def _write(connection: Connection, deck: Deck) -> None:
    data = {"rules": deck.rules, "banlist": deck.banlist} | {section: deck.section(section) for section in SECTIONS}
    with Session(connection) as session:
        session.merge(StoredDeck(id=deck.id, name=deck.name, data=dumps(data)))
        session.flush()


def _deck(row: StoredDeck) -> Deck:
    data = json.loads(row.data)
    deck = Deck(row.name, data["rules"], data["banlist"], id=row.id)
    for section in SECTIONS:
        deck = deck.with_section(section, (Ref(*ref) for ref in data[section]))
    return deck

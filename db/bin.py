"""Deleted decks and cards, which stay in the library until the bin is emptied."""

import time
from datetime import datetime
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.db.database import Database, touch
from deckbuilder.db.decks import DeckStore
from deckbuilder.db.index import reindex
from deckbuilder.progress import silent


class Binned(NamedTuple):
    kind: str
    """Either "deck" or "card"; `key` is its id."""
    key: str
    name: str
    deleted: datetime


class Bin:
    def __init__(self, database: Database, decks: DeckStore) -> None:
        self._database, self._decks = database, decks

    def all(self) -> list[Binned]:
        """The latest first."""
        with self._database.reading() as connection:
            rows = connection.execute("SELECT kind, key, name, deleted FROM bin ORDER BY deleted DESC")
            return [Binned(kind, key, name, datetime.fromtimestamp(deleted)) for kind, key, name, deleted in rows]

    def put_card(self, card: Card) -> None:
        """Takes a card out of the catalogue. Decks keep it as a placeholder."""
        with self._database.writing() as connection:
            connection.execute(
                "INSERT OR REPLACE INTO bin (kind, key, name, deleted) VALUES ('card', ?, ?, ?)",
                (card.id, card.name, time.time()),
            )
            reindex(connection, [card.id], silent)

    def restore_card(self, card_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM bin WHERE kind = 'card' AND key = ?", (card_id,))
            reindex(connection, [card_id], silent)

    def restore(self, item: Binned) -> None:
        if item.kind == "card":
            self.restore_card(item.key)
        elif states := self._decks.history(item.key):
            self._decks.restore(states[0].deck)

    def empty(self) -> None:
        with self._database.writing() as connection:
            for table, column, kind in (
                ("deck_state", "deck_id", "deck"),
                ("version", "card_id", "card"),
                ("edit", "card_id", "card"),
                ("picture", "card_id", "card"),
                ("review", "card_id", "card"),
            ):
                connection.execute(
                    f"DELETE FROM {table} WHERE {column} IN (SELECT key FROM bin WHERE kind = ?)", (kind,)
                )
            if any(item.kind == "card" for item in self.all()):
                connection.execute("DELETE FROM card_change")
            connection.execute("DELETE FROM bin")
            touch(connection, "decks")

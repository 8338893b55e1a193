"""Cards that the user makes, and the user's edits to any other card."""

import json
import uuid
from dataclasses import replace
from typing import Any

from deckbuilder.cards.card import CUSTOM, Card
from deckbuilder.cards.records import to_stored, written
from deckbuilder.db import sources
from deckbuilder.db.catalogue import Catalogue
from deckbuilder.db.database import Database, dumps
from deckbuilder.db.editions import edition_of
from deckbuilder.db.index import reindex
from deckbuilder.progress import silent


class OwnCards:
    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        self._database, self._catalogue = database, catalogue

    def create(self, card: Card) -> Card:
        card = replace(card, id=uuid.uuid4().hex, origin=CUSTOM, review="draft")
        with self._database.writing() as connection:
            source_id = sources.source_on_top(connection, "Your cards", sources.OWN_PATH, "en")
            reindex(
                connection, sources.store_cards(connection, source_id, [card], silent, whole=False).card_ids, silent
            )
            return self._current(card)

    def edit(self, card: Card, edited: Card) -> Card:
        """Lays the differences over the card, where they outlast any update or removal of its source."""
        before = written(card)
        changes: dict[str, Any] = {name: value for name, value in written(edited).items() if value != before[name]}
        key = (card.id, edition_of(card))
        with self._database.writing() as connection:
            run = connection.exec_driver_sql
            earlier = run("SELECT changes FROM edit WHERE card_id = ? AND edition = ?", key).scalar()
            run(
                "INSERT INTO edit (card_id, edition, changes, copy_of_card) VALUES (?, ?, ?, ?) "
                "ON CONFLICT DO UPDATE SET changes = excluded.changes",
                (*key, dumps(json.loads(earlier or "{}") | changes), dumps(to_stored(card))),
            )
            reindex(connection, [card.id], silent)
            return self._current(card)

    def _current(self, card: Card) -> Card:
        return self._catalogue.by_id([card.id], edition_of(card))[card.id]

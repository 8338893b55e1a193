"""The stored steps of reviews, and the state that they give each card."""

import json
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import datetime
from sqlite3 import Connection

from deckbuilder.cards.card import Card
from deckbuilder.cards.records import from_stored, to_stored
from deckbuilder.cards.review import ReviewStep, content, in_order
from deckbuilder.db.database import dumps
from deckbuilder.db.editions import Edition

_CHOSEN = "card_id IN (SELECT value FROM json_each(?))"


def load_steps(connection: Connection, card_ids: Collection[str]) -> dict[str, list[ReviewStep]]:
    """Each card's steps, the oldest first."""
    steps: dict[str, list[ReviewStep]] = {}
    rows = connection.execute(f"SELECT id, card_id, data FROM review WHERE {_CHOSEN}", (dumps(list(card_ids)),))
    for step_id, card_id, stored in rows:
        data = json.loads(stored)
        data |= {"card": from_stored(data["card"]), "time": datetime.fromisoformat(data["time"])}
        steps.setdefault(card_id, []).append(ReviewStep(step_id, **data))
    return {card_id: in_order(each) for card_id, each in steps.items()}


def store_steps(connection: Connection, steps: Iterable[ReviewStep]) -> None:
    for step in steps:
        data = {"number": step.number, "state": step.state, "by": step.by, "comment": step.comment}
        data |= {"card": to_stored(step.card), "time": step.time.isoformat()}
        connection.execute(
            "INSERT OR IGNORE INTO review (id, card_id, data) VALUES (?, ?, ?)", (step.id, step.card.id, dumps(data))
        )


class ReviewStates:
    """Sets the state whenever a card is indexed, so that no way of changing a card can keep its approval."""

    def __init__(self, connection: Connection, card_ids: Collection[str]) -> None:
        self._steps = load_steps(connection, card_ids)
        edits = connection.execute(f"SELECT card_id, edition FROM edit WHERE {_CHOSEN}", (dumps(list(card_ids)),))
        self._edited = {(card_id, edition) for card_id, edition in edits}

    def of(self, versions: dict[Edition, Card]) -> dict[Edition, Card]:
        if not (self._steps or self._edited):
            return versions
        return {edition: self._with_state(card, edition) for edition, card in versions.items()}

    def _with_state(self, card: Card, edition: Edition) -> Card:
        state = "draft" if (card.id, edition) in self._edited else card.review
        for step in self._steps.get(card.id, ()):
            if content(step.card) == content(card):
                state = step.state
        return card if state == card.review else replace(card, review=state)

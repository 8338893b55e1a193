"""Where a written card goes: the user's own source, or a layer of changes over another source's card.

Whoever calls these has to index the cards again.
"""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from sqlite3 import Connection

from deckbuilder.cards.card import Card
from deckbuilder.cards.records import from_stored, to_stored, written
from deckbuilder.db import sources
from deckbuilder.db.database import column_of, dumps, pairs
from deckbuilder.db.editions import Archetypes, Layer, edition_of, editions
from deckbuilder.progress import silent


def store_own(connection: Connection, cards: Sequence[Card]) -> None:
    if cards:
        source_id = sources.source_on_top(connection, "Your cards", sources.OWN_PATH, "en")
        drafts = [replace(card, review="draft") for card in cards]
        sources.store_cards(connection, source_id, drafts, silent, whole=False)


def store_changed(connection: Connection, cards: Sequence[Card]) -> None:
    """Another source's card keeps only the differences, which outlast any update or removal of that source."""
    own = "SELECT key FROM version JOIN source ON source.id = source_id WHERE path = ?"
    own_ids = set(column_of(connection.execute(own, (sources.OWN_PATH,))))
    store_own(connection, [card for card in cards if card.id in own_ids])
    for card in cards:
        if card.id in own_ids:
            continue
        beneath = beneath_edits(connection, card)
        if beneath is None:
            lay_over(connection, card, _orphan_fields(connection, card))
        elif fields := _differing(beneath, card):
            lay_over(connection, card, fields)
        else:
            connection.execute("DELETE FROM edit WHERE card_id = ? AND edition = ?", _key(card))


def lay_over(connection: Connection, card: Card, fields: Collection[str]) -> None:
    """Keeps these fields of the card over whatever its source says, now or later."""
    changes = {name: value for name, value in written(card).items() if name in fields}
    connection.execute(
        "INSERT OR REPLACE INTO edit (card_id, edition, changes, copy_of_card) VALUES (?, ?, ?, ?)",
        (*_key(card), dumps(changes), dumps(to_stored(card))),
    )


def edited_fields(connection: Connection, card: Card) -> list[str] | None:
    """None if no edit lies over the card."""
    changes = connection.execute("SELECT changes FROM edit WHERE card_id = ? AND edition = ?", _key(card))
    return next((list(json.loads(each)) for each in column_of(changes)), None)


def beneath_edits(connection: Connection, card: Card) -> Card | None:
    """The card as its sources give it; None if they have gone."""
    rows = connection.execute(
        "SELECT language, data FROM version JOIN source ON source.id = source_id WHERE card_id = ? "
        "ORDER BY position, passcode DESC",
        (card.id,),
    )
    layers = [Layer(language, from_stored(json.loads(data))) for language, data in rows]
    coded = any(layer.card.setcodes for layer in layers)
    archetypes = Archetypes(pairs(connection, "SELECT code, name FROM archetype") if coded else {})
    return editions(card.id, layers, {}, archetypes).get(edition_of(card))


def _orphan_fields(connection: Connection, card: Card) -> set[str]:
    copies = connection.execute("SELECT copy_of_card FROM edit WHERE card_id = ? AND edition = ?", _key(card))
    changed = {name for copy in column_of(copies) for name in _differing(from_stored(json.loads(copy)), card)}
    return changed.union(edited_fields(connection, card) or ())


def _differing(before: Card, after: Card) -> list[str]:
    old = written(before)
    return [name for name, value in written(after).items() if value != old[name]]


def _key(card: Card) -> tuple[str, str]:
    return card.id, edition_of(card)

"""Storing what each source says of its cards."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from deckbuilder.cards.card import Card, passcode_id
from deckbuilder.cards.records import to_stored
from deckbuilder.db.database import column_of, dumps, pairs, value_of
from deckbuilder.db.identity import BUILT_IN_PATH as BUILT_IN_PATH
from deckbuilder.db.identity import likeness_of, regroup
from deckbuilder.progress import Progress, tracked

OWN_PATH = "<own>"


class SourceInfo(NamedTuple):
    id: int
    name: str
    path: str
    language: str
    cards: int


@dataclass
class Changes:
    outcomes: list[str] = field(default_factory=list)
    """For each card: "added", "updated" or "unchanged"."""
    removed: int = 0
    card_ids: set[str] = field(default_factory=set)
    """The cards whose entries have to be made again."""


def imported_sources(connection: Connection) -> list[SourceInfo]:
    rows = connection.execute(
        "SELECT id, name, path, language, (SELECT count(*) FROM version WHERE source_id = source.id) "
        "FROM source WHERE path NOT IN (?, ?) ORDER BY position",
        (BUILT_IN_PATH, OWN_PATH),
    )
    return [SourceInfo(*row) for row in rows]


def source_on_top(connection: Connection, name: str, path: str, language: str) -> int:
    """The id of the source with this path and language, made if need be, and now the one that wins."""
    run = connection.execute
    top = value_of(run("SELECT coalesce(max(position), 0) + 1 FROM source"))
    row = (top, name, path, language)
    known = value_of(run("UPDATE source SET position = ?, name = ? WHERE path = ? AND language = ? RETURNING id", row))
    insert = "INSERT INTO source (position, name, path, language) VALUES (?, ?, ?, ?) RETURNING id"
    return int(known or value_of(run(insert, row)))


def key_of(card: Card) -> str:
    return card.id or passcode_id(card.passcode)


def keys_in(connection: Connection, path: str) -> set[str]:
    select = "SELECT key FROM version JOIN source ON source.id = source_id WHERE path = ?"
    return set(column_of(connection.execute(select, (path,))))


def store_cards(
    connection: Connection, source_id: int, cards: Sequence[Card], progress: Progress, *, whole: bool
) -> Changes:
    """Adds or updates a source's cards. If they are the `whole` source, its others go; if not, they leave the bin."""
    keys = [key_of(card) for card in cards]
    showing = pairs(
        connection,
        "SELECT key, data FROM version JOIN source ON source.id = source_id "
        "WHERE key IN (SELECT value FROM json_each(?)) AND (path != ? OR source_id = ?) "
        "ORDER BY source_id = ?, position",
        *(dumps(keys), BUILT_IN_PATH, source_id, source_id),
    )
    own = pairs(connection, "SELECT key, card_id FROM version WHERE source_id = ?", source_id)
    changes, rows = Changes(), []
    for key, card in zip(keys, tracked(cards, "Storing cards", progress), strict=True):
        data = dumps(to_stored(card))
        before = showing.get(key)
        same = before is not None and (before == data or json.loads(before) == json.loads(data))
        changes.outcomes.append("added" if before is None else "unchanged" if same else "updated")
        showing[key] = data
        if not same or key not in own:
            rows.append((source_id, key, own.get(key, key), card.passcode, card.alias, likeness_of(card), data))
    gone = own.keys() - keys if whole else set()
    connection.executemany("DELETE FROM version WHERE source_id = ? AND key = ?", [(source_id, key) for key in gone])
    insert = "INSERT OR REPLACE INTO version (source_id, key, card_id, passcode, alias, likeness, data) VALUES"
    connection.executemany(f"{insert} (?, ?, ?, ?, ?, ?, ?)", rows)
    changes.removed = len(gone)
    changes.card_ids = {row[2] for row in rows} | {own[key] for key in gone}
    if own:
        changes.card_ids |= _also_in_other_sources(connection, source_id)
    if not whole:
        unbin = "DELETE FROM bin WHERE kind = 'card' AND key IN (SELECT value FROM json_each(?)) RETURNING key"
        changes.card_ids.update(column_of(connection.execute(unbin, (dumps(keys),))))
    if whole or any(key == passcode_id(card.passcode) for key, card in zip(keys, cards, strict=True)):
        changes.card_ids |= regroup(connection)
    return changes


def _also_in_other_sources(connection: Connection, source_id: int) -> set[str]:
    """The source is on top now, so even its unchanged cards may look different."""
    select = (
        "SELECT card_id FROM version AS ours WHERE source_id = :id "
        "AND EXISTS (SELECT 1 FROM version WHERE card_id = ours.card_id AND source_id != :id)"
    )
    return set(column_of(connection.execute(select, {"id": source_id})))


def remove_source(connection: Connection, source_id: int) -> set[str]:
    removed = connection.execute("DELETE FROM version WHERE source_id = ? RETURNING card_id", (source_id,))
    card_ids: set[str] = set(column_of(removed))
    connection.execute("DELETE FROM source WHERE id = ?", (source_id,))
    return card_ids | regroup(connection)

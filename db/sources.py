"""Storing what each source says of its cards, and deciding which rows are one card."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import fold
from deckbuilder.cards.records import to_stored
from deckbuilder.db.database import dumps
from deckbuilder.db.tables import Source, table_of
from deckbuilder.progress import Progress, tracked

BUILT_IN_PATH, OWN_PATH = "<built-in>", "<own>"
_ARTWORK_DISTANCE = 10


class SourceInfo(NamedTuple):
    id: int
    name: str
    path: str
    language: str
    cards: int


@dataclass
class Changes:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    card_ids: set[str] = field(default_factory=set)
    """The cards whose entries have to be made again."""


def imported_sources(connection: Connection) -> list[SourceInfo]:
    rows = connection.exec_driver_sql(
        "SELECT id, name, path, language, (SELECT count(*) FROM version WHERE source_id = source.id) "
        "FROM source WHERE path NOT IN (?, ?) ORDER BY position",
        (BUILT_IN_PATH, OWN_PATH),
    )
    return [SourceInfo(*row) for row in rows]


def source_on_top(connection: Connection, name: str, path: str, language: str) -> int:
    """The id of the source with this path and language, made if need be, and now the one that wins."""
    top = connection.exec_driver_sql("SELECT coalesce(max(position), 0) + 1 FROM source").scalar_one()
    known = connection.exec_driver_sql(
        "UPDATE source SET position = ? WHERE path = ? AND language = ? RETURNING id", (top, path, language)
    ).scalar()
    row = {"name": name, "path": path, "language": language, "position": top}
    return int(known or connection.execute(table_of(Source).insert(), row).lastrowid)


def store_cards(
    connection: Connection, source_id: int, cards: Sequence[Card], progress: Progress, *, whole: bool
) -> Changes:
    """Adds or updates a source's cards. If they are the `whole` source, its other cards go."""
    showing = dict(
        connection.exec_driver_sql(
            "SELECT key, data FROM version JOIN source ON source.id = source_id WHERE path != ? OR source_id = ? "
            "ORDER BY source_id = ?, position",
            (BUILT_IN_PATH, source_id, source_id),
        ).all()
    )
    own = dict(connection.exec_driver_sql("SELECT key, card_id FROM version WHERE source_id = ?", (source_id,)).all())
    changes, rows, keys = Changes(), [], set()
    for card in tracked(cards, "Storing cards", progress):
        key, data = card.id or passcode_id(card.passcode), dumps(to_stored(card))
        keys.add(key)
        same = showing.get(key) == data
        changes.added += key not in showing
        changes.updated += key in showing and not same
        changes.unchanged += same
        showing[key] = data
        if not (same and key in own):
            likeness = f"{card.kinds, card.subtypes, card.level, card.attack, card.defense}|{fold(card.name)}"
            rows.append((source_id, key, own.get(key, key), card.passcode, card.alias, likeness, data))
    gone = own.keys() - keys if whole else set()
    if gone:
        connection.exec_driver_sql(
            "DELETE FROM version WHERE source_id = ? AND key = ?", [(source_id, key) for key in gone]
        )
    if rows:
        connection.exec_driver_sql(
            "INSERT OR REPLACE INTO version (source_id, key, card_id, passcode, alias, likeness, data) "
            "VALUES (?, ?, ?, ?, ?, ?, ?)",
            rows,
        )
    # The source is on top now, so an unchanged card that another source also holds may look different.
    shared = connection.exec_driver_sql(
        "SELECT card_id FROM version GROUP BY key HAVING count(*) > 1 AND max(source_id = ?)", (source_id,)
    ).scalars()
    changes.card_ids = {row[2] for row in rows} | {own[key] for key in gone} | set(shared) | _regroup(connection)
    return changes


def remove_source(connection: Connection, source_id: int) -> set[str]:
    removed = connection.exec_driver_sql("DELETE FROM version WHERE source_id = ? RETURNING card_id", (source_id,))
    card_ids = set(removed.scalars())
    connection.exec_driver_sql("DELETE FROM source WHERE id = ?", (source_id,))
    return card_ids | _regroup(connection)


def passcode_id(passcode: int | None) -> str:
    """The id of a card that is known by its passcode, the same in every library."""
    return f"p{passcode}"


def _regroup(connection: Connection) -> set[str]:
    """Gives all artworks of a card its id, whatever the order of the imports. Returns the ids that this touched."""
    rows = connection.exec_driver_sql(
        "SELECT source_id, key, card_id, passcode, alias, likeness, path = ? FROM version "
        "JOIN source ON source.id = source_id WHERE key = 'p' || passcode ORDER BY language = 'en', position",
        (BUILT_IN_PATH,),
    ).all()
    likenesses: dict[int, set[str]] = {}
    latest = {}
    for _, _, _, passcode, alias, likeness, built_in in rows:
        if not built_in:
            likenesses.setdefault(passcode, set()).add(likeness)
            latest[passcode] = (alias, likeness)
    original = {
        passcode: alias
        for passcode, (alias, likeness) in latest.items()
        if alias and _is_artwork(abs(passcode - alias), likeness, likenesses.get(alias))
    }
    # A built-in card keeps its id even if a database calls its passcode a second artwork.
    leader = {original.get(row.passcode, row.passcode): row.passcode for row in rows if row[-1]}
    touched, moves = set(), []
    for source_id, key, card_id, passcode, *_ in rows:
        first = original.get(passcode, passcode)
        if (wanted := passcode_id(leader.get(first, first))) != card_id:
            touched |= {card_id, wanted}
            moves.append((wanted, source_id, key))
    if moves:
        connection.exec_driver_sql("UPDATE version SET card_id = ? WHERE source_id = ? AND key = ?", moves)
    return touched


def _is_artwork(distance: int, likeness: str, originals: set[str] | None) -> bool:
    near = distance < _ARTWORK_DISTANCE
    if originals is None:
        return near
    figures = likeness.partition("|")[0]
    return likeness in originals or (near and any(other.partition("|")[0] == figures for other in originals))

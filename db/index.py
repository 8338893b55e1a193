"""Keeping the derived tables, which search reads, in step with the sources."""

import json
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from operator import attrgetter, itemgetter
from sqlite3 import Connection
from typing import Any, NamedTuple

from pydantic_core import from_json

from deckbuilder.cards.card import Card
from deckbuilder.cards.figures import figure_of
from deckbuilder.cards.names import fold, spelling
from deckbuilder.cards.records import from_stored, to_stored
from deckbuilder.cards.vocabulary import tag
from deckbuilder.db.editions import Archetypes, Edition, Layer, UserEdit, editions
from deckbuilder.db.plain_sql import dumps, insert_rows, many_rows, pairs, rows_of, touch, value_of
from deckbuilder.db.review_states import ReviewStates
from deckbuilder.db.word_rows import Entered, tag_word, word_rows
from deckbuilder.progress import Progress

_BATCH = 1000
_CHOSEN = "IN (SELECT value FROM json_each(?))"
_ENTRY_COLUMNS = "id, card_id, hidden_in, sort_name, kind, type, attribute, level, attack, defense, data"
_PROPERTIES = attrgetter(
    "kinds", "subtypes", "realm", "attributes", "types", "families", "classifications", "movement", "attack_natures",
    "archetypes",
)  # fmt: skip


def all_card_ids(connection: Connection) -> set[str]:
    every = "SELECT card_id FROM version UNION SELECT card_id FROM edit UNION SELECT card_id FROM entry"
    return {card_id for (card_id,) in rows_of(connection, every)}


def reindex(connection: Connection, card_ids: Collection[str], progress: Progress) -> None:
    with many_rows(connection):
        _reindex(connection, sorted(card_ids), progress)


def _reindex(connection: Connection, ordered: list[str], progress: Progress) -> None:
    archetypes = Archetypes(pairs(connection, "SELECT code, name FROM archetype"))
    last_id = value_of(connection.execute("SELECT coalesce(max(id), 0) FROM entry"))
    # All deleting comes first, because each delete makes FTS5 write out what it has gathered in memory.
    for table, column in (("words", "rowid"), ("name", "entry_id"), ("entry", "id")):
        delete = f"DELETE FROM {table} WHERE {column} IN (SELECT id FROM entry WHERE card_id {_CHOSEN})"
        connection.execute(delete, (dumps(ordered),))
    entries, batches = _Entries(last_id), [ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH)]
    rows = _Rows([], [], [], set())
    # SQLite writes one batch on another core while the next is made. Only one thread uses the connection at a time.
    with ThreadPoolExecutor(1) as writer:
        for number, batch in enumerate(batches):
            progress("Indexing cards", number * _BATCH, len(ordered))
            cards = _cards(connection, batch, archetypes)
            written = writer.submit(rows.insert, connection) if number else None
            rows = entries.rows_for(cards)
            if written:
                written.result()
    rows.insert(connection)
    touch(connection, "cards")


def _cards(connection: Connection, card_ids: list[str], archetypes: Archetypes) -> Iterator[dict[Edition, Card]]:
    """It has done with the connection when it returns."""
    chosen = dumps(card_ids)
    binned = pairs(connection, "SELECT key, name FROM bin WHERE kind = 'card'")
    stored: dict[str, list[tuple[str, str]]] = {card_id: [] for card_id in card_ids}
    for card_id, language, data, _, _ in sorted(
        rows_of(
            connection,
            "SELECT card_id, language, data, position, -coalesce(passcode, 0) FROM version "
            f"JOIN source ON source.id = source_id WHERE card_id {_CHOSEN}",
            chosen,
        ),
        key=itemgetter(3, 4),
    ):
        stored[card_id].append((language, data))
    edits: dict[str, dict[str, UserEdit]] = {}
    select = f"SELECT card_id, edition, changes, copy_of_card FROM edit WHERE card_id {_CHOSEN}"
    for card_id, edition, changes, copy in rows_of(connection, select, chosen):
        edits.setdefault(card_id, {})[edition] = UserEdit(json.loads(changes), from_stored(json.loads(copy)))
    reviews = ReviewStates(connection, card_ids)

    def versions(card_id: str) -> dict[Edition, Card]:
        layers = [Layer(language, from_stored(from_json(data))) for language, data in stored[card_id]]
        return reviews.of(editions(card_id, layers, edits.get(card_id, {}), archetypes))

    return (versions(card_id) for card_id in card_ids if card_id not in binned)


class _Rows(NamedTuple):
    entries: list[tuple[Any, ...]]
    names: list[tuple[Any, ...]]
    words: list[tuple[Any, ...]]
    """By rising id, as FTS5 would otherwise write out what it has gathered at each step back."""
    terms: set[tuple[str, str]]

    def insert(self, connection: Connection) -> None:
        insert_rows(connection, f"INSERT INTO entry ({_ENTRY_COLUMNS})", self.entries)
        insert_rows(connection, "INSERT INTO name (entry_id, spelling, folded, shown)", self.names)
        insert_rows(connection, "INSERT INTO words (rowid, name, text, tags)", self.words)
        insert_rows(connection, "INSERT OR IGNORE INTO term (tag, label)", sorted(self.terms))


class _Entries:
    """Makes the rows of the derived tables."""

    def __init__(self, last_id: int) -> None:
        self._id = last_id
        self._properties: dict[tuple[Any, ...], tuple[str, str, str, str]] = {}

    def rows_for(self, cards: Iterable[dict[Edition, Card]]) -> _Rows:
        self._rows = rows = _Rows([], [], [], set())
        for versions in cards:
            rows.words.extend(word_rows([self._add(card, each, len(versions) > 1) for each, card in versions.items()]))
        return rows

    def _add(self, card: Card, edition: Edition, has_two_versions: bool) -> Entered:
        self._id += 1
        other = "" if not has_two_versions else "manga" if edition == "imported" else "imported"
        tags, *columns = self._of_properties(card)
        data, folded = dumps(to_stored(card)), fold(card.name)
        figures = card.level, card.attack, figure_of(card, "defense")
        self._rows.entries.append((self._id, card.id, other, folded, *columns, *figures, data))
        for key, name in {spelling(name): name for name in reversed(card.names)}.items():
            self._rows.names.append((self._id, key, folded if name is card.name else fold(name), name))
        return Entered(self._id, card, edition, tags)

    def _of_properties(self, card: Card) -> tuple[str, str, str, str]:
        """The tags, and the columns for kind, type and attribute. Most cards share them with an earlier one."""
        key = _PROPERTIES(card)
        if (found := self._properties.get(key)) is None:
            terms = [(tag(field, value), value) for field, values in card.properties().items() for value in values]
            self._rows.terms.update(terms)
            found = self._properties[key] = (
                " ".join([tag_word(name) for name, _ in terms]),
                " ".join(card.kinds + card.subtypes),
                " ".join(card.types).lower(),
                " ".join(card.attributes).lower(),
            )
        return found

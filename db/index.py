"""Keeping the derived tables, which search reads, in step with the sources."""

import json
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import fold, spelling
from deckbuilder.cards.records import from_stored, to_stored
from deckbuilder.cards.vocabulary import SCHOOLS, tag
from deckbuilder.db.database import dumps, touch
from deckbuilder.db.editions import Archetypes, Edition, Layer, UserEdit, editions
from deckbuilder.progress import Progress
from deckbuilder.query.tree import searchable_names, searchable_texts, state_tags

_BATCH = 200
_CHOSEN = "IN (SELECT value FROM json_each(?))"
# A word that no query can hold, so that a phrase never matches across two names or texts.
_BETWEEN = " | "


def tag_word(name: str) -> str:
    """The colon in front keeps tags away from the prefixes of real words."""
    return f":{name}" if name.isascii() and name.replace(":", "").isalnum() else f":{name.encode().hex()}"


def all_card_ids(connection: Connection) -> set[str]:
    every = "SELECT card_id FROM version UNION SELECT card_id FROM edit UNION SELECT card_id FROM entry"
    return set(connection.exec_driver_sql(every).scalars())


def reindex(connection: Connection, card_ids: Collection[str], progress: Progress) -> None:
    archetypes = Archetypes(dict(connection.exec_driver_sql("SELECT code, name FROM archetype").all()))
    ordered = sorted(card_ids)
    for start in range(0, len(ordered), _BATCH):
        progress("Reading card texts", start, len(ordered))
        _reindex_batch(connection, ordered[start : start + _BATCH], archetypes)
    touch(connection, "cards")


def _reindex_batch(connection: Connection, card_ids: list[str], archetypes: Archetypes) -> None:
    run, chosen = connection.exec_driver_sql, (dumps(card_ids),)
    layers: dict[str, list[Layer]] = {card_id: [] for card_id in card_ids}
    for card_id, language, data in run(
        f"SELECT card_id, language, data FROM version JOIN source ON source.id = source_id WHERE card_id {_CHOSEN} "
        "ORDER BY position, passcode DESC",
        chosen,
    ):
        layers[card_id].append(Layer(language, from_stored(json.loads(data))))
    edits: dict[str, dict[str, UserEdit]] = {}
    for card_id, edition, changes, copy in run(
        f"SELECT card_id, edition, changes, copy_of_card FROM edit WHERE card_id {_CHOSEN}", chosen
    ):
        edits.setdefault(card_id, {})[edition] = UserEdit(json.loads(changes), from_stored(json.loads(copy)))
    run(f"DELETE FROM words WHERE rowid IN (SELECT id FROM entry WHERE card_id {_CHOSEN})", chosen)
    run(f"DELETE FROM name WHERE entry_id IN (SELECT id FROM entry WHERE card_id {_CHOSEN})", chosen)
    run(f"DELETE FROM entry WHERE card_id {_CHOSEN}", chosen)
    rows = _Rows(run("SELECT coalesce(max(id), 0) FROM entry").scalar_one())
    binned = set(run("SELECT key FROM bin WHERE kind = 'card'").scalars())
    for card_id in card_ids:
        if card_id not in binned:
            rows.add(editions(card_id, layers[card_id], edits.get(card_id, {}), archetypes))
    rows.insert(connection)


class _Rows:
    def __init__(self, last_id: int) -> None:
        self._id = last_id
        self._entries: list[tuple[Any, ...]] = []
        self._words: list[tuple[Any, ...]] = []
        self._names: list[tuple[Any, ...]] = []
        self._terms: set[tuple[str, str]] = set()

    def add(self, versions: dict[Edition, Card]) -> None:
        for edition, card in versions.items():
            self._id += 1
            other = next((name for name in versions if name != edition), "")
            self._entries.append(
                (
                    *(self._id, card.id, other, fold(card.name)),
                    *(" ".join(values).lower() for values in (card.kinds + card.subtypes, card.types, card.attributes)),
                    *(card.level, card.attack, card.defense, dumps(to_stored(card))),
                )
            )
            names, texts = (_BETWEEN.join(parts) for parts in (searchable_names(card), searchable_texts(card)))
            self._words.append((self._id, names, texts, " ".join(map(tag_word, _tags(card, versions.get("manga"))))))
            spelt = {spelling(name): name for name in reversed(card.names)}
            self._names += [(self._id, key, fold(name), name) for key, name in spelt.items()]
            self._terms.update((field, value) for field, values in card.properties().items() for value in values)

    def insert(self, connection: Connection) -> None:
        terms = [(tag(field, value), value) for field, value in sorted(self._terms)]
        for statement, rows in (
            (
                "INSERT INTO entry (id, card_id, hidden_in, sort_name, kind, type, attribute, level, attack, defense, data) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                self._entries,
            ),
            ("INSERT INTO words (rowid, name, text, tags) VALUES (?, ?, ?, ?)", self._words),
            ("INSERT INTO name (entry_id, spelling, folded, shown) VALUES (?, ?, ?, ?)", self._names),
            ("INSERT OR IGNORE INTO term (tag, label) VALUES (?, ?)", terms),
        ):
            if rows:
                connection.exec_driver_sql(statement, rows)


def _tags(card: Card, manga: Card | None) -> set[str]:
    tags = card.tags | state_tags(card)
    if manga is None or manga is card:
        return set(tags)
    # A database lacks the manga's unprinted properties, and bans by effect judge the manga's version.
    unprinted = ("realm:", "family:", "classification:", "movement:", "nature:", "does:")
    from_manga = {tag for tag in manga.tags | state_tags(manga) if tag.startswith(unprinted)}
    return {tag for tag in tags if not tag.startswith(unprinted[3:])} | from_manga | _schools(manga)


def _schools(card: Card) -> set[str]:
    return {tag("type", name) for name in card.types if name in SCHOOLS}

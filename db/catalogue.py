"""Finding cards: by query, by name, and for the copies in a deck."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, overload

from rapidfuzz import fuzz, process
from sqlalchemy import Connection

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Ref
from deckbuilder.cards.names import fold, spelling
from deckbuilder.cards.records import from_stored
from deckbuilder.db.database import Database, dumps, get_setting
from deckbuilder.db.editions import Edition
from deckbuilder.db.index import tag_word
from deckbuilder.db.sql import select_ids
from deckbuilder.query.parser import Parsed
from deckbuilder.query.tree import EVERYTHING, AllOf, Named, Query, wanted_words

SORT_COLUMNS = ("sort_name", "kind", "type", "attribute", "level", "attack", "defense")
_PAGE = 32
_CACHED_CARDS = 4096
_LEAST_SIMILARITY = 75


class Results(Sequence[Card]):
    """Matching cards in order. They are loaded as they are looked at."""

    def __init__(self, catalogue: "Catalogue", entry_ids: list[int]) -> None:
        self._catalogue, self._entry_ids = catalogue, entry_ids

    def __len__(self) -> int:
        return len(self._entry_ids)

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> "Results": ...
    def __getitem__(self, index: int | slice) -> "Card | Results":
        if isinstance(index, slice):
            return Results(self._catalogue, self._entry_ids[index])
        return self._catalogue.entry(self._entry_ids[index], self._entry_ids[index : index + _PAGE])


class Catalogue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._revision = None
        self._cards: dict[int, Card] = {}
        self._orders: dict[tuple[str, str, bool], list[int]] = {}
        self._places: dict[tuple[str, str, bool], dict[int, int]] = {}
        self._names: dict[str, str] = {}

    def search(
        self, parsed: Parsed, edition: Edition = "imported", sort: str = "", descending: bool = False
    ) -> Results:
        """Without a column to `sort` by, the best matches come first."""
        with self._database.reading() as connection:
            self._notice_changes(connection)
            key = (edition, sort or "sort_name", descending)
            if key not in self._orders:
                self._load_order(connection, *key)
            if parsed.query == EVERYTHING:
                return Results(self, self._orders[key])
            places = self._places[key]
            left = _ids(connection, parsed.query)
            if len(left) < len(places) or not left <= places.keys():
                left = places.keys() & left
            ordered: list[int] = []
            for tier in () if sort else _tiers(connection, parsed):
                ordered += sorted(left & tier, key=places.__getitem__)
                left -= tier
            return Results(self, ordered + sorted(left, key=places.__getitem__))

    def entry(self, entry_id: int, neighbours: Sequence[int] = ()) -> Card:
        if entry_id not in self._cards:
            if len(self._cards) > _CACHED_CARDS:
                self._cards.clear()
            missing = [each for each in (entry_id, *neighbours) if each not in self._cards]
            with self._database.reading() as connection:
                for found, data in connection.exec_driver_sql(
                    "SELECT id, data FROM entry WHERE id IN (SELECT value FROM json_each(?))", (dumps(missing),)
                ):
                    self._cards[found] = from_stored(json.loads(data))
        # Another program may have changed the library since the search.
        return self._cards.get(entry_id) or Card("(no longer in the library)", ("non-game",))

    def by_id(self, card_ids: Iterable[str], edition: Edition) -> dict[str, Card]:
        return self._keyed("SELECT card_id, data FROM entry WHERE card_id", card_ids, edition)

    def by_passcode(self, passcodes: Iterable[int], edition: Edition) -> dict[int, Card]:
        select = "SELECT passcode, entry.data FROM version JOIN entry USING (card_id) WHERE passcode"
        return self._keyed(select, passcodes, edition)

    def named(self, name: str, edition: Edition, kinds: Collection[str] = ()) -> list[Card]:
        """The cards that a name may mean: those of the given kinds first, then those spelt exactly so."""
        with self._database.reading() as connection:
            rows = connection.exec_driver_sql(
                "SELECT DISTINCT data FROM name JOIN entry ON entry.id = entry_id "
                "WHERE (folded = ? OR spelling = ?) AND hidden_in != ? ORDER BY card_id",
                (fold(name) or name, spelling(name), edition),
            ).scalars()
            cards = [from_stored(json.loads(data)) for data in rows]

        def fit(card: Card) -> tuple[bool, ...]:
            in_game = not set(card.kinds).isdisjoint(kinds)
            return in_game, spelling(name) in map(spelling, card.names), card.name == name, card.alias is None

        best = max(map(fit, cards), default=None)
        return [card for card in cards if fit(card) == best]

    def resolve(self, refs: Iterable[Ref], edition: Edition, kinds: Collection[str] = ()) -> dict[Ref, Card]:
        """The card for each copy that has one: by id, else by passcode, else by a name that means one card."""
        refs = set(refs)
        by_id = self.by_id((ref.card_id for ref in refs), edition)
        by_passcode = self.by_passcode(
            (ref.passcode for ref in refs if ref.passcode and ref.card_id not in by_id), edition
        )
        cards = {}
        for ref in refs:
            if card := by_id.get(ref.card_id) or by_passcode.get(ref.passcode or 0):
                cards[ref] = card
            elif not (ref.card_id or ref.passcode) and len(named := self.named(ref.name, edition, kinds)) == 1:
                cards[ref] = named[0]
        return cards

    def similar_names(self, text: str, limit: int = 3) -> list[str]:
        """For "did you mean"."""
        with self._database.reading() as connection:
            self._notice_changes(connection)
            if not self._names:
                self._names = dict(connection.exec_driver_sql("SELECT folded, shown FROM name").all())
        wanted, names = fold(text), list(self._names)
        found = process.extract(wanted, names, scorer=fuzz.ratio, limit=limit, score_cutoff=_LEAST_SIMILARITY)
        if not found and len(wanted) > 4:
            starts = [name[: len(wanted) + 1] for name in names]
            found = process.extract(wanted, starts, scorer=fuzz.ratio, limit=limit, score_cutoff=_LEAST_SIMILARITY)
        return [self._names[names[index]] for _, _, index in found]

    def values_in_use(self, field: str) -> list[str]:
        with self._database.reading() as connection:
            run = connection.exec_driver_sql
            terms = run(
                "SELECT tag, label FROM term WHERE tag LIKE ? ORDER BY label COLLATE NOCASE", (f"{field}:%",)
            ).all()
            in_use = "SELECT 1 FROM words WHERE words MATCH ? LIMIT 1"
            return [label for tag, label in terms if run(in_use, (f'tags: "{tag_word(tag)}"',)).scalar()]

    def _keyed(self, select: str, keys: Iterable[Any], edition: Edition) -> dict[Any, Card]:
        with self._database.reading() as connection:
            rows = connection.exec_driver_sql(
                f"{select} IN (SELECT value FROM json_each(?)) AND hidden_in != ?", (dumps(list(keys)), edition)
            )
            return {key: from_stored(json.loads(data)) for key, data in dict(rows.all()).items()}

    def _notice_changes(self, connection: Connection) -> None:
        if (revision := get_setting(connection, "revision")) != self._revision:
            self._revision = revision
            for cache in (self._cards, self._orders, self._places, self._names):
                cache.clear()

    def _load_order(self, connection: Connection, edition: str, column: str, descending: bool) -> None:
        if column not in SORT_COLUMNS:
            raise ValueError(f"cannot sort by {column}")
        by = f"nullif({column}, '') {'DESC' if descending else 'ASC'} NULLS LAST, sort_name, card_id"
        rows = connection.exec_driver_sql(f"SELECT id FROM entry WHERE hidden_in != ? ORDER BY {by}", (edition,))
        order = self._orders[edition, column, descending] = list(rows.scalars())
        self._places[edition, column, descending] = {entry_id: place for place, entry_id in enumerate(order)}


def _ids(connection: Connection, query: Query) -> set[int]:
    parameters: list[Any] = []
    return _fetch_ids(connection, select_ids(query, parameters), parameters)


def _fetch_ids(connection: Connection, select: str, parameters: list[Any]) -> set[int]:
    # One string crosses from SQLite several times faster than thousands of rows.
    joined = connection.exec_driver_sql(f"SELECT group_concat(id) FROM ({select})", tuple(parameters)).scalar()
    return set(json.loads(f"[{joined or ''}]"))


def _tiers(connection: Connection, parsed: Parsed) -> list[set[int]]:
    """Entries whose name is the text, is its words, starts with them, or holds them."""
    words = [replace(each, place="name") for each in wanted_words(parsed.query) if each.place != "text"]
    phrase = " ".join(each.phrase for each in words)
    between = "SELECT entry_id AS id FROM name WHERE folded BETWEEN ? AND ?"
    tiers = [_ids(connection, Named(spelling(parsed.text)))]
    if words:
        tiers += [_fetch_ids(connection, between, [phrase, end]) for end in (phrase, f"{phrase}\U0010ffff")]
        tiers.append(_ids(connection, AllOf(tuple(words))))
    return tiers

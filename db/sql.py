"""A query tree as SQL. What the user typed only ever travels as a parameter."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, assert_never

from pydantic_core import from_json

from deckbuilder.cards.names import spelling
from deckbuilder.db.database import Database, dumps
from deckbuilder.db.index import tag_word
from deckbuilder.query.parser import Parsed
from deckbuilder.query.tree import (
    AllOf,
    Among,
    AnyOf,
    Compare,
    Named,
    Not,
    Owned,
    Passcode,
    Query,
    Tag,
    Words,
    wanted_words,
)

SORT_COLUMNS = ("sort_name", "kind", "type", "attribute", "level", "attack", "defense")
_LAST_CHARACTER = "\U0010ffff"
_DEEPEST_EXPRESSION = 6
"""The parser of FTS5 has a small stack."""
_REMEMBERED_ANSWERS = 5
_REMEMBERED_ORDERS = 3


class Order:
    """The entries that one edition shows, sorted by one column."""

    def __init__(self, ids: list[int], hidden: set[int]) -> None:
        self.ids, self.hidden = ids, hidden
        self._places = dict(zip(ids, range(len(ids)), strict=True))

    def ranked(self, matching: Set[int], tiers: Iterable[Set[int]]) -> Iterator[int]:
        """The matches of each tier in turn, then the rest. A tier is asked for only when its turn comes."""
        given: set[int] = set()
        for tier in tiers if len(matching) > 1 else ():
            new = (tier & matching) - given
            yield from self._sorted(new)
            given |= new
            if len(given) == len(matching):
                return
        yield from (entry_id for entry_id in self._sorted(matching) if entry_id not in given)

    def _sorted(self, chosen: Set[int]) -> Iterable[int]:
        # Of a large share, the first screenful turns up sooner by walking along the whole order.
        if len(chosen) * 50 > len(self.ids):
            return filter(chosen.__contains__, self.ids)
        return sorted(chosen, key=self._places.__getitem__)


class Matcher:
    """Answers queries on one state of the cards with the ids of entries.

    While a query is typed only its last term changes, so the answers to the others are remembered.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._remembered = lru_cache(_REMEMBERED_ANSWERS)(self._set)
        self.order = lru_cache(_REMEMBERED_ORDERS)(self._order)

    def ids(self, query: Query) -> Set[int]:
        match query:
            case Words() | Tag():
                return self._in_index(query)
            case Named(spelt, unfinished):
                return self._names("spelling", spelt, unfinished)
            case Compare(figure, comparison, str(other)):
                return self._remembered(f"SELECT id FROM entry WHERE {figure} {comparison} {other}")
            case Compare(figure, comparison, number):
                return self._remembered(f"SELECT id FROM entry WHERE {figure} {comparison} ?", number)
            case Passcode(passcode):
                return self._set("SELECT id FROM version JOIN entry USING (card_id) WHERE passcode = ?", passcode)
            case Among(card_ids):
                select = "SELECT id FROM entry WHERE card_id IN (SELECT value FROM json_each(?))"
                return self._remembered(select, dumps(list(card_ids)))
            case Owned():
                return self._set("SELECT id FROM entry WHERE card_id IN (SELECT card_id FROM owned)")
            case Not(part):
                return self._everything - self.ids(part)
            case AllOf(parts):
                return self._all_of(parts)
            case AnyOf(parts):
                return self._in_index(query) if _full_text(query) else _union([self.ids(part) for part in parts])
            case _:
                assert_never(query)

    def tiers(self, parsed: Parsed) -> Iterator[Set[int]]:
        """Entries whose name is the text, is its words, starts with the text or its words, or holds them."""
        words = [replace(each, place="name") for each in wanted_words(parsed.query) if each.place != "text"]
        phrase = " ".join(each.phrase for each in words)
        yield self._names("spelling", spelling(parsed.text), unfinished=False)
        if words:
            yield self._names("folded", phrase, unfinished=False)
            if spelling(parsed.text) != phrase:
                yield self._names("spelling", spelling(parsed.text), unfinished=True)
            yield self._names("folded", phrase, unfinished=True)
            yield self.ids(AllOf(tuple(words)))

    def _all_of(self, parts: tuple[Query, ...]) -> Set[int]:
        """The index answers as many parts as it can at once."""
        indexed = tuple(part for part in parts if _full_text(part.part if isinstance(part, Not) else part, 1))
        answers = []
        if _full_text(AllOf(indexed)):
            answers, parts = [self._in_index(AllOf(indexed))], tuple(part for part in parts if part not in indexed)
        answers += [self.ids(part) for part in parts if not isinstance(part, Not)]
        result, *others = sorted(answers, key=len) or [self._everything]
        for other in others:
            result = result & other
        for part in parts:
            if isinstance(part, Not):
                result = result - self.ids(part.part)
        return result

    def _in_index(self, query: Query) -> Set[int]:
        return self._remembered("SELECT rowid AS id FROM words WHERE words MATCH ?", _full_text(query))

    def _names(self, column: str, name: str, unfinished: bool) -> Set[int]:
        select = f"SELECT entry_id AS id FROM name WHERE {column} BETWEEN ? AND ?"
        return self._set(select, name, name + _LAST_CHARACTER * unfinished)

    @cached_property
    def _everything(self) -> Set[int]:
        return self._set("SELECT id FROM entry")

    def _order(self, edition: str, column: str, descending: bool) -> Order:
        if column not in SORT_COLUMNS:
            raise ValueError(f"cannot sort by {column}")
        by = f"nullif({column}, '') {'DESC' if descending else 'ASC'} NULLS LAST, " * (
            column != "sort_name" or descending
        )
        select = f"SELECT id FROM entry WHERE hidden_in != ? ORDER BY {by}sort_name, card_id"
        with self._database.reading():
            ids = [entry_id for (entry_id,) in fetch(self._database, select, edition)]
            return Order(ids, self._set("SELECT id FROM entry WHERE hidden_in = ?", edition))

    def _set(self, select: str, *parameters: Any) -> set[int]:
        # One string crosses from SQLite several times faster than thousands of rows.
        (joined,) = fetch(self._database, f"SELECT group_concat(id) FROM ({select})", *parameters)[0]
        return set(from_json(f"[{joined or ''}]"))


def fetch(database: Database, select: str, *parameters: Any) -> list[Any]:
    """Straight through the driver: a keystroke takes several statements, and SQLAlchemy would double their cost."""
    with database.reading() as connection:
        return list(connection.connection.cursor().execute(select, parameters).fetchall())


def _union(answers: list[Set[int]]) -> Set[int]:
    result, *others = sorted(answers, key=len, reverse=True) or [frozenset()]
    for other in others:
        result = result if other <= result else result | other
    return result


def _full_text(query: Query, depth: int = 0) -> str | None:
    """The query as one FTS5 expression, where the index can answer it alone."""
    match query:
        case Words(place, phrase, unfinished):
            # No word looks like a tag, so one that may stand anywhere needs no column, which is faster.
            return f'{"" if place == "any" else place + ": "}"{phrase}"{"*" * unfinished}'
        case Tag(tag):
            return f'"{tag_word(tag)}"'
        case AllOf(parts) if depth < _DEEPEST_EXPRESSION:
            wanted = [_full_text(part, depth + 1) for part in parts if not isinstance(part, Not)]
            unwanted = [_full_text(part.part, depth + 1) for part in parts if isinstance(part, Not)]
            if wanted and None not in wanted + unwanted:
                expression = f"({' AND '.join(map(str, wanted))})"
                return f"({expression} NOT ({' OR '.join(map(str, unwanted))}))" if unwanted else expression
        case AnyOf(parts) if depth < _DEEPEST_EXPRESSION:
            choices = [_full_text(part, depth + 1) for part in parts]
            if choices and None not in choices:
                return f"({' OR '.join(map(str, choices))})"
    return None

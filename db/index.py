"""Keeping the derived tables, which search reads, in step with the sources."""

import json
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlalchemy import Connection

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import fold, spelling
from deckbuilder.cards.records import from_stored, to_stored
from deckbuilder.cards.vocabulary import SCHOOLS, tag
from deckbuilder.db.database import dumps, for_each, pairs, rows_of, touch
from deckbuilder.db.editions import Archetypes, Edition, Layer, UserEdit, editions
from deckbuilder.db.review_states import ReviewStates
from deckbuilder.db.text_readers import Job, TextReaders
from deckbuilder.progress import Progress
from deckbuilder.query.tree import searchable_names, searchable_texts, state_tags

_BATCH = 2000
_JOB = 100
_CHOSEN = "IN (SELECT value FROM json_each(?))"
# A word that no query can hold, so that a phrase never matches across two names or texts.
_BETWEEN = " | "
# A database lacks the manga's unprinted properties, and bans by effect judge the manga's version.
_ONLY_THE_MANGAS = ("movement:", "nature:", "does:")
_ALSO_THE_MANGAS = ("realm:", "family:", "classification:", *_ONLY_THE_MANGAS)
_ENTRY_COLUMNS = "id, card_id, hidden_in, sort_name, kind, type, attribute, level, attack, defense, data"


@lru_cache(maxsize=8192)
def tag_word(name: str) -> str:
    """The colon in front keeps tags away from the prefixes of real words."""
    return f":{name}" if name.isascii() and name.replace(":", "").isalnum() else f":{name.encode().hex()}"


def all_card_ids(connection: Connection) -> set[str]:
    every = "SELECT card_id FROM version UNION SELECT card_id FROM edit UNION SELECT card_id FROM entry"
    return {card_id for (card_id,) in rows_of(connection, every)}


def reindex(connection: Connection, card_ids: Collection[str], progress: Progress) -> None:
    archetypes = Archetypes(pairs(connection, "SELECT code, name FROM archetype"))
    ordered = sorted(card_ids)
    last_id = connection.exec_driver_sql("SELECT coalesce(max(id), 0) FROM entry").scalar_one()
    # All deleting comes first, because each delete makes FTS5 write out what it has gathered in memory.
    for table, column in (("words", "rowid"), ("name", "entry_id"), ("entry", "id")):
        delete = f"DELETE FROM {table} WHERE {column} IN (SELECT id FROM entry WHERE card_id {_CHOSEN})"
        connection.exec_driver_sql(delete, (dumps(ordered),))
    with TextReaders(len(ordered)) as readers:
        rows = _Rows(
            last_id, readers, lambda done: progress("Reading card texts", min(done, len(ordered)), len(ordered))
        )
        for start in range(0, len(ordered), _BATCH):
            for versions in _cards(connection, ordered[start : start + _BATCH], archetypes):
                rows.add(versions)
            rows.insert(connection, is_last=start + _BATCH >= len(ordered))
    touch(connection, "cards")


def _cards(connection: Connection, card_ids: list[str], archetypes: Archetypes) -> Iterator[dict[Edition, Card]]:
    chosen = dumps(card_ids)
    binned = pairs(connection, "SELECT key, name FROM bin WHERE kind = 'card'")
    layers: dict[str, list[Layer]] = {card_id: [] for card_id in card_ids}
    for card_id, language, data, _, _ in sorted(
        rows_of(
            connection,
            "SELECT card_id, language, data, position, -coalesce(passcode, 0) FROM version "
            f"JOIN source ON source.id = source_id WHERE card_id {_CHOSEN}",
            chosen,
        ),
        key=lambda row: row[3:],
    ):
        layers[card_id].append(Layer(language, from_stored(from_json(data))))
    edits: dict[str, dict[str, UserEdit]] = {}
    select = f"SELECT card_id, edition, changes, copy_of_card FROM edit WHERE card_id {_CHOSEN}"
    for card_id, edition, changes, copy in rows_of(connection, select, chosen):
        edits.setdefault(card_id, {})[edition] = UserEdit(json.loads(changes), from_stored(json.loads(copy)))
    reviews = ReviewStates(connection, card_ids)
    for card_id in card_ids:
        if card_id not in binned:
            yield reviews.of(editions(card_id, layers[card_id], edits.get(card_id, {}), archetypes))


class _Unread(NamedTuple):
    """A row for the text index, which waits for the tags that come from reading the card's text."""

    card: Card
    data: str
    words: tuple[int, str, str]
    tags: str
    has_all_tags: bool


class _Rows:
    def __init__(self, last_id: int, readers: TextReaders, report: Callable[[int], None]) -> None:
        self._id, self._readers, self._report = last_id, readers, report
        self._entries: list[tuple[Any, ...]] = []
        self._names: list[tuple[Any, ...]] = []
        self._terms: set[tuple[str, str]] = set()
        self._properties: dict[tuple[Any, ...], tuple[str, str, str, str]] = {}
        self._unread: list[_Unread] = []
        self._jobs: list[tuple[list[_Unread], Job]] = []
        self._done = 0

    def add(self, versions: dict[Edition, Card]) -> None:
        for edition, card in versions.items():
            self._id += 1
            other = "" if len(versions) == 1 else "manga" if edition == "imported" else "imported"
            tags, *columns = self._of_properties(card)
            if other:
                tags = " ".join(map(tag_word, _tags_of_one_version(card, versions["manga"], versions["imported"])))
            data, folded = dumps(to_stored(card)), fold(card.name)
            self._entries.append(
                (self._id, card.id, other, folded, *columns, card.level, card.attack, card.defense, data)
            )
            for key, name in {spelling(name): name for name in reversed(card.names)}.items():
                self._names.append((self._id, key, folded if name is card.name else fold(name), name))
            names, texts = _BETWEEN.join(searchable_names(card)), _BETWEEN.join(searchable_texts(card))
            self._unread.append(_Unread(card, data, (self._id, names, texts), tags, has_all_tags=bool(other)))
        if len(self._unread) >= _JOB:
            self._start_job()

    def _start_job(self) -> None:
        job = self._readers.start([each.card for each in self._unread], [each.data for each in self._unread])
        self._jobs.append((self._unread, job))
        self._unread = []
        self._report(self._done)

    def _words(self, jobs: list[tuple[list[_Unread], Job]]) -> list[tuple[Any, ...]]:
        rows = []
        # The helpers work from the front, so this process takes its share from the back.
        for unread, job in reversed(jobs):
            for each, states in zip(unread, self._readers.finish(job), strict=True):
                rows.append((*each.words, " ".join((each.tags, *map(tag_word, () if each.has_all_tags else states)))))
            self._done += len(unread)
            self._report(self._done)
        return sorted(rows)

    def _of_properties(self, card: Card) -> tuple[str, str, str, str]:
        """The tags, and the columns for kind, type and attribute. Most cards share them with an earlier one."""
        key = (
            *(card.kinds, card.subtypes, card.realm, card.attributes, card.types, card.families),
            *(card.classifications, card.movement, card.attack_natures, card.archetypes),
        )
        if (found := self._properties.get(key)) is None:
            terms = [(tag(field, value), value) for field, values in card.properties().items() for value in values]
            self._terms.update(terms)
            found = self._properties[key] = (
                " ".join([tag_word(name) for name, _ in terms]),
                " ".join(card.kinds + card.subtypes),
                " ".join(card.types).lower(),
                " ".join(card.attributes).lower(),
            )
        return found

    def insert(self, connection: Connection, is_last: bool) -> None:
        """The last jobs stay open, so that the helpers have work while this process writes."""
        self._start_job()
        for_each(connection, f"INSERT INTO entry ({_ENTRY_COLUMNS}) VALUES ({', '.join('?' * 11)})", self._entries)
        for_each(connection, "INSERT INTO name (entry_id, spelling, folded, shown) VALUES (?, ?, ?, ?)", self._names)
        for_each(connection, "INSERT OR IGNORE INTO term (tag, label) VALUES (?, ?)", sorted(self._terms))
        self._entries, self._names, self._terms = [], [], set()
        due = max(0, len(self._jobs) - (0 if is_last else _BATCH // _JOB))
        jobs, self._jobs = self._jobs[:due], self._jobs[due:]
        for_each(connection, "INSERT INTO words (rowid, name, text, tags) VALUES (?, ?, ?, ?)", self._words(jobs))


def _tags_of_one_version(card: Card, manga: Card, imported: Card) -> set[str]:
    """Either version is found by what only the other knows of the card."""
    tags = card.tags | state_tags(card)
    if card is manga:
        return {*tags, *(tag("archetype", name) for name in imported.archetypes)}
    from_manga = {each for each in manga.tags | state_tags(manga) if each.startswith(_ALSO_THE_MANGAS)}
    schools = {tag("type", name) for name in manga.types if name in SCHOOLS}
    return {each for each in tags if not each.startswith(_ONLY_THE_MANGAS)} | from_manga | schools

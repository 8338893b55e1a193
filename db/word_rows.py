"""The rows of the full-text index. Each waits for the tags that come from reading its card's text."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.vocabulary import SCHOOLS, tag
from deckbuilder.db.editions import Edition
from deckbuilder.db.text_readers import Job, TextReaders
from deckbuilder.language import wording_for_duels
from deckbuilder.language.gist import Gist, Wording
from deckbuilder.query.tree import searchable_names, searchable_texts, state_tags, stemmer

_CARDS_IN_A_JOB = 70
"""So few that the answer fits into the smallest pipe, and a helper never waits to be rid of it."""
_MOST_OPEN_JOBS = 300
"""Up to here this process leaves the reading to the helpers, and does what only it can do."""
# A word that no query can hold, so that a phrase never matches across two names or texts.
_BETWEEN = " | "
# A database lacks the manga's unprinted properties, and bans by effect judge the manga's version.
_ONLY_THE_MANGAS = ("movement:", "nature:", "does:")
_ALSO_THE_MANGAS = ("realm:", "family:", "classification:", *_ONLY_THE_MANGAS)


class Entered(NamedTuple):
    """One version of a card, with the id of its entry and the tags of its properties."""

    id: int
    card: Card
    edition: Edition
    tags: str


_Unread = list[tuple[Entered, Wording | None]]
"""The versions of one card."""


@lru_cache(maxsize=8192)
def tag_word(name: str) -> str:
    """The colon in front keeps tags away from the prefixes of real words."""
    return f":{name}" if name.isascii() and name.replace(":", "").isalnum() else f":{name.encode().hex()}"


def stem_word(stem: str) -> str:
    """Stands in the index for the words that have this stem but differ from it."""
    return f"|{stem}"


@lru_cache(maxsize=2**16)
def _stem_word_of(word: str) -> str:
    stem = stemmer()(word)
    return "" if stem == word else stem_word(stem)


def _column(texts: list[str]) -> str:
    joined = _BETWEEN.join(texts)
    return f"{joined} {' '.join(dict.fromkeys(map(_stem_word_of, joined.split())))}"


def word_counts(columns: Iterable[str]) -> Counter[str]:
    """How often each word stands in these names and texts of the index."""
    counts: Counter[str] = Counter()
    for column in columns:
        counts.update(column.split())
    return Counter({word: count for word, count in counts.items() if word.isalnum()})


@lru_cache(maxsize=256)
def _tag_words(names: frozenset[str]) -> str:
    return " ".join(map(tag_word, sorted(names)))


class WordRows:
    """They go in by rising id, as FTS5 would otherwise write out what it has gathered at each step back."""

    def __init__(self, connection: Connection, readers: TextReaders, report: Callable[[int], None]) -> None:
        self._connection, self._readers, self._report = connection, readers, report
        self._unread: list[_Unread] = []
        self._jobs: deque[tuple[list[_Unread], Job]] = deque()
        self._done = 0

    def add(self, versions: list[Entered]) -> None:
        self._unread.append([(each, wording_for_duels(each.card)) for each in versions])
        if len(self._unread) >= _CARDS_IN_A_JOB:
            self._start_job()

    def insert_what_is_read(self) -> None:
        while self._jobs and (self._jobs[0][1].over.is_set() or len(self._jobs) > _MOST_OPEN_JOBS):
            self._insert_next()

    def insert_all(self) -> None:
        self._start_job()
        while self._jobs:
            self._insert_next()

    def _start_job(self) -> None:
        wordings = [wording for versions in self._unread for _, wording in versions if wording]
        self._jobs.append((self._unread, self._readers.start(wordings)))
        self._unread = []
        self._report(self._done)

    def _insert_next(self) -> None:
        unread, job = self._jobs.popleft()
        gists = iter(self._readers.finish(job))
        rows = [row for versions in unread for row in _rows(versions, gists)]
        self._connection.executemany("INSERT INTO words (rowid, name, text, tags) VALUES (?, ?, ?, ?)", rows)
        self._done += len(unread)
        self._report(self._done)


def _rows(versions: _Unread, gists: Iterator[Gist]) -> Iterator[tuple[int, str, str, str]]:
    read = {
        each.edition: (each.card, state_tags(each.card, next(gists) if wording else None)) for each, wording in versions
    }
    for (entry_id, card, edition, properties), _ in versions:
        if len(read) == 1:
            tags = f"{properties} {_tag_words(read[edition][1])}"
        else:
            tags = _tag_words(_tags_of_one_version(edition, read))
        yield entry_id, _column(searchable_names(card)), _column(searchable_texts(card)), tags


def _tags_of_one_version(edition: Edition, read: dict[Edition, tuple[Card, frozenset[str]]]) -> frozenset[str]:
    """Either version is found by what only the other knows of the card."""
    (manga, mangas_states), (imported, states) = read["manga"], read["imported"]
    mangas = manga.tags | mangas_states
    if edition == "manga":
        return mangas.union(tag("archetype", name) for name in imported.archetypes)
    return frozenset().union(
        (each for each in imported.tags | states if not each.startswith(_ONLY_THE_MANGAS)),
        (each for each in mangas if each.startswith(_ALSO_THE_MANGAS)),
        (tag("type", name) for name in manga.types if name in SCHOOLS),
    )

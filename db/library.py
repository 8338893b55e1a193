"""The one door to a library file."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, get_args

from sqlalchemy import Connection

from deckbuilder.cards import builtin
from deckbuilder.cards.banlist import Banlist
from deckbuilder.cards.deck import Deck, Decklist, Ref, home_section
from deckbuilder.db import importing, sources
from deckbuilder.db.bin import Bin
from deckbuilder.db.catalogue import Catalogue, Results
from deckbuilder.db.database import Database, Topic, get_setting, revision_key, set_setting
from deckbuilder.db.decks import DeckStore, add_deck
from deckbuilder.db.editions import Edition
from deckbuilder.db.importing import ImportReport
from deckbuilder.db.index import all_card_ids, reindex
from deckbuilder.db.own_cards import OwnCards
from deckbuilder.db.owned import Owned
from deckbuilder.db.pictures import Pictures
from deckbuilder.db.rulebooks import Rulebooks
from deckbuilder.formats.reading import read_file
from deckbuilder.language import grammar_version
from deckbuilder.progress import Progress, silent
from deckbuilder.query.parser import Parsed, parse_query
from deckbuilder.rules.settings import Ruleset
from deckbuilder.rules.validation import KnownBanlist


class Library:
    """A path that does not exist yet becomes a library with the built-in cards and decks."""

    def __init__(self, path: Path | str, progress: Progress = silent) -> None:
        self.path = Path(path)
        self.database = self._database = Database(self.path)
        self.cards = Catalogue(self._database)
        self.own_cards = OwnCards(self._database, self.cards)
        self.decks = DeckStore(self._database)
        self.rules = Rulebooks(self._database)
        self.pictures = Pictures(self._database)
        self.owned = Owned(self._database, self.cards)
        self.bin = Bin(self._database, self.decks)
        self.notices: list[str] = []
        """What the user should be told about the opening of this library."""
        try:
            self._catch_up_with_the_program(progress)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def transaction(self) -> AbstractContextManager[Connection]:
        """All that this thread writes inside the block is kept, or nothing; other writers wait."""
        return self._database.writing()

    def revisions(self) -> dict[Topic, str]:
        """A mark for each part of the library, which changes whenever any program changes that part."""
        with self._database.reading() as connection:
            return {topic: get_setting(connection, revision_key(topic), "") for topic in get_args(Topic)}

    def parse(self, query: str) -> Parsed:
        return parse_query(query, self.rules.all() if "legal" in query.lower() else {})

    def search(self, query: str, edition: Edition = "imported") -> Results:
        return self.cards.search(self.parse(query), edition)

    def decklist(self, deck: Deck, rules: Ruleset | None = None) -> Decklist:
        """The deck with its cards in the versions that the rules play; by default, its own rules."""
        rules = rules or self.rules.get_or_default(deck.rules)
        return Decklist(deck, self.cards.resolve(deck.refs(), rules.versions, (*rules.deck.kinds, "duelist")))

    def adopt(self, deck: Deck, rules: Ruleset | None = None) -> Deck:
        """A deck from a file, tied to this library's cards, with each card that stood under main in its own section."""
        decklist = self.decklist(deck, rules)
        adopted = replace(deck, main=(), extra=(), side=(), duelist=())
        sections: dict[str, list[Ref]] = {}
        for section in ("extra", "side", "duelist", "main"):
            for ref in deck.section(section):
                card = decklist.card(ref)
                home = home_section(card) if card and section == "main" else section
                sections.setdefault(home, []).append(Ref(card.id, decklist.passcode(ref), card.name) if card else ref)
        for section, refs in sections.items():
            adopted = adopted.with_section(section, refs)
        return adopted

    def known_banlist(self, banlist: Banlist) -> KnownBanlist:
        return KnownBanlist(banlist, self.cards.by_passcode(banlist.limits, "imported"))

    def import_files(self, paths: Sequence[Path], progress: Progress = silent, language: str = "") -> ImportReport:
        """Takes all the files in one transaction. `language` overrides what is guessed of a card database."""
        files = [(path, read_file(path, progress)) for path in paths]
        for _, contents in files:
            contents.language = language or contents.language
        report = ImportReport()
        with self._database.writing() as connection:
            importing.store_catalogues(connection, files, report, progress)
            for path, contents in files:
                for deck in map(self.adopt, contents.decks):
                    unknown = sum(line.copies for line in self.decklist(deck).unknown())
                    importing.store_deck(connection, path, deck, unknown, report)
            progress("Saving", 1, 1)
        return report

    def sources(self) -> list[sources.SourceInfo]:
        with self._database.reading() as connection:
            return sources.imported_sources(connection)

    def remove_source(self, source_id: int, progress: Progress = silent) -> None:
        """Decks keep its cards as placeholders, and cards that the user edited stay."""
        with self._database.writing() as connection:
            reindex(connection, sources.remove_source(connection, source_id), progress)

    def setting(self, key: str, default: Any = None) -> Any:
        with self._database.reading() as connection:
            return get_setting(connection, key, default)

    def set_setting(self, key: str, value: Any) -> None:
        with self._database.writing() as connection:
            set_setting(connection, key, value)

    def _catch_up_with_the_program(self, progress: Progress) -> None:
        """Brings in new built-in cards and decks, and reads all texts again if the grammar has changed."""
        stamps = {"built-in": builtin.stamp(), "grammar": grammar_version()}
        if self.setting("stamps") == stamps:
            return
        with self._database.writing() as connection:
            source_id = sources.source_on_top(connection, "Built-in cards", sources.BUILT_IN_PATH, "en")
            stale = sources.store_cards(connection, source_id, builtin.cards(), progress, whole=True).card_ids
            if self.setting("stamps", {}).get("grammar") != stamps["grammar"]:
                stale = all_card_ids(connection)
            reindex(connection, stale, progress)
            # Each built-in deck is handed over once, and is then the user's to change or delete.
            given = self.setting("decks given", [])
            for deck in builtin.decks():
                if deck.id not in given:
                    add_deck(connection, deck)
            self.set_setting("decks given", sorted({*given, *(deck.id for deck in builtin.decks())}))
            self.set_setting("stamps", stamps)

"""Putting what was read from files into the library, all of it or none."""

import re
import uuid
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, NamedTuple

from deckbuilder.cards.card import CUSTOM, Card
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import counted, spelling
from deckbuilder.cards.records import written
from deckbuilder.db import card_storage, sources
from deckbuilder.db.adopting import Unknown, adopt, count_collection
from deckbuilder.db.database import many_rows, pairs
from deckbuilder.db.index import all_card_ids, reindex_with
from deckbuilder.db.rulebooks import store_banlist, store_house_rules
from deckbuilder.db.text_readers import TextReaders
from deckbuilder.formats.contents import CardList, Contents, Skipped
from deckbuilder.formats.languages import LANGUAGE_NAMES
from deckbuilder.progress import Progress

if TYPE_CHECKING:
    from deckbuilder.db.library import Library

COLUMNS_SETTING = "columns of sources"


class Change(NamedTuple):
    where: str
    what: str
    outcome: str
    """Either "added" or "updated"."""


@dataclass
class ImportReport:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    changes: list[Change] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    unknown: list[Unknown] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)
    """How a sheet's columns were understood."""
    notes: list[str] = field(default_factory=list)
    """A line for each thing that came in."""
    decks: list[Deck] = field(default_factory=list)

    def count(self, outcome: str, where: str, what: str) -> None:
        setattr(self, outcome, getattr(self, outcome) + 1)
        if outcome != "unchanged":
            self.changes.append(Change(where, what, outcome))

    def include(self, other: "ImportReport") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)

    @property
    def summary(self) -> str:
        counts = f"{self.added:,} added, {self.updated:,} updated, {self.unchanged:,} unchanged"
        return f"{counts}, {len(self.skipped):,} skipped"

    def as_json(self) -> dict[str, Any]:
        unknown = [
            {"where": each.where, "name": each.name, "suggestions": [card.name for card in each.suggestions]}
            for each in self.unknown
        ]
        counts = {"added": self.added, "updated": self.updated, "unchanged": self.unchanged}
        skipped = [each._asdict() for each in self.skipped]
        return counts | {"skipped": skipped, "unknown": unknown, "decks": [deck.name for deck in self.decks]}


class Importer:
    """One import, inside the caller's transaction."""

    def __init__(self, library: "Library", connection: Connection, progress: Progress) -> None:
        self._library, self._connection, self._progress = library, connection, progress
        self.report = ImportReport()

    def store_catalogues(self, found: Sequence[Contents]) -> None:
        """Everything but decks and collections, which can only be read against the cards once those are in."""
        with TextReaders() as readers, many_rows(self._connection):
            readers.expect(sum(len(contents.cards) for contents in found))
            if stale := set[str]().union(*map(self._store_catalogue, found)):
                reindex_with(readers, self._connection, stale, self._progress)
                self._library.owned.tie_to_cards()

    def _store_catalogue(self, contents: Contents) -> set[str]:
        """Returns the cards that have to be indexed again."""
        self.report.skipped += contents.skipped
        self.report.guesses += contents.notes
        stale = self._store_cards(contents) if contents.cards else set()
        if contents.archetypes and self._store_archetypes(contents):
            stale |= all_card_ids(self._connection)
        self._store_rules(contents)
        for folder in contents.picture_folders:
            self._library.pictures.add_folder(Path(folder))
            self._note(contents, f"pictures are shown from {folder}")
        return stale

    def store_lists(self, found: Sequence[Contents]) -> None:
        lists = [(contents, cards) for contents in found for cards in contents.lists]
        stored: dict[str, list[Deck]] = {}
        for deck in self._library.decks.all() if lists else ():
            stored.setdefault(_stem(deck.name), []).append(deck)
        for done, (contents, cards) in enumerate(lists):
            self._progress("Adding decks", done, len(lists))
            self._store_deck(contents, cards, stored)
        for contents in found:
            if contents.collection:
                self._store_collection(contents)
        for settings in (each for contents in found for each in contents.house_rules):
            self.report.notes += self._library.doubts_about(self._library.rules.stored(settings["id"]))
        if any(not each.suggestions for each in self.report.unknown) and not self._library.sources():
            self.report.notes.append(
                "The library has only its built-in cards so far. To get the others, import a card database or "
                "download the full catalogue."
            )

    def _note(self, contents: Contents, text: str) -> None:
        self.report.notes.append(f"{re.sub('^the ', 'From the ', contents.name)}: {text}")

    def _store_cards(self, contents: Contents) -> set[str]:
        cards, stale = with_ids(contents.cards), set[str]()
        outcomes = {} if contents.is_catalogue else self._take_exported_cards(cards, stale)
        rest = [card for index, card in enumerate(cards) if index not in outcomes]
        changes = sources.Changes()
        if rest:
            source_id = sources.source_on_top(self._connection, contents.name, contents.address, contents.language)
            changes = sources.store_cards(
                self._connection, source_id, rest, self._progress, whole=contents.is_catalogue
            )
        if not contents.is_catalogue:
            columns = self._library.setting(COLUMNS_SETTING, {}) | {contents.address: contents.chosen_columns}
            self._library.set_setting(COLUMNS_SETTING, {address: each for address, each in columns.items() if each})
        stored, tally = iter(changes.outcomes), Counter[str]()
        for index, card in enumerate(cards):
            tally[outcome := outcomes.get(index) or next(stored)] += 1
            where = contents.card_places[index] if contents.card_places else f"{contents.name}, id {card.passcode}"
            self.report.count(outcome, where, card.name)
        tally["removed"] = changes.removed
        name = LANGUAGE_NAMES.get(contents.language, contents.language).replace("Another", "another")
        language = f" in {name}" * contents.is_catalogue
        counts = ", ".join(f"{number:,} {outcome}" for outcome, number in sorted(tally.items()) if number)
        self._note(contents, f"{counted(len(cards), 'card')}{language} ({counts})")
        updated = {sources.key_of(card) for card, each in zip(rest, changes.outcomes, strict=True) if each == "updated"}
        if edited := len(updated & pairs(self._connection, "SELECT card_id, edition FROM edit").keys()):
            self._note(contents, f"your own edits stay on top of {counted(edited, 'updated card')}")
        return stale | changes.card_ids

    def _take_exported_cards(self, cards: list[Card], stale: set[str]) -> dict[int, str]:
        """Cards that come back from an export stay what they were: official, built-in or the user's own."""
        keys = [sources.key_of(card) for card in cards]
        own = sources.keys_in(self._connection, sources.OWN_PATH)
        imported, manga = (self._library.cards.by_id(keys, edition) for edition in ("imported", "manga"))
        outcomes, changed = {}, []
        for index, (key, card) in enumerate(zip(keys, cards, strict=True)):
            held = [
                each[key] for each in (imported, manga) if key in each and (key in own or each[key].origin != CUSTOM)
            ]
            if written(replace(card, id=key)) in map(written, held):
                outcomes[index] = "unchanged"
            elif key in own:
                outcomes[index] = "updated" if held else "added"
                changed.append(card)
                for before in held[:1]:
                    self._library.own_cards.remember(f"import {before.name}", before)
        card_storage.store_own(self._connection, changed)
        stale.update(card.id for card in changed)
        return outcomes

    def _store_archetypes(self, contents: Contents) -> bool:
        """Returns whether any name changed."""
        known = pairs(self._connection, "SELECT code, name FROM archetype")
        # Names that merely lay beside a database only fill gaps, or a translation's would replace the English ones.
        beside = contents.is_catalogue
        rows = []
        for code, name in contents.archetypes.items():
            outcome = "added" if code not in known else "unchanged" if beside or known[code] == name else "updated"
            rows += [(code, name)] * (outcome != "unchanged")
            if not beside:
                self.report.count(outcome, f"{contents.name}, {code:#x}", f"the archetype {name}")
        self._connection.executemany("INSERT OR REPLACE INTO archetype (code, name) VALUES (?, ?)", rows)
        if rows or not beside:
            self._note(contents, counted(len(contents.archetypes), "archetype name") + " from strings.conf" * beside)
        return bool(rows)

    def _store_rules(self, contents: Contents) -> None:
        names: set[str] = set()
        for banlist in contents.banlists:
            if banlist.name in names:
                self.report.skipped.append(Skipped(contents.name, f"a second ban list is named {banlist.name}"))
            else:
                names.add(banlist.name)
                self.report.count(store_banlist(self._connection, banlist), contents.name, f"the list {banlist.name}")
        if names:
            self._note(contents, counted(len(names), "ban list"))
        for settings in contents.house_rules:
            what = f"the house rules {settings['id']}"
            self.report.count(store_house_rules(self._connection, settings), contents.name, what)
            self._note(contents, what)

    def _store_deck(self, contents: Contents, cards: CardList, stored: dict[str, list[Deck]]) -> None:
        deck, unknown, skipped = adopt(self._library.cards, self._library.rules, cards)
        namesakes = stored.setdefault(_stem(deck.name), [])
        same = next((other for other in namesakes if self._makeup(other) == self._makeup(deck)), None)
        deck = same or self._library.decks.add(deck)
        namesakes.append(deck)
        what = f'the deck "{deck.name}"'
        self.report.count("unchanged" if same else "added", cards.where, what)
        self.report.decks.append(deck)
        self.report.skipped += skipped
        self.report.unknown += [each._replace(deck_id=deck.id) for each in unknown]
        lacking = {each.ref for each in unknown}
        placeholders = sum(ref in lacking for ref in deck.refs())
        text = f"{what} is already in the library" if same else f"{what} with {counted(len(deck.refs()), 'card')}"
        self._note(contents, text + f", {placeholders:,} of them unknown and kept as placeholders" * bool(placeholders))

    def _makeup(self, deck: Deck) -> object:
        decklist = self._library.decklist(deck)
        copies = (
            (line.section, line.card.id if line.card else ref, ref) for line in decklist.lines() for ref in line.refs
        )
        return deck.notes, deck.tags, Counter((*key, decklist.passcode(ref)) for *key, ref in copies)

    def _store_collection(self, contents: Contents) -> None:
        counts, places, unknown = count_collection(self._library.cards, contents.collection, self._progress)
        before = self._library.owned.all()
        self._library.owned.update(counts)
        for ref, count in counts.items():
            outcome = "unchanged" if before.get(ref, 0) == count else "updated" if ref in before else "added"
            self.report.count(outcome, places[ref], f"{count} × {ref.name or ref.passcode}")
        self.report.unknown += unknown
        copies = f"{counted(sum(counts.values()), 'copy', 'copies')} of {counted(len(counts), 'card')}"
        waiting = f"; {counted(len(unknown), 'card')} unknown, and counted once the library has them" * bool(unknown)
        self._note(contents, f"you own {copies}{waiting}")


def with_ids(cards: list[Card]) -> list[Card]:
    """Cards with neither id nor passcode get an id from their name, so that importing them again updates them."""
    namesakes = Counter[str]()
    ids: dict[Card, str] = {}
    for card in cards:
        if not (card.id or card.passcode or card in ids):
            namesakes[name := spelling(card.name)] += 1
            ids[card] = uuid.uuid5(uuid.NAMESPACE_OID, f"{name}/{namesakes[name]}").hex
    return [replace(card, id=ids[card]) if card in ids else card for card in cards]


def _stem(deck_name: str) -> str:
    return re.sub(r"( \(\d+\))+$", "", spelling(deck_name))

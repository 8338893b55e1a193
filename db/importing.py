"""Putting what was read from files into the library, all of it or none."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import counted
from deckbuilder.db import sources
from deckbuilder.db.decks import add_deck
from deckbuilder.db.index import all_card_ids, reindex
from deckbuilder.db.rulebooks import store_banlist, store_house_rules
from deckbuilder.formats.contents import Contents, Skipped
from deckbuilder.formats.languages import LANGUAGE_NAMES
from deckbuilder.progress import Progress


@dataclass
class ImportReport:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """A line for each thing that came in."""
    decks: list[Deck] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        counts = {"added": self.added, "updated": self.updated, "unchanged": self.unchanged}
        return counts | {"skipped": [each._asdict() for each in self.skipped], "decks": [d.name for d in self.decks]}

    def count(self, new: bool) -> None:
        self.added += new
        self.updated += not new


def store_catalogues(
    connection: Connection, files: Sequence[tuple[Path, Contents]], report: ImportReport, progress: Progress
) -> None:
    """Everything but the decks, which can only be read against the cards once those are in."""
    stale: set[str] = set()
    for path, contents in files:
        report.skipped += contents.skipped
        if contents.cards:
            stale |= _store_cards(connection, path, contents, report, progress)
        if contents.archetypes and _store_archetypes(connection, contents, report):
            stale |= all_card_ids(connection)
            report.notes.append(f"{path.name}: {counted(len(contents.archetypes), 'archetype name')} from strings.conf")
        for banlist in contents.banlists:
            report.count(store_banlist(connection, banlist))
        if contents.banlists:
            report.notes.append(f"{path.name}: {counted(len(contents.banlists), 'ban list')}")
        for settings in contents.house_rules:
            report.count(store_house_rules(connection, settings))
            report.notes.append(f"{path.name}: the house rules {settings['id']}")
    if stale:
        reindex(connection, stale, progress)


def store_deck(connection: Connection, path: Path, deck: Deck, unknown: int, report: ImportReport) -> None:
    stored = add_deck(connection, replace(deck, id=""))
    report.count(new=True)
    report.decks.append(stored)
    placeholders = f", {unknown} of them not in the library and kept as placeholders" if unknown else ""
    report.notes.append(f'{path.name}: the deck "{stored.name}" with {counted(len(deck.refs()), "card")}{placeholders}')


def _store_cards(
    connection: Connection, path: Path, contents: Contents, report: ImportReport, progress: Progress
) -> set[str]:
    source_id = sources.source_on_top(connection, path.name, str(path.resolve()), contents.language)
    changes = sources.store_cards(connection, source_id, contents.cards, progress, whole=contents.is_catalogue)
    report.added += changes.added
    report.updated += changes.updated
    report.unchanged += changes.unchanged
    language = LANGUAGE_NAMES.get(contents.language, contents.language)
    report.notes.append(
        f"{path.name}: {counted(len(contents.cards), 'card')} in {language} "
        f"({changes.added:,} added, {changes.updated:,} updated, {changes.unchanged:,} unchanged)"
    )
    return changes.card_ids


def _store_archetypes(connection: Connection, contents: Contents, report: ImportReport) -> bool:
    """Returns whether any name changed."""
    known = dict(connection.exec_driver_sql("SELECT code, name FROM archetype").all())
    # Names that merely lay beside a database only fill gaps, or a translation's would replace the English ones.
    beside = contents.is_catalogue
    rows = [(code, name) for code, name in contents.archetypes.items() if known.get(code) != name]
    rows = [(code, name) for code, name in rows if not (beside and code in known)]
    if not beside:
        report.unchanged += len(contents.archetypes) - len(rows)
        for code, _ in rows:
            report.count(code not in known)
    if rows:
        connection.exec_driver_sql("INSERT OR REPLACE INTO archetype (code, name) VALUES (?, ?)", rows)
    return bool(rows)

"""The cards and decks that every library starts with: every TOML file in this folder.

A file has `[[cards]]` with a card's usual fields, `[defaults]` for the fields that its cards share, and `[[decks]]`
whose sections map names to copies. A card has either a `passcode` or an `id`, and neither may ever change.
`[[format_decks]]` are made of cards that have to be imported, so their sections list copies, passcodes and names.
"""

import hashlib
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from deckbuilder.cards.card import BUILT_IN, Card, passcode_id
from deckbuilder.cards.deck import SECTIONS, Deck, Ref


@cache
def cards() -> tuple[Card, ...]:
    return tuple(card for path in _files() for card in _cards_in(path))


@cache
def decks() -> tuple[Deck, ...]:
    by_name = {card.name: card for card in cards()}
    return tuple(
        # Two games may each have a card of one name, so a deck's own file comes first.
        _deck(table, by_name | {card.name: card for card in _cards_in(path)})
        for path in _files()
        for table in _parsed(path).get("decks", ())
    )


@cache
def format_decks() -> tuple[Deck, ...]:
    return tuple(_format_deck(table) for path in _files() for table in _parsed(path).get("format_decks", ()))


@cache
def formable() -> tuple[Card, ...]:
    """The fusions and ritual monsters that have no card in any deck."""
    return tuple(card for card in cards() if card.is_formed)


@cache
def stamp() -> str:
    """Changes whenever the cards or decks do."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in _files())).hexdigest()[:16]


def _files() -> list[Path]:
    return sorted(Path(__file__).parent.glob("*.toml"))


@cache
def _parsed(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def _cards_in(path: Path) -> tuple[Card, ...]:
    defaults = _parsed(path).get("defaults", {})
    return tuple(_card(defaults | table) for table in _parsed(path).get("cards", ()))


def _card(table: dict[str, Any]) -> Card:
    # The tests hold these files to the schema of users' cards, so that a start need not.
    values: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in table.items()}
    if "passcode" in values:
        values["id"] = passcode_id(values["passcode"])
    return Card(**values, origin=BUILT_IN, review="approved")


def _deck(table: dict[str, Any], by_name: dict[str, Card]) -> Deck:
    deck = Deck(table["name"], table["rules"], id=table["id"])
    for section in SECTIONS:
        counts = table.get(section, {})
        deck = deck.with_section(section, (Ref.to(by_name[name]) for name in counts for _ in range(counts[name])))
    return deck


def _format_deck(table: dict[str, Any]) -> Deck:
    deck = Deck(table["name"], table["rules"], id=table["id"])
    for section in SECTIONS:
        for copies, passcode, name in table.get(section, ()):
            deck = deck.adding(section, [Ref(passcode_id(passcode), passcode, name)] * copies)
    return deck

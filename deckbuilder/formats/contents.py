"""What a reader found in a file."""

from dataclasses import dataclass, field
from typing import NamedTuple

from deckbuilder.cards.banlist import Banlist
from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.rules.loading import Settings


class Skipped(NamedTuple):
    where: str
    reason: str


@dataclass
class Contents:
    cards: list[Card] = field(default_factory=list)
    language: str = "en"
    is_catalogue: bool = False
    """The cards are a whole database, which replaces its own earlier import."""
    archetypes: dict[int, str] = field(default_factory=dict)
    decks: list[Deck] = field(default_factory=list)
    banlists: list[Banlist] = field(default_factory=list)
    house_rules: list[Settings] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

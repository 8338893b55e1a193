"""The cards and decks that every library starts with."""

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck


def cards() -> tuple[Card, ...]:
    return ()


def decks() -> tuple[Deck, ...]:
    return ()


def formable() -> tuple[Card, ...]:
    """The fusions and ritual monsters that have no card in any deck."""
    return ()


def stamp() -> str:
    """Changes whenever the cards or decks do."""
    return ""

"""The card language: a card's printed text, read as its script."""

import hashlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.vocabulary import BRAWL_KINDS, DUEL_KINDS
from deckbuilder.language.explanation import Explanation
from deckbuilder.language.shape import Shape

if TYPE_CHECKING:
    from deckbuilder.language.script import Script

_BY_HAND = frozenset({"synchro", "xyz", "link", "pendulum", "skill", "action", "maximum"})
"""Subtypes whose way of being played the engine lacks."""


class Understanding(NamedTuple):
    """Building the grammar takes a moment, so it is imported only when one of these is asked for."""

    card: Card

    @property
    def script(self) -> "Script | None":
        """What the card does in a duel, if its whole text is understood and can be carried out."""
        from deckbuilder.language.reading import script_of, text_of

        return None if why_by_hand(self.card) else script_of(text_of(self.card), Shape.of(self.card))

    @property
    def outline(self) -> "Script | None":
        """The script with stand-ins for its names and large numbers, which is quicker to get."""
        from deckbuilder.language.reading import outline_of, text_of

        return None if why_by_hand(self.card) else outline_of(text_of(self.card), Shape.of(self.card))

    @property
    def automated(self) -> bool:
        other = explain_other_game(self.card)
        return self.outline is not None if other is None else other.automated


def understand(card: Card) -> Understanding:
    return Understanding(card)


def explain_other_game(card: Card) -> Explanation | None:
    """Feste Druff's cards have a small language of their own."""
    if not is_brawl_card(card):
        return None
    from deckbuilder.language.brawl import explain_brawl

    return explain_brawl(card)


def is_brawl_card(card: Card) -> bool:
    return set(card.kinds).isdisjoint(DUEL_KINDS) and not set(card.kinds).isdisjoint(BRAWL_KINDS)


def why_by_hand(card: Card) -> str:
    """What keeps a card from being automated whatever its text says, if anything does."""
    if lacking := _BY_HAND.intersection(card.subtypes):
        return f"{min(lacking).title()} cards are played by hand"
    if set(card.kinds).isdisjoint((*DUEL_KINDS, "duelist")):
        return "it is not a card of a duel"
    return ""


def deeds_at_once(card: Card) -> frozenset[str]:
    """Whether playing the card, with no condition to meet, does "damage" to an opponent or can "destroy" a monster."""
    from deckbuilder.language.threats import deeds

    if card.is_monster:
        return frozenset()
    script = understand(card).outline
    activation = script.activation if script else None
    if activation is None or activation.triggers or activation.conditions:
        return frozenset()
    return deeds(activation.setup + activation.steps) & {"damage", "destroy"}


@cache
def grammar_version() -> str:
    """Changes whenever the language does, which tells a library to read its cards again."""
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]

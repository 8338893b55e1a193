"""What about a card bears on how its text reads."""

from functools import lru_cache
from typing import NamedTuple

from deckbuilder.cards.card import Card

_STAYING = {"continuous", "field"}
_ONE_SHOT = {"normal", "quick-play", "counter", "ritual"}


class Misfit(Exception):
    """A sentence that is good English of the language, but makes no sense where it stands."""

    def __init__(self, reason: str, sentence: str = "") -> None:
        super().__init__(reason)
        self.sentence = sentence


class Shape(NamedTuple):
    creature: bool
    equip: bool
    staying: bool
    one_shot: bool
    """A card that is neither staying nor one-shot, as users write them, stays if its text needs it to."""
    fusion: bool

    @classmethod
    def of(cls, card: Card) -> "Shape":
        return _shape(card.kinds, card.subtypes, card.in_extra_deck)


@lru_cache(maxsize=1024)
def _shape(kinds: tuple[str, ...], subtypes: tuple[str, ...], fusion: bool) -> Shape:
    creature, equip = "monster" in kinds or "duelist" in kinds, "equip" in kinds
    staying = creature or equip or not _STAYING.isdisjoint(subtypes)
    one_shot = not staying and not _ONE_SHOT.isdisjoint(subtypes)
    return Shape(creature, equip and not creature, staying, one_shot, fusion)

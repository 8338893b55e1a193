"""What about a card bears on how its text reads."""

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
        subtypes, equip = set(card.subtypes), "equip" in card.kinds
        creature = card.is_monster or "duelist" in card.kinds
        staying = creature or equip or bool(subtypes & _STAYING)
        one_shot = not staying and bool(subtypes & _ONE_SHOT)
        return cls(creature, equip and not creature, staying, one_shot, card.in_extra_deck)

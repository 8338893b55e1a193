"""A card's properties as the short phrases that lists show."""

from deckbuilder.cards.card import Card
from deckbuilder.rules.settings import Ruleset

_GOES_WITHOUT_SAYING = ("normal", "effect")


def kind_words(card: Card, rules: Ruleset) -> str:
    """As in "Quick-play spell" or, in the role-play, "Fighter"."""
    subtypes = [subtype for subtype in card.subtypes if subtype not in _GOES_WITHOUT_SAYING]
    kinds = ("equip",) if card.kinds == ("spell", "equip") else card.kinds
    return " ".join([*subtypes[:1], "/".join(map(rules.word, kinds))]).capitalize()


def figure_words(card: Card, figure: str) -> str:
    """A monster's unknown ATK or DEF is "?"; a figure that the card does not have is empty."""
    value = getattr(card, figure)
    if value is not None:
        return str(value)
    lacks_it = not card.is_monster or figure == "level" or (figure == "defense" and "link" in card.subtypes)
    return "" if lacks_it else "?"


def summary(card: Card, rules: Ruleset) -> str:
    """As in "Monster · Dragon · Light · level 8 · 3000/2500"."""
    figures = "/".join(filter(None, (figure_words(card, "attack"), figure_words(card, "defense"))))
    level = "" if card.level is None else f"level {card.level}"
    return " · ".join(filter(None, (kind_words(card, rules), *card.types, *card.attributes, level, figures)))

"""A card's figures as lists write them."""

from deckbuilder.cards.card import Card


def figure_words(card: Card, figure: str) -> str:
    """A monster's unknown ATK or DEF is "?"; a figure that the card does not have is empty."""
    value = getattr(card, figure)
    if value is not None:
        return str(value)
    lacks_it = not card.is_monster or figure == "level" or (figure == "defense" and "link" in card.subtypes)
    return "" if lacks_it else "?"


def attack_and_defense(card: Card) -> str:
    """As in "3000/2500"."""
    return "/".join(filter(None, (figure_words(card, "attack"), figure_words(card, "defense"))))

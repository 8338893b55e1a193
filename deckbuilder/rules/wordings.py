"""Playing a card by the wording that it had in a format's time."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from deckbuilder.cards.card import Card
from deckbuilder.rules.settings import Ruleset


def of_its_time(card: Card, rules: Ruleset, named: Callable[[str], Sequence[Card]]) -> Card:
    """The same card to a deck and a ban list, with the text of its old version if `named` finds one."""
    for mark in rules.wordings if card.passcode else ():
        for old in named(f"{card.name} ({mark})"):
            if old.alias in (*card.passcodes, card.alias or card.passcode):
                return replace(card, text=old.text, plays_as=old.plays_as, subtypes=old.subtypes)
    return card


def is_of_its_time(card: Card, rules: Ruleset) -> bool:
    return card.is_reworded_version and card.name.endswith(tuple(f"({mark})" for mark in rules.wordings))

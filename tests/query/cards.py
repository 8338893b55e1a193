"""A few invented cards with the awkward names and figures that real ones have."""

from unittest.mock import patch

from deckbuilder.cards import builtin
from deckbuilder.cards.card import Card
from deckbuilder.db.library import Library

MONSTER = ("monster",)


def monster(name, level, attack, defense, type_, **more):
    return Card(name, MONSTER, level=level, attack=attack, defense=defense, types=(type_,), **more)


CARDS = (
    monster("Ember Drake", 4, 1600, 1200, "Dragon", attributes=("Fire",), realm="books", passcode=900001),
    monster("Elder Ember Drake", 8, 2800, 2900, "Dragon", attributes=("Fire",), realm="anime"),
    monster("Drake", 1, 0, 0, "Dragon"),
    monster("Moss Ogre", 5, 1900, 1900, "Beast", families=("Undead",), flavor="It fears the ember and the drake."),
    monster("Tusk Captain", 6, 2500, 900, "Beast-Warrior", attributes=("Dark",)),
    monster("Gale Heron", 3, 900, 1400, "Winged Beast", movement=("flying",)),
    monster("Shapeless One", 10, None, None, "Clockwork"),
    monster('Ko-Rin, the "Last" Monk', 4, 1500, 1500, "Warrior"),
    monster("Éclair Knight", 4, 1700, 1000, "Warrior"),
    monster("Neon☆Twin Ω", 2, 500, 500, "Cyberse"),
    monster("Imp <P> & Co.", 2, 400, 300, "Fiend"),
    monster("Level: Unknown", 2, 400, 300, "Fiend"),
    monster("Heron's Nest (Old)", 1, 100, 2000, "Plant"),
    monster("灯笼鳗", 3, 700, 700, "Fish"),
    Card("Tooth or Claw", ("spell",), text="Draw 2 cards."),
    Card("-Null- Stone", ("trap",), text="Destroy all monsters your opponent controls."),
    Card("Pastry Oath", ("spell", "equip"), text="Only Éclair Knight can carry this; it hums if 1 drake is near."),
    Card("Cinder Rain", ("spell",), text="Inflict 500 damage to your opponent."),
    Card("???", ("non-game",)),
)


def make_library(path):
    """One with these cards and no others."""
    with patch.multiple(builtin, cards=tuple, decks=tuple):
        library = Library(path)
    with library.transaction():
        for card in CARDS:
            library.own_cards.create(card)
    return library

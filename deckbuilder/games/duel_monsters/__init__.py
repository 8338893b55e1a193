"""Duel Monsters, in every ruleset."""

from deckbuilder.games.protocol import Game
from deckbuilder.games.setup import Setup


def start(setup: Setup, logged: bool = True) -> Game:
    # Views and verbs are imported where no duel is played, and should not bring the engine and the grammar along.
    from deckbuilder.games.duel_monsters.actions.deal import deal
    from deckbuilder.games.duel_monsters.duel import Duel

    if setup.rules is None:
        raise ValueError("a duel needs a ruleset")
    duel = Duel(deal(setup, setup.rules, logged))
    duel.play_on()
    return duel

"""Computer opponents. They speak the game protocol alone, and look only at worlds resampled from their own view."""

from typing import Protocol

from deckbuilder.errors import InputError
from deckbuilder.games.chance import Chance
from deckbuilder.games.protocol import Action, Game
from deckbuilder.players.greedy import GreedyPlayer
from deckbuilder.players.strong import DEFAULT_PLAYOUTS, StrongPlayer

__all__ = ["DEFAULT_PLAYOUTS", "LEVELS", "Player", "make_player"]

LEVELS = ("random", "greedy", "strong")


class Player(Protocol):
    def choose(self, game: Game) -> Action:
        """A legal action for the seat that is to move. The game is left as it is."""


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self._chance = Chance(seed)

    def choose(self, game: Game) -> Action:
        actions = game.legal_actions()
        return actions[self._chance.below(len(actions))]


def make_player(level: str, seed: int, playouts: int | None = None) -> Player:
    """`playouts` is the budget of `strong` for one decision."""
    if level not in LEVELS:
        raise InputError(f'"{level}" is not a level of play; the levels are {", ".join(LEVELS)}')
    if level == "random":
        return RandomPlayer(seed)
    return GreedyPlayer(seed) if level == "greedy" else StrongPlayer(seed, playouts or DEFAULT_PLAYOUTS)

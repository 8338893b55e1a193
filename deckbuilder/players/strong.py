"""The player that plays its moves out in many guesses at the hidden cards."""

from deckbuilder.games.chance import Chance
from deckbuilder.games.protocol import Action, Game
from deckbuilder.players.greedy import TurnLimit, allowed
from deckbuilder.players.playouts import appraise_by_playouts
from deckbuilder.players.tree import Appraisal, TreeSearch

DEFAULT_PLAYOUTS = 48


def appraise(game: Game, seed: int, playouts: int, only: Action | None = None) -> list[Appraisal]:
    """The move to make, then others that were weighed; or `only` one move, in the same guesses."""
    if hasattr(game, "outlook"):
        return TreeSearch(game, seed, playouts).appraise(only)
    return appraise_by_playouts(game, seed, playouts, only)


class StrongPlayer:
    def __init__(self, seed: int, playouts: int) -> None:
        self._seed = Chance(seed).below(2**62)
        self._playouts = playouts
        self._limit = TurnLimit()

    def choose(self, game: Game) -> Action:
        if forced := self._limit.forced(game):
            return forced
        seed = self._seed + game.turn
        actions = game.resampled(game.to_move, seed).shortlist()
        return allowed(game, actions[0] if len(actions) == 1 else appraise(game, seed, self._playouts)[0].action)

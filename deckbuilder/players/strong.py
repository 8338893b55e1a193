"""The player that plays its moves out in many guesses at the hidden cards."""

from collections.abc import Sequence
from typing import NamedTuple

from deckbuilder.games.chance import Chance
from deckbuilder.games.protocol import Action, Game
from deckbuilder.players.greedy import LONGEST_TURN, TurnLimit, best_by_outcome

DEFAULT_PLAYOUTS = 48


class Appraisal(NamedTuple):
    action: Action
    standing: float


def playout(world: Game, action: Action, seat: int) -> float:
    game = world.copy()
    horizon = game.turn + game.seat_count
    game.apply(action)
    for _ in range(LONGEST_TURN):
        if game.outcome is not None or game.turn >= horizon:
            break
        game.apply(best_by_outcome(game, game.shortlist()))
    return game.standing(seat)


def appraise(game: Game, actions: Sequence[Action], seed: int, playouts: int) -> list[Appraisal]:
    """The actions, best first. All meet the same worlds, so luck cancels out of their differences."""
    seat, chance = game.to_move, Chance(seed)
    worlds = [game.resampled(seat, chance.below(2**62)) for _ in range(max(1, playouts // len(actions)))]
    means = [sum(playout(world, action, seat) for world in worlds) / len(worlds) for action in actions]
    return sorted(map(Appraisal, actions, means), key=lambda appraisal: -appraisal.standing)


class StrongPlayer:
    def __init__(self, seed: int, playouts: int) -> None:
        self._chance = Chance(seed)
        self._playouts = playouts
        self._limit = TurnLimit()

    def choose(self, game: Game) -> Action:
        if forced := self._limit.forced(game):
            return forced
        actions = game.resampled(game.to_move, 0).shortlist()
        return appraise(game, actions, self._chance.below(2**62), self._playouts)[0].action

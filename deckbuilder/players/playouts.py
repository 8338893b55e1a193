"""For games that are not `Foreseeable`: greedy's best few moves, each played on for two turns in many guesses."""

from math import sqrt
from statistics import fmean, pstdev

from deckbuilder.games.chance import Chance
from deckbuilder.games.protocol import Action
from deckbuilder.players.greedy import LONGEST_TURN, best_by_outcome, outcome_of
from deckbuilder.players.judging import Judged
from deckbuilder.players.tree import Appraisal

_CANDIDATES = 3
_CAUTION = 1.3
"""By how many standard errors a move has to beat greedy's to take its place."""


def play_out(world: Judged, action: Action) -> float:
    """All play greedily through this turn and the next."""
    seat, game = world.to_move, world.copy()
    horizon = game.turn + 2
    game.apply(action)
    for _ in range(LONGEST_TURN):
        if game.outcome is not None or game.turn >= horizon:
            break
        game.apply(best_by_outcome(game))
    return game.standing(seat)


def appraise_by_playouts(game: Judged, seed: int, playouts: int, only: Action | None = None) -> list[Appraisal]:
    """The best first. All meet the same guesses, so most of the luck cancels out of their differences."""
    chance = Chance(seed)
    guesses = max(2, playouts // _CANDIDATES)
    worlds = [game.resampled(game.to_move, chance.below(2**62)) for _ in range(guesses)]
    first = worlds[0]
    ranked = [only] if only else sorted(first.shortlist(), key=lambda action: -outcome_of(first, action))
    actions = list(dict.fromkeys([best_by_outcome(first), *ranked]))[:_CANDIDATES]
    values = [[play_out(world, action) for world in worlds] for action in actions]
    appraisals = []
    for action, own in zip(actions, values, strict=True):
        leads = [value - usual for value, usual in zip(own, values[0], strict=True)]
        doubt = _CAUTION * pstdev(leads) / sqrt(guesses - 1)
        sure_lead = max(0, fmean(leads) - doubt) + min(0, fmean(leads) + doubt)
        appraisals.append(Appraisal(action, fmean(values[0]) + sure_lead))
    return sorted((each for each in appraisals if only in (None, each.action)), key=lambda each: -each.standing)

"""Plans on trial: each is played out by the real rules in the same guesses, and those that fall behind are dropped."""

from math import sqrt
from statistics import fmean

from deckbuilder.games.chance import Chance
from deckbuilder.games.protocol import Action, Foreseeable
from deckbuilder.players.greedy import LONGEST_TURN, PASS, best_by_outcome
from deckbuilder.players.plans import Plan, candidates
from deckbuilder.players.tree import Appraisal

_TRIES_A_PLAYOUT = 5
"""Trying a move takes about a tenth of the time of a playout."""
_TRUST = 6
"""For how many playouts a plan's estimate counts."""
_FEWEST_GUESSES = 3
_ERRORS_BEHIND, _NOT_WORTH_TELLING, _LEAST_SPREAD = 1.3, 0.012, 0.02


def play_out(world: Foreseeable, plan: Plan) -> float:
    """The plan as far as it holds, and then greedy play by all, up to the start of the seat's next turn."""
    seat, game = world.to_move, world.copy()
    planned = list(reversed(plan.actions))
    for _ in range(LONGEST_TURN):
        deciding = game.to_move == seat
        if game.outcome is not None or (deciding and game.settled and game.turn > world.turn):
            break
        if deciding and planned and planned[-1] in game.legal_actions():
            game.apply(planned.pop())
            continue
        action = best_by_outcome(game)
        if game.settled if deciding else action.verb != PASS:
            planned.clear()
        game.apply(action)
    return game.estimate(seat)


class _Trial:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.values = plan, list[float]()

    @property
    def value(self) -> float:
        return (sum(self.values) + _TRUST * self.plan.estimate) / (len(self.values) + _TRUST)

    def lead_over(self, other: "_Trial") -> tuple[float, float]:
        """With its standard error. Only the guesses that both have met count, so most of the luck cancels out."""
        leads = [own - theirs for own, theirs in zip(self.values, other.values, strict=False)] or [0.0]
        lead = (sum(leads) + _TRUST * (self.plan.estimate - other.plan.estimate)) / (len(leads) + _TRUST)
        mean = fmean(leads)
        return lead, sqrt(sum((each - mean) ** 2 for each in leads) + _LEAST_SPREAD) / len(leads)

    def may_beat(self, leader: "_Trial") -> bool:
        lead, error = leader.lead_over(self)
        return lead + _NOT_WORTH_TELLING < _ERRORS_BEHIND * error


class PlanSearch:
    def __init__(self, game: Foreseeable, seed: int, playouts: int) -> None:
        self._game, self._chance, self._budget = game, Chance(seed), playouts
        self.playouts = 0
        self.world = self._guess()
        """The guess in which the plans are made."""

    def appraise(self, also: Action | None = None) -> list[Appraisal]:
        """The best plan, then the best for each other first move. One that starts with `also` is among them."""
        tries = _TRIES_A_PLAYOUT * self._budget
        trials = [_Trial(plan) for plan in candidates(self.world, tries)]
        if also and all(trial.plan.actions[0] != also for trial in trials):
            trials.append(_Trial(candidates(self.world, tries, also)[0]))
        best = self._best(trials, next((trial for trial in trials if trial.plan.actions[0] == also), None))
        found: dict[Action, Appraisal] = {}
        for trial in sorted(trials, key=lambda trial: (trial is not best, best.lead_over(trial)[0])):
            standing = round(max(-1, best.value - max(0, best.lead_over(trial)[0])), 3)
            action, *then = trial.plan.actions
            found.setdefault(action, Appraisal(action, standing, tuple(then)))
        return list(found.values())

    def _best(self, trials: list[_Trial], staying: _Trial | None) -> _Trial:
        running = trials[:]
        while len(running) > 1 and self.playouts + len(running) <= self._budget:
            world = self._guess()
            for trial in running:
                trial.values.append(play_out(world, trial.plan))
            self.playouts += len(running)
            if len(running[0].values) >= _FEWEST_GUESSES:
                leader, *others = sorted(running, key=lambda trial: -trial.value)
                room = max(1, round(len(trials) * (1 - self.playouts / self._budget) - 0.5))
                close = [trial for trial in others if trial.may_beat(leader)][:room]
                running = [leader, *(trial for trial in others if trial in close or trial is staying)]
        return max(running, key=lambda trial: trial.value)

    def _guess(self) -> Foreseeable:
        world = self._game.guessed(self._game.to_move, self._chance.below(2**62))
        world.legal_actions()  # Its copies share them.
        return world

"""Plans on trial: each is played out by the real rules in the same guesses, and those that fall behind are dropped."""

from math import sqrt
from statistics import fmean

from deckbuilder.games.chance import Chance
from deckbuilder.games.protocol import Action
from deckbuilder.players.greedy import END, LONGEST_TURN, PASS
from deckbuilder.players.judging import Foreseeable
from deckbuilder.players.plans import Plan, candidates, greedy_move
from deckbuilder.players.tree import Appraisal

_EFFORT_A_PLAYOUT = 250
"""In actions, those that greedy only tries included. Most playouts are shorter, and count as that much less."""
_LEAST_COST = 0.1
_EFFORT_FOR_PLANS, _PLAYOUTS_A_PLAN = 24, 3
"""Of the budget. The best plan is often one that the estimate thinks little of, so many are tried."""
_TRUST = 1.5
"""For how many playouts a plan's estimate counts."""
_FEWEST_GUESSES, _FEWEST_PLANS = 2, 4
_ERRORS_BEHIND, _NOT_WORTH_TELLING, _LEAST_SPREAD = 1.5, 0.02, 0.04


def play_out(world: Foreseeable, plan: Plan) -> float:
    """The plan as far as it holds, then greedy play by all, and the estimate at the end of the seat's next turn.

    That turn shows what the cards that were kept are good for. Further ones would cost more than they tell.
    """
    seat, game, planned = world.to_move, world.copy(), list(reversed(plan.actions))
    for _ in range(3 * LONGEST_TURN):
        if game.outcome is not None:
            break
        deciding = game.to_move == seat
        is_next_turn = deciding and game.settled and game.turn > world.turn
        if deciding and not is_next_turn and planned and planned[-1] in game.legal_actions():
            game.apply(planned.pop())
            continue
        action = greedy_move(game)
        if is_next_turn and action.verb == END:
            break
        if game.settled if deciding else action.verb != PASS:
            planned.clear()
        game.apply(action)
    return game.estimate(seat, ending=True)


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
        # A few guesses may agree by chance, but the surer the result is, the less can others change it.
        mean, unseen = fmean(leads), _LEAST_SPREAD * max(0.0, 1 - self.value**2)
        return lead, sqrt(sum((each - mean) ** 2 for each in leads) + unseen) / len(leads)

    def may_beat(self, leader: "_Trial") -> bool:
        lead, error = leader.lead_over(self)
        return lead + _NOT_WORTH_TELLING < _ERRORS_BEHIND * error


class PlanSearch:
    def __init__(self, game: Foreseeable, seed: int, playouts: int) -> None:
        self._game, self._chance, self._budget = game, Chance(seed), playouts
        self.playouts = 0.0
        self.world = self._guess()
        """The guess in which the plans are made."""

    def appraise(self, also: Action | None = None) -> list[Appraisal]:
        """The best plan, then the best for each other first move. One that starts with `also` is among them."""
        effort, most = _EFFORT_FOR_PLANS * self._budget, max(_FEWEST_PLANS, self._budget // _PLAYOUTS_A_PLAN)
        trials = [_Trial(plan) for plan in candidates(self.world, effort, most)]
        if also and all(trial.plan.actions[0] != also for trial in trials):
            trials.append(_Trial(candidates(self.world, effort, 1, also)[0]))
        best = self._best(trials, next((trial for trial in trials if trial.plan.actions[0] == also), None))
        found: dict[Action, Appraisal] = {}
        for trial in sorted(trials, key=lambda trial: (trial is not best, best.lead_over(trial)[0])):
            standing = round(max(-1, best.value - max(0, best.lead_over(trial)[0])), 3)
            action, *then = trial.plan.actions
            found.setdefault(action, Appraisal(action, standing, tuple(then)))
        return list(found.values())

    def _best(self, trials: list[_Trial], staying: _Trial | None) -> _Trial:
        running, costs = trials[:], list[float]()
        # What a round will cost is not known, so it is taken to be as dear as the dearest so far.
        while len(running) > 1 and self.playouts + len(running) * max(costs, default=1) <= self._budget:
            world = self._guess()
            running = self._round(world, running)
            costs.append(max(world.effort / _EFFORT_A_PLAYOUT / len(running), _LEAST_COST))
            self.playouts += costs[-1] * len(running)
            if len(running[0].values) >= _FEWEST_GUESSES:
                leader, *others = sorted(running, key=lambda trial: -trial.value)
                room = max(1, round(len(trials) * (1 - self.playouts / self._budget) - 0.5))
                close = [trial for trial in others if trial.may_beat(leader)][:room]
                running = [leader, *(trial for trial in others if trial in close or trial is staying)]
        return max(running, key=lambda trial: trial.value)

    def _round(self, world: Foreseeable, running: list[_Trial]) -> list[_Trial]:
        """The plans that were played out. Should the budget run out, the least hopeful are left untried."""
        for done, trial in enumerate(running, 1):
            trial.values.append(play_out(world, trial.plan))
            if self.playouts + world.effort / _EFFORT_A_PLAYOUT > self._budget:
                return running[:done]
        return running

    def _guess(self) -> Foreseeable:
        world = self._game.guessed(self._game.to_move, self._chance.below(2**62))
        world.legal_actions()  # Its copies share them.
        return world

"""Whole turns that are worth playing out, found by a beam search in one guess at the hidden cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from deckbuilder.games.protocol import Action
from deckbuilder.players.greedy import (
    END,
    LONGEST_TURN,
    Move,
    best_by_outcome,
    completions,
    idle_first,
    is_attack,
)
from deckbuilder.players.judging import Foreseeable
from deckbuilder.players.tree import A_MOVE

_BEAM, _ALIKE_IN_THE_BEAM, _ALIKE_AS_PLANS = 8, 2, 3
_LONGEST_PLAN = 12
_ENOUGH, _OF_DIFFERENT_CARDS = 0.8, 0.6
"""As shares of the most plans."""
_HOPELESS = 0.4
"""A plan that seems so much worse than the best is not played out."""
_GAMBLES = 4
_SPENDING = ("play", "activate")


class Plan(NamedTuple):
    """It ends with the turn, or earlier where there will be something new to think about."""

    actions: Move
    estimate: float

    @property
    def likeness(self) -> frozenset[int]:
        """The cards that it uses. What they are worth is what an estimate gets wrong most."""
        return frozenset(action.card for action in self.actions if action.verb in _SPENDING)


class _Line(NamedTuple):
    plan: Plan
    game: Foreseeable


def candidates(world: Foreseeable, effort: int, most: int, first: Action | None = None) -> list[Plan]:
    """The most hopeful first. Once `effort` is spent, no plan gets more than its first move."""
    actions = [first] if first else idle_first(world.shortlist())
    plans = list(_turns(world, actions, world.effort + effort) if world.settled else _answers(world, actions))
    plans.sort(key=lambda plan: -plan.estimate)
    plans = [plan for plan in plans if plan.estimate > plans[0].estimate - _HOPELESS]
    return _varied(plans, most) if world.settled else plans[:most]


def _answers(world: Foreseeable, actions: Sequence[Action]) -> Iterator[Plan]:
    seat = world.to_move
    for action in actions:
        best: dict[Move, float] = {}
        for move, after in completions(world, action):
            told = move[:1] if _brings_news(world, after, seat) else move
            best[told] = max(best.get(told, -1), after.outlook(seat))
        yield from map(Plan, best, best.values())


def _brings_news(before: Foreseeable, after: Foreseeable, seat: int) -> bool:
    """A card from the deck, a coin or a die: how it turned out in one guess says little."""
    return after.luck != before.luck or after.deck_size(seat) != before.deck_size(seat)


def _turns(world: Foreseeable, first_actions: Sequence[Action], deadline: int) -> Iterator[Plan]:
    seat = world.to_move
    end = [action for action in world.legal_actions() if action.verb == END]
    if end[0] in first_actions:
        yield Plan(tuple(end), world.estimate(seat, ending=True))
    beam, seen = [_Line(Plan((), 0), world)], set[object]()
    for depth in range(1, _LONGEST_PLAN):
        level = []
        for line in beam:
            for action in first_actions if depth == 1 else line.game.shortlist():
                if action.verb == END or (depth > 1 and world.effort >= deadline):
                    continue
                for move, after in completions(line.game, action):
                    plan = Plan(line.plan.actions + move, after.outlook(seat) - A_MOVE * depth)
                    # Attacking before anything is played risks less on a trap, so that order stays apart.
                    key = frozenset(plan.actions), round(plan.estimate, 6), is_attack(plan.actions[0])
                    if key in seen:
                        continue
                    seen.add(key)
                    if _brings_news(line.game, after, seat):
                        yield Plan((*line.plan.actions, action), _gambled(line.game, action, deadline) - A_MOVE * depth)
                        break
                    if after.outcome is not None or after.turn != world.turn:
                        yield plan
                    else:
                        level.append(_Line(plan, after))
        beam, alike = [], Counter[frozenset[int]]()
        for line in sorted(level, key=lambda line: -line.plan.estimate):
            alike[line.plan.likeness] += 1
            if alike[line.plan.likeness] <= _ALIKE_AS_PLANS:
                yield Plan((*line.plan.actions, *end), line.game.estimate(seat, ending=True) - A_MOVE * depth)
            if alike[line.plan.likeness] <= _ALIKE_IN_THE_BEAM and len(beam) < _BEAM:
                beam.append(line)


def greedy_move(game: Foreseeable) -> Action:
    """What greedy would do in a guess, without foreseeing how its coins and dice will fall."""
    luck = game.luck
    game.luck = luck + 1
    action = best_by_outcome(game)
    game.luck = luck
    return action


def _gambled(world: Foreseeable, action: Action, deadline: int) -> float:
    """The mean estimate once greedy has finished the turn, over several ways in which luck may fall."""
    seat, estimates = world.to_move, []
    for gamble in range(_GAMBLES):
        game = world.copy()
        game.luck += 2 * gamble
        game.apply(action)
        for _ in range(LONGEST_TURN):
            if game.outcome is not None or game.turn != world.turn or (further := greedy_move(game)).verb == END:
                break
            game.apply(further)
        estimates.append(game.estimate(seat, ending=True))
        if world.effort >= deadline:
            break
    return fmean(estimates)


def _varied(plans: list[Plan], most: int) -> list[Plan]:
    """The best plan for each set of cards, and then other ways to use the same ones."""
    chosen: dict[object, Plan] = {}
    alike = Counter[frozenset[int]]()
    for most_alike, share in ((1, _OF_DIFFERENT_CARDS), (_ALIKE_AS_PLANS, 1), (most, _ENOUGH)):
        for plan in plans:
            key = plan.likeness, round(plan.estimate, 3), is_attack(plan.actions[0])
            if len(chosen) < share * most and key not in chosen and alike[plan.likeness] < most_alike:
                chosen[key] = plan
                alike[plan.likeness] += 1
    return sorted(chosen.values(), key=lambda plan: -plan.estimate)

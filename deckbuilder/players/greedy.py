"""The player that takes whichever move leaves it standing best."""

from collections.abc import Sequence

from deckbuilder.games.chance import Chance
from deckbuilder.games.protocol import Action, Game

END, PASS, ATTACK = "end", "pass", "attack"
"""Verbs that the card games share. Every kind of attack starts with the last."""

LONGEST_TURN = 200
"""Decisions after which a turn is ended, lest two effects feed each other for ever."""
_OWN_QUESTIONS = 2
"""How many of a move's further questions are tried out in every combination."""
_GAIN = 1e-9


def idle(actions: Sequence[Action]) -> Action | None:
    """The action that does nothing, if there is one."""
    for action in reversed(actions):
        if action.verb in (END, PASS):
            return action
    return None


def outcome_of(world: Game, action: Action, seat: int, questions: int = _OWN_QUESTIONS) -> float:
    """How a seat stands once the move is complete, if it answers its own questions well and nobody responds."""
    after = world.copy()
    after.apply(action)
    for _ in range(LONGEST_TURN):
        if after.settled or after.outcome is not None:
            break
        answers = after.shortlist()
        if questions and len(answers) > 1 and after.to_move == seat:
            return max(outcome_of(after, answer, seat, questions - 1) for answer in answers)
        after.apply(answers[0] if after.to_move == seat else idle(answers) or answers[0])
    return after.standing(seat)


def outcomes(world: Game, actions: Sequence[Action]) -> list[float]:
    """Ending the turn counts as standing still, since the next player's draw is no fault of that move."""
    seat = world.to_move
    return [world.standing(seat) if action.verb == END else outcome_of(world, action, seat) for action in actions]


def best_by_outcome(world: Game, actions: Sequence[Action]) -> Action:
    """Attacks wait until nothing else helps, because other moves prepare them and some rules allow none after."""
    if len(actions) == 1:
        return actions[0]
    nothing = idle(actions)
    if nothing is None:
        values = outcomes(world, actions)
        return actions[values.index(max(values))]
    to_beat = outcomes(world, [nothing])[0] + _GAIN
    for attacking in (False, True):
        group = [action for action in actions if action != nothing and action.verb.startswith(ATTACK) == attacking]
        values = outcomes(world, group)
        if values and max(values) > to_beat:
            return group[values.index(max(values))]
    return nothing


class TurnLimit:
    """Counts a player's decisions within one turn."""

    def __init__(self) -> None:
        self._turn = self._decisions = 0

    def forced(self, game: Game) -> Action | None:
        """The action to take without thought: the only one, or the end of a turn that has gone on too long."""
        self._decisions = self._decisions + 1 if game.turn == self._turn else 1
        self._turn = game.turn
        actions = game.legal_actions()
        if len(actions) == 1:
            return actions[0]
        return idle(actions) if self._decisions > LONGEST_TURN else None


class GreedyPlayer:
    def __init__(self, seed: int) -> None:
        self._seed = Chance(seed).below(2**62)
        self._limit = TurnLimit()

    def choose(self, game: Game) -> Action:
        if forced := self._limit.forced(game):
            return forced
        # One guess at the hidden cards serves a whole turn, so that the moves of the turn fit together.
        world = game.resampled(game.to_move, self._seed + game.turn)
        return best_by_outcome(world, world.shortlist())

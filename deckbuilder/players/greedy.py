"""The player that takes whichever move leaves it standing best."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from deckbuilder.games.chance import Chance
from deckbuilder.games.protocol import Action, Game
from deckbuilder.players.judging import Judged, judged

END, PASS, ATTACK = "end", "pass", "attack"
"""Verbs that the card games share. Every kind of attack starts with the last."""

LONGEST_TURN = 200
"""Decisions after which a turn is ended, lest two effects feed each other for ever."""
GAIN = 1e-9
OWN_QUESTIONS = 2
"""How many of a move's further questions are tried out in every combination."""
_NARROW = 3
_GUESSES_FOR_AN_ATTACK = 3

AnyGame = TypeVar("AnyGame", bound=Judged)
Move = tuple[Action, ...]
"""An action and the answers to its questions."""


def idle(actions: Sequence[Action]) -> Action | None:
    """The action that does nothing, if there is one."""
    for action in reversed(actions):
        if action.verb in (END, PASS):
            return action
    return None


def idle_first(actions: Sequence[Action]) -> list[Action]:
    """Of equally good actions the first is taken, so that in this order nothing is spent without a gain."""
    return sorted(actions, key=lambda action: action.verb not in (END, PASS))


def further_questions(questions: int, answers: Sequence[Action]) -> int:
    """A wide question uses up the trying, and so does a chance to respond, since many more may follow."""
    return 0 if len(answers) > _NARROW or idle(answers) else questions - 1


def is_attack(action: Action) -> bool:
    return action.verb.startswith(ATTACK)


def completions(world: AnyGame, action: Action, questions: int = OWN_QUESTIONS) -> Iterator[tuple[Move, AnyGame]]:
    """A whole move and the game after it, for each way to answer its further questions, if nobody responds."""
    seat, after = world.to_move, world.copy()
    after.apply(action)
    move: Move = (action,)
    for _ in range(LONGEST_TURN):
        if after.settled or after.outcome is not None:
            break
        if after.to_move != seat:
            answers = after.legal_actions()
            after.apply(idle(answers) or answers[0])
            continue
        answers = after.shortlist()
        if len(answers) > 1 and questions:
            for answer in idle_first(answers):
                for rest, last in completions(after, answer, further_questions(questions, answers)):
                    yield move + rest, last
            return
        move += (idle(answers) or answers[0],)
        after.apply(move[-1])
    yield move, after


def outcome_of(world: Judged, action: Action) -> float:
    """Ending the turn counts as standing still, since the next player's draw is no fault of that move."""
    seat = world.to_move
    if action.verb == END:
        return world.standing(seat)
    return max(after.standing(seat) for _, after in completions(world, action))


def best_by_outcome(world: Judged, more_worlds: Iterator[Judged] | None = None) -> Action:
    """Attacks wait until nothing else helps, because other moves prepare them and some rules allow none after.

    What lies face down matters most to an attack, so attacks are also tried in `more_worlds`.
    """
    actions = world.shortlist()
    if len(actions) == 1:
        return actions[0]
    nothing = idle(actions)
    if nothing is None:
        return max(actions, key=lambda action: outcome_of(world, action))
    to_beat = outcome_of(world, nothing)
    gains = {each: outcome_of(world, each) - to_beat for each in actions if each != nothing and not is_attack(each)}
    if max(gains.values(), default=0) <= GAIN:
        gains = {action: outcome_of(world, action) - to_beat for action in actions if is_attack(action)}
        for other in more_worlds if gains and more_worlds else ():
            to_beat, legal = outcome_of(other, nothing), other.legal_actions()
            for action in gains:
                gains[action] += outcome_of(other, action) - to_beat if action in legal else 0
    return max(gains, key=gains.__getitem__) if max(gains.values(), default=0) > GAIN else nothing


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


def allowed(game: Game, action: Action) -> Action:
    """A hidden card can make a move illegal that was legal in a guess; a person would then be refused, too."""
    legal = game.legal_actions()
    return action if action in legal else idle(legal) or legal[0]


class GreedyPlayer:
    def __init__(self, seed: int) -> None:
        self._seed = Chance(seed).below(2**62)
        self._limit = TurnLimit()

    def choose(self, game: Game) -> Action:
        game = judged(game)
        if forced := self._limit.forced(game):
            return forced
        # The same guesses at the hidden cards serve a whole turn, so that the moves of the turn fit together.
        first = self._seed + game.turn * _GUESSES_FOR_AN_ATTACK
        worlds = (game.resampled(game.to_move, first + guess) for guess in range(_GUESSES_FOR_AN_ATTACK))
        return allowed(game, best_by_outcome(next(worlds), worlds))

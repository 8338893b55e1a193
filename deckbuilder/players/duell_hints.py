"""A Duell move to recommend, with the reason in words."""

from typing import NamedTuple

from deckbuilder.cards.names import counted
from deckbuilder.games.duell.game import action_of
from deckbuilder.games.duell.notation import write_line
from deckbuilder.games.duell.position import COLOURS, GOALS, Position
from deckbuilder.games.duell.routes import Move, die_of, distance, square_name
from deckbuilder.games.protocol import Action, Game
from deckbuilder.players.duell import BUDGETS, as_duell
from deckbuilder.players.duell_search import Budget, Verdict, search


class Hint(NamedTuple):
    action: Action
    reason: str
    line: tuple[str, ...]
    """The move and the play expected after it, written out."""
    depth: int


def hint(game: Game, budget: Budget = BUDGETS["strong"]) -> Hint:
    """For a game that is not over."""
    duell = as_duell(game)
    verdict = search(duell.position, budget, duell.history)
    line = tuple(write_line(duell.position, verdict.line))
    return Hint(action_of(verdict.line[0]), _reason(duell.position, verdict), line, verdict.depth)


def _reason(position: Position, verdict: Verdict) -> str:
    move, opponent = verdict.line[0], COLOURS[1 - position.side]
    after = position.after(move)
    if after.lost:
        return f"It {_winning_deed(position, move, 'brings', 'captures')}, and wins."
    if (moves := verdict.moves_to_the_end) is not None:
        if verdict.score > 0:
            return f"It wins in {counted(moves, 'move')}, whatever {opponent} does."
        return f"{opponent} can win in {counted(moves, 'move')} whatever you do; this holds out longest."
    deeds = [deed for deed in (_defence(position, move), _gain(position, verdict), _threat(after)) if deed]
    return f"It {', and '.join(deeds or [_quiet_merit(position, move, verdict.depth)])}."


def _winning_deed(position: Position, move: Move, bring: str, capture: str) -> str:
    if move.piece == position.own[0] and move.target == GOALS[position.side]:
        return f"{bring} the key to {square_name(move.target)}"
    return f"{capture} the key on {square_name(move.target)}"


def _defence(position: Position, move: Move) -> str:
    waiting = position.passed()
    if threat := waiting.winning_move():
        return f"stops {COLOURS[waiting.side]} from {_winning_deed(waiting, threat, 'bringing', 'capturing')}"
    attacked = any(capture.target == move.source for capture in waiting.captures())
    if attacked and not _can_be_taken(position, move):
        return f"gets the die on {square_name(move.source)} out of danger"
    return ""


def _can_be_taken(position: Position, move: Move) -> bool:
    return any(capture.target == move.target for capture in position.after(move).captures())


def _gain(position: Position, verdict: Verdict) -> str:
    move, end = verdict.line[0], position
    if move.target_bit & position.other_bits:
        reply = "in an exchange" if _can_be_taken(position, move) else "where it cannot be taken back"
        return f"captures the die on {square_name(move.target)}, {reply}"
    for each in verdict.line:
        end = end.after(each)
    lead = len(end.army(position.side)) - len(end.army(1 - position.side)) - len(position.own) + len(position.other)
    if lead > 0 and not any(capture.target == verdict.line[-1].target for capture in end.captures()):
        return f"should win {counted(lead, 'die', 'dice')} within {counted((len(verdict.line) + 1) // 2, 'move')}"
    return ""


def _threat(after: Position) -> str:
    again = after.passed()
    threat = again.winning_move()
    return f"threatens to {_winning_deed(again, threat, 'bring', 'capture')}" if threat else ""


def _quiet_merit(position: Position, move: Move, depth: int) -> str:
    again, goal = position.after(move).passed(), GOALS[position.side]
    if prey := [capture.target for capture in again.captures() if capture.source == move.target]:
        return f"attacks the die on {square_name(prey[0])}"
    if die_of(move.piece) is None and distance(move.target, goal) < distance(move.source, goal):
        return f"walks the key towards {square_name(goal)}"
    if (more := len(again.moves()) - len(position.moves())) > 0:
        return f"frees your pieces, which then have {counted(more, 'more move')}"
    return f"keeps the best position that a look {counted(depth, 'move')} ahead finds"

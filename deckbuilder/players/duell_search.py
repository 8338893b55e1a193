"""Iterative-deepening alpha-beta search for Duell, with a transposition table."""

import time
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from deckbuilder.games.chance import Chance
from deckbuilder.games.duell.judgement import judge
from deckbuilder.games.duell.position import Position
from deckbuilder.games.duell.routes import Move

WON = 100_000
MAX_DEPTH = 40
_DECIDED = WON - 1000
_EXACT, _AT_LEAST, _AT_MOST = range(3)
_NODES_PER_LOOK_AT_THE_CLOCK = 256
_TRIED_IN_FULL = 6


class Budget(NamedTuple):
    """The search stops at whichever limit comes first, but always looks one move ahead."""

    depth: int = MAX_DEPTH
    seconds: float = float("inf")
    """Processor time of the searching thread, so a busy machine does not weaken it."""
    nodes: float = float("inf")


class Verdict(NamedTuple):
    line: tuple[Move, ...]
    """The best move, and the play that is expected after it."""
    score: int
    """For the side to move, in hundredths of a die."""
    depth: int
    nodes: int

    @property
    def moves_to_the_end(self) -> int | None:
        """In how many of its own moves the winning side wins, if the search saw that far."""
        return (WON - abs(self.score)) // 2 + 1 if abs(self.score) > _DECIDED else None


class _Spent(Exception):
    pass


def search(position: Position, budget: Budget, history: Iterable[int] = (), seed: int = 0) -> Verdict:
    """The position must have a move. One that repeats `history` counts as a draw; the seed settles ties."""
    if move := position.winning_move():
        return Verdict((move,), WON, 1, 1)
    return _Search(budget, history).deepen(position, seed)


class _Search:
    def __init__(self, budget: Budget, history: Iterable[int]) -> None:
        self._budget = budget
        self._deadline = time.thread_time() + budget.seconds
        self._seen = set(history)
        self._table: dict[int, tuple[int, int, int, Move]] = {}
        self._cutoffs: defaultdict[Move, int] = defaultdict(int)
        self._nodes = 0
        self._next_look = float("inf")

    def deepen(self, position: Position, seed: int) -> Verdict:
        moves = position.moves()
        Chance(seed).shuffle(moves)
        self._seen.add(position.digest)
        score = reached = 0
        try:
            for depth in range(1, self._budget.depth + 1):
                best = -WON - 1
                for move in list(moves):
                    value = -self._value(position.after(move), depth - 1, -WON - 1, -best, 1)
                    # When all is lost, the move that held out longest stays in front.
                    if value > best:
                        best = score = value
                        moves.insert(0, moves.pop(moves.index(move)))
                reached, self._next_look = depth, self._nodes
                if abs(score) > _DECIDED or len(moves) == 1:
                    break
        except _Spent:
            pass
        return Verdict(self._line(position, moves[0], reached), score, reached, self._nodes)

    def _line(self, position: Position, first: Move, length: int) -> tuple[Move, ...]:
        line, position = [first], position.after(first)
        while not position.lost:
            entry = self._table.get(position.digest) if len(line) < length else None
            move = position.winning_move() or (entry[3] if entry else None)
            if move is None:
                break
            line.append(move)
            position = position.after(move)
        return tuple(line)

    def _look_at_the_clock(self) -> None:
        if self._nodes >= self._budget.nodes or time.thread_time() >= self._deadline:
            raise _Spent
        self._next_look = self._nodes + _NODES_PER_LOOK_AT_THE_CLOCK

    def _value(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        digest = position.digest
        if digest in self._seen:
            return 0
        if depth <= 0:
            return self._value_once_quiet(position, alpha, beta, ply)
        self._nodes += 1
        if self._nodes >= self._next_look:
            self._look_at_the_clock()
        # Since a win is never played out, no position in the search is a finished one.
        if position.winning_move():
            return WON - ply
        known = self._table.get(digest)
        if known and known[0] >= depth:
            value = _counted_from(known[2], -ply)
            if known[1] == _EXACT or (value >= beta if known[1] == _AT_LEAST else value <= alpha):
                return value
        moves = self._ordered(position, known[3] if known else None)
        if not moves:
            return ply - 1 - WON

        best, best_move, floor = -WON, moves[0], alpha
        self._seen.add(digest)
        for tried, move in enumerate(moves):
            after = position.after(move)
            # A late, quiet move is first given a shallower look, which it seldom survives.
            late = depth >= 3 and tried >= _TRIED_IN_FULL and len(after.own) == len(position.other)
            value = -self._value(after, depth - 2, -alpha - 1, -alpha, ply + 1) if late else alpha + 1
            if value > alpha:
                value = -self._value(after, depth - 1, -beta, -alpha, ply + 1)
            if value > best:
                best, best_move = value, move
                if value >= beta:
                    self._cutoffs[move] += depth * depth
                    break
                alpha = max(alpha, value)
        self._seen.discard(digest)
        bound = _AT_LEAST if best >= beta else _AT_MOST if best <= floor else _EXACT
        self._table[digest] = (depth, bound, _counted_from(best, ply), best_move)
        return best

    def _ordered(self, position: Position, first: Move | None) -> list[Move]:
        moves = sorted(position.moves(), key=self._cutoffs.__getitem__, reverse=True)
        return list(dict.fromkeys(([first] if first else []) + position.captures() + moves))

    def _value_once_quiet(self, position: Position, alpha: int, beta: int, ply: int) -> int:
        """Plays captures out, so that no position is judged in the middle of an exchange."""
        self._nodes += 1
        if position.winning_move():
            return WON - ply
        best = judge(position)
        if best < beta:
            for move in position.captures():
                best = max(best, -self._value_once_quiet(position.after(move), -beta, -max(alpha, best), ply + 1))
                if best >= beta:
                    break
        return best


def _counted_from(value: int, ply: int) -> int:
    """The table counts the way to a win from its own position, and the search from the root."""
    return value + ply if value > _DECIDED else value - ply if value < -_DECIDED else value

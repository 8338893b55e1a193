"""Squares, pieces, and every route that a piece has on an empty board.

A square is `rank * 9 + file`, from 0. A piece is one number that holds its square and the way it lies.
"""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from deckbuilder.games.duell.dice import ORIENTATIONS, STEPS, Die, Step

FILES, RANKS = 9, 8
SQUARES = FILES * RANKS
KEY = len(ORIENTATIONS)
_WAYS = KEY + 1
PIECES = SQUARES * _WAYS
_NUMBER = {die: number for number, die in enumerate(ORIENTATIONS)}

T = TypeVar("T")


def piece_at(square: int, die: Die | None) -> int:
    """None is the key."""
    return square * _WAYS + (KEY if die is None else _NUMBER[die])


def square_of(piece: int) -> int:
    return piece // _WAYS


def die_of(piece: int) -> Die | None:
    return None if piece % _WAYS == KEY else ORIENTATIONS[piece % _WAYS]


def square_name(square: int) -> str:
    return f"{'abcdefghi'[square % FILES]}{square // FILES + 1}"


def distance(one: int, other: int) -> int:
    return abs(one % FILES - other % FILES) + abs(one // FILES - other // FILES)


class Move:
    """One route of one piece. Each exists once, so moves compare by identity."""

    __slots__ = ("between", "corner", "lands", "path", "piece", "source", "source_bit", "target", "target_bit")

    def __init__(self, piece: int, lands: int, path: tuple[int, ...], corner: int | None) -> None:
        self.piece, self.lands, self.path, self.corner = piece, lands, path, corner
        self.source, self.target = path[0], path[-1]
        self.source_bit, self.target_bit = 1 << self.source, 1 << self.target
        self.between = sum(1 << square for square in path[1:-1])


def _shapes(length: int) -> Iterator[tuple[Step, ...]]:
    for first in STEPS:
        yield (first,) * length
        for second in STEPS:
            if first[0] * second[0] + first[1] * second[1] == 0:
                yield from ((first,) * leg + (second,) * (length - leg) for leg in range(1, length))


def _follow(piece: int, steps: tuple[Step, ...]) -> Move | None:
    die, path = die_of(piece), [square_of(piece)]
    rank, file = divmod(path[0], FILES)
    for step in steps:
        file, rank = file + step[0], rank + step[1]
        if not (0 <= file < FILES and 0 <= rank < RANKS):
            return None
        path.append(rank * FILES + file)
        die = die and die.tumbled(step)
    corner = None if steps[0] == steps[-1] else path[steps.count(steps[0])]
    return Move(piece, piece_at(path[-1], die), tuple(path), corner)


class _ByPiece(dict[int, T], Generic[T]):
    """A table whose rows are worked out when first needed."""

    def __init__(self, row: Callable[[int], T]) -> None:
        self._row = row

    def __missing__(self, piece: int) -> T:
        return self.setdefault(piece, self._row(piece))


def _routes(piece: int) -> tuple[tuple[int, Move], ...]:
    die = die_of(piece)
    moves = (_follow(piece, steps) for steps in _shapes(die.top if die else 1))
    return tuple((move.between | move.target_bit << SQUARES, move) for move in moves if move)


def _by_target(piece: int) -> dict[int, tuple[Move, ...]]:
    moves = [move for _, move in ROUTES[piece]]
    return {move.target: tuple(each for each in moves if each.target == move.target) for move in moves}


ROUTES = _ByPiece(_routes)
"""Each move with one mask: the squares that must be empty, and above them the one that must not be the mover's."""
ROUTES_TO = _ByPiece(_by_target)
REACH = _ByPiece(lambda piece: sum(1 << square for square in ROUTES_TO[piece]))

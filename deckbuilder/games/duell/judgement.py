"""How good a position looks at a glance, in hundredths of a die."""

from deckbuilder.games.duell.position import GOALS, RED, WHITE, Position
from deckbuilder.games.duell.routes import FILES, PIECES, RANKS, die_of, distance, square_of

DIE_VALUE = 100
# Middling numbers reach the most squares on a crowded board.
_FOR_TOP = {1: -6, 2: 0, 3: 4, 4: 5, 5: 4, 6: 2}
_FOR_RANK = (0, 3, 5, 6, 6, 5, 4, 2)


def _worth(side: int, piece: int) -> int:
    die = die_of(piece)
    if die is None:
        return 0
    rank, file = divmod(square_of(piece), FILES)
    central = FILES // 2 - abs(file - FILES // 2)
    return DIE_VALUE + _FOR_TOP[die.top] + _FOR_RANK[rank if side == WHITE else RANKS - 1 - rank] + central


_WORTH = tuple([_worth(side, piece) for piece in range(PIECES)].__getitem__ for side in (WHITE, RED))
_PROGRESS = tuple([RANKS - 1 - distance(square_of(piece), goal) for piece in range(PIECES)] for goal in GOALS)
# A step of the key towards its goal, by the number of opposing pieces: the fewer, the safer the walk.
_FOR_STEP = (0, 30, 22, 16, 11, 7, 4, 2, 0, -2)


def judge(position: Position) -> int:
    """For the side to move, in a game that is not over."""
    side, own, other = position.side, position.own, position.other
    dice = sum(map(_WORTH[side], own)) - sum(map(_WORTH[1 - side], other))
    return dice + _PROGRESS[side][own[0]] * _FOR_STEP[len(other)] - _PROGRESS[1 - side][other[0]] * _FOR_STEP[len(own)]

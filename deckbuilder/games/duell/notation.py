"""Moves and positions in writing.

A move names its squares and the face left up: `a1-a6=3`, with a turn `a1-a4-c4=1`, with a capture `a1-a4xc4=1`.
A position is White's pieces, Red's pieces and who moves: `e1:K a1:53 / e8:K c6:21 / white`. A die is its top
face and the face towards its owner.
"""

import re

from deckbuilder.cards.names import counted, listed, plain_punctuation
from deckbuilder.errors import InputError
from deckbuilder.games.duell.dice import HOME_RANK, lying
from deckbuilder.games.duell.position import COLOURS, GOALS, RED, WHITE, Position
from deckbuilder.games.duell.routes import FILES, ROUTES_TO, Move, die_of, distance, piece_at, square_name, square_of
from deckbuilder.games.protocol import IllegalAction

_SQUARE = "([a-i][1-8])"
_MOVE = re.compile(f"k?{_SQUARE}[-x×]?(?:{_SQUARE}[-x×]?)?{_SQUARE}(?:=([1-6]))?")
_PIECE = re.compile(f"{_SQUARE}:(k|[1-6][1-6])")


class AmbiguousMove(InputError):
    """Two routes fit what was written."""


def _square(name: str) -> int:
    return (int(name[1]) - 1) * FILES + "abcdefghi".index(name[0])


def write_move(position: Position, move: Move) -> str:
    die = die_of(move.lands)
    corner = "" if move.corner is None else f"-{square_name(move.corner)}"
    sign = "x" if move.target_bit & position.other_bits else "-"
    squares = f"{square_name(move.source)}{corner}{sign}{square_name(move.target)}"
    return f"{squares}={die.top}" if die else f"K{squares}"


def write_line(position: Position, moves: tuple[Move, ...]) -> list[str]:
    written = []
    for move in moves:
        written.append(write_move(position, move))
        position = position.after(move)
    return written


def read_move(position: Position, text: str) -> Move:
    """Raises `InputError` if the text is no move or could be two, and `IllegalAction` if the rules refuse it."""
    match = _MOVE.fullmatch("".join(plain_punctuation(text).lower().split()))
    if not match:
        raise InputError(f'"{text[:40]}" is not a move; write one as a1-a6, or with its turn as a1-a4-c4')
    moves = routes_between(position, _square(match[1]), _square(match[3]), _square(match[2]) if match[2] else None)
    fitting = [move for move in moves if not match[4] or _top(move.lands) == int(match[4])]
    written = [write_move(position, move) for move in fitting or moves]
    if not fitting:
        raise IllegalAction(f"That does not leave a {match[4]} up; there is {listed(written, 'or')}.")
    if len(fitting) > 1:
        raise AmbiguousMove(f'"{text}" could be {listed(written, "or")}')
    return fitting[0]


def _top(piece: int) -> int:
    die = die_of(piece)
    return die.top if die else 1


def routes_between(position: Position, source: int, target: int, corner: int | None = None) -> list[Move]:
    """The legal routes, or `IllegalAction` with the reason why there is none."""
    start, end = square_name(source), square_name(target)
    piece = next((piece for piece in position.own if square_of(piece) == source), None)
    if position.lost:
        raise IllegalAction("The game is over.")
    if piece is None:
        raise IllegalAction(f"{COLOURS[position.side]} is to move, and has no piece on {start}.")
    routes = ROUTES_TO[piece].get(target, ())
    if not routes:
        mover = f"The {_top(piece)} on {start}" if die_of(piece) else "The key"
        far = counted(distance(source, target), "step")
        raise IllegalAction(f"{mover} moves exactly {counted(_top(piece), 'square')}, and {end} is {far} away.")
    if position.own_bits >> target & 1:
        raise IllegalAction(f"{COLOURS[position.side]}'s own piece stands on {end}.")
    if corner is not None and not (routes := tuple(move for move in routes if move.corner == corner)):
        raise IllegalAction(f"No route from {start} to {end} turns on {square_name(corner)}.")
    occupied = position.own_bits | position.other_bits
    if free := [move for move in routes if not move.between & occupied]:
        return free
    in_the_way = [next(square for square in move.path[1:] if occupied >> square & 1) for move in routes]
    raise IllegalAction(f"The way to {end} is blocked on {listed([square_name(square) for square in in_the_way])}.")


def write_position(position: Position, quiet_moves: int = 0) -> str:
    armies = (" ".join(_write_piece(side, piece) for piece in sorted(position.army(side))) for side in (WHITE, RED))
    return " / ".join((*armies, COLOURS[position.side].lower() + (f" {quiet_moves}" if quiet_moves else "")))


def _write_piece(side: int, piece: int) -> str:
    die = die_of(piece)
    faces = f"{die.top}{die.north if side == RED else die.south}" if die else "K"
    return f"{square_name(square_of(piece))}:{faces}"


def read_position(text: str) -> tuple[Position, int]:
    """The position, and how many moves in a row were without a capture."""
    parts = text.lower().split("/")
    state = re.fullmatch(r"\s*(white|red)(?:\s+([0-9]{1,3}))?\s*", parts[-1])
    if len(parts) != 3 or not state:
        raise InputError("position: write White's pieces, Red's and who moves, as in \"e1:K a1:53 / e8:K / white\"")
    side = RED if state[1] == "red" else WHITE
    armies = [
        [_read_piece(colour, word) for word in parts[colour].replace(",", " ").split()] for colour in (WHITE, RED)
    ]
    squares = [square_of(piece) for army in armies for piece in army]
    if shared := [square for square in squares if squares.count(square) > 1]:
        raise InputError(f"position: two pieces stand on {square_name(shared[0])}")
    for colour, army in enumerate(armies):
        keys = [piece for piece in army if die_of(piece) is None]
        # The side to move may just have lost its key.
        if len(keys) > 1 or (not keys and colour != side):
            raise InputError(f"position: {COLOURS[colour]} needs one key, and has {len(keys)}")
        if len(army) - len(keys) >= len(HOME_RANK):
            raise InputError(f"position: {COLOURS[colour]} has more than {len(HOME_RANK) - 1} dice")
        if colour == side and keys and square_of(keys[0]) == GOALS[side]:
            raise InputError(f"position: {COLOURS[side]}'s key is at its goal, so {COLOURS[side]} cannot be to move")
    return Position.of(armies[WHITE], armies[RED], side), int(state[2] or 0)


def _read_piece(side: int, word: str) -> int:
    match = _PIECE.fullmatch(word)
    if not match:
        raise InputError(f'position: "{word[:40]}" is not a piece; write a die as a1:53 and a key as e1:K')
    if match[2] == "k":
        return piece_at(_square(match[1]), None)
    die = lying(int(match[2][0]), int(match[2][1]))
    if die is None:
        raise InputError(f'position: "{word}": a die with {match[2][0]} on top cannot have {match[2][1]} on a side')
    return piece_at(_square(match[1]), die.from_across() if side == RED else die)

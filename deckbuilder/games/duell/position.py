"""A Duell position and its moves. The game, the search and perft all use this one generator."""

from collections.abc import Iterable, Iterator

from deckbuilder.games.chance import Chance
from deckbuilder.games.duell.dice import HOME_RANK, TOWARDS_OWNER, lying
from deckbuilder.games.duell.routes import (
    FILES,
    PIECES,
    REACH,
    ROUTES,
    ROUTES_TO,
    SQUARES,
    Move,
    die_of,
    piece_at,
    square_of,
)

WHITE, RED = 0, 1
COLOURS = ("White", "Red")
KEY_HOMES = (FILES // 2, SQUARES - 1 - FILES // 2)
GOALS = KEY_HOMES[::-1]

_chance = Chance(0)
_DIGESTS = tuple([_chance.below(2**60) for _ in range(PIECES)] for _ in COLOURS)
_OTHER_SIDE = _chance.below(2**60)


class Position:
    """Never changed once made. `own` are the pieces of the side to move; a key comes before its dice."""

    __slots__ = ("digest", "lost", "other", "other_bits", "own", "own_bits", "side")

    def __init__(
        self,
        side: int,
        own: tuple[int, ...],
        other: tuple[int, ...],
        own_bits: int,
        other_bits: int,
        digest: int,
        lost: bool,
    ) -> None:
        self.side = side
        self.own = own
        self.other = other
        self.own_bits = own_bits
        self.other_bits = other_bits
        self.digest = digest
        """A Zobrist hash."""
        self.lost = lost
        """The side to move has lost its key, or its key's home."""

    @classmethod
    def of(cls, white: Iterable[int], red: Iterable[int], side: int = WHITE) -> "Position":
        """The side that is not to move must have its key."""
        armies = [tuple(sorted(army, key=lambda piece: (die_of(piece) is not None, piece))) for army in (white, red)]
        digest = _OTHER_SIDE * side
        for colour, army in enumerate(armies):
            for piece in army:
                digest ^= _DIGESTS[colour][piece]
        own, other = armies[side], armies[1 - side]
        own_bits, other_bits = (sum(1 << square_of(piece) for piece in army) for army in (own, other))
        lost = not own or die_of(own[0]) is not None or square_of(other[0]) == KEY_HOMES[side]
        return cls(side, own, other, own_bits, other_bits, digest, lost)

    @classmethod
    def opening(cls) -> "Position":
        dice = [lying(top, TOWARDS_OWNER) if top else None for top in HOME_RANK]
        white = (piece_at(file, die) for file, die in enumerate(dice))
        red = (piece_at(SQUARES - 1 - file, die and die.from_across()) for file, die in enumerate(dice))
        return cls.of(white, red)

    def army(self, side: int) -> tuple[int, ...]:
        return self.own if side == self.side else self.other

    def pieces(self) -> Iterator[tuple[int, int]]:
        """Each piece after its side."""
        return ((side, piece) for side in (WHITE, RED) for piece in self.army(side))

    def moves(self) -> list[Move]:
        if self.lost:
            return []
        blocked = self.own_bits | self.other_bits | self.own_bits << SQUARES
        return [move for piece in self.own for mask, move in ROUTES[piece] if not mask & blocked]

    def captures(self) -> list[Move]:
        found = []
        occupied = self.own_bits | self.other_bits
        for piece in self.own:
            prey = REACH[piece] & self.other_bits
            while prey:
                square = prey.bit_length() - 1
                prey ^= 1 << square
                for move in ROUTES_TO[piece][square]:
                    if not move.between & occupied:
                        found.append(move)
        return found

    def winning_move(self) -> Move | None:
        """In a game that is not over, a move that takes the other key or brings one's own to its goal."""
        occupied = self.own_bits | self.other_bits
        key_square = square_of(self.other[0])
        for piece in self.own:
            for move in ROUTES_TO[piece].get(key_square, ()):
                if not move.between & occupied:
                    return move
        for move in ROUTES_TO[self.own[0]].get(GOALS[self.side], ()):
            if not move.target_bit & self.own_bits:
                return move
        return None

    def after(self, move: Move) -> "Position":
        side, own, other, other_bits = self.side, self.own, self.other, self.other_bits
        digests = _DIGESTS[side]
        digest = self.digest ^ digests[move.piece] ^ digests[move.lands] ^ _OTHER_SIDE
        index = own.index(move.piece)
        moved = list(own)
        moved[index] = move.lands
        lost = not index and move.target == GOALS[side]
        if move.target_bit & other_bits:
            index = [square_of(piece) for piece in other].index(move.target)
            digest ^= _DIGESTS[1 - side][other[index]]
            other, other_bits = other[:index] + other[index + 1 :], other_bits ^ move.target_bit
            lost = lost or not index
        own_bits = self.own_bits ^ move.source_bit ^ move.target_bit
        return Position(1 - side, other, tuple(moved), other_bits, own_bits, digest, lost)

    def passed(self) -> "Position":
        """With the other side to move, which shows what it threatens."""
        digest = self.digest ^ _OTHER_SIDE
        return Position(1 - self.side, self.other, self.own, self.other_bits, self.own_bits, digest, False)


def perft(position: Position, depth: int) -> int:
    """How many ways there are to play `depth` moves."""
    if depth == 0:
        return 1
    if depth == 1:
        return len(position.moves())
    return sum([perft(position.after(move), depth - 1) for move in position.moves()])

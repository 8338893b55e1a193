"""The cards that the network looks at one by one, in groups by where they lie."""

from enum import IntEnum

from deckbuilder.games.duel_monsters.model.state import Table
from deckbuilder.players.duel_monsters.skirmish import Sketch
from deckbuilder.players.duel_monsters.usable import usable_abilities


class Group(IntEnum):
    HAND = 0
    USABLE_IN_HAND = 1
    SET = 2
    USABLE_SET = 3
    LEADER = 4
    """The monster with the highest ATK."""
    MONSTERS = 5
    FACE_UP = 6
    GRAVEYARD = 7
    THEIR_LEADER = 8
    THEIR_MONSTERS = 9
    THEIR_FACE_UP = 10
    THEIR_GRAVEYARD = 11
    THEIR_UNSEEN = 12
    """Hand, deck and set cards, since the seat cannot tell which is where. Their mean counts, not their sum."""


def groups(sketch: Sketch, seat: int) -> list[list[int]]:
    """The uids of each `Group`, in its order."""
    table, rival = sketch.table, 1 - seat
    own, theirs = table.sides[seat], table.sides[rival]
    return [
        *_by_use(table, seat, own.hand),
        *_by_use(table, seat, _back_row(table, seat, face_up=False)),
        *_in_sight(sketch, seat),
        *_in_sight(sketch, rival),
        [*theirs.hand, *theirs.deck, *_back_row(table, rival, face_up=False)],
    ]


def _back_row(table: Table, seat: int, *, face_up: bool) -> list[int]:
    pieces = table.pieces.values()
    return [each.uid for each in pieces if each.seat == seat and each.face_up == face_up and not each.monster]


def _in_sight(sketch: Sketch, seat: int) -> tuple[list[int], ...]:
    table = sketch.table
    monsters = [each.piece.uid for each in sketch.forces[seat] if each.piece]
    buried = [uid for uid in table.sides[seat].graveyard if table.cards[uid].off_field]
    return monsters[-1:], monsters[:-1], _back_row(table, seat, face_up=True), buried


def _by_use(table: Table, seat: int, uids: list[int]) -> tuple[list[int], list[int]]:
    usable = [uid for uid in uids if usable_abilities(table, seat, uid)]
    return [uid for uid in uids if uid not in usable], usable

"""A rough guess at who is ahead."""

from math import tanh
from typing import TYPE_CHECKING

from deckbuilder.games.duel_monsters import influence

if TYPE_CHECKING:
    from deckbuilder.games.duel_monsters.duel import Duel


def standing(duel: "Duel", seat: int) -> float:
    table = duel.table
    if table.outcome:
        return 0.0 if not table.outcome.winners else 1.0 if seat in table.outcome.winners else -1.0
    worth = [side.life + 400 * len(side.hand) for side in table.sides]
    for uid, piece in table.pieces.items():
        worth[piece.seat] += 500 + (influence.figure(table, uid, piece.mode) if piece.monster else 0)
    return 0.99 * tanh(
        (worth[seat] - max(worth[other] for other in table.opponents(seat))) / (2 * table.rules.players.life)
    )

"""Carrying out the steps of an ability. Each module registers the steps of one sort with `runner`."""

from deckbuilder.games.duel_monsters.effects import (
    back_row,
    cards,
    counters,
    field,
    flow,
    fusion,
    lasting,
    players,
    ritual,
    summons,
    terrain,
    zones,
)
from deckbuilder.games.duel_monsters.effects.planning import can_begin
from deckbuilder.games.duel_monsters.effects.runner import run_steps

__all__ = [
    "back_row",
    "can_begin",
    "cards",
    "counters",
    "field",
    "flow",
    "fusion",
    "lasting",
    "players",
    "ritual",
    "run_steps",
    "summons",
    "terrain",
    "zones",
]

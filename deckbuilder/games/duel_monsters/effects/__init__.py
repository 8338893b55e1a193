"""Carrying out the steps of an ability. Each module registers the steps of one sort with `runner`."""

from deckbuilder.games.duel_monsters.effects import (
    cards,
    counters,
    field,
    flow,
    forming,
    lasting,
    players,
    summons,
    terrain,
)
from deckbuilder.games.duel_monsters.effects.runner import can_begin, run_steps

__all__ = [
    "can_begin",
    "cards",
    "counters",
    "field",
    "flow",
    "forming",
    "lasting",
    "players",
    "run_steps",
    "summons",
    "terrain",
]

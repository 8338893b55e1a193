"""A seat's chances in a race, by a small network that `benchmarks/train_estimate.py` has fitted to many duels."""

import json
from functools import cache
from importlib.resources import files
from math import tanh
from operator import mul
from typing import NamedTuple

from deckbuilder.games.duel_monsters.model.state import Table
from deckbuilder.players.duel_monsters.evaluation import decided, with_deck_race
from deckbuilder.players.duel_monsters.features import features

_SURE = 0.99
_TURNS_IN_SIGHT = 4


class Unit(NamedTuple):
    weights: list[float]
    bias: float
    out: float


def is_race(table: Table) -> bool:
    """Two players who can attack each other directly, and whose duel is therefore short."""
    return len(table.sides) == 2 and table.rules.battle.direct and not (table.board.zones or table.board.veils)


@cache
def network() -> list[Unit]:
    """The first unit is linear. The others only count when they are above nought."""
    text = files("deckbuilder.players.duel_monsters").joinpath("estimate.json").read_text(encoding="utf-8")
    return [Unit(each["weights"], each["bias"], each["out"]) for each in json.loads(text)]


def estimate(table: Table, seat: int, ending: bool) -> float:
    """From -1 to 1, at the start of the seat's turn or, when `ending`, just before it ends it."""
    if (final := decided(table, seat)) is not None:
        return final
    row, log_odds = features(table, seat, ending), 0.0
    for number, unit in enumerate(network()):
        level: float = unit.bias + sum(map(mul, unit.weights, row))
        if level > 0 or not number:
            log_odds += unit.out * level
    return with_deck_race(table, seat, 1 - seat, _SURE * tanh(log_odds / 2), _TURNS_IN_SIGHT)

"""The network itself, with the weights that `benchmarks/train_estimate.py` has fitted.

A card's words make a vector, which each group turns into the card's share of the first layer. Those shares stay the
same throughout a duel, so a position costs little more than its features.
"""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from operator import mul
from typing import NamedTuple

from deckbuilder.games.duel_monsters.model.card_definition import CardDefinition
from deckbuilder.games.duel_monsters.model.state import Table
from deckbuilder.players.duel_monsters.estimate.groups import Group, groups
from deckbuilder.players.duel_monsters.estimate.position import features
from deckbuilder.players.duel_monsters.estimate.words import Reader, readers
from deckbuilder.players.duel_monsters.skirmish import Sketch

Vector = list[float]
Layer = list[Vector]
"""The weights of each unit. A bias is the weight of a last input that is always 1."""


class Weights(NamedTuple):
    words: dict[str, Vector]
    groups: list[Layer]
    first: Layer
    second: Layer
    out: Layer
    """It reads both layers."""


@cache
def weights() -> Weights:
    text = files("deckbuilder.players.duel_monsters.estimate").joinpath("weights.json").read_text(encoding="utf-8")
    return Weights(**json.loads(text))


def log_odds(table: Table, seat: int, ending: bool) -> float:
    """Of the seat's winning."""
    sketch, own, by_owner = Sketch(table, seat), weights(), readers(table)
    parts = [_through(own.first, [*features(sketch, seat, ending), 1.0])]
    for group, uids in zip(Group, groups(sketch, seat), strict=True):
        shares = [_share(by_owner[table.owner[uid]], table.cards[uid], group) for uid in uids]
        is_averaged = uids and group is Group.THEIR_UNSEEN
        parts += [[total / len(uids) for total in _added(shares)]] if is_averaged else shares
    first = _rectified(_added(parts))
    second = _rectified(_through(own.second, [*first, 1.0]))
    return _through(own.out, [*first, *second, 1.0])[0]


@lru_cache(maxsize=2048)
def _share(reader: Reader, card: CardDefinition, group: Group) -> Vector:
    return _through(weights().groups[group], _meaning(reader, card))


@lru_cache(maxsize=1024)
def _meaning(reader: Reader, card: CardDefinition) -> Vector:
    known = weights().words
    words = reader.words(card)
    return _rectified(_added([[words[word] * each for each in known[word]] for word in words if word in known]))


def _through(layer: Layer, inputs: Vector) -> Vector:
    return [sum(map(mul, unit, inputs)) for unit in layer]


def _added(vectors: Sequence[Vector]) -> Vector:
    return list(map(sum, zip(*vectors, strict=True)))


def _rectified(levels: Vector) -> Vector:
    return [max(level, 0.0) for level in levels]

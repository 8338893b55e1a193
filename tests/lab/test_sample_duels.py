"""The samples on which the network of a race is trained."""

import importlib
import math
import random
from collections import Counter
from pathlib import Path

from deckbuilder.games.setup import Seat, Setup
from deckbuilder.players.duel_monsters.estimate.network import weights
from tests.lab.positions import IMP, KNIGHT, OGRE


def test_a_duel_gives_a_line_for_each_seat_and_forks_for_the_planner(rules, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    pair, deck = importlib.import_module("sample_duels").Pair(), (IMP, KNIGHT, OGRE, KNIGHT) * 10
    pair.play(Setup(rules, (Seat("Ann", deck), Seat("Bob", deck)), 1), random.Random(0), planner=0)
    ends = [row for row in pair.rows if row.last]
    assert sorted(row.won for row in ends[-2:]) == [0, 1] and [row.plans for row in ends[-2:]] == [True, False]
    forks = Counter(row.fork for row in pair.rows if row.fork)
    assert forks.total() == len(ends) - 2 and max(forks.values()) > 1
    assert any(math.isnan(row.won) for row in ends[:-2])
    words, _, features, cards, sizes = pair.packed()
    assert features.shape == (len(pair.rows), len(weights().first[0]) - 1)
    assert sizes.sum() == len(cards) and cards[:, 0].max() == len(words) - 1 == 5

from math import comb

import pytest

from deckbuilder.lab.rates import Difference, Rate


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0, 0.1611)),
        (20, 20, (0.8389, 1)),
        (0, 0, (0, 1)),
    ],
)
def test_wilson_intervals(wins, games, interval):
    assert Rate(wins, games).interval == pytest.approx(interval, abs=5e-5)


def test_the_paired_interval_agrees_with_statpsych():
    # The example of ci.prop.ps in that R package.
    assert Difference(gained=26, lost=4, pairs=48).interval == pytest.approx((0.2548067, 0.6251933))


@pytest.mark.parametrize(
    ("gained", "lost", "verdict"),
    [(30, 10, "better"), (10, 30, "worse"), (12, 8, "too close to tell"), (0, 0, "too close to tell")],
)
def test_verdicts(gained, lost, verdict):
    assert Difference(gained, lost, 200).verdict == verdict


@pytest.mark.parametrize("differing", [0.02, 0.1, 0.4])
def test_equal_versions_are_told_apart_once_in_twenty_at_most(differing):
    pairs, false_alarms = 100, 0
    for count in range(pairs + 1):
        likelihood = comb(pairs, count) * differing**count * (1 - differing) ** (pairs - count)
        told = (k for k in range(count + 1) if Difference(k, count - k, pairs).verdict != "too close to tell")
        false_alarms += likelihood * sum(comb(count, k) for k in told) / 2**count
    assert false_alarms < 0.052

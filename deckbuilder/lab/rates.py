"""Shares of games, with their 95% intervals."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
UNDECIDED = "too close to tell"


class Rate(NamedTuple):
    wins: int = 0
    games: int = 0

    @property
    def share(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's score interval."""
        if not self.games:
            return 0.0, 1.0
        middle = (self.wins + _Z**2 / 2) / (self.games + _Z**2)
        spread = _Z * sqrt(self.wins * (1 - self.share) + _Z**2 / 4) / (self.games + _Z**2)
        return 0.0 if self.wins == 0 else middle - spread, 1.0 if self.wins == self.games else middle + spread

    def plus(self, other: "Rate") -> "Rate":
        return Rate(self.wins + other.wins, self.games + other.games)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({low:.1%} to {high:.1%})" if self.games else "no games"


class Difference(NamedTuple):
    """How two versions differ over pairs of games on the same seeds."""

    gained: int
    """Pairs that only the second version won."""
    lost: int
    """Pairs that only the first version won."""
    pairs: int

    @property
    def share(self) -> float:
        return (self.gained - self.lost) / self.pairs if self.pairs else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Bonett and Price's adjusted Wald interval, which stays honest when few pairs differ."""
        pairs = self.pairs + 2
        gained, lost = (self.gained + 1) / pairs, (self.lost + 1) / pairs
        spread = _Z * sqrt((gained + lost - (gained - lost) ** 2) / pairs)
        return max(-1.0, gained - lost - spread), min(1.0, gained - lost + spread)

    @property
    def verdict(self) -> str:
        low, high = self.interval
        return "better" if low > 0 else "worse" if high < 0 else UNDECIDED

    def __str__(self) -> str:
        low, high = self.interval
        return f"{100 * self.share:+.1f} points ({100 * low:+.1f} to {100 * high:+.1f})"

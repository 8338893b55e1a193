"""How a card compares with others."""

import heapq
from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from rapidfuzz import fuzz, process

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import fold

_NEIGHBOURS = 3
_LEAST_LIKENESS = 60


class Peer(NamedTuple):
    name: str
    attack: int
    defense: int


class Spread(NamedTuple):
    """One figure of a card among the same figure of its peers."""

    label: str
    value: int
    others: tuple[int, ...]
    """In rising order."""

    @property
    def median(self) -> int:
        return median_low(self.others)

    @property
    def above(self) -> int:
        """The percentage of peers with less, rounded down so that 100 means all of them."""
        return 100 * sum(other < self.value for other in self.others) // len(self.others)

    @property
    def rank(self) -> str:
        return {100: "higher than all", 0: "among the lowest"}.get(self.above, f"higher than {self.above}%")

    def __str__(self) -> str:
        span = f"median {self.median}, from {self.others[0]} to {self.others[-1]}"
        return f"{self.label} {self.value}: {self.rank} ({span})"


class Comparison(NamedTuple):
    group: str
    size: int
    spreads: tuple[Spread, ...]
    nearest: tuple[Peer, ...]

    @property
    def heading(self) -> str:
        return f"Among {self.size:,} approved {self.group}"

    @property
    def nearest_words(self) -> str:
        return ", ".join(f"{peer.name} ({peer.attack}/{peer.defense})" for peer in self.nearest)


def compare_figures(card: Card, group: str, peers: Sequence[Peer]) -> Comparison:
    """A figure that is "?" is left out."""
    attack, defense = card.attack, card.defense
    both = None if attack is None or defense is None else attack + defense
    spreads = tuple(
        Spread(label, value, tuple(sorted(others)))
        for label, value, others in (
            ("ATK", attack, [peer.attack for peer in peers]),
            ("DEF", defense, [peer.defense for peer in peers]),
            ("ATK + DEF", both, [peer.attack + peer.defense for peer in peers]),
        )
        if value is not None
    )

    def distance(peer: Peer) -> tuple[int, str]:
        return abs(peer.attack - (attack or 0)) + abs(peer.defense - (defense or 0)), peer.name

    return Comparison(group, len(peers), spreads, tuple(heapq.nsmallest(_NEIGHBOURS, peers, key=distance)))


def closest_texts(card: Card, others: Sequence[Card]) -> list[Card]:
    texts = [fold(other.script) for other in others]
    found = process.extract(
        fold(card.script), texts, scorer=fuzz.ratio, limit=_NEIGHBOURS, score_cutoff=_LEAST_LIKENESS
    )
    return [others[index] for _, _, index in found]

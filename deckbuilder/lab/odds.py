"""The exact chance that a hand holds what is wanted, by counting hands rather than sampling them."""

from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from deckbuilder.cards.deck import Line
from deckbuilder.errors import InputError
from deckbuilder.query.parser import Parsed
from deckbuilder.query.tree import Query, matches
from deckbuilder.rules.settings import Ruleset

MOST_STEPS = 5_000_000
"""Keeps a tangle of wants from running for minutes."""

Ways = list[int]
"""For each number of cards, in how many ways that many can be picked."""


class Want(NamedTuple):
    """At least so many cards that match a query."""

    least: int
    query: Query
    text: str = ""
    owned: Collection[str] = ()
    """The ids of the cards that `is:owned` finds."""

    @classmethod
    def of(cls, least: int, parsed: Parsed, owned: Collection[str] = ()) -> "Want":
        """A search leaves out the terms that it cannot read, but odds without them would mislead."""
        if faults := parsed.mistakes + parsed.unfinished:
            raise InputError(faults[0])
        return cls(least, parsed.query, parsed.text.strip(), owned)

    def matching(self, lines: Sequence[Line]) -> list[Line]:
        return [line for line in lines if line.card and matches(self.query, line.card, self.owned)]


class TurnOdds(NamedTuple):
    turn: int
    """Of the player's own turns; 0 is the opening hand."""
    cards: int
    chance: Fraction


def chances(lines: Sequence[Line], wants: Sequence[Want], most_drawn: int, steps: int = MOST_STEPS) -> list[Fraction]:
    """The chance for each number of cards drawn, from none on. A card may serve several wants; a placeholder none."""
    size = sum(line.copies for line in lines)
    if most_drawn > size:
        raise InputError(f"cannot draw {most_drawn} from a main deck of {size}")
    wants = [want for want in wants if want.least > 0]
    groups: Counter[frozenset[int]] = Counter()
    for line in lines:
        groups[frozenset(number for number, want in enumerate(wants) if want.matching([line]))] += line.copies
    counter = _HandCounter(most_drawn, steps)
    ways = counter.choices(groups.pop(frozenset(), 0))
    for tangle in _tangles(len(wants), list(groups)):
        needs = {number: wants[number].least for number in tangle}
        serving = {served: copies for served, copies in groups.items() if served <= tangle}
        ways = counter.together(ways, counter.satisfying(needs, serving))
    ways += [0] * (most_drawn + 1 - len(ways))
    return [Fraction(hands, comb(size, drawn)) for drawn, hands in enumerate(ways)]


def by_turn(
    lines: Sequence[Line], wants: Sequence[Want], rules: Ruleset, turns: int, steps: int = MOST_STEPS
) -> list[TurnOdds]:
    """From the opening hand on, with the ruleset's draw for each turn, while the deck lasts."""
    size = sum(line.copies for line in lines)
    opening = min(size, rules.players.opening_hand)
    seen = range(opening, min(size, opening + turns * rules.turn.draw) + 1, rules.turn.draw)
    table = chances(lines, wants, seen[-1], steps)
    return [TurnOdds(turn, cards, table[cards]) for turn, cards in enumerate(seen)]


def percent(chance: Fraction) -> str:
    """Never rounds to certainty, or to impossibility."""
    if chance in (0, 1):
        return f"{int(chance):.0%}"
    shown = f"{float(chance):.2%}"
    return {"0.00%": "under 0.01%", "100.00%": "over 99.99%"}.get(shown, shown)


def _tangles(wants: int, groups: list[frozenset[int]]) -> list[frozenset[int]]:
    """Sets of wants that are linked by shared cards. Each can be counted without the others."""
    tangles = [frozenset({number}) for number in range(wants)]
    for served in groups:
        linked = [tangle for tangle in tangles if tangle & served]
        tangles = [tangle for tangle in tangles if not tangle & served] + [served.union(*linked)]
    return tangles


class _HandCounter:
    def __init__(self, most_drawn: int, steps: int) -> None:
        self._most = most_drawn
        self._steps_left = steps

    def choices(self, copies: int) -> Ways:
        ways = [1]
        for taken in range(min(copies, self._most)):
            ways.append(ways[-1] * (copies - taken) // (taken + 1))
        return ways

    def together(self, first: Ways, second: Ways) -> Ways:
        self._spend(len(first) * len(second))
        ways = [0] * min(self._most + 1, len(first) + len(second))
        for taken, some in enumerate(first):
            for more, others in enumerate(second[: self._most + 1 - taken]):
                ways[taken + more] += some * others
        return ways

    def satisfying(self, needs: dict[int, int], groups: dict[frozenset[int], int]) -> Ways:
        """Goes through the groups, keeping the number of hands for each size and for what they still lack."""
        hands = Counter({(0, tuple(needs.values())): 1})
        for served, copies in groups.items():
            serves, choices = [number in served for number in needs], self.choices(copies)
            self._spend(len(hands) * len(choices) * len(needs))
            larger: Counter[tuple[int, tuple[int, ...]]] = Counter()
            for (size, lacking), count in hands.items():
                for taken, ways in enumerate(choices[: self._most + 1 - size]):
                    left = tuple(max(0, lack - taken * helps) for lack, helps in zip(lacking, serves, strict=True))
                    if size + taken + max(left) <= self._most:
                        larger[size + taken, left] += count * ways
            hands = larger
        return [hands[size, (0,) * len(needs)] for size in range(min(self._most, sum(groups.values())) + 1)]

    def _spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise InputError("there are too many cases to count exactly; ask for fewer wants or fewer cards")

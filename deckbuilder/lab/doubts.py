"""When cards that do nothing make a win rate meaningless."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import listed, some_of
from deckbuilder.lab.automation import Automation, automation_of, most_blocking
from deckbuilder.lab.match import Match, shares_pile

LEAST_PERCENT = 90
"""With five dead cards in forty, most opening hands of five hold one."""
_CARDS_TO_NAME = 5


class Doubt(NamedTuple):
    why: str
    reword: tuple[str, ...]
    """The few cards whose rewording would help most."""

    @property
    def advice(self) -> str:
        return f"Rewording these would help most: {'; '.join(self.reword)}."

    def __str__(self) -> str:
        return f"{self.why} {self.advice}"


def is_too_weak(deck: Automation) -> bool:
    return 100 * deck.automated < LEAST_PERCENT * deck.copies


def doubt_about(matches: Iterable[Match], dead_in_swap: Collection[str] = ()) -> Doubt | None:
    """None if the figures can be trusted. `dead_in_swap` are the cards of a comparison that are not automated."""
    weak = [deck for deck in _decks(matches) if is_too_weak(deck)]
    reasons = []
    if dead_in_swap:
        verb = "is" if len(dead_in_swap) == 1 else "are"
        reasons.append(f"The swap turns on {listed(sorted(dead_in_swap))}, which {verb} not automated.")
    if weak:
        shares = some_of(f"{deck.percent} of {deck.name}" for deck in weak)
        reasons.append(f"The computer can play only {shares}, and a win rate needs {LEAST_PERCENT}% of each deck.")
    names = dict.fromkeys([*sorted(dead_in_swap), *(card.name for card in most_blocking(weak))])
    return Doubt(" ".join(reasons), tuple(names)[:_CARDS_TO_NAME]) if reasons else None


def _decks(matches: Iterable[Match]) -> list[Automation]:
    """Each once, however many seats and matches it has."""
    names: dict[tuple[Card, ...], str] = {}
    for match in matches:
        for side in match.sides:
            name = "the pile" if shares_pile(match.rules) else side.name
            names.setdefault((*side.seat.main, *side.seat.extra), name)
    return [automation_of(name, cards) for cards, name in names.items()]

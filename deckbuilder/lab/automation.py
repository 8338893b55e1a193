"""How much of a deck plays from its texts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Decklist
from deckbuilder.progress import Progress, silent
from deckbuilder.readings import gists

COUNTED_SECTIONS = ("main", "extra")


class Automation(NamedTuple):
    """Of the copies in one deck's main and extra deck."""

    name: str
    copies: int
    by_hand: Counter[str]
    """The copies that are not automated, by name. Unknown cards are among them."""

    @property
    def automated(self) -> int:
        return self.copies - self.by_hand.total()

    @property
    def share(self) -> float:
        return self.automated / self.copies if self.copies else 0.0

    @property
    def is_whole(self) -> bool:
        return self.automated == self.copies > 0

    @property
    def percent(self) -> str:
        """Rounded down, so that a deck never looks whole, or good enough, before it is."""
        return f"{100 * self.automated // (self.copies or 1)}%"


class Blocking(NamedTuple):
    name: str
    decks: int
    copies: int


def automation_of(name: str, cards: Sequence[Card], unknown: Iterable[str] = ()) -> Automation:
    lacking = Counter(unknown)
    by_hand = Counter(card.name for card, gist in zip(cards, gists().of(cards), strict=True) if not gist.automated)
    return Automation(name, len(cards) + lacking.total(), by_hand + lacking)


def automation_of_decks(decklists: Sequence[Decklist], progress: Progress = silent) -> list[Automation]:
    # All at once, which is worth the other cores.
    gists().of(distinct_cards(decklists), progress)
    return [
        automation_of(
            each.deck.name,
            each.cards(*COUNTED_SECTIONS),
            (line.name for line in each.lines(*COUNTED_SECTIONS) if not line.card for _ in line.refs),
        )
        for each in decklists
    ]


def distinct_cards(decklists: Iterable[Decklist]) -> list[Card]:
    return list(dict.fromkeys(card for each in decklists for card in each.cards(*COUNTED_SECTIONS)))


def median_share(decks: Iterable[Automation]) -> float:
    return median(deck.share for deck in decks)


def most_blocking(decks: Iterable[Automation]) -> list[Blocking]:
    """The cards that are not automated, those with most copies in these decks first."""
    holders, copies = Counter[str](), Counter[str]()
    for deck in decks:
        holders.update(deck.by_hand.keys())
        copies.update(deck.by_hand)
    cards = (Blocking(name, holders[name], copies[name]) for name in copies)
    return sorted(cards, key=lambda card: (-card.copies, -card.decks, card.name))

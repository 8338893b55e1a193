"""Feste Druff as one seat sees it. Saved games hold these, so fields are only ever added, with defaults."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import counted, listed
from deckbuilder.games.protocol import PROSE

DISCARDING, PLAYING, DEFENDING, COUNTERING, OVER = "discarding", "playing", "defending", "countering", "over"


class Term(NamedTuple):
    """One figure of a sum, and the card that it comes from."""

    amount: int
    source: Annotated[str, PROSE]


def total(terms: Sequence[Term]) -> int:
    return sum([term.amount for term in terms])


def written_sum(amounts: Sequence[int]) -> str:
    """As the rulebook has it: "2 + 2 + 1 = 5". Damage is never below 0."""
    rest = "".join(f" {'−' if amount < 0 else '+'} {abs(amount)}" for amount in amounts[1:])
    result = f" = {sum(amounts)}" if sum(amounts) >= 0 else ", so 0"
    return f"{amounts[0]}{rest}{result if rest else ''}"


def written_sources(terms: Sequence[Term]) -> str:
    return ", ".join(f"{term.source} {term.amount}".replace(" -", " −") for term in terms)


@dataclass(frozen=True)
class CardView:
    uid: int
    card: Card
    kind: str
    automated: bool = True


@dataclass(frozen=True)
class BrawlerView:
    name: Annotated[str, PROSE]
    life: int
    out: bool
    hand_size: int
    hand: tuple[CardView, ...]
    """Empty unless the viewer may see it."""
    style: CardView | None
    weapon: CardView | None


@dataclass(frozen=True)
class AttackView:
    attacker: int
    target: int
    cards: tuple[CardView, ...]
    """The attack card or the weapon, then the reinforcements."""
    terms: tuple[Term, ...]
    defences: tuple[CardView, ...]
    guards: tuple[Term, ...]
    """The defence values that count against it."""
    damage: int
    """What the target takes, as things stand or as they ended."""
    counter: bool = False
    ignored: bool = False


@dataclass(frozen=True)
class BrawlView:
    turn: int
    round: int
    turn_seat: int
    to_move: int
    step: str
    seats: tuple[BrawlerView, ...]
    full_life: int
    pile_size: int
    discard_size: int
    last_discard: CardView | None
    attacks_left: int
    attacks: tuple[AttackView, ...] = ()
    """Those that wait for an answer; each later one counters the one before."""
    landed: tuple[AttackView, ...] = ()
    """The latest attack that is over, with its counter-attacks."""


def as_text(view: BrawlView) -> str:
    lines = [f"Round {view.round}. Pile: {view.pile_size}, discards: {view.discard_size}."]
    for seat in view.seats:
        laid_out = [each.card.name for each in (seat.style, seat.weapon) if each]
        state = [counted(seat.life, "hit point"), *laid_out, counted(seat.hand_size, "card")]
        lines.append(f"{seat.name}: {'out' if seat.out else ', '.join(state)}")
        lines += [f"    {each.card.name} ({each.kind}): {each.card.text}" for each in seat.hand]
    for attack in view.attacks:
        cards = listed([each.card.name for each in attack.cards])
        amount = written_sum([term.amount for term in attack.terms])
        lines.append(
            f"{view.seats[attack.attacker].name} attacks {view.seats[attack.target].name} with {cards}: {amount}"
        )
    return "\n".join(lines)

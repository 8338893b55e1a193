"""A duel as one seat sees it. Saved duels hold these, so fields are only ever added, with defaults."""

from dataclasses import dataclass, field
from typing import Annotated

from deckbuilder.cards.card import Card
from deckbuilder.games.protocol import NOBODY, PROSE


@dataclass(frozen=True)
class CardView:
    uid: int
    """What actions call it. `NOBODY` for a card in a hand that the viewer cannot see."""
    card: Card | None
    """None if the viewer does not know it."""
    automated: Annotated[bool, PROSE] = True
    monster: bool = False
    """It lies on the field as a monster."""
    face_up: bool = True
    mode: str = ""
    """A monster's "attack" or "defense"."""
    attack: int | None = None
    defense: int | None = None
    level: int | None = None
    slot: int = 0
    """Its place from the left in its zones, in its row, or among the stages, where 0 is the main stage. On a playmat,
    `model/zones.py` has the slots of the special zones."""
    zone: str = ""
    """On a grid or in a maze, where it is, as in "d2". Cards beside the board have none."""
    home: str = ""
    """In a maze, where its card lies."""
    on: int = NOBODY
    """The monster that it is attached to."""
    counters: int = 0
    hiding: bool = False
    under: tuple[Card, ...] = ()
    """The cards that act as this fused monster, or the materials of an Xyz monster."""
    notes: Annotated[tuple[str, ...], PROSE] = ()
    """Each modifier and rule that holds for it, with its source."""
    materials: Annotated[tuple[int, ...], PROSE] = ()
    """The numbers of the cards `under` it."""
    scale: Annotated[bool, PROSE] = False
    """It lies in a Pendulum Zone."""
    turned_up: Annotated[bool, PROSE] = False
    """It lies face up in the extra deck."""
    traits: Annotated[tuple[str, ...], PROSE] = ()
    """Of "flying", "fire" and "electric", those that hold now and matter under the rules."""
    countdown: Annotated[int, PROSE] = 0
    """How many turns an effect of it, or on it, still runs."""
    left_to_its_player: Annotated[tuple[str, ...], PROSE] = ()
    """Of a card that is partly understood, the effects that are carried out by hand."""
    favoured_by: Annotated[tuple[str, ...], PROSE] = ()
    """The terrains that favour it."""


@dataclass(frozen=True)
class LinkView:
    shown: CardView
    seat: int
    targets: tuple[int, ...] = ()
    negated: bool = False
    resolving: bool = False


@dataclass(frozen=True)
class SeatView:
    name: Annotated[str, PROSE]
    life: int
    team: int
    out: bool
    deck_size: int
    hand: tuple[CardView, ...]
    field: tuple[CardView, ...]
    graveyard: tuple[CardView, ...]
    banished: tuple[CardView, ...]
    extra: tuple[CardView, ...]
    """Others see only its face-up cards."""
    deck: tuple[CardView, ...] = ()
    """Top first, and only to the viewer who sees everything."""
    duelist: CardView | None = None
    extra_size: Annotated[int, PROSE] = 0
    excavated: Annotated[tuple[CardView, ...], PROSE] = ()
    """The cards on top of the deck that all have seen, top first."""


@dataclass(frozen=True)
class BoardView:
    layout: str
    """One of "zones", "rows", "playmat", "stages", "grid" and "maze"."""
    slots: int
    """Zones for all cards, for each of the two rows, or stages."""
    width: int = 0
    depth: int = 0
    terrain: dict[str, str] = field(default_factory=dict)
    """Every zone of a grid or maze. Rank 1 is the first seat's back row."""
    landscape: str = ""
    """A terrain that a card has given to the whole field."""
    night: bool = False
    walls: tuple[tuple[str, str], ...] = ()
    """Neighbouring zones with a wall between them."""
    tunnels: tuple[str, ...] = ()
    damp: tuple[str, ...] = ()
    extra_zones: bool = False
    pendulum_zones: bool = False


@dataclass(frozen=True)
class DuelView:
    turn: int
    turn_seat: int
    to_move: int
    seats: tuple[SeatView, ...]
    board: BoardView
    question: Annotated[str, PROSE] = ""
    """What the player to move is asked; empty while they are free to play their turn."""
    offered: tuple[CardView, ...] = ()
    """The cards among which the viewer is to choose, those in a deck or an opponent's hand included."""
    chain: Annotated[tuple[str, ...], PROSE] = ()
    """The effects that wait to resolve, the first activated first."""
    attacker: int = NOBODY
    attacked: int = NOBODY
    attacked_seat: int = NOBODY
    phase: str = ""
    """Empty where the rules have only one."""
    damage_step: int = 0
    """Its moment, from 1 to 5."""
    purpose: Annotated[str, PROSE] = ""
    """What the viewer's question is about."""
    links: Annotated[tuple[LinkView, ...], PROSE] = ()
    """The chain, with the link that is resolving."""
    occasion: Annotated[str, PROSE] = ""
    """What a call for a response is about."""

"""What every game offers. The window, the opponents, replays and scenarios speak only this."""

from collections.abc import Sequence
from typing import Annotated, Any, Final, NamedTuple, Protocol, Self, runtime_checkable

NOBODY: Final = -1
"""In place of a card or a seat."""
SURRENDER = "surrender"
"""The one verb of every game. Its target is the seat that gives up."""
PROSE = "prose"
"""Marks a field of a view that is only for people to read. It may be reworded, and a saved game still plays on."""


class Action(NamedTuple):
    """One decision. Each game says what its verbs are, and what the numbers stand for."""

    verb: str
    card: int = NOBODY
    target: int = NOBODY
    option: str = ""


class IllegalAction(Exception):
    """The rules refuse an action. The message tells the player why."""


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    """Seats, counted from 0. A draw has none."""
    reason: Annotated[str, PROSE]


class LogLine(NamedTuple):
    """Something that all players saw happen."""

    kind: str
    """One of "turn" (a heading), "move", "detail", "by hand" and "end"."""
    seat: int
    text: str


class Game(Protocol):
    """A game in progress. Its randomness is part of it, so a setup and the actions are the whole game."""

    log: list[LogLine] | None
    """None while nobody reads it, as in copies."""

    @property
    def seat_count(self) -> int: ...

    @property
    def turn(self) -> int:
        """Counted from 1, over all players."""

    @property
    def to_move(self) -> int:
        """The seat that decides next, which need not be the one whose turn it is."""

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def settled(self) -> bool:
        """No move is half made: the player whose turn it is may act freely."""

    def legal_actions(self) -> Sequence[Action]:
        """At least one until the game is over. Surrender and corrections by hand apply without being listed."""

    def refusal(self, action: Action) -> str:
        """Why an action is illegal; empty if it is not."""

    def apply(self, action: Action) -> None:
        """Plays on to the next decision, or raises `IllegalAction` and changes nothing."""

    def describe(self, action: Action) -> str:
        """A legal action in the words of a button, for the player who may take it."""

    def copy(self) -> Self: ...

    def view(self, seat: int | None) -> Any:
        """What a seat can see, as frozen dataclasses of plain values and cards.

        `NOBODY` sees what an onlooker does, and None sees everything.
        """

    def resampled(self, seat: int, seed: int) -> Self:
        """A copy that looks the same from a seat, with all that is hidden from it, chance included, drawn anew."""

    def drawn(self, seat: int) -> frozenset[str]:
        """The names of the cards that a seat has held so far."""


@runtime_checkable
class Forecasting(Protocol):
    """A game with attacks."""

    def forecast(self, action: Action) -> str:
        """What an attack would do if nobody responded."""


@runtime_checkable
class Restorable(Protocol):
    """A game that can go on from a saved view to which its rules no longer lead."""

    def restored(self, view: Any, moves: Sequence[Action]) -> Game | None:
        """A copy that looks like the view, which `moves` once led to from here. None unless the view is settled."""


@runtime_checkable
class InRounds(Protocol):
    """A game whose length is told in rounds, not in turns."""

    @property
    def round(self) -> int: ...


@runtime_checkable
class Secretive(Protocol):
    """A game in which being asked can give a hidden card away."""

    @property
    def asks_in_secret(self) -> bool:
        """With other hidden cards, the open question might not have come."""

    @property
    def asks_for_show(self) -> bool:
        """The player has no choice, and is asked only so that the others cannot tell."""

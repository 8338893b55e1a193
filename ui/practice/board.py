"""What the practice screen asks of each game's board."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from deckbuilder.games.protocol import Action, Game
from deckbuilder.games.setup import Setup


@dataclass(frozen=True)
class Situation:
    """All that a board is to show."""

    setup: Setup
    view: Any
    """What the game's `view` gave: for the seat below, for an onlooker, or with nothing hidden."""
    seat: int = 0
    """Whose side is nearest, and who acts if anyone does."""
    legal: tuple[Action, ...] = ()
    """Empty unless that seat is a person who is to decide."""
    game: Game | None = None
    """For `describe` and other questions, never to be played on. None where the table can only be watched."""
    last: Action | None = None
    """The action that led here."""
    hint: Action | None = None
    """A legal action to point out."""
    picked: tuple[int, ...] = ()
    """The cards chosen so far, where several are asked for one by one."""


class Board(QWidget):
    """Shows a situation and reports what the player wants. It is made with no arguments, and changes no game."""

    acted = Signal(object)
    """An `Action`. If the game refuses it, the screen shows the game's reason."""
    acted_and_answered = Signal(object, object)
    """An `Action`, and the answer that the same gesture gives to a question which follows it, or None."""
    taken_back = Signal()
    remarked = Signal(str)
    """A sentence for the player, such as why something cannot be done."""
    inspected = Signal(object, object)
    """A `Card` to show in full beside the board, or None, and a tuple of notes on it."""

    animated = True
    shows_cards = True
    """Whether the game has cards to inspect, and hands to hide between people."""

    def present(self, situation: Situation) -> None:
        raise NotImplementedError

    def busy_for(self) -> int:
        """The milliseconds that the last move still needs to be shown."""
        return 0

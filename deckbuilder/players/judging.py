"""What a computer player needs of a game beyond its rules."""

from collections.abc import Sequence
from typing import Protocol, Self, cast, runtime_checkable

from deckbuilder.games.duel_monsters.duel import Duel
from deckbuilder.games.protocol import Action, Game
from deckbuilder.players.duel_monsters.judged import JudgedDuel, first_step


class Judged(Game, Protocol):
    def shortlist(self) -> Sequence[Action]:
        """The legal actions that are worth a computer's thought: at least one, without doubles and pointless ones."""

    def standing(self, seat: int) -> float:
        """A rough guess at how the game stands for a seat, from -1 (lost) to 1 (won)."""


@runtime_checkable
class Foreseeable(Judged, Protocol):
    """A game that can tell a search more than its `standing`."""

    @property
    def luck(self) -> int:
        """It decides the coins, dice and shuffles to come, and changes with each. A search sets it in its guesses."""

    @luck.setter
    def luck(self, value: int) -> None: ...

    @property
    def is_race(self) -> bool:
        """It is short enough for whole turns to be played out, and has an `estimate`."""

    def outlook(self, seat: int, ending: bool = False) -> float:
        """Like `standing`, but with the next turns played out in rough. When `ending`, the seat attacks no more."""

    def estimate(self, seat: int, ending: bool = False) -> float:
        """Like `outlook`, but learnt from many games. It is for the start of the seat's turn, or else its `ending`."""

    def guessed(self, seat: int, seed: int) -> Self:
        """Like `resampled`, but the likelier worlds come more often."""

    @property
    def effort(self) -> int:
        """The actions applied to this game and all its copies: a clock that runs alike on every machine."""

    def deck_size(self, seat: int) -> int: ...


def judged(game: Game) -> Judged:
    """The same game, not a copy. Feste Druff and Duell judge themselves."""
    return JudgedDuel(game.table) if type(game) is Duel else cast(Judged, game)


def as_listed(game: Game, action: Action) -> Action:
    """A move that was chosen in the judged game, as one of the real game's legal actions."""
    return first_step(game, action) if type(game) is Duel else action

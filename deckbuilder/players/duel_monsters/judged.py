"""A duel with the computer's judgement of it."""

from collections.abc import Sequence

from deckbuilder.games.chance import Chance
from deckbuilder.games.duel_monsters.duel import Duel
from deckbuilder.games.duel_monsters.model.state import Table
from deckbuilder.games.duel_monsters.observe import hidden
from deckbuilder.games.protocol import Action
from deckbuilder.players.duel_monsters import estimate, evaluation, guessing, outlook, shortlist


class JudgedDuel(Duel):
    __slots__ = ("_tally",)

    def __init__(self, table: Table, legal: Sequence[Action] | None = None, tally: list[int] | None = None) -> None:
        super().__init__(table, legal)
        self._tally = tally or [0]

    def apply(self, action: Action) -> None:
        super().apply(action)
        self._tally[0] += 1

    def copy(self) -> "JudgedDuel":
        return JudgedDuel(self.table.copy(), self._legal, self._tally)

    def resampled(self, seat: int, seed: int) -> "JudgedDuel":
        return JudgedDuel(hidden.resampled(self.table, seat, seed))

    def shortlist(self) -> Sequence[Action]:
        return shortlist.shortlist(self)

    def standing(self, seat: int) -> float:
        return evaluation.standing(self, seat)

    def outlook(self, seat: int, ending: bool = False) -> float:
        return outlook.outlook(self.table, seat, ending)

    @property
    def is_race(self) -> bool:
        return estimate.is_race(self.table)

    def estimate(self, seat: int, ending: bool = False) -> float:
        return estimate.estimate(self.table, seat, ending)

    def guessed(self, seat: int, seed: int) -> "JudgedDuel":
        return JudgedDuel(guessing.guessed(self.table, seat, seed))

    @property
    def luck(self) -> int:
        return self.table.chance.state

    @luck.setter
    def luck(self, value: int) -> None:
        self.table.chance = Chance(value)

    @property
    def effort(self) -> int:
        return self._tally[0]

    def deck_size(self, seat: int) -> int:
        return len(self.table.sides[seat].deck)

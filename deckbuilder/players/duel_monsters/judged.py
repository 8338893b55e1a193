"""A duel with the computer's judgement of it."""

from collections.abc import Sequence

from deckbuilder.games.chance import Chance
from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.actions.legal import early_attacks
from deckbuilder.games.duel_monsters.duel import Duel
from deckbuilder.games.duel_monsters.model.state import Table
from deckbuilder.games.duel_monsters.observe import hidden
from deckbuilder.games.protocol import Action
from deckbuilder.players.duel_monsters import evaluation, guessing, outlook, shortlist
from deckbuilder.players.duel_monsters.estimate import race

_TO_BATTLE, _TO_MAIN_2 = Action(verbs.BATTLE_PHASE), Action(verbs.MAIN_PHASE_2)


class JudgedDuel(Duel):
    """Entering the Battle Phase gains nothing by itself, so the attacks that it allows are listed in its place."""

    __slots__ = ("_tally", "_with_attacks")

    def __init__(self, table: Table, legal: Sequence[Action] | None = None, tally: list[int] | None = None) -> None:
        super().__init__(table, legal)
        self._tally = tally or [0]
        self._with_attacks: tuple[Sequence[Action], Sequence[Action]] = (), ()

    def apply(self, action: Action) -> None:
        super().apply(action)
        self._tally[0] += 1

    def legal_actions(self) -> Sequence[Action]:
        actions = self.listed_actions()
        if _TO_BATTLE not in actions:
            return actions
        if self._with_attacks[0] is not actions:
            self._with_attacks = (
                actions,
                [*early_attacks(self.table), *(each for each in actions if each != _TO_BATTLE)],
            )
        return self._with_attacks[1]

    def copy(self) -> "JudgedDuel":
        return JudgedDuel(self.table.copy(), self._legal, self._tally)

    def resampled(self, seat: int, seed: int) -> "JudgedDuel":
        return JudgedDuel(hidden.resampled(self.table, seat, seed))

    def shortlist(self) -> Sequence[Action]:
        return shortlist.shortlist(self.table, self.legal_actions())

    def standing(self, seat: int) -> float:
        return evaluation.standing(self, seat)

    def outlook(self, seat: int, ending: bool = False) -> float:
        return outlook.outlook(self.table, seat, ending)

    @property
    def is_race(self) -> bool:
        return race.is_race(self.table)

    def estimate(self, seat: int, ending: bool = False) -> float:
        return race.estimate(self.table, seat, ending)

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


def first_step(duel: Duel, action: Action) -> Action:
    """The listed action with which a move of a `JudgedDuel` begins. No turn ends without a look at Main Phase 2."""
    listed = duel.listed_actions()
    if action.verb == verbs.END and _TO_MAIN_2 in listed:
        return _TO_MAIN_2
    return _TO_BATTLE if action not in listed and _TO_BATTLE in listed else action

"""A match for a program to play, duel by duel."""

from collections.abc import Iterable

from deckbuilder.errors import InputError
from deckbuilder.games import matches
from deckbuilder.games.protocol import NOBODY, Game, Outcome
from deckbuilder.games.setup import Setup
from deckbuilder.games.starting import start


class BestOfThree:
    """`game` is the present duel. Seats count from 0."""

    def __init__(self, setup: Setup) -> None:
        self._begin(matches.as_match(setup))

    @property
    def wins(self) -> tuple[int, int]:
        return self._standing.wins

    @property
    def over(self) -> bool:
        return self._standing.over

    @property
    def winner(self) -> int | None:
        """None until the match is over, and if it is drawn."""
        return self._standing.leader if self.over and self._standing.leader != NOBODY else None

    @property
    def chooser(self) -> int:
        """Who says who starts the next duel."""
        return matches.chooser(self._setup, self._between_duels())

    def deck(self, seat: int) -> dict[str, list[str]]:
        """The names in its "main", "extra" and "side" deck, with the swaps so far."""
        return {name: [card.name for card in getattr(self._seats[seat], name)] for name in ("main", "extra", "side")}

    def side_deck(self, seat: int, take_out: Iterable[str], bring_in: Iterable[str]) -> None:
        """One name for each copy."""
        self._between_duels()
        assert self._setup.rules is not None
        deck = self._seats[self._checked(seat)]
        self._seats[seat] = matches.sided(deck, self._setup.rules, *matches.named(deck, take_out, bring_in))

    def next_duel(self, first: int | None = None) -> Game:
        """Unless told otherwise, the chooser starts."""
        first = self.chooser if first is None else self._checked(first)
        self._begin(matches.next_duel(self._setup, self._between_duels(), self._seats, first))
        return self.game

    @property
    def _standing(self) -> matches.Standing:
        return matches.standing(self._setup, self.game.outcome) or matches.Standing(())

    def _begin(self, setup: Setup) -> None:
        self._setup, self._seats = setup, list(setup.seats)
        self.game: Game = start(setup)

    def _between_duels(self) -> Outcome:
        if self.game.outcome is None or self.over:
            raise InputError("the match is over" if self.over else "the duel is not over yet")
        return self.game.outcome

    @staticmethod
    def _checked(seat: int) -> int:
        if seat not in (0, 1):
            raise InputError(f"a match has the seats 0 and 1, not {seat}")
        return seat

"""Playing written moves from a given position.

A game takes part through its module `scripted`, which has two functions:

- `run(game, moves)` plays the moves, passing whenever a player could respond and the next move is not that response,
  until the last has fully resolved. It returns the actions that it applied, or raises `RefusedMove`.
- `seats(game)` gives each player's "life", and the names in their "hand", "field" and "graveyard".
"""

from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from deckbuilder.games.protocol import Action, Game
from deckbuilder.games.setup import Move, Setup
from deckbuilder.games.starting import game_package, start
from deckbuilder.language import understand


class Scenario(NamedTuple):
    setup: Setup
    moves: tuple[Move, ...]


class RefusedMove(Exception):
    def __init__(self, number: int, reason: str) -> None:
        """The number counts from 1."""
        super().__init__(f"Move {number} is refused: {reason}")
        self.number, self.reason = number, reason


class Played(NamedTuple):
    setup: Setup
    game: Game
    """After the last move, or before the refused one."""
    actions: list[Action]
    refused: RefusedMove | None

    def unautomated(self) -> list[str]:
        """The names of the position's cards whose text is not understood."""
        seats = self.setup.position.seats if self.setup.position else ()
        cards = [card for seat in seats for card in (*seat.hand, *seat.deck, *(each.card for each in seat.field))]
        return sorted({card.name for card in cards if not understand(card).automated})

    def as_json(self) -> dict[str, Any]:
        outcome, refused = self.game.outcome, self.refused
        return {
            "players": _scripted(self.setup).seats(self.game),
            "winners": [seat + 1 for seat in outcome.winners] if outcome else [],
            "refused": refused and {"move": refused.number, "reason": refused.reason},
        }


def _scripted(setup: Setup) -> ModuleType:
    return import_module(f"{game_package(setup).__name__}.scripted")


def play_scenario(scenario: Scenario) -> Played:
    setup, moves = scenario
    refused = None
    while True:
        game = start(setup)
        try:
            return Played(setup, game, _scripted(setup).run(game, moves), refused)
        except RefusedMove as error:
            if not moves:
                raise
            refused, moves = error, moves[: error.number - 1]

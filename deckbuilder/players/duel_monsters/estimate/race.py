"""A seat's chances in a race, as the network sees them."""

from math import tanh

from deckbuilder.games.duel_monsters.model.state import Table
from deckbuilder.players.duel_monsters.estimate.network import log_odds
from deckbuilder.players.duel_monsters.evaluation import decided, with_deck_race

_SURE = 0.99
_TURNS_IN_SIGHT = 2
"""The network knows of the decks too, but has seldom seen their last cards."""


def is_race(table: Table) -> bool:
    """Two players who can attack each other directly, and whose duel is therefore short."""
    return len(table.sides) == 2 and table.rules.battle.direct and not (table.board.zones or table.board.veils)


def estimate(table: Table, seat: int, ending: bool) -> float:
    """From -1 to 1, at the start of the seat's turn or, when `ending`, just before it ends it."""
    if (final := decided(table, seat)) is not None:
        return final
    return with_deck_race(table, seat, 1 - seat, _SURE * tanh(log_odds(table, seat, ending) / 2), _TURNS_IN_SIGHT)

"""Duell: chess with dice, for two."""

from deckbuilder.errors import InputError
from deckbuilder.games.duell.game import Duell
from deckbuilder.games.duell.notation import read_position
from deckbuilder.games.setup import Setup


def start(setup: Setup, logged: bool = True) -> Duell:
    """The seat `setup.first` plays White."""
    if len(setup.seats) != Duell.seat_count or setup.first not in (0, 1):
        raise InputError(f"Duell is for two players, not {len(setup.seats)}")
    written = setup.position.notation if setup.position else ""
    position, quiet_moves = read_position(written) if written else (None, 0)
    return Duell(position, quiet_moves, tuple(seat.name for seat in setup.seats), setup.first, logged)

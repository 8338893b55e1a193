"""Duell as everyone sees it. Saved games hold these, so fields are only ever added, with defaults."""

from dataclasses import dataclass
from typing import Annotated

from deckbuilder.games.duell.dice import Die, lying
from deckbuilder.games.duell.routes import FILES, RANKS
from deckbuilder.games.protocol import PROSE


@dataclass(frozen=True)
class PieceView:
    square: int
    side: int
    top: int = 0
    """0 for a key."""
    south: int = 0

    @property
    def die(self) -> Die | None:
        return lying(self.top, self.south)


@dataclass(frozen=True)
class DuellView:
    turn: int
    to_move: int
    """A seat."""
    white: int
    """The seat that plays White, from rank 1."""
    names: Annotated[tuple[str, ...], PROSE]
    """By seat."""
    pieces: tuple[PieceView, ...]
    notation: str
    last_path: tuple[int, ...] = ()
    """Every square of the last move, from its start."""
    threatened: bool = False
    """The side to move loses unless it does something about it."""
    quiet_moves: int = 0
    """Moves in a row without a capture."""


def as_text(view: DuellView) -> str:
    """The board, with each piece as its colour's letter and its top face."""
    shown = {piece.square: f"{'WR'[piece.side]}{piece.top or 'K'}" for piece in view.pieces}
    rows = [
        f"{rank + 1}  " + " ".join(shown.get(rank * FILES + file, " ·") for file in range(FILES))
        for rank in reversed(range(RANKS))
    ]
    return "\n".join((*rows, "    " + "  ".join("abcdefghi"), view.notation))

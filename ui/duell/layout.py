"""Where the squares are on the screen."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from deckbuilder.games.duell.dice import Die, Step
from deckbuilder.games.duell.routes import FILES, RANKS, SQUARES

RIM = 0.36
"""The frame's width, in squares."""


@dataclass(frozen=True)
class Layout:
    room: QRectF
    flipped: bool
    """Red sits nearest."""

    @property
    def cell(self) -> float:
        return max(1, int(min(self.room.width() / (FILES + 2 * RIM), self.room.height() / (RANKS + 2 * RIM))))

    @property
    def squares(self) -> QRectF:
        width, height = FILES * self.cell, RANKS * self.cell
        return QRectF((self.room.width() - width) // 2, (self.room.height() - height) // 2, width, height)

    def rect(self, square: int) -> QRectF:
        rank, file = divmod(SQUARES - 1 - square if self.flipped else square, FILES)
        corner = self.squares.topLeft() + QPointF(file, RANKS - 1 - rank) * self.cell
        return QRectF(corner.x(), corner.y(), self.cell, self.cell)

    def centre(self, square: int) -> QPointF:
        return self.rect(square).center()

    def square_at(self, point: QPointF) -> int | None:
        offset = point - self.squares.topLeft()
        file, row = int(offset.x() // self.cell), int(offset.y() // self.cell)
        if not (0 <= file < FILES and 0 <= row < RANKS):
            return None
        square = (RANKS - 1 - row) * FILES + file
        return SQUARES - 1 - square if self.flipped else square

    def seen(self, die: Die | None) -> Die | None:
        return die.from_across() if die and self.flipped else die

    def step(self, source: int, target: int) -> Step:
        """Between neighbours, as it looks on the screen."""
        sign = -1 if self.flipped else 1
        return sign * (target % FILES - source % FILES), sign * (target // FILES - source // FILES)

    def choices(self, target: int) -> tuple[QRectF, QRectF]:
        """Two tiles beside a square, for the two routes that lead to it."""
        width, height, square = 1.55 * self.cell, 1.5 * self.cell, self.rect(target)
        left = min(max(square.center().x() - width, 2), self.room.width() - 2 * width - 2)
        top = square.top() - height - 4 if square.top() > height + 4 else square.bottom() + 4
        return QRectF(left, top, width, height), QRectF(left + width, top, width, height)

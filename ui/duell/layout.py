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

    def choices(self, source: int, target: int) -> tuple[QRectF, QRectF]:
        """Two tiles beside a square, for the two routes that lead to it. They keep clear of those if they can."""
        square, routes = self.rect(target), self.rect(source).united(self.rect(target))
        pair = QRectF(0, 0, 3.1 * self.cell, 1.5 * self.cell)
        across, down = (square.width() + pair.width()) / 2 + 4, (square.height() + pair.height()) / 2 + 4
        places = []
        for offset in (QPointF(0, -down), QPointF(0, down), QPointF(-across, 0), QPointF(across, 0)):
            pair.moveCenter(square.center() + offset)
            pair.moveLeft(min(max(pair.left(), 0), self.room.width() - pair.width()))
            pair.moveTop(min(max(pair.top(), 0), self.room.height() - pair.height()))
            places.append(QRectF(pair))
        pair = min(places, key=lambda place: (place.intersects(square), place.intersects(routes)))
        return pair.adjusted(0, 0, -pair.width() / 2, 0), pair.adjusted(pair.width() / 2, 0, 0, 0)

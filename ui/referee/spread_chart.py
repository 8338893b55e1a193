"""Where one of a card's figures lies among those of approved cards."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from deckbuilder.cards.peers import Spread
from deckbuilder.ui.common.theme import colour, font

_MOST_BARS = 24
_AXIS, _POINTER = 16, 7


class SpreadChart(QWidget):
    def __init__(self, spread: Spread) -> None:
        super().__init__()
        self._spread = spread
        self.setFixedHeight(62)
        self.setAccessibleName(str(spread))
        # A lone giant among the peers would squeeze all the others into one bar.
        highest = max(spread.others[len(spread.others) * 99 // 100], spread.value, 1)
        self._step = 100 * (highest // (100 * _MOST_BARS) + 1)
        self._bars = highest // self._step + 1
        self._counts = Counter(min(other // self._step, self._bars - 1) for other in spread.others)

    def paintEvent(self, event: QPaintEvent) -> None:
        width, floor = self.width() / self._bars, self.height() - _AXIS
        tallest = max(self._counts.values())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for bar, count in self._counts.items():
                height = max(2, (floor - _POINTER) * count / tallest)
                painter.fillRect(QRectF(bar * width + 0.5, floor - height, width - 1, height), colour("faint", 150))
            painter.fillRect(QRectF(0, floor, self.width(), 1), colour("border"))
            x = (self._spread.value // self._step + 0.5) * width
            painter.setPen(QPen(colour("accent"), 2))
            painter.setBrush(colour("accent"))
            painter.drawLine(QPointF(x, 2), QPointF(x, floor))
            painter.drawPolygon(QPolygonF([QPointF(x - 3, 1), QPointF(x + 3, 1), QPointF(x, _POINTER - 1)]))
            painter.setPen(colour("muted"))
            painter.setFont(font(0.82))
            axis = QRectF(0, floor + 1, self.width(), _AXIS)
            painter.drawText(axis, Qt.AlignmentFlag.AlignLeft, "0")
            painter.drawText(axis, Qt.AlignmentFlag.AlignRight, str(self._bars * self._step))

"""What all charts share: text that fits its box, a tooltip for each mark, and a description for screen readers."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from deckbuilder.ui.common.painting import CENTRE, write_line
from deckbuilder.ui.common.theme import colour, font
from deckbuilder.ui.common.widgets import plain_tip

_SMALL = 0.92


class Pen:
    """Draws in the theme's colours, which are given by name."""

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(font(_SMALL))
        self.line_height = painter.fontMetrics().height()

    def width_of(self, texts: Iterable[str]) -> float:
        self.painter.setFont(font(_SMALL, bold=True))
        return max(map(self.painter.fontMetrics().horizontalAdvance, texts), default=0) + 2

    def text(self, box: QRectF, text: str, align: Qt.AlignmentFlag, tint: str = "muted", bold: bool = False) -> None:
        write_line(self.painter, box, text, font(_SMALL, bold), colour(tint), align)

    def caption(self, x: float, top: float, text: str, tint: str = "muted", bold: bool = False) -> None:
        """A short text centred on `x`."""
        self.text(QRectF(x - 50, top, 100, self.line_height), text, CENTRE, tint, bold)

    def bar(self, box: QRectF, tint: str = "accent", alpha: int = 255) -> None:
        radius = min(3.0, box.width() / 2, box.height() / 2)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(colour(tint, alpha))
        self.painter.drawRoundedRect(box, radius, radius)

    def line(self, start: QPointF, end: QPointF, tint: str = "border", dashed: bool = False) -> None:
        self.painter.setPen(QPen(colour(tint), 1, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
        # On the middle of a pixel, a hairline stays sharp.
        self.painter.drawLine(*(QPointF(int(point.x()) + 0.5, int(point.y()) + 0.5) for point in (start, end)))

    def dot(self, centre: QPointF, radius: float, tint: str = "accent") -> None:
        self.painter.setPen(QPen(colour("surface"), 1.5))
        self.painter.setBrush(colour(tint))
        self.painter.drawEllipse(centre, radius, radius)


class Chart(QWidget):
    def __init__(self, name: str, when_empty: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(120, 70)
        self._when_empty = when_empty
        self._descriptions: list[str] = []
        self._marks: list[tuple[QRectF, str]] = []

    def sizeHint(self) -> QSize:
        return QSize(200, 110)

    def describe(self, descriptions: Iterable[str]) -> None:
        """One for each value; call it whenever they change."""
        self._descriptions = list(descriptions)
        self.setAccessibleDescription("; ".join(self._descriptions))
        self.update()

    def draw(self, pen: Pen, area: QRectF) -> list[QRectF]:
        """Returns the region of each value, for its tooltip."""
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen, area = Pen(painter), QRectF(self.rect())
            if self._descriptions:
                self._marks = list(zip(self.draw(pen, area), self._descriptions, strict=False))
            else:
                self._marks = []
                pen.text(area, self._when_empty, CENTRE)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            tip = next((text for box, text in self._marks if box.contains(QPointF(event.pos()))), "")
            QToolTip.showText(event.globalPos(), plain_tip(tip), self)
            return True
        return super().event(event)

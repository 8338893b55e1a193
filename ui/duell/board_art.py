"""Drawing the wooden board and the marks on it. Like a real one, it looks the same in every theme."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from deckbuilder.games.duell.position import KEY_HOMES
from deckbuilder.games.duell.routes import FILES, RANKS, SQUARES, Move, die_of, square_name
from deckbuilder.ui.common.icons import paint_icon
from deckbuilder.ui.common.theme import colour, font
from deckbuilder.ui.duell.dice_art import paint_die, paint_face
from deckbuilder.ui.duell.layout import RIM, Layout

DIE_SIZE = 0.88
ROUTE, OTHER_ROUTE, HINT, DANGER = "#14532d", "#5b2a86", "#1d4ed8", "#d11a1a"
TRAIL, PICKED = QColor(255, 226, 110, 105), QColor(40, 150, 90, 200)
_LIT = QColor(110, 214, 140, 150)
_WOODS = ("#c9a571", "#d9bb8c")
_CENTRED = Qt.AlignmentFlag.AlignCenter


def paint_board(painter: QPainter, layout: Layout) -> None:
    rim = RIM * layout.cell
    frame = layout.squares.adjusted(-rim, -rim, rim, rim)
    wood = QLinearGradient(frame.topLeft(), frame.bottomRight())
    wood.setColorAt(0, QColor("#6b4527"))
    wood.setColorAt(1, QColor("#472b17"))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(wood)
    painter.drawRoundedRect(frame, 10, 10)
    for square in range(SQUARES):
        painter.fillRect(layout.rect(square), QColor(_WOODS[square % 2]))
    for home in KEY_HOMES:
        paint_icon(painter, inset(layout.rect(home), 0.22), "flag-variant", QColor(90, 55, 20, 130))
    letters = font(bold=True)
    letters.setPixelSize(max(6, round(rim * 0.6)))
    painter.setFont(letters)
    painter.setPen(QColor("#ecd9b6"))
    for file in range(FILES):
        for top in (frame.top(), frame.bottom() - rim):
            painter.drawText(QRectF(layout.rect(file).left(), top, layout.cell, rim), _CENTRED, square_name(file)[0])
    for rank in range(RANKS):
        for left in (frame.left(), frame.right() - rim):
            painter.drawText(QRectF(left, layout.rect(rank * FILES).top(), rim, layout.cell), _CENTRED, str(rank + 1))


def inset(rect: QRectF, share: float) -> QRectF:
    margin = rect.width() * share
    return rect.adjusted(margin, margin, -margin, -margin)


def paint_ring(painter: QPainter, rect: QRectF, tint: str, dashed: bool = False) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(tint), 3, Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine))
    painter.drawRoundedRect(rect.adjusted(1.5, 1.5, -1.5, -1.5), 4, 4)


def paint_destination(painter: QPainter, rect: QRectF, side: int, routes: Sequence[Move], captures: bool) -> None:
    """With the face that each route leaves up."""
    if captures:
        paint_ring(painter, rect, ROUTE)
    else:
        painter.setPen(QPen(QColor(ROUTE), 1))
        painter.setBrush(_LIT)
        painter.drawRoundedRect(inset(rect, 0.04), 5, 5)
    size = rect.width() * (0.33 if captures else 0.38)
    top = rect.bottom() - size - 3 if captures else rect.center().y() - size / 2
    left = rect.center().x() - (len(routes) * (size + 3) - 3) / 2
    for number, move in enumerate(routes):
        die = die_of(move.lands)
        paint_face(painter, QRectF(left + number * (size + 3), top, size, size), side, die.top if die else None)


def paint_route(painter: QPainter, layout: Layout, path: Sequence[int], tint: str) -> None:
    """An arrow from the edge of the first square to the edge of the last."""
    points = [layout.centre(square) for square in path]
    forward = points[-1] - points[-2]
    across = QPointF(-forward.y(), forward.x())
    tip = points[-1] - forward * 0.3
    points[0] += (points[1] - points[0]) * 0.42
    points[-1] = tip - forward * 0.2
    painter.setPen(QPen(QColor(tint), layout.cell * 0.09, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(points)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(tint))
    painter.drawPolygon([tip, tip - forward * 0.26 + across * 0.16, tip - forward * 0.26 - across * 0.16])


def paint_choice(painter: QPainter, layout: Layout, rect: QRectF, side: int, move: Move, tint: str, lit: bool) -> None:
    """The die as one route leaves it, and the square on which that route turns."""
    painter.setPen(QPen(QColor(tint), 3))
    painter.setBrush(colour("selection" if lit else "surface"))
    painter.drawRoundedRect(rect.adjusted(2, 2, -2, -2), 8, 8)
    centre = QPointF(rect.center().x(), rect.top() + 0.6 * layout.cell)
    paint_die(painter, centre, layout.cell * DIE_SIZE, side, layout.seen(die_of(move.lands)))
    painter.setFont(font(bold=True))
    painter.setPen(colour("text"))
    caption = rect.adjusted(0, 1.06 * layout.cell, 0, -4)
    painter.drawText(caption, _CENTRED, f"via {square_name(move.path[1] if move.corner is None else move.corner)}")

"""Drawing a die from above. Its foot is drawn wider than its top, so that all four sides show."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from deckbuilder.games.duell.dice import NORTH, Die, Step
from deckbuilder.ui.common.icons import paint_icon
from deckbuilder.ui.common.theme import font

Vector = tuple[float, float, float]
"""Right, away from the viewer's side of the table, and up."""


class Material(NamedTuple):
    body: str
    marks: str
    edge: str


MATERIALS = (Material("#fbf5e4", "#2a2320", "#97794a"), Material("#c22f34", "#fff6ec", "#5e1216"))
_GOLD = ("#9a6a00", "#ffd76a")
_TAPER = 0.43
_CORNERS, _SIDES = ((-1, -1), (1, 1), (-1, 1), (1, -1)), ((-1, 0), (1, 0))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, *_SIDES),
}
# Each face's outward direction, and two directions along it that are anticlockwise from outside.
_FACES: dict[str, tuple[Vector, Vector, Vector]] = {
    "top": ((0, 0, 1), (1, 0, 0), (0, 1, 0)),
    "bottom": ((0, 0, -1), (0, 1, 0), (1, 0, 0)),
    "east": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "west": ((-1, 0, 0), (0, 0, 1), (0, 1, 0)),
    "north": ((0, 1, 0), (0, 0, 1), (1, 0, 0)),
    "south": ((0, -1, 0), (1, 0, 0), (0, 0, 1)),
}


def paint_die(
    painter: QPainter, centre: QPointF, size: float, side: int, die: Die | None, step: Step = NORTH, tipped: float = 0
) -> None:
    """None is the key. `tipped` runs from 0 to 1 while the die tumbles one `step`."""
    material, angle = MATERIALS[side], tipped * math.pi / 2
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    lift = math.sin(2 * angle)
    for spread, alpha in ((0.54, 28), (0.51, 50)):
        shadow = QRectF(-spread * size, -spread * size, 2 * spread * size, 2 * spread * size)
        painter.setBrush(QColor(20, 10, 0, alpha))
        painter.drawRoundedRect(shadow.translated(centre + QPointF(0.02, 0.04 + 0.08 * lift) * size), 6, 6)
    size *= 1 + 0.06 * lift
    turned = {name: [_turned(vector, step, angle) for vector in vectors] for name, vectors in _FACES.items()}
    for name, (out, across, along) in sorted(turned.items(), key=lambda face: face[1][0][2]):
        if out[2] < -0.25:
            continue
        corners = [
            _projected([(o + a * u + b * v) / 2 for o, u, v in zip(out, across, along, strict=True)]) * size + centre
            for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        light = 0.86 + 0.14 * out[2] + 0.07 * out[1] - 0.04 * out[0]
        painter.setBrush(_shaded(material, 1.7 * max(0.0, 1 - light)))
        painter.setPen(QPen(QColor(material.edge), size / 55, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolygon(corners)
        value = getattr(die, name) if die else 1
        if out[2] > 0.35:
            _paint_upper_face(painter, corners, side, value if die else None)
        elif out[2] > -0.05:
            _paint_figure(painter, sum(corners[1:], corners[0]) / 4, size, material, value)
    painter.restore()


def paint_face(painter: QPainter, rect: QRectF, side: int, value: int | None) -> None:
    """One face alone. None is the key's."""
    material = MATERIALS[side]
    painter.save()
    painter.setBrush(QColor(material.body))
    painter.setPen(QPen(QColor(material.edge), 1))
    painter.drawRoundedRect(rect, rect.width() / 6, rect.width() / 6)
    _paint_upper_face(painter, [rect.bottomLeft(), rect.bottomRight(), rect.topRight(), rect.topLeft()], side, value)
    painter.restore()


def _shaded(material: Material, share: float) -> QColor:
    body, edge = QColor(material.body), QColor(material.edge)
    channels = ((body.red(), edge.red()), (body.green(), edge.green()), (body.blue(), edge.blue()))
    return QColor(*(round(lit + (dark - lit) * share) for lit, dark in channels))


def _turned(vector: Vector, step: Step, angle: float) -> Vector:
    x, y, z = vector
    forward = x * step[0] + y * step[1]
    change = forward * (math.cos(angle) - 1) + z * math.sin(angle)
    return x + change * step[0], y + change * step[1], z * math.cos(angle) - forward * math.sin(angle)


def _projected(point: list[float]) -> QPointF:
    return QPointF(point[0], -point[1]) * (1 - _TAPER * (point[2] + 0.5))


def _paint_upper_face(painter: QPainter, corners: list[QPointF], side: int, value: int | None) -> None:
    square = QPolygonF([QPointF(-50, 50), QPointF(50, 50), QPointF(50, -50), QPointF(-50, -50)])
    transform = QTransform()
    if not QTransform.quadToQuad(square, QPolygonF(corners), transform):
        return
    painter.save()
    painter.setTransform(transform, combine=True)
    if value is None:
        paint_icon(painter, QRectF(-42, -42, 84, 84), "key-variant", QColor(_GOLD[side]))
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(MATERIALS[side].marks))
        radius = 14 if value == 1 else 10
        for x, y in _PIPS[value]:
            painter.drawEllipse(QPointF(27 * x, 27 * y), radius, radius)
    painter.restore()


def _paint_figure(painter: QPainter, middle: QPointF, size: float, material: Material, value: int) -> None:
    figures = font(bold=True)
    figures.setPixelSize(max(6, round(size * 0.22)))
    painter.setFont(figures)
    painter.setPen(QColor(material.marks))
    painter.drawText(QRectF(middle.x() - 20, middle.y() - 20.5, 40, 40), Qt.AlignmentFlag.AlignCenter, str(value))

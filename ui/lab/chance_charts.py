"""Charts of chances: over the turns, and with their intervals."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QLinearGradient, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from deckbuilder.lab.odds import TurnOdds, percent
from deckbuilder.lab.rates import Rate
from deckbuilder.ui.common.painting import LEFT, RIGHT
from deckbuilder.ui.common.theme import colour
from deckbuilder.ui.lab.chart import Chart, Pen

_GAP = 10
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)


class TurnChart(Chart):
    def show_odds(self, odds: Sequence[TurnOdds], marked_cards: int) -> None:
        self._odds, self._marked = list(odds), marked_cards
        self.describe(f"{_turn_name(each)}, {each.cards} cards: {percent(each.chance)}" for each in odds)

    def draw(self, pen: Pen, area: QRectF) -> list[QRectF]:
        scale = pen.width_of(["100%"])
        plot = area.adjusted(scale + _GAP, pen.line_height + _GAP, 0, -2 * pen.line_height - _GAP)
        for share in _QUARTERS:
            y = plot.bottom() - share * plot.height()
            pen.line(QPointF(plot.left(), y), QPointF(plot.right(), y))
            pen.text(QRectF(area.left(), y - _GAP, scale, 2 * _GAP), f"{share:.0%}", RIGHT)
        step = plot.width() / len(self._odds)
        points = [
            QPointF(plot.left() + (place + 0.5) * step, plot.bottom() - float(each.chance) * plot.height())
            for place, each in enumerate(self._odds)
        ]
        _draw_curve(pen, points, plot)
        named_every = ceil((pen.width_of(["Opening", "100 cards"]) + 2) / step)
        for place, (each, point) in enumerate(zip(self._odds, points, strict=True)):
            marked = each.cards == self._marked
            pen.dot(point, 7 if marked else 4.5)
            if place % named_every == 0:
                share = float(each.chance)
                figure = f"{share:.0%}" if 0.01 <= share <= 0.99 or each.chance in (0, 1) else _extreme(share)
                pen.caption(point.x(), point.y() - pen.line_height - 7, figure, "text", bold=marked)
                pen.caption(point.x(), plot.bottom() + 6, _turn_name(each), "text", bold=marked)
                pen.caption(point.x(), plot.bottom() + 6 + pen.line_height, f"{each.cards} cards")
        return [QRectF(point.x() - step / 2, area.top(), step, area.height()) for point in points]


def _turn_name(odds: TurnOdds) -> str:
    return f"Turn {odds.turn}" if odds.turn else "Opening"


def _extreme(share: float) -> str:
    return "<1%" if share < 0.5 else ">99%"


def _draw_curve(pen: Pen, points: list[QPointF], plot: QRectF) -> None:
    wash = QLinearGradient(plot.topLeft(), plot.bottomLeft())
    wash.setColorAt(0, colour("accent", 70))
    wash.setColorAt(1, colour("accent", 8))
    feet = [QPointF(points[-1].x(), plot.bottom()), QPointF(points[0].x(), plot.bottom())]
    pen.painter.setPen(Qt.PenStyle.NoPen)
    pen.painter.setBrush(wash)
    pen.painter.drawPolygon(QPolygonF([*points, *feet]))
    pen.painter.setPen(QPen(colour("accent"), 2.2))
    pen.painter.drawPolyline(QPolygonF(points))


class Estimate(NamedTuple):
    name: str
    value: float
    interval: tuple[float, float]
    figure: str
    in_words: str

    @classmethod
    def of(cls, name: str, rate: Rate) -> "Estimate":
        return cls(name, rate.share, rate.interval, f"{rate.share:.1%}", f"{rate.wins:,} of {rate.games:,}, {rate}")


class IntervalChart(Chart):
    """A dot for each estimate, on a band for its interval. A band that clears the dashed line is coloured."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._estimates: list[Estimate] = []

    def show_rates(self, rates: Sequence[tuple[str, Rate]], even: float) -> None:
        ticks = {share: f"{share:.0%}" for share in _QUARTERS}
        self.show_estimates([Estimate.of(name, rate) for name, rate in rates], even, ticks)

    def show_estimates(self, estimates: Sequence[Estimate], even: float, ticks: dict[float, str]) -> None:
        self._estimates, self._even, self._ticks = list(estimates), even, ticks
        self.setMinimumHeight(self.sizeHint().height())
        self.updateGeometry()
        self.describe(f"{each.name}: {each.in_words}" for each in estimates)

    def sizeHint(self) -> QSize:
        return QSize(200, (len(self._estimates) + 1) * (self.fontMetrics().height() + 5))

    def draw(self, pen: Pen, area: QRectF) -> list[QRectF]:
        names = min(area.width() * 0.38, pen.width_of(each.name for each in self._estimates))
        figures = pen.width_of(["100.0%"])
        plot = area.adjusted(names + _GAP, 0, -figures - _GAP, -pen.line_height - 2)
        step, least, most = plot.height() / len(self._estimates), min(self._ticks), max(self._ticks)

        def x(value: float) -> float:
            return plot.left() + plot.width() * (value - least) / (most - least)

        for value, text in self._ticks.items():
            if value != self._even:
                pen.line(QPointF(x(value), plot.top()), QPointF(x(value), plot.bottom()))
            pen.caption(x(value), plot.bottom() + 2, text)
        pen.line(QPointF(x(self._even), plot.top()), QPointF(x(self._even), plot.bottom()), "muted", dashed=True)
        rows = [
            QRectF(area.left(), plot.top() + place * step, area.width(), step) for place in range(len(self._estimates))
        ]
        for each, box in zip(self._estimates, rows, strict=True):
            (low, high), y = each.interval, box.center().y()
            tint = "good" if low > self._even else "error" if high < self._even else "accent"
            pen.text(QRectF(box.left(), box.top(), names, step), each.name, LEFT, "text")
            pen.bar(QRectF(x(low), y - 4.5, x(high) - x(low), 9), tint, 90)
            pen.dot(QPointF(x(each.value), y), 5, tint)
            pen.text(box, each.figure, RIGHT, "text", bold=True)
        return rows

"""Cards on the table as buttons, alone and in a row."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from deckbuilder.games.feste_druff.view import CardView
from deckbuilder.ui.common.icons import paint_icon
from deckbuilder.ui.common.theme import colour, font
from deckbuilder.ui.faces import face_pixmap, face_width

_RING = 3
_LEGIBLE_HEIGHT = 170


class Look(NamedTuple):
    usable: bool = False
    dimmed: bool = False
    chosen: bool = False
    badge: str = ""
    """The name of an icon."""


class CardButton(QAbstractButton):
    """With no card it is an empty place. A chosen card rises by `lift`."""

    pointed = Signal(object)
    picked = Signal(object)
    """Both give the `CardView`."""

    def __init__(self, parent: QWidget | None = None, place: str = "", lift: int = 0) -> None:
        super().__init__(parent)
        self.shown: CardView | None = None
        self.look = Look()
        self._place, self._lift = place, lift
        self.clicked.connect(lambda: self.picked.emit(self.shown))

    def show_card(self, shown: CardView | None, look: Look) -> None:
        self.shown, self.look = shown, look
        state = ", chosen" if look.chosen else ""
        self.setAccessibleName(f"{shown.card.name}, {shown.kind}{state}" if shown else f"No {self._place}")
        self.setAccessibleDescription(shown.card.text if shown else "")
        self.setCursor(Qt.CursorShape.PointingHandCursor if look.usable else Qt.CursorShape.ArrowCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if shown else Qt.FocusPolicy.NoFocus)
        self.update()

    def fit(self, height: int) -> None:
        self.setFixedSize(face_width(height - self._lift - 2 * _RING) + 2 * _RING, height)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.shown)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed.emit(self.shown)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, height = self.look, self.height() - self._lift - 2 * _RING
        sunk = 0 if look.chosen else self._lift * 2 // 3 if look.usable and self.underMouse() else self._lift
        face = QRectF(_RING, _RING + sunk, face_width(height), height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.shown is None:
                painter.setPen(QPen(colour("faint"), 1, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(face, 5, 5)
                painter.setPen(colour("muted"))
                painter.setFont(font(0.85))
                painter.drawText(face, Qt.AlignmentFlag.AlignCenter, self._place)
                return
            pixmap = face_pixmap(self.shown.card, height, self.devicePixelRatioF(), compact=height < _LEGIBLE_HEIGHT)
            painter.drawPixmap(face.topLeft(), pixmap)
            painter.setPen(Qt.PenStyle.NoPen)
            if look.dimmed:
                painter.setBrush(colour("window", 150))
                painter.drawRoundedRect(face, 4, 4)
            if look.chosen or self.hasFocus():
                style = Qt.PenStyle.DotLine if self.hasFocus() else Qt.PenStyle.SolidLine
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(colour("accent"), _RING, style))
                painter.drawRoundedRect(face.adjusted(-1, -1, 1, 1), 6, 6)
            if badge := look.badge or ("" if self.shown.automated else "alert"):
                spot = QRectF(face.left() + 3, face.center().y() - 13, 26, 26)
                painter.setPen(QPen(colour("surface"), 1.5))
                painter.setBrush(colour("accent" if look.badge else "warning"))
                painter.drawEllipse(spot)
                paint_icon(painter, spot.adjusted(4, 4, -4, -4), badge, colour("on_accent"))


class CardRow(QWidget):
    """Cards side by side, as high as the row. They overlap when there is too little room."""

    pointed = Signal(object)
    picked = Signal(object)

    def __init__(self, lift: int = 0) -> None:
        super().__init__()
        self.buttons: list[CardButton] = []
        self._lift = lift

    def show_cards(self, cards: Sequence[CardView], look: Callable[[CardView], Look] = lambda _: Look()) -> None:
        while len(self.buttons) > len(cards):
            self.buttons[-1].hide()
            self.buttons.pop().deleteLater()
        while len(self.buttons) < len(cards):
            button = CardButton(self, lift=self._lift)
            button.pointed.connect(self.pointed)
            button.picked.connect(self.picked)
            button.show()
            self.buttons.append(button)
        for button, card in zip(self.buttons, cards, strict=True):
            button.show_card(card, look(card))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for button in self.buttons:
            button.fit(max(self.height(), 40))
        if self.buttons:
            width, gaps = self.buttons[0].width(), len(self.buttons) - 1
            pitch = min(width, (self.width() - width) / max(1, gaps))
            left = (self.width() - width - gaps * pitch) / 2
            for place, button in enumerate(self.buttons):
                button.move(round(left + place * pitch), 0)

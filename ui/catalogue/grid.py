"""Results as a grid of card faces."""

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QHeaderView

from deckbuilder.cards.card import Card
from deckbuilder.print.face.wording import face_words
from deckbuilder.ui.catalogue.views import CARD_ASPECT, CardView, load_typesetter
from deckbuilder.ui.common.tasks import Task
from deckbuilder.ui.common.theme import colour, font
from deckbuilder.ui.workspace import Workspace

_LEAST_CELL_WIDTH = 128
_GAP = 5
_SCREENS_KEPT, _LEAST_KEPT = 2, 48


class CardGrid(CardView):
    """A new face takes milliseconds to draw, so a card shows as its name until the keyboard leaves time for that."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.setAccessibleName("Faces of the matching cards")
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._faces: dict[Card, QPixmap] = {}
        self._waiting: dict[Card, QRect] = {}
        self._face_height = self._room = 0
        self._loading: Task | None = None
        self._drawing = QTimer(self, singleShot=True, interval=0)
        self._drawing.timeout.connect(self._draw_next_face)

    @property
    def is_drawn(self) -> bool:
        return not self._waiting

    def cards_across(self) -> int:
        return max(1, self.viewport().width() // _LEAST_CELL_WIDTH)

    def forget_faces(self) -> None:
        self._faces.clear()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        across = self.cards_across()
        height = int((self.viewport().width() // across - 2 * _GAP) / CARD_ASPECT)
        if height != self._face_height:
            self._face_height = height
            self._faces.clear()
            self.verticalHeader().setDefaultSectionSize(height + 2 * _GAP)
        super().resizeEvent(event)
        if across != self.cells.across:
            self.show_cards(self.cells.cards, self.current_place())

    def paintEvent(self, event: QPaintEvent) -> None:
        if event.rect().contains(self.viewport().rect()):
            self._waiting.clear()
            self._room = _SCREENS_KEPT * sum(1 for _ in self.cells_in(event.rect()))
        super().paintEvent(event)
        if self._waiting:
            self._drawing.start()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()

    def paint_card(self, painter: QPainter, card: Card, cell: QRect, selected: bool) -> None:
        face = cell.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if selected:
            painter.setPen(QPen(colour("accent"), 3 if self.hasFocus() else 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(face.adjusted(-3, -3, 3, 3), 8, 8)
        if card in self._faces:
            # Put back as the newest, since the oldest are the ones forgotten.
            painter.drawPixmap(face.topLeft(), self._faces.setdefault(card, self._faces.pop(card)))
        else:
            self._waiting[card] = cell
            painter.fillRect(face, colour("raised"))
            painter.setPen(colour("text"))
            painter.setFont(font(0.92, bold=True))
            painter.drawText(face.adjusted(8, 8, -8, -8), Qt.TextFlag.TextWordWrap, card.name)
        self.paint_copies(painter, card, face.topRight() + QPoint(-4, face.height() // 4))

    def _draw_next_face(self) -> None:
        if not self._waiting:
            return
        card = next(iter(self._waiting))
        if self._loading is None:
            self._loading = Task(self, lambda _: load_typesetter(card))
            self._loading.finished.connect(self._drawing.start)
        if self._loading.running:
            return
        from deckbuilder.ui.faces import face_pixmap

        self.workspace.prepare_faces()
        words, ratio = face_words(self.workspace.rules), self.devicePixelRatioF()
        self._faces[card] = face_pixmap(card, self._face_height, ratio, kind_words=words, keep=False)
        for oldest in list(self._faces)[: -max(self._room, _LEAST_KEPT)]:
            del self._faces[oldest]
        self.viewport().update(self._waiting.pop(card))
        self._drawing.start()

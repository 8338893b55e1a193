"""The pages of a document, as a viewer shows its PDF."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QScrollArea, QWidget

from deckbuilder.print.document import Document
from deckbuilder.print.drawing import Drawing
from deckbuilder.print.export import rendered
from deckbuilder.ui.common.tasks import Task
from deckbuilder.ui.common.theme import colour
from deckbuilder.ui.common.widgets import STRETCH, action, column, label, row, tool_button
from deckbuilder.ui.faces.painting import qt_image

_ZOOMS = {"Whole page": 0.0, "100%": 1.0, "150%": 1.5, "200%": 2.0, "300%": 3.0}
_PIXELS_PER_MM, _BORDER, _MOST_PIXELS, _SETTLE_MILLISECONDS = 96 / 25.4, 14, 5000, 40


class _Canvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image: QImage | None = None
        self.page = QSize()
        self.message = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("raised"))
            if self.image is None:
                painter.setPen(colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
                painter.drawText(self.rect().adjusted(50, 0, -50, 0), flags, self.message)
                return
            corner = QPoint((self.width() - self.page.width()) // 2, (self.height() - self.page.height()) // 2)
            paper = QRect(corner, self.page)
            painter.fillRect(paper.adjusted(-1, -1, 2, 3), colour("faint", 110))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(paper, self.image)


class Preview(QWidget):
    drawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.document: Document | None = None
        self.number = 0
        self._task: Task | None = None
        self.canvas = _Canvas()
        self._area = QScrollArea(widgetResizable=True)
        self._area.setAccessibleName("Preview")
        self._area.setWidget(self.canvas)
        self._area.installEventFilter(self)
        self.previous = tool_button("chevron-left", "Previous page", lambda: self._turn(-1))
        self.next = tool_button("chevron-right", "Next page", lambda: self._turn(1))
        action(self, "Previous page", lambda: self._turn(-1), "Ctrl+PgUp")
        action(self, "Next page", lambda: self._turn(1), "Ctrl+PgDown")
        self.position = label()
        self.zoom = QComboBox()
        self.zoom.setAccessibleName("Zoom")
        self.zoom.addItems(list(_ZOOMS))
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settling.timeout.connect(self._render)
        self.zoom.currentIndexChanged.connect(self._render)
        self.setLayout(column((self._area, 1), row(self.previous, self.position, self.next, STRETCH, self.zoom)))
        self.show_message("")

    def show_document(self, document: Document) -> None:
        same = self.document is not None and self.document.title == document.title
        self.document, self.number = document, min(self.number, len(document.pages) - 1) if same else 0
        self._render()

    def show_message(self, message: str) -> None:
        self.document, self.canvas.image, self.canvas.message = None, None, message
        self.canvas.setAccessibleDescription(message)
        self.canvas.setMinimumSize(0, 0)
        self.canvas.update()
        self._render()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._settling.start()
        return False

    def _turn(self, step: int) -> None:
        if self.document and 0 <= self.number + step < len(self.document.pages):
            self.number += step
            self._render()

    def _render(self) -> None:
        if self._task and self._task.running:
            self._task.cancel()
        pages = self.document.pages if self.document else []
        self.previous.setEnabled(bool(pages) and self.number > 0)
        self.next.setEnabled(self.number + 1 < len(pages))
        side = (" · fronts", " · backs")[self.number % 2] if self.document and self.document.flip != "none" else ""
        self.position.setText(f"{self.number + 1:,} of {len(pages):,}{side}" if pages else "")
        if not pages:
            return
        page, room = pages[self.number], self._area.size() - QSize(2 * _BORDER + 4, 2 * _BORDER + 4)
        fitting = max(0.05, min(room.width() / page.size.width, room.height() / page.size.height))
        scale = _ZOOMS[self.zoom.currentText()] * _PIXELS_PER_MM or fitting
        size = QSize(round(page.size.width * scale), round(page.size.height * scale))
        dpi = 25.4 * min(scale * self.devicePixelRatioF(), _MOST_PIXELS / max(page.size))
        self._task = Task(self, lambda _: (_image(page, dpi), size))
        self._task.succeeded.connect(self._show)

    def _show(self, result: tuple[QImage, QSize]) -> None:
        self.canvas.image, self.canvas.page = result
        zoomed = bool(_ZOOMS[self.zoom.currentText()])
        self.canvas.setMinimumSize(self.canvas.page + QSize(2 * _BORDER, 2 * _BORDER) if zoomed else QSize(0, 0))
        self.canvas.update()
        self.drawn.emit()


def _image(page: Drawing, dpi: float) -> QImage:
    return qt_image(next(rendered([page], dpi)))

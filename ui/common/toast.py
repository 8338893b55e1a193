"""A line that floats over a window for a few seconds."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from deckbuilder.ui.common.widgets import set_role

MANY_CARDS = 500
"""Listing more takes long enough to be worth a word."""
_MILLISECONDS = 4000
_MARGIN = 24


class Toast(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        set_role(self, "toast")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        room = self.window().size()
        self.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room.width() - 4 * _MARGIN))
        self.adjustSize()
        self.move((room.width() - self.width()) // 2, room.height() - self.height() - _MARGIN)
        self.show()
        self.raise_()
        self._timer.start()


@contextmanager
def busy(parent: QWidget, text: str, when: bool = True) -> Iterator[None]:
    """Says what the window is doing while the block keeps it from answering. `when` spares brief work a flicker."""
    if not when:
        yield
        return
    note = Toast(parent.window())
    note.say(f"{text}…")
    note.repaint()
    try:
        yield
    finally:
        note.hide()
        note.deleteLater()

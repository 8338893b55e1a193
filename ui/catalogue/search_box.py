"""The line in which a query is typed."""

from PySide6.QtCore import QEvent, QStringListModel, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QCompleter, QLineEdit, QWidget

from deckbuilder.query.completion import Completions, field_completions, value_completions
from deckbuilder.ui.common.card_picker import LIST_KEYS
from deckbuilder.ui.workspace import Workspace

_WINDOW_KEYS = (Qt.Key.Key_Z, Qt.Key.Key_Y, Qt.Key.Key_K, Qt.Key.Key_D)
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def _is_for_the_window(event: QKeyEvent) -> bool:
    if event.matches(QKeySequence.StandardKey.Paste):
        pasted = QGuiApplication.clipboard().text().strip()
        return "\n" in pasted or "ydke://" in pasted.lower()
    return bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier) and event.key() in _WINDOW_KEYS


class SearchBox(QLineEdit):
    """Offers a field's values as soon as its colon is typed, and the fields themselves on Ctrl+Space."""

    list_key_pressed = Signal(object)
    """A `QKeyEvent` that is meant for a list of results."""

    def __init__(self, workspace: Workspace, parent: QWidget | None = None) -> None:
        super().__init__(parent, clearButtonEnabled=True)
        self.setAccessibleName("Search for cards")
        self._library = workspace.library
        self._start = 0
        self.yields_keys = False
        """Whether undo, and pasting a deck, are left to the window."""
        self._choices = QStringListModel(self)
        self._completer = QCompleter(self._choices, self, maxVisibleItems=12)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setWidget(self)
        self._completer.activated.connect(self._complete)
        self.textEdited.connect(self._offer_values)

    @property
    def popup(self) -> QAbstractItemView:
        popup = self._completer.popup()
        assert popup is not None
        return popup

    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and self.yields_keys
            and _is_for_the_window(event)
        ):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, completing = event.key(), self.popup.isVisible()
        if completing and key in ENTER:
            self._take_the_choice()
        elif key == Qt.Key.Key_Escape and completing:
            self.popup.hide()
        elif key == Qt.Key.Key_Escape and self.text():
            self.clear()
        elif key == Qt.Key.Key_Space and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            values = self._values()
            self._offer(values if values.choices else field_completions(self._typed()))
        else:
            super().keyPressEvent(event)
            if key in LIST_KEYS or key in ENTER:
                event.setAccepted(key in LIST_KEYS or event.isAccepted())
                self.list_key_pressed.emit(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        if self.popup.isVisible():
            self._take_the_choice()
            return True
        return super().focusNextPrevChild(forwards)

    def _typed(self) -> str:
        return self.text()[: self.cursorPosition()]

    def _values(self) -> Completions:
        rulesets = list(self._library.rules.all()) if "legal:" in self.text().lower() else []
        return value_completions(self._typed(), self._library.cards.values_in_use, rulesets)

    def _offer_values(self) -> None:
        self._offer(self._values())

    def _offer(self, completions: Completions) -> None:
        if not completions.choices:
            self.popup.hide()
            return
        self._start = completions.start
        self._choices.setStringList(completions.choices)
        below = self.cursorRect()
        below.setWidth(220)
        below.setBottom(self.height())
        self._completer.complete(below)
        self.popup.setCurrentIndex(self.popup.model().index(0, 0))

    def _take_the_choice(self) -> None:
        self.popup.hide()
        self._complete(self.popup.currentIndex().data() or "")

    def _complete(self, choice: str) -> None:
        self.setSelection(self._start, self.cursorPosition() - self._start)
        self.insert(choice)

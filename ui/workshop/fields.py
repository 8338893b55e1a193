"""Inputs for a card's figures and its lists of words."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QStringListModel, Qt
from PySide6.QtGui import QFocusEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QCompleter, QLineEdit


class FigureField(QLineEdit):
    """Empty, or "?", is no figure."""

    def __init__(self, name: str, digits: int, placeholder: str = "?") -> None:
        super().__init__(placeholderText=placeholder)
        self.setAccessibleName(name)
        self.setValidator(QRegularExpressionValidator(rf"[0-9]{{0,{digits}}}|\?", self))

    def value(self) -> int | None:
        return int(self.text()) if self.text().isdigit() else None

    def set_value(self, value: int | None) -> None:
        self.setText("" if value is None else str(value))


class _LastWordCompleter(QCompleter):
    def splitPath(self, path: str) -> list[str]:
        return [path.rpartition(",")[2].strip()]

    def pathFromIndex(self, index: QModelIndex | QPersistentModelIndex) -> str:
        field = self.widget()
        earlier = field.text().rpartition(",")[0] if isinstance(field, QLineEdit) else ""
        return f"{earlier}, {index.data()}" if earlier else str(index.data())


class WordsField(QLineEdit):
    """Words between commas. Those in use are offered, and any other is allowed."""

    def __init__(self, name: str, known: Callable[[], Iterable[str]], placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder)
        self.setAccessibleName(name)
        self._known, self._offered = known, QStringListModel(self)
        completer = _LastWordCompleter(self._offered, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)

    def value(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(str.strip, self.text().split(",")))))

    def set_value(self, words: tuple[str, ...]) -> None:
        self.setText(", ".join(words))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._offered.setStringList(sorted(set(self._known()), key=str.casefold))
        super().focusInEvent(event)

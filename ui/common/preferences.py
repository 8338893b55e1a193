"""How the window looks on this machine. It is needed before any library is open, so it is kept apart."""

from typing import Any

from platformdirs import user_config_path
from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtWidgets import QSplitter, QWidget

from deckbuilder.ui.common.widgets import GAP


def _file() -> QSettings:
    return QSettings(str(user_config_path("deckbuilder", appauthor=False) / "window.ini"), QSettings.Format.IniFormat)


def preference(key: str, default: str = "") -> str:
    value = _file().value(key)
    return value if isinstance(value, str) else default


def stored_state(key: str) -> QByteArray:
    value = _file().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()


def set_preference(key: str, value: Any) -> None:
    _file().setValue(key, value)


def remembered_splitter(key: str, *parts: tuple[QWidget, int]) -> QSplitter:
    """Widgets side by side, each with its width at first start."""
    splitter = QSplitter(Qt.Orientation.Horizontal)
    for index, (widget, _) in enumerate(parts):
        splitter.addWidget(widget)
        splitter.setStretchFactor(index, 1)
    splitter.setSizes([width for _, width in parts])
    splitter.restoreState(stored_state(key))
    splitter.setHandleWidth(GAP)
    splitter.setChildrenCollapsible(False)
    splitter.splitterMoved.connect(lambda: set_preference(key, splitter.saveState()))
    return splitter

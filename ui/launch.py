"""From an empty window to one that can be used."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from deckbuilder.errors import DamagedLibrary, InputError
from deckbuilder.progress import Progress
from deckbuilder.ui.common.preferences import preference
from deckbuilder.ui.common.tasks import Task
from deckbuilder.ui.common.theme import theme
from deckbuilder.ui.window import MainWindow

if TYPE_CHECKING:
    from deckbuilder.db.library import Library

_BAD_INPUT = 2


class Launch(QObject):
    ready = Signal()

    def __init__(self, library_path: Path) -> None:
        super().__init__()
        self._path = library_path
        self._library: Library | None = None
        theme().apply(preference("theme", "system"))
        self.window = MainWindow()
        # What a page imports stays for good, and walking it would make each full collection a pause of 100 ms.
        self.window.page_built.connect(lambda: gc.freeze())
        self.window.show()
        QApplication.processEvents()
        self._open()

    def close(self) -> None:
        if self._library:
            self._library.close()

    def _open(self) -> None:
        task = Task(self.window, self._open_library)
        task.progressed.connect(self.window.show_opening)
        task.succeeded.connect(self._opened)

    def _open_library(self, progress: Progress) -> "Library | InputError":
        from deckbuilder.db.library import Library

        try:
            return Library(self._path, progress)
        except InputError as error:
            return error

    def _opened(self, library: "Library | InputError") -> None:
        from deckbuilder.ui.common.dialogs import show_message
        from deckbuilder.ui.desktop import ICON
        from deckbuilder.ui.workspace import Workspace

        QApplication.setWindowIcon(QIcon(str(ICON)))
        if isinstance(library, InputError):
            self._refused(library)
            return
        self._library = library
        try:
            self.window.attach(Workspace(library))
            self.window.show_page("build")
        finally:
            gc.freeze()
            gc.enable()
        self.ready.emit()
        if library.notices:
            show_message(self.window, "The library", "\n\n".join(library.notices))

    def _refused(self, error: InputError) -> None:
        from deckbuilder.ui.common.dialogs import show_error
        from deckbuilder.ui.files.backups import recover

        if not isinstance(error, DamagedLibrary):
            show_error(self.window, "The library cannot be opened", str(error))
        elif recover(self.window, self._path, error):
            self._open()
            return
        QApplication.exit(_BAD_INPUT)

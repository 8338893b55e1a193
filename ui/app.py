"""Starting the program."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from deckbuilder.ui.common.theme import theme
from deckbuilder.ui.window import MainWindow


def run(library_path: Path) -> int:
    application = QApplication(["deckbuilder"])
    theme().apply()
    window = MainWindow()
    window.show()
    application.processEvents()
    from deckbuilder.db.library import Library
    from deckbuilder.ui.workspace import Workspace

    with Library(library_path) as library:
        window.attach(Workspace(library))
        return application.exec()

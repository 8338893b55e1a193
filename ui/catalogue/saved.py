"""Searches that the user keeps by name."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu

from deckbuilder.ui.common.dialogs import ask_text
from deckbuilder.ui.common.widgets import no_mnemonic
from deckbuilder.ui.workspace import Workspace

_SETTING = "saved searches"


class SavedSearches(QMenu):
    def __init__(self, workspace: Workspace, query: QLineEdit) -> None:
        super().__init__(query)
        self._workspace, self._query = workspace, query
        self._forget = QMenu("Forget", self)
        self.aboutToShow.connect(self._fill)

    def _saved(self) -> dict[str, str]:
        return dict(self._workspace.library.setting(_SETTING, {}))

    def _fill(self) -> None:
        self.clear()
        self._forget.clear()
        for name, text in sorted(self._saved().items()):
            self.addAction(no_mnemonic(name), partial(self._query.setText, text))
            self._forget.addAction(no_mnemonic(name), partial(self._remove, name))
        self.addSeparator()
        self.addAction("Save this search…", self._save).setEnabled(bool(self._query.text().strip()))
        self.addMenu(self._forget).setEnabled(not self._forget.isEmpty())

    def _save(self) -> None:
        text = self._query.text()
        if name := ask_text(self._query, "Save this search", "A name for the search", text.strip(), "Save"):
            self._workspace.set_setting(_SETTING, self._saved() | {name: text})

    def _remove(self, unwanted: str) -> None:
        self._workspace.set_setting(_SETTING, {name: text for name, text in self._saved().items() if name != unwanted})

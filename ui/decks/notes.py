"""The open deck's folder, tags and notes."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from deckbuilder.ui.common.widgets import column, label, row
from deckbuilder.ui.workspace import Workspace

_MILLISECONDS_BEFORE_SAVING = 500


class DeckNotes(QWidget):
    """Saves at every pause in the typing, and before any other change to the deck."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.folder = QLineEdit(placeholderText="As in Edison/Tops")
        self.folder.setAccessibleName("Folder")
        self.tags = QLineEdit(placeholderText="With commas between them: casual, dragons")
        self.tags.setAccessibleName("Tags")
        self.notes = QPlainTextEdit(placeholderText="How the deck plays, what to try next…", tabChangesFocus=True)
        self.notes.setAccessibleName("Notes")
        folder = column(label("Folder", "muted"), self.folder, gap=4)
        tags = column(label("Tags", "muted"), self.tags, gap=4)
        self.setLayout(column(6, row((folder, 1), (tags, 2)), 4, label("Notes", "muted"), self.notes, gap=4))
        self._pause = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_SAVING)
        self._pause.timeout.connect(self.save)
        self._unsaved = False
        self._fill()
        for field in (self.folder, self.tags, self.notes):
            field.textChanged.connect(self._typed)
        workspace.about_to_change.connect(self.save)
        workspace.deck_changed.connect(self._fill)

    def save(self) -> None:
        if self._unsaved:
            self._unsaved = False
            deck = replace(
                self._workspace.deck,
                folder=self._typed_folder(),
                tags=self._typed_tags(),
                notes=self.notes.toPlainText(),
            )
            self._workspace.change_deck(deck, "change the folder, tags or notes")

    def _typed(self) -> None:
        self._unsaved = True
        self._pause.start()

    def _typed_folder(self) -> str:
        return self.folder.text().strip(" /")

    def _typed_tags(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(str.strip, self.tags.text().split(",")))))

    def _fill(self) -> None:
        deck = self._workspace.deck
        if self._unsaved:
            return
        if self._typed_folder() != deck.folder:
            self.folder.setText(deck.folder)
        if self._typed_tags() != deck.tags:
            self.tags.setText(", ".join(deck.tags))
        if self.notes.toPlainText() != deck.notes:
            self.notes.setPlainText(deck.notes)
        self._unsaved = False

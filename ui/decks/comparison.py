"""Two decks side by side."""

from PySide6.QtWidgets import QCheckBox, QDialog, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from deckbuilder.cards.deck import SECTIONS, Deck, Line
from deckbuilder.cards.names import counted, fold
from deckbuilder.ui.common.dialogs import dialog_buttons
from deckbuilder.ui.common.theme import colour
from deckbuilder.ui.common.widgets import column, label, row
from deckbuilder.ui.workspace import Workspace


class DeckComparison(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, other: Deck) -> None:
        super().__init__(parent)
        self.setWindowTitle("Compare decks")
        self.resize(720, 540)
        own = workspace.deck
        ours, theirs = _lines(workspace.decklist.lines()), _lines(workspace.library.decklist(other).lines())
        self.table = QTreeWidget(rootIsDecorated=False)
        self.table.setAccessibleName("The cards of both decks")
        self.table.setHeaderLabels(["Card", "Section", own.name, other.name, "Difference"])
        self.table.header().setStretchLastSection(False)
        self.table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._alike: list[QTreeWidgetItem] = []
        shared = more = fewer = 0
        either = theirs | ours
        for key in sorted(either, key=lambda key: (SECTIONS.index(either[key].section), fold(either[key].name))):
            here, there = (lines[key].copies if key in lines else 0 for lines in (ours, theirs))
            shared, more, fewer = shared + min(here, there), more + max(0, here - there), fewer + max(0, there - here)
            difference = f"{here - there:+}" if here != there else ""
            item = QTreeWidgetItem(
                self.table, [either[key].name, either[key].section, str(here), str(there), difference]
            )
            item.setForeground(4, colour("good" if here > there else "error"))
            self._alike += [item] if here == there else []
        self.summary = label(
            f"{counted(shared, 'card')} in both, {more} only in {own.name}, {fewer} only in {other.name}.",
            "strong",
            True,
        )
        self.show_alike = QCheckBox("Also the cards that are alike")
        self.show_alike.toggled.connect(self._show_alike)
        self.setLayout(column(self.summary, self.table, row(self.show_alike, dialog_buttons(self)), margin=16))
        self._show_alike(False)

    def _show_alike(self, wanted: bool) -> None:
        for item in self._alike:
            item.setHidden(not wanted)


def _lines(lines: list[Line]) -> dict[object, Line]:
    return {(line.section, line.card.id if line.card else line.refs[0]): line for line in lines}

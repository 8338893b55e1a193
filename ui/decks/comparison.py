"""Two decks side by side."""

from PySide6.QtWidgets import QDialog, QTreeWidgetItem, QWidget

from deckbuilder.cards.comparing import differences
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import counted
from deckbuilder.ui.common.dialogs import dialog_buttons
from deckbuilder.ui.common.theme import colour
from deckbuilder.ui.common.widgets import column, label, list_with_columns
from deckbuilder.ui.workspace import Workspace


class DeckComparison(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, other: Deck) -> None:
        super().__init__(parent)
        self.setWindowTitle("Compare decks")
        self.resize(760, 540)
        own = workspace.deck
        found = differences(workspace.library.decklist(other), workspace.decklist)
        headings = "Card", "Section", own.name, other.name, "Difference"
        self.table = list_with_columns("The cards that differ", headings, (70, 140, 140, 90))
        for each in found:
            cells = [each.name, each.section, str(each.after), str(each.before), f"{each.after - each.before:+}"]
            QTreeWidgetItem(self.table, cells).setForeground(4, colour("good" if each.after > each.before else "error"))
        only_here = sum(max(0, each.after - each.before) for each in found)
        shared = len(own.refs()) - only_here
        apart = f"{only_here} only in {own.name}, {len(other.refs()) - shared} only in {other.name}"
        self.summary = label(f"{counted(shared, 'card')} in both, {apart}.", "strong", wrap=True)
        self.setLayout(column(self.summary, self.table, dialog_buttons(self), margin=16))

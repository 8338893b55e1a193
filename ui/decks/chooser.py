"""Choosing one of the library's decks."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QTreeWidgetItem, QWidget

from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import fold, words
from deckbuilder.ui.common.dialogs import dialog_buttons, present
from deckbuilder.ui.common.preferences import preference, set_preference
from deckbuilder.ui.common.tables import ListKeys
from deckbuilder.ui.common.theme import colour, font
from deckbuilder.ui.common.widgets import choice, column, list_with_columns, offer, row
from deckbuilder.ui.workspace import Workspace

_GROUPINGS = {"ruleset": "By ruleset", "folder": "By folder", "tag": "By tag", "name": "By name"}
_ID = Qt.ItemDataRole.UserRole


class DeckChooser(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.resize(640, 520)
        self._open_id = workspace.deck.id
        self._decks = {deck.id: deck for deck in workspace.library.decks.all()}
        self._rule_names = {rules.id: rules.name for rules in workspace.library.rules.all().values()}
        self.field = QLineEdit(placeholderText="Type a name, a tag, a ruleset or a card", clearButtonEnabled=True)
        self.field.setAccessibleName("Find a deck")
        self.grouping = choice("Group the decks", 9)
        usual = "folder" if any(deck.folder for deck in self._decks.values()) else "ruleset"
        offer(self.grouping, _GROUPINGS, preference("deck grouping", usual))
        self.list = list_with_columns("Decks", ("Deck", "Cards", "Ruleset", "Tags"), (56, 130, 140))
        self.setLayout(column(row((self.field, 1), self.grouping), self.list, dialog_buttons(self, verb), margin=16))
        ListKeys(self.field, self.list)
        self.field.textChanged.connect(self._fill)
        self.grouping.activated.connect(self._regroup)
        self.list.itemDoubleClicked.connect(self.accept)
        self._fill()

    def deck(self) -> Deck | None:
        item = self.list.currentItem()
        return self._decks.get(item.data(0, _ID)) if item else None

    def _regroup(self) -> None:
        set_preference("deck grouping", self.grouping.currentData())
        self._fill()

    def _ruleset(self, deck: Deck) -> str:
        return self._rule_names.get(deck.rules, deck.rules)

    def _matching(self) -> list[Deck]:
        """By what the list shows; failing that, by a card in the deck."""
        wanted = [f" {word}" for word in words(self.field.text())]

        def holds(text: str) -> bool:
            folded = f" {fold(text)}"
            return all(word in folded for word in wanted)

        decks = self._decks.values()
        found = [deck for deck in decks if holds(" ".join((deck.name, deck.folder, *deck.tags, self._ruleset(deck))))]
        if not found:
            names = set(filter(holds, {ref.name for deck in decks for ref in deck.refs()}))
            found = [deck for deck in decks if any(ref.name in names for ref in deck.refs())]
        return found

    def _headings(self, deck: Deck) -> tuple[str, ...]:
        by = {
            "ruleset": (self._ruleset(deck),),
            "folder": (deck.folder or "Without a folder",),
            "tag": deck.tags or ("Without a tag",),
        }
        return by.get(self.grouping.currentData(), ("",))

    def _fill(self) -> None:
        groups: dict[str, list[Deck]] = {}
        for deck in self._matching():
            for heading in self._headings(deck):
                groups.setdefault(heading, []).append(deck)
        self.list.clear()
        typed = fold(self.field.text())
        fits: list[tuple[bool, QTreeWidgetItem]] = []
        for heading in sorted(groups, key=fold):
            if heading:
                item = QTreeWidgetItem(self.list, [heading])
                item.setFlags(Qt.ItemFlag.NoItemFlags)
                item.setFont(0, font(bold=True))
                item.setForeground(0, colour("accent"))
            for deck in groups[heading]:
                cells = [deck.name, str(len(deck.main)), self._ruleset(deck), ", ".join(deck.tags)]
                item = QTreeWidgetItem(self.list, cells)
                item.setData(0, _ID, deck.id)
                fits.append((fold(deck.name) == typed if typed else deck.id == self._open_id, item))
        if fits:
            self.list.setCurrentItem(max(fits, key=lambda fit: fit[0])[1])


def choose_deck(parent: QWidget, workspace: Workspace, title: str, verb: str) -> Deck | None:
    chooser = DeckChooser(parent, workspace, title, verb)
    return chooser.deck() if present(chooser) else None

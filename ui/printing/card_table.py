"""The cards of a print job, with how many are printed and how many the user owns."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from deckbuilder.cards.card import Card
from deckbuilder.ui.common.card_picker import ROOT, Index
from deckbuilder.ui.common.widgets import plain_tip

NAME, COPIES, OWNED = range(3)
_HEADINGS = ("Card", "Print", "Owned")
_MOST = 999
_Role = Qt.ItemDataRole


class CardCounts(QAbstractTableModel):
    copies_edited = Signal(object, int)
    owned_edited = Signal(object, int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.cards: list[Card] = []
        self.copies: Mapping[Card, int] = {}
        self._owned: Mapping[str, int] = {}

    def show(self, copies: Mapping[Card, int], owned: Mapping[str, int]) -> None:
        """The same cards keep the cursor where it is."""
        if list(copies) == self.cards:
            self.copies, self._owned = copies, owned
            if copies:
                self.dataChanged.emit(self.index(0, COPIES), self.index(len(copies) - 1, OWNED))
            return
        self.beginResetModel()
        self.cards, self.copies, self._owned = list(copies), copies, owned
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        return _HEADINGS[section] if orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.column() == COPIES or (index.column() == OWNED and self.cards[index.row()].id)
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if editable else super().flags(index)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        card = self.cards[index.row()]
        if role in (_Role.DisplayRole, _Role.EditRole):
            return (card.name, self.copies[card], self._owned.get(card.id, 0))[index.column()]
        if role == _Role.ToolTipRole:
            return plain_tip(card.name if index.column() == NAME else "Double-click, or type a number, to change it")
        return Qt.AlignmentFlag.AlignCenter if role == _Role.TextAlignmentRole and index.column() != NAME else None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        count = min(max(int(value), 0), _MOST)
        if count != self.data(index):
            (self.copies_edited if index.column() == COPIES else self.owned_edited).emit(self.cards[index.row()], count)
        return True


class CardTable(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.counts = CardCounts(self)
        self.setModel(self.counts)
        self.setAccessibleName("Cards to print")
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        header = self.horizontalHeader()
        header.setDefaultSectionSize(self.fontMetrics().horizontalAdvance(_HEADINGS[OWNED]) + 18)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)

    def card(self) -> Card | None:
        index = self.currentIndex()
        return self.counts.cards[index.row()] if index.isValid() else None

"""The cards of the open deck, by section and group."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QDrag, QDragEnterEvent, QDragMoveEvent, QDropEvent, QIcon, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QMenu, QTreeWidget, QTreeWidgetItem

from deckbuilder.cards.deck import SECTIONS, Line
from deckbuilder.cards.figures import attack_and_defense
from deckbuilder.ui.common.dragging import CARDS_TYPE, Copy, packed, unpacked
from deckbuilder.ui.common.icons import icon
from deckbuilder.ui.common.painting import RIGHT
from deckbuilder.ui.common.preferences import preference, set_preference
from deckbuilder.ui.common.theme import colour, font, theme
from deckbuilder.ui.common.widgets import plain_tip, set_role
from deckbuilder.ui.decks.checking import ICONS, Remark
from deckbuilder.ui.decks.grouping import GROUPINGS, grouped
from deckbuilder.ui.workspace import Workspace

_COPIES, _NAME, _FIGURES, _MARK = range(4)
_TITLES = {"main": "Main deck", "extra": "Extra deck", "side": "Side deck", "duelist": "Duelist"}
_MOVE_KEYS = {Qt.Key.Key_M: "main", Qt.Key.Key_E: "extra", Qt.Key.Key_S: "side"}
_EMPTY = "Search for a card and press Enter,\ndouble-click it, or drag it here."


class _Row(QTreeWidgetItem):
    def __init__(self, section: str, line: Line | None = None) -> None:
        super().__init__()
        self.section, self.line = section, line

    @property
    def key(self) -> object:
        return self.section, self.line and (self.line.card.id if self.line.card else self.line.refs[0])


class DeckCards(QTreeWidget):
    card_selected = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(columnCount=4)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self._workspace = workspace
        self.grouping = preference("grouping") if preference("grouping") in GROUPINGS else "kind"
        self.rows: list[_Row] = []
        self._remarks: Sequence[Remark] = ()
        self._listed = workspace.deck
        set_role(self, "bare")
        self.setAccessibleName("Cards in the deck")
        self.setIconSize(QSize(14, 14))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header, digit = self.header(), self.fontMetrics().horizontalAdvance("0")
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(16)
        header.setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        for column, width in ((_COPIES, 2 * digit + 14), (_FIGURES, 9 * digit + 12), (_MARK, 22)):
            header.resizeSection(column, width)
        self.customContextMenuRequested.connect(self._show_menu)
        self.itemDoubleClicked.connect(lambda: self._move(None))
        self.currentItemChanged.connect(self._tell_selection)
        self.itemClicked.connect(self._tell_selection)
        workspace.deck_changed.connect(self._fill)
        workspace.cards_changed.connect(self._fill)
        theme().changed.connect(self._fill)
        self._fill()

    def group_by(self, grouping: str) -> None:
        self.grouping = grouping
        set_preference("grouping", grouping)
        self._fill()

    def selected_lines(self) -> list[Line]:
        return [row.line for row in self.rows if row.line and row.isSelected()]

    def point_at(self, names: Collection[str]) -> None:
        if rows := [row for row in self.rows if row.line and row.line.name in names]:
            self.setCurrentItem(rows[0])
            for row in self.rows:
                row.setSelected(row in rows)
            self.scrollToItem(rows[0], QAbstractItemView.ScrollHint.PositionAtCenter)
            self._tell_selection()

    def mark(self, remarks: Sequence[Remark]) -> None:
        self._remarks = sorted(remarks, key=lambda remark: list(ICONS).index(remark.sort))
        for row in self.rows:
            own = [remark for remark in self._remarks if row.line and row.line.name in remark.cards]
            messages = "\n".join(remark.message for remark in own)
            row.setIcon(_MARK, icon(*ICONS[own[0].sort]) if own else QIcon())
            row.setToolTip(_MARK, plain_tip(messages))
            row.setData(_MARK, Qt.ItemDataRole.AccessibleTextRole, messages)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, every_copy = Qt.Key(event.key()), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Right):
            self._add_another()
        elif key in (Qt.Key.Key_Minus, Qt.Key.Key_Left, Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._move(None, every_copy)
        elif key in _MOVE_KEYS and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._move(_MOVE_KEYS[key], every_copy)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Letters are commands here."""

    def startDrag(self, actions: Qt.DropAction) -> None:
        drag = QDrag(self)
        drag.setMimeData(packed(self._copies(every_copy=False)))
        drag.setPixmap(self.viewport().grab(self.visualRect(self.currentIndex().siblingAtColumn(_NAME))))
        drag.exec(Qt.DropAction.CopyAction)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(CARDS_TYPE))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        # Qt's own handling scrolls at the edges.
        super().dragMoveEvent(event)
        event.setAccepted(event.mimeData().hasFormat(CARDS_TYPE))

    def dropEvent(self, event: QDropEvent) -> None:
        row, copies = self.itemAt(event.position().toPoint()), unpacked(event.mimeData())
        section = row.section if isinstance(row, _Row) else "main"
        self.stopAutoScroll()
        event.accept()
        if section == "side" or any(copy.section for copy in copies):
            self._workspace.move_copies(copies, section)
        else:
            refs = [copy.ref for copy in copies]
            cards = self._workspace.library.cards.resolve(refs, self._workspace.rules.versions)
            self._workspace.add_cards(cards[ref] for ref in refs if ref in cards)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._workspace.deck.refs():
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour("muted"))
                painter.drawText(self.viewport().rect().adjusted(0, 80, 0, 0), Qt.AlignmentFlag.AlignCenter, _EMPTY)

    def _fill(self) -> None:
        before, deck = self._listed, self._workspace.deck
        same_deck, self._listed = before.id == deck.id, deck
        scrolled, current = self.verticalScrollBar().value(), self.currentIndex().row()
        kept = {row.key for row in self.rows if row.isSelected()}
        self.blockSignals(True)
        self.rows = []
        self.clear()
        self._make_rows()
        self.mark(self._remarks if same_deck else ())
        if same_deck:
            self.doItemsLayout()
            self._select([row for row in self.rows if row.key in kept], current)
            self.verticalScrollBar().setValue(scrolled)
            if not self.hasFocus():
                grown = {ref for name in SECTIONS for ref in deck.section(name)[len(before.section(name)) :]}
                self._select([row for row in self.rows if row.line and row.line.refs[-1] in grown][:1], -1)
        self.blockSignals(False)
        if self.hasFocus():
            self._tell_selection()

    def _select(self, rows: list[_Row], else_near: int) -> None:
        if not rows and else_near >= 0:
            nearest = [*self.rows[else_near:], *reversed(self.rows[:else_near])]
            rows = [row for row in nearest if row.line][:1]
        if rows:
            self.setCurrentItem(rows[0])
        for row in rows:
            row.setSelected(True)

    def _make_rows(self) -> None:
        decklist, rules = self._workspace.decklist, self._workspace.rules
        for section in ("duelist", "main", "extra", "side"):
            lines = decklist.lines(section)
            if section == "duelist" and not (lines or rules.deck.has_card_in_play):
                continue
            self._heading(
                section, "Skill" if section == "duelist" and rules.deck.skill else _TITLES[section], lines, strong=True
            )
            groups = grouped(lines, self.grouping, rules)
            for heading, members in groups.items():
                if heading and len(groups) > 1:
                    self._heading(section, heading, members, strong=False)
                for line in members:
                    self._line(line)

    def _append(self, row: _Row) -> _Row:
        self.rows.append(row)
        self.addTopLevelItem(row)
        return row

    def _heading(self, section: str, title: str, lines: list[Line], strong: bool) -> None:
        row = self._append(_Row(section))
        row.setFirstColumnSpanned(True)
        row.setFlags(Qt.ItemFlag.NoItemFlags)
        row.setText(0, f"{title}  ·  {sum(line.copies for line in lines)}")
        row.setFont(0, font(1.0 if strong else 0.88, bold=True))
        row.setForeground(0, colour("accent" if strong else "muted"))
        row.setTextAlignment(0, Qt.AlignmentFlag.AlignBottom)
        row.setSizeHint(0, QSize(0, self.fontMetrics().height() + (8 if strong else 3)))

    def _line(self, line: Line) -> None:
        row, card = self._append(_Row(line.section, line)), line.card
        row.setText(_COPIES, str(line.copies))
        row.setText(_NAME, self._workspace.shown(card).name if card else line.name)
        row.setFont(_COPIES, font(bold=True))
        row.setTextAlignment(_COPIES, Qt.AlignmentFlag.AlignCenter)
        if card:
            row.setText(_FIGURES, attack_and_defense(card))
            row.setFont(_FIGURES, font(0.9))
            row.setTextAlignment(_FIGURES, RIGHT)
            row.setForeground(_FIGURES, colour("muted"))

    def _tell_selection(self) -> None:
        row = self.currentItem()
        if isinstance(row, _Row) and row.line and row.line.card:
            self.card_selected.emit(row.line.card)

    def _copies(self, every_copy: bool) -> list[Copy]:
        lines = self.selected_lines()
        return [Copy(line.section, ref) for line in lines for ref in (line.refs if every_copy else line.refs[-1:])]

    def _move(self, section: str | None, every_copy: bool = False) -> None:
        self._workspace.move_copies(self._copies(every_copy), section)

    def _add_another(self) -> None:
        self._workspace.refresh()
        deck, lines = self._workspace.deck, self.selected_lines()
        for line in lines:
            deck = deck.adding(line.section, line.refs[-1:])
        self._workspace.change_deck(deck, f"add {lines[0].name if len(lines) == 1 else 'cards'}")

    def _show_menu(self, at: QPoint) -> None:
        if not (lines := self.selected_lines()):
            return
        cards = [line.card for line in lines if line.card for _ in line.refs]
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Add a copy\t+", self._add_another)
        menu.addAction("Remove a copy\tDelete", partial(self._move, None))
        menu.addAction("Remove all copies\tShift+Delete", partial(self._move, None, every_copy=True))
        menu.addSeparator()
        for section in ("main", "extra", "side"):
            if any(line.section != section for line in lines):
                menu.addAction(f"Move a copy to the {section} deck\t{section[0].upper()}", partial(self._move, section))
        if cards:
            menu.addSeparator()
            menu.addAction("Open in the workshop", partial(self._workspace.edit_card_requested.emit, cards[0]))
            menu.addAction("Print the selected cards", partial(self._workspace.print_requested.emit, cards))
        menu.popup(self.viewport().mapToGlobal(at))

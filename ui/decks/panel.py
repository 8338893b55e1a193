"""The open deck: its name and rules, its cards, and what is wrong with it."""

from collections import Counter
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QTabWidget, QToolButton

from deckbuilder.cards.names import counted
from deckbuilder.rules.banlists import list_for
from deckbuilder.ui.common.dialogs import choose
from deckbuilder.ui.common.widgets import (
    MARGIN,
    button,
    choice,
    column,
    holder,
    no_mnemonic,
    offer,
    plain_tip,
    row,
    rule,
    set_role,
    tool_button,
)
from deckbuilder.ui.decks.card_list import DeckCards
from deckbuilder.ui.decks.check_view import CheckView
from deckbuilder.ui.decks.commands import DeckCommands
from deckbuilder.ui.decks.grouping import GROUPINGS
from deckbuilder.ui.decks.notes import DeckNotes
from deckbuilder.ui.workspace import Workspace


class DeckPanel(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        set_role(self, "panel")
        self.setMinimumWidth(300)
        self._workspace = workspace
        self.commands = DeckCommands(workspace, self)
        self.name_button = button(
            "", self.commands.switch, "chooser", "chevron-down", "Switch to another deck (Ctrl+K)"
        )
        self.name_button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.new_button = tool_button("plus", "New deck (Ctrl+N)", self.commands.new)
        self.menu = QMenu(self)
        self.commands.fill_menu(self.menu, with_shortcuts=False)
        self.rules, self.banlist = choice("The deck's ruleset"), choice("The deck's ban list")
        house_rules = tool_button("tune-variant", "House rules", self.commands.house_rules)
        self.undo_button = tool_button("undo", "Undo", workspace.undo)
        self.redo_button = tool_button("redo", "Redo", workspace.redo)
        self.cards, self.notes, self.check = DeckCards(workspace), DeckNotes(workspace), CheckView(workspace)
        self.grouping_menu = QMenu(self)
        self.grouping_menu.aboutToShow.connect(self._list_groupings)
        grouping = _menu_button("format-list-group", "Group the cards", self.grouping_menu)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("The deck's cards or notes")
        self.tabs.addTab(self.cards, "Cards")
        self.tabs.addTab(self.notes, "Tags and notes")
        self.tabs.setCornerWidget(holder(row(self.undo_button, self.redo_button, grouping, gap=0)))
        self.play_button = button("Play", partial(workspace.play_requested.emit, None), "primary", "play")
        self.lab_button = button("Test", partial(workspace.page_requested.emit, "lab"), icon_name="flask-outline")
        self.print_button = button("Print", self._print, icon_name="printer-outline")
        layout = column(
            row((self.name_button, 1), self.new_button, _menu_button("dots-vertical", "Deck menu", self.menu), gap=0),
            row((self.rules, 6), (self.banlist, 5), house_rules, gap=5),
            (self.tabs, 1),
            rule(),
            self.check,
            row(self.play_button, self.lab_button, self.print_button, gap=5),
            margin=MARGIN,
            gap=6,
        )
        self.setLayout(layout)
        self.rules.activated.connect(self._set_rules)
        self.banlist.activated.connect(self._set_banlist)
        self.check.remarks_changed.connect(self.cards.mark)
        self.check.cards_pointed_at.connect(self._point_at)
        workspace.deck_changed.connect(self._fill)
        workspace.decks_changed.connect(self._show_history)
        self._fill()

    def focus_cards(self) -> None:
        self.tabs.setCurrentWidget(self.cards)
        self.cards.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_name()

    def _fill(self) -> None:
        deck, rulebooks = self._workspace.deck, self._workspace.library.rules
        rulesets = {rules.id: rules.name for rules in rulebooks.all().values()}
        rulesets.setdefault(deck.rules, f"{deck.rules} (missing)")
        offer(self.rules, rulesets, deck.rules)
        self.rules.setToolTip(plain_tip(self._workspace.rules.description))
        names = [*rulebooks.banlist_names(), *filter(None, [deck.banlist])]
        of_the_format = list_for(self._workspace.rules, rulebooks.banlist_names())
        offer(
            self.banlist,
            {"": "The format's list" if of_the_format else "No ban list"} | {name: name for name in names},
            deck.banlist,
        )
        self.banlist.setVisible(bool(names))
        self._show_name()
        self._show_history()

    def _show_name(self) -> None:
        name, room = self._workspace.deck.name, self.name_button.width() - 40
        shown = self.name_button.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room)
        self.name_button.setText(no_mnemonic(shown))
        self.name_button.setAccessibleName(f"Open deck: {name}")

    def _show_history(self) -> None:
        for control, verb, what in (
            (self.undo_button, "Undo", self._workspace.undo_description),
            (self.redo_button, "Redo", self._workspace.redo_description),
        ):
            control.setEnabled(bool(what))
            control.setToolTip(plain_tip(f"{verb} {what}"))

    def _list_groupings(self) -> None:
        self.grouping_menu.clear()
        for grouping in GROUPINGS:
            entry = self.grouping_menu.addAction(f"Group by {grouping}", partial(self.cards.group_by, grouping))
            entry.setCheckable(True)
            entry.setChecked(grouping == self.cards.grouping)

    def _point_at(self, names: list[str]) -> None:
        if names:
            self.focus_cards()
            self.cards.point_at(names)

    def _print(self) -> None:
        """Whoever has just swapped a few cards of a deck may well want only those."""
        workspace = self._workspace
        before = workspace.library.decklist(workspace.deck_as_opened, workspace.rules)
        added = list((Counter(workspace.decklist.cards()) - Counter(before.cards())).elements())
        whole, new = "The whole deck", f"Only the {counted(len(added), 'new card')}"
        wanted: str | None = whole
        if 0 < 2 * len(added) < len(workspace.deck.refs()):
            wanted = choose(
                self, "Print", "You have added cards since you opened this deck. What is to be printed?", whole, new
            )
        if wanted == new:
            workspace.print_requested.emit(added)
        elif wanted:
            workspace.page_requested.emit("print")

    def _set_rules(self) -> None:
        ruleset_id, name = self.rules.currentData(), self.rules.currentText()
        self._workspace.refresh()
        self._workspace.change_deck(replace(self._workspace.deck, rules=ruleset_id), f"use {name}")

    def _set_banlist(self) -> None:
        name = self.banlist.currentData()
        self._workspace.refresh()
        self._workspace.change_deck(replace(self._workspace.deck, banlist=name), "change the ban list")


def _menu_button(icon_name: str, name: str, menu: QMenu) -> QToolButton:
    result = tool_button(icon_name, name)
    result.setMenu(menu)
    result.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return result

"""The Build page."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QMenu, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.errors import InputError
from deckbuilder.ui.catalogue.detail import CardDetail
from deckbuilder.ui.catalogue.panel import CataloguePanel
from deckbuilder.ui.common.focus import hand_focus_on
from deckbuilder.ui.common.preferences import remembered_splitter
from deckbuilder.ui.common.widgets import (
    MARGIN,
    action,
    button,
    clear_layout,
    column,
    holder,
    label,
    panel,
    row,
    tool_button,
)
from deckbuilder.ui.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.ui.decks.panel import DeckPanel

_WELCOME = (
    "Play one of the built-in decks, build your own, or bring in your cards and decks. Every change is saved at once."
)


class BuildScreen(QWidget):
    """The catalogue comes first, and the deck once the library is open."""

    deck: "DeckPanel"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.detail, self.catalogue = CardDetail(workspace), CataloguePanel(workspace)
        self._deck_place = column(panel())
        deck_pane = holder(self._deck_place)
        panes = remembered_splitter("build panes", (self.detail, 250), (self.catalogue, 570), (deck_pane, 346))
        self.welcome = None if workspace.searched.setting("welcomed") else self._welcome()
        self.setLayout(column(*filter(None, [self.welcome]), (panes, 1), margin=MARGIN))
        hand_focus_on(self, lambda: self.catalogue)
        self.catalogue.card_selected.connect(self._show_result)
        self.catalogue.query.meaning_changed.connect(self._show_result_of_typing)
        self._show_result_of_typing()
        workspace.when_open(self._show_deck)

    def _show_deck(self) -> None:
        from deckbuilder.ui.decks.panel import DeckPanel

        self.deck = DeckPanel(self._workspace)
        clear_layout(self._deck_place)
        self._deck_place.addWidget(self.deck)
        self._first_deck = self._workspace.deck.id
        self._workspace.deck_changed.connect(self._dismiss_in_another_deck)
        self.deck.cards.card_selected.connect(self.detail.show_card)
        action(self, "Go to the deck's cards", self.deck.focus_cards, "Ctrl+D")
        action(self, "Print the deck, or its new cards", self.deck.print_button.click, "Ctrl+P")

    def search(self, query: str) -> None:
        self.catalogue.search(query)

    def _show_result(self, card: Card | None) -> None:
        self.detail.show_card(card, self.catalogue.view.wanted)

    def _show_result_of_typing(self) -> None:
        self.detail.show_card(self.catalogue.view.current_card(), self.catalogue.view.wanted, typing=True)

    def _welcome(self) -> QFrame:
        workspace = self._workspace
        words = column(label("Welcome to Deckbuilder", "heading"), label(_WELCOME, wrap=True), gap=0)
        ways_in = QMenu(self)
        bring_in = button("Import   ", icon_name="tray-arrow-down")
        bring_in.setMenu(ways_in)
        steps = (
            button("Play a duel", partial(workspace.play_requested.emit, None), icon_name="sword-cross"),
            button("New deck", lambda: self.deck.commands.new(), icon_name="plus"),
            bring_in,
            button("Write a card", partial(workspace.edit_card_requested.emit, None), icon_name="pencil-outline"),
        )
        close = tool_button("close", "Close the welcome", self._dismiss)
        banner = panel(row(4, (words, 1), *steps, close, gap=6), role="banner", margin=8)
        banner.setEnabled(False)
        workspace.when_open(partial(self._enable_welcome, banner, ways_in))
        return banner

    def _enable_welcome(self, banner: QFrame, ways_in: QMenu) -> None:
        from deckbuilder.ui.files.actions import FileActions

        files = FileActions(self._workspace, self)
        ways_in.addAction("Import card databases, decks or ban lists…", files.import_files)
        ways_in.addAction("Import an EDOPro folder…", files.import_folder)
        ways_in.addAction("Paste a deck list or a ydke:// link", files.paste)
        ways_in.addAction("Download the full catalogue…", files.download)
        banner.setEnabled(True)

    def _dismiss_in_another_deck(self) -> None:
        if self.welcome and not self.welcome.isHidden() and self._workspace.deck.id != self._first_deck:
            self._dismiss()

    def _dismiss(self) -> None:
        assert self.welcome is not None
        self.welcome.hide()
        # A library that cannot be written merely welcomes again.
        with suppress(InputError):
            self._workspace.set_setting("welcomed", True)

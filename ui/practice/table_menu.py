"""The choices that can be changed in the middle of a game."""

from functools import partial

from PySide6.QtWidgets import QMenu

from deckbuilder.db.library import Library
from deckbuilder.games.session import PERSON
from deckbuilder.players import levels_for
from deckbuilder.ui.common.widgets import Handler, no_mnemonic
from deckbuilder.ui.practice.driver import PACES, Driver
from deckbuilder.ui.workspace import Workspace

_PACE = "computer's pace"


def stored_pace(library: Library) -> int:
    return PACES.get(library.setting(_PACE), PACES["Normal"])


def player_words(player: str) -> str:
    return "Person" if player == PERSON else f"Computer: {player}"


def fill_table_menu(menu: QMenu, driver: Driver, workspace: Workspace, review: Handler) -> None:
    def set_pace(name: str) -> None:
        driver.pace = PACES[name]
        workspace.library.set_setting(_PACE, name)

    def toggle_hands() -> None:
        driver.open_hands = not driver.open_hands
        driver.refresh()

    session = driver.session
    menu.clear()
    for seat, present in enumerate(session.players):
        choices = menu.addMenu(no_mnemonic(session.name(seat)))
        for player in (PERSON, *levels_for(session.setup.game)):
            _ticked(choices, player_words(player), player == present, partial(driver.seat_player, seat, player))
    menu.addSeparator()
    paces = menu.addMenu("Pace")
    for name, pace in PACES.items():
        _ticked(paces, name, pace == driver.pace, partial(set_pace, name))
    if session.setup.rules:
        _ticked(menu, "Show every card", driver.open_hands, toggle_hands)
    over = session.steps[-1].outcome is not None and session.playable_until > 0
    menu.addAction("Review the moves", review).setEnabled(over)


def _ticked(menu: QMenu, text: str, ticked: bool, on_trigger: Handler) -> None:
    entry = menu.addAction(text, lambda: on_trigger())
    entry.setCheckable(True)
    entry.setChecked(ticked)

"""Tab and Shift+Tab lead to every control, wherever a page puts the keyboard first."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QTabBar, QWidget

from deckbuilder.ui.pages import PAGES
from tests.ui.build.driving import click, press


def stops(screen):
    """Of buttons that exclude each other, the arrow keys reach the rest."""
    return {
        each
        for each in screen.findChildren(QWidget)
        if each.isVisible() and each.isEnabled() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        if not each.focusProxy() and not (isinstance(each, QAbstractButton) and (each.group() or each.autoExclusive()))
    }


def missed(screen, key):
    screen.setFocus()
    wanted, reached = stops(screen), set()
    assert wanted
    for _ in range(len(wanted) + 20):
        reached.add(QApplication.focusWidget())
        press(key)
    return sorted(f"{type(each).__name__} {each.accessibleName()}" for each in (wanted & stops(screen)) - reached)


@pytest.mark.parametrize("name", PAGES)
def test_on_every_page_and_each_of_its_tabs(window, name, qtbot):
    screen = window.show_page(name)
    qtbot.wait(20)
    assert missed(screen, "Tab") == missed(screen, "Shift+Tab") == []
    for bar in screen.findChildren(QTabBar):
        for index in range(1, bar.count() if bar.isVisible() else 0):
            bar.setCurrentIndex(index)
            assert missed(screen, "Tab") == missed(screen, "Shift+Tab") == [], bar.tabText(index)


@pytest.mark.parametrize("game", ["Super Expert", "Standard", "Feste Druff", "Duell"])
def test_in_the_form_and_at_the_table_of_each_game(window, game, qtbot):
    screen = window.show_page("practice")
    games = screen.form.games
    games.setCurrentItem(games.findItems(game, Qt.MatchFlag.MatchExactly)[0])
    assert missed(screen, "Tab") == missed(screen, "Shift+Tab") == []
    click(screen.form.start_button)
    qtbot.wait(20)
    assert screen.table.isVisible()
    assert missed(screen, "Tab") == missed(screen, "Shift+Tab") == []

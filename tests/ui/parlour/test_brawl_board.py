"""Feste Druff in the practice window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from deckbuilder.games.session import Session
from deckbuilder.players import make_player
from tests.parlour.brawls import lives, player, setup_of, uids
from tests.ui.build.driving import press
from tests.ui.parlour.mouse import click, click_card, click_player, make_brawl_move, start_game


@pytest.fixture
def table_with(window):
    def lay(*players):
        screen = window.show_page("practice")
        screen.open(Session.begin(setup_of(*players)))
        QTest.qWait(0)
        click(screen.table.show_cards)
        return screen.table

    return lay


def pick(table, *names):
    for uid in uids(table.session.game, *names):
        click_card(table.board, uid)


def test_four_friends_play_to_the_end_by_mouse(window, qtbot):
    table = start_game(window, "Feste Druff", ["Ann", "Bob", "Cy", "Di"], seed=3)
    while not table.session.outcome:
        if table.curtain.isVisible():
            assert not table.board.hand.buttons
            click(table.show_cards)
        action, step = make_player("greedy", 1).choose(table.session.game), table.session.at
        make_brawl_move(table.board, action)
        assert table.session.steps[step + 1].action == action
    (winner,) = table.session.outcome.winners
    qtbot.waitUntil(table.result.isVisible)
    assert table.result.heading.text() == f"{table.session.name(winner)} wins"
    assert [board.player.out for board in table.board.boards].count(True) == 3


def test_an_attack_is_put_together_with_its_running_total(table_with):
    table = table_with(
        player(["Quick-Strike", "Forceful", "Forceful"], ["Barbarian", "Axe"]), player(field=["Monk"]), player()
    )
    board, totals = table.board, []
    for name in ("Axe", "Quick-Strike", "Forceful"):
        pick(table, name)
        totals.append(board.arena.accessibleName().split(". ")[1])
    assert totals == ["2 + 2 = 4", "2 + 2 + 1 = 5", "2 + 2 + 1 + 1 + 3 = 9"]
    click_card(board, uids(table.session.game, "Forceful", "Forceful")[1])
    assert "no two reinforcements of the same name" in table.message.text()
    assert not board.go_button.isEnabled()
    click_player(board, 1)
    assert (board.arena.result, board.go_button.text()) == (
        "Bob would take 9 − 1 = 8 (defence: Monk 1)",
        "Attack for 9",
    )
    click(board.go_button)
    assert lives(table.session.game) == [20, 12, 20]


def test_cards_that_cannot_be_played_say_why_and_a_draft_can_be_put_back(table_with):
    table = table_with(player(["Blow", "Forceful", "Thick Skull"]), player())
    pick(table, "Thick Skull")
    assert table.message.text() == "Thick Skull is a defence: it answers an attack on you."
    pick(table, "Forceful")
    assert table.message.text() == "First pick an attack card, or your weapon."
    pick(table, "Blow", "Forceful")
    click(table.board.back_button)
    assert (table.board.arena.attack, table.board.go_button.text(), table.session.at) == (None, "End the turn", 0)


def test_a_turn_by_keyboard(table_with):
    table = table_with(player(["Forceful", "Monk"], ["Axe"], deck=["Blow"] * 9), player(["Shield"]), player())
    for key in "2", "W", "1", "Left", "Return", "Return":
        QTest.keyClick(table.board, getattr(Qt.Key, f"Key_{key}"))
    assert lives(table.session.game) == [20, 20, 17]
    click(table.show_cards)
    QTest.keyClick(table.board, Qt.Key.Key_1)
    assert table.board.go_button.text() == "Discard 1 and draw 7"
    QTest.keyClick(table.board, Qt.Key.Key_Return)
    assert [button.shown.card.name for button in table.board.hand.buttons] == ["Blow"] * 7


def test_a_hint_lays_the_attack_out(table_with, qtbot):
    table = table_with(player(["Blow", "Running Start"]), player(life=5))
    click(table.hint_button)
    qtbot.waitUntil(lambda: table.board.go_button.text() == "Attack for 5", timeout=30_000)
    assert table.session.at == 0


def test_the_next_player_takes_the_screen_by_key(table_with):
    table = table_with(player(["Blow"]), player(["Thick Skull"]))
    press("1", "Return")
    assert table.curtain.hasFocus()
    press("Ctrl+1", "Ctrl+2", "Return")
    assert [button.shown.card.name for button in table.board.hand.buttons] == ["Thick Skull"]

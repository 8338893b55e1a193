"""Windows with libraries of their own, which meet on loopback."""

import random
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from deckbuilder.cards.deck import Deck, Ref
from deckbuilder.db.club.events import Club
from deckbuilder.db.library import Library
from deckbuilder.formats.games.saved_game import read_game
from deckbuilder.games.duel_monsters import verbs
from deckbuilder.ui.live.screen import LiveScreen
from deckbuilder.ui.workspace import Workspace
from tests.table.games import KNIGHT
from tests.ui.live.driving import click_a_move, host, is_to_click, join, with_a_side_deck
from tests.ui.practice.mouse import LEFT, Mouse, pick, press
from tests.ui.practice.test_matches import swapping
from tests.ui.practice.test_screen import select
from tests.ui.workshop.driving import accept


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)


@pytest.fixture
def screens(_new_library, tmp_path, shown):
    libraries = [Library(shutil.copy(_new_library, tmp_path / f"{name}.db")) for name in ("ann", "bob")]
    for library in libraries:
        library.set_setting("no animations", True)
        library.set_setting("computer's pace", "At once")
    screens = [shown(LiveScreen(Workspace(library))) for library in libraries]
    for screen, library in zip(screens, libraries, strict=True):
        screen.library = library
    yield screens
    for screen in reversed(screens):
        screen.shut_down()
        screen.library.close()


@pytest.fixture
def meet(screens, until):
    def start(game, decks=(), **options):
        ann, bob = screens
        host(ann, "Ann", game, **options)
        until(lambda: ann.lobby)
        join(bob, "<b>Bob</b>", ann.lobby.invitations["guest"].text())
        until(lambda: bob.lobby)
        ann.hosting._host.tables[0].room.seeds = iter([7, 0, 8, 9]).__next__
        for seat, screen in enumerate(screens):
            if decks:
                until(lambda screen=screen, seat=seat: not screen.lobby.seats[seat].deck.sending)
                select(screen.lobby.seats[seat].deck.box, decks[seat])
            until(screen.lobby.ready_button.isEnabled)
            press(screen.lobby.ready_button)
        until(lambda: ann.table and bob.table)
        return screens

    return start


def test_two_windows_play_a_match_by_mouse(screens, meet, until, user, tmp_path):
    decks = "King of Games", "White Lightning"
    for screen, order in zip(screens, (1, -1), strict=True):
        with_a_side_deck(screen.library, *decks[::order])
    ann, bob = meet("Super Expert", decks, match=True)
    assert ann.table.board.situation.view.seats[1].name == "<b>Bob</b>"
    chance, made = random.Random(0), set()
    while not ann.connection.scene.sight.outcome:
        until(lambda: any(map(is_to_click, screens)) or ann.connection.scene.sight.outcome)
        made |= {click_a_move(screen, chance).verb for screen in screens if is_to_click(screen)}
    assert made >= {verbs.PLAY, verbs.ATTACK, verbs.PASS, verbs.END}
    until(lambda: all(screen.table.result.isVisible() for screen in screens))
    assert ann.table.log.toPlainText() == bob.table.log.toPlainText()
    loser, before = screens[ann.connection.scene.lobby.chooser], [screen.connection.scene.deck for screen in screens]
    for screen, deck in zip(screens, before, strict=True):
        user.will(swapping(deck, second=True))
        press(screen.table.on_button)
    until(lambda: ann.table.game == bob.table.game == 2)
    assert [screen.connection.scene.deck.main[-1] for screen in screens] == [deck.side[0] for deck in before]
    assert loser.connection.scene.sight.view.turn_seat != loser.connection.scene.seat
    user.will("Surrender", tmp_path / "last.duel")
    press(loser.table.surrender_button)
    until(lambda: all(screen.table.result.isVisible() for screen in screens))
    assert "wins the match 2–0" in bob.table.result.detail.text() and not bob.table.save_button.isVisible()
    press(ann.table.save_button)
    assert read_game(tmp_path / "last.duel").outcome
    for screen in screens:
        user.will(accept)
        press(screen.table.record_button)
    (hosts,), (guests,) = (Club(screen.library).meetings() for screen in screens)
    assert str(hosts) == str(guests) and hosts.score[loser.connection.scene.seat] == 0 and sum(hosts.score) == 2
    press(bob.table.on_button)
    assert bob.lobby.ready_button.isVisible()


def test_consent_chat_and_a_custom_card(screens, meet, until):
    library = screens[0].library
    knight = library.own_cards.create(KNIGHT)
    library.decks.add(Deck("Knights", main=(Ref.to(knight),) * 40))
    ann, bob = meet("Super Expert", ("Knights", "White Lightning"))
    until(lambda: is_to_click(ann))
    click_a_move(ann, random.Random(0))
    until(lambda: is_to_click(bob))
    until(lambda: ann.table.message.text() in ("<b>Bob</b> may respond.", "Waiting…"))
    Mouse(bob.table).hover(Mouse(bob.table).card("Knight"))
    assert not bob.library.candidates_for("Knight")
    press(bob.table.keep_button)
    assert [card.attack for card in bob.library.candidates_for("Knight")] == [1800]

    pick(ann.table.undo_menu, "The last move")
    until(bob.table.consent.isVisible)
    press(bob.table.consent.yes)
    until(lambda: is_to_click(ann) and not ann.table.consent.isVisible())
    assert "With the consent of <b>Bob</b>, Ann may take back" in ann.table.log.toPlainText()

    mouse = Mouse(ann.table)
    mouse.right_click(mouse.canvas.table.pile(0, "deck"), "Search the deck")
    until(bob.table.consent.isVisible)
    press(bob.table.consent.yes)
    until(lambda: ann.table.board.tray.isVisible() and not ann.table.consent.isVisible())
    assert len(ann.table.board.tray.cards) == 34 and not bob.table.board.tray.isVisible()

    QTest.keyClicks(bob.table.entry, "<i>hm</i>")
    QTest.keyClick(bob.table.entry, Qt.Key.Key_Return)
    until(lambda: ann.table.message.text() == "<b>Bob</b>: <i>hm</i>")
    assert ann.table.chat.toPlainText() == "<b>Bob</b>  <i>hm</i>"


def test_a_table_is_kept_and_its_guest_comes_back_by_itself(meet, until, user):
    ann, bob = meet("Duell")
    QTest.keyClicks(ann.table.board.entry, "a1-a6")
    QTest.keyClick(ann.table.board.entry, Qt.Key.Key_Return)
    until(lambda: is_to_click(bob))
    user.will("Keep it for later", "Close the table")
    press(ann.table.leave_button)
    until(lambda: "connection is lost" in bob.table.message.text())
    assert not bob.table.board.situation.legal
    press(ann.start_page.resume_button)
    until(lambda: ann.table and is_to_click(bob))
    assert "a1-a6" in ann.table.log.toPlainText()
    press(ann.table.leave_button)
    until(bob.start_page.isVisible)
    assert (
        bob.start_page.message.text() == "The host has closed the table."
        and not ann.start_page.resume_button.isVisible()
    )


def test_a_brawl_against_a_computer_that_is_seated_in_the_lobby(screens, until):
    ann = screens[0]
    host(ann, "Ann", "Feste Druff")
    until(lambda: ann.lobby)
    (menu := ann.lobby.seats[1].menu).popup(ann.pos())
    pick(menu, "Computer: greedy")
    press(ann.lobby.ready_button)
    until(lambda: (is_to_click(ann) and ann.table.board.situation.view.step == "discarding") or pass_on(ann))
    board, turn = ann.table.board, ann.table.board.situation.view.turn
    for card in board.hand.buttons[:2]:
        QTest.mouseClick(card, LEFT)
    assert board.go_button.text().startswith("Discard 2")
    press(board.go_button)
    until(lambda: is_to_click(ann))
    assert (board.situation.view.step, ann.table.log.toPlainText().count("Ann discards")) == ("playing", 2)
    press(board.go_button)
    until(lambda: board.situation.view.turn > turn)


def pass_on(screen):
    if is_to_click(screen):
        press(screen.table.board.go_button)


def test_a_bad_invitation_or_deck_is_explained_in_place(screens, until):
    ann, bob = screens
    press(bob.start_page.join_button)
    assert "call you" in bob.start_page.message.text()
    join(bob, "Bob", "deckbuilder://127.0.0.1:1/abc")
    assert "cut short" in bob.start_page.message.text()
    ann.library.decks.add(Deck("Tiny", main=ann.library.decks.named("King of Games").main[:5]))
    host(ann, "Ann", "Super Expert")
    until(lambda: ann.lobby and ann.lobby.ready_button.isEnabled())
    select(ann.lobby.seats[0].deck.box, "Tiny")
    until(lambda: "needs at least 40" in ann.lobby.seats[0].note.text())
    assert not ann.lobby.ready_button.isEnabled()
    join(bob, "ann", ann.lobby.invitations["guest"].text())
    until(lambda: "is taken" in bob.start_page.message.text())
    assert bob.start_page.join_button.isEnabled()


def test_stepping_through_the_decks_sends_only_the_first_and_the_last(screens, until, monkeypatch):
    ann, sent = screens[0], []
    host(ann, "Ann", "Super Expert")
    until(lambda: ann.lobby and ann.lobby.ready_button.isEnabled())
    bring = ann.connection.bring
    monkeypatch.setattr(ann.connection, "bring", lambda *given: (sent.append(given[1].deck.name), bring(*given)))
    select((choice := ann.lobby.seats[0].deck).box, "White Lightning")
    until(lambda: not choice.sending)
    assert sent == [choice.box.itemText(0), "White Lightning"]

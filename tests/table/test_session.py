import pytest

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.protocol import Action, IllegalAction
from deckbuilder.games.session import PERSON, Session
from deckbuilder.games.setup import Placed
from deckbuilder.games.starting import start
from tests.table.games import KNIGHT, built_in_game, played, position

GAMES = ["super-expert", "labyrinth", "feste-druff", "duell"]


@pytest.mark.parametrize("game", GAMES)
def test_a_session_is_the_game_that_its_actions_give(library, game):
    session = played(built_in_game(library, game), 40)
    plain = start(session.setup)
    for action in session.actions:
        plain.apply(action)
    assert session.log == plain.log
    assert session.view(None) == plain.view(None)
    assert session.view(1) == plain.view(1)


@pytest.mark.parametrize("game", GAMES)
def test_undo_goes_back_through_every_move_of_a_person_and_redo_returns(library, game):
    session = played(built_in_game(library, game), 30)
    own_moves = [number - 1 for number, step in enumerate(session.steps) if step.seat == 0]
    stops = []
    while session.can_undo:
        session.undo()
        stops.append(session.at)
        assert session.game.view(None) == session.step.view
    assert stops == own_moves[::-1] and len(stops) > 5
    for stop in [*own_moves[1:], session.last]:
        session.redo()
        assert session.at == stop


def test_playing_on_from_an_earlier_step_drops_the_rest_and_says_so(library):
    session = played(built_in_game(library, "duell"), 6)
    session.go_to(2)
    session.play(next(action for action in session.game.legal_actions() if action != session.steps[3].action))
    assert session.at == session.last == 3
    assert [line.text for line in session.log if line.kind == "by hand"] == ["2 moves were taken back."]


def test_making_the_same_move_again_keeps_what_followed(library):
    session = played(built_in_game(library, "duell"), 6)
    session.go_to(2)
    session.play(session.steps[3].action)
    assert (session.at, session.last) == (3, 6)


def test_a_refused_move_changes_nothing(library):
    session = played(built_in_game(library, "super-expert"), 6)
    session.go_to(3)
    with pytest.raises(IllegalAction):
        session.play(Action("sing"))
    assert (session.at, session.last) == (3, 6)


def test_an_act_by_hand_in_the_computers_turn_is_taken_back_alone():
    session = position({"field": (Placed(KNIGHT),)}, {})
    session.play(Action(verbs.END))
    assert session.computer_level == "greedy"
    session.play(Action(verbs.LIFE, target=1, option="-500"))
    session.undo()
    assert session.at == 1 and session.view(0).seats[1].life == 4000


def test_seats_that_are_not_given_are_people(library):
    assert Session.begin(built_in_game(library, "duell").setup, ["strong"]).players == ["strong", PERSON]

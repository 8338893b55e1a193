"""The rules and the notation of Duell."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.errors import InputError
from deckbuilder.games.chance import Chance
from deckbuilder.games.duell.dice import EAST, NORTH, ORIENTATIONS, SOUTH, WEST, lying
from deckbuilder.games.duell.game import Duell
from deckbuilder.games.duell.notation import AmbiguousMove, read_move, read_position, write_move, write_position
from deckbuilder.games.duell.position import Position, perft
from deckbuilder.games.protocol import Action, IllegalAction
from deckbuilder.games.setup import Position as Start
from deckbuilder.games.setup import Seat, Setup
from deckbuilder.games.starting import start

OPENING = (
    "a1:53 b1:13 c1:23 d1:63 e1:K f1:63 g1:23 h1:13 i1:53 / "
    "a8:53 b8:13 c8:23 d8:63 e8:K f8:63 g8:23 h8:13 i8:53 / white"
)


def game_at(position, *moves):
    game = Duell(*read_position(position))
    for move in moves:
        game.play(move)
    return game


def random_positions(seed):
    chance, position = Chance(seed), Position.opening()
    for _ in range(60):
        if not (moves := position.moves()):
            return
        yield position
        position = position.after(moves[chance.below(len(moves))])


@pytest.mark.parametrize(("depth", "count"), [(0, 1), (1, 37), (2, 1293), (3, 47_873), (4, 1_702_613)])
def test_move_counts_from_the_start(depth, count):
    assert perft(Position.opening(), depth) == count


def test_the_faces_are_arranged_as_ruled():
    assert {top: lying(top, 3).east for top in (5, 1, 2, 6)} == {5: 6, 1: 5, 2: 1, 6: 2}
    assert len(ORIENTATIONS) == 24
    for die in ORIENTATIONS:
        assert die.tumbled(NORTH).tumbled(SOUTH) == die.tumbled(EAST).tumbled(WEST) == die
        assert (die.tumbled(NORTH).top, die.tumbled(EAST).top) == (die.south, die.west)
    assert Duell().view(0).notation == OPENING


def test_two_routes_are_two_moves_and_leave_their_own_faces_up():
    game = game_at("e1:K c3:23 / e8:K / white")
    assert {"c3-c4-d4=6", "c3-d3-d4=3"} < set(map(game.describe, game.legal_actions()))
    with pytest.raises(AmbiguousMove, match="could be c3-c4-d4=6 or c3-d3-d4=3"):
        game.play("c3-d4")
    for text in ("c3d4=3", "C3–D3–D4", " c3 d3 d4 "):
        assert write_move(game.position, read_move(game.position, text)) == "c3-d3-d4=3"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("a8-a3", "White is to move, and has no piece on a8"),
        ("a1-a5", "The 5 on a1 moves exactly 5 squares, and a5 is 4 steps away"),
        ("e1-e3", "The key moves exactly 1 square"),
        ("b1-c1", "own piece stands on c1"),
        ("a1-b1-b5", "blocked on b1"),
        ("a1-c2-b5", "No route from a1 to b5 turns on c2"),
        ("a1-a6=1", "does not leave a 1 up; there is a1-a6=3"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, reason):
    game = Duell()
    with pytest.raises(IllegalAction, match=reason):
        game.play(move)
    assert game.view(0) == Duell().view(0)


@pytest.mark.parametrize(
    "action", [Action("move", 99, 3), Action("move", 0, 45, "x"), Action("surrender", target=5), Action("")]
)
def test_nonsense_is_refused(action):
    with pytest.raises(IllegalAction):
        Duell().apply(action)


@pytest.mark.parametrize(
    ("position", "moves", "winners", "reason"),
    [
        ("e1:K e6:23 / e8:K / white", ["e6-e8"], (0,), "White captured the key"),
        ("a1:K / e2:K / red", ["e2-e1"], (1,), "Red brought the key to e1"),
        ("e7:K / a8:K e8:13 / white", ["e7xe8"], (0,), "White brought the key to e8"),
        ("a1:K a2:63 b1:63 / e8:K a3:13 b2:13 c1:13 / white", [], (1,), "White has no move"),
        ("a1:K / i8:K / white", ["a1a2", "i8i7", "a2a1", "i7i8"] * 2, (), "third time"),
        ("a1:K / i8:K / white 98", ["a1a2", "i8i7"], (), "100 moves"),
    ],
)
def test_the_ways_a_game_ends(position, moves, winners, reason):
    if moves:
        assert game_at(position, *moves[:-1]).outcome is None
    game = game_at(position, *moves)
    assert game.outcome.winners == winners
    assert reason in game.outcome.reason
    assert not game.legal_actions()


def test_a_die_on_the_keys_home_wins_nothing_and_a_capture_restarts_the_count():
    game = game_at("a1:K e7:13 / i8:K e8:13 / white 99", "e7xe8")
    assert (game.outcome, game.quiet_moves, len(game.view(0).pieces)) == (None, 0, 3)


def test_the_seat_that_starts_plays_white():
    game = start(Setup(None, (Seat("Ann"), Seat("Bob")), first=1, position=Start((), notation="e7:K / a8:K / white")))
    assert game.to_move == 1
    game.play("e7-e8")
    assert game.outcome.winners == (1,)
    assert [line.text for line in game.log] == ["1. Bob: Ke7-e8", "Bob brought the key to e8. Bob wins."]


@pytest.mark.parametrize("seed", range(8))
def test_notation_and_the_shortcuts_agree_with_the_move_generator(seed):
    for position in random_positions(seed):
        again, _ = read_position(write_position(position))
        moves = position.moves()
        assert (again.digest, set(again.moves())) == (position.digest, set(moves))
        assert all(read_move(position, write_move(position, move)) is move for move in moves)
        assert set(position.captures()) == {move for move in moves if move.target_bit & position.other_bits}
        winning = [move for move in moves if position.after(move).lost]
        assert position.winning_move() in (winning or [None])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("e1:K e8:K", "write White's pieces"),
        ("e1:K j1:53 / e8:K / white", '"j1:53" is not a piece'),
        ("e1:K a1:52 / e8:K / white", "5 on top cannot have 2 on a side"),
        ("e1:K a1:53 / e8:K a1:53 / red", "two pieces stand on a1"),
        ("e1:K / a8:53 / white", "Red needs one key, and has 0"),
        ("e1:K e2:K / e8:K / white", "White needs one key, and has 2"),
        ("e8:K / a8:K / white", "at its goal"),
        (OPENING.replace("e1:K", "e1:K e2:13"), "more than 8 dice"),
    ],
)
def test_a_bad_position_names_its_fault(text, cause):
    with pytest.raises(InputError, match=cause):
        read_position(text)


@given(st.text("abeiK1358:/-x= whitered²", max_size=30))
def test_no_text_breaks_the_readers(text):
    for read in (read_position, Duell().play):
        try:
            read(text)
        except (InputError, IllegalAction) as error:
            assert str(error)


def test_the_commands(cli):
    assert cli("duell", "perft", 3).stdout == "47873\n"
    assert cli("duell", "perft", 1, "--position", "a1:K / e8:K / white").stdout == "2\n"
    shown = json.loads(cli("duell", "show", "b1-b2", "h8h7", "--json").stdout)
    assert "b2:36" in shown["position"]
    assert "b2-b5=1" in shown["moves"]
    hint = json.loads(cli("duell", "hint", "--position", "e1:K e6:23 / e8:K / white", "--json").stdout)
    assert (hint["move"], hint["reason"]) == ("e6xe8=5", "It captures the key on e8, and wins.")
    refused, malformed = cli("duell", "show", "b1-b2", "b2-b3"), cli("duell", "show", "castle")
    assert (refused.exit_code, refused.stderr) == (1, "move 2, b2-b3: Red is to move, and has no piece on b2.\n")
    assert malformed.exit_code == 2
    assert cli("duell", "hint", "e7e8", "--position", "e7:K / a8:K / white").exit_code == 1

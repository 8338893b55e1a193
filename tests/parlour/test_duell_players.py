"""Duell's search, levels and hints."""

import pytest

from deckbuilder.games.duell.game import Duell
from deckbuilder.games.duell.judgement import judge
from deckbuilder.players import make_player
from deckbuilder.players.duell import duell_player
from deckbuilder.players.duell_hints import hint
from deckbuilder.players.duell_search import WON, Budget, search
from tests.parlour.test_duell import game_at, random_positions


def minimax(position, depth, ply=0):
    """Without pruning or a table."""
    if position.winning_move():
        return WON - ply
    moves = position.moves() if depth > 0 else position.captures()
    values = [-minimax(position.after(move), depth - 1, ply + 1) for move in moves]
    return max(values if depth > 0 else [judge(position), *values])


@pytest.mark.parametrize("seed", [2, 3])
def test_pruning_and_the_table_do_not_change_the_value(seed):
    for position in list(random_positions(seed))[2:12:3]:
        assert search(position, Budget(depth=2)).score == minimax(position, 2)


def test_a_deeper_search_of_an_ending_agrees_with_minimax():
    position = game_at("c2:K d3:23 / g7:K f5:13 / white").position
    assert search(position, Budget(depth=3)).score == minimax(position, 3)


def test_a_budget_of_nodes_is_kept_and_fixes_the_move():
    first, again = (search(Duell().position, Budget(nodes=5000), seed=3) for _ in range(2))
    assert first == again
    assert 5000 <= first.nodes < 6000
    assert first.depth >= 3


def test_the_side_that_is_ahead_does_not_repeat():
    game = game_at("a1:K b4:13 c4:13 / i8:K / white")
    best = search(game.position, Budget(depth=2)).line[0]
    assert search(game.position, Budget(depth=2), history=[game.position.after(best).digest]).line[0] is not best


def test_greedy_wins_then_saves_itself_then_captures():
    def moves(position):
        game = game_at(position)
        return {game.describe(duell_player("greedy", seed).choose(game)) for seed in range(12)}

    assert moves("e1:K e6:23 a4:13 / e8:K a5:13 / white") == {"e6xe8=5"}
    assert moves("e1:K a4:13 / e8:K a5:13 e3:23 / white") == {"Ke1-d1", "Ke1-f1", "Ke1-e2"}
    assert moves("e1:K a4:13 / e8:K a5:13 / white") == {"a4xa5=3"}


@pytest.mark.parametrize("seat", [0, 1])
def test_the_search_beats_a_look_of_one_move(seat):
    game, players = Duell(), {seat: make_player("medium", 1), 1 - seat: make_player("greedy", 1)}
    while not game.outcome:
        game.apply(players[game.to_move].choose(game))
    assert game.outcome.winners == (seat,)


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ("e7:K / a8:K / white", "It brings the key to e8, and wins."),
        ("e6:K / a8:K / white", "It wins in 2 moves, whatever Red does."),
        ("a1:K / e3:K / white", "Red can win in 2 moves whatever you do; this holds out longest."),
        ("e1:K a4:13 / e8:K a5:13 / white", "captures the die on a5, where it cannot be taken back"),
        ("e1:K a1:53 i1:53 / e8:K e3:23 a8:13 i8:13 / white", "stops Red from capturing the key on e1"),
    ],
)
def test_a_hint_gives_its_reason(position, reason):
    game = game_at(position)
    found = hint(game, Budget(depth=4))
    assert reason in found.reason
    assert game.describe(found.action) == found.line[0]
    for move in found.line:
        game.play(move)

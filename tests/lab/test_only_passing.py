"""Where nobody is attacked directly, doing nothing must not win by outlasting the other deck."""

import pytest

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.players import make_player
from tests.table.games import built_in_game


@pytest.mark.parametrize("rules", ["standard", "roleplay"])
def test_a_player_who_only_passes_loses_to_greedy(library, rules):
    winners = []
    for seed in range(30):
        game, greedy, idler = (
            built_in_game(library, rules, seed=seed).game.copy(),
            make_player("greedy", seed),
            seed % 2,
        )
        while not game.outcome:
            legal = game.legal_actions()
            passing = next((each for each in legal if each.verb in (verbs.END, verbs.PASS)), legal[0])
            game.apply(passing if game.to_move == idler else greedy.choose(game))
        winners.append("greedy" if game.outcome.winners == (1 - idler,) else f"seed {seed}: {game.outcome}")
    assert winners == ["greedy"] * 30

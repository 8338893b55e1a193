"""The random-playout suite. `DECKBUILDER_PLAYOUTS=2000` runs it at length."""

import os

import pytest

from tests.games.playouts import GAMES, play_out

COUNT = int(os.environ.get("DECKBUILDER_PLAYOUTS", "6"))
_BATCH = 250


@pytest.mark.parametrize("first_seed", range(0, COUNT, _BATCH))
@pytest.mark.parametrize("game", GAMES)
def test_random_games_end_and_keep_their_cards_and_secrets(game, first_seed):
    for seed in range(first_seed, min(COUNT, first_seed + _BATCH)):
        try:
            assert play_out(game, seed) > 0
        except Exception as error:
            error.add_note(f"play_out({game!r}, {seed})")
            raise

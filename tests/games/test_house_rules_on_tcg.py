"""House rules that extend `tcg` were written when it had no phases, and may change anything."""

import random
from dataclasses import replace

import pytest

from deckbuilder.games.starting import start
from tests.games.playouts import random_setup
from tests.games.stage import ruleset

SEEDS = 5
CHANGES = {
    **{layout: {"board": {"layout": layout}} for layout in ("zones", "rows", "stages", "grid", "maze")},
    "one zone": {"board": {"zones": 1}},
    "many zones": {"board": {"zones": 12}},
    "teams": {"players": {"min": 4, "max": 4, "teams": True, "blockers": "partner"}},
    "three": {"players": {"min": 3, "max": 3, "blockers": "neighbours"}},
    "manga summons": {"summon": {"fusion_materials": "stay", "built_in_fusions": True, "token_spell_stays": True}},
    "role-play turn": {
        "turn": {"attacks_last": True, "magic_attaches": True, "last_play": True, "first_attack": "first turn"},
        "battle": {"surprises": True, "own_spells": True, "evasion": 50, "direct": False},
        "summon": {"face_down": "any"},
    },
}


@pytest.mark.parametrize("name", CHANGES)
def test_random_duels_end(name):
    rules = ruleset("tcg", **CHANGES[name])
    for seed in range(SEEDS):
        setup, dice = random_setup("super-expert", seed), random.Random(seed)
        game = start(replace(setup, rules=rules, seats=(setup.seats * 2)[: rules.players.min]))
        for _ in range(20_000):
            if game.outcome:
                break
            game.apply(dice.choice(game.legal_actions()))
        assert game.outcome and game.view(0)

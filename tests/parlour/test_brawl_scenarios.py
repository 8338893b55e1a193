"""Scenario files of Feste Druff. The rulebook's own two are run with all other scenario files."""

import json

import pytest

TABLE = """
[[players]]
field = [{ card = "Axe" }]
hand = ["Axe", "Blow", "Forceful", "Small Beer"]
deck = ["Monk", "Shield", "Blow", "Blow", "Blow", "Blow", "Blow"]

[[players]]
name = "Bob"
hand = ["Counter-Attack", "Thick Skull", "Blow", "Quick-Strike", "Serving Tray"]

[[players]]
life = 2
"""
AXE = '{ do = "attack", card = "axe", player = 2 }'


@pytest.fixture
def scenario(cli, tmp_path):
    def run(*moves):
        path = tmp_path / "brawl.toml"
        path.write_text(f'rules = "feste-druff"\nmoves = [{", ".join(moves)}]\n{TABLE}', encoding="utf-8")
        result = cli("scenario", path, "--json")
        table = json.loads(result.stdout)
        assert result.exit_code == bool(table["refused"])
        return table

    return run


@pytest.mark.parametrize(
    ("moves", "lives"),
    [
        ([AXE], [20, 18, 2]),
        (['{ do = "play", card = "Blow", with = ["Forceful"], target = "Bob" }'], [20, 16, 2]),
        ([AXE, '{ do = "play", card = "Serving Tray", by = 2 }'], [20, 20, 2]),
        (
            [AXE, '{ do = "play", card = "Counter-Attack", with = ["Quick-Strike", "Blow", "Thick Skull"], by = 2 }'],
            [16, 20, 2],
        ),
        ([AXE, '{ do = "end" }', '{ do = "attack", card = "Blow", player = 3 }'], [20, 18, 0]),
        ([AXE, '{ do = "surrender", by = 3 }'], [20, 18, 0]),
    ],
)
def test_moves_and_the_passes_between_them(scenario, moves, lives):
    table = scenario(*moves)
    assert (table["refused"], [player["life"] for player in table["players"]]) == (None, lives)


def test_after_the_end_the_next_player_has_discarded_and_drawn(scenario):
    first, second, _ = scenario('{ do = "play", card = "Axe" }', '{ do = "end" }', '{ do = "discard", card = "Blow" }')[
        "players"
    ]
    assert (first["field"], first["graveyard"], second["graveyard"]) == (["Axe"], ["Axe"], ["Blow"])
    assert second["hand"][4:] == ["Monk", "Shield", "Blow"]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (['{ do = "attack", card = "Blow" }'], "name one opponent"),
        (['{ do = "attack", card = "Haymaker", player = 2 }'], "Player 1 has no Haymaker"),
        (['{ do = "attack", card = "Blow", player = 2, with = ["Forceful", "Forceful"] }'], "no other Forceful"),
        (['{ do = "attack", card = "Blow", player = 1, by = 2 }'], "Player 1 is to move, not Bob"),
        (['{ do = "switch", card = "Axe" }'], 'no move "switch"'),
        ([AXE, '{ do = "attack", card = "Blow", player = 3 }'], "already attacked"),
        ([AXE, '{ do = "play", card = "Counter-Attack", by = 2 }', '{ do = "end", by = 2 }'], "counter-attack first"),
    ],
)
def test_a_refused_move_is_named_with_its_reason(scenario, moves, reason):
    table = scenario(*moves)
    assert table["refused"]["move"] == len(moves)
    assert reason in table["refused"]["reason"]
    assert table["players"] == scenario(*moves[:-1])["players"]

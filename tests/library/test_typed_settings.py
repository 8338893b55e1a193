"""What users may type in house rules and scenarios, and what they are told of a mistake."""

import pytest

from deckbuilder.errors import InputError
from deckbuilder.rules.loading import read_house_rules
from tests.library.samples import write


def read(folder, text):
    return read_house_rules(write(folder / "club.toml", f'Extends = "Super Expert"\n{text}'))


def test_keys_numbers_truths_and_choices_as_people_type_them(tmp_path):
    text = """
        [Players]
        Life = "8,000"
        handLimit = "ANY"
        [turn]
        "First Attack" = "Last Player's-Turn"
        traps-wait = " No"
        [summon]
        face_down = "DEFENSE"
        sacrifice_levels = ["5", 7.0]
        [terrain.favours]
        "Salt Flat" = ["Rock"]
    """
    assert read(tmp_path, text) == {
        "id": "club",
        "name": "club",
        "extends": "super-expert",
        "players": {"life": 8000, "hand_limit": "any"},
        "turn": {"first_attack": "last player's turn", "traps_wait": False},
        "summon": {"face_down": "defence", "sacrifice_levels": [5, 7]},
        "terrain": {"favours": {"Salt Flat": ["Rock"]}},
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[deck]\nCopys = 2", "deck.Copys: unknown key (did you mean copies?)"),
        ("life = 2", "life: unknown key (it belongs under [players])"),
        ("[deck]\nlife = 2", "deck.life: unknown key (it belongs under [players])"),
        ("[deck]\nmin = 2\nMin = 3", "min: is given twice"),
        ('[deck]\nmin = "3.000"', "deck.min: should be a whole number, not '3.000'"),
        ("[deck]\nmin = true", "deck.min: should be a whole number, not True"),
        ('[deck]\nmax = "lots"', 'deck.max: should be a whole number or "any", not "lots"'),
        ("[deck]\nduelist = 1", "deck.duelist: should be true or false, not 1"),
        ('[summon]\nface_down = "Up"', "summon.face_down: should be 'never', 'defence' or 'any', not 'Up'"),
        ("deck = 3", "deck: should be a table, not 3"),
    ],
)
def test_a_mistake_is_named_by_its_key(tmp_path, text, message):
    with pytest.raises(InputError) as raised:
        read(tmp_path, text)
    assert str(raised.value) == f"{tmp_path / 'club.toml'}: {message}"

import pytest

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.protocol import NOBODY, SURRENDER, Action, IllegalAction
from tests.games.stage import CLUB, KNIGHT, OGRE, PIT, Result, at, down, duel, monster, side, spell


def by_hand(table, *action):
    lines = len(table.game.log)
    table.game.apply(Action(*action))
    assert table.game.log[lines].kind == "by hand"
    return Result(table.game)


@pytest.mark.parametrize("place", ["hand", "graveyard", "banished", "extra", "deck"])
def test_any_card_goes_to_any_pile_and_back_without_setting_anything_off(place):
    bomb = monster("Bomb", text="When this card leaves the field, inflict 500 damage to your opponent.")
    table = duel("super-expert", [side(bomb), side()])
    uid = table["Bomb"].uid
    away = by_hand(table, verbs.PUT, uid, 1, place)
    assert ("Bomb" in away.pile(2, place), away.field(1), away.life) == (True, [], [4000, 4000])
    assert by_hand(table, verbs.PUT, uid, 1, "defense")["Bomb"].mode == "defense"


def test_life_figures_counters_tokens_equipment_and_terrain():
    table = duel("standard", [side(at(KNIGHT, "d2"), CLUB), side()])
    knight = table["Knight"].uid
    assert by_hand(table, verbs.LIFE, NOBODY, 1, "-300").life == [2000, 1700]
    assert by_hand(table, verbs.FIGURE, knight, NOBODY, "attack -500")["Knight"].notes == ("ATK -500 (by hand)",)
    assert by_hand(table, verbs.COUNTERS, knight, NOBODY, "+2")["Knight"].counters == 2
    assert by_hand(table, verbs.ATTACH, table["Club"].uid, knight)["Knight"].attack == 2200
    assert by_hand(table, verbs.PUT, knight, 0, "attack@h5")["Knight"].zone == "h5"
    assert by_hand(table, verbs.TOKEN, NOBODY, 1, "500/300/Lamb")["Lamb"].defense == 300
    assert by_hand(table, verbs.TERRAIN, NOBODY, NOBODY, "a1 sea").view.board.terrain["a1"] == "sea"
    assert by_hand(table, verbs.DRAW, NOBODY, 1).hand(2) == ["Filler"]
    assert by_hand(table, verbs.LIFE, NOBODY, 1, "-1700").winners == [1]


def test_dice_and_coins_show_every_face():
    table = duel("super-expert", [side(), side()])
    for verb in (verbs.DIE, verbs.COIN) * 40:
        by_hand(table, verb, NOBODY, 0)
    assert {line.text.split()[-1] for line in table.game.log} == {
        *(f"{pips}." for pips in range(1, 7)),
        "heads.",
        "tails.",
    }


def test_a_correction_in_the_middle_of_a_response_takes_the_response_away():
    table = duel("super-expert", [side(KNIGHT), side(OGRE, down(PIT))])
    table.game.apply(Action(verbs.ATTACK, table["Knight"].uid, table["Ogre"].uid))
    result = by_hand(table, verbs.PUT, table["Pit"].uid, 1, "graveyard")
    assert (result.graveyard(2), result.game.settled) == (["Ogre", "Pit"], True)


@pytest.mark.parametrize(
    "action",
    [
        (verbs.PUT, 999, 0, "hand"), (verbs.PUT, 0, 7, "hand"), (verbs.PUT, 0, 0, "pocket"),
        (verbs.PUT, 0, 0, "attack@z9"),
        (verbs.LIFE, NOBODY, 0, "much"), (verbs.FIGURE, 0, 0, "attack 5"), (verbs.TOKEN, NOBODY, 0, "big"),
        (verbs.TERRAIN, NOBODY, NOBODY, "a1 lava"), (SURRENDER, NOBODY, 9), ("dance",), (verbs.PLAY, -7),
        (verbs.ATTACK, 10, 999), (verbs.ACTIVATE, 10, NOBODY, "7"), (verbs.ATTACK_PLAYER, 10, -4),
    ],
)  # fmt: skip
def test_nonsense_is_refused_and_changes_nothing(action):
    table = duel("standard", [side(at(KNIGHT, "d2")), side()])
    with pytest.raises(IllegalAction, match=r"\w"):
        table.game.apply(Action(*action))
    assert (table.game.view(None), table.game.log) == (table.view, [])


def test_a_duelist_can_be_taken_away():
    captain = spell("Captain", "Fighters you control gain 200 attack.", kinds=("duelist",))
    table = duel("roleplay", [side(KNIGHT, duelist=captain), side()])
    result = by_hand(table, verbs.PUT, table.view.seats[0].duelist.uid, 0, "graveyard")
    assert (result.view.seats[0].duelist, result.graveyard(1), result["Knight"].attack) == (None, ["Captain"], 1800)

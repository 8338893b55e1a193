import pytest

from deckbuilder.games.protocol import Action
from deckbuilder.games.setup import Move
from tests.games.stage import (
    CLUB,
    END,
    FILLER,
    KNIGHT,
    OGRE,
    PIT,
    SPARK,
    TONIC,
    Result,
    activate,
    attack,
    dealt,
    down,
    duel,
    guard,
    monster,
    play,
    refusal,
    side,
    spell,
    trap,
)

RP = "roleplay"
CAPTAIN = spell("Captain", "Fighters you control gain 200 attack.", kinds=("duelist",))


def test_the_duelist_is_in_play_from_the_start_takes_no_slot_and_has_a_standing_effect():
    assert dealt(RP, duelist=CAPTAIN).view(1).seats[0].duelist.card == CAPTAIN
    sides = [side(hand=[KNIGHT] * 5 + [PIT] * 5, duelist=CAPTAIN), side(OGRE, duelist=CAPTAIN)]
    result = duel(RP, sides, *[play("Knight")] * 5, *[play("Pit")] * 5)
    assert (len(result.field(1)), result["Knight"].attack) == (10, 2000)
    refusal(RP, sides, play("Knight"), attack("Knight", "Captain"))


def test_two_players_start_with_five_cards_in_a_neutral_arena_and_have_no_hand_limit():
    start = Result(dealt(RP))
    assert (len(start.hand(2)), start.view.board.terrain, start.view.board.landscape) == (5, {}, "")
    assert len(duel(RP, [side(hand=[FILLER] * 12), side()], END).hand(1)) == 12


def test_the_front_row_is_for_fighters_and_the_back_row_for_everything_else():
    assert "no free zone" in refusal(RP, [side(*[FILLER] * 5, hand=[KNIGHT]), side()], play("Knight"))
    assert "no free zone" in refusal(RP, [side(*[down(PIT)] * 5, hand=[TONIC]), side()], play("Tonic"))


def test_any_number_of_cards_are_played_face_up_or_down_and_traps_face_down():
    sides = [side(hand=[KNIGHT, OGRE, SPARK, SPARK, TONIC, PIT]), side()]
    moves = (play("Knight", face="down"), play("Ogre", mode="defense"), play("Spark"), play("Spark"))
    result = duel(RP, sides, *moves, play("Tonic", face="down"), play("Pit"))
    assert [result[name].face_up for name in ("Knight", "Ogre", "Tonic", "Pit")] == [False, True, False, False]
    assert result.life == [7000, 6000]
    assert "face down" in refusal(RP, sides, play("Pit", face="up"))


def test_modes_change_once_on_ones_own_turn_and_not_on_the_turn_of_playing():
    sides, switch = [side(KNIGHT, hand=[OGRE]), side(FILLER)], Move("switch", "Knight")
    assert "already" in refusal(RP, sides, switch, switch)
    assert "A fighter does not change" in refusal(RP, sides, play("Ogre"), Move("switch", "Ogre"))
    assert "not the turn" in refusal(RP, sides, Move("switch", "Filler", by=2))


def test_attacks_come_last_and_each_fighter_makes_one():
    sides, hit = [side(KNIGHT, OGRE, hand=[TONIC]), side(FILLER, FILLER, FILLER)], attack("Knight", "Filler")
    assert "nothing more is played" in refusal(RP, sides, hit, play("Tonic"))
    assert "no mode changes" in refusal(RP, sides, hit, Move("switch", "Ogre"))
    assert "already attacked" in refusal(RP, sides, hit, hit)
    assert duel(RP, sides, hit, attack("Ogre", "Filler")).field(2) == ["Filler"]


def test_a_player_is_never_attacked_directly_whatever_a_card_says():
    sneak = monster("Sneak", text="This card can attack directly.")
    assert "not attacked directly" in refusal(RP, [side(sneak), side()], attack("Sneak", 2))


@pytest.mark.parametrize(
    "card", [CLUB, spell("Club", "Target 1 fighter; it gains 900 attack.")], ids=["equipment", "magic"]
)
def test_what_affects_one_fighter_stays_with_it_and_goes_to_the_graveyard_with_it(card):
    sides = [side(FILLER, hand=[card]), side(KNIGHT)]
    later = duel(RP, sides, play("Club", target="Filler"), END, END)
    assert (later["Filler"].attack, later["Club"].on) == (1000, later["Filler"].uid)
    assert duel(RP, sides, play("Club", target="Filler"), attack("Filler", "Knight")).graveyard(1) == ["Club", "Filler"]


def test_both_fighters_are_turned_up_and_the_players_then_turn_up_cards_attacker_first_until_both_pass():
    boost = trap("Boost", "Target 1 fighter you control; it gains 500 attack during this battle.")
    sides = [side(down(OGRE), down(boost), down(boost)), side(down(KNIGHT), down(boost))]
    table = duel(RP, sides)
    table.game.apply(Action("attack", table["Ogre"].uid, table["Knight"].uid))
    asked = Result(table.game)
    assert (asked["Ogre"].face_up, asked["Knight"].face_up, table.game.to_move) == (True, True, 0)
    result = duel(RP, sides, attack("Ogre", "Knight"), activate("Boost"), activate("Boost", by=2), activate("Boost"))
    assert (result.life, result["Knight"].attack) == ([6900, 7000], 1800)


@pytest.mark.parametrize(
    ("attack_points", "mode", "lost", "life"),
    [
        (1600, "attack", [[], ["T"]], [7000, 6900]),
        (1500, "attack", [["A"], ["T"]], [7000, 7000]),
        (1400, "attack", [["A"], []], [6900, 7000]),
        (1100, "defense", [[], ["T"]], [7000, 7000]),
        (1000, "defense", [["A"], ["T"]], [7000, 7000]),
        (900, "defense", [["A"], []], [6900, 7000]),
    ],
)
def test_the_battle_table(attack_points, mode, lost, life):
    target = monster("T", 1500, 1000)
    result = duel(
        RP, [side(monster("A", attack_points)), side(guard(target) if mode == "defense" else target)], attack("A", "T")
    )
    assert ([result.graveyard(1), result.graveyard(2)], result.life) == (lost, life)


def test_an_effect_that_names_a_realm_reaches_every_card_of_it_and_no_other():
    rally = spell("Rally", "All books fighters gain 300 attack.")
    sides = [
        side(monster("A", realm="books"), monster("B", realm="games"), hand=[rally]),
        side(monster("C", realm="books")),
    ]
    result = duel(RP, sides, play("Rally"))
    assert [result[name].attack for name in "ABC"] == [1300, 1000, 1300]


def test_a_player_loses_at_no_life_or_on_having_to_draw_from_an_empty_deck():
    assert duel(RP, [side(KNIGHT), side(FILLER, life=1700)], attack("Knight", "Filler")).winners == [1]
    assert duel(RP, [side(), side(deck=[FILLER])], END).winners is None
    assert duel(RP, [side(), side(deck=[])], END).winners == [1]


def test_the_second_players_duelist_works_from_the_deal():
    game = dealt(RP, duelist=CAPTAIN)
    game.apply(Action("end"))
    game.apply(game.legal_actions()[0])
    assert [fighter.attack for fighter in game.view(1).seats[1].field] == [1200]

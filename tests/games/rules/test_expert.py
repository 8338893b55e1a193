from deckbuilder.games.protocol import Action
from deckbuilder.games.setup import Move
from tests.games.stage import (
    CLUB,
    END,
    FILLER,
    KNIGHT,
    OGRE,
    PIT,
    TONIC,
    Result,
    activate,
    at,
    attack,
    dealt,
    down,
    duel,
    monster,
    play,
    refusal,
    side,
)

EX = "expert"


def main(card, **more):
    return at(card, stage="main", **more)


def sub(card):
    return down(card, stage="sub")


def test_all_five_cards_are_on_the_field_one_on_the_main_stage_and_the_rest_face_down():
    game = dealt(EX)
    while not game.settled:
        game.apply(game.legal_actions()[0])
    for seat in game.view(None).seats:
        assert not seat.hand
        assert sorted((each.slot, each.face_up) for each in seat.field) == [
            (0, True),
            *((n, False) for n in range(1, 5)),
        ]


def test_a_player_draws_up_to_five_and_nothing_with_five():
    result = duel(EX, [side(main(KNIGHT)), side(main(OGRE), sub(PIT))], END)
    assert (result.field(2), result.view.seats[1].deck_size) == (["Filler"] * 3 + ["Ogre", "Pit"], 7)
    assert duel(EX, [side(main(KNIGHT)), side(main(OGRE), *[sub(PIT)] * 4, deck=[])], END).winners is None
    assert duel(EX, [side(main(KNIGHT)), side(main(OGRE), deck=[PIT] * 3)], END).winners == [1]


def test_the_player_then_arranges_the_stages_with_a_monster_as_the_main_card():
    sides = [side(main(KNIGHT)), side(main(OGRE), sub(KNIGHT), deck=[TONIC] * 3)]
    arranged = duel(EX, sides, END, play("Knight", mode="defense")).view.seats[1].field
    assert [(each.card.name, each.mode) for each in arranged if each.slot == 0] == [("Knight", "defense")]
    assert [each.face_up for each in arranged if each.slot] == [False] * 4
    only_one = duel(EX, [side(main(KNIGHT)), side(sub(TONIC), deck=[PIT, PIT, OGRE, PIT])], END)
    assert (only_one["Ogre"].slot, only_one["Ogre"].face_up) == (0, True)


def test_sub_monsters_are_in_attack_mode_and_only_the_main_monster_attacks():
    sides = [side(main(OGRE), at(KNIGHT, stage="sub", mode="defense")), side(main(FILLER))]
    assert duel(EX, sides, Move("switch", "Ogre"))["Knight"].mode == "attack"
    assert "always in attack mode" in refusal(EX, sides, Move("switch", "Knight"))
    assert "Only the main monster" in refusal(EX, sides, attack("Knight", "Filler"))
    assert "not attacked directly" in refusal(EX, [side(main(OGRE)), side()], attack("Ogre", 2))


def test_an_attacked_sub_monster_is_turned_up_and_fought_in_attack_mode():
    result = duel(EX, [side(main(OGRE)), side(main(FILLER), sub(KNIGHT))], attack("Ogre", "Knight"))
    assert (result["Knight"].face_up, result.graveyard(1), result.life) == (True, ["Ogre"], [1400, 2000])


def test_used_sub_cards_give_the_main_card_their_boosts_and_abilities():
    drill = monster("Drill", text="This card inflicts piercing battle damage.")
    sides = [side(main(KNIGHT), sub(CLUB), sub(drill)), side(main(OGRE, mode="defense"))]
    result = duel(EX, sides, activate("Drill"), activate("Club", target="Knight"), attack("Knight", "Ogre"))
    assert (result["Club"].face_up, result.life) == (True, [2000, 1300])


def test_the_owner_may_turn_the_sub_cards_down_again_and_shuffle_them():
    sides = [side(main(KNIGHT), sub(CLUB), sub(OGRE), sub(PIT)), side(main(FILLER))]
    used = duel(EX, sides, activate("Club", target="Knight"), activate("Ogre"))
    earlier = {each.uid for each in used.view.seats[0].field if each.slot}
    used.game.apply(Action("cover"))
    seen = [each for each in used.game.view(1).seats[0].field if each.slot]
    assert [(each.card, each.monster, each.uid in earlier) for each in seen] == [(None, False, False)] * 3
    assert Result(used.game)["Knight"].attack == 1800
    assert len({duel(EX, sides, activate("Ogre"), Move("cover"), seed=seed)["Ogre"].slot for seed in range(12)}) == 3

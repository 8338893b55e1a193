import pytest

from deckbuilder.cards.deck import Decklist
from deckbuilder.errors import InputError
from deckbuilder.games.duel_monsters.variants import LAYOUTS
from deckbuilder.games.setup import Move
from deckbuilder.rules.validation import validate
from tests.games.stage import (
    END,
    FILLER,
    KNIGHT,
    OGRE,
    PIT,
    SPARK,
    TONIC,
    activate,
    at,
    attack,
    dealt,
    down,
    duel,
    guard,
    monster,
    play,
    refusal,
    ruleset,
    side,
    spell,
    walk,
)

MAZE = LAYOUTS["maze"](ruleset("labyrinth"), 0)


def distances(board, start):
    found, edge = {start: 0}, [start]
    for zone in edge:
        for step in board.steps_from(zone):
            if step not in found:
                found[step] = found[zone] + 1
                edge.append(step)
    return found


@pytest.mark.parametrize("seed", range(25))
def test_the_maze_is_nine_by_nine_without_corners_connected_and_the_same_from_both_sides(seed):
    board = dealt("labyrinth", seed=seed).view(None).board
    assert set(board.terrain) == {f"{f}{r}" for f in "abcdefghi" for r in range(1, 10)} - {"a1", "a9", "i1", "i9"}
    assert len(distances(LAYOUTS["maze"](ruleset("labyrinth"), seed), "e1")) == 77
    mirror = str.maketrans("abcdefghi123456789", "ihgfedcba987654321")
    assert {frozenset(zone.translate(mirror) for zone in wall) for wall in board.walls} == set(
        map(frozenset, board.walls)
    )
    assert len(board.walls) > 20
    assert board.walls != dealt("labyrinth", seed=seed + 1).view(None).board.walls


def test_a_monster_in_attack_mode_walks_up_to_its_level_and_its_card_stays():
    sides = [
        side(at(monster("Scout", level=3), "e1"), guard(OGRE, "d1"), at(monster("Bird", movement="flying"), "c1")),
        side(),
    ]
    within = {zone for zone, steps in distances(MAZE, "e1").items() if 0 < steps <= 3}
    assert duel("labyrinth", sides).options("move", "Scout") == within
    moved = duel("labyrinth", sides, walk("Scout", max(within)))["Scout"]
    assert (moved.zone, moved.home) == (max(within), "e1")
    assert "attack mode" in refusal("labyrinth", sides, walk("Ogre", MAZE.steps_from("d1")[0]))
    assert "flier" in refusal("labyrinth", sides, walk("Bird", MAZE.steps_from("c1")[0]))


def test_in_the_maze_monsters_battle_only_from_adjacent_squares_without_a_wall():
    here, beyond = MAZE.walls[0]
    near = MAZE.steps_from(here)[0]
    assert duel("labyrinth", [side(at(KNIGHT, here)), side(at(OGRE, near))], attack("Knight", "Ogre")).field(2) == []
    for zone in (beyond, "e9"):
        assert "adjacent" in refusal(
            "labyrinth", [side(at(KNIGHT, here)), side(at(OGRE, zone))], attack("Knight", "Ogre")
        )


def test_a_tunneller_hides_underground_and_leaves_a_tunnel():
    here, beyond = MAZE.walls[0]
    sides = [side(at(monster("Mole", level=1, movement="tunnelling"), here)), side()]
    refusal("labyrinth", sides, walk("Mole", beyond))
    assert set(duel("labyrinth", sides, Move("hide", "Mole"), walk("Mole", beyond)).view.board.tunnels) == {
        here,
        beyond,
    }


def test_the_labyrinth_is_for_two_players_or_two_teams():
    assert [seat.team for seat in dealt("labyrinth", players=4).view(None).seats] == [0, 1, 0, 1]
    with pytest.raises(InputError, match="two equal teams"):
        dealt("labyrinth", players=3)


def test_tag_turns_alternate_between_the_teams():
    assert [duel("tag", [side()] * 4, *[END] * ends).view.turn_seat for ends in range(5)] == [0, 1, 2, 3, 0]
    assert "not your opponent" in refusal("tag", [side(KNIGHT), side(), side(), side()], attack("Knight", 3))


def test_in_tag_only_a_players_own_monsters_prevent_a_direct_attack_and_only_the_partner_blocks():
    sides = [side(KNIGHT), side(), side(FILLER), side(OGRE)]
    assert duel("tag", sides, attack("Knight", 2)).life == [4000, 2200, 4000, 4000]
    assert duel("tag", sides, attack("Knight", 2), Move("block", "Ogre", by=4)).life == [4000, 4000, 4000, 3400]
    refusal("tag", sides, attack("Knight", 2), Move("block", "Filler", by=3))


def test_a_team_loses_when_either_member_does():
    sides = [side(KNIGHT), side(), side(), side(life=100)]
    assert duel("tag", sides, attack("Knight", 4)).winners == [1, 3]
    assert duel(ruleset("tag", players={"team_falls_with": "both"}), sides, attack("Knight", 4)).winners is None


def test_tag_on_standard_is_a_setting():
    rules = ruleset("standard", players={"min": 4, "max": 4, "teams": True})
    result = duel(rules, [side(FILLER), side(FILLER), side(hand=[KNIGHT]), side()], END, END, play("Knight", zone="c2"))
    assert result.field(3) == ["Knight"]


def test_a_battle_royal_seats_three_to_six():
    assert [dealt("battle-royal", players=count).seat_count for count in (3, 6)] == [3, 6]
    with pytest.raises(InputError, match="3 to 6"):
        dealt("battle-royal", players=2)


def test_in_a_battle_royal_anyone_attacks_anyone_from_the_last_players_first_turn():
    sides = [side(KNIGHT, hand=[SPARK]), side(), side(), side()]
    assert "last player's first turn" in refusal("battle-royal", sides, attack("Knight", 3), turn=3)
    result = duel("battle-royal", sides, attack("Knight", 3), play("Spark", player=4), turn=4)
    assert result.life == [4000, 4000, 2200, 3500]


def test_only_a_neighbour_blocks():
    sides = [side(KNIGHT), side(), side(OGRE), side(OGRE), side()]
    assert duel("battle-royal", sides, attack("Knight", 2), Move("block", "Ogre", by=3)).graveyard(3) == ["Ogre"]
    refusal("battle-royal", sides, attack("Knight", 2), Move("block", "Ogre", by=4))


def test_the_beaten_leave_and_the_last_one_left_wins():
    sides = [side(KNIGHT, OGRE), side(down(TONIC), life=100), side(life=100)]
    result = duel("battle-royal", sides, attack("Knight", 2), END)
    assert (result.winners, result.view.turn_seat, result.field(2)) == (None, 2, [])
    assert duel("battle-royal", sides, attack("Knight", 2), attack("Ogre", 3)).winners == [1]


def test_tcg_has_five_zones_for_monsters_and_five_for_other_cards_and_any_number_of_spells_and_traps():
    sides = [side(*[FILLER] * 5, hand=[KNIGHT, SPARK, SPARK, *[PIT] * 6]), side()]
    assert "no free zone" in refusal("tcg", sides, play("Knight"))
    assert duel("tcg", sides, play("Spark"), play("Spark"), *[play("Pit")] * 5).life == [8000, 7000]
    assert "no free zone" in refusal("tcg", sides, *[play("Pit")] * 6)


def test_tcg_sets_monsters_face_down_in_defence_mode_and_flips_them():
    biter = monster("Biter", text="FLIP: Destroy 1 monster your opponent controls.")
    sides = [side(hand=[biter]), side(KNIGHT)]
    assert "in Attack Position" in refusal("tcg", sides, play("Biter", face="down", mode="attack"))
    lurk = (play("Biter", face="down"), END)
    assert duel("tcg", sides, *lurk, END, Move("switch", "Biter")).graveyard(2) == ["Knight"]
    attacked = duel("tcg", sides, *lurk, attack("Knight", "Biter"))
    assert (attacked.graveyard(1), attacked.graveyard(2)) == (["Biter"], ["Knight"])


def test_tcg_has_a_hand_of_six_and_no_normal_summon_of_a_synchro_monster():
    assert len(duel("tcg", [side(hand=[FILLER] * 8), side()], END).hand(1)) == 6
    synchro = monster("Synchro", text="? 1 Tuner", subtypes="synchro")
    assert "only come by" in refusal("tcg", [side(FILLER, FILLER, hand=[synchro]), side()], play("Synchro"))


def test_a_partner_can_spring_a_trap():
    sides = [side(KNIGHT), side(), side(), side(down(PIT))]
    assert duel("tag", sides, attack("Knight", 2), activate("Pit", by=4)).graveyard(1) == ["Knight"]


@pytest.mark.parametrize(
    ("text", "banned"), [("Destroy 1 face-down card.", False), ("Destroy 1 card.", True), ("Destroy 1 monster.", True)]
)
def test_battle_city_allows_what_only_reaches_face_down_cards(text, banned):
    verdict = validate(Decklist.of("Deck", main=[spell("Test", text)]), ruleset("battle-city"))
    assert any(problem.rule == "banned-effect" for problem in verdict.problems) == banned

from dataclasses import replace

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
    Result,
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

ST = "standard"
BIRD, FISH = monster("Bird", 1000, 500, movement="flying"), monster("Fish", 1000, types="Fish", movement="swimming")
EEL, TORCH = monster("Eel", 1500, types="Thunder"), monster("Torch", 1500, attributes="Fire")
SHADE, MOLE = monster("Shade", 500, types="Fiend"), monster("Mole", 500, movement="tunnelling")
RIVER = dict.fromkeys((f"{file}3" for file in "abcdefgh"), "sea")
FAVOURS = {
    "forest": ["Insect", "Beast", "Beast-Warrior", "Plant"],
    "mountain": ["Dragon", "Winged Beast", "Thunder"],
    "meadow": ["Warrior", "Beast-Warrior"],
    "wasteland": ["Dinosaur", "Zombie", "Rock"],
    "sea": ["Fish", "Sea Serpent", "Thunder", "Aqua"],
    "darkness": ["Fiend", "Spellcaster"],
}


def hidden(name):
    """The second player hides a monster, and it is the first player's turn again."""
    return END, Move("hide", name), END


def test_the_board_is_eight_by_five_or_six_with_terrain_from_the_chosen_map():
    for depth in (5, 6):
        terrain = dealt(ruleset(ST, board={"depth": depth})).view(None).board.terrain
        assert set(terrain) == {f"{file}{rank}" for file in "abcdefgh" for rank in range(1, depth + 1)}
    maps = {
        name: dealt(ruleset(ST, terrain={"map": name})).view(None).board.terrain for name in ruleset(ST).terrain.maps
    }
    assert set(FAVOURS) <= set(maps["kingdom"].values())
    assert len({tuple(terrain.values()) for terrain in maps.values()}) == len(maps) > 3
    assert all(list(terrain.values()) == list(terrain.values())[::-1] for terrain in maps.values())


def test_each_player_plays_into_their_two_rows():
    sides = [side(hand=[KNIGHT]), side(hand=[OGRE])]
    assert duel(ST, sides, play("Knight", zone="h2"), END, play("Ogre", zone="a4"))["Ogre"].zone == "a4"
    assert "cannot go to d3" in refusal(ST, sides, play("Knight", zone="d3"))
    assert "cannot go to d2" in refusal(ST, sides, play("Knight"), END, play("Ogre", zone="d2"))
    assert "cannot go to d2" in refusal(ST, sides, play("Knight", zone="d2"), terrain={"d2": "sea"})


@pytest.mark.parametrize("terrain", FAVOURS)
def test_each_terrain_favours_its_types_and_no_others(terrain):
    for kind in {kind for kinds in FAVOURS.values() for kind in kinds}:
        seen = duel(ST, [side(at(monster("M", 1005, 500, types=kind), "d2")), side()], terrain={"d2": terrain})["M"]
        assert (seen.attack, seen.defense) == ((1306, 650) if kind in FAVOURS[terrain] else (1005, 500))


@pytest.mark.parametrize(
    ("more", "terrain"),
    [
        ({"families": "Undead"}, "wasteland"),
        ({"types": "Demon Magic"}, "darkness"),
        ({"families": "Devil"}, "darkness"),
        ({"families": "Demon"}, "darkness"),
        ({"types": "Black Magic"}, "darkness"),
    ],
)
def test_synonyms_count_in_the_rules(more, terrain):
    assert duel(ST, [side(at(monster("M", **more), "d2")), side()], terrain={"d2": terrain})["M"].attack == 1300


def test_each_monster_in_a_battle_uses_its_own_zone():
    sides = [side(at(monster("A", types="Warrior"), "d2")), side(at(monster("B", types="Warrior"), "d4"))]
    assert duel(ST, sides, attack("A", "B"), terrain={"d4": "meadow"}).life == [1700, 2000]


def test_effects_change_zones_or_the_whole_board():
    cards = {
        "Burn": "Turn all forest zones into wasteland.", "Flood": "Spread the sea.",
        "Isle": "Turn 1 sea zone into meadow.",
    }  # fmt: skip
    sides = [side(hand=[spell(name, text) for name, text in cards.items()]), side()]
    terrain = {"a1": "forest", "b1": "forest", "e3": "sea", "h5": "sea"}

    def changed(move):
        after = duel(ST, sides, move, terrain=terrain).view.board.terrain
        return {zone: kind for zone, kind in after.items() if kind != terrain.get(zone, "plain")}

    assert changed(play("Burn")) == {"a1": "wasteland", "b1": "wasteland"}
    assert changed(play("Flood")) == dict.fromkeys(["d3", "f3", "e2", "e4", "g5", "h4"], "sea")
    assert changed(play("Isle", zone="h5")) == {"h5": "meadow"}


def test_a_whole_field_of_sea_has_its_rules_and_a_flat_bonus():
    ocean = spell("Ocean", "The whole field becomes sea, with a flat bonus of 200.", subtypes="field")
    sides = [side(at(FISH, "d2"), at(KNIGHT, "e2"), hand=[ocean]), side()]
    result = duel(ST, sides, play("Ocean"), Move("hide", "Fish"))
    assert (result["Fish"].attack, result["Fish"].hiding, result["Knight"].attack) == (1200, True, 1800)
    assert "sea" in refusal(ST, sides, play("Ocean"), walk("Knight", "e3"))


def test_if_both_would_win_the_initiative_neither_does():
    a, b = (monster(name, types="Insect") for name in "AB")
    sides = [side(at(a, "d2")), side(at(b, "d4"), at(CLUB, on="B"))]
    assert duel(ST, sides, attack("A", "B"), terrain={"d2": "forest", "d4": "forest"}).life == [830, 2000]
    sides = [side(at(KNIGHT, "d2"), at(CLUB, on="Knight")), side(at(b, "d4"))]
    assert duel(ST, sides, attack("Knight", "B"), terrain={"d4": "forest"}).life == [2000, 1500]


@pytest.mark.parametrize(
    ("strong", "weak"),
    [
        ("Black Magic", "White Magic"),
        ("White Magic", "Demon Magic"),
        ("Demon Magic", "Illusion Magic"),
        ("Illusion Magic", "Black Magic"),
        ("Fire", "Beast"),
        ("Fire", "Dinosaur"),
    ],
)
def test_the_weaker_monster_has_300_less_atk_whoever_attacks(strong, weak):
    ours, theirs = monster("S", families=strong), monster("W", types=weak)
    assert duel(ST, [side(at(ours, "d2")), side(at(theirs, "d4"))], attack("S", "W")).life == [2000, 1700]
    assert duel(ST, [side(at(theirs, "d2")), side(at(ours, "d4"))], attack("W", "S")).life == [1700, 2000]


@pytest.mark.parametrize(("weakness", "life"), [("penalty", 1500), ("half", 1150), ("nothing", 500)])
def test_the_weakness_is_taken_off_last_and_is_a_setting(weakness, life):
    sides = [side(at(TORCH, "d2")), side(at(monster("Wolf", types="Beast"), "d4"))]
    rules = ruleset(ST, battle={"weakness": weakness})
    assert duel(rules, sides, attack("Torch", "Wolf"), terrain={"d4": "forest"}).life[1] == life


def test_an_empty_field_allows_one_last_monster_in_defence_mode():
    sides = [side(hand=[FILLER, OGRE]), side(at(monster("Big", 200), "d4"))]
    lost = (play("Filler", zone="d2"), attack("Filler", "Big"), END)
    assert duel(ST, sides, *lost, play("Ogre", mode="defense"))["Ogre"].mode == "defense"
    refusal(ST, sides, *lost, play("Ogre", mode="attack", by=1))
    refusal(ST, sides, play("Filler"), END, play("Ogre", mode="defense", by=1))


def test_monsters_lie_face_down_until_they_battle():
    sides = [side(at(KNIGHT, "d2"), hand=[FILLER]), side(guard(OGRE, "d4", face="down"))]
    result = duel(ST, sides, play("Filler", face="down"), attack("Knight", "Ogre"))
    assert (result["Filler"].face_up, result["Ogre"].face_up, result.life) == (False, True, [1800, 2000])


def test_a_monster_moves_once_a_turn_to_any_zone_with_a_free_path_and_may_share_it():
    sides = [side(at(KNIGHT, "a1"), at(OGRE, "h5")), side(at(FILLER, "d4"))]
    assert duel(ST, sides, walk("Knight", "h5"))["Knight"].zone == "h5"
    assert "already moved" in refusal(ST, sides, walk("Knight", "a2"), walk("Knight", "a3"))
    assert "blocks" in refusal(ST, sides, walk("Knight", "d4"))
    cornered = [side(at(KNIGHT, "a1")), side(at(FILLER, "a2"), at(FILLER, "b1"))]
    assert "No free path" in refusal(ST, cornered, walk("Knight", "b2"))


def test_ground_monsters_cannot_enter_the_sea_and_fliers_cross_it():
    sides = [side(at(KNIGHT, "a1"), at(BIRD, "b1"), at(FISH, "c1")), side()]
    assert "cannot enter the sea" in refusal(ST, sides, walk("Knight", "a3"), terrain=RIVER)
    assert "No free path" in refusal(ST, sides, walk("Knight", "a4"), terrain=RIVER)
    result = duel(ST, sides, walk("Bird", "a5"), walk("Fish", "c3"), terrain=RIVER)
    assert (result["Bird"].zone, result["Fish"].attack) == ("a5", 1300)


def test_effects_pin_a_monster_and_a_falling_flier_destroys_the_ground_cards_in_its_zone():
    nail, net = (
        spell("Nail", "Target 1 monster; it cannot move."),
        spell("Net", "Target 1 monster; it loses its flight."),
    )
    sides = [side(at(KNIGHT, "a1"), hand=[nail, net]), side(at(BIRD, "d4"), at(OGRE, "d4"), at(FILLER, "e4"))]
    assert "pins" in refusal(ST, sides, play("Nail", target="Knight"), walk("Knight", "a2"))
    assert duel(ST, sides, play("Net", target="Bird")).field(2) == ["Bird", "Filler"]


@pytest.mark.parametrize(
    ("attacker", "target", "between", "struck"),
    [
        ("a1", "a5", "a3", "Wall"),
        ("a1", "e1", "c1", "Wall"),
        ("a1", "e5", "c3", "Wall"),
        ("h1", "e4", "f3", "Wall"),
        ("a1", "c5", "b3", "Filler"),
        ("a1", "a3", "a5", "Filler"),
        ("a1", "a5", "a5", "Filler"),
    ],
)
def test_obstruction_on_a_row_a_column_or_an_exact_diagonal(attacker, target, between, struck):
    sides = [side(at(KNIGHT, attacker)), side(guard(FILLER, target), guard(monster("Wall"), between))]
    assert duel(ST, sides, attack("Knight", "Filler")).graveyard(2) == [struck]


def test_only_the_attacked_players_nearest_monster_obstructs():
    sides = [
        side(at(KNIGHT, "a1"), at(OGRE, "a2")),
        side(guard(FILLER, "a5"), at(monster("Far"), "a4"), at(monster("Near"), "a3")),
    ]
    assert duel(ST, sides, attack("Knight", "Filler")).graveyard(2) == ["Near"]


def test_a_ground_monster_does_not_obstruct_two_fliers_nor_a_hidden_one_anybody():
    hawk = monster("Hawk", 1800, movement="flying")
    assert duel(ST, [side(at(hawk, "a1")), side(at(BIRD, "a5"), at(FILLER, "a3"))], attack("Hawk", "Bird")).graveyard(
        2
    ) == ["Bird"]
    assert duel(ST, [side(at(hawk, "a1")), side(at(OGRE, "a5"), at(BIRD, "a3"))], attack("Hawk", "Ogre")).graveyard(
        2
    ) == ["Bird"]
    sides = [side(at(KNIGHT, "a1")), side(at(OGRE, "a5"), at(SHADE, "a3"))]
    assert duel(ST, sides, *hidden("Shade"), attack("Knight", "Ogre"), terrain={"a3": "darkness"}).graveyard(2) == [
        "Ogre"
    ]


@pytest.mark.parametrize(("card", "terrain"), [(FISH, "sea"), (SHADE, "darkness")])
def test_a_hidden_monster_cannot_be_attacked(card, terrain):
    sides = [side(at(BIRD, "d2")), side(at(card, "d4"))]
    assert "hidden" in refusal(ST, sides, *hidden(card.name), attack("Bird", card.name), terrain={"d4": terrain})
    duel(ST, sides, attack("Bird", card.name), terrain={"d4": terrain})


def test_only_a_monster_that_darkness_favours_hides_in_it_and_attacking_ends_hiding():
    sides = [side(at(KNIGHT, "d2"), at(SHADE, "d2")), side(guard(FILLER, "d4"))]
    assert "nothing to hide in" in refusal(ST, sides, Move("hide", "Knight"), terrain={"d2": "darkness"})
    assert not duel(ST, sides, Move("hide", "Shade"), attack("Shade", "Filler"), terrain={"d2": "darkness"})[
        "Shade"
    ].hiding


def test_toons_hide_in_their_world_where_only_toons_reach_them():
    world = spell("Book", "Toon monsters you control can hide.", subtypes="continuous")
    ours, theirs = monster("Ours", 1500, classifications="Toon"), monster("Theirs", classifications="Toon")
    sides = [side(at(KNIGHT, "d2"), at(ours, "d2")), side(at(theirs, "d4"), world)]
    assert "hidden" in refusal(ST, sides, *hidden("Theirs"), attack("Knight", "Theirs"))
    assert duel(ST, sides, *hidden("Theirs"), attack("Ours", "Theirs")).graveyard(2) == ["Theirs"]


def test_land_monsters_cannot_attack_a_monster_in_a_sea_zone_that_favours_it():
    sides = [side(at(KNIGHT, "d2")), side(at(FISH, "d4"), at(monster("Raft", movement="swimming"), "e4"))]
    assert "land monster" in refusal(ST, sides, attack("Knight", "Fish"), terrain={"d4": "sea"})
    assert duel(ST, sides, attack("Knight", "Raft"), terrain={"e4": "sea"}).graveyard(2) == ["Raft"]


def test_an_electric_attack_strikes_every_monster_in_that_body_of_water():
    other, apart = replace(FISH, name="Other"), replace(FISH, name="Apart")
    sides = [side(at(EEL, "d2")), side(at(FISH, "d3"), at(other, "h3"), at(apart, "a5"))]
    result = duel(ST, sides, *hidden("Fish"), attack("Eel", "Fish"), terrain=RIVER | {"a5": "sea"})
    assert (result.field(2), result.life) == (["Apart"], [2000, 1600])


def test_light_ends_hiding_in_darkness_and_fire_shows_it_for_a_moment():
    lamp = spell("Lamp", "The field is lit.", subtypes="continuous")
    sides = [side(at(KNIGHT, "d2"), at(TORCH, "e2"), hand=[lamp]), side(at(SHADE, "d4"))]
    start, dark = hidden("Shade"), {"terrain": {"d4": "darkness"}}
    assert not duel(ST, sides, *start, play("Lamp"), **dark)["Shade"].hiding
    glimpse = (*start, Move("light", "Torch"))
    assert duel(ST, sides, *glimpse, attack("Knight", "Shade"), **dark).graveyard(2) == ["Shade"]
    assert "already attacked" in refusal(ST, sides, *glimpse, attack("Torch", "Shade"), **dark)
    assert "hidden" in refusal(ST, sides, *glimpse, END, END, attack("Knight", "Shade"), **dark)


WALL = monster("Wall", text="When this monster is summoned, raise the maze.")


def test_an_effect_raises_a_maze_on_the_grid_which_outlasts_its_card():
    bin_it = spell("Sweep", "Destroy 1 monster you control.")
    sides = [side(hand=[WALL, bin_it]), side(at(OGRE, "a5"))]
    assert not duel(ST, sides).view.board.walls
    board = duel(ST, sides, play("Wall"), play("Sweep")).view.board
    assert (board.layout, len(board.terrain)) == ("maze", 40) and board.walls
    far = [side(at(KNIGHT, "a1"), hand=[WALL]), side(at(OGRE, "a5"))]
    assert "adjacent" in refusal(ST, far, play("Wall"), attack("Knight", "Ogre"))
    assert not duel("super-expert", [side(hand=[WALL]), side()], play("Wall")).view.board.walls


def test_a_tunneller_hides_only_in_a_maze():
    sides = [side(at(MOLE, "d2"), hand=[WALL]), side()]
    refusal(ST, sides, Move("hide", "Mole"))
    assert duel(ST, sides, play("Wall"), Move("hide", "Mole"))["Mole"].hiding


def test_an_effect_lets_a_monster_attack_down_a_tunnel_from_its_entrance():
    def sides(text):
        return [side(at(monster("Ferret", 1500, text=text), "d4"), hand=[WALL]), side(at(MOLE, "d5"))]

    moves = play("Wall"), *hidden("Mole"), attack("Ferret", "Mole")
    seed = next(
        seed for seed in range(20) if ("d4", "d5") not in duel(ST, sides(""), moves[0], seed=seed).view.board.walls
    )
    assert "hidden" in refusal(ST, sides(""), *moves, seed=seed)
    assert duel(ST, sides("This card can attack down a tunnel."), *moves, seed=seed).graveyard(2) == ["Mole"]


def test_a_flier_attacks_directly_a_player_whose_monsters_all_hide_under_water():
    sides, sea = [side(at(BIRD, "d2"), at(KNIGHT, "d2")), side(at(FISH, "d4"))], {"terrain": {"d4": "sea"}}
    assert duel(ST, sides, *hidden("Fish"), attack("Bird", 2), **sea).life == [2000, 1000]
    refusal(ST, sides, *hidden("Fish"), attack("Knight", 2), **sea)
    refusal(ST, sides, attack("Bird", 2), **sea)


@pytest.mark.parametrize("text", ["Target 1 monster; it is dampened.", "Dampen all darkness zones."])
def test_an_electric_attack_reaches_what_is_dampened_with_a_boost(text):
    sides = [side(at(EEL, "d2"), hand=[spell("Mist", text)]), side(at(SHADE, "d4"))]
    moves = (*hidden("Shade"), play("Mist", target="Shade"), attack("Eel", "Shade"))
    assert duel(ST, sides, *moves, terrain={"d4": "darkness"}).life == [2000, 2000 - (1950 - 650)]


def test_a_monster_that_absorbs_electricity_gains_from_the_attack_instead():
    rod = monster("Rod", 500, 400, "This card absorbs electricity.")
    result = duel(ST, [side(at(EEL, "d2")), side(at(rod, "d4"))], attack("Eel", "Rod"))
    assert (result["Rod"].attack, result["Rod"].defense, result.life) == (1250, 1150, [2000, 2000])


def _evasions(rules, attacker, tries):
    sides = [side(at(attacker, "d2")), side(at(BIRD, "d4"))]
    return sum(bool(duel(rules, sides, attack(attacker.name, "Bird"), seed=seed).field(2)) for seed in range(tries))


def test_a_flier_evades_35_in_100_ground_based_attacks_and_no_others():
    assert 115 <= _evasions(ST, KNIGHT, 400) <= 165
    assert _evasions(ruleset(ST, battle={"evasion": 100}), KNIGHT, 20) == 20
    natures = ({"attributes": "Lightning"}, {"attributes": "Fire"}, {"types": "White Magic"}, {"movement": "flying"})
    for more in (*natures, {"attack_natures": "magical"}):
        assert _evasions(ST, monster("A", 1800, **more), 20) == 0


def test_ground_based_traps_pass_a_flier_by():
    sides = [
        side(at(BIRD, "d2"), at(KNIGHT, "d2")),
        side(guard(FILLER, "d4"), down(replace(PIT, attack_natures=("ground-based",)))),
    ]
    refusal(ST, sides, attack("Bird", "Filler"), activate("Pit", by=2))
    assert duel(ST, sides, attack("Knight", "Filler"), activate("Pit", by=2)).graveyard(1) == ["Knight"]


def test_a_toon_evades_and_may_strike_back_at_an_attacker_without_its_power_source_surviving_a_tie():
    toon = monster("Toon", 1000, classifications="Toon")
    sides, meadow = [side(at(monster("A", types="Warrior"), "d2")), side(at(toon, "d4"))], {"terrain": {"d2": "meadow"}}
    evaded = duel(ST, sides, attack("A", "Toon"), **meadow)
    assert (evaded.field(1), evaded.field(2)) == (["A"], ["Toon"])
    struck = duel(ST, sides, attack("A", "Toon"), attack("Toon", "A", by=2), **meadow)
    assert (struck.field(1), struck.field(2), struck.life) == ([], ["Toon"], [2000, 2000])


def test_the_forecast_tells_of_obstruction_and_evasion():
    table = duel(ST, [side(at(KNIGHT, "a1")), side(at(OGRE, "a5"), at(BIRD, "a3"))])
    told = table.game.forecast(Action("attack", table["Knight"].uid, table["Ogre"].uid))
    assert told.startswith("Bird stands in the way. Bird evades 35% of such attacks.")
    assert Result(table.game).life == [2000, 2000]


def test_a_face_down_monster_that_the_sea_favours_is_turned_up_and_not_reached():
    sides = [side(at(KNIGHT, "d2")), side(at(FISH, "d4", face="down"))]
    result = duel(ST, sides, attack("Knight", "Fish"), terrain={"d4": "sea"})
    assert (result["Fish"].face_up, result.life) == (True, [2000, 2000])

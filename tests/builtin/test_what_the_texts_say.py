"""Built-in cards in set positions. Each expected result was worked out from the card's text alone."""

import pytest

from deckbuilder.cards import builtin
from deckbuilder.games.setup import Move
from tests.builtin.pools import BY_NAME as C
from tests.games import stage
from tests.games.stage import END, FILLER, KNIGHT, OGRE, SPARK, activate, attack, play, walk

SE, ST, RP = "super-expert", "standard", "roleplay"
MAGICIAN, ELF, DRAGON, OX = "Dark Magician", "Mystical Elf", "Blue-Eyes White Dragon", "Battle Ox"
LIMBS = [f"{side} {limb} of the Forbidden One" for side in ("Left", "Right") for limb in ("Arm", "Leg")]


def _card(card):
    return C[card] if isinstance(card, str) else card


def side(*field, life=None, **piles):
    piles = {pile: list(map(_card, cards)) for pile, cards in piles.items()}
    return stage.side(*map(_card, field), life=life, **piles)


def at(card, zone="", **more):
    return stage.at(_card(card), zone, **more)


def down(card):
    return stage.down(_card(card))


def guard(card):
    return stage.guard(_card(card))


def answer(name, **more):
    return activate(name, by=2, **more)


def attempt(rules, mine, theirs, *moves, **position):
    return stage.attempt(rules, [mine, theirs], *moves, formable=builtin.formable(), **position)


def duel(*arguments, **position):
    result = attempt(*arguments, **position)
    assert not result.refused, (result.refused_move, result.refused)
    return result


def figures(result, name):
    return result[name].attack, result[name].defense


@pytest.mark.parametrize(
    ("name", "mine", "theirs", "expected"),
    [
        ("Dark Magician Girl", {"graveyard": [MAGICIAN]}, {"graveyard": [MAGICIAN, ELF]}, (3000, 1700)),
        ("Buster Blader", {"graveyard": [DRAGON]}, {"field": [DRAGON], "graveyard": [DRAGON, OX]}, (3600, 2300)),
        ("Dark Paladin", {"graveyard": [DRAGON]}, {"field": [DRAGON], "hand": [DRAGON]}, (3900, 2400)),
        ("Slifer the Sky Dragon", {"hand": [OX] * 3}, {"hand": [OX]}, (3000, 3000)),
        ("Swordstalker", {"graveyard": [OX, ELF, SPARK]}, {"graveyard": [OX]}, (2200, 1600)),
        ("Shadow Ghoul", {"graveyard": [OX]}, {}, (1700, 1300)),
        ("Blade Knight", {"hand": [OX]}, {}, (2000, 1000)),
        ("Blade Knight", {"hand": [OX, OX]}, {}, (1600, 1000)),
        ("Swamp Battleguard", {"field": ["Lava Battleguard"]}, {}, (2300, 1500)),
        ("Lava Battleguard", {}, {"field": ["Swamp Battleguard"]}, (1550, 1800)),
        ("Harpie's Pet Dragon", {"field": ["Harpie Lady"] * 2}, {"field": ["Harpie Lady"]}, (2600, 3100)),
        ("Insect Queen", {"field": ["Parasite Paracide"]}, {"field": [OX]}, (2600, 2400)),
        ("Mudora", {"graveyard": ["Keldo", OX]}, {}, (1700, 1800)),
        ("Dungeon Worm", {"field": ["Monster Tamer"]}, {}, (2400, 1500)),
        ("Dark Rabbit", {"field": ["Toon World"]}, {"field": ["Toon World"]}, (1300, 1500)),
        ("Blue-Eyes Toon Dragon", {"field": ["Toon World"]}, {}, (3200, 2800)),
        ("Silver Fang", {"field": ["Full Moon"]}, {}, (1800, 800)),
        ("Great White", {}, {"field": ["Umi"]}, (1800, 1000)),
        (ELF, {"field": ["Yellow Luster Shield"]}, {}, (800, 2500)),
        ("Doctor Watson", {"field": ["Sherlock Holmes"]}, {}, (2000, 1600)),
        ("Last Girl Standing", {"graveyard": [OX, OX]}, {}, (2000, 1400)),
        ("Krazy Kat", {"field": ["Starlight Captain Hoshimi"]}, {}, (1300, 1500)),
        ("Starlight Captain Hoshimi", {}, {}, (1800, 1500)),
        ("Ronin of the Red Umbrella", {}, {"field": [OX]}, (2800, 1000)),
        ("Ronin of the Red Umbrella", {"field": [OX]}, {}, (2000, 1000)),
        ("Rival with the Silver Hair", {"life": 100}, {}, (2500, 1200)),
        ("Blaze Ranger Crimson", {"field": ["Blaze Ranger Amber", "Blaze Ranger Onyx"]}, {}, (2400, 1600)),
        ("Common Goblin", {"graveyard": ["Common Goblin"] * 2}, {}, (2300, 700)),
        ("Topdeck Hero", {}, {"hand": [OX]}, (2700, 1100)),
    ],
)
def test_standing_figures(name, mine, theirs, expected):
    def seat(piles, *first):
        return side(*first, *piles.get("field", ()), **{key: value for key, value in piles.items() if key != "field"})

    assert figures(duel(SE, seat(mine, name), seat(theirs)), name) == expected


@pytest.mark.parametrize(
    ("equip", "wearer", "expected", "misfit"),
    [
        ("Book of Secret Arts", ELF, (1300, 2500), OX),
        ("Horn of the Unicorn", OX, (2400, 1700), None),
        ("Mystical Moon", OX, (2400, 1000), ELF),
        ("Magic Formula", MAGICIAN, (3000, 2100), ELF),
        ("Dark Energy", "Saggi the Dark Clown", (1800, 1500), MAGICIAN),
        ("Megamorph", OX, (2300, 1600), None),
        ("Salamandra", "Flame Swordsman", (2500, 1600), OX),
        ("Legendary Sword", "Celtic Guardian", (1900, 1200), OX),
        ("Kunai with Chain", OX, (2200, 1000), None),
        ("Cyber Shield", "Harpie Lady", (1800, 1400), OX),
        ("Rose Whip", OX, (2000, 1300), None),
        ("Electro-Whip", "Harpie Lady", (1600, 1400), OX),
        ("Laser Cannon Armor", "Basic Insect", (800, 1000), OX),
        ("Insect Armor with Laser Cannon", "Basic Insect", (2000, 700), "Great Moth"),
        ("Metalmorph", OX, (2100, 1400), None),
        ("7 Completed", "Slot Machine", (2700, 2300), OX),
        ("Mask of Brutality", OX, (2700, 1000), None),
        ("Excalibur", OX, (2500, 1000), None),
        ("Hero's White Hat", OX, (2100, 1000), None),
        ("Sword Too Big to Lift", OX, (2900, 0), None),
        ("Weighted Training Clothes", OX, (1700, 1700), None),
        ("Transformation Belt", OX, (2200, 1500), None),
        ("Invincibility Star", OX, (2700, 1000), None),
        ("Legendary Drop", OX, (1900, 1000), None),
        ("Card Sleeve", OX, (1700, 1500), None),
        ("Artist's Signature", OX, (2000, 1000), None),
    ],
)
def test_equips(equip, wearer, expected, misfit):
    result = duel(SE, side(wearer, hand=[equip, FILLER]), side(), play(equip, target=wearer))
    assert figures(result, wearer) == expected
    assert not misfit or attempt(SE, side(misfit, hand=[equip]), side(), play(equip, target=misfit)).refused


@pytest.mark.parametrize(
    ("attacker", "target", "helpers", "life", "survivors"),
    [
        (DRAGON, guard("Marshmallon"), (), [4000, 4000], 2),
        (DRAGON, "Obnoxious Celtic Guard", (), [4000, 2400], 2),
        (OX, "Obnoxious Celtic Guard", (), [4000, 3700], 1),
        (OX, "Viser Des", (), [4000, 2800], 2),
        (DRAGON, guard("Toon Mermaid"), ("Toon World",), [4000, 4000], 2),
        (MAGICIAN, "Launcher Spider", (), [4000, 4000], 2),
        (MAGICIAN, "Labyrinth Tank", (), [4000, 4000], 2),
        (MAGICIAN, "Pendulum Machine", (), [4000, 4000], 2),
        (MAGICIAN, "Slot Machine", (), [4000, 4000], 2),
        (DRAGON, "Slot Machine", (), [4000, 3000], 1),
        ("Spear Dragon", guard("Kuriboh"), (), [4000, 2300], 1),
        ("Drillago", guard("Kuriboh"), (), [4000, 2600], 1),
        ("Masked Cyclist Cicada", guard("Kuriboh"), (), [4000, 2300], 1),
        ("Panther Warrior", "Kuriboh", (), [3700, 2300], 1),
        (DRAGON, "Amazoness Fighter", (), [4000, 4000], 1),
        (DRAGON, "Amazoness Swords Woman", (), [3500, 4000], 1),
        (OX, guard("Stone Statue of the Aztecs"), (), [3400, 4000], 2),
        (DRAGON, "Reflect Bounder", (), [2500, 2700], 1),
        (DRAGON, guard("Blast Sphere"), (), [4000, 4000], 0),
        (DRAGON, guard("Kelbek"), (), [4000, 4000], 0),
        (DRAGON, guard("Newdoria"), (), [4000, 4000], 0),
        (DRAGON, guard("Revival Jam"), (), [4000, 4000], 2),
        (DRAGON, "Dark-Eyes Illusionist", (), [4000, 3700], 2),
    ],
)
def test_battles(attacker, target, helpers, life, survivors):
    name = target if isinstance(target, str) else target.card.name
    result = duel(SE, side(attacker), side(target, *helpers), attack(attacker, name))
    assert result.life == life
    assert sum(card.monster for seat in result.view.seats for card in seat.field) == survivors


@pytest.mark.parametrize(
    ("rules", "mine", "theirs", "moves"),
    [
        (SE, side(OX), side("Swords of Revealing Light"), [attack(OX, 2)]),
        (SE, side(OX), side("Nightmare's Steelcage"), [attack(OX, 2)]),
        (SE, side(DRAGON), side("The Dark Door"), [attack(DRAGON, 2)]),
        (SE, side(DRAGON), side("Dragon Capture Jar"), [attack(DRAGON, 2)]),
        (SE, side("Big Insect"), side("Insect Barrier"), [attack("Big Insect", 2)]),
        (SE, side(OX), side("Thousand-Eyes Restrict"), [attack(OX, "Thousand-Eyes Restrict")]),
        (SE, side(DRAGON), side("The Legendary Fisherman", "Umi"), [attack(DRAGON, "The Legendary Fisherman")]),
        (SE, side(OX, hand=[MAGICIAN, "Magical Dimension"]), side("Mask of Restrict"), [play("Magical Dimension")]),
        (SE, side(OX, "Jinzo"), side(down("Mirror Force")), [attack(OX, 2), answer("Mirror Force")]),
        (SE, side(OX), side("Final Attack Orders"), [Move("switch", OX)]),
        (SE, side(OX, OX, hand=["Great Moth"]), side(), [play("Great Moth", sacrifices=(OX, OX))]),
        (
            SE,
            side(OX, OX, hand=["Obelisk the Tormentor"]),
            side(),
            [play("Obelisk the Tormentor", sacrifices=(OX, OX))],
        ),
        (
            SE,
            side(MAGICIAN, hand=["Magical Hats"]),
            side(DRAGON),
            [play("Magical Hats"), END, attack(DRAGON, MAGICIAN)],
        ),
        (SE, side("Hayabusa Knight"), side(), [attack("Hayabusa Knight", 2)] * 3),
        (ST, side(at("Labyrinth Wall", "a1")), side(), [walk("Labyrinth Wall", "a2")]),
        (
            ST,
            side(hand=["Spellbinding Circle"]),
            side(at(OX, "a5")),
            [play("Spellbinding Circle"), END, walk(OX, "a4")],
        ),
        (RP, side("The Nautilus"), side(OGRE), [attack("The Nautilus", "Ogre")]),
        (RP, side("Foil Dragon", hand=[OX]), side(OGRE), [attack("Foil Dragon", "Ogre")]),
        (
            RP,
            side(hand=["Cesare the Sleepwalker"]),
            side(OGRE),
            [play("Cesare the Sleepwalker"), attack("Cesare the Sleepwalker", "Ogre")],
        ),
        (RP, side(hand=["Final Boss Malgrath"], graveyard=[OX, OX]), side(), [play("Final Boss Malgrath")]),
        (RP, side(hand=["The Sequel"], graveyard=[OX]), side("Rules Lawyer"), [play("The Sequel")]),
        (
            RP,
            side("Speedrunner Zip"),
            side("Marshmallon", FILLER),
            [attack("Speedrunner Zip", name) for name in ("Marshmallon", "Filler", "Marshmallon")],
        ),
    ],
)
def test_the_last_move_is_forbidden(rules, mine, theirs, moves):
    result = attempt(rules, mine, theirs, *moves)
    assert result.refused_move == len(moves), result.refused


def test_exodia_needs_all_five_pieces_in_hand():
    for limbs, winners in ((LIMBS, [1]), (LIMBS[1:], None), ([LIMBS[0], *LIMBS[:3]], None)):
        mine = side(hand=[*limbs, "Pot of Greed"], deck=["Exodia the Forbidden One", FILLER, FILLER])
        assert duel(SE, mine, side(), play("Pot of Greed")).winners == winners


def test_the_swords_last_three_of_the_opponent_s_turns():
    for turns, left in ((5, ["Swords of Revealing Light"]), (6, [])):
        moves = (play("Swords of Revealing Light"), *[END] * turns)
        assert duel(SE, side(hand=["Swords of Revealing Light"]), side(), *moves).field(1) == left


def test_the_living_arrow_rots_the_ultimate_dragon():
    mine, theirs = side("Mammoth Graveyard", hand=["Living Arrow"]), side("Blue-Eyes Ultimate Dragon")
    result = duel(SE, mine, theirs, play("Living Arrow"), END, END, END)
    assert (result.field(2), result["Decaying Ultimate Dragon"].attack) == ([], 4500 - 2 * 1200)


def test_the_virus_spares_the_weak():
    mine = side(DRAGON, ELF, hand=[OX, "Kuriboh"])
    theirs = side(guard("Saggi the Dark Clown"), down("Crush Card Virus"))
    result = duel(SE, mine, theirs, attack(DRAGON, "Saggi the Dark Clown"), answer("Crush Card Virus"))
    assert (result.field(1), result.hand(1)) == ([ELF], ["Kuriboh"])


@pytest.mark.parametrize(
    ("theirs", "left"), [((DRAGON, "Lord of D."), [DRAGON]), (("Big Shield Gardna", OX), ["Big Shield Gardna"])]
)
def test_some_monsters_shrug_off_spells(theirs, left):
    assert duel(SE, side(hand=["Raigeki"]), side(*theirs), play("Raigeki")).field(2) == left


def test_gods_ignore_traps():
    god = "Obelisk the Tormentor"
    result = duel(SE, side(god, OX), side(down("Mirror Force"), life=5000), attack(god, 2), answer("Mirror Force"))
    assert (result.field(1), result.life[1]) == ([god], 1000)


def test_the_mystic_box_destroys_only_the_opponent_s_monster():
    result = duel(SE, side(MAGICIAN, hand=["Mystic Box"]), side(OX), play("Mystic Box"))
    assert (result.field(1), result.field(2)) == ([MAGICIAN], [])


def test_kuriboh_takes_the_damage_of_one_battle():
    moves = attack(DRAGON, 2), answer("Kuriboh"), attack(OX, 2)
    assert duel(SE, side(DRAGON, OX), side(hand=["Kuriboh"]), *moves).life == [4000, 2300]


@pytest.mark.parametrize(
    ("rules", "mine", "theirs", "moves", "field"),
    [
        (
            SE,
            side(hand=["The Fiend Megacyber"]),
            side(OX, ELF),
            [activate("The Fiend Megacyber")],
            ["The Fiend Megacyber"],
        ),
        (SE, side(hand=["Call of the Haunted"], graveyard=[OX]), side(), [play("Call of the Haunted")], [OX]),
        (
            SE,
            side(OX, ELF, hand=["Curse of the Masked Beast"]),
            side(),
            [play("Curse of the Masked Beast")],
            ["The Masked Beast"],
        ),
        (
            SE,
            side("Queen's Knight", hand=["King's Knight"], deck=["Jack's Knight"]),
            side(),
            [play("King's Knight"), activate("King's Knight")],
            ["Jack's Knight", "King's Knight", "Queen's Knight"],
        ),
        (
            SE,
            side(OX, down("Time Machine")),
            side(DRAGON),
            [END, attack(DRAGON, OX), activate("Time Machine", by=1)],
            [OX],
        ),
        (SE, side("Jam Breeding Machine"), side(), [END, END], ["Jam Breeding Machine", "Slime Token"]),
        (
            SE,
            side("Insect Queen"),
            side(FILLER),
            [attack("Insect Queen", "Filler")],
            ["Insect Monster Token", "Insect Queen"],
        ),
        (
            SE,
            side("Chimera the Flying Mythical Beast", graveyard=["Berfomet"]),
            side(DRAGON),
            [attack("Chimera the Flying Mythical Beast", DRAGON), activate("Chimera the Flying Mythical Beast")],
            ["Berfomet"],
        ),
        (SE, side(hand=["Brain Control"]), side(OX), [play("Brain Control"), END], []),
        (
            SE,
            side(ELF, "Jam Defender", "Revival Jam"),
            side(DRAGON),
            [END, attack(DRAGON, ELF), activate("Jam Defender", by=1)],
            ["Jam Defender", ELF, "Revival Jam"],
        ),
        (SE, side(hand=["Scapegoat"]), side(), [play("Scapegoat")], ["Scapegoat", *["Sheep Token"] * 4]),
        (SE, side("Kuriboh", hand=["Multiply"]), side(), [play("Multiply")], [*["Kuriboh Token"] * 4, "Multiply"]),
        (
            RP,
            side("Party Healer Lumi", hand=["Blaze Ranger Onyx"]),
            side(),
            [activate("Party Healer Lumi")],
            ["Blaze Ranger Onyx", "Party Healer Lumi"],
        ),
        (RP, side(OX, hand=["Gigaframe Tetsuryu"]), side(), [activate("Gigaframe Tetsuryu")], ["Gigaframe Tetsuryu"]),
        (RP, side(OX, "Stunt Double"), side(DRAGON), [END, attack(DRAGON, OX), activate("Stunt Double", by=1)], [OX]),
        (RP, side(hand=["Cast of Thousands"]), side(), [play("Cast of Thousands")], ["Extra Token"] * 3),
    ],
)
def test_who_ends_up_on_the_field(rules, mine, theirs, moves, field):
    assert duel(rules, mine, theirs, *moves).field(1) == field


@pytest.mark.parametrize(
    ("mine", "theirs", "moves", "life"),
    [
        (side(hand=["Soul Taker"]), side(OX), [play("Soul Taker")], [4000, 5000]),
        (side(hand=[SPARK]), side(down("Ring of Defense")), [play("Spark"), answer("Ring of Defense")], [4000, 4000]),
        (
            side(hand=[SPARK]),
            side(down("Magic Jammer"), hand=[OX]),
            [play("Spark"), answer("Magic Jammer")],
            [4000, 4000],
        ),
        (side("Zolga", hand=["Summoned Skull"]), side(), [play("Summoned Skull", sacrifices=("Zolga",))], [5000, 4000]),
        (side("Leghul"), side(OX), [attack("Leghul", 2)], [4000, 3700]),
        (
            side(KNIGHT),
            side(down("Dark Spirit of the Silent")),
            [attack("Knight", 2), answer("Dark Spirit of the Silent")],
            [4000, 4000],
        ),
        (side(KNIGHT), side(down("Cardboard City")), [attack("Knight", 2), answer("Cardboard City")], [4000, 4000]),
    ],
)
def test_life(mine, theirs, moves, life):
    assert duel(SE, mine, theirs, *moves).life == life


def _terrain(result):
    return {zone: kind for zone, kind in result.view.board.terrain.items() if kind != "plain"}


def test_cards_change_the_terrain():
    def after(name, *moves, **terrain):
        return _terrain(duel(ST, side(hand=[name]), side(), play(name), *moves, terrain=terrain))

    assert after("Burning Land", a3="forest", b3="sea") == {"a3": "wasteland", "b3": "sea"}
    assert after("Kairyu-Shin", a3="sea") == dict.fromkeys(("a2", "a3", "a4", "b3"), "sea")
    assert after("Giant Soldier of Stone", activate("Giant Soldier of Stone"), a3="sea") == {"a3": "wasteland"}
    assert list(after("Castle of Dark Illusions").values()) == ["darkness"] * 6


def test_the_mist_lets_lightning_strike_harder_and_the_jellyfish_feeds_on_it():
    mine, mist = side(at("Summoned Skull", "a1"), hand=["Makiu, the Magical Mist"]), play("Makiu, the Magical Mist")
    result = duel(ST, mine, side(at(DRAGON, "a5")), mist, attack("Summoned Skull", DRAGON))
    assert result.life == [2000, 2000 - (3250 - 2700)]
    result = duel(ST, mine, side(at("Jellyfish", "a5")), attack("Summoned Skull", "Jellyfish"))
    assert result.life == [2000, 2000]
    assert result["Jellyfish"].attack > 1200


def test_the_swords_light_what_hides_in_the_dark():
    mine = side(at(DRAGON, "a1"), hand=["Swords of Revealing Light"])
    hiding, strike = (END, Move("hide", "Feral Imp"), END), attack(DRAGON, "Feral Imp")
    position = {"terrain": {"a5": "darkness"}}
    theirs = side(at("Feral Imp", "a5"))
    assert attempt(ST, mine, theirs, *hiding, strike, **position).refused_move == 4
    assert duel(ST, mine, theirs, *hiding, play("Swords of Revealing Light"), strike, **position).field(2) == []


def test_only_toons_reach_a_toon_in_toon_world():
    mine = side(at(DRAGON, "a1"), at("Bickuribox", "b1"))
    theirs, hiding = side(at("Dark Rabbit", "h5"), "Toon World"), (END, Move("hide", "Dark Rabbit"), END)
    assert attempt(ST, mine, theirs, *hiding, attack(DRAGON, "Dark Rabbit")).refused_move == 4
    assert duel(ST, mine, theirs, *hiding, attack("Bickuribox", "Dark Rabbit")).field(2) == ["Toon World"]


def test_salamandra_goes_down_the_worm_s_tunnel_in_the_maze_that_the_wall_raises():
    mine = side(at("Flame Swordsman", "a4"), hand=["Salamandra", "Labyrinth Wall"])
    theirs, wall = side(at("Dungeon Worm", "a5")), play("Labyrinth Wall")
    hiding, strike = (END, Move("hide", "Dungeon Worm"), END), attack("Flame Swordsman", "Dungeon Worm")
    assert attempt(ST, mine, theirs, *hiding).refused_move == 2
    assert ("a4", "a5") not in duel(ST, mine, theirs, wall).view.board.walls
    assert attempt(ST, mine, theirs, wall, *hiding, strike).refused_move == 5
    assert duel(ST, mine, theirs, wall, *hiding, play("Salamandra"), strike).field(2) == []


def test_the_catapult_brings_the_castle_down_on_those_beneath():
    mine = side(at("Catapult Turtle", "a1"), at(OX, "b1"))
    theirs = side(at("Castle of Dark Illusions", "d5"), at("King of Yamimakai", "d5"))
    result = duel(ST, mine, theirs, activate("Catapult Turtle"))
    assert (result.field(2), result.life) == (["Castle of Dark Illusions"], [2000, 1500])

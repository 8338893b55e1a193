from tests.games.stage import END, FILLER, KNIGHT, OGRE, PIT, SPARK, down, guard, monster, side, spell
from tests.language.audit.props import (
    DUMP,
    GUNNER,
    LANCER,
    RAISE,
    SHRINE,
    SMASH,
    TITAN,
    WEAKLING,
    ZAP,
    cast,
    hit,
    names,
    refused,
    tcg,
    use,
)
from tests.language.helpers import catalogue


def test_61173621_fetches_on_attack_or_when_sent(c):
    deck = [OGRE, c, spell("Frightfur X", "Draw 1 card.")]
    assert tcg(side(c, deck=deck), side(), hit(c), use(c)).hand(1) == [c.name]
    assert tcg(side(hand=[DUMP, c], deck=deck), side(), cast(DUMP), use(c)).hand(1) == ["Frightfur X"]


def test_64389297_trades_the_wall_for_its_shadow(c):
    mine = side(monster("Labyrinth Wall"), OGRE, hand=[c], deck=[OGRE, monster("Wall Shadow")])
    assert tcg(mine, side(), cast(c), use(c)).field(1) == ["Ogre", "Wall Shadow"]


def test_65195959_raises_two_levels(c):
    r = tcg(side(c), side(OGRE, KNIGHT), use(c, 1, "", "Ogre", "Knight"), END)
    assert [r[name].level for name in (c.name, "Ogre", "Knight")] == [4, 5, 5]


def test_68007326_heals_by_the_printed_attack(c):
    assert tcg(side(c), side(LANCER), hit(c, LANCER)).life == [9000, 6700]


def test_68073522_heals_for_each_banished_card(c):
    purge = spell("Purge", "Banish all monsters in your graveyard.")
    assert tcg(side(hand=[purge], graveyard=[OGRE] * 3), side(c), cast(purge)).life == [8000, 9500]


def test_69954399_kills_in_two_turns_and_returns(c):
    start = side(hand=[c]), side(OGRE), cast(c), END
    assert refused(*start, hit(OGRE))
    assert tcg(*start, END, END).field(2) == ["Ogre"]
    r = tcg(*start, END, END, END)
    assert (r.field(2), c.name in r.hand(1)) == ([], True)


def test_70797118_bears_only_light_company(c):
    day = monster("Day", attributes="Light")
    assert tcg(side(c, hand=[day]), side(OGRE), cast(day)).graveyard(1) == []
    assert tcg(side(c, hand=[OGRE]), side(), cast(OGRE)).graveyard(1) == [c.name]


def test_72992744_counts_the_back_rows_when_alone(c):
    assert tcg(side(c, down(PIT)), side(SHRINE))[c.name].attack == 2000
    assert tcg(side(c, down(PIT)), side(OGRE))[c.name].attack == 0


def test_73146473_swaps_a_monster_and_fetches(c):
    alien = monster("Neo-Spacian X")
    r = tcg(side(c, OGRE, hand=[alien]), side(), use(c, 1, "", "Ogre"))
    assert (r.field(1), r.graveyard(1)) == (names(c, alien), ["Ogre"])
    assert tcg(side(hand=[DUMP, c], deck=[OGRE, alien]), side(), cast(DUMP), use(c)).hand(1) == [alien.name]


def test_75878039_fetches_another_of_its_kind(c):
    mine = side(hand=[c], deck=[c, OGRE, monster("Satellarknight X")])
    assert tcg(mine, side(), cast(c), use(c)).hand(1) == ["Satellarknight X"]


def test_76218643_lives_and_heals_by_tuners(c):
    fork = monster("Fork", subtypes="tuner")
    assert tcg(side(OGRE), side(c, fork), hit(OGRE, c)).graveyard(2) == []
    assert tcg(side(OGRE), side(c), hit(OGRE, c)).graveyard(2) == [c.name]
    assert tcg(side(hand=[SMASH]), side(c, fork), cast(SMASH, "Fork")).life == [8000, 8800]


def test_77876207_lets_a_weak_monster_through(c):
    start = side(WEAKLING, KNIGHT, hand=[c]), side(OGRE), cast(c)
    assert tcg(*start, hit(WEAKLING)).life == [8000, 7700]
    assert refused(*start, END, END, hit(WEAKLING))


def test_78986941_trades_a_plain_monster(c):
    r = tcg(side(GUNNER, OGRE, hand=[c]), side(TITAN), cast(c))
    assert (r.field(1), r.field(2)) == (["Gunner"], [])


def test_82260502_shields_face_down_monsters(c):
    theirs = side(c, down(OGRE, mode="defense"), guard(KNIGHT))
    assert refused(side(TITAN), theirs, hit(TITAN, OGRE))
    assert tcg(side(TITAN), theirs, hit(TITAN, KNIGHT)).graveyard(2) == ["Knight"]


def test_83764718_revives_from_either_graveyard(c):
    assert tcg(side(hand=[c], graveyard=[OGRE]), side(graveyard=[TITAN]), cast(c, "Titan")).field(1) == ["Titan"]


def test_85605684_attacks_each_monster_and_wanes(c):
    start = side(c), side(OGRE, KNIGHT), hit(c, OGRE), hit(c, KNIGHT)
    assert tcg(*start, END, END)[c.name].attack == 3000
    assert refused(*start, hit(c))
    assert refused(side(hand=[RAISE], graveyard=[c]), side(), cast(RAISE))


def test_86039057_rises_and_ends_the_battle(c):
    start = side(KNIGHT, TITAN), side(graveyard=[c]), hit(KNIGHT), use(c, 2)
    assert (tcg(*start).field(2), tcg(*start).life) == ([c.name], [8000, 8000])
    assert refused(*start, hit(TITAN, c))
    assert refused(side(KNIGHT), side(hand=[OGRE], graveyard=[c]), hit(KNIGHT), use(c, 2))


def test_86997073_summons_once_a_turn(c):
    mine = side(hand=[c, OGRE, *[monster("Meklord Army X")] * 2])
    assert tcg(mine, side(), cast(c), use(c)).hand(1) == ["Meklord Army X", "Ogre"]
    assert refused(mine, side(), cast(c), use(c), use(c))


def test_87758525_recycles_and_burns(c, real_data):
    fuse, part = catalogue(real_data)[24094653], monster("Chimera", subtypes="fusion")
    r = tcg(side(part, OGRE, hand=[fuse], graveyard=[KNIGHT] * 3, extra=(c,)), side(), cast(fuse), use(c))
    assert (r[c.name].attack, len(r.hand(1)), r.graveyard(1)) == (3500, 2, [fuse.name])
    assert refused(side(part, hand=[fuse, OGRE], extra=(c,)), side(), cast(fuse))
    assert tcg(side(c), side(guard(KNIGHT)), hit(c, KNIGHT)).life == [8000, 6200]


def test_88241506_calls_the_dragon_when_aimed_at(c):
    theirs = side(c, deck=[OGRE, dragon := monster("Blue-Eyes White Dragon", 3000)])
    r = tcg(side(KNIGHT), theirs, hit(KNIGHT, c), use(c, 2))
    assert (r.field(2), r[c.name].mode, r.life) == (names(c, dragon), "defense", [8000, 8000])
    assert tcg(side(hand=[SMASH]), theirs, cast(SMASH), use(c, 2)).field(2) == [dragon.name]


def test_89252157_summons_a_plant_that_ignores_traps(c):
    weed = monster("Weed", level=8, types="Plant")
    r = tcg(side(hand=[OGRE, weed], graveyard=[c]), side(down(PIT)), use(c), hit(weed), use(PIT, 2))
    assert (r.field(1), r.pile(1, "banished"), r.life) == (["Weed"], [c.name], [8000, 7000])


def test_89621922_counts_the_other_back_row(c):
    assert tcg(side(c, down(ZAP)), side(OGRE, down(PIT), SHRINE))[c.name].attack == 1300


def test_90873992_destroys_warriors(c):
    soldier = monster("Soldier", types="Warrior")
    r = tcg(side(soldier, hand=[c]), side(OGRE, soldier, down(soldier, mode="defense")), cast(c))
    assert (r.field(1), r.field(2)) == ([], ["Ogre", "Soldier"])


def test_91392974_replaces_a_hero_and_halves(c):
    hero, vision = monster("X HERO Y"), monster("Vision HERO X")
    r = tcg(side(KNIGHT), side(hero, down(c), deck=[OGRE, vision]), hit(KNIGHT, hero), use(c, 2))
    assert (r.field(2), r["Knight"].attack, r["Knight"].defense) == ([vision.name], 900, 500)


def test_91691605_brings_a_weaker_friend_and_pierces(c):
    hand = [c, monster("Destiny HERO Y", 1700), monster("Destiny HERO X", 1600)]
    assert tcg(side(hand=hand), side(), cast(c), use(c)).hand(1) == ["Destiny HERO Y"]
    assert tcg(side(c), side(guard(KNIGHT)), hit(c, KNIGHT)).life == [8000, 7400]


def test_91740879_gathers_counters_to_heal_or_hurt(c):
    start = side(hand=[c]), side(), cast(c)
    assert tcg(*start, use(c, 1, "", "Gain")).life == [8500, 8000]
    assert tcg(*start, END, END, use(c, 1, "", "Inflict")).life == [8000, 7400]
    assert refused(*start, use(c), use(c))


def test_92223641_turns_the_fallen_into_life(c):
    day = monster("Day", 1500, attributes="Light")
    r = tcg(side(KNIGHT), side(c, day), hit(KNIGHT, day), use(c, 2))
    assert (r.life, r.pile(2, "banished")) == ([8000, 9200], ["Day"])
    assert refused(side(c, KNIGHT), side(day), hit(KNIGHT, day), use(c))


def test_93730409_forbids_spells_and_traps_for_the_turn(c):
    start = side(OGRE, down(ZAP), hand=[SPARK]), side(down(c, mode="defense")), hit(OGRE, c)
    assert refused(*start, cast(SPARK))
    assert refused(*start, use(ZAP))
    assert tcg(*start, END, END, cast(SPARK)).life == [7700, 7500]


def test_93900406_hurts_whoever_has_it(c):
    r = tcg(side(c), side(), END, use(c, 1))
    assert (r.field(2), r.life) == ([c.name], [7500, 7700])


def test_95231062_needs_company_to_break_a_trap(c):
    r = tcg(side(c), side(monster("Fish", types="Fish"), down(PIT)), use(c))
    assert (r.field(1), r.field(2)) == ([], ["Fish"])
    assert refused(side(c), side(OGRE, down(PIT)), use(c))


def test_95472621_empties_the_graveyards(c):
    r = tcg(side(hand=[RAISE], graveyard=[OGRE]), side(down(c), graveyard=[KNIGHT, SPARK]), cast(RAISE), use(c, 2))
    assert (r.field(1), r.pile(1, "banished"), r.pile(2, "banished")) == ([], ["Ogre"], ["Knight"])
    assert refused(side(hand=[SMASH], graveyard=[OGRE]), side(down(c), KNIGHT), cast(SMASH), use(c, 2))


def test_98225108_is_stronger_against_effect_monsters(c):
    r = tcg(side(c), side(GUNNER), hit(c, GUNNER))
    assert (r.life, r[c.name].attack) == ([8000, 7000], 1500)
    assert tcg(side(c), side(OGRE), hit(c, OGRE)).life == [8000, 7700]


def test_98999181_trades_a_card_and_fetches_later(c):
    deck = [FILLER, c, monster("Nephthys X"), spell("Nephthys Y", "Draw 1 card.")]
    r = tcg(side(c, hand=[OGRE], deck=deck), side(), use(c))
    assert (r.hand(1), r.graveyard(1)) == (["Nephthys X"], ["Ogre"])
    assert "Nephthys Y" in tcg(side(c, hand=[SMASH], deck=deck), side(), cast(SMASH), END, END, use(c)).hand(1)

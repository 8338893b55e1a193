from tests.games.stage import END, KNIGHT, OGRE, PIT, SPARK, TONIC, down, guard, monster, side, spell
from tests.language.audit.props import (
    DUMP,
    EXILE,
    GUNNER,
    LANCER,
    RAISE,
    SHRINE,
    SMASH,
    SWEEP,
    TITAN,
    WEAKLING,
    ZAP,
    cast,
    hit,
    names,
    refused,
    switch,
    tcg,
    use,
)
from tests.language.helpers import catalogue


def test_645087_revives_without_effects_and_leaves_a_token(c):
    small = monster("Small", 500, 500, "This card gains 500 ATK.", level=2)
    r = tcg(side(hand=[c], graveyard=[KNIGHT, small]), side(), cast(c), use(c))
    assert (r["Small"].mode, r["Small"].attack, r.graveyard(1)) == ("defense", 500, ["Knight"])
    assert tcg(side(c), side(TITAN), hit(c, TITAN), use(c)).field(1) == ["Gadget Token"]


def test_1942635_shields_beside_a_token_and_gives_a_card(c):
    boss = monster("Generaider X", text="This card gains 100 DEF.", subtypes="effect")
    sheep = spell("Sheep", 'Special Summon 1 "Lamb Token" (Beast/EARTH/Level 1/ATK 0/DEF 0).')
    assert refused(side(c, boss, hand=[sheep]), side(TITAN), cast(sheep), END, hit(TITAN, boss))
    assert tcg(side(TITAN), side(c, boss), hit(TITAN, boss)).hand(1) == ["Filler"]


def test_2370081_changes_a_water_monster_only(c):
    fish = monster("Fish", attributes="Water")
    r = tcg(side(fish, hand=[c]), side(), cast(c, "Fish"))
    assert (r["Fish"].attack, r["Fish"].defense) == (1400, 800)
    assert refused(side(KNIGHT, hand=[c]), side(), cast(c, "Knight"))


def test_4450854_takes_back_only_what_lies_face_up_in_the_extra_deck(c):
    relic = monster("Qli Relic", subtypes=("pendulum", "normal"))
    moves = cast(SWEEP), use(c)
    assert tcg(side(relic, down(c), hand=[SWEEP]), side(), *moves).hand(1) == ["Qli Relic"]
    assert refused(side(KNIGHT, down(c), hand=[SWEEP], deck=[relic]), side(), *moves)


def test_4861205_summons_a_zombie_to_an_empty_field(c):
    ghoul = monster("Ghoul", level=8, types="Zombie")
    assert tcg(side(c, hand=[KNIGHT, ghoul]), side(), use(c)).field(1) == names(c, ghoul)
    assert refused(side(c, OGRE, hand=[ghoul]), side(), use(c))


def test_6285791_returns_at_the_end_of_its_own_turn(c):
    r = tcg(side(c), side(c), END)
    assert (r.hand(1), r.field(2)) == ([c.name], [c.name])


def test_7089711_returns_a_monster(c):
    assert tcg(side(down(c, mode="defense")), side(KNIGHT), switch(c, "Knight")).hand(2) == ["Knight"]


def test_8836329_stops_a_direct_attack_and_bounces(c):
    r = tcg(side(LANCER), side(hand=[c]), hit(LANCER), use(c, 2))
    assert (r.life, r.graveyard(2), r["Lancer"].attack) == ([8000, 8000], [c.name], 1000)
    r = tcg(side(c), side(KNIGHT), use(c))
    assert (r.hand(1), r.hand(2)) == ([c.name], ["Knight"])


def test_9596126_comes_by_banishing_and_banishes(c):
    dead = [monster("Day", attributes="Light"), monster("Night", attributes="Dark")]
    r = tcg(side(hand=[c], graveyard=dead), side(), use(c))
    assert (r.field(1), r.pile(1, "banished")) == ([c.name], ["Day", "Night"])
    assert tcg(side(c), side(KNIGHT), use(c, 1, "Knight")).pile(2, "banished") == ["Knight"]
    assert refused(side(c), side(KNIGHT), use(c, 1, "Knight"), hit(c))


def test_9765723_destroys_strengthens_and_hurts(c):
    imp, fee = monster("Imp", types="Fiend"), monster("D/D X")
    r = tcg(side(c, imp, hand=[fee]), side(KNIGHT), use(c, 1, "Knight"))
    assert (r.graveyard(1), r.graveyard(2), r["Imp"].attack) == (["D/D X"], ["Knight"], 1000)
    assert tcg(side(c, imp), side(), END)["Imp"].attack == 2000
    assert tcg(side(c), side(), END, END).life == [7000, 8000]


def test_9817927_grows_and_pierces(c):
    assert tcg(side(c), side(guard(WEAKLING), OGRE), hit(c, WEAKLING)).life == [8000, 6500]


def test_11439455_doubles_a_friend_and_calls_another(c):
    friend = monster("Lunalight X", 1300)
    mine, moves = side(friend, hand=[RAISE], graveyard=[c]), (cast(RAISE), use(c))
    assert tcg(mine, side(), *moves)[friend.name].attack == 2600
    assert tcg(mine, side(), *moves, END)[friend.name].attack == 1300
    assert tcg(side(c, deck=[friend]), side(TITAN), hit(c, TITAN), use(c)).field(1) == [friend.name]


def test_11819616_negates_what_targets(c):
    weed = monster("Weed", types="Plant")
    r = tcg(side(hand=[SMASH]), side(c, weed), cast(SMASH, c.name), use(c, 2, "", "Weed"))
    assert (r.field(2), r.graveyard(2)) == ([c.name], ["Weed"])
    assert refused(side(hand=[SWEEP]), side(c, weed), cast(SWEEP), use(c, 2))


def test_16226786_destroys_and_recovers(c):
    assert tcg(side(down(c, mode="defense")), side(KNIGHT), switch(c)).graveyard(2) == ["Knight"]
    jar = monster("Jar", text="FLIP: Draw 1 card.", subtypes=("effect", "flip"))
    assert tcg(side(hand=[DUMP, c], graveyard=[KNIGHT, jar]), side(), cast(DUMP)).hand(1) == ["Jar"]


def test_17185260_turns_a_monster_down_after_a_win(c):
    r = tcg(side(c), side(KNIGHT, OGRE), hit(c, KNIGHT), use(c))
    assert (r["Ogre"].face_up, r["Ogre"].mode) == (False, "defense")


def test_17655904_clears_the_field_at_the_price_of_the_attack(c):
    dragon = monster("Blue-Eyes White Dragon", 3000)
    assert tcg(side(dragon, OGRE, hand=[c]), side(KNIGHT, TITAN), cast(c), hit(OGRE)).life == [8000, 6800]
    assert refused(side(dragon, hand=[c]), side(KNIGHT), cast(c), hit(dragon))
    assert refused(side(OGRE, hand=[c]), side(KNIGHT), cast(c))


def test_18144506_clears_the_other_back_row(c):
    r = tcg(side(down(ZAP), hand=[c]), side(KNIGHT, down(PIT), SHRINE), cast(c))
    assert (r.field(1), r.field(2)) == (["Zap"], ["Knight"])


def test_18756904_trades_a_plain_monster_for_two_cards(c):
    r = tcg(side(GUNNER, KNIGHT, hand=[c]), side(), cast(c))
    assert (r.field(1), len(r.hand(1))) == (["Gunner"], 2)


def test_19221310_comes_from_the_hand_and_destroys(c):
    day, dragon = monster("Day", attributes="Light"), monster("Odd-Eyes Dragon")
    r = tcg(side(day, hand=[c], deck=[dragon]), side(), use(c))
    assert (r.field(1), r.graveyard(1)) == ([c.name], names(day, dragon))
    assert tcg(side(c), side(KNIGHT, TITAN), hit(c, KNIGHT), use(c)).field(2) == []


def test_20721759_answers_the_loss_of_one_monster_but_not_of_two(c):
    theirs = side(down(c), OGRE)
    assert tcg(side(KNIGHT, hand=[SMASH]), theirs, cast(SMASH, "Ogre"), use(c, 2)).graveyard(1) == ["Knight", "Smash"]
    rout = spell("Rout", "Destroy all monsters your opponent controls.")
    assert refused(side(KNIGHT, hand=[rout]), side(down(c), OGRE, KNIGHT), cast(rout), use(c, 2))


def test_20855340_is_replaced_from_the_hand(c):
    heir = monster("Evolsaur X")
    assert tcg(side(c, hand=[OGRE, heir]), side(KNIGHT), hit(c, KNIGHT), use(c)).field(1) == [heir.name]


def test_20939559_passes_defenders(c):
    assert tcg(side(c), side(guard(OGRE)), hit(c)).life == [8000, 6600]
    assert refused(side(c), side(guard(OGRE), KNIGHT), hit(c))


def test_22587018_calls_a_copy(c):
    assert tcg(side(c, deck=[OGRE, c]), side(OGRE), hit(c, OGRE), use(c)).field(1) == names(c, c)


def test_23401839_fetches_a_ritual_monster(c):
    deck = [OGRE, monster("Idol", subtypes="ritual")]
    assert tcg(side(hand=[c], deck=deck), side(), cast(c), use(c)).hand(1) == ["Idol"]
    assert tcg(side(down(c, mode="defense"), deck=deck), side(), switch(c), use(c)).hand(1) == ["Idol"]


def test_24432029_fetches_when_special_summoned(c):
    deck = [monster("Genex Y"), monster("Genex X", attributes="Dark")]
    assert tcg(side(hand=[RAISE], graveyard=[c], deck=deck), side(), cast(RAISE), use(c)).hand(1) == ["Genex X"]
    assert refused(side(hand=[c], deck=deck), side(), cast(c), use(c))


def test_24721709_recovers_once_a_turn(c):
    sage = monster("Sage", text="This card gains 100 DEF.", types="Spellcaster", subtypes="effect")
    mine = side(hand=[c, c], graveyard=[monster("Pupil", types="Spellcaster"), sage, sage])
    assert tcg(mine, side(), cast(c)).hand(1) == names(c, sage)
    assert refused(mine, side(), cast(c), cast(c))


def test_25955164_blunts_one_attack(c):
    r = tcg(side(TITAN), side(c), hit(TITAN, c), use(c, 2))
    assert (r.life, r.field(1)) == ([5400, 8000], [])
    assert refused(side(TITAN, OGRE), side(c), hit(OGRE, c), use(c, 2), hit(TITAN, c), use(c, 2))


def test_26084285_negates_a_discard(c):
    r = tcg(side(hand=[DUMP, OGRE]), side(hand=[c]), cast(DUMP), use(c, 2))
    assert (r.hand(1), r.graveyard(2)) == (["Ogre"], [c.name])
    theft = spell("Theft", "Your opponent discards 1 card.")
    assert refused(side(hand=[theft]), side(hand=[c, OGRE]), cast(theft), use(c, 2))


def test_27439792_summons_a_lord_and_fetches_its_land(c, real_data):
    lord, land = catalogue(real_data)[32491822], spell("Fallen Paradise", "Draw 1 card.")
    assert tcg(side(c, hand=[OGRE, lord]), side(), use(c)).field(1) == [lord.name]
    r = tcg(side(graveyard=[c], deck=[OGRE, land]), side(), use(c))
    assert (r.hand(1), r.pile(1, "banished")) == ([land.name], [c.name])


def test_27618634_survives_and_binds_its_opponent(c):
    assert tcg(side(KNIGHT), side(c), hit(KNIGHT, c)).field(2) == [c.name]
    assert refused(side(KNIGHT), side(c), hit(KNIGHT, c), END, END, hit(KNIGHT, c))
    assert refused(side(KNIGHT), side(c), hit(KNIGHT, c), END, END, switch(KNIGHT))


def test_27796375_answers_tribute_and_banishment(c):
    idol = monster("Nekroz X", types="Spellcaster", subtypes="ritual")
    rite = spell("Rite", "Tribute 1 monster you control, then draw 1 card.")
    assert "Nekroz X" in tcg(side(c, hand=[rite], deck=[OGRE, idol]), side(), cast(rite), use(c)).hand(1)
    r = tcg(side(c, hand=[EXILE], deck=[c, idol]), side(), cast(EXILE), use(c))
    assert r.graveyard(1) == names(EXILE, idol)


def test_28637168_revives_level_three_without_effects(c):
    assert tcg(side(hand=[c], graveyard=[OGRE, LANCER]), side(), cast(c), use(c))["Lancer"].attack == 1000


def test_29228529_trades_two_spells_for_one(c):
    r = tcg(side(hand=[c, SPARK, TONIC, OGRE], graveyard=[SWEEP]), side(), cast(c, "Sweep"))
    assert r.hand(1) == ["Ogre", "Sweep"]
    assert refused(side(hand=[c, SPARK, OGRE], graveyard=[SWEEP]), side(), cast(c))


def test_29666221_banishes_for_a_tribute(c):
    r = tcg(side(KNIGHT), side(OGRE, monster("World Legacy X"), down(c)), hit(KNIGHT, OGRE), use(c, 2))
    assert (r.pile(1, "banished"), r.field(2)) == (["Knight"], ["Ogre"])

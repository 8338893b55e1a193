from deckbuilder.games.setup import Move
from tests.games.stage import CLUB, END, KNIGHT, OGRE, PIT, SPARK, down, guard, monster, side, spell, trap
from tests.language.audit.props import (
    GUNNER,
    LANCER,
    RAISE,
    SHRINE,
    SMASH,
    STUDY,
    SWEEP,
    TITAN,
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


def test_29716911_lends_strength_while_it_stays(c):
    bit = monster("Bit", types="Cyberse")
    mine, moves = side(bit, OGRE, hand=[c, SMASH]), (cast(c, sacrifices=("Ogre",)), use(c))
    assert tcg(mine, side(), *moves, END)["Bit"].attack == 1800
    r = tcg(mine, side(), *moves, cast(SMASH, c.name))
    assert (r["Bit"].attack, r.life) == (1000, [7200, 7200])


def test_30502181_equips_from_the_hand_or_when_milled(c):
    sworn, mill = monster("Lightsworn X"), spell("Mill", "Send the top card of your deck to the graveyard.")
    assert tcg(side(sworn, OGRE, hand=[c]), side(), cast(c))[sworn.name].attack == 1700
    assert tcg(side(sworn, hand=[mill], deck=[c]), side(), cast(mill), use(c))[sworn.name].attack == 1700


def test_30608985_revives_a_small_spellcaster(c):
    dead = [OGRE, monster("Elder", level=5, types="Spellcaster"), monster("Pupil", types="Spellcaster")]
    assert tcg(side(down(c, mode="defense"), graveyard=dead), side(), switch(c), use(c)).graveyard(1) == [
        "Elder",
        "Ogre",
    ]


def test_30643162_strengthens_and_pierces(c):
    start = side(KNIGHT, down(c)), side(guard(OGRE)), hit(KNIGHT, OGRE), use(c)
    assert tcg(*start).life == [8000, 7500]
    assert tcg(*start, END)["Knight"].attack == 1800


def test_30834988_sends_newcomers_into_battle(c):
    start = side(hand=[RAISE], graveyard=[OGRE]), side(c), cast(RAISE, mode="defense")
    assert tcg(*start)["Ogre"].mode == "attack"
    assert refused(*start, Move("battle phase"), END)


def test_31683874_comes_when_drawn(c):
    mine = side(hand=[STUDY], deck=[c, OGRE, monster("Pupil", types="Spellcaster")])
    r = tcg(mine, side(), cast(STUDY), use(c), use(c))
    assert (r.field(1), r.pile(1, "banished")) == ([c.name], ["Pupil"])


def test_31986288_leaves_two_tokens(c):
    r = tcg(side(c), side(KNIGHT), hit(c, KNIGHT), use(c))
    assert [each.attack for each in r.view.seats[0].field] == [1200, 1200]


def test_32146097_draws_when_it_was_the_last_card(c):
    assert len(tcg(side(c), side(KNIGHT), hit(c, KNIGHT), use(c)).hand(1)) == 2
    assert len(tcg(side(hand=[SMASH]), side(c), cast(SMASH), use(c, 2)).hand(2)) == 2
    assert refused(side(c, OGRE), side(KNIGHT), hit(c, KNIGHT), use(c))
    assert refused(side(c, hand=[SMASH]), side(), cast(SMASH), use(c))


def test_32491822_comes_for_three_spells_burns_and_guards(c):
    assert tcg(side(SHRINE, SHRINE, SHRINE, hand=[c]), side(), use(c)).field(1) == [c.name]
    assert tcg(side(c), side(KNIGHT), hit(c, KNIGHT)).life == [8000, 4800]
    assert refused(side(KNIGHT), side(guard(c), OGRE), hit(KNIGHT, OGRE))
    assert refused(side(hand=[RAISE], graveyard=[c]), side(), cast(RAISE))


def test_32723153_counts_spells_with_an_empty_hand(c):
    assert tcg(side(down(c), graveyard=[SPARK, CLUB, PIT, OGRE]), side(), use(c)).life == [8000, 7600]
    assert refused(side(down(c), hand=[OGRE], graveyard=[SPARK]), side(), use(c))


def test_35803249_forbids_and_destroys_traps(c):
    banner = trap("Banner", "Monsters you control gain 300 ATK.", subtypes="continuous")
    assert tcg(side(monster("Jinzo"), hand=[c]), side(), use(c)).field(1) == [c.name]
    assert refused(side(c, down(ZAP)), side(), use(ZAP))
    assert tcg(side(c), side(OGRE, banner))["Ogre"].attack == 1200
    r = tcg(side(c), side(banner, banner, down(PIT)), use(c))
    assert (r.life, r.field(2)) == ([8000, 7400], ["Pit"])


def test_36278828_places_one_counter_a_turn(c):
    assert tcg(side(c), side(OGRE), use(c))["Ogre"].counters == 1
    assert refused(side(c), side(OGRE), use(c), use(c))


def test_37792478_shuffles_two_fish_back(c):
    fish = monster("Fish", types="Fish")
    r = tcg(side(hand=[c], graveyard=[fish, OGRE, fish]), side(), cast(c), use(c))
    assert (r.graveyard(1), r.view.seats[0].deck_size) == (["Ogre"], 12)
    assert refused(side(hand=[c], graveyard=[fish]), side(), cast(c), use(c))


def test_38973775_is_traded_for_a_card_once_a_turn(c):
    mine = side(c, c, deck=[monster("Photon Y", level=5), monster("Photon X"), monster("Photon X")])
    r = tcg(mine, side(), use(c))
    assert (r.hand(1), r.graveyard(1)) == (["Photon X"], [c.name])
    assert refused(mine, side(), use(c), use(c))


def test_40672993_forbids_spells_until_the_battle(c):
    assert refused(side(hand=[SPARK]), side(c), cast(SPARK))
    assert tcg(side(c, hand=[SPARK]), side(), hit(c), cast(SPARK)).life == [8000, 5700]


def test_41367003_draws_and_protects(c):
    r = tcg(side(TITAN), side(guard(KNIGHT), down(c)), hit(TITAN, KNIGHT), use(c, 2))
    assert (r.field(2), r.hand(2)) == (["Knight"], ["Filler"])
    assert refused(side(guard(OGRE), KNIGHT, hand=[c]), side(), cast(c))


def test_41858121_returns_three_equips_for_a_choice(c):
    mine = side(hand=[c], graveyard=[CLUB] * 3)
    r = tcg(mine, side(OGRE), cast(c, "", "Draw"))
    assert (r.graveyard(1), len(r.hand(1)), r.field(2)) == ([c.name], 1, ["Ogre"])
    assert tcg(mine, side(OGRE), cast(c, "", "Destroy")).field(2) == []
    assert refused(side(hand=[c], graveyard=[CLUB] * 2), side(OGRE), cast(c))


def test_43002864_fetches_when_destroyed(c):
    mine = side(c, hand=[SMASH], deck=[OGRE, monster("Reptilianne X")])
    assert tcg(mine, side(), cast(SMASH)).hand(1) == ["Reptilianne X"]


def test_44221928_needs_the_exact_levels(c):
    idol = monster("Idol", level=7, attributes="Wind", subtypes="ritual")
    assert tcg(side(OGRE, hand=[c, idol, LANCER]), side(), cast(c)).field(1) == ["Idol"]
    assert refused(side(OGRE, hand=[c, idol, KNIGHT]), side(), cast(c))
    assert refused(side(OGRE, hand=[c, monster("Totem", level=7, subtypes="ritual"), LANCER]), side(), cast(c))


def test_44883600_stops_an_attack_on_two_defenders(c):
    assert tcg(side(TITAN), side(c, guard(OGRE), guard(KNIGHT)), hit(TITAN, OGRE), use(c, 2)).graveyard(2) == []
    assert refused(side(TITAN), side(c, guard(OGRE), KNIGHT), hit(TITAN, OGRE), use(c, 2))


def test_47228077_is_a_union(c):
    host = monster("Vylon X", 2000)
    r = tcg(side(c, host), side(OGRE, TITAN), use(c), hit(host, OGRE), use(c))
    assert r.field(2) == []
    assert tcg(side(c, host), side(TITAN), use(c), hit(host, TITAN)).field(1) == [host.name]
    assert tcg(side(c, host), side(), use(c), END, END, use(c))[c.name].monster


def test_48588176_fetches_a_soft_insect(c):
    deck = [monster("Beetle", 0, 1100, types="Insect"), monster("Ant", 2000, 1000, types="Insect")]
    assert tcg(side(c, deck=deck), side(OGRE), hit(c, OGRE), use(c)).hand(1) == ["Ant"]


def test_49868263_negates_traps_for_life_and_spells_for_nothing(c):
    assert tcg(side(down(ZAP)), side(c), use(ZAP), use(c, 2)).life == [8000, 7000]
    assert tcg(side(hand=[SMASH]), side(c), cast(SMASH)).field(2) == [c.name]
    assert tcg(side(hand=[SWEEP]), side(c), cast(SWEEP)).field(2) == []


def test_50074522_destroys_machines(c):
    robot = monster("Robot", types="Machine")
    r = tcg(side(down(c, mode="defense"), robot), side(robot, OGRE), switch(c))
    assert (r.field(1), r.field(2)) == ([c.name], ["Ogre"])


def test_50781944_heals_once_for_each_loss(c):
    assert tcg(side(c, OGRE, hand=[SMASH]), side(), cast(SMASH, "Ogre")).life == [9000, 8000]
    cull = spell("Cull", "Destroy all Level 4 monsters.")
    assert tcg(side(c, OGRE, KNIGHT, hand=[cull]), side(), cast(cull)).life == [9000, 8000]


def test_53493204_stands_in_for_one_material(c, real_data):
    fusion, fuse = monster("Chimera", text='"Knight" + "Ogre"', subtypes="fusion"), catalogue(real_data)[24094653]
    assert tcg(side(hand=[fuse, c, OGRE], extra=(fusion,)), side(), cast(fuse)).field(1) == ["Chimera"]
    assert refused(side(hand=[fuse, c, c], extra=(fusion,)), side(), cast(fuse))


def test_53754104_comes_for_life_and_admits_only_insects(c):
    r = tcg(side(hand=[c]), side(), use(c))
    assert (r[c.name].mode, r.life) == ("defense", [7000, 8000])
    assert refused(side(hand=[c, RAISE], graveyard=[OGRE]), side(), use(c), cast(RAISE))
    assert tcg(side(KNIGHT), side(c), hit(KNIGHT, c), use(c, 2)).life == [7400, 8000]
    assert refused(side(c), side(), use(c))


def test_54903668_negates_among_its_own_kind(c):
    kin = monster("Yosenju X")
    assert tcg(side(GUNNER), side(kin, down(c)), use(GUNNER), use(c, 2)).graveyard(1) == ["Gunner"]
    assert refused(side(hand=[SPARK]), side(kin, OGRE, down(c)), cast(SPARK), use(c, 2))


def test_55010259_uses_one_of_two_effects_a_turn(c):
    robot, spare = monster("Robot", types="Machine"), monster("Gadget X")
    mine = side(hand=[c, OGRE, robot], deck=[c, spare])
    assert tcg(mine, side(), cast(c), use(c)).field(1) == names(c, robot)
    assert tcg(mine, side(TITAN), cast(c), hit(c, TITAN), use(c)).field(1) == [spare.name]
    assert refused(mine, side(TITAN), cast(c), use(c), hit(c, TITAN), use(c))


def test_56532632_negates_a_monster_in_battle_only(c):
    raider = monster("Raider", text="When this card declares an attack: Draw 1 card.", subtypes="effect")
    r = tcg(side(raider), side(down(c)), hit(raider), use(c, 2))
    assert (r.graveyard(1), r.hand(1)) == (["Raider"], [])
    assert refused(side(GUNNER), side(down(c)), use(GUNNER), use(c, 2))


def test_56790702_pays_to_attack_and_comes_at_three(c):
    assert refused(side(c), side(), hit(c))
    assert tcg(side(c, graveyard=[OGRE]), side(), hit(c)).pile(1, "banished") == ["Ogre"]
    purge = spell("Purge", "Banish all monsters in your graveyard.")
    assert tcg(side(hand=[c, purge], graveyard=[OGRE] * 3), side(), cast(purge), use(c)).field(1) == [c.name]
    assert refused(side(hand=[c, purge], graveyard=[OGRE] * 4), side(), cast(purge), use(c))


def test_58098303_draws_and_is_never_special_summoned(c):
    assert tcg(side(OGRE, KNIGHT, hand=[c]), side(), cast(c, sacrifices=("Ogre", "Knight"))).hand(1) == ["Filler"]
    assert refused(side(hand=[RAISE], graveyard=[c]), side(), cast(RAISE))


def test_58268433_destroys_when_it_goes_into_defence(c):
    assert tcg(side(c), side(OGRE), switch(c)).field(2) == []
    assert tcg(side(guard(c)), side(OGRE), switch(c)).field(2) == ["Ogre"]

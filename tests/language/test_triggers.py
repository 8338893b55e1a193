"""Texts of our own, played: what sets an effect off, when it may be used, and how long it waits."""

import pytest

from deckbuilder.language import understand
from tests.games.stage import CLUB, END, KNIGHT, OGRE, SPARK, at, down, equip, monster, side, spell, trap
from tests.language.audit.props import (
    DUMP,
    EXILE,
    GUNNER,
    RAISE,
    SMASH,
    STUDY,
    SWEEP,
    TITAN,
    WEAKLING,
    ZAP,
    cast,
    hit,
    refused,
    switch,
    tcg,
    use,
)
from tests.language.helpers import card

FULL = 8000
SUNDER = spell("Sunder", "Target 1 Spell/Trap on the field; destroy it.")
VEIL = spell("Veil", "Target 1 face-up monster on the field; change it to face-down Defense Position.")
DENY = trap(
    "Deny", "When a Spell Card is activated: Negate the activation, and if you do, destroy it.", subtypes="counter"
)


def fox(text, attack=1000, **more):
    return monster("Fox", attack, text=text, **more)


def gains(head):
    return fox(f"{head}: Gain 100 LP.")


def gained(result):
    return result.life[0] - FULL


@pytest.mark.parametrize(
    ("head", "moves", "times"),
    [
        ("If this card leaves the field, except by being destroyed", [cast(EXILE, "Fox")], 1),
        ("If this card leaves the field, except by being destroyed", [cast(SMASH, "Fox")], 0),
        ("If this card is sent to the GY, except from the field", [cast(SMASH, "Fox")], 0),
        ("If this card is sent to the GY, or banished, by a card effect", [cast(EXILE, "Fox")], 1),
        ("If this card is destroyed by battle or Spell effect", [cast(SMASH, "Fox")], 1),
        ("If this card is destroyed by battle or Trap effect", [cast(SMASH, "Fox")], 0),
        ("If this card is destroyed by your activated effect", [cast(SMASH, "Fox")], 1),
        ('If a monster is destroyed, except "Knight"', [cast(SMASH, "Knight")], 0),
        ('If a monster is destroyed, except "Knight"', [cast(SMASH, "Ogre")], 1),
        ("If a monster is banished face-up", [cast(EXILE, "Ogre")], 1),
        ("If you move a card out of your GY", [cast(SMASH, "Ogre"), cast(RAISE, "Ogre")], 1),
        ("If a face-up monster is flipped face-down", [cast(VEIL, "Ogre")], 1),
        ("If this card is banished, or if you draw a card (except during the Damage Step)", [cast(STUDY)], 1),
        ("During the End Phase, if 2 or more monsters were destroyed this turn", [cast(SMASH, "Ogre"), END], 0),
        (
            "During the End Phase, if 2 or more monsters were banished this turn",
            [cast(EXILE, "Ogre"), cast(EXILE, "Knight"), END],
            1,
        ),
        ("During the End Phase, if you did not activate a Spell Card this turn", [END], 1),
        ("During the End Phase, if you did not activate a Spell Card this turn", [cast(STUDY), END], 0),
        ("At the start of your Main Phase 1", [END, END], 1),
    ],
)
def test_what_sets_an_effect_off(head, moves, times):
    hand = [SMASH, EXILE, EXILE, RAISE, STUDY, VEIL]
    assert gained(tcg(side(gains(head), KNIGHT, OGRE, hand=hand), side(), *moves)) == 100 * times


@pytest.mark.parametrize(
    ("head", "field", "times"),
    [
        ("If exactly 1 monster (and no other cards) is destroyed", [KNIGHT], 1),
        ("If exactly 1 monster (and no other cards) is destroyed", [KNIGHT, OGRE], 0),
        ("If exactly 1 monster is destroyed", [KNIGHT, OGRE], 0),
        ("If 2 or more monsters are destroyed at the same time", [KNIGHT], 0),
        ("If 2 or more monsters are destroyed at the same time", [KNIGHT, OGRE], 1),
    ],
)
def test_how_many_go_at_once(head, field, times):
    altar = spell("Altar", f"{head}: Gain 100 LP.", subtypes="continuous")
    assert gained(tcg(side(altar, hand=[SWEEP]), side(*field), cast(SWEEP))) == 100 * times


def test_a_monster_does_not_see_its_own_summon_from_the_field():
    watcher = gains("If a monster is Special Summoned, while this card is on the field")
    mine = side(hand=[RAISE, RAISE], graveyard=[watcher, OGRE])
    assert gained(tcg(mine, side(), cast(RAISE, "Fox"))) == 0
    assert gained(tcg(mine, side(), cast(RAISE, "Fox"), cast(RAISE, "Ogre"))) == 100


def test_only_what_it_has_witnessed_counts():
    watcher = gains("During the End Phase, if a monster was destroyed this turn while you controlled this face-up card")
    mine, smash, arrive = side(OGRE, hand=[SMASH, RAISE], graveyard=[watcher]), cast(SMASH, "Ogre"), cast(RAISE, "Fox")
    assert gained(tcg(mine, side(), smash, arrive, END)) == 0
    assert gained(tcg(mine, side(), arrive, smash, END)) == 100


def test_not_in_the_turn_in_which_it_was_buried():
    relic = fox(
        "During your Main Phase, except the turn this card was sent to the GY: "
        "You can banish this card from your GY; gain 100 LP."
    )
    mine = side(relic, hand=[SMASH])
    assert refused(mine, side(), cast(SMASH, "Fox"), use(relic))
    assert gained(tcg(mine, side(), cast(SMASH, "Fox"), END, END, use(relic))) == 100


def test_an_effect_asks_whether_the_one_before_was_used():
    comet = fox(
        "You can Tribute this card; gain 100 LP. "
        "During the End Phase, if this effect was activated this turn: Special Summon this card from your GY."
    )
    assert tcg(side(comet), side(), use(comet), END).field(1) == ["Fox"]
    assert tcg(side(comet, hand=[SMASH]), side(), cast(SMASH, "Fox"), END).field(1) == []
    assert not understand(
        card("During the End Phase, if this effect was used this turn: Gain 100 LP.", "monster")
    ).script


def test_the_next_standby_phase_after_it_was_destroyed():
    ember = gains("During your next Standby Phase after this card was destroyed by card effect and sent to the GY")
    mine = side(ember, hand=[SMASH])
    assert [gained(tcg(mine, side(), cast(SMASH, "Fox"), *[END] * turns)) for turns in (1, 2, 4)] == [0, 100, 100]


def test_instead_of_the_normal_draw():
    seed = fox(
        "During your Draw Phase, if this card is in your GY, instead of conducting your normal draw: "
        "You can Special Summon this card."
    )
    result = tcg(side(graveyard=[seed]), side(), END, END, use(seed))
    assert (result.field(1), result.hand(1)) == (["Fox"], [])


def test_a_negation_is_an_event():
    judge = gains("If the activation of a Spell/Trap Card is negated")
    assert gained(tcg(side(judge, hand=[STUDY]), side(down(DENY)), cast(STUDY), use(DENY, 2))) == 100


def test_a_card_whose_activation_is_negated_was_never_on_the_field():
    charm = spell("Charm", "Draw 1 card. If this card is sent from the field to the GY: Gain 100 LP.")
    assert gained(tcg(side(hand=[charm]), side(down(DENY)), cast(charm), use(DENY, 2))) == 0


@pytest.mark.parametrize(
    "head",
    [
        "When your opponent activates a card or effect in response to the activation of your Spell Card",
        "When your opponent activates a card or effect as Chain Link 2 or higher",
    ],
)
def test_an_answer_to_an_answer(head):
    guard = trap("Guard", f"{head}: Negate that effect.")
    mine, theirs = side(down(guard), hand=[STUDY]), side(down(ZAP))
    assert tcg(mine, theirs, cast(STUDY), use(ZAP, 2), use(guard, 1)).life[0] == FULL
    assert refused(mine, theirs, END, use(ZAP, 2), use(guard, 1))


def test_what_an_effect_would_destroy():
    ward = trap(
        "Ward", "When a card or effect is activated that would destroy 2 or more cards you control: Negate the effect."
    )
    mine = side(hand=[SWEEP])
    assert tcg(mine, side(down(ward), KNIGHT, OGRE), cast(SWEEP), use(ward, 2)).field(2) == ["Knight", "Ogre"]
    assert refused(side(OGRE, hand=[SWEEP]), side(down(ward), KNIGHT), cast(SWEEP), use(ward, 2))


def test_a_card_that_paid_with_itself_is_out_of_reach():
    bomb = fox("You can Tribute this card; inflict 500 damage to your opponent.")
    bar = trap("Bar", "When a monster effect is activated: Negate the activation, and if you do, banish that card.")
    assert tcg(side(bomb), side(down(bar)), use(bomb), use(bar, 2)).graveyard(1) == ["Fox"]
    assert tcg(side(GUNNER), side(down(bar)), use(GUNNER), use(bar, 2)).pile(1, "banished") == ["Gunner"]


def test_damage_that_is_about_to_be_taken():
    text = (
        "During damage calculation, if you would take battle damage (Quick Effect): You can discard this card;"
        " you take no battle damage from that battle."
    )
    cushion = fox(text)
    assert tcg(side(KNIGHT), side(WEAKLING, hand=[cushion]), hit(KNIGHT, WEAKLING), use(cushion, 2)).life[1] == FULL
    assert refused(side(KNIGHT), side(TITAN, hand=[cushion]), hit(KNIGHT, TITAN), use(cushion, 2))


@pytest.mark.parametrize(("source", "times"), [("a card effect", 1), ("battle", 0), ("a Spell's effect", 1)])
def test_where_damage_comes_from(source, times):
    gloater = gains(f"If your opponent takes damage from {source}")
    assert gained(tcg(side(gloater, hand=[SPARK]), side(), cast(SPARK))) == 100 * times


def test_a_monster_that_lay_face_down_when_it_was_attacked():
    text = (
        "After damage calculation, if this card was attacked, and was face-down at the start of the Damage Step:"
        " Gain 100 LP."
    )
    burr = monster("Burr", 0, 1800, text)
    for lying, life in ((down(burr, mode="defense"), FULL + 100), (at(burr, mode="defense"), FULL)):
        assert tcg(side(KNIGHT), side(lying), hit(KNIGHT, burr)).life[1] == life


def test_a_foe_that_survives():
    text = (
        "At the end of the Damage Step, when this card attacks an opponent's monster, but the opponent's monster"
        " was not destroyed by the battle: Banish that opponent's monster."
    )
    hunter = fox(text)
    assert tcg(side(hunter), side(at(OGRE, mode="defense")), hit(hunter, OGRE)).pile(2, "banished") == ["Ogre"]
    assert tcg(side(hunter), side(WEAKLING), hit(hunter, WEAKLING)).graveyard(2) == ["Weakling"]


@pytest.mark.parametrize(("regions", "times"), [(0, 0), (1, 1)])
def test_only_on_a_printed_card_is_a_direct_attack_a_battle(regions, times):
    fighter = fox("If this card battles: Gain 100 LP.", regions=regions)
    assert gained(tcg(side(fighter), side(), hit(fighter))) == 100 * times


def test_a_card_that_is_destroyed_on_the_opponents_turn():
    martyr = gains("During your opponent's turn, when this card is destroyed")
    assert gained(tcg(side(martyr), side(hand=[SMASH]), END, cast(SMASH, "Fox"))) == 100
    assert gained(tcg(side(martyr, hand=[SMASH]), side(), cast(SMASH, "Fox"))) == 0


def test_why_the_equipped_monster_left():
    text = (
        "The equipped monster gains 100 ATK. If this card is sent to the GY because the equipped monster was"
        " banished: Gain 100 LP."
    )
    ring = equip("Ring", text)
    mine = side(KNIGHT, hand=[ring, EXILE, SMASH])
    assert gained(tcg(mine, side(), cast(ring, "Knight"), cast(EXILE, "Knight"))) == 100
    assert gained(tcg(mine, side(), cast(ring, "Knight"), cast(SMASH, "Knight"))) == 0


def test_a_card_that_stays_takes_its_own_monster_along():
    text = "Target 1 monster in your GY; Special Summon it. When this card leaves the field, destroy that monster."
    tether = spell("Tether", text, subtypes="continuous")
    result = tcg(
        side(KNIGHT, hand=[tether, SUNDER], graveyard=[OGRE]), side(), cast(tether, "Ogre"), cast(SUNDER, "Tether")
    )
    assert result.field(1) == ["Knight"]


def test_this_turn_looks_ahead_in_the_present_tense():
    curse = spell("Curse", "Target 1 monster on the field; if that monster leaves the field this turn, gain 100 LP.")
    mine, first = side(OGRE, hand=[curse, SMASH]), cast(curse, "Ogre")
    assert gained(tcg(mine, side(), first, cast(SMASH, "Ogre"))) == 100
    assert gained(tcg(mine, side(), first, END, END, cast(SMASH, "Ogre"))) == 0


def test_steps_wait_for_each_event_until_a_later_turn():
    toll = spell(
        "Toll", "Until the end of your opponent's next turn, each time your opponent draws a card, gain 100 LP."
    )
    assert gained(tcg(side(hand=[toll]), side(), cast(toll), *[END] * 4)) == 100


def test_cards_are_destroyed_as_they_are_drawn():
    blight = spell(
        "Blight",
        "Look at your opponent's hand, all monsters they control, and all cards they draw until the end of their "
        "2nd turn, and destroy all those monsters with 500 or less ATK.",
    )
    theirs = side(down(WEAKLING, mode="defense"), KNIGHT, hand=[WEAKLING, DUMP])
    result = tcg(side(hand=[blight]), theirs, cast(blight), *[END] * 5)
    assert result.graveyard(2) == ["Filler", "Filler", "Weakling", "Weakling"]
    assert (result.field(2), result.hand(2)) == (["Knight"], ["Dump", "Filler"])


def test_an_effect_ends_the_turn():
    nap = spell("Nap", "Gain 100 LP, then it becomes the End Phase of this turn.")
    assert tcg(side(hand=[nap]), side(), cast(nap)).hand(2) == ["Filler"]


@pytest.mark.parametrize(
    ("text", "now", "after_the_attack"),
    [
        ("this card gains 500 ATK during this Main Phase", 1500, 1000),
        ("until the end of this turn, gain 100 LP, and if you do, this card gains 500 ATK", 1500, 1500),
    ],
)
def test_how_long_it_lasts(text, now, after_the_attack):
    runner = fox(f"Once per turn: You can activate this effect; {text}.")
    assert tcg(side(runner), side(), use(runner))["Fox"].attack == now
    assert FULL - tcg(side(runner), side(), use(runner), hit(runner)).life[1] == after_the_attack
    assert tcg(side(runner), side(), use(runner), END)["Fox"].attack == 1000


def test_a_group_gains_only_while_damage_is_worked_out():
    banner = spell("Banner", "Monsters you control gain 500 ATK during damage calculation only.", subtypes="continuous")
    result = tcg(side(banner, KNIGHT), side(), hit(KNIGHT))
    assert (result["Knight"].attack, result.life[1]) == (1800, FULL - 2300)


def test_an_effect_becomes_another():
    swap = trap("Swap", 'When your opponent activates a Spell Card: The activated effect becomes "Gain 100 LP".')
    assert tcg(side(hand=[SPARK]), side(down(swap)), cast(SPARK), use(swap, 2)).life == [FULL + 100, FULL]


def test_a_monster_turns_itself_down_only_once_a_turn():
    mole = fox("Once per turn: You can change this card to face-down Defense Position.")
    assert refused(side(mole), side(), use(mole), switch(mole), use(mole))


def test_a_union_monster_changes_rows_only_once_a_turn():
    pod = fox(
        "Once per turn, you can either: Target 1 monster you control; equip this card to that target, "
        "OR: Unequip this card and Special Summon it."
    )
    assert refused(side(pod, KNIGHT), side(), use(pod), use(pod))
    assert tcg(side(pod, KNIGHT), side(), use(pod), END, END, use(pod))["Fox"].attack == 1000


def test_the_length_of_a_chain():
    bell = spell("Bell", "After a Chain with 2 or more Links resolves, gain 100 LP.", subtypes="continuous")
    mine = side(bell, down(ZAP), hand=[STUDY])
    assert gained(tcg(mine, side(), cast(STUDY))) == 0
    assert gained(tcg(mine, side(), cast(STUDY), use(ZAP, 1))) == 100


def test_a_trigger_on_the_opponents_turn_waits_for_the_chain():
    echo = gains("During your opponent's turn, if you activate a Trap Card")
    assert gained(tcg(side(echo, down(ZAP)), side(hand=[STUDY]), END, cast(STUDY), use(ZAP, 1))) == 100


def test_an_equip_card_whose_effect_is_negated_is_attached_all_the_same():
    hush = trap("Hush", "Negate all Spell effects on the field.", subtypes="continuous")
    result = tcg(side(KNIGHT, hand=[CLUB]), side(hush), cast(CLUB, "Knight"))
    assert (result.field(1), result["Knight"].attack) == (["Club", "Knight"], 1800)


def test_an_equipped_monster_card_summons_itself():
    horn = fox(
        "You can target 1 monster you control; equip this card from your hand to that target. "
        "While this card is equipped to a monster by this card's effect: You can Special Summon this card."
    )
    assert tcg(side(KNIGHT, hand=[horn]), side(), use(horn), use(horn))["Fox"].attack == 1000


def test_only_the_second_way_to_be_summoned_names_an_effect():
    cub = gains("If this card is Normal Summoned, or Special Summoned by the effect of a Trap")
    assert gained(tcg(side(hand=[cub]), side(), cast(cub))) == 100
    assert gained(tcg(side(hand=[RAISE], graveyard=[cub]), side(), cast(RAISE))) == 0


def test_a_trap_monster_that_is_turned_down_is_a_set_trap_again():
    text = "Special Summon this card as a Normal Monster (Rock/EARTH/Level 4/ATK 900/DEF 900)."
    text += " (This card is also still a Trap.)"
    golem = trap("Golem", text, subtypes="continuous")
    mine = side(down(golem), hand=[VEIL])
    assert tcg(mine, side(), use(golem), cast(VEIL, "Golem"), END, END, use(golem))["Golem"].attack == 900


def test_a_later_sentence_disposes_of_those_summoned():
    caller = fox(
        "You can Tribute this card; Special Summon 1 monster from your GY. "
        "During the End Phase, banish the monsters Special Summoned by this effect."
    )
    result = tcg(side(caller, KNIGHT, graveyard=[OGRE]), side(), use(caller, None, "", "Ogre"), END)
    assert (result.field(1), result.pile(1, "banished")) == (["Knight"], ["Ogre"])


def test_what_a_delayed_effect_does_sets_others_off():
    fuse = spell("Fuse", "Target 1 monster on the field; destroy it during the End Phase.")
    assert gained(tcg(side(gains("If this card is destroyed"), hand=[fuse]), side(), cast(fuse), END)) == 100

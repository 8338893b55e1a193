"""Texts of our own, played: one for each kind of thing that the language adds to the rules, or once read wrongly."""

import pytest

from deckbuilder.games.setup import Move
from deckbuilder.language import understand
from deckbuilder.language.authoring.advice import explain
from tests.games.stage import END, KNIGHT, OGRE, SPARK, down, equip, guard, monster, side, spell, trap
from tests.language.audit.props import (
    DUMP,
    EXILE,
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
    tcg,
    use,
)
from tests.language.helpers import card


def fox(text, attack=1000):
    return monster("Fox", attack, text=text)


def charm(text, **more):
    return spell("Charm", text, **more)


def test_a_replacement_takes_the_place_of_what_would_happen():
    c = fox("If this card would be destroyed, discard 1 card instead.")
    result = tcg(side(c, hand=[SWEEP, KNIGHT]), side(OGRE), cast(SWEEP))
    assert (result.field(1), result.field(2), result.hand(1)) == (["Fox"], [], [])


def test_cards_can_be_diverted_from_the_graveyard():
    c = fox("Any card sent to the graveyard is banished instead.")
    assert tcg(side(c, hand=[SPARK]), side(), cast(SPARK)).pile(1, "banished") == ["Spark"]


def test_a_monster_that_equips_itself_leaves_the_battle_and_cannot_choose_itself():
    c = fox(
        "Once per turn, you can either: Target 1 monster you control; equip this card to that target, "
        "OR: Unequip this card and Special Summon it. The equipped monster gains 250 ATK."
    )
    assert tcg(side(c, OGRE), side(), use(c))["Ogre"].attack == 1450
    assert refused(side(c, OGRE), side(), use(c), hit(c))
    assert refused(side(c), side(), use(c))


def test_an_attack_can_have_a_price():
    c = fox("This card cannot declare an attack unless you discard 1 card.")
    assert refused(side(c), side(), hit(c))
    assert tcg(side(c, hand=[OGRE]), side(), hit(c)).graveyard(1) == ["Ogre"]


def test_a_monster_that_must_attack_holds_up_the_battle_phase():
    start = side(c := fox("This card must attack, if able.")), side(), Move("battle phase")
    assert refused(*start, END)
    assert tcg(*start, hit(c), END).life == [8000, 7000]


def test_what_is_sworn_off_for_the_turn_must_not_have_been_done_before():
    c = charm("Gain 900 LP. You cannot Special Summon the turn you activate this card.")
    mine = side(hand=[c, RAISE], graveyard=[OGRE])
    assert refused(mine, side(), cast(c), cast(RAISE))
    assert refused(mine, side(), cast(RAISE), cast(c))


@pytest.mark.parametrize(("tail", "gained"), [("", 300), (" for each", 600)])
def test_cards_that_go_together_count_once_unless_the_text_counts_them(tail, gained):
    c = charm(f"If a monster(s) is destroyed: Gain 300 LP{tail}.", subtypes="continuous")
    assert tcg(side(c, OGRE, hand=[SWEEP]), side(KNIGHT), cast(SWEEP)).life == [8000 + gained, 8000]


def test_a_gain_for_a_battle_ends_with_it_but_each_time_adds_up():
    passing = fox("This card gains 500 ATK when it attacks.")
    result = tcg(side(passing), side(), hit(passing))
    assert (result.life, result["Fox"].attack) == ([8000, 6500], 1000)
    growing = fox("Gains 200 attack each time it defeats an enemy fighter.")
    assert tcg(side(growing), side(WEAKLING), hit(growing, WEAKLING), END)["Fox"].attack == 1200


def test_turns_are_counted_by_the_opponents():
    c = charm("Your opponent cannot attack for 2 turns.")
    start = side(hand=[c]), side(OGRE), cast(c), END, END, END
    assert refused(*start, hit(OGRE))
    assert tcg(*start, END, END, hit(OGRE)).life == [6800, 8000]


def test_a_card_may_speak_of_itself_by_name_and_damage_goes_to_the_opponent():
    c = fox("When Fox dies, deal 450 damage.")
    assert tcg(side(c, hand=[SMASH]), side(), cast(SMASH)).life == [8000, 7550]


def test_a_spell_with_a_standing_effect_stays_and_another_does_not():
    c = charm("All your fighters gain 100 attack.")
    result = tcg(side(OGRE, hand=[c, SPARK]), side(), cast(c), cast(SPARK), END)
    assert (result["Ogre"].attack, result.graveyard(1)) == (1300, ["Spark"])


def test_a_trap_of_no_subtype_is_a_normal_trap():
    c = fox("When a Normal Trap Card is activated: You can negate the activation.")
    assert tcg(side(down(ZAP)), side(c), use(ZAP), use(c, 2)).life == [8000, 8000]


def test_a_spell_that_is_not_understood_can_be_played_and_does_nothing():
    c = charm("? Something happens.")
    assert tcg(side(hand=[c]), side(), cast(c)).life == [8000, 8000]


def test_a_card_can_put_counters_on_itself_as_it_is_played():
    c = charm("When this card is activated: Place 2 counters on it.", subtypes="continuous")
    assert tcg(side(hand=[c]), side(), cast(c))["Charm"].counters == 2


def test_a_phase_with_no_owner_is_anybodys():
    assert refused(side(hand=[SPARK]), side(fox("Spells cannot be activated during Main Phase 1.")), cast(SPARK))


def test_an_archetype_in_lower_case_may_end_a_word():
    c = charm('Add 1 "bot" monster from your deck to your hand.')
    assert tcg(side(hand=[c], deck=[OGRE, monster("Mowbot")]), side(), cast(c)).hand(1) == ["Mowbot"]


def test_effects_work_from_the_hand_the_graveyard_and_among_the_banished():
    drawn = fox("When you draw this card: You can Special Summon it.")
    assert tcg(side(hand=[STUDY], deck=[drawn]), side(), cast(STUDY), use(drawn)).field(1) == ["Fox"]
    buried = fox("You can banish this card from your graveyard; gain 150 LP.")
    assert tcg(side(hand=[DUMP, buried]), side(), cast(DUMP), use(buried)).life == [8150, 8000]
    assert refused(side(buried), side(), use(buried))
    gone = fox("If this card is banished: You can gain 150 LP.")
    assert tcg(side(gone, hand=[EXILE]), side(), cast(EXILE), use(gone)).life == [8150, 8000]


def test_a_position_after_this_card_says_how_it_arrives():
    c = fox("If this card is in your hand: You can Special Summon this card in Defense Position.")
    assert tcg(side(hand=[c]), side(), use(c))["Fox"].mode == "defense"


def test_a_place_after_a_second_card_covers_this_one():
    c = fox("You can send this card and 1 other monster from your hand to the graveyard; gain 150 LP.")
    assert tcg(side(hand=[c, OGRE]), side(), use(c)).graveyard(1) == ["Fox", "Ogre"]


def test_that_monster_may_be_the_cost():
    c = charm(
        "Banish 1 monster from your GY; add 1 card with the same name as that monster from your deck to your hand."
    )
    assert tcg(side(hand=[c], graveyard=[OGRE], deck=[KNIGHT, OGRE]), side(), cast(c)).hand(1) == ["Ogre"]


def test_after_a_battle_a_pronoun_means_the_monster_that_is_left():
    c = fox("When this card destroys an opponent's monster by battle, place 1 counter on it.")
    assert tcg(side(c), side(WEAKLING), hit(c, WEAKLING))["Fox"].counters == 1
    c = trap("Spite", "When your monster is destroyed by battle with an opponent's monster: Destroy that monster.")
    assert tcg(side(TITAN), side(OGRE, down(c)), hit(TITAN, OGRE), use(c, 2)).field(1) == []


def test_a_card_that_leaves_remembers_what_it_was_attached_to():
    c = equip("Tether", "When this card leaves the field, destroy the equipped monster.")
    snip = charm("Destroy all Equip Cards on the field.")
    assert tcg(side(OGRE, hand=[c, snip]), side(), cast(c), cast(snip)).field(1) == []
    c = equip("Seed", "If this card is sent to the graveyard while this card is equipped to a monster: Gain 150 LP.")
    assert tcg(side(OGRE, hand=[c, snip]), side(), cast(c), cast(snip)).life == [8150, 8000]


@pytest.mark.parametrize(
    "text",
    [
        "Sacrifice a monster to inflict damage equal to its ATK to your opponent.",
        "Sacrifice one monster. Your opponent takes damage equal to its attack.",
    ],
)
def test_its_attack_may_be_that_of_the_sacrifice(text):
    assert tcg(side(OGRE, hand=[charm(text)]), side(), cast(charm(text))).life == [8000, 6800]


def test_playing_a_monster_is_summoning_it():
    c = fox("When you play this card, draw 1 card.")
    assert tcg(side(hand=[c]), side(), cast(c)).hand(1) == ["Filler"]


def test_a_trap_is_attacked_when_its_player_is():
    c = trap("Snare", "When attacked, destroy the attacker.")
    assert tcg(side(TITAN), side(OGRE, down(c)), hit(TITAN, OGRE), use(c, 2)).field(1) == []


def test_all_traps_are_also_those_that_lie_face_down():
    c = charm("Destroy all traps.")
    assert tcg(side(hand=[c]), side(down(ZAP), down(SPARK)), cast(c)).field(2) == ["Spark"]


def test_a_monster_can_be_summoned_by_name_for_sacrifices():
    c = charm('Sacrifice two monsters to summon "Titan".')
    assert tcg(side(OGRE, KNIGHT, hand=[c], deck=[TITAN]), side(), cast(c)).field(1) == ["Titan"]


@pytest.mark.parametrize(
    ("plain", "formal"),
    [
        ("Destroy all fighters with 1500 attack or less.", "Destroy all monsters with 1500 or less ATK."),
        ("Gain 100 LP for each Dragon on the field.", "Gain 100 LP for each Dragon-Type monster on the field."),
        ("Deal 500 damage to the opposing duelist.", "Inflict 500 damage to your opponent."),
        ("Draw 3 cards, then discard 1.", "Draw 3 cards, then discard 1 card."),
        ("Burn all forest to wasteland.", "Turn all forest zones into wasteland."),
        ("Summon three 300/200 tokens.", 'Special Summon 3 "Tokens" (ATK 300/DEF 200).'),
        ("Fighters from books get +500/+500.", "Books monsters gain 500 ATK and DEF."),
        ("Pin one monster.", "1 monster cannot move."),
    ],
)
def test_plain_wordings_mean_what_formal_ones_do(plain, formal):
    assert explain(card(plain)).lines == explain(card(formal)).lines != ()


def test_only_a_discard_of_the_one_who_plays_is_their_discard():
    c = trap("Veto", "When your opponent activates a Spell that could make them discard: Negate the activation.")
    assert tcg(side(hand=[DUMP, OGRE]), side(down(c)), cast(DUMP), use(c, 2)).hand(1) == ["Ogre"]
    theft = charm("Your opponent discards 1 card.")
    assert refused(side(hand=[theft]), side(down(c), hand=[OGRE]), cast(theft), use(c, 2))


def test_a_target_that_has_gone_is_not_affected():
    c = trap("Retreat", "Target 1 monster you control; return it to the hand.")
    assert tcg(side(hand=[SMASH]), side(guard(TITAN), down(c)), cast(SMASH), use(c, 2)).hand(2) == ["Titan"]


def test_effects_that_set_each_other_off_end_with_a_ruling():
    ping = monster("Ping", text="Each time you gain life points, gain 1 LP.")
    c = charm("Gain 1 LP.")
    assert "for ever" in tcg(side(ping, hand=[c]), side(), cast(c)).log


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("spell", "Destroy it."),
        ("spell", "Negate the activation."),
        ("spell", "This card gains 500 ATK."),
        ("spell", "Destroy 1 monster in your graveyard."),
        ("spell", "Gain 100 LP for each."),
        ("monster", "Draw 1 card."),
        ("monster", "The equipped monster gains 500 ATK."),
    ],
)
def test_what_could_only_be_guessed_at_is_played_by_hand(kind, text):
    assert not understand(card(text, kind)).automated


def test_cards_that_are_banished_for_a_while_in_answer_to_another_come_back():
    head = "When your opponent activates a Spell Card: Target 2 monsters on the field;"
    blink = trap("Blink", f"{head} banish both until the End Phase.")
    moves = cast(SPARK), use(blink, 2), END
    assert tcg(side(KNIGHT, OGRE, hand=[SPARK]), side(down(blink)), *moves).field(1) == ["Knight", "Ogre"]


def test_their_effects_are_those_of_the_cards_that_cannot_be_summoned():
    ban = spell("Ban", "This turn, you cannot Special Summon Plant monsters, nor activate their monster effects.")
    fern, ox = (monster(name, text="Once per turn: You can gain 100 LP.", types=name) for name in ("Plant", "Beast"))
    assert refused(side(fern, ox, hand=[ban]), side(), cast(ban), use(ox), use(fern))


def test_a_limit_on_control_concerns_the_side_to_which_a_monster_comes():
    way = "You can Special Summon this card (from your hand) to your opponent's field"
    guest = monster(
        "Big Guest", text=f'{way}, by Tributing 1 monster they control. You can only control 1 "Guest" monster.'
    )
    summon, other = Move("special summon", "Big Guest"), monster("Small Guest")
    assert tcg(side(other, hand=[guest]), side(OGRE), summon).field(2) == ["Big Guest"]


def test_this_way_is_the_last_of_several():
    ways = "You can Normal Summon this card without Tributing. You can Tribute 3 monsters to Tribute Summon this card."
    king = monster("King", level=8, text=f"{ways} If Summoned this way: Gain 900 LP.")
    assert tcg(side(hand=[king]), side(), cast(king)).life[0] == 8000
    crowd = [monster(f"Page {number}") for number in range(3)]
    summon = cast(king, "", "You can Tribute 3", sacrifices=tuple(each.name for each in crowd))
    assert tcg(side(*crowd, hand=[king]), side(), summon).life[0] == 8900


def test_a_card_may_bear_the_name_of_its_archetype():
    text = 'Once per turn: You can add 1 "Moss" monster from your Deck to your hand, except "Moss".'
    moss, kin = monster("Moss", text=text, archetypes="Moss"), monster("Moss Giant", archetypes="Moss")
    assert tcg(side(moss, deck=[kin]), side(), use(moss)).hand(1) == ["Moss Giant"]

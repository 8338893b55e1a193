"""What effects do and what they cost, played with texts of our own."""

import pytest

from tests.games.stage import END, FILLER, KNIGHT, OGRE, SPARK, TONIC, down, monster, side, spell, trap
from tests.language.audit.props import RAISE, SMASH, SWEEP, TITAN, WEAKLING, cast, hit, refused, tcg, use


def charm(text, **more):
    return spell("Charm", text, **more)


def fox(text, **more):
    return monster("Fox", text=text, **more)


def played(text, *choices, mine=(), theirs=(), hand=(), their_hand=(), **piles):
    c = charm(text)
    return tcg(side(*mine, hand=[c, *hand], **piles), side(*theirs, hand=their_hand), cast(c, "", *choices))


def test_words_after_the_destination_still_describe_the_cards():
    text = "Add 1 monster from your Deck to your hand, with 4000 or more ATK."
    assert played(text, deck=[KNIGHT, TITAN, OGRE]).hand(1) == ["Titan"]


def test_a_number_after_the_destination_counts_the_cards():
    text = "Send cards from the top of your Deck to the GY, equal to the number of monsters you control."
    assert played(text, mine=[KNIGHT, OGRE]).graveyard(1) == ["Charm", "Filler", "Filler"]


def test_fewer_cards_do_where_the_text_allows_it():
    text = "Discard 3 random cards from your opponent's hand (or their entire hand, if less than 3)."
    assert played(text, their_hand=[KNIGHT]).graveyard(2) == ["Knight"]


def test_cards_go_until_the_fields_are_even_counting_the_card_that_does_it():
    text = "Make your opponent send cards they control to the GY so they control the same number of cards as you do."
    assert played(text, "Ogre", mine=[WEAKLING], theirs=[KNIGHT, OGRE, TITAN]).field(2) == ["Knight", "Titan"]


@pytest.mark.parametrize(("answer", "is_up"), [("face up", True), ("face down", False)])
def test_the_player_chooses_the_face(answer, is_up):
    text = "Special Summon 1 monster from your GY in face-up or face-down Defense Position."
    knight = played(text, answer, graveyard=[KNIGHT])["Knight"]
    assert (knight.face_up, knight.mode) == (is_up, "defense")


def test_the_player_chooses_the_side():
    text = "Special Summon 1 monster from your GY to either field in Attack Position."
    assert played(text, "Your opponent's side", graveyard=[KNIGHT]).field(2) == ["Knight"]


def test_a_position_at_the_end_is_how_the_monster_comes_and_not_what_it_is():
    text = 'Special Summon 1 Dragon monster or 1 "Knight" from your Deck in Defense Position.'
    assert played(text, deck=[KNIGHT, FILLER])["Knight"].mode == "defense"


def test_the_opponent_picks_what_you_get():
    text = (
        "Reveal 2 monsters from your Deck, your opponent chooses 1 for you to add to your hand, "
        "and you send the other to the GY."
    )
    result = played(text, "Weakling", deck=[TITAN, WEAKLING, SPARK])
    assert (result.hand(1), result.graveyard(1)) == (["Weakling"], ["Charm", "Titan"])


def test_each_player_gives_the_other_a_monster():
    text = "Each player chooses 1 monster they control and switches control of those monsters."
    result = played(text, mine=[WEAKLING], theirs=[TITAN])
    assert (result.field(1), result.field(2)) == (["Titan"], ["Weakling"])


@pytest.mark.parametrize(("hand", "lost"), [([KNIGHT, SPARK], ["Charm"]), ([SPARK], ["Charm", "Spark"])])
def test_the_second_deed_is_for_a_player_who_cannot_do_the_first(hand, lost):
    c = charm("Draw 1 card, then banish 1 monster from your hand, or, if you have none, discard 1 card.")
    result = tcg(side(hand=[c, *hand], deck=[TONIC] * 3), side(), cast(c, "", *["Spark"] * (len(hand) == 1)))
    assert result.graveyard(1) == lost


def test_other_cards_can_be_taken_instead_while_a_condition_holds():
    c = charm("Add 1 Trap from your Deck to your hand, or if you control a monster, you can add 1 Spell instead.")
    assert tcg(side(OGRE, hand=[c], deck=[SPARK, FILLER]), side(), cast(c)).hand(1) == ["Spark"]
    assert refused(side(hand=[c], deck=[SPARK, FILLER]), side(), cast(c))


def test_a_token_copies_a_monster():
    text = 'Target 1 monster on the field; Special Summon 1 "Echo Token" with the same ATK and DEF as that target.'
    token = played(text, "attack", theirs=[OGRE])["Echo Token"]
    assert (token.attack, token.defense) == (1200, 2000)


def test_figures_given_instead_leave_the_rest_of_the_effect():
    c = charm(
        'Special Summon 1 "Moth Token" (Insect/WIND/Level 1/ATK 0/DEF 0) in Attack Position, which cannot attack, '
        "and if you have 1 or more Spells in your GY, the Token's ATK/DEF become 900 instead."
    )
    mine = side(hand=[c], graveyard=[SPARK])
    assert tcg(mine, side(), cast(c))["Moth Token"].attack == 900
    assert refused(mine, side(), cast(c), hit(monster("Moth Token")))


def test_a_trap_that_names_its_position_becomes_a_monster():
    c = trap(
        "Wall", "Special Summon this card in Defense Position as a Normal Monster (Rock/EARTH/Level 2/ATK 0/DEF 900)."
    )
    wall = tcg(side(down(c)), side(), use(c))["Wall"]
    assert (wall.mode, wall.defense) == ("defense", 900)


def test_a_level_rises_only_to_its_limit():
    text = "Target 1 monster on the field; increase its Level by 3 (max. 5)."
    assert played(text, mine=[KNIGHT])["Knight"].level == 5


def test_an_equipped_monster_gives_its_bonus_only_while_it_is_equipped():
    c = fox("Once per turn: You can equip 1 monster from your GY to this card as an Equip Spell that gives it 300 ATK.")
    gust = spell("Gust", "Destroy all Spells and Traps on the field.")
    mine = side(c, hand=[gust], graveyard=[OGRE])
    assert tcg(mine, side(), use(c))["Fox"].attack == 1300
    assert tcg(mine, side(), use(c), cast(gust))["Fox"].attack == 1000


def test_a_monster_is_spared_only_the_next_time():
    c = charm("Target 1 monster on the field; the next time it would be destroyed this turn, it is not destroyed.")
    mine = side(KNIGHT, hand=[c, SWEEP, SMASH])
    assert tcg(mine, side(), cast(c), cast(SWEEP)).field(1) == ["Knight"]
    assert tcg(mine, side(), cast(c), cast(SWEEP), cast(SMASH)).field(1) == []


def test_a_summoned_monster_goes_when_its_summoner_does():
    c = fox(
        "You can Special Summon 1 monster from your GY in Attack Position, "
        "but banish it when this card leaves the field."
    )
    result = tcg(side(c, hand=[SMASH], graveyard=[OGRE]), side(), use(c), cast(SMASH, "Fox"))
    assert (result.pile(1, "banished"), result.graveyard(1)) == (["Ogre"], ["Fox", "Smash"])


def test_one_of_them_is_chosen_among_both_groups():
    c = fox(
        "You can reveal this card and 1 other monster in your hand; Special Summon 1 of them and discard the other."
    )
    result = tcg(side(hand=[c, OGRE]), side(), use(c, None, "", "Ogre", "Ogre", "attack"))
    assert (result.field(1), result.graveyard(1)) == (["Ogre"], ["Fox"])


def test_what_follows_also_is_done_though_the_offer_is_declined():
    text = (
        "Excavate the top 2 cards of your Deck, you can add 1 excavated monster to your hand, "
        "also send the rest to the GY."
    )
    assert played(text, "no").graveyard(1) == ["Charm", "Filler", "Filler"]


@pytest.mark.parametrize(("answer", "life", "field"), [("yes", 7000, ["Ogre"]), ("no", 8000, [])])
def test_the_opponent_can_buy_an_effect_off(answer, life, field):
    text = "Target 1 monster on the field; destroy it, unless your opponent pays 1000 LP."
    result = played(text, answer, theirs=[OGRE])
    assert (result.life[1], result.field(2)) == (life, field)


@pytest.mark.parametrize(("answer", "field"), [("yes", []), ("no", ["Ogre"])])
def test_an_extra_cost_can_be_left_unpaid(answer, field):
    result = played("When you activate this card, you can also Tribute 1 monster; gain 300 LP.", answer, mine=[OGRE])
    assert (result.life[0], result.field(1)) == (8300, field)


def test_life_can_be_paid_down_to_a_number():
    assert played("Pay LP so that you only have 700 left; draw 1 card.").life[0] == 700


def test_counters_are_spread_one_at_a_time():
    text = "Distribute Moss Counters equal to the number of monsters on the field among face-up monsters on the field."
    result = played(text, "Ogre", "Ogre", mine=[KNIGHT, OGRE])
    assert (result["Knight"].counters, result["Ogre"].counters) == (0, 2)


def test_a_card_banished_from_the_hand_comes_back_to_the_hand():
    c = charm("Banish 1 random card from your opponent's hand, face-down, until the End Phase.")
    mine, theirs = side(hand=[c]), side(hand=[OGRE])
    assert tcg(mine, theirs, cast(c)).hand(2) == []
    assert "Ogre" in tcg(mine, theirs, cast(c), END).hand(2)


def test_an_effect_activates_a_field_spell_from_the_deck():
    glade = spell("Glade", "All monsters on the field gain 200 ATK.", subtypes="field")
    result = played("Activate 1 Field Spell directly from your Deck.", mine=[OGRE], deck=[glade, FILLER])
    assert result["Ogre"].attack == 1400


def test_a_card_whose_activation_is_negated_can_go_back_to_the_hand():
    c = trap("Rebuff", "When a Spell Card is activated: Negate the activation, and if you do, return it to the hand.")
    assert tcg(side(hand=[SPARK]), side(down(c)), cast(SPARK), use(c, 2)).hand(1) == ["Spark"]


def test_an_effect_goes_on_destroying_what_the_opponent_draws():
    c = charm(
        "Look at your opponent's hand, all monsters they control, and all cards they draw until the 2nd end of their "
        "turn, and destroy all those monsters with 1300 or less ATK."
    )
    result = tcg(side(hand=[c]), side(down(OGRE, mode="defense"), KNIGHT, hand=[WEAKLING, TITAN]), cast(c), END)
    assert (result.graveyard(2), result.hand(2)) == (["Filler", "Ogre", "Weakling"], ["Titan"])


def test_an_equipped_card_gets_the_effects_that_are_listed():
    c = fox(
        "You can target 1 other monster you control; equip this card to it as an Equip Spell with this effect.\n"
        "● The equipped monster gains 700 ATK."
    )
    assert tcg(side(c, OGRE), side(), use(c))["Ogre"].attack == 1900


def test_two_figures_rise_by_their_own_amounts():
    knight = played("Target 1 monster on the field; increase its Level by 1 and its ATK by 200.", mine=[KNIGHT])[
        "Knight"
    ]
    assert (knight.level, knight.attack) == (5, 2000)


def test_an_effect_places_a_monster_among_the_spells():
    text = "Place 1 monster from your GY face-up in your Spell & Trap Zone as a Continuous Spell."
    c = charm(text)
    mine = side(hand=[c, SWEEP], graveyard=[OGRE])
    assert tcg(mine, side(KNIGHT), cast(c), cast(SWEEP)).field(1) == ["Ogre"]


def test_an_effect_does_what_another_card_would():
    text = "Target 1 Spell in your GY; this effect becomes that Spell's effect when that card is activated."
    assert played(text, graveyard=[SPARK]).life == [8000, 7500]


def test_listed_effects_are_applied_in_sequence():
    result = played("Apply these effects in sequence.\n● Draw 1 card.\n● Discard 1 card.")
    assert (result.hand(1), result.graveyard(1)) == ([], ["Charm", "Filler"])


def test_a_card_is_not_played_if_what_follows_its_first_step_is_impossible():
    c = charm("Gain 100 LP, then Special Summon 1 monster from your GY.")
    assert refused(side(hand=[c]), side(), cast(c))


def test_a_cost_of_many_cards_spares_the_card_that_is_to_be_summoned():
    c = fox("You can banish 3 or more cards from your hand; Special Summon this card from your hand.")
    others = [monster(f"Pawn {number}") for number in range(9)]
    table = tcg(side(hand=[c, *others]), side())
    assert table.options("activate")


def test_chosen_zones_stay_closed_while_the_card_is_there():
    c = fox("Choose up to 4 of your own unused Monster Zones. Those zones cannot be used.")
    mine, closing = side(hand=[c, RAISE, SMASH], graveyard=[OGRE]), cast(c, "", "m2", "m3", "m4", "m5", zone="m1")
    assert refused(mine, side(), closing, cast(RAISE))
    assert tcg(mine, side(), closing, cast(SMASH), cast(RAISE, "Ogre", "attack")).field(1) == ["Ogre"]


@pytest.mark.parametrize(("hand", "life"), [([], 8000), ([SPARK], 7900)])
def test_only_a_player_with_a_hand_does_it(hand, life):
    assert played("Each player with a hand takes 100 damage.", their_hand=hand).life == [8000, life]

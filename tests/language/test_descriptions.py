"""Descriptions of cards, amounts, conditions and pronouns, played from texts of our own."""

import pytest

from deckbuilder.cards.card import Card
from deckbuilder.language import understand
from tests.games.stage import attempt, down, monster, side, spell, trap
from tests.language.audit.props import SMASH, STUDY, cast, refused, tcg, use

ANT = monster("Ant", 100, 100, level=1, types="Insect", attributes="earth")
BEE = monster("Bee", 200, 900, level=2, types="Insect", attributes="wind")
COD = monster("Cod", 300, 300, level=2, types="Fish", attributes="water")
DOE = monster("Doe", 400, 100, level=4, types="Beast", attributes="earth", subtypes="tuner")
ZOO = (ANT, BEE, COD, DOE)


def charm(text):
    return spell("Charm", text)


def fox(text):
    return monster("Fox", 1000, text=text)


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("monsters (Fish or Beast) in your GY", "Cod Doe"),
        ("monsters in your GY, whose ATK equals its own DEF", "Ant Cod"),
        ("monsters in your GY with ATK or DEF higher than 350", "Bee Doe"),
        ("monsters in your GY whose combined ATK and DEF equal 500", "Doe"),
        ("monsters in your GY with a Level from 2 to 3", "Bee Cod"),
        ("monsters in your GY with the same Attribute as a monster you control", "Ant Doe"),
        ("monsters in your GY with a different Type from the monsters you control", "Cod Doe"),
        ("monsters in your GY with the same Type or Attribute as a monster you control", "Ant Bee Doe"),
        ("Fish monsters, WIND monsters, and/or Tuners in your GY", "Bee Cod Doe"),
        ("EARTH Insect or WATER Fish monsters in your GY", "Ant Cod"),
        ('monsters, except "Ant", from your GY', "Bee Cod Doe"),
    ],
)
def test_a_description_takes_the_cards_that_fit(description, expected):
    c = charm(f"Banish all {description}.")
    assert tcg(side(ANT, hand=[c], graveyard=ZOO), side(), cast(c)).pile(1, "banished") == expected.split()


@pytest.mark.parametrize(
    ("cards", "allowed", "forbidden"),
    [
        ("2 monsters (1 Tuner and 1 non-Tuner) from your GY", ("Ant", "Doe"), ("Ant", "Bee")),
        ("2 monsters (1 from your hand and 1 from your GY)", ("Bee", "Elk"), ("Ant", "Bee")),
        ("2 monsters, 1 each from your hand and GY", ("Bee", "Elk"), ("Ant", "Bee")),
        ("2 monsters with the same Level from your GY", ("Bee", "Cod"), ("Bee", "Ant")),
        ("monsters from your GY whose total Levels equal 5", ("Ant", "Doe"), ("Doe", "Bee")),
    ],
)
def test_cards_have_to_fit_together(cards, allowed, forbidden):
    c = charm(f"Banish {cards}; draw 1 card.")
    start = side(hand=[c, monster("Elk"), monster("Gnu")], graveyard=ZOO), side()
    assert tcg(*start, cast(c, "", *allowed)).pile(1, "banished") == sorted(allowed)
    assert attempt("tcg", start, cast(c, "", *forbidden)).pile(1, "banished") != sorted(forbidden)


def test_as_many_as_possible_keeps_to_its_demand():
    c = charm("Banish as many monsters as possible with different names from your GY.")
    result = tcg(side(hand=[c], graveyard=[ANT, ANT, BEE]), side(), cast(c, "Ant"))
    assert result.pile(1, "banished") == ["Ant", "Bee"]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("you control an Insect monster and have a Fish monster in your GY", True),
        ("you control an Insect monster and have a Dragon monster in your GY", False),
        ("you control exactly 1 Insect monster and no other monsters", True),
        ("the only monster you control is 1 Fish monster", False),
        ("all the monsters in your GY are WATER", False),
        ("all the monsters in your GY are Level 2", True),
        ("your opponent's LP are at least 3000 higher than yours", True),
        ("your opponent's LP are at least 3001 higher than yours", False),
        ("you control the same number of monsters as your opponent", False),
        ("you don't control a Beast monster", True),
    ],
)
def test_a_condition_decides_whether_a_card_can_be_played(condition, holds):
    c = charm(f"If {condition}: Gain 100 LP.")
    assert refused(side(ANT, hand=[c], graveyard=[BEE, COD], life=5000), side(), cast(c)) != holds


@pytest.mark.parametrize(
    ("text", "choices", "damage"),
    [
        ("Inflict {} equal to the ATK of 1 monster in your GY.", ("Cod",), 300),
        ("Inflict {} equal to the highest DEF among the monsters in your GY.", (), 900),
        ("Inflict 100 {} for each different Attribute among the monsters in your GY.", (), 300),
        (
            "If your LP are lower than your opponent's, inflict {} equal to the difference.",
            (),
            3000,
        ),
        ("Inflict {} equal to the Chain Link number of this card x 50.", (), 50),
        (
            "Halve the ATK of 1 monster you control, then inflict {} equal to that lost ATK.",
            (),
            200,
        ),
        (
            "Destroy 1 monster you control, then if it was a face-up monster, inflict 70 {}.",
            (),
            70,
        ),
        (
            "Destroy 1 monster you control, then if you controlled a Tuner when you activated this card, "
            "inflict 80 {}.",
            (),
            80,
        ),
    ],
)
def test_an_amount_is_worked_out(text, choices, damage):
    c = charm(text.format("damage to your opponent"))
    assert tcg(side(DOE, hand=[c], graveyard=ZOO, life=5000), side(), cast(c, "", *choices)).life[1] == 8000 - damage


def test_a_monster_remembers_what_it_was_summoned_with():
    c = fox(
        "You can Special Summon this card (from your hand) by Tributing 2 monsters. "
        "This card's ATK becomes the combined original ATK of the Tributed monsters."
    )
    assert tcg(side(BEE, COD, hand=[c]), side(), use(c))["Fox"].attack == 500


def test_a_later_effect_finds_the_card_that_an_earlier_one_banished():
    c = fox(
        "Once per turn: You can banish 1 Fish monster from your GY. "
        "If this card is destroyed: Special Summon the monster banished by this card's effect."
    )
    result = tcg(side(c, hand=[SMASH], graveyard=[COD], banished=[BEE]), side(), use(c), cast(SMASH))
    assert result.field(1) == ["Cod"]


def test_other_monsters_are_those_besides_the_target_of_a_spell():
    c = charm("Target 1 monster you control; it gains 500 ATK, also destroy all other monsters you control.")
    assert tcg(side(ANT, BEE, hand=[c]), side(), cast(c, "Ant")).field(1) == ["Ant"]


def test_a_pronoun_tells_targets_apart_by_their_place():
    c = charm(
        "Target 1 card in your GY and 1 card on the field; "
        "banish the target from your GY, and if you do, return the target on the field to the hand."
    )
    result = tcg(side(hand=[c], graveyard=[ANT]), side(BEE), cast(c))
    assert (result.pile(1, "banished"), result.hand(2)) == (["Ant"], ["Bee"])


def test_that_face_up_monster_has_to_be_face_up_still():
    c = charm("Target 1 face-up monster on the field; destroy that face-up monster.")
    duck = trap("Duck", "Change 1 monster you control to face-down Defense Position.")
    assert tcg(side(hand=[c]), side(BEE, down(duck)), cast(c, "Bee"), use(duck, 2)).field(2) == ["Bee"]


def test_a_clause_after_the_second_choice_is_said_of_that_alone():
    c = charm('Add 1 "Ant" or 1 Spell that mentions it from your Deck to your hand.')
    hill = spell("Hill", 'Destroy all "Ant" you control.')
    for wanted in (ANT, hill):
        result = tcg(side(hand=[c], deck=[ANT, hill, STUDY]), side(), cast(c, wanted.name))
        assert result.hand(1) == [wanted.name]
    assert refused(side(hand=[c], deck=[STUDY, BEE]), side(), cast(c))


def test_a_name_may_have_quotes_in_it():
    c, odd = charm('Add 1 "Bee "Buzz" Queen" from your Deck to your hand.'), monster('Bee "Buzz" Queen')
    assert tcg(side(hand=[c], deck=[BEE, odd]), side(), cast(c)).hand(1) == [odd.name]


@pytest.mark.parametrize(
    "text",
    [
        "Gain LP equal to that monster's.",
        "Banish the monster destroyed by this effect.",
        "Gain LP equal to the difference.",
    ],
)
def test_what_points_at_nothing_is_not_played(text):
    assert understand(Card("Charm", ("spell",), text=text)).script is None

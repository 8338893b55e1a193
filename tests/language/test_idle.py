import pytest

from deckbuilder.rules.idle import BOARD, DIRECT, FACE_DOWN, SACRIFICES, idle_effects, why_idle
from tests.language.helpers import card


@pytest.mark.parametrize(
    ("kind", "text", "idle_under", "reason", "alive_under"),
    [
        ("monster", "FLIP: Draw 1 card.", "super-expert", FACE_DOWN, "tcg"),
        ("spell", "Target 1 face-down monster; destroy it.", "super-expert", FACE_DOWN, "standard"),
        ("monster", "This card can attack directly.", "roleplay", DIRECT, "super-expert"),
        ("equip", "The equipped monster can attack directly.", "standard", DIRECT, "tcg"),
        ("monster", "When this card is Tribute Summoned, draw 1 card.", "roleplay", SACRIFICES, "tcg"),
        ("spell", "Turn all forest zones into wasteland.", "tcg", BOARD, "standard"),
    ],
)
def test_a_card_is_idle_where_the_rules_lack_what_it_needs(library, kind, text, idle_under, reason, alive_under):
    assert why_idle(card(text, kind), library.rules.find(idle_under)) == reason
    assert why_idle(card(text, kind), library.rules.find(alive_under)) == ""


def test_a_card_with_one_living_effect_is_not_idle_but_gets_a_remark(library):
    rules = library.rules.find("super-expert")
    owl = card("FLIP: Draw 1 card. When this card is destroyed by battle, gain 300 LP.", "monster")
    assert why_idle(owl, rules) == ""
    assert idle_effects(owl, rules) == (f"one of its effects can do nothing, as {FACE_DOWN}",)


@pytest.mark.parametrize("text", ["", "Juggle.", "When this card is Normal or Flip Summoned, draw 1 card."])
def test_nothing_is_claimed_of_other_cards(library, text):
    assert idle_effects(card(text, "monster"), library.rules.find("super-expert")) == ()

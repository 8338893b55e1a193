"""A card that is partly understood plays that part for a person, and nothing for the computer."""

import pytest

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.games.setup import Position, Seat, Setup
from deckbuilder.games.starting import start
from deckbuilder.language import understand
from deckbuilder.language.authoring.advice import explain
from tests.games.stage import KNIGHT, Result, ruleset, side
from tests.games.test_effects_by_hand import DONE, go, uid
from tests.language.helpers import card

RIDDLE = "Once per turn: You can whistle a tune."
HEAL = "Once per turn: You can gain 300 LP."
RALLY = "Monsters you control gain 200 ATK."
FROM_THE_GY = "You can banish this card from your GY; gain 700 LP."


def game_with(own, *, person=True):
    seats = (Seat("P1", by_hand=person), Seat("P2"))
    return start(Setup(ruleset("tcg"), seats, position=Position((own, side()))))


def effects(game):
    return [game.describe(each) for each in game.legal_actions() if each.verb == verbs.ACTIVATE]


@pytest.mark.parametrize(
    ("kind", "text", "left"),
    [
        ("monster", f"{RIDDLE} {HEAL}", [RIDDLE]),
        ("monster", f"{HEAL} {RIDDLE} {RALLY}", [RIDDLE]),
        ("monster", f"{RALLY} {HEAL} Then whistle.", [f"{HEAL} Then whistle."]),
        ("monster", f"{RALLY} {HEAL}\nThis effect needs a tune.", [f"{HEAL} This effect needs a tune."]),
        ("monster", f"{RALLY} {RIDDLE} Also, gain 100 LP.", [f"{RIDDLE} Also, gain 100 LP."]),
        ("spell", f"Whistle a tune. {FROM_THE_GY}", ["Whistle a tune."]),
        ("spell", "Gain 100 LP.\nIf this card is in your GY: Whistle.", ["If this card is in your GY: Whistle."]),
    ],
)
def test_an_effect_is_left_whole_if_any_of_it_is_not_understood(kind, text, left):
    explanation = explain(card(text, kind))
    assert (explanation.automated, list(explanation.left)) == (False, left)
    assert explanation.lines


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("monster", f"{HEAL} Whistle first."),
        ("monster", f"{HEAL}\nYou can only use this card's effects while whistling."),
        ("spell", "Whistle a tune.\nGain 100 LP."),
        ("spell", "Gain 100 LP.\nYou cannot activate this card unless you whistle."),
    ],
)
def test_nothing_plays_that_the_unread_words_may_limit(kind, text):
    assert understand(card(text, kind)).partial is None


def test_a_person_has_the_understood_effects_and_is_shown_the_others():
    bard = card(f"{RALLY} {RIDDLE} {HEAL}", "monster")
    game = game_with(side(KNIGHT, bard))
    assert effects(game) == [f"Use {bard.name}: {HEAL}", f"Use another effect of {bard.name} by hand"]
    result = go(game, verbs.ACTIVATE, uid(game, bard.name), NOBODY, "0")
    assert (result.life[0], result["Knight"].attack) == (8300, 2000)
    assert (result[bard.name].automated, result[bard.name].left_to_its_player) == (False, (RIDDLE,))


def test_the_computer_has_none_of_them():
    game = game_with(side(KNIGHT, card(f"{RALLY} {RIDDLE} {HEAL}", "monster")), person=False)
    assert (effects(game), Result(game)["Knight"].attack) == ([], 1800)


def test_a_spell_is_carried_out_by_hand_and_then_works_from_the_graveyard():
    tune = card(f"Whistle a tune. {FROM_THE_GY}", "spell")
    game = game_with(side(hand=[tune]))
    play = next(each for each in game.legal_actions() if each.verb == verbs.PLAY and each.option == verbs.FACE_UP)
    go(game, *play)
    assert list(game.legal_actions()) == [DONE]
    go(game, *DONE)
    result = go(game, *Action(verbs.ACTIVATE, uid(game, tune.name), NOBODY, "0"))
    assert (result.life[0], result.pile(1, "banished")) == (8700, [tune.name])

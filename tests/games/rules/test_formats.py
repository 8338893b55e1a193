"""How `edison`, `goat`, `genesys` and `speed` play differently from `tcg`."""

import pytest

from deckbuilder.cards.card import Card
from deckbuilder.errors import InputError
from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.setup import Move, Position, Seat, Setup
from deckbuilder.games.starting import start
from tests.games.stage import (
    FILLER,
    KNIGHT,
    SPARK,
    TONIC,
    at,
    attack,
    attempt,
    dealt,
    down,
    duel,
    monster,
    play,
    ruleset,
    side,
    spell,
    trap,
)

FORMATS = ("tcg", "edison", "goat", "genesys", "speed")
OLD = ("edison", "goat")
each_format = pytest.mark.parametrize("rules", FORMATS)
TUNER, BODY = monster("Tuner", subtypes=("effect", "tuner")), monster("Body")
EXTRA = (
    monster("Chord", level=8, text="1 Tuner + 1 or more non-Tuner monsters", subtypes="synchro"),
    monster("Stack", level=4, text="2 Level 4 monsters", subtypes="xyz"),
    monster("Net", level=2, defense=None, text="2 monsters", subtypes="link"),
)
SNIPER = monster("Sniper", text="You can Tribute this card; inflict 700 damage to your opponent.")
HOLE = trap("Hole", "When your opponent Normal Summons a monster: Destroy that monster.")


def position(rules, *sides, by_hand=False):
    seats = (Seat("P1", by_hand=by_hand), Seat("P2"))
    return start(Setup(ruleset(rules), seats, position=Position(sides)))


def offered(game, do):
    return {details.get("card") for details in map(game.details, game.legal_actions()) if details["do"] == do}


def make(game, do, card=None):
    """Then takes the first zone, if one is asked for."""
    game.apply(
        next(
            each
            for each in game.legal_actions()
            if game.details(each).items() >= {"do": do, **({"card": card} if card else {})}.items()
        )
    )
    if game.legal_actions()[0].verb == verbs.ZONE:
        game.apply(game.legal_actions()[0])


@each_format
def test_life_hand_and_the_first_draw(rules):
    first, second = dealt(rules).view(None).seats
    hand = 4 if rules == "speed" else 5
    assert (first.life, len(second.hand)) == (4000 if rules == "speed" else 8000, hand)
    assert len(first.hand) == hand + (rules in OLD)


@pytest.mark.parametrize(
    ("rules", "summoned"),
    [("tcg", "Chord Stack Net"), ("genesys", "Chord Stack"), ("edison", "Chord"), ("goat", "")],
)
def test_the_summons_from_the_extra_deck(rules, summoned):
    assert offered(position(rules, side(TUNER, BODY, extra=EXTRA), side()), "special summon") == set(summoned.split())


@each_format
def test_the_zones(rules):
    game = position(rules, side(hand=[KNIGHT]), side())
    assert game.view(None).board.extra_zones == (rules == "tcg")
    game.apply(next(each for each in game.legal_actions() if each.option == verbs.IN_ATTACK))
    assert [each.option for each in game.legal_actions()] == ["m1", "m2", "m3", "m4", "m5"][
        : 3 if rules == "speed" else 5
    ]
    if rules != "tcg":
        with pytest.raises(InputError, match="x1"):
            position(rules, side(at(EXTRA[0], "x1")), side())


@each_format
def test_pendulum_zones(rules):
    swing = monster("Swing", subtypes=("normal", "pendulum"), scales=(1, 1))
    assert offered(position(rules, side(hand=[swing]), side()), "activate") == ({"Swing"} if rules == "tcg" else set())


@each_format
def test_a_field_spell_destroys_the_other_players_only_in_the_old_formats(rules):
    hill, dale = (spell(name, "All Warrior monsters gain 200 ATK.", subtypes="field") for name in ("Hill", "Dale"))
    result = duel(rules, [side(hand=[hill]), side(dale)], play("Hill"))
    assert (result.field(1), result.graveyard(2)) == (["Hill"], ["Dale"] * (rules in OLD))
    assert duel(rules, [side(hand=[hill]), side(dale)], play("Hill", face="down")).field(2) == ["Dale"]


@each_format
def test_two_monsters_without_atk(rules):
    result = duel(rules, [side(monster("Naught", 0)), side(monster("Nil", 0))], attack("Naught", "Nil"))
    assert result.graveyard(1) + result.graveyard(2) == (["Naught", "Nil"] if rules in OLD else [])


@each_format
def test_ignition_priority_after_a_summon(rules):
    game = position(rules, side(hand=[SNIPER]), side(down(HOLE)))
    make(game, "normal summon")
    assert (game.to_move, offered(game, "activate")) == ((0, {"Sniper"}) if rules in OLD else (1, {"Hole"}))


@each_format
def test_ignition_priority_after_a_chain(rules):
    sting = trap("Sting", "Inflict 100 damage to your opponent.")
    game = position(rules, side(SNIPER, hand=[TONIC]), side(down(sting)))
    make(game, "activate", "Tonic")
    make(game, "pass")
    assert (game.to_move, offered(game, "activate")) == ((0, {"Sniper"}) if rules == "goat" else (1, {"Sting"}))


@each_format
def test_the_order_of_one_players_triggers(rules):
    early, late = (
        monster("Early", text="If this card is sent to the GY: Gain 100 LP."),
        monster("Late", text="If this card is banished: Gain 200 LP."),
    )
    sweep = spell("Sweep", 'Destroy 1 "Early" you control, then banish 1 "Late" you control.')
    game = position(rules, side(late, early, hand=[sweep]), side())
    make(game, "activate", "Sweep")
    while offered(game, "choose"):
        make(game, "choose")
    if rules in OLD:
        gains = [line.text for line in game.log if "gains" in line.text]
        assert game.settled and ["200" in gains[0][:14], "100" in gains[1][:14]] == [True, True]
    else:
        assert offered(game, "activate") == {"Early", "Late"}


@pytest.mark.parametrize("rules", ["tcg", "edison", "goat"])
def test_a_search_that_will_find_nothing(rules):
    search = spell("Search", "Add 1 Dragon monster from your Deck to your hand.")
    result = attempt(rules, [side(hand=[search]), side()], play("Search"))
    assert (result.graveyard(1), result.hand(1)) == ((["Search"], []) if rules == "goat" else ([], ["Search"]))


@pytest.mark.parametrize("rules", ["tcg", "edison"])
def test_a_trap_that_has_become_a_monster_keeps_its_zone_in_edison(rules):
    text = "Special Summon this card as a Normal Monster (Rock/EARTH/Level 4/ATK 900/DEF 900)."
    statue = trap("Statue", f"{text} (This card is also still a Trap.)", subtypes="continuous")
    own = side(down(statue), *[down(TONIC)] * 4, hand=[SPARK])
    result = attempt(rules, [own, side()], Move("activate", "Statue"), play("Spark"))
    assert (result["Statue"].attack, result.refused_move) == (900, 2 if rules == "edison" else None)


@each_format
def test_main_phase_2(rules):
    result = attempt(rules, [side(KNIGHT, hand=[SPARK]), side(FILLER)], Move("battle phase"), Move("main phase 2"))
    assert result.refused_move == (2 if rules == "speed" else None)


def test_a_skill_lies_beside_the_field_only_in_speed():
    skill = Card("Knack", ("non-game",), subtypes=("skill",), text="Once per Duel, whistle.")
    assert [rules for rules in FORMATS if dealt(rules, duelist=skill).view(1).seats[0].duelist] == ["speed"]
    game = position("speed", side(duelist=skill), side(), by_hand=True)
    assert offered(game, "activate") == {"Knack"}


@each_format
def test_a_player_who_cannot_draw_loses_at_once(rules):
    assert duel(rules, [side(), side(deck=())], Move("end")).winners == [1]


def test_a_resolved_card_is_not_returned_to_the_hand():
    gale, balm = spell("Gale", "Return all Spells and Traps on the field to the hand."), trap("Balm", "Gain 100 LP.")
    result = duel(
        "tcg", [side(hand=[gale]), side(down(balm), down(SPARK))], play("Gale"), Move("activate", "Balm", by=2)
    )
    assert (result.hand(2), result.graveyard(2)) == (["Spark"], ["Balm"])


def test_a_card_that_diverts_others_does_not_divert_those_that_go_with_it():
    rift = trap("Rift", "Any card sent to the GY is banished instead.", subtypes="continuous")
    gale = spell("Gale", "Destroy all Spells and Traps your opponent controls.")
    result = duel("tcg", [side(hand=[gale]), side(down(SPARK), rift)], play("Gale"))
    assert result.graveyard(2) == ["Rift", "Spark"]


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("This turn, each time your opponent Special Summons a monster, draw 1 card.", True),
        (
            "Excavate the top 2 cards of your Deck, add 1 excavated card to your hand, and send the rest to the GY.",
            True,
        ),
        ("Gain 100 LP.", False),
    ],
)
def test_an_effect_includes_what_it_does_later_or_to_excavated_cards(text, negated):
    head = "When a card or effect is activated that includes any of these effects: Negate that effect."
    veto = trap("Veto", f"{head}\n● Add a card from the Deck to the hand.")
    sides = [side(hand=[spell("Study", text)]), side(down(veto))]
    assert bool(attempt("tcg", sides, play("Study"), Move("activate", "Veto", by=2)).refused) != negated


def test_a_restriction_that_lasts_while_a_token_is_there_ends_with_it():
    text = 'Special Summon 1 "Reed Token" (Plant/EARTH/Level 1/ATK 0/DEF 0). '
    sow = spell("Sow", f"{text}While that Token is in the Monster Zone, you cannot Normal Summon.")
    mow = spell("Mow", "Destroy all monsters on the field.")
    sides = [side(hand=[sow, mow, KNIGHT]), side()]
    assert attempt("tcg", sides, play("Sow"), play("Knight")).refused
    assert not attempt("tcg", sides, play("Sow"), play("Mow"), play("Knight")).refused


def test_a_monster_is_summoned_out_of_the_back_row_as_what_it_is_printed_as():
    wear = "You can target 1 monster you control; equip this card from your hand to that target."
    shed = "While this card is equipped to a monster: You can Special Summon this card."
    vine = monster("Vine", text=f"{wear} {shed}", types="Plant")
    warden = monster("Warden", text="You cannot Special Summon monsters, except Plant monsters.")
    result = duel("tcg", [side(warden, hand=[vine]), side()], Move("activate", "Vine"), Move("activate", "Vine"))
    assert result["Vine"].monster


def test_all_monsters_on_the_field_are_those_of_both_players():
    rite = spell("Rite", "Tribute as many face-up monsters on the field as possible, and if you do, gain 100 LP.")
    result = duel("tcg", [side(KNIGHT, hand=[rite]), side(FILLER)], play("Rite"))
    assert result.field(1) == result.field(2) == []

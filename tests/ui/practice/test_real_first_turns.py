"""Real decks play their usual first turn by clicks, with nothing done by hand."""

import pytest

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.session import PERSON, Session
from deckbuilder.games.setup import Seat, Setup
from deckbuilder.rules.loading import built_in_ruleset
from tests.language.helpers import catalogue

# A deck, the opening hand, the moves and choices in order, and the monsters at the end. Parts of names will do.
TURNS = {
    "Swordsoul": (
        "Mo Ye; Strategist Longyuan; of Taia; Ashuna; Effect Veiler",
        "normal summon Mo Ye; activate Mo Ye; choose Ashuna; special summon Chixiao; "
        "activate Chixiao; activate Mo Ye; choose Blackout; activate Strategist Longyuan; choose Taia; answer yes; "
        "special summon Baronne; activate Longyuan; set Blackout",
        "Baronne de Fleur; Swordsoul Grandmaster - Chixiao",
    ),
    "Salamangreat": (
        "Lady Debug; Spinny; Effect Veiler; Effect Veiler; Solemn Judgment",
        "normal summon Debug; activate Debug; choose Gazelle; special summon Balelynx; activate Balelynx; "
        "activate Sanctuary; activate Spinny; activate Gazelle; activate Gazelle; choose Roar; activate Spinny; "
        "special summon Miragestallio; activate Miragestallio; choose Spinny; choose Jack Jaguar; "
        "special summon Sunlight Wolf; choose Balelynx; choose Miragestallio; "
        "special summon Sunlight Wolf; choose Sunlight Wolf; activate Sunlight Wolf; set Roar",
        "Salamangreat Jack Jaguar; Salamangreat Sunlight Wolf",
    ),
    "SkyStriker": (
        "Engage; Upstart Goblin; Widow Anchor; Effect Veiler; Solemn Judgment",
        "activate Upstart; activate Engage; choose Hornet Drones; activate Hornet Drones; special summon Kagari; "
        "activate Kagari; choose Engage; activate Engage; choose Raye; special summon Shizuku; set Widow Anchor; "
        "end turn; activate Shizuku; choose Shark Cannon",
        "Sky Striker Ace - Shizuku",
    ),
    "BlueEyes": (
        "Sage with Eyes; Melody; Trade-In; Return of the Dragon Lords; Galaxy Cyclone",
        "normal summon Sage; activate Sage; choose Stone of Ancients; activate Melody; choose Stone of Ancients; "
        "choose Blue-Eyes White Dragon; choose Alternative; special summon Alternative; "
        "activate Trade-In; activate Return of the; "
        "special summon Spirit Dragon; choose Sage; choose Alternative; "
        "end turn; activate Stone of Ancients",
        "Blue-Eyes Spirit Dragon; Blue-Eyes White Dragon; Dragon Spirit of White",
    ),
}


def seat_of(real_data, deck, hand):
    cards, sections, section = catalogue(real_data), {}, []
    for line in (real_data / f"decks/windbot/AI_{deck}.ydk").read_text().split("\n"):
        if not line.strip().isdigit():
            section = sections.setdefault(line.strip(), [])
        elif card := cards.get(int(line)):
            section.append(card)
    opening = tuple(next(card.name for card in sections["#main"] if part in card.name) for part in hand.split("; "))
    return Seat(deck, tuple(sections["#main"]), tuple(sections["#extra"]), opening=opening, by_hand=True)


def is_meant(game, action, move):
    details = game.details(action)
    return move.startswith(details["do"]) and move.removeprefix(details["do"]).strip() in (
        details.get("answer") or details.get("card", "")
    )


@pytest.mark.parametrize("deck", TURNS)
def test_the_usual_first_turn(real_data, sit, deck):
    hand, line, monsters = TURNS[deck]
    seats = (seat_of(real_data, deck, hand), Seat("Nobody", absent=True))
    session = Session.begin(Setup(built_in_ruleset("tcg"), seats, shuffle=False), (PERSON, "random"))
    mouse, moves = sit(session), line.split("; ")
    while session.game.turn == 1 and (moves or not session.game.settled):
        game = session.game
        actions = [each for each in game.legal_actions() if each.option != "by hand"]
        meant = next((each for each in actions if moves and is_meant(game, each, moves[0])), None)
        assert meant or not game.settled, moves[0]
        assert session.step.view.purpose != "by hand", moves[0]
        moves = moves[1:] if meant else moves
        mouse.make(meant or next((each for each in actions if each.verb == verbs.PASS), actions[0]))
    field = session.game.snapshot()["players"][0]["field"]
    assert (moves, sorted(each["card"] for each in field if "mode" in each)) == ([], monsters.split("; "))

"""Games to test with."""

from deckbuilder.cards.card import Card
from deckbuilder.games import seating
from deckbuilder.games.session import PERSON, Session
from deckbuilder.games.setup import Position, Seat, SeatPosition, Setup
from deckbuilder.players import make_player
from deckbuilder.rules.loading import built_in_ruleset

KNIGHT = Card("Knight", ("monster",), level=4, attack=1800, defense=1000, types=("Warrior",))
OGRE = Card("Ogre", ("monster",), level=4, attack=1200, defense=2000)
GIANT = Card("Giant", ("monster",), level=6, attack=2400, defense=2000)
SWORD = Card("Sword", ("equip",), text="The equipped monster gains 500 ATK.")
PIT = Card("Pit", ("trap",), text="When an opponent's monster declares an attack: Destroy the attacking monster.")
SEANCE = Card("Seance", ("spell",), text="Target 1 monster in your GY; add that target to your hand.")
RIDDLE = Card("Riddle", ("spell",), text="Whoever blinks first owes the other a song.")


def built_in_game(library, ruleset, players=(PERSON, "greedy"), seed=1):
    """With the library's decks for the ruleset."""
    names = seating.default_names(players)
    if ruleset == "duell":
        return Session.begin(Setup(None, tuple(map(Seat, names)), seed), players)
    rules = built_in_ruleset(ruleset)
    own = [deck for deck in library.decks.all() if deck.rules == ruleset] or [library.decks.named("Card Shop Starter")]
    decks = [library.decklist(deck, rules) for deck in own]
    seats = [Seat.playing(decks[(seed + number) % len(decks)], name) for number, name in enumerate(names)]
    return Session.begin(seating.new_setup(rules, seats, seed, 0), players)


def position(mine, theirs, ruleset="super-expert", players=(PERSON, "greedy"), by_hand=False):
    """Ann is to move. Each side is the fields of a `SeatPosition`."""
    sides = tuple(SeatPosition(**{"deck": (OGRE,) * 5} | side) for side in (mine, theirs))
    return Session.begin(
        Setup(built_in_ruleset(ruleset), (Seat("Ann", by_hand=by_hand), Seat("Bob")), position=Position(sides)), players
    )


def played(session, moves, level="random"):
    for _ in range(moves):
        if not session.outcome:
            session.play(make_player(level, session.decision_seed).choose(session.game.copy()))
    return session

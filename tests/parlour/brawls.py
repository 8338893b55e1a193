"""Games of Feste Druff from a given position, played by the names of cards."""

from functools import cache

from deckbuilder.cards import builtin
from deckbuilder.cards.card import Card
from deckbuilder.games.feste_druff import verbs
from deckbuilder.games.protocol import Action
from deckbuilder.games.setup import Placed, Position, Seat, SeatPosition, Setup
from deckbuilder.games.starting import start
from deckbuilder.rules.loading import built_in_ruleset

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
RULES = built_in_ruleset("feste-druff")


@cache
def pile():
    by_id = {card.id: card for card in builtin.cards()}
    return tuple(by_id[ref.card_id] for deck in builtin.decks() if deck.id == "feste-druff" for ref in deck.main)


def own(kind, text, name="Own", **fields):
    return Card(name, (kind,), text=text, **fields)


def cards(*names):
    return tuple(
        each if isinstance(each, Card) else next(card for card in pile() if card.name == each) for each in names
    )


def player(hand=(), field=(), life=None, deck=(), graveyard=()):
    return SeatPosition(life, cards(*hand), cards(*deck), cards(*graveyard), tuple(map(Placed, cards(*field))))


def setup_of(*players):
    return Setup(RULES, tuple(map(Seat, NAMES[: len(players)])), position=Position(players, turn=1))


def brawl(*players):
    return start(setup_of(*players))


def dealt(count, seed=0, first=0):
    return start(Setup(RULES, tuple(Seat(name, pile()) for name in NAMES[:count]), seed, first))


def uids(game, *names):
    seat = game.table.seats[game.to_move]
    left = seat.gear + seat.hand
    return [left.pop([game.table.cards[uid].name for uid in left].index(name)) for name in names]


def attack(game, target, *names):
    first, *added = uids(game, *names)
    game.apply(verbs.attack_action(first, target, added))


def play(game, name):
    game.apply(
        Action(
            verbs.PLAY, next(uid for uid in game.table.seats[game.to_move].hand if game.table.cards[uid].name == name)
        )
    )


def lives(game):
    return [seat.life for seat in game.view(None).seats]


def laid_out(game, seat):
    return [game.table.cards[uid].name for uid in game.table.seats[seat].gear]

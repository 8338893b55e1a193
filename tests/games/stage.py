"""Short ways to set a duel up and play it, for tests of the rules."""

from deckbuilder.cards.card import Card
from deckbuilder.games.protocol import NOBODY
from deckbuilder.games.scenario import Scenario, play_scenario
from deckbuilder.games.setup import Move, Placed, Position, Seat, SeatPosition, Setup
from deckbuilder.games.starting import start
from deckbuilder.language import understand
from deckbuilder.rules.loading import built_in_ruleset, ruleset_from


def _card(name, kinds, text="", **more):
    words = {key: (value,) if isinstance(value, str) and key != "realm" else value for key, value in more.items()}
    card = Card(name, kinds, text=text, **words)
    assert understand(card).automated or text.startswith("?"), text
    return card


def monster(name, attack=1000, defense=1000, text="", level=4, **more):
    return _card(name, ("monster",), text, level=level, attack=attack, defense=defense, **more)


def spell(name, text, kinds=("spell",), **more):
    return _card(name, kinds, text, **more)


def trap(name, text, **more):
    return _card(name, ("trap",), text, **more)


def equip(name, text, **more):
    return _card(name, ("equip",), text, **more)


def at(card, zone="", **more):
    return Placed(card, zone=zone, **more)


def down(card, **more):
    return Placed(card, face="down", **more)


def guard(card, zone="", **more):
    return Placed(card, mode="defense", zone=zone, **more)


FILLER = monster("Filler", 100, 100)
KNIGHT, OGRE = monster("Knight", 1800, 1000), monster("Ogre", 1200, 2000)
SPARK, TONIC = spell("Spark", "Inflict 500 damage to your opponent."), spell("Tonic", "Gain 1000 life points.")
PIT = trap("Pit", "When an opponent's monster attacks, destroy the attacking monster.")
CLUB = equip("Club", "The equipped monster gains 900 ATK.")
END = Move("end")


def side(*field, hand=(), deck=(FILLER,) * 10, graveyard=(), life=None, **more):
    placed = tuple(each if isinstance(each, Placed) else Placed(each) for each in field)
    return SeatPosition(life, tuple(hand), tuple(deck), tuple(graveyard), placed, **more)


def attack(card, target="", **more):
    return (
        Move("attack", card, player=target, **more) if isinstance(target, int) else Move("attack", card, target, **more)
    )


def play(card, **more):
    return Move("play", card, **more)


def activate(card, **more):
    return Move("activate", card, **more)


def walk(card, zone, **more):
    return Move("move", card, zone=zone, **more)


def ruleset(rules, **changes):
    return ruleset_from({"extends": rules, "name": rules, **changes}, "test") if changes else built_in_ruleset(rules)


class Result:
    """The table after some moves, by the names of cards and with players counted from 1."""

    def __init__(self, game, refused=None):
        self.game, self.view = game, game.view(None)
        self.refused = refused.reason if refused else ""
        self.refused_move = refused.number if refused else None
        self.life = [seat.life for seat in self.view.seats]
        self.log = " ".join(line.text for line in game.log)
        self.winners = game.outcome and [seat + 1 for seat in game.outcome.winners]

    def pile(self, player, place):
        return sorted(each.card.name for each in getattr(self.view.seats[player - 1], place))

    def field(self, player):
        return self.pile(player, "field")

    def graveyard(self, player):
        return self.pile(player, "graveyard")

    def hand(self, player):
        return self.pile(player, "hand")

    def __getitem__(self, name):
        return next(each for seat in self.view.seats for each in seat.field if each.card.name == name)

    def options(self, verb, name=None):
        uid = self[name].uid if name else NOBODY
        return {each.option for each in self.game.legal_actions() if each.verb == verb and uid in (NOBODY, each.card)}


def attempt(rules, sides, *moves, seed=0, formable=(), **position):
    rules = ruleset(rules) if isinstance(rules, str) else rules
    seats = tuple(Seat(f"P{number}") for number in range(1, len(sides) + 1))
    setup = Setup(rules, seats, seed, 0, Position(tuple(sides), **position), tuple(formable))
    played = play_scenario(Scenario(setup, moves))
    return Result(played.game, played.refused)


def duel(*arguments, **options):
    """Every move has to be legal."""
    result = attempt(*arguments, **options)
    assert not result.refused, (result.refused_move, result.refused)
    return result


def refusal(rules, sides, *moves, **options):
    """Why the last move, and none before it, is refused."""
    result = attempt(rules, sides, *moves, **options)
    assert result.refused_move == len(moves), (result.refused_move, result.refused)
    return result.refused


def dealt(rules, players=2, cards=None, seed=0, **more):
    cards = cards or tuple(monster(f"M{number}") for number in range(40))
    rules = ruleset(rules) if isinstance(rules, str) else rules
    return start(Setup(rules, tuple(Seat(f"P{number + 1}", cards, **more) for number in range(players)), seed))

"""Small positions for the computer to think about."""

from dataclasses import replace

from deckbuilder.cards.card import Card
from deckbuilder.games.setup import Placed, Position, Seat, Setup
from deckbuilder.games.starting import start
from deckbuilder.players import make_player
from deckbuilder.rules.loading import built_in_ruleset


def monster(name, attack, defense=0, level=4):
    return Card(name, ("monster",), name, level=level, attack=attack, defense=defense)


def spell(name, text):
    return Card(name, ("spell",), name, text=text)


def trap(name, text):
    return Card(name, ("trap",), name, text=text)


IMP, KNIGHT, OGRE = monster("Imp", 600, 500), monster("Knight", 1500, 1200), monster("Ogre", 1900, 1000)
FILLER = (KNIGHT,) * 20


def position(own, theirs, ruleset="super-expert"):
    seats = tuple(replace(each, deck=each.deck or FILLER) for each in (own, theirs))
    return Setup(built_in_ruleset(ruleset), (Seat("Ann"), Seat("Bob")), position=Position(seats))


def field(*cards, **posture):
    return tuple(Placed(card, **posture) for card in cards)


def after_a_turn_of(level, setup):
    """The opponent answers like greedy."""
    game, players = start(setup), (make_player(level, 1), make_player("greedy", 1))
    while game.outcome is None and game.turn == setup.position.turn:
        game.apply(players[game.to_move].choose(game))
    return game


def names(cards):
    return sorted(each.card.name for each in cards)


def find(game, words):
    [action] = [action for action in game.legal_actions() if all(word in game.describe(action) for word in words)]
    return action

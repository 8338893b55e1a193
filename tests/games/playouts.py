"""One seeded random game, with everything checked that has to hold in any game."""

import random
from collections import Counter
from dataclasses import fields, is_dataclass
from functools import cache

from deckbuilder.cards import builtin
from deckbuilder.games.duel_monsters.duel import Duel
from deckbuilder.games.protocol import NOBODY
from deckbuilder.games.seating import formable_under
from deckbuilder.games.setup import DUELL, Seat, Setup
from deckbuilder.games.starting import start
from deckbuilder.rules.loading import BUILT_IN_RULESETS, built_in_ruleset

GAMES = (*BUILT_IN_RULESETS, DUELL)
MOST_ACTIONS = 20_000


@cache
def _seats():
    """The built-in decks, by the ruleset that each is for."""
    cards, seats = {card.id: card for card in builtin.cards()}, {}
    for deck in builtin.decks():
        main, extra, duelist = (
            tuple(cards[ref.card_id] for ref in refs) for refs in (deck.main, deck.extra, deck.duelist)
        )
        seats.setdefault(deck.rules, []).append(Seat(deck.name, main, extra, duelist=next(iter(duelist), None)))
    return seats


def random_setup(game, seed):
    """Half of the seats have a deck made for the ruleset, and the others any deck of the same game."""
    if game == DUELL:
        return Setup(None, (Seat("White"), Seat("Black")), seed)
    chance, rules = random.Random(seed), built_in_ruleset(game)
    related = [
        seat for other, seats in _seats().items() if built_in_ruleset(other).game == rules.game for seat in seats
    ]
    count = chance.choice(range(rules.players.min, rules.players.max + 1, 2 if rules.players.teams else 1))
    seats = tuple(chance.choice(chance.choice((_seats().get(game, related), related))) for _ in range(count))
    return Setup(rules, seats, seed, chance.randrange(count), formable=formable_under(rules))


def stock(game):
    """The cards in all places together."""
    if isinstance(game, Duel):
        table = game.table
        piles = [
            side.pile(place) for side in table.sides for place in ("deck", "hand", "graveyard", "banished", "extra")
        ]
        uids = [uid for pile in (*piles, table.pieces, *(each.under for each in table.pieces.values())) for uid in pile]
        assert len(set(uids)) == len(uids)
        # While a player says where a fusion goes, its parts are already out of their places.
        uids += [
            uid for uid, place in enumerate(table.where) if place == "under" and uid not in uids and table.question
        ]
        return Counter((table.owner[uid], table.cards[uid].name) for uid in uids if not table.cards[uid].card.is_token)
    table = game.table
    held = [uid for seat in table.seats for uid in (*seat.hand, *seat.gear)]
    played = [uid for attack in table.attacks for uid in attack.played]
    return Counter([*table.pile, *(uid for _, uid in table.discards), *held, *played])


def _cards_shown(view):
    if hasattr(view, "uid") and hasattr(view, "card"):
        return [view] if view.card else []
    if is_dataclass(view):
        return [card for field in fields(view) for card in _cards_shown(getattr(view, field.name))]
    return [card for part in view for card in _cards_shown(part)] if isinstance(view, tuple) else []


def check_secrecy(game, seat, seed):
    view = game.view(seat)
    world = game.resampled(seat, seed)
    assert world.view(seat) == view
    if seat == game.to_move:
        assert sorted(world.legal_actions()) == sorted(game.legal_actions())
    if isinstance(game, Duel):
        table = game.table
        asked = {action.card for action in game.legal_actions()} if seat == game.to_move and table.question else set()
        for shown in _cards_shown(view):
            place, piece = table.where[shown.uid], table.pieces.get(shown.uid)
            theirs = table.controller(shown.uid) != seat
            concealed = place == "deck" or (theirs and (place in ("hand", "extra") or (piece and not piece.face_up)))
            revealed = table.known.get(shown.uid, 0) >> seat & 1 or (place == "deck" and shown.uid in asked)
            assert not concealed or revealed or (place == "hand" and "open-hand" in table.in_force.rules)
    elif hasattr(game, "table"):
        secret = {
            *game.table.pile,
            *(uid for n, other in enumerate(game.table.seats) if n != seat for uid in other.hand),
        }
        assert not any(other.hand for n, other in enumerate(view.seats) if n != seat)
        assert secret.isdisjoint(shown.uid for other in view.seats for shown in _cards_shown(other))


def play_out(name, seed, thorough_one_in=40):
    """Returns the number of actions. At one decision in so many, every offered action and a view are tried as well."""
    setup, chance = random_setup(name, seed), random.Random(seed)
    game, actions = start(setup), []
    cards = None if name == DUELL else stock(game)
    while not game.outcome:
        legal = game.legal_actions()
        assert len(set(legal)) == len(legal) > 0
        if chance.randrange(thorough_one_in) == 0:
            for action in legal:
                assert game.describe(action)
                game.copy().apply(action)
            check_secrecy(game, chance.randrange(game.seat_count), seed)
            game.view(NOBODY)
        actions.append(chance.choice(legal))
        turn = game.turn
        game.apply(actions[-1])
        if cards and (game.turn != turn or game.outcome):
            assert stock(game) == cards
        assert len(actions) < MOST_ACTIONS
    assert not game.legal_actions()
    again = start(setup)
    for action in actions:
        again.apply(action)
    assert (again.view(None), again.log, again.outcome) == (game.view(None), game.log, game.outcome)
    return len(actions)

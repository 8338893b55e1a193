"""Feste Druff: a tavern brawl for two to six, from one shared pile."""

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import counted, fold
from deckbuilder.errors import InputError
from deckbuilder.games.feste_druff.game import Brawl
from deckbuilder.games.feste_druff.table import Table
from deckbuilder.games.setup import Position, Setup


def start(setup: Setup, logged: bool = True) -> Brawl:
    assert setup.rules is not None
    players, position = setup.rules.players, setup.position
    if not players.min <= len(setup.seats) <= players.max:
        raise InputError(f"{setup.rules.name} is for {players.min} to {players.max} players, not {len(setup.seats)}")
    if not 0 <= setup.first < len(setup.seats):
        raise InputError(f"player {setup.first + 1} cannot start: there are {len(setup.seats)}")
    names = [seat.name or f"Player {number}" for number, seat in enumerate(setup.seats, 1)]
    cards = _cards_of(position) if position else setup.seats[0].main
    table = Table(cards, names, players.life, players.opening_hand, setup.seed)
    table.log = [] if logged else None
    if position:
        _arrange(table, position)
        return Brawl(table, position.turn, has_drawn=True)
    table.turn_seat = setup.first
    _deal(table, setup)
    return Brawl(table)


def _deal(table: Table, setup: Setup) -> None:
    needed = table.hand_size * len(table.seats)
    if len(table.cards) < needed:
        size = counted(len(table.cards), "card")
        raise InputError(f"the pile has {size}, and dealing to {len(table.seats)} players takes {needed}")
    table.pile = list(range(len(table.cards)))
    table.chance.shuffle(table.pile)
    for player, seat in zip(table.seats, setup.seats, strict=True):
        for name in seat.opening[: table.hand_size]:
            uid = next((uid for uid in table.pile if fold(table.cards[uid].name) == fold(name)), None)
            if uid is None:
                raise InputError(f'the pile has too few of "{name}" for the opening hands')
            table.pile.remove(uid)
            player.take(uid)
    for number, player in enumerate(table.seats):
        table.draw(number, table.hand_size - len(player.hand))


def _cards_of(position: Position) -> list[Card]:
    return [
        card
        for seat in position.seats
        for card in (*seat.hand, *seat.deck, *seat.graveyard, *(placed.card for placed in seat.field))
    ]


def _arrange(table: Table, position: Position) -> None:
    """The players' decks, one below the other, are the pile."""
    uids = iter(range(len(table.cards)))
    for number, (player, seat) in enumerate(zip(table.seats, position.seats, strict=False)):
        for _ in seat.hand:
            player.take(next(uids))
        table.pile += [next(uids) for _ in seat.deck]
        table.discards += [(number, next(uids)) for _ in seat.graveyard]
        for placed, uid in zip(seat.field, uids, strict=False):
            kind = table.scripts[uid].kind
            if kind not in ("style", "weapon"):
                raise InputError(
                    f'player {number + 1}: "{placed.card.name}" is no style or weapon, to lie on the field'
                )
            if any(table.scripts[other].kind == kind for other in player.gear):
                raise InputError(f'player {number + 1}: "{placed.card.name}" is a second {kind} on the field')
            table.lay_out(number, uid)
        if seat.life is not None and seat.life > 0:
            player.life = seat.life
        elif seat.life is not None:
            table.hurt(number, player.life)
    table.pile.reverse()

"""Cards moved by hand: to piles, onto the field and under other cards. Each act returns its words for the log."""

import re

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import counted, listed
from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.actions import manual_checks as checks
from deckbuilder.games.duel_monsters.actions import normal_summons
from deckbuilder.games.duel_monsters.changes import move_card
from deckbuilder.games.duel_monsters.changes.events import emit
from deckbuilder.games.duel_monsters.model.card_definition import definition_of
from deckbuilder.games.duel_monsters.model.state import EVERYONE, Event, Piece, Scope, Table
from deckbuilder.games.duel_monsters.model.zones import EXTRA_SLOTS, opposite_extra_slot, slot_named, zone_name
from deckbuilder.games.protocol import NOBODY, Action, IllegalAction

_PILES = {
    "hand": "in the hand", "top": "on top of the deck", "bottom": "under the deck", "deck": "into the deck",
    "graveyard": "in the graveyard", "banished": "among the banished cards", "extra": "in the extra deck",
}  # fmt: skip
_WAYS = {"destroyed": ("graveyard", "destroy"), "banished down": ("banished", "face-down")}
"""A pile, and the mark with which a card goes there."""
_BY_HAND = frozenset({"by hand"})
_COUNT = "[1-9][0-9]{0,2}"
_NO_ROOM = "There is no free zone for it."


def put(table: Table, action: Action) -> str:
    uid = checks.movable(table, action.card)
    if action.option in _PILES or action.option in _WAYS:
        return _to_a_pile(table, uid, action.option, NOBODY if action.target == NOBODY else checks.seat(table, action))
    posture, _, zone = action.option.partition("@")
    if posture not in normal_summons.POSTURES["any"] and posture not in (verbs.FACE_UP, verbs.FACE_DOWN):
        raise IllegalAction(f'"{action.option[:40]}" is no place for a card.')
    piece = _lay(table, uid, checks.seat(table, action), posture, zone)
    lying = [f"{piece.mode} mode".replace("defense", "defence")] * piece.monster
    lying += ["face up" if piece.face_up else "face down"] * (not (piece.monster and piece.face_up))
    place = zone_name(piece.slot, monster=piece.monster) if table.board.names_slots else piece.zone
    lying += [f"at {place}"] * bool(place)
    return f"{table.name(piece.uid)} is put on the field of {table.sides[piece.seat].name} ({', '.join(lying)})"


def _send(table: Table, uid: int, pile: str, *marks: str, seat: int = NOBODY) -> None:
    link = checks.effect_by_hand(table)
    cause = link.source.uid if link else NOBODY
    move_card.send(table, uid, pile, frozenset(marks) | ({"effect"} if link else set()), cause, seat)


def _to_a_pile(table: Table, uid: int, option: str, seat: int) -> str:
    """The rules may send it elsewhere, so the words are those of where it ends up."""
    pile, *marks = _WAYS.get(option, (option,))
    name = "a card" if table.where[uid] == "extra" and uid not in table.turned_over else table.name(uid)
    _send(table, uid, pile, *marks, seat=seat)
    place = table.where[uid]
    if place == "gone":
        return f"{name} vanishes"
    if place in ("graveyard", "banished") and uid not in table.turned_over:
        name = table.name(uid)
    deed = {"destroyed": "destroyed and put", "banished down": "put face down"}.get(option, "put")
    where = _PILES[pile if place == "deck" and pile in ("top", "bottom") else place]
    return f"{name} is {deed} {where} of {table.sides[table.holder[uid]].name}"


def _slot(table: Table, uid: int, seat: int, monster: bool, zone: str) -> int:
    """The slot that a zone's name stands for, which has to be free."""
    board = table.board
    rows = (True, False) if board.shares_zones else (monster,)
    names = {zone_name(slot, monster=row) for slot in range(board.slots) for row in rows}
    if board.names_slots and (table.rules.board.extra_zones or not monster):
        names |= {zone_name(slot, monster=monster) for slot in EXTRA_SLOTS}
    if zone not in names:
        exists = re.fullmatch("field|[msx][1-9]", zone)
        raise IllegalAction("It cannot lie so in that zone." if exists else f'There is no zone "{zone[:10]}".')
    slot = slot_named(zone)
    taken = [each.slot for each in board.beside(table, seat, monster) if each.uid != uid]
    if monster and slot in EXTRA_SLOTS:
        theirs = (each for other in table.opponents(seat) for each in table.monsters(other) if each.uid != uid)
        taken += [opposite_extra_slot(each.slot) for each in theirs]
    if slot in taken and (zone != "field" or uid in table.pieces):
        raise IllegalAction("That zone is taken.")
    return slot


def _place(table: Table, uid: int, seat: int, monster: bool, zone: str) -> tuple[str, int]:
    """The zone of a grid, and the slot, either of which may be left open."""
    board, piece = table.board, table.pieces.get(uid)
    checks.no_zone_is_promised(table)
    if zone and not board.zones:
        return "", _slot(table, uid, seat, monster, zone)
    if zone and zone not in board.zones:
        raise IllegalAction(f'There is no zone "{zone[:10]}".')
    stays = piece is not None and (piece.seat, piece.monster) == (seat, monster)
    to_the_field_zone = board.names_slots and not (monster or piece) and table.cards[uid].is_field_spell
    if not (stays or to_the_field_zone) and board.room(table, seat, monster, uid) <= 0:
        raise IllegalAction(_NO_ROOM)
    if not monster:
        return "", piece.slot if piece and stays else NOBODY
    zone = zone or (piece.zone if piece else "") or next(iter(board.zones_for(table, seat, uid)), "")
    return zone, piece.slot if piece and stays else NOBODY


def _lay(table: Table, uid: int, seat: int, posture: str, named_zone: str) -> Piece:
    mode = posture.split()[0] if posture in normal_summons.POSTURES["any"] else ""
    face_up, piece, origin = not posture.endswith("down"), table.pieces.get(uid), table.where[uid]
    zone, slot = _place(table, uid, seat, bool(mode), named_zone)
    if piece is None:
        table.properly_summoned |= {uid}
        table.scope = table.scope if table.question else Scope()
        piece = move_card.enter(
            table, uid, seat, mode, face_up, _BY_HAND if face_up else move_card.NO_MARKS, zone, slot
        )
        if mode and face_up:
            emit(table, Event("summon", piece.uid, NOBODY, seat, frozenset({"special", f"from:{origin}"})))
    else:
        piece.seat = piece.keeper = seat
        piece.monster, piece.mode, piece.face_up = bool(mode), mode, face_up
        piece.zone, piece.home, piece.slot = zone, piece.home or zone, slot
        piece.how, piece.host = piece.how | _BY_HAND, NOBODY if mode else piece.host
        if slot == NOBODY:
            table.board.seat_piece(table, piece)
    outermost = piece.slot in (0, table.board.slots - 1) and table.rules.board.pendulum_zones
    piece.scale = outermost and face_up and not mode and table.cards[piece.uid].is_pendulum
    table.in_force = None
    return piece


def attach(table: Table, action: Action) -> str:
    uid = checks.movable(table, action.card)
    if action.target == NOBODY:
        return _detach(table, uid)
    host = checks.piece(table, action.target)
    if not host.monster or host.uid == uid:
        raise IllegalAction("A card is attached to a monster other than itself.")
    piece = table.pieces.get(uid)
    if action.option == verbs.MATERIAL:
        if table.cards[uid].card.is_token:
            raise IllegalAction("A token cannot be a material.")
        under = move_card.put_under(table, uid)
        host.under += under
        table.in_force = None
        return f"{table.name(uid)} is attached to {table.name(host.uid)} as a material"
    if piece is None or piece.monster or not piece.face_up:
        # A monster becomes equipment on the side of its bearer, and any other card on its own.
        seat = host.seat if table.cards[uid].is_monster else table.controller(uid)
        piece = _lay(table, uid, seat, verbs.FACE_UP, "")
    piece.host, piece.scale, piece.how, table.in_force = host.uid, False, piece.how or _BY_HAND, None
    return f"{table.name(piece.uid)} is attached to {table.name(host.uid)}"


def _detach(table: Table, uid: int) -> str:
    if table.where[uid] == "under":
        _send(table, uid, "graveyard")
    elif checks.piece(table, uid).host == NOBODY:
        raise IllegalAction("That card is not attached.")
    else:
        table.pieces[uid].host = NOBODY
    table.in_force = None
    return f"{table.name(uid)} is detached"


def token(table: Table, action: Action) -> str:
    seat = checks.seat(table, action)
    pattern = r"([0-9]{1,9})/([0-9]{1,9})(?:@(\w{1,10}))?(?:/(.{0,100}))?"
    attack, defense, zone, name = checks.read(pattern, action, "500/300/Sheep").groups("")
    name = name.strip() or "Token"
    card = Card(name, ("monster",), level=1, attack=int(attack), defense=int(defense), subtypes=("normal", "token"))
    # A refusal must leave no card behind, so it is tried on a copy first.
    for world in (table.copy(), table):
        _lay(world, world.add_card(definition_of(card), seat), seat, verbs.IN_ATTACK, zone)
    return f"{table.sides[seat].name} gets the token {name} ({card.attack}/{card.defense})"


def _top_cards(table: Table, seat: int, count: int) -> list[int]:
    if not table.sides[seat].deck:
        raise IllegalAction("That deck is empty.")
    return table.sides[seat].deck[::-1][:count]


def draw(table: Table, action: Action) -> str:
    seat = checks.seat(table, action)
    checks.movable(table, _top_cards(table, seat, 1)[0])
    drawn = move_card.draw(table, seat, 1)
    return f"{table.sides[seat].name} {'draws a card' if drawn else 'is kept from drawing by an effect'}"


def mill(table: Table, action: Action) -> str:
    seat, count = checks.seat(table, action), int(checks.read(_COUNT, action, "3")[0])
    cards = [checks.movable(table, uid) for uid in _top_cards(table, seat, count)]
    for uid in cards:
        _send(table, uid, "graveyard")
    return f"{table.sides[seat].name} mills {listed([table.name(uid) for uid in cards])}"


def excavate(table: Table, action: Action) -> str:
    seat, count = checks.seat(table, action), int(checks.read(_COUNT, action, "3")[0])
    cards = _top_cards(table, seat, count)
    table.known.update(dict.fromkeys(cards, EVERYONE))
    names = listed([table.name(uid) for uid in cards])
    return f"{table.sides[seat].name} excavates {counted(len(cards), 'card')}: {names}"


def search(table: Table, action: Action) -> str:
    uid = checks.movable(table, action.card)
    if table.where[uid] != "deck":
        raise IllegalAction("That card is not in a deck.")
    seat = table.holder[uid]
    _send(table, uid, "hand", seat=seat)
    table.known[uid] = EVERYONE
    move_card.shuffle(table, seat)
    return f"{table.sides[seat].name} takes {table.cards[uid].name} from the deck, and shuffles it"

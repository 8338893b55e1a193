"""Steps that change what lies on the field: modes, control and equipment."""

from deckbuilder.games.duel_monsters.changes import move_card, seating
from deckbuilder.games.duel_monsters.changes.events import emit
from deckbuilder.games.duel_monsters.effects.picking import (
    Pick,
    can_pick,
    on_the_field,
    pick_cards,
    shuffle_after_search,
)
from deckbuilder.games.duel_monsters.effects.runner import carries_out, report, succeeded
from deckbuilder.games.duel_monsters.evaluate import continuous, filters, references, selectors
from deckbuilder.games.duel_monsters.model.state import Event, Piece, Scope, Table, Uids
from deckbuilder.games.duel_monsters.summon.placement import MODE_NAMES
from deckbuilder.games.protocol import NOBODY
from deckbuilder.script.effects import Equip, GiveControl, SetCard, SwapControl, Turn

OTHER_MODE = {"attack": "defense", "defense": "attack"}
_ATTACHED = frozenset({"attached"})


def switch(table: Table, piece: Piece) -> None:
    piece.mode = OTHER_MODE[piece.mode]
    emit(table, Event("switch", piece.uid, NOBODY, piece.seat, frozenset({piece.mode})))


def flip(table: Table, piece: Piece, quietly: bool = False) -> None:
    move_card.turn_up(table, piece)
    table.say(f"{table.name(piece.uid)} is turned face up.")
    if not quietly:
        emit(table, Event("flip", piece.uid, NOBODY, piece.seat))


def _turning(table: Table, piece: Piece, step: Turn) -> tuple[bool, str]:
    """Whether the step changes the monster's mode, and to which face it turns it."""
    if table.cards[piece.uid].link_rating:
        return False, ""
    switches = step.mode not in ("", piece.mode) and not table.board.why_no_switch(piece)
    face = step.face or (
        "up" if switches and piece.mode == "defense" and table.rules.summon.face_down == "defence" else ""
    )
    if face == "down" and (table.rules.summon.face_down == "never" or table.cards[piece.uid].card.is_token):
        face = ""
    return switches, face if (face == "up") != piece.face_up else ""


def _monster(table: Table, scope: Scope, uid: int) -> bool:
    return on_the_field(table, scope, uid) and table.pieces[uid].monster


def _can_turn(table: Table, scope: Scope, step: Turn) -> bool:
    cards = (uid for uid in selectors.all_matching(table, scope, step.cards) if _monster(table, scope, uid))
    return any(any(_turning(table, table.pieces[uid], step)) for uid in cards)


@carries_out(Turn, _can_turn)
def _turn(table: Table, step: Turn) -> None:
    pick_cards(table, Pick(step.cards, "to turn", _monster), (_turn_picked, step))


def _turn_picked(table: Table, cards: Uids, step: Turn) -> None:
    turned = []
    for uid in cards:
        piece = table.pieces[uid]
        switches, face = _turning(table, piece, step)
        if switches:
            table.say(f"{table.name(uid)} changes to {MODE_NAMES[OTHER_MODE[piece.mode]]}.")
            switch(table, piece)
        if face == "up":
            flip(table, piece, step.quietly)
        elif face:
            table.say(f"{table.name(uid)} is turned face down.")
            move_card.turn_down(table, piece)
        turned += [uid] if switches or face else []
    report(table, cards, step.cards.ref)
    table.scope = table.scope._replace(result=len(turned), done=bool(turned))


def _can_change_hands(table: Table, scope: Scope, uid: int) -> bool:
    return _monster(table, scope, uid) and not continuous.holds(table, "no-control-change", uid)


def _handing_over(table: Table, scope: Scope, step: GiveControl) -> Pick:
    seats = references.players(table, scope, step.player)
    room = table.board.room_for_effect(table, scope, seats[0]) if seats else 0
    return Pick(step.cards, "to change sides", _can_change_hands, room)


@carries_out(GiveControl, lambda table, scope, step: can_pick(table, scope, _handing_over(table, scope, step)))
def _give_control(table: Table, step: GiveControl) -> None:
    pick_cards(table, _handing_over(table, table.scope, step), (_give_picked, step))


def _give_picked(table: Table, cards: Uids, step: GiveControl) -> None:
    for uid in cards:
        _give(table, table.pieces[uid], references.players(table, table.scope, step.player)[0])
    report(table, cards, step.cards.ref)


def _give(table: Table, piece: Piece, seat: int) -> None:
    piece.keeper = seat
    if piece.seat != seat:
        move_card.hand_over(table, piece, seat, table.scope.actor)


@carries_out(SwapControl)
def _swap_control(table: Table, step: SwapControl) -> None:
    scope = table.scope
    both = [uid for cards in (step.first, step.second) for uid in selectors.matching(table, scope, cards)[:1]]
    done = len(set(both)) == 2 and all(_can_change_hands(table, scope, uid) for uid in both)
    if done:
        first, second = (table.pieces[uid] for uid in both)
        seats, second.slot = (second.seat, first.seat), NOBODY
        _give(table, first, seats[0])
        _give(table, second, seats[1])
    table.scope = scope._replace(it=tuple(both), that=tuple(both), done=done)


def _can_bear(table: Table, scope: Scope, uid: int) -> bool:
    piece = table.pieces.get(uid)
    if "one-union" in table.cards[scope.source].script.restrictions:
        worn = (other for other in table.pieces.values() if other.host == uid)
        if any("kind:union" in table.cards[other.uid].tags for other in worn):
            return False
    return piece is not None and piece.monster and piece.face_up and table.board.can_bear_equipment(piece)


def _attachable(table: Table, scope: Scope, uid: int) -> bool:
    piece = table.pieces.get(uid)
    if piece and not piece.monster:
        return True
    playing = scope.playing and uid == scope.source
    return table.where[uid] != "gone" and (playing or table.board.room(table, scope.you, False, ignoring=uid) > 0)


def _can_equip(table: Table, scope: Scope, step: Equip) -> bool:
    host, cards = Pick(step.host, "", _can_bear), Pick(step.cards, "", _attachable)
    return can_pick(table, scope, host) and can_pick(table, scope, cards)


@carries_out(Equip, _can_equip)
def _equip(table: Table, step: Equip) -> None:
    pick_cards(table, Pick(step.host, "to equip", _can_bear, most=1), (_host_picked, step))


def _host_picked(table: Table, hosts: Uids, step: Equip) -> None:
    if hosts:
        pick_cards(table, Pick(step.cards, "to attach", _attachable), (_attach, hosts[0], step))
    else:
        succeeded(table, False)


def _attach(table: Table, cards: Uids, host: int, step: Equip) -> None:
    done = False
    for uid in cards:
        if uid == host or host not in table.pieces or not _attachable(table, table.scope, uid):
            continue
        piece = table.pieces.get(uid)
        if uid != table.scope.source and not filters.can_be_worn(table, uid, host):
            continue
        if piece is None or piece.monster:
            # A monster that another card takes in has no effects of its own.
            asleep = uid != table.scope.source and table.cards[uid].is_monster
            piece = move_card.enter(table, uid, table.scope.you, "", True, move_card.NO_MARKS if asleep else _ATTACHED)
            seating.let_choose_slot(table, table.scope.you, uid)
        piece.host, table.in_force, done = host, None, True
        table.say(f"{table.name(uid)} is attached to {table.name(host)}.")
        emit(table, Event("equip", host, uid, piece.seat))
    shuffle_after_search(table, step.cards)
    succeeded(table, done)


def _off_the_field(table: Table, scope: Scope, uid: int) -> bool:
    return table.where[uid] not in ("field", "gone", "under") and not table.cards[uid].is_monster


def _setting(table: Table, scope: Scope, step: SetCard) -> Pick:
    return Pick(step.cards, "to set", _off_the_field, table.board.room_for_effect(table, scope, scope.actor, False))


@carries_out(SetCard, lambda table, scope, step: can_pick(table, scope, _setting(table, scope, step)))
def _set_card(table: Table, step: SetCard) -> None:
    pick_cards(table, _setting(table, table.scope, step), (_set_picked, step))


def _set_picked(table: Table, cards: Uids, step: SetCard) -> None:
    actor = table.scope.actor
    for uid in cards:
        table.say(f"{table.sides[actor].name} sets {table.name(uid)}.")
    lying = tuple(move_card.enter(table, uid, actor, "", False).uid for uid in cards)
    for uid in lying:
        seating.let_choose_slot(table, actor, uid)
    report(table, lying)
    shuffle_after_search(table, step.cards)

"""Asking which zone a card takes, where the zones have names."""

from collections.abc import Sequence

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.model.state import Table, Task
from deckbuilder.games.duel_monsters.model.zones import slot_named, zone_name
from deckbuilder.games.protocol import NOBODY, Action


def ask_for_slot(
    table: Table, chooser: int, uid: int, slots: Sequence[int], monster: bool, then: Task, seat: int = NOBODY
) -> None:
    """`then` is given the slot before its further arguments. The zones are the chooser's, or those of a `seat`."""
    wanted, table.wanted_slot = table.wanted_slot, NOBODY
    slots = [wanted] if wanted in slots else slots
    whose = NOBODY if seat == chooser else seat
    actions = [Action(verbs.ZONE, NOBODY, whose, zone_name(slot, monster=monster)) for slot in slots]
    name = table.name(uid) if uid in table.pieces else table.cards[uid].name
    table.ask(chooser, f"Choose a zone for {name}.", actions, (_chosen, then), "zone")


def _chosen(table: Table, action: Action, then: Task) -> None:
    then[0](table, slot_named(action.option), *then[1:])


def let_choose_slot(table: Table, chooser: int, uid: int) -> None:
    """For a card that an effect has just put into the first free zone."""
    if table.board.names_slots:
        table.pieces[uid].unseated = True
        table.then((_ask_again, chooser, uid))


def _ask_again(table: Table, chooser: int, uid: int) -> None:
    if piece := table.pieces.get(uid):
        waiting = [each.uid for each in table.pieces.values() if each.unseated]
        slots = table.board.free_slots(table, piece.seat, uid, piece.monster, waiting) or [piece.slot]
        ask_for_slot(table, chooser, uid, slots, piece.monster, (_move_over, uid), piece.seat)


def _move_over(table: Table, slot: int, uid: int) -> None:
    piece = table.pieces[uid]
    for other in table.board.beside(table, piece.seat, piece.monster):
        other.slot = piece.slot if other.slot == slot and other is not piece else other.slot
    piece.slot, piece.unseated = slot, False

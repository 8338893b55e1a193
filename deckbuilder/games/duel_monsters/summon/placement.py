"""A monster coming to the field, whatever brings it: its mode, its zone, and what all are told."""

from typing import NamedTuple

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.changes import move_card, seating
from deckbuilder.games.duel_monsters.changes.events import emit, time_passes
from deckbuilder.games.duel_monsters.evaluate import continuous, dispatch
from deckbuilder.games.duel_monsters.model.state import Event, Table, Uids
from deckbuilder.games.duel_monsters.model.wording import speaks_card_game
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.script.rule_names import PlayerRuleName

MODE_NAMES = {"attack": "attack mode", "defense": "defence mode"}
_MODES = [Action(verbs.ANSWER, option=mode) for mode in MODE_NAMES]
_BARS: dict[str, PlayerRuleName] = {
    "normal": "no-normal-summon",
    "flip": "no-flip-summon",
    "special": "no-special-summon",
}


class Coming(NamedTuple):
    uid: int
    seat: int
    how: frozenset[str]
    """The marks of its summon. With none, it is not summoned but only comes back."""
    mode: str = ""
    face_up: bool = True
    under: Uids = ()
    maker: int = NOBODY
    decay: int = 0
    offered: Uids = ()


def why_barred(table: Table, seat: int, uid: int, way: str) -> str:
    """What forbids a player this "normal", "flip" or "special" summon."""
    if continuous.player_rule(table, _BARS[way], seat, uid):
        return "An effect forbids this summon."
    card = table.cards[uid]
    script = card.script
    for concerned, condition in script.summon_conditions:
        if concerned == way and not dispatch.hold(table, table.scope_of(uid, seat), (condition,)):
            return "The condition for summoning it is not met."
    if way == "normal" and "set-only" in script.restrictions:
        return "It can only be set."
    twins = table.monsters(seat) if "unique" in script.restrictions else []
    if twins and any(each.face_up and table.cards[each.uid].name == card.name for each in twins):
        return "You can control only one of it."
    return ""


def arrive(table: Table, coming: Coming, chooser: int) -> None:
    if table.cards[coming.uid].link_rating:
        coming = coming._replace(mode="attack", face_up=True)
    if not table.board.has_room_for(table, coming.seat, coming.uid, True, (table.board.vacating(table, table.scope),)):
        for uid in coming.under:
            move_card.send(table, uid, "graveyard")
    elif coming.mode in MODE_NAMES:
        _find_zone(table, coming, chooser)
    else:
        table.ask(
            chooser,
            f"In which mode does {table.cards[coming.uid].name} come?",
            _MODES,
            (_mode, coming, chooser),
            "mode",
        )


def _mode(table: Table, action: Action, coming: Coming, chooser: int) -> None:
    hidden = coming.mode == "either" and action.option == "defense" and table.rules.summon.face_down != "never"
    _find_zone(table, coming._replace(mode=action.option, face_up=not hidden), chooser)


def _find_zone(table: Table, coming: Coming, chooser: int) -> None:
    if table.board.names_slots:
        slots = table.board.free_slots(table, coming.seat, coming.uid, True)
        seating.ask_for_slot(table, chooser, coming.uid, slots, True, (_slot, coming), coming.seat)
        return
    zones = table.board.zones_for(table, coming.seat, coming.uid)
    if zones and not table.cards[coming.uid].card.is_token:
        actions = [Action(verbs.ZONE, option=zone) for zone in zones]
        table.ask(chooser, f"Choose a zone for {table.cards[coming.uid].name}.", actions, (_zone, coming), "zone")
    else:
        _land(table, coming, zones[0] if zones else "")


def _zone(table: Table, action: Action, coming: Coming) -> None:
    _land(table, coming, action.option)


def _slot(table: Table, slot: int, coming: Coming) -> None:
    _land(table, coming, "", slot)


def _land(table: Table, coming: Coming, zone: str, slot: int = NOBODY) -> None:
    seat, origin = coming.seat, table.where[coming.uid]
    how = coming.how and coming.how | {f"from:{origin}"}
    piece = move_card.enter(table, coming.uid, seat, coming.mode, coming.face_up, how, zone, slot)
    piece.under, piece.maker, piece.decay, piece.offered = coming.under, coming.maker, coming.decay, coming.offered
    if table.log is not None:
        verb = "sets" if not piece.face_up else "summons" if coming.how else "gets back"
        if verb == "summons" and speaks_card_game(table.rules):
            verb = "Normal Summons" if "normal" in coming.how else "Special Summons"
        text = f"{table.sides[seat].name} {verb} {table.name(piece.uid)} in {MODE_NAMES[piece.mode]}"
        table.say(f"{text} at {zone}." if zone else f"{text}.", "move" if "normal" in coming.how else "detail", seat)
    if piece.uid != coming.uid and coming.uid in table.scope.it:
        now = tuple(piece.uid if uid == coming.uid else uid for uid in table.scope.it)
        table.scope = table.scope._replace(it=now, that=now)
    if how:
        announce(table, Event("summon" if piece.face_up else "set", piece.uid, NOBODY, seat, how, len(coming.offered)))


def announce(table: Table, event: Event) -> None:
    """A summon that starts no chain can be negated before it succeeds."""
    by_the_rules = "special" not in event.marks or "procedure" in event.marks
    if by_the_rules and event.kind == "summon" and table.rules.timing.spell_speeds and not table.chain:
        table.pieces[event.card].pending, table.in_force = True, None
        table.summoning += (event._replace(kind="summoning"),)
        return
    if by_the_rules:
        time_passes(table)
    emit(table, event)


def complete_summons(table: Table, attempts: tuple[Event, ...]) -> None:
    """Those that were not negated."""
    time_passes(table)
    succeeded = [event for event in attempts if event.card in table.pieces and table.pieces[event.card].pending]
    for event in succeeded:
        table.pieces[event.card].pending, table.in_force = False, None
    for event in succeeded:
        if "procedure" in event.marks:
            table.properly_summoned |= {event.card}
        if "flip" in event.marks:
            emit(table, Event("flip", event.card, NOBODY, event.seat))
        emit(table, event._replace(kind="summon"))

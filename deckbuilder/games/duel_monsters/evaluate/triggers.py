"""Whether a trigger describes an event."""

from deckbuilder.games.duel_monsters.evaluate import references, selectors
from deckbuilder.games.duel_monsters.model.state import Event, Scope, Table, Uids
from deckbuilder.games.protocol import NOBODY
from deckbuilder.script.terms import Cards, Trigger, Triggers


def times_happened(table: Table, scope: Scope, triggers: Triggers, among: tuple[Event, ...]) -> int:
    return sum(any(set_off(table, scope, trigger, event, past=True) for trigger in triggers) for event in among)


def set_off(table: Table, scope: Scope, trigger: Trigger, event: Event, past: bool = False) -> Scope | None:
    """If the trigger describes the event, the scope with its pronouns pointing into it."""
    if trigger.event != event.kind or (trigger.marks and any(map(event.marks.isdisjoint, trigger.marks))):
        return None
    if trigger.player and (event.seat == NOBODY or not references.is_among(table, scope, trigger.player, event.seat)):
        return None
    if event.amount < trigger.least or ("replay" in event.marks and trigger.role == "card" and not trigger.other):
        return None
    pairs = [(event.card, other) for other in event.aims or (event.other,)]
    if event.kind == "draw":
        pairs = [(uid, NOBODY) for uid in event.aims]
    if trigger.role != "card":
        pairs = [pair[::-1] for pair in pairs] + (pairs if trigger.role == "either" else [])
    past = past or "from:field" in event.marks
    for subject, counterpart in pairs:
        if _is(table, scope, trigger.cards, subject, past) and _is(table, scope, trigger.other, counterpart, past):
            return _pointing(table, scope, trigger, event, subject, counterpart)
    return None


def _is(table: Table, scope: Scope, cards: Cards | None, uid: int, past: bool) -> bool:
    if cards is None:
        return True
    if cards.ref == "equipped" and past:
        piece = table.pieces.get(scope.source)
        return piece is not None and piece.host == uid
    # A monster that a battle has just turned up still counts as face down to the other one.
    return uid != NOBODY and selectors.fits(
        table, scope, cards, uid, False, past, table.battle is not None and not cards.ref
    )


def _pointing(table: Table, scope: Scope, trigger: Trigger, event: Event, subject: int, counterpart: int) -> Scope:
    main: Uids = () if subject == NOBODY else (subject,)
    second: Uids = () if counterpart == NOBODY else (counterpart,)
    it, that = main or scope.it, main or scope.that
    if trigger.cards and trigger.cards.ref in ("self", "equipped"):
        own_move = event.kind == "move" and trigger.role == "card"
        that = scope.that if scope.that and own_move else second or main
        it = second if trigger.other and not own_move else main
    seats = [event.seat, *(references.last_controller(table, uid) for uid in main + second)]
    rival = next((seat for seat in seats if seat != NOBODY and table.opposed(seat, scope.you)), NOBODY)
    cause = (second if trigger.role == "card" else main) if event.kind != "damage" else main
    return scope._replace(
        it=it, that=that, cause=cause, they=event.seat, rival=rival, result=event.amount, dealt=event.amount
    )

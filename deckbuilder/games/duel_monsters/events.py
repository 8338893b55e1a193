"""Things that happen, and the abilities that they set off."""

from deckbuilder.games.duel_monsters import influence, referring, selection
from deckbuilder.games.duel_monsters.state import Delayed, Event, Scope, Table, Triggered, Uids, Whereabouts
from deckbuilder.games.protocol import NOBODY
from deckbuilder.language.terms import Cards, Has, Trigger, Triggers

ALWAYS_HEARD = frozenset({"summon", "attack", "end"})
"""The events, besides an activation, that any face-down card may answer."""
_WITHIN_EARSHOT = ("duelist", "hand", "graveyard", "banished")
_UNANSWERED = ("activate", "resolved")


def emit(table: Table, event: Event) -> None:
    if event.kind not in table.heard:
        return
    table.history += (event,)
    if event.kind not in _UNANSWERED:
        table.events += (event,)
    cards, kind = table.cards, event.kind
    for uid, piece in table.pieces.items():
        awake = kind in cards[uid].listeners and piece.face_up and (piece.monster or piece.how)
        if awake and uid not in influence.in_force(table).silenced:
            _listen(table, event, uid, piece.seat, "field")
    for uid in table.beside_the_field:
        if kind in cards[uid].listeners and not (kind == "move" and uid == event.card):
            place, seat = table.where[uid], table.holder[uid]
            if place in _WITHIN_EARSHOT and not table.sides[seat].out:
                _listen(table, event, uid, seat, place.replace("duelist", "field"))
    if kind == "move" and kind in cards[event.card].listeners and "negated" not in event.marks:
        _listen(table, event, event.card, table.holder[event.card], "")
    if table.delayed:
        table.delayed = tuple(after for each in table.delayed for after in _counted_down(table, event, each))


def _listen(table: Table, event: Event, uid: int, seat: int, place: str) -> None:
    """With no place, the card has just moved, and only hears of that."""
    heard = set()
    for number, ability, trigger in table.cards[uid].listeners[event.kind]:
        if number in heard or (ability.place != place if place else not _is_about(table, trigger, uid)):
            continue
        if scope := set_off(table, table.scope_of(uid, seat), trigger, event):
            heard.add(number)
            if ability.collective and any(
                (each.scope.source, each.number) == (uid, number) for each in table.triggered
            ):
                continue
            # An equip card is about to follow its monster.
            follows = event.kind == "move" and uid in table.pieces and table.pieces[uid].host == event.card
            table.triggered += (Triggered(number, scope, "" if follows else table.where[uid]),)


def _is_about(table: Table, trigger: Trigger, uid: int) -> bool:
    """Whether the trigger speaks of its own card, as "this card" or by its name."""
    if trigger.role != "card" or trigger.cards is None:
        return False
    names = (tag for test in trigger.cards.tests if isinstance(test, Has) for tag in test.tags)
    return trigger.cards.ref == "self" or any(tag.startswith("name:") and tag in table.cards[uid].tags for tag in names)


def _counted_down(table: Table, event: Event, delayed: Delayed) -> tuple[Delayed, ...]:
    trigger = delayed.trigger
    waiting = delayed.left and delayed.from_turn <= table.turn <= delayed.last_turn
    scope = set_off(table, delayed.scope, trigger, event) if waiting else None
    if scope is None:
        return (delayed,)
    due = delayed._replace(left=0)
    if trigger.cards:
        due = due._replace(scope=scope, whereabouts=whereabouts(table, scope))
    if delayed.left == 1:
        return (due,)
    rest = delayed._replace(left=delayed.left - 1)
    return (due, rest) if trigger.each else (rest,)


def times_happened(table: Table, scope: Scope, triggers: Triggers, among: tuple[Event, ...]) -> int:
    return sum(any(set_off(table, scope, trigger, event, past=True) for trigger in triggers) for event in among)


def set_off(table: Table, scope: Scope, trigger: Trigger, event: Event, past: bool = False) -> Scope | None:
    """If the trigger describes the event, the scope with its pronouns pointing into it."""
    if trigger.event != event.kind or (trigger.marks and any(map(event.marks.isdisjoint, trigger.marks))):
        return None
    if trigger.player and (event.seat == NOBODY or not referring.is_among(table, scope, trigger.player, event.seat)):
        return None
    if event.amount < trigger.least:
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
    return uid != NOBODY and selection.fits(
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
    seats = [event.seat, *(referring.last_controller(table, uid) for uid in main + second)]
    rival = next((seat for seat in seats if seat != NOBODY and table.opposed(seat, scope.you)), NOBODY)
    cause = (second if trigger.role == "card" else main) if event.kind != "damage" else main
    return scope._replace(
        it=it, that=that, cause=cause, they=event.seat, rival=rival, result=event.amount, dealt=event.amount
    )


def whereabouts(table: Table, scope: Scope) -> Whereabouts:
    return tuple(
        (uid, table.where[uid]) for uid in {*scope.me, *scope.it, *scope.that, *scope.targets, *scope.cause} - {NOBODY}
    )


def without_the_moved(table: Table, scope: Scope, earlier: Whereabouts) -> Scope:
    """An effect loses hold of a card that has gone elsewhere since."""
    moved = {uid for uid, place in earlier if table.where[uid] != place}
    if not moved:
        return scope

    def left(uids: Uids) -> Uids:
        return tuple(uid for uid in uids if uid not in moved)

    targets = tuple(NOBODY if uid in moved else uid for uid in scope.targets)
    return scope._replace(
        me=left(scope.me), it=left(scope.it), that=left(scope.that), cause=left(scope.cause), targets=targets
    )

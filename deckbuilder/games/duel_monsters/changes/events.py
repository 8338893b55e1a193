"""Things that happen, and the abilities that they set off."""

from deckbuilder.games.duel_monsters.evaluate import continuous
from deckbuilder.games.duel_monsters.evaluate.triggers import set_off, together
from deckbuilder.games.duel_monsters.model.state import (
    Arrived,
    Battle,
    Delayed,
    Event,
    Scope,
    Table,
    Triggered,
    Whereabouts,
)
from deckbuilder.script.terms import Has, Trigger

ALWAYS_HEARD = frozenset({"summon", "attack", "end"})
"""The events, besides an activation, that any face-down card may answer."""
HEARD_BY_HAND = frozenset({"move", "flip"})
"""What happens to a card, and may set off an effect that only its player can read."""
LATE = "late"
"""Marks an event that the effects which start no chain have heard of already."""
_IN_RANGE = ("duelist", "hand", "graveyard", "banished")
_LISTENING = (*_IN_RANGE, "deck")
_UNANSWERED = ("activate", "resolved", "stood-in")
_DONE_TO_CARDS = ("move", "summon", "set")


def emit(table: Table, event: Event, listeners: bool = True) -> None:
    if event.kind not in table.heard:
        return
    if event.kind in _DONE_TO_CARDS:
        event = _stamped(table, event)
    table.history += (event,)
    if table.in_force and table.in_force.negates:
        table.in_force = None
    if event.kind == "move":
        table.arrivals = table.arrivals | {event.card: Arrived(table.ref(event.card), table.turn, event)}
    if event.kind not in _UNANSWERED:
        table.events += (event,)
    for triggered in listeners_of(table, event) if listeners else ():
        _set_off(table, triggered)
    if table.delayed:
        _count_down(table, event)


def _set_off(table: Table, triggered: Triggered) -> None:
    if earlier := _already_set_off(table, triggered):
        both = earlier._replace(
            scope=together(earlier.scope, triggered.scope), whereabouts=earlier.whereabouts + triggered.whereabouts
        )
        table.triggered = tuple(both if each is earlier else each for each in table.triggered)
    else:
        table.triggered += (triggered,)


def _count_down(table: Table, event: Event) -> None:
    table.delayed = tuple(after for each in table.delayed for after in _counted_down(table, event, each))


def _stamped(table: Table, event: Event) -> Event:
    if table.resolving is not None and table.resolving.scope.source == event.other:
        return event._replace(marks=event.marks | {"activated"}, moment=table.moment)
    return event if event.moment == table.moment else event._replace(moment=table.moment)


def time_passes(table: Table) -> None:
    """Whatever has happened is no longer the last thing that did."""
    if table.spell_speeds:
        table.moment += 1
        table.earlier_events, table.events = table.earlier_events + table.events, ()


def listeners_of(table: Table, event: Event) -> list[Triggered]:
    cards, kind = table.cards, event.kind
    found: list[Triggered] = []
    for uid in table.pieces:
        if kind not in cards[uid].listeners:
            continue
        piece = table.pieces[uid]
        awake = piece.face_up and (piece.monster or piece.how) and not piece.pending
        # A card that has come since an activation does not hear of its resolving.
        awake = awake and not (kind == "resolved" and piece.shown > event.moment)
        if awake and (table.spell_speeds or uid not in continuous.in_force(table).silenced):
            found += _listen(table, event, uid, piece.seat, piece.place)
    for uid, places in table.roster.listening.get(kind, ()):
        if (place := table.where[uid]) in places and not (kind == "move" and uid == event.card):
            seat = table.holder[uid]
            if (
                (place in _LISTENING) != (uid in table.turned_over)
                and not table.sides[seat].out
                and _was_there(table, uid)
            ):
                found += _listen(table, event, uid, seat, "field" if place == "duelist" else place)
    if kind == "move" and kind in cards[event.card].listeners and event.marks.isdisjoint(("negated", "face-down")):
        found += _heard_of_its_move(table, event)
    if kind == "move" and table.resolving and table.spell_speeds and table.where[event.card] == "hand":
        found += _heard_in_the_hand(table, event.card)
    if kind == "damage-step-end" and table.battle and table.spell_speeds:
        found += _heard_by_the_fallen(table, event, table.battle)
    return found


def _heard_of_its_move(table: Table, event: Event) -> list[Triggered]:
    uid = event.card
    heard = _listen(table, event, uid, table.holder[uid], "")
    if table.where[uid] in ("deck", "extra") and uid not in table.turned_over and table.spell_speeds:
        # Nothing is activated from there, but what needs no activation happens.
        return [each for each in heard if table.cards[uid].ability(each.number).quiet]
    return heard


def _heard_by_the_fallen(table: Table, event: Event, battle: Battle) -> list[Triggered]:
    fallen = [each.card.uid for each in battle.casualties if table.where[each.card.uid] in _IN_RANGE]
    return [
        each
        for uid in fallen
        if event.kind in table.cards[uid].listeners
        for each in _listen(table, event, uid, table.holder[uid], "field")
    ]


def _heard_in_the_hand(table: Table, uid: int) -> list[Triggered]:
    """The hand is private, so a card need not have been there yet when its event happened in this chain."""
    card = table.cards[uid]
    happened = table.earlier_events + table.events + _activations_in_the_chain(table)
    earlier = (each for each in happened if each.kind in card.listeners and each.card != uid)
    heard = (each for event in earlier for each in _listen(table, event, uid, table.holder[uid], "hand"))
    return list({each.number: each for each in heard if not card.ability(each.number).misses_timing}.values())


def _activations_in_the_chain(table: Table) -> tuple[Event, ...]:
    activations = [each for each in table.history if each.kind == "activate"]
    return tuple(activations[-activations[-1].amount :]) if activations else ()


def _was_there(table: Table, uid: int) -> bool:
    """A card does not see what happened at the moment at which it came to the graveyard."""
    if table.where[uid] != "graveyard" or not table.spell_speeds:
        return True
    return not any(each.kind == "move" and each.card == uid for each in table.events)


def _listen(table: Table, event: Event, uid: int, seat: int, place: str) -> list[Triggered]:
    """With no place, the card has just moved, and only hears of that."""
    heard: dict[int, Triggered] = {}
    for number, ability, trigger in table.cards[uid].listeners[event.kind]:
        if number in heard or (ability.place != place if place else not _is_about(table, trigger, uid)):
            continue
        if ability.quiet and LATE in event.marks:
            continue
        if scope := set_off(table, table.scope_of(uid, seat), trigger, event, early=True):
            # An equip card is about to follow its monster.
            follows = event.kind == "move" and uid in table.pieces and table.pieces[uid].host == event.card
            heard[number] = Triggered(
                number,
                scope,
                None if follows else table.ref(uid),
                event,
                table.moment,
                whereabouts(table, scope._replace(me=())),
            )
    return list(heard.values())


def _already_set_off(table: Table, new: Triggered) -> Triggered | None:
    """Things that happen together set an effect off once."""
    ability = table.cards[new.scope.source].ability(new.number)
    once_a_chain = table.spell_speeds and not ability.quiet
    for each in table.triggered:
        if (each.source, each.scope.source, each.number) == (new.source, new.scope.source, new.number):
            is_later = each.moment != new.moment
            is_at_once = table.spell_speeds and not is_later
            is_the_same = ability.collective or is_at_once or (once_a_chain and ability.optional)
            if is_the_same and not (once_a_chain and ability.misses_timing and is_later):
                return each
    return None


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


def whereabouts(table: Table, scope: Scope) -> Whereabouts:
    return tuple(map(table.ref, {*scope.me, *scope.targets}.union(*scope.bound)))


def without_the_moved(table: Table, scope: Scope, earlier: Whereabouts) -> Scope:
    """An effect loses hold of a card that has gone elsewhere since."""
    moved = {card.uid for card in earlier if not table.is_current(card)}
    if not moved:
        return scope
    me, targets, *bound = [
        tuple(uid for uid in uids if uid not in moved) for uids in (scope.me, scope.targets, *scope.bound)
    ]
    return scope._replace(me=me, bound=tuple(bound), targets=targets)

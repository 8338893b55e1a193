"""Whether a trigger describes an event."""

from itertools import zip_longest

from deckbuilder.games.duel_monsters.evaluate import dispatch, references, selectors
from deckbuilder.games.duel_monsters.model.state import Event, Scope, Table
from deckbuilder.games.protocol import NOBODY
from deckbuilder.script.selectors import FACE_DOWN
from deckbuilder.script.terms import Cards, Trigger, Triggers

_ON_THE_FIELD_THEN = frozenset({"from:field", "in:field"})


def times_happened(table: Table, scope: Scope, triggers: Triggers, among: tuple[Event, ...]) -> int:
    return sum(any(set_off(table, scope, trigger, event, past=True) for trigger in triggers) for event in among)


def set_off(
    table: Table, scope: Scope, trigger: Trigger, event: Event, past: bool = False, early: bool = False
) -> Scope | None:
    """If the trigger describes the event, the scope with its pronouns pointing into it.

    It is `early` while more may still happen at the same time.
    """
    if trigger.event != event.kind or not (found := _participants(table, scope, trigger, event, past)):
        return None
    if (trigger.alone or trigger.at_once) and not early and not _has_its_company(table, scope, trigger, event):
        return None
    return _pointing(table, scope, trigger, event, found)


def _participants(table: Table, scope: Scope, trigger: Trigger, event: Event, past: bool) -> list[tuple[int, int]]:
    """The pairs of cards that the trigger speaks of; none if it does not describe the event."""
    if trigger.marks and any(map(event.marks.isdisjoint, trigger.marks)):
        return []
    if trigger.player and not _is_player(table, scope, trigger.player, event.seat):
        return []
    if not (
        _is_player(table, scope, trigger.by, event.by) and _is_player(table, scope, trigger.origin_of, event.keeper)
    ):
        return []
    if event.amount < trigger.least or ("replay" in event.marks and trigger.role == "card" and not trigger.other):
        return []
    if trigger.witnessed and not (scope.source in table.pieces and table.pieces[scope.source].shown <= event.moment):
        return []
    if trigger.afterwards and event.moment <= scope.moment and table.spell_speeds:
        return []
    is_qualified = trigger.either or trigger.but or trigger.provided or trigger.answering
    if is_qualified and not _qualifies(table, scope, trigger, event, past):
        return []
    is_for_a_summon = event.kind == "move" and any("material" in each or "for-summon" in each for each in trigger.marks)
    others = event.aims if event.kind != "move" or is_for_a_summon else ()
    pairs = [(event.card, other) for other in others or (event.other,)]
    if event.kind == "draw":
        pairs = [(uid, NOBODY) for uid in event.aims]
    if trigger.role != "card":
        pairs = [pair[::-1] for pair in pairs] + (pairs if trigger.role == "either" else [])
    past = past or not _ON_THE_FIELD_THEN.isdisjoint(event.marks) or event.kind == "damage-step-end"
    return [
        pair
        for pair in pairs
        if _is(table, scope, trigger.cards, pair[0], past) and _is(table, scope, trigger.other, pair[1], past)
    ]


def _qualifies(table: Table, scope: Scope, trigger: Trigger, event: Event, past: bool) -> bool:
    return (
        all(_is_any(table, scope, group, event, past) for group in trigger.either)
        and not _is_any(table, scope, trigger.but, event, past)
        and (not trigger.answering or _is_any(table, scope, trigger.answering, event.answers, past))
        and dispatch.hold(table, scope, trigger.provided)
    )


def _is_any(table: Table, scope: Scope, triggers: Triggers, event: Event | None, past: bool) -> bool:
    return event is not None and any(_participants(table, scope, each, event, past) for each in triggers)


def _has_its_company(table: Table, scope: Scope, trigger: Trigger, event: Event) -> bool:
    recent = dict.fromkeys((*table.events, *table.earlier_events, *table.window, *table.earlier_window))
    kinds = (event.kind, "summoning") if event.kind == "summon" else (event.kind,)
    company = [each for each in recent if each.kind in kinds and each.moment == event.moment]
    if trigger.alone:
        return sum(not any(map(each.marks.isdisjoint, trigger.marks)) for each in company) <= 1
    return sum(bool(_participants(table, scope, trigger, each, False)) for each in company) >= trigger.at_once


def _is_player(table: Table, scope: Scope, word: str, seat: int) -> bool:
    return not word or (seat != NOBODY and references.is_among(table, scope, word, seat))


def _is(table: Table, scope: Scope, cards: Cards | None, uid: int, past: bool) -> bool:
    if cards is None:
        return True
    if uid == NOBODY:
        return cards.label > 0 and not (cards.tests or cards.ref or cards.whose)
    if cards.ref == "equipped" and past:
        piece = table.pieces.get(scope.source) or table.departed.get(scope.source)
        is_theirs = references.is_among(table, scope, cards.whose, references.last_controller(table, uid))
        return piece is not None and piece.host == uid and is_theirs
    # A monster that a battle has just turned up still counts as face down to the other one.
    as_attacked = table.battle is not None and (not cards.ref or FACE_DOWN in cards.tests)
    return selectors.fits(table, scope, cards, uid, False, past, as_attacked)


def _pointing(table: Table, scope: Scope, trigger: Trigger, event: Event, found: list[tuple[int, int]]) -> Scope:
    for side, cards in enumerate((trigger.cards, trigger.other)):
        if cards and cards.label:
            scope = scope.binding(
                cards.label, tuple(dict.fromkeys(each[side] for each in found if each[side] != NOBODY))
            )
    seats = [event.seat, *(references.last_controller(table, uid) for uid in found[0] if uid != NOBODY)]
    rival = next((seat for seat in seats if seat != NOBODY and table.opposed(seat, scope.you)), NOBODY)
    if event.kind == "damage":
        scope = scope._replace(harm="battle" if "battle" in event.marks else "effect")
    return scope._replace(they=event.seat, rival=rival, result=event.amount, dealt=event.amount, causer=event.by)


def together(first: Scope, second: Scope) -> Scope:
    """For one effect that two events have set off at once."""
    pairs = zip_longest(first.bound, second.bound, fillvalue=())
    bound = tuple(tuple(dict.fromkeys((*one, *two))) for one, two in pairs)
    return first._replace(bound=bound, result=first.result + second.result)

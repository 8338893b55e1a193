"""What the amounts of a text come to, and whether its conditions hold."""

import operator
from collections.abc import Callable, Sequence

from deckbuilder.games.duel_monsters import events, influence, referring, selection
from deckbuilder.games.duel_monsters.state import Scope, Table
from deckbuilder.language.terms import (
    EQUIPPED,
    Amount,
    Answering,
    AnyHolds,
    Compares,
    Condition,
    Declared,
    FigureOf,
    Formula,
    Happened,
    LifeOf,
    Now,
    NumberOf,
    Unless,
)

COMPARISONS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_OPERATORS["~"] = lambda left, right: abs(left - right)


def amount(table: Table, scope: Scope, value: Amount) -> int:
    if isinstance(value, int):
        return value
    if isinstance(value, Formula):
        left, right = amount(table, scope, value.left), amount(table, scope, value.right)
        return 0 if value.operator == "/" and not right else int(_OPERATORS[value.operator](left, right))
    if isinstance(value, NumberOf):
        return len(selection.all_matching(table, scope, value.cards))
    if isinstance(value, FigureOf):
        cards = value.cards
        found = (
            referring.remembered(table, scope, cards.ref)
            if cards == EQUIPPED
            else selection.all_matching(table, scope, cards)
        )
        return sum(influence.figure(table, uid, value.figure) for uid in found)
    if isinstance(value, LifeOf):
        return sum(table.sides[seat].life for seat in referring.players(table, scope, value.player))
    if isinstance(value, Happened):
        return events.times_happened(table, scope, value.triggers, table.history)
    if isinstance(value, Declared):
        return int(scope.declared.removeprefix("number:")) if scope.declared.startswith("number:") else 0
    return scope.dealt if value.what else scope.result


MOMENTS: dict[str, Callable[[Table, Scope], bool]] = {
    "done": lambda table, scope: scope.done,
    "your turn": lambda table, scope: table.turn_seat == scope.you,
    "opponent's turn": lambda table, scope: table.opposed(table.turn_seat, scope.you),
    "possible": lambda table, scope: scope.done,
    "battle": lambda table, scope: table.battle is not None,
    "draw": lambda table, scope: table.phase == "draw",
    "standby": lambda table, scope: table.phase == "standby",
    "main": lambda table, scope: table.phase == "main" and table.battle is None,
    "before attacks": lambda table, scope: not table.has_attacked,
    "first move": lambda table, scope: not (table.has_attacked or table.played),
}


def hold(table: Table, scope: Scope, conditions: Sequence[Condition]) -> bool:
    return not conditions or all(_holds(table, scope, condition) for condition in conditions)


def _holds(table: Table, scope: Scope, condition: Condition) -> bool:
    match condition:
        case Compares(left, comparison, right):
            return bool(COMPARISONS[comparison](amount(table, scope, left), amount(table, scope, right)))
        case Now(what):
            return MOMENTS[what](table, scope)
        case Answering(triggers):
            among = (*table.window, *(link.event for link in table.chain[-1:]))
            return events.times_happened(table, scope, triggers, among) > 0
        case Unless(conditions):
            return not hold(table, scope, conditions)
        case AnyHolds(choices):
            return any(hold(table, scope, conditions) for conditions in choices)

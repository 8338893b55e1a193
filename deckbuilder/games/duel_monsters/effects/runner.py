"""The table of steps: how each is carried out, and whether it could be.

A step reads and renews `table.scope`. Where it needs a decision it asks, and names the task that goes on.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from deckbuilder.games.duel_monsters import selection
from deckbuilder.games.duel_monsters.state import Scope, Table, Uids
from deckbuilder.language.effects import Choose, Step, Steps
from deckbuilder.language.script import Ability

Run = TypeVar("Run", bound=Callable[[Table, Any], None])
Check = Callable[[Table, Scope, Any], bool]
_RUNNERS: dict[type, Callable[[Table, Any], None]] = {}
_CHECKS: dict[type, Check] = {}


def carries_out(kind: type, possible: Check | None = None) -> Callable[[Run], Run]:
    def register(run: Run) -> Run:
        _RUNNERS[kind] = run
        if possible:
            _CHECKS[kind] = possible
        return run

    return register


def run_steps(table: Table, steps: Steps) -> None:
    table.agenda.extend([(_RUNNERS[type(step)], step) for step in reversed(steps)])


def is_possible(table: Table, scope: Scope, step: Step) -> bool:
    check = _CHECKS.get(type(step))
    return check is None or check(table, scope, step)


def can_begin(table: Table, scope: Scope, ability: Ability) -> str:
    """Why not, unless all of its costs can be paid, its targets are there, and its first step can do something."""
    for step in ability.setup:
        if not is_possible(table, scope._replace(paying=True), step):
            return "It has no target." if isinstance(step, Choose) else "Its cost cannot be paid."
        if isinstance(step, Choose):
            chosen = tuple(selection.all_matching(table, scope, step.cards))
            scope = scope._replace(it=chosen, that=chosen, targets=scope.targets + chosen[:1])
    if ability.steps and not is_possible(table, scope, ability.steps[0]):
        return "It could do nothing now."
    return ""


def report(table: Table, cards: Uids, ref: str = "") -> None:
    """Records what a step has done, for the pronouns and the "if you do" after it."""
    scope = table.scope
    if scope.paying:
        table.scope = scope._replace(paid=scope.paid + cards, result=len(cards))
    elif ref:
        table.scope = scope._replace(it=cards or scope.it, result=len(cards), done=bool(cards))
    else:
        table.scope = scope._replace(it=cards, that=cards, result=len(cards), done=bool(cards))


def succeeded(table: Table, done: bool) -> None:
    table.scope = table.scope._replace(done=done)

"""The table of steps: how each is carried out, and whether it could be.

A step reads and renews `table.scope`. Where it needs a decision it asks, and names the task that goes on.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from deckbuilder.games.duel_monsters.evaluate import dispatch, selectors
from deckbuilder.games.duel_monsters.model.state import Scope, Table, Uids
from deckbuilder.script.abilities import Ability
from deckbuilder.script.effects import Choose, Declare, Send, Step, Steps, Turn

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
    # What has to happen does so as far as it can.
    compelled = ability.triggers and not (ability.optional or scope.playing) and len(ability.steps) > 1
    # "Change them all to attack mode, and they lose 500 ATK" is of use even if they are so already.
    compelled = compelled or (len(ability.steps) > 1 and isinstance(ability.steps[0], Turn) and not ability.setup)
    return _why_not(table, scope, ability.setup, () if compelled else ability.steps, ability.weighs_cost)


def _why_not(table: Table, scope: Scope, setup: Steps, steps: Steps, weighing: bool) -> str:
    for index, step in enumerate(setup):
        if not is_possible(table, _paying(scope), step):
            return "It has no target." if isinstance(step, Choose) else "Its cost cannot be paid."
        if isinstance(step, Declare) and step.field != "number":
            steps = ()
        elif index == len(setup) - 1 and not weighing and not (steps and type(steps[0]) in _CHECKS):
            return ""
        elif isinstance(step, Choose):
            groups = [selectors.matching(table, scope, part) for part in (step.cards, *step.cards.also)]
            chosen = tuple(uid for group in groups for uid in group)
            firsts = tuple(group[0] for group in groups if group) if step.cards.also else chosen
            scope = scope._replace(it=chosen, that=chosen, targets=scope.targets + firsts)
        elif weighing and (outcomes := _outcomes(table, scope, step)):
            reasons = (_why_not(table, each, setup[index + 1 :], steps, True) for each in outcomes)
            return min(reasons, key=len)
    return "" if not steps or is_possible(table, scope, steps[0]) else "It could do nothing now."


@lru_cache(maxsize=4096)
def _paying(scope: Scope) -> Scope:
    return scope._replace(paying=True)


def _outcomes(table: Table, scope: Scope, step: Step) -> list[Scope]:
    """What a cost may come to, as far as the steps after it care."""
    if isinstance(step, Declare) and step.field == "number":
        most = dispatch.amount(table, scope, step.most)
        return [scope._replace(declared=f"number:{most}", result=most)]
    if not isinstance(step, Send):
        return []
    cards = selectors.all_matching(table, scope, step.cards)
    if step.cards.count == 1 and not step.cards.also:
        return [scope._replace(paid=(uid,), result=1) for uid in cards]
    most = min(len(cards), dispatch.amount(table, scope, step.cards.count or len(cards)))
    return [scope._replace(paid=tuple(cards[:n]), result=n) for n in range(1 if step.cards.up_to else most, most + 1)]


def report(table: Table, cards: Uids, ref: str = "") -> None:
    """Records what a step has done, for the pronouns and the "if you do" after it."""
    scope = table.scope
    if scope.rest:
        scope = scope._replace(rest=tuple(uid for uid in scope.rest if uid not in cards))
    if scope.paying:
        table.scope = scope._replace(paid=scope.paid + cards, result=len(cards))
    elif ref:
        table.scope = scope._replace(it=cards or scope.it, result=len(cards), done=bool(cards))
    else:
        table.scope = scope._replace(it=cards, that=cards, result=len(cards), done=bool(cards))


def succeeded(table: Table, done: bool) -> None:
    table.scope = table.scope._replace(done=done)

"""Effects that make something else happen instead of an event."""

from collections.abc import Iterator

from deckbuilder.games.duel_monsters.changes.events import whereabouts
from deckbuilder.games.duel_monsters.evaluate import continuous, dispatch
from deckbuilder.games.duel_monsters.evaluate.triggers import set_off
from deckbuilder.games.duel_monsters.model.state import Delayed, Event, Scope, Table
from deckbuilder.script.effects import Instead


def replacements(table: Table, event: Event) -> Iterator[tuple[Instead, Scope]]:
    for instead, ongoing in (table.in_force or continuous.in_force(table)).insteads:
        scope = set_off(table, ongoing.scope, instead.trigger, event)
        if scope and dispatch.hold(table, ongoing.scope, ongoing.conditions):
            yield instead, scope


def take_its_place(table: Table, instead: Instead, scope: Scope) -> None:
    """The steps follow as soon as whatever is under way has been done."""
    table.say(f"{table.cards[scope.source].name} prevents that.")
    if instead.steps:
        table.delayed += (Delayed(instead.trigger, instead.steps, scope, whereabouts(table, scope), 0, table.turn),)


def is_replaced(table: Table, event: Event) -> bool:
    for instead, scope in replacements(table, event):
        take_its_place(table, instead, scope)
        return True
    return False


def destination(table: Table, event: Event, to: str) -> str:
    return next((instead.to for instead, _ in replacements(table, event) if instead.to), to)

"""Paying for an attack, and handing it to the ruleset's way of fighting."""

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.battles import battle_phase, legality, steps
from deckbuilder.games.duel_monsters.effects import run_steps
from deckbuilder.games.duel_monsters.model.state import Scope, Table
from deckbuilder.games.duel_monsters.timing import windows
from deckbuilder.games.protocol import Action
from deckbuilder.script.effects import Steps


def declare(table: Table, action: Action) -> None:
    table.then((_declare, action))
    for scope, cost in legality.tolls(table, table.pieces[action.card]):
        table.then((_pay_toll, scope, cost))


def _pay_toll(table: Table, scope: Scope, cost: Steps) -> None:
    table.scope = scope
    run_steps(table, cost)


def _declare(table: Table, action: Action) -> None:
    if action.card not in table.pieces or (action.verb == verbs.ATTACK and action.target not in table.pieces):
        windows.settle(table)
    elif table.rules.timing.spell_speeds:
        battle_phase.declare(table, action)
    else:
        steps.declare(table, action)

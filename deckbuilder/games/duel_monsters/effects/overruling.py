"""Standing effects that negate another effect as it resolves."""

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.changes import replacements
from deckbuilder.games.duel_monsters.effects.runner import run_steps
from deckbuilder.games.duel_monsters.evaluate import continuous
from deckbuilder.games.duel_monsters.model.state import Event, Scope, Table, Task
from deckbuilder.games.protocol import Action
from deckbuilder.script.effects import Instead

_YES, _NO = "yes", "no"


def overrule(table: Table, event: Event, otherwise: Task, declined: tuple[Instead, ...] = ()) -> None:
    """`otherwise` carries out the effect that is about to resolve."""
    offers = replacements.replacements(table, event) if continuous.in_force(table).insteads else ()
    for instead, scope in offers:
        if instead not in declined and not continuous.is_immune(table, scope, event.card):
            answers = [Action(verbs.ANSWER, scope.source, option=word) for word in (_YES, _NO)[: 1 + instead.optional]]
            text = f"Does {table.cards[scope.source].name} negate the effect of {table.cards[event.card].name}?"
            table.ask(scope.you, text, answers, (_decided, instead, scope, event, otherwise, declined))
            return
    otherwise[0](table, *otherwise[1:])


def _decided(
    table: Table,
    action: Action,
    instead: Instead,
    scope: Scope,
    event: Event,
    otherwise: Task,
    declined: tuple[Instead, ...],
) -> None:
    if action.option == _NO:
        overrule(table, event, otherwise, (*declined, instead))
        return
    if instead.counts:
        table.then((overrule, event, otherwise, (*declined, instead)))
    else:
        table.say(f"{table.cards[scope.source].name} negates the effect of {table.cards[event.card].name}.")
    replacements.count_use(table, instead, scope, event.card)
    table.scope = scope._replace(playing=False)
    run_steps(table, instead.steps)

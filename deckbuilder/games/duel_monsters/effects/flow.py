"""Steps that steer other steps, and those that stop what is under way."""

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.changes.events import time_passes, whereabouts
from deckbuilder.games.duel_monsters.effects.picking import Pick, can_pick, pick_cards
from deckbuilder.games.duel_monsters.effects.runner import can_begin, carries_out, is_possible, run_steps, succeeded
from deckbuilder.games.duel_monsters.evaluate import continuous, dispatch, references
from deckbuilder.games.duel_monsters.model.enums import DamageStep, Phase
from deckbuilder.games.duel_monsters.model.state import Delayed, Scope, Table, Uids
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.language.render.steps import say_steps
from deckbuilder.script.abilities import Ability
from deckbuilder.script.effects import As, If, Later, May, Negate, OneOf, Redirect, Then

_SUMMONS = ("summon", "summoning")
YES, NO = Action(verbs.ANSWER, option="yes"), Action(verbs.ANSWER, option="no")


@carries_out(If)
def _if(table: Table, step: If) -> None:
    holding = dispatch.hold(table, table.scope, step.conditions)
    if not (holding or step.otherwise):
        succeeded(table, False)
    run_steps(table, step.steps if holding else step.otherwise)


@carries_out(Then)
def _then(table: Table, step: Then) -> None:
    time_passes(table)


@carries_out(May)
def _may(table: Table, step: May) -> None:
    scope = table.scope
    if is_possible(table, scope, step.steps[0]):
        card = table.cards[scope.source]
        table.ask(scope.actor, f"{card.name}: do you do what it lets you?", [YES, NO], (_may_answer, step))
    else:
        succeeded(table, False)


def _may_answer(table: Table, action: Action, step: May) -> None:
    succeeded(table, action == YES)
    if action == YES:
        run_steps(table, step.steps)


def _possible_for_someone(table: Table, scope: Scope, step: As) -> bool:
    seats = references.players(table, scope, step.player)
    return any(is_possible(table, scope._replace(actor=seat, they=seat), each) for seat in seats for each in step.steps)


@carries_out(As, _possible_for_someone)
def _as(table: Table, step: As) -> None:
    scope = table.scope
    table.then((_take_over_again, scope.actor))
    for seat in reversed(references.players(table, scope, step.player)):
        run_steps(table, step.steps)
        table.then((_act, seat, scope.it, scope.that))


def _act(table: Table, seat: int, it: Uids, that: Uids) -> None:
    table.scope = table.scope._replace(actor=seat, they=seat, it=it, that=that)


def _take_over_again(table: Table, actor: int) -> None:
    table.scope = table.scope._replace(actor=actor)


@carries_out(Later)
def _later(table: Table, step: Later) -> None:
    scope, trigger = table.scope._replace(playing=False), step.trigger
    if not (trigger.cards or trigger.player or step.next_turn or step.count > 1) and _has_come(table, trigger.event):
        run_steps(table, step.steps)
        return
    left = -1 if trigger.each and step.count == 1 else step.count
    delayed = Delayed(trigger, step.steps, scope, whereabouts(table, scope), left, table.turn + step.next_turn)
    brief = step.this_turn or trigger.event in ("damage-step", "battle", "clash", "battled", "damage-step-end")
    table.delayed += (delayed._replace(last_turn=table.turn) if brief else delayed,)


def _has_come(table: Table, moment: str) -> bool:
    if moment == "end":
        return table.phase is Phase.END
    battle = table.battle
    if battle is None or not battle.fought:
        return False
    return moment == "battled" or (moment == "damage-step-end" and battle.step in (DamageStep.NOT_YET, DamageStep.END))


def _open_options(table: Table, scope: Scope, step: OneOf) -> list[int]:
    scope = scope._replace(paying=False)
    return [
        number
        for number, option in enumerate(step.options)
        if dispatch.hold(table, scope, option.conditions)
        and not can_begin(table, scope, Ability(setup=option.setup, steps=option.steps))
    ]


def _can_pick_one(table: Table, scope: Scope, step: OneOf) -> bool:
    return bool(_open_options(table, scope, step))


@carries_out(OneOf, _can_pick_one)
def _one_of(table: Table, step: OneOf) -> None:
    scope = table.scope
    if not (scope.paying or step.late):
        run_steps(table, step.options[scope.option].steps)
        return
    numbers = _open_options(table, scope, step) or [0]
    labels = [each.label or say_steps(each.setup + each.steps) for each in step.options]
    actions = [Action(verbs.ANSWER, NOBODY, number, labels[number]) for number in numbers]
    table.ask(scope.actor, f"{table.cards[scope.source].name}: choose one effect.", actions, (_option, step))


def _option(table: Table, action: Action, step: OneOf) -> None:
    table.scope = table.scope._replace(option=action.target)
    table.say(f"Chosen: {action.option}")
    option = step.options[action.target]
    run_steps(table, option.setup + option.steps if step.late else option.setup)


def _can_negate(table: Table, scope: Scope, step: Negate) -> bool:
    if step.what.startswith(("attack", "battle")):
        return step.what != "attack" or (table.battle is not None and not table.battle.negated)
    if table.chain:
        top = table.cards[table.chain[-1].scope.source]
        return step.what != "summon" and "unstoppable" not in top.script.restrictions
    return step.what in ("summon", "either") and any(event.kind in _SUMMONS for event in table.window)


@carries_out(Negate, _can_negate)
def _negate(table: Table, step: Negate) -> None:
    scope = table.scope
    if step.what == "battle phase":
        table.battles_ended = True
        table.say("The battles of this turn are over.")
        return
    if step.what.startswith("attack"):
        done = table.battle is not None and not (table.battle.negated or table.battle.fought)
        if table.battle and done:
            done = not continuous.is_immune(table, scope, table.battle.attacker)
            table.battle = table.battle._replace(negated=done)
    elif table.chain:
        top = table.chain[-1]
        done = _can_negate(table, scope, step) and not continuous.is_immune(table, scope, top.scope.source)
        if done:
            top = top._replace(without_effect=True) if step.what == "effect" else top._replace(negated=True)
            table.chain = (*table.chain[:-1], top)
    else:
        done = _can_negate(table, scope, step)
    if done:
        table.say(f"The {'move' if step.what == 'either' else step.what.partition(',')[0]} is negated.")
    succeeded(table, done)


def _new_target(table: Table, scope: Scope, uid: int) -> bool:
    piece = table.pieces.get(uid)
    return piece is not None and piece.monster and table.battle is not None and uid not in table.battle[:2]


def _can_redirect(table: Table, scope: Scope, step: Redirect) -> bool:
    return table.battle is not None and (
        step.cards is None or can_pick(table, scope, Pick(step.cards, "", _new_target))
    )


@carries_out(Redirect, _can_redirect)
def _redirect(table: Table, step: Redirect) -> None:
    if step.cards:
        pick_cards(table, Pick(step.cards, "to take the attack", _new_target, most=1), (_redirected,))
    elif table.battle:
        table.battle = table.battle._replace(target=NOBODY, redirected=True)
        table.say(f"The attack goes to {table.sides[table.battle.seat].name}.")


def _redirected(table: Table, cards: Uids) -> None:
    if cards and table.battle:
        table.battle = table.battle._replace(target=cards[0], seat=table.pieces[cards[0]].seat, redirected=True)
        table.say(f"The attack goes to {table.name(cards[0])}.")
    succeeded(table, bool(cards))

"""An attack in the card game's Battle Phase: the Battle Step with its replay, and the Damage Step's five moments."""

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.battles import legality, outcome
from deckbuilder.games.duel_monsters.battles.damage import direct_strike, foreseen, strike
from deckbuilder.games.duel_monsters.changes import move_card
from deckbuilder.games.duel_monsters.changes.events import emit, time_passes
from deckbuilder.games.duel_monsters.effects.lasting import expire
from deckbuilder.games.duel_monsters.evaluate import continuous
from deckbuilder.games.duel_monsters.model.enums import DamageStep
from deckbuilder.games.duel_monsters.model.state import Battle, CardRef, Event, Table
from deckbuilder.games.duel_monsters.timing import priority
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.script.words import EventKind

_DIRECT = frozenset({"direct"})


def declare(table: Table, action: Action) -> None:
    attacker = table.pieces[action.card]
    _aim(table, action)
    assert table.battle
    attacker.attacked += (table.battle.target,)
    table.has_attacked = True
    if cost := legality.attack_cost(table, attacker.uid):
        move_card.change_life(table, attacker.seat, -cost, "pays")
    emit(table, _event(table, "attack"))
    table.then((priority.settle,), (_go_on,), (_leave,))


def _aim(table: Table, action: Action) -> None:
    seat, direct = table.turn_seat, action.verb == verbs.ATTACK_PLAYER
    aim = f"{table.sides[action.target].name} directly" if direct else table.name(action.target)
    table.say(f"{table.sides[seat].name} attacks {aim} with {table.cards[action.card].name}.", "move", seat)
    defender = action.target if direct else table.pieces[action.target].seat
    target = NOBODY if direct else action.target
    table.battle = Battle(action.card, target, defender, defenders=_monsters_of(table, defender))


def _monsters_of(table: Table, seat: int) -> frozenset[CardRef]:
    return frozenset(table.ref(piece.uid) for piece in table.monsters(seat))


def _event(table: Table, kind: EventKind) -> Event:
    battle = table.battle
    assert battle
    marks = _DIRECT if battle.target == NOBODY else move_card.NO_MARKS
    return Event(kind, battle.attacker, battle.target, table.turn_seat, marks)


def _stands(table: Table, battle: Battle) -> bool:
    attacker = table.pieces.get(battle.attacker)
    if battle.negated or attacker is None or not attacker.attacked or attacker.seat != table.turn_seat:
        return False
    return attacker.face_up and legality.is_poised(table, attacker)


def _go_on(table: Table) -> None:
    battle = table.battle
    if battle is None or table.battles_ended or not _stands(table, battle):
        return
    attacker, target = table.pieces[battle.attacker], table.pieces.get(battle.target)
    if continuous.holds(table, "no-attack", attacker.uid):
        table.say(f"The attack of {table.name(attacker.uid)} is stopped.")
    elif battle.redirected:
        if target or battle.target == NOBODY:
            _start(table)
    elif _monsters_of(table, battle.seat) == battle.defenders:
        _start(table)
    else:
        before, attacker.attacked = attacker.attacked, attacker.attacked[:-1]
        again, attacker.attacked = legality.aims(table, attacker), before
        text = f"The monsters have changed. Does {table.name(attacker.uid)} attack again?"
        table.ask(attacker.seat, text, [*again, priority.PASS], (_replay,), "replay")


def _replay(table: Table, action: Action) -> None:
    if action == priority.PASS:
        table.say("The attack is called off.")
        return
    _aim(table, action)
    assert table.battle
    attacker = table.pieces[action.card]
    attacker.attacked = (*attacker.attacked[:-1], table.battle.target)
    # It is not declared again, but its new target has become one.
    event = _event(table, "attack")
    emit(table, event._replace(marks=event.marks | {"replay"}))
    table.then((priority.settle,), (_go_on,))


def _start(table: Table) -> None:
    table.then((_turn_target_up,), (_calculate,), (_deal_damage,), (_end,))
    _enter(table, DamageStep.START, "damage-step")


def _enter(table: Table, step: DamageStep, kind: EventKind) -> None:
    assert table.battle
    table.battle = table.battle._replace(step=step)
    table.occasion = foreseen(table, _event(table, kind))
    emit(table, table.occasion)
    priority.settle(table)


def _both_are_there(table: Table) -> bool:
    battle = table.battle
    if battle is None or not _stands(table, battle):
        return False
    target = table.pieces.get(battle.target)
    return battle.target == NOBODY or (target is not None and target.monster and target.seat == battle.seat)


def _turn_target_up(table: Table) -> None:
    if table.battle and _both_are_there(table):
        if target := table.pieces.get(table.battle.target):
            outcome.show(table, target)
        _enter(table, DamageStep.BEFORE_CALCULATION, "battle")


def _calculate(table: Table) -> None:
    if _both_are_there(table):
        _enter(table, DamageStep.CALCULATION, "clash")


def _deal_damage(table: Table) -> None:
    battle = table.battle
    if battle is None or not _both_are_there(table):
        return
    attacker, explain = table.pieces[battle.attacker], table.log is not None
    if battle.target == NOBODY:
        blow = direct_strike(table, attacker, battle.seat, explain)
    else:
        blow = strike(table, attacker, table.pieces[battle.target], explain)
    outcome.land(table, [blow], (_after_calculation,))


def _after_calculation(table: Table) -> None:
    expire(table, "calculation")
    outcome.set_off_flip_effects(table)
    _enter(table, DamageStep.AFTER_CALCULATION, "battled")


def _end(table: Table) -> None:
    outcome.set_off_flip_effects(table)
    time_passes(table)
    outcome.bury(table)
    _enter(table, DamageStep.END, "damage-step-end")


def _leave(table: Table) -> None:
    table.occasion = None
    outcome.leave_the_battle(table)
    if table.events or table.triggered or table.lasting:
        priority.settle(table)

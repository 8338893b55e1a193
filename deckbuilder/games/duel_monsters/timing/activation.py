"""Whether an ability can be used, whatever the moment."""

from functools import lru_cache

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.effects import can_begin
from deckbuilder.games.duel_monsters.evaluate import continuous, dispatch
from deckbuilder.games.duel_monsters.model.card_definition import ACTIVATION, BY_HAND, TRAP
from deckbuilder.games.duel_monsters.model.state import Scope, Table
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.script.abilities import Ability
from deckbuilder.script.limits import ONCE_PER_TURN, Limit, Per, Period

MAX_USES = 10
"""How often an ability without a limit of its own can be used at will in a turn."""
_OPTIONS = {ACTIVATION: "", BY_HAND: "by hand"}


@lru_cache(maxsize=4096)
def activating(uid: int, number: int) -> Action:
    return Action(verbs.ACTIVATE, uid, NOBODY, _OPTIONS.get(number, str(number)))


def number_of(action: Action) -> int:
    return int(action.option) if action.option.isdigit() else BY_HAND if action.option == "by hand" else ACTIVATION


def why_unusable(table: Table, scope: Scope, number: int) -> str:
    """What, apart from its timing, keeps an ability from being used now."""
    uid, in_force = scope.source, table.in_force or continuous.in_force(table)
    ability = table.cards[uid].ability(number)
    if number == BY_HAND:
        return ""
    speeds = table.rules.timing.spell_speeds
    if number == ACTIVATION:
        if "no-activation" in in_force.rules and continuous.holds(table, "no-activation", uid, peek=True):
            return "An effect forbids activating it."
    elif uid in in_force.silenced and (ability.quiet or not speeds):
        return "Its effects are negated."
    elif not (speeds and ability.quiet) and continuous.holds(table, "no-effect-activation", uid):
        return "An effect forbids using its abilities."
    elif (piece := table.pieces.get(uid)) and not (piece.monster or piece.how):
        return "Its abilities are not in force."
    if (ability.limit or (table.used and not ability.triggers)) and _is_used_up(table, scope, number, ability):
        return "It has been used as often as it may be."
    if ability.conditions and not dispatch.hold(table, scope, ability.conditions):
        return "Its condition is not met."
    mandatory = speeds and number != ACTIVATION and ability.triggers and not ability.optional
    return "" if mandatory else can_begin(table, scope, ability)


def count_use(table: Table, scope: Scope, number: int, change: int) -> None:
    limit = table.cards[scope.source].ability(number).limit
    key = _use_key(table, scope, number, limit)
    table.used[key] = table.used.get(key, 0) + change
    if limit and limit.period is Period.DUEL:
        table.used_for_good = table.used_for_good | {key} if change > 0 else table.used_for_good - {key}
    elif limit and limit.period is Period.FACE_UP and (piece := table.pieces.get(scope.source)):
        piece.spent += (number,)


def _use_key(table: Table, scope: Scope, number: int, limit: Limit | None) -> tuple[object, ...]:
    limit = limit or ONCE_PER_TURN
    owner = (table.cards[scope.source].name, scope.you) if limit.per is Per.NAME else table.ref(scope.source)
    period: object = None
    if limit.period is Period.BATTLE and table.battle:
        period = table.battle.attacker, table.battle.target
    elif limit.period is Period.CHAIN:
        period = table.chain[0].scope.serial if table.chain else table.serial + 1
    return owner, None if limit.shared else number, period


def _is_used_up(table: Table, scope: Scope, number: int, ability: Ability) -> bool:
    if ability.limit and ability.limit.period is Period.FACE_UP:
        return scope.source in table.pieces and number in table.pieces[scope.source].spent
    key = _use_key(table, scope, number, ability.limit)
    return key in table.used_for_good or table.used.get(key, 0) >= (ability.limit.times if ability.limit else MAX_USES)


def own_scope(table: Table, uid: int, seat: int, number: int) -> Scope:
    return _scope_of_playing(uid, seat) if number == ACTIVATION else table.scope_of(uid, seat)


@lru_cache(maxsize=4096)
def _scope_of_playing(uid: int, seat: int) -> Scope:
    return Scope(seat, uid, seat, (uid,), playing=True)


def why_not_turned_up(table: Table, uid: int) -> str:
    piece, card = table.pieces[uid], table.cards[uid]
    if piece.face_up or piece.monster or card.script.activation is None:
        return "It is not a face-down spell or trap."
    if card.kinds == TRAP and piece.arrived == table.turn and table.rules.turn.traps_wait:
        return "A trap cannot be activated on the turn in which it was set."
    if card.is_quick_play and piece.arrived == table.turn and table.rules.timing.spell_speeds:
        return "A Quick-Play Spell cannot be activated on the turn in which it was set."
    return ""


def is_compulsory(table: Table, action: Action) -> bool:
    number = number_of(action)
    ability = table.cards[action.card].ability(number)
    return number != ACTIVATION and bool(ability.triggers) and not ability.optional and not ability.setup

"""An attack from its declaration to the graveyard. Between any two stages, effects may call it off."""

from collections.abc import Callable

from deckbuilder.cards.names import listed
from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.battles import legality
from deckbuilder.games.duel_monsters.battles.damage import Strike, direct_strike, evasion_chance, strike, strikes
from deckbuilder.games.duel_monsters.changes import move_card
from deckbuilder.games.duel_monsters.changes.events import emit
from deckbuilder.games.duel_monsters.effects import run_steps
from deckbuilder.games.duel_monsters.effects.cards import is_saved
from deckbuilder.games.duel_monsters.effects.lasting import adjust, expire
from deckbuilder.games.duel_monsters.evaluate import continuous, hiding
from deckbuilder.games.duel_monsters.model.state import EVERYONE, Battle, Event, Piece, Scope, Table
from deckbuilder.games.duel_monsters.timing import chain, priority
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.script.effects import Steps

_DIRECT, _BATTLE, _DESTROYED = frozenset({"direct"}), frozenset({"battle"}), frozenset({"destroy", "battle"})
_AS_AN_EFFECT = frozenset({"effect"})
Stage = Callable[[Table, Battle, Piece, Piece | None], None]


def declare(table: Table, action: Action) -> None:
    table.then((_declare, action))
    for scope, cost in legality.tolls(table, table.pieces[action.card]):
        table.then((_pay_toll, scope, cost))


def _pay_toll(table: Table, scope: Scope, cost: Steps) -> None:
    table.scope = scope
    run_steps(table, cost)


def _declare(table: Table, action: Action) -> None:
    if action.card not in table.pieces or (action.verb == verbs.ATTACK and action.target not in table.pieces):
        chain.settle(table)
        return
    attacker = table.pieces[action.card]
    target = table.pieces[action.target] if action.verb == verbs.ATTACK else None
    seat = attacker.seat
    _spend_attack(table, attacker, target.uid if target else NOBODY)
    aim = table.name(target.uid) if target else f"{table.sides[action.target].name} directly"
    table.say(f"{table.sides[seat].name} attacks {aim} with {table.cards[attacker.uid].name}.", "move", seat)
    if cost := legality.attack_cost(table, attacker.uid):
        move_card.change_life(table, seat, -cost, "pays")
    if target and target.monster and (guard := table.board.in_the_way(table, attacker, target)) is not target:
        table.say(f"{table.name(guard.uid)} stands in the way and becomes the target.")
        target = guard
    table.battle = Battle(attacker.uid, target.uid if target else NOBODY, target.seat if target else action.target)
    _show(table, attacker)
    table.then((_advance, _let_block), (_finish,))
    if target and target.seat == seat:
        return
    if table.rules.battle.surprises and target:
        _show(table, target)
        table.events += (Event(priority.SURPRISE),)
    _announce(table, "attack")
    chain.settle(table)


def _spend_attack(table: Table, attacker: Piece, target: int) -> None:
    attacker.attacked += (target,)
    attacker.hiding, table.has_attacked = False, True


def illuminate(table: Table, action: Action) -> None:
    piece = table.pieces[action.card]
    _spend_attack(table, piece, NOBODY)
    table.glimpse = True
    hidden = [each.uid for each in hiding.in_darkness(table, piece.seat)]
    table.known.update(dict.fromkeys((piece.uid, *hidden), EVERYONE))
    names = listed([table.cards[uid].name for uid in hidden])
    table.say(f"The fire of {table.cards[piece.uid].name} shows what is in the darkness: {names}.", "move", piece.seat)


def _announce(table: Table, kind: str) -> None:
    if (battle := table.battle) and kind in table.heard:
        marks = _DIRECT if battle.target == NOBODY else move_card.NO_MARKS
        emit(table, Event(kind, battle.attacker, battle.target, table.turn_seat, marks))


def _show(table: Table, piece: Piece) -> None:
    """Flip effects wait until the battle has been fought."""
    if not piece.face_up and table.battle:
        move_card.turn_up(table, piece)
        table.say(f"{table.name(piece.uid)} is turned face up.")
        table.battle = table.battle._replace(flipped=(*table.battle.flipped, piece.uid))


def _advance(table: Table, stage: Stage) -> None:
    """Goes on to the next stage, if the attack still stands."""
    battle = table.battle
    attacker = table.pieces.get(battle.attacker) if battle else None
    if battle is None or battle.negated or attacker is None or attacker.seat != table.turn_seat:
        return
    target = table.pieces.get(battle.target)
    poised = attacker.face_up and legality.is_poised(table, attacker)
    if not poised or continuous.holds(table, "no-attack", attacker.uid):
        table.say(f"The attack of {table.name(attacker.uid)} is stopped.")
    elif _has_lost_its_aim(table, battle, attacker, target):
        table.say("The attack has lost its target, and can be made again.")
        attacker.attacked = attacker.attacked[:-1]
    else:
        stage(table, battle, attacker, target)


def _has_lost_its_aim(table: Table, battle: Battle, attacker: Piece, target: Piece | None) -> bool:
    if battle.target != NOBODY:
        return target is None or target.seat != battle.seat
    return table.sides[battle.seat].out or not (
        battle.redirected or not legality.why_guarded(table, attacker, battle.seat)
    )


def _next(table: Table, stage: Stage) -> None:
    table.agenda.append((_advance, stage))
    if table.events or table.triggered:
        chain.settle(table)


def _let_block(table: Table, battle: Battle, attacker: Piece, target: Piece | None) -> None:
    table.then((_advance, _engage))
    if target is None and table.rules.players.blockers != "none":
        around = table.seats_from(battle.seat)[1:]
        if table.rules.players.blockers == "partner":
            helpers = [seat for seat in around if not table.opposed(seat, battle.seat)]
        else:
            helpers = [seat for seat in dict.fromkeys((around[0], around[-1])) if seat != attacker.seat]
        _ask_to_block(table, tuple(helpers))


def _ask_to_block(table: Table, seats: tuple[int, ...]) -> None:
    for index, seat in enumerate(seats):
        if blocks := [Action(verbs.BLOCK, piece.uid) for piece in table.monsters(seat)]:
            table.ask(
                seat,
                "Do you block this direct attack?",
                [*blocks, priority.PASS],
                (_blocked, seats[index + 1 :]),
                "response",
            )
            return


def _blocked(table: Table, action: Action, others: tuple[int, ...]) -> None:
    if action == priority.PASS:
        _ask_to_block(table, others)
    elif table.battle:
        piece = table.pieces[action.card]
        piece.hiding = False
        table.battle = table.battle._replace(target=piece.uid, seat=piece.seat, redirected=True)
        table.say(f"{table.sides[piece.seat].name} blocks with {table.name(piece.uid)}.", "move", piece.seat)


def _engage(table: Table, battle: Battle, attacker: Piece, target: Piece | None) -> None:
    if target:
        _show(table, target)
        if not target.monster:
            table.say(f"{table.name(target.uid)} is destroyed.")
            move_card.send(table, target.uid, "graveyard", frozenset({"destroy"}))
            return
        if not battle.redirected and (reason := hiding.why_sheltered(table, attacker, target)):
            table.say(reason)
            return
        if (chance := evasion_chance(table, attacker, target)) and table.chance.below(100) < chance:
            table.say(f"{table.name(target.uid)} evades the attack.")
            if table.rules.battle.strike_back:
                choices = [Action(verbs.ATTACK, target.uid, attacker.uid), priority.PASS]
                table.ask(
                    target.seat, f"Does {table.name(target.uid)} strike back?", choices, (_strike_back,), "response"
                )
            return
    _announce(table, "battle")
    _next(table, _clash)


def _strike_back(table: Table, action: Action) -> None:
    if action != priority.PASS:
        evader = table.pieces[action.card]
        table.say(f"{table.name(evader.uid)} strikes back.", "move", evader.seat)
        _land(table, [strike(table, evader, table.pieces[action.target], table.log is not None, striking_back=True)])


def _clash(table: Table, battle: Battle, attacker: Piece, target: Piece | None) -> None:
    _announce(table, "clash")
    _next(table, _fight)


def _fight(table: Table, battle: Battle, attacker: Piece, target: Piece | None) -> None:
    explain = table.log is not None
    if target is None:
        _land(table, [direct_strike(table, attacker, battle.seat, explain)])
    elif target.monster:
        _show(table, target)
        for each in strikes(table, attacker, target, False) if hiding.is_electric(table, attacker) else ():
            _show(table, table.pieces[each.target])
        _land(table, strikes(table, attacker, target, explain))


def _land(table: Table, blows: list[Strike]) -> None:
    doomed: dict[int, tuple[int, str, bool]] = {}
    for blow in blows:
        table.say(blow.sum)
        if blow.loss:
            marks = _BATTLE | _DIRECT if blow.target == NOBODY else _BATTLE
            marks = _AS_AN_EFFECT if continuous.holds(table, "effect-damage", blow.loss.source) else marks
            move_card.damage(table, blow.loss.seat, blow.loss.points, blow.loss.source, marks)
        if blow.absorbed:
            for figure in ("attack", "defense"):
                adjust(table, blow.target, figure, blow.absorbed, "absorbed electricity")
            table.say(f"It gains {blow.absorbed} ATK and DEF.")
        for uid in blow.destroyed:
            victor = blow.attacker if uid == blow.target else blow.target
            if is_saved(table, uid, _DESTROYED, victor):
                continue
            to = "banished" if continuous.holds(table, "banishes-victims", victor, uid) else "graveyard"
            doomed[uid] = (victor, to, continuous.holds(table, "negates-victims", victor, uid))
    table.then((_bury, tuple(doomed.items())))
    table.battle = table.battle and table.battle._replace(fought=True, doomed=tuple(doomed))
    if not any(side.life <= 0 and not side.out for side in table.sides):
        _flip_effects(table, [uid for uid, (_, _, negated) in doomed.items() if negated])
        _announce(table, "battled")
        if table.events or table.triggered:
            chain.settle(table)


def _flip_effects(table: Table, negated: list[int]) -> None:
    if table.battle and table.battle.flipped:
        flipped, table.battle = table.battle.flipped, table.battle._replace(flipped=())
        for uid in flipped:
            if uid in table.pieces and uid not in negated:
                emit(table, Event("flip", uid, NOBODY, table.pieces[uid].seat))


def _bury(table: Table, doomed: tuple[tuple[int, tuple[int, str, bool]], ...]) -> None:
    for uid, (victor, to, negated) in doomed:
        if uid in table.pieces:
            table.say(f"{table.cards[uid].name} is destroyed{' and banished' if to == 'banished' else ''}.")
            move_card.send(table, uid, to, _DESTROYED | {"negated"} if negated else _DESTROYED, victor)


def _finish(table: Table) -> None:
    _flip_effects(table, [])
    table.then((_leave_the_battle,))
    chain.settle(table)


def _leave_the_battle(table: Table) -> None:
    table.battle = None
    if table.delayed:
        table.delayed = tuple(each for each in table.delayed if each.trigger.event != "battled" or each.trigger.cards)
    if table.lasting:
        expire(table, "battle")
        chain.settle(table)

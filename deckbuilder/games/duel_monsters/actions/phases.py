"""The course of a turn."""

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.actions import playing
from deckbuilder.games.duel_monsters.actions.normal_summons import POSTURES, why_no_summon
from deckbuilder.games.duel_monsters.battles import declaration, legality
from deckbuilder.games.duel_monsters.changes import move_card, state_checks
from deckbuilder.games.duel_monsters.changes.events import emit
from deckbuilder.games.duel_monsters.effects.lasting import adjust, expire
from deckbuilder.games.duel_monsters.evaluate import continuous, stats
from deckbuilder.games.duel_monsters.model.enums import Phase
from deckbuilder.games.duel_monsters.model.state import Event, Table
from deckbuilder.games.duel_monsters.timing import answers, priority, windows
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.script.words import EventKind

_NORMAL_DRAW, _DISCARDED = frozenset({"normal"}), frozenset({"discard", "hand-limit"})
_TO_BATTLE, _TO_THE_END = (Action(verbs.ANSWER, option=each) for each in ("Battle Phase", "End Phase"))
_WAYS_ON = (Action(verbs.BATTLE_PHASE), Action(verbs.MAIN_PHASE_2), Action(verbs.END))


def begin(table: Table, seat: int) -> None:
    if table.turn >= table.rules.turn.drawn_after:
        state_checks.finish(table, (), f"Nobody has won in {table.turn} turns.")
        return
    turn_over(table, seat)
    if continuous.player_rule(table, "skips-turn", seat):
        table.say(f"{table.sides[seat].name} skips the turn.")
        table.then((_pass_on,))
    elif table.spell_speeds:
        table.then((_draw,), (_announce, "draw-over"), (_standby,), (_begin_main_phase, Phase.MAIN_1))
        if "draw-phase" in table.heard and (table.turn > 1 or table.rules.turn.first_draw):
            _announce(table, "draw-phase")
    else:
        table.then((_draw,), (windows.settle,), (_arrange,), (_standby,), (_begin_main_phase, Phase.MAIN_1))
        if "draw-phase" in table.heard:
            _announce(table, "draw-phase")


def turn_over(table: Table, seat: int) -> None:
    """Makes it the next turn, in which nothing has happened yet."""
    table.last_history = table.sides[table.turn_seat].last_turn = table.history
    table.turn, table.turn_seat = table.turn + 1, seat
    table.played, table.has_attacked, table.glimpse, table.cascade = (), False, False, 0
    table.used, table.history, table.phase, table.battles_ended = {}, (), Phase.DRAW, False
    table.turn_ended = False
    if table.departed:
        table.departed = {uid: piece for uid, piece in table.departed.items() if table.where[uid] == "banished"}
    table.delayed = table.delayed and tuple(each for each in table.delayed if each.last_turn >= table.turn)
    for piece in table.pieces.values():
        piece.attacked, piece.switches, piece.moves, piece.hid = (), 0, 0, False
        piece.turns += piece.seat == seat
    table.say(f"Turn {table.turn}: {table.sides[seat].name}", "turn", seat)
    expire(table, "start")


def _draw(table: Table) -> None:
    seat = table.turn_seat
    if (table.turn > 1 or table.rules.turn.first_draw) and not continuous.player_rule(table, "skips-draw", seat):
        rule = continuous.player_rule(table, "normal-draw", seat)
        move_card.draw(table, seat, max(table.board.to_draw(table, seat), rule.amount if rule else 0), _NORMAL_DRAW)
        if table.sides[seat].lost:
            state_checks.check(table)


def _begin_main_phase(table: Table, phase: Phase) -> None:
    table.phase, table.free_moves = phase, 0
    expire(table, "standby")
    has_phases = table.rules.turn.phases != "one"
    if phase is Phase.MAIN_1 and has_phases and continuous.player_rule(table, "skips-main", table.turn_seat):
        ways = [_TO_BATTLE] * (not why_not_to(table, verbs.BATTLE_PHASE)) + [_TO_THE_END]
        table.say("Main Phase 1 is skipped.")
        table.ask(table.turn_seat, "Main Phase 1 is skipped. Which phase comes next?", ways, (_after_skipping,))
    elif "main-phase" in table.heard:
        emit(table, Event("main-phase", NOBODY, NOBODY, table.turn_seat))
        windows.settle(table)


def _after_skipping(table: Table, action: Action) -> None:
    table.then((_begin_battle_phase if action == _TO_BATTLE else end_phase,))


def _arrange(table: Table) -> None:
    if not table.sides[table.turn_seat].out:
        table.board.arrange(table, table.turn_seat)


def _standby(table: Table) -> None:
    table.phase = Phase.STANDBY
    if not continuous.player_rule(table, "skips-standby", table.turn_seat):
        _announce(table, "standby")


def _announce(table: Table, moment: EventKind) -> None:
    if table.spell_speeds:
        priority.go_through(table, moment)
        return
    if moment in table.heard:
        emit(table, Event(moment, NOBODY, NOBODY, table.turn_seat))
    if table.events or table.triggered:
        windows.settle(table)


def ways_on(table: Table) -> list[Action]:
    if table.rules.turn.phases == "one":
        return [_WAYS_ON[-1]]
    if table.phase is Phase.BATTLE:
        return [action for action in _WAYS_ON[1:] if not why_not_to(table, action.verb)]
    if why_not_to(table, verbs.BATTLE_PHASE):
        return [_WAYS_ON[-1]]
    return [_WAYS_ON[0]] if legality.owed_attacks(table) else [_WAYS_ON[0], _WAYS_ON[-1]]


def why_not_to(table: Table, verb: str) -> str:
    """What keeps the turn player from going on to the Battle Phase, Main Phase 2 or the turn's end."""
    turn = table.rules.turn
    if verb == verbs.BATTLE_PHASE:
        if turn.phases == "one" or table.phase is not Phase.MAIN_1:
            return "A Battle Phase follows only Main Phase 1."
        if table.turn == 1 and turn.first_attack != "first turn":
            return "Nobody attacks on the first turn of the duel."
        forbidden = continuous.player_rule(table, "no-battle-phase", table.turn_seat)
        return "An effect forbids the Battle Phase." if forbidden else ""
    if verb == verbs.MAIN_PHASE_2 and (table.phase is not Phase.BATTLE or turn.phases != "main, battle and main"):
        return "A Main Phase 2 follows only a Battle Phase, under rules that have one."
    can_battle = table.phase is Phase.BATTLE or not why_not_to(table, verbs.BATTLE_PHASE)
    return "A monster has to attack first." if can_battle and legality.owed_attacks(table) else ""


def to_battle_phase(table: Table, action: Action) -> None:
    priority.last_chance(table, (_begin_battle_phase,))


def _begin_battle_phase(table: Table) -> None:
    expire(table, "main phase")
    if continuous.player_rule(table, "skips-battle", table.turn_seat):
        table.say("The Battle Phase is skipped.")
        expire(table, "skipped")
        end_phase(table)
        return
    table.phase = Phase.BATTLE
    table.say("Battle Phase.")
    _announce(table, "battles-begin")


def to_main_phase_2(table: Table, action: Action) -> None:
    priority.last_chance(table, (leave_battle_phase,))


def leave_battle_phase(table: Table) -> None:
    table.then((_announce, "battles-over"), (_after_battle_phase,))


def _after_battle_phase(table: Table) -> None:
    expire(table, "battle phase")
    state_checks.check_control(table)
    if table.rules.turn.phases == "main and battle" or continuous.player_rule(table, "skips-main-2", table.turn_seat):
        end_phase(table)
    else:
        table.say("Main Phase 2.")
        _begin_main_phase(table, Phase.MAIN_2)


def _leave_both_phases(table: Table) -> None:
    table.then((leave_battle_phase,), (_end_if_still_theirs, table.turn))


def _end_if_still_theirs(table: Table, turn: int) -> None:
    if table.turn == turn:
        priority.last_chance(table, (end_phase,))


def end_phase(table: Table) -> None:
    expire(table, "main phase")
    table.phase = Phase.END
    table.then((_announce, "end"), (_last_call,), (_repel,), (_discard_down,), (_pass_on,))


def _last_call(table: Table) -> None:
    if any(each.trigger.event == "end-over" for each in table.delayed):
        _announce(table, "end-over")


def end(table: Table, action: Action | None = None) -> None:
    seat = table.turn_seat
    if table.spell_speeds:
        priority.last_chance(table, (_leave_both_phases if table.phase is Phase.BATTLE else end_phase,))
        return
    if owed := legality.owed_attacks(table):
        table.then((end,))
        table.ask(seat, "These monsters must attack before the turn ends.", owed, (declaration.declare,))
        return
    if not table.has_attacked:
        expire(table, "skipped")
    table.then((_announce, "battles-over"), (expire, "battle phase"), (end_phase,))
    if table.rules.turn.last_play and not table.monsters(seat) and not table.sides[seat].out:
        postures = [posture for posture in POSTURES[table.rules.summon.face_down] if "defense" in posture]
        plays = [
            Action(verbs.PLAY, uid, NOBODY, posture)
            for uid in table.sides[seat].hand
            for posture in postures
            if not why_no_summon(table, uid, posture == verbs.IN_DEFENSE)
        ]
        if plays:
            table.ask(
                seat,
                "Your field is empty. Do you play one last monster?",
                [*plays, answers.PASS],
                (_last_play,),
                "response",
            )


def _last_play(table: Table, action: Action) -> None:
    if action != answers.PASS:
        playing.play(table, action)


def _repel(table: Table) -> None:
    for piece in [each for each in table.pieces.values() if each.decay and table.owner[each.uid] == table.turn_seat]:
        adjust(table, piece.uid, "attack", -piece.decay, "attribute repulsion")
        attack = stats.figure(table, piece.uid, "attack", terrain=False)
        table.say(
            f"{table.name(piece.uid)} loses {piece.decay} ATK to the repulsion of its attributes, and has {attack}."
        )
        if not attack:
            state_checks.destroy(table, piece.uid)


def _discard_down(table: Table) -> None:
    seat = table.turn_seat
    side, rule = table.sides[seat], continuous.player_rule(table, "hand-limit", seat)
    limit = rule.amount if rule else table.rules.players.hand_limit
    if len(side.hand) > limit and not side.out:
        actions = [Action(verbs.CHOOSE, uid) for uid in reversed(side.hand)]
        table.ask(seat, f"A hand holds {limit} cards. Choose one to discard.", actions, (_discarded,), "discard")


def _discarded(table: Table, action: Action) -> None:
    seat = table.turn_seat
    table.say(f"{table.sides[seat].name} discards {table.cards[action.card].name}.", "move", seat)
    move_card.send(table, action.card, "graveyard", _DISCARDED)
    _discard_down(table)


def _pass_on(table: Table) -> None:
    if table.spell_speeds and (table.events or table.triggered):
        table.then((windows.settle,), (_discard_down,), (_pass_on,))
        return
    side = table.sides[table.turn_seat]
    side.turns_without_monsters = 0 if side.absent or _has_a_monster(table) else side.turns_without_monsters + 1
    if side.turns_without_monsters >= table.rules.turn.without_monsters:
        side.lost = (
            side.lost or f"has ended {side.turns_without_monsters} turns without a {table.rules.word('monster')}"
        )
    unsettled = table.lasting or table.events or table.triggered or side.lost
    expire(table, "turn")
    table.then((_next_player,))
    if unsettled and table.spell_speeds:
        state_checks.check(table)
    elif unsettled:
        windows.settle(table)


def _has_a_monster(table: Table) -> bool:
    return any(piece.monster and piece.seat == table.turn_seat for piece in table.pieces.values())


def _next_player(table: Table) -> None:
    begin(table, table.seats_from((table.turn_seat + 1) % len(table.sides))[0])

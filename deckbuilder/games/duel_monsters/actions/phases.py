"""The start and the end of a turn."""

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.actions import playing
from deckbuilder.games.duel_monsters.battles import legality, steps
from deckbuilder.games.duel_monsters.changes import move_card, state_checks
from deckbuilder.games.duel_monsters.changes.events import emit
from deckbuilder.games.duel_monsters.effects.lasting import adjust, expire
from deckbuilder.games.duel_monsters.evaluate import continuous
from deckbuilder.games.duel_monsters.model.state import Event, Table
from deckbuilder.games.duel_monsters.timing import chain, priority
from deckbuilder.games.protocol import NOBODY, Action

_NORMAL_DRAW, _DISCARDED = frozenset({"normal"}), frozenset({"discard"})


def begin(table: Table, seat: int) -> None:
    if table.turn >= table.rules.turn.drawn_after:
        state_checks.finish(table, (), f"Nobody has won in {table.turn} turns.")
        return
    table.turn, table.turn_seat = table.turn + 1, seat
    table.played, table.has_attacked, table.glimpse, table.cascade = (), False, False, 0
    table.used, table.history, table.phase = {}, (), "draw"
    if table.departed:
        table.departed = {uid: piece for uid, piece in table.departed.items() if table.where[uid] == "banished"}
    table.delayed = table.delayed and tuple(each for each in table.delayed if each.last_turn >= table.turn)
    for piece in table.pieces.values():
        piece.attacked, piece.switches, piece.moves, piece.hid = (), 0, 0, False
        piece.turns += piece.seat == seat
    table.say(f"Turn {table.turn}: {table.sides[seat].name}", "turn", seat)
    expire(table, "start")
    if continuous.player_rule(table, "skips-turn", seat):
        table.say(f"{table.sides[seat].name} skips the turn.")
        table.then((_pass_on,))
    else:
        table.then((_draw,), (chain.settle,), (_arrange,), (_standby,), (_enter, "main"))
        if "draw-phase" in table.heard:
            _announce(table, "draw-phase")


def _draw(table: Table) -> None:
    seat = table.turn_seat
    if not continuous.player_rule(table, "skips-draw", seat):
        move_card.draw(table, seat, table.board.to_draw(table, seat), _NORMAL_DRAW)


def _enter(table: Table, phase: str) -> None:
    table.phase = phase


def _arrange(table: Table) -> None:
    if not table.sides[table.turn_seat].out:
        table.board.arrange(table, table.turn_seat)


def _standby(table: Table) -> None:
    table.phase = "standby"
    if not continuous.player_rule(table, "skips-standby", table.turn_seat):
        _announce(table, "standby")


def _announce(table: Table, moment: str) -> None:
    emit(table, Event(moment, NOBODY, NOBODY, table.turn_seat))
    if table.events or table.triggered:
        chain.settle(table)


def end(table: Table, action: Action | None = None) -> None:
    seat = table.turn_seat
    if owed := legality.owed_attacks(table):
        table.then((end,))
        table.ask(seat, "These monsters must attack before the turn ends.", owed, (steps.declare,))
        return
    table.then(
        (_announce, "battles-over"), (_enter, "end"), (_announce, "end"), (_repel,), (_discard_down,), (_pass_on,)
    )
    if table.rules.turn.last_play and not table.monsters(seat) and not table.sides[seat].out:
        postures = [posture for posture in playing.POSTURES[table.rules.summon.face_down] if "defense" in posture]
        plays = [
            Action(verbs.PLAY, uid, NOBODY, posture)
            for uid in table.sides[seat].hand
            for posture in postures
            if not playing.why_no_summon(table, uid, posture == verbs.IN_DEFENSE)
        ]
        if plays:
            table.ask(
                seat,
                "Your field is empty. Do you play one last monster?",
                [*plays, priority.PASS],
                (_last_play,),
                "response",
            )


def _last_play(table: Table, action: Action) -> None:
    if action != priority.PASS:
        playing.play(table, action)


def _repel(table: Table) -> None:
    for piece in [each for each in table.pieces.values() if each.decay and table.owner[each.uid] == table.turn_seat]:
        adjust(table, piece.uid, "attack", -piece.decay, "attribute repulsion")
        attack = continuous.figure(table, piece.uid, "attack", terrain=False)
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
    unsettled = table.lasting or table.events or table.triggered
    expire(table, "turn")
    table.then((_next_player,))
    if unsettled:
        chain.settle(table)


def _next_player(table: Table) -> None:
    begin(table, table.seats_from((table.turn_seat + 1) % len(table.sides))[0])

"""Activating abilities, asking for responses, and resolving them last in, first out."""

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.changes import move_card, state_checks
from deckbuilder.games.duel_monsters.changes.events import emit, whereabouts, without_the_moved
from deckbuilder.games.duel_monsters.effects import run_steps
from deckbuilder.games.duel_monsters.evaluate import continuous
from deckbuilder.games.duel_monsters.model.card_definition import ACTIVATION, SPELL, names_an_opponent
from deckbuilder.games.duel_monsters.model.state import EVERYONE, Event, Link, Scope, Table, Triggered
from deckbuilder.games.duel_monsters.timing.activation import activating, number_of, own_scope, use_key, why_unusable
from deckbuilder.games.duel_monsters.timing.priority import PASS, SURPRISE, Candidate, candidates, responses
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.script.limits import Period

MAX_CASCADE = 100
"""Effects that may set each other off before the rest are ignored."""
_ACTIVATED = frozenset({"activated"})


def activate(table: Table, scope: Scope, number: int) -> None:
    """Pays for an ability and puts it on the chain; or, if nobody may respond to it, carries it out."""
    uid, seat = scope.source, scope.you
    card = table.cards[uid]
    ability, piece = card.ability(number), table.pieces.get(uid)
    key = use_key(table, scope, number, ability)
    table.used[key] = table.used.get(key, 0) + 1
    if ability.limit and ability.limit.period is Period.DUEL:
        table.used_for_good |= {key}
    elif ability.limit and ability.limit.period is Period.FACE_UP and piece:
        piece.spent += (number,)
    if number == ACTIVATION and piece:
        move_card.turn_up(table, piece)
        table.say(f"{table.sides[seat].name} activates {card.name}.", "move", seat)
        if not card.automated:
            table.say("Its text is not understood, so it does nothing by itself.")
    else:
        table.known[uid] = EVERYONE
        table.say(f"{table.sides[seat].name} uses the effect of {card.name}.", "move", seat)
    table.serial += 1
    table.scope = scope._replace(paying=True, serial=table.serial)
    table.then((_link, number))
    run_steps(table, ability.setup)
    if len(table.sides) > 2 and scope.rival == NOBODY and names_an_opponent(ability):
        rivals = [Action(verbs.ANSWER, NOBODY, other, table.sides[other].name) for other in table.opponents(seat)]
        if rivals:
            table.ask(seat, f"{card.name}: against whom?", rivals, (_against,), "player")


def _against(table: Table, action: Action) -> None:
    table.scope = table.scope._replace(rival=action.target)


def _link(table: Table, number: int) -> None:
    scope = table.scope = table.scope._replace(paying=False, done=True)
    ability = table.cards[scope.source].ability(number)
    if ability.quiet and number != ACTIVATION:
        run_steps(table, ability.steps)
        return
    marks = {"card"} if number == ACTIVATION else set()
    marks.update(table.cards[scope.source].threats[number])
    marks.update(("single",) if len(scope.targets) == 1 else ())
    event = Event("activate", scope.source, NOBODY, scope.you, frozenset(marks), aims=scope.targets)
    table.chain += (Link(number, scope, whereabouts(table, scope), event),)
    emit(table, event)


def settle(table: Table) -> None:
    """Lets everything follow that what has happened brings with it, until the table is at rest."""
    state_checks.check(table)
    if table.outcome or (table.delayed and _carry_out_delayed(table)):
        return
    if table.triggered:
        first = min(table.triggered, key=lambda each: (each.scope.you - table.turn_seat) % len(table.sides))
        index = table.triggered.index(first)
        table.triggered = table.triggered[:index] + table.triggered[index + 1 :]
        table.then((settle,))
        _start_triggered(table, first)
    elif table.events or table.chain:
        table.window, table.events = table.events, ()
        invite_responses(table)


def _carry_out_delayed(table: Table) -> bool:
    due = next((each for each in table.delayed if not each.left), None)
    if due is None:
        return False
    table.delayed = tuple(each for each in table.delayed if each is not due)
    table.then((settle,))
    if _may_cascade(table) and not table.sides[due.scope.you].out:
        table.scope = without_the_moved(table, due.scope, due.whereabouts)
        run_steps(table, due.steps)
    return True


def _may_cascade(table: Table) -> bool:
    table.cascade += 1
    if table.cascade == MAX_CASCADE + 1:
        table.say("These effects would set each other off for ever, so they stop here.")
    return table.cascade <= MAX_CASCADE


def _start_triggered(table: Table, triggered: Triggered) -> None:
    number, scope, place = triggered
    if place not in ("", table.where[scope.source]) or table.sides[scope.you].out:
        return
    if why_unusable(table, scope, number) or not _may_cascade(table):
        return
    card = table.cards[scope.source]
    if card.ability(number).optional:
        choices = [activating(scope.source, number), PASS]
        table.ask(scope.you, f"Use the effect of {card.name}?", choices, (_triggered_answer, triggered), "response")
    else:
        activate(table, scope, number)


def _triggered_answer(table: Table, action: Action, triggered: Triggered) -> None:
    if action != PASS:
        activate(table, triggered.scope, triggered.number)


def invite_responses(table: Table) -> None:
    if table.cascade > MAX_CASCADE or not (ready := candidates(table)):
        _close_window(table)
        return
    if table.chain:
        first = table.chain[-1].scope.you + 1
    else:
        first = table.turn_seat + all(event.kind != SURPRISE for event in table.window)
    _offer(table, tuple(table.seats_from(first % len(table.sides))), ready)


def _offer(table: Table, seats: tuple[int, ...], ready: list[Candidate]) -> None:
    for index, seat in enumerate(seats):
        if offers := responses(table, seat, ready):
            compelled = [action for action in offers if _is_compulsory(table, action)]
            then = (_responded, seats[index + 1 :], tuple(offers.items()))
            table.ask(seat, "Do you respond?", compelled[:1] or [*offers, PASS], then, "response")
            return
    _close_window(table)


def _close_window(table: Table) -> None:
    window, table.window = table.window, ()
    if table.chain:
        # Surprises go on until both players pass.
        table.events += tuple(event for event in window if event.kind == SURPRISE)
        table.then((_resolve, window))


def _is_compulsory(table: Table, action: Action) -> bool:
    number = number_of(action)
    ability = table.cards[action.card].ability(number)
    return number != ACTIVATION and bool(ability.triggers) and not ability.optional and not ability.setup


def _responded(table: Table, action: Action, others: tuple[int, ...], offers: tuple[tuple[Action, Scope], ...]) -> None:
    if action == PASS:
        _offer(table, others, candidates(table) if others else [])
    else:
        _may_cascade(table)
        table.then((invite_responses,))
        activate(table, dict(offers)[action], number_of(action))


def use(table: Table, uid: int, seat: int, number: int) -> None:
    """A player activates something of their own accord."""
    quiet = number != ACTIVATION and table.cards[uid].ability(number).quiet
    table.then((settle,) if quiet else (invite_responses,))
    activate(table, own_scope(table, uid, seat, number), number)


def _resolve(table: Table, window: tuple[Event, ...]) -> None:
    if not table.chain:
        table.window = ()
        settle(table)
        return
    link, table.chain, table.window = table.chain[-1], table.chain[:-1], window
    uid = link.scope.source
    card, piece = table.cards[uid], table.pieces.get(uid)
    table.then((_resolved, link), (_resolve, window))
    if link.negated or table.sides[link.scope.you].out:
        return
    # Destroying a spell or trap negates it, unless that was its own cost.
    lost = not card.is_monster and piece is None and (uid, "field") in link.whereabouts
    if lost or uid in continuous.in_force(table).silenced:
        table.say(f"The effect of {card.name} is negated.")
        return
    table.scope = without_the_moved(table, link.scope, link.whereabouts)
    run_steps(table, card.ability(link.number).steps)


def _resolved(table: Table, link: Link) -> None:
    uid = link.scope.source
    piece, card = table.pieces.get(uid), table.cards[uid]
    if not link.negated:
        emit(table, link.event._replace(kind="resolved"))
    if piece and link.number == ACTIVATION and piece.face_up and not piece.monster:
        unattached = "kind:equip" in card.tags and piece.host == NOBODY and card.automated
        stays = card.script.stays and not unattached and not link.negated
        if stays or (piece.host != NOBODY and not link.negated) or move_card.tokens_of(table, uid):
            _stay(table, link)
        else:
            move_card.send(table, uid, "graveyard")
    state_checks.check(table)


def _stay(table: Table, link: Link) -> None:
    uid = link.scope.source
    piece = table.pieces[uid]
    scope = table.scope if table.scope.serial == link.scope.serial else link.scope
    piece.turns = 0
    piece.linked = tuple(each for each in scope.that or scope.it if each in table.pieces and each != uid)
    piece.declared, piece.how, table.in_force = scope.declared, _ACTIVATED, None
    if "kind:field" in table.cards[uid].tags and table.cards[uid].kinds & SPELL:
        for other in list(table.pieces.values()):
            if other is not piece and other.how == _ACTIVATED and "kind:field" in table.cards[other.uid].tags:
                state_checks.destroy(table, other.uid)

"""Activating abilities, asking for responses, and resolving them last in, first out."""

from deckbuilder.games.duel_monsters import influence, moving, selection, upkeep, verbs
from deckbuilder.games.duel_monsters.blueprint import ACTIVATION, SPELL, TRAP, names_an_opponent
from deckbuilder.games.duel_monsters.effects import can_begin, run_steps
from deckbuilder.games.duel_monsters.events import ALWAYS_HEARD, emit, set_off, whereabouts, without_the_moved
from deckbuilder.games.duel_monsters.state import EVERYONE, Event, Link, Question, Scope, Table, Triggered
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.language.script import Ability
from deckbuilder.language.selectors import FACE_DOWN
from deckbuilder.language.threats import deeds

MAX_CASCADE = 100
"""Effects that may set each other off before the rest are ignored."""
MAX_USES = 10
"""How often an ability without a limit of its own can be used at will in a turn."""
SURPRISE = "surprise"
"""An event that every player may answer, the one who caused it first."""
PASS = Action(verbs.PASS)
_ACTIVATED = frozenset({"activated"})


def activating(uid: int, number: int) -> Action:
    return Action(verbs.ACTIVATE, uid, NOBODY, "" if number == ACTIVATION else str(number))


def number_of(action: Action) -> int:
    return int(action.option) if action.option.isdigit() else ACTIVATION


def why_unusable(table: Table, scope: Scope, number: int) -> str:
    """What, apart from its timing, keeps an ability from being used now."""
    uid = scope.source
    card = table.cards[uid]
    ability = card.ability(number)
    if number == ACTIVATION:
        if influence.holds(table, "no-activation", uid, peek=True):
            return "An effect forbids activating it."
    elif uid in influence.in_force(table).silenced or influence.holds(table, "no-effect-activation", uid):
        return "An effect forbids using its abilities."
    elif (piece := table.pieces.get(uid)) and not (piece.monster or piece.how):
        return "Its abilities are not in force."
    if (ability.limit or not ability.triggers) and _is_used_up(table, scope, number, ability):
        return "It has been used as often as it may be."
    if ability.conditions and not selection.hold(table, scope, ability.conditions):
        return "Its condition is not met."
    return can_begin(table, scope, ability)


def _use_key(table: Table, scope: Scope, number: int, ability: Ability) -> tuple[object, ...]:
    number = ACTIVATION if ability.limit in ("card and turn", "name alone") else number
    if ability.limit.startswith("name"):
        return table.cards[scope.source].name, scope.you, number
    return scope.source, number, table.battle[:2] if table.battle and ability.limit == "battle" else None


def _is_used_up(table: Table, scope: Scope, number: int, ability: Ability) -> bool:
    if ability.limit == "once":
        return scope.source in table.pieces and number in table.pieces[scope.source].spent
    key = _use_key(table, scope, number, ability)
    return key in table.used_for_good or table.used.get(key, 0) >= (1 if ability.limit else MAX_USES)


def own_scope(table: Table, uid: int, seat: int, number: int) -> Scope:
    if number == ACTIVATION:
        return Scope(seat, uid, seat, (uid,), playing=True)
    return table.scope_of(uid, seat)


def why_not_turned_up(table: Table, uid: int) -> str:
    piece, card = table.pieces[uid], table.cards[uid]
    if piece.face_up or piece.monster or card.script.activation is None:
        return "It is not a face-down spell or trap."
    if card.kinds == TRAP and piece.arrived == table.turn and table.rules.turn.traps_wait:
        return "A trap cannot be activated on the turn in which it was set."
    return ""


def activate(table: Table, scope: Scope, number: int) -> None:
    """Pays for an ability and puts it on the chain; or, if nobody may respond to it, carries it out."""
    uid, seat = scope.source, scope.you
    card = table.cards[uid]
    ability, piece = card.ability(number), table.pieces.get(uid)
    key = _use_key(table, scope, number, ability)
    table.used[key] = table.used.get(key, 0) + 1
    if ability.limit == "name and duel":
        table.used_for_good |= {key}
    elif ability.limit == "once" and piece:
        piece.spent += (number,)
    if number == ACTIVATION and piece:
        moving.turn_up(table, piece)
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
    if "activate" in table.heard:
        marks.update(f"does:{deed}" for deed in deeds(ability.setup + ability.steps))
    marks.update(("single",) if len(scope.targets) == 1 else ())
    event = Event("activate", scope.source, NOBODY, scope.you, frozenset(marks), aims=scope.targets)
    table.chain += (Link(number, scope, whereabouts(table, scope), event),)
    emit(table, event)


def settle(table: Table) -> None:
    """Lets everything follow that what has happened brings with it, until the table is at rest."""
    upkeep.check(table)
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
    if table.chain:
        first = table.chain[-1].scope.you + 1
    else:
        first = table.turn_seat + all(event.kind != SURPRISE for event in table.window)
    _offer(table, tuple(table.seats_from(first % len(table.sides))))


def _offer(table: Table, seats: tuple[int, ...]) -> None:
    for index, seat in enumerate(seats):
        if responses := _responses(table, seat):
            compelled = [action for action in responses if _is_compulsory(table, action)]
            then = (_responded, seats[index + 1 :], tuple(responses.items()))
            table.ask(seat, "Do you respond?", compelled[:1] or [*responses, PASS], then, "response")
            return
    window, table.window = table.window, ()
    if table.chain:
        # Surprises go on until both players pass.
        table.events += tuple(event for event in window if event.kind == SURPRISE)
        table.then((_resolve, window))


def _is_compulsory(table: Table, action: Action) -> bool:
    number = number_of(action)
    ability = table.cards[action.card].ability(number)
    return number != ACTIVATION and bool(ability.triggers) and not ability.optional and not ability.setup


def _responses(table: Table, seat: int) -> dict[Action, Scope]:
    cards, found = table.cards, dict[Action, Scope]()
    abilities = []
    for uid, piece in table.pieces.items():
        if piece.seat != seat:
            continue
        if piece.face_up:
            if cards[uid].responses and (piece.monster or piece.how):
                abilities += [(uid, n) for n in cards[uid].responses if cards[uid].ability(n).place == "field"]
        elif piece.monster:
            abilities += [(uid, n) for n in cards[uid].responses if _answers_face_down(cards[uid].ability(n))]
        elif cards[uid].automated and not why_not_turned_up(table, uid):
            abilities.append((uid, ACTIVATION))
    side = table.sides[seat]
    if side.duelist != NOBODY:
        abilities += [(side.duelist, number) for number in cards[side.duelist].responses]
    if table.off_field:
        for uid in (*side.hand, *side.graveyard):
            abilities += [(uid, n) for n in cards[uid].responses if cards[uid].ability(n).place == table.where[uid]]
    if not abilities or table.cascade > MAX_CASCADE:
        return found
    events = (*table.window, table.chain[-1].event) if table.chain else table.window
    free = any(
        event.kind == SURPRISE or (event.seat != seat and (event.kind in ALWAYS_HEARD or event.kind == "activate"))
        for event in events
    )
    waiting = {(link.scope.source, link.number) for link in table.chain}
    for uid, number in abilities:
        triggers = cards[uid].ability(number).triggers
        if (uid, number) in waiting or not (triggers or free):
            continue
        own = own_scope(table, uid, seat, number)
        scopes = (set_off(table, own, trigger, event) for event in reversed(events) for trigger in triggers)
        scope = next(filter(None, scopes), None) if triggers else own
        if scope and not why_unusable(table, scope, number):
            found[activating(uid, number)] = scope
    return found


def _answers_face_down(ability: Ability) -> bool:
    return any(each.other and each.other.ref == "self" and FACE_DOWN in each.other.tests for each in ability.triggers)


def _responded(table: Table, action: Action, others: tuple[int, ...], offers: tuple[tuple[Action, Scope], ...]) -> None:
    if action == PASS:
        _offer(table, others)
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
    lost = not card.card.is_monster and piece is None and (uid, "field") in link.whereabouts
    if lost or uid in influence.in_force(table).silenced:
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
        if stays or (piece.host != NOBODY and not link.negated) or moving.tokens_of(table, uid):
            _stay(table, link)
        else:
            moving.send(table, uid, "graveyard")
    upkeep.check(table)


def _stay(table: Table, link: Link) -> None:
    uid = link.scope.source
    piece = table.pieces[uid]
    scope = table.scope if table.scope.serial == link.scope.serial else link.scope
    piece.turns = 0
    piece.linked = tuple(each for each in scope.that or scope.it if each in table.pieces and each != uid)
    piece.declared, piece.how, table.influence = scope.declared, _ACTIVATED, None
    if "kind:field" in table.cards[uid].tags and table.cards[uid].kinds & SPELL:
        for other in list(table.pieces.values()):
            if other is not piece and other.how == _ACTIVATED and "kind:field" in table.cards[other.uid].tags:
                upkeep.destroy(table, other.uid)


def still_stands(table: Table, question: Question, action: Action) -> bool:
    """Whether a response can still be given, after the table was changed by hand."""
    if action == PASS or table.sides[question.seat].out:
        return action == PASS
    uid = action.card
    if table.controller(uid) != question.seat or (action.target != NOBODY and action.target not in table.pieces):
        return False
    if action.verb == verbs.ACTIVATE and not action.option:
        return uid in table.pieces and not why_not_turned_up(table, uid)
    if action.verb == verbs.PLAY:
        return table.where[uid] == "hand"
    return action.verb == verbs.ACTIVATE or (uid in table.pieces and table.pieces[uid].monster)

"""Who can answer what has just happened, and with what."""

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.changes.events import ALWAYS_HEARD
from deckbuilder.games.duel_monsters.evaluate.triggers import set_off
from deckbuilder.games.duel_monsters.model.card_definition import ACTIVATION, Response
from deckbuilder.games.duel_monsters.model.state import Event, Question, Scope, Table
from deckbuilder.games.duel_monsters.timing.activation import activating, own_scope, why_not_turned_up, why_unusable
from deckbuilder.games.protocol import NOBODY, Action

SURPRISE = "surprise"
"""An event that every player may answer, the one who caused it first."""
PASS = Action(verbs.PASS)
_OPEN_TO_ALL = ALWAYS_HEARD | {"activate", SURPRISE}
_RESPONDS_FROM = {"duelist": "field", "hand": "hand", "graveyard": "graveyard"}
Candidate = tuple[int, int, int]
"""A seat, its card, and the number of an ability."""


def _answered(table: Table) -> tuple[Event, ...]:
    return (*table.window, table.chain[-1].event) if table.chain else table.window


def candidates(table: Table) -> list[Candidate]:
    """The abilities that lie ready and answer this sort of event. Most windows have none."""
    cards, events = table.cards, _answered(table)
    ready: list[Candidate] = []
    for uid, piece in table.pieces.items():
        card = cards[uid]
        if not (piece.face_up or piece.monster):
            if card.when_set and _answers(card.when_set, piece.seat, events):
                ready.append((piece.seat, uid, ACTIVATION))
        elif card.responses and (piece.monster or piece.how):
            for each in card.responses:
                if (each.place == "field" if piece.face_up else each.face_down) and _answers(each, piece.seat, events):
                    ready.append((piece.seat, uid, each.number))
    for uid in table.beside_the_field:
        if cards[uid].responses and (place := _RESPONDS_FROM.get(table.where[uid])):
            for each in cards[uid].responses:
                if each.place == place and _answers(each, table.holder[uid], events):
                    ready.append((table.holder[uid], uid, each.number))
    return ready


def _answers(response: Response, seat: int, events: tuple[Event, ...]) -> bool:
    for event in events:
        if response.events:
            if event.kind in response.events:
                return True
        elif event.seat != seat:
            if event.kind in _OPEN_TO_ALL:
                return True
        elif event.kind == "attack" and response.changes_figures:
            return True
    return False


def responses(table: Table, seat: int, among: list[Candidate]) -> dict[Action, Scope]:
    found: dict[Action, Scope] = {}
    for holder, uid, number in among:
        if holder != seat or (number == ACTIVATION and why_not_turned_up(table, uid)):
            continue
        if table.chain and any(link.scope.source == uid and link.number == number for link in table.chain):
            continue
        scope = _in_answer(table, own_scope(table, uid, seat, number), number)
        if scope and not why_unusable(table, scope, number):
            found[activating(uid, number)] = scope
    return found


def why_no_interruption(table: Table, uid: int) -> str:
    """What keeps a face-down card from being activated on another's turn, while nothing is going on."""
    if table.question or uid not in table.pieces or table.pieces[uid].seat == table.turn_seat:
        return "That is no card of a player who is waiting."
    if table.cards[uid].activation.triggers:
        return why_not_turned_up(table, uid) or "It can only be activated in answer to what its text names."
    scope = own_scope(table, uid, table.pieces[uid].seat, ACTIVATION)
    return why_not_turned_up(table, uid) or why_unusable(table, scope, ACTIVATION)


def _in_answer(table: Table, scope: Scope, number: int) -> Scope | None:
    triggers = table.cards[scope.source].ability(number).triggers
    for event in reversed(_answered(table)) if triggers else ():
        for trigger in triggers:
            if pointing := set_off(table, scope, trigger, event):
                return pointing
    return None if triggers else scope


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

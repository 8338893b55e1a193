"""What the player whose turn it is may do, why anything else is refused, and who carries each action out."""

from collections.abc import Callable
from functools import lru_cache

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.actions import normal_summons, phases, playing
from deckbuilder.games.duel_monsters.battles import legality, steps
from deckbuilder.games.duel_monsters.evaluate import continuous
from deckbuilder.games.duel_monsters.model.card_definition import ACTIVATION
from deckbuilder.games.duel_monsters.model.state import Piece, Table
from deckbuilder.games.duel_monsters.timing import activation, chain
from deckbuilder.games.protocol import Action

__all__ = ["END", "PERFORM", "free_actions", "normal_summons", "why_not"]

END = Action(verbs.END)


def _on_the_board(table: Table, action: Action) -> None:
    table.board.act(table, action)
    chain.settle(table)


PERFORM: dict[str, Callable[[Table, Action], None]] = {
    verbs.PLAY: playing.play,
    verbs.ACTIVATE: playing.use,
    verbs.SWITCH: playing.switch_mode,
    verbs.FLIP: playing.turn_up,
    verbs.HIDE: playing.hide,
    verbs.MOVE: _on_the_board,
    verbs.COVER: _on_the_board,
    verbs.ATTACK: steps.declare,
    verbs.ATTACK_PLAYER: steps.declare,
    verbs.ILLUMINATE: steps.illuminate,
    verbs.END: phases.end,
}
_FOR_A_MONSTER: dict[str, Callable[[Table, Piece], str]] = {
    verbs.SWITCH: playing.why_no_switch,
    verbs.HIDE: playing.why_no_hiding,
    verbs.ILLUMINATE: legality.why_no_glimpse,
}


@lru_cache(maxsize=4096)
def _switching(uid: int) -> Action:
    return Action(verbs.SWITCH, uid)


def free_actions(table: Table) -> list[Action]:
    seat, cards = table.turn_seat, table.cards
    actions = playing.plays(table)
    in_force = table.in_force or continuous.in_force(table)
    has_cover = table.terrain or in_force.landscape or "may-hide" in in_force.rules
    able = []
    for uid, piece in table.pieces.items():
        if piece.seat != seat:
            continue
        if piece.monster:
            if piece.mode == "attack" or "attacks-in-defence" in in_force.rules:
                actions += legality.attacks(table, piece)
            if not playing.why_no_switch(table, piece):
                actions.append(_switching(uid))
            if has_cover and not playing.why_no_hiding(table, piece):
                actions.append(Action(verbs.HIDE, uid))
        if piece.face_up:
            able.append(uid)
        elif cards[uid].is_monster:
            if not playing.why_no_flip(table, piece):
                actions.append(Action(verbs.FLIP, uid))
        elif not (cards[uid].activation.triggers or playing.why_not_used(table, uid, ACTIVATION)):
            actions.append(activation.activating(uid, ACTIVATION))
    for uid in table.beside_the_field:
        if cards[uid].at_will and table.holder[uid] == seat and table.where[uid] not in ("field", "gone", "under"):
            able.append(uid)
    for uid in able:
        for number in cards[uid].at_will:
            if not playing.why_not_used(table, uid, number):
                actions.append(activation.activating(uid, number))
    actions += table.board.actions(table)
    actions.append(END)
    return actions


def why_not(table: Table, action: Action) -> str:
    """The reason against an action that is not among the legal ones."""
    if table.outcome:
        return "The duel is over."
    uid = action.card
    if table.question:
        return _why_no_answer(table, action) or f"That does not answer the question: {table.question.text}"
    if action.verb not in PERFORM or not 0 <= uid < len(table.cards):
        return "That cannot be done now."
    if table.controller(uid) != table.turn_seat:
        return "That card is not yours, or it is not your turn."
    return _why_not_with(table, action) or "That cannot be done now."


def _why_no_answer(table: Table, action: Action) -> str:
    if action.verb != verbs.ACTIVATE or action.card not in table.pieces or action.option:
        return ""
    if table.question and table.controller(action.card) != table.question.seat:
        return "That card is not yours."
    return activation.why_not_turned_up(table, action.card) or "It does not answer what has just happened."


def _why_not_with(table: Table, action: Action) -> str:
    uid, verb = action.card, action.verb
    if verb == verbs.PLAY:
        in_hand = table.where[uid] == "hand"
        return playing.why_not_played(table, uid, action.option) if in_hand else "That card is not in your hand."
    if verb == verbs.ACTIVATE:
        return playing.why_not_used(table, uid, activation.number_of(action))
    piece = table.pieces.get(uid)
    if piece and verb == verbs.FLIP:
        return playing.why_no_flip(table, piece)
    if piece is None or not piece.monster:
        return (piece and table.board.why_no_attack(piece)) or "That is no monster on the field."
    if verb in _FOR_A_MONSTER:
        return _FOR_A_MONSTER[verb](table, piece)
    if verb == verbs.MOVE:
        return table.board.why_no_move(table, piece, action.option)
    if verb == verbs.ATTACK and action.target in table.pieces:
        return legality.why_no_attack(table, piece) or legality.why_not_a_target(
            table, piece, table.pieces[action.target]
        )
    if verb == verbs.ATTACK_PLAYER and 0 <= action.target < len(table.sides):
        return legality.why_no_attack(table, piece) or legality.why_not_directly(table, piece, action.target)
    return ""

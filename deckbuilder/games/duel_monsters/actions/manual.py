"""Corrections by hand. They heed no rule and set off no effect, and the log marks each of them."""

import re
from collections.abc import Callable

from deckbuilder.cards.card import Card
from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.actions import playing
from deckbuilder.games.duel_monsters.changes import move_card
from deckbuilder.games.duel_monsters.effects.lasting import FIGURE_NAMES, adjust
from deckbuilder.games.duel_monsters.effects.players import roll, toss
from deckbuilder.games.duel_monsters.model.card_definition import definition_of
from deckbuilder.games.duel_monsters.model.state import Piece, Scope, Table
from deckbuilder.games.protocol import NOBODY, Action, IllegalAction, LogLine
from deckbuilder.rules.settings import PLAIN

_PILES = {
    "hand": "in the hand", "top": "on top of the deck", "bottom": "under the deck", "deck": "into the deck",
    "graveyard": "in the graveyard", "banished": "among the banished cards", "extra": "in the extra deck",
}  # fmt: skip
_BY_HAND = frozenset({"by hand"})
_CHANGE = r"[+-]?[0-9]{1,9}"


def correct(table: Table, action: Action) -> None:
    """Raises `IllegalAction` before it changes anything."""
    if action.verb not in ACTS:
        raise IllegalAction("That cannot be done by hand.")
    if (
        table.question
        and table.question.purpose not in ("response", "by hand")
        and action.verb in (verbs.PUT, verbs.DRAW, verbs.TOKEN)
    ):
        raise IllegalAction("Answer the question first, or take the move back.")
    log, heard = table.log, table.heard
    table.log, table.heard = None, frozenset()
    try:
        text = ACTS[action.verb](table, action)
    finally:
        table.log, table.heard = log, heard
    if log is not None:
        log.append(LogLine("by hand", NOBODY, f"By hand: {text}."))


def _seat(table: Table, action: Action) -> int:
    if not 0 <= action.target < len(table.sides):
        raise IllegalAction("There is no such player.")
    return action.target


def _piece(table: Table, uid: int) -> Piece:
    if uid not in table.pieces:
        raise IllegalAction("That card is not on the field.")
    return table.pieces[uid]


def _read(pattern: str, action: Action, example: str) -> re.Match[str]:
    if match := re.fullmatch(pattern, action.option.strip()):
        return match
    raise IllegalAction(f'"{action.option[:40]}" is not understood; write it as in "{example}".')


def _put(table: Table, action: Action) -> str:
    uid, seat = action.card, _seat(table, action)
    if not 0 <= uid < len(table.cards) or table.where[uid] == "gone":
        raise IllegalAction("There is no such card.")
    name, player = table.name(uid), table.sides[seat].name
    if action.option in _PILES:
        move_card.send(table, uid, action.option, seat=seat)
        return f"{table.name(uid) if name.startswith('a ') else name} is put {_PILES[action.option]} of {player}"
    posture, _, zone = action.option.partition("@")
    if posture not in (*playing.POSTURES["any"], verbs.FACE_UP, verbs.FACE_DOWN):
        raise IllegalAction(f'"{action.option[:40]}" is no place for a card.')
    if zone and zone not in table.board.zones:
        raise IllegalAction(f'There is no zone "{zone[:10]}".')
    piece = _lay(table, uid, seat, posture, zone)
    shown = posture.replace("down", "face down").replace("up", "face up").replace("defense", "defence")
    return (
        f"{table.name(piece.uid)} is put on the field of {player} ({shown}{f', at {piece.zone}' if piece.zone else ''})"
    )


def _lay(table: Table, uid: int, seat: int, posture: str, zone: str) -> Piece:
    mode = posture.split()[0] if posture in playing.POSTURES["any"] else ""
    face_up, piece = not posture.endswith("down"), table.pieces.get(uid)
    if (not piece or (piece.seat, piece.monster) != (seat, bool(mode))) and table.board.room(
        table, seat, bool(mode), uid
    ) <= 0:
        raise IllegalAction("There is no free zone for it.")
    zone = mode and (zone or (piece and piece.zone) or next(iter(table.board.zones_for(table, seat, uid)), ""))
    if piece is None:
        table.properly_summoned |= {uid}
        table.scope = table.scope if table.question else Scope()
        return move_card.enter(table, uid, seat, mode, face_up, _BY_HAND if face_up else move_card.NO_MARKS, zone)
    changes_row = (piece.seat, piece.monster) != (seat, bool(mode))
    piece.seat = piece.keeper = seat
    piece.monster, piece.mode, piece.face_up, piece.zone, piece.home = (
        bool(mode),
        mode,
        face_up,
        zone,
        piece.home or zone,
    )
    piece.how, piece.host = piece.how | _BY_HAND, NOBODY if mode else piece.host
    table.in_force = None
    if changes_row:
        table.board.seat_piece(table, piece)
    return piece


def _attach(table: Table, action: Action) -> str:
    piece = _piece(table, action.card)
    if action.target != NOBODY and (piece.monster or not _piece(table, action.target).monster):
        raise IllegalAction("A card in the back row is attached to a monster.")
    piece.host, table.in_force = action.target, None
    return f"{table.name(piece.uid)} is " + (
        "detached" if piece.host == NOBODY else f"attached to {table.name(piece.host)}"
    )


def _life(table: Table, action: Action) -> str:
    seat, change = _seat(table, action), int(_read(_CHANGE, action, "-500")[0])
    side = table.sides[seat]
    before = side.life
    move_card.change_life(table, seat, change)
    return f"the life of {side.name} goes from {before} to {side.life}"


def _figure(table: Table, action: Action) -> str:
    piece, match = _piece(table, action.card), _read(f"(attack|defense|level) ({_CHANGE})", action, "attack -500")
    adjust(table, piece.uid, match[1], int(match[2]), "by hand")
    return f"{table.name(piece.uid)} gets {int(match[2]):+} {FIGURE_NAMES[match[1]]}"


def _counters(table: Table, action: Action) -> str:
    piece = _piece(table, action.card)
    piece.counters = max(0, piece.counters + int(_read(_CHANGE, action, "+1")[0]))
    return f"the counters on {table.name(piece.uid)} are now {piece.counters}"


def _token(table: Table, action: Action) -> str:
    seat, match = _seat(table, action), _read("([0-9]{1,9})/([0-9]{1,9})(?:/(.{0,100}))?", action, "500/300/Sheep")
    if table.board.room(table, seat, True) <= 0:
        raise IllegalAction("There is no free zone for it.")
    name = (match[3] or "").strip() or "Token"
    card = Card(name, ("monster",), level=1, attack=int(match[1]), defense=int(match[2]), subtypes=("normal", "token"))
    _lay(table, table.add_card(definition_of(card), seat), seat, verbs.IN_ATTACK, "")
    return f"{table.sides[seat].name} gets the token {name} ({card.attack}/{card.defense})"


def _terrain(table: Table, action: Action) -> str:
    zone, terrain = _read(r"(\S+) (.+)", action, "d2 forest").groups()
    if zone not in table.terrain or terrain not in (PLAIN, *table.rules.terrain.favours):
        raise IllegalAction("There is no such zone or terrain.")
    table.terrain = table.terrain | {zone: terrain}
    return f"zone {zone} becomes {terrain}"


def _draw(table: Table, action: Action) -> str:
    seat = _seat(table, action)
    if not table.sides[seat].deck:
        raise IllegalAction("That deck is empty.")
    move_card.draw(table, seat, 1)
    return f"{table.sides[seat].name} draws a card"


def _shuffle(table: Table, action: Action) -> str:
    move_card.shuffle(table, _seat(table, action))
    return f"the deck of {table.sides[action.target].name} is shuffled"


ACTS: dict[str, Callable[[Table, Action], str]] = {
    verbs.PUT: _put,
    verbs.ATTACH: _attach,
    verbs.LIFE: _life,
    verbs.FIGURE: _figure,
    verbs.COUNTERS: _counters,
    verbs.TOKEN: _token,
    verbs.TERRAIN: _terrain,
    verbs.DRAW: _draw,
    verbs.SHUFFLE: _shuffle,
    verbs.DIE: lambda table, action: f"{table.sides[_seat(table, action)].name} rolls {roll(table)}",
    verbs.COIN: lambda table, action: f"{table.sides[_seat(table, action)].name} tosses {toss(table)}",
}

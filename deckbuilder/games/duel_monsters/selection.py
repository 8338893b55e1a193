"""Which cards and players the words of a text mean, what its amounts come to, and whether its conditions hold."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from deckbuilder.cards.names import fold
from deckbuilder.cards.vocabulary import tag
from deckbuilder.games.duel_monsters import events, influence
from deckbuilder.games.duel_monsters.blueprint import Blueprint
from deckbuilder.games.duel_monsters.state import Piece, Scope, Table, Uids
from deckbuilder.games.protocol import NOBODY
from deckbuilder.language.effects import Choose
from deckbuilder.language.terms import (
    EQUIPPED,
    Amount,
    Answering,
    AnyHolds,
    Came,
    Cards,
    Compares,
    Condition,
    Declared,
    Did,
    Either,
    Fails,
    FigureOf,
    Formula,
    Happened,
    Has,
    InArchetype,
    InState,
    LifeOf,
    Measures,
    Now,
    NumberOf,
    Related,
    Test,
    Unless,
)

COMPARISONS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_OPERATORS["~"] = lambda left, right: abs(left - right)
_IN_SIGHT = ("self", "it", "that", "targets")
"""Cards that an effect has got hold of, and can tell even if they lie face down."""
_PRIVATE = ("hand", "deck", "extra", "unmade")


def players(table: Table, scope: Scope, word: str) -> Sequence[int]:
    """The seats that a word names. "opponent" is one of them."""
    if word == "you":
        return (scope.you,)
    if word == "actor":
        return (scope.actor,)
    if word == "they" and scope.they != NOBODY:
        return (scope.they,)
    if word in ("opponent", "they"):
        return (scope.rival,) if scope.rival != NOBODY else table.opponents(scope.you)[:1]
    if word == "other":
        return table.opponents(scope.actor if scope.they == NOBODY else scope.they)[:1]
    if word.startswith(("controller", "owner")):
        role, _, ref = word.partition(":")
        cards = ((_remembered(table, scope, ref) if ref else ()) or scope.it or scope.that)[:1]
        return [table.owner[uid] if role == "owner" else last_controller(table, uid) for uid in cards]
    return (table.turn_seat,) if word == "turn" else table.seats_from(table.turn_seat)


def is_among(table: Table, scope: Scope, word: str, seat: int) -> bool:
    """Whether a seat is one of the players that a word describes. "opponent" is any of them."""
    if word == "you":
        return seat == scope.you
    if word == "opponent":
        return table.sides[seat].team != table.sides[scope.you].team
    return not word or word == "each" or seat in players(table, scope, word)


def last_controller(table: Table, uid: int) -> int:
    piece = table.pieces.get(uid) or table.departed.get(uid)
    return piece.seat if piece else table.holder[uid]


def referred(table: Table, scope: Scope, ref: str) -> Uids:
    if ref == "self":
        return scope.me
    if ref == "equipped":
        piece = table.pieces.get(scope.source) or table.departed.get(scope.source)
        return (piece.host,) if piece and piece.host in table.pieces else ()
    if ref == "offered":
        piece = table.pieces.get(scope.source) or table.departed.get(scope.source)
        return piece.offered if piece else ()
    if ref == "worn":
        worn = (uid for uid, each in table.pieces.items() if each.host == scope.source)
        return tuple(uid for uid in worn if table.cards[uid].is_monster)
    if ref == "that":
        return scope.that or (scope.it if scope.it != scope.me else ())
    if ref in ("first", "second", "targets"):
        targets = scope.targets[:1] if ref == "first" else scope.targets[1:2] if ref == "second" else scope.targets
        return tuple(uid for uid in targets if uid != NOBODY)
    if ref in ("attacker", "attacked", "foe"):
        return _in_battle(table, scope, ref)
    cards: Uids = getattr(scope, ref)
    return cards


def _remembered(table: Table, scope: Scope, ref: str) -> Uids:
    """As `referred`, with an equipped monster that has just left the field."""
    piece = (table.pieces.get(scope.source) or table.departed.get(scope.source)) if ref == "equipped" else None
    return (piece.host,) if piece and piece.host != NOBODY else referred(table, scope, ref)


def _in_battle(table: Table, scope: Scope, ref: str) -> Uids:
    battle = table.battle
    if battle is None:
        return ()
    ours_attacks = not table.opposed(last_controller(table, battle.attacker), scope.you)
    uid = battle.target if ref == "attacked" or (ref == "foe" and ours_attacks) else battle.attacker
    return (uid,) if uid in table.pieces else ()


def matching(table: Table, scope: Scope, cards: Cards, peek: bool = False) -> list[int]:
    """Every card that the selector could mean, its `also` and its count aside. To `peek` is to see face-down cards."""
    if cards.ref:
        found = [uid for uid in referred(table, scope, cards.ref) if _is_placed(table, scope, cards, uid)]
    else:
        found = [uid for place in cards.places or ("field",) for uid in _in_place(table, scope, place, cards.whose)]
        if scope.playing and scope.source in found:
            found.remove(scope.source)
    if cards.pick == "top":
        found = found[: amount(table, scope, cards.count or 1)]
    if cards.tests:
        peek = peek or cards.whose == "actor" or cards.ref in _IN_SIGHT
        found = [uid for uid in found if passes(table, scope, cards.tests, uid, table.pieces.get(uid), peek)]
    if cards.extreme and found:
        seen = [uid for uid in found if uid not in table.pieces or table.pieces[uid].face_up]
        figures = {uid: influence.figure(table, uid, cards.extreme[1]) for uid in seen}
        best = (max if cards.extreme[0] == "highest" else min)(figures.values(), default=0)
        found = [uid for uid in seen if figures[uid] == best]
    return found


def all_matching(table: Table, scope: Scope, cards: Cards) -> list[int]:
    found = matching(table, scope, cards)
    for part in cards.also:
        found += [uid for uid in matching(table, scope, part) if uid not in found]
    return found


def _in_place(table: Table, scope: Scope, place: str, whose: str) -> list[int]:
    if place == "field":
        if not whose:
            return list(table.pieces)
        return [uid for uid, piece in table.pieces.items() if is_among(table, scope, whose, piece.seat)]
    if place in _PRIVATE:
        seats = players(table, scope, whose or "actor")
    else:
        seats = [seat for seat in table.seats_from(0) if is_among(table, scope, whose, seat)]
    if place in ("extra", "unmade"):
        cards, wanted = table.cards, place == "extra"
        return [uid for seat in seats for uid in table.sides[seat].extra if cards[uid].in_extra_deck == wanted]
    return [uid for seat in seats for uid in table.sides[seat].pile(place)[:: -1 if place == "deck" else 1]]


def _is_placed(table: Table, scope: Scope, cards: Cards, uid: int) -> bool:
    if cards.places and table.where[uid] not in cards.places:
        return False
    return not cards.whose or is_among(table, scope, cards.whose, table.controller(uid))


def fits(
    table: Table,
    scope: Scope,
    cards: Cards,
    uid: int,
    peek: bool = False,
    past: bool = False,
    as_attacked: bool = False,
) -> bool:
    """Whether the selector describes a card; with no place named, wherever that is.

    `past` is as it left the field, and `as_attacked` as it lay before a battle turned it face up.
    """
    piece = table.pieces.get(uid)
    if piece is None and past:
        piece = table.departed.get(uid)
    if piece and as_attacked and table.battle and uid in table.battle.flipped and not table.battle.fought:
        piece, peek = replace(piece, face_up=False), True
    if (
        (not cards.ref or uid in referred(table, scope, cards.ref))
        and (not cards.places or ("field" if piece else table.where[uid]) in cards.places)
        and (not cards.whose or is_among(table, scope, cards.whose, piece.seat if piece else table.holder[uid]))
        and (not cards.tests or passes(table, scope, cards.tests, uid, piece, peek or past))
        and (not cards.extreme or uid in matching(table, scope, cards))
    ):
        return True
    return bool(cards.also) and any(fits(table, scope, part, uid, peek, past) for part in cards.also)


def passes(table: Table, scope: Scope, tests: Sequence[Test], uid: int, piece: Piece | None, peek: bool) -> bool:
    for test in tests:  # noqa: SIM110 (a generator here costs a tenth of a playout)
        if not TESTS[type(test)](table, scope, test, uid, piece, peek):
            return False
    return True


def _concealed(piece: Piece | None, peek: bool) -> bool:
    return piece is not None and not piece.face_up and not peek


def _has(table: Table, scope: Scope, test: Has, uid: int, piece: Piece | None, peek: bool) -> bool:
    if piece is None:
        return not test.tags.isdisjoint(table.cards[uid].tags)
    if piece.face_up or peek:
        return not test.tags.isdisjoint(influence.tags(table, piece))
    shows = "kind:monster" if piece.monster else "kind:trap"
    seen = test.visible_face_down and shows in test.tags and not table.board.veils
    return seen and (piece.monster or not test.tags.isdisjoint(table.cards[uid].tags))


def _measures(table: Table, scope: Scope, test: Measures, uid: int, piece: Piece | None, peek: bool) -> bool:
    if _concealed(piece, peek) or (not test.figure.endswith("counters") and not table.cards[uid].is_monster):
        return False
    return bool(
        COMPARISONS[test.comparison](influence.figure(table, uid, test.figure), amount(table, scope, test.amount))
    )


@lru_cache(maxsize=8192)
def _belongs(card: Blueprint, archetype: str) -> bool:
    name = fold(archetype)
    if f"not in:{name}" in card.tags:
        return False
    part = name if archetype[:1].islower() else f" {name}"
    return f"in:{name}" in card.tags or tag("archetype", archetype) in card.tags or part in f" {fold(card.name)}"


def _in_archetype(table: Table, scope: Scope, test: InArchetype, uid: int, piece: Piece | None, peek: bool) -> bool:
    if _concealed(piece, peek):
        return False
    # Older texts write `"Ember Fox" cards` for further copies of the card itself.
    name = f"name:{fold(test.name)}"
    if scope.source != NOBODY and table.cards[scope.source].name == test.name:
        return name in table.cards[uid].tags
    return _belongs(table.cards[uid], test.name)


def _related(table: Table, scope: Scope, test: Related, uid: int, piece: Piece | None, peek: bool) -> bool:
    others = all_matching(table, scope._replace(playing=False), test.others)
    if test.relation == "is":
        return uid in others
    if test.relation == "namesake":
        return not _concealed(piece, peek) and any(table.cards[uid].name == table.cards[other].name for other in others)
    if test.relation == "mentioned":
        return any(f'"{table.cards[uid].name}"' in table.cards[other].card.script for other in others)
    if test.relation == "attached":
        return piece is not None and piece.host in others
    return any(other in table.pieces and table.pieces[other].host == uid for other in others)


def _came(table: Table, scope: Scope, test: Came, uid: int, piece: Piece | None, peek: bool) -> bool:
    piece = piece or table.departed.get(uid)
    return piece is not None and not test.marks.isdisjoint(piece.how)


def _did(table: Table, scope: Scope, test: Did, uid: int, piece: Piece | None, peek: bool) -> bool:
    own = tuple(event for event in table.history if uid in (event.card, event.other))
    return bool(own and events.times_happened(table, scope._replace(each=(uid,)), test.triggers, own))


def _fails(table: Table, scope: Scope, test: Fails, uid: int, piece: Piece | None, peek: bool) -> bool:
    return not passes(table, scope, test.tests, uid, piece, peek)


def _either(table: Table, scope: Scope, test: Either, uid: int, piece: Piece | None, peek: bool) -> bool:
    return any(passes(table, scope, tests, uid, piece, peek) for tests in test.choices)


def _in_state(table: Table, scope: Scope, test: InState, uid: int, piece: Piece | None, peek: bool) -> bool:
    state = test.state
    if on_field := FIELD_STATES.get(state):
        return piece is not None and on_field(table, piece)
    return not _concealed(piece, peek) and CARD_STATES[state](table, scope, uid)


def can_be_special_summoned(table: Table, scope: Scope, uid: int) -> bool:
    """Whether the monster's own text lets this effect summon it."""
    card = table.cards[uid]
    script, place = card.script, table.where[uid]
    limits = script.restrictions
    if not card.is_monster or "no-special-summon" in limits or (place == "graveyard" and "no-revival" in limits):
        return False
    if script.summoned_by and not table.cards[scope.source].tags.isdisjoint(script.summoned_by):
        return True
    if scope.source == uid and place in ("hand", "deck"):
        return True
    if "own-way-only" in limits:
        return False
    if "own-way-first" in limits or "kind:ritual" in card.tags or (card.in_extra_deck and place != "extra"):
        return place in ("graveyard", "banished") and uid in table.properly_summoned
    return True


def _is_declared(table: Table, scope: Scope, uid: int) -> bool:
    piece = table.pieces.get(uid)
    return scope.declared in (influence.tags(table, piece) if piece else table.cards[uid].tags)


def _bears_that_name(table: Table, scope: Scope, uid: int) -> bool:
    if scope.declared:
        return _is_declared(table, scope, uid)
    return any(table.cards[uid].name == table.cards[other].name for other in scope.that or scope.it)


def _has_a_twin(table: Table, piece: Piece) -> bool:
    shown = (uid for uid, other in table.pieces.items() if other.face_up and other is not piece)
    return piece.face_up and any(table.cards[uid].name == table.cards[piece.uid].name for uid in shown)


def can_be_worn(table: Table, equip: int, host: int) -> bool:
    """Whether the monster is one that the card's own text lets it be equipped to."""
    activation = table.cards[equip].script.activation
    wanted = [step.cards for step in activation.setup if isinstance(step, Choose)] if activation else []
    seat = table.controller(equip)
    return all(fits(table, Scope(seat, equip, seat), cards, host) for cards in wanted)


FIELD_STATES: dict[str, Callable[[Table, Piece], bool]] = {
    "face-up": lambda table, piece: piece.face_up,
    "face-down": lambda table, piece: not piece.face_up,
    "attack": lambda table, piece: piece.mode == "attack",
    "defense": lambda table, piece: piece.mode == "defense",
    "attached": lambda table, piece: piece.host != NOBODY,
    "battling": lambda table, piece: table.battle is not None and piece.uid in table.battle[:2],
    "twin": _has_a_twin,
    "doomed": lambda table, piece: table.battle is not None and piece.uid in table.battle.doomed,
    "attacking-directly": lambda table, piece: table.battle is not None and table.battle[:2] == (piece.uid, NOBODY),
    "second-to-attack": lambda table, piece: table.has_attacked and not piece.attacked,
    "damp": lambda table, piece: influence.is_damp(table, piece),
}
CARD_STATES: dict[str, Callable[[Table, Scope, int], bool]] = {
    "seen": lambda table, scope, uid: True,
    "normal-summonable": lambda table, scope, uid: table.cards[uid].normal_summonable,
    "summonable": can_be_special_summoned,
    "declared": _is_declared,
    "named": _bears_that_name,
    "yours": lambda table, scope, uid: table.owner[uid] == scope.you,
    "fitting": lambda table, scope, uid: can_be_worn(table, uid, scope.source),
}
TESTS: dict[type, Callable[[Table, Scope, Any, int, Piece | None, bool], bool]] = {
    Has: _has,
    InState: _in_state,
    Measures: _measures,
    InArchetype: _in_archetype,
    Related: _related,
    Fails: _fails,
    Either: _either,
    Came: _came,
    Did: _did,
}


def amount(table: Table, scope: Scope, value: Amount) -> int:
    if isinstance(value, int):
        return value
    if isinstance(value, Formula):
        left, right = amount(table, scope, value.left), amount(table, scope, value.right)
        return 0 if value.operator == "/" and not right else int(_OPERATORS[value.operator](left, right))
    if isinstance(value, NumberOf):
        return len(all_matching(table, scope, value.cards))
    if isinstance(value, FigureOf):
        cards = value.cards
        found = _remembered(table, scope, cards.ref) if cards == EQUIPPED else all_matching(table, scope, cards)
        return sum(influence.figure(table, uid, value.figure) for uid in found)
    if isinstance(value, LifeOf):
        return sum(table.sides[seat].life for seat in players(table, scope, value.player))
    if isinstance(value, Happened):
        return events.times_happened(table, scope, value.triggers, table.history)
    if isinstance(value, Declared):
        return int(scope.declared.removeprefix("number:")) if scope.declared.startswith("number:") else 0
    return scope.dealt if value.what else scope.result


MOMENTS: dict[str, Callable[[Table, Scope], bool]] = {
    "done": lambda table, scope: scope.done,
    "your turn": lambda table, scope: table.turn_seat == scope.you,
    "opponent's turn": lambda table, scope: table.opposed(table.turn_seat, scope.you),
    "possible": lambda table, scope: scope.done,
    "battle": lambda table, scope: table.battle is not None,
    "draw": lambda table, scope: table.phase == "draw",
    "standby": lambda table, scope: table.phase == "standby",
    "main": lambda table, scope: table.phase == "main" and table.battle is None,
    "before attacks": lambda table, scope: not table.has_attacked,
    "first move": lambda table, scope: not (table.has_attacked or table.played),
}


def hold(table: Table, scope: Scope, conditions: Sequence[Condition]) -> bool:
    return not conditions or all(_holds(table, scope, condition) for condition in conditions)


def _holds(table: Table, scope: Scope, condition: Condition) -> bool:
    match condition:
        case Compares(left, comparison, right):
            return bool(COMPARISONS[comparison](amount(table, scope, left), amount(table, scope, right)))
        case Now(what):
            return MOMENTS[what](table, scope)
        case Answering(triggers):
            among = (*table.window, *(link.event for link in table.chain[-1:]))
            return events.times_happened(table, scope, triggers, among) > 0
        case Unless(conditions):
            return not hold(table, scope, conditions)
        case AnyHolds(choices):
            return any(hold(table, scope, conditions) for conditions in choices)

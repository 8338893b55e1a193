"""Whether a card is as the tests of a selector describe it."""

from collections.abc import Callable
from functools import lru_cache

from deckbuilder.cards.names import fold
from deckbuilder.cards.vocabulary import tag
from deckbuilder.games.duel_monsters.evaluate import continuous, dispatch, expressions, selectors, triggers
from deckbuilder.games.duel_monsters.evaluate.dispatch import TESTS, passes
from deckbuilder.games.duel_monsters.model.card_definition import CardDefinition
from deckbuilder.games.duel_monsters.model.state import Piece, Scope, Table
from deckbuilder.games.protocol import NOBODY
from deckbuilder.script.effects import Choose
from deckbuilder.script.terms import (
    Came,
    Did,
    Either,
    Fails,
    Has,
    InArchetype,
    InState,
    Measures,
    Related,
)


def _concealed(piece: Piece | None, peek: bool) -> bool:
    return piece is not None and not piece.face_up and not peek


def _has(table: Table, scope: Scope, test: Has, uid: int, piece: Piece | None, peek: bool) -> bool:
    if piece is None:
        return not test.tags.isdisjoint(table.cards[uid].tags)
    if piece.face_up or peek:
        return not test.tags.isdisjoint(continuous.tags(table, piece))
    shows = "kind:monster" if piece.monster else "kind:trap"
    seen = test.visible_face_down and shows in test.tags and not table.board.veils
    return seen and (piece.monster or not test.tags.isdisjoint(table.cards[uid].tags))


def _measures(table: Table, scope: Scope, test: Measures, uid: int, piece: Piece | None, peek: bool) -> bool:
    if _concealed(piece, peek) or (not test.figure.endswith("counters") and not table.cards[uid].is_monster):
        return False
    if not _has_figure(table.cards[uid], test.figure.rpartition(" ")[2]):
        return False
    return bool(
        expressions.COMPARISONS[test.comparison](
            continuous.figure(table, uid, test.figure), dispatch.amount(table, scope, test.amount)
        )
    )


def _has_figure(card: CardDefinition, figure: str) -> bool:
    if not card.procedure:
        return figure not in ("rank", "link")
    lacking = {
        "level": not card.has_level,
        "defense": card.link_rating,
        "rank": not card.rank,
        "link": not card.link_rating,
    }
    return not lacking.get(figure)


@lru_cache(maxsize=8192)
def _belongs(card: CardDefinition, archetype: str) -> bool:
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
    others = selectors.all_matching(table, scope._replace(playing=False), test.others)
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
    return bool(own and triggers.times_happened(table, scope._replace(each=(uid,)), test.triggers, own))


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
    if (
        script.summoned_by
        and scope.source != NOBODY
        and not table.cards[scope.source].tags.isdisjoint(script.summoned_by)
    ):
        return True
    if scope.source == uid and place in ("hand", "deck"):
        return True
    if "own-way-only" in limits:
        return False
    if uid in table.turned_over and place == "extra" and card.in_extra_deck:
        return uid in table.properly_summoned
    if (
        "own-way-first" in limits
        or not card.tags.isdisjoint(("kind:ritual", "kind:specialsummon"))
        or (card.in_extra_deck and place != "extra")
    ):
        return place in ("graveyard", "banished") and uid in table.properly_summoned
    return True


def _is_declared(table: Table, scope: Scope, uid: int) -> bool:
    piece = table.pieces.get(uid)
    return scope.declared in (continuous.tags(table, piece) if piece else table.cards[uid].tags)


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
    return all(selectors.fits(table, Scope(seat, equip, seat), cards, host) for cards in wanted)


FIELD_STATES: dict[str, Callable[[Table, Piece], bool]] = {
    "face-up": lambda table, piece: piece.face_up,
    "face-down": lambda table, piece: not piece.face_up,
    "attack": lambda table, piece: piece.mode == "attack",
    "defense": lambda table, piece: piece.mode == "defense",
    "attached": lambda table, piece: piece.host != NOBODY,
    "battling": lambda table, piece: table.battle is not None and piece.uid in table.battle[:2],
    "twin": _has_a_twin,
    "doomed": lambda table, piece: (
        table.battle is not None and any(each.card.uid == piece.uid for each in table.battle.casualties)
    ),
    "attacking-directly": lambda table, piece: table.battle is not None and table.battle[:2] == (piece.uid, NOBODY),
    "second-to-attack": lambda table, piece: table.has_attacked and not piece.attacked,
    "damp": lambda table, piece: continuous.is_damp(table, piece),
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
TESTS.update(
    {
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
)

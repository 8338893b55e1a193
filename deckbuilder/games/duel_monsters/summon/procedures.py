"""Synchro, Xyz and Link Summons: which sets of monsters make which monster, and the summon itself."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from deckbuilder.cards.names import listed
from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.changes import move_card
from deckbuilder.games.duel_monsters.evaluate import continuous, selectors
from deckbuilder.games.duel_monsters.model.state import Scope, Table, Uids
from deckbuilder.games.duel_monsters.summon import link, synchro, xyz
from deckbuilder.games.duel_monsters.summon.placement import Coming, arrive, why_barred
from deckbuilder.games.protocol import Action
from deckbuilder.script.materials import Materials, Part, Shared


class Procedure(NamedTuple):
    name: str
    can_use: Callable[[Table, int, int], bool]
    """Given the monster, and one that may be its material."""
    adds_up: Callable[[Table, int, Uids], bool]
    materials_stay: bool = False
    mode: str = ""


PROCEDURES = {
    "synchro": Procedure("Synchro", synchro.can_use, synchro.adds_up),
    "xyz": Procedure("Xyz", xyz.can_use, xyz.adds_up, materials_stay=True),
    "link": Procedure("Link", link.can_use, link.adds_up, mode="attack"),
}
_ENOUGH = Action(verbs.PASS)


def summonable(table: Table, seat: int) -> list[int]:
    """The monsters of the extra deck that can be summoned from their materials now."""
    pool = _pool(table, seat)
    return [uid for uid in table.sides[seat].extra if any(_material_sets(table, uid, pool))] if pool else []


def why_not_summoned(table: Table, uid: int) -> str:
    card, seat = table.cards[uid], table.holder[uid]
    if table.where[uid] != "extra" or card.procedure not in table.rules.summon.procedures:
        return "It is not summoned from its materials."
    if card.script.procedure is None:
        return "Its materials are not understood, so it has to be summoned by hand."
    if reason := why_barred(table, seat, uid, "special"):
        return reason
    return "" if any(_material_sets(table, uid, _pool(table, seat))) else "You lack its materials, or a zone."


def _pool(table: Table, seat: int) -> list[int]:
    monsters = (piece.uid for piece in table.monsters(seat) if piece.face_up)
    return [uid for uid in monsters if not continuous.holds(table, "no-material", uid)]


def _material_sets(table: Table, uid: int, pool: list[int]) -> Iterator[Uids]:
    card, seat = table.cards[uid], table.holder[uid]
    wanted = card.script.procedure
    if wanted is None or card.procedure not in table.rules.summon.procedures or uid in table.turned_over:
        return
    least, procedure = sum(part.least for part in wanted.parts), PROCEDURES[card.procedure]
    pool = [each for each in pool if procedure.can_use(table, uid, each)] if len(pool) >= least else []
    if len(pool) < least or why_barred(table, seat, uid, "special"):
        return
    scope = table.scope_of(uid, seat)
    for size in range(least, min(len(pool), sum(part.most for part in wanted.parts)) + 1):
        for chosen in combinations(pool, size):
            if (
                procedure.adds_up(table, uid, chosen)
                and _are(table, scope, wanted, chosen)
                and table.board.has_room_for(table, seat, uid, True, chosen)
            ):
                yield chosen


def _are(table: Table, scope: Scope, wanted: Materials, chosen: Uids) -> bool:
    return (
        _fill(table, scope, wanted.parts, chosen)
        and all(any(selectors.fits(table, scope, cards, uid) for uid in chosen) for cards in wanted.including)
        and all(frozenset.intersection(*_values(table, chosen, what)) for what in wanted.same)
        and all(a.isdisjoint(b) for what in wanted.different for a, b in combinations(_values(table, chosen, what), 2))
    )


def _fill(table: Table, scope: Scope, parts: tuple[Part, ...], left: Uids) -> bool:
    if not parts:
        return not left
    fitting = [uid for uid in left if selectors.fits(table, scope, parts[0].cards, uid)]
    return any(
        _fill(table, scope, parts[1:], tuple(uid for uid in left if uid not in taken))
        for size in range(parts[0].least, min(parts[0].most, len(fitting)) + 1)
        for taken in combinations(fitting, size)
    )


def _values(table: Table, monsters: Uids, what: Shared) -> list[frozenset[str]]:
    if what == "level":
        return [frozenset({str(continuous.figure(table, uid, "level"))} - {"0"}) for uid in monsters]
    tags = (continuous.tags(table, table.pieces[uid]) for uid in monsters)
    return [frozenset(tag for tag in each if tag.startswith(f"{what}:")) for each in tags]


def summon(table: Table, action: Action) -> None:
    table.scope = Scope()
    sets = tuple(_material_sets(table, action.card, _pool(table, table.turn_seat)))
    _gather(table, action.card, sets, ())


def _gather(table: Table, uid: int, sets: tuple[Uids, ...], taken: Uids) -> None:
    others = dict.fromkeys(each for chosen in sets for each in chosen if each not in taken)
    complete = any(len(chosen) == len(taken) for chosen in sets)
    if not others or (len(sets) == 1 and not table.asks_always):
        _form(table, uid, sets[0])
        return
    actions = [Action(verbs.CHOOSE, each) for each in others] + [_ENOUGH] * complete
    text = f"Choose a material for {table.cards[uid].name}."
    table.ask(table.turn_seat, text, actions, (_picked, uid, sets, taken), "material")


def _picked(table: Table, action: Action, uid: int, sets: tuple[Uids, ...], taken: Uids) -> None:
    if action == _ENOUGH:
        _form(table, uid, taken)
    else:
        _gather(table, uid, tuple(each for each in sets if action.card in each), (*taken, action.card))


def _form(table: Table, uid: int, materials: Uids) -> None:
    card, seat = table.cards[uid], table.turn_seat
    procedure, names = PROCEDURES[card.procedure], listed([table.cards[each].name for each in materials])
    table.say(f"{table.sides[seat].name} {procedure.name} Summons {card.name} with {names}.", "move", seat)
    under: Uids = ()
    for each in materials:
        if procedure.materials_stay:
            under += move_card.put_under(table, each)
        else:
            move_card.send(table, each, "graveyard", frozenset({"material", f"for-{card.procedure}"}), uid)
    how = frozenset({"special", card.procedure, "procedure"})
    arrive(table, Coming(uid, seat, how, procedure.mode, under=under, offered=materials), seat)

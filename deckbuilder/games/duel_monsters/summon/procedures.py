"""Synchro, Xyz and Link Summons: which sets of monsters make which monster, and the summon itself."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from deckbuilder.cards.names import listed
from deckbuilder.games.duel_monsters.changes import move_card
from deckbuilder.games.duel_monsters.changes.move_card import remember_figures
from deckbuilder.games.duel_monsters.evaluate import continuous, groups, properties, selectors
from deckbuilder.games.duel_monsters.evaluate.groups import Recipe
from deckbuilder.games.duel_monsters.model.state import Ongoing, Scope, Table, Uids
from deckbuilder.games.duel_monsters.summon import link, materials, synchro, xyz
from deckbuilder.games.duel_monsters.summon.placement import Coming, arrive, why_barred
from deckbuilder.games.protocol import Action
from deckbuilder.script.effects import CardRule
from deckbuilder.script.terms import Demand


class Procedure(NamedTuple):
    name: str
    can_use: Callable[[Table, int, int], bool]
    """Given the monster, and one that may be its material."""
    adds_up: Callable[[Table, int, Uids], bool]
    totals: Callable[[Table, list[int]], set[int]]
    """Every `material_total` that some of these monsters might come to."""
    materials_stay: bool = False
    mode: str = ""


PROCEDURES = {
    "synchro": Procedure("Synchro", synchro.can_use, synchro.adds_up, synchro.totals),
    "xyz": Procedure("Xyz", xyz.can_use, xyz.adds_up, xyz.totals, materials_stay=True),
    "link": Procedure("Link", link.can_use, link.adds_up, link.totals, mode="attack"),
}

_LENIENT = frozenset({"extra-material", "whole-material", "material-level"})
"""The rules under which more can be made than the monsters on the field add up to."""


class Limits(NamedTuple):
    """What an effect that makes the summon asks of its materials."""

    allowed: Uids
    scope: Scope
    demands: tuple[Demand, ...]
    whole: bool
    """All that are allowed have to be used."""


def summonable(table: Table, seat: int) -> list[int]:
    """The monsters of the extra deck that can be summoned from their materials now."""
    extra = [uid for uid in table.sides[seat].extra if table.cards[uid].procedure]
    if not (extra and (own := _face_up_monsters(table, seat))):
        return []
    if _LENIENT.isdisjoint(continuous.in_force(table).rules):
        extra = _adding_up(table, extra, own)
    return [uid for uid in extra if can_be_made(table, uid)]


def _face_up_monsters(table: Table, seat: int) -> list[int]:
    return [uid for uid, piece in table.pieces.items() if piece.seat == seat and piece.monster and piece.face_up]


def _adding_up(table: Table, extra: list[int], own: list[int]) -> list[int]:
    """A quick sieve, since the whole extra deck is asked about at every decision."""
    likely: list[int] = []
    totals: dict[str, set[int]] = {}
    for uid in extra:
        card = table.cards[uid]
        if card.fewest_materials <= len(own):
            if card.procedure not in totals:
                totals[card.procedure] = PROCEDURES[card.procedure].totals(table, own)
            if not card.material_total or card.material_total in totals[card.procedure]:
                likely.append(uid)
    return likely


def why_not_summoned(table: Table, uid: int) -> str:
    card, seat = table.cards[uid], table.holder[uid]
    if table.where[uid] != "extra" or card.procedure not in table.rules.summon.procedures:
        return "It is not summoned from its materials."
    if card.script.procedure is None:
        return "Its materials are not understood, so it has to be summoned by hand."
    if reason := why_barred(table, seat, uid, "special", card.procedure):
        return reason
    return "" if can_be_made(table, uid) else "You lack its materials, or a zone."


def can_be_made(table: Table, uid: int, limits: Limits | None = None) -> bool:
    card = table.cards[uid]
    if card.script.procedure is None or card.procedure not in table.rules.summon.procedures or uid in table.turned_over:
        return False
    is_feasible = groups.is_feasible(table, _recipe(uid, limits, table))
    return is_feasible and not why_barred(table, table.holder[uid], uid, "special", card.procedure)


def _recipe(uid: int, limits: Limits | None, table: Table) -> Recipe:
    card, seat = table.cards[uid], table.holder[uid]
    procedure = PROCEDURES[card.procedure]
    own = _face_up_monsters(table, seat)
    further = {} if limits or "extra-material" not in continuous.in_force(table).rules else _further(table, uid)
    if limits:
        own = [each for each in limits.allowed if each not in table.pieces or table.pieces[each].face_up]
    pool = [each for each in dict.fromkeys((*own, *further)) if procedure.can_use(table, uid, each)]
    alone = [each for each in own if _stands_for_all(table, uid, each)] if _may_be_remade(table) else []
    if card.script.procedure is None or (not alone and len(pool) < card.fewest_materials):
        return Recipe((), 0, bool, bool)
    line = materials.recipe(table, uid, pool)
    most = min(line.most, card.link_rating or line.most)
    whole = [(each,) for each in alone]
    return Recipe(
        list(dict.fromkeys((*line.pool, *alone))) if alone else line.pool,
        most,
        (lambda cards: cards in whole or line.viable(cards)) if alone else line.viable,
        lambda cards: (
            (
                cards in whole
                or (
                    _are_within(table, limits, cards)
                    and procedure.adds_up(table, uid, cards)
                    and line.complete(cards)
                    and _keeps_the_terms(table, further, cards, own)
                )
            )
            and table.board.has_room_for(table, seat, uid, True, cards)
        ),
    )


def _are_within(table: Table, limits: Limits | None, cards: Uids) -> bool:
    if limits is None:
        return True
    is_short = limits.whole and len(cards) < len(limits.allowed)
    return not is_short and groups.meet(table, limits.scope, limits.demands, cards)


def _may_be_remade(table: Table) -> bool:
    return "whole-material" in (table.in_force or continuous.in_force(table)).rules


def _stands_for_all(table: Table, monster: int, uid: int) -> list[Ongoing]:
    """The effects by which a monster of the same name is all the material that it takes."""
    is_alike = not properties.values(table, uid, "name").isdisjoint(properties.values(table, monster, "name"))
    is_free = is_alike and not continuous.holds(table, "no-material", uid, monster)
    return continuous.rulings(table, "whole-material", uid, monster) if is_free else []


def _further(table: Table, monster: int) -> dict[int, Ongoing]:
    """Cards that an effect lets the player use, from the hand or the other side."""
    return {
        uid: ongoing
        for ongoing in continuous.in_force(table).rules.get("extra-material", ())
        if isinstance(ongoing.effect, CardRule) and ongoing.scope.you == table.holder[monster]
        for uid in selectors.all_matching(table, ongoing.scope, ongoing.effect.cards)
        if ongoing in continuous.rulings(table, "extra-material", uid, monster)
        and (uid not in table.pieces or table.pieces[uid].face_up)
    }


def _keeps_the_terms(table: Table, further: dict[int, Ongoing], cards: Uids, own: list[int]) -> bool:
    """Such an effect may allow only so many, and only beside its own card if that is on the field."""
    used = [further[uid] for uid in cards if uid not in own]
    for ongoing in used:
        most, source = getattr(ongoing.effect, "amount", 0), ongoing.scope.source
        if (most and used.count(ongoing) > most) or (source in own and source not in cards):
            return False
    return len(used) < len(cards)


def summon(table: Table, action: Action) -> None:
    table.scope = Scope()
    gather(table, action.card)


def gather(table: Table, uid: int, limits: Limits | None = None) -> None:
    materials.gather(table, table.holder[uid], uid, partial(_recipe, uid, limits), (_form, uid))


def _form(table: Table, used: Uids, uid: int) -> None:
    card, seat = table.cards[uid], table.holder[uid]
    procedure, names = PROCEDURES[card.procedure], listed([table.cards[each].name for each in used])
    table.say(f"{table.sides[seat].name} {procedure.name} Summons {card.name} with {names}.", "move", seat)
    under: Uids = ()
    if len(used) == 1 and _may_be_remade(table):
        for ongoing in _stands_for_all(table, uid, used[0])[:1]:
            continuous.spend(table, ongoing)
    remember_figures(table, used)
    is_lost = any(each not in table.pieces for each in used) and any(
        continuous.holds(table, "banishes-materials", each) for each in used
    )
    for each in used:
        if procedure.materials_stay:
            under += move_card.put_under(table, each)
        else:
            marks = frozenset({"material", f"for-{card.procedure}"})
            move_card.send(table, each, "banished" if is_lost else "graveyard", marks, made=uid, together=used)
    how = frozenset({"special", card.procedure, "procedure"})
    arrive(table, Coming(uid, seat, how, procedure.mode, under=under, offered=used), seat)

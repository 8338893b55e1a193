"""Steps that form a monster out of others: fusions and rituals."""

from itertools import permutations

from deckbuilder.cards.names import listed
from deckbuilder.cards.vocabulary import tag
from deckbuilder.games.duel_monsters.changes import move_card
from deckbuilder.games.duel_monsters.changes.events import time_passes
from deckbuilder.games.duel_monsters.effects.cards import can_sacrifice, marks_of
from deckbuilder.games.duel_monsters.effects.picking import choices
from deckbuilder.games.duel_monsters.effects.runner import carries_out, report, succeeded
from deckbuilder.games.duel_monsters.effects.summons import SPECIAL, can_come_its_own_way
from deckbuilder.games.duel_monsters.evaluate import continuous, selectors
from deckbuilder.games.duel_monsters.model.memo import by_identity
from deckbuilder.games.duel_monsters.model.state import Scope, Table, Uids
from deckbuilder.games.duel_monsters.summon.placement import Coming, arrive
from deckbuilder.games.protocol import Action
from deckbuilder.script.effects import Fuse, Ritual
from deckbuilder.script.terms import Cards


def _usable(table: Table, scope: Scope, cards: Cards) -> list[int]:
    found = selectors.matching(table, scope, cards, peek=True)
    return [uid for uid in found if not continuous.is_immune(table, scope, uid)]


def _has_room(table: Table, scope: Scope, monster: int, materials: Uids) -> bool:
    return table.board.has_room_for(table, scope.actor, monster, True, materials) or (
        not table.board.names_slots and table.board.room_for_effect(table, scope, scope.actor) > 0
    )


def _next_materials(
    table: Table, scope: Scope, monster: int, pool: list[int], taken: Uids, stood_in: bool
) -> list[int]:
    """The cards that can be the next material, so that the rest can still be found."""
    script = table.cards[monster].script
    wanted, found = script.materials[len(taken)], []
    for uid in pool:
        if uid in taken:
            continue
        fits = selectors.fits(table, scope, wanted, uid, peek=True)
        stands_in = not stood_in and "no-substitutes" not in script.restrictions
        if not fits and not (stands_in and "substitute" in table.cards[uid].script.restrictions):
            continue
        chosen = (*taken, uid)
        if len(chosen) == len(script.materials):
            found += [uid] if _has_room(table, scope, monster, chosen) else []
        elif _next_materials(table, scope, monster, pool, chosen, stood_in or not fits):
            found.append(uid)
            # One way to go on is all that the callers further up need to know of.
            if len(taken) > 2:
                break
    return found


def _likely_fusions(table: Table, scope: Scope, monsters: Cards, pool: list[int]) -> list[int]:
    """A quick sieve, since a fusion spell is asked about at every decision and seldom has its materials."""
    cards, present, stand_ins = table.cards, set[str](), 0
    for uid in pool:
        piece = table.pieces.get(uid)
        present |= continuous.tags(table, piece) if piece else cards[uid].tags
        stand_ins += "substitute" in cards[uid].script.restrictions
    likely = []
    for uid in selectors.matching(table, scope, _untested(monsters)):
        missing = 0
        for tags in cards[uid].material_tags:
            missing += present.isdisjoint(tags)
            if missing > stand_ins:
                break
        else:
            if 0 < len(cards[uid].script.materials) <= len(pool) and selectors.fits(table, scope, monsters, uid):
                likely.append(uid)
    return likely


@by_identity(256)
def _untested(cards: Cards) -> Cards:
    return Cards(cards.ref, (), cards.places, cards.whose)


def _fusions(table: Table, scope: Scope, step: Fuse) -> list[int]:
    pool = _usable(table, scope, step.materials)
    if len(pool) < 2:
        return []
    return [
        uid
        for uid in _likely_fusions(table, scope, step.monster, pool)
        if _next_materials(table, scope, uid, pool, (), False)
        and can_come_its_own_way(table, scope, uid)
        and _may_be_fused(table, scope, uid)
    ]


def _may_be_fused(table: Table, scope: Scope, uid: int) -> bool:
    """Some fusions come only by a certain card, or by giving up their materials without any."""
    script = table.cards[uid].script
    if script.summoned_by:
        return not table.cards[scope.source].tags.isdisjoint(script.summoned_by)
    return not any(ability.place == "extra" for ability in script.abilities)


@carries_out(Fuse, lambda table, scope, step: bool(_fusions(table, scope, step)))
def _fuse(table: Table, step: Fuse) -> None:
    if monsters := _fusions(table, table.scope, step):
        table.ask(table.scope.actor, "Choose the fusion.", choices(table, monsters), (_fusion_picked, step), "target")
    else:
        succeeded(table, False)


def _fusion_picked(table: Table, action: Action, step: Fuse) -> None:
    _gather(table, step, action.card, (), False)


def _gather(table: Table, step: Fuse, monster: int, taken: Uids, stood_in: bool) -> None:
    scope = table.scope
    if len(taken) == len(table.cards[monster].script.materials):
        _form_fusion(table, step, monster, taken)
    elif cards := _next_materials(table, scope, monster, _usable(table, scope, step.materials), taken, stood_in):
        text = f"Choose a material for {table.cards[monster].name}."
        table.ask(
            scope.actor, text, choices(table, cards), (_material_picked, step, monster, taken, stood_in), "material"
        )


def _material_picked(table: Table, action: Action, step: Fuse, monster: int, taken: Uids, stood_in: bool) -> None:
    fits = selectors.fits(table, table.scope, table.cards[monster].script.materials[len(taken)], action.card, peek=True)
    _gather(table, step, monster, (*taken, action.card), stood_in or not fits)


def _form_fusion(table: Table, step: Fuse, monster: int, materials: Uids) -> None:
    scope = table.scope
    table.say(f"{listed([table.cards[uid].name for uid in materials])} are fused.")
    decay = _repulsion(table, materials)
    if decay:
        table.say(f"Their attributes repel each other: the fusion will lose {decay} ATK each turn.")
    under: list[int] = []
    if table.rules.summon.fusion_materials == "stay" and step.materials_to == "graveyard":
        spell = (scope.source,) if scope.playing and scope.source in table.pieces else ()
        for uid in (*spell, *materials):
            under += _tuck(table, uid)
    else:
        for uid in materials:
            move_card.send(
                table, uid, step.materials_to, marks_of(table, "material", uid) | {"for-fusion"}, scope.source
            )
    time_passes(table)
    table.properly_summoned |= {monster}
    report(table, (monster,))
    arrive(
        table,
        Coming(monster, scope.actor, SPECIAL | {"fusion"}, under=tuple(under), decay=decay, offered=materials),
        scope.actor,
    )


def _tuck(table: Table, uid: int) -> Uids:
    """Makes a card part of a fusion. Returns the cards that this puts under it."""
    piece = table.pieces.get(uid)
    parts: Uids = ()
    if piece:
        parts, piece.under = piece.under, ()
    if uid in table.cardless or table.cards[uid].card.is_token:
        move_card.send(table, uid, "graveyard")
        return parts
    move_card.lift(table, uid)
    table.where[uid] = "under"
    if piece:
        move_card.release(table, piece)
    return (*parts, uid)


def _repulsion(table: Table, materials: Uids) -> int:
    cards = [table.cards[uid] for uid in materials]
    for one, other in table.rules.summon.repelling:
        if any(
            tag("attribute", one) in a.tags and tag("attribute", other) in b.tags for a, b in permutations(cards, 2)
        ):
            return min(card.attack for card in cards)
    return 0


def _next_offerings(table: Table, scope: Scope, step: Ritual, monster: int, taken: Uids) -> list[int]:
    """The monsters that can be sacrificed next, so that the levels can still be met."""
    pool = [uid for uid in _usable(table, scope, step.sacrifices) if uid != monster and uid not in taken]
    levels = {uid: continuous.figure(table, uid, "level") for uid in pool if can_sacrifice(table, scope, uid)}
    missing = _levels_missing(table, step, monster, taken)

    def completes(uid: int) -> bool:
        sums = {levels[uid]}
        for other, level in levels.items():
            sums |= {total + level for total in sums} if other != uid else set()
        return missing in sums if step.exactly else max(sums) >= missing

    return [uid for uid in levels if completes(uid) and _has_room(table, scope, monster, (*taken, uid))]


def _levels_missing(table: Table, step: Ritual, monster: int, taken: Uids) -> int:
    return (step.levels or table.cards[monster].level or 1) - sum(
        continuous.figure(table, uid, "level") for uid in taken
    )


def _rituals(table: Table, scope: Scope, step: Ritual) -> list[int]:
    monsters = (
        uid for uid in selectors.matching(table, scope, step.monster) if can_come_its_own_way(table, scope, uid)
    )
    return [uid for uid in monsters if _next_offerings(table, scope, step, uid, ())]


@carries_out(Ritual, lambda table, scope, step: bool(_rituals(table, scope, step)))
def _ritual(table: Table, step: Ritual) -> None:
    if monsters := _rituals(table, table.scope, step):
        table.ask(
            table.scope.actor, "Choose the ritual monster.", choices(table, monsters), (_ritual_picked, step), "target"
        )
    else:
        succeeded(table, False)


def _ritual_picked(table: Table, action: Action, step: Ritual) -> None:
    _offer(table, step, action.card, ())


def _offer(table: Table, step: Ritual, monster: int, taken: Uids) -> None:
    scope = table.scope
    if (missing := _levels_missing(table, step, monster, taken)) > 0:
        if cards := _next_offerings(table, scope, step, monster, taken):
            text = f"Choose a sacrifice for {table.cards[monster].name}: {missing} more levels are needed."
            table.ask(scope.actor, text, choices(table, cards), (_offering_picked, step, monster, taken), "sacrifice")
        return
    for uid in taken:
        table.say(f"{table.cards[uid].name} is sacrificed.")
        move_card.send(
            table, uid, "graveyard", marks_of(table, "sacrifice", uid) | {"material", "for-ritual"}, scope.source
        )
    time_passes(table)
    table.properly_summoned |= {monster}
    report(table, (monster,))
    arrive(table, Coming(monster, scope.actor, SPECIAL | {"ritual"}), scope.actor)


def _offering_picked(table: Table, action: Action, step: Ritual, monster: int, taken: Uids) -> None:
    _offer(table, step, monster, (*taken, action.card))

"""The Ritual Summon."""

from collections.abc import Iterator
from functools import partial

from deckbuilder.games.duel_monsters.changes import move_card
from deckbuilder.games.duel_monsters.changes.events import time_passes
from deckbuilder.games.duel_monsters.changes.move_card import remember_figures
from deckbuilder.games.duel_monsters.effects.cards import can_sacrifice, marks_of
from deckbuilder.games.duel_monsters.effects.gathering import has_room, sources, within_limits
from deckbuilder.games.duel_monsters.effects.picking import choices, shuffle_after_search
from deckbuilder.games.duel_monsters.effects.runner import carries_out, produced
from deckbuilder.games.duel_monsters.effects.summons import SPECIAL, can_come_its_own_way, coming_of
from deckbuilder.games.duel_monsters.evaluate import continuous, dispatch, groups, selectors, stats
from deckbuilder.games.duel_monsters.evaluate.groups import Recipe
from deckbuilder.games.duel_monsters.model.state import Scope, Table, Uids
from deckbuilder.games.duel_monsters.summon import materials
from deckbuilder.games.duel_monsters.summon.placement import arrive
from deckbuilder.games.protocol import Action
from deckbuilder.script.selectors import ANYTHING
from deckbuilder.script.summons import Further, Ritual
from deckbuilder.script.terms import Cards, Total


def _sources(table: Table, scope: Scope, step: Ritual, monster: int) -> dict[int, Further]:
    found = sources(table, scope, Further(step.sacrifices, step.materials_to), step.further, monster)
    if "extra-offering" in continuous.in_force(table).rules:
        buried = table.sides[scope.actor].graveyard
        willing = (uid for uid in buried if continuous.holds(table, "extra-offering", uid, monster))
        found = dict.fromkeys(willing, Further(ANYTHING, "banished")) | found
    kinds = (table.cards[monster].script.offerings or ANYTHING).tests
    return {
        uid: terms
        for uid, terms in found.items()
        if not kinds
        or selectors.fits(table, scope, Cards(tests=kinds, places=(table.where[uid],), whose="each"), uid, True)
        if (terms.to != "graveyard" or can_sacrifice(table, scope, uid)) and stats.figure(table, uid, step.figure)
    }


def _recipe(table: Table, scope: Scope, step: Ritual, monster: int) -> Recipe:
    terms = _sources(table, scope, step, monster)
    wanted = step.levels or stats.figure(table, monster, step.figure) or 1
    demands = (Total(step.figure, "=" if step.exactly else ">=", wanted), *step.sacrifices.demands)
    is_whole = partial(_is_whole, table, monster)
    is_enough = sum(stats.figure(table, uid, step.figure) for uid in terms) >= wanted
    return Recipe(
        list(terms) if is_enough else [uid for uid in terms if is_whole((uid,))],
        dispatch.amount(table, scope, step.sacrifices.count or len(terms)),
        lambda cards: (
            within_limits(table, scope, terms, cards)
            and (is_whole(cards) or groups.could_meet(table, scope, demands, cards))
        ),
        lambda cards: (
            (is_whole(cards) or groups.meet(table, scope, demands, cards)) and has_room(table, scope, monster, cards)
        ),
    )


def _is_whole(table: Table, monster: int, cards: Uids) -> bool:
    return len(cards) == 1 and continuous.holds(table, "whole-offering", cards[0], monster)


def _rituals(table: Table, scope: Scope, step: Ritual) -> Iterator[int]:
    for uid in selectors.all_matching(table, scope, step.monster):
        is_free = uid not in scope.spent and can_come_its_own_way(table, scope, uid, "ritual")
        if is_free and groups.is_feasible(table, _recipe(table, scope, step, uid)):
            yield uid


@carries_out(Ritual, lambda table, scope, step: any(True for _ in _rituals(table, scope, step)))
def _ritual(table: Table, step: Ritual) -> None:
    if monsters := list(_rituals(table, table.scope, step)):
        table.ask(table.scope.actor, "Choose the ritual monster.", choices(table, monsters), (_picked, step), "target")
    else:
        produced(table, (), step.monster.label)


def _picked(table: Table, action: Action, step: Ritual) -> None:
    monster = action.card
    then = (_offer, step, monster)
    materials.gather(table, table.scope.actor, monster, partial(_recipe_now, step, monster), then, "sacrifice")


def _recipe_now(step: Ritual, monster: int, table: Table) -> Recipe:
    return _recipe(table, table.scope, step, monster)


def _offer(table: Table, used: Uids, step: Ritual, monster: int) -> None:
    scope = table.scope
    terms = _sources(table, scope, step, monster)
    remember_figures(table, used)
    for uid in used:
        how = "sacrifice" if terms[uid].to == "graveyard" and table.where[uid] in ("hand", "field") else ""
        table.say(f"{table.cards[uid].name} is {'sacrificed' if how else 'given up'}.")
        move_card.send(
            table, uid, terms[uid].to, marks_of(table, how) | {"material", "for-ritual"}, scope.source, made=monster
        )
    time_passes(table)
    table.properly_summoned |= {monster}
    table.scope = table.scope.binding(step.sacrifices.label, used)
    produced(table, (monster,), step.monster.label)
    table.then((shuffle_after_search, step.monster))
    arrive(table, coming_of(table, monster, step.arrival, SPECIAL | {"ritual"})._replace(offered=used), scope.actor)

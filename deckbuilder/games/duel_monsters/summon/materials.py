"""Which sets of monsters a line of materials allows, and asking a player for one."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, islice

from deckbuilder.cards.names import fold
from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.evaluate import continuous, groups, selectors, stats
from deckbuilder.games.duel_monsters.evaluate.groups import Recipe
from deckbuilder.games.duel_monsters.model.enums import Purpose
from deckbuilder.games.duel_monsters.model.memo import by_identity
from deckbuilder.games.duel_monsters.model.state import Scope, Table, Task, Uids
from deckbuilder.games.protocol import Action
from deckbuilder.script.abilities import parts_of
from deckbuilder.script.effects import CardRule
from deckbuilder.script.materials import Materials, Part
from deckbuilder.script.selectors import ANYTHING, is_name
from deckbuilder.script.terms import Fails, Has, InArchetype, Measures, Test
from deckbuilder.script.values import replace

_ENOUGH = Action(verbs.PASS)
_TUNER = frozenset({"kind:tuner"})
Roles = tuple[int, ...]
"""The numbers of parts of a line of materials."""
Bounds = tuple[tuple[int, int], ...]
"""The fewest and the most cards of each part."""


def recipe(table: Table, monster: int, pool: Sequence[int]) -> Recipe:
    line = table.cards[monster].script.procedure
    assert line
    if "no-material" in continuous.in_force(table).rules:
        pool = [uid for uid in pool if not continuous.holds(table, "no-material", uid, monster)]
    casting = _Casting(table, monster, line, pool)
    return Recipe(casting.fitting(), sum([part.most for part in line.parts]), casting.viable, casting.complete)


class _Casting:
    """The parts of a line that each card of a pool could play."""

    def __init__(self, table: Table, monster: int, line: Materials, pool: Sequence[int]) -> None:
        self._table, self._monster, self._line = table, monster, line
        self._scope = table.scope_of(monster, table.holder[monster])
        self._roles = {uid: _roles(table, self._scope, line, uid) for uid in pool}
        self._stand_ins = [uid for uid in pool if _can_stand_in(table, monster, uid)] if line.fused else []
        self._named, self._bounds = _shape(line)
        self._is_choosy = bool(line.same or line.same_in_any or line.different)
        self._is_choosy |= "picks-its-fellows" in continuous.in_force(table).rules

    def fitting(self) -> list[int]:
        """None, if some part could not be filled at all."""
        cast = list(chain.from_iterable(self._roles.values()))
        for n, part in enumerate(self._line.parts):
            if cast.count(n) + bool(self._stand_ins and n in self._named) < part.least:
                return []
        return [uid for uid, roles in self._roles.items() if roles or (self._named and uid in self._stand_ins)]

    def viable(self, cards: Uids) -> bool:
        return self._fill(cards, False) and (
            not self._is_choosy or _go_together(self._table, self._monster, self._line, cards)
        )

    def complete(self, cards: Uids) -> bool:
        line = self._line
        return self._fill(cards, True) and (not line.including or _include(self._table, self._scope, line, cards))

    def _fill(self, cards: Uids, wholly: bool) -> bool:
        if _can_fill(self._bounds, tuple(map(self._roles.__getitem__, cards)), wholly):
            return True
        for each in self._stand_ins:
            roles = tuple(self._named if uid == each else self._roles[uid] for uid in cards)
            if each in cards and _can_fill(self._bounds, roles, wholly):
                return True
        return False


@by_identity(1024)
def _shape(line: Materials) -> tuple[Roles, Bounds]:
    """The parts that name a card, and how many each part takes."""
    named = tuple(n for n, part in enumerate(line.parts) if is_name(part.cards))
    return named, tuple((part.least, part.most) for part in line.parts)


def _roles(table: Table, scope: Scope, line: Materials, uid: int) -> Roles:
    roles: Roles = ()
    for n, part in enumerate(line.parts):
        if _fits(table, scope, part, uid):
            roles += (n,)
    return roles


def _go_together(table: Table, monster: int, line: Materials, cards: Uids) -> bool:
    return (
        all(groups.agree(table, cards, what) for what in line.same)
        and (not line.same_in_any or any(groups.agree(table, cards, what) for what in line.same_in_any))
        and all(groups.differ(table, cards, what) for what in line.different)
        and _are_good_company(table, monster, cards)
    )


def _include(table: Table, scope: Scope, line: Materials, cards: Uids) -> bool:
    return all(any(selectors.fits(table, scope, each, uid, True) for uid in cards) for each in line.including)


def _fits(table: Table, scope: Scope, part: Part, uid: int) -> bool:
    if selectors.fits(table, scope, part.cards, uid, peek=True):
        return True
    in_force = table.in_force or continuous.in_force(table)
    if not (rules := in_force.rules) and not in_force.becomes:
        return False
    if table.cards[scope.source].fusion_size and _passes_for(table, scope, part, uid):
        return True
    if "stands-in" in rules and _stands_in_for(table, scope.source, part, uid):
        return True
    if not ("may-be-tuner" in rules or "may-be-non-tuner" in rules or "material-level" in rules):
        return False
    tests = tuple(test for test in part.cards.tests if not _is_waived(table, scope.source, test, uid))
    return tests != part.cards.tests and selectors.fits(table, scope, replace(part.cards, tests=tests), uid, peek=True)


def aliases(table: Table, uid: int) -> set[str]:
    """The tags of the further names that a card has as fusion material."""
    tags = continuous.tags_of(table, uid) if continuous.in_force(table).becomes else ()
    return {f"name:{each.removeprefix('alias:')}" for each in tags if each.startswith("alias:")}


def _passes_for(table: Table, scope: Scope, part: Part, uid: int) -> bool:
    """By another name, or in place of an attribute."""
    if continuous.holds(table, "any-attribute", uid, scope.source):
        return any(each.startswith("attribute:") for test in parts_of(part.cards, Has) for each in test.tags)
    names = aliases(table, uid)
    tests = tuple(test for test in part.cards.tests if not _is_named(test, names)) if names else part.cards.tests
    return tests != part.cards.tests and selectors.fits(table, scope, replace(part.cards, tests=tests), uid, peek=True)


def _is_named(test: Test, names: set[str]) -> bool:
    if isinstance(test, InArchetype):
        return any(fold(test.name) in name for name in names)
    return isinstance(test, Has) and not test.tags.isdisjoint(names)


def _stands_in_for(table: Table, monster: int, part: Part, uid: int) -> bool:
    """The effect's `against` is the archetype of the Tuners that it stands in for."""
    names = [each.label for each in parts_of(part.cards, Has) if each.label.startswith('"')]
    names += [each.name for each in parts_of(part.cards, InArchetype)]
    return table.cards[monster].procedure == "synchro" and any(
        fold(wanted.name) in fold(name)
        for ongoing in continuous.in_force(table).rules["stands-in"]
        if ongoing.scope.source == uid
        for wanted in parts_of(ongoing.effect, InArchetype)
        for name in names
    )


def _is_waived(table: Table, monster: int, test: Test, uid: int) -> bool:
    if isinstance(test, Measures):
        return test.figure == "level" and test.amount in levels(table, monster, uid)
    asked = test.tests[0] if isinstance(test, Fails) else test
    if not (isinstance(asked, Has) and asked.tags >= _TUNER):
        return False
    return continuous.holds(table, "may-be-tuner" if asked is test else "may-be-non-tuner", uid, monster)


def levels(table: Table, monster: int, uid: int) -> list[int]:
    """Those that a card can count as, as material for the monster."""
    own = [stats.figure(table, uid, "level")] * table.cards[uid].has_level
    return own + continuous.amounts(table, "material-level", uid, monster)


def _can_stand_in(table: Table, monster: int, uid: int) -> bool:
    is_allowed = "no-substitutes" not in table.cards[monster].script.restrictions and table.where[uid] != "deck"
    return is_allowed and "substitute" in table.cards[uid].script.restrictions


@lru_cache(maxsize=4096)
def _can_fill(bounds: Bounds, roles: tuple[Roles, ...], wholly: bool) -> bool:
    """Whether each card can take one of its roles."""
    if not roles:
        return not wholly or all(least <= 0 for least, _ in bounds)
    return any(
        _can_fill((*bounds[:n], (bounds[n][0] - 1, bounds[n][1] - 1), *bounds[n + 1 :]), roles[1:], wholly)
        for n in roles[0]
        if bounds[n][1] > 0
    )


def _are_good_company(table: Table, monster: int, cards: Uids) -> bool:
    for ongoing in continuous.in_force(table).rules.get("picks-its-fellows", ()):
        effect, source = ongoing.effect, ongoing.scope.source
        if (
            isinstance(effect, CardRule)
            and source in cards
            and selectors.fits(table, ongoing.scope, effect.against or ANYTHING, monster)
            and not all(selectors.fits(table, ongoing.scope, effect.cards, uid) for uid in cards if uid != source)
        ):
            return False
    return True


def gather(
    table: Table,
    seat: int,
    monster: int,
    recipe_of: Callable[[Table], Recipe],
    then: Task,
    purpose: Purpose = "material",
) -> None:
    """`then` is given the materials before its further arguments."""
    _gather(table, seat, monster, recipe_of, then, purpose, ())


def _gather(
    table: Table,
    seat: int,
    monster: int,
    recipe_of: Callable[[Table], Recipe],
    then: Task,
    purpose: Purpose,
    taken: Uids,
) -> None:
    wanted = recipe_of(table)
    more = groups.next_cards(table, wanted, taken)
    is_whole = bool(taken) and wanted.complete(taken)
    if not more or (
        not is_whole and list(islice(groups.completions(table, wanted, taken), 2)) == [taken + tuple(more)]
    ):
        then[0](table, taken + tuple(more), *then[1:])
        return
    actions = [Action(verbs.CHOOSE, uid) for uid in more] + [_ENOUGH] * is_whole
    text = f"Choose a {purpose} for {table.cards[monster].name}."
    table.ask(seat, text, actions, (_picked, seat, monster, recipe_of, then, purpose, taken), purpose)


def _picked(
    table: Table,
    action: Action,
    seat: int,
    monster: int,
    recipe_of: Callable[[Table], Recipe],
    then: Task,
    purpose: Purpose,
    taken: Uids,
) -> None:
    if action == _ENOUGH:
        then[0](table, taken, *then[1:])
    else:
        _gather(table, seat, monster, recipe_of, then, purpose, (*taken, action.card))

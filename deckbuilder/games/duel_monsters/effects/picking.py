"""Turning a selector into cards, asking the actor one card at a time where it leaves a choice."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.changes import move_card
from deckbuilder.games.duel_monsters.evaluate import continuous, dispatch, references, selectors
from deckbuilder.games.duel_monsters.model.enums import Purpose
from deckbuilder.games.duel_monsters.model.state import Scope, Table, Task, Uids
from deckbuilder.games.protocol import Action
from deckbuilder.script.terms import Cards

Filter = Callable[[Table, Scope, int], bool]
ENOUGH = Action(verbs.PASS)
_PURPOSES: dict[str, Purpose] = {"as its target": "target", "to sacrifice": "sacrifice", "to discard": "discard"}


def reachable(table: Table, scope: Scope, uid: int) -> bool:
    return scope.paying or not continuous.is_immune(table, scope, uid)


def on_the_field(table: Table, scope: Scope, uid: int) -> bool:
    return uid in table.pieces and reachable(table, scope, uid)


class Pick(NamedTuple):
    cards: Cards
    what_for: str
    """Ends the question "Choose a card …"."""
    allowed: Filter = reachable
    most: int = 1_000_000


def candidates(table: Table, scope: Scope, part: Cards, allowed: Filter) -> list[int]:
    return [uid for uid in selectors.matching(table, scope, part) if allowed(table, scope, uid)]


def can_pick(table: Table, scope: Scope, pick: Pick) -> bool:
    """A cost needs all that it names; an effect, something."""
    cards, _, allowed, most = pick
    if most <= 0:
        return False
    found, paying = False, scope.paying
    for part in (cards, *cards.also):
        count = 1 if part.count is None else part.count
        wanted = count if isinstance(count, int) else dispatch.amount(table, scope, count)
        needed = wanted if paying and part.count is not None and not part.up_to else 0
        there = 0
        for uid in selectors.matching(table, scope, part):
            there += allowed(table, scope, uid)
            if there and there >= needed:
                break
        if there < needed or (paying and part.ref and not there):
            return False
        found = found or (there > 0 and (wanted > 0 or isinstance(count, int)))
    return found


def pick_cards(table: Table, pick: Pick, then: Task) -> None:
    """`then` is given the cards before its further arguments."""
    _next_part(table, pick, (pick.cards, *pick.cards.also), (), then)


def _next_part(table: Table, pick: Pick, parts: tuple[Cards, ...], taken: Uids, then: Task) -> None:
    if not parts:
        then[0](table, taken, *then[1:])
        return
    part, scope = parts[0], table.scope
    found = [uid for uid in candidates(table, scope, part, pick.allowed) if uid not in taken]
    wanted = len(found) if part.count is None else dispatch.amount(table, scope, part.count)
    wanted = max(0, min(wanted, pick.most - len(taken)))
    if part.pick == "random":
        table.chance.shuffle(found)
    forced = wanted >= len(found) and not part.up_to
    if table.asks_always and len(found) == 1 and part.count and not part.ref:
        forced = False
    if forced or part.pick in ("random", "top"):
        _next_part(table, pick, parts[1:], taken + tuple(found[:wanted]), then)
    else:
        _ask(table, pick, parts, taken, tuple(found), wanted, then)


def _ask(table: Table, pick: Pick, parts: tuple[Cards, ...], taken: Uids, found: Uids, wanted: int, then: Task) -> None:
    if not wanted or not found:
        _next_part(table, pick, parts[1:], taken, then)
        return
    actions = choices(table, found) + ([ENOUGH] if parts[0].up_to and taken else [])
    text = f"{table.cards[table.scope.source].name}: choose a card {pick.what_for}."
    purpose = _PURPOSES.get(pick.what_for, "cost" if table.scope.paying else "target")
    table.ask(table.scope.actor, text, actions, (_picked, pick, parts, taken, found, wanted, then), purpose)


def _picked(
    table: Table,
    action: Action,
    pick: Pick,
    parts: tuple[Cards, ...],
    taken: Uids,
    found: Uids,
    wanted: int,
    then: Task,
) -> None:
    if action == ENOUGH:
        _next_part(table, pick, parts[1:], taken, then)
    else:
        others = tuple(uid for uid in found if uid != action.card)
        _ask(table, pick, parts, (*taken, action.card), others, wanted - 1, then)


def choices(table: Table, cards: Sequence[int]) -> list[Action]:
    """Cards in a deck are offered once each and by name, which keeps its order secret."""
    in_deck = {table.cards[uid].name: uid for uid in sorted(cards) if table.where[uid] == "deck"}
    offered = [uid for uid in cards if table.where[uid] != "deck"] + [in_deck[name] for name in sorted(in_deck)]
    return [Action(verbs.CHOOSE, uid) for uid in offered]


def shuffle_after_search(table: Table, cards: Cards) -> None:
    for part in (cards, *cards.also):
        if "deck" in part.places and part.pick != "top" and not part.ref:
            for seat in references.players(table, table.scope, part.whose or "actor"):
                move_card.shuffle(table, seat)

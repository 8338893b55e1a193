"""Turning a selector into cards, asking the actor one card at a time where it leaves a choice."""

from collections.abc import Sequence

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.changes import move_card
from deckbuilder.games.duel_monsters.effects.picks import Pick, candidates, having_taken, recipe_for, selections
from deckbuilder.games.duel_monsters.effects.planning import leaves_a_way
from deckbuilder.games.duel_monsters.evaluate import dispatch, groups, references
from deckbuilder.games.duel_monsters.evaluate.groups import Recipe
from deckbuilder.games.duel_monsters.model.enums import Purpose
from deckbuilder.games.duel_monsters.model.state import Scope, Table, Task, Uids
from deckbuilder.games.protocol import Action
from deckbuilder.script.selectors import parts, united
from deckbuilder.script.summons import Summon
from deckbuilder.script.terms import Cards

ENOUGH = Action(verbs.PASS)
YES, NO = Action(verbs.ANSWER, option="yes"), Action(verbs.ANSWER, option="no")
_PURPOSES: dict[str, Purpose] = {"as its target": "target", "to sacrifice": "sacrifice", "to discard": "discard"}


def pick_cards(table: Table, pick: Pick, then: Task) -> None:
    """`then` is given the cards before its further arguments."""
    if pick.cards.also and _is_incomplete(table, pick):
        then[0](table, (), *then[1:])
    else:
        _next_part(table, pick, parts(pick.cards), (), then)


def _is_incomplete(table: Table, pick: Pick) -> bool:
    """In the card game, "this card and 1 other" or "1 each of" takes all or none."""
    is_all_or_none = all(
        part.ref == "self" or (part.count and not (part.ref or part.up_to)) for part in parts(pick.cards)
    )
    if not (is_all_or_none and pick.moves and table.spell_speeds) or table.scope.paying:
        return False
    return not any(selections(table, table.scope._replace(planning=True), pick))


def _next_part(table: Table, pick: Pick, left: tuple[Cards, ...], taken: Uids, then: Task) -> None:
    if not left:
        then[0](table, taken, *then[1:])
        return
    part, scope = left[0], table.scope
    found = candidates(table, scope, part, pick.allowed, taken)
    wanted = len(found) if part.count is None else dispatch.amount(table, scope, part.count)
    wanted = max(0, min(wanted, pick.most - len(taken)))
    if part.pick == "random":
        table.chance.shuffle(found)
    forced = wanted >= len(found) and not (part.up_to or part.demands)
    if table.asks_always and len(found) == 1 and part.count and not part.ref:
        forced = False
    if part.pick == "random" and part.up_to and found and (taken or left[1:]):
        text = f"{table.cards[scope.source].name}: do you take a random card {pick.what_for}?"
        table.ask(scope.actor, text, [YES, NO], (_at_random, pick, left, taken, tuple(found[:wanted]), then))
    elif forced or part.pick == "random" or (part.pick == "top" and not part.up_to):
        _took(table, pick, left, taken, tuple(found[:wanted]), then)
    else:
        _ask(table, pick, left, taken, tuple(found), (), then)


def _at_random(
    table: Table, action: Action, pick: Pick, left: tuple[Cards, ...], taken: Uids, drawn: Uids, then: Task
) -> None:
    _took(table, pick, left, taken, drawn if action == YES else (), then)


def _took(table: Table, pick: Pick, left: tuple[Cards, ...], taken: Uids, chosen: Uids, then: Task) -> None:
    table.scope = table.scope.binding(left[0].label, chosen)
    _next_part(table, pick, left[1:], taken + chosen, then)


def _ask(table: Table, pick: Pick, left: tuple[Cards, ...], taken: Uids, pool: Uids, chosen: Uids, then: Task) -> None:
    part, scope = left[0], table.scope
    recipe = recipe_for(table, scope, part, pool, pick.most - len(taken))
    if scope.ahead or left[1:]:
        recipe = _looking_ahead(table, recipe, pick, left, taken, chosen)
    if part.demands or scope.ahead or left[1:]:
        found = groups.next_cards(table, recipe, chosen)
    else:
        found = [uid for uid in pool if uid not in chosen] if len(chosen) < recipe.most else []
    if not found:
        _took(table, pick, left, taken, chosen, then)
        return
    found = found[:1] if part.pick == "top" else found
    may_stop = part.up_to and (recipe.complete(chosen) if chosen else bool(taken) or bool(left[1:] and left[1].up_to))
    text = f"{table.cards[scope.source].name}: choose a card {pick.what_for}."
    purpose = _PURPOSES.get(pick.what_for, "cost" if scope.paying else "target")
    actions = choices(table, found) + [ENOUGH] * may_stop
    table.ask(scope.actor, text, actions, (_picked, pick, left, taken, pool, chosen, then), purpose)


def _looking_ahead(
    table: Table, recipe: Recipe, pick: Pick, left: tuple[Cards, ...], taken: Uids, chosen: Uids
) -> Recipe:
    """Only what leaves the rest possible, unless nothing does."""
    careful = recipe._replace(
        complete=lambda cards: recipe.complete(cards) and _leaves_enough(table, pick, left, taken, cards)
    )
    if pick.moves and not pick.source_returns and _summons_itself(table.scope):
        # Or every set that begins with that card would be tried in vain.
        careful = careful._replace(viable=lambda cards: table.scope.source not in cards and recipe.viable(cards))
    return careful if any(groups.completions(table, careful, chosen)) else recipe


def _leaves_enough(table: Table, pick: Pick, left: tuple[Cards, ...], taken: Uids, cards: Uids) -> bool:
    scope = table.scope.binding(left[0].label, cards)
    if not left[1:]:
        return leaves_a_way(table, having_taken(scope, pick, taken + cards))
    others = selections(table, scope._replace(spent=taken + cards), pick._replace(cards=united(left[1:])))
    return any(leaves_a_way(table, each if pick.moves else each._replace(spent=())) for each in others)


def _summons_itself(scope: Scope) -> bool:
    needed = scope.ahead[1] if scope.ahead else ()
    return any(isinstance(step, Summon) and step.cards.ref == "self" and not step.cards.also for step in needed)


def _picked(
    table: Table, action: Action, pick: Pick, left: tuple[Cards, ...], taken: Uids, pool: Uids, chosen: Uids, then: Task
) -> None:
    if action == ENOUGH:
        _took(table, pick, left, taken, chosen, then)
    else:
        _ask(table, pick, left, taken, pool, (*chosen, action.card), then)


def choices(table: Table, cards: Sequence[int]) -> list[Action]:
    """Cards in a deck are offered once each and by name, which keeps its order secret."""
    in_deck = {table.cards[uid].name: uid for uid in sorted(cards) if table.where[uid] == "deck"}
    offered = [uid for uid in cards if table.where[uid] != "deck"] + [in_deck[name] for name in sorted(in_deck)]
    return [Action(verbs.CHOOSE, uid) for uid in offered]


def shuffle_after_search(table: Table, cards: Cards) -> None:
    for part in (cards, *cards.also):
        if "deck" in part.places and part.pick not in ("top", "bottom") and not part.ref:
            for seat in references.players(table, table.scope, part.whose or "actor"):
                move_card.shuffle(table, seat)

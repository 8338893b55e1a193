"""Sentences that limit how often a card's effects can be used."""

from collections.abc import Callable

from deckbuilder.language.compile.draft import Draft
from deckbuilder.language.compile.sentence_links import is_procedure
from deckbuilder.language.english.statement import Statement, both
from deckbuilder.language.shape import Misfit
from deckbuilder.script.terms import Unless
from deckbuilder.script.values import replace


def _swear(draft: Draft, statement: Statement) -> None:
    """ "The turn you activate any of this card's effects" comes after all of them."""
    for index, each in enumerate(draft.abilities):
        if each.steps and not is_procedure(each):
            draft.abilities[index] = replace(each, steps=each.steps + statement.ability.steps)


def _limit_all(draft: Draft, statement: Statement) -> None:
    if draft.limit:
        _limit_besides(draft, statement)
        return
    if statement.ability.second_limit:
        draft.second_limit = statement.ability.second_limit, 0
    draft.limit, draft.limit_conditions = statement.ability.limit, statement.ability.conditions
    if statement.role == "limits later":
        draft.limit_oath = statement.ability.steps
    elif statement.ability.steps:
        _swear(draft, statement)


def _limit_besides(draft: Draft, statement: Statement) -> None:
    said = statement.ability
    if draft.second_limit or not said.limit or said.conditions or said.steps or not draft.stays:
        raise Misfit("its effects already have a limit")
    is_for_later = statement.role in ("limits later", "limits later besides")
    draft.second_limit = replace(said.limit, group=_SECOND_COUNT), len(draft.abilities) * is_for_later


_SECOND_COUNT = 50


def _limit_later(draft: Draft, statement: Statement) -> None:
    is_the_first = not draft.limit
    _limit_all(draft, statement)
    if is_the_first and (draft.stays or draft.begun):
        draft.limited_from, draft.open = len(draft.abilities), None
        draft.limited_standing_from = len(draft.script.standing)
    draft.heading = Statement()


def _limit_so_far(draft: Draft, statement: Statement) -> None:
    draft.abilities = [
        each if is_procedure(each) or not each.steps else replace(each, limit=statement.ability.limit)
        for each in draft.abilities
    ]


def _limit_next(draft: Draft, statement: Statement) -> None:
    draft.pending, draft.open = both(draft.pending, statement.ability), None


def _limit_summon(draft: Draft, statement: Statement) -> None:
    limit = statement.ability.limit
    ways = [index for index, each in enumerate(draft.abilities) if is_procedure(each)]
    if not (ways and limit):
        raise Misfit("no way to Special Summon it comes before")
    if statement.role == "limits summon":
        ways = [index for index in ways if draft.abilities[index].text == draft.abilities[ways[-1]].text]
    for index in ways:
        shared = replace(limit, shared=True, group=_SECOND_COUNT + 1) if ways[1:] else limit
        draft.abilities[index] = replace(draft.abilities[index], limit=shared)


def _limit_previous(draft: Draft, statement: Statement) -> None:
    """ "This effect once per Duel, and its previous effect only once per turn"."""
    if len(draft.abilities) < 2 or draft.abilities[-2].limit:
        raise Misfit("no two effects come before")
    draft.abilities[-2] = replace(draft.abilities[-2], limit=statement.ability.second_limit)
    draft.abilities[-1] = replace(draft.abilities[-1], limit=statement.ability.limit)


def _limit_if(draft: Draft, statement: Statement) -> None:
    """While the conditions hold, the effect can be used once more."""
    current, said = draft.current, statement.ability
    if not (draft.shape.creature and current.limit and said.limit and current.limit.times == 1):
        raise Misfit("no effect that is used once per turn comes before")
    usual = replace(current.limit, shared=True, group=len(draft.abilities))
    draft.change(replace(current, limit=usual, conditions=(*current.conditions, Unless(said.conditions))))
    often = replace(usual, times=said.limit.times)
    draft.begin(replace(current, limit=often, conditions=current.conditions + said.conditions))


LIMITS: dict[str, Callable[[Draft, Statement], None]] = {
    "limits all": _limit_all,
    "limits later": _limit_later,
    "limits summon": _limit_summon,
    "limits if": _limit_if,
    "limits summons": _limit_summon,
    "limits besides": _limit_besides,
    "limits later besides": _limit_besides,
    "limits previous": _limit_previous,
    "swears": _swear,
    "limits next": _limit_next,
    "limits so far": _limit_so_far,
}

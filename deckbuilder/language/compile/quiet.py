"""Which effects start no chain. Each era of the card game's wording has its own signs of that."""

import re

from deckbuilder.language.compile.eras import Era, is_punctuated
from deckbuilder.language.english.joining import is_payment
from deckbuilder.script.abilities import Ability, all_parts
from deckbuilder.script.effects import CardRule, Lasting
from deckbuilder.script.steps import (
    AddCounters,
    ChangeLife,
    Later,
    Send,
)
from deckbuilder.script.summons import NormalSummon, Summon
from deckbuilder.script.terms import (
    SELF,
)

_BY_PAYING = re.compile(r"Summon this card (from your hand( or (your )?Graveyard)? )?by")


def starts_no_chain(ability: Ability, era: Era, is_activation: bool) -> bool:
    if ability.quiet or any(isinstance(step, NormalSummon) and not step.extra for step in ability.steps):
        return True
    if era is not Era.PLAIN and _is_its_own_way(ability):
        return True
    if is_activation or ability.optional or ability.setup or not ability.triggers:
        return False
    if era is Era.NEWER:
        return not is_punctuated(ability.text)
    if _is_a_flip_effect(ability):
        return False
    only_lasts = all(isinstance(step, Lasting | Later) for step in ability.steps)
    is_at_once = all(each.event == "resolved" for each in ability.triggers) and not is_punctuated(ability.text)
    return only_lasts or is_at_once or (era is Era.OLDER and _is_continuous(ability))


def _is_a_flip_effect(ability: Ability) -> bool:
    """A rule that holds for a card because it was flipped is none, and so holds in the battle that flips it."""
    effects = [step.effect if isinstance(step, Lasting) else None for step in ability.steps]
    is_a_state = all(isinstance(each, CardRule) and each.cards.ref == "self" for each in effects)
    return all(each.event == "flip" and each.cards == SELF for each in ability.triggers) and not is_a_state


def _is_continuous(ability: Ability) -> bool:
    """What a card costs to keep starts no chain, and nor do the counters and life that it counts "each time"."""
    is_upkeep = (
        all(each.event in ("standby", "end") for each in ability.triggers)
        and Send(SELF, "graveyard", "destroy") in all_parts(ability.steps[1:])
        and is_payment(tuple(part for part in all_parts(ability.steps[:1]) if isinstance(part, ChangeLife | Send)))
    )
    is_each_time = (
        "each time" in ability.text.lower()
        and all(each.event != "damage" for each in ability.triggers)
        and all(isinstance(step, AddCounters | ChangeLife) for step in ability.steps)
    )
    return is_upkeep or is_each_time


def _is_its_own_way(ability: Ability) -> bool:
    """Older texts leave out "(from your hand)"."""
    is_itself = len(ability.steps) == 1 and isinstance(step := ability.steps[0], Summon) and step.cards.ref == "self"
    is_bought = ability.setup and is_itself and _BY_PAYING.search(ability.text)
    return bool(is_bought) and not (ability.triggers or is_punctuated(ability.text))

"""Refusing a script that leaves something unsaid, or asks what the engine cannot carry out."""

from typing import Any

from deckbuilder.language.compile.draft import Draft
from deckbuilder.language.compile.pronouns import dangling
from deckbuilder.language.compile.sentence_links import PRONOUNS, is_uncounted, speaks_of_a_battle
from deckbuilder.language.english.joining import is_payment
from deckbuilder.language.english.statement import NOTHING
from deckbuilder.language.shape import Misfit
from deckbuilder.script.abilities import Ability, Script, all_parts, parts_of
from deckbuilder.script.effects import (
    Attach,
    Becomes,
    Boost,
    CardRule,
    ChangeLife,
    Choose,
    Declare,
    Equip,
    If,
    Instead,
    Lasting,
    MakeTokens,
    Negate,
    OneOf,
    Send,
    Summon,
)
from deckbuilder.script.selectors import BACK_ROW, FACE_UP, MONSTER
from deckbuilder.script.terms import DONE, Cards, Declared, InState, Now, Result, Until

_ANSWERED = {"activation": {"activate"}, "effect": {"activate"}, "summon": {"summon"}, "either": {"activate", "summon"}}
_PROOFS = ("battle-proof", "effect-proof")


def check(script: Script, draft: Draft) -> None:
    shape, activation = draft.shape, script.activation
    if shape.procedure and not (script.procedure or script.restrictions & {"own-way-only", "own-way-first"}):
        raise Misfit("its materials are not listed in the first line")
    if draft.pending != NOTHING:
        raise Misfit("there is no effect for it to concern", draft.pending.text)
    if "not-played" in script.restrictions and (activation or shape.creature):
        raise Misfit("it cannot be played, but says what playing it does")
    if not (shape.staying or script.abilities or script.standing or (activation and activation.steps)):
        raise Misfit("the card does nothing")
    played = all_parts(activation)
    linked = draft.attaches or any(isinstance(part, Choose | Summon | MakeTokens) for part in played)
    declares = any(parts_of(script.abilities if shape.creature else activation, Declare))
    for ability in filter(None, (activation, *script.abilities)):
        found = played if ability is activation else all_parts(ability)
        reason = _of_ability(ability, found, linked and ability is not activation, ability is activation)
        if reason := reason or _of_parts(found, draft, declares):
            raise Misfit(reason, ability.text)
    found = all_parts(script.standing)
    if not linked and any(isinstance(part, Cards) and part.ref in PRONOUNS for part in found):
        raise Misfit("it is not clear which card is meant")
    if any(isinstance(part, Result) for part in found):
        raise Misfit("it is not clear what is counted")
    if reason := _of_parts(found, draft, declares):
        raise Misfit(reason)


def _of_ability(ability: Ability, found: list[Any], linked: bool, is_activation: bool) -> str:
    if not is_activation:
        if not ability.steps:
            return "the effect does nothing"
        at_will = ability.optional or ability.setup or ability.limit or ability.quick or is_payment(ability.steps[:1])
        if not (ability.triggers or at_will):
            return "it does not say when this happens"
        if ability.limit and not (ability.triggers or ability.optional or ability.setup) and _only_protects(ability):
            return "a protection cannot be limited to so many times"
        if _is_owed(ability):
            return "it does not say when this happens"
        if not at_will and any(isinstance(part, Until) and part.sworn for part in found):
            return "it is not clear which activation is meant"
    if any(part in (DONE, Now("possible")) for part in all_parts(ability.conditions)):
        return "there is nothing before it that could have been done"
    answers = {trigger.event for trigger in ability.triggers}
    negated = {part.what for part in found if isinstance(part, Negate)} - {"battle phase"}
    if any(answers.isdisjoint(_ANSWERED.get(what, answers)) for what in negated):
        return "it does not say what is negated"
    if not linked and dangling(ability):
        return "it is not clear which card is meant"
    if not linked and any(cards.ref in PRONOUNS for cards in parts_of(ability.triggers, Cards)):
        return "it is not clear which card is meant"
    if Result() in found and is_uncounted(ability):
        return "it is not clear what is counted"
    if Result("damage") in found and "damage" not in answers and sum(isinstance(p, ChangeLife) for p in found) < 2:
        return "it is not clear which damage is meant"
    chosen = [part.cards for part in found if isinstance(part, Choose)]
    changed = any(isinstance(part, Boost | Becomes) and part.cards.ref in PRONOUNS for part in found)
    if any(BACK_ROW in cards.tests for cards in chosen) and any(
        step.cards.ref in PRONOUNS for step in parts_of(ability.steps, Summon)
    ):
        return "only a monster can be summoned"
    if changed and chosen and not any(cards.ref or "field" in cards.places for cards in chosen):
        arrives = any(isinstance(part, Summon | Equip) for part in found)
        return "" if arrives else "only cards on the field can be changed in that way"
    if Result("difference") in found:
        return "it is not clear which difference is meant"
    if speaks_of_a_battle(ability.steps) and answers & {
        "standby",
        "end",
        "main-phase",
        "battles-begin",
        "battles-over",
    }:
        return "there is no battle at that time"
    return ""


def _is_owed(ability: Ability) -> bool:
    """ "If you control no monsters, send this card to the graveyard" is not a cost, and has no moment."""
    chosen = ability.triggers or ability.optional or ability.setup or ability.limit or ability.quick
    return not chosen and is_payment(ability.steps) and any(parts_of(ability.conditions, Cards))


def _only_protects(ability: Ability) -> bool:
    rules = (step.effect for step in ability.steps if isinstance(step, Lasting) and not step.until)
    return any(isinstance(rule, Instead) or (isinstance(rule, CardRule) and rule.rule in _PROOFS) for rule in rules)


def _of_parts(found: list[Any], draft: Draft, declares: bool) -> str:
    declares = declares or any(isinstance(part, Declare) for part in found)
    for part in found:
        if isinstance(part, Cards):
            if part.ref == "equipped" and not draft.attaches:
                return "nothing is equipped with this card"
            if MONSTER in part.tests and BACK_ROW in part.tests:
                return "a monster in the place of a spell is not played"
            if "extra" in part.places and FACE_UP in part.tests:
                return "no card lies face up in the extra deck"
            if InState("twin") in part.tests and set(part.places) - {"field"}:
                return "names are compared only on the field"
            if part.ref == "materials" and not draft.shape.procedure:
                return "only an Xyz monster has materials under it"
            if part.ref == "listed":
                return "no materials are listed above"
        elif isinstance(part, OneOf) and not part.options:
            return "no options follow; start each with ●"
        elif isinstance(part, If) and not part.conditions:
            return "there is nothing before it to which it is the alternative"
        elif not declares and (isinstance(part, Declared) or part == InState("declared")):
            return "nothing has been declared"
        elif reason := _beyond_the_engine(part, draft):
            return reason
    return ""


def _beyond_the_engine(part: object, draft: Draft) -> str:
    effect = part.effect if isinstance(part, Lasting) else None
    if isinstance(effect, Boost | Becomes) and set(effect.cards.places) - {"field"}:
        in_hand = isinstance(effect, Boost) and effect.figure == "level" and effect.cards.count is None
        if not in_hand or set(effect.cards.places) - {"field", "hand"}:
            return "only cards on the field can be changed in that way"
    if isinstance(effect, CardRule) and effect.rule == "negated" and set(effect.cards.places) - {"field"}:
        return "only the effects of cards on the field can be negated"
    if isinstance(effect, Boost) and effect.cards.ref == "self" and not draft.shape.creature:
        return "only a monster has figures"
    if isinstance(part, Summon) and part.cards.ref == "self" and not draft.shape.creature:
        return "only a monster can be summoned"
    if isinstance(part, Attach) and part.host.ref == "self" and not draft.shape.procedure:
        return "only an Xyz monster has materials under it"
    if isinstance(part, Equip) and part.host.ref == "self" and not draft.shape.creature:
        return "only a monster can bear an equip card"
    if isinstance(part, Send) and part.how == "destroy" and {"graveyard", "banished"} & set(part.cards.places):
        return "a card that is already gone cannot be destroyed"
    return ""

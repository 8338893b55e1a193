"""Pronouns whose meaning the text shows. The engine binds the others, to what was last chosen or moved."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import Any

from deckbuilder.language.compile.draft import Draft
from deckbuilder.language.compile.sentence_links import PRONOUNS, is_uncounted
from deckbuilder.language.english.conditions import RIGHT_CALL, WRONG_CALL
from deckbuilder.script.abilities import Ability, all_parts, parts_of, rewritten
from deckbuilder.script.effects import (
    As,
    CardRule,
    Chance,
    ChangeLife,
    Choose,
    Declare,
    Dig,
    Draw,
    If,
    Lasting,
    MakeTokens,
    Negate,
    Option,
    Send,
    Steps,
)
from deckbuilder.script.selectors import MONSTERS, is_name
from deckbuilder.script.terms import (
    EACH,
    EQUIPPED,
    IT,
    PAID,
    SELF,
    THAT,
    Cards,
    Compares,
    Did,
    FigureOf,
    Formula,
    InState,
    Measures,
    NumberOf,
    Related,
    Result,
    Trigger,
    Unless,
    exists,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Ref

_GUESSED = exists(Cards("it", (InState("declared"),)))
_PLAYER_FIELDS = ("player", "whose", "side")


def within_its_sentence(ability: Ability, equip: bool) -> Ability:
    """Fills in a subject that is left out, and tells "them" from this card, which "it" may be."""
    found = all_parts(ability)
    refs = [part.ref for part in found if isinstance(part, Cards)]
    if "bearer" in refs:
        ability = _renamed(ability, "bearer", "equipped" if equip else "self")
    if "them" in refs:
        after_itself = refs[refs.index("them") - 1] == "self" and any(isinstance(part, Choose) for part in found)
        choosing_them = any(isinstance(part, Choose) and part.cards.ref == "them" for part in found)
        ability = _renamed(ability, "them", "aimed" if after_itself and not choosing_them else "it")
    return ability


def _what_is_aimed_at(ability: Ability, found: list[Any]) -> Ref:
    choices = sum(isinstance(part, Choose) for part in found)
    if not choices and any(each.event in ("activate", "resolved") for each in ability.triggers):
        return "cause"
    return "targets" if choices == 1 and not any(isinstance(part, As) for part in found) else "that"


def bound(ability: Ability, draft: Draft, linked: bool, is_activation: bool = False) -> Ability:
    if not draft.shape.creature:
        ability = replace(ability, triggers=tuple(_for_no_monster(each, draft) for each in ability.triggers))
    found = all_parts(ability)
    kinds = set(map(type, found))
    refs = {part.ref for part in found if isinstance(part, Cards)}
    if Result in kinds:
        ability = _with_results(ability, Chance in kinds or Declare not in kinds)
    if "aimed" in refs:
        ability = _renamed(ability, "aimed", _what_is_aimed_at(ability, found))
        refs.add("that")
    if "paid" in refs and not any(parts_of((ability.setup, tuple(parts_of(ability, Option))), Send)):
        ability = _renamed(ability, "paid", "that")
    if "that" in refs and not kinds.isdisjoint((Related, Measures)):
        ability = _compared_with_the_cost(ability)
    if refs & {"it", "that"}:
        ability = _with_antecedents(_measuring_the_cost(ability), draft, linked, is_activation)
    if any(each.event == "activate" for each in ability.triggers) and Lasting in kinds:
        ability = replace(ability, steps=rewritten(ability.steps, Lasting, _negating_what_is_answered))
    if Negate in kinds:
        ability = rewritten(ability, Negate, lambda step: _negated(step, ability))
    if Choose in kinds and Send in kinds:
        ability = _named_again(ability)
    players = {getattr(part, name, "") for part in found for name in _PLAYER_FIELDS}
    return _as_opponent(ability) if {"they", "opponent"} <= players else ability


def bound_standing(lasting: Lasting, draft: Draft, linked: bool) -> Lasting:
    """In a standing effect, "it" is the monster, the one that the card is on, or each card that the effect reaches."""
    lasting = _renamed(lasting, "aimed", "that")
    subject = getattr(lasting.effect, "cards", IT)
    own: Ref = "equipped" if draft.attaches else "self" if draft.shape.creature else ""
    if draft.host and is_name(draft.host) and subject == draft.host:
        return _with_subject(lasting, subject, EQUIPPED)
    counted = next((each.cards for each in parts_of(lasting.conditions, NumberOf) if not each.cards.ref), None)
    if subject.ref == "that" and counted and not (linked or draft.attaches):
        return _with_subject(lasting, subject, counted)
    if subject.ref in ("it", "that") and own:
        lasting = _renamed(_renamed(lasting, "that", own), "it", own)
    elif subject.ref not in ("it", "that"):
        lasting = _renamed(lasting, "it", subject.ref or "each")
    ability = _with_results(Ability(conditions=lasting.conditions, steps=(lasting,)), True)
    ability = _as_opponent(ability) if "they" in {cards.whose for cards in parts_of(lasting, Cards)} else ability
    return next(parts_of(ability.steps, Lasting))


def _with_subject(lasting: Lasting, old: Cards, new: Cards) -> Lasting:
    return rewritten(lasting, Cards, lambda cards: new if cards == old else cards)


def _compared_with_the_cost(ability: Ability) -> Ability:
    """In "banish 1 monster; add 1 with the same name as that monster", nothing but the cost came before."""
    cost = next(iter(ability.setup), None)
    if not isinstance(cost, Send) or any(each.cards != SELF or each.other for each in ability.triggers):
        return ability

    def with_the_cost(test: Related | Measures) -> object:
        return rewritten(test, Cards, lambda cards: PAID if cards.ref == "that" else cards)

    def changed(steps: Steps) -> Steps:
        return (rewritten(rewritten(steps[0], Related, with_the_cost), Measures, with_the_cost), *steps[1:])

    if len(ability.setup) > 1:
        return replace(ability, setup=(cost, *changed(ability.setup[1:])))
    return replace(ability, steps=changed(ability.steps)) if ability.steps else ability


def _for_no_monster(trigger: Trigger, draft: Draft) -> Trigger:
    """On an equip card "when attacked" speaks of its monster, and on a trap of any attack on its player."""
    if (trigger.event, trigger.cards, trigger.role) != ("attack", SELF, "other"):
        return trigger
    return (
        replace(trigger, cards=EQUIPPED)
        if draft.attaches
        else Trigger("attack", trigger.other or MONSTERS, player="opponent")
    )


def _measuring_the_cost(ability: Ability) -> Ability:
    """In "sacrifice 1 monster to inflict damage equal to its ATK", it is the one that was sacrificed."""
    cost, first = next(reversed(ability.setup), None), next(iter(ability.steps), None)
    if not (isinstance(cost, Send) and isinstance(first, ChangeLife | As)) or cost.cards.ref or ability.triggers:
        return ability
    if any(parts_of(ability.setup, Choose)):
        return ability
    measured = rewritten(
        first, FigureOf, lambda each: replace(each, cards=PAID) if each.cards.ref in ("it", "that") else each
    )
    return replace(ability, steps=(measured, *ability.steps[1:]))


def _renamed(value: Any, old: Ref, new: Ref) -> Any:
    return rewritten(value, Cards, lambda cards: replace(cards, ref=new) if cards.ref == old else cards)


def _with_results(ability: Ability, tossed: bool) -> Ability:
    """ "For each" and "the difference" may point at what a condition compared, and a call may be a guess at a card."""
    compared = [each for each in parts_of(ability.conditions, Compares) if not any(parts_of(each, Result))]
    counted = next((each.left for each in compared if isinstance(each.left, NumberOf)), None)
    pair = next((each for each in compared if not isinstance(each.right, int)), None)
    produced = not is_uncounted(ability)

    def resolve(result: Result) -> object:
        if result.what == "difference":
            return Formula(pair.left, "~", pair.right) if pair else result
        return result if produced or counted is None else counted

    ability = rewritten(ability, Result, resolve)
    calls = {RIGHT_CALL: _GUESSED, WRONG_CALL: Unless((_GUESSED,))}
    return ability if tossed else rewritten(ability, Compares, lambda each: calls.get(each, each))


def _with_antecedents(ability: Ability, draft: Draft, linked: bool, is_activation: bool) -> Ability:
    own: Ref = "equipped" if draft.attaches and not draft.shape.creature else "" if linked else "self"
    if own and not is_activation:
        triggers = _renamed(ability.triggers, "it", own)
        ability = replace(ability, triggers=_renamed(triggers, "that", own) if own == "equipped" else triggers)
    subjects = [each.cards for each in ability.triggers if each.cards]
    if subjects and subjects[0].ref in ("self", "equipped") and not any(parts_of(ability.setup, Choose)):
        if any(cards.ref == "that" for cards in parts_of((ability.conditions, ability.steps[:1]), Cards)):
            return ability
        return replace(ability, steps=_led_by(ability.steps, subjects[0].ref))
    pronoun = dangling(ability)
    if pronoun is None or pronoun.ref not in ("it", "that"):
        return ability
    antecedent = _in_conditions(ability, pronoun)
    if (
        antecedent is None
        and own
        and (pronoun.ref == "it" or own == "equipped")
        and (draft.stays or draft.shape.creature)
    ):
        antecedent = SELF if is_activation else Cards(own)
    if antecedent is None:
        return ability
    meant = replace(antecedent, tests=antecedent.tests + pronoun.tests, count=pronoun.count, up_to=pronoun.up_to)
    once = _once(pronoun, meant)
    return replace(ability, setup=rewritten(ability.setup, Cards, once), steps=rewritten(ability.steps, Cards, once))


def dangling(ability: Ability) -> Cards | None:
    """The first pronoun among the steps, if nothing before it can be what it means."""
    if any(each.cards or each.event in ("draw", "activate", "resolved") for each in ability.triggers):
        return None
    for part in all_parts((ability.setup, rewritten(ability.steps, If, _without_descriptions))):
        if isinstance(part, Cards) and part.ref == "materials":
            continue
        if isinstance(part, Draw | Dig | MakeTokens) or (isinstance(part, Cards) and part.ref not in PRONOUNS):
            return None
        if isinstance(part, Cards):
            return part
    return None


def _without_descriptions(step: If) -> If:
    """A condition that only counts cards gives the engine none to point at."""
    return step if any(cards.ref for cards in parts_of(step.conditions, Cards)) else replace(step, conditions=())


def _in_conditions(ability: Ability, pronoun: Cards) -> Cards | None:
    """The cards that a condition counted, or for "that monster", the one to which this card did something."""
    around = [step for step in parts_of(ability.steps, If) if pronoun in parts_of(step.steps, Cards)]
    asked = (ability.conditions, *(step.conditions for step in around))
    counted = [SELF if each.cards.ref == "self" else each.cards for each in parts_of(asked, NumberOf)]
    for did in parts_of(ability.conditions, Did) if pronoun.ref == "that" else ():
        victims = [each for each in did.triggers if each.other and each.role == "other"]
        if victims and victims[0].other:
            turned = tuple(replace(each, cards=EACH, other=SELF, role="card") for each in victims)
            return Cards(tests=(Did(turned),), places=("graveyard",))
    return next((cards for cards in counted if pronoun.ref == "it" or cards.ref != "self"), None)


def _once(old: Cards, new: Cards) -> Callable[[Cards], Cards]:
    left = iter((new,))
    return lambda cards: next(left, cards) if cards == old else cards


def _led_by(steps: Steps, subject: Ref) -> Steps:
    """In "when this card destroys a monster, it gains 500 ATK", it is this card."""
    leading = next((index for index, step in enumerate(steps) if not _is_about_it(step)), len(steps))
    changed: Steps = _renamed(steps[:leading], "it", subject)
    return changed + steps[leading:]


def _is_about_it(step: object) -> bool:
    return isinstance(step, Lasting) and getattr(step.effect, "cards", None) == IT


def _negating_what_is_answered(step: Lasting) -> object:
    effect = step.effect
    answered = isinstance(effect, CardRule) and effect.rule == "negated" and effect.cards.ref in ("it", "that")
    return Negate("effect") if answered and not step.until else step


def _negated(step: Negate, ability: Ability) -> Negate:
    if step.what != "it":
        return step
    events = {each.event for each in ability.triggers}
    return Negate("attack" if "attack" in events else "summon" if events == {"summon"} else "activation")


def _named_again(ability: Ability) -> Ability:
    """A bare name after a card of that name was chosen is that card."""

    def resolve(step: Send) -> Send:
        bare = is_name(step.cards) and step.cards.count is None and not (step.cards.whose or step.cards.ref)
        return replace(step, cards=THAT) if bare and step.to in ("top", "bottom") else step

    return rewritten(ability, Send, resolve)


def _as_opponent(value: Any) -> Any:
    """Where the text has spoken of the opponent, "they" are the opponent, except while another player acts."""
    if isinstance(value, tuple):
        return tuple(map(_as_opponent, value))
    if isinstance(value, As):
        return As("opponent" if value.player == "they" else value.player, value.steps)
    if not is_dataclass(value) or isinstance(value, type | MakeTokens):
        return value
    changes = {each.name: _as_opponent(getattr(value, each.name)) for each in fields(value)}
    return replace(value, **changes | {name: "opponent" for name in _PLAYER_FIELDS if changes.get(name) == "they"})

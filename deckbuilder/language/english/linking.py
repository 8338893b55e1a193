"""Phrases that say when and under what condition a clause holds, and that join several. Each gives steps."""

from typing import Any

from deckbuilder.language.english.amounts import times
from deckbuilder.language.english.clauses import chained
from deckbuilder.language.english.deeds import send
from deckbuilder.language.english.field import turn
from deckbuilder.language.english.figures import about
from deckbuilder.language.english.joining import (
    WHAT_CAME_BEFORE,
    followed,
    for_a_while,
    if_so,
    lasting,
    led_by,
    one_of,
    optional,
    provided,
    then,
    together,
)
from deckbuilder.language.english.statement import Statement, says
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import parts_of, rewritten
from deckbuilder.script.effects import Boost, CardRule, Instead, Lasting, PlayerRule
from deckbuilder.script.selectors import ANYTHING, adding
from deckbuilder.script.steps import (
    AddCounters,
    As,
    ChangeLife,
    Draw,
    If,
    Later,
    May,
    OneOf,
    Option,
    Send,
    Shuffle,
    Steps,
    Then,
)
from deckbuilder.script.summons import Summon
from deckbuilder.script.terms import (
    DONE,
    IT,
    NOT_DONE,
    OPPONENTS_TURN,
    SELF,
    THIS_TURN,
    YOUR_TURN,
    Amount,
    Cards,
    Conditions,
    NumberOf,
    Trigger,
    Triggers,
    Unless,
    Until,
    marked,
)
from deckbuilder.script.values import replace


def _later(clause: Steps, delay: Later) -> Steps | None:
    """In "its controller does so during their End Phase", the turn is that player's."""
    if (
        clause
        and isinstance(clause[0], As)
        and clause[0].player == "controller:self"
        and delay.trigger.player == "they"
    ):
        delay = replace(delay, trigger=replace(delay.trigger, player="you"))
    return (replace(delay, steps=clause),) if clause else None


def _whenever(events: Triggers, actions: Steps, each: bool = False) -> Steps:
    return tuple(Later(replace(trigger, each=each), actions) for trigger in events)


def _sharing_duration(action: Steps, actions: Steps = ()) -> Steps:
    """In "it gains 500 ATK and cannot attack this turn" the duration covers both."""
    last = actions[-1] if actions else None
    if isinstance(last, Lasting) and last.until and all(isinstance(step, Lasting) for step in action + actions):
        action = for_a_while(action, last.until) or action
    return together(action, actions)


def _from_now_on(actions: Steps) -> Steps | None:
    """Put first, these words make a bonus for a whole group a rule of the turn."""

    def widened(boost: Boost) -> Boost:
        is_group = not (boost.cards.ref or boost.cards.count or boost.cards.current)
        return replace(boost, onward=is_group and boost.operator == "+" and isinstance(boost.amount, int))

    onward = rewritten(actions, Boost, widened)
    return for_a_while(onward, THIS_TURN) if onward != actions else None


def _conditional(condition: Conditions, actions: Steps) -> Steps:
    last = actions[-1] if actions else None
    if isinstance(last, If) and not last.conditions and len(actions) > 1:
        return (If(condition, actions[:-1], last.steps),)
    return (If(condition, actions),)


def _spares_its_subjects(rule: CardRule, exception: Cards) -> bool:
    is_of_their_side = rule.cards.whose and any(each.whose == rule.cards.whose for each in parts_of(exception, Cards))
    return bool(is_of_their_side) or rule.rule == "unattackable" or (rule.rule == "no-material" and not rule.cards.ref)


def _outlasting(clause: Steps) -> Steps:
    """What an equip card does to its monster would otherwise end with it."""
    is_tied = any(each.cards.ref == "equipped" for each in parts_of(clause, Boost))
    return (is_tied and for_a_while(clause, Until("duel"))) or clause


def _excepting(steps: Steps | None, exception: Cards) -> Steps | None:
    """An exception at the end concerns the last cards that the clause has described."""
    if not steps:
        return None
    rules = [
        index
        for index, step in enumerate(steps)
        if isinstance(step, Lasting) and isinstance(step.effect, PlayerRule | CardRule | Boost)
    ]

    def narrowed(step: Any) -> Any:
        effect = step.effect if isinstance(step, Lasting) else step
        field = (
            "about"
            if isinstance(effect, PlayerRule)
            else "against"
            if isinstance(effect, CardRule) and effect.against and not _spares_its_subjects(effect, exception)
            else "cards"
        )
        cards = getattr(effect, field, SELF) or ANYTHING
        if cards.ref or (
            isinstance(effect, PlayerRule)
            and "summon" not in effect.rule
            and effect.rule not in ("no-search", "no-set")
        ):
            return None
        effect = replace(effect, **{field: adding(cards, *exception.tests)})
        return replace(step, effect=effect) if isinstance(step, Lasting) else effect

    changed = [narrowed(step) if index in (rules or [len(steps) - 1]) else step for index, step in enumerate(steps)]
    return tuple(changed) if all(changed) else None


def _other_cards_instead(
    action: Steps, condition: Conditions, cards: Cards, exception: Cards | None = None
) -> Steps | None:
    """In "add 1 X from your Deck to your hand, or you can add 1 Y instead", Y comes and goes the same way."""
    step = action[-1] if action else None
    if not isinstance(step, Send | Summon) or cards.places or cards.ref or not step.cards.places:
        return None
    other = replace(step, cards=replace(cards, places=step.cards.places, whose=step.cards.whose))
    if exception:
        step, other = (replace(each, cards=adding(each.cards, *exception.tests)) for each in (step, other))
    return *action[:-1], OneOf((Option("", (), (step,)), Option("", (), (other,), condition)), late=True)


def _also_once_summoned(clause: Steps, duration: Until | None = None) -> Steps | None:
    """What is done to monsters in the hand is done again to each of them that is played."""
    step = clause[0] if len(clause) == 1 else None
    if not (isinstance(step, Lasting) and isinstance(boost := step.effect, Boost) and boost.cards.places == ("hand",)):
        return None
    again = (Lasting(replace(boost, cards=IT), THIS_TURN),)
    arrival = Trigger("summon", replace(boost.cards, places=(), whose=""), player=boost.cards.whose)
    steps = (step, Later(replace(arrival, marks=marked("from:hand")), again))
    return for_a_while(steps, duration) if duration else steps


def _for_each(steps: Steps | None, per: Amount) -> Steps | None:
    def multiplied(part: Any) -> Any:
        is_counted = isinstance(part, ChangeLife) or (isinstance(part, Boost) and part.operator == "+")
        return replace(part, amount=times(part.amount, per)) if is_counted and isinstance(part.amount, int) else part

    changed = rewritten(steps, object, multiplied)
    return changed if changed != steps else None


def _instead_at_a_price(action: Steps, condition: Conditions, deed: Steps, price: Steps) -> Steps:
    return followed(action, (If(condition, (May((*deed, *price)),), WHAT_CAME_BEFORE),))


def _instead_but(action: Steps, condition: Conditions, other: Steps, exception: Cards) -> Steps | None:
    offered = other[0].steps if other and isinstance(other[0], May) else other
    usual, better = _excepting(action, exception), _excepting(offered, exception)
    if not (usual and better):
        return None
    return followed(usual, (If(condition, better if offered is other else (May(better),), WHAT_CAME_BEFORE),))


def _next_turn(events: Triggers, whose: str, actions: Steps) -> Steps | None:
    turn = {"you": YOUR_TURN, "opponent": OPPONENTS_TURN}.get(whose)
    if turn is None:
        return None
    return tuple(
        Later(
            replace(each, each=True, provided=(*each.provided, turn)),
            actions,
            next_turn=True,
            until=Until("next turn", whose),
        )
        for each in events
    )


def _meanwhile(action: Steps, actions: Steps) -> Steps | None:
    """They last as long as what the action has started."""
    until = next((each.until for each in parts_of(action[-1:], Lasting)), None)
    return if_so(action, for_a_while(actions, until) or actions) if until else None


def _while_it_lasts(until: Until, events: Triggers, actions: Steps) -> Steps | None:
    """A watch has no hold on the cards that are there only now."""
    is_open = not any(each.current for each in parts_of(events, Cards))
    watching = for_a_while(_whenever(events, actions), until) if is_open else None
    return watching if watching and all(each.trigger.each for each in watching if isinstance(each, Later)) else None


def _summoned_instead(action: Steps, condition: Conditions) -> Steps | None:
    step = action[-1] if action else None
    if not isinstance(step, Send) or step.cards.ref or step.cards.places != ("deck",):
        return None
    return *action[:-1], OneOf((Option("", (), (step,)), Option("", (), (Summon(step.cards),), condition)), late=True)


def _or_else_these(condition: Conditions, deed: Steps, cards: Cards) -> Steps | None:
    step = deed[0] if len(deed) == 1 else None
    held = next(parts_of(condition, NumberOf), None)
    if not (isinstance(step, Send) and cards.places and held):
        return None
    some = replace(held.cards, count=step.cards.count) if step.cards.ref == "them" else step.cards
    return (If(condition, (replace(step, cards=some),), (replace(step, cards=cards),)),)


phrases("action", {
    "{clause} [, if possible|< this is not optional >]|if possible , {clause}": lambda clause: clause,
    "{clause} [,] {duration} [< but you can [Normal] Set >|, if able]": lambda clause, duration: (
        for_a_while(clause, duration)
    ),
    "{clause} < even if this card leaves the field >": _outlasting,
    "{clause} < {duration} >": lambda clause, duration: for_a_while(clause, duration),
    "{clause} [,] {duration} < even if this card leaves the field >": lambda clause, duration: (
        for_a_while(clause, duration)
    ),
    "{clause} [,] {duration} [,] {exception}": lambda clause, duration, exception: (
        _excepting(for_a_while(clause, duration), exception)
    ),
    "{steps:clause} [,] {exception}": _excepting,
    "{clause} {duration} [,] {proviso}": lambda clause, duration, proviso: (
        (steps := for_a_while(clause, duration)) and provided(steps, proviso)
    ),
    "{delay} , {actions}": lambda delay, actions: _later(actions, delay),
    "if {condition} [,] you can [also] {actions}": lambda condition, actions: (
        _conditional(condition, (May(actions),)) if actions else None
    ),
    "{clause} [,] {proviso}": lambda clause, proviso: provided(clause, proviso),
    "{clause} , unless {condition} , in which case {other:clause}": lambda clause, condition, other: (
        provided(clause, (Unless(condition),)) + provided(other, condition)
    ),
    "{clause} {delay} [< (this is not optional|even if this card leaves the field) >]": _later,
    "({duration}|during the turn) [< even if this card leaves the field >] [,] {actions}": (
        lambda actions, duration=THIS_TURN: led_by(duration, actions)
    ),
    "you can [then|also] {steps:linked}": optional,
    "if {condition} , {actions} [,] instead": lambda condition, actions: (If(condition, actions, WHAT_CAME_BEFORE),),
    "if {condition} , {actions}": _conditional,
    "(while|as long as) {condition} [,] {actions}": lambda condition, actions: provided(actions, condition),
    "(otherwise|if not|if (the card|it) is not) [,] {actions}": lambda actions: actions and (If((), actions),),
    "(each time|every time) {events} , {actions}": lambda events, actions: _whenever(events, actions, each=True),
    "(each time|if|when) {events} this turn , {actions}": lambda events, actions: (
        for_a_while(_whenever(events, actions), THIS_TURN)
    ),
    "(immediately after this (effect|card) resolves [,]|if you activated this card ,) {actions}": lambda actions: (
        actions
    ),
    "{clause} [,] {duration} [,] {exception} < even if this card leaves the field >": (
        lambda clause, duration, exception: _excepting(for_a_while(clause, duration), exception)
    ),
    "immediately after this effect resolves , [{may:leave}] {steps:own_normal_summon}": lambda steps, may=False: (
        optional(steps) if may else steps
    ),
    "((if|when|each time) {events} during {whose} next turn|during {whose} next turn , (if|when|each time) "
    "{events}) , {actions}": _next_turn,
    "{until:duration} , (if|when) {events} , {actions}": _while_it_lasts,
    "after shuffling {_:a_deck} , {actions}": lambda actions: (Shuffle("owner"), *actions),
    "{clause} [{duration}] < even after (it|they) is Summoned [(/|or) Set] >": _also_once_summoned,
    "{clause} ({duration}|{delay}) {per}|{per} , {clause} {duration}": lambda clause, per, duration=None, delay=None: (
        _for_each(_later(clause, delay) if delay else for_a_while(clause, duration), per)
    ),
    "{clause} {delay} {proviso}": lambda clause, delay, proviso: _later(provided(clause, proviso), delay),
    "either {first:clause} , or {second:action}": lambda first, second: (
        None if any(isinstance(step, If) for step in second[:1]) else one_of(first, second)
    ),
    "{deed} < {actions} >": lambda deed, actions: (
        if_so(deed, actions) if deed and actions and isinstance(deed[-1], Summon)
        and all(isinstance(each, Lasting) for each in actions) else None
    ),
    "unless this effect was negated , {actions}": lambda actions: actions,
    "if {condition} , {deed} , or {cards} if you do not": _or_else_these,
    "{deed} < {effects} >": lambda deed, effects: (
        if_so(deed, lasting(effects)) if deed and isinstance(deed[-1], AddCounters)
        and all(isinstance(each, Instead) for each in effects) else None
    ),
    "{deed} after that": lambda deed: (Then(), *deed) if deed and isinstance(deed[0], Draw) else None,
    "unless {condition} , {actions}": lambda condition, actions: provided(actions, (Unless(condition),)),
    "during {periods} [only] , {effects}": lambda periods, effects: lasting(effects, None, periods),
})  # fmt: skip
# What follows "also" does not depend on anything before it.
phrase(
    "actions",
    "{first:linked} {join:also} {rest:linked} , {duration}",
    lambda first, join, rest, duration: for_a_while(rest, duration) and for_a_while(join(first, rest), duration),
)
phrase("actions", "{steps:linked} < (these|those) (effects|changes) last {until:duration} >", for_a_while)
phrase("actions", "{first:linked} [{join:also} {rest:actions}]", chained)
phrases("linked", {
    "{action} , or [,] if {condition} , you can Special Summon it [from your Deck] instead": _summoned_instead,
    "[either] {action} [,] or [,] if {condition} , you can (add|Special Summon) {cards} instead [, {exception}]": (
        _other_cards_instead
    ),
    "{action} [,] or [,] if {condition} , you can {deed} instead , but {price:action}": _instead_at_a_price,
    "{action} [,] or [,] if you (have none|do not have any [in your hand]|cannot) , {other:action}": (
        lambda action, other: (*action, If((NOT_DONE,), other))
    ),
    "for the rest of this turn , {actions:linked}": _from_now_on,
    "{duration} , {actions:linked}": led_by,
    "{action} {_:if_done} {rest:linked}": lambda action, rest: followed(action, (If((DONE,), rest),)),
    "{action} [[,] and {actions:linked}]": _sharing_duration,
    "{first:action} {join:sequel} {rest:linked}": chained,
    "{action} [,] or [,] if {condition} , {other:action} [[,] instead]": lambda action, condition, other: (
        followed(action, (If(condition, other),))
        if action and isinstance(action[-1], If)
        else followed(action, (If(condition, other, WHAT_CAME_BEFORE),))
    ),
    "{action} , [or] {clause} if {condition}": lambda action, clause, condition: (
        followed(action, (If(condition, clause),)) if action and isinstance(action[-1], If) else None
    ),
    "{action} [,] and {predicates}": lambda action, predicates: followed(action, lasting(about(IT, predicates))),
    "{action} [,] and {befalls} {delay}": lambda action, befalls, delay: (
        (*action, replace(delay, steps=send(IT, *befalls)))
    ),
    "{action} {_:if_done} and {condition} , {rest:linked}": lambda action, condition, rest: (
        if_so(action, (If(condition, rest),))
    ),
    "{action} , but is changed to {posture} {delay}": lambda action, posture, delay: (
        (*action, replace(delay, steps=turn(IT, posture)))
    ),
    "{action} [,] or [,] if {condition} , {other:action} instead , {exception}": _instead_but,
    "{action} , but while this effect is applied , {actions}": _meanwhile,
    "{first:action} [,] and {rest:action} after that": then,
})  # fmt: skip
phrase(
    "costly",
    "if {condition} , [{may:leave}] {choice} ; {actions}",
    lambda condition, choice, actions, may=False: says(
        setup=(If(condition, (May(choice),) if may else choice),), steps=actions
    ),
)
phrase("leave", "you can", True)
phrase(
    "statement",
    "when you activate this card , you can [also] {payments} ; {actions}",
    lambda payments, actions: says("activation", setup=(May(payments),), steps=actions),
)
phrase(
    "remark",
    "if {condition} , you can (add|Special Summon) {cards} instead",
    lambda condition, cards: Statement(
        role="changes",
        change=lambda ability: replace(
            ability, steps=_other_cards_instead(ability.steps, condition, cards) or ability.steps
        ),
    ) if not (cards.ref or cards.places) else None,
)  # fmt: skip

"""Phrases that say who does a deed, when and under what condition, and that join several. Each gives steps."""

from deckbuilder.language.english.deeds import send
from deckbuilder.language.english.field import turn
from deckbuilder.language.english.figures import about
from deckbuilder.language.english.joining import (
    WHAT_CAME_BEFORE,
    Join,
    after_that,
    followed,
    for_a_while,
    lasting,
    provided,
    then,
    together,
)
from deckbuilder.language.english.life import skip
from deckbuilder.language.english.rules import lured
from deckbuilder.language.english.summons import summon
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import parts_of, rewritten
from deckbuilder.script.effects import (
    As,
    CardRule,
    Equip,
    If,
    Lasting,
    Later,
    Look,
    May,
    OneOf,
    PlayerRule,
    Redirect,
    Steps,
)
from deckbuilder.script.selectors import every, of_player
from deckbuilder.script.terms import (
    DONE,
    IT,
    NOT_DONE,
    SELF,
    THIS_TURN,
    Amount,
    Cards,
    Conditions,
    Now,
    Trigger,
    Triggers,
    Unless,
    exists,
)
from deckbuilder.script.values import replace


def _by(player: str, deeds: Steps) -> Steps | None:
    return None if player == "you" else (As(player, deeds),)


def _later(clause: Steps, delay: Later) -> Steps | None:
    return (replace(delay, steps=clause),) if clause else None


def _whenever(events: Triggers, actions: Steps, each: bool = False) -> Steps:
    return tuple(Later(replace(trigger, each=each), actions) for trigger in events)


def _sharing_duration(action: Steps, actions: Steps = ()) -> Steps:
    """In "it gains 500 ATK and cannot attack this turn" the duration covers both."""
    last = actions[-1] if actions else None
    if isinstance(last, Lasting) and last.until and all(isinstance(step, Lasting) for step in action + actions):
        action = for_a_while(action, last.until) or action
    return together(action, actions)


def _joined(first: Steps, join: Join = followed, rest: Steps = ()) -> Steps:
    return join(first, rest)


def _conditional(condition: Conditions, actions: Steps) -> Steps:
    last = actions[-1] if actions else None
    if isinstance(last, If) and not last.conditions and len(actions) > 1:
        return (If(condition, actions[:-1], last.steps),)
    return (If(condition, actions),)


def _for_each(per: Amount, deed: Steps) -> Steps | None:
    many = rewritten(deed, Cards, lambda cards: replace(cards, count=per) if cards.count == 1 else cards)
    return many if many != deed else None


phrases("sequel", {", then [,]|[,] and then|then": lambda: then, ",|, but": lambda: followed})
phrases("also", {", also [,]|[,] (and|but) also": lambda: followed, ", also , after that [,]": lambda: after_that})
phrase("conjunction", "{join:sequel}|{join:also}|[,] and", lambda join=followed: join)
phrase("if_done", "[,] and [,] if (you|they) do [that] ,", True)
# After "your opponent", a further verb belongs to them if it agrees with them.
phrases("their_deeds", {
    "{first:deed} [{join:conjunction} {inflected} {rest:their_deeds}]": _joined,
    "{deed} , and if {condition} , {rest:their_deeds}": lambda deed, condition, rest: (
        (*deed, If(condition, rest)) if any(cards.whose == "they" for cards in parts_of(condition, Cards)) else None
    ),
})  # fmt: skip
phrase("all_deeds", "{first:deed} [{join:conjunction} [each] {rest:all_deeds}]", _joined)
phrases("clause", {
    "{effects}": lambda effects: lasting(effects),
    "[(you [must]|must) [then|also]] {deed}": lambda deed: deed,
    "{cards} {befalls}": lambda cards, befalls: send(cards, *befalls),
    "{cards} is changed to {posture}": turn,
    "{cards:pronoun} is Special Summoned [{arrival}]": summon,
    "this card becomes an Equip [Spell] Card equipped to {host:pronoun}": lambda host: (Equip(SELF, host),),
    "they [must] {deeds:all_deeds}": lambda deeds: (As("they", deeds),),
    "both players [must] {deeds:all_deeds}": lambda deeds: (As("each", deeds),),
    "{player} [must] [then|also] {deeds:their_deeds}": _by,
    "make {player} {deeds:deed} [< for no effect >]": _by,
    "{player} can {deed}": lambda player, deed: _by(player, (May(deed),)),
    "{player} can {payment} to negate this card's effect": lambda player, payment: _by(player, (May(payment),)),
    "{player} (activates this effect by {choice}|{choice}) ; {clause}": lambda player, choice, clause: (
        followed((As(player, choice),), clause)
    ),
    "{cards} can only (attack|declare an attack) (if|while) {condition}": lambda cards, condition: (
        lasting((CardRule("no-attack", cards),), None, (Unless(condition),))
    ),
    "[if they do control 1 ,] {attackers:cards} must target {cards} for its attacks": lambda attackers, cards: (
        (effects := lured(attackers, cards)) and lasting(effects, None, (exists(of_player("opponent", cards)),))
    ),
    "the attacks (from|of) {cards} become direct attacks": lambda cards: (
        (group := every(cards)) and (Later(Trigger("attack", group), (Redirect(None),)),)
    ),
    "{nobody} draw during (your|their) next Draw Phase": lambda nobody: skip("skips-draw", nobody),
    "neither player has to pay {_:lp} during the Standby Phase for {described}": lambda described: (
        lasting((PlayerRule("no-life-cost", "each", described),), None, (Now("standby"),))
    ),
    "{cards} is turned face-up , and then returned to their original positions": lambda cards: (Look(cards, True),),
    "{per} , {deed}": _for_each,
    "[you must] {payment} [< this is not optional >] [,] or {otherwise:clause}": lambda payment, otherwise: (
        May(payment), If((NOT_DONE,), otherwise),
    ),
    "{cards:pronoun} can (attack once again|make a 2nd attack) (in a row|this turn)": lambda cards: (
        Lasting(CardRule("extra-attacks", cards, None, 1), THIS_TURN),
    ),
    "(activate|apply|choose|execute) 1 [of (these|the following) effects]": (OneOf(),),
    "(select|choose) and (activate|execute) 1 of (these|the following) effects": (OneOf(),),
})  # fmt: skip
phrases("action", {
    "{clause}": lambda clause: clause,
    "{clause} [,] {duration} [< but you can [Normal] Set >|, if able]": lambda clause, duration: (
        for_a_while(clause, duration)
    ),
    "{clause} [,] {proviso}": lambda clause, proviso: provided(clause, proviso),
    "{clause} , unless {condition} , in which case {other:clause}": lambda clause, condition, other: (
        provided(clause, (Unless(condition),)) + provided(other, condition)
    ),
    "{clause} {delay}": _later,
    "{duration} [,] {actions}": lambda duration, actions: for_a_while(actions, duration),
    "you can [then|also] {actions}": lambda actions: (May(actions),) if actions else None,
    "if {condition} , {actions} [,] instead": lambda condition, actions: (If(condition, actions, WHAT_CAME_BEFORE),),
    "if {condition} , {actions}": _conditional,
    "(while|as long as) {condition} [,] {actions}": lambda condition, actions: provided(actions, condition),
    "(otherwise|if not|if (the card|it) is not) [,] {actions}": lambda actions: (If((), actions),),
    "(each time|every time) {events} , {actions}": lambda events, actions: _whenever(events, actions, each=True),
    "(each time|if|when) {events} this turn , {actions}": lambda events, actions: (
        for_a_while(_whenever(events, actions), THIS_TURN)
    ),
    "immediately after this effect resolves , {actions}": lambda actions: actions,
})  # fmt: skip
# What follows "also" does not depend on anything before it.
phrase("actions", "{first:linked} [{join:also} {rest:actions}]", _joined)
phrases("linked", {
    "{action} {_:if_done} {rest:linked}": lambda action, rest: followed(action, (If((DONE,), rest),)),
    "{action} [[,] and {actions:linked}]": _sharing_duration,
    "{first:action} {join:sequel} {rest:linked}": _joined,
    "{action} , [or] {clause} if {condition}": lambda action, clause, condition: (
        followed(action, (If(condition, clause),)) if action and isinstance(action[-1], If) else None
    ),
    "{action} [,] and {predicates}": lambda action, predicates: followed(action, lasting(about(IT, predicates))),
    "{action} [,] and {befalls} {delay}": lambda action, befalls, delay: (
        (*action, replace(delay, steps=send(IT, *befalls)))
    ),
})  # fmt: skip

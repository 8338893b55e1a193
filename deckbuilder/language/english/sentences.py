"""Sentences that give an effect: what sets it off, what it costs and what it does. Each gives a `Statement`."""

from functools import partial

from deckbuilder.language.english.deeds import send
from deckbuilder.language.english.field import turn
from deckbuilder.language.english.figures import Effects, about
from deckbuilder.language.english.heads import NO_DRAW, after_event, at_the_draw, headed, once_resolved
from deckbuilder.language.english.joining import for_a_while, if_so, lasting, led_by, provided
from deckbuilder.language.english.statement import (
    AFTER_BATTLE,
    BATTLE_MOMENTS,
    Statement,
    as_steps,
    joined,
    says,
    timed,
)
from deckbuilder.language.english.triggers import about as happening_to
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import Ability, Script, all_parts, parts_of, rewritten
from deckbuilder.script.effects import Boost, CardRule, Grant, Instead, Lasting
from deckbuilder.script.limits import ONCE_PER_TURN, Limit, Period
from deckbuilder.script.selectors import FACE_UP, MONSTERS, OTHER, adding, merge, of_player
from deckbuilder.script.steps import (
    AddCounters,
    Cases,
    ChangeLife,
    Choose,
    Equip,
    If,
    Imitate,
    Later,
    May,
    Negate,
    OneOf,
    Option,
    Send,
    Shift,
    Step,
    Steps,
)
from deckbuilder.script.terms import (
    AIMED,
    BEARER,
    DONE,
    FOE,
    IN_DAMAGE_STEP,
    IT,
    SELF,
    THAT,
    THIS_BATTLE,
    THIS_TURN,
    WORN,
    Answering,
    Cards,
    Compares,
    Conditions,
    Fails,
    Happened,
    InState,
    Related,
    Trigger,
    Triggers,
    Unless,
    exists,
)
from deckbuilder.script.values import replace

_END, _FLIP = Trigger("end"), Trigger("flip", SELF)
_DESTROY_IT: Steps = (If((DONE,), (Send(IT, "graveyard", "destroy"),)),)


def _at_most(body: Statement, most: int) -> Statement:
    return rewritten(body, AddCounters, lambda step: replace(step, most=most)) if most else body


def _plain(actions: Steps) -> Statement | None:
    """A leading "you can" makes the whole ability optional, and is read there."""
    return None if len(actions) == 1 and isinstance(actions[0], May) else says(steps=actions)


def _taken(actions: Steps) -> Steps:
    """Whoever has paid for something is not asked again whether they want it."""
    return actions[0].steps if len(actions) == 1 and isinstance(actions[0], May) else actions


def _forbids_activation(step: Step) -> bool:
    effect = step.effect if isinstance(step, Lasting) else None
    return isinstance(effect, CardRule) and effect.rule in ("no-activation", "no-effect-activation")


def _only_in_answer(events: Triggers, step: Lasting) -> Lasting:
    return replace(step, conditions=(*step.conditions, Answering(events))) if _forbids_activation(step) else step


def _trailing(body: Statement, when: str, events: Triggers) -> Statement | None:
    """In "it gains 500 ATK when it attacks" the gain is for that battle; with "each time" it is for good."""
    steps = body.ability.steps
    if any(event.cards == IT for event in events) and next(parts_of(body, Cards), IT).ref not in (
        "self",
        "bearer",
        "equipped",
    ):
        return None
    deeds = [step for step in all_parts(steps) if isinstance(step, Step)]
    if deeds and _forbids_activation(deeds[-1]):
        answering = rewritten(steps, Lasting, partial(_only_in_answer, events))
        return replace(body, ability=replace(body.ability, steps=answering))
    boosts = all(isinstance(step, Lasting) and isinstance(step.effect, Boost) for step in steps)
    if boosts and when != "each time" and all(event.event in BATTLE_MOMENTS for event in events):
        body = replace(body, ability=replace(body.ability, steps=for_a_while(steps, THIS_BATTLE) or steps))
    return joined(headed(when, events), body)


def _whole(head: Statement, body: Statement) -> Statement | None:
    return timed(joined(head, body))


def _relative(cards: Cards, happening: Triggers, steps: Steps | None) -> Statement | None:
    """In "a monster that attacks this card is destroyed", the relative clause is the trigger."""
    triggers = happening_to(cards, happening)
    return says("about", triggers=triggers, steps=steps) if triggers and steps and not cards.ref else None


def _negating(negate: Negate, activation: Triggers, then: Steps = (), payments: Steps = ()) -> Statement | None:
    """ "Negate the effects of Spell Cards" alone names no moment, and is a standing effect."""
    if not all((each.other or each.marks) and not (each.cards and each.cards.ref) for each in activation):
        return None
    return says(triggers=activation, setup=payments, steps=(negate, *then))


def _announces_a_list(statement: Statement) -> bool:
    return any(isinstance(part, OneOf | Cases | Grant) for part in all_parts(statement.ability.steps))


def _either(first: Statement, second: Statement) -> Statement:
    options = (Option("", each.ability.setup, each.ability.steps) for each in (first, second))
    return says(optional=True, steps=(OneOf(tuple(options)),))


def _sent_to_be_imitated(cards: Cards, location: Cards, actions: Steps, setup: Steps = ()) -> Statement | None:
    """Only a card whose effect could be carried out is offered for that."""
    sent = merge(cards, location)
    is_imitated = any(isinstance(step, Imitate) for step in actions[:1])
    return says(setup=setup + send(sent, "graveyard"), steps=actions) if sent and is_imitated else None


def _at(steps: Steps, delay: Later | None) -> Steps:
    return (replace(delay, steps=steps),) if delay else steps


def _once_a_turn(body: Statement, conditions: Conditions = ()) -> Statement | None:
    return joined(says(optional=True, limit=ONCE_PER_TURN, conditions=conditions), body)


def _besides_the_targets(step: Choose) -> Choose:
    return replace(step, cards=adding(step.cards, Fails((InState("targeted"),))))


def _and_besides(first: Statement | None, second: Statement | None) -> Statement | None:
    return replace(first, besides=second) if first and second else None


def _standing_and_used(head: Statement, effects: Effects, costly: Statement) -> Statement | None:
    """Both hold under the one condition."""
    if head != says(conditions=head.ability.conditions):
        return None
    used = joined(says(optional=True, conditions=head.ability.conditions), costly)
    return _and_besides(joined(head, says(steps=lasting(effects))), used)


def _after_each_battle(described: Cards, cards: Cards, moment: Trigger) -> Statement | None:
    fought = Trigger(moment.event, cards, described, "either", each=True)
    steps = send(FOE, "graveyard", "destroy")
    return says(steps=(Later(fought, steps, this_turn=True),)) if moment.event in AFTER_BATTLE else None


def _with_remark(first: Statement | Script, second: Statement | Script) -> Statement | None:
    """Only a remark on the effect as a whole is free of what the first half has said about when it holds."""
    if not isinstance(first, Statement) or not isinstance(second, Statement) or first.besides:
        return None
    return _and_besides(first, second) if second.role in ("amends", "changes", "unanswerable") else None


def _with_declaration(first: Script, second: Statement | Script) -> Statement | Script | None:
    if first.abilities or first.shortcuts or first.procedure:
        return None
    if isinstance(second, Statement):
        return None if second.besides else replace(second, besides=first)
    if first != Script(restrictions=first.restrictions, summon_conditions=first.summon_conditions):
        return None
    return replace(
        second,
        restrictions=first.restrictions | second.restrictions,
        summon_conditions=first.summon_conditions + second.summon_conditions,
    )


def _with_aside(first: Statement, second: Statement | Script) -> Statement | None:
    is_a_remark = second == Script() or (isinstance(second, Statement) and second.role in _ASIDES)
    return replace(first, besides=second) if is_a_remark and not first.besides else None


_ASIDES = (
    "amends",
    "changes",
    "treats as",
    "transfers",
    "no flips",
    "after damage",
    "lasts",
    "boosts last",
    "outlasts",
)


phrases("any_payment", {
    "{payment}": lambda payment: payment,
    "[either] {first:payment} [,] or {second:payment}": lambda first, second: (
        (OneOf((Option("", (), first), Option("", (), second)), late=True),)
    ),
})  # fmt: skip
phrase(
    "setup",
    "({step:any_payment}|{step:choice}) [([,] then|[,] and [then]|,) {rest:setup}]",
    lambda step, rest=(): step + rest,
)
phrase(
    "setup",
    "{step:choice} , and if {condition} , you can {more:choice}",
    lambda step, condition, more: (*step, If(condition, (May(rewritten(more, Choose, _besides_the_targets)),))),
)
phrase("payments", "{payment:any_payment} [[,] and {rest:payments}]", lambda payment, rest=(): payment + rest)
phrases("costly", {
    "({setup} ;|{setup:payments} :) {actions}": lambda setup, actions: says(setup=setup, steps=actions),
    "{setup} (, then|[,] and|[,] to) {steps:clause}": lambda setup, steps: (
        says(setup=setup, steps=steps)
        if len(steps) == 1 and isinstance(steps[0], OneOf) and not steps[0].options else None
    ),
    "{setup} ({limit:once_a_battle}|{quick:quick_effect}) ; {actions}": (
        lambda setup, actions, limit=None, quick=False: (
            says(setup=setup, steps=actions, limit=limit, quick=quick)
        )
    ),
    "{payments} to {setup} ; {actions}": lambda payments, setup, actions: says(setup=payments + setup, steps=actions),
    "{payments} [{moment}] to {actions}": lambda payments, actions, moment=None: (
        Statement(Ability(setup=payments, steps=actions), moment=moment)
    ),
    "{actions} by {payments}": lambda payments, actions: (
        says(optional=True, setup=payments, steps=_taken(actions))
    ),
    "{actions} at the cost of {number} {_:lp}": lambda actions, number: (
        says(optional=True, setup=(ChangeLife("pay", "actor", number),), steps=_taken(actions))
    ),
    "{first:all_deeds} to {actions}": lambda first, actions: says(steps=(*first, If((DONE,), actions))),
    "activate this effect [{limit:once_a_battle}] (;|to) {actions}": lambda actions, limit=None: (
        says(steps=actions, limit=limit)
    ),
    "{payments} ; {choice} , and {actions}": lambda payments, choice, actions: (
        says(setup=payments, steps=choice + actions)
    ),
    "{payments} while {condition} to {actions}": lambda payments, condition, actions: (
        says(conditions=condition, setup=payments, steps=actions)
    ),
    "if {condition} , {choice} ; {actions}": lambda condition, choice, actions: (
        says(setup=(If(condition, choice),), steps=actions)
    ),
    "if {condition} , you can {choice} ; {actions}": lambda condition, choice, actions: (
        says(setup=(If(condition, (May(choice),)),), steps=actions)
    ),
    "{setup} , {conditions:not_that_turn} ; {actions}": lambda setup, conditions, actions: (
        says(conditions=conditions, setup=setup, steps=actions)
    ),
    "[{setup:payments} and] send {cards} that meets its activation conditions {location} to the Graveyard ; "
    "{actions}": (
        _sent_to_be_imitated
    ),
})  # fmt: skip
phrases("body", {
    "{costly}": lambda costly: costly,
    "you can also {actions}": lambda actions: says("continues", optional=True, steps=actions),
    "you can then {actions}": lambda actions: says("then", optional=True, steps=actions),
    "you can [also|:] {costly}": lambda costly: joined(says(optional=True), costly),
    "(by|if you) {payments} [while {conditions:condition}] , [you can] {actions}": (
        lambda payments, actions, conditions=(): (
            says(optional=True, conditions=conditions, setup=payments, steps=actions)
        )
    ),
    "[immediately after this (effect|card) resolves ,] you can [:] {actions}": lambda actions: (
        says(optional=True, steps=actions)
    ),
    "you can < Quick Effect > : {actions}": lambda actions: says(optional=True, quick=True, steps=actions),
    "activate this card by {setup} [; {actions}]": lambda setup, actions=(): (
        says("activation", setup=setup, steps=actions)
    ),
    "you can (activate this card|flip this card face-up) ; {actions}": lambda actions: (
        says("activation", steps=actions)
    ),
    "you can {actions} (when|if|while) {condition}|you can {setup:payments} to {actions} when {condition}": (
        lambda actions, condition, setup=(): says(optional=True, conditions=condition, setup=setup, steps=actions)
    ),
    "you can {actions} once per turn [during {periods}]": lambda actions, periods=(): (
        says(optional=True, limit=ONCE_PER_TURN, conditions=periods, steps=actions)
    ),
    "{actions}": _plain,
    "you can {head:aside} : {actions}": lambda head, actions: joined(head, says(optional=True, steps=actions)),
    "you can (activate this effect|{steps:deed}) instead of conducting (a|your) normal draw (during|in) your Draw "
    "Phase": lambda steps=(): at_the_draw(says(optional=True, setup=NO_DRAW, steps=steps), None),
    "this card can {steps:deed}": lambda steps: (
        says(optional=True, steps=steps) if all(isinstance(step, Shift) for step in steps) and steps else None
    ),
    "you can {actions} by {payments} during {periods}": lambda actions, payments, periods: (
        says(optional=True, conditions=periods, setup=payments, steps=actions)
    ),
})  # fmt: skip
phrase("alternative", "({costly}|{actions})", lambda costly=None, actions=(): costly or says(steps=actions))
phrase("body", "you can [either :] {first:alternative} , OR [:] {second:alternative}", _either)
phrase("and_destroys", "[,] and [, if you do ,|if you do ,] destroy (it|them|(that|the) {_:description})", _DESTROY_IT)
phrases("negate", {"negate": Negate("effect"), "negate the activation [and [the] effects] of": Negate("activation")})
phrases("statement", {
    "{steps:awaiting}": lambda steps: says(steps=steps),
    "(if|when) it {present} {happening} this turn : {body}": lambda happening, body: (
        (triggers := happening_to(IT, happening))
        and says("continues", steps=tuple(Later(each, as_steps(body.ability), this_turn=True) for each in triggers))
    ),
    "if you do : {actions}": lambda actions: says("continues", steps=(If((DONE,), actions),)),
    "if you do , {delay} : {actions}": lambda delay, actions: (
        says("continues", steps=(If((DONE,), (replace(delay, steps=actions),)),))
    ),
    "{effects}": lambda effects: says(steps=lasting(effects)),
    "once per turn , {effects}": lambda effects: (
        says(steps=lasting(tuple(replace(each, limit=ONCE_PER_TURN) for each in effects)))
        if all(isinstance(each, Instead) for each in effects) else None
    ),
    "{head} (:|,) {effects}": lambda head, effects: (
        None if head.ability.triggers or head.moment else joined(head, says(steps=lasting(effects)))
    ),
    "when {events} , no {described} can be activated": lambda events, described: says(
        steps=lasting((CardRule("no-activation", described),), None, (Answering(events),))
    ),
    "{head} (:|,) {body}": _whole,
    "{head} (:|,) {body} {_:quick_effect}": lambda head, body: (
        _whole(head, replace(body, ability=replace(body.ability, quick=True)))
    ),
    "{body} {_:quick_effect}": lambda body: replace(body, ability=replace(body.ability, quick=True)),
    "{head} (:|,) {body} (immediately after (it|the card or effect) resolves|when that Spell [Card] resolves) [<"
    " max. {most:number} >]": (
        lambda head, body, most=0: once_resolved(_whole(head, _at_most(body, most)))
    ),
    "FLIP : {head} after being flipped , {body}": lambda head, body: says(
        triggers=(_FLIP,), steps=tuple(Later(each, as_steps(body.ability)) for each in head.ability.triggers)
    ),
    "[{payments} to] {negate} {activation} [{then:and_destroys}]": _negating,
    "{body}": lambda body: body,
    "{body} {when} {events}": _trailing,
    "{delay} , {body}": lambda delay, body: says(steps=(replace(delay, steps=as_steps(body.ability)),)),
    "{predicates} , unless {condition} , in which case {clause}": lambda predicates, condition, clause: says(
        steps=provided(lasting(about(BEARER, predicates)), (Unless(condition),)) + provided(clause, condition)
    ),
    "{payments} during {periods}": lambda payments, periods: says(conditions=periods, steps=payments),
    "{head} , {body} [immediately] [with this card's effect] [at the start of the Damage Step] {_:unfought}": (
        lambda head, body: (
            _whole(replace(head, moment=Trigger("damage-step")), body)
        )
    ),
    "{predicates} [[,] {proviso}]": lambda predicates, proviso=(): (
        says(steps=provided(lasting(about(BEARER, predicates)), proviso))
    ),
    "{predicates} {moment}": lambda predicates, moment: (
        Statement(Ability(steps=lasting(about(BEARER, predicates))), moment=moment)
    ),
    "{predicates} {when} {events}": lambda predicates, when, events: (
        _trailing(says(steps=lasting(about(BEARER, predicates))), when, events)
    ),
    "{predicates} {duration}": lambda predicates, duration: (
        says(steps=for_a_while(lasting(about(BEARER, predicates)), duration))
    ),
    "{per} , {pronoun} gains 1 additional attack [{_:each_turn}]": lambda per, pronoun: (
        says(steps=lasting((CardRule("extra-attacks", pronoun, None, per),)))
    ),
    "{cards} [that] {happening} {steps:outcome}": _relative,
    "{cards} attacking {other:cards} {steps:outcome}": lambda cards, other, steps: (
        _relative(cards, (Trigger("battled", other=other),), steps)
    ),
    "{handling} {cards} that {happening} [,] [{delay}]": lambda handling, cards, happening, delay=None: (
        _relative(cards, happening, _at(rewritten(handling, Cards, lambda _: THAT) if delay else handling, delay))
    ),
    "{cards} {befalls} during the End Phase of the turn [that] {_:pronoun} {happening}": (
        lambda cards, befalls, happening: (triggers := happening_to(cards, happening))
        and timed(joined(after_event(_END, triggers), says(steps=send(IT, *befalls))))
    ),
    "after activation , (this card is used to equip|treat this card as an Equip Card and equip it to) {host:cards}": (
        lambda host: (
            says("activation", setup=(Choose(adding(host, FACE_UP), True),), steps=(Equip(SELF, THAT),))
        )
    ),
    "if you activate this card , {actions}": lambda actions: says("continues", steps=actions),
    "then [,] {statement}": lambda statement: replace(statement, role="then"),
    "([also ,] after that|next) [,] {statement}": lambda statement: replace(statement, role="after that"),
    "(also|in addition) [,] {statement}": lambda statement: replace(statement, role="continues"),
    "at that time , {actions}": lambda actions: says("simultaneous", steps=actions),
    "{delay} : {actions}": lambda delay, actions: (
        says("continues", steps=(replace(delay, steps=actions),)) if delay.next_turn or delay.count > 1 else None
    ),
    "while in {what:posture} : {statement}": lambda what, statement: (
        joined(says(conditions=(exists(replace(what, ref="self")),)), statement)
    ),
    "[and] if (it does|you do) , each time {events} this turn : {body}": lambda events, body: says(
        "continues",
        steps=(If((DONE,), for_a_while(tuple(Later(each, as_steps(body.ability)) for each in events), THIS_TURN)
            or ()),),
    ),
    "{head} , {deed} when (it|that effect) resolves {_:if_done} {actions}": lambda head, deed, actions: (
        once_resolved(_whole(head, says(steps=if_so(deed, actions))))
    ),
    "FLIP : if {condition} : {body}": lambda condition, body: (
        _whole(says(triggers=(_FLIP,), conditions=condition), body)
    ),
    "after this card has been flipped face-up , when it is {fates} , {body}": lambda fates, body: joined(
        headed("when", happening_to(adding(SELF, InState("was-set")), (fates,)) or ()), body
    ),
    "the {figures} of {cards} that {happening} becomes {number} [{delay}]": (
        lambda figures, cards, happening, number, delay=None: _relative(
            cards, happening, _at(lasting(tuple(Boost(THAT, each, "=", number) for each in figures)), delay)
        )
    ),
    "{scale} the {figures} of any monster that battles [with] this card": lambda scale, figures: says(steps=lasting(
        tuple(Boost(adding(MONSTERS, Related("fighting", SELF)), each, "%", scale) for each in figures),
        None,
        (IN_DAMAGE_STEP,),
    )),
    "as long as this card remains face-up on the field , destroy {cards} that {happening}": lambda cards, happening: (
        _relative(adding(cards, OTHER), happening, send(IT, "graveyard", "destroy"))
    ),
    "(place|put) {number} {counter} on all {cards:description} {event:summon_event}": (
        lambda number, counter, cards, event: _relative(cards, (event,), (AddCounters(IT, number, counter),))
    ),
    "{body} < this effect can only be used once per turn >": _once_a_turn,
    "{body} < this effect can only be used once per turn and you can only equip 1 monster at a time to this card >": (
        partial(_once_a_turn, conditions=(Unless((exists(WORN),)),))
    ),
    "{conditions:proviso} , this card gains (this|the following) effect : {statement}": lambda conditions, statement: (
        joined(says(conditions=conditions), statement)
    ),
    "if a player's monster effect attempts to activate , none of that player's monsters can activate their effects "
    "for the rest of this turn while this card is face-up on the field": says(steps=tuple(
        Lasting(
            CardRule("no-effect-activation", of_player(each)),
            conditions=(Compares(Happened((Trigger("activate", MONSTERS, player=each, witnessed=True),)), ">=", 1),),
        )
        for each in ("you", "opponent")
    )),
    "{head} , {body} < no damage calculation is conducted >": lambda head, body: (
        _whole(replace(head, moment=Trigger("battle")), body) if any(parts_of(body.ability.steps, Equip)) else None
    ),
    "the effects of monsters destroyed by these attacks (cannot activate and is|is) negated": (
        says("continues", steps=lasting((CardRule("negates-victims", AIMED),), THIS_TURN))
    ),
    "FLIP : if it is {period} : {body}": lambda period, body: joined(says(triggers=(_FLIP,), conditions=period), body),
    "FLIP : {when} {events} this turn : {actions}": lambda when, events, actions: (
        says(triggers=(_FLIP,), steps=tuple(Later(each, actions, this_turn=True) for each in events))
    ),
    "{head} , {duration} : {actions}": lambda head, duration, actions: (
        (steps := led_by(duration, actions)) and _whole(head, says(steps=steps))
    ),
    "{head} you can ({costly}|{actions})": lambda head, costly=None, actions=(): (
        (body := joined(says(optional=True, steps=actions), costly)) and _whole(head, body)
    ),
    "{duration} , {when} {events} : {actions}": lambda duration, when, events, actions: (
        (steps := for_a_while(tuple(Later(each, actions) for each in events), duration))
        and says("continues", steps=steps)
    ),
    "{head} , {effects} , and you can {costly}": _standing_and_used,
    "destroy (the|any|all) {described:description} that battle [with] {cards} this turn , {moment}": _after_each_battle,
    "(as long as|while) this card (is|remains) face-up on the field , {negate} {activation} [{then:and_destroys}]": (
        _negating
    ),
    "FLIP : {when} {events} (,|:) {body}": lambda when, events, body: (
        _whole(says(triggers=events), body) if all(each.event == "flip" for each in events) else None
    ),
})  # fmt: skip
phrases("outcome", {
    "{befalls} [{delay}]": lambda befalls, delay=None: (
        (replace(delay, steps=send(IT, *befalls)),) if delay else send(IT, *befalls)
    ),
    "is changed to {posture} [{delay}]": lambda posture, delay=None: (
        (replace(delay, steps=turn(IT, posture)),) if delay else turn(IT, posture)
    ),
    "{predicates} [{proviso}]": lambda predicates, proviso=(): provided(lasting(predicates), proviso),
    "{predicates} {duration}": lambda predicates, duration: for_a_while(lasting(predicates), duration),
    "{predicates} {delay}": lambda predicates, delay: (replace(delay, steps=lasting(predicates)),),
})  # fmt: skip
phrases("sentence", {
    "{sentence:remark}|{sentence:declaration}": lambda sentence: sentence,
    "{statement}": lambda statement: statement,
    "{statement} (:|;)": lambda statement: statement if _announces_a_list(statement) else None,
    "● {statement:bulleted}": lambda statement: replace(statement, bullet=True),
    "● {label} : {statement:bulleted}": lambda label, statement: replace(statement, bullet=True, label=label),
    "● {deeds:deed_of_effect}": lambda deeds: Statement(bullet=True, deeds=frozenset(deeds.split("|"))),
    "● {cards:described} [, {exception}]": lambda cards, exception=None: (
        (kept := merge(cards, exception)) and Statement(role="criterion", cards=kept, bullet=True)
    ),
    "OR": Script(),
    "{first:host_named} ; {second:statement}|{first:remark} ; {second:host_named}": lambda first, second: (
        _and_besides(first, second) if isinstance(first, Statement) else None
    ),
    "{first:statement} , (and|also|but) {second:remark}|{first:remark} , (and|also|but) {second:remark}": _with_remark,
    "{first:declaration} , (and|also|but) ({second:declaration}|{second:remark})": _with_declaration,
    "{first:declaration} , (also|but) {second:effects}|{second:effects} , (also|but) {first:declaration}": (
        lambda first, second: _with_declaration(first, says(steps=lasting(second)))
    ),
    "{effects} , also {second:statement}": lambda effects, second: (
        _and_besides(says(steps=lasting(effects)), second)
        if second.ability.limit or second.ability.conditions or second.ability.triggers else None
    ),
    "{first:statement} < {second:remark} >": _with_aside,
    "{first:declaration} < {second:remark} >": lambda first, second: first if second == Script() else None,
})  # fmt: skip
phrases("bulleted", {
    "{statement}": lambda statement: statement,
    "{remark}": lambda remark: remark if isinstance(remark, Statement) else None,
})  # fmt: skip
phrases("unfought", {
    "without [flipping it face-up or] applying damage calculation": True,
    "< without [applying] damage calculation >": True,
})  # fmt: skip
phrase("once_a_battle", "once per battle", Limit(Period.BATTLE))

"""Sentences about another sentence, or about playing the card. Their role tells `compile` what to do with them."""

import dataclasses
from collections.abc import Callable
from functools import partial

from deckbuilder.language.english.conditions import RIGHT_CALL, WRONG_CALL, rolled, you_have
from deckbuilder.language.english.declarations import LISTED
from deckbuilder.language.english.forming import as_materials
from deckbuilder.language.english.joining import lasting
from deckbuilder.language.english.rules import barred_cards
from deckbuilder.language.english.statement import SUMMONED_THIS_WAY, Statement, joined, says
from deckbuilder.language.english.summons import changed_summons
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import Ability, Script, parts_of, rewritten
from deckbuilder.script.effects import (
    Becomes,
    CardRule,
    Cases,
    Further,
    Fuse,
    Lasting,
    Later,
    NormalSummon,
    Ritual,
    Send,
    Steps,
    Summon,
)
from deckbuilder.script.limits import ONCE_PER_TURN, ONCE_PER_TURN_BY_NAME, Limit, Per, Period
from deckbuilder.script.selectors import MONSTERS, OTHER, adding, every, merge, named, passing
from deckbuilder.script.terms import (
    ANY_NUMBER,
    AWAKENED,
    EACH,
    IN_BATTLE_PHASE,
    IN_DAMAGE_STEP,
    OFFERED,
    RESULT,
    SELF,
    STILL_HERE,
    WHOLE_TURN,
    WORN,
    YOUR_TURN,
    Answering,
    AnyHolds,
    Cards,
    Compares,
    Conditions,
    Did,
    Fails,
    Happened,
    LifeOf,
    Now,
    Trigger,
    Triggers,
    Unless,
    exists,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Method

_ONE_IN_A_CHAIN = Limit(Period.CHAIN, Per.NAME, shared=True)
_ONE_EFFECT = Limit(Period.TURN, Per.NAME, shared=True)


def _limit(role: str) -> Callable[..., Statement]:
    return lambda limit, activations=False: says(role, limit=replace(limit, activations=activations))


def _not_after(happening: Triggers) -> Statement:
    did = Did(tuple(replace(trigger, cards=EACH) for trigger in happening))
    return says("amends", conditions=(Unless((exists(replace(SELF, tests=(did,))),)),))


def _needed(conditions: Conditions) -> Statement:
    """What is said of a card in the effect is asked only at first, since the effect may move it."""
    is_plain = all(each.ref in ("", "self", "each") for each in parts_of(conditions, Cards))
    return says("amends", conditions=conditions, rechecked=conditions * is_plain)


def _host(cards: Cards) -> Statement | None:
    host = every(cards)
    return Statement(role="host", cards=host) if host else None


def _played(setup: Steps, actions: Steps = ()) -> Statement:
    return says("activation", setup=setup, steps=actions)


def _changes(change: Callable[[Ability], Ability]) -> Statement:
    return Statement(role="changes", change=change)


def _treated_as(method: Method) -> Statement:
    def change(ability: Ability) -> Ability:
        return replace(ability, steps=changed_summons(ability.steps, method=method) or ability.steps)

    return Statement(role="treats as", change=change)


def still_a_trap(ability: Ability) -> Ability:
    def with_trap(step: Summon) -> Summon:
        return replace(step, form=dataclasses.replace(step.form, kinds=("monster", "trap"))) if step.form else step

    return rewritten(ability, Summon, with_trap)


def _also_using(
    using: tuple[Further, ...], conditions: Conditions = (), monster: Cards | None = None, most: int = ANY_NUMBER
) -> Statement:
    more = tuple(replace(each, conditions=conditions, monster=monster and every(monster), most=most) for each in using)

    def change(ability: Ability) -> Ability:
        ability = rewritten(ability, Fuse, lambda step: replace(step, further=step.further + more))
        return rewritten(ability, Ritual, lambda step: replace(step, further=step.further + more))

    return _changes(change)


def _as(role: str, statement: Statement | None) -> Statement | None:
    return replace(statement, role=role) if statement else None


phrases("timing", {
    "when {events}": lambda events: says(triggers=events, misses_timing=True),
    "if {events}": lambda events: says(triggers=events),
    "(when|if|while) {condition}": lambda condition: says(conditions=condition),
    "during {periods}": lambda periods: says(conditions=periods),
    "{moment}": lambda moment: says(triggers=(moment,)),
    "once (per|a) turn": says(limit=ONCE_PER_TURN),
    "once during your turn": says(limit=ONCE_PER_TURN, conditions=(YOUR_TURN,)),
    "once (as long as|while) this card remains face-up on the field": says(limit=Limit(Period.FACE_UP)),
    "during either player's turn": says(quick=True),
    "at the start of Main Phase 1": says(conditions=(YOUR_TURN, Now("main 1"), Now("first move"))),
})  # fmt: skip
phrase("timings", "{first:timing} [[,] {second:timings}]", joined)
phrase("playable", "activate [this card] [only]|you can [only] activate this card [only]", True)
phrase("playable", "this card can only be (activated|played)|play [this card] only", True)
phrase("usable", "you can [only] (use|activate) this (effect|card's effect)", True)
phrase("usable", "this effect can [only] (activate|be (used|activated))", True)
phrase("to_use", "[,] [for you] to activate and [to] resolve this effect", True)


phrases("using", {"use": False, "activate": True})
phrases("each_period", {
    "per turn": ONCE_PER_TURN_BY_NAME,
    "per Duel": Limit(Period.DUEL, Per.NAME),
    "per Chain": Limit(Period.CHAIN, Per.NAME),
})  # fmt: skip
phrase("often", "(once|{times:repeatedly}) {limit:each_period}", lambda limit, times=1: replace(limit, times=times))

phrases("remark", {
    "{steps:ritual_monster}": lambda steps: says("activation", steps=steps),
    "{levels:ritual_cost}": lambda levels: Statement(role="levels", change=levels),
    "{_:playable} {timings}": lambda timings: _as("activation", timings),
    "{_:playable} {timings} (;|:) {body}": lambda timings, body: _as("activation", joined(timings, body)),
    "{when} {events} , you can activate this card [during the Damage Step]": lambda when, events: (
        says("activation", triggers=events, misses_timing=when == "when")
    ),
    "(activate [this card]|{_:playable}) by {setup} [; {actions}]|{setup} to activate this card": _played,
    "activate this card by {setup:deed}|{setup:choice} and activate this card": lambda setup: _played((), setup),
    "(after this card's activation , it|this card) (remains|stays) on the field [, but {actions}]": (
        lambda actions=(): says("stays", steps=actions)
    ),
    "equip [only] to {cards}|(you can only equip this card to|this card can only be used to equip) {cards}"
    "|only {cards} can be equipped with this card|[this card] can only be equipped to {cards}": _host,
    "{payments} to (use|activate) this (effect|card's effect)": lambda payments: (
        says(setup=payments, optional=True)
    ),
    "{head} , you can {payments} to activate this card's effect": lambda head, payments: (
        joined(head, says(setup=payments, optional=True))
    ),
    "{_:usable} {timings}": lambda timings: _as("amends", joined(says(optional=True), timings)),
    "you can only {activations:using} (this|the [previous]) effect of {_:name} {limit:often}": _limit("amends"),
    "you can only gain (this|the previous) effect once per turn": says("amends", limit=ONCE_PER_TURN_BY_NAME),
    "you can {activations:using} this effect of {_:name} {limit:often}": _limit("amends"),
    "you can only {activations:using} the following effect of {_:name} {limit:often} [:]": _limit("limits next"),
    "you can only use each effect of {_:name} {limit:often} , also {steps:action}": lambda limit, steps: says("limits all", limit=limit, steps=steps),
    "you can only use each of (the following|these) effects of {_:name} {limit:often} , and not during the Damage Step": lambda limit: (
        says("limits later", limit=limit, conditions=(Unless((IN_DAMAGE_STEP,)),))
    ),
    "you can only use each of the (preceding|previous) effects of {_:name} {limit:often}": lambda limit: says("limits so far", limit=limit),
    "this effect can (only be used|be used only) once while this card is face-up on the field"
    "|you can only use this effect once while this card is face-up on the field": says("amends", limit=Limit(Period.FACE_UP)),
    "this [Special Summon] is [also] treated as (a|an) {method} Summon": _treated_as,
    "this [card] is also still a Trap [Card]": _changes(still_a_trap),
    "this is a Quick Effect [,] if {conditions:condition}|this effect can be activated during either player's turn [,] if {conditions:condition}": (
        lambda conditions: says("quick if", conditions=conditions)
    ),
    "this is a Quick Effect": says("amends", quick=True),
    "this effect [and its activation] cannot be negated|this effect's activation [and effect] cannot be negated": says("amends", unstoppable=True),
    "{nobody} activate {activations} in response to (this (card's|effect's) activation|the activation of this (card|effect)|this effect)"
    "|in response to this (card's|effect's) activation , {nobody} activate {activations}": lambda nobody, activations: (
        says("unanswerable", unanswered=barred_cards(nobody, activations))
    ),
    "{activations} cannot be activated in response to this (card's|effect's) activation": lambda activations: (
        says("unanswerable", unanswered=barred_cards("", activations))
    ),
    "{nobody} activate {activations} in response to (this card's effect activations|the activation of this card's effects)": (
        lambda nobody, activations: says("unanswered", unanswered=barred_cards(nobody, activations))
    ),
    "[if {conditions:condition} ,] you can also {using:more_materials}": _also_using,
    "if Summoning {monster:cards} this way , you can also {using:more_materials}": _also_using,
    "if {conditions:condition} , you can also use [up to] {most:number} {cards:described} {_:as_material}": lambda conditions, most, cards: (
        _also_using((Further(as_materials(cards)),), conditions, None, most)
    ),
    "this card gains (these|the following|this) effects [:]": Statement(role="heading"),
    "(while|if|as long as) {conditions:condition} , (this card|it) gains (these|the following|this) effects [:]": lambda conditions: says("heading", conditions=conditions),
    "[this card|it] gains [these|the following] effects [,] {basis} [:]|apply (these|the following) effects [,] {basis} [:]": lambda basis: (
        Statement(role="heading", cards=basis.cards, amount=basis.amount)
    ),
    "while (this card|it) is (a Normal Monster|face-up) on the field , you can Normal Summon it to have it (become|be treated as) "
    "an Effect Monster with (this|these) effects [:]": says("heading", steps=(NormalSummon(replace(SELF, places=("field",)), may_set=False),), optional=True),
    "this card is treated as a Normal Monster while face-up on the field": Script(standing=(Lasting(Becomes(SELF, "kind", "normal")),)),
    "this card is treated as a Normal Monster while face-up on the field or in the Graveyard": Script(standing=(
        Lasting(Becomes(SELF, "kind", "normal"), None, (Unless((AWAKENED,)),)),
        Lasting(Becomes(SELF, "kind", "normal"), place="graveyard"),
    )),
    "{conditions:musts} {_:to_use}": _needed,
    "{conditions:musts} to activate this card": lambda conditions: says("activation", conditions=conditions),
    "{conditions:musts} to activate either of (these|this card's) effects": lambda conditions: says("conditions all", conditions=conditions),
    "you can only activate the following effects while {conditions:condition}": lambda conditions: says("conditions later", conditions=conditions),
    "you cannot activate the following effects [of {_:name}] in the same Chain": says("limits later besides", limit=_ONE_IN_A_CHAIN),
    "you cannot activate these effects [of {_:name}] in the same Chain": says("limits besides", limit=_ONE_IN_A_CHAIN),
    "you can only use each effect of {_:name} {limit:often} , and cannot activate more than 1 in the same Chain": lambda limit: (
        says("limits all", limit=limit, second_limit=_ONE_IN_A_CHAIN)
    ),
    "you can only use each effect of {_:name} {limit:often} , and can only activate them while {conditions:condition}": (
        lambda limit, conditions: says("limits all", limit=limit, conditions=conditions)
    ),
    "you can only use each of the following effects of {_:name} {limit:often} , during {conditions:periods} [:]": (
        lambda limit, conditions: says("limits later", limit=limit, conditions=conditions)
    ),
    "you can only use each of the following effects of {_:name} {limit:often} , and cannot {bans:barred_deeds} "
    "[during] the turn you activate either effect": lambda limit, bans: (
        (effects := bans("you")) and says("limits later", limit=limit, steps=lasting(effects, WHOLE_TURN))
    ),
    "you can only use this effect of {_:name} {limit:often} , also {steps:action}": lambda limit, steps: says("amends", limit=limit, steps=steps),
    "you can only use this effect of {_:name} {limit:often} , and its previous effect only {second_limit:often}": partial(says, "limits previous"),
    "you can only (apply this|use the preceding) effect of {_:name} {limit:often}|this effect of {_:name} can only be used {limit:often}": _limit("amends"),
    "you can only use each monster effect of {_:name} {limit:often}": _limit("limits all"),
    "you can only Special Summon {_:name} {limit:often} this way , no matter which method you use": _limit("limits summons"),
    "{_:playable} during {periods} , unless {condition}": lambda periods, condition: says("activation", conditions=(AnyHolds((periods, condition)),)),
    "{_:playable} {timings} , and only if {condition}": lambda timings, condition: _as("activation", joined(timings, says(conditions=condition))),
    "{conditions:proviso} , (this card|it) gains (these|the following|this) effects [:]": partial(says, "heading"),
    "{conditions:proviso} , this card becomes an Effect Monster with (these|this) effects [:]": partial(says, "awakens"),
    "send all other face-up monsters they control to the Graveyard|if a player controls 2 or more monsters of the same type , "
    "they must send some to the Graveyard so they control no more than 1 monster of that Type": Statement(role="thins out"),
    "(these changes|this [{_:figures}] (change|increase)) lasts {until:duration}": lambda until: Statement(role="lasts", until=until),
    "you can only {activations:using} (1 {_:name} {limit:each_period}|{_:name} {limit:often})": _limit("activation"),
    "you can only {activations:using} each effect of {_:name} {limit:often}": _limit("limits all"),
    "you can only {activations:using} each (of (the following|these) effects|following effect) of {_:name} {limit:often} [:]": _limit("limits later"),
    "you can only use 1 ({_:name} effect|effect of {_:name}) per turn , and only once that turn": says("limits all", limit=_ONE_EFFECT),
    "you can only use 1 of (the following|these) effects of {_:name} per turn , and only once that turn [:]": (
        says("limits later", limit=_ONE_EFFECT)
    ),
    "you can only Special Summon {_:name} {limit:often} this way": _limit("limits summon"),
    "you cannot (use|activate) this effect [during] the [same] turn [that] {_:self} {happening}": _not_after,
    "this effect cannot be activated during the Battle Phase": says("amends", conditions=(Unless((IN_BATTLE_PHASE,)),)),
    "(this card must be face-up on the field|you must control this face-up card) {_:to_use}": (
        _needed((STILL_HERE,))
    ),
    "{pronoun} must be (in {where:posture}|{where:location}) {_:to_use}": lambda pronoun, where: (
        (cards := merge(pronoun, where)) and _needed((exists(cards),))
    ),
    "{name} must be on the field {_:to_use}": lambda name: _needed((exists(passing(named(name))),)),
    "you must control {cards} , and {condition} {_:to_use}": lambda cards, condition: (
        _needed((exists(replace(cards, count=None, whose="you")), *condition))
    ),
    "if {condition} , this effect is not applied": lambda condition: says("amends", conditions=(Unless(condition),)),
    "you cannot select {names}": lambda names: Statement(role="narrows", cards=passing(Fails((names,)))),
    "(these effects|this effect|the {_:figure} increase) lasts {until:duration}": lambda until: (
        Statement(role="lasts", until=until)
    ),
    "(these effects|(this|the) effect|the {_:figure} increase) lasts {proviso}": lambda proviso: (
        Statement(Ability(conditions=proviso), "lasts")
    ),
    "damage calculation is applied normally": Statement(role="after damage"),
    "{_:no_flips}|no card effects is activated when cards is turned face-up": Statement(role="no flips"),
    "if (the target|the selected card) is Set , (reveal it|{_:look_at} the card) "
    "[, and destroy it if it is a {_:kinds}]": Statement(role="peeks"),
    "otherwise , {_:put_back}": Script(),
    "[this monster] (gets|gains) the following effects while there is a monster with the following Attribute "
    "on the field [:]": Statement(role="heading", cards=MONSTERS),
    "((this|the) {_:figures} (gain|loss|change)|these effects|this) (remains|applies) even if this card leaves the field"
    " [or [if] the monster becomes unaffected by card effects]"
    "|even if this card leaves the field": Statement(role="outlasts"),
    "negate any card effect that changes Types or Attributes in the Graveyard": Statement(role="seals graves"),
    "(if|while) {conditions:condition} , (you can use this effect|this effect can be used) {times:repeatedly} per turn": (
        lambda conditions, times: says("limits if", conditions=conditions, limit=Limit(Period.TURN, times=times))
    ),
    "you can activate up to {number} {_:name} per turn": lambda number: says("activation", limit=Limit(Period.TURN, Per.NAME, times=number, activations=True)),
    "you can use the effect of {_:name} {limit:often}": _limit("amends"),
    "apply (these|the following) effects [,] {until:duration} [:]|{until:duration} , apply (these|the following) effects [:]": lambda until: (
        Statement(Ability(steps=(Cases(),)), "lasting list", until=until)
    ),
    "apply these effects {conditions:proviso} [:]": partial(says, "heading"),
    "this card remains on the field for {number} of your opponent's turns": lambda number: (
        says("stays", steps=(Later(Trigger("end", player="opponent"), (Send(SELF, "graveyard", "destroy"),), number),))
    ),
    "activate [this card] [only] by {setup} {timings}|{timings} , {setup} to activate this card": lambda setup, timings: (
        _as("activation", joined(timings, says(setup=setup)))
    ),
    "activate [this card] [only] during (a|the) turn [in which] {events}": lambda events: says("activation", conditions=(Compares(Happened(events), ">=", 1),)),
    "when {events} , {effects}": lambda events, effects: (
        says(steps=lasting(effects, None, (Answering(events),)))
        if all(isinstance(each, CardRule) and each.rule in ("no-activation", "no-effect-activation") for each in effects) else None
    ),
    "you can only equip 1 monster at a time to this card (with|by) this effect": says("amends", conditions=(Unless((exists(WORN),)),)),
    "this effect is only applied while {conditions:condition}": partial(says, "amends"),
    "you can only use 1 {_:name} effect per turn , and only once that turn , also {steps:action}": partial(says, "limits all", limit=_ONE_EFFECT),
    "(this card's activation and effect|these effects|this effect) is unaffected by {name}": lambda name: Script(heedless_of=passing(named(name))),
    "if Summoned this way , the following effect cannot be activated this turn": says("limits next", conditions=(
        Unless((exists(adding(SELF, Did((replace(SUMMONED_THIS_WAY, cards=EACH),)))),)),
    )),
    "each player can only {activations:using} the effect of {_:name} {limit:often}": _limit("amends"),
    "you can only use each Pendulum Effect of {_:name} {limit:often}": _limit("limits all"),
})  # fmt: skip
# These say only what the engine does anyway.
for _reminder in (
    "if it (is|'s) a tie , you get to choose|your choice , if tied",
    "n / a",
    "if it does , apply its ATK for damage calculation",
    "if attacked , this effect resolves after damage calculation",
    "when you do this , the other Fusion Material Monsters must be the correct ones",
    "you do not use {_:name}",
    "transfer (its|this card's) materials to (this card|the Summoned monster)",
    "(Xyz Materials|materials) attached to (it|(that|the) (monster|target)) also become (Xyz Materials|materials) on (this card|the Summoned monster)",
    "this card is not treated as a Trap [Card]",
    "transfer its materials [to that monster]",
    "if you used an Xyz Monster , any [Xyz] materials attached to it also become [Xyz] materials on this card",
    "the card in the hand is chosen at random",
    "this is not optional",
    "your opponent cannot look at the card",
    "the effects of the face-down cards is not activated",
    "the number of monsters is applied when this card is activated",
    "if (this card|it) attacks while in Defense Position , apply the ATK of this card for damage calculation",
    "if either player has less than {_:number} cards in their Deck , reveal as many as possible",
):
    phrase("remark", _reminder, Script())
phrases("more_materials", {
    "use {cards} {_:as_material}": lambda cards: (Further(as_materials(cards)),) if cards.count is None else None,
    "banish {cards} {_:as_material}": lambda cards: (Further(as_materials(cards), "banished"),) if cards.count is None else None,
})  # fmt: skip
phrase("based_on", "based on|depending on", True)
phrases("basis", {
    "{_:based_on} the (result|number rolled|number of heads)": Cases(amount=RESULT),
    "{_:based_on} {amount:quantum}": lambda amount: Cases(amount=amount),
    "{_:based_on} ({cards:its} [current|original] {_:aspect}|the [original] {_:aspect} of {cards})": lambda cards: (
        (group := cards if cards.ref else every(cards)) and Cases(cards=group)
    ),
    "{_:based_on} the [original] {_:aspect} of [the] materials used for its {_:method} Summon": Cases(cards=OFFERED),
})  # fmt: skip
phrase("aspect", "{_:property}|[battle] position|type of card", True)
phrases("label", {
    "{number} +|{number} or more|{number} or higher": lambda number: (Compares(RESULT, ">=", number),),
    "{number} {bound}": lambda number, bound: (Compares(RESULT, bound, number),),
    "{numbers:pips}": rolled,
    "heads": (RIGHT_CALL,),
    "tails": (WRONG_CALL,),
    "({cards:adjective}|{cards:description})": lambda cards: None if cards.places or cards.whose or cards.pick else (exists(merge(LISTED, cards) or LISTED),),
    "only {cards:adjective}": lambda cards: (exists(adding(LISTED, *cards.tests)), Unless((exists(adding(LISTED, Fails(cards.tests))),))),
    "[both] {first:trait} and {second:trait}": lambda first, second: (exists(adding(LISTED, first)), exists(adding(LISTED, second))),
})  # fmt: skip
phrases("must", {
    "you must (have|control) {stock}": you_have,
    "you must control {cards:self} [{qualifiers}]": lambda cards, qualifiers=None: (found := merge(cards, qualifiers)) and (exists(found),),
    "you must not (have|control) {stock}": lambda stock: (held := you_have(stock)) and (Unless(held),),
    "your opponent must control {cards}": lambda cards: (group := every(cards)) and (exists(replace(group, whose="opponent")),),
    "there must be {cards}|{cards:group_of_cards} must be {location}": lambda cards, location=None: (
        (found := merge(cards, location)) and (group := every(found)) and (exists(group),)
    ),
    "you must have {number} {_:lp} {bound}": lambda number, bound: (Compares(LifeOf("you"), bound, number),),
    "{left:quantum} must be {comparison} {right:amount}": lambda left, comparison, right: (Compares(left, comparison, right),),
    "your {_:lp} must be {comparison} your opponent's": lambda comparison: (Compares(LifeOf("you"), comparison, LifeOf("opponent")),),
    "this card must be the only {described}": lambda described: (Unless((exists(adding(described, OTHER)),)),),
    "all {cards:described} must be {what:adjective}": lambda cards, what: (exists(cards), Unless((exists(adding(cards, Fails(what.tests))),))),
})  # fmt: skip
phrases("musts", {
    "{must}": lambda must: must,
    "{must} and (have|control) {stock}": lambda must, stock: (held := you_have(stock)) and must + held,
})  # fmt: skip

"""Sentences about another sentence, or about playing the card. Their role tells `compile` what to do with them."""

from collections.abc import Callable

from deckbuilder.language.english.statement import Statement, joined, says
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import Ability, Script
from deckbuilder.script.effects import Steps
from deckbuilder.script.limits import ONCE_PER_TURN, ONCE_PER_TURN_BY_NAME, Limit, Per, Period
from deckbuilder.script.selectors import MONSTERS, every, merge, named, passing
from deckbuilder.script.terms import (
    EACH,
    IN_BATTLE_PHASE,
    SELF,
    STILL_HERE,
    YOUR_TURN,
    Cards,
    Did,
    Fails,
    Now,
    Triggers,
    Unless,
    exists,
)
from deckbuilder.script.values import replace

_ONE_EFFECT = Limit(Period.TURN, Per.NAME, shared=True)


def _limit(role: str) -> Callable[..., Statement]:
    return lambda limit, activations=False: says(role, limit=replace(limit, activations=activations))


def _not_after(happening: Triggers) -> Statement:
    did = Did(tuple(replace(trigger, cards=EACH) for trigger in happening))
    return says("amends", conditions=(Unless((exists(replace(SELF, tests=(did,))),)),))


def _host(cards: Cards) -> Statement | None:
    host = every(cards)
    return Statement(role="host", cards=host) if host else None


def _played(setup: Steps, actions: Steps = ()) -> Statement:
    return says("activation", setup=setup, steps=actions)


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
phrase("to_use", "[,] to activate and to resolve this effect", True)

phrases("using", {"use": False, "activate": True})
phrases("each_period", {
    "per turn": ONCE_PER_TURN_BY_NAME,
    "per Duel": Limit(Period.DUEL, Per.NAME),
    "per Chain": Limit(Period.CHAIN, Per.NAME),
})  # fmt: skip
phrase("often", "(once|{times:repeatedly}) {limit:each_period}", lambda limit, times=1: replace(limit, times=times))

phrases("remark", {
    "{steps:ritual_monster}": lambda steps: says("activation", steps=steps),
    "{levels:ritual_cost}": lambda levels: Statement(role="levels", levels=levels),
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
    "you can only {activations:using} (1 {_:name} {limit:each_period}|{_:name} {limit:often})": _limit("activation"),
    "you can only {activations:using} each effect of {_:name} {limit:often}": _limit("limits all"),
    "you can only {activations:using} each of the following effects of {_:name} {limit:often}": _limit("limits later"),
    "you can only use 1 {_:name} effect per turn , and only once that turn": says("limits all", limit=_ONE_EFFECT),
    "you can only use 1 of the following effects of {_:name} per turn , and only once that turn": (
        says("limits later", limit=_ONE_EFFECT)
    ),
    "you can only Special Summon {_:name} {limit:often} this way": _limit("limits summon"),
    "you cannot (use|activate) this effect [during] the [same] turn {_:self} {happening}": _not_after,
    "this effect cannot be activated during the Battle Phase": says("amends", conditions=(Unless((IN_BATTLE_PHASE,)),)),
    "(this card must be face-up on the field|you must control this face-up card) {_:to_use}": (
        says("amends", conditions=(STILL_HERE,))
    ),
    "{pronoun} must be (in {where:posture}|{where:location}) {_:to_use}": lambda pronoun, where: (
        (cards := merge(pronoun, where)) and says("amends", conditions=(exists(cards),))
    ),
    "{name} must be on the field {_:to_use}": lambda name: says("amends", conditions=(exists(passing(named(name))),)),
    "you must control no monsters {_:to_use}": (
        says("amends", conditions=(Unless((exists(replace(MONSTERS, whose="you")),)),))
    ),
    "you must control {cards} [, and {condition}] {_:to_use}": lambda cards, condition=(): (
        says("amends", conditions=(exists(replace(cards, count=None, whose="you")), *condition))
    ),
    "if {condition} , this effect is not applied": lambda condition: says("amends", conditions=(Unless(condition),)),
    "you cannot select {names}": lambda names: Statement(role="narrows", cards=passing(Fails((names,)))),
    "(these effects|this effect|the {_:figure} increase) lasts {until:duration}": lambda until: (
        Statement(role="lasts", until=until)
    ),
    "(these effects|this effect|the {_:figure} increase) lasts {proviso}": lambda proviso: (
        Statement(Ability(conditions=proviso), "lasts")
    ),
    "damage calculation is applied normally": Statement(role="after damage"),
    "{_:no_flips}|no card effects is activated when cards is turned face-up": Statement(role="no flips"),
    "if (the target|the selected card) is Set , (reveal it|{_:look_at} the card) "
    "[, and destroy it if it is a {_:kinds}]": Statement(role="peeks"),
    "otherwise , {_:put_back}": Script(),
    "[this monster] (gets|gains) the following effects while there is a monster with the following Attribute "
    "on the field [:]": Statement(role="attributes"),
})  # fmt: skip
# These say only what the engine does anyway.
for _reminder in (
    "if it is a tie , you get to choose",
    "if attacked , this effect resolves after damage calculation",
    "when you do this , the other Fusion Material Monsters must be the correct ones",
    "you do not use {_:name}",
    "your opponent cannot look at the card",
    "the effects of the face-down cards is not activated",
    "the number of monsters is applied when this card is activated",
    "if (this card|it) attacks while in Defense Position , apply the ATK of this card for damage calculation",
    "if either player has less than {_:number} cards in their Deck , reveal as many as possible",
):
    phrase("remark", _reminder, Script())

"""Whole sentences. Each gives a `Statement`, or a piece of a `Script`; `assembly` joins them into a card."""

from dataclasses import dataclass, replace

from deckbuilder.cards.names import fold
from deckbuilder.language.effects import Arrival, If, Lasting, Later, May, OneOf, Steps, Summon
from deckbuilder.language.grammar import phrase, phrases
from deckbuilder.language.phrases.actions import followed, lasting, provided
from deckbuilder.language.phrases.conditions import OPPONENTS_TURN, Conditions
from deckbuilder.language.phrases.nouns import MONSTERS, every, named, passing
from deckbuilder.language.phrases.standing import about
from deckbuilder.language.phrases.triggers import Triggers, marked
from deckbuilder.language.script import Ability, Script
from deckbuilder.language.terms import DONE, SELF, STILL_HERE, Cards, Trigger, Unless, exists

_BATTLE_MOMENTS = ("attack", "battle", "clash", "battled")


@dataclass(frozen=True, slots=True)
class Statement:
    ability: Ability = Ability()  # noqa: RUF009 (frozen)
    role: str = ""
    """What ties it to its neighbours: it "continues" the ability before, "amends" it, is an "option" of it, is or
    starts the card's "activation", "stays" on the field, is a ritual's "levels", or names the "host" of an equip."""
    moment: Trigger | None = None
    """A moment of the turn, which is the trigger, refines a battle trigger, or delays the steps."""
    delayed: bool = False
    cards: Cards | None = None
    levels: tuple[int, bool] | None = None


def _says(role: str = "", **ability: object) -> Statement:
    return Statement(Ability(**ability), role)  # type: ignore[arg-type]


def joined(first: Statement, second: Statement | None = None) -> Statement | None:
    if second is None:
        return first
    one, two = first.ability, second.ability
    if (one.triggers and two.triggers) or (first.moment and second.moment):
        return None
    ability = Ability(
        triggers=one.triggers or two.triggers,
        conditions=one.conditions + two.conditions,
        setup=one.setup + two.setup,
        steps=followed(one.steps, two.steps),
        optional=one.optional or two.optional,
        quick=one.quick or two.quick,
        quiet=one.quiet or two.quiet,
        place=two.place if one.place == "field" else one.place,
        limit=one.limit or two.limit,
    )
    return Statement(ability, first.role or second.role, first.moment or second.moment, first.delayed or second.delayed)


def _timed(statement: Statement | None) -> Statement | None:
    """Settles what the moment means, now that the whole sentence is known."""
    if statement is None or statement.moment is None or not statement.ability.triggers:
        return statement
    ability, moment = statement.ability, statement.moment
    in_battle = all(trigger.event in _BATTLE_MOMENTS for trigger in ability.triggers)
    if moment.event in _BATTLE_MOMENTS and in_battle:
        ability = replace(ability, triggers=tuple(replace(trigger, event=moment.event) for trigger in ability.triggers))
    elif moment.event == "battled" and all("battle" in mark for each in ability.triggers for mark in each.marks[1:2]):
        pass
    elif statement.delayed or moment.event == "battles-over":
        steps = ability.setup + ability.steps
        later = Later(moment, (May(steps),) if ability.optional else steps, next_turn=moment.event == "standby")
        ability = replace(ability, setup=(), steps=(later,), optional=False, quiet=True)
    else:
        return None
    return replace(statement, ability=ability, moment=None)


def _after(moment: Trigger, events: Triggers) -> Statement:
    return Statement(Ability(triggers=events), moment=moment, delayed=True)


def _plain(actions: Steps) -> Statement | None:
    """A leading "you can" makes the whole ability optional, and is read there."""
    first = actions[0]
    if isinstance(first, May) and len(actions) == 1:
        return None
    return _says(steps=actions)


def _trailing(actions: Steps, head: Statement) -> Statement | None:
    return None if isinstance(actions[0], Lasting) and head.moment else joined(head, _says(steps=actions))


def _own_summon(setup: Steps = (), conditions: Conditions = (), place: str = "hand", *restrictions: str) -> Script:
    summon = Summon(SELF, Arrival(), proper=True)
    way = Ability(conditions=conditions, setup=setup, steps=(summon,), optional=True, quiet=True, place=place)
    return Script(abilities=(way,), restrictions=frozenset(restrictions))


def _restricted(*restrictions: str) -> Script:
    return Script(restrictions=frozenset(restrictions))


phrases("opening", {
    "(when|if|each time|every time) {events}": lambda events: _says(triggers=events),
    "(when|if) {events} while {condition}": lambda events, condition: _says(triggers=events, conditions=condition),
    "when {events} during {period}": lambda events, period: _says(triggers=events, conditions=period),
    "(if|when|while|as long as) {condition}": lambda condition: _says(conditions=condition),
    "during {period}": lambda period: _says(conditions=period, quick=OPPONENTS_TURN in period),
    "during either player's turn|< Quick Effect >": _says(quick=True),
    "once per turn": _says(limit="turn"),
    "once while face-up on the field": _says(limit="once"),
    "[once] {moment}": lambda moment: Statement(moment=moment),
    "FLIP": _says(triggers=(Trigger("flip", SELF),)),
    "when this card is activated": _says("activation"),
    "if this card is in (your|the) Graveyard": _says(place="graveyard"),
    "during the End Phase of the turn [that] {events}": lambda events: _after(Trigger("end"), events),
    "during your next Standby Phase after {events}": lambda events: _after(Trigger("standby", player="you"), events),
    "if this card is in (your|the) Graveyard because it was {fates} and sent there this turn": lambda fates: Statement(
        Ability(triggers=(replace(fates, cards=SELF, marks=fates.marks + marked("to:graveyard")),)), delayed=True
    ),
    "immediately after it resolves|even during the Damage Step": Statement(),
})  # fmt: skip
phrase("head", "{first:opening} [[, [and]|and] {second:head}]", joined)

phrase(
    "setup", "({first:payment}|{first:choice}) [(, then|, and|and|,) {rest:setup}]", lambda first, rest=(): first + rest
)
phrase("payments", "{payment} [and {rest:payments}]", lambda payment, rest=(): payment + rest)
phrases("costly", {
    "{setup} ; {actions}": lambda setup, actions: _says(setup=setup, steps=actions),
    "{payments} to {setup} ; {actions}": lambda payments, setup, actions: _says(setup=payments + setup, steps=actions),
    "{payments} to {actions}|by {payments} , {actions}": lambda payments, actions: _says(setup=payments, steps=actions),
    "activate this effect ; {actions}": lambda actions: _says(steps=actions),
})  # fmt: skip
phrases("body", {
    "{costly}": lambda costly: costly,
    "you can {costly}": lambda costly: joined(_says(optional=True), costly),
    "you can [then] {actions}": lambda actions: _says(optional=True, steps=actions),
    "you can activate this card ; {actions}": lambda actions: _says("activation", steps=actions),
    "{actions}": _plain,
})  # fmt: skip

phrases("statement", {
    "{effects}": lambda effects: _says(steps=lasting(effects)),
    "{head} (:|,) {body}": lambda head, body: _timed(joined(head, body)),
    "{head} (:|,) {clause} {moment}": lambda head, clause, moment: (
        None if head.ability.triggers else _trailing(clause, replace(head, moment=moment))
    ),
    "{body}": lambda body: body,
    "{delay} , {actions}": lambda delay, actions: _says(steps=(Later(delay["moment"], actions, delay.get("count", 1), delay.get("next_turn", False)),)),
    "{actions} (when|each time|every time) {events}": lambda actions, events: _says(triggers=events, steps=actions),
    "{predicates}": lambda predicates: _says(steps=lasting(about(SELF, predicates))),
    "{predicates} {proviso}": lambda predicates, proviso: _says(steps=provided(lasting(about(SELF, predicates)), proviso)),
    "(then|also|after that|at that time) [,] {actions}": lambda actions: _says("continues", steps=actions),
    "if you do : {actions}": lambda actions: _says("continues", steps=(If((DONE,), actions),)),
    "activate this card by {setup} [; {actions}]|activate by {setup}": lambda setup, actions=(): _says(
        "activation", setup=setup, steps=actions
    ),
    "{payments} to activate this card": lambda payments: _says("activation", setup=payments),
    "{_:only_usable} (when|if) {events}": lambda events: _says("activation", triggers=events),
    "{_:only_usable} (when|if|while) {condition}": lambda condition: _says("activation", conditions=condition),
    "{_:only_usable} during {period}": lambda period: _says("activation", conditions=period),
    "{_:only_usable} {moment}": lambda moment: _says("activation", triggers=(moment,)),
    "{steps:ritual_monster}": lambda steps: _says("activation", steps=steps),
    "{levels:ritual_cost}": lambda levels: Statement(role="levels", levels=levels),
})  # fmt: skip
phrase(
    "only_usable",
    "activate [this card] only|you can [only] activate this card [only]|this card can only be activated",
    True,
)
phrase("to_use", "to activate and to resolve this effect", True)
phrase("this_card", "this (card|monster)", True)
phrase("own_way", "[Special] Summoned [< from your hand >] by {payments}", lambda payments: payments)
phrase("no_other_way", "[,] and cannot be Special Summoned by other ways", True)

phrases("sentence", {
    "{statement}": lambda statement: statement,
    "{statement} (:|;)": lambda statement: statement if isinstance(statement.ability.steps[-1:] and statement.ability.steps[-1], OneOf) else None,
    "● {body}": lambda body: replace(body, role="option"),
    "< {sentence} >": lambda sentence: sentence,
    "you can only use (this effect [of {_:name}]|the effect of {_:name}) once per turn|you can only (use|activate) 1 {_:name} per turn": (
        _says("amends", limit="name and turn")
    ),
    "you can only use this effect of {_:name} once per Duel": _says("amends", limit="name and duel"),
    "this effect can only (activate|be used) once per turn": _says("amends", limit="turn"),
    "this effect can only be used once as long as this card remains face-up on the field": _says("amends", limit="once"),
    "this card must be face-up on the field {_:to_use}": _says("amends", conditions=(STILL_HERE,)),
    "this card must be in {posture} {_:to_use}": lambda posture: _says("amends", conditions=(exists(replace(posture, ref="self")),)),
    "this card must be in the Graveyard {_:to_use}": _says("amends", place="graveyard"),
    "{name} must be on the field {_:to_use}": lambda name: _says("amends", conditions=(exists(passing(named(name))),)),
    "you must control no monsters {_:to_use}": _says("amends", conditions=(Unless((exists(replace(MONSTERS, whose="you")),)),)),
    "equip only to {cards}|(you can only equip this card to|this card can only be used to equip) {cards}": lambda cards: (
        (host := every(cards)) and Statement(role="host", cards=host)
    ),
    "(after this card's activation , it|this card) (remains|stays) on the field": Statement(role="stays"),
    "(after this card's activation , it|this card) (remains|stays) on the field , but {actions}": lambda actions: (
        _says("stays", steps=actions)
    ),
    # These say only what the engine does anyway.
    "damage calculation is applied normally|if it is a tie , you get to choose|if attacked , this effect resolves after "
    "damage calculation|when you do this , the other Fusion Material Monsters must be the correct ones": Script(),
    "{materials}": lambda materials: Script(materials=materials),
    "[{_:this_card}] cannot be Normal Summoned (/|or [Normal]) Set": _restricted("no-normal-summon"),
    "[{_:this_card}] cannot be Special Summoned": _restricted("no-special-summon"),
    "[{_:this_card}] cannot be Special Summoned from the Graveyard": _restricted("no-revival"),
    "must be (Fusion|Ritual) Summoned [{_:no_other_way}]|{_:this_card} cannot be Special Summoned except by Fusion Summon": (
        _restricted("own-way-only")
    ),
    "must first be (Fusion|Ritual) Summoned|you can Ritual Summon this card with {_:name}|{_:this_card} can only be Ritual "
    "Summoned with the Ritual Spell Card , {_:name}": _restricted("own-way-first"),
    "a Fusion Summon of this card can only be (done|conducted) with the above [Fusion] Material [Monsters]": (
        _restricted("no-substitutes")
    ),
    "must first be {own_way}": lambda own_way: _own_summon(own_way, (), "hand", "own-way-first"),
    "must be {own_way} [{_:no_other_way}]|{_:this_card} cannot be Special Summoned except by {own_way:payments}": (
        lambda own_way: _own_summon(own_way, (), "hand", "own-way-only")
    ),
    "{_:this_card} can only be {own_way}": lambda own_way: _own_summon(own_way, (), "hand", "own-way-first", "no-normal-summon"),
    "must first be Special Summoned < from your Deck > by {payments}": lambda payments: _own_summon(payments, (), "deck", "own-way-first"),
    "[if {condition} ,] you can Special Summon (this card|it) < from your hand > [by {payments}]": (
        lambda condition=(), payments=(): _own_summon(payments, condition)
    ),
    "must be Special Summoned (by|with) [the effect of] {name} [{_:no_other_way}]": lambda name: Script(
        summoned_by=(f"name:{fold(name)}",), restrictions=frozenset({"own-way-only"})
    ),
    "must first be Special Summoned (by|with) {name}": lambda name: Script(
        summoned_by=(f"name:{fold(name)}",), restrictions=frozenset({"own-way-first"})
    ),
    "[{_:this_card}] cannot be Summoned unless {condition}": lambda condition: Script(summon_conditions=condition),
    "you can only control 1 [face-up] {_:name}": _restricted("unique"),
    "this card's activation and effect cannot be negated": _restricted("unstoppable"),
    "(you can substitute this card|this card can stand in) for any 1 Fusion Material [Monster] [, but the other Fusion "
    "Material Monsters must be correct]|this card [in your hand , field , or Graveyard] can be used as a substitute for any "
    "1 Fusion Material whose name is mentioned on the Fusion Monster Card , but the other materials must be correct": (
        _restricted("substitute")
    ),
    "if you have {cards} in addition to this card in your hand , you win the Duel": lambda cards: Script(
        wins_when=tuple(exists(replace(part, places=("hand",), whose="you", also=(), count=None)) for part in (cards, *cards.also))
    ),
    "this card ['s name] is always treated as {name}": lambda name: Script(treated_as=named(name).tags),
    "this card is always treated as a {name} card": lambda name: Script(treated_as=frozenset({f"in:{fold(name)}"})),
    "this card is not treated as a {name} card": lambda name: Script(treated_as=frozenset({f"not in:{fold(name)}"})),
})  # fmt: skip

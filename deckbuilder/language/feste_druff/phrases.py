"""The phrases of Feste Druff. They have a grammar of their own, as "attack" and "defence" mean other things here."""

from dataclasses import replace
from typing import Any

from deckbuilder.language.feste_druff.effects import (
    AFTER,
    ATTACKER,
    BEFORE,
    FOE,
    OTHERS,
    PLAYED,
    STRUCK,
    TARGET,
    TURN,
    USED_UP,
    YOU,
    Bonus,
    Counter,
    Damage,
    Deed,
    Effect,
    Guard,
    Ignore,
    Only,
    Rule,
    Test,
)
from deckbuilder.language.parser.grammar import Grammar

GRAMMAR = Grammar()
Tests = tuple[Test, ...]
Effects = tuple[Effect, ...]
BY_WEAPON, HIT = Test("by weapon"), Test("hit")


def phrases(category: str, table: dict[str, Any]) -> None:
    for pattern, meaning in table.items():
        GRAMMAR.add(category, pattern, meaning)


def _provided(effects: Effects, tests: Tests) -> Effects:
    return tuple(replace(effect, tests=effect.tests + tests) for effect in effects)


def _timed(effects: Effects, timing: tuple[str, Tests]) -> Effects | None:
    deeds = [effect for effect in effects if isinstance(effect, Deed) and not effect.when]
    if len(deeds) < len(effects):
        return None
    return _provided(tuple(replace(deed, when=timing[0]) for deed in deeds), timing[1])


def _stripped(who: str, gear: tuple[str, ...]) -> Effects:
    return tuple(Deed(what=what, who=who) for what in gear)


def _life(who: str, limit: tuple[int, bool]) -> Tests:
    return (Test("life", who, number=limit[0], wanted=limit[1]),)


# Words and numbers
phrases("hp", {"hit points|hitpoints|HP|life [points]|health": True})
phrases("harm", {"[points of] damage": True})
phrases("deals", {"[{_:this}|you] (deal|do|inflict|cause)": True})
phrases("this", {"(this|the|your) (attack|weapon|card|blow)|it|your attacks": True})
phrases("more", {"more|extra|additional": True})
phrases("count", {"{number}": lambda number: number, "a": 1})
phrases("signed", {"(+|plus) {number}": lambda number: number, "minus {number}": lambda number: -number})
phrases("value", {"{number}": lambda number: number, "{signed}": lambda signed: signed})
phrases("limit", {
    "{number} [{_:hp}|damage] or (less|fewer) [{_:hp}|damage]|(at most|up to) {number} [{_:hp}|damage]": (
        lambda number: (number, True)
    ),
    "(less than|fewer than|under) {number} [{_:hp}|damage]": lambda number: (number - 1, True),
    "{number} [{_:hp}|damage] or more [{_:hp}|damage]|at least {number} [{_:hp}|damage]": (
        lambda number: (number - 1, False)
    ),
    "(more than|over) {number} [{_:hp}|damage]": lambda number: (number, False),
})  # fmt: skip
phrases("player", {
    "you": YOU,
    "[the|your] (target|defender|victim)": TARGET,
    "[the|your] attacker": ATTACKER,
    "[the|your] opponent": FOE,
    "(each|every|all) (other player|opponent)|everyone else": OTHERS,
})  # fmt: skip
phrases("whose", {"your|this": YOU, "{player}'s": lambda player: player})
phrases(
    "gear", {"weapon": ("disarm",), "style": ("unstyle",), "weapon and style|style and weapon": ("disarm", "unstyle")}
)

# Conditions
phrases("sort", {
    "weapon|armed": (BY_WEAPON,),
    "unarmed|card": (BY_WEAPON.negated(),),
    "counter": (Test("counter"),),
    "reinforced": (Test("reinforced"),),
    "{name}": lambda name: (Test("with", name=name),),
})  # fmt: skip
phrases("means", {
    "a weapon|weapons|(this|your) weapon": (BY_WEAPON,),
    "[an] attack card": (BY_WEAPON.negated(),),
    "[a] reinforcement": (Test("reinforced"),),
    "[a|the] {name}": lambda name: (Test("with", name=name),),
    "[a] {sort} attack": lambda sort: sort,
})  # fmt: skip
phrases("attack", {
    "[a|the|this|that|any|all|1] attack": (),
    "[a|the|any|all|1] {sort} attack": lambda sort: sort,
    "[a|the|any|all|1] attack [made] with {means}": lambda means: means,
    "[a|the|any|all|1] attack (by|from) [a|the] {name}": lambda name: (Test("shows", ATTACKER, name),),
    "[a|the|any|all|1] attack (of|for|that deals) {limit}": (
        lambda limit: (Test("damage", number=limit[0], wanted=limit[1]),)
    ),
})  # fmt: skip
phrases("state", {
    "[is] unarmed|[is] (carrying|holding) no weapon|(have|carry|hold) no weapon": Test("armed", wanted=False),
    "[is] armed|[is] (carrying|holding) a weapon|(have|carry|hold) a weapon": Test("armed"),
    "have no style": Test("styled", wanted=False),
    "have a style": Test("styled"),
    "(is|have|carry|hold|[is] (carrying|holding)) [a|the] {name}": lambda name: Test("shows", name=name),
})  # fmt: skip
phrases("fact", {
    "{player} {state}": lambda player, state: None if player == OTHERS else (state._replace(who=player),),
    "{state}": lambda state: (state._replace(who=YOU),),
    "{player} (have|is at) {limit}": lambda player, limit: None if player == OTHERS else _life(player, limit),
    "(you attack|attacking) with {means}": lambda means: means,
    "{_:this} (hits|(deals|does) [any] damage)": (HIT,),
})  # fmt: skip
phrases("foe", {"opponent|target|attacker|player|foe": True})
phrases("condition", {
    "(if|while|when|as long as) {fact}": lambda fact: fact,
    "(if|while|when) {first:fact} and {second:fact}": lambda first, second: first + second,
    "unless {fact}": lambda fact: (fact[0].negated(),),
    "(with|for|to|on) {means}": lambda means: means,
    "without a weapon|with no weapon|with bare hands": (Test("armed", YOU, wanted=False),),
    "as a {name}": lambda name: (Test("shows", YOU, name),),
    "(against|versus|vs|from) [a|the] {name}": lambda name: (Test("shows", FOE, name),),
    "(against|versus|vs|from) {attack}": lambda attack: attack,
    "(against|versus|vs|from) [a] weapon": (BY_WEAPON,),
    "(against|versus|vs|from) [an] attack card": (BY_WEAPON.negated(),),
    "against [an] armed {_:foe}|against [a] {_:foe} with a weapon": (Test("armed", FOE),),
    "against [an] unarmed {_:foe}|against [a] {_:foe} (without a|with no) weapon": (Test("armed", FOE, wanted=False),),
    "against [a] {_:foe} (without a|with no) style": (Test("styled", FOE, wanted=False),),
    "against [a] {_:foe} with {limit}": lambda limit: _life(FOE, limit),
})  # fmt: skip
phrases("timing", {
    "after [the] damage [is dealt]|after (the|this|each|your) attack|after use|afterwards": (AFTER, ()),
    "when you attack": (AFTER, ()),
    "when {_:this} (hits|(deals|does) damage)|when you (hit|deal damage)|on a hit": (AFTER, (HIT,)),
    "before (defence is counted|defence|[the] damage)": (BEFORE, ()),
    "when an attack (hits|damages|hurts) you|when you is hit": (STRUCK, (HIT,)),
    "at the (start|beginning) of (your turn|each of your turns)": (TURN, ()),
    "when (you lay this [card] out|you lay out this card|this [card] is laid out)": (PLAYED, ()),
})  # fmt: skip

# Figures
phrases("effect", {
    "[{_:deals}] {number} {_:harm} [to (the target|(an|the) opponent)]|(damage|attack) [:] {number}"
    "|[{_:this}] attacks for {number} [damage]": lambda number: (Damage(amount=number),),
    "[{_:deals}] {signed} {_:harm}|{signed} to [the] damage|damage [:] {signed}": (
        lambda signed: (Bonus(amount=signed),)
    ),
    "(increase|raise) [the] damage by {number}": lambda number: (Bonus(amount=number),),
    "[your] {sort} attacks (deal|do) ({number} {_:more}|+ {number}) {_:harm}": (
        lambda sort, number: (Bonus(sort, number),)
    ),
    "double the damage|[{_:deals}] double damage|the damage is doubled": (Rule(name="doubles"),),
    "halve the damage|[you] take half [the] damage|the damage is halved": (Guard(halves=True),),
    "[{_:deals}] {number} {_:more} {_:harm}|add {number} ({_:harm}|to the damage)": (
        lambda number: (Bonus(amount=number),)
    ),
    "[{_:deals}] {number} less {_:harm}": lambda number: (Bonus(amount=-number),),
    "[a|the] {name} (gives|adds|deals) ({number} {_:more}|+ {number}) [damage]": (
        lambda name, number: (Bonus((Test("with", name=name),), number),)
    ),
    "defence [value] [:|of] {value}|{value} defence|[you] have [a] defence [value] [of] {value}": (
        lambda value: (Guard(amount=value),)
    ),
    "(block|prevent|absorb) {number} {_:harm}|[you] take {number} less {_:harm}|reduce [the] damage by {number}": (
        lambda number: (Guard(amount=number),)
    ),
    "[you] take {number} {_:more} {_:harm}": lambda number: (Guard(amount=-number),),
})  # fmt: skip

# Answers
phrases("wholly", {"[,] (with|and) all [of] its effects|completely": True})
phrases("effect", {
    "(ignore|cancel|dodge|negate|parry|block) {attack} [{_:wholly}]|{attack} is (ignored|cancelled) [{_:wholly}]": (
        lambda attack: (Ignore(attack),)
    ),
    "([you [can]] (make (an attack|a counter attack) [of your own] [(on|against) the attacker]|attack the attacker)"
    "|counter attack|strike back) [before (taking|you take) [the] damage]": (Counter(),),
})  # fmt: skip

# Deeds
phrases("healing", {
    "[you] (heal|regain|recover|restore|gain) [up to] {number} [{_:hp}]|heal {number} {_:harm}|+ {number} {_:hp}": (
        lambda number: number
    ),
})  # fmt: skip
phrases("effect", {
    "{healing}": lambda healing: (Deed(what="heal", amount=healing),),
    "{healing} [,] even (above|beyond|past) the (limit|maximum)": (
        lambda healing: (Deed(what="overheal", amount=healing),)
    ),
    "{player} (heals|regains|recovers) {number} [{_:hp}]": (
        lambda player, number: (Deed(what="heal", who=player, amount=number),)
    ),
    "[{player}] (loses {number} {_:hp}|takes {number} {_:harm})|{_:deals} {number} {_:harm} to {player}": (
        lambda number, player=YOU: (Deed(what="hurt", who=player, amount=number),)
    ),
    "[{player}] draws {count} card": lambda count, player=YOU: (Deed(what="draw", who=player, amount=count),),
    "[{player}] discards {count} (card at random|random card)": (
        lambda count, player=YOU: (Deed(what="drop", who=player, amount=count),)
    ),
    "{whose} {gear} is (discarded|destroyed)|(discard|destroy) {whose} {gear}": (
        lambda whose, gear: _stripped(whose, gear)
    ),
    "{player} (loses|discards|drops) (their|your|his|her|the) {gear}": lambda player, gear: _stripped(player, gear),
    "disarm {player}": lambda player: _stripped(player, ("disarm",)),
    "(this weapon|it) breaks": _stripped(YOU, ("disarm",)),
    "discard [this [card]|it] after use|[{_:this}] can be used only once": (Deed(what=USED_UP),),
    "{player} (skips|misses) (their|your|the|a) [next] turn": lambda player: (Deed(what="skip", who=player),),
    "[you] (take|steal) {whose} weapon": (
        lambda whose: None if whose in (YOU, OTHERS) else (Deed(what="steal", who=whose),)
    ),
    "[you [can]] (attack (again|once more|a second time)|make (another|a second|1 more|an {_:more}) attack) "
    "[this turn]|you can attack twice this turn": (Deed(what="again"),),
})  # fmt: skip

# Exceptions to the rules
phrases("effect", {
    "[{_:this}] (ignores|pierces) [all] defence [values]|defence values do not count [against {_:this}]": (
        Rule(name="pierces"),
    ),
    "[{_:this}] (cannot|can not) be countered": (Rule(name="no counter"),),
    "[{_:this}] (cannot|can not) be ignored": (Rule(name="no ignoring"),),
    "[{_:this}] (cannot|can not) be (ignored or countered|countered or ignored)": (
        Rule(name="no ignoring"),
        Rule(name="no counter"),
    ),
    "[{_:this}] (cannot|can not) be blocked": (Rule(name="pierces"), Rule(name="no ignoring")),
    "[{_:this}] (cannot|can not) be defended [against]": (
        Rule(name="pierces"),
        Rule(name="no ignoring"),
        Rule(name="no counter"),
    ),
    "you can attack twice (each|per|a|every) turn": (Rule(name="attacks", amount=2),),
    "you can attack {number} times (each|per|a|every) turn": lambda number: (Rule(name="attacks", amount=number),),
    "[you] draw up to {number} cards": lambda number: (Rule(name="hand", amount=number),),
    "you can add reinforcements (of|with) the same name": (Rule(name="same names"),),
    "[(play|use) [this [card]]] only {condition}": lambda condition: (Only(condition),),
})  # fmt: skip

# Sentences
phrases("clause", {
    "{effect}": lambda effect: effect,
    "{effect} {condition}": lambda effect, condition: _provided(effect, condition),
    "{effect} {first:condition} {second:condition}": lambda effect, first, second: _provided(effect, first + second),
    "{effect} {timing} [{condition}]": (
        lambda effect, timing, condition=(): _timed(_provided(effect, condition), timing)
    ),
})  # fmt: skip
phrases("clauses", {
    "{clause}": lambda clause: clause,
    "{clause} (,|and|, and|, but|but|, then) {clauses}": lambda clause, clauses: clause + clauses,
})  # fmt: skip
phrases("sentence", {
    "{timing} [,|:] {clauses}": lambda timing, clauses: _timed(clauses, timing),
    "[only] {condition} [,|:] {clauses}": lambda condition, clauses: _provided(clauses, condition),
    "{timing} , {condition} , {clauses}": (
        lambda timing, condition, clauses: _timed(_provided(clauses, condition), timing)
    ),
    "{clauses}": lambda clauses: clauses,
})  # fmt: skip

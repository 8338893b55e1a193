"""Phrases for what has to be so. A condition is a tuple, all of which must hold."""

from deckbuilder.language.english.nouns import counted, measuring, related_to, sharing
from deckbuilder.language.english.pronouns import recalled
from deckbuilder.language.english.triggers import moved_by
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import parts_of, rewritten
from deckbuilder.script.selectors import (
    ANYTHING,
    ATTACHED,
    MONSTERS,
    adding,
    every,
    materials_of,
    merge,
    parts,
    passing,
    related,
    within,
)
from deckbuilder.script.terms import (
    DONE,
    EACH,
    FOE,
    IN_BATTLE_PHASE,
    IT,
    NOT_DONE,
    OPPONENTS_TURN,
    RESULT,
    SELF,
    STILL_HERE,
    WORN,
    YOUR_TURN,
    Amount,
    AnyHolds,
    Cards,
    Compares,
    Conditions,
    Did,
    Fails,
    FigureOf,
    Formula,
    Happened,
    InState,
    LifeOf,
    Now,
    NumberOf,
    Since,
    Trigger,
    Triggers,
    Unless,
    Variety,
    exists,
    marked,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Comparison

Stock = tuple[tuple[Comparison, int, Cards], ...]
"""How many cards there have to be of each of some groups."""
RIGHT_CALL, WRONG_CALL = Compares(RESULT, ">", 0), Compares(RESULT, "<", 1)
_DECLARED, _OWN_HAND = InState("declared"), Cards(places=("hand",), whose="you")


def _stock(cards: Cards) -> Stock | None:
    groups = parts(cards)
    if any(part.pick or part.ref or not isinstance(part.count, int | None) for part in groups):
        return None
    if any(part.up_to for part in groups):
        return None
    return tuple((">=", part.count if isinstance(part.count, int) else 1, replace(part, count=None)) for part in groups)


def _stock_of(comparison: Comparison, number: int, described: Cards, whose: str = "") -> Stock | None:
    cards = counted(Cards(count=max(number, 2)), described, Cards(whose=whose))
    return ((comparison, number, replace(cards, count=None)),) if cards else None


def _holds(pronoun: Cards, qualifiers: Cards) -> Conditions | None:
    return None if qualifiers.count or qualifiers.pick or qualifiers.demands else _is(pronoun, qualifiers)


def _more_than(side: str, described: Cards, more: Comparison = ">", number: int = 1) -> Conditions | None:
    """One player has more of them than the other."""
    if side == "they" or described.whose not in ("", "they", side):
        return None
    ours, theirs = (NumberOf(within(replace(described, whose=each), "field")) for each in (side, _other(side)))
    return _lead(*((ours, theirs) if more == ">" else (theirs, ours)), number)


def _happened(events: Triggers, comparison: Comparison = ">=", number: int = 1) -> Conditions:
    return (Compares(Happened(events), comparison, number),)


def _since(pronoun: Cards, fates: Trigger) -> Cards:
    return adding(pronoun, Since((replace(fates, cards=replace(fates.cards or ANYTHING, ref="each")),)))


def _present(stock: Stock, where: Cards | None = None, *places: str) -> Conditions | None:
    conditions = []
    for comparison, number, cards in stock:
        if (placed := merge(cards, where)) is None:
            return None
        conditions.append(Compares(NumberOf(within(placed, *places)), comparison, number))
    return tuple(conditions)


def _controls(side: str, stock: Stock) -> Conditions | None:
    return _present(stock, Cards(places=("field",), whose=side))


def _has(side: str, stock: Stock) -> Conditions | None:
    owned = tuple(
        (how, many, replace(cards, whose="") if cards.whose == "they" else cards) for how, many, cards in stock
    )
    return _present(owned, Cards(whose=side), "field")


def you_have(stock: Stock) -> Conditions | None:
    return _has("you", stock)


def _both_have(stock: Stock) -> Conditions | None:
    ours, theirs = _has("you", stock), _has("opponent", stock)
    return ours + theirs if ours and theirs else None


def _not(conditions: Conditions | None) -> Conditions | None:
    return (Unless(conditions),) if conditions else None


def _is(pronoun: Cards, what: Cards) -> Conditions | None:
    cards = merge(pronoun, what)
    return (exists(cards),) if cards else None


def _did(pronoun: Cards, happening: Triggers) -> Conditions | None:
    return _is(pronoun, passing(Did(tuple(replace(trigger, cards=EACH) for trigger in happening))))


def _only(cards: Cards, what: Cards) -> Conditions:
    return exists(cards), Compares(NumberOf(adding(cards, Fails(what.tests))), "=", 0)


def _compares(quantum: Amount, measure: tuple[Comparison, Amount]) -> Conditions | None:
    """A figure of a card that is not there is not nought, but makes the comparison false."""
    figures = [each.cards for each in (quantum, measure[1]) if isinstance(each, FigureOf)]
    described = tuple(exists(cards) for cards in figures if cards.ref in ("attacker", "attacked", "foe"))
    return None if isinstance(quantum, int) else (*described, Compares(quantum, *measure))


def _all_of(fact: Conditions, rest: Conditions = ()) -> Conditions:
    """In "the attacker is a Beast and its ATK is 1000", "its" goes back to the first half."""
    ref = next(parts_of(fact, Cards), IT).ref
    if rest and ref in ("attacker", "attacked", "foe", "equipped", "self"):
        rest = rewritten(rest, Cards, lambda cards: replace(cards, ref=ref) if cards.ref == "it" else cards)
    return fact + rest


def _one_of(facts: Conditions, condition: Conditions) -> Conditions:
    """In `you control "Fox" or it is in your Graveyard`, "it" is such a card."""
    first = next(parts_of(facts, Cards), IT)
    if not first.ref:
        condition = rewritten(
            condition,
            Cards,
            lambda cards: replace(cards, ref="", tests=first.tests + cards.tests) if cards.ref == "it" else cards,
        )
    return (AnyHolds((facts, condition)),)


def _lead(ahead: Amount, behind: Amount, number: int) -> Conditions:
    return (Compares(Formula(ahead, "-", behind), ">=", number),)


def _other(side: str) -> str:
    return "opponent" if side == "you" else "you"


def rolled(numbers: tuple[int, ...]) -> Conditions:
    each = tuple((Compares(RESULT, "=", number),) for number in numbers)
    return each[0] if len(each) == 1 else (AnyHolds(each),)


phrases("stock", {
    "no {described}": lambda described: (("=", 0, described),),
    "{number} {comparison:bound} [of {whose}] {described}": _stock_of,
    "{comparison} {number} [of {whose}] {described}": _stock_of,
    "{number} {description} {bound} [{qualifiers}]": lambda number, description, bound, qualifiers=None: (
        (cards := merge(description, qualifiers)) and ((bound, number, cards),)
    ),
    "[{adjective}] {traits:all_traits} {described}": lambda traits, described, adjective=None: (
        (cards := merge(adjective, described)) and tuple((">=", 1, adding(cards, trait)) for trait in traits)
    ),
    "no {first:described} nor {location}": lambda first, location: (("=", 0, first), ("=", 0, location)),
    "{cards}": _stock,
    "{first:group_of_cards} or {second:group_of_cards}": lambda first, second: (
        ((">=", 1, replace(first, count=None, also=(replace(second, count=None),))),)
        if first.count == 1 == second.count else None
    ),
    "{number} {comparison:bound} {group:group_of_cards}": lambda number, comparison, group: (
        _stock_of(comparison, number, group) if group.count is None and not group.also else None
    ),
    "(no|neither) {group:group_of_cards}": lambda group: (each := every(group)) and (("=", 0, each),),
    "any {described}": lambda described: ((">=", 1, described),),
    "the declared card [{location}]": lambda location=None: (
        (cards := merge(passing(_DECLARED), location)) and ((">=", 1, cards),)
    ),
})  # fmt: skip
phrases("pips", {
    "{number}": lambda number: (number,),
    "{number} {_:comma_or} {rest:pips}": lambda number, rest: (number, *rest),
    "{low:number} [to] {high:number}": lambda low, high: tuple(range(low, high + 1)) if low < high <= 6 else None,
})  # fmt: skip
phrases("fact", {
    "this card (is|remains) [face-up] on (the|your side of the) field|this card is face-up": (STILL_HERE,),
    "you control this [face-up] (card|monster) [on the field]": (STILL_HERE,),
    "{side} [still|also] control {stock}": _controls,
    "only your opponent controls a monster": (
        exists(replace(MONSTERS, places=("field",), whose="opponent")),
        Compares(NumberOf(replace(MONSTERS, places=("field",), whose="you")), "=", 0),
    ),
    "{side} control {pronoun}": lambda side, pronoun: _is(pronoun, Cards(places=("field",), whose=side)),
    "all {_:number} of these cards is {location} {stock}": lambda location, stock: _present(stock, location),
    "{side} do not control {stock}": lambda side, stock: _not(_controls(side, stock)),
    "neither player controls {stock}": lambda stock: _not(_present(stock, None, "field")),
    "{side} [also] have {stock}": _has,
    "{side} do not have {stock}": lambda side, stock: _not(_has(side, stock)),
    "(both players|both you and your opponent each) have {stock}": _both_have,
    "there is {stock}": lambda stock: _present(stock, None, "field"),
    "{stock} (is|remains) {location}": lambda stock, location: _present(stock, location),
    "{stock} is not {location}": lambda stock, location: _not(_present(stock, location)),
    "{stock} is [currently] (banished|removed from play)": lambda stock: _present(stock, Cards(places=("banished",))),
    "the declared card is {location}": lambda location: _present(((">=", 1, passing(_DECLARED)),), location),
    "{pronoun} (is|remains|was) [in] {posture} [on (the|your side of the) field|at the start of the Damage Step]": (
        lambda pronoun, posture: _is(pronoun, posture)
    ),
    "{pronoun} (is|remains) [still|already] {location}": lambda pronoun, location: (
        _is(pronoun, replace(location, whose="") if pronoun.ref == "self" else location)
    ),
    "{pronoun} is [currently] banished": lambda pronoun: _is(pronoun, Cards(places=("banished",))),
    "{pronoun} (is|was) [a] {described}": lambda pronoun, described: _is(pronoun, described),
    "{pronoun} (is|was) {group:group_of_cards}": lambda pronoun, group: (each := every(group)) and _is(pronoun, each),
    "{pronoun} is not [a] {described}": lambda pronoun, described: _not(_is(pronoun, described)),
    "{pronoun} is not destroyed": lambda pronoun: _not(_is(pronoun, passing(InState("doomed")))),
    "{pronoun} is the same {figure} as {amount}": lambda pronoun, figure, amount: (
        Compares(FigureOf(figure, pronoun), "=", amount),
    ),
    "it is the declared card": (exists(adding(IT, _DECLARED)),),
    "[this card is] equipped [to a monster] [by (this card's|this) effect]": (exists(adding(SELF, ATTACHED)),),
    "equipped with this card": (exists(adding(SELF, ATTACHED)),),
    "equipped with that monster": (exists(WORN),),
    "{pronoun} {happening} (this turn|this Battle Phase)": _did,
    "{pronoun} is currently banished , and {happening} this turn": lambda pronoun, happening: (
        _did(replace(pronoun, places=("banished",)), happening)
    ),
    "{pronoun} {what:came}": _is,
    "{events} [during] this turn": _happened,
    "{events} during your Main Phase this turn": lambda events: (*_happened(events), YOUR_TURN),
    "{doer} [has] {summoned} {number} {bound} monsters this turn": lambda doer, summoned, number, bound: (
        _happened((Trigger("summon", player=doer, marks=marked(summoned)),), bound, number)
    ),
    "{doer} (has|did) not {summoned} [{cards}] [yet] this turn": lambda doer, summoned, cards=MONSTERS: (
        (group := every(cards)) and _happened((Trigger("summon", group, player=doer, marks=marked(summoned)),), "=", 0)
    ),
    "{doer} (has|did) not (attack|attacked|declare an attack|declared an attack) [this turn]": lambda doer: (
        _happened((Trigger("attack", player=doer),), "=", 0)
    ),
    "{pronoun} (did|has) not ({happening}|{happening:bare_battle}) this turn": lambda pronoun, happening: _not(_did(pronoun, happening)),
    "{pronoun} is {location} because it was {fates} this turn [{routes}]": lambda pronoun, location, fates, routes=None: (
        (moved := moved_by(fates, routes)) and _is(_since(pronoun, moved), replace(location, whose=""))
    ),
    "{pronoun} is {location} [,] [<] except the turn it was {fates} [>]": lambda pronoun, location, fates: (
        (there := _is(pronoun, replace(location, whose=""))) and (*there, Unless((exists(_since(pronoun, fates)),)))
    ),
    "{pronoun} is {qualifiers}": _holds,
    "{pronoun} is {what:adjective}": _is,
    "{pronoun} is not {what:adjective}": lambda pronoun, what: _not(_is(pronoun, what)),
    "{pronoun} is not {what:location}": lambda pronoun, what: _not(_is(pronoun, what)),
    "{pronoun} was not [a] {described}": lambda pronoun, described: _not(_is(pronoun, described)),
    "{pronoun} was {what:adjective} when (this effect|it|this card) was activated": _is,
    "{pronoun} (points|is pointing) to {cards}": lambda pronoun, cards: (found := related_to("pointing", cards)) and _is(pronoun, found),
    "{pronoun} has {cards} as [an] [Xyz] material|{pronoun} has {cards} attached [to it]": lambda pronoun, cards: (
        (found := related_to("holding", cards)) and _is(pronoun, found)
    ),
    "{pronoun} has a material attached {qualifiers}": lambda pronoun, qualifiers: _is(pronoun, related("holding", qualifiers)),
    "{pronoun} has the same {properties} as {others:cards}": lambda pronoun, properties, others: (
        (alike := sharing(properties, others)) and _is(pronoun, alike)
    ),
    "{pronoun} has {number} [{bound}] {figure}": lambda pronoun, number, figure, bound="=": _is(pronoun, measuring(figure, bound, number)),
    "{pronoun} has (a|any) {counter} [on it]": lambda pronoun, counter: (Compares(FigureOf(f"{counter} counters".strip(), pronoun), ">=", 1),),
    "{pronoun} has no {counter} [on it]": lambda pronoun, counter: (Compares(FigureOf(f"{counter} counters".strip(), pronoun), "=", 0),),
    "this card was Set before activation [and is on the field at resolution]": (exists(Cards("self", (InState("was-set"),), ("field",))),),
    "you activated this card from your hand|this card was activated from the hand": (exists(adding(SELF, InState("from-hand"))),),
    "{side} control {more} {described} than (you|they|your opponent) [do]": _more_than,
    "{side} have {more} [total] {described} than (you|they|your opponent) [do]": _more_than,
    "{side} (control|have) at least {number} more {described} than (you|they|your opponent) [do]": _more_than,
    "only {side} control {stock}": lambda side, stock: (
        (ours := _controls(side, stock)) and (theirs := _not(_controls(_other(side), stock))) and ours + theirs
    ),
    "both players control {stock}": _both_have,
    "either player controls {stock}": lambda stock: _present(stock, None, "field"),
    "{side} have {number} [{bound}] {tally}": lambda side, number, tally, bound="=": (
        (Compares(tally, bound, number),) if isinstance(tally, Variety | FigureOf) else None
    ),
    "there is {number} [{bound}] {tally}": lambda number, tally, bound="=": (
        (Compares(tally, bound, number),) if isinstance(tally, Variety | FigureOf) else None
    ),
    "you {deed:participle} {cards} [{_:whither}] [{_:thereby}]": lambda deed, cards: (
        (stock := _stock(cards)) and (those := recalled(deed=deed)) and _present(stock, those)
    ),
    "it (does|did)|{_:pronoun} is (destroyed|Summoned) {_:thereby}|you did [this]": (DONE,),
    "this [card] is the only card in your hand": (Compares(NumberOf(_OWN_HAND), "=", 1),),
    "this card is the only {described}": lambda described: (Compares(NumberOf(within(described, "field")), "=", 1),),
    "(all|the only) {cards:described} is [in] {what:posture}": _only,
    "(all|the only) {cards:described} is [a] {what:described}": _only,
    "the 1 and only {cards:described} is {what:described}": lambda cards, what: (
        *_only(cards, what), Compares(NumberOf(cards), "=", 1),
    ),
    "{side} control [at least {number}] more monsters than (you|they|your opponent) [do]": lambda side, number=1: (
        _lead(NumberOf(replace(MONSTERS, whose=side)), NumberOf(replace(MONSTERS, whose=_other(side))), number)
    ),
    "{quantum} (is|must be) {measure}": _compares,
    "{side} have {number} [{bound}] {_:lp} [{bound}]|{side} have {bound:comparison} {number} {_:lp}": (
        lambda side, number, bound="=": (Compares(LifeOf(side), bound, number),)
    ),
    "your {_:lp} (is|must be) {comparison} your opponent's|your {_:lp} is {comparison:more}": lambda comparison: (
        Compares(LifeOf("you"), comparison, LifeOf("opponent")),
    ),
    "your {_:lp} is at least {number} lower than your opponent's": lambda number: (
        _lead(LifeOf("opponent"), LifeOf("you"), number)
    ),
    "{whose} hand is {number} [{bound}] [cards]": lambda whose, number, bound="=": (
        Compares(NumberOf(Cards(places=("hand",), whose=whose)), bound, number),
    ),
    "{pronoun} has {number} [{bound}] {counter} [on it]": lambda pronoun, number, counter, bound=">=": (
        Compares(FigureOf(f"{counter} counters".strip(), pronoun), bound, number),
    ),
    "{pronoun} has no [Xyz] materials [attached]": lambda pronoun: (Compares(NumberOf(materials_of(pronoun)), "=", 0),),
    "{pronoun} has [an|any|{number} {bound}] [Xyz] materials [attached [to it]]": lambda pronoun, number=1, bound=">=": (
        Compares(NumberOf(materials_of(pronoun)), bound, number),
    ),
    "(you|they) do [this|that|so]|you destroy any": (DONE,),
    "(you|they) do not": (NOT_DONE,),
    "(you|they) cannot": (Unless((Now("possible"),)),),
    "(you|they) call it right|[the result is|it is|it lands] heads": (RIGHT_CALL,),
    "(you|they) call it wrong|[the result is|it is|it lands] tails": (WRONG_CALL,),
    "at least {number} of the results is heads|all {number} results is heads": lambda number: (
        Compares(RESULT, ">=", number),
    ),
    "all {_:number} results is tails": (WRONG_CALL,),
    "(you roll|the result is|it is) [a] {numbers:pips}": rolled,
    "you roll [a] {measure}": lambda measure: (Compares(RESULT, *measure),),
    "it is {period}": lambda period: period,
})  # fmt: skip
phrase("facts", "{fact} [([,] and [if]|while) {rest:facts}]", _all_of)
phrases("condition", {
    "{facts}": lambda facts: facts,
    "{facts} [,] or [if] {condition}": _one_of,
})  # fmt: skip

phrases("whose_turn", {
    "your [own]": (YOUR_TURN,), "your opponent's|their|the opponent's|an opponent's": (OPPONENTS_TURN,),
    "the|a|either player's|each player's|your or your opponent's": (),
})  # fmt: skip
phrases("phase_of_a_turn", {
    "Main Phase": (Now("main"),), "Main Phase 1": (Now("main 1"),), "Main Phase 2": (Now("main 2"),),
    "Battle Phase": (IN_BATTLE_PHASE,), "Battle Step": (Now("battle step"),), "Draw Phase": (Now("draw"),),
    "Main [Phase] (or|and/or|/) Battle Phase|Battle Phase or Main Phase": (AnyHolds(((Now("main"),), (IN_BATTLE_PHASE,))),),
})  # fmt: skip
phrases("period", {
    "{turn:whose_turn} turn": lambda turn: turn or None,
    "{turn:whose_turn} {phase:phase_of_a_turn}": lambda turn, phase: turn + phase,
    "Main Phase 1": (Now("main 1"),),
    "Main Phase 2": (Now("main 2"),),
})  # fmt: skip
phrases("periods", {
    "{period}": lambda period: period,
    "{first:period} [,] or {second:period}": lambda first, second: (AnyHolds((first, second)),),
})  # fmt: skip
phrases("proviso", {
    "(if|while|as long as|only if) {condition}": lambda condition: condition,
    "unless {condition}": lambda condition: (Unless(condition),),
    "[only] during {periods} [only]": lambda periods: periods,
    "against {cards}": lambda cards: (group := every(cards)) and _is(FOE, group),
    "while {location}": lambda location: _is(SELF, replace(location, whose="")),
    "while {what:posture}": lambda what: _is(IT, what),
    "while equipped with {cards}": lambda cards: (found := related_to("wearing", cards)) and _is(IT, found),
    "except during Draw Phases": (Unless((Now("draw"),)),),
})  # fmt: skip
phrases("bare_battle", {
    "attack|declare an attack|declared an attack": (Trigger("attack"),), "battle": (Trigger("battled", role="either"),),
})  # fmt: skip

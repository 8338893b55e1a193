"""Phrases for what has to be so. A condition is a tuple, all of which must hold."""

from deckbuilder.language.english.nouns import as_printed, counted, measuring, related_to, sharing
from deckbuilder.language.english.pronouns import recalled
from deckbuilder.language.english.quantities import together
from deckbuilder.language.english.triggers import moved_by
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import parts_of, rewritten
from deckbuilder.script.selectors import (
    ANYTHING,
    ATTACHED,
    MONSTER,
    MONSTERS,
    OTHER,
    POSTURES,
    adding,
    every,
    materials_of,
    merge,
    parts,
    passing,
    related,
    wherever_used,
    within,
)
from deckbuilder.script.terms import (
    ATTACKED,
    ATTACKER,
    DONE,
    EACH,
    FOE,
    IN_BATTLE,
    IN_BATTLE_PHASE,
    IT,
    NOT_DONE,
    OFFERED,
    OPPONENTS_TURN,
    RESULT,
    SELF,
    STILL_HERE,
    WORN,
    YOUR_TURN,
    Amount,
    Answering,
    AnyHolds,
    Came,
    Cards,
    Compares,
    Conditions,
    Did,
    Earlier,
    Fails,
    FigureOf,
    Formula,
    FreeZones,
    Happened,
    InState,
    LifeOf,
    LinkNumber,
    Measures,
    Now,
    NumberOf,
    Printed,
    Related,
    Shares,
    Since,
    Such,
    Trigger,
    Triggers,
    Unless,
    Variety,
    exists,
    marked,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Comparison, Deed, Property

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


def _and_no(cards: Cards, described: Cards) -> Stock | None:
    """With "no other monsters", those before are all that there are."""
    first = _stock(cards)
    if first and OTHER in described.tests:
        every_one = replace(described, tests=tuple(test for test in described.tests if test != OTHER))
        return *first, ("=", sum(number for _, number, _ in first), every_one)
    return first and (*first, ("=", 0, described))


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


def _ahead(side: str, number: int, more: Comparison) -> Conditions | None:
    ours, theirs = LifeOf(side), LifeOf(_other(side))
    return _lead(*((ours, theirs) if more == ">" else (theirs, ours)), number) if side in ("you", "opponent") else None


def _both(first: Conditions | None, second: Conditions | None) -> Conditions | None:
    return first + second if first and second else None


def _earlier(conditions: Conditions | None) -> Conditions | None:
    return (Earlier(conditions),) if conditions else None


def _as_many(described: Cards, comparison: Comparison = "=") -> Conditions:
    ours, theirs = (NumberOf(within(replace(described, whose=each), "field")) for each in ("you", "opponent"))
    return (Compares(ours, comparison, theirs),)


def _exactly_these(cards: Cards, number: int, what: Cards) -> Conditions:
    return *_only(cards, what), Compares(NumberOf(cards), "=", number)


def _all_are(cards: Cards, what: Cards) -> Conditions | None:
    group = cards if cards.ref else every(cards)
    if group is None or what.count or what.demands or group.also:
        return None
    group = wherever_used(group)
    return exists(group), Compares(NumberOf(adding(group, Fails((Related("is", what),)))), "=", 0)


def _among(pronoun: Cards, stock: Stock) -> Conditions | None:
    return _present(stock, pronoun)


def _done_to(deed: Deed, stock: Stock) -> Conditions | None:
    those = recalled(deed=deed)
    return those and _present(stock, those)


def _variety(cards: Cards, what: Property, number: int, bound: Comparison = "=") -> Conditions:
    return (Compares(Variety(what, cards), bound, number),)


def _normal_plays(doer: str) -> Triggers:
    return Trigger("summon", player=doer, marks=marked("normal")), Trigger("set", player=doer, marks=marked("normal"))


def _is_of_a_battle(trigger: Trigger) -> bool:
    return trigger.event in ("attack", "battle", "battled") or frozenset({"battle"}) in trigger.marks


def _is_an_event(what: Cards) -> bool:
    """ "Is attacked" and "is Special Summoned" tell of a moment."""
    return what == related("is", ATTACKED) or any(isinstance(test, Came) for test in what.tests)


def _was(pronoun: Cards, what: Cards) -> Conditions | None:
    """The card may have left the place that is named."""
    is_of_the_field = what.places == ("field",) or not POSTURES.isdisjoint(what.tests)
    if what.count or what.demands:
        return None
    return _is(pronoun, related("was", what) if is_of_the_field else replace(what, places=(), whose=""))


def _not_summoned(summoned: str, pronoun: Cards) -> Conditions:
    return _happened(
        (Trigger("summon", passing(Shares("name", pronoun)), player="you", marks=marked(summoned)),), "=", 0
    )


def _wears(cards: Cards, pronoun: Cards = SELF) -> Conditions | None:
    worn = every(cards)
    return worn and _is(pronoun, related("wearing", adding(as_printed(worn), Related("summoned-by", SELF))))


def _lead(ahead: Amount, behind: Amount, number: int) -> Conditions:
    return (Compares(Formula(ahead, "-", behind), ">=", number),)


def _other(side: str) -> str:
    return "opponent" if side == "you" else "you"


def rolled(numbers: tuple[int, ...]) -> Conditions:
    each = tuple((Compares(RESULT, "=", number),) for number in numbers)
    return each[0] if len(each) == 1 else (AnyHolds(each),)


phrases("stock", {
    "(only|exactly) {number} {described}": lambda number, described: (("=", number, described),),
    "no {described}": lambda described: (("=", 0, described),),
    "{number} {comparison:bound} [of {whose}] {described}": _stock_of,
    "{comparison} {number} [of {whose}] {described}": _stock_of,
    "{number} {description} {bound} [{qualifiers}]": lambda number, description, bound, qualifiers=None: (
        (cards := merge(description, qualifiers)) and ((bound, number, cards),)
    ),
    "[both] [{adjective}] {traits:all_traits} {described}": lambda traits, described, adjective=None: (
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
    "{cards:group_of_cards} and no {described}": _and_no,
    "{number} {bound} {first:described} and {more:number} {other:bound} {second:described}": (
        lambda number, bound, first, more, other, second: ((bound, number, first), (other, more, second))
    ),
    "at least {cards:group_of_cards}": _stock,
    "this card {location}": lambda location: (
        (found := merge(SELF, location)) and ((">=", 1, found),)
    ),
    "{first:pronoun} and {second:cards}": lambda first, second: (
        (both := together(first, second)) and not any(part.up_to or part.pick for part in parts(both))
        and tuple((">=", part.count or 1, replace(part, count=None)) for part in parts(both))
    ) or None,
    "an {parity} Pendulum Scale {location}": lambda parity, location: (
        (cards := merge(parity, location)) and ((">=", 1, cards),)
    ),
    "{number} {comparison:bound} {described} and this card {location}": lambda number, comparison, described, location: (
        (comparison, number, described), (">=", 1, replace(location, ref="self")),
    ),
})  # fmt: skip
phrases("pips", {
    "{number}": lambda number: (number,),
    "{number} {_:comma_or} {rest:pips}": lambda number, rest: (number, *rest),
    "{low:number} [to] {high:number}": lambda low, high: tuple(range(low, high + 1)) if low < high <= 6 else None,
})  # fmt: skip
phrases("fact", {
    "this card is a Continuous (Spell|Trap) [Card]": (exists(Cards("self", (InState("back-row"),), ("field",))),),
    "this card (is|remains) [face-up] on (the|your side of the) field|this card is face-up": (STILL_HERE,),
    "you control this [face-up] (card|monster) [on the field]": (STILL_HERE,),
    "{side} [still|also|currently] control {stock} [{_:on_resolving}]": _controls,
    "only your opponent controls a monster": (
        exists(replace(MONSTERS, places=("field",), whose="opponent")),
        Compares(NumberOf(replace(MONSTERS, places=("field",), whose="you")), "=", 0),
    ),
    "{side} [still] control {pronoun}": lambda side, pronoun: _is(pronoun, Cards(places=("field",), whose=side)),
    "all {_:number} of these cards is {location} {stock}": lambda location, stock: _present(stock, location),
    "{side} do not control {stock}": lambda side, stock: _not(_controls(side, stock)),
    "neither player controls {stock}": lambda stock: _not(_present(stock, None, "field")),
    "{side} [also|still] have {stock} [{_:on_resolving}]": _has,
    "{side} do not have {stock}": lambda side, stock: _not(_has(side, stock)),
    "(both players|both you and your opponent each) have {stock}": _both_have,
    "there is {stock}": lambda stock: _present(stock, None, "field"),
    "{stock} (is [both|all|still]|remains|exists) {location}": lambda stock, location: _present(stock, location),
    "{stock} is (not|no longer) {location} [{_:on_resolving}]": lambda stock, location: _not(_present(stock, location)),
    "{stock} is [currently] (banished|removed from play)": lambda stock: _present(stock, Cards(places=("banished",))),
    "the declared card is {location}": lambda location: _present(((">=", 1, passing(_DECLARED)),), location),
    "{pronoun} (is|remains|was) [in] {posture} [on (the|your side of the) field|at the start of the Damage Step]": (
        lambda pronoun, posture: _is(pronoun, posture)
    ),
    "{pronoun} (is|remains) [still|already] {location}": lambda pronoun, location: (
        _is(pronoun, replace(location, whose="") if pronoun.ref == "self" and location.whose != "opponent" else location)
    ),
    "{pronoun} is [currently] banished": lambda pronoun: _is(pronoun, Cards(places=("banished",))),
    "{pronoun} was [a] {what:described}": _was,
    "{pronoun} is [a] {described}": lambda pronoun, described: _is(pronoun, described),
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
    "{pronoun} is {what:adjective}": lambda pronoun, what: None if _is_an_event(what) else _is(pronoun, what),
    "{pronoun} is not {what:adjective}": lambda pronoun, what: _not(_is(pronoun, what)),
    "{pronoun} is (not|no longer) {what:location}": lambda pronoun, what: _not(_is(pronoun, what)),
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
    "this [card] is the only {described}": lambda described: (
        Compares(NumberOf(adding(within(described, "field"), OTHER)), "=", 0),
    ),
    "(all|the only) {cards:described} is [in] {what:posture}": _only,
    "(all|the only) {cards:described} is ([a] {what:described}|{what:adjective})": _only,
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
    "(you|they) (do|did) [this|that|so]|you (destroy|banish) any": (DONE,),
    "(you|they) (do|did) not": (NOT_DONE,),
    "(you|they) cannot": (Unless((Now("possible"),)),),
    "(you|they) (call|called) (it|the coin toss) right|[the result is|it is|it lands] heads": (RIGHT_CALL,),
    "(you|they) (call|called) (it|the coin toss) wrong|[the result is|it is|it lands] tails": (WRONG_CALL,),
    "at least {number} of the results is heads|all {number} results is heads": lambda number: (
        Compares(RESULT, ">=", number),
    ),
    "all {_:number} results is tails": (WRONG_CALL,),
    "(you roll|the result is|it is) [a] {numbers:pips}": rolled,
    "you roll [a] {measure}": lambda measure: (Compares(RESULT, *measure),),
    "it is {period}": lambda period: period,
    "{side} control {first:stock} [,] and (control|have) {second:stock}": lambda side, first, second: (
        _both(_controls(side, first), _has(side, second))
    ),
    "{side} have {first:stock} [,] and control {second:stock}": lambda side, first, second: (
        _both(_has(side, first), _controls(side, second))
    ),
    "{side} control {pronoun} and have {stock}": lambda side, pronoun, stock: (
        _both(_is(pronoun, Cards(places=("field",), whose=side)), _has(side, stock))
    ),
    "{fact:past_fact} {_:on_activating}|you activated this (card|effect) while {fact:past_fact}": lambda fact: _earlier(fact),
    "{side} have {stock} {_:on_activating}": lambda side, stock: _earlier(_has(side, stock)),
    "you activated this (card|effect) during {periods} [while {fact:past_fact}]": lambda periods, fact=(): (
        _earlier(periods + fact)
    ),
    "you activated this (card|effect) in response to {triggers:effect_of} activation": lambda triggers: (
        _earlier((Answering(triggers, directly=True),))
    ),
    "this (card|effect) (is|was) activated as Chain Link {number} [{bound}]": lambda number, bound="=": (
        Compares(LinkNumber(), bound, number),
    ),
    "you {deed:participle} {stock} (when you activated this (card|effect)|at activation|{_:thereby})": _done_to,
    "you {deed:participle} (at least {number}|{number} or more|any) [cards|materials] [{_:whither}] "
    "[at activation|{_:thereby}]": lambda deed, number=1: _done_to(deed, ((">=", number, ANYTHING),)),
    "you {deed:participle} {number}": lambda deed, number: _done_to(deed, (("=", number, ANYTHING),)),
    "{stock} (is|was) {deed:participle} [{_:whither}] {_:thereby}": _done_to,
    "you used {stock} [as [{_:method}] material]": lambda stock: _among(OFFERED, stock),
    "there is {stock} among {pronoun}": _among,
    "{whose} {_:lp} is at least {number} {more} than (yours|your opponent's)": lambda whose, number, more: (
        _ahead(whose, number, more)
    ),
    "{whose} {_:lp} is {comparison} yours": lambda whose, comparison: (Compares(LifeOf(whose), comparison, LifeOf("you")),),
    "both players have the same {_:lp}": (Compares(LifeOf("you"), "=", LifeOf("opponent")),),
    "{side} (control|have) {number} or more {described} than you [do]": _more_than,
    "(both players|you and your opponent) (control|have) the same number of {described}"
    "|you control the same number of {described} as your opponent": _as_many,
    "you and your opponent have the same number of cards in hand": _as_many(Cards(places=("hand",))),
    "(there is|you have) {comparison:more} cards in your {described:pile} than your opponent's": _as_many,
    "the only {cards:described} is [exactly] {number} {what:described}": _exactly_these,
    "{pronoun} is the only {described}": lambda pronoun, described: (
        _both(_is(pronoun, described), (Compares(NumberOf(within(described, "field")), "=", 1),))
    ),
    "(all [of]|every|both) {cards:models} (is|was) [all] ([a] {what:described}|{what:adjective}|{what:location}) [< min. 1 >]"
    "|{cards} is all {what:location}": _all_are,
    "{side} have only {what:description} {cards:location}": lambda side, what, cards: (
        _only(adding(cards, MONSTER), what) if MONSTER in what.tests else None
    ),
    "{side} control {cards:description} with {number} [{bound}] different {what:property}": (
        lambda side, cards, what, number, bound="=": _variety(replace(cards, whose=side), what, number, bound)
    ),
    "{side} control [exactly] {number} [{bound}] [different] {what:property}": lambda side, what, number, bound="=": (
        _variety(replace(MONSTERS, whose=side), what, number, bound)
    ),
    "{side} have only 1 {what:property} of monster {location}": lambda side, what, location: (
        _variety(adding(location, MONSTER), what, 1)
    ),
    "{side} control (monsters in all of|a monster in each of) their Main Monster Zones": lambda side: (
        Compares(FreeZones(side), "=", 0),
    ),
    "{side} control a card in each of their Spell & Trap Zones": lambda side: (Compares(FreeZones(side, False), "=", 0),),
    "{number} [{bound}] {counter} is (on {cards:pronoun}|{cards:location})"
    "|you have {number} (+|{bound}) {counter} {cards:location}": lambda number, counter, cards, bound=">=": (
        Compares(FigureOf(f"{counter} counters".strip(), cards), bound, number),
    ),
    "{pronoun} has {stock} as [Xyz] material": lambda pronoun, stock: _present(stock, materials_of(pronoun)),
    "{pronoun} has {comparison} {number} {figure}": lambda pronoun, comparison, number, figure: (
        _is(pronoun, measuring(figure, comparison, number))
    ),
    "{pronoun} has {more} {figure} than {other:pronoun}": lambda pronoun, more, figure, other: (
        _is(pronoun, measuring(figure, more, FigureOf(figure, other)))
    ),
    "{cards:its} {figure} is different from its {other:figure}": lambda cards, figure, other: (
        _not((Compares(FigureOf(figure, cards), "=", FigureOf(other, cards)),))
    ),
    "{cards:its} {figure} becomes 0 {_:thereby}": lambda cards, figure: (DONE, Compares(FigureOf(figure, cards), "=", 0)),
    "{cards:its} original name (is|was) {names}": lambda cards, names: _is(cards, passing(Printed(names))),
    "{pronoun} (is|was) (the declared (card type|type [of card]|card)|that type of card) [{_:kind_of_card}]": lambda pronoun: (
        _is(pronoun, passing(_DECLARED))
    ),
    "{pronoun} points to no monsters": lambda pronoun: _not(_is(pronoun, related("pointing", MONSTERS))),
    "{cards:pointer} points to {pronoun}": lambda cards, pronoun: _is(pronoun, related("pointed-at", cards)),
    "{pronoun} is not {qualifiers}": lambda pronoun, qualifiers: _not(_holds(pronoun, qualifiers)),
    "{pronoun} is currently {qualifiers}": _holds,
    "{pronoun} {happening} and is still on the field": lambda pronoun, happening: _did(replace(pronoun, places=("field",)), happening),
    "{pronoun} (did|has) not {happening:bare_battle}": lambda pronoun, happening: _not(_did(pronoun, happening)),
    "{pronoun} was (Set|placed|put into play|equipped) by the effect of {cards}": lambda pronoun, cards: (
        (found := related_to("summoned-by", cards)) and _is(pronoun, found)
    ),
    "this card on the field was used as material": (
        exists(adding(SELF, Since((Trigger("move", EACH, marks=marked("material", "from:field")),), None))),
    ),
    "{doer} [has] {summoned} this turn": lambda doer, summoned: (
        _happened((Trigger("summon", player=doer, marks=marked(summoned)),))
    ),
    "{doer} Normal Summoned (/|or) Set [a monster] this turn": lambda doer: _happened(_normal_plays(doer)),
    "{doer} took [any] {marks:damage_of} this turn": lambda doer, marks: (
        _happened((Trigger("damage", player=doer, marks=marks),))
    ),
    "{doer} (did not take|has not taken) [any] {marks:damage_of} this turn": lambda doer, marks: (
        _happened((Trigger("damage", player=doer, marks=marks),), "=", 0)
    ),
    "{events} this Battle Phase": lambda events: _happened(events) if all(map(_is_of_a_battle, events)) else None,
    "an attack is occurring": (IN_BATTLE,),
    "the result (is|was) {number} heads": lambda number: (Compares(RESULT, "=", number),),
    "both is heads": (Compares(RESULT, ">=", 2),),
    "both is tails": (WRONG_CALL,),
    "the result was {numbers:pips}": rolled,
    "you roll a number other than {numbers:pips}": lambda numbers: _not(rolled(numbers)),
    "the result equals {amount}": lambda amount: (Compares(RESULT, "=", amount),),
    "{stock} is {location} {_:relative} {qualifiers}": lambda stock, location, qualifiers: (
        (where := merge(location, qualifiers)) and _present(stock, where)
    ),
    "{stock} is neither {first:location} nor {second:location}": lambda stock, first, second: (
        _both(_not(_present(stock, first)), _not(_present(stock, second)))
    ),
    "you did not {summoned:summons_of} {pronoun} [, or a card with the same name ,] [this turn|after activating this card]": (
        _not_summoned
    ),
    "{side} control {first:stock} and {other:side} control as many or fewer monsters": lambda side, first, other: (
        _both(_controls(side, first), _as_many(MONSTERS, "<=" if other == "you" else ">="))
    ),
    "{side} control {first:stock} [,] and have {more} {described} than (you|your opponent) [do]": (
        lambda side, first, more, described: _both(_controls(side, first), _more_than(side, described, more))
    ),
    "you {deed:participle} at least {number} cards [{_:whither}] , and have {stock}": lambda deed, number, stock: (
        _both(_done_to(deed, ((">=", number, ANYTHING),)), _has("you", stock))
    ),
    "this (card|effect) (is|was) activated as Chain Link {first:number} or {second:number}": lambda first, second: (
        AnyHolds(tuple((Compares(LinkNumber(), "=", each),) for each in (first, second))),
    ),
    "{pronoun} has {number} [{bound}] {figure} and {other:figure}": lambda pronoun, number, figure, other, bound="=": (
        _is(pronoun, passing(Measures(figure, bound, number), Measures(other, bound, number)))
    ),
    "{pronoun} mentions {other:pronoun}": lambda pronoun, other: _is(pronoun, related("mentioning", other)),
    "{pronoun} have the same {properties}": lambda pronoun, properties: (
        tuple(Compares(Variety(what, pronoun), "=", 1) for what in properties) if pronoun.ref != "it" else None
    ),
    "this card is [currently] equipped [as an Equip Card] to a monster": (exists(adding(SELF, ATTACHED)),),
    "(this card is|it is) treated as a Continuous (Spell|Trap) [Card] {_:by_its_effect}": (
        exists(Cards("self", (InState("back-row"),), ("field",))),
    ),
    "{pronoun} is equipped with {cards} {_:by_its_effect}": lambda pronoun, cards: _wears(cards, pronoun),
    "{number} [{bound}] {what:property} of monsters was used for this card's {_:method} Summon": (
        lambda number, what, bound="=": _variety(OFFERED, what, number, bound)
    ),
    "this card was {_:summoned} using [at least] {number} [{bound}] [different] {what:property} [of monsters|as material]": (
        lambda number, what, bound=">=": _variety(OFFERED, what, number, bound)
    ),
    "{number} or more cards is in the same column": lambda number: (
        exists(passing(Such((Compares(NumberOf(related("column", EACH)), ">=", number - 1),), seen=False))),
    ),
    "{pronoun} is the only card in its column": lambda pronoun: _not(_is(pronoun, related("column", Cards(places=("field",))))),
    "you can Pendulum Summon Level {number}": lambda number: tuple(
        exists(Cards("", (InState("scale"), Measures("scale", way, number)), ("field",), "you")) for way in ("<", ">")
    ),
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
    "while in {what:posture}": lambda what: _is(IT, what),
    "while attacking": _is(IT, related("is", ATTACKER)),
    "while {qualifiers}": lambda qualifiers: None if qualifiers.places else _holds(IT, qualifiers),
    "while equipped with {cards} {_:by_its_effect}": _wears,
})  # fmt: skip
phrases("bare_battle", {
    "attack|declare an attack|declared an attack": (Trigger("attack"),), "battle": (Trigger("battled", role="either"),),
})  # fmt: skip
phrase("on_resolving", "when this (effect|card) resolves|at resolution [of this effect]", True)
phrase(
    "on_activating",
    "when (you activated this (card|effect)|this (card|effect) was activated)|at [this card's] activation",
    True,
)
phrases("past_fact", {
    "{side} controlled {stock}": _controls,
    "{side} did not control {stock}": lambda side, stock: _not(_controls(side, stock)),
    "{side} had {stock}": _has,
    "only {side} controlled {stock}": lambda side, stock: _both(_controls(side, stock), _not(_controls(_other(side), stock))),
    "your {_:lp} was {comparison} your opponent's": lambda comparison: (Compares(LifeOf("you"), comparison, LifeOf("opponent")),),
    "{whose} {_:lp} was at least {number} {more} than (yours|your opponent's)": lambda whose, number, more: _ahead(whose, number, more),
})  # fmt: skip
phrases("damage_of", {"damage": (), "battle damage": marked("battle"), "effect damage": marked("effect")})
phrase(
    "summons_of",
    "{summoning} [or {other:summoning}] Summon",
    lambda summoning, other="": f"{summoning}|{other}".strip("|"),
)

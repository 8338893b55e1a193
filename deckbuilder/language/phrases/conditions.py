"""Phrases for what has to be so. A condition is a tuple, all of which must hold."""

from dataclasses import replace

from deckbuilder.language.grammar import phrase, phrases
from deckbuilder.language.phrases.nouns import MONSTERS, adding, merge, passing, within
from deckbuilder.language.terms import (
    DONE,
    RESULT,
    SELF,
    STILL_HERE,
    AnyHolds,
    Cards,
    Compares,
    Condition,
    Fails,
    FigureOf,
    Formula,
    InState,
    LifeOf,
    Now,
    NumberOf,
    Unless,
    exists,
)

Conditions = tuple[Condition, ...]
Stock = tuple[tuple[str, int, Cards], ...]
"""How many cards there have to be of each of some groups."""
YOUR_TURN, OPPONENTS_TURN, IN_BATTLE = Now("your turn"), Now("opponent's turn"), Now("battle")


def _stock(cards: Cards) -> Stock | None:
    parts = (replace(cards, also=()), *cards.also)
    if any(part.up_to or part.pick or part.ref or not isinstance(part.count, int | None) for part in parts):
        return None
    return tuple((">=", part.count if isinstance(part.count, int) else 1, replace(part, count=None)) for part in parts)


def _present(stock: Stock, where: Cards | None = None, *places: str) -> Conditions | None:
    conditions = []
    for comparison, number, cards in stock:
        if (placed := merge(cards, where)) is None:
            return None
        conditions.append(Compares(NumberOf(within(placed, *places)), comparison, number))
    return tuple(conditions)


def _is(pronoun: Cards, what: Cards) -> Conditions | None:
    cards = merge(pronoun, what)
    return (exists(cards),) if cards else None


def _only(cards: Cards, description: Cards) -> Conditions:
    return exists(cards), Compares(NumberOf(adding(cards, Fails(description.tests))), "=", 0)


def _lead(player: str, number: int) -> Conditions:
    ahead, behind = (
        NumberOf(replace(MONSTERS, whose=each)) for each in (player, "you" if player != "you" else "opponent")
    )
    return (Compares(Formula(ahead, "-", behind), ">=", number),)


phrases("stock", {
    "no {described}": lambda described: (("=", 0, described),),
    "{number} {bound} [of {whose}] {described}": lambda number, bound, described, whose="": (
        (cards := merge(described, Cards(whose=whose))) and ((bound, number, cards),)
    ),
    "{comparison} {number} [of {whose}] {described}": lambda comparison, number, described, whose="": (
        (cards := merge(described, Cards(whose=whose))) and ((comparison, number, cards),)
    ),
    "{cards}": _stock,
})  # fmt: skip
phrases("side", {"you": "you", "your opponent": "opponent", "they": "they"})
phrases("fact", {
    "this card (is|remains) [face-up] on (the|your side of the) field|this card is face-up": (STILL_HERE,),
    "{side} control {stock}": lambda side, stock: _present(stock, Cards(places=("field",), whose=side)),
    "{side} do not control {stock}": lambda side, stock: (
        (held := _present(stock, Cards(places=("field",), whose=side))) and (Unless(held),)
    ),
    "{side} have {stock}": lambda side, stock: _present(
        tuple((*rest, replace(cards, whose=side) if cards.whose == "they" else cards) for *rest, cards in stock),  # type: ignore[misc]
        Cards(whose=side),
        "field",
    ),
    "there is {stock}": lambda stock: _present(stock, None, "field"),
    "{stock} (is|remains) [face-up] {location}": lambda stock, location: _present(stock, location),
    "{stock} is not {location}": lambda stock, location: (held := _present(stock, location)) and (Unless(held),),
    "{stock} is [currently] (banished|removed from play)": lambda stock: _present(stock, Cards(places=("banished",))),
    "{pronoun} (is|remains) [in] {posture} [on (the|your side of the) field]": lambda pronoun, posture: _is(pronoun, posture),
    "{pronoun} (is|remains) {location}": lambda pronoun, location: _is(pronoun, location),
    "it remains face-up on the field": (exists(Cards("it", (InState("face-up"),))),),
    "{pronoun} (is|was) a {described}": lambda pronoun, described: _is(pronoun, described),
    "{pronoun} is not a {described}": lambda pronoun, described: (held := _is(pronoun, described)) and (Unless(held),),
    "it is the declared card": (exists(Cards("it", (InState("declared"),))),),
    "{pronoun} destroyed a monster by battle this turn": lambda pronoun: _is(pronoun, passing(InState("victorious"))),
    "{pronoun} was Tribute Summoned": lambda pronoun: _is(pronoun, passing(InState("tribute-summoned"))),
    "{pronoun} was Special Summoned": lambda pronoun: _is(pronoun, passing(InState("special-summoned"))),
    "this [card] is the only card in your hand": (Compares(NumberOf(Cards(places=("hand",), whose="you")), "=", 1),),
    "this card is the only {described}": lambda described: (Compares(NumberOf(within(described, "field")), "=", 1),),
    "(all|the only) {cards:described} is [in] {what:posture}": lambda cards, what: _only(cards, what),
    "(all|the only) {cards:described} is {what:described}": lambda cards, what: _only(cards, what),
    "{side} control [at least {number}] more monsters than (you|they|your opponent) [do]": (
        lambda side, number=1: _lead(side, number)
    ),
    "{quantum} is {measure}": lambda quantum, measure: None if isinstance(quantum, int) else (Compares(quantum, *measure),),
    "your {_:lp} is {comparison} your opponent's": lambda comparison: (Compares(LifeOf("you"), comparison, LifeOf("opponent")),),
    "your {_:lp} is higher": (Compares(LifeOf("you"), ">", LifeOf("opponent")),),
    "your {_:lp} is lower": (Compares(LifeOf("you"), "<", LifeOf("opponent")),),
    "your {_:lp} is at least {number} lower than your opponent's": lambda number: (
        Compares(Formula(LifeOf("opponent"), "-", LifeOf("you")), ">=", number),
    ),
    "{whose} hand is {number} [{bound}] [cards]": lambda whose, number, bound="=": (
        Compares(NumberOf(Cards(places=("hand",), whose=whose)), bound, number),
    ),
    "it has {number} {bound} {_:counter}": lambda number, bound: (Compares(FigureOf("counters", SELF), bound, number),),
    "(you|they) do [this|that]|you destroy any": (DONE,),
    "(you|they) (do not|cannot)": (Unless((DONE,)),),
    "you call it right|[the result is] heads": (Compares(RESULT, ">=", 1),),
    "you call it wrong|[the result is] tails": (Compares(RESULT, "=", 0),),
    "at least {number} of the results is heads": lambda number: (Compares(RESULT, ">=", number),),
    "you roll [a] {measure}": lambda measure: (Compares(RESULT, *measure),),
})  # fmt: skip
phrase("condition", "{fact} [[,] and [if] {condition}]", lambda fact, condition=(): fact + condition)
phrase("condition", "{fact} or [if] {condition}", lambda fact, condition: (AnyHolds((fact, condition)),))

phrases("period", {
    "your [own] turn|(your|the) Main Phase [1]|Main Phase 1": (YOUR_TURN,),
    "your opponent's turn": (OPPONENTS_TURN,),
    "(the|either player's) Battle Phase": (IN_BATTLE,),
    "your Battle Phase": (YOUR_TURN, IN_BATTLE),
    "(your opponent's|their) Battle Phase": (OPPONENTS_TURN, IN_BATTLE),
})  # fmt: skip
phrases("proviso", {
    "(if|while|as long as) {condition}": lambda condition: condition,
    "unless {condition}": lambda condition: (Unless(condition),),
    "[only] during {period} [only]": lambda period: period,
})  # fmt: skip

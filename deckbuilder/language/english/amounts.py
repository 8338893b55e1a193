"""Phrases for numbers that depend on the table, and for comparing them."""

from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.selectors import every, where_fallen
from deckbuilder.script.terms import (
    DECLARED,
    MATERIALS,
    OFFERED,
    RESULT,
    SELF,
    Amount,
    Cards,
    FigureOf,
    Formula,
    Happened,
    LifeOf,
    NumberOf,
    Result,
)
from deckbuilder.script.values import replace

_LIFE_GAP = Formula(LifeOf("you"), "~", LifeOf("opponent"))


def times(amount: Amount, factor: Amount | None) -> Amount:
    return amount if factor is None else factor if amount == 1 else Formula(amount, "*", factor)


def _number_of(cards: Cards) -> Amount | None:
    counted = every(cards)
    return NumberOf(where_fallen(counted)) if counted and not cards.ref else None


def _counters(counter: str, pronoun: Cards = SELF) -> Amount:
    return FigureOf(f"{counter} counters".strip(), pronoun)


phrases("bound", {"or (less|lower|fewer|below)": "<=", "or (more|higher|above|greater)|and higher": ">="})
phrases("more", {"more|higher|greater": ">", "less|lower|fewer": "<"})
phrases("comparison", {
    "{more} than": lambda more: more,
    "{more} than or equal to|equal to or {more} than": lambda more: f"{more}=",
    "equal to|the same as|exactly": "=", "at most": "<=", "at least": ">=", "over|above": ">", "under|below": "<",
})  # fmt: skip
phrases("measure", {
    "[equal to|of] {number} [points] [{bound}]": lambda number, bound="=": (bound, number),
    "[of] {comparison} {amount}": lambda comparison, amount: (comparison, amount),
})  # fmt: skip

phrase(
    "moved",
    "[that] [you|was] (destroyed|discarded|banished|Tributed|returned|sent|drawn|drew|removed [from play]|revealed) "
    "[to the Graveyard] [this way|by this effect|to activate this effect]",
    True,
)
phrases("tally", {
    "[the] {_:description} {_:moved}|(destroyed|discarded|returned|revealed) {_:description}": RESULT,
    "card sent to {piles} by this effect": lambda piles: NumberOf(replace(piles, ref="it")) if piles.whose else None,
    "{_:counter} you removed": RESULT,
    "{_:description} [you] (removed from play|banished) when you Special Summoned this card": NumberOf(OFFERED),
    "{counter} on {pronoun}": _counters,
    "[Xyz] material attached to this card": NumberOf(MATERIALS),
    "[of] your Standby Phases that have passed since this card was activated": FigureOf("turns", SELF),
    "[of] {cards:group_of_cards}": _number_of,
    "{first:names} and {second:described}": lambda first, second: NumberOf(
        Cards(tests=(first,), places=second.places, whose=second.whose, also=(second,))
    ),
    "times {events} this turn": lambda events: Happened(events),
})  # fmt: skip
phrases("per", {
    "per card": RESULT,
    "for (each|every) {tally}|per {tally}": lambda tally: tally,
    "for each {first:tally} and {second:per}": lambda first, second: Formula(first, "+", second),
    "for each": RESULT,
})  # fmt: skip
phrases("quantum", {
    "{number} [points]": lambda number: number,
    "([the] {cards:its} {figure}|the [combined|total] {figure} of {cards:pronoun}) [in the Graveyard]": FigureOf,
    "({cards:its} {figure}|the [combined|total] {figure} {cards:pronoun} had [while face-up]) on the field": (
        lambda figure, cards: FigureOf(figure if " " in figure else f"last {figure}", cards)
    ),
    "the (combined|total) {figure} of {cards:group_of_cards}": lambda figure, cards: (
        (group := every(cards)) and FigureOf(figure, group)
    ),
    "the [combined|total] number of {tally}": lambda tally: tally,
    "the number of {counter}": _counters,
    "the number {_:moved}|(the|that) result|the number rolled|the roll|the number of heads": RESULT,
    "the [Battle] damage [[that] [the monster] inflicted [to {_:victim}]|you took]|that damage": Result("damage"),
    "the same amount|that much": RESULT,
    "the amount you paid|the declared (number|Level)|the 1 declared by your opponent": DECLARED,
    "{whose} {_:lp}": lambda whose: LifeOf(whose) if whose != "each" else None,
    "the difference between (your {_:lp} and your opponent's [{_:lp}]|both players' {_:lp})": _LIFE_GAP,
    "the difference": Result("difference"),
})  # fmt: skip
phrases("amount", {
    "[an amount equal to] {quantum}": lambda quantum: quantum,
    "[an amount equal to] {quantum} (x|times) {number} [points]": lambda quantum, number: Formula(quantum, "*", number),
    "{number} (x|times) {quantum}": lambda quantum, number: Formula(quantum, "*", number),
    "{quantum} + {number}": lambda quantum, number: Formula(quantum, "+", number),
    "half [of] {quantum}": lambda quantum: Formula(quantum, "/", 2),
    "(double|twice) {quantum}": lambda quantum: Formula(quantum, "*", 2),
})  # fmt: skip

"""Phrases for numbers that depend on the table."""

from dataclasses import replace

from deckbuilder.language.grammar import phrase, phrases
from deckbuilder.language.phrases.nouns import every
from deckbuilder.language.terms import IT, PAID, RESULT, SELF, Amount, Cards, FigureOf, Formula, LifeOf, NumberOf


def times(amount: Amount, factor: Amount | None) -> Amount:
    return amount if factor is None else factor if amount == 1 else Formula(amount, "*", factor)


def negative(amount: Amount) -> Amount:
    return -amount if isinstance(amount, int) else Formula(0, "-", amount)


def _number_of(cards: Cards) -> Amount | None:
    counted = every(cards)
    return NumberOf(counted) if counted and not cards.ref else None


phrase("lp", "LP|Life Points|life", True)
phrase("its", "its|their", IT)
phrase("its", "{pronoun}'s", lambda pronoun: pronoun)
phrase(
    "moved",
    "[you] (destroyed|discarded|banished|Tributed|returned|sent|drawn|removed from play) [to the Graveyard] "
    "[this way|by this effect|to activate this effect]",
    True,
)
phrases("tally", {
    "{_:noun} {_:moved}|(destroyed|discarded|returned) {_:noun}": RESULT,
    "{_:counter} on {pronoun}": lambda pronoun: FigureOf("counters", pronoun),
    "{cards:group_of_cards}": _number_of,
})  # fmt: skip
phrase("per", "for (each|every) [of] {tally}", lambda tally: tally)
phrase("per", "for each {first:tally} and {second:per}", lambda first, second: Formula(first, "+", second))
phrase("per", "for each|per card", RESULT)

phrases("quantum", {
    "{number} [points]": lambda number: number,
    "{its} {figure}": lambda its, figure: FigureOf(figure, its),
    "the [combined|total] {figure} of {pronoun} [on the field|in the Graveyard]": lambda figure, pronoun: FigureOf(
        figure, pronoun
    ),
    "the Tributed monster's {figure} on the field|the {figure} the Tributed monster had on the field": (
        lambda figure: FigureOf(figure, PAID)
    ),
    "the [combined|total] number of {tally}": lambda tally: tally,
    "the number of counters": FigureOf("counters", SELF),
    "the number {_:moved}|(the|that) result|the number rolled|the number of heads": RESULT,
    "the [Battle] damage inflicted|that damage|that much": RESULT,
    "{whose} {_:lp}": lambda whose: LifeOf(whose) if whose != "each" else None,
})  # fmt: skip
phrases("amount", {
    "{quantum}": lambda quantum: quantum,
    "{quantum} x {number} [points]": lambda quantum, number: Formula(quantum, "*", number),
    "{quantum} + {number}": lambda quantum, number: Formula(quantum, "+", number),
    "half [of] {quantum}": lambda quantum: Formula(quantum, "/", 2),
    "(double|twice) {quantum}": lambda quantum: Formula(quantum, "*", 2),
})  # fmt: skip

phrase(
    "group_of_cards",
    "[a number of] {described} [,] equal to {amount}",
    lambda described, amount: replace(described, count=amount),
)
phrase(
    "group_of_cards",
    "{described} , up to {amount}",
    lambda described, amount: replace(described, count=amount, up_to=True),
)

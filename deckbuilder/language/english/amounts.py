"""Phrases for numbers that depend on the table, and for comparing them."""

from deckbuilder.language.english.pronouns import recalled
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.selectors import MONSTER, adding, every, materials_of, where_fallen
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
    FreeZones,
    Happened,
    LifeOf,
    NumberOf,
    Related,
    Result,
    Variety,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Deed

_LIFE_GAP = Formula(LifeOf("you"), "~", LifeOf("opponent"))


def times(amount: Amount, factor: Amount | None) -> Amount:
    return amount if factor is None else factor if amount == 1 else Formula(amount, "*", factor)


def _number_of(cards: Cards) -> Amount | None:
    counted = every(cards)
    if counted and any(isinstance(test, Related) and test.relation == "offered" for test in counted.tests):
        return NumberOf(
            replace(
                counted, ref="offered", tests=tuple(test for test in counted.tests if not isinstance(test, Related))
            )
        )
    return NumberOf(where_fallen(counted)) if counted and not cards.ref else None


def _number_done(description: Cards, deed: Deed) -> Amount | None:
    pronoun = recalled(deed=deed, many=True)
    return (
        pronoun and NumberOf(replace(pronoun, tests=pronoun.tests + description.tests))
        if not description.places
        else None
    )


def _sum_of(figures: tuple[str, ...], cards: Cards) -> Amount | None:
    group = cards if cards.ref else every(cards)
    if group is None:
        return None
    each = [FigureOf(figure, group) for figure in figures]
    return Formula(each[0], "+", each[1]) if each[1:] else each[0]


def _counters(counter: str, pronoun: Cards = SELF) -> Amount:
    return FigureOf(f"{counter} counters".strip(), pronoun)


phrases("bound", {"or (less|lower|fewer|below)": "<=", "or (more|higher|above|greater)|and higher": ">="})
phrases("more", {"more|higher|greater": ">", "less|lower|fewer": "<"})
phrases("comparison", {
    "{more} than": lambda more: more,
    "{more} than or equal to|equal to or {more} than": lambda more: f"{more}=",
    "[exactly] equal to|the same as|[equal] exactly": "=", "at most": "<=", "at least": ">=", "over|above": ">", "under|below": "<",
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
    "[the|of the] {description} {deed:done_to}": _number_done,
    "{description} {deed:done_to} to {piles} {_:thereby}": lambda description, deed, piles: _number_done(description, deed),
    "of {pronoun}": lambda pronoun: NumberOf(pronoun),
    "[Xyz] materials [that] [was|you] detached [{_:thereby}]|heads": RESULT,
    "[{_:method}] materials used for ({pronoun:its} [{_:method}] Summon|the Summon of {pronoun})": NumberOf(OFFERED),
    "different {property} (among|of) {cards:group_of_cards}": lambda property, cards: (group := every(cards)) and Variety(property, group),
    "[different] {property} {location}": lambda property, location: (
        Variety(property, adding(location, MONSTER)) if property in ("type", "attribute") else None
    ),
    "{counter} {location}": lambda counter, location: FigureOf(f"{counter} counters".strip(), location),
    "[Xyz] material (attached to {cards}|{cards:pronoun} has)": lambda cards: (
        (group := cards if cards.ref else every(cards)) and NumberOf(materials_of(group))
    ),
    "of its [Xyz] materials|[Xyz] material [attached]": NumberOf(MATERIALS),
    "[Xyz] material {location}": lambda location: NumberOf(materials_of(location)) if location.places == ("field",) else None,
    "(unused|unoccupied|empty) Main Monster Zone {side} have": lambda side: FreeZones(side),
    "(unused|unoccupied|empty) Spell & Trap Zone on the field": FreeZones("each", monsters=False),
    "{_:counter} [you|that was] removed [{_:thereby}]": RESULT,
    "{_:description} [you] (removed from play|banished) when you Special Summoned this card": NumberOf(OFFERED),
    "{counter} on {pronoun}": _counters,
    "[of] your Standby Phases that have passed since this card was activated": FigureOf("turns", SELF),
    "[of] {cards:group_of_cards}": _number_of,
    "{deed:participle} {description}": _number_done,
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
    "for every {number} {tally}": lambda number, tally: Formula(tally, "/", number) if number else None,
})  # fmt: skip
phrases("quantum", {
    "{number} [points]": lambda number: number,
    "([the] {cards:its} {figure}|the [combined|total] {figure} of {cards:pronoun}) [in the Graveyard]": FigureOf,
    "({cards:its} {figure}|the [combined|total] {figure} {cards:pronoun} had [while face-up]) on the field": (
        lambda figure, cards: FigureOf(figure if " " in figure else f"last {figure}", cards)
    ),
    "the (combined|total) {figures} of {cards}|{cards:its} (combined|total) {figures}": _sum_of,
    "the {figure} of {cards:group_of_cards}": lambda figure, cards: (
        FigureOf(figure, replace(cards, count=None)) if cards.extreme or any(isinstance(each, Related) for each in cards.tests) else None
    ),
    "the (highest|most) {figure} (among|of) {cards:group_of_cards}": lambda figure, cards: (
        (group := every(cards)) and FigureOf(figure, replace(group, extreme=("highest", figure)))
    ),
    "{cards:its} {figure} or {other:figure} [<|,] whichever is {more} [>]": lambda cards, figure, other, more: (
        Formula(FigureOf(figure, cards), "max" if more == ">" else "min", FigureOf(other, cards))
    ),
    "the difference (between|in) {left:quantum} and {right:quantum}": lambda left, right: Formula(left, "~", right),
    "the difference in {_:lp} [between you and your opponent]": _LIFE_GAP,
    "the (amount [of {_:lp}]|{_:lp}) [you] (gained|lost)|the {_:lp} [you] paid|that amount|the amount of damage [you took]|the damage (taken|inflicted)": Result("damage"),
    "the [combined|total] number of {tally}": lambda tally: tally,
    "the number of {counter}": _counters,
    "the number {_:moved}|that number|(the|that) result|the number rolled|the roll|the number of heads": RESULT,
    "the [Battle] damage [[that] [the monster] inflicted [to {_:victim}]|you took]|that damage": Result("damage"),
    "the same amount|that much": RESULT,
    "the amount you paid": DECLARED,
    "the declared (number|Level)|the 1 declared by your opponent": DECLARED,
    "{whose} {_:lp}": lambda whose: LifeOf(whose) if whose != "each" else None,
    "the difference between (your {_:lp} and your opponent's [{_:lp}]|both players' {_:lp})": _LIFE_GAP,
    "the difference": Result("difference"),
})  # fmt: skip
phrases("amount", {
    "[an amount equal to] {quantum}": lambda quantum: quantum,
    "[an amount equal to] {quantum} (x|times) {number} [points]": lambda quantum, number: Formula(quantum, "*", number),
    "{number} (x|times) {quantum}": lambda quantum, number: Formula(quantum, "*", number),
    "{quantum} + {number}": lambda quantum, number: Formula(quantum, "+", number),
    "{quantum} minus {number}": lambda quantum, number: Formula(quantum, "-", number),
    "half [of] {quantum}": lambda quantum: Formula(quantum, "/", 2),
    "(double|twice) {quantum}": lambda quantum: Formula(quantum, "*", 2),
})  # fmt: skip

"""Phrases that change what a card is: its figures, type and attribute. Each gives a tuple of effects."""

from deckbuilder.language.english.amounts import times
from deckbuilder.language.parser.grammar import phrases
from deckbuilder.script.effects import Becomes, Boost, CardRule, Effect
from deckbuilder.script.terms import EACH, IT, RESULT, Amount, Cards, FigureOf, Formula
from deckbuilder.script.values import replace

Effects = tuple[Effect, ...]
Figures = tuple[str, ...]


def about(cards: Cards, predicates: Effects) -> Effects:
    """The first effect takes the subject; the others follow it, so that a chosen card is chosen once."""
    same = cards if cards.count is None else IT
    return tuple(
        replace(effect, cards=same if index else cards) if isinstance(effect, Boost | CardRule | Becomes) else effect
        for index, effect in enumerate(predicates)
    )


def _boosts(figures: Figures, operator: str, amount: Amount) -> Effects:
    return tuple(Boost(IT, figure, operator, amount) for figure in figures)


def _change(sign: int, figures: Figures, amount: Amount, per: Amount | None = None) -> Effects:
    total = times(amount, per)
    return _boosts(figures, "+", total if sign > 0 else -total if isinstance(total, int) else Formula(0, "-", total))


def _raised(sign: int, figures_of: tuple[Figures, Cards], amount: Amount, per: Amount | None = None) -> Effects:
    return about(figures_of[1], _change(sign, figures_of[0], amount, per))


def _set(figures_of: tuple[Figures, Cards], amount: Amount) -> Effects:
    return about(figures_of[1], _boosts(figures_of[0], "=", amount))


def _scaled(figures_of: tuple[Figures, Cards], scale: int) -> Effects:
    return about(figures_of[1], _boosts(figures_of[0], "%", scale))


def _copied(figures_of: tuple[Figures, Cards], model: Cards) -> Effects:
    return about(figures_of[1], tuple(Boost(IT, each, "=", FigureOf(each, model)) for each in figures_of[0]))


def _swapped(figures_of: tuple[Figures, Cards]) -> Effects | None:
    figures, cards = figures_of
    pairs = zip(figures, figures[::-1], strict=True)
    return about(cards, tuple(Boost(IT, one, "=", FigureOf(two, EACH)) for one, two in pairs)) if figures[1:] else None


phrases("gains", {"(gains|gets|has) [+]": 1, "loses|(gets|has) minus": -1})
phrases("raises", {"increase|raise|boost": 1, "decrease|reduce|lower": -1})
phrases("raised", {"increases|is increased": 1, "decreases|is (decreased|reduced|lowered)": -1})
phrases("scale", {"double|doubled": 200, "halve|halved": 50, "triple|tripled": 300})
phrases("figures_of", {
    "the {figures} of {cards}": lambda figures, cards: (figures, cards),
    "{its} {figures}": lambda its, figures: (figures, its),
    "{cards:group_of_cards}'s {figures}": lambda cards, figures: (figures, cards),
})  # fmt: skip
phrases("change", {
    "{amount:number} [more|extra] {figures} [{per}]": lambda **change: change,
    "{figures} equal to {amount}": lambda **change: change,
    "that much {figures}": lambda figures: {"figures": figures, "amount": RESULT},
})  # fmt: skip
phrases("predicate", {
    "{gains} {change}": lambda gains, change: _change(gains, **change),
    "{gains} {change} and {more:change}": lambda gains, change, more: _change(gains, **change) + _change(gains, **more),
    "[gets|gains] + {number} / + {other:number}": lambda number, other: (
        _change(1, ("attack",), number) + _change(1, ("defense",), other)
    ),
    "+ {change}": lambda change: _change(1, **change),
    "minus {change}": lambda change: _change(-1, **change),
    "{sign:raises} [its] {figures} by {amount} [{per}]": _change,
    "has its {figures} {scale}": lambda figures, scale: _boosts(figures, "%", scale),
    "(becomes|is treated as) [a] {group} [Type] [monster]": lambda group: (Becomes(IT, "type", group.label),),
    "(becomes|is treated as) {element}": lambda element: (Becomes(IT, "attribute", element.label),),
    "becomes that Type": (Becomes(IT, "type"),),
    "becomes that Attribute": (Becomes(IT, "attribute"),),
    "becomes Level {number}": lambda number: _boosts(("level",), "=", number),
})  # fmt: skip
phrases("effects", {
    "{cards} {predicates}": about,
    "give {cards} [+] {change}": lambda cards, change: about(cards, _change(1, **change)),
    "{sign:raises} {figures_of} by {amount} [{per}]|{figures_of} {sign:raised} by {amount} [{per}]": _raised,
    "add {amount:number} to {figures_of}": lambda amount, figures_of: _raised(1, figures_of, amount),
    "{scale} {figures_of}|{figures_of} (is|becomes) {scale}": _scaled,
    "{figures_of} ([will] becomes [equal to]|is [equal to]|equals) {amount}": _set,
    "(make|have) {figures_of} [become] {amount}|(change|set|reduce) {figures_of} to {amount}": _set,
    "{figures_of} becomes (equal to {model:pronoun}'s|the same as the {_:figures} of {model:pronoun})": _copied,
    "(switch|swap) {figures_of}": _swapped,
    "switch the {figure} of those targets": lambda figure: (
        Boost(Cards("first"), figure, "=", FigureOf(figure, Cards("second"))),
        Boost(Cards("second"), figure, "=", FigureOf(figure, Cards("first"))),
    ),
    "downgrade {cards} by {number} Levels": lambda cards, number: (Boost(cards, "level", "+", -number),),
    "the Attribute of {cards} is also treated as {traits:all_traits}": lambda cards, traits: tuple(
        Becomes(cards, "attribute", trait.label, besides=True) for trait in traits
    ),
})  # fmt: skip

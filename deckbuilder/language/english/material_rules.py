"""Phrases for what a monster can be as material. Each gives a tuple of effects."""

from collections.abc import Callable

from deckbuilder.language.english.figures import Effects, about
from deckbuilder.language.parser.grammar import phrases
from deckbuilder.script.effects import CardRule
from deckbuilder.script.rule_names import CardRuleName
from deckbuilder.script.selectors import (
    adding,
    every,
    merge,
    of_player,
    passing,
)
from deckbuilder.script.terms import (
    IT,
    SELF,
    Amount,
    Cards,
    Fails,
    Has,
)
from deckbuilder.script.values import replace


def _of_methods(methods: tuple[str, ...]) -> Cards:
    return passing(Has(frozenset(f"kind:{each}" for each in methods), " or ".join(methods)))


def _no_material(methods: tuple[str, ...] = (), but: Cards | None = None) -> Effects | None:
    kinds, spared = _of_methods(methods or ("fusion", "synchro", "xyz", "link")), but and every(but)
    if but and not spared:
        return None
    return (CardRule("no-material", IT, adding(kinds, Fails(spared.tests)) if spared else kinds),)


def _as_material(rule: CardRuleName, amount: Amount = 0) -> Callable[..., Effects | None]:
    def build(cards: Cards = SELF, method: str = "", monster: Cards | None = None) -> Effects | None:
        made = merge(_of_methods((method,)) if method else None, monster)
        group, against = cards if cards.ref else every(cards), made and (made if made.ref else every(made))
        return (CardRule(rule, group, against, amount),) if group and against else None

    return build


_AT_HOME = replace(SELF, places=("extra",))


phrases("when_material", {
    "if this card [you control|on the field] (would be|is) used as [a] {method} Material [Monster] [for [the {_:method} Summon of] {monster:cards}]"
    "|if you {method} Summon [{monster:cards}] using this card [you control] [as material]"
    "|if this card [you control] (would be|is) used [as material] for (a {method} Summon|the {method} Summon of {monster:cards})"
    "|for (a {method} Summon|the {method} Summon of {monster:cards})": lambda method, monster=None: (
        (made := merge(_of_methods((method,)), monster)) and every(made)
    ),
})  # fmt: skip
phrases("forbidden", {
    "be used as [a] {methods} Material [Monster]|be used as [a|an] [{_:method}] material [Monster] for (a|an) {methods} Summon": _no_material,
    "be used as [a] material": _no_material,
    "be used as [a|an] {methods} Material [Monster] [,] except for the {_:method} Summon of {but:cards}": _no_material,
    "be used as [a] material for (a|an) {methods} Summon [,] except (for|of) [the {_:method} Summon of] {but:cards}": _no_material,
})  # fmt: skip
phrases("effects", {
    "{nobody} use {cards} as {methods} Material": lambda nobody, cards, methods: (
        (effects := _no_material(methods)) and about(of_player(nobody, cards), effects)
    ),
    "{made:when_material} , you can treat (it|this card) as a non Tuner [monster]": lambda made: _as_material("may-be-non-tuner")(SELF, "", made),
    "{made:when_material} , you can treat (it|this card) as a Tuner [monster]": lambda made: _as_material("may-be-tuner")(SELF, "", made),
    "{made:when_material} , you can treat (it|this card) as [a] Level {numbers} [monster]": lambda made, numbers: tuple(
        CardRule("material-level", SELF, made, number) for number in numbers
    ),
    "{made:when_material} , all other [{_:method}] materials [Monsters] must be {cards}": lambda made, cards: (
        (group := every(cards)) and (CardRule("picks-its-fellows", group, made),)
    ),
    "{made:when_material} , {cards} can [also] be used as [1 of the other] materials": lambda made, cards: (
        (group := every(cards)) and (CardRule("extra-material", group, made, cards.count or 0),)
    ),
    "for this card's Synchro Summon , you can treat {cards} as a Tuner": lambda cards: _as_material("may-be-tuner")(cards, "", _AT_HOME),
    "you can also use {cards} as material to {_:method} Summon this card": lambda cards: (
        (group := every(cards)) and (CardRule("extra-material", group, _AT_HOME, cards.count or 0),)
    ),
    "if {_:cards} would be used as {method} Material [for {monster:cards}] , this card in your hand can also be used as material": (
        lambda method, monster=None: _as_material("extra-material")(replace(SELF, places=("hand",)), method, monster)
    ),
})  # fmt: skip

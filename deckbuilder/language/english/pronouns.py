"""Phrases that point back at cards: this one, the target, the attacker."""

from deckbuilder.language.english.nouns import measuring
from deckbuilder.language.parser.grammar import phrases
from deckbuilder.script.selectors import (
    ATTACHED,
    adding,
    merge,
)
from deckbuilder.script.terms import (
    AIMED,
    ATTACKED,
    ATTACKER,
    CAUSE,
    EQUIPPED,
    FOE,
    IT,
    OFFERED,
    PAID,
    REST,
    SELF,
    THAT,
    THEM,
    WORN,
    Cards,
    Has,
    Related,
)
from deckbuilder.script.values import replace


def _recalled(cards: Cards, description: Cards) -> Cards | None:
    """A pronoun keeps what it says a card is, but not how it lay or its figures, which may have changed since."""
    if description.count is not None:
        return None
    return Cards(cards.ref, tuple(test for test in description.tests if isinstance(test, Has)))


phrases("self", {
    "this [1] [{posture}] (card|monster)|§": lambda posture=None: merge(SELF, posture),
    "this banished card": Cards("self", places=("banished",)),
    "this attacking card": Cards("self", (Related("is", ATTACKER),)),
    "this Equip [Spell] Card": adding(SELF, ATTACHED),
    "this (spell|magic|trap|equipment) [card]": SELF,
})  # fmt: skip
phrases("pronoun", {
    "{self}": lambda self: self,
    "{self} {location}": lambda self, location: merge(self, replace(location, whose="", tests=())),
    "{self} in your possession": lambda self: self,
    "{self} with {number} {counter} on it": lambda self, number, counter: (
        merge(self, measuring(f"{counter} counters".strip(), ">=", number))
    ),
    "(1|the) card (they|you) just drew": IT,
    "that {_:description} in (your|the|their) Graveyard": THAT,
    "{self} in {posture}": lambda self, posture: merge(self, posture),
    "it|they|him|her": IT,
    "them": THEM,
    "(that|those|the) (targeted|selected|chosen) {description}": lambda description: _recalled(AIMED, description),
    "that equipped monster": WORN,
    "(that|those|these|both [those]|all those) [destroyed] {description} [with {number} {bound} {figure}]": (
        lambda description, **_: _recalled(THAT, description)
    ),
    "(that|those|both [those]|the) target": AIMED,
    "the (destroyed|returned|banished|controlled|excavated|Summoned) {description}": (
        lambda description: _recalled(THAT, description)
    ),
    "the (monster|card|Token|(Spell|Trap|Magic|Equip [Spell]) Card) [that was returned to the hand]": THAT,
    "(all|the) (monsters|cards) [that were] (Special Summoned|affected) (by this effect|[in] this way)": THAT,
    "all (the|excavated|revealed) cards": replace(THAT, also=(REST,)),
    "the 1st target": Cards("first"),
    "the 2nd target": Cards("second"),
    "the (Tributed|discarded|sent) {_:description}": PAID,
    "[the] equipped monster|the equipped {_:name}|the monster that this card is equipped to": EQUIPPED,
    "(its|the) (wielder|wearer|bearer)": EQUIPPED,
    "[a|the|1 of] [{whose}] {description} [{_:controlled}] [that is|that's] equipped with this card": (
        lambda description, whose="": merge(EQUIPPED, description)
    ),
    "the (attacking|attacker) [monster] [{location}]|(an|your opponent's) attacking monster [{location}]": (
        lambda location=None: merge(ATTACKER, location)
    ),
    "(the|your|an) attacked [{posture}] monster [{location}]|the attack target|the defender": (
        lambda posture=None, location=None: merge(ATTACKED, posture, location)
    ),
    "(the|that) (opponent's|opposing|enemy) [battling] {singular} monster [(it is battling|that battles it)]": FOE,
    "(the|a) monster that (destroyed|destroys) (it|this (card|monster)) [(as a result of|by) battle]": CAUSE,
    "(the|any) (remaining [{_:number}]|other [excavated]) cards|the rest": REST,
    "(the [{_:number}]|1) monsters [that] (you Tributed|[from the Graveyard that] was used) for "
    "(its Tribute Summon|the Tribute Summon of this card)": OFFERED,
})  # fmt: skip
phrases("its", {"its|their|his|her": IT, "{pronoun}'s": lambda pronoun: pronoun})

"""Sentences about the card itself: how it is summoned and what it counts as. Each gives a piece of a `Script`."""

from deckbuilder.cards.names import fold
from deckbuilder.cards.vocabulary import tag
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import Ability, Script
from deckbuilder.script.effects import Arrival, Send, Steps, Summon
from deckbuilder.script.selectors import MONSTER, named, parts
from deckbuilder.script.terms import SELF, Cards, Conditions, Unless, exists
from deckbuilder.script.values import replace

LISTED = Cards("listed")
"""Stands for the card's own fusion materials until the whole text is known."""
_ANYHOW = Arrival()
_WAYS = ("normal", "flip", "special")


def _restricted(*restrictions: str) -> Script:
    return Script(restrictions=frozenset(restrictions))


def _own_summon(
    setup: Steps = (), conditions: Conditions = (), places: tuple[str, ...] = ("hand",), arrival: Arrival = _ANYHOW
) -> Script:
    way = Ability("", (), conditions, setup, (Summon(SELF, arrival, proper=True),), optional=True, quiet=True)
    return Script(abilities=tuple(replace(way, place=place) for place in places))


def _must(own_way: Script, *restrictions: str) -> Script:
    return replace(own_way, restrictions=frozenset(restrictions))


def _summonable(ways: str, conditions: Conditions) -> Script | None:
    if not {"synchro", "xyz", "link", "pendulum"}.isdisjoint(ways.split("|")):
        return None
    return Script(summon_conditions=tuple((way, each) for way in ways.split("|") for each in conditions))


def _summoned_by(names: frozenset[str], restriction: str) -> Script:
    return Script(summoned_by=tuple(sorted(names)), restrictions=frozenset({restriction}))


def _in_hand(cards: Cards) -> Script:
    held = (replace(part, places=("hand",), whose="you", count=None) for part in parts(cards))
    return Script(wins_when=tuple(map(exists, held)))


phrase("this_card", "this (card|monster)|§", True)
phrase("no_other_way", "[,] and cannot be Special Summoned by other ways", True)
phrase("with_the_above", "(with|using) the above [Fusion|Xyz] Materials [Monsters]", True)
phrase("origins", "< {location} >", lambda location: location.places)
phrases("own_cost", {
    "{payments}": lambda payments: payments,
    "Tribute the same number of monsters needed for a Tribute Summon < normally {number} >": lambda number: (
        (Send(Cards("", (MONSTER,), ("field",), "actor", number), "graveyard", "sacrifice"),) if number else ()
    ),
    "(banish|remove from play) the above cards (you control|on your side of the field)": (Send(LISTED, "banished"),),
    "send the above cards you control to the Graveyard": (Send(LISTED, "graveyard"),),
    "Tribute the above cards you control": (Send(LISTED, "graveyard", "sacrifice"),),
    "shuffle the above cards you control into the Deck": (Send(LISTED, "deck"),),
})  # fmt: skip
phrase(
    "own_terms", "[{places:origins}] [{arrival}] by {setup:own_cost} [[,] while {conditions:condition}]", _own_summon
)
phrase("own_way", "[Special] Summoned {own_terms}", lambda own_terms: own_terms)
phrases("ways", {"Summoned": "|".join(_WAYS), "{summoned}": lambda summoned: summoned})

phrases("declaration", {
    "{materials}": lambda materials: Script(procedure=materials),
    "[{_:this_card}] cannot be Normal Summoned (/|or [Normal]) Set": _restricted("no-normal-summon"),
    "[{_:this_card}] cannot be Normal Summoned < but can be Normal Set >": _restricted("set-only"),
    "[{_:this_card}] cannot be Special Summoned": _restricted("no-special-summon"),
    "[{_:this_card}] cannot be Special Summoned from the Graveyard": _restricted("no-revival"),
    "[{_:this_card}] cannot be {ways} unless {conditions:condition}": _summonable,
    "[{_:this_card}] can only be {ways} (if|while) {conditions:condition}": _summonable,
    "[{_:this_card}] cannot be {ways} while {condition}": lambda ways, condition: (
        _summonable(ways, (Unless(condition),))
    ),
    "must be {_:method} Summoned [{_:no_other_way}]": _restricted("own-way-only"),
    "{_:this_card} cannot be Special Summoned except by (Fusion|Synchro) Summon": _restricted("own-way-only"),
    "must first be {_:method} Summoned|you can Ritual Summon this card with {_:names}"
    "|{_:this_card} can only be Ritual Summoned with the Ritual Spell Card , {_:name}": _restricted("own-way-first"),
    "must be {_:method} Summoned {_:with_the_above} [{_:no_other_way}]": _restricted("own-way-only", "no-substitutes"),
    "must first be {_:method} Summoned {_:with_the_above}": _restricted("own-way-first", "no-substitutes"),
    "must be Special Summoned by its own effect [{_:no_other_way}]": _restricted("own-way-only"),
    "must be Special Summoned by a card effect": _restricted("no-normal-summon"),
    "a Fusion Summon of {_:this_card} can only be (done|conducted) with the above [Fusion] Material [Monsters]": (
        _restricted("no-substitutes")
    ),
    "must first be {own_way}": lambda own_way: _must(own_way, "own-way-first"),
    "must be {own_way} [{_:no_other_way}]|{_:this_card} cannot be Special Summoned except {own_way:own_terms}": (
        lambda own_way: _must(own_way, "own-way-only")
    ),
    "{_:this_card} can only be {own_way}": lambda own_way: _must(own_way, "own-way-first", "no-normal-summon"),
    "[if {conditions:condition} ,] you can Special Summon (this card|it) {places:origins} [{arrival}] "
    "[by {setup:payments}]": _own_summon,
    # Without a colon, the older wording is a summoning procedure too.
    "[if {conditions:condition} ,] you can Special Summon this card from your hand [{arrival}] [by {setup:payments}]": (
        _own_summon
    ),
    "must be Special Summoned (by|with) [the effect of] {names} [{_:no_other_way}]": lambda names: (
        _summoned_by(names.tags, "own-way-only")
    ),
    "{_:this_card} cannot be Special Summoned except by the effect of {names}": lambda names: (
        _summoned_by(names.tags, "own-way-only")
    ),
    "must first be Special Summoned (by|with) {names}": lambda names: _summoned_by(names.tags, "own-way-first"),
    "{_:this_card} can only be placed on the field by the effect of {_:name}": _restricted("not-played"),
    "you can only control 1 [face-up] {_:name}": _restricted("unique"),
    "(a|1) monster can only be equipped with 1 Union Monster at a time": _restricted("one-union"),
    "this card's activation and effect cannot be negated [by any other card]": _restricted("unstoppable"),
    "(you can substitute this card|this card can stand in) for any 1 Fusion Material [Monster] "
    "[, but the other Fusion Material Monsters must be correct]": _restricted("substitute"),
    "this card [in your hand , field , or Graveyard] can be used as a substitute for any 1 Fusion Material whose name "
    "is mentioned on the Fusion Monster Card , but the other materials must be correct": _restricted("substitute"),
    "if you have {cards} in addition to this card in your hand , you win the Duel": _in_hand,
    "if you have [this card (,|and)] {cards} in your hand , you win the Duel": _in_hand,
    "you win the Duel (if|while|when) your hand holds this card (,|and) {cards}": _in_hand,
    "this card ['s name] is always treated as {name}": lambda name: Script(treated_as=named(name).tags),
    "this card is always treated as a {name} (card|monster)": lambda name: (
        Script(treated_as=frozenset({f"in:{fold(name)}"}))
    ),
    "this card is (not|never) treated as a {name} card": lambda name: (
        Script(treated_as=frozenset({f"not in:{fold(name)}"}))
    ),
    "this card is [also] a {group} monster": lambda group: Script(treated_as=frozenset({tag("type", group.label)})),
})  # fmt: skip

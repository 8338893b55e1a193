"""Phrases that bring monsters: Special Summons, tokens, fusions and rituals."""

from dataclasses import replace
from typing import Any

from deckbuilder.cards.card import Card
from deckbuilder.language.effects import Arrival, Fuse, MakeTokens, Ritual, Steps, Summon
from deckbuilder.language.grammar import phrase, phrases
from deckbuilder.language.phrases.actions import one_of_each
from deckbuilder.language.phrases.nouns import MONSTER, MONSTERS, adding, every, named, passing, within
from deckbuilder.language.terms import Cards, InState

_POSTURES = ("attack", "defense", "face-up", "face-down")
OWN_MATERIALS = replace(MONSTERS, places=("hand", "field"), whose="actor")


def _summon(cards: Cards, arrival: Arrival | None = None, proper: bool = False) -> Steps | None:
    parts = (cards, *cards.also)
    if not cards.ref and any(isinstance(test, InState) and test.state in _POSTURES for test in cards.tests):
        return None
    if not all(part.ref or part.places for part in parts) or any("field" in part.places for part in parts):
        return None
    return (Summon(adding(one_of_each(cards), MONSTER), arrival or Arrival(), proper),)


def _arrival(posture: Cards) -> Arrival:
    states = {getattr(test, "state", "") for test in posture.tests}
    return Arrival(next(iter(states & {"attack", "defense"}), ""), "face-down" in states)


def _both(first: Arrival, second: Arrival | None = None) -> Arrival:
    if second is None:
        return first
    side = first.side if first.side != "actor" else second.side
    return Arrival(first.mode or second.mode, first.face_down or second.face_down, side)


def _tokens(number: int, name: str, profile: dict[str, Any], arrival: Arrival | None = None) -> Steps | None:
    if not {"attack", "defense"} <= profile.keys() or not 0 < number <= 12:
        return None
    single = name.removesuffix("s") if name.endswith("Tokens") else name
    token = Card(single, ("monster",), subtypes=("normal", "token"), **{"level": 1, **profile})
    return (MakeTokens(token, number, arrival or Arrival()),)


def _ritual(cards: Cards, sacrifices: Cards = OWN_MATERIALS, levels: int = 0, exactly: bool = False) -> Steps | None:
    monster = every(cards)
    return monster and (Ritual(within(monster, "hand", "unmade", whose="actor"), sacrifices, levels, exactly),)


phrases("manner", {
    "[,] in {posture}": _arrival,
    "(to|on) your [side of the] field": Arrival(),
    "(to|on) your opponent's [side of the] field": Arrival(side="opponent"),
})  # fmt: skip
phrase("arrival", "{first:manner} [{second:manner}]", _both)
phrases("token_trait", {
    "{group} [Type]": lambda group: {"types": (group.label,)},
    "{element}": lambda element: {"attributes": (element.label.title(),)},
    "Level {number}|{number} Stars": lambda number: {"level": number},
    "(ATK|attack) {number}|{number} (ATK|attack)": lambda number: {"attack": number},
    "(DEF|defence) {number}|{number} (DEF|defence)": lambda number: {"defense": number},
})  # fmt: skip
phrase("profile", "{trait:token_trait} [(/|,|and) {profile}]", lambda trait, profile=None: trait | (profile or {}))

phrases("deed", {
    "[select and] [Special] Summon {cards} [{arrival}]": _summon,
    "[Special] Summon {cards} [{arrival}] , ignoring (its|the) Summoning conditions": (
        lambda cards, arrival=None: _summon(cards, arrival, proper=True)
    ),
    "[Special] Summon {cards:pronoun} (from (the|your|their) Graveyard|< from your hand >) [{arrival}]": _summon,
    "([Special] Summon|create) {number} {name} (< {profile} >|with {profile}) [{arrival}]": _tokens,
    "Fusion Summon {cards} , using monsters {location} as [Fusion] Material": lambda cards, location: (
        Fuse(within(cards, "extra", whose="actor"), replace(location, tests=(MONSTER,))),
    ),
    "fuse {described}": lambda described: (Fuse(replace(MONSTERS, places=("extra",), whose="actor"), within(described, "hand", "field", whose="actor")),),
    "Ritual Summon {name} [{arrival}]": lambda name, arrival=None: (
        Summon(Cards("", (named(name),), ("hand", "unmade", "deck"), "actor", 1), arrival or Arrival(), proper=True),
    ),
})  # fmt: skip
phrase("ritual_monster", "this card (is|can be) used to Ritual Summon {cards}", _ritual)
phrase("ritual_place", "from (your hand or field|the field or your hand)|as a Tribute", True)
phrases("ritual_cost", {
    "you must also (Tribute|offer) [a] monsters [{_:ritual_place}] whose [total] Levels [Stars] (equal|is) {number} or more "
    "[{_:ritual_place}] [{_:ritual_place}]": lambda number: (number, False),
    "you must also Tribute monsters [{_:ritual_place}] whose total Levels exactly equal the Level of the Ritual Monster "
    "you Ritual Summon": (0, True),
})  # fmt: skip

phrase("material", "{name}", lambda name: (passing(named(name)),))
phrase("material", "{number} {described}", lambda number, described: (described,) * number if 0 < number <= 5 else None)
phrase("materials", "{material} + {rest:material}", lambda material, rest: material + rest)
phrase("materials", "{material} + {rest:materials}", lambda material, rest: material + rest)

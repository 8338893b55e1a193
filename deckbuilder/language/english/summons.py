"""Phrases that bring monsters: Special Summons, tokens, fusions and rituals."""

from typing import Any

from deckbuilder.cards.card import Card
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.effects import Arrival, Fuse, MakeTokens, NormalSummon, Ritual, Steps, Summon
from deckbuilder.script.selectors import (
    MONSTER,
    MONSTERS,
    POSTURES,
    adding,
    every,
    merge,
    named,
    one_of_each,
    parts,
    posture_of,
    within,
)
from deckbuilder.script.terms import SELF, Cards
from deckbuilder.script.values import replace

OWN_MATERIALS = replace(MONSTERS, places=("hand", "field"), whose="actor")
_ANYHOW = Arrival()
_MOST_TOKENS = 12


def summon(
    cards: Cards, arrival: Arrival = _ANYHOW, location: Cards | None = None, proper: bool = False
) -> Steps | None:
    """A card that is not on the field has no posture, so one that is named is how it arrives."""
    if cards.ref and location:
        location = Cards(places=location.places) if cards.ref == "self" else None
    placed = merge(cards, location)
    if placed is None:
        return None
    for part in parts(placed):
        if not part.ref and (not part.places or "field" in part.places or not POSTURES.isdisjoint(part.tests)):
            return None
    if cards.ref == "self" and any(test in POSTURES for test in cards.tests):
        return None  # "This card in Defense Position" says how it arrives.
    return (Summon(adding(one_of_each(placed), MONSTER), arrival, proper),)


def _arrival(posture: Cards) -> Arrival:
    mode, face = posture_of(posture)
    return Arrival(mode, face == "down")


def _both(first: Arrival, second: Arrival = _ANYHOW) -> Arrival:
    side = first.side if first.side != "actor" else second.side
    return Arrival(first.mode or second.mode, first.face_down or second.face_down, side)


def _tokens(name: str, profile: dict[str, Any], number: int = 1, arrival: Arrival = _ANYHOW) -> Steps | None:
    if not {"attack", "defense"} <= profile.keys() or not 0 < number <= _MOST_TOKENS:
        return None
    single = name.removesuffix("s") if name.endswith("Tokens") else name
    token = Card(single, ("monster",), subtypes=("normal", "token"), **{"level": 1, **profile})
    return (MakeTokens(token, number, arrival),)


def _ritual(cards: Cards) -> Steps | None:
    monster = every(cards)
    return (Ritual(within(monster, "hand", "unmade", whose="actor"), OWN_MATERIALS),) if monster else None


def _fuse(cards: Cards, location: Cards, to: str = "graveyard") -> Steps:
    materials = replace(
        location, tests=(MONSTER,), whose="actor" if location.whose in ("you", "they") else location.whose
    )
    return (Fuse(within(replace(cards, whose="actor"), "extra"), materials, to),)


phrases("manner", {
    "[,] in {posture}": _arrival,
    "in face-up Attack [Position] or [face-up] Defense Position": _ANYHOW,
    "in face-up Attack Position or face-down Defense Position": Arrival("either"),
    "(to|on|onto) (your|the) [side of the] field": _ANYHOW,
    "(to|on|onto) their [side of the] field": Arrival(side="they"),
    "(to|on) your opponent's [side of the] field": Arrival(side="opponent"),
})  # fmt: skip
phrase("arrival", "{first:manner} [{second:manner}]", _both)
phrases("token_trait", {
    "{group} [Type]": lambda group: {"types": (group.label,)},
    "{element}": lambda element: {"attributes": (element.label.title(),)},
    "Level {number}|{number} Stars": lambda number: {"level": number},
    "(ATK|attack) {number}|{number} (ATK|attack)": lambda number: {"attack": number},
    "(DEF|defence) {number}|{number} (DEF|defence)": lambda number: {"defense": number},
    "{number} (ATK|attack) (and|/) (DEF|defence)": lambda number: {"attack": number, "defense": number},
})  # fmt: skip
phrase("profile", "{trait:token_trait} [(/|,|and) {profile}]", lambda trait, profile=None: trait | (profile or {}))
phrase("summon", "[Special] Summon|play", True)
phrases("sacrifices", {"without Tributing|without a Tribute": 0, "with {number} Tributes": lambda number: number})

phrases("deed", {
    "{_:summon} {cards} [{arrival}] [{location}]": summon,
    "{_:summon} ({location} {cards} [{arrival}]|{cards:pronoun} {location} {arrival})": summon,
    "{_:summon} {cards:pronoun} < {location} > [{arrival}]": summon,
    "{_:summon} {cards} [{arrival}] , ignoring (its|the) Summoning conditions": (
        lambda cards, arrival=_ANYHOW: summon(cards, arrival, proper=True)
    ),
    "(revive|resurrect|bring back) {cards} [{arrival}]": lambda cards, arrival=_ANYHOW: (
        summon(within(cards, "graveyard", whose="you"), arrival)
    ),
    "return {cards} to (the|your) field": summon,
    "([Special] Summon|create) (a|{number}) {name} [Tokens] (< {profile} >|with {profile}) [{arrival}]": _tokens,
    "([Special] Summon|create) (a|{number}) [{word:strange}] Tokens (< {profile} >|with {profile}) [{arrival}]": (
        lambda word="", **rest: _tokens(f"{word} Token".strip(), **rest)
    ),
    "([Special] Summon|create) (a|{number}) {attack:number} / {defense:number} Tokens": (
        lambda number=1, **profile: _tokens("Token", profile, number)
    ),
    "Normal Summon (this card|it) {sacrifices}": lambda sacrifices: (NormalSummon(SELF, sacrifices, may_set=False),),
    "Normal Summon (/|or) Set (this card|it) {sacrifices}": lambda sacrifices: (NormalSummon(SELF, sacrifices),),
    "Normal Summon (/|or) Set {cards}": lambda cards: (
        (NormalSummon(within(cards, "hand", whose="actor"), extra=True),) if cards.count == 1 else None
    ),
    "Fusion Summon {cards}  [,] using monsters {location} as [Fusion] Material": _fuse,
    "Fusion Summon {cards} , by banishing Fusion Materials (mentioned|listed) on it {location}": (
        lambda cards, location: _fuse(cards, location, "banished")
    ),
    "fuse [2 or more] {described} [into 1]": lambda described: (
        Fuse(replace(MONSTERS, places=("extra",), whose="actor"), within(described, "hand", "field", whose="actor")),
    ),
    "[Ritual] Summon {name} [{arrival}]": lambda name, arrival=_ANYHOW: (
        Summon(Cards("", (named(name),), ("hand", "unmade", "deck"), "actor", 1), arrival, proper=True),
    ),
})  # fmt: skip
phrase("ritual_monster", "this card (is|can be) used to Ritual Summon {cards}", _ritual)
phrase(
    "ritual_monster",
    "Tribute monsters whose [total] Levels (equal|is) {number} or more (;|to) Ritual Summon {cards}",
    lambda number, cards: (steps := _ritual(cards)) and (replace(steps[0], levels=number),),
)
phrase("ritual_place", "from (your hand or field|the field or your hand)|as a Tribute", True)
phrases("ritual_cost", {
    "you must also (Tribute|offer) [a] monsters [{_:ritual_place}] whose [total] Levels [Stars] (equal|is) {number} "
    "or more [{_:ritual_place}] [{_:ritual_place}]": lambda number: (number, False),
    "you must also Tribute monsters [{_:ritual_place}] whose total Levels exactly equal the Level of the Ritual "
    "Monster you Ritual Summon": (0, True),
})  # fmt: skip

"""Phrases that bring monsters: Special Summons, tokens, fusions and rituals."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from deckbuilder.cards.card import Card
from deckbuilder.language.english.afterthoughts import amended
from deckbuilder.language.english.amounts import times
from deckbuilder.language.english.figures import Effects, about
from deckbuilder.language.english.joining import if_so, lasting
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import all_parts, parts_of, rewritten
from deckbuilder.script.effects import (
    Arrival,
    Becomes,
    Boost,
    Declare,
    Effect,
    Further,
    Fuse,
    Lasting,
    MakeTokens,
    NormalSummon,
    Perform,
    Ritual,
    Steps,
    Summon,
)
from deckbuilder.script.selectors import (
    ATTACHED,
    FACE_DOWN,
    FACE_UP,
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
    united,
    within,
)
from deckbuilder.script.terms import (
    ANY_NUMBER,
    DECLARED,
    IT,
    RESULT,
    SELF,
    THEM,
    Amount,
    Cards,
    Either,
    FigureOf,
    Formula,
    FreeZones,
    Including,
    InState,
    Measures,
    Printed,
    Related,
    Test,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Destination, Method

OWN_MATERIALS = replace(MONSTERS, places=("hand", "field"), whose="actor")
_ANYHOW = Arrival()
_IN_PLAY = replace(MONSTERS, places=("field",), whose="actor")
_IN_THE_BACK_ROW = (InState("back-row"), InState("scale"), ATTACHED)
_MOST_TOKENS = 12
_MODES = POSTURES - {FACE_UP, FACE_DOWN}


def _own_tests(tests: tuple[Test, ...]) -> Iterator[Test]:
    for test in tests:
        if isinstance(test, Either):
            yield from (each for choice in test.choices for each in _own_tests(choice) if each in _MODES)
        yield test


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
        is_in_play = (
            "field" in part.places
            and not any(each in all_parts(part.tests) for each in _IN_THE_BACK_ROW)
            and not any(parts_of(part.tests, Printed))
        )
        is_turnable = bool(part.places) and set(part.places) <= {"extra", "banished"}
        is_posed = not (_MODES if is_turnable else POSTURES).isdisjoint(_own_tests(part.tests))
        if not part.ref and (not part.places or is_in_play or is_posed):
            return None
    if cards.ref == "self" and any(test in POSTURES for test in cards.tests):
        return None  # "This card in Defense Position" says how it arrives.
    plain = placed.ref or "field" in placed.places
    return (Summon(one_of_each(placed) if plain else adding(one_of_each(placed), MONSTER), arrival, proper),)


def _summon_with(cards: Cards, arrival: Arrival, afterthought: Cards, proper: bool = False) -> Steps | None:
    return None if cards.ref else (found := amended(cards, afterthought)) and summon(found, arrival, None, proper)


def _summon_as(cards: Cards, role: Effect, arrival: Arrival = _ANYHOW, location: Cards | None = None) -> Steps | None:
    return if_so(summon(cards, arrival, location), (Lasting(role),))


def _normal_summon(cards: Cards, least_level: int = 0) -> Steps | None:
    monster = adding(within(cards, "hand", whose="actor"), *[Measures("level", ">=", least_level)] * bool(least_level))
    return (NormalSummon(monster, extra=True, may_set=False),) if cards.count == 1 or cards.ref else None


def changed_summons(steps: Steps | None, **changes: Any) -> Steps | None:
    last = list(parts_of(steps, Summon))[-1:]
    return (
        rewritten(steps, Summon, lambda step: replace(step, **changes) if step is last[0] else step) if last else None
    )


def _as_monster(
    cards: Cards, kind: str, profile: dict[str, Any], arrival: Arrival = _ANYHOW, likeness: Effects = ()
) -> Steps | None:
    if cards.ref not in ("self", "it") or not {"attack", "defense"} <= profile.keys():
        return None
    if not _MODES.isdisjoint(cards.tests) or not ("level" in profile or likeness):
        return None
    profile = {"level": 1} | profile | {"subtypes": (kind, *profile.get("subtypes", ()))}
    form = Card("", ("monster",), **profile)
    steps = (Summon(replace(cards, whose=""), arrival, form=form),)
    return if_so(steps, lasting(about(SELF, likeness))) if likeness else steps


def _perform(method: Method, cards: Cards, materials: Cards = _IN_PLAY) -> Steps | None:
    monster = every(cards) if not cards.ref else cards
    if monster is None or method not in ("synchro", "xyz", "link"):
        return None
    if materials.ref == "self" and not materials.also:
        materials = replace(_IN_PLAY, demands=(Including(SELF),))
    elif not materials.ref:
        materials = replace(within(materials, "field", whose="actor"), count=None)
    return (Perform(method, replace(within(monster, "extra", whose="actor"), count=1), materials),)


def _arrival(posture: Cards) -> Arrival:
    mode, face = posture_of(posture)
    return Arrival(mode, face == "down")


def _both(first: Arrival, second: Arrival = _ANYHOW) -> Arrival:
    side = first.side if first.side != "actor" else second.side
    return Arrival(first.mode or second.mode, first.face_down or second.face_down, side, first.zone or second.zone)


def _tokens(name: str, profile: dict[str, Any], number: Amount = 1, arrival: Arrival = _ANYHOW) -> Steps | None:
    is_counted = not isinstance(number, int) or number == ANY_NUMBER or 0 < number <= _MOST_TOKENS
    if not ({"attack", "defense"} <= profile.keys() and is_counted):
        return None
    single = name.removesuffix("s") if name.endswith("Tokens") else name
    token = Card(
        single, ("monster",), **{"level": 1, **profile, "subtypes": ("normal", "token", *profile.get("subtypes", ()))}
    )
    return (MakeTokens(token, number, arrival),)


def _tokens_like(likeness: Effects, profile: dict[str, Any] | None = None, **rest: Any) -> Steps | None:
    return if_so(_tokens(profile={"attack": 0, "defense": 0} | (profile or {}), **rest), lasting(likeness))


def _like(traits: tuple[str, ...], model: Cards, original: bool = False) -> Effects:
    """What is copied is what the new monster has of its own."""
    return tuple(
        Becomes(IT, trait, like=model)
        if trait in ("type", "attribute")
        else Boost(
            IT, trait if trait == "level" else f"original {trait}", "=", FigureOf("original " * original + trait, model)
        )
        for trait in traits
    )


def _some_tokens(most: Amount = ANY_NUMBER, **rest: Any) -> Steps | None:
    side = rest.get("arrival", _ANYHOW).side
    tokens = _tokens(number=DECLARED, **rest)
    return tokens and (Declare("number", Formula(most, "min", FreeZones(side))), *tokens)


def _ritual(cards: Cards, arrival: Arrival = _ANYHOW) -> Steps | None:
    monster = cards if cards.ref else every(cards)
    return (
        (Ritual(within(monster, "hand", "unmade", whose="actor"), OWN_MATERIALS, arrival=arrival),) if monster else None
    )


def as_materials(cards: Cards) -> Cards:
    """Any number of them, from the player's hand or field unless the text says otherwise."""
    if cards.also and cards.ref == "self":
        rest = as_materials(united(cards.also))
        return replace(
            rest,
            places=tuple(dict.fromkeys((*rest.places, *(cards.places or ("field",))))),
            demands=(*rest.demands, Including(SELF)),
        )
    each = [
        part
        if part.ref
        else replace(adding(within(part, "hand", "field", whose="actor"), MONSTER), count=None, up_to=False)
        for part in parts(cards)
    ]
    return united(tuple(replace(part, whose="actor") if part.whose in ("you", "they") else part for part in each))


def _fuse(cards: Cards, using: tuple[Further, ...], arrival: Arrival = _ANYHOW) -> Steps | None:
    monster = cards if cards.ref else every(cards)
    return monster and (
        Fuse(within(replace(monster, whose="actor"), "extra"), using[0].cards, using[0].to, arrival, using[1:]),
    )


def _using(cards: Cards, to: Destination = "graveyard") -> tuple[Further, ...]:
    return (Further(as_materials(cards), to),)


def with_offerings(using: tuple[Further, ...], total: tuple[str, int, bool]) -> Callable[[Any], Any]:
    figure, levels, exactly = total
    usual = using[0]
    return lambda value: rewritten(
        value,
        Ritual,
        lambda step: replace(
            step,
            sacrifices=usual.cards,
            materials_to=usual.to,
            further=using[1:],
            figure=figure,
            levels=levels,
            exactly=exactly,
        ),
    )


phrases("manner", {
    "[,] in {posture}": _arrival,
    "in face-up Attack [Position] or [face-up] Defense Position": _ANYHOW,
    "in face-up Attack Position or face-down Defense Position": Arrival("either"),
    "(to|on|onto) (your|the) [side of the] field": _ANYHOW,
    "(to|on|onto) their [side of the] field": Arrival(side="they"),
    "(to|on) your opponent's [side of the] field": Arrival(side="opponent"),
    "(to|on) its owner's [side of the] field": Arrival(side="owner"),
    "[,] to {zone:summon_zone}": lambda zone: Arrival(side="opponent" if zone.whose == "opponent" else "actor", zone=zone.tests[0]),
    "[,] in face-up [Defense Position] (or|and/or) face-down Defense Position": Arrival("any defense"),
    "[,] in [face-up] Attack [Position] (or|and/or) [in] face-down Defense Position": Arrival("either"),
    "[,] face-up [,] or in face-down Defense Position": Arrival("any"),
    "(to|on) either [player's] [side of the] field": Arrival(side="either"),
    "(to|on) their owners' fields": Arrival(side="owner"),
    "(to|on) the turn player's field": Arrival(side="turn"),
})  # fmt: skip
phrase("arrival", "{first:manner} [{second:manner}]", _both)
phrases("token_trait", {
    "{group} [Type]": lambda group: {"types": (group.label,)},
    "{element}": lambda element: {"attributes": (element.label.title(),)},
    "Tuner": {"subtypes": ("tuner",)},
    "ATK ?": {"attack": 0},
    "DEF ?": {"defense": 0},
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
    "{_:summon} {cards} {arrival} {afterthought}": _summon_with,
    "{_:summon} {cards} {arrival} {afterthought} [,] ignoring (its|their) Summoning conditions": partial(
        _summon_with, proper=True
    ),
    "Special Summon {cards:some_of_them} [{arrival}]": summon,
    "Special Summon {cards} [{arrival}] as {role:summoned_as} [{location}]": _summon_as,
    "Special Summon , {location} , [{arrival} ,] {cards}": summon,
    "{_:summon} {location} [{arrival}] , {cards} [{later:arrival}]": lambda location, cards, arrival=_ANYHOW, later=_ANYHOW: summon(cards, _both(arrival, later), location),
    "{_:summon} {arrival} [,] {cards}": summon,
    "{_:summon} {cards} [{arrival}] [,] (ignoring (its|the|their) Summoning conditions|< ignoring (its|the|their) Summoning conditions >)": (
        lambda cards, arrival=_ANYHOW: summon(cards, arrival, proper=True)
    ),
    "{_:summon} ({cards} [{location}]|{location} [,] {cards}) [{arrival}] [,] [by] using {over:cards} [as [the] [entire] [Xyz] material]": (
        lambda cards, over, location=None, arrival=_ANYHOW: changed_summons(summon(cards, arrival, location), over=over, method="xyz") if over.ref else None
    ),
    "{_:summon} {cards:pronoun} [{arrival}] as (a|an) {kind:monster_kind} Monster [Card] < {profile} > [{later:arrival}] [{likeness}]": (
        lambda arrival=_ANYHOW, later=_ANYHOW, **rest: _as_monster(arrival=_both(arrival, later), **rest)
    ),
    "{method} Summon {cards} [[,] [by] using {materials:performed_with}]": _perform,
    "{method} Summon [,] using {materials:performed_with}": lambda method, materials: _perform(method, MONSTERS, materials),
    "Normal Summon {cards}": lambda cards: (
        (NormalSummon(within(cards, "hand", whose="actor"), extra=True, may_set=False),) if cards.count == 1 else None
    ),
    "Tribute Summon {cards}": lambda cards: (
        (NormalSummon(adding(within(cards, "hand", whose="actor"), Measures("level", ">=", 5)), extra=True, may_set=False),) if cards.count == 1 else None
    ),
    "Tribute Summon this card [face-up|in face-up Attack Position] by Tributing {cards}|Tribute {cards} to Tribute Summon [< but not Set >] this card": lambda cards: (
        (NormalSummon(SELF, cards.count, may_set=False, offerings=replace(cards, count=None)),) if isinstance(cards.count, int) and not (cards.up_to or cards.also) else None
    ),
    "Special Summon as many {name} < {profile} > as possible [{arrival}]": partial(_tokens, number=ANY_NUMBER),
    "Special Summon [a number of] {name} < {profile} > [{arrival}] [,] equal to {number:amount}": _tokens,
    "Special Summon (that many|an equal number of) {name} < {profile} > [{arrival}]": partial(_tokens, number=RESULT),
    "Special Summon {number} {name} {arrival} < {profile} >": _tokens,
    "Special Summon {number} {name} [< {profile} >] [,] {likeness} [{arrival}]": _tokens_like,
    "Special Summon {number} {name} < {profile} > to (both players'|each player's) fields [{arrival}]": (
        lambda arrival=_ANYHOW, **rest: (
            (own := _tokens(arrival=arrival, **rest))
            and (*own, *(_tokens(arrival=replace(arrival, side="opponent"), **rest) or ()))
        )
    ),
    "Special Summon {arrival} , [a number of] {name} < {profile} > [,] equal to {number:amount}": _tokens,
    "Special Summon up to 1 {name} < {profile} > [{arrival}] {most:per}": _some_tokens,
    "Special Summon either {_:pronoun} or this card [{arrival}]": lambda arrival=_ANYHOW: summon(replace(THEM, count=1), arrival),
    "Special Summon {location} [,] {cards} [,] ignoring (its|their) Summoning conditions": partial(summon, proper=True),
    "Normal Summon {cards} [,] as an additional Normal Summon": _normal_summon,
    "Special Summon {arrival} , {number} {name} < {profile} > [{later:arrival}]": lambda arrival, later=_ANYHOW, **rest: (
        _tokens(arrival=_both(arrival, later), **rest)
    ),
    "Special Summon {number} {name} < {profile} > [{arrival}] {per}": lambda number, per, **rest: (
        _tokens(number=times(number, per), **rest)
    ),
    "Special Summon (any number of|up to {most:number}) {name} < {profile} > [{arrival}]"
    "|Special Summon [any number of] {name} < {profile} > [{arrival}] [,] up to {most:amount}": _some_tokens,
    "Ritual Summon {cards} [{arrival}] [,] by {using:offerings} {total:ritual_total}": lambda cards, using, total, arrival=_ANYHOW: (
        with_offerings(using, total)(_ritual(cards, arrival))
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
    "Fusion Summon {cards} [{arrival}] [,] {using:fused_from}": _fuse,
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
phrases("monster_kind", {"Normal": "normal", "Effect": "effect"})
phrase("as_material", "as [the] [{_:method}] material [Monsters]", True)
phrases("performed_with", {
    "[only] {cards} [{_:as_material}]": lambda cards: cards,
    "{cards} {_:as_material} {qualifiers}": lambda cards, qualifiers: merge(cards, qualifiers),
    "only {cards:pronoun} and {other:pronoun} {_:as_material}": lambda cards, other: replace(cards, also=(other,)),
    "{cards} {_:as_material} , {qualifiers}": lambda cards, qualifiers: merge(cards, qualifiers),
    "materials {qualifiers}": lambda qualifiers: merge(MONSTERS, qualifiers),
})  # fmt: skip
phrases("fusion_materials", {
    "[the|its] [Fusion] materials [Monsters] [[that is] (mentioned|listed) on it] {qualifiers}": lambda qualifiers: (
        None if any(each.relation == "mentioned" for each in parts_of(qualifiers, Related)) else qualifiers
    ),
    "{cards} [{_:as_material}]": lambda cards: cards,
})  # fmt: skip
phrases("fused_from", {
    "[by] using {cards:performed_with}": _using,
    "by banishing {cards:fusion_materials}": partial(_using, to="banished"),
    "by shuffling {cards:fusion_materials} into the Deck [{_:as_material}] [{qualifiers}]": lambda cards, qualifiers=None: (
        (found := merge(cards, qualifiers)) and _using(found, "deck")
    ),
    "by placing {cards:fusion_materials} on the bottom of the Deck in any order": partial(_using, to="bottom"),
})  # fmt: skip
phrases("offering", {
    "(Tribute|offer) {cards} [as a Tribute]": _using,
    "banish {cards}": partial(_using, to="banished"),
    "send {cards} to the Graveyard": _using,
    "shuffle {cards} into the Deck": partial(_using, to="deck"),
})  # fmt: skip
phrase("offerings", "{first:offering} [[,] (and/or|or) {rest:offerings}] [,]", lambda first, rest=(): first + rest)
phrase(
    "its_own",
    "the {_:figure} of (the Ritual Monster [you [are going to] [Ritual] Summon]|that [Ritual] monster)|(its|that monster's|the Ritual Monster's) {_:figure}",
    True,
)
phrases("ritual_total", {
    "whose [total|combined] {figure} (equal|is) {number} or more": lambda figure, number: (figure, number, False),
    "whose [total|combined] {figure} (exactly equal|equal [exactly]) {number}": lambda figure, number: (figure, number, True),
    "whose [total|combined] {figure} (exactly equal|equal [exactly]) {_:its_own}": lambda figure: (figure, 0, True),
    "whose [total|combined] {figure} (equal or exceed|is greater than or equal to) {_:its_own}": lambda figure: (figure, 0, False),
})  # fmt: skip
phrase(
    "ritual_cost",
    "you must also {using:offerings} {total:ritual_total} [as a Tribute] [from (your hand or field|the field or your hand)] [as a Tribute]",
    with_offerings,
)
phrases("summoned_as", {
    "a Tuner [monster]": Becomes(IT, "kind", "tuner", besides=True),
    "a Level {number} monster": lambda number: Boost(IT, "level", "=", number),
})  # fmt: skip
phrases("own_normal_summon", {
    "Normal Summon {cards:pronoun}": _normal_summon,
    "Tribute Summon {cards:pronoun}": partial(_normal_summon, least_level=5),
})  # fmt: skip
phrases("copied", {"Type": "type", "Attribute": "attribute", "Level": "level", "ATK": "attack", "DEF": "defense"})
phrase("all_copied", "{copied} [{_:comma_or} {rest:all_copied}]", lambda copied, rest=(): (copied, *rest))
phrases("likeness", {
    "with the (same|current) {traits:all_copied} (as|of) {model:pronoun}": _like,
    "with the same original {traits:all_copied} as {model:pronoun}|with {model:its} original {traits:all_copied}"
    "|with the same {traits:all_copied} as {model:its} original {_:all_copied}": partial(_like, original=True),
    "with a Level equal to {amount}": lambda amount: (Boost(IT, "level", "=", amount),),
    "with the declared Level": (Boost(IT, "level", "=", DECLARED),),
})  # fmt: skip

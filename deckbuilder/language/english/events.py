"""Phrases for things that happen. An event phrase gives the triggers that it allows.

The events, with their card and other card: "summon" (monster, what summoned it), "flip", "switch", "control" and "set"
(monster), "attack" and the moments of the Damage Step (attacker, target), "damage" and "gain" (source), "draw" (card),
"activate" and "resolved" (card, its target), "equip" (host, equip), "move" (card, what moved it), "counter" (card),
and the moments of a turn.
"""

from functools import partial
from typing import Any

from deckbuilder.language.english.players import joined_piles
from deckbuilder.language.english.statement import SUMMONED_THIS_WAY
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import parts_of
from deckbuilder.script.selectors import (
    ANYTHING,
    FACE_UP,
    MONSTER,
    MONSTERS,
    OTHER,
    POSTURES,
    TOKEN,
    adding,
    every,
    merge,
    parts,
    passing,
)
from deckbuilder.script.terms import (
    EACH,
    IT,
    SELF,
    Came,
    Cards,
    Compares,
    Fails,
    InState,
    Measures,
    Numbering,
    NumberOf,
    Related,
    Shares,
    Such,
    Test,
    Trigger,
    Triggers,
    marked,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import EventKind

_VICTORY = marked("destroy", "battle")
_ANYWHERE = Cards()
_ANY_PILE = ("graveyard", "banished", "under", "extra", "deck", "hand")
_ZONES: dict[Test, str] = {
    MONSTER: "monster-zone", InState("main-zone"): "monster-zone", InState("extra-zone"): "monster-zone",
    InState("back-row"): "back-row", InState("scale"): "scale", InState("field-zone"): "field-zone",
}  # fmt: skip


def _on(event: EventKind, cards: Cards | None, other: Cards | None = None, **more: Any) -> Triggers | None:
    subject, counterpart = cards and every(cards), other and every(other)
    if (cards and not subject) or (other and not counterpart):
        return None
    return (Trigger(event, subject, counterpart, **more),)


def about(cards: Cards, happening: Triggers) -> Triggers | None:
    subject = every(replace(cards, count=None, up_to=False) if cards.up_to else cards)
    if subject is None or subject.demands:
        return None
    return tuple(_with_subject(trigger, part) for part in parts(subject) for trigger in happening)


def _with_subject(trigger: Trigger, subject: Cards) -> Trigger:
    subject = replace(subject, tests=subject.tests + (trigger.cards.tests if trigger.cards else ()))
    if trigger.cards and trigger.cards.whose:
        subject = replace(subject, whose=trigger.cards.whose)
    if trigger.event == "move" and not subject.places and any(isinstance(test, Came) for test in subject.tests):
        subject = replace(subject, places=("field",))
    if trigger.event in ("switch", "flip"):
        # "This Attack Position card is changed" tells what it was before.
        subject = replace(subject, tests=tuple(test for test in subject.tests if test not in POSTURES))
    if trigger.event == "move" and trigger.role == "card" and subject.places:
        origin = marked("|".join(f"from:{place}" for place in subject.places))
        marks = tuple(dict.fromkeys(trigger.marks + origin))
        return replace(trigger, cards=replace(subject, places=()), marks=marks)
    return replace(trigger, cards=subject)


def moved_by(*parts: Trigger | None) -> Trigger | None:
    """One move event that is all that the parts say."""
    given = [part for part in parts if part]
    words = {name: {getattr(part, name) for part in given} - {""} for name in ("player", "by", "origin_of")}
    if any(len(each) > 1 for each in words.values()):
        return None
    player, by, origin_of = ("".join(each) for each in words.values())
    other, cards = (
        next(filter(None, each), None) for each in ([part.other for part in given], [part.cards for part in given])
    )
    marks = tuple(dict.fromkeys(mark for part in given for mark in part.marks))
    return Trigger("move", cards, other, player=player, marks=marks, by=by, origin_of=origin_of)


def _plain_player(word: str) -> str:
    return "" if word == "each" or word.startswith("owner") else word


def origins(location: Cards) -> str:
    """The marks of a card that comes from there, as for `marked`."""
    piles = next((parts(test.others) for test in location.tests if isinstance(test, Related)), (location,))
    zones = [[_ZONES[test] for test in pile.tests if test in _ZONES] or pile.places for pile in piles]
    return "|".join(f"from:{place}" for each in zones for place in each)


def _from(location: Cards) -> Trigger:
    return replace(_move(origins(location)), origin_of=_plain_player(location.whose))


def _by(whose: str, *marks: str, other: Cards | None = None) -> Trigger:
    return replace(_move(*marks, other=other), by=_plain_player(whose))


def _either_fate(first: Trigger, second: Trigger) -> Trigger | None:
    plain = all(len(each.marks) == 1 and each == _move("|".join(each.marks[0])) for each in (first, second))
    return replace(first, marks=(first.marks[0] | second.marks[0],)) if plain else None


def _summon(summoned: str = "", *ways: Trigger) -> Trigger | None:
    moved = moved_by(_move(*filter(None, [summoned])), *ways)
    return moved and replace(moved, event="summon")


def _as_came(trigger: Trigger) -> Cards | None:
    """What a trigger would ask of a summon, asked of the monster afterwards."""
    if trigger.event != "summon" or (trigger.cards and trigger.cards.whose):
        return None
    by = (Related("summoned-by", trigger.other),) if trigger.other else ()
    return passing(*map(Came, trigger.marks), *by, *(trigger.cards.tests if trigger.cards else ()))


def _made_with(cards: Cards, only: bool = False) -> Trigger | None:
    used = replace(cards, count=None, up_to=False, demands=(), places=(), whose="") if not cards.also else None
    if used is None or any(not isinstance(each, Numbering) for each in cards.demands):
        return None
    if only:
        return Trigger("move", passing(Fails((Related("made-of", passing(Fails(used.tests))),))))
    least = next((each.least for each in parts_of(cards.demands, Numbering)), cards.count if not cards.up_to else 1)
    many = Such(
        (
            Compares(
                NumberOf(replace(used, places=_ANY_PILE, whose="each", tests=(*used.tests, Related("offered", EACH)))),
                ">=",
                least or 1,
            ),
        )
    )
    return Trigger("move", passing(Related("made-of", used) if least in (None, 1) else many))


def _move(*marks: str, player: str = "", other: Cards | None = None) -> Trigger:
    return Trigger("move", other=other, player="" if player in ("each", "owner") else player, marks=marked(*marks))


def _caused(mark: str, cards: Cards) -> Trigger | None:
    other = every(cards)
    return _move(*filter(None, (mark,)), other=other) if other else None


def _damage(*marks: str, victim: str = "", least: int = 0) -> Triggers:
    return (Trigger("damage", player="" if victim == "each" else victim, marks=marked(*marks), least=least),)


def activated(
    effect_of: Triggers, doer: str = "", threat: Trigger | None = None, location: Cards | None = None
) -> Triggers | None:
    marks, other = (threat.marks, threat.other) if threat else ((), None)
    marks += marked("|".join(f"in:{place}" for place in location.places)) if location else ()
    tests = location.tests if location else ()
    doer = doer or (_plain_player(location.whose) if location else "")
    return tuple(
        replace(
            each,
            player=doer or each.player,
            marks=each.marks + marks,
            other=other,
            cards=adding(each.cards or ANYTHING, *tests) if tests else each.cards,
        )
        for each in effect_of
    )


def effect_of_cards(cards: Cards, *marks: str) -> Triggers | None:
    """Where the card is counts as of the activation, since its cost may have moved it."""
    group = cards if cards.ref else every(cards)
    if group is None:
        return None
    return tuple(
        Trigger(
            "activate",
            replace(part, places=(), whose=""),
            player=_plain_player(part.whose),
            marks=marked(*marks, *filter(None, ["|".join(f"in:{place}" for place in part.places)])),
        )
        for part in parts(group)
    )


def _plays_a_monster(trigger: Trigger) -> bool:
    is_a_card = frozenset({"card"}) in trigger.marks
    return bool(is_a_card and trigger.cards and (trigger.cards == SELF or MONSTER in trigger.cards.tests))


def _aimed(cards: Cards, *marks: str) -> Trigger | None:
    other = every(cards)
    return Trigger("activate", other=other, marks=marked(*marks)) if other else None


def _summons(
    doer: str, cards: Cards, summoned: str = "", least: int = 0, ways: Trigger | None = None
) -> Triggers | None:
    trigger = _summon(summoned, *filter(None, [ways]))
    if trigger is None or (least and cards.ref) or set(cards.places) - {"field"}:
        return None
    return about(adding(cards, MONSTER) if not cards.ref else cards, (replace(trigger, player=doer, least=least),))


phrases("summoning", {
    "Normal": "normal", "Flip": "flip", "Special": "special", "Tribute": "tribute", "Fusion": "fusion",
    "Ritual": "ritual", "Synchro": "synchro", "Xyz": "xyz", "Link": "link", "Pendulum": "pendulum",
})  # fmt: skip
phrases("summoned", {
    "{summoning} (Summoned|Summons)": lambda summoning: summoning,
    "{summoning} [Summoned|Summons] {_:comma_or} {rest:summoned}": lambda summoning, rest: f"{summoning}|{rest}",
})  # fmt: skip
phrases("summon_way", {
    "from {location:any_piles}": _from,
    "(to|on) {whose} [side of the] field": lambda whose: Trigger("move", Cards(whose=_plain_player(whose))),
    "to {zone:summon_zone}": lambda zone: Trigger("move", zone),
    "face-up|to the field|successfully": _move(),
    "in {posture}": lambda posture: Trigger("move", posture),
    "(by|with) [the effect of] {cards:causing}": lambda cards: _move(other=cards),
    "(by|with) (its [own]|this card's|this) effect|[in] this way": _move("own-way"),
    "(by|with) a card effect": _move(other=Cards(tests=(Fails((TOKEN,)),))),
    "(using|with|by Tributing) {cards} [as [a] [{_:method}] material]": _made_with,
    "using only {cards} [as [{_:method}] material]": partial(_made_with, only=True),
})  # fmt: skip
phrase("summon_ways", "{first:summon_way} [{rest:summon_ways}]", lambda first, rest=None: moved_by(first, rest))
phrase("any_piles", "{piles} [{more:more_piles}]", joined_piles)
phrases("summon_zone", {
    "(a|the|{whose}) zone [that] {cards:pointer} points to": lambda cards, whose="": (
        Cards(tests=(Related("pointed-at", cards),), whose=_plain_player(whose))
    ),
    "(an|the|your) Extra Monster Zone": passing(InState("extra-zone")),
    "(a|the|your) Main Monster Zone": passing(InState("main-zone")),
    "{whose} zone in {cards:its} column": lambda whose, cards: Cards(tests=(Related("column", cards),), whose=_plain_player(whose)),
})  # fmt: skip
phrases("causing", {
    "{cards} [['s] effect]": lambda cards: cards if cards.ref else every(cards),
})  # fmt: skip
phrase(
    "summon_event",
    "({summoned}|Summoned) [{ways:summon_ways}]",
    lambda summoned="", ways=None: _summon(summoned, *filter(None, [ways])),
)
phrase(
    "summoned_how",
    "{summoned} {ways:summon_ways}",
    lambda summoned, ways: (event := _summon(summoned, ways)) and _as_came(event),
)
phrases("came", {
    "was {event:summon_event}": lambda event: _as_came(event) if event != Trigger("summon") else None,
    "was not {event:summon_event}": lambda event: (came := _as_came(event)) and passing(Fails(came.tests)),
})  # fmt: skip
phrase("any_effect", "[a|an] [card] effect|a card's effect", True)
phrases("cause", {
    "by battle|as a result of battle|in battle": _move("battle"),
    "(by|in) battle with {cards}": lambda cards: _caused("battle", cards),
    "(by|because of) {_:any_effect}": _move("effect"),
    "by battle or [by] {_:any_effect}|by a card effect or [by] battle|< [either] by battle or [by] {_:any_effect} >": _move("battle|effect"),
    "(by|because of) ({whose} [card ['s]] effect|a card effect {whose:side} controls)": lambda whose: _by(whose, "effect"),
    "by (an|the) effect of a card controlled by your opponent": _by("opponent", "effect"),
    "by (battle [with an opponent's monster] [,] or [by] (an|your) opponent's [card] effect|(an|your) opponent's (attack|card effect) or [by] (card effect|battle))": (
        _by("opponent", "battle|effect")
    ),
    "(by|because of) ((an|your) opponent's card|your opponent)": _by("opponent"),
    "by (an|your) opponent's (attack|attacking monster)": _by("opponent", "battle"),
    "(by|because of) (the effect of {cards}|{cards} ['s] effect)": lambda cards: _caused("effect", cards),
    "by (its own|this card's|this) effect": _move("effect", other=SELF),
    "by {cards:pronoun}": lambda cards: _caused("", cards),
    "to activate ({cards} ['s] effect|the effect of {cards}|{cards})": lambda cards: _caused("cost", cards),
    "to activate (a card or effect|an effect|that monster's effect|its effect)|as a cost": _move("cost"),
    "except by battle": _move("effect|cost"),
    "[,] except by (drawing (it|them)|being drawn) [,]": _move("effect", "undrawn"),
})  # fmt: skip
phrases("method", {"Fusion": "fusion", "Ritual": "ritual", "Synchro": "synchro", "Xyz": "xyz", "Link": "link"})
phrase("methods", "{method} [{_:comma_or} {rest:methods}]", lambda method, rest=(): (method, *rest))
phrases("route", {
    "as [a] {methods} Material [Monster]|[as [a] material] for (a|an) {methods} Summon": lambda methods: (
        _move("material", "|".join(f"for-{method}" for method in methods))
    ),
    "([as [a] [{_:method}] material] for the {method} Summon of|as [a] {method} Material for) {cards}": lambda method, cards: (
        (made := every(cards)) and _move("material", f"for-{method}", other=made)
    ),
    "for the Tribute Summon of {cards}": lambda cards: _caused("for-summon", cards),
    "for a Tribute Summon": _move("for-summon"),
    "[directly] from {location:any_piles}": _from,
    "to {piles}": lambda piles: _move(f"to:{piles.places[0]}", player=_plain_player(piles.whose)) if not piles.tests else None,
    "[while] [face-up] (on|in) {location:piles} [,]": lambda location: _from(location) if location.places == ("field",) else None,
    "while [it is] face-up": Trigger("move", passing(FACE_UP), marks=marked("from:field")),
    "while (in its owner's (control|possession|Monster Zone)|its owner controls it)": (
        Trigger("move", passing(InState("owned")), marks=marked("from:field"))
    ),
    "while [it is] equipped [to a monster]": _move("attached"),
    "because the equipped monster is destroyed": _move("host-destroyed"),
    "{cause}": lambda cause: cause,
})  # fmt: skip
phrase("routes", "{route} [{routes}]", lambda route, routes=None: moved_by(route, routes))
phrases("fate", {
    "destroyed": _move("destroy"), "discarded": _move("discard"), "Tributed": _move("sacrifice"),
    "banished|removed from play": _move("to:banished"), "excavated [from (the|your) Deck]": _move("excavated"),
    "detached [from (an Xyz Monster|this card|it)]": _move("detach"),
})  # fmt: skip
phrases("any_fate", {
    "{fate}": lambda fate: fate,
    "{first:fate} (or|, [or]|and/or) {second:any_fate}": _either_fate,
    "sent to the Graveyard [,] or {second:any_fate}": partial(_either_fate, _move("to:graveyard")),
    "{second:fate} [,] or sent to the Graveyard": partial(_either_fate, _move("to:graveyard")),
})  # fmt: skip
phrases("fates", {
    "{fate:any_fate} [{routes}] [and {fates}]": lambda fate, routes=None, fates=None: moved_by(fate, routes, fates),
    "(sent|returned|added|removed|shuffled) {routes}": lambda routes: routes,
    "used {routes}": lambda routes: routes if frozenset({"material"}) in routes.marks else None,
    "used {routes} and {fates}": lambda routes, fates: moved_by(routes, fates) if frozenset({"material"}) in routes.marks else None,
    "sent there [{routes}]": lambda routes=None: moved_by(_move("to:graveyard"), routes),
    "destroyed or removed from the field": _move("from:field"),
})  # fmt: skip

phrase("destroys", "destroys|destroyed", True)
phrase("in_battle", "by battle|as a result of battle|in battle", True)
phrase("and_buries", "and (sends|sent) it to (the|their|your opponent's) Graveyard", True)
phrase("inflicts", "[successfully] (inflicts|inflicted|deals) (Battle Damage|damage)", True)
phrases("befalling", {
    "{fates}": lambda fates: (fates,),
    "{event:summon_event}": lambda event: (event,),
    "flipped [face-up]|turned face-up": (Trigger("flip"),),
    "(flipped|turned) face-down|changed to face-down Defense Position": (Trigger("set", marks=marked("turned")),),
    "Normal Summoned (/|or) Set": (Trigger("summon", marks=marked("normal")), Trigger("set", marks=marked("normal"))),
    "Set": (Trigger("set", marks=marked("played")),),
})  # fmt: skip
phrase("befallings", "{first:befalling} [(, [or]|or) [is] {rest:befallings}]", lambda first, rest=(): first + rest)
phrases("happening", {
    "(is|was|has been) [successfully] {befallings}": lambda befallings: befallings,
    "would be {event:summon_event}": lambda event: (event,),
    "(returns|goes) {routes}": lambda routes: (routes,),
    "(leaves|left) (the field|play) [{routes}]": lambda routes=None: (moved := moved_by(_move("from:field"), routes)) and (moved,),
    "leaves {location:piles}": lambda location: (_from(location),),
    "is active and is {fates}": lambda fates: (replace(fates, marks=fates.marks + marked("attached")),),
    "dies": (_move("destroy"),),
    "(is|was|would be) played [successfully]|enters the field|(enters|comes into) play": (Trigger("summon"),),
    "changes (its|their) battle position": (Trigger("switch"),),
    "is changed [from Attack Position] to [face-up] Defense Position": (Trigger("switch", marks=marked("defense")),),
    "is changed [from Defense Position] to [face-up] Attack Position": (Trigger("switch", marks=marked("attack")),),
    "(attacks|[has] attacked|declares an attack [on|targeting]|conducted an attack) [{cards}]": lambda cards=None: (
        _on("attack", None, cards)
    ),
    "(attacks|attacked) [{_:victim}] directly|declares a direct attack": (
        Trigger("attack", marks=marked("direct")),
    ),
    "(successfully attacks|has attacked) {victim} directly": lambda victim: _damage("battle", "direct", victim=victim),
    "(is|was) [being] attacked [by {cards}]": lambda cards=None: _on("attack", None, cards, role="other"),
    "is (targeted for an attack|(selected|targeted) as an attack target) [by {cards}]": lambda cards=None: _on("attack", None, cards, role="other"),
    "(targets|selects) {cards} (for an attack|as an attack target)": lambda cards: _on("attack", None, cards),
    "(battles|battled|fights) [[with|against] {cards}]": lambda cards=MONSTERS: (
        _on("battle", None, cards, role="either")
    ),
    "(attacks or is|attacked or was) attacked": (Trigger("attack", role="either"),),
    "have been involved in damage calculation": (Trigger("battled", role="either"),),
    "{_:destroys} {cards} [{_:in_battle}]": lambda cards: _on("move", None, cards, role="other", marks=_VICTORY),
    "{_:destroys} {cards} [{_:in_battle}] {_:and_buries} [{_:in_battle}]": (
        lambda cards: _on("move", None, cards, role="other", marks=_VICTORY + marked("to:graveyard"))
    ),
    "wins a battle": _on("move", None, MONSTERS, role="other", marks=_VICTORY),
    "{_:inflicts} [to {victim}]": lambda victim="": _damage("battle", victim=victim),
    "{_:inflicts} to {victim} by (a direct attack|attacking directly)|inflicts Direct Damage to {victim}": (
        lambda victim: _damage("battle", "direct", victim=victim)
    ),
    "(is|becomes) equipped with {cards}": lambda cards: _on("equip", None, cards),
    "activates (its|an|their) effect [{location}] [{threat}]": lambda location=None, threat=None: (
        activated((Trigger("activate", marks=marked("effect")),), "", threat, location)
    ),
    "(is|becomes) targeted by {effect_of}|becomes the target of {effect_of}": lambda effect_of: tuple(
        replace(each, cards=None, other=each.cards, role="other") for each in effect_of
    ),
})  # fmt: skip

phrase(
    "happenings", "{first:happening} [[,] or [if it|when it] {rest:happenings}]", lambda first, rest=(): first + rest
)
phrases("effect_of", {
    "(a|any) (card or effect|Spell/Trap Card [,] or monster effect [,])|an effect|a card effect": (Trigger("activate"),),
    "(your|an) opponent's (card or effect|card effect|effect)": (Trigger("activate", player="opponent"),),
    "another card or effect|a card or effect , except {_:name}": (Trigger("activate", passing(Fails((Shares("original name", SELF),)))),),
    "[the effect of] a Spell , Trap [,] or Effect Monster ['s effect]": (Trigger("activate"),),
    "{cards} (['s] effects|or effect)|[the|an] effects of {cards}": effect_of_cards,
    "{cards} ['s] effects , {exception}": lambda cards, exception: (kept := merge(cards, exception)) and effect_of_cards(kept),
    "{cards} or effect , {exception}": lambda cards, exception: (kept := merge(cards, exception)) and effect_of_cards(kept),
    "{cards}": lambda cards: effect_of_cards(cards, "card"),
    "{cards} [,] or {second:effect_of} [,]": lambda cards, second: (first := effect_of_cards(cards, "card")) and first + second,
})  # fmt: skip
phrase("another", "other", passing(OTHER))
phrases("deed_of_effect", {
    "(inflicts|inflict) damage [to you|to your {_:lp}]": "damage",
    "destroy (a|1 or more) monster [on the field]": "destroy",
    "destroy (a|1) Spell (/|or) Trap [Card] [on the field]": "destroy-back",
    "destroy (a|1 or more) card [on the field]": "destroy|destroy-back",
    "make them discard [when it resolves]": "discard",
    "draw [a] cards": "draw",
    "(Special Summon|Special Summoning) a monster": "summon",
    "(Special Summon|Special Summoning) [a monster] from the {piles:route_ends}": lambda piles: "|".join(f"{each}>field" for each in piles),
    "(add|adding) a card from the {piles:route_ends} to the {to:route_ends}": lambda piles, to: (
        "|".join(f"{each}>{end}" for each in piles for end in to)
    ),
    "(banish|banishing) a card": "banish",
    "negate (an|the) activation [of a card or effect]": "negate",
})  # fmt: skip
phrase("route_ends", "{pile} [{_:comma_or} {rest:route_ends}]", lambda pile, rest=(): pile.places + rest)
phrases("threat", {
    "that [would|could|has an effect which|includes [the effect of|an effect that [could|would]]] {deed:deed_of_effect}": lambda deed: Trigger(
        "activate", marks=marked("|".join(f"does:{each}" for each in deed.split("|")))
    ),
    "that includes any of these effects": Trigger("activate", marks=marked("does:listed")),
    "that targets exactly 1 {described} [< and no other cards >] [on the field]": lambda described: (
        _aimed(described, "single")
    ),
    "(that (targets|designates)|by targeting|targeting) {cards} < and no other cards >": lambda cards: _aimed(cards, "single"),
    "(that (targets|designates)|by targeting|targeting) {cards} [when it resolves]": _aimed,
})  # fmt: skip
phrase("activation", "{effect_of} [{threat}]", activated)

phrases("event", {
    "{cards} {happening:happenings}": about,
    "exactly 1 {described} < and no other cards > {happening}": lambda described, happening: (
        about(described, tuple(replace(each, marks=each.marks + marked("single")) for each in happening))
    ),
    "an attack is declared involving {cards}": lambda cards: _on("attack", cards, role="either"),
    "an attack is declared involving {cards} and {other:cards}": lambda cards, other: _on("attack", cards, other, role="either"),
    "an attack is declared": (Trigger("attack"),),
    "{cards} and {other:cards} battle": lambda cards, other: _on("battle", cards, other, role="either"),
    "the battle position of {cards} is changed|{cards:its} battle position is changed": lambda cards: about(cards, (Trigger("switch"),)),
    "{doer} would {summoned} {cards}": _summons,
    "{doer} pays {_:lp}": lambda doer: (Trigger("pay", player=doer),),
    "{doer} Sets {cards}": lambda doer, cards: _on("set", cards, player=doer, marks=marked("played")),
    "{doer} Normal Summons (or|/) Sets {cards}": lambda doer, cards: (
        (summons := _summons(doer, cards, "normal")) and summons + tuple(replace(each, event="set") for each in summons)
    ),
    "{doer} (adds|added) {cards} {routes}": lambda doer, cards, routes: about(cards, (replace(routes, player=doer),)),
    "{doer} (discards|discarded) {cards} [{routes}]": lambda doer, cards, routes=None: (
        (moved := moved_by(_move("discard", player=doer), routes)) and about(cards, (moved,))
    ),
    "{doer} Tributes {cards} [{routes}]": lambda doer, cards, routes=None: (
        (moved := moved_by(_by(doer, "sacrifice"), routes)) and about(cards, (moved,))
    ),
    "{doer} {_:destroys} {cards} {routes}": lambda doer, cards, routes: (
        (moved := moved_by(_by(doer, "destroy"), routes)) and about(cards, (moved,))
    ),
    "{cards:its} effect {_:destroys} {victims:cards}": lambda cards, victims: about(victims, (_move("destroy", "effect", other=cards),)),
    "{doer} takes [{least:number} or more] (battle or effect damage|damage by battle or card effect)": lambda doer, least=0: (
        _damage(victim=doer, least=least)
    ),
    "{doer} takes damage from ({whose} card effect|{whose} effect)": lambda doer, whose: (
        replace(_damage("effect", victim=doer)[0], by=_plain_player(whose)),
    ),
    "{doer} takes [Battle] damage from (a direct attack|{_:whose} [monster's] direct attack)": lambda doer: _damage("battle", "direct", victim=doer),
    "{doer} takes Battle Damage from ((a|an) (battle|attack) involving {cards}|{cards} ['s attack])": lambda doer, cards: (
        about(cards, _damage("battle", victim=doer)) if cards.whose != doer and not cards.ref else None
    ),
    "{cards} {happening} and [it] {later:happening}": lambda cards, happening, later: (
        about(cards, later) if happening == (Trigger("attack", role="either"),) and later[0].marks == _VICTORY else None
    ),
    "attacked [by {cards}]": lambda cards=None: _on("attack", SELF, cards, role="other"),
    "battling {cards}": lambda cards: _on("battle", SELF, cards, role="either"),
    "{fate} [{routes}]": lambda fate, routes=None: (moved := moved_by(fate, routes)) and about(SELF, (moved,)),
    "(Summoned|played)": (Trigger("summon", SELF),),
    "[Normal|Special] Summoned this way|you Special Summon this card [successfully] in this way": (SUMMONED_THIS_WAY,),
    "{doer} ([has] activated|activates|plays|uses) {effect_of} [{location}] [{threat}]": lambda doer, effect_of, threat=None, location=None: (
        None if any(map(_plays_a_monster, effect_of))
        else activated(effect_of, doer, threat, location)
    ),
    "{effect_of} [{threat}] (is|was) activated [{location}]|{effect_of} is activated [{location}] {threat}": activated,
    "{effect_of} is activated by {doer}": activated,
    "{effect_of} is activated in {cards:its} column": lambda effect_of, cards: activated(effect_of, location=Cards(tests=(Related("column", cards),), places=("field",))),
    "resolving {triggers:activation}": lambda triggers: triggers,
    "{doer} [has] [successfully] {summoned} {cards} [{ways:summon_ways}]|{doer} (Summons|plays) {cards}": _summons,
    "{doer} Tribute Summons [{cards}] by Tributing {least:number} [or more] monsters [on the field]": (
        lambda doer, least, cards=MONSTERS: _summons(doer, cards, "tribute", least)
    ),
    "the {figure} of a monster Summoned by {doer} [< excluding {but:summoned} >] is {measure}": (
        lambda figure, doer, measure, but="": _summons(
            doer, Cards(tests=(Measures(figure, *measure),)), "|".join(sorted({"normal", "flip", "special"} - {but}))
        )
    ),
    "{doer} (declares an attack|attacks) [with {cards}]": lambda doer, cards=MONSTERS: (
        _on("attack", cards, player=doer)
    ),
    "{doer} attacks {cards}": lambda doer, cards: _on("attack", MONSTERS, cards, player=doer),
    "you is attacked": (Trigger("attack", MONSTERS, player="opponent"),),
    "{doer} (gains|heals) [{_:lp}]": lambda doer: (Trigger("gain", player=doer),),
    "{doer} takes [{least:number} or more] damage [to your {_:lp}]": lambda doer, least=0: (
        _damage(victim=doer, least=least)
    ),
    "{doer} takes [{least:number} or more] Battle Damage [from 1 attack]": lambda doer, least=0: (
        _damage("battle", victim=doer, least=least)
    ),
    "{doer} takes (effect damage|damage from a card effect) [, {exception}]": lambda doer, exception=None: (
        replace(_damage("effect", victim=doer)[0], cards=exception),
    ),
    "{doer} draws [a] cards [< or cards >]": lambda doer: (Trigger("draw", player=doer),),
    "{doer} draws {cards}": lambda doer, cards: _on("draw", cards, player=doer),
    "{doer} draws [a] cards (because of a card effect|outside of either Draw Phase)": lambda doer: (
        Trigger("draw", player=doer, marks=marked("effect")),
    ),
    "{doer} draws for (their|your) normal draw in (their|your) Draw Phase": lambda doer: (
        Trigger("draw", player=doer, marks=marked("normal")),
    ),
    "{doer} discards [a card] [from (your|their) hand]": lambda doer: (
        Trigger("move", _ANYWHERE, player=doer, marks=marked("discard")),
    ),
    "an Equip [Spell] Card is equipped to {cards}|{_:doer} equips an Equip [Spell] Card to {cards}": (
        lambda cards: _on("equip", cards)
    ),
    "{doer} equips an Equip [Spell] Card": lambda doer: _on("equip", _ANYWHERE, player=doer, role="other"),
    "[the] control of {cards} (shifts|switches) to your opponent": lambda cards: _on("control", cards),
    "a monster is Tribute Summoned by Tributing this card": (Trigger("move", SELF, marks=marked("for-summon")),),
    "you Tribute Summon {cards} by Tributing this (card|monster)": lambda cards: (
        _on("move", SELF, cards, marks=marked("for-summon"))
    ),
    "a monster is Set {location}": lambda location: _on("set", merge(MONSTERS, location)),
    "the {ordinal} {_:counter} is placed on this card": lambda ordinal: (
        Trigger("counter", SELF, marks=marked("placed"), least=ordinal),
    ),
    "the last {_:counter} is removed from this card": (Trigger("counter", SELF, marks=marked("emptied")),),
    "1 is destroyed": (Trigger("move", IT, marks=marked("destroy")),),
})  # fmt: skip
phrase("events", "{event} [[,] or [,] [when|if] {events}]", lambda event, events=(): event + events)

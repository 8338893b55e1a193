"""Phrases for things that happen. An event phrase gives the triggers that it allows.

The events, with their card and other card: "summon" (monster, what summoned it), "flip", "switch", "control" and "set"
(monster), "attack" and the moments of the Damage Step (attacker, target), "damage" and "gain" (source), "draw" (card),
"activate" and "resolved" (card, its target), "equip" (host, equip), "move" (card, what moved it), "counter" (card),
and the moments of a turn.
"""

from typing import Any

from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.selectors import MONSTER, MONSTERS, OTHER, POSTURES, adding, every, merge, named, passing
from deckbuilder.script.terms import IT, SELF, Came, Cards, Measures, Trigger, Triggers, marked
from deckbuilder.script.values import replace
from deckbuilder.script.words import EventKind

_VICTORY = marked("destroy", "battle")
_ANYWHERE = Cards()


def _on(event: EventKind, cards: Cards | None, other: Cards | None = None, **more: Any) -> Triggers | None:
    subject, counterpart = cards and every(cards), other and every(other)
    if (cards and not subject) or (other and not counterpart):
        return None
    return (Trigger(event, subject, counterpart, **more),)


def about(cards: Cards, happening: Triggers) -> Triggers | None:
    subject = every(replace(cards, count=None, up_to=False) if cards.up_to else cards)
    if subject is None or subject.also:
        return None
    return tuple(_with_subject(trigger, subject) for trigger in happening)


def _with_subject(trigger: Trigger, subject: Cards) -> Trigger:
    if trigger.event == "switch":
        # "This Attack Position card is changed" tells what it was before.
        subject = replace(subject, tests=tuple(test for test in subject.tests if test not in POSTURES))
    if trigger.event == "move" and trigger.role == "card" and subject.places:
        origin = marked("|".join(f"from:{place}" for place in subject.places))
        marks = tuple(dict.fromkeys(trigger.marks + origin))
        return replace(trigger, cards=replace(subject, places=()), marks=marks)
    return replace(trigger, cards=subject)


def _moved(*parts: Trigger | None) -> Trigger | None:
    """One move event that is all that the parts say."""
    given = [part for part in parts if part]
    players = {part.player for part in given} - {""}
    other = next((part.other for part in given if part.other), None)
    marks = tuple(dict.fromkeys(mark for part in given for mark in part.marks))
    return Trigger("move", other=other, player="".join(players), marks=marks) if len(players) < 2 else None


def _move(*marks: str, player: str = "", other: Cards | None = None) -> Trigger:
    return Trigger("move", other=other, player="" if player in ("each", "owner") else player, marks=marked(*marks))


def _caused(mark: str, cards: Cards) -> Trigger | None:
    other = every(cards)
    return _move(*filter(None, (mark,)), other=other) if other else None


def _damage(*marks: str, victim: str = "", least: int = 0) -> Triggers:
    return (Trigger("damage", player="" if victim == "each" else victim, marks=marked(*marks), least=least),)


def _activated(effect_of: Triggers, doer: str = "", threat: Trigger | None = None) -> Triggers:
    marks, other = (threat.marks, threat.other) if threat else ((), None)
    return tuple(replace(each, player=doer or each.player, marks=each.marks + marks, other=other) for each in effect_of)


def _plays_a_monster(trigger: Trigger) -> bool:
    return bool(trigger.marks and trigger.cards and (trigger.cards == SELF or MONSTER in trigger.cards.tests))


def _aimed(cards: Cards, *marks: str) -> Trigger | None:
    other = every(cards)
    return Trigger("activate", other=other, marks=marked(*marks)) if other else None


def _summons(doer: str, cards: Cards, summoned: str = "", least: int = 0) -> Triggers | None:
    marks = marked(summoned) if summoned else ()
    if least and cards.ref:
        return None
    return _on("summon", adding(cards, *MONSTERS.tests), player=doer, marks=marks, least=least)


phrases("summoning", {
    "Normal [Summoned|Summons]": "normal", "Flip [Summoned|Summons]": "flip", "Special [Summoned|Summons]": "special",
    "Tribute [Summoned|Summons]": "tribute", "Fusion [Summoned|Summons]": "fusion",
    "Ritual [Summoned|Summons]": "ritual", "Synchro (Summoned|Summons)": "synchro", "Xyz (Summoned|Summons)": "xyz",
    "Link (Summoned|Summons)": "link", "Pendulum (Summoned|Summons)": "pendulum",
})  # fmt: skip
phrases("summoned", {
    "{summoning} [successfully]": lambda summoning: summoning,
    "{summoning} {_:comma_or} {rest:summoned}": lambda summoning, rest: f"{summoning}|{rest}",
})  # fmt: skip
phrases("came", {
    "was {summoned}": lambda summoned: Came(frozenset(summoned.split("|"))),
    "was Special Summoned (by|with) [the effect of] {name}": lambda name: Came(
        frozenset(f"by:{each}" for each in named(name).tags)
    ),
    "was Special Summoned from (the|your) {pile}": lambda pile: Came(frozenset({f"from:{pile}"})),
})  # fmt: skip

phrases("cause", {
    "by battle|as a result of battle|in battle": _move("battle"),
    "(by|in) battle with {cards}": lambda cards: _caused("battle", cards),
    "by [a] [card] effect|because of a card effect": _move("effect"),
    "by battle or [by] [a] card effect": _move("battle|effect"),
    "by (an opponent's|your opponent's) card effect|by a card effect your opponent controls"
    "|by (an|the) effect of a card controlled by your opponent": _move("effect", "hostile"),
    "by (an opponent's|your opponent's) card": _move(other=Cards(whose="opponent")),
    "by the effect of {cards}": lambda cards: _caused("effect", cards),
    "by {cards:pronoun}": lambda cards: _caused("", cards),
    "except by battle": _move("effect|cost"),
})  # fmt: skip
phrases("method", {"Fusion": "fusion", "Ritual": "ritual", "Synchro": "synchro", "Xyz": "xyz", "Link": "link"})
phrases("route", {
    "as [a] {method} Material [Monster]|[as [a] material] for a {method} Summon": lambda method: (
        _move("material", f"for-{method}")
    ),
    "[directly] from {piles} [{more:more_piles}]": lambda piles, more=_ANYWHERE: _move(
        "|".join(f"from:{place}" for place in piles.places + more.places), player=piles.whose
    ),
    "to {piles}": lambda piles: _move(f"to:{piles.places[0]}", player=piles.whose),
    "[while face-up] on (the|your) field [,]|in your Monster Zone": _move("from:field"),
    "while equipped": _move("attached"),
    "because the equipped monster is destroyed": _move("host-destroyed"),
    "{cause}": lambda cause: cause,
})  # fmt: skip
phrase("routes", "{route} [{routes}]", lambda route, routes=None: _moved(route, routes))
phrases("fate", {
    "destroyed": _move("destroy"), "discarded": _move("discard"), "Tributed": _move("sacrifice"),
    "banished|removed from play": _move("to:banished"),
})  # fmt: skip
phrases("fates", {
    "{fate} [{routes}] [and {fates}]": lambda fate, routes=None, fates=None: _moved(fate, routes, fates),
    "(sent|returned|added|removed) {routes}": lambda routes: routes,
    "sent there": _move("to:graveyard"),
    "destroyed or removed from the field": _move("from:field"),
})  # fmt: skip

phrase("destroys", "destroys|destroyed", True)
phrase("in_battle", "by battle|as a result of battle|in battle", True)
phrase("and_buries", "and (sends|sent) it to (the|their|your opponent's) Graveyard", True)
phrase("inflicts", "[successfully] (inflicts|inflicted|deals) (Battle Damage|damage)", True)
phrases("happening", {
    "(is|was|has been) {fates}": lambda fates: (fates,),
    "(returns|goes) {routes}": lambda routes: (routes,),
    "leaves the field|leaves play": (_move("from:field"),),
    "is active and is {fates}": lambda fates: (replace(fates, marks=fates.marks + marked("attached")),),
    "dies": (_move("destroy"),),
    "(is|was) [successfully] {summoned}": lambda summoned: (Trigger("summon", marks=marked(summoned)),),
    "is {summoned} from {piles}": lambda summoned, piles: (
        Trigger("summon", player=piles.whose.replace("each", ""), marks=marked(summoned, f"from:{piles.places[0]}")),
    ),
    "(is|was|would be) (Summoned|played) [successfully]|enters the field|(enters|comes into) play": (
        Trigger("summon"),
    ),
    "(is|was) (flipped [face-up]|turned face-up)": (Trigger("flip"),),
    "(is|was) ({summoned}|Summoned) [,] or flipped face-up": lambda summoned="": (
        Trigger("summon", marks=marked(summoned) if summoned else ()), Trigger("flip"),
    ),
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
    "is targeted for an attack": (Trigger("attack", role="other"),),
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
    "is equipped with an Equip Card": (Trigger("equip"),),
    "is targeted by {effect_of}": lambda effect_of: tuple(
        replace(each, cards=None, other=each.cards, role="other") for each in effect_of
    ),
})  # fmt: skip

phrases("effect_of", {
    "[a|any] [{whose}] [{other:another}] {description} ['s] effects": lambda description, whose="", other=None: (
        (cards := merge(description, other)) and (Trigger("activate", cards, player=whose.replace("each", "")),)
    ),
    "[the|an] effects of {cards}": lambda cards: _on("activate", cards),
    "(a|an opponent's) (card or effect|Spell/Trap Card [,] or monster effect [,])|an effect": (Trigger("activate"),),
    "[the effect of] a Spell , Trap [,] or Effect Monster ['s effect]": (Trigger("activate"),),
    "{cards}": lambda cards: _on("activate", cards, marks=marked("card")),
})  # fmt: skip
phrase("another", "other", passing(OTHER))
phrases("deed_of_effect", {
    "(inflicts|inflict) damage [to you|to your {_:lp}]": "damage",
    "destroy (a|1 or more) monster [on the field]": "destroy",
    "destroy (a|1) Spell (/|or) Trap [Card] [on the field]": "destroy-back",
    "make them discard [when it resolves]": "discard",
    "draw [a] cards": "draw",
    "Special Summon a monster": "summon",
})  # fmt: skip
phrases("threat", {
    "that [would|could|has an effect which|includes the effect of] {deed:deed_of_effect}": lambda deed: Trigger(
        "activate", marks=marked(f"does:{deed}")
    ),
    "that targets exactly 1 {described} [< and no other cards >] [on the field]": lambda described: (
        _aimed(described, "single")
    ),
    "that (targets|designates) {cards} [< and no other cards >] [when it resolves]": _aimed,
})  # fmt: skip
phrase("activation", "{effect_of} [{threat}]", _activated)

phrases("event", {
    "{cards} {happening}": about,
    "{cards} {happening} and [it] {later:happening}": lambda cards, happening, later: (
        about(cards, later) if happening == (Trigger("attack", role="either"),) and later[0].marks == _VICTORY else None
    ),
    "attacked [by {cards}]": lambda cards=None: _on("attack", SELF, cards, role="other"),
    "battling {cards}": lambda cards: _on("battle", SELF, cards, role="either"),
    "{fate} [{routes}]": lambda fate, routes=None: (moved := _moved(fate, routes)) and about(SELF, (moved,)),
    "(Summoned|played)": (Trigger("summon", SELF),),
    "[Special] Summoned this way|you Special Summon this card [successfully] in this way": (
        Trigger("summon", SELF, marks=marked("own-way")),
    ),
    "{doer} (activates|plays|uses) {effect_of} [{threat}]": lambda doer, effect_of, threat=None: (
        None if any(map(_plays_a_monster, effect_of))
        else _activated(effect_of, doer, threat)
    ),
    "{effect_of} [{threat}] is activated|{effect_of} is activated {threat}": _activated,
    "resolving {triggers:activation}": lambda triggers: triggers,
    "{doer} {summoned} {cards} [successfully]|{doer} (Summons|plays) {cards}": _summons,
    "{doer} Tribute Summons [{cards}] by Tributing {least:number} [or more] monsters [on the field]": (
        lambda doer, least, cards=MONSTERS: _summons(doer, cards, "tribute", least)
    ),
    "the {figure} of a monster Summoned by {doer} [< excluding {but:summoning} >] is {measure}": (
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
phrase("events", "{event} [[,] or [when|if] {events}]", lambda event, events=(): event + events)

"""Phrases for things that happen, and for moments of a turn. An event phrase gives the triggers that it allows.

The events, with their card and other card: "summon" (monster), "flip" (monster), "switch" (monster), "attack",
"battle", "clash" and "battled" (attacker, target), "damage" (source), "gain", "draw" (card), "activate" (card, its
target), "equip" (host, equip), "move" (card, what moved it), "control" and "set" (monster),
"standby", "battles-over" and "end".
"""

from dataclasses import replace

from deckbuilder.language.grammar import phrase, phrases
from deckbuilder.language.phrases.nouns import MONSTERS, adding, every, merge
from deckbuilder.language.terms import SELF, Cards, InState, Trigger

Triggers = tuple[Trigger, ...]
Marks = tuple[frozenset[str], ...]


def marked(*marks: str) -> Marks:
    """An event with all of these marks; "a|b" asks for either."""
    return tuple(frozenset(mark.split("|")) for mark in marks)


def _on(event: str, cards: Cards | None, other: Cards | None = None, **more: object) -> Triggers | None:
    subject, counterpart = cards and every(cards), other and every(other)
    if (cards and not subject) or (other and not counterpart):
        return None
    return (Trigger(event, subject, counterpart, **more),)  # type: ignore[arg-type]


def _about(cards: Cards, happening: Triggers) -> Triggers | None:
    subject = every(cards)
    if subject is None or subject.also:
        return None
    return tuple(_with_subject(trigger, subject) for trigger in happening)


def _with_subject(trigger: Trigger, subject: Cards) -> Trigger:
    if trigger.event == "switch":
        # "This Attack Position card is changed" tells what it was before.
        subject = replace(subject, tests=tuple(test for test in subject.tests if not isinstance(test, InState)))
    if trigger.event == "move" and trigger.role == "card" and subject.places == ("field",):
        return replace(trigger, cards=replace(subject, places=()), marks=trigger.marks + marked("from:field"))
    if trigger.event == "move" and trigger.role == "card" and subject.places:
        origin = marked("|".join(f"from:{place}" for place in subject.places))
        return replace(trigger, cards=replace(subject, places=()), marks=trigger.marks + origin)
    return replace(trigger, cards=subject)


def _moved(*parts: Trigger | None) -> Trigger | None:
    """One move event that is all that the parts say."""
    given = [part for part in parts if part]
    players = {part.player for part in given} - {""}
    other = next((part.other for part in given if part.other), None)
    marks = tuple(dict.fromkeys(mark for part in given for mark in part.marks))
    return Trigger("move", other=other, player="".join(players), marks=marks) if len(players) < 2 else None


def _move(*marks: str, player: str = "", other: Cards | None = None) -> Trigger:
    return Trigger("move", other=other, player="" if player == "each" else player, marks=marked(*marks))


phrases("summoning", {
    "Normal [Summoned|Summons]": "normal", "Flip [Summoned|Summons]": "flip", "Special [Summoned|Summons]": "special",
    "Tribute [Summoned|Summons]": "tribute", "Fusion [Summoned|Summons]": "fusion", "Ritual [Summoned|Summons]": "ritual",
})  # fmt: skip
phrase(
    "summonings",
    "{summoning} [{_:comma_or} {rest:summonings}]",
    lambda summoning, rest="": f"{summoning}|{rest}".rstrip("|"),
)
phrase("summoned", "{summonings} [successfully]", lambda summonings: marked(summonings))

phrases("cause", {
    "by battle|as a result of battle|in battle": _move("battle"),
    "by battle with {cards}": lambda cards: (other := every(cards)) and _move("battle", other=other),
    "by [a] card effect": _move("effect"),
    "by (an|your) opponent's card effect|by (an|the) effect of a card controlled by your opponent"
    "|by a card effect your opponent controls": _move("effect", "hostile"),
    "by the effect of {cards}": lambda cards: (other := every(cards)) and _move("effect", other=other),
    "except by battle": _move("effect|cost"),
})  # fmt: skip
phrases("route", {
    "[directly] from {piles} [{more:more_piles}]": lambda piles, more=Cards(): _move(
        "|".join(f"from:{place}" for place in piles.places + more.places), player=piles.whose
    ),
    "to {piles}": lambda piles: _move(f"to:{piles.places[0]}", player=piles.whose),
    "to (the|its) owner's hand": _move("to:hand"),
    "on the field": _move("from:field"),
    "while equipped": _move("attached"),
    "{cause}": lambda cause: cause,
})  # fmt: skip
phrase("routes", "{route} [{routes}]", lambda route, routes=None: _moved(route, routes))
phrases("fate", {
    "destroyed": _move("destroy"), "discarded": _move("discard"), "Tributed": _move("sacrifice"),
    "banished|removed from play": _move("to:banished"),
})  # fmt: skip
phrase("fates", "{fate} [{routes}] [and {fates}]", lambda fate, routes=None, fates=None: _moved(fate, routes, fates))
phrase("fates", "(sent|returned|added|removed) {routes}", lambda routes: routes)

_VICTORY = marked("destroy", "battle")
phrases("happening", {
    "(is|was) {fates}": lambda fates: (fates,),
    "returns {routes}": lambda routes: (routes,),
    "leaves the field": (_move("from:field"),),
    "(is|was) {summoned}": lambda summoned: (Trigger("summon", marks=summoned),),
    "is {summoned} from {piles}": lambda summoned, piles: (
        Trigger("summon", player=piles.whose, marks=summoned + marked(f"from:{piles.places[0]}")),
    ),
    "(is|would be) (Summoned|played) [successfully]": (Trigger("summon"),),
    "is (flipped|turned) face-up": (Trigger("flip"),),
    "(is|was) {summoned} or flipped face-up": lambda summoned: (Trigger("summon", marks=summoned), Trigger("flip")),
    "is changed [from Attack Position] to [face-up] Defense Position": (Trigger("switch", marks=marked("defense")),),
    "is changed [from Defense Position] to [face-up] Attack Position": (Trigger("switch", marks=marked("attack")),),
    "(attacks|declares an attack [on|targeting]) [{cards}]": lambda cards=None: _on("attack", None, cards),
    "attacks [you|your opponent] directly|declares a direct attack": (Trigger("attack", marks=marked("direct")),),
    "(is|was) [being] attacked [by {cards}]": lambda cards=None: _on("attack", None, cards, role="other"),
    "is targeted for an attack": (Trigger("attack", role="other"),),
    "(battles|battled) [[with] {cards}]": lambda cards=MONSTERS: _on("battle", None, cards, role="either"),
    "attacks or is attacked": (Trigger("attack", role="either"),),
    "destroys {cards} [by battle|as a result of battle|in battle]": lambda cards: _on(
        "move", None, cards, role="other", marks=_VICTORY
    ),
    "destroys {cards} [by battle] and sends it to (the|their|your opponent's) Graveyard [as a result of battle]": (
        lambda cards: _on("move", None, cards, role="other", marks=_VICTORY + marked("to:graveyard"))
    ),
    "inflicts Battle Damage [to {victim}]": lambda victim="": (
        Trigger("damage", player="" if victim == "each" else victim, marks=marked("battle")),
    ),
    "inflicts Battle Damage to {victim} (by a direct attack|by attacking directly)": lambda victim: (
        Trigger("damage", player="" if victim == "each" else victim, marks=marked("battle", "direct")),
    ),
    "is activated": (Trigger("activate", marks=marked("card")),),
    "is activated that targets {cards:aim}": lambda cards: _on("activate", None, cards, marks=marked("card")),
    "that targets {cards:aim} is activated": lambda cards: _on("activate", None, cards, marks=marked("card")),
    "is equipped with an Equip Card": (Trigger("equip"),),
})  # fmt: skip
phrase("aim", "{cards} [< and no other cards >]", lambda cards: cards)
phrase("victim", "{player}", lambda player: player)
phrase("victim", "{whose} {_:lp}", lambda whose: whose)
phrase("victim", "a player ['s {_:lp}]", "each")
phrases("doer", {"you": "you", "(your|an) opponent": "opponent", "(a|either|any) player": ""})

phrases("effect_of", {
    "{cards}": lambda cards: _on("activate", cards, marks=marked("card")),
    "a monster effect": (Trigger("activate", MONSTERS),),
    "a (card or effect|Spell/Trap Card [,] or monster effect [,])": (Trigger("activate"),),
})  # fmt: skip
phrases("threat", {
    "[would] inflict damage [to you]": marked("does:damage"),
    "[would] destroy a monster [on the field]": marked("does:destroy"),
})  # fmt: skip


def _activated(effect_of: Triggers, doer: str = "", threat: Marks = (), aim: Cards | None = None) -> Triggers:
    other = aim and every(aim)
    return tuple(replace(each, player=doer, marks=each.marks + threat, other=other) for each in effect_of)


phrases("event", {
    "{cards} {happening}": _about,
    "{doer} activates {effect_of} [that ({threat}|targets {aim})]": _activated,
    "{effect_of} is activated [that ({threat}|targets {aim})]": _activated,
    "{doer} {summoned} {cards}": lambda doer, summoned, cards: _on("summon", cards, player=doer, marks=summoned),
    "{doer} (Summons|plays) {cards}": lambda doer, cards: _on("summon", adding(cards, *MONSTERS.tests), player=doer),
    "{doer} gains {_:lp}": lambda doer: (Trigger("gain", player=doer),),
    "{doer} takes damage [to your {_:lp}]": lambda doer: (Trigger("damage", player=doer),),
    "{doer} takes Battle Damage": lambda doer: (Trigger("damage", player=doer, marks=marked("battle")),),
    "{doer} takes (effect damage|damage from a card effect)": lambda doer: (
        Trigger("damage", player=doer, marks=marked("effect")),
    ),
    "{doer} draws a card [< or cards >]": lambda doer: (Trigger("draw", player=doer),),
    "{doer} draws for (their|your) normal draw in (their|your) Draw Phase": lambda doer: (
        Trigger("draw", player=doer, marks=marked("normal")),
    ),
    "an Equip Card is equipped to {cards}|either player equips an Equip Card to {cards}": lambda cards: _on("equip", cards),
    "[the] control of {cards} (shifts|switches) to your opponent": lambda cards: _on("control", cards),
    "a monster is Tribute Summoned by Tributing this card": (Trigger("move", SELF, marks=marked("for-summon")),),
    "you Tribute Summon {cards} by Tributing this (card|monster)": lambda cards: _on(
        "move", SELF, cards, marks=marked("for-summon")
    ),
    "a monster is Set {location}": lambda location: _on("set", merge(MONSTERS, location)),
})  # fmt: skip
phrase("events", "{event} [[,] or [when|if] {events}]", lambda event, events=(): event + events)

phrases("phase", {"Standby Phase": "standby", "End Phase|End Step": "end"})
phrases("turn_of", {
    "[each of] your [own]": "you", "[each of] (your opponent's|their)": "opponent",
    "the|each|each player's|each of your and your opponent's": "",
})  # fmt: skip
phrases("moment", {
    "(during|at|in) {turn_of} {phase}": lambda turn_of, phase: Trigger(phase, player=turn_of),
    "at the (start|beginning) of {turn_of} turn": lambda turn_of: Trigger("standby", player=turn_of),
    "at the end of {turn_of} turn|during the End Phase of {turn_of} turn": lambda turn_of: Trigger("end", player=turn_of),
    "(at the end|during the End Phase) of this turn": Trigger("end"),
    "at the end of (the|that) Battle Phase": Trigger("battles-over"),
    "at the start of the Damage Step|before damage calculation": Trigger("battle"),
    "during (damage calculation|the Damage Step) [< in either player's turn >]": Trigger("clash"),
    "after (damage calculation|the battle)|at the end of the (Damage Step|battle)": Trigger("battled"),
})  # fmt: skip

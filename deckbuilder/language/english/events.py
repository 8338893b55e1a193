"""Phrases for things that happen. An event phrase gives the triggers that it allows.

The events, with their card and other card: "summon" (monster, what summoned it), "flip", "switch", "control" and "set"
(monster), "attack" and the moments of the Damage Step (attacker, target), "damage" and "gain" (source), "draw" (card),
"activate" and "resolved" (card, its target), "equip" (host, equip), "move" (card, what moved it), "counter" (card),
and the moments of a turn.
"""

from functools import partial
from typing import Any

from deckbuilder.language.english.activations import activated, plays_a_monster
from deckbuilder.language.english.arrivals import as_came, summons
from deckbuilder.language.english.harm import damage, threatening
from deckbuilder.language.english.moves import after_its_host
from deckbuilder.language.english.statement import NOT_DIRECTLY, SUMMONED_THIS_WAY
from deckbuilder.language.english.triggers import (
    about,
    coming_from,
    done_by,
    move,
    moved_by,
    on,
    plain_player,
)
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.selectors import (
    ANYTHING,
    MONSTERS,
    OTHER,
    adding,
    merge,
    passing,
)
from deckbuilder.script.terms import (
    IT,
    SELF,
    Cards,
    Compares,
    Happened,
    InState,
    Measures,
    Related,
    Trigger,
    Triggers,
    exists,
    marked,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import EventKind

_VICTORY = marked("destroy", "battle")
_DOER = "doer"
"""Stands for the player until the sentence has named them."""


def done(doer: str, acts: Triggers) -> Triggers:
    def named(word: str) -> str:
        return doer if word == _DOER else word

    return tuple(
        replace(each, player=named(each.player), by=named(each.by), origin_of=named(each.origin_of)) for each in acts
    )


def _with(triggers: Triggers | None, **more: Any) -> Triggers | None:
    return triggers and tuple(replace(each, **more) for each in triggers)


def _moving(cards: Cards, *parts: Trigger | None) -> Triggers | None:
    moved = moved_by(*parts)
    if moved and moved.other == SELF and not cards.ref and frozenset({"cost"}) in moved.marks:
        return None  # "If you Tributed a Beast to activate this effect" looks back at the cost.
    return moved and about(cards, (moved,))


def excepting(triggers: Triggers, exception: Cards) -> Triggers | None:
    if any(each.role != "card" or (each.cards and each.cards.ref) for each in triggers):
        return None
    return tuple(replace(each, cards=adding(each.cards or ANYTHING, *exception.tests)) for each in triggers)


def _only_one(described: Cards, happening: Triggers) -> Triggers | None:
    return _with(about(described, happening), alone=True)


def _at_once(number: int, described: Cards, happening: Triggers, ways: Trigger | None) -> Triggers | None:
    if ways and (ways != Trigger("move", ways.cards) or any(each.cards for each in happening)):
        return None
    return _with(about(described, _with(happening, cards=ways.cards) or () if ways else happening), at_once=number)


def _in_their_own(routes: Trigger) -> Trigger:
    """In "adds a card from their Deck to their hand", both are those of the player who does it."""
    return replace(routes, player=_DOER, origin_of=_DOER if routes.origin_of == "they" else routes.origin_of)


def _either_act(first: Triggers, rest: Triggers = ()) -> Triggers:
    """In "activates a card that targets a Beast, or targets it for an attack", "it" is any such Beast."""
    aim = first[0].other
    return first + tuple(replace(each, other=aim) if aim and each.other == IT else each for each in rest)


def _moving_out(cards: Cards, piles: Cards) -> Triggers | None:
    moves = _moving(cards, done_by(_DOER), coming_from(piles))
    return moves and moves + tuple(replace(each, event="summon") for each in moves)


def _summoning_one(summoned: str, described: Cards, ways: Trigger | None = None) -> Triggers | None:
    return _with(summons(_DOER, described, summoned, 0, ways), alone=True)


def _counting(how: str, counter: str, cards: Cards) -> Triggers | None:
    return on("counter", cards, marks=marked(how, *[f"counter:{counter}"] * bool(counter)))


def _nth(ordinal: int, trigger: Trigger) -> Triggers:
    return (replace(trigger, provided=(Compares(Happened((trigger,)), "=", ordinal),)),)


def _two_fight(event: EventKind, described: Cards) -> Triggers:
    return (Trigger(event, described, described, role="either"),)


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
    "Set [on the field]": (Trigger("set", marks=marked("played")),),
    "Set on {whose} field": lambda whose: (Trigger("set", Cards(whose=plain_player(whose)), marks=marked("played")),),
    "placed [face-up] in {piles} [as a Continuous (Spell|Trap)]": lambda piles: (
        (Trigger("place", piles),) if InState("back-row") in piles.tests else None
    ),
})  # fmt: skip
phrase("befallings", "{first:befalling} [(, [or]|or) [is] {rest:befallings}]", lambda first, rest=(): first + rest)
phrases("happening", {
    "(is|was|has been) [successfully] {befallings}": lambda befallings: befallings,
    "becomes Set [on the field]": (Trigger("set"),),
    "would be {event:summon_event}": lambda event: (event,),
    "(returns|goes) {routes}": lambda routes: (routes,),
    "(leaves|[has] left) (the field|play) [{routes}] [, and is now in {piles:any_piles}]": lambda routes=None, piles=None: (
        (moved := moved_by(move("from:field"), routes, piles and move("|".join(f"to:{each}" for each in piles.places))))
        and (moved,)
    ),
    "{_:inflicts} to {victim} by attacking {cards}": lambda victim, cards: _with(
        damage("battle", victim=victim),
        provided=(exists(Cards("attacked", cards.tests, whose=cards.whose)),),
    ),
    "moves to another Monster Zone": (Trigger("shift"),),
    "(becomes equipped|equips) to {cards}": lambda cards: on("equip", None, cards, role="other"),
    "declares an attack that targets {cards}": lambda cards: on("attack", None, cards),
    "is targeted for an attack [,] or by {effect_of}": lambda effect_of: (
        Trigger("attack", role="other"), *(replace(each, cards=None, other=each.cards, role="other") for each in effect_of)
    ),
    "(attacks and {_:destroys} {cards} {_:in_battle}|{_:destroys} {cards} by its attack)": lambda cards: (
        on("move", Cards(whose="turn"), cards, role="other", marks=_VICTORY)
    ),
    "{_:destroys} {cards} by battle or card effect": lambda cards: (
        on("move", None, cards, role="other", marks=marked("destroy", "battle|effect"))
    ),
    "inflicts {least:number} or more Battle Damage [to {victim}]": lambda least, victim="": (
        damage("battle", victim=victim, least=least)
    ),
    "inflicts battle or effect damage [to {victim}]": lambda victim="": damage(victim=victim),
    "{_:inflicts} by a direct attack": damage("battle", "direct"),
    "{_:inflicts} to {victim} by battle with a monster": lambda victim: (
        _with(damage("battle", victim=victim), but=damage("direct"))
    ),
    "leaves {location:piles}": lambda location: (coming_from(location),),
    "is active and is {fates}": lambda fates: (replace(fates, marks=fates.marks + marked("attached")),),
    "dies": (move("destroy"),),
    "(is|was|would be) played [successfully]|enters the field|(enters|comes into) play": (Trigger("summon"),),
    "changes (its|their) battle position": (Trigger("switch"),),
    "is changed [from Attack Position] to [face-up] Defense Position": (Trigger("switch", marks=marked("defense")),),
    "is changed [from Defense Position] to [face-up] Attack Position": (Trigger("switch", marks=marked("attack")),),
    "(attacks|[has] attacked|declares an attack [on|targeting]|conducted an attack) [{cards}]": lambda cards=None: (
        on("attack", None, cards)
    ),
    "(attacks|attacked) [{_:victim}] directly|(declares|made) a direct attack": (
        Trigger("attack", marks=marked("direct")),
    ),
    "successfully attacks directly": damage("battle", "direct"),
    "(successfully attacks|has attacked) {victim} directly": lambda victim: damage("battle", "direct", victim=victim),
    "(is|was) [being] attacked [by {cards}]": lambda cards=None: on("attack", None, cards, role="other"),
    "(is|was) (targeted for an attack|(selected|targeted|declared) as an attack target) [by {cards}]": lambda cards=None: on("attack", None, cards, role="other"),
    "(targets|selects) {cards} (for an attack|as an attack target)": lambda cards: on("attack", None, cards),
    "(battles|battled|fights) [[with|against] {cards}]": lambda cards=None: (
        on("battle", None, cards, role="either", but=() if cards else NOT_DIRECTLY)
    ),
    "(attacks or is|attacked or was|is attacking or being) attacked": (Trigger("attack", role="either"),),
    "have been involved in damage calculation": (Trigger("battled", role="either"),),
    "{_:destroys} {cards} [{_:in_battle}]": lambda cards: on("move", None, cards, role="other", marks=_VICTORY),
    "{_:destroys} {cards} [{_:in_battle}] {_:and_buries} [{_:in_battle}]": (
        lambda cards: on("move", None, cards, role="other", marks=_VICTORY + marked("to:graveyard"))
    ),
    "wins a battle": on("move", None, MONSTERS, role="other", marks=_VICTORY),
    "{_:inflicts} [to {victim}]": lambda victim="": damage("battle", victim=victim),
    "{_:inflicts} to {victim} by (a direct attack|attacking directly)|inflicts Direct Damage to {victim}": (
        lambda victim: damage("battle", "direct", victim=victim)
    ),
    "(is|becomes) equipped with {cards}": lambda cards: on("equip", None, cards),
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
phrase("another", "other", passing(OTHER))
phrase("and_no_other", "< and no other (cards|monsters) >", True)
phrases("act", {
    "[would] {summoned} exactly 1 {described} [{ways:summon_ways}]": _summoning_one,
    "([has] activated|activates|plays|uses) {effect_of} [{location}] [{threat}]": lambda effect_of, threat=None, location=None: (
        None if any(map(plays_a_monster, effect_of)) else activated(effect_of, _DOER, threat, location)
    ),
    "([has] [successfully]|would) {summoned} [{cards}] [{ways:summon_ways}]|[has] Summoned {cards}"
    "|([would] Summons|plays) {cards}": lambda cards=MONSTERS, summoned="", ways=None: summons(_DOER, cards, summoned, 0, ways),
    "{summoned} {number} or more {described} at the same time": lambda summoned, number, described: (
        _with(summons(_DOER, described, summoned), at_once=number)
    ),
    "[would] {summoned} [exactly] 1 {described} {_:and_no_other} [{ways:summon_ways}]": _summoning_one,
    "Tribute Summons [{cards}] by Tributing {least:number} [or more] monsters [on the field]": (
        lambda least, cards=MONSTERS: summons(_DOER, cards, "tribute", least)
    ),
    "(pays|paid) {_:lp}": (Trigger("pay", player=_DOER),),
    "Sets {cards}": lambda cards: on("set", cards, player=_DOER, marks=marked("played")),
    "Sets exactly 1 {described} [{_:and_no_other}]": lambda described: (
        on("set", described, player=_DOER, marks=marked("played"), alone=True)
    ),
    "Normal (Summons|Summoned) (or|/) Sets {cards}": lambda cards: (
        (normal := summons(_DOER, cards, "normal")) and normal + tuple(replace(each, event="set") for each in normal)
    ),
    "(adds|added) {cards} {routes} [, including drawing]": lambda cards, routes: about(cards, (_in_their_own(routes),)),
    "(discards|discarded) {cards} [{routes}]": lambda cards, routes=None: _moving(cards, move("discard", player=_DOER), routes),
    "discards [from (your|their) hand]|discards a card from (your|their) hand": (
        Trigger("move", ANYTHING, player=_DOER, marks=marked("discard")),
    ),
    "(Tributes|Tributed) {cards} [{routes}]": lambda cards, routes=None: _moving(cards, done_by(_DOER, "sacrifice"), routes),
    "{_:destroys} {cards} {routes}": lambda cards, routes: _moving(cards, done_by(_DOER, "destroy"), routes),
    "(takes|took|has taken) {harm:damage_taken}": lambda harm: _with(harm, player=_DOER),
    "takes (effect damage|damage from a card effect) , {exception}": lambda exception: (
        _with(damage("effect", victim=_DOER), cards=exception)
    ),
    "(would|is about to) take {harm:damage_taken}": lambda harm: threatening(_DOER, harm),
    "(declares an attack|attacks) [with {cards}]": lambda cards=MONSTERS: on("attack", cards, player=_DOER),
    "declares a direct attack": on("attack", MONSTERS, player=_DOER, marks=marked("direct")),
    "attacks {cards}|targets {cards} for an attack": lambda cards: on("attack", MONSTERS, cards, player=_DOER),
    "(gains|gained|heals) [{_:lp}]": (Trigger("gain", player=_DOER),),
    "draws [a] cards [< or cards >]": (Trigger("draw", player=_DOER),),
    "draws {cards}": lambda cards: on("draw", cards, player=_DOER),
    "draws [[a] cards] ((because of|by) a card effect|outside of either Draw Phase)": (
        Trigger("draw", player=_DOER, marks=marked("effect")),
    ),
    "draws [[a] cards] for (their|your) normal draw [in (their|your) Draw Phase]": (
        Trigger("draw", player=_DOER, marks=marked("normal")),
    ),
    "equips an Equip [Spell] Card": on("equip", ANYTHING, player=_DOER, role="other"),
    "negates {negated}": lambda negated: _with(negated, by=_DOER),
    "moves {cards} out of {piles}": _moving_out,
    "declares an attack on {cards}": lambda cards: on("attack", MONSTERS, cards, player=_DOER),
    "declares a {ordinal} direct attack during the same Battle Phase": lambda ordinal: (
        _with(_nth(ordinal, Trigger("attack", MONSTERS, marks=marked("direct"))), player=_DOER)
    ),
    "inflicts {harm:kind_of_damage} to {victim}": lambda harm, victim: _with(harm, player=plain_player(victim), by=_DOER),
    "inflicts damage to {victim} with a card effect": lambda victim: _with(damage("effect", victim=victim), by=_DOER),
})  # fmt: skip
phrase("acts", "{first:act} [[,] or {rest:acts}]", _either_act)
phrases("subject", {
    "{cards}": lambda cards: cards,
    "{cards:pronoun} [,] [that was] {event:summon_event} [,]": lambda cards, event: (
        (came := as_came(event)) and came.tests and adding(cards, *came.tests)
    ) or None,
})  # fmt: skip
phrases("event", {
    "exactly 1 {described} [{_:and_no_other}] {happening}": _only_one,
    "{cards:subject} {happening:happenings}": about,
    "{doer} {acts}": done,
    "{number} [or more] {described} {happening} at the same time [{ways:summon_ways}]": (
        lambda number, described, happening, ways=None: _at_once(number, described, happening, ways)
    ),
    "an attack is declared involving {cards}": lambda cards: on("attack", cards, role="either"),
    "an attack is declared involving {cards} and {other:cards}": lambda cards, other: on("attack", cards, other, role="either"),
    "an attack is declared involving 2 {described}": partial(_two_fight, "attack"),
    "2 {described} battle|{described} (battle|battled) each other": partial(_two_fight, "battle"),
    "an attack is declared": (Trigger("attack"),),
    "{cards} and {other:cards} battle": lambda cards, other: on("battle", cards, other, role="either"),
    "the battle position of {cards} is changed [< and remains face-up >]|({cards:its}|{cards} 's) battle position is changed": (
        lambda cards: about(cards, (Trigger("switch"),))
    ),
    "{cards:its} effect {_:destroys} {victims:cards}": lambda cards, victims: about(victims, (move("destroy", "effect", other=cards),)),
    "{harm:damage_taken} is inflicted": lambda harm: harm,
    "{negated} is negated": lambda negated: negated,
    "{negated} is negated by {whose} card effect": lambda negated, whose: _with(negated, by=plain_player(whose)),
    "{cards} {happening} and [it] {later:happening}": lambda cards, happening, later: (
        about(cards, later) if happening == (Trigger("attack", role="either"),) and later[0].marks == _VICTORY else None
    ),
    "attacked [by {cards}]": lambda cards=None: on("attack", SELF, cards, role="other"),
    "battling {cards}": lambda cards: on("battle", SELF, cards, role="either"),
    "{fate} [{routes}]": lambda fate, routes=None: _moving(SELF, fate, routes),
    "(Summoned|played)": (Trigger("summon", SELF),),
    "[Normal|Special] Summoned this way|you Special Summon this card [successfully] in this way": (SUMMONED_THIS_WAY,),
    "{effect_of} [{threat}] (is|was) activated [{location}]|{effect_of} is activated [{location}] {threat}": activated,
    "{effect_of} is activated by {doer}": activated,
    "{effect_of} activates": activated,
    "{effect_of} is activated in {cards:its} column": lambda effect_of, cards: (
        activated(effect_of, location=Cards(tests=(Related("column", cards),), places=("field",)))
    ),
    "resolving {triggers:activation}": lambda triggers: triggers,
    "the {figure} of a monster Summoned by {doer} [< excluding {but:summoned} >] is {measure}": (
        lambda figure, doer, measure, but="": summons(
            doer, Cards(tests=(Measures(figure, *measure),)), "|".join(sorted({"normal", "flip", "special"} - {but}))
        )
    ),
    "you is attacked": (Trigger("attack", MONSTERS, player="opponent"),),
    "an Equip [Spell] Card is equipped to {cards}|{_:doer} equips an Equip [Spell] Card to {cards}": (
        lambda cards: on("equip", cards)
    ),
    "[the] control of {cards} ((shifts|switches) to your opponent|changes)": lambda cards: on("control", cards),
    "a monster is Tribute Summoned by Tributing this card": (Trigger("move", SELF, marks=marked("for-summon")),),
    "you Tribute Summon {cards} by Tributing this (card|monster)": lambda cards: (
        on("move", SELF, cards, marks=marked("for-summon"))
    ),
    "a monster is Set {location}": lambda location: on("set", merge(MONSTERS, location)),
    "the {ordinal} {_:counter} is placed on this card": lambda ordinal: (
        Trigger("counter", SELF, marks=marked("placed"), least=ordinal),
    ),
    "the last {_:counter} is removed from this card": (Trigger("counter", SELF, marks=marked("emptied")),),
    "1 is destroyed": (Trigger("move", IT, marks=marked("destroy")),),
    "the last [Xyz] material is detached from {cards}": lambda cards: on("detach", cards, marks=marked("emptied")),
    "[a|an] [Xyz] material is (detached|removed) from {cards}": lambda cards: on("detach", cards),
    "damage calculation is performed involving {cards}": lambda cards: on("battled", cards, role="either"),
    "a Chain with {number} or more Links resolves": lambda number: (Trigger("chain-over", least=number),),
    "{effect_of} (resolves|has been activated and has resolved)": lambda effect_of: _with(effect_of, event="resolved"),
    "(a|an) {counter} is placed on {cards}": partial(_counting, "placed"),
    "(a|an) {counter} is removed from {cards}": partial(_counting, "removed"),
    "the {ordinal} attack of this turn is declared": lambda ordinal: _nth(ordinal, Trigger("attack")),
    "the equipped monster [you control] is {fate:fates} [,] and this card is sent to (the|your) Graveyard [as a result]": (
        lambda fate: (host := after_its_host(fate)) and _moving(SELF, move("to:graveyard"), host)
    ),
})  # fmt: skip
phrases("events", {
    "{event} [[,] or [,] [when|if] {events}]": lambda event, events=(): event + events,
    "{triggers:event} , {exception}": excepting,
})  # fmt: skip

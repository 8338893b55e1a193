"""Phrases for things to do, and for joining them. An action is a tuple of steps."""

from dataclasses import replace

from deckbuilder.language.effects import (
    AddCounters,
    Arrange,
    As,
    CardRule,
    Chance,
    ChangeLife,
    Choose,
    Dampen,
    Declare,
    Dig,
    Draw,
    Effect,
    Equip,
    GiveControl,
    If,
    Lasting,
    Later,
    Look,
    May,
    Negate,
    OneOf,
    PlayerRule,
    Redirect,
    Reshape,
    Send,
    SetCard,
    Shuffle,
    Step,
    Steps,
    Summon,
    SwapControl,
    Turn,
    Win,
)
from deckbuilder.language.grammar import phrase, phrases
from deckbuilder.language.phrases.amounts import times
from deckbuilder.language.phrases.conditions import Conditions
from deckbuilder.language.phrases.nouns import FACE_UP, MONSTER, MONSTERS, adding, every, is_name, merge, within
from deckbuilder.language.terms import (
    DONE,
    IT,
    RESULT,
    THAT,
    THIS_TURN,
    Amount,
    Cards,
    Formula,
    LifeOf,
    NumberOf,
    Trigger,
    Unless,
    Until,
)

OWN_HAND = Cards(places=("hand",), whose="actor")


def lasting(effects: tuple[Effect, ...], until: Until | None = None, conditions: Conditions = ()) -> Steps:
    return tuple(Lasting(effect, until, conditions) for effect in effects)


def for_a_while(steps: Steps, until: Until) -> Steps | None:
    """The steps with a duration on everything among them that can last."""
    changed = tuple(_until(step, until) for step in steps)
    return changed if changed != steps else None


def _until(step: Step, until: Until) -> Step:
    if isinstance(step, GiveControl) and step.player == "you":
        return Lasting(CardRule("borrowed", step.cards), until)
    return replace(step, until=until) if isinstance(step, Lasting) and not step.until else step


def provided(steps: Steps, conditions: Conditions) -> Steps:
    """A proviso after a lasting effect is watched as long as that lasts; after anything else it is checked once."""
    if len(steps) == 1 and isinstance(step := steps[0], GiveControl) and step.player == "you":
        steps = lasting((CardRule("borrowed", step.cards),))
    if all(isinstance(step, Lasting) for step in steps):
        return tuple(
            replace(step, conditions=step.conditions + conditions) for step in steps if isinstance(step, Lasting)
        )
    return (If(conditions, steps),)


def followed(first: Steps, rest: Steps = ()) -> Steps:
    """One after the other. What each player does twice in a row is done in one go, so that counts carry over."""
    last, following = first[-1] if first else None, rest[0] if rest else None
    if isinstance(last, As) and isinstance(following, As) and following.player in (last.player, "they"):
        return (*first[:-1], As(last.player, last.steps + following.steps), *rest[1:])
    if isinstance(last, If) and isinstance(following, If) and not following.conditions and not last.otherwise:
        return (*first[:-1], replace(last, otherwise=following.steps), *rest[1:])
    return first + rest


def one_of_each(cards: Cards) -> Cards:
    """A bare name, as in `Tribute "Zoa"`, means one such card."""
    return replace(cards, count=1) if cards.count is None and is_name(cards) and not cards.pick else cards


def _send(cards: Cards, to: str, how: str = "", *places: str, whose: str = "") -> Steps:
    return (Send(within(cards, *(places or ("field",)), whose=whose), to, how),)


def _tribute(cards: Cards) -> Steps:
    return _send(one_of_each(cards), "graveyard", "sacrifice", "field", whose="actor")


def _discard(cards: Cards) -> Steps:
    return _send(cards, "graveyard", "discard", "hand", whose="actor")


def _life(how: str, player: str, amount: Amount, per: Amount | None = None) -> Steps:
    return (ChangeLife(how, player, times(amount, per)),)


def _turn(cards: Cards, posture: Cards) -> Steps:
    states = {getattr(test, "state", "") for test in posture.tests}
    mode = next(iter(states & {"attack", "defense"}), "")
    face = "down" if "face-down" in states else "up" if "face-up" in states else ""
    return (Turn(adding(within(cards, "field"), MONSTER), mode, face),)


def _skip(player: str, phase: str, count: int = 1) -> Steps:
    rule = (
        PlayerRule(f"skips-{phase}", player)
        if phase != "battle"
        else CardRule("no-attack", replace(MONSTERS, whose=player))
    )
    return (Lasting(rule, Until("next turn", player, count, only_then=count == 1)),)


def _choose(cards: Cards, targeting: bool) -> Steps | None:
    return None if cards == THAT else (Choose(within(cards, "field"), targeting and not cards.ref),)


def _away_until(cards: Cards, moment: Trigger) -> Steps:
    return (*_send(cards, "banished"), Later(moment, (Summon(IT, proper=True, returning=True),)))


phrases("destination", {
    "(to|into) (the|its|their) [owner's] [respective] hand|to your opponent's hand": "hand",
    "(to|into|in) your hand": "your hand",
    "(to|on) [the] top of {_:a_deck}": "top",
    "(to|on|at) the bottom of {_:a_deck}": "bottom",
    "[back] (to|into) {_:a_deck} [and shuffle it|and the Deck is then shuffled]": "deck",
    "to (the|their respective) Extra Deck": "deck",
    "(to|into|in) (the|your|their) Graveyard": "graveyard",
})  # fmt: skip
phrase("a_deck", "(the|your|their|its) [owner's|opponent's] Deck", True)
phrase("damage", "[points of] [direct] damage", True)
phrases("skipped", {"Draw Phase": "draw", "Standby Phase": "standby", "Battle Phase": "battle"})
phrases("declared", {
    "[Monster] Type [of monster]": "type", "[monster] Attribute": "attribute", "card name": "name",
    "card type < Monster , Spell , or Trap >": "kind",
})  # fmt: skip

# What may stand before the semicolon or the "to" of an ability; each is an ordinary action too.
phrases("payment", {
    "pay {number} {_:lp}": lambda number: _life("pay", "actor", number),
    "pay half [of] your {_:lp}": _life("pay", "actor", Formula(LifeOf("actor"), "/", 2)),
    "discard {cards} [to the Graveyard]": _discard,
    "Tribute {cards}|offer {cards} as a Tribute": _tribute,
    "banish {cards}|remove {cards} from play|remove from play {cards}": lambda cards: _send(cards, "banished"),
    "send {cards} to the Graveyard|send to the Graveyard {cards}": lambda cards: _send(cards, "graveyard"),
    "remove {number} {_:counter} from {pronoun}": lambda number, pronoun: (AddCounters(pronoun, -number),),
    "remove {number} {_:counter} {location}": lambda number, location: (AddCounters(location, -number),),
})  # fmt: skip
phrases("choice", {
    "target {cards}": lambda cards: _choose(cards, True),
    "select {cards}": lambda cards: _choose(cards, not cards.places or cards.places[0] in ("field", "graveyard")),
    "choose {cards}": lambda cards: _choose(cards, False),
    "randomly select {cards}": lambda cards: _choose(replace(cards, pick="random"), False),
    "declare (1|a) {declared}": lambda declared: (Declare(declared),),
})  # fmt: skip

phrases("deed", {
    "{payment}": lambda payment: payment,
    "{choice}": lambda choice: choice,
    "[select and] destroy {cards}": lambda cards: _send(cards, "graveyard", "destroy"),
    "(return|add|place|put|shuffle|send) {cards} {destination}|(return|add) {destination} {cards}": (
        lambda cards, destination: _send(cards, destination)
    ),
    "add {cards} to your hand [,] {exception}": lambda cards, exception: (
        (kept := merge(cards, exception)) and _send(kept, "your hand")
    ),
    "banish {cards} until the End Phase": lambda cards: _away_until(cards, Trigger("end")),
    "draw {number} [more|additional] cards [from (your|their) Deck] [{per}]": lambda number, per=None: (Draw(times(number, per)),),
    "draw a card": (Draw(1),),
    "draw [a number of] cards equal to {amount}": lambda amount: (Draw(amount),),
    "draw the same number of cards [[that] (you|they) (discarded|added to (your|the) Deck)]": (Draw(RESULT),),
    "draw [cards] until ((you|they) have {number} cards in (your|their) hand|(your|their) hand has {number} cards)": (
        lambda number: (Draw(Formula(number, "-", NumberOf(OWN_HAND))),)
    ),
    "(inflict|deal) {number} {_:damage} to {victim} [{per}]": lambda number, victim, per=None: _life("damage", victim, number, per),
    "(inflict|deal) damage to {victim} equal to {amount}|(inflict|deal) damage equal to {amount} to {victim}": (
        lambda victim, amount: _life("damage", victim, amount)
    ),
    "inflict {number} {_:damage} to {victim} and {more:number} {_:damage} to {other:victim}": (
        lambda number, victim, more, other: _life("damage", victim, number) + _life("damage", other, more)
    ),
    "take {number} {_:damage} [{per}]": lambda number, per=None: _life("damage", "actor", number, per),
    "take damage equal to {amount}": lambda amount: _life("damage", "actor", amount),
    "(gain|heal|recover) {number} {_:lp} [{per}]": lambda number, per=None: _life("gain", "actor", number, per),
    "gain {_:lp} equal to {amount}": lambda amount: _life("gain", "actor", amount),
    "lose {number} {_:lp} [{per}]": lambda number, per=None: _life("lose", "actor", number, per),
    "lose half (your|their) {_:lp}": _life("lose", "actor", Formula(LifeOf("actor"), "/", 2)),
    "{raises} ({whose} {_:lp}|the {_:lp} of {whose:player}) by [an amount equal to] {amount} [{per}]": (
        lambda raises, whose, amount, per=None: _life("gain" if raises > 0 else "lose", whose, amount, per)
    ),
    "(change|flip|turn|switch) {cards} (to|into) {posture}": _turn,
    "(flip|turn) {cards} face-up": lambda cards: (Turn(within(cards, "field"), face="up"),),
    "(change|switch) (the [battle] position of {cards}|{cards:its} [battle] position)": lambda cards: (
        Turn(adding(within(cards, "field"), MONSTER), "other"),
    ),
    "take control of {cards}": lambda cards: (GiveControl(adding(within(cards, "field", whose="opponent"), MONSTER), "you"),),
    "give control of {cards} to your opponent": lambda cards: (GiveControl(within(cards, "field", whose="you"), "opponent"),),
    "switch control of {first:pronoun} (and|with) {second:pronoun}": lambda first, second: (SwapControl(first, second),),
    "equip {cards} to {host:cards}|equip {host:cards} with {cards}": lambda cards, host: (
        Equip(cards, host if host.ref else adding(within(host, "field"), FACE_UP)),
    ),
    "Set {cards}": lambda cards: (SetCard(cards),) if cards.places and MONSTER not in cards.tests else None,
    "negate (the|that) attack": (Negate("attack"),),
    "negate (the|that|its) (activation|effect) [and the effect] [of (the|that|their) ({_:description})]": (Negate("activation"),),
    "negate the Summon": (Negate("summon"),),
    "negate the Summon or activation": (Negate("either"),),
    "end the Battle Phase|the Battle Phase [for that turn] ends [immediately]": (
        Negate("attack"), Lasting(CardRule("no-attack", MONSTERS), THIS_TURN),
    ),
    "(switch|change) the attack target to {cards}|redirect the attack to {cards}": lambda cards: (Redirect(within(cards, "field")),),
    "make the attack a direct attack instead": (Redirect(None),),
    "(place|put) {number} {_:counter} on {cards} [when that Spell [Card] resolves] [< max. {most:number} >]": (
        lambda number, cards, most=0: (AddCounters(within(cards, "field"), number, most),)
    ),
    "remove all {_:counter} {location}": lambda location: (AddCounters(location, 0),),
    "(look at|see|pick up and see|select and see) {cards}": lambda cards: (Look(within(cards, "field")),),
    "(reveal|excavate) {cards}": lambda cards: (Look(within(cards, "field"), public=True),),
    "excavate cards from the top of your Deck until you excavate {cards}": lambda cards: (group := every(cards)) and (Dig(group),),
    "(return|place) {pronoun} (to|on) the top of the Deck in any order": lambda pronoun: (Arrange(pronoun),),
    "shuffle {whose} Deck|{whose} Deck is then shuffled": lambda whose: (Shuffle(whose),),
    "shuffle the Deck|the Deck is then shuffled": (Shuffle("owner"),),
    "roll a [six-sided] die [once]": (Chance("die"),),
    "toss a coin [and call (it|heads or tails)]": (Chance("coin"),),
    "toss (a coin {number} times|{number} coins)": lambda number: (Chance("coin", number),) if number < 100 else None,
    "skip {whose} next [{number}] {skipped}": lambda whose, skipped, number=1: _skip(whose, skipped, number),
    "skip the {skipped} of {whose} next turn": lambda whose, skipped: _skip(whose, skipped),
    "turn all {old:terrain} [zones] into {new:terrain}": lambda old, new: (Reshape(old, new),),
    "turn {number} [{old:terrain}] zones into {new:terrain}": lambda number, new, old="": (Reshape(old, new, number),),
    "spread the {terrain}": lambda terrain: (Reshape("", terrain, beside=True),),
    "dampen all {terrain} zones": lambda terrain: (Dampen(terrain),),
    "win the Duel": (Win(),),
    "(activate|apply) 1 of (these|the following) effects|choose 1": (OneOf(),),
})  # fmt: skip

phrases("befalls", {
    "is destroyed": ("graveyard", "destroy"), "is (banished|removed from play)": ("banished", ""),
    "(is returned|returns|is sent|goes) {destination}": lambda destination: (destination, ""),
})  # fmt: skip
phrase("then", ", then|, and [then]|and [then]|then|, also [, after that ,]|,|, but", True)
phrase("if_done", "[,] and if (you|they) do [that] ,", True)
# After "your opponent", a further verb belongs to them if it agrees with them.
phrase("their_deeds", "{deed} [{_:then} {inflected} {rest:their_deeds}]", lambda deed, rest=(): deed + rest)
phrase("all_deeds", "{deed} [{_:then} {rest:all_deeds}]", lambda deed, rest=(): deed + rest)
phrases("clause", {
    "{effects}": lambda effects: lasting(effects),
    "[you] [must] {deed}": lambda deed: deed,
    "{cards} {befalls}": lambda cards, befalls: _send(cards, *befalls),
    "{cards} is changed to {posture}": _turn,
    "they {deeds:all_deeds}": lambda deeds: (As("they", deeds),),
    "{player} [must] [then] {deeds:their_deeds}": lambda player, deeds: None if player == "you" else (As(player, deeds),),
    "make {player} {deed} [< for no effect >]": lambda player, deed: (As(player, deed),),
    "{player} can {deed}": lambda player, deed: None if player == "you" else (As(player, (May(deed),)),),
    "[you must] {payment} [< this is not optional >] [,] or {otherwise:clause}": lambda payment, otherwise: (
        May(payment), If((Unless((DONE,)),), otherwise),
    ),
})  # fmt: skip


def _later(steps: Steps, moment: Trigger, count: int = 1, next_turn: bool = False) -> Steps:
    return (Later(moment, steps, count, next_turn),)


phrases("delay", {
    "{moment}": lambda moment: {"moment": moment},
    "during {whose} next {phase}": lambda whose, phase: {"moment": Trigger(phase, player=whose), "next_turn": True},
    "during {whose} {ordinal} {phase} after (activation|this card's activation|activating this card)": (
        lambda whose, ordinal, phase: {"moment": Trigger(phase, player=whose), "count": ordinal}
    ),
    "(at the end|during the End Phase) of {whose} {ordinal} turn [after (activation|this card is activated)]": (
        lambda whose, ordinal: {"moment": Trigger("end", player=whose), "count": ordinal}
    ),
})  # fmt: skip
phrases("action", {
    "{clause}": lambda clause: clause,
    "{clause} [,] {duration} [< but you can [Normal] Set >]": lambda clause, duration: for_a_while(clause, duration),
    "{clause} [,] {proviso}": lambda clause, proviso: provided(clause, proviso),
    "{clause} {delay}": lambda clause, delay: None if isinstance(clause[0], Lasting) else _later(clause, **delay),
    "{duration} [,] {actions}": lambda duration, actions: for_a_while(actions, duration),
    "you can [then] {actions}": lambda actions: (May(actions),),
    "if {condition} , {actions}": lambda condition, actions: (If(condition, actions),),
    "otherwise [,] {actions}": lambda actions: (If((), actions),),
})  # fmt: skip


def _sharing_duration(action: Steps, actions: Steps = ()) -> Steps:
    """In "it gains 500 ATK and cannot attack this turn" the duration covers both."""
    last = actions[-1] if actions else None
    if isinstance(last, Lasting) and last.until and all(isinstance(step, Lasting) for step in action + actions):
        action = for_a_while(action, last.until) or action
    return followed(action, actions)


phrase("actions", "{action} {_:if_done} {actions}", lambda action, actions: (*action, If((DONE,), actions)))
phrase("actions", "{action} [([,] and|, also) {actions}]", _sharing_duration)
phrase("actions", "{action} ({_:then}|, then ,) {actions}", lambda action, actions: followed(action, actions))

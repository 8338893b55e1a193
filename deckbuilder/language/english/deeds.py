"""Phrases for things to do with cards. A deed is a tuple of steps, and a payment or a choice is one too."""

from functools import partial

from deckbuilder.language.english.afterthoughts import amended, as_far_as_there_are, has_lost_its_place
from deckbuilder.language.english.amounts import times
from deckbuilder.language.english.joining import one_of
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import rewritten
from deckbuilder.script.effects import (
    Arrange,
    Arrival,
    Attach,
    Choose,
    Declare,
    Dig,
    Draw,
    GiveControl,
    If,
    Imitate,
    Later,
    Look,
    OneOf,
    Option,
    Place,
    Send,
    SetCard,
    Shuffle,
    Steps,
    Summon,
)
from deckbuilder.script.selectors import (
    FACE_UP,
    MONSTER,
    every,
    is_name,
    materials_of,
    meaning,
    merge,
    one_of_each,
    parts,
    united,
    where_fallen,
    within,
)
from deckbuilder.script.terms import (
    ANY_NUMBER,
    DECLARED,
    DONE,
    IT,
    MATERIALS,
    RESULT,
    THEM,
    Cards,
    Conditions,
    Formula,
    Has,
    Numbering,
    NumberOf,
    Trigger,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Destination, Manner, Zone

_OWN_HAND = Cards(places=("hand",), whose="actor")


def send(cards: Cards, to: Destination, how: Manner = "", *places: str, whose: str = "") -> Steps:
    return (Send(within(where_fallen(cards), *(places or ("field",)), whose=whose), to, how),)


def _tribute(cards: Cards) -> Steps:
    return send(one_of_each(cards), "graveyard", "sacrifice", "field", whose="actor")


def _discard(cards: Cards) -> Steps:
    return send(cards, "graveyard", "discard", "hand", whose="actor")


def _move(cards: Cards, destination: Destination, qualifiers: Cards | None = None) -> Steps | None:
    described = None if qualifiers and qualifiers.places else amended(cards, qualifiers)
    if described is None or has_lost_its_place(described):
        return None
    is_vague = not (described.pick or described.ref or described.places) and described.count is None
    return None if is_vague and destination == "your hand" else send(described, destination)


def _at_most(steps: Steps) -> Steps | None:
    """Fewer cards will do, where there are no more."""
    step = steps[-1]
    if not isinstance(step, Send) or step.cards.count is None or step.cards.also:
        return None
    return *steps[:-1], replace(step, cards=as_far_as_there_are(step.cards))


def _down_to(steps: Steps, left: int | str) -> Steps | None:
    """So many cards go that a number of them is left, or as many as a player has."""
    step = steps[0]
    if not isinstance(step, Send) or step.cards.count is not None or step.cards.ref or steps[1:]:
        return None
    group = Cards("", step.cards.tests, step.cards.places, step.cards.whose or "actor")
    kept = left if isinstance(left, int) else NumberOf(replace(group, whose=left))
    excess = Formula(NumberOf(group), "-", kept)
    return (replace(step, cards=replace(step.cards, whose=group.whose, count=excess)),)


def _or_more(choice: Steps, more: Cards, condition: Conditions) -> Steps | None:
    step = choice[0]
    if not isinstance(step, Choose) or step.cards.also or more != Cards(count=more.count, up_to=more.up_to):
        return None
    wider = replace(step, cards=replace(step.cards, count=more.count, up_to=more.up_to))
    return (OneOf((Option("", (), choice), Option("", (), (wider,), condition)), late=True),)


def _to_either(cards: Cards, first: Steps, second: Steps) -> Steps:
    """One of two things is done with the cards, which are chosen first."""
    menu = OneOf((Option("", (), first), Option("", (), second)), late=True)
    if cards.ref and cards.count is None:
        return (
            rewritten(
                menu, Cards, lambda each: replace(cards, tests=cards.tests + each.tests) if each.ref == "it" else each
            ),
        )
    return (
        rewritten(menu, Cards, lambda each: merge(cards, replace(each, ref="")) or each if each.ref == "it" else each),
    )


def _detach(materials: Cards, cards: Cards) -> Steps | None:
    holders = cards if cards.ref else every(replace(cards, count=None, up_to=False))
    return holders and (
        Send(
            replace(
                materials_of(within(holders, "field")),
                count=materials.count,
                up_to=materials.up_to,
                demands=materials.demands,
            ),
            "graveyard",
            "detach",
        ),
    )


def _place(cards: Cards, zone: Zone = "own", side: str = "actor", location: Cards | None = None) -> Steps | None:
    placed = merge(cards, location) if not (cards.ref and location) else cards
    if placed is None or (FACE_UP in placed.tests and {"hand", "deck", "graveyard"} >= set(placed.places) > set()):
        return None
    is_a_monster = MONSTER in placed.tests and not placed.ref
    return None if is_a_monster and zone == "own" else (Place(one_of_each(placed), zone, side),)


def _handled(cards: Cards, first: Steps, second: Steps, qualifiers: Cards | None = None) -> Steps | None:
    found = amended(cards, qualifiers)
    return _to_either(found, first, second) if found and first != second and (found.ref or found.places) else None


def _set(cards: Cards, side: str = "actor", as_spell: bool = False) -> Steps | None:
    is_placed = all(part.ref or part.places for part in parts(cards))
    return (
        (SetCard(one_of_each(cards), side, as_spell),)
        if is_placed and (as_spell or MONSTER not in cards.tests)
        else None
    )


def _activate(cards: Cards) -> Steps | None:
    """An effect that activates a card which stays only puts it on the field."""
    is_fetched = cards.count == 1 and cards.places and {"hand", "deck", "graveyard"}.issuperset(cards.places)
    stays = is_name(cards) or any("field" in each.label.lower() for each in cards.tests if isinstance(each, Has))
    return _place(cards) if is_fetched and stays and "deck" in cards.places else None


def _choose(cards: Cards, targeting: bool) -> Steps:
    return (Choose(within(where_fallen(cards), "field"), targeting and cards.ref != "self"),)


def _select(cards: Cards) -> Steps:
    return _choose(cards, all(set(part.places) <= {"field", "graveyard", "banished"} for part in parts(cards)))


def _away_until(cards: Cards, delay: Later, face_down: bool = False) -> Steps:
    """A card goes back to where it was: the hand, or the field."""
    gone = THEM if cards.also else IT
    step = Send(gone, "hand") if cards.places == ("hand",) else Summon(gone, proper=True, returning=True)
    away = Send(within(where_fallen(cards), "field"), "banished", "", face_down)
    return away, If((DONE,), (replace(delay, steps=(step,)),))


def _search(cards: Cards, places: Cards) -> Steps | None:
    found = merge(cards, places)
    return send(found, "your hand") if found else None


def _top_or_bottom(cards: Cards) -> Steps:
    ends: tuple[Destination, ...] = ("top", "bottom")
    options = (Option(f"To the {end} of the deck", (), (Send(cards, end),)) for end in ends)
    return (OneOf(tuple(options), late=True),)


phrase("a_deck", "(the|your|their|its) [owner's|opponent's|respective] [Main] Deck", True)
phrases("destination", {
    "[back] (to|into) (the|its|their) [owner's] [respective] hand|to your respective hand": "hand",
    "[back] (to|into|in) your hand": "your hand",
    "(to|on) [the] top of {_:a_deck}": "top",
    "(to|on|at) the bottom of {_:a_deck} [[,] in (any|a random) order [you desire]]": "bottom",
    "[back] (to|into) {_:a_deck} [and shuffle it|and the Deck is then shuffled]": "deck",
    "(to|into) (the|your|their [respective]|its owner's) Extra Deck": "deck",
    "to your face-up Extra Deck|face-up to (the|your) Extra Deck|to (the|your) Extra Deck [,] face-up": "extra",
    "to your opponent's hand": "their hand",
    "(to|into) (the|your|their) [Main] Deck and/or Extra Deck|into (the|your) Main Deck": "deck",
    "(to|into|in) (the|your|their|its) [respective|owner's] Graveyard": "graveyard",
    "to (the|your|their) hand (/|or|and/or) Extra Deck": "hand",
    "(to|into) (the|your|their) [Main] Deck (/|or) Extra Deck": "deck",
    "(to|on) [the] top of {_:a_deck} [,] in the same order": "top",
})  # fmt: skip
phrase("look_at", "look at|see|pick up and see|select and see|pick up and look at", True)
phrase("put_back", "(return|place|put) {_:pronoun} (to (its|their) original position|back)", True)

phrases("how_many", {
    "{number}": lambda number: replace(MATERIALS, count=number) if number else None,
    "up to {number}": lambda number: replace(MATERIALS, count=number, up_to=True) if number else None,
    "any number of|1 or more": replace(MATERIALS, count=ANY_NUMBER, up_to=True),
    "all [of its]|as many": MATERIALS,
    "{low:number} or {high:number}": lambda low, high: replace(MATERIALS, count=high, up_to=True, demands=(Numbering(low, high - low),)) if 0 < low < high else None,
    "a": replace(MATERIALS, count=1),
    "{low:number} to {high:number}": lambda low, high: (
        replace(MATERIALS, count=high, up_to=True, demands=(Numbering(low),)) if 0 < low < high else None
    ),
})  # fmt: skip
phrases("payment", {
    "discard {cards} [to the Graveyard]": _discard,
    "discard {number}": lambda number: _discard(Cards(count=number)) if number else None,
    "Tribute {cards}|offer {cards} as a Tribute": _tribute,
    "offer {cards} as a Tribute < {exception} >": lambda cards, exception: (
        (kept := merge(cards, exception)) and _tribute(kept)
    ),
    "banish {cards} [,] face-up": lambda cards: send(cards, "banished"),
    "banish {cards} [,] face-down": lambda cards: (Send(within(where_fallen(cards), "field"), "banished", "", True),),
    "banish {cards} [,]|remove {cards} from play|remove from play {cards}": lambda cards: (
        send(cards, "banished")
    ),
    "remove this card from the Graveyard": send(Cards("self", places=("graveyard",)), "banished"),
    "(return|add|place|put|shuffle|send) {cards} [,|both|all] {destination} [{qualifiers:afterthought}]": _move,
    "(return|add|send|shuffle|place) {destination} [,] {cards}": _move,
    "(add|send|return|shuffle) [,] {qualifiers:location} [,] {destination} [,] {cards}": lambda qualifiers, destination, cards: (
        (found := merge(cards, qualifiers)) and _move(found, destination)
    ),
    "(add|send|return|shuffle) {cards} {destination} {location} [{qualifiers:afterthought}]": lambda cards, destination, location, qualifiers=None: (
        (found := merge(cards, location)) and not cards.also and _move(found, destination, qualifiers)
    ) or None,
    "detach {materials:how_many} [Xyz] materials from {cards} [as possible]": _detach,
    "detach {materials:how_many} [Xyz] materials {cards:location}": _detach,
    "detach {cards}": lambda cards: (Send(cards, "graveyard", "detach"),) if cards.places == ("under",) or cards.ref == "materials" else None,
    "Tribute {cards} {exception}": lambda cards, exception: (kept := merge(cards, exception)) and _tribute(kept),
    "banish {cards} < until the End Phase >": lambda cards: _away_until(cards, Later(Trigger("end"), ())),
    "(reveal|show) {cards} [to your opponent]": lambda cards: (Look(within(cards, "hand"), public=True),),
    "banish < face-up > {cards}": lambda cards: send(cards, "banished"),
    "banish {cards} [,] face-down {afterthought}": lambda cards, afterthought: (
        (found := amended(cards, afterthought)) and (Send(within(found, "field"), "banished", "", True),)
    ),
    "banish {cards} < until {delay:return_time} >": _away_until,
    "(banish {cards} [,] face-down|banish , face-down , {cards}) [,] until {delay:return_time}": partial(
        _away_until, face_down=True
    ),
    "detach [Xyz] materials from {cards} [,] {materials:trailing_count}": _detach,
    "detach (that many|the same number of) [Xyz] materials from {cards}": partial(_detach, Cards(count=RESULT)),
    "detach {number} of {cards:its} [Xyz] materials": lambda number, cards: _detach(Cards(count=number), cards),
    "(reveal|show) {cards} to your opponent {afterthought}": lambda cards, afterthought: (
        (found := amended(cards, afterthought)) and (Look(within(found, "hand"), public=True),)
    ),
    "show your opponent {cards}": lambda cards: (Look(within(cards, "hand"), public=True),),
    "banish < face-down > {cards}": lambda cards: (Send(within(cards, "field"), "banished", "", True),),
    "banish < until {delay:return_time} > {cards}": _away_until,
    "banish [,] {location} , {cards}": lambda location, cards: send(within(cards, *location.places, whose=location.whose), "banished"),
    "(return|send|shuffle) as many {described} {destination} as possible [< min. 1 >]": lambda described, destination: (
        _move(replace(described, pick="most"), destination)
    ),
    "(return|send) {cards:pronoun} {destination} [,] along with {more:cards}": lambda cards, destination, more: (
        _move(united((cards, *parts(more))), destination) if not cards.also else None
    ),
    "place {cards} on [the] top of {_:a_deck} [,] in any order [{afterthought}]": lambda cards, afterthought=None: (
        None if cards.ref else _move(cards, "top", afterthought)
    ),
})  # fmt: skip
phrases("choice", {
    "target {cards}": lambda cards: _choose(cards, True),
    "select {cards}": _select,
    "(choose|pick) {cards}": lambda cards: _choose(cards, False),
    "randomly (select|choose) {cards}": lambda cards: _choose(replace(cards, pick="random"), False),
    "{choice:first_choice} [,] or [you can] [target] {more:quantity} [instead] if {condition}"
    "|{choice:first_choice} , or [,] if {condition} , you can target {more:quantity} [instead]": _or_more,
    "{choice:first_choice} , or [,] if {condition} , you can {other:first_choice} instead": (
        lambda choice, condition, other: (OneOf((Option("", (), choice), Option("", (), other, condition)), late=True),)
    ),
    "target {cards} [,] {afterthought:trailing_count}": lambda cards, afterthought: (
        (found := amended(cards, afterthought)) and _choose(found, True)
    ),
})  # fmt: skip
phrases("deed", {
    "randomly discard {cards}": lambda cards: _discard(replace(cards, pick="random")),
    "{payment}": lambda payment: payment,
    "{choice}": lambda choice: choice,
    "(select|choose) and {deed}": lambda deed: deed,
    "attach {cards} [,] to {host:cards} [,] as [an] [face-up|additional] [Xyz] material": lambda cards, host: (
        Attach(within(where_fallen(cards), "field"), within(host, "field")),
    ),
    "attach {cards} to {host:pronoun} as [an] [Xyz] material {afterthought}": lambda cards, host, afterthought: (
        (found := amended(cards, afterthought)) and (Attach(within(found, "field"), host),)
    ),
    "destroy {cards} [with this card's effect]": lambda cards: send(cards, "graveyard", "destroy"),
    "[select ,] destroy [,] and (banish|remove from play) {cards}": lambda cards: send(cards, "banished", "destroy"),
    "(banish {cards}|remove {cards} from play) [, face-up] [,] until {delay:return_time}": _away_until,
    "take {cards}": lambda cards: _choose(cards, False) if cards.places and "field" not in cards.places and cards.count else None,
    "[either] {first:handling} [,] or {second:handling} [,] {cards}": _handled,
    "[either] add {cards} to your hand [,] or {second:handling_it} [{qualifiers:afterthought}]": partial(
        _handled, first=(Send(IT, "your hand"),)
    ),
    "add to your hand [,] or Special Summon [,] {cards} {arrival}": lambda cards, arrival: (
        _handled(cards, (Send(IT, "your hand"),), (Summon(IT, arrival),))
    ),
    "(place|put) {cards} [face-up] (in|into) {side:placing_side} Pendulum Zone": lambda cards, side: _place(cards, "pendulum", side),
    "(place|put) {cards} [,] [face-up] (in|into|on) {side:placing_side} {_:back_row} [face-up] [{location}]": _place,
    "(place|put) {cards} [,] [face-up] (in|into|on) {side:placing_side} {_:back_row} as [a] [face-up] Continuous {zone:staying_kind} [{location}]": _place,
    "(place|put) {cards} [,] [face-up] (in|into|on) {side:placing_side} {_:back_row} , {exception}": lambda cards, side, exception: (
        (kept := merge(cards, exception)) and _place(kept, "own", side)
    ),
    "Set {cards} [face-down] (to|on|in) {side:placing_side} {_:back_row} [{location}]": lambda cards, side, location=None: (
        (found := merge(cards, location)) and _set(found, side)
    ),
    "Set {cards} (to|on|in) {side:placing_side} {_:back_row} as a Spell [Card]": partial(_set, as_spell=True),
    "this effect becomes {cards:its} effect when (that card|it) is activated": lambda cards: (Imitate(cards),),
    "send a number of cards from the top of {whose} Deck to the Graveyard , equal to {amount}": lambda whose, amount: (
        send(Cards("", (), ("deck",), whose, amount, pick="top"), "graveyard")
    ),
    "reveal (your|their) Main Deck , then banish all cards from it {qualifiers}": lambda qualifiers: (
        send(qualifiers, "banished", "", "deck", whose="actor")
    ),
    "return {cards} to your opponent's hand": lambda cards: send(cards, "hand"),
    "search {places:piles} for {cards} [,] and (add|put) (it|them) (to|into|in) your hand": _search,
    "(take|get) {cards} (to|into) your hand": lambda cards: send(cards, "your hand"),
    "(place|return) {cards} [all] (on|to) [either] the top or [to|on] [the] bottom of {_:a_deck} [[,] in any order]": _top_or_bottom,
    "[immediately] draw (a|{number}) [more|additional|extra] cards [from (your|their) Deck] [{per}]": (
        lambda number=1, per=None: (Draw(times(number, per)),)
    ),
    "draw [a number of] cards equal to {amount}": lambda amount: (Draw(amount),),
    "draw (the same [of] number of|that many|an equal number of) cards [[that|as] (you|they) {_:participle} [(to|into) {_:a_deck}]]": (
        Draw(RESULT),
    ),
    "draw [cards] until ((you|they) have {number} cards [in (your|their) hand]|(your|their) hand has {number} cards)": (
        lambda number: (Draw(Formula(number, "-", NumberOf(_OWN_HAND))),)
    ),
    "discard the same number of cards [from (your|their) hand]": _discard(Cards(count=RESULT)),
    "Set {cards} [face-down|again]": _set,
    "{_:look_at} {cards}|pick {cards} up and look at it": lambda cards: (Look(within(cards, "field")),),
    "excavate {cards}": lambda cards: (Look(cards, public=True),),
    "(excavate|pick up) (cards from [the top of]|the top cards of) your Deck until you (excavate|pick up) {cards}": lambda cards: (
        (group := every(cards)) and (Dig(group),)
    ),
    "(return|place|put) {pronoun} [back] (to|on) [the] top of {_:a_deck} [,] in any order": lambda pronoun: (Arrange(pronoun),),
    "{_:put_back}|return {_:pronoun} to the Deck in the same order": (),
    "shuffle {whose} Deck|{whose} Deck is then shuffled": lambda whose: (Shuffle(whose),) if whose != "each" else None,
    "shuffle the Deck|the Deck is then shuffled": (Shuffle("owner"),),
    "{steps:payment} {_:if_fewer}": _at_most,
    "randomly discard {cards} {_:if_fewer}": lambda cards: _at_most(_discard(replace(cards, pick="random"))),
    "randomly banish {cards}": lambda cards: send(replace(cards, pick="random"), "banished"),
    "randomly (send|add|shuffle|return) {cards} {destination}": lambda cards, destination: (
        _move(replace(cards, pick="random"), destination)
    ),
    "(add|send|place|shuffle|return) {cards:some_of_them} {destination}": _move,
    "banish {cards:some_of_them} [,] face-down": lambda cards: (Send(cards, "banished", "", True),),
    "banish {cards:some_of_them}": lambda cards: send(cards, "banished"),
    "Set {cards:some_of_them} [(to|on) your field]": _set,
    "{_:look_at} {whose} Extra Deck": lambda whose: (Look(Cards(places=("extra",), whose=whose)),),
    "destroy {first:cards} [,] OR {second:cards}": lambda first, second: (
        one_of(send(first, "graveyard", "destroy"), send(second, "graveyard", "destroy"))
        if first.count is None and second.count is None and not (first.ref or second.ref) else None
    ),
    "Set {cards:self} face-down instead of sending it to the Graveyard": _set,
    "Set {cards} (to|on|in) {side:placing_side} {_:back_row} {afterthought}": lambda cards, side, afterthought: (
        (found := amended(cards, afterthought)) and _set(found, side)
    ),
    "activate {cards}": _activate,
    "send {cards:from_the_top} to the Graveyard [,] {count:trailing_count}": lambda cards, count: (
        (found := merge(cards, count)) and send(found, "graveyard")
    ),
    "{_:put_back} on [the] top of {_:a_deck} in any order"
    "|(place|return) (them|those cards) (on|to) [the] top of (that|their) Deck [,] in any order": (Arrange(THEM),),
    "draw (1|a) card and reveal it": (Draw(1), Look(IT, public=True)),
    "draw up to {number} cards": lambda number: (Declare("number", number), Draw(DECLARED)),
    "draw [a number of] cards [,] up to {amount}": lambda amount: (Declare("number", amount), Draw(DECLARED)),
    "draw [a number of] cards , equal to {amount}|draw the same number of cards as {amount}": lambda amount: (
        Draw(amount),
    ),
    "(this card's effect|this effect) becomes {cards:its} activated effect"
    "|apply {cards:its} (activation effect|effect that is applied when that card is activated)": lambda cards: (
        Imitate(cards),
    ),
    "{steps:payment} so [that] (you|they) (control|have) {left:quota}": _down_to,
    "send {cards:from_the_top} to the Graveyard so [that] (you|they) have {left:quota}": lambda cards, left: (
        _down_to(send(cards, "graveyard"), left)
    ),
    "shuffle (them|those cards) back in": (Shuffle("actor"),),
    "{_:look_at} the top {count:number} cards (in|of) {whose} Deck": lambda count, whose: (
        Look(Cards("", (), ("deck",), whose, count, pick="top")),
    ),
    "(this card's effect|this effect) becomes {cards:its} effect [that Ritual Summons a monster] "
    "when (that|the) card is activated|this card's effect becomes {cards:its} effect|apply {cards:its} effect": (
        lambda cards: (Imitate(cards),) if cards.ref == "aimed" or meaning(cards).tests != (MONSTER,) else None
    ),
    "draw the same number of cards (placed (under|on the bottom of)|returned to) the Deck": (Draw(RESULT),),
    "Set [,] {location} , {cards}": lambda location, cards: (found := merge(cards, location)) and _set(found),
    "Set {cards} , {afterthought:trailing_count}": lambda cards, afterthought: (
        (found := amended(cards, afterthought)) and _set(found)
    ),
    "destroy {cards} [,] {afterthought:trailing_count}": lambda cards, afterthought: (
        (found := amended(cards, afterthought)) and send(found, "graveyard", "destroy")
    ),
})  # fmt: skip
phrases("befalls", {
    "(is [also]|will be) destroyed|dies": ("graveyard", "destroy"),
    "is (banished|removed from play)": ("banished", ""),
    "(is returned|returns|is sent|goes|is shuffled) {destination}": lambda destination: (destination, ""),
})  # fmt: skip
phrases(
    "placing_side",
    {"your|the": "actor", "its owner's|their owners'": "owner", "their": "they", "your opponent's": "opponent"},
)
phrase("back_row", "Spell & Trap [Card] Zone|Field [Spell] Zone|[side of the] field", True)
phrases("staying_kind", {"Spell [Card]": "spell", "Trap [Card]": "trap"})
phrases("return_time", {
    "the (End Phase|end of (this|the) turn)": Later(Trigger("end"), ()),
    "({whose}|the) next {phase}": lambda phase, whose="": Later(Trigger(phase, player=whose), (), next_turn=phase != "end" or whose != "opponent"),
    "the {phase} of (the|{whose}) next turn": lambda phase, whose="": Later(Trigger(phase, player=whose), (), next_turn=True),
    "the end of the Damage Step": Later(Trigger("damage-step-end"), ()),
    "the end of the Battle Phase": Later(Trigger("battles-over"), ()),
    "the end of (the|{whose}) next turn": lambda whose="": Later(Trigger("end", player=whose), (), next_turn=True),
    "the End Phase of this turn": Later(Trigger("end"), ()),
    "{whose} {ordinal} {phase} [{_:since}]": lambda whose, ordinal, phase: (
        Later(Trigger(phase, player=whose), (), ordinal)
    ),
})  # fmt: skip
phrase("first_choice", "target {cards}", lambda cards: _choose(cards, True))
phrases("handling", {
    "add to your hand": (Send(IT, "your hand"),), "Special Summon": (Summon(IT),), "Set": (SetCard(IT),),
    "banish": (Send(IT, "banished"),), "destroy": (Send(IT, "graveyard", "destroy"),),
    "send to the Graveyard": (Send(IT, "graveyard"),), "shuffle into the Deck": (Send(IT, "deck"),),
    "Set (on|to) your field": (SetCard(IT),), "keep": (Send(IT, "your hand"),),
    "return to the hand": (Send(IT, "hand"),), "take control of": (GiveControl(IT, "you"),),
})  # fmt: skip
phrases("handling_it", {
    "Special Summon it [{arrival}]": lambda arrival=Arrival(): (Summon(IT, arrival),),
    "Set it [(to|on) your field]": (SetCard(IT),),
    "banish it": (Send(IT, "banished"),),
    "send it to the Graveyard": (Send(IT, "graveyard"),),
    "add it to your hand": (Send(IT, "your hand"),),
    "[< if it is a Pendulum Monster >] place it in your Pendulum Zone": (Place(IT, "pendulum"),),
})  # fmt: skip
phrases("some_of_them", {
    "{number} [of the {_:number}]": lambda number: replace(IT, count=number) if number else None,
    "{number} {description} from (it|there)": lambda number, description: merge(IT, Cards(count=number), description),
    "up to {number} {description} from (it|there)": lambda number, description: (
        merge(IT, Cards(count=number, up_to=True), description)
    ),
})  # fmt: skip
phrase("from_the_top", "cards from the top of {whose} Deck", lambda whose: Cards("", (), ("deck",), whose, pick="top"))
phrases("quota", {
    "[only] {number} cards [in (your|their) hand]": lambda number: number,
    "the same number of cards [in the Deck] as {side} [do]": lambda side: side,
})  # fmt: skip

"""Phrases for things to do with cards. A deed is a tuple of steps, and a payment or a choice is one too."""

from deckbuilder.language.english.amounts import times
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.effects import (
    Arrange,
    Attach,
    Choose,
    Dig,
    Draw,
    If,
    Later,
    Look,
    OneOf,
    Option,
    Send,
    SetCard,
    Shuffle,
    Steps,
    Summon,
)
from deckbuilder.script.selectors import MONSTER, every, merge, one_of_each, parts, where_fallen, within
from deckbuilder.script.terms import ANY_NUMBER, DONE, IT, MATERIALS, RESULT, Cards, Formula, NumberOf, Trigger
from deckbuilder.script.values import replace
from deckbuilder.script.words import Destination, Manner

_OWN_HAND = Cards(places=("hand",), whose="actor")


def send(cards: Cards, to: Destination, how: Manner = "", *places: str, whose: str = "") -> Steps:
    return (Send(within(where_fallen(cards), *(places or ("field",)), whose=whose), to, how),)


def _tribute(cards: Cards) -> Steps:
    return send(one_of_each(cards), "graveyard", "sacrifice", "field", whose="actor")


def _discard(cards: Cards) -> Steps:
    return send(cards, "graveyard", "discard", "hand", whose="actor")


def _move(cards: Cards, destination: Destination, qualifiers: Cards | None = None) -> Steps | None:
    described = merge(cards, qualifiers) if qualifiers is None or not (qualifiers.places or cards.also) else None
    return send(described, destination) if described else None


def _choose(cards: Cards, targeting: bool) -> Steps:
    return (Choose(within(where_fallen(cards), "field"), targeting and not cards.ref),)


def _select(cards: Cards) -> Steps:
    return _choose(cards, all(set(part.places) <= {"field", "graveyard", "banished"} for part in parts(cards)))


def _away_until(cards: Cards, moment: Trigger, next_turn: bool = False) -> Steps:
    back = Later(moment, (Summon(IT, proper=True, returning=True),), next_turn=next_turn)
    return *send(cards, "banished"), If((DONE,), (back,))


def _search(cards: Cards, places: Cards) -> Steps | None:
    found = merge(cards, places)
    return send(found, "your hand") if found else None


def _top_or_bottom(cards: Cards) -> Steps:
    ends: tuple[Destination, ...] = ("top", "bottom")
    options = (Option(f"To the {end} of the deck", (), (Send(cards, end),)) for end in ends)
    return (OneOf(tuple(options), late=True),)


phrase("a_deck", "(the|your|their|its) [owner's|opponent's|respective] Deck", True)
phrases("destination", {
    "[back] (to|into) (the|its|their) [owner's] [respective] hand|to your respective hand": "hand",
    "[back] (to|into|in) your hand": "your hand",
    "(to|on) [the] top of {_:a_deck}": "top",
    "(to|on|at) the bottom of {_:a_deck} [in any order [you desire]]": "bottom",
    "[back] (to|into) {_:a_deck} [and shuffle it|and the Deck is then shuffled]": "deck",
    "to (the|your|their respective) Extra Deck": "deck",
    "(to|into|in) (the|your|their) [respective] Graveyard": "graveyard",
})  # fmt: skip
phrase("look_at", "look at|see|pick up and see|select and see|pick up and look at", True)
phrase("put_back", "(return|place|put) {_:pronoun} (to (its|their) original position|back)", True)

phrases("how_many", {
    "{number}": lambda number: replace(MATERIALS, count=number) if number else None,
    "up to {number}": lambda number: replace(MATERIALS, count=number, up_to=True) if number else None,
    "any number of|1 or more": replace(MATERIALS, count=ANY_NUMBER, up_to=True),
    "all": MATERIALS,
})  # fmt: skip
phrases("payment", {
    "discard {cards} [to the Graveyard]": _discard,
    "discard {number}": lambda number: _discard(Cards(count=number)) if number else None,
    "Tribute {cards}|offer {cards} as a Tribute": _tribute,
    "offer {cards} as a Tribute < {exception} >": lambda cards, exception: (
        (kept := merge(cards, exception)) and _tribute(kept)
    ),
    "banish {cards} [,] face-down": lambda cards: (Send(within(where_fallen(cards), "field"), "banished", "", True),),
    "banish {cards} [,]|remove {cards} from play|remove from play {cards}": lambda cards: (
        send(cards, "banished")
    ),
    "remove this card from the Graveyard": send(Cards("self", places=("graveyard",)), "banished"),
    "(return|add|place|put|shuffle|send) {cards} {destination} [{qualifiers}]": _move,
    "(return|add|send) {destination} {cards}": _move,
    "detach {materials:how_many} [Xyz] materials from this card": lambda materials: (
        Send(materials, "graveyard", "detach"),
    ),
    "(reveal|show) {cards} [to your opponent]": lambda cards: (Look(within(cards, "hand"), public=True),),
})  # fmt: skip
phrases("choice", {
    "target {cards}": lambda cards: _choose(cards, True),
    "select {cards}": _select,
    "(choose|pick) {cards}": lambda cards: _choose(cards, False),
    "randomly (select|choose) {cards}": lambda cards: _choose(replace(cards, pick="random"), False),
})  # fmt: skip
phrases("deed", {
    "randomly discard {cards}": lambda cards: _discard(replace(cards, pick="random")),
    "{payment}": lambda payment: payment,
    "{choice}": lambda choice: choice,
    "(select|choose) and {deed}": lambda deed: deed,
    "attach {cards} to {host:pronoun} as [an] [Xyz] material": lambda cards, host: (
        Attach(within(where_fallen(cards), "field"), host),
    ),
    "destroy {cards} [with this card's effect]": lambda cards: send(cards, "graveyard", "destroy"),
    "[select ,] destroy [,] and (banish|remove from play) {cards}": lambda cards: send(cards, "banished", "destroy"),
    "banish {cards} until the (End Phase|end of (this|the) turn)": lambda cards: _away_until(cards, Trigger("end")),
    "(banish {cards}|remove {cards} from play) until your next Standby Phase": lambda cards: (
        _away_until(cards, Trigger("standby", player="you"), next_turn=True)
    ),
    "send a number of cards from the top of {whose} Deck to the Graveyard , equal to {amount}": lambda whose, amount: (
        send(Cards("", (), ("deck",), whose, amount, pick="top"), "graveyard")
    ),
    "reveal (your|their) Main Deck , then banish all cards from it {qualifiers}": lambda qualifiers: (
        send(qualifiers, "banished", "", "deck", whose="actor")
    ),
    "(add|return) {cards} to your opponent's hand": lambda cards: (
        send(cards, "hand") if cards.ref or cards.whose in ("opponent", "they") else None
    ),
    "search {places:piles} for {cards} [,] and (add|put) (it|them) (to|into|in) your hand": _search,
    "(take|get) {cards} (to|into) your hand": lambda cards: send(cards, "your hand"),
    "(place|return) {cards:pronoun} (on|to) the top or [the] bottom of {_:a_deck}": _top_or_bottom,
    "[immediately] draw (a|{number}) [more|additional|extra] cards [from (your|their) Deck] [{per}]": (
        lambda number=1, per=None: (Draw(times(number, per)),)
    ),
    "draw [a number of] cards equal to {amount}": lambda amount: (Draw(amount),),
    "draw (the same [of] number of|that many) cards [[that] (you|they) (discarded|added to {_:a_deck})]": (
        Draw(RESULT),
    ),
    "draw [cards] until ((you|they) have {number} cards [in (your|their) hand]|(your|their) hand has {number} cards)": (
        lambda number: (Draw(Formula(number, "-", NumberOf(_OWN_HAND))),)
    ),
    "discard the same number of cards [from (your|their) hand]": _discard(Cards(count=RESULT)),
    "Set {cards}": lambda cards: (SetCard(cards),) if cards.places and MONSTER not in cards.tests else None,
    "{_:look_at} {cards}|pick {cards} up and look at it": lambda cards: (Look(within(cards, "field")),),
    "excavate {cards}": lambda cards: (Look(cards, public=True),),
    "(excavate|pick up) cards from [the top of] your Deck until you (excavate|pick up) {cards}": lambda cards: (
        (group := every(cards)) and (Dig(group),)
    ),
    "(return|place) {pronoun} (to|on) [the] top of {_:a_deck} in any order": lambda pronoun: (Arrange(pronoun),),
    "{_:put_back}|return {_:pronoun} to the Deck in the same order": (),
    "shuffle {whose} Deck|{whose} Deck is then shuffled": lambda whose: (Shuffle(whose),) if whose != "each" else None,
    "shuffle the Deck|the Deck is then shuffled": (Shuffle("owner"),),
})  # fmt: skip
phrases("befalls", {
    "(is [also]|will be) destroyed|dies": ("graveyard", "destroy"),
    "is (banished|removed from play)": ("banished", ""),
    "(is returned|returns|is sent|goes|is shuffled) {destination}": lambda destination: (destination, ""),
})  # fmt: skip

"""Phrases for numbers that depend on the table, and for comparing them."""

from functools import partial

from deckbuilder.language.english.pronouns import recalled
from deckbuilder.language.english.qualifiers import did
from deckbuilder.language.english.triggers import each_with, moved_by
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import rewritten
from deckbuilder.script.selectors import (
    ANYTHING,
    MONSTER,
    PILES,
    adding,
    every,
    is_name,
    materials_of,
    merge,
    passing,
    where_fallen,
    wherever_used,
)
from deckbuilder.script.terms import (
    DECLARED,
    EACH,
    FOE,
    IT,
    MATERIALS,
    OFFERED,
    OURS,
    RESULT,
    SELF,
    THEM,
    Amount,
    Cards,
    Either,
    Fails,
    FigureOf,
    Formula,
    FreeZones,
    Happened,
    InState,
    LifeOf,
    LinkNumber,
    NumberOf,
    Owned,
    Related,
    Result,
    Since,
    Test,
    Trigger,
    Variety,
    marked,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Comparison, Deed

_FROM_THE_HAND = Since((Trigger("move", EACH, marks=marked("from:hand")),), None)
_SCALES = Cards("", (InState("scale"),), ("field",), "you")
_LIFE_GAP = Formula(LifeOf("you"), "~", LifeOf("opponent"))


def times(amount: Amount, factor: Amount | None) -> Amount:
    return amount if factor is None else factor if amount == 1 else Formula(amount, "*", factor)


def _number_of(cards: Cards) -> Amount | None:
    counted = every(cards)
    return NumberOf(wherever_used(where_fallen(counted))) if counted and cards.ref in ("", "offered") else None


def _returned_to_each(description: Cards) -> Amount | None:
    number = _number_done(description, "returned")
    return NumberOf(replace(number.cards, places=("hand",), whose="they")) if isinstance(number, NumberOf) else None


def _number_done(description: Cards, deed: Deed) -> Amount | None:
    pronoun = recalled(deed=deed, many=True)
    return (
        pronoun and NumberOf(replace(pronoun, tests=pronoun.tests + description.tests))
        if not description.places
        else None
    )


def _sum_of(figures: tuple[str, ...], cards: Cards) -> Amount | None:
    group = recalled(many=True) if cards == THEM else cards if cards.ref else every(cards)
    if group is None:
        return None
    each = [FigureOf(figure, wherever_used(group)) for figure in figures]
    return Formula(each[0], "+", each[1]) if each[1:] else each[0]


def _figure_of(figure: str, cards: Cards) -> Amount | None:
    """With a count of one, the player chooses the card."""
    is_related = any(isinstance(each, Related) and each.relation != "is" for each in cards.tests)
    if cards.extreme or (cards.count is None and (is_related or cards.ref)):
        return FigureOf(figure, wherever_used(replace(cards, count=None)))
    return FigureOf(figure, cards) if cards.count == 1 and not cards.also else None


def _higher(cards: Cards, figures: tuple[str, ...], more: Comparison) -> Amount | None:
    if not figures[1:]:
        return None
    return Formula(FigureOf(figures[0], cards), "max" if more == ">" else "min", FigureOf(figures[1], cards))


def _best(figure: str, cards: Cards, which: str = "highest") -> Amount | None:
    group = cards if cards.ref else every(cards)
    return group and FigureOf(figure, replace(group, extreme=(which, figure)))


def _last(figure: str) -> str:
    return figure if " " in figure else f"last {figure}"


def _alike(cards: Cards, original: bool = False) -> Amount:
    return FigureOf("original same" if original else "same", cards)


def _counters(counter: str, pronoun: Cards = SELF) -> Amount:
    return FigureOf(f"{counter} counters".strip(), pronoun)


def _either_sort(first: Cards, second: Cards) -> Amount | None:
    """In "for each Beast and Plant monster you control", a card that is both counts once."""
    if not second.places or first.places or is_name(first) or every(second) != second:
        return None
    return NumberOf(replace(first, places=second.places, whose=second.whose, also=(second,)))


def _both_places(description: Cards, first: Cards, second: Cards) -> Amount | None:
    one, two = merge(description, first), merge(description, second)
    # The card that counts them lies there itself.
    itself = (replace(SELF, places=("field",)),) * (description == ANYTHING and second.whose == "you")
    return one and two and NumberOf(replace(one, also=(two, *itself)))


def _given_up(
    description: Cards, first: Trigger, second: Trigger, routes: Trigger | None = None, more: Trigger | None = None
) -> Amount | None:
    """Whose cards they are is said once, for both ways."""
    keeper = (routes or more or first).origin_of
    ways = moved_by(first, routes or more), moved_by(second, more)
    moves = tuple(replace(each, cards=description, origin_of=keeper) for each in ways if each)
    return Happened(moves) if keeper and moves[1:] else None


phrases("bound", {"or (less|lower|fewer|below)": "<=", "or (more|higher|above|greater)|and higher": ">="})
phrases("more", {"more|higher|greater": ">", "less|lower|fewer": "<"})
phrases("comparison", {
    "{more} than": lambda more: more,
    "{more} than or equal to|equal [to] or {more} than": lambda more: f"{more}=",
    "[exactly] equal to|the same as|[equal] exactly": "=",
    "at most": "<=",
    "at least": ">=",
    "over|above": ">",
    "under|below": "<",
})  # fmt: skip
phrases("measure", {
    "[equal to|of] {number} [points] [{bound}]": lambda number, bound="=": (bound, number),
    "[of] {comparison} {amount}": lambda comparison, amount: (comparison, amount),
    "{comparison} {cards:pronoun}": lambda comparison, cards: (comparison, _alike(cards)),
})  # fmt: skip

phrase(
    "moved",
    "[that] [you|was] (destroyed|discarded|banished|Tributed|returned|sent|drawn|drew|removed [from play]|revealed) "
    "[to the Graveyard] [this way|by this effect|to activate this effect]",
    True,
)


def _number_of_several(first: Test, last: Cards, second: Test | None = None) -> Amount:
    """The place that is named last holds for all."""
    named = [Cards(tests=(each,), places=last.places, whose=last.whose) for each in (first, second) if each]
    return NumberOf(replace(named[0], also=(*named[1:], last)))


phrases("tally", {
    "({description} with a different {property} {location}|{description} {location} with a different {property}) "
    "[, {exception}]": lambda description, property, location, exception=None: (
        (cards := merge(description, location, exception)) and Variety(property, cards)
    ),
    "{description} [that] [you|was] {deed:participle} from your hand {_:whither} [{_:thereby}]": (
        lambda description, deed: _number_done(adding(description, _FROM_THE_HAND), deed)
    ),
    "{description} returned to their hand": _returned_to_each,
    "[the|of the] {description} {deed:done_to}": _number_done,
    "{description} {deed:done_to} to {piles} {_:thereby}": lambda description, deed, piles: (
        _number_done(adding(description, Owned("opponent")) if piles.whose == "opponent" else description, deed)
    ),
    "of {pronoun}": lambda pronoun: NumberOf(pronoun),
    "[Xyz] materials [that] [was|you] detached [{_:thereby}]|heads": RESULT,
    "[{_:method}] materials used for ({pronoun:its} [{_:method}] Summon|the Summon of {pronoun})": NumberOf(OFFERED),
    "(different {property} (among|of)|{property} among) {cards:group_of_cards}": lambda property, cards: (
        (group := every(cards)) and Variety(property, group)
    ),
    "[different] {property} {location}": lambda property, location: (
        Variety(property, adding(location, MONSTER)) if property in ("type", "attribute") else None
    ),
    "{counter} {location}": lambda counter, location: FigureOf(f"{counter} counters".strip(), location),
    "[Xyz] material (attached to {cards}|{cards:pronoun} has)": lambda cards: (
        (group := cards if cards.ref else every(cards)) and NumberOf(materials_of(group))
    ),
    "of its [Xyz] materials|[Xyz] material [attached]": NumberOf(MATERIALS),
    "[Xyz] material {location}": lambda location: (
        NumberOf(materials_of(location)) if location.places == ("field",) else None
    ),
    "{_:counter} [you|that was] removed [{_:thereby}]": RESULT,
    "{_:description} [you] (removed from play|banished) when you Special Summoned this card": NumberOf(OFFERED),
    "{counter} on {pronoun}": _counters,
    "[of] your Standby Phases that have passed since this card was activated": FigureOf("turns", SELF),
    "[of] {cards:group_of_cards}": _number_of,
    "{deed:participle} {description}": _number_done,
    "{first:names} [, {second:names} [,]] and {last:described}": _number_of_several,
    "{counter} (that was on {pronoun}|{pronoun} (has|had))": _counters,
    "of (these|those) counters on {pronoun}": lambda pronoun: _counters("", pronoun),
    "[Xyz] materials {cards:pronoun} had [on the field|when it was banished]": lambda cards: (
        FigureOf("materials", cards)
    ),
    "[{_:method}] materials used": NumberOf(OFFERED),
    "{figure:grade} {cards:pronoun} (has|had [on the field])": lambda figure, cards: FigureOf(f"last {figure}", cards),
    "[those|these] targets [in the Graveyard|on the field]": NumberOf(Cards("aimed")),
    "{whose} (unused|unoccupied) ({monsters:monster_zones}|Spell & Trap Zones)|(unused|unoccupied|empty) "
    "({monsters:monster_zones}|Spell & Trap Zone) ({whose:side} have|on the field)": (
        lambda whose="each", monsters=False: FreeZones(whose, monsters)
    ),
    "[of] {whose} {described}": lambda whose, described: (
        (cards := merge(Cards(whose=whose), described)) and _number_of(cards)
    ),
    "different {property} (among|of) {cards:models}|different {property} {cards:used_for}": lambda property, cards: (
        (group := cards if cards.ref else every(cards)) and Variety(property, wherever_used(group))
    ),
    "[Xyz] materials with different {property} attached to {cards:pronoun}": lambda property, cards: (
        Variety(property, materials_of(cards))
    ),
    "([of the] {description} {side} controlled that was {deed:participle} [{_:whither}] "
    "{_:thereby}|{deed:participle} {description} {side} controlled|{description} {deed:participle} on {side:whose} "
    "field)": lambda description, side, deed: (
        _number_done(adding(description, Owned(side, last=True)), deed)
    ),
    "attacks declared this turn": Happened((Trigger("attack"),)),
    "times {events} [during] this turn": lambda events: Happened(events),
    "{description} {doer} {summoned} this turn": lambda description, doer, summoned: (
        Happened((Trigger("summon", description, player=doer, marks=marked(summoned)),))
    ),
    "{description} {pronoun} destroyed by battle this turn": lambda description, pronoun: (
        Happened((Trigger("move", description, pronoun, marks=marked("destroy", "battle")),))
    ),
    "of {whose} cards {deed:participle} {_:thereby}": lambda whose, deed: (
        _number_done(passing(Owned(whose, last=True)), deed)
    ),
    "(those|these|the) {deed:participle} {description}": _number_done,
    "{first:description} and {second:described}": _either_sort,
    "{description} {first:location} and {second:controlled}": _both_places,
    "{archetypes} card types {_:kind_of_card} {fates} this turn": lambda archetypes, fates: Variety(
        "kind",
        Cards("", (Either(tuple((each,) for each in archetypes)), did((fates,))), (*PILES, "field"), "each"),
    ),
    "different {archetypes} name on the monsters you control": lambda archetypes: (
        Variety("name", Cards("", (MONSTER, *archetypes[:1]), ("field",), "you"))
    ),
    "{description} {fates} this turn while this card was face-up [on the field]": lambda description, fates: (
        Happened((replace(fates, cards=description, witnessed=True),))
    ),
    "{description} [that] [you] {first:fate} [{routes}] (or|and/or) {second:fate} [{more:routes}] [during] this turn": (
        _given_up
    ),
    "{description} {deed:done_to} and sent to the Graveyard [{_:thereby}]": lambda description, deed: (
        (done := _number_done(description, deed)) and rewritten(
            done, NumberOf, lambda each: NumberOf(replace(each.cards, places=("graveyard",)))
        )
    ),
    "{description} whose {_:figure} was (reduced|increased|changed) {_:thereby}": (
        partial(_number_done, deed="affected")
    ),
    "{description} destroyed and sent to the Graveyard {_:thereby}": lambda description: (
        _number_done(adding(description, Related("is", Cards(places=("graveyard",)))), "destroyed")
    ),
    "{description} {deed:done_to} , {_:relative} {qualifier}": lambda description, deed, qualifier: (
        _number_done(passing(Related("was", adding(description, *qualifier.tests))), deed)
        if qualifier == passing(*qualifier.tests) else None
    ),
})  # fmt: skip
phrases("per", {
    "for (each|every) {tally}|per {tally}": lambda tally: tally,
    "for each {first:tally} and {second:per}": lambda first, second: Formula(first, "+", second),
    "for each [1|card drawn by (the|that) [card] effect]|per card": RESULT,
    "for every {number} {tally}": lambda number, tally: Formula(tally, "/", number) if number else None,
    "(for (each|every) {number} [points] [of] {amount:stuff}|per {number} of {amount:quantum}) [< round down >]": (
        lambda number, amount: (
            Formula(amount, "/", number) if number else None
        )
    ),
    "for every {number} {tally} < round down >": lambda number, tally: Formula(tally, "/", number) if number else None,
    "for each {counter}": lambda counter: FigureOf(f"{counter} counters", IT) if counter else None,
})  # fmt: skip
phrases("quantum", {
    "{number} [points]": lambda number: number,
    "([the [number of]] {cards:its} {figure} [it had there]|the [combined|total] {figure} of {cards:pronoun}) [in "
    "the Graveyard]": FigureOf,
    "({cards:its} {figure}|the [combined|total] {figure} {cards:pronoun} had [while face-up]) on the field": (
        lambda figure, cards: FigureOf(_last(figure), cards)
    ),
    "the (combined|total) {first:figure} / {_:figure} of {cards}": lambda first, cards: (
        _sum_of(("original same" if " " in first else "same",), cards)
    ),
    "the (combined|total) {figures} of {cards} , except itself": lambda figures, cards: (
        _sum_of(figures, adding(cards, Fails((Related("is", IT),))))
    ),
    "the (combined|total) {figures} of {cards}|{cards:its} (combined|total) {figures}": _sum_of,
    "the {figure} of {cards:group_of_cards}": _figure_of,
    "the (highest|most) {figure} ((among|of) {cards:models}|{cards:location}) [< your choice , if tied >]": _best,
    "({cards:its} {figures:either_figure}|the {figures:either_figure} of {cards:pronoun}) [in the Graveyard] "
    "[<|,] whichever is {more} [, your choice [,] if tied] [>]"
    "|the {figures:either_figure} < whichever is {more} [, your choice [,] if tied] > of {cards:pronoun}": _higher,
    "the difference (between|in) {left:quantum} and {right:quantum}": lambda left, right: Formula(left, "~", right),
    "the difference in {_:lp} [between you and your opponent]": _LIFE_GAP,
    "the (amount [of {_:lp}]|{_:lp}) [you] (gained|lost) [{_:thereby}]|the {_:lp} [you] paid [{_:thereby}]|that "
    "amount|the amount of damage [you took]|the damage (taken|inflicted)": Result("damage"),
    "the [combined|total] number of {tally} [{_:on_resolving}]": lambda tally: tally,
    "the number of {counter}": _counters,
    "the number {_:moved}|(that number|the same amount|that much)|(the|that) result|the number rolled|the roll|the "
    "number of heads": RESULT,
    "the [Battle] damage [[that] [the monster] inflicted [to {_:victim}]|you took]|that damage": Result("damage"),
    "the amount you paid": DECLARED,
    "the declared (number|Level)|the 1 declared by your opponent": DECLARED,
    "{whose} {_:lp}": lambda whose: LifeOf(whose) if whose != "each" else None,
    "the difference (between|in) (your {_:lp} and your opponent's [{_:lp}]|both players' {_:lp})": _LIFE_GAP,
    "(the difference [in {_:figure}]|(their|the) surplus)": Result("difference"),
    "the [combined|total] {figure} [that] {cards:pronoun} had [there|when Tributed|in the hand [or on the field]]": (
        lambda figure, cards: FigureOf(_last(figure), cards)
    ),
    "the (combined|total) {figure} [that] {cards:group_of_cards} had on the field": lambda figure, cards: (
        _sum_of((_last(figure),), cards)
    ),
    "the (combined|total) {figures} of {cards:models}|the {figures} of all {cards:described}": lambda figures, cards: (
        _sum_of(figures, cards) if not figures[1:] else None
    ),
    "{cards:group_of_cards} ['s] {figure}": lambda cards, figure: (
        _figure_of(figure, cards) if cards.count == 1 and cards.ref else None
    ),
    "the difference between {cards:its} (current [{_:figure}] and original"
    "|original [{_:figure}] and current) {figure}": lambda cards, figure: (
        Formula(FigureOf(figure, cards), "~", FigureOf(f"original {figure}", cards))
    ),
    "the difference in {figure} of {cards:pronoun}": lambda figure, cards: Formula(
        FigureOf(figure, replace(cards, extreme=("highest", figure))), "-",
        FigureOf(figure, replace(cards, extreme=("lowest", figure))),
    ),
    "the difference between your banished cards and your opponent's": Formula(
        NumberOf(Cards(places=("banished",), whose="you")), "~", NumberOf(Cards(places=("banished",), whose="opponent"))
    ),
    "that difference|the difference in the number of {_:description}": Result("difference"),
    "the number (shuffled [into their Main Deck]|[you] detached|placed)|the sum of the die rolls": RESULT,
    "the amount of battle damage [you took]|that battle damage|the damage (they took|inflicted by this effect)"
    "|that damage you inflicted|the {_:lp} your opponent gained|the amount [of {_:lp}] paid": Result("damage"),
    "the Chain Link number of this (card|effect)": LinkNumber(),
    "the value of the {_:name} in {cards:its} name": lambda cards: FigureOf("number", cards),
    "{whose} current {_:lp}": lambda whose: LifeOf(whose) if whose != "each" else None,
    "their own {figure}": lambda figure: FigureOf(figure, IT),
    "the total {figure} {location}": lambda figure, location: FigureOf(figure, location),
    "{cards:pronoun} 's|that of {cards:pronoun}": _alike,
    "that of {cards:group_of_cards}": lambda cards: _sum_of(("same",), cards),
    "({cards:its} {figures}|the [combined|total] {figures} of {cards})": lambda figures, cards: (
        _figure_of("original same" if " " in figures[0] else "same", replace(cards, count=None) if cards.ref else cards)
        if figures[1:] else None
    ),
    "that lost {_:figure}|the {_:figure} lost {_:thereby}|the amount reduced|the amount of {_:figure} gained from "
    "this effect [at the time of the Summon]": Result("change"),
    "{whose} monster's {figure}": lambda whose, figure: FigureOf(figure, OURS if whose == "you" else FOE),
    "the {figures} of all {cards:described}": lambda figures, cards: _sum_of(("same",), cards) if figures[1:] else None,
    "the difference in the Pendulum Scales": Formula(
        FigureOf("scale", replace(_SCALES, extreme=("highest", "scale"))), "-",
        FigureOf("scale", replace(_SCALES, extreme=("lowest", "scale"))),
    ),
    "the (combined|total) number of {first:tally} and {second:tally}": lambda first, second: (
        Formula(first, "+", second) if all(isinstance(each, NumberOf) and each.cards.places for each in (first, second))
        else None
    ),
    "the difference between ({left:quantum} , and [the] {figure} of {cards:pronoun}|the {figure} of {other:pronoun} "
    "and {cards:pronoun})": lambda figure, cards, left=None, other=None: (
        Formula(left or FigureOf(figure, other), "~", FigureOf(figure, cards))
    ),
    "the number {cards:controlled}": NumberOf,
    "the total [amount of] {events:totalled} {turn:which_turn}": lambda events, turn: replace(turn, triggers=events),
})  # fmt: skip
phrases("amount", {
    "[an amount equal to] {quantum}": lambda quantum: quantum,
    "[an amount equal to] {quantum} (x|times) {number} [points]": lambda quantum, number: Formula(quantum, "*", number),
    "{number} (x|times) {quantum}": lambda quantum, number: Formula(quantum, "*", number),
    "{quantum} {operator} {number}": lambda quantum, operator, number: Formula(quantum, operator, number),
    "[an amount equal to] {scale:share_of} {quantum}": lambda scale, quantum: Formula(quantum, *scale),
    "{number} {more} than theirs": lambda number, more: (
        Formula(LifeOf("opponent"), "+" if more == ">" else "-", number)
    ),
    "{left:quantum} {operator} {right:quantum}": lambda left, operator, right: (
        None if isinstance(right, int) else Formula(left, operator, right)
    ),
    "[an amount equal to] {scale:share_of} {quantum} (x|times) {number}": lambda scale, quantum, number: (
        Formula(Formula(quantum, *scale), "*", number)
    ),
})  # fmt: skip
phrases("stuff", {
    "[battle] damage (you took|you inflicted) [from that battle]|{_:lp} [you] paid": Result("damage"),
    "difference between your {_:lp} and your opponent's": _LIFE_GAP,
    "{figure} (of {cards:pronoun}|{cards:pronoun} has)": FigureOf,
    "{figure} {cards:pronoun} had on the field": lambda figure, cards: FigureOf(_last(figure), cards),
})  # fmt: skip
phrase("likeness", "{cards}", lambda cards: _alike(cards) if cards.ref or cards.count == 1 else None)
phrases("totalled", {
    "{_:lp} {doer} paid": lambda doer: (Trigger("pay", player=doer),),
    "{_:lp} {doer} gained": lambda doer: (Trigger("gain", player=doer),),
    "{harm:kind_of_damage} {doer} took": lambda harm, doer: each_with(harm, player=doer),
})  # fmt: skip
phrases("which_turn", {
    "[during] this turn": Happened((), total=True),
    "[during the] (last|previous) turn": Happened((), last_turn=True, total=True),
    "during your (last|previous) turn": Happened((), last_turn=True, own_turn=True, total=True),
})  # fmt: skip
phrases("operator", {"+|plus": "+", "minus": "-"})
phrases("share_of", {"half [of]": ("/", 2), "double|twice": ("*", 2), "triple|thrice": ("*", 3)})

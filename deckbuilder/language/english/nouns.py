"""Phrases for cards: a description, and how many of them."""

from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.selectors import (
    ANYTHING,
    BACK_ROW,
    FACE_UP,
    MONSTER,
    OTHER,
    adding,
    every,
    is_name,
    merge,
    parts,
    passing,
    united,
)
from deckbuilder.script.terms import (
    ANY_NUMBER,
    ATTACKED,
    ATTACKER,
    EACH,
    IT,
    REST,
    SELF,
    Amount,
    Came,
    Cards,
    Did,
    Either,
    Fails,
    FigureOf,
    Formula,
    Has,
    InArchetype,
    InState,
    Measures,
    Related,
    Test,
    Trigger,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Comparison

_TOKEN = Has(frozenset({"kind:token"}), "token")
_TUNER = Has(frozenset({"kind:tuner"}), "tuner")


def _either(first: Cards, second: Cards) -> Cards | None:
    plain = replace(first, tests=()) == ANYTHING == replace(second, tests=())
    return passing(Either((first.tests, second.tests))) if plain else None


def _together(first: Cards, second: Cards) -> Cards | None:
    """Two groups. A place named after the second covers the first too."""
    if first.also:
        return None
    rest = parts(second)
    if not first.ref and not first.places:
        whose = first.whose or rest[-1].whose or ("you" if rest[-1].ref == "self" and rest[-1].places else "")
        first = replace(first, places=rest[-1].places, whose=whose)
    elif first == SELF and rest[-1].places in (("hand",), ("graveyard",)):
        first = replace(first, places=rest[-1].places)
    if first.count in (None, 1) and not first.ref and is_name(first) and is_name(second):
        return united(tuple(replace(part, count=part.count or 1) for part in (first, *rest)))
    return united((first, *rest))


def _one_each(traits: tuple[Has, ...], described: Cards, number: int = 1) -> Cards:
    return united(tuple(replace(adding(described, trait), count=number) for trait in traits))


def measuring(figure: str, comparison: Comparison, amount: Amount) -> Cards:
    return passing(Measures(figure, comparison, amount))


def _but(cards: Cards) -> Cards | None:
    if cards.ref:
        return passing(Fails((Related("is", Cards(cards.ref)),)))
    group = every(cards)
    return passing(Fails(group.tests)) if group and group == passing(*group.tests) else None


def _did(happening: tuple[Trigger, ...]) -> Test:
    return Did(tuple(replace(trigger, cards=EACH) for trigger in happening))


def _top(whose: str, count: Amount = 1) -> Cards:
    return Cards("", (), ("deck",), whose, count, pick="top")


phrases("noun", {
    "{kinds}": lambda kinds: passing(kinds),
    "card": ANYTHING,
    "[Monster] Token": passing(MONSTER, _TOKEN),
    "[{name}] Tuner": lambda name="": passing(*([InArchetype(name)] if name else []), _TUNER, MONSTER),
    "non Tuner": passing(InState("seen"), Fails((_TUNER,)), MONSTER),
    "flier": passing(MONSTER, Has(frozenset({"movement:flying"}), "flying")),
    "{inflected} {group}": lambda group: passing(group, MONSTER),
    "{group:monster_type}": lambda group: passing(group, MONSTER),
    "back row card": passing(BACK_ROW),
    "that Type of monster": passing(MONSTER, InState("declared")),
    "enemy": Cards(tests=(MONSTER,), whose="opponent"),
    "(ally|allies)": Cards(tests=(MONSTER,), whose="you"),
    "{names}": lambda names: passing(names),
    "{name} [{traits}] ({kinds}|card)": lambda name, kinds=None, traits=None: passing(
        InArchetype(name), *filter(None, (traits, kinds))
    ),
    "{name} or {other:name} ({kinds}|card)": lambda name, other, kinds=None: passing(
        Either(((InArchetype(name),), (InArchetype(other),))), *filter(None, (kinds,))
    ),
})  # fmt: skip
phrases("adjective", {
    "{posture}": lambda posture: posture,
    "{traits}": lambda traits: passing(traits),
    "non ({trait}|{trait:kind})": lambda trait: passing(InState("seen"), Fails((trait,))),
    "Level {number} [{bound}]": lambda number, bound="=": measuring("level", bound, number),
    "Level {number} or {other:number}": lambda number, other: passing(
        Either(((Measures("level", "=", number),), (Measures("level", "=", other),)))
    ),
    "other": passing(OTHER),
    "random": Cards(pick="random"),
    "banished|removed from play": Cards(places=("banished",)),
    "opposing|opponent's|enemy": Cards(whose="opponent"),
    "friendly|allied": Cards(whose="you"),
    "attacking": passing(Related("is", ATTACKER)),
    "defending": passing(InState("defense")),
    "attacked": passing(Related("is", ATTACKED)),
    "Special Summoned": passing(Came(frozenset({"special"}))),
    "dampened": passing(InState("damp")),
    "appropriate": passing(InState("fitting")),
    "strongest": Cards(extreme=("highest", "attack")),
    "weakest": Cards(extreme=("lowest", "attack")),
})  # fmt: skip
phrases("description", {
    "{noun}": lambda noun: noun,
    "{adjective} {description}": lambda adjective, description: merge(adjective, description),
})  # fmt: skip

phrases("qualifier", {
    "{location}": lambda location: location,
    "[that is] face-up": passing(FACE_UP),
    "in {posture}": lambda posture: posture,
    "(from|of|in) the ({realm} realm|realm {realm})|from {realm}|whose realm is {realm}": lambda realm: passing(realm),
    "of the {group} (family|Type)": lambda group: passing(group),
    "(with|that has) {number} ([points] [{bound}] {figure}|{figure} {bound})": lambda number, figure, bound="=": (
        measuring(figure, bound, number)
    ),
    "(with|that has) {comparison} {number} {figure}": lambda comparison, number, figure: (
        measuring(figure, comparison, number)
    ),
    "((with|that has) [an]|whose) {figure} [is] {measure}": lambda figure, measure: measuring(figure, *measure),
    "(with|that has) [a] {more} {figure} than {pronoun}": lambda more, figure, pronoun: (
        measuring(figure, more, FigureOf(figure, pronoun))
    ),
    "(with [an]|whose) {figure} [is] {comparison} {pronoun}'s": lambda figure, comparison, pronoun: (
        measuring(figure, comparison, FigureOf(figure, pronoun))
    ),
    "((with [an]|whose) {figure} [is] {number}|that is {number} {figure}) {more} than {pronoun} [had on the field]": (
        lambda figure, number, more, pronoun: (
            measuring(figure, "=", Formula(FigureOf(figure, pronoun), "+" if more == ">" else "-", number))
        )
    ),
    "(with|that has|of) the same {figure} [as {pronoun}]": lambda figure, pronoun=SELF: (
        measuring(figure, "=", FigureOf(figure, pronoun))
    ),
    "with the same {figure} as {amount}": lambda figure, amount: measuring(figure, "=", amount),
    "(with|that has) the (highest|most) {figure}": lambda figure: Cards(extreme=("highest", figure)),
    "(with|that has) the (lowest|least) {figure}": lambda figure: Cards(extreme=("lowest", figure)),
    "< your choice , if tied >": Cards(count=1),
    "(with|of) the same name as {pronoun}|with {pronoun}'s name": lambda pronoun: passing(Related("namesake", pronoun)),
    "with the same name": passing(InState("twin")),
    "with that name": passing(InState("named")),
    "that (includes|has) {name} in its [card] name": lambda name: passing(InArchetype(name)),
    "[that is] (mentioned|listed) (in {pronoun}'s text|on {pronoun})": lambda pronoun: (
        passing(Related("mentioned", pronoun))
    ),
    "(of|with) (the declared|that) (Type|Attribute)": passing(InState("declared")),
    "[that is|that's] equipped to {pronoun}": lambda pronoun: passing(Related("attached", pronoun)),
    "[that is|that's] equipped with {cards}": lambda cards: (
        passing(Related("wearing", worn)) if (worn := every(cards)) and not worn.ref else None
    ),
    "that's been Set by your opponent": Cards(places=("field",), whose="opponent"),
    "[that is] owned by you": passing(InState("yours")),
    "that can be Normal Summoned [(/|or [Normal]) Set]": passing(InState("normal-summonable")),
    "that can be Special Summoned": passing(InState("summonable")),
    "that you can (place|put) a {counter} on": lambda counter: (
        passing(FACE_UP, Has(frozenset({f"counter:{counter}"}), f"{counter}-counter-collecting"))
    ),
    "[that] {came}": lambda came: passing(came),
    "that {happening} this turn": lambda happening: passing(_did(happening)),
    "[that was] {fates} [during] this turn": lambda fates: passing(_did((fates,))),
    "with (a|{number} [or more]) {counter} [on it]": lambda counter, number=1: (
        measuring(f"{counter} counters".strip(), ">=", number)
    ),
    "at random|randomly": Cards(pick="random"),
    "of (your|their) choice|< min. 1 [total] >": ANYTHING,
    "[,] {exception} [,]|< {exception} >": lambda exception: exception,
})  # fmt: skip
phrases("exception", {
    "(except|excluding|other than) (this one|itself)": passing(OTHER),
    "(except [for]|excluding|other than) {cards}": _but,
})  # fmt: skip
phrase("qualifiers", "{qualifier} [{qualifiers}]", lambda qualifier, qualifiers=None: merge(qualifier, qualifiers))
phrase("described", "{description} [{qualifiers}]", lambda description, qualifiers=None: merge(description, qualifiers))

phrases("quantity", {
    "[the|any] {number} [more|additional|selected]": lambda number: Cards(count=number) if number else None,
    "a [selected]": Cards(count=1),
    "another [1]": Cards(count=1, tests=(OTHER,)),
    "up to {number}": lambda number: Cards(count=number, up_to=True) if number else None,
    "any number of|1 or more": Cards(count=ANY_NUMBER, up_to=True),
    "all [the]|each|every|any": ANYTHING,
})  # fmt: skip
phrases("group_of_cards", {
    "{whose} [{adjective}] {singular} monster [{qualifiers}]": lambda whose, adjective=None, qualifiers=None: (
        merge(Cards(tests=(MONSTER,), whose=whose, count=1), adjective, qualifiers)
    ),
    "a {adjective} {several} monsters {location}": lambda adjective, location: (
        merge(Cards(tests=(MONSTER,), count=ANY_NUMBER, up_to=True), adjective, location)
        if location.places == ("graveyard",) else None
    ),
    "[{quantity}] {described}": lambda described, quantity=None: merge(quantity, described),
    "[{quantity} [of]] {whose} {described}": lambda whose, described, quantity=None: (
        merge(quantity, Cards(whose=whose), described)
    ),
    "[{quantity} of] the {described}": lambda described, quantity=None: (
        merge(quantity, described) if described.extreme or (quantity and described.places) else None
    ),
    "{quantity} {first:description} [,] or [1|a] {second:description} [,] [{qualifiers}]": (
        lambda quantity, first, second, qualifiers=None: (
            (either := _either(first, second)) and merge(quantity, either, qualifiers)
        )
    ),
    "{number} {trait} and {more:number} {other:trait} {described}": lambda number, trait, more, other, described: (
        united((_one_each((trait,), described, number), _one_each((other,), described, more)))
    ),
    "1 each of {traits:all_traits} {described}": _one_each,
    "{number} {description} on each [side of the] field [{qualifiers}]": lambda number, description, qualifiers=None: (
        (cards := merge(description, qualifiers, Cards(places=("field",), count=number)))
        and united((replace(cards, whose="you"), replace(cards, whose="opponent")))
    ),
    "{number} {described} , including this card [,]": lambda number, described: (
        united((SELF, replace(adding(described, OTHER), count=number - 1))) if number > 1 else None
    ),
    "as many [of {whose}] {described} as possible [{location}]": lambda described, whose="", location=None: (
        merge(described, location, Cards(whose=whose, pick="most"))
    ),
    "[{location}] as many {described} as possible , but not more than {amount}": (
        lambda described, amount, location=None: merge(described, location, Cards(count=amount))
    ),
    "[a number of] {described} [,] equal to {amount}": lambda described, amount: merge(described, Cards(count=amount)),
    "{described} [,] up to {amount}": lambda described, amount: merge(described, Cards(count=amount, up_to=True)),
    "the top [{count:number}] cards (of|from) {whose} Deck": _top,
    "[up to] {count:number} cards (from|on) the top of {whose} Deck": _top,
    "[a number of] cards from the top of {whose} Deck , equal to {count:amount}": _top,
    "{whose} [entire|whole] hand [< min. 1 >]": lambda whose: Cards(places=("hand",), whose=whose),
    "{quantity} of {pronoun}": lambda quantity, pronoun: merge(quantity, pronoun),
    "{quantity} {described} (among|in|from) (them|it)": lambda quantity, described: merge(IT, quantity, described),
    "all (revealed|excavated) {described}": lambda described: merge(REST, described),
    "all copies of (it|{_:pronoun}) [{location}]": lambda location=None: merge(passing(InState("named")), location),
})  # fmt: skip

phrases("cards", {
    "{pronoun}": lambda pronoun: pronoun,
    "{cards:group_of_cards}": lambda cards: cards,
    "target {described}": lambda described: merge(Cards(count=1), described),
    "[both] {first:pronoun} (, [and]|and) {second:cards}": _together,
    "[both] {first:group_of_cards} (, [and]|and) {second:cards}": _together,
    "all {_:number} of {cards:group_of_cards} (, [and]|and) {rest:cards}": lambda cards, rest: (
        _together(cards, rest)
    ),
})  # fmt: skip

"""Phrases for cards: a description, and how many of them."""

from functools import partial

from deckbuilder.language.english.players import joined_piles
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.abilities import rewritten
from deckbuilder.script.selectors import (
    ANYTHING,
    ATTACHED,
    BACK_ROW,
    FACE_UP,
    MONSTER,
    MONSTERS,
    NOT_FACE_DOWN,
    OTHER,
    TOKEN,
    TUNER,
    adding,
    every,
    is_name,
    materials_of,
    meaning,
    merge,
    parts,
    passing,
    related,
    united,
)
from deckbuilder.script.terms import (
    ANY_NUMBER,
    ATTACKED,
    ATTACKER,
    DECLARED_OR_THAT,
    EACH,
    IT,
    REST,
    RESULT,
    SELF,
    THAT,
    Agree,
    Amount,
    Came,
    Cards,
    Compares,
    Condition,
    Demand,
    Did,
    Differ,
    Either,
    Fails,
    FigureOf,
    Formula,
    Has,
    InArchetype,
    Including,
    InState,
    Meant,
    Measures,
    Mentions,
    Numbering,
    NumberOf,
    Owned,
    Printed,
    Related,
    Shares,
    Since,
    Such,
    Test,
    Total,
    Trigger,
    Unless,
    marked,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Comparison, Property, Relation

_BARE = Cards("it", (Meant(),))
"""In "with the same Level": the card before, or for several cards, each other."""
_OF_MONSTER_CARDS = frozenset({InState("back-row"), InState("scale"), ATTACHED})


def _either(first: Cards, second: Cards) -> Cards | None:
    plain = replace(first, tests=()) == ANYTHING == replace(second, tests=())
    return passing(Either((first.tests, second.tests))) if plain else None


def _any_of(first: Cards, second: Cards) -> Cards | None:
    """In "1 this or 1 that from your Deck", what ends the second covers the first too."""
    if first.ref or second.ref or first.also or second.also or second.count not in (first.count, None):
        return None
    if (first.pick, first.extreme, first.demands) != ("", None, ()) or second.pick or second.extreme:
        return None
    names = [test for test in first.tests if isinstance(test, Has) and test.label[0] == '"']
    second = rewritten(
        second, Mentions, lambda test: Mentions(names[0].label.strip('"')) if names and not test.name else test
    )
    if not first.places and first.whose in ("", second.whose):
        shared = tuple(test for test in second.tests if _covers_both(test))
        own = tuple(test for test in second.tests if test not in shared)
        choices = own[0].choices if len(own) == 1 and isinstance(own[0], Either) else (own,)
        return replace(second, tests=(Either((first.tests, *choices)), *shared), count=first.count, up_to=first.up_to)
    if not second.places:
        return None
    each = tuple(replace(part, count=None, up_to=False, places=part.places or ("field",)) for part in (first, second))
    places = tuple(dict.fromkeys(each[0].places + each[1].places))
    whose = first.whose if first.whose == second.whose else "each"
    return Cards("", (Related("is", united(each)),), places, whose, first.count, first.up_to)


def _covers_both(test: Test) -> bool:
    is_a_name = isinstance(test, Fails) and is_name(Cards(tests=test.tests))
    return (
        is_a_name
        or test == NOT_FACE_DOWN
        or (isinstance(test, Related) and test.relation == "is" and not test.others.ref)
    )


def _described(description: Cards, qualifiers: Cards | None = None) -> Cards | None:
    """Among the spells and traps, "a Dragon monster" is one that is printed so."""
    cards = merge(description, qualifiers)
    is_displaced = cards and any(
        test in _OF_MONSTER_CARDS or (isinstance(test, Related) and test.relation == "attached") for test in cards.tests
    )
    if cards is None or not (is_displaced and MONSTER in cards.tests):
        return cards
    return replace(cards, tests=tuple(Printed(test) if isinstance(test, Has) else test for test in cards.tests))


def counted(quantity: Cards | None, *others: Cards | None) -> Cards | None:
    cards = merge(quantity, *others)
    if cards is None or cards.count in (None, 1):
        return cards
    alike = [test for test in cards.tests if isinstance(test, Shares) and test.others == _BARE]
    tests = tuple(test for test in cards.tests if test not in alike)
    return (
        replace(cards, tests=tests, demands=cards.demands + tuple(Agree(test.what) for test in alike))
        if alike
        else cards
    )


def sharing(properties: tuple[Property, ...], others: Cards = _BARE) -> Cards | None:
    models = others if others.ref else every(others)
    return models and passing(*(Shares(what, models) for what in properties))


def _unlike(properties: tuple[Property, ...], others: Cards = _BARE) -> Cards | None:
    alike = sharing(properties, others)
    has_it = [Measures(what, ">=", 0) for what in properties if what in ("level", "rank", "link")]
    return alike and passing(InState("seen"), *has_it, *(Fails((test,)) for test in alike.tests))


def _measuring_any(figure: str, numbers: tuple[int, ...]) -> Cards:
    return (
        passing(Either(tuple((Measures(figure, "=", number),) for number in numbers)))
        if numbers[1:]
        else measuring(figure, "=", numbers[0])
    )


def _in_archetypes(archetypes: tuple[Test, ...], description: Cards) -> Cards | None:
    test = Either(tuple((each,) for each in archetypes)) if archetypes[1:] else archetypes[0]
    return None if is_name(description) else merge(passing(test), description)


def related_to(relation: Relation, cards: Cards) -> Cards | None:
    others = cards if cards.ref else every(cards)
    return others and related(relation, others)


def such(*conditions: Condition) -> Cards:
    return passing(Such(conditions))


def _holding(comparison: Comparison, number: int) -> Cards:
    return such(Compares(NumberOf(materials_of(EACH)), comparison, number))


def _demanding(*demands: Demand) -> Cards:
    return Cards(demands=demands)


def _totalling(figure: str, measure: tuple[Comparison, Amount]) -> Cards:
    return _demanding(Total(figure, *measure))


def _including(cards: Cards) -> Cards | None:
    one = cards if cards.ref else every(cards)
    return one and _demanding(*(Including(part) for part in parts(one)))


def _several(cards: Cards | None) -> Cards | None:
    """Cards that have to add up to something are as many as it takes."""
    is_open = cards and cards.count is None and any(isinstance(each, Total) for each in cards.demands)
    return replace(cards, count=ANY_NUMBER, up_to=True) if cards and is_open else cards


def _from_each(cards: Cards, number: int, up_to: bool = False) -> Cards | None:
    if len(cards.places) < 2 or cards.count is not None:
        return None
    each = (replace(cards, places=(place,), count=number, up_to=up_to) for place in cards.places)
    return united(
        tuple(
            replace(part, pick="random") if part.places == ("hand",) and part.whose == "opponent" else part
            for part in each
        )
    )


def _together(first: Cards, second: Cards) -> Cards | None:
    """Two groups. A place named after the second covers the first too."""
    if first.also:
        return None
    rest = parts(second)
    if not first.ref and not first.places and not (first.pick or meaning(first).whose):
        whose = first.whose or rest[-1].whose or ("you" if rest[-1].ref == "self" and rest[-1].places else "")
        first = replace(first, places=rest[-1].places, whose=whose)
    elif (
        first == SELF
        and rest[-1].places
        and set(rest[-1].places) <= {"hand", "graveyard"}
        and rest[-1].whose != "opponent"
    ):
        first = replace(first, places=rest[-1].places)
    if first.count in (None, 1) and not first.ref and is_name(first) and is_name(second):
        return united(tuple(replace(part, count=part.count or 1) for part in (first, *rest)))
    return united((first, *rest))


def _one_each(traits: tuple[Has, ...], described: Cards, number: int = 1) -> Cards:
    return united(tuple(replace(adding(described, trait), count=number) for trait in traits))


def measuring(figure: str, comparison: Comparison, amount: Amount) -> Cards:
    return passing(Measures(figure, comparison, amount))


def but(cards: Cards) -> Cards | None:
    if cards.ref and not cards.also:
        return passing(Fails((Related("is", cards),)))
    groups = [part if part.ref else every(replace(part, also=())) for part in parts(cards)]
    if not all(groups):
        return None
    return passing(
        *(Fails(each.tests if each == passing(*each.tests) else (Related("is", each),)) for each in groups if each)
    )


def _did(happening: tuple[Trigger, ...]) -> Test:
    return Did(tuple(replace(trigger, cards=EACH) for trigger in happening))


def _top(whose: str, count: Amount = 1) -> Cards:
    return Cards("", (), ("deck",), whose, count, pick="top")


phrases("noun", {
    "{kinds}": lambda kinds: passing(kinds),
    "card": ANYTHING,
    "[Monster] Token": passing(MONSTER, TOKEN),
    "Tuner": passing(TUNER, MONSTER),
    "non Tuner": passing(InState("seen"), Fails((TUNER,)), MONSTER),
    "flier": passing(MONSTER, Has(frozenset({"movement:flying"}), "flying")),
    "{inflected} {group}": lambda group: passing(group, MONSTER),
    "{group:monster_type}": lambda group: passing(group, MONSTER),
    "back row card": passing(BACK_ROW),
    "that Type of monster": passing(MONSTER, InState("declared")),
    "enemy": Cards(tests=(MONSTER,), whose="opponent"),
    "(ally|allies)": Cards(tests=(MONSTER,), whose="you"),
    "{names}": lambda names: passing(names),
})  # fmt: skip
phrases("adjective", {
    "{posture}": lambda posture: posture,
    "{traits}": lambda traits: passing(traits),
    "non ({trait}|{trait:kind})": lambda trait: passing(InState("seen"), Fails((trait,))),
    "{figure:grade} {number} {bound}": lambda figure, number, bound: measuring(figure, bound, number),
    "{figure:grade} {numbers}": _measuring_any,
    "{figure:grade} {low:number} (to|through) {high:number}": lambda figure, low, high: (
        passing(Measures(figure, ">=", low), Measures(figure, "<=", high))
    ),
    "non {archetypes}": lambda archetypes: passing(InState("seen"), *(Fails((each,)) for each in archetypes)),
    "linked": passing(Either(((Related("pointed-at", MONSTERS),), (Related("pointing", MONSTERS),)))),
    "co-linked": related("co-linked", MONSTERS),
    "battling": passing(InState("battling")),
    "other": passing(OTHER),
    "random": Cards(pick="random"),
    "banished|removed from play": Cards(places=("banished",)),
    "opposing|opponent's|enemy": Cards(whose="opponent"),
    "friendly|allied": Cards(whose="you"),
    "attacking": passing(Related("is", ATTACKER)),
    "defending": passing(InState("defense")),
    "attacked": passing(Related("is", ATTACKED)),
    "{summoned}": lambda summoned: passing(Came(frozenset(summoned.split("|")))),
    "Normal Summoned / Set": passing(Came(frozenset({"normal"}))),
    "dampened": passing(InState("damp")),
    "appropriate": passing(InState("fitting")),
    "strongest": Cards(extreme=("highest", "attack")),
    "weakest": Cards(extreme=("lowest", "attack")),
})  # fmt: skip
phrases("description", {
    "{noun}": lambda noun: noun,
    "{adjective} {description}": lambda adjective, description: merge(adjective, description),
    "{archetypes} {description}": _in_archetypes,
})  # fmt: skip

phrases("qualifier", {
    "(whose {figure} is|with {figure}) {comparison} its {other:figure}": lambda figure, comparison, other: such(
        Compares(FigureOf(figure, EACH), comparison, FigureOf(other, EACH))
    ),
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
    "(with|that has|of) the same {properties} [as {others:cards}]": sharing,
    "(with|that has) the same {properties} as each other": lambda properties: _demanding(*map(Agree, properties)),
    "(with|that has) the same {same:properties} [as {others:cards}] [,] but [with] [a] different {unlike:properties}": (
        lambda same, unlike, others=_BARE: (
            merge(sharing(same, others), _unlike(unlike, others) if others != _BARE else _demanding(*map(Differ, unlike)))
        )
    ),
    "(with|that has) a different {properties} [(than|from|to) {others:cards} ['s]]": _unlike,
    "whose {properties} is different (than|from) {others:cards} ['s]": _unlike,
    "(with|that has) different {properties} (than|from) {others:cards}": _unlike,
    "(with|that has) [all] different {properties} [from each other]": lambda properties: _demanding(*map(Differ, properties)),
    "(whose|with [a]) (total|combined) {figure} [equal|is|of] {measure}|whose {figure} (total|add up to) {measure}": _totalling,
    "whose (total|combined) {figure} [exactly] equal {amount}": lambda figure, amount: _totalling(figure, ("=", amount)),
    "whose (total|combined) {figure} equal or exceed {amount}": lambda figure, amount: _totalling(figure, (">=", amount)),
    "[,] including [at least] {cards} [,]|< including {cards} >": _including,
    "(with|that has) [an] equal or {more} {figure} [than {pronoun}]|with [a] {more} or equal {figure}": (
        lambda more, figure, pronoun=_BARE: measuring(figure, ">=" if more == ">" else "<=", FigureOf(figure, pronoun))
    ),
    "(with|that has) [a] {more} {figure}": lambda more, figure: measuring(figure, more, FigureOf(figure, _BARE)),
    "(with [an]|whose|that has [an]) {figure} [is] {comparison} [that of] {pronoun}": lambda figure, comparison, pronoun: (
        measuring(figure, comparison, FigureOf(figure, pronoun))
    ),
    "whose {figure} equals {amount}": lambda figure, amount: measuring(figure, "=", amount),
    "whose {figure} (equals|is [equal to]) its own {other:figure}": lambda figure, other: such(
        Compares(FigureOf(figure, EACH), "=", FigureOf(other, EACH))
    ),
    "whose {figure} is (different from|not equal to) its {other:figure}": lambda figure, other: such(
        Unless((Compares(FigureOf(figure, EACH), "=", FigureOf(other, EACH)),))
    ),
    "(with|that has) {number} [{bound}] {figure} (/|and) {more:number} [{other_bound:bound}] {other:figure}": (
        lambda number, figure, more, other, bound="=", other_bound="=": (
            passing(Measures(figure, bound, number), Measures(other, other_bound, more))
        )
    ),
    "(with|that has) {number} [{bound}] {figure} (/|and) {other:figure}": lambda number, figure, other, bound="=": (
        passing(Measures(figure, bound, number), Measures(other, bound, number))
    ),
    "(with|that has) {number} [{bound}] {figure} (or|and/or) {other:figure}": lambda number, figure, other, bound="=": passing(
        Either(((Measures(figure, bound, number),), (Measures(f"original {other}" if " " in figure else other, bound, number),)))
    ),
    "(with|that has) a {figure}": lambda figure: measuring(figure, ">=", 0) if figure in ("level", "rank") else None,
    "whose original (Type|Attribute) is {traits}|that was originally {traits}": lambda traits: passing(Printed(traits)),
    "whose original name is {names}": lambda names: passing(Printed(names)),
    "(with|that has) {name} in (its|their) [original] [card] name": lambda name: passing(InArchetype(name)),
    "(that|which) is [a] {description}": lambda description: description,
    "(that|which) is not [a] {cards:described}": but,
    "that (mentions|specifically lists [the card]) {name} [in its text]": lambda name: passing(Mentions(name)),
    "that (mentions|specifically lists) {first:name} or {second:name} [in its text]": lambda first, second: passing(
        Either(((Mentions(first),), (Mentions(second),)))
    ),
    "that (mentions it|specifically lists (it|that card) in its text)": passing(Mentions("")),
    "that (mentions|lists) {name} as [a] [Fusion] material": lambda name: passing(Mentions(name, as_material=True)),
    "whose name is [specifically] (mentioned|listed) (on|in) {pronoun} ['s text]": lambda pronoun: related("mentioned", pronoun),
    "[that] {cards:pointer} points to [{_:either_side}]": lambda cards: related("pointed-at", cards),
    "(that points|pointing) to {cards}": partial(related_to, "pointing"),
    "[that is] co-linked (to|with) {cards}": partial(related_to, "co-linked"),
    "[that is] in (the same column as {cards}|{cards:its} [same] column)": partial(related_to, "column"),
    "[that is] in this column": related("column", SELF),
    "(in a zone adjacent|adjacent|next) to {cards}": partial(related_to, "beside"),
    "(with|that has) [an] [Xyz] material [attached]": _holding(">=", 1),
    "(with|that has) no [Xyz] material [attached]|without [Xyz] material": _holding("=", 0),
    "(with|that has) {number} [{bound}] [Xyz] material [attached]": lambda number, bound="=": _holding(bound, number),
    "(with|that has) {cards} as [an] [Xyz] material": partial(related_to, "holding"),
    "[that is] attached to {cards}": lambda cards: (
        (found := related_to("under", cards)) and replace(found, places=("under",))
    ),
    "[that was] used (as [{_:method}] material for|for) ({cards:its} [{_:method}] Summon|the [{_:method}] Summon of {cards:pronoun})": (
        lambda cards: related("offered", cards)
    ),
    "that used {cards} as [{_:method}] material": partial(related_to, "made-of"),
    "that cannot be Normal Summoned [(/|or [Normal]) Set]": passing(Fails((InState("normal-summonable"),))),
    "[that is] owned by {player}": lambda player: passing(Owned(player)),
    "in (your possession|its owner's (possession|control))": passing(InState("owned")),
    "that (did not|has not) {happening} this turn": lambda happening: passing(Fails((_did(happening),))),
    "[that was] {fates} (by (this card's|this|its) effect|with this card's effect)": lambda fates: (
        passing(Since((replace(fates, cards=EACH, other=SELF),), None)) if fates.marks == marked("to:banished") else None
    ),
    "[that is] {came:summoned_how}": lambda came: came,
    "< if any >|< regardless of position >|< (their|your) choice >": ANYTHING,
    "with the same {figure} as {amount}": lambda figure, amount: measuring(figure, "=", amount),
    "(with|that has) the (highest|most) {figure}": lambda figure: Cards(extreme=("highest", figure)),
    "(with|that has) the (lowest|least) {figure}": lambda figure: Cards(extreme=("lowest", figure)),
    "< your choice , if tied >": Cards(count=1),
    "with {others:its} {properties}": sharing,
    "(with|of) that [same] {properties}": lambda properties: sharing(properties, DECLARED_OR_THAT),
    "that (includes|has) {name} in its [card] name": lambda name: passing(InArchetype(name)),
    "[that is] (mentioned|listed) (in {pronoun}'s text|on {pronoun})": lambda pronoun: (
        passing(Related("mentioned", pronoun))
    ),
    "(of|with) the declared (Type|Attribute|name)": passing(InState("declared")),
    "[that is|that's] equipped to {cards} [by (its|this card's|this) effect]": partial(related_to, "attached"),
    "[that is|that's] equipped with {cards}": lambda cards: (
        passing(Related("wearing", worn)) if (worn := every(cards)) and not worn.ref else None
    ),
    "that's been Set by your opponent": Cards(places=("field",), whose="opponent"),
    "that can be Normal Summoned [(/|or [Normal]) Set]": passing(InState("normal-summonable")),
    "that can be Special Summoned": passing(InState("summonable")),
    "that you can (place|put) a {counter} on": lambda counter: (
        passing(FACE_UP, Has(frozenset({f"counter:{counter}"}), f"{counter}-counter-collecting"))
    ),
    "[that] {came}": lambda came: came,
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
    "(except [for]|excluding|other than) {cards}": but,
})  # fmt: skip
phrase("qualifiers", "{qualifier} [{qualifiers}]", lambda qualifier, qualifiers=None: merge(qualifier, qualifiers))
phrase("described", "{description} [{qualifiers}]", _described)
phrase("either_side", "on either (field|side of the field)", True)
phrases("pointer", {
    "{pronoun}": lambda pronoun: pronoun,
    "(a|{whose}) {description} [{controlled}]": lambda description, whose="", controlled=None: (
        merge(description, Cards(whose=whose), controlled)
    ),
})  # fmt: skip

phrases("quantity", {
    "[the|any] {number} [more|additional|selected]": lambda number: Cards(count=number) if number else None,
    "a [selected]": Cards(count=1),
    "another [1]": Cards(count=1, tests=(OTHER,)),
    "up to {number}": lambda number: Cards(count=number, up_to=True) if number else None,
    "any number of|1 or more": Cards(count=ANY_NUMBER, up_to=True),
    "{number} or more|at least {number}": lambda number: Cards(count=ANY_NUMBER, up_to=True, demands=(Numbering(number),)),
    "(exactly|a total of) {number}": lambda number: Cards(count=number) if number else None,
    "1 to {high:number}": lambda high: Cards(count=high, up_to=True) if high > 1 else None,
    "{low:number} or {high:number}": lambda low, high: (
        Cards(count=high, up_to=True, demands=(Numbering(low, high - low),) * (high > 2)) if 0 < low < high else None
    ),
    "that many|(an equal|the same) number of": Cards(count=RESULT),
    "up to that many": Cards(count=RESULT, up_to=True),
    "all [the]|each|every|any": ANYTHING,
})  # fmt: skip
phrases("group_of_cards", {
    "{whose} [{adjective}] {singular} monster [{qualifiers}]": lambda whose, adjective=None, qualifiers=None: (
        merge(Cards(tests=(MONSTER, Meant((MONSTER,), whose)), whose=whose, count=1), adjective, qualifiers)
    ),
    "a {adjective} {several} monsters {location}": lambda adjective, location: (
        merge(Cards(tests=(MONSTER,), count=ANY_NUMBER, up_to=True), adjective, location)
        if location.places == ("graveyard",) else None
    ),
    "[{quantity}] {described}": lambda described, quantity=None: _several(counted(quantity, described)),
    "[{quantity} [of]] {whose} {described}": lambda whose, described, quantity=None: (
        _several(counted(quantity, Cards(whose=whose), described))
    ),
    "[{quantity} of] the {described}": lambda described, quantity=None: (
        merge(quantity, described) if described.extreme or (quantity and described.places) else None
    ),
    "{quantity} {first:description} [,] or [1|a] {second:description} [,] [{qualifiers}]": (
        lambda quantity, first, second, qualifiers=None: (
            (either := _either(first, second)) and merge(quantity, either, qualifiers)
        )
    ),
    "[{quantity}] {first:description} (and/or|, and/or|or) {second:description} [{qualifiers}]": (
        lambda first, second, quantity=None, qualifiers=None: (
            (either := _either(first, second)) and counted(quantity, either, qualifiers)
        )
    ),
    "{quantity} {described} ([,] or|, [or]) {second:group_of_cards}": lambda quantity, described, second: (
        (first := merge(quantity, described)) and second.count is not None and _any_of(first, second)
    ) or None,
    "{quantity} of {whose} {described} [,] or {second:group_of_cards}": lambda quantity, whose, described, second: (
        (first := merge(quantity, Cards(whose=whose), described)) and _any_of(first, second)
    ),
    "{names} [,] or {second:group_of_cards}": lambda names, second: _any_of(Cards(tests=(names,), count=second.count), second),
    "{number} {description} each {location}|{number} {description} from each of {location:bare_location}": (
        lambda number, description, location: (cards := merge(description, location)) and _from_each(cards, number)
    ),
    "up to {number} {description} each {location}": lambda number, description, location: (
        (cards := merge(description, location)) and _from_each(cards, number, up_to=True)
    ),
    "{_:number} {description} < {low:number} {first:location} and {high:number} {second:location} > [{qualifiers}]": (
        lambda description, low, first, high, second, qualifiers=None: (
            (one := merge(description, first, qualifiers, Cards(count=low)))
            and (two := merge(description, second, qualifiers, Cards(count=high)))
            and united((one, two))
        )
    ),
    "{number} {trait} and {more:number} {other:trait} {described}": lambda number, trait, more, other, described: (
        united((_one_each((trait,), described, number), _one_each((other,), described, more)))
    ),
    "1 each of {traits:all_traits} {described}": _one_each,
    "{number} {description} (on|from) (each [player's]|both players') [side of the] field [{qualifiers}]": lambda number, description, qualifiers=None: (
        (cards := merge(description, qualifiers, Cards(places=("field",), count=number)))
        and united((replace(cards, whose="you"), replace(cards, whose="opponent")))
    ),
    "as many [of {whose}] {described} as possible [{location}]": lambda described, whose="", location=None: (
        merge(described, location, Cards(whose=whose, pick="most"))
    ),
    "[{location}] as many {described} as possible , but not more than {amount}": (
        lambda described, amount, location=None: merge(described, location, Cards(count=amount))
    ),
    "[a number of] {described} [,] equal to {amount}": lambda described, amount: merge(described, Cards(count=amount)),
    "[a number of] {described} [,] up to {amount}": lambda described, amount: merge(described, Cards(count=amount, up_to=True)),
    "the top [{count:number}] cards (of|from) {whose} Deck": _top,
    "[up to] {count:number} cards (from|on) the top of {whose} Deck": _top,
    "([a number of] cards from the top|the top cards) of {whose} Deck [,] equal to {count:amount}": _top,
    "(that many|the same number of) cards from the top of {whose} Deck": lambda whose: _top(whose, RESULT),
    "{whose} [entire|whole] hand [< min. 1 >]": lambda whose: Cards(places=("hand",), whose=whose),
    "{quantity} of {pronoun}": lambda quantity, pronoun: merge(quantity, pronoun),
    "{quantity} {described} (among|in|from) (them|it)": lambda quantity, described: merge(IT, quantity, described),
    "(all|any|as many) (revealed|excavated) {described} [as possible]": lambda described: merge(REST, described),
    "{quantity} [of the] excavated {described}": lambda quantity, described: merge(REST, quantity, described),
    "all copies of (it|{_:pronoun}) [{location}]": lambda location=None: merge(passing(Shares("name", DECLARED_OR_THAT)), location),
    "{quantity} of (that|the) declared card {location}": lambda quantity, location: (
        merge(quantity, passing(InState("declared")), location)
    ),
    "the same {properties} {location}": lambda properties, location: (
        merge(Cards(count=1), sharing(properties, THAT), location) if properties == ("kind",) else None
    ),
})  # fmt: skip

phrases("cards", {
    "{pronoun}": lambda pronoun: pronoun,
    "{cards:group_of_cards}": lambda cards: cards,
    "target {described}": lambda described: merge(Cards(count=1), described),
    "[both] {first:pronoun} (, [and]|and) {second:cards}": _together,
    "[both] {first:group_of_cards} (, [and]|and) {second:cards}": _together,
    "{first:pronoun} [,] (or|and/or) {second:group_of_cards}": lambda first, second: (
        (group := every(second)) and first.ref in ("self", "equipped") and Cards(tests=(Related("is", united((first, group))),), count=second.count)
    ) or None,
    "all {_:number} of {cards:group_of_cards} (, [and]|and) {rest:cards}": lambda cards, rest: (
        _together(cards, rest)
    ),
})  # fmt: skip
phrase("bare_location", "{piles} {more:more_piles}", joined_piles)

"""Phrases for cards, places and players. Each part of a noun phrase is a partial selector, and they merge."""

from dataclasses import replace
from typing import Any

from deckbuilder.cards import vocabulary
from deckbuilder.cards.names import fold
from deckbuilder.cards.vocabulary import group_tags, tag
from deckbuilder.language.grammar import phrase, phrases
from deckbuilder.language.terms import (
    ANY_NUMBER,
    ATTACKED,
    ATTACKER,
    EQUIPPED,
    FOE,
    IT,
    PAID,
    SELF,
    THAT,
    Cards,
    Either,
    Fails,
    FigureOf,
    Has,
    InArchetype,
    InState,
    Measures,
    Related,
    Test,
)

ANYTHING = Cards()
MONSTER = Has(frozenset({"kind:monster"}), "monster", visible_face_down=True)
SPELL = Has(frozenset({"kind:spell", "kind:equip", "kind:illusion"}), "spell")
TRAP = Has(frozenset({"kind:trap", "kind:virus"}), "trap")
EQUIP = Has(frozenset({"kind:equip"}), "equip")
FACE_UP, FACE_DOWN = InState("face-up"), InState("face-down")
MONSTERS = Cards(tests=(MONSTER,))
OTHER = Fails((Related("is", SELF),))
_FAMILIES = ("Undead", "Demon", "Devil", "Knight", "Yokai")


def merge(*parts: Cards | None) -> Cards | None:
    """One selector that asks all that the parts ask, or None if they contradict each other."""
    values: dict[str, Any] = {}
    tests: tuple[Test, ...] = ()
    for part in parts:
        if part is None or part is ANYTHING:
            continue
        tests += part.tests
        for name in ("ref", "places", "whose", "count", "up_to", "pick", "extreme", "also"):
            value = getattr(part, name)
            if value and values.setdefault(name, value) != value:
                if name != "whose" or {value, values[name]} != {"opponent", "they"}:
                    return None
                values[name] = "opponent"
    return Cards(tests=tests, **values)


def passing(*tests: Test) -> Cards:
    return Cards(tests=tests)


def within(cards: Cards, *places: str, whose: str = "") -> Cards:
    """The selector with the places and owner that its verb implies, where it names none."""
    also = tuple(within(part, *places, whose=whose) for part in cards.also)
    if cards.ref:
        return replace(cards, also=also)
    return replace(cards, places=cards.places or places, whose=cards.whose or whose, also=also)


def adding(cards: Cards, *tests: Test) -> Cards:
    new = tuple(test for test in tests if test not in cards.tests)
    return replace(cards, tests=cards.tests + new, also=tuple(adding(part, *tests) for part in cards.also))


def every(cards: Cards) -> Cards | None:
    """For "a monster" in a trigger or rule, which means any such monster."""
    return replace(cards, count=None) if cards.count in (None, 1) and not cards.up_to and not cards.pick else None


def any_of(first: Has, second: Has) -> Has:
    tags = first.tags | second.tags
    return Has(tags, f"{first.label} or {second.label}", tags >= SPELL.tags | TRAP.tags)


def named(name: str) -> Has:
    return Has(frozenset({f"name:{fold(name)}"}), f'"{name}"')


def is_name(cards: Cards) -> bool:
    return any(isinstance(test, Has) and test.label.startswith('"') for test in cards.tests)


def _kind(subtype: str) -> Has:
    return Has(frozenset({tag("kind", subtype), tag("classification", subtype)}), subtype)


def _either(first: Cards, second: Cards) -> Cards | None:
    plain = replace(first, tests=()) == ANYTHING == replace(second, tests=())
    return passing(Either((first.tests, second.tests))) if plain else None


def _together(first: Cards, second: Cards) -> Cards | None:
    """Two groups. A place named after the second covers the first too."""
    if first.also:
        return None
    if not first.ref and not first.places:
        first = replace(first, places=second.places, whose=first.whose or second.whose)
    if first.count is None and is_name(first) and is_name(second) and not first.ref:
        first = replace(first, count=1)
    if first.count == 1 and second.count is None and is_name(second):
        second = replace(second, count=1, also=tuple(replace(part, count=1) for part in second.also))
    return replace(first, also=(replace(second, also=()), *second.also))


def _described(cards: Cards, *descriptions: Cards | None) -> Cards | None:
    """A pronoun keeps what it says a card is, but not how it lay, which may have changed since."""
    merged = merge(cards, *descriptions)
    if merged is None or merged.count is not None:
        return None
    return Cards(cards.ref, tuple(test for test in merged.tests if not isinstance(test, InState)))


phrases("player", {
    "you": "you", "(your|the|an) opponent": "opponent", "they|that player": "they", "the turn player": "turn",
    "each player|both players|you and your opponent|both you and your opponent|all players": "each",
    "its controller|the controller of {_:pronoun}|{_:pronoun}'s controller": "controller",
    "its owner|the owner of {_:pronoun}|{_:pronoun}'s owner": "owner",
})  # fmt: skip
phrases("whose", {
    "your [own]": "you", "(your|the|an) opponent's|opponent's": "opponent", "their [own]": "they",
    "(either|each) player's|both players'|either|any|your or your opponent's|you or your opponent's": "each",
    "its controller's": "controller", "its owner's": "owner",
})  # fmt: skip
phrase("comma_or", ", [or|and|and/or]|or|and|and/or|/", True)

phrases("pile", {
    "hand": "hand", "[Main] Deck": "deck", "Graveyard": "graveyard", "Extra Deck|Fusion Deck": "extra",
    "[side of the] field|Monster Zone": "field",
})  # fmt: skip
phrase("piles", "{whose} {pile}", lambda whose, pile: Cards(places=(pile,), whose=whose))
phrase("piles", "the {pile}", lambda pile: Cards(places=(pile,)))
phrase(
    "more_piles",
    "{_:comma_or} [in|on|from] [{whose}|the] {pile} [{more:more_piles}]",
    lambda pile, whose="", more=ANYTHING: (
        Cards(places=(pile, *more.places), whose=whose or more.whose)
        if more.whose in (whose, "") or not whose
        else None
    ),
)


def _joined(piles: Cards, more: Cards = ANYTHING) -> Cards | None:
    owner = merge(Cards(whose=piles.whose), Cards(whose=more.whose))
    return owner and replace(owner, places=piles.places + more.places)


phrase("controlled", "you [currently] control|under your control", Cards(places=("field",), whose="you"))
phrase(
    "controlled",
    "[that] your opponent [currently] controls|controlled by your opponent",
    Cards(places=("field",), whose="opponent"),
)
phrase("controlled", "[that] they control", Cards(places=("field",), whose="they"))
phrase("controlled", "the turn player controls", Cards(places=("field",), whose="turn"))
phrase("location", "[currently] (in|on|from) {piles} [{more:more_piles}]", _joined)
phrase("location", "{piles:controlled} [{more:more_piles}]", _joined)
phrase("location", "{piles:controlled} or is in {more:piles}", _joined)
phrase("location", "on both sides of the field", Cards(places=("field",)))
phrase("location", "your opponent currently has in their hand", Cards(places=("hand",), whose="opponent"))
phrase("location", "that (is|have been) (banished|removed from play)", Cards(places=("banished",)))

for _word in dict.fromkeys((*vocabulary.SCHOOLS, *vocabulary.TYPES, *_FAMILIES)):
    phrase("group", _word, Has(group_tags(_word), _word))
phrase("group", "{strange}", lambda strange: Has(group_tags(strange) | group_tags(strange.removesuffix("s")), strange))
for _word in vocabulary.ATTRIBUTES:
    phrase("element", _word, Has(frozenset({tag("attribute", _word), tag("family", _word)}), _word.upper()))
phrase("trait", "{group} [Type|family]", lambda group: group)
phrase("trait", "{element} [Attribute]", lambda element: element)
for _word in vocabulary.REALMS:
    phrase("trait", f"{_word} [realm]", Has(frozenset({tag("realm", _word)}), _word))
for _word in (*vocabulary.SUBTYPES, "Magician", "Ghost", "Bomb", "Parasite", "God"):
    if _word not in ("trap-monster", "special-summon", "effect", "normal"):
        phrase("trait", f"{_word} [Effect]" if _word == "flip" else _word, _kind(_word.lower()))
phrases("trait", {"Effect": _kind("effect"), "Normal": _kind("normal"), "Equip": EQUIP})
for _word in vocabulary.MOVEMENTS:
    phrase("trait", _word, Has(frozenset({tag("movement", _word)}), _word))
phrase(
    "traits", "{trait} [{_:comma_or} {traits}]", lambda trait, traits=None: any_of(trait, traits) if traits else trait
)

phrases("kind", {"Monster": MONSTER, "Spell|Magic": SPELL, "Trap": TRAP, "equipment": EQUIP})
phrase("kinds", "{kind} [Card] [{_:comma_or} {kinds}]", lambda kind, kinds=None: any_of(kind, kinds) if kinds else kind)
phrases("either_name", {
    "{name}": lambda name: named(name),
    "{name} ([,] or {names:either_name}|, {names:listed_names})": lambda name, names: any_of(named(name), names),
})  # fmt: skip
phrase(
    "listed_names",
    "{name} ([,] or {names:either_name}|, {names:listed_names})",
    lambda name, names: any_of(named(name), names),
)
phrases("noun", {
    "{kinds}": lambda kinds: passing(kinds),
    "card": ANYTHING,
    "Token": passing(MONSTER, _kind("token")),
    "flier": passing(MONSTER, Has(frozenset({"movement:flying"}), "flying")),
    "{names:either_name}": lambda names: passing(names),
    "{name} [{trait}] ({kinds}|card)": lambda name, kinds=None, trait=None: passing(
        InArchetype(name), *filter(None, (trait, kinds))
    ),
})  # fmt: skip

phrases("bound", {"or (less|lower|fewer|below)": "<=", "or (more|higher|above|greater)|and higher": ">="})
phrases("comparison", {
    "(less|lower|fewer) than": "<", "(more|higher|greater) than": ">", "equal to|the same as": "=",
    "(less|lower) than or equal to|equal to or (less|lower) than|at most": "<=",
    "(more|higher|greater) than or equal to|equal to or (more|higher|greater) than|at least": ">=",
})  # fmt: skip
phrases("figure", {
    "[current] (ATK|attack) [points]": "attack", "[current] (DEF|defence) [points]": "defense", "[original] Level [Stars]": "level",
    "original (ATK|attack)": "original attack", "original (DEF|defence)": "original defense",
})  # fmt: skip
phrase("measure", "[equal to|of] {number} [points] [{bound}]", lambda number, bound="=": (bound, number))
phrase("measure", "{comparison} {amount}", lambda comparison, amount: (comparison, amount))

phrases("posture", {
    "face-up": passing(FACE_UP),
    "face-down|Set": passing(FACE_DOWN),
    "Attack Position": passing(InState("attack")),
    "Defense Position": passing(InState("defense")),
    "face-up Attack Position": passing(FACE_UP, InState("attack")),
    "face-up Defense Position": passing(FACE_UP, InState("defense")),
    "face-down Defense Position": passing(FACE_DOWN, InState("defense")),
})  # fmt: skip
phrases("adjective", {
    "{posture}": lambda posture: posture,
    "{traits}": lambda traits: passing(traits),
    "non {trait}": lambda trait: passing(InState("seen"), Fails((trait,))),
    "non Monster": passing(Fails((MONSTER,))),
    "Level {number} [{bound}]": lambda number, bound="=": passing(Measures("level", bound, number)),
    "other": passing(OTHER),
    "random": Cards(pick="random"),
    "banished|removed from play": Cards(places=("banished",)),
    "opposing|opponent's|enemy": Cards(whose="opponent"),
    "attacking": passing(Related("is", ATTACKER)),
    "attacked": passing(Related("is", ATTACKED)),
    "Special Summoned": passing(InState("special-summoned")),
    "dampened": passing(InState("damp")),
})  # fmt: skip
phrase("description", "{noun}", lambda noun: noun)
phrase("description", "{adjective} {description}", lambda adjective, description: merge(adjective, description))

phrases("qualifier", {
    "{location}": lambda location: location,
    "[that is] face-up": passing(FACE_UP),
    "in {posture}": lambda posture: posture,
    "(with|that has) {number} [points] [{bound}] {figure}": lambda number, figure, bound="=": passing(
        Measures(figure, bound, number)
    ),
    "(with [an]|whose) {figure} [is] {measure}": lambda figure, measure: passing(Measures(figure, *measure)),
    "with [a] (higher|more) {figure} than {cards:pronoun}": lambda figure, cards: passing(
        Measures(figure, ">", FigureOf(figure, cards))
    ),
    "with [a] (lower|less) {figure} than {cards:pronoun}": lambda figure, cards: passing(
        Measures(figure, "<", FigureOf(figure, cards))
    ),
    "(with|that has) the same {figure} [as {cards:pronoun}]": lambda figure, cards=SELF: passing(
        Measures(figure, "=", FigureOf(figure, cards))
    ),
    "(with|that has) the highest {figure}": lambda figure: Cards(extreme=("highest", figure)),
    "(with|that has) the lowest {figure}": lambda figure: Cards(extreme=("lowest", figure)),
    "< your choice , if tied >": ANYTHING,
    "with the same name as {pronoun}": lambda pronoun: passing(Related("namesake", pronoun)),
    "with {pronoun}'s name": lambda pronoun: passing(Related("namesake", pronoun)),
    "with that name": passing(InState("named")),
    "(of|with) (the declared|that) (Type|Attribute)": passing(InState("declared")),
    "[that is] equipped to {pronoun}": lambda pronoun: passing(Related("attached", pronoun)),
    "equipped with [an] {description}": lambda description: passing(Related("wearing", description)),
    "that can be Normal Summoned (/|or [Normal]) Set": passing(InState("normal-summonable")),
    "that was Tribute Summoned": passing(InState("tribute-summoned")),
    "that was Special Summoned": passing(InState("special-summoned")),
    "with {number} {_:counter} on it": lambda number: passing(Measures("counters", ">=", number)),
    "at random|randomly": Cards(pick="random"),
    "of (your|their) choice": ANYTHING,
    "[,] {exception} [,]": lambda exception: exception,
    "< {exception} >": lambda exception: exception,
})  # fmt: skip
phrase("counter", "[Spell|{_:strange}] Counter", True)
phrase("exception", "(except|excluding|other than) this (card|monster|one)", passing(OTHER))
phrase(
    "exception",
    "(except [for]|excluding|other than) [a] {description}",
    lambda description: passing(Fails(description.tests)) if description == passing(*description.tests) else None,
)
phrase("qualifiers", "{qualifier} [{qualifiers}]", lambda qualifier, qualifiers=None: merge(qualifier, qualifiers))

phrases("quantity", {
    "[the|exactly] {number}": lambda number: Cards(count=number) if number else None,
    "a|the 1": Cards(count=1),
    "another [1]": Cards(count=1, tests=(OTHER,)),
    "up to {number}": lambda number: Cards(count=number, up_to=True),
    "any number of": Cards(count=ANY_NUMBER, up_to=True),
    "all|each|every|any": ANYTHING,
})  # fmt: skip
phrase("described", "{description} [{qualifiers}]", lambda description, qualifiers=None: merge(description, qualifiers))
phrases("group_of_cards", {
    "[{quantity}] {described}": lambda described, quantity=None: merge(quantity, described),
    "[{quantity} [of]] {whose} {described}": lambda whose, described, quantity=None: merge(
        quantity, Cards(whose=whose, count=None), described
    ),
    "the {described}": lambda described: described if described.extreme else None,
    "{quantity} {first:description} or [1] {second:description} [{qualifiers}]": lambda quantity, first, second, qualifiers=None: (
        (either := _either(first, second)) and merge(quantity, either, qualifiers)
    ),
    "as many [of {whose}] {described} as possible [{location}]": lambda described, whose="", location=None: merge(
        described, location, Cards(whose=whose, pick="most")
    ),
    "the top [{number}] cards (of|from) {whose} Deck": lambda whose, number=1: Cards("", (), ("deck",), whose, number, pick="top"),
    "{number} cards (from|on) the top of {whose} Deck": lambda whose, number: Cards("", (), ("deck",), whose, number, pick="top"),
    "{whose} [entire|whole] hand": lambda whose: Cards(places=("hand",), whose=whose),
    "{quantity} of {pronoun}": lambda quantity, pronoun: merge(quantity, pronoun),
    "{quantity} {description} (among|in|from) (them|it)": lambda quantity, description: merge(IT, quantity, description),
})  # fmt: skip

phrases("pronoun", {
    "this [{posture}] (card|monster) [on the field|you control]": lambda posture=None: merge(SELF, posture),
    "it|them|they": IT,
    "(that|those|both those) [targeted|destroyed] {description}": lambda description: _described(THAT, description),
    "(that|those|both those|the) target": THAT,
    "the (selected|targeted|chosen|destroyed|returned) {description}": lambda description: _described(THAT, description),
    "the (monster|card)": THAT,
    "the (Spell|Trap|Magic) Card": THAT,
    "the 1st target": Cards("first"),
    "the 2nd target": Cards("second"),
    "the (Tributed|discarded|sent) (monster|card)": PAID,
    "the equipped monster": EQUIPPED,
    "(a|the) {description} equipped with this card": lambda description: merge(EQUIPPED, description),
    "the attacking monster|the attacker|your opponent's attacking monster": ATTACKER,
    "the attacked monster|the attack target|your attacked monster": ATTACKED,
    "the opponent's [battling] monster|that opponent's monster": FOE,
    "the monster that destroyed (it|this card)": Cards("cause"),
    "the (remaining|other excavated|other) cards|the rest": Cards("rest"),
})  # fmt: skip
phrase("cards", "{pronoun}", lambda pronoun: pronoun)
phrase("cards", "this card (from|in) your (hand|Graveyard)", SELF)
phrase("cards", "{cards:group_of_cards}", lambda cards: cards)
phrase("cards", "target {described}", lambda described: merge(Cards(count=1), described))
for _first in ("pronoun", "group_of_cards"):
    phrase("cards", f"[both] {{first:{_first}}} (, [and]|and) {{second:cards}}", _together)

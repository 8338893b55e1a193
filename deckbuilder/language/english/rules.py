"""Phrases for permissions and prohibitions that last. Each gives a tuple of effects."""

from collections.abc import Callable
from functools import partial
from typing import cast, get_args

from deckbuilder.language.english.events import activated, effect_of_cards
from deckbuilder.language.english.figures import Effects, about
from deckbuilder.language.english.nouns import but
from deckbuilder.language.english.pronouns import recalled
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.effects import CardRule, Effect, Instead, Landscape, PlayerRule, Steps
from deckbuilder.script.rule_names import CardRuleName, PlayerRuleName
from deckbuilder.script.selectors import (
    ANYTHING,
    BACK_ROW,
    MONSTER,
    MONSTERS,
    OTHER,
    adding,
    every,
    merge,
    of_player,
    passing,
)
from deckbuilder.script.terms import (
    ATTACKED,
    ATTACKER,
    EACH,
    IT,
    SELF,
    Amount,
    Cards,
    Did,
    Fails,
    Formula,
    Has,
    InState,
    Related,
    Shares,
    Trigger,
    Triggers,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Method


def _rule(rule: CardRuleName, amount: Amount = 0) -> Callable[..., Effects | None]:
    def build(cards: Cards = IT, against: Cards | None = None) -> Effects | None:
        others = against and every(against)
        return None if against and not others else (CardRule(rule, cards, others, amount),)

    return build


def _for_all(rule: CardRuleName, amount: Amount = 0) -> Callable[..., Effects | None]:
    """A rule about every card of a description, even where the text says "a"."""
    return lambda cards, **against: _rule(rule, amount)(group, **against) if (group := every(cards)) else None


def _for_player(*rules: PlayerRuleName) -> Callable[..., Effects]:
    return lambda player, about=None: tuple(PlayerRule(rule, player, about) for rule in rules)


def _no_summoning(
    player: str, summoned: str = "normal|flip|special", about: Cards | None = None, location: Cards | None = None
) -> Effects | None:
    cards = merge(about, location)
    group = cards and every(cards)
    if group is None or not _BARS.keys() >= set(summoned.split("|")):
        return None
    group = replace(group, whose="", tests=tuple(test for test in group.tests if test != MONSTER))
    return tuple(
        PlayerRule(
            _BARS[way],
            player,
            None if group == ANYTHING else group,
            method=cast(Method, way if way in get_args(Method) else ""),
        )
        for way in summoned.split("|")
    )


def _of_methods(methods: tuple[str, ...]) -> Cards:
    return passing(Has(frozenset(f"kind:{each}" for each in methods), " or ".join(methods)))


def _no_material(methods: tuple[str, ...] = (), but: Cards | None = None) -> Effects | None:
    kinds, spared = _of_methods(methods or ("fusion", "synchro", "xyz", "link")), but and every(but)
    if but and not spared:
        return None
    return (CardRule("no-material", IT, adding(kinds, Fails(spared.tests)) if spared else kinds),)


def _as_material(rule: CardRuleName, amount: Amount = 0) -> Callable[..., Effects | None]:
    def build(cards: Cards = SELF, method: str = "", monster: Cards | None = None) -> Effects | None:
        made = merge(_of_methods((method,)) if method else None, monster)
        group, against = cards if cards.ref else every(cards), made and (made if made.ref else every(made))
        return (CardRule(rule, group, against, amount),) if group and against else None

    return build


def barred(nobody: str, activations: Triggers) -> Effects:
    """What cannot be activated, from the way in which a trigger would describe it."""
    effects: list[Effect] = []
    for each in activations:
        marks = frozenset[str]().union(*each.marks)
        places = tuple(sorted(mark[3:] for mark in marks if mark.startswith("in:")))
        cards = of_player(each.player or nobody, replace(each.cards or ANYTHING, places=places))
        effects += (
            []
            if "effect" in marks or MONSTER in cards.tests or set(places) - {"field"}
            else [CardRule("no-activation", cards)]
        )
        effects += [] if "card" in marks else [CardRule("no-effect-activation", cards)]
    return tuple(effects)


def activations_of(cards: Cards, location: Cards | None = None) -> Triggers | None:
    return (effects := effect_of_cards(cards)) and activated(effects, location=location)


def barred_cards(nobody: str, activations: Triggers) -> tuple[Cards, ...]:
    return tuple(dict.fromkeys(each.cards for each in barred(nobody, activations) if isinstance(each, CardRule)))


def _neither(rule: CardRuleName) -> Effects:
    return CardRule(rule, ATTACKER), CardRule(rule, ATTACKED)


def _spared(attackers: Cards, cards: Cards, exception: Cards | None = None) -> Effects | None:
    group = (kept := merge(cards, exception)) and every(kept)
    return _rule("unattackable")(group, attackers) if group else None


def lured(attackers: Cards, cards: Cards) -> Effects | None:
    """They can attack nothing else, the player included."""
    lure, group = every(cards), every(attackers)
    if not (lure and group):
        return None
    others = adding(MONSTERS, Fails((Related("is", lure),) if lure.ref else lure.tests))
    return CardRule("unattackable", others, group), CardRule("no-direct-attack", group)


def _too_new(cards: Cards, happening: Triggers) -> Effects | None:
    return _for_all("no-attack")(adding(cards, Did(tuple(replace(each, cards=EACH) for each in happening))))


def _silenced(cards: Cards) -> Effects:
    return CardRule("no-activation", cards), CardRule("no-effect-activation", cards)


def _protected(rule: CardRuleName, nobody: str, cards: Cards) -> Effects | None:
    return _for_all(rule)(cards, against=Cards(whose=nobody))


def _toll(cards: Cards, cost: Steps) -> Effects:
    return (CardRule("attack-toll", cards, cost=cost),)


_BARS: dict[str, PlayerRuleName] = {"normal": "no-normal-summon", "flip": "no-flip-summon"}
_BARS |= dict.fromkeys(("special", "fusion", "ritual", "synchro", "xyz", "link", "pendulum"), "no-special-summon")
_AT_HOME = replace(SELF, places=("extra",))
_no_summons = _for_player("no-normal-summon", "no-flip-summon", "no-special-summon")
_pierces = _for_all("pierces")

phrases("source", {
    "[{whose}] [{other:another}] {description} [['s] effects|or effects] [{qualifiers}]": (
        lambda description, whose="", other=None, qualifiers=None: (
            merge(description, Cards(whose=whose), other, qualifiers and replace(qualifiers, places=()))
        )
    ),
    "[{whose}] [card] effects [,] except its own": lambda whose="": Cards(tests=(OTHER,), whose=whose),
    "{description} effects [,] except its own": lambda description: adding(description, OTHER),
    "{description} effects activated by your opponent": lambda description: replace(description, whose="opponent"),
    "[{whose}] [card] effects|Spells , Traps , or card effects|{whose} cards and effects": lambda whose="": (
        Cards(whose=whose)
    ),
    "(any [of]|the effects of [a]) {source}": lambda source: source,
})  # fmt: skip
phrase("by_effect", "[,] except (with|by) a card effect [,]", True)
phrases("forbidden", {
    "attack": _rule("no-attack"),
    "declare an attack": _rule("no-attack-declaration"),
    "attack [{_:victim}] directly": _rule("no-direct-attack"),
    "change [its|their] [battle] position [{_:by_effect}]": _rule("no-mode-change"),
    "be used as [a] {methods} Material [Monster]|be used as [a|an] [{_:method}] material [Monster] for (a|an) {methods} Summon": _no_material,
    "be used as [a] material": _no_material,
    "be used as [a|an] {methods} Material [Monster] [,] except for the {_:method} Summon of {but:cards}": _no_material,
    "be used as [a] material for (a|an) {methods} Summon [,] except (for|of) [the {_:method} Summon of] {but:cards}": _no_material,
    "be targeted [,] or destroyed [,] by {source}|be targeted by [,] or [be] destroyed by [,] {source}": lambda source: (
        CardRule("untargetable", IT, source), CardRule("effect-proof", IT, source),
    ),
    "be (returned|added) to the hand": _rule("no-return"),
    "be (changed to face-down Defense Position|flipped face-down)": _rule("no-turning-down"),
    "be banished by {against:source}": _rule("no-banishing"),
    "switch control": _rule("no-control-change"),
    "be (attacked|targeted for [an] attacks|selected as an attack target) [by {against:cards}]": _rule("unattackable"),
    "be destroyed {_:in_battle} [with {against:cards}]": _rule("battle-proof"),
    "be destroyed by {against:source}": _rule("effect-proof"),
    "be destroyed {_:in_battle} or [by] {source}": lambda source: (
        CardRule("battle-proof", IT), CardRule("effect-proof", IT, source),
    ),
    "be destroyed": (CardRule("battle-proof", IT), CardRule("effect-proof", IT)),
    "be destroyed , except by battle": _rule("effect-proof"),
    "be targeted [by {against:source}]": _rule("untargetable"),
    "be Tributed": _rule("no-sacrifice"),
    "be (Tributed|used as a Tribute) for a (Tribute Summon|summon)": _rule("no-summon-sacrifice"),
    "be Tributed for a Tribute Summon [,] (except for|unless it is for) [the Tribute Summon of] {cards}": lambda cards: (
        (spared := every(cards)) and (CardRule("no-summon-sacrifice", IT, passing(Fails(spared.tests))),)
    ),
    "be (banished|removed from play)": _rule("no-banishing"),
    "be activated": _rule("no-activation"),
    "activate (its|their) effects": _rule("no-effect-activation"),
    "move": _rule("no-move"),
})  # fmt: skip
phrase(
    "forbiddens",
    "{forbidden} [(or|nor|, [or|nor]) {forbiddens}]",
    lambda forbidden, forbiddens=(): forbidden + forbiddens,
)
phrase(
    "each_turn",
    "[during|in] each [of your] Battle Phase|(during|in) (each|the same) (Battle Phase|turn)|(each|per|a) turn",
    True,
)
phrases("predicate", {
    "cannot {forbiddens}": lambda forbiddens: forbiddens,
    "is not destroyed {_:in_battle} [with {against:cards}]": _rule("battle-proof"),
    "is not destroyed by {against:source}": _rule("effect-proof"),
    "[is|will be] (unaffected by|not affected by|immune to) {against:source}": _rule("unaffected"),
    "has (its|their) effects negated": _rule("negated"),
    "can attack [{_:victim}] directly [even if there is a monster on your opponent's side of the field]": (
        _rule("direct")
    ),
    "attacks your opponent's {_:lp} directly": _rule("direct"),
    "(can attack twice|attacks twice|can make a 2nd attack) [{_:each_turn}]": _rule("extra-attacks", 1),
    "can attack {number} times [{_:each_turn}]": lambda number: _rule("extra-attacks", number - 1)(),
    "gains {number} additional attacks [{_:each_turn}] [{per}]": lambda number, per=None: (
        _rule("extra-attacks", per if per and number == 1 else number)() if number == 1 or not per else None
    ),
    "can attack all (monsters your opponent controls|[of] your opponent's monsters|enemy monsters) [,] [once each]": (
        _rule("attacks-all")
    ),
    "can attack all {against:described} [,] once each": lambda against: _rule("attacks-all")(IT, against),
    "can (make up to {number} attacks|attack up to {number} times) [{_:each_turn}]": lambda number: _rule("extra-attacks", number - 1)(),
    "can make up to {number} attacks on monsters [{_:each_turn}]": lambda number: _rule("monster-attacks", number - 1)(),
    "can make a 2nd attack on (a|an opponent's) monster [{_:each_turn}]": _rule("monster-attacks", 1),
    "can make a 2nd and 3rd attack [{_:each_turn}]": _rule("extra-attacks", 2),
    "can (attack|make attacks) [a number of times] {_:each_turn} , up to {amount}": lambda amount: _rule("extra-attacks", Formula(amount, "-", 1))(),
    "[is|will be] unaffected by ([{whose}] activated [{description}] effects|the activated effects of {source})": (
        lambda whose="", description=None, source=None: _rule("unaffected-if-activated")(IT, merge(description, Cards(whose=whose), source))
    ),
    "is unaffected by other (cards'|card's) activated effects": _rule("unaffected-if-activated"),
    "can be activated": _rule("ready"),
    "(inflicts|deals) {scale} piercing [battle] damage [to your opponent]": lambda scale: (CardRule("pierces", IT), CardRule("piercing-percent", IT, None, scale)),
    "can be used as the entire (Tribute|requirement) for the Ritual Summon of {against:cards}": _rule("whole-offering"),
    "can attack while [it is] in [face-up] Defense Position": _rule("attacks-in-defence"),
    "must attack [[,] if able]": _rule("must-attack"),
    "[will] (inflicts|deals) piercing [battle] damage [to your opponent] [if it attacks a Defense Position monster]|[has] piercing": _rule("pierces"),
    "(inflicts|deals) {scale} [battle] damage": lambda scale: _rule("damage-percent", scale)(),
    "does not prevent your opponent from attacking you directly": _rule("no-obstacle"),
    "(can be treated|counts) as 2 Tributes [for the Tribute Summon of {against:cards}]": _rule("double-sacrifice"),
    "requires a cost of {number} of your own {_:lp} to attack": lambda number: _rule("attack-cost", number)(),
    "cannot (attack|declare an attack) unless you {cost:payment}": lambda cost: _toll(IT, cost),
    "loses ((its|their) flight|flying)|(cannot|can no longer) fly": _rule("grounded"),
    "is dampened": _rule("damp"),
    "[has] anti-magic armour|[is] (immune to|unaffected by) magical attacks": _rule("anti-magic"),
    "absorbs (electricity|electric attacks)": _rule("absorbs-electricity"),
    "can hide": _rule("may-hide"),
    "can attack down a tunnel": _rule("tunnel-attack"),
})  # fmt: skip
phrase("predicates", "{predicate} [([,] and|, but|,) {rest:predicates}]", lambda predicate, rest=(): predicate + rest)

phrases("victims", {
    "[an|any] {described} [that is] destroyed by battle with {by:cards}": lambda described, by: (by, described),
    "[an|any] {described} [that] {by:pronoun} {_:destroys} {_:in_battle}": lambda described, by: (by, described),
    "[an|any] {described} destroyed by {by:pronoun} [{_:in_battle}]": lambda described, by: (by, described),
})  # fmt: skip
phrase("in_graveyard_too", "< including in the Graveyard >", True)
phrases("attackers", {
    "{nobody}": lambda nobody: of_player(nobody),
    "{cards} cannot": lambda cards: cards,
    "no {described} can": lambda described: described,
})  # fmt: skip
phrase("the_difference", ", inflict the difference as Battle Damage to {_:victim}", True)
phrases("effects", {
    "(if|when) {cards} attacks a Defense Position monster , inflict piercing [battle] damage [to your opponent]": (
        _pierces
    ),
    "(if|when) {cards} attacks with an ATK that is higher than the DEF of (a|your opponent's) Defense Position monster "
    "{_:the_difference}": _pierces,
    "during battle between {cards:pronoun} and a Defense Position monster whose DEF is lower than the ATK of this card "
    "{_:the_difference}": lambda cards: _pierces(Cards(cards.ref)),
    "[{cards}] cannot (attack|declare an attack) [during|in] the [same] turn [that] (it|they) {happening}": (
        lambda happening, cards=SELF: _too_new(cards, happening)
    ),
    "({its} [battle] positions|the [battle] positions of {its:cards}) cannot be changed [{_:by_effect}]": lambda its: (
        CardRule("no-mode-change", its),
    ),
    "[the] control of {cards} cannot (switch|change)": _rule("no-control-change"),
    "the control of {cards} returns to the owners": _rule("returned"),
    "{attackers} attack": lambda attackers: (CardRule("no-attack", attackers),),
    "{attackers} declare an attack": lambda attackers: (CardRule("no-attack-declaration", attackers),),
    "{player:nobody} conduct (your|their) Battle Phase": _for_player("no-battle-phase"),
    "there is no Battle Phase": (CardRule("no-attack", MONSTERS),),
    "{attackers} (attack {cards}|target {cards} for [an] attacks|select {cards} as an attack target) [, {exception}]": (
        _spared
    ),
    "{attackers:cards} can only (attack|designate) {cards} [as an attack target|, if they attack]": lured,
    "your opponent can only (attack|designate) {cards} [as an attack target]": lambda cards: (
        lured(of_player("opponent"), cards)
    ),
    "your opponent must attack {_:pronoun} with {cards}": lambda cards: (
        _for_all("must-attack")(replace(cards, whose="opponent"))
    ),
    "only 1 monster can attack {_:each_turn}": (
        CardRule("no-attack", adding(MONSTERS, InState("second-to-attack"))),
    ),
    "{player} must {cost:payment} to declare an attack [with {cards}]": lambda player, cost, cards=None: (
        _toll(cards or of_player(player), cost)
    ),
    "{nobody} target {cards} with {source}": lambda nobody, cards, source: (
        _rule("untargetable")(cards, of_player(nobody, source))
    ),
    "{nobody} (activate|play|use) {activations}": lambda nobody, activations: barred(nobody, activations) or None,
    "{activations} cannot be activated": lambda activations: barred("", activations) or None,
    "{nobody} play or Set any Spell or Trap Cards": lambda nobody: (
        CardRule("no-activation", of_player(nobody, passing(BACK_ROW))), PlayerRule("no-set-back", nobody),
    ),
    "no {described} can be activated": lambda described: (CardRule("no-activation", described),),
    "{described} , and their effects on the field , cannot be activated": lambda described: (
        CardRule("no-activation", described), CardRule("no-effect-activation", replace(described, places=("field",))),
    ),
    "{nobody} Tribute (cards|monsters)": lambda nobody: (CardRule("no-sacrifice", of_player(nobody)),),
    "{nobody} destroy {cards}": lambda nobody, cards: _protected("effect-proof", nobody, cards),
    "{nobody} banish {cards}": lambda nobody, cards: _protected("no-banishing", nobody, cards),
    "{player:nobody} {summoned} [{about:cards}] [{location}]": _no_summoning,
    "no monsters can be {summoned}|monsters cannot be {summoned}": partial(_no_summoning, "each"),
    "{about:described} cannot be {summoned} [{location}]": partial(_no_summoning, "each"),
    "{player:nobody} {summoned} (it|this card) , or a monster with its name": lambda player, summoned: (
        _no_summoning(player, summoned, passing(Shares("name", IT)))
    ),
    "{player:nobody} Normal Summon / Set [,] or Special Summon [monsters]": _for_player("no-normal-summon", "no-set", "no-special-summon"),
    "{player:nobody} Normal Summon (/|or) Set {about:described}": _for_player("no-normal-summon", "no-set"),
    "{player:nobody} Set [any] (Spell / Trap|Spell or Trap) [Cards]": _for_player("no-set-back"),
    "{player:nobody} draw [any] cards by card effects": _for_player("no-effect-draw"),
    "{player:nobody} add cards from (the|your|their) [Main] Deck to (the|your|their) hand [, except by drawing them]": _for_player("no-search"),
    "cards cannot be added from (either player's|the) [Main] Deck to the hand [, except by drawing them]": _for_player("no-search")("each"),
    "{player:nobody} gain {_:lp}": _for_player("no-life-gain"),
    "{nobody} (attack|declare attacks|declare an attack) with {cards}": lambda nobody, cards: _for_all("no-attack-declaration")(of_player(nobody, cards)),
    "{nobody} (attack|declare an attack) [,] except with {cards}": lambda nobody, cards: (
        (kept := but(cards)) and (CardRule("no-attack-declaration", of_player(nobody, adding(MONSTERS, *kept.tests))),)
    ),
    "{nobody} attack directly": lambda nobody: (CardRule("no-direct-attack", of_player(nobody)),),
    "you can only attack with 1 monster": (CardRule("no-attack", adding(of_player("you"), InState("second-to-attack"))),),
    "{nobody} use {cards} as {methods} Material": lambda nobody, cards, methods: (
        (effects := _no_material(methods)) and about(of_player(nobody, cards), effects)
    ),
    "[during your Main Phase [this turn] [,]] you can Normal Summon {about:cards} [during your Main Phase [this turn]] [,] in addition to your Normal Summon / Set": (
        lambda about: (group := every(about)) and (PlayerRule("extra-normal-summon", "you", replace(group, places=(), whose="")),)
    ),
    "you can conduct 2 Normal Summons / Sets ([this|per] turn) , not just 1": (PlayerRule("extra-normal-summon", "you", None, 1),),
    "neither [monster] can be destroyed {_:in_battle}|neither [monster] can be destroyed by that battle": _neither("battle-proof"),
    "(any|all|the) (damage|battle or effect damage) {player} takes is {scale}": lambda player, scale: (PlayerRule("damage-taken-percent", player, None, scale),),
    "(any|all|the) Battle Damage {player} takes is {scale}": lambda player, scale: (PlayerRule("battle-damage-percent", player, None, scale),),
    "{scale} (any|all|the) Battle Damage {player} takes": lambda player, scale: (PlayerRule("battle-damage-percent", player, None, scale),),
    "(any|all|the) effect damage {player} [would] takes becomes 0": _for_player("no-effect-damage"),
    "(any|all|the) Battle Damage {player} [would] takes becomes 0": _for_player("no-battle-damage"),
    "(any|all|the) damage {player} [would] takes becomes 0": _for_player("no-battle-damage", "no-effect-damage"),
    "{player} takes no (further damage|battle or effect damage)": _for_player("no-battle-damage", "no-effect-damage"),
    "{player} takes no damage from card effects": _for_player("no-effect-damage"),
    "neither player takes [any] Battle Damage": _for_player("no-battle-damage")("each"),
    "neither player takes [any] effect damage": _for_player("no-effect-damage")("each"),
    "your opponent takes no Battle Damage from (battles|attacks) involving {cards}": _for_all("damage-percent", 0),
    "neither player takes [any] Battle Damage from (battles|attacks) involving {cards}": lambda cards: (
        (group := every(cards)) and (CardRule("damage-percent", group), CardRule("harmless-battles", group))
    ),
    "(any|the) Battle Damage your opponent takes from (battles|attacks) involving {cards} is {scale}": lambda cards, scale: _for_all("damage-percent", scale)(cards),
    "if {cards} battles (an opponent's|a) monster , any Battle Damage it inflicts [to your opponent] is {scale}": lambda cards, scale: (
        (group := every(cards)) and (CardRule("damage-percent", adding(group, Related("fighting", MONSTERS)), None, scale),)
    ),
    "your opponent also takes any Battle Damage you take from battles involving {cards}": _for_all("harmful-to-both"),
    "(if|when) {cards} attacks a Defense Position monster , inflict {scale} piercing [battle] damage [to your opponent]": lambda cards, scale: (
        (group := every(cards)) and (CardRule("pierces", group), CardRule("piercing-percent", group, None, scale))
    ),
    "if (it does|they do) , apply (its|their) DEF for damage calculation": (CardRule("fights-with-defense", IT),),
    "the activation [and effects] of {activations} cannot be negated|{activations} ['s] activations cannot be negated": lambda activations: tuple(
        CardRule("unstoppable", cards) for cards in barred_cards("", activations)
    ),
    "negate the activated effects [,] and effects on the field [,] of {cards}|negate the activated effects of {cards}"
    "|the activated effects [and effects on the field] of {cards} is negated": _for_all("stifled"),
    "negate {its} effects , as well as the activated effects and effects on the field of {cards}": lambda its, cards: _for_all("stifled")(cards),
    "you can activate {cards} from your hand": lambda cards: None if cards.ref else _for_all("castable")(of_player("you", cards)),
    "{made:when_material} , you can treat (it|this card) as a non Tuner [monster]": lambda made: _as_material("may-be-non-tuner")(SELF, "", made),
    "{made:when_material} , you can treat (it|this card) as a Tuner [monster]": lambda made: _as_material("may-be-tuner")(SELF, "", made),
    "{made:when_material} , you can treat (it|this card) as [a] Level {numbers} [monster]": lambda made, numbers: tuple(
        CardRule("material-level", SELF, made, number) for number in numbers
    ),
    "{made:when_material} , all other [{_:method}] materials [Monsters] must be {cards}": lambda made, cards: (
        (group := every(cards)) and (CardRule("picks-its-fellows", group, made),)
    ),
    "{made:when_material} , {cards} can [also] be used as [1 of the other] materials": lambda made, cards: (
        (group := every(cards)) and (CardRule("extra-material", group, made, cards.count or 0),)
    ),
    "for this card's Synchro Summon , you can treat {cards} as a Tuner": lambda cards: _as_material("may-be-tuner")(cards, "", _AT_HOME),
    "you can also use {cards} as material to {_:method} Summon this card": lambda cards: (
        (group := every(cards)) and (CardRule("extra-material", group, _AT_HOME, cards.count or 0),)
    ),
    "if {_:cards} would be used as {method} Material [for {monster:cards}] , this card in your hand can also be used as material": (
        lambda method, monster=None: _as_material("extra-material")(replace(SELF, places=("hand",)), method, monster)
    ),
    "{player:nobody} (Summon|play) [any] [other] monsters [< but you can [Normal] Set >]": _no_summons,
    "{player:nobody} Summon any {about:described} [< but you can [Normal] Set >]": _no_summons,
    "{player:nobody} Normal Summon , Flip Summon [,] or Special Summon": _no_summons,
    "{player:nobody} Set monsters": _for_player("no-set"),
    "{player:nobody} Normal Summon (/|or) Set": _for_player("no-normal-summon", "no-set"),
    "{player:nobody} Normal Summon , Set (and/or|or) Special Summon": (
        _for_player("no-normal-summon", "no-set", "no-special-summon")
    ),
    "{player:nobody} draw [cards]": _for_player("no-draw"),
    "{player} do not pay {_:lp} (to activate|for) {about:described}": _for_player("no-life-cost"),
    "{player} takes no Battle Damage [from your opponent's monsters]": _for_player("no-battle-damage"),
    "prevent all Battle Damage|reduce [all] Battle Damage to 0": _for_player("no-battle-damage")("you"),
    "{player} takes no effect damage": _for_player("no-effect-damage"),
    "{player} takes no damage|prevent all damage [to {player}]": lambda player="you": (
        _for_player("no-battle-damage", "no-effect-damage")(player)
    ),
    "any damage you take from {source} becomes 0": lambda source: (
        Instead(Trigger("damage", source, player="you")),
    ),
    "you take no Battle Damage from (battles|attacks) involving {cards}": _for_all("harmless-battles"),
    "Battle Damage to (the controller of {cards}|{cards:pronoun}'s controller) from a battle involving "
    "(that monster|this card) becomes 0": _for_all("harmless-battles"),
    "any Battle Damage to the controller of this card from [a] battle involving {cards} becomes 0": lambda cards: (
        _for_all("harmless-battles")(replace(cards, whose="you"))
    ),
    "your opponent takes any Battle Damage you would have taken from battles involving {cards} instead": (
        _for_all("reflects-damage")
    ),
    "(the|any) Battle Damage {cards:pronoun} inflicts [to {_:victim}] is {scale}": lambda cards, scale: (
        _rule("damage-percent", scale)(cards)
    ),
    "(the|any) Battle Damage {cards:pronoun} inflicts by attacking [{_:victim}] directly is {scale}": (
        lambda cards, scale: (CardRule("damage-percent", adding(cards, InState("attacking-directly")), None, scale),)
    ),
    "{scale} any Battle Damage your opponent takes when they attack {cards:pronoun}": lambda cards, scale: (
        CardRule("damage-percent", adding(cards, Related("is", Cards("attacked"))), None, scale),
    ),
    "if {cards} {_:inflicts} to your opponent , the damage becomes {number} [points]": lambda cards, number: (
        _for_all("fixed-damage", number)(cards)
    ),
    "any Battle Damage {cards:pronoun} inflicts [to {_:victim}] is treated as effect damage instead": (
        _rule("effect-damage")
    ),
    "{player} must (keep (their|your) hand|play with (their|your) hand) revealed": _for_player("open-hand"),
    "{whose} hand size limit becomes {number}": lambda whose, number: (PlayerRule("hand-limit", whose, None, number),),
    "there is no limit to the hand size for {player}": lambda player: (PlayerRule("hand-limit", player, None, 99),),
    "negate the effects [{_:in_graveyard_too}] of {victims} [{_:in_graveyard_too}]"
    "|the effects of {victims} is negated": lambda victims: _rule("negates-victims")(*victims),
    "banish {victims}|{victims} is (banished|removed from play)": lambda victims: _rule("banishes-victims")(*victims),
    "negate [all] the effects of {cards} [while (they|it) is face-up [on the field]] [< but their effects can still be activated >]"
    "|[all|the] effects of {cards} is negated|negate {cards:group_of_cards}": _rule("negated"),
    "negate the {description}": lambda description: (that := recalled(description)) and _rule("negated")(that),
    "{its} effects [on the field] is negated|negate {its} effects [on the field]": lambda its: (CardRule("negated", its),),
    "negate all [{whose}] {description} effects on the field": lambda description, whose="": (
        CardRule("stifled", replace(description, whose=whose, places=("field",))),
    ),
    "the [whole] (field|board) (becomes|is) [a] {terrain}"
    "|(change|turn) the ([whole] (field|board)|terrain) (to|into) [a] {terrain}": lambda terrain: (Landscape(terrain),),
    "flood the field": (Landscape("sea"),),
    "pin {cards} [in place]": _rule("no-move"),
    "dampen {cards}": _rule("damp"),
    "the [whole] field (becomes|is) {terrain} , with a flat bonus of {number} [ATK and DEF]": lambda terrain, number: (
        Landscape(terrain, number),
    ),
    "the field is lit|(light [up]|illuminate) the field": (PlayerRule("lit", "each"),),
})  # fmt: skip
phrases("when_material", {
    "if this card [you control|on the field] (would be|is) used as [a] {method} Material [Monster] [for [the {_:method} Summon of] {monster:cards}]"
    "|if you {method} Summon [{monster:cards}] using this card [you control] [as material]"
    "|if this card [you control] (would be|is) used [as material] for (a {method} Summon|the {method} Summon of {monster:cards})"
    "|for (a {method} Summon|the {method} Summon of {monster:cards})": lambda method, monster=None: (
        (made := merge(_of_methods((method,)), monster)) and every(made)
    ),
})  # fmt: skip
phrases("activations", {
    "[any] [other] (cards (or|and) effects|card effects) [{location}]": lambda location=None: activations_of(passing(OTHER), location),
    "{whose} cards (and|or) effects": lambda whose: activations_of(Cards(whose=whose)),
    "cards [,] or the effects of cards [,] {qualifiers}|[the] effects of cards {qualifiers}": lambda qualifiers: activations_of(qualifiers),
    "{effect_of} [{location}]": lambda effect_of, location=None: activated(effect_of, location=location),
})  # fmt: skip

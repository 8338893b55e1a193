"""Phrases for permissions and prohibitions that last. Each gives a tuple of effects."""

from collections.abc import Callable

from deckbuilder.language.english.figures import Effects
from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.effects import CardRule, Instead, Landscape, PlayerRule, Steps
from deckbuilder.script.rule_names import CardRuleName, PlayerRuleName
from deckbuilder.script.selectors import BACK_ROW, MONSTER, MONSTERS, OTHER, adding, every, merge, of_player, passing
from deckbuilder.script.terms import (
    EACH,
    IT,
    SELF,
    Amount,
    Cards,
    Did,
    Fails,
    InState,
    Related,
    Trigger,
    Triggers,
)
from deckbuilder.script.values import replace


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


_no_summons = _for_player("no-normal-summon", "no-flip-summon", "no-special-summon")
_pierces = _for_all("pierces")

phrases("source", {
    "[{whose}] [{other:another}] {description} [effects|or effects] [{location}]": (
        lambda description, whose="", other=None, location=None: (
            merge(description, Cards(whose=whose or (location.whose if location else "")), other)
        )
    ),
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
    "be (banished|removed from play)": _rule("no-banishing"),
    "be activated": _rule("no-activation"),
    "activate (its|their) effects": _rule("no-effect-activation"),
    "move": _rule("no-move"),
})  # fmt: skip
phrase("forbiddens", "{forbidden} [(or|, [or]) {forbiddens}]", lambda forbidden, forbiddens=(): forbidden + forbiddens)
phrase("each_turn", "(during|in) (each|the same) (Battle Phase|turn)|(each|per|a) turn", True)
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
    "can attack while [it is] in Defense Position": _rule("attacks-in-defence"),
    "must attack [[,] if able]": _rule("must-attack"),
    "(inflicts|deals) piercing [battle] damage|[has] piercing": _rule("pierces"),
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
    "{nobody} (activate|play|use) {cards}": lambda nobody, cards: (
        None if cards.ref or MONSTER in cards.tests else (CardRule("no-activation", of_player(nobody, cards)),)
    ),
    "{nobody} activate cards , or the effects of cards , with that name": lambda nobody: (
        _silenced(of_player(nobody, passing(InState("named"))))
    ),
    "{nobody} activate (other cards or effects|cards or effects)": lambda nobody: (
        _silenced(of_player(nobody, passing(OTHER)))
    ),
    "{nobody} play or Set any Spell or Trap Cards": lambda nobody: (
        CardRule("no-activation", of_player(nobody, passing(BACK_ROW))), PlayerRule("no-set-back", nobody),
    ),
    "no {described} can be activated": lambda described: (CardRule("no-activation", described),),
    "{described} , and their effects on the field , cannot be activated": lambda described: (
        CardRule("no-activation", described), CardRule("no-effect-activation", replace(described, places=("field",))),
    ),
    "{description} ['s] effects cannot be activated": lambda description: (
        CardRule("no-effect-activation", description),
    ),
    "{nobody} Tribute (cards|monsters)": lambda nobody: (CardRule("no-sacrifice", of_player(nobody)),),
    "{nobody} destroy {cards}": lambda nobody, cards: _protected("effect-proof", nobody, cards),
    "{nobody} banish {cards}": lambda nobody, cards: _protected("no-banishing", nobody, cards),
    "{player:nobody} Special Summon [any] [{about:described}]": _for_player("no-special-summon"),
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
    "negate the effects of {cards} [while they is face-up on the field] [< but their effects can still be activated >]"
    "|[all|the] effects of {cards} is negated|negate {cards:group_of_cards}": _rule("negated"),
    "negate the {description}": lambda description: _rule("negated")(replace(description, ref="that")),
    "{its} effects is negated|negate {its} effects": lambda its: (CardRule("negated", its),),
    "negate all [{whose}] {description} effects on the field": lambda description, whose="": (
        CardRule("negated", replace(description, whose=whose, places=("field",))),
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

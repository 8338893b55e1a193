"""Phrases for effects that last: changed figures, permissions and prohibitions, and how long they hold."""

from collections.abc import Callable
from dataclasses import replace

from deckbuilder.language.effects import Becomes, Boost, CardRule, Effect, Landscape, PlayerRule
from deckbuilder.language.grammar import phrase, phrases
from deckbuilder.language.phrases.amounts import negative, times
from deckbuilder.language.phrases.nouns import (
    MONSTERS,
    OTHER,
    adding,
    every,
    merge,
    passing,
)
from deckbuilder.language.terms import (
    IT,
    SELF,
    THIS_BATTLE,
    THIS_TURN,
    Amount,
    Cards,
    FigureOf,
    InState,
    Until,
)

Effects = tuple[Effect, ...]
TERRAINS = ("forest", "mountain", "meadow", "wasteland", "sea", "darkness", "plain")


def _boosts(figures: tuple[str, ...], operator: str, amount: Amount, cards: Cards = IT) -> Effects:
    return tuple(Boost(cards, figure, operator, amount) for figure in figures)


def _change(
    sign: int, figures: tuple[str, ...], amount: Amount, per: Amount | None = None, cards: Cards = IT
) -> Effects:
    total = times(amount, per)
    return _boosts(figures, "+", total if sign > 0 else negative(total), cards)


def _rule(rule: str, amount: Amount = 0) -> Callable[..., Effects | None]:
    def build(cards: Cards = IT, against: Cards | None = None) -> Effects | None:
        others = against and every(against)
        return None if against and not others else (CardRule(rule, cards, others, amount),)

    return build


def _for_all(rule: str) -> Callable[..., Effects | None]:
    """A rule about every card of a description, even where the text says "a"."""
    return lambda cards, **against: (group := every(cards)) and _rule(rule)(group, **against)


def about(cards: Cards, predicates: Effects) -> Effects:
    """The first effect takes the subject; the others follow it, so that a chosen card is chosen once."""
    same = cards if cards.count is None else IT
    return tuple(
        replace(effect, cards=same if index else cards) if not isinstance(effect, PlayerRule | Landscape) else effect
        for index, effect in enumerate(predicates)
    )


def _swap(cards: Cards, figures: tuple[str, ...]) -> Effects | None:
    if len(figures) != 2:
        return None
    each = Cards("each")
    first, second = figures
    return about(cards, (Boost(IT, first, "=", FigureOf(second, each)), Boost(IT, second, "=", FigureOf(first, each))))


phrases("duration", {
    "until the end of (this|the) turn|until the [end of the] End Phase [of this turn]|[during|for the rest of] this turn"
    "|[during] the turn (this card is activated|you activate this card)|until the End Step"
    "|during the Battle Phase of this turn": THIS_TURN,
    "during (the Damage Step|[that] damage calculation) [only]|until the end of the Damage Step"
    "|(during|for|in|from) (this|that) battle": THIS_BATTLE,
    "until the (end|End Phase) of {whose} next turn|until {whose} next End Phase": lambda whose: Until("next turn", whose),
    "until the end of your opponent's turn": Until("turn", "opponent"),
    "until the end of [the End Phase of] the next turn": Until("next turn"),
    "until your next (turn|Standby Phase)": Until("start", "you"),
    "(during|on) {whose} next turn": lambda whose: Until("next turn", whose, only_then=True),
    "(during|for) {whose} next {number} turns": lambda whose, number: Until("next turn", whose, number),
})  # fmt: skip

phrase("figures", "{figure}", lambda figure: (figure,))
phrase(
    "figures",
    "{first:figure} (and|/) {second:figure}",
    lambda first, second: (
        first,
        f"original {second}" if first.startswith("original") and " " not in second else second,
    ),
)
phrases("gains", {"gains|gets": 1, "loses": -1})
phrases("raises", {"increase|raise": 1, "decrease|reduce|lower": -1})
phrases("raised", {"increases|is increased": 1, "decreases|is decreased|is reduced": -1})
phrases("scale", {"double|doubled": 200, "halve|halved": 50})
phrases("figures_of", {
    "the {figures} of {cards}": lambda figures, cards: (figures, cards),
    "{its} {figures}": lambda its, figures: (figures, its),
    "{cards:group_of_cards}'s {figures}": lambda cards, figures: (figures, cards),
})  # fmt: skip
phrase(
    "source",
    "[{whose}] [{other:another}] {kinds} [Card] [effects|or effects]",
    lambda kinds, whose="", other=None: merge(passing(kinds), Cards(whose=whose), other),
)
phrase("source", "[{whose}] [card] effects|Spells , Traps , or card effects", lambda whose="": Cards(whose=whose))
phrase("source", "(any|the effects of) {source}", lambda source: source)
phrase("another", "other", passing(OTHER))

phrases("forbidden", {
    "attack|declare an attack": _rule("no-attack"),
    "attack [your opponent] directly": _rule("no-direct-attack"),
    "change (its|their) [battle] position": _rule("no-mode-change"),
    "be (attacked|targeted for attacks)": _rule("unattackable"),
    "be destroyed (by|in|as a result of) battle [with {against:cards}]": _rule("battle-proof"),
    "be destroyed by {against:source}": _rule("effect-proof"),
    "be destroyed by battle or [by] {source}": lambda source: (CardRule("battle-proof", IT), CardRule("effect-proof", IT, source)),
    "be targeted by {against:source}": _rule("untargetable"),
    "be Tributed": _rule("no-sacrifice"),
    "be (Tributed|used as a Tribute) for a (Tribute Summon|summon)": _rule("no-summon-sacrifice"),
    "be activated": _rule("no-activation"),
    "move": _rule("no-move"),
})  # fmt: skip
phrase("forbiddens", "{forbidden} [(or|, [or]) {forbiddens}]", lambda forbidden, forbiddens=(): forbidden + forbiddens)
phrase("each_turn", "(during|in) (each|the same) (Battle Phase|turn)|each turn", True)
phrases("predicate", {
    "{gains} {number} [more] {figures} [{per}]": lambda gains, number, figures, per=None: _change(gains, figures, number, per),
    "{gains} {number} {figure} and {more:number} {other:figure}": lambda gains, number, figure, more, other: (
        _change(gains, (figure,), number) + _change(gains, (other,), more)
    ),
    "{gains} {figures} equal to {amount}": lambda gains, figures, amount: _change(gains, figures, amount),
    "{raises} its {figures} by {amount}": lambda raises, figures, amount: _change(raises, figures, amount),
    "has its {figures} {scale}": lambda figures, scale: _boosts(figures, "%", scale),
    "cannot {forbiddens}": lambda forbiddens: forbiddens,
    "is not destroyed (by|as a result of) battle": _rule("battle-proof"),
    "is not destroyed by {against:source}": _rule("effect-proof"),
    "[is] unaffected by {against:source}": _rule("unaffected"),
    "can attack [your opponent ['s {_:lp}]] directly [even if there is a monster on your opponent's side of the field]": (
        _rule("direct")
    ),
    "can (attack twice|make a 2nd attack) [{_:each_turn}]": _rule("extra-attacks", 1),
    "can attack {number} times [{_:each_turn}]": lambda number: (CardRule("extra-attacks", IT, None, number - 1),),
    "can attack all monsters your opponent controls [,] once each": _rule("attacks-all"),
    "(inflicts|deals) piercing [battle] damage": _rule("pierces"),
    "does not prevent your opponent from attacking you directly": _rule("no-obstacle"),
    "(can be treated|counts) as 2 Tributes [for the Tribute Summon of {against:cards}]": _rule("double-sacrifice"),
    "requires a cost of {number} of your own {_:lp} to attack": lambda number: (CardRule("attack-cost", IT, None, number),),
    "(becomes|is treated as) [a] {group} [Type]": lambda group: (Becomes(IT, "type", group.label),),
    "(becomes|is treated as) {element}": lambda element: (Becomes(IT, "attribute", element.label),),
    "becomes that Type": (Becomes(IT, "type"),),
    "becomes that Attribute": (Becomes(IT, "attribute"),),
    "loses (its|their) flight": _rule("grounded"),
    "is dampened": _rule("damp"),
    "has anti-magic armour": _rule("anti-magic"),
    "absorbs (electricity|electric attacks)": _rule("absorbs-electricity"),
    "can hide": _rule("may-hide"),
    "can attack down a tunnel": _rule("tunnel-attack"),
})  # fmt: skip
phrase(
    "predicates",
    "{predicate} [([,] and|, but|,) {predicates}]",
    lambda predicate, predicates=(): predicate + predicates,
)

phrases("nobody", {
    "you cannot": "you", "(your|an) opponent cannot": "opponent", "they cannot": "they",
    "(neither|no) player can|(you and your opponent|both players|players|a player) cannot": "each",
})  # fmt: skip


def _side(player: str, cards: Cards = MONSTERS) -> Cards:
    return replace(cards, whose="" if player == "each" else player, count=None)


def _no_summons(player: str, about: Cards | None = None) -> Effects:
    rules = ("no-normal-summon", "no-flip-summon", "no-special-summon")
    return tuple(PlayerRule(rule, player, about) for rule in rules)


def _pierces(cards: Cards) -> Effects | None:
    return _for_all("pierces")(cards)


def _spared(nobody: str, cards: Cards) -> Effects | None:
    group = every(cards)
    return group and (CardRule("unattackable", group, _side(nobody)),)


for _terrain in TERRAINS:
    phrase("terrain", _terrain, _terrain)
phrase(
    "victims",
    "[an|any] {described} (destroyed|that is destroyed) by battle with {by:cards}",
    lambda described, by: (by, described),
)
phrase(
    "victims",
    "[an|any] {described} [that] {by:pronoun} (destroys|destroyed) (by|as a result of) battle",
    lambda described, by: (by, described),
)
phrase(
    "victims",
    "[an|any] {described} destroyed by {by:pronoun} [as a result of battle]",
    lambda described, by: (by, described),
)
phrase("in_graveyard_too", "< including in the Graveyard >", True)

phrases("effects", {
    "{cards} {predicates}": about,
    "{raises} {figures_of} by {amount} [{per}]": lambda raises, figures_of, amount, per=None: about(
        figures_of[1], _change(raises, figures_of[0], amount, per)
    ),
    "{figures_of} {raised} by {amount} [{per}]": lambda raised, figures_of, amount, per=None: about(
        figures_of[1], _change(raised, figures_of[0], amount, per)
    ),
    "{scale} {figures_of}|{figures_of} (is|becomes) {scale}": lambda scale, figures_of: about(
        figures_of[1], _boosts(figures_of[0], "%", scale)
    ),
    "{figures_of} ([will] becomes [equal to]|is [equal to]|equals) {amount}|(make|have) {figures_of} [become] {amount}": (
        lambda figures_of, amount: about(figures_of[1], _boosts(figures_of[0], "=", amount))
    ),
    "(switch|swap) {figures_of}": lambda figures_of: _swap(figures_of[1], figures_of[0]),
    "downgrade {cards} by {number} Levels": lambda cards, number: (Boost(cards, "level", "+", -number),),
    "(if|when) {cards} attacks a Defense Position monster , inflict piercing [battle] damage [to your opponent]": _pierces,
    "(if|when) {cards} attacks with an ATK that is higher than the DEF of (a|your opponent's) Defense Position monster , "
    "inflict the difference as Battle Damage to {_:victim}": _pierces,
    "during battle between this attacking card and a Defense Position monster whose DEF is lower than the ATK of this "
    "card , inflict the difference as Battle Damage to {_:victim}": (CardRule("pierces", SELF),),
    "{cards} cannot (attack|declare an attack) [during|in] the [same] turn (it|they) is (Summoned|Normal Summoned , "
    "Flip Summoned [,] or Special Summoned)": lambda cards: _rule("no-attack")(adding(cards, InState("new"))),
    "{its} [battle] positions cannot be changed": lambda its: (CardRule("no-mode-change", its),),
    "[the] control of {cards} cannot (switch|change)": _rule("no-control-change"),
    "{nobody} (attack|declare an attack)|{nobody} conduct (your|their) Battle Phase": lambda nobody: (
        CardRule("no-attack", _side(nobody)),
    ),
    "there is no Battle Phase": (CardRule("no-attack", MONSTERS),),
    "{nobody} attack {cards}|{nobody} target {cards} for attacks|{nobody} select {cards} as an attack target": _spared,
    "{nobody} target {cards} for attacks , except this (one|card)": lambda nobody, cards: _spared(nobody, adding(cards, OTHER)),
    "{attackers:cards} cannot (attack {cards}|target {cards} for attacks)": lambda attackers, cards: (
        _rule("unattackable")(cards, attackers)
    ),
    "{attackers:cards} cannot target {cards} for attacks , except this (one|card)": lambda attackers, cards: (
        _rule("unattackable")(adding(cards, OTHER), attackers)
    ),
    "{nobody} target {cards} with {source}": lambda nobody, cards, source: _rule("untargetable")(cards, _side(nobody, source)),
    "{nobody} activate {cards}": lambda nobody, cards: None if cards.ref else (CardRule("no-activation", _side(nobody, cards)),),
    "no {described} can be activated": lambda described: (CardRule("no-activation", described),),
    "{described} , and their effects on the field , cannot be activated": lambda described: (
        CardRule("no-activation", described), CardRule("no-effect-activation", replace(described, places=("field",))),
    ),
    "{description}'s effects cannot be activated": lambda description: (CardRule("no-effect-activation", description),),
    "{nobody} Tribute (cards|monsters)": lambda nobody: (CardRule("no-sacrifice", _side(nobody)),),
    "{nobody} Special Summon [{described}]": lambda nobody, described=None: (PlayerRule("no-special-summon", nobody, described),),
    "{nobody} Summon [any] [other] monsters [< but you can [Normal] Set >]": lambda nobody: _no_summons(nobody),
    "{nobody} Summon any {described} [< but you can [Normal] Set >]": lambda nobody, described: _no_summons(nobody, described),
    "{nobody} Set monsters": lambda nobody: (PlayerRule("no-set", nobody),),
    "{nobody} Normal Summon , Set (and/or|or) Special Summon": lambda nobody: tuple(
        PlayerRule(rule, nobody) for rule in ("no-normal-summon", "no-set", "no-special-summon")
    ),
    "{player} takes no Battle Damage [from your opponent's monsters]": lambda player: (PlayerRule("no-battle-damage", player),),
    "{player} takes no effect damage": lambda player: (PlayerRule("no-effect-damage", player),),
    "{player} takes no damage": lambda player: (PlayerRule("no-battle-damage", player), PlayerRule("no-effect-damage", player)),
    "you take no Battle Damage from (battles|attacks) involving {cards}": _for_all("harmless-battles"),
    "Battle Damage to (the controller of {cards}|{cards:pronoun}'s controller) from a battle involving (that monster|this card) "
    "becomes 0": _for_all("harmless-battles"),
    "your opponent takes any Battle Damage you would have taken from battles involving {cards} instead": (
        _for_all("reflects-damage")
    ),
    "(the|any) Battle Damage {cards:pronoun} inflicts [to {_:victim}] is {scale}": lambda cards, scale: (
        CardRule("damage-percent", cards, None, scale),
    ),
    "{player} must pay {number} {_:lp} to declare an attack": lambda player, number: (
        CardRule("attack-cost", _side(player), None, number),
    ),
    "{player} must (keep (their|your) hand|play with (their|your) hand) revealed": lambda player: (PlayerRule("open-hand", player),),
    "{whose} hand size limit becomes {number}": lambda whose, number: (PlayerRule("hand-limit", whose, None, number),),
    "there is no limit to the hand size for {player}": lambda player: (PlayerRule("hand-limit", player, None, 99),),
    "negate the effects [{_:in_graveyard_too}] of {victims} [{_:in_graveyard_too}]|the effects of {victims} is negated": (
        lambda victims: _rule("negates-victims")(*victims)
    ),
    "banish {victims}|{victims} is (banished|removed from play)": lambda victims: _rule("banishes-victims")(*victims),
    "negate the effects of {cards}|[all|the] effects of {cards} is negated": _rule("negated"),
    "{its} effects is negated|negate {its} effects": lambda its: (CardRule("negated", its),),
    "negate all [{whose}] {description} effects on the field": lambda description, whose="": (
        CardRule("negated", replace(description, whose=whose, places=("field",))),
    ),
    "{cards} sent to the Graveyard is (banished|removed from play) instead": _for_all("banished-instead"),
    "the [whole] field (becomes|is) {terrain}": lambda terrain: (Landscape(terrain),),
    "the [whole] field (becomes|is) {terrain} , with a flat bonus of {number} [ATK and DEF]": lambda terrain, number: (
        Landscape(terrain, number),
    ),
    "the field is lit|light the field": (PlayerRule("lit", "each"),),
})  # fmt: skip

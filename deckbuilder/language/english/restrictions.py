"""Phrases for what players can and cannot do. Each gives a tuple of effects."""

from functools import partial
from typing import cast, get_args

from deckbuilder.language.english.figures import Effects
from deckbuilder.language.english.rules import barred, for_all, for_player, ruled
from deckbuilder.language.parser.grammar import phrases
from deckbuilder.script.effects import CardRule, PlayerRule
from deckbuilder.script.rule_names import CardRuleName, PlayerRuleName
from deckbuilder.script.selectors import (
    ANYTHING,
    BACK_ROW,
    MONSTER,
    every,
    merge,
    of_player,
    passing,
)
from deckbuilder.script.terms import (
    IT,
    Cards,
    Shares,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Method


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


def _protected(rule: CardRuleName, nobody: str, cards: Cards) -> Effects | None:
    return for_all(rule)(cards, against=Cards(whose=nobody))


_BARS: dict[str, PlayerRuleName] = {"normal": "no-normal-summon", "flip": "no-flip-summon"}


_BARS |= dict.fromkeys(("special", "fusion", "ritual", "synchro", "xyz", "link", "pendulum"), "no-special-summon")


_no_summons = for_player("no-normal-summon", "no-flip-summon", "no-special-summon")


phrases("effects", {
    "{nobody} target {cards} with {source}": lambda nobody, cards, source: (
        ruled("untargetable")(cards, of_player(nobody, source))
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
    "{player:nobody} Normal Summon / Set [,] or Special Summon [monsters]": for_player("no-normal-summon", "no-set", "no-special-summon"),
    "{player:nobody} Normal Summon (/|or) Set {about:described}": for_player("no-normal-summon", "no-set"),
    "{player:nobody} Set [any] (Spell / Trap|Spell or Trap) [Cards]": for_player("no-set-back"),
    "{player:nobody} draw [any] cards by card effects": for_player("no-effect-draw"),
    "{player:nobody} add cards from (the|your|their) [Main] Deck to (the|your|their) hand [, except by drawing them]": for_player("no-search"),
    "cards cannot be added from (either player's|the) [Main] Deck to the hand [, except by drawing them]": for_player("no-search")("each"),
    "{player:nobody} gain {_:lp}": for_player("no-life-gain"),
    "[during your Main Phase [this turn] [,]] you can Normal Summon {about:cards} [during your Main Phase [this turn]] [,] in addition to your Normal Summon / Set": (
        lambda about: (group := every(about)) and (PlayerRule("extra-normal-summon", "you", replace(group, places=(), whose="")),)
    ),
    "you can conduct 2 Normal Summons / Sets ([this|per] turn) , not just 1": (PlayerRule("extra-normal-summon", "you", None, 1),),
    "you can activate {cards} from your hand": lambda cards: None if cards.ref else for_all("castable")(of_player("you", cards)),
    "{player:nobody} (Summon|play) [any] [other] monsters [< but you can [Normal] Set >]": _no_summons,
    "{player:nobody} Summon any {about:described} [< but you can [Normal] Set >]": _no_summons,
    "{player:nobody} Normal Summon , Flip Summon [,] or Special Summon": _no_summons,
    "{player:nobody} Set monsters": for_player("no-set"),
    "{player:nobody} Normal Summon (/|or) Set": for_player("no-normal-summon", "no-set"),
    "{player:nobody} Normal Summon , Set (and/or|or) Special Summon": (
        for_player("no-normal-summon", "no-set", "no-special-summon")
    ),
    "{player:nobody} draw [cards]": for_player("no-draw"),
    "{player} do not pay {_:lp} (to activate|for) {about:described}": for_player("no-life-cost"),
    "{player} must (keep (their|your) hand|play with (their|your) hand) revealed": for_player("open-hand"),
    "{whose} hand size limit becomes {number}": lambda whose, number: (PlayerRule("hand-limit", whose, None, number),),
    "there is no limit to the hand size for {player}": lambda player: (PlayerRule("hand-limit", player, None, 99),),
})  # fmt: skip

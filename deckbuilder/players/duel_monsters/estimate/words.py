"""A card as the network reads it: words for its figures and effects, each with a weight. Its name is none of them.

An effect weighs as much as the odds that it can be used in this duel. The words may change without harm, since the
network skips those that it was not trained on.
"""

from collections import defaultdict
from functools import lru_cache

from deckbuilder.games.duel_monsters.model.card_definition import TRAP, CardDefinition
from deckbuilder.games.duel_monsters.model.state import Table
from deckbuilder.players.duel_monsters.estimate.odds import Deck, Odds
from deckbuilder.players.duel_monsters.gains import gain_of, standing_gain
from deckbuilder.players.duel_monsters.worth import scale_of, traits
from deckbuilder.script.abilities import Ability, all_parts
from deckbuilder.script.effects import Boost, CardRule, Effect, Instead, Lasting, PlayerRule
from deckbuilder.script.steps import ChangeLife, Choose, Negate, Send, Step, Steps, Turn
from deckbuilder.script.summons import Summon
from deckbuilder.script.terms import Amount, Cards, Trigger

Words = defaultdict[str, float]
_KINDS = ("equip", "field", "continuous", "pendulum")
_MOST_POWER, _UNKNOWN_AMOUNT = 3.0, 0.4
"""In ordinary monsters."""


class Reader:
    """Of one player's cards. It goes by the two deck lists alone."""

    def __init__(self, own: Deck, theirs: Deck, scale: float, sacrifice_levels: tuple[int, ...]) -> None:
        self._own, self._theirs, self._scale, self._levels = own, theirs, scale, sacrifice_levels
        self._foes = [card for card in theirs if card.normal_summonable]

    def words(self, card: CardDefinition) -> Words:
        words: Words = defaultdict(float, {kind: 1.0 for kind in _KINDS if f"kind:{kind}" in card.tags})
        if card.is_monster:
            self._add_figures(words, card)
        else:
            own = traits(card)
            words["trap" if card.kinds & TRAP else "spell"] = 1.0
            words |= {"kept": own.kept, "answers": float(own.answers), "stays": float(card.script.stays)}
        if card.automated:
            self._add_effects(words, card)
        return words

    def _add_figures(self, words: Words, card: CardDefinition) -> None:
        way = f"{self._sacrifices(card)} sacrifices" if card.normal_summonable else "no normal summon"
        words |= {"monster": 1.0, "attack": self._power(card.attack), "defense": self._power(card.defense)}
        words |= {way: 1.0, f"{way}: attack": self._power(card.attack), "text": float(bool(card.card.script))}
        for name, foes in (("any", self._foes), ("small", [foe for foe in self._foes if not self._sacrifices(foe)])):
            words[f"beats {name}"] = sum([card.attack > foe.attack for foe in foes]) / max(1, len(foes))
            words[f"stops {name}"] = sum([card.defense >= foe.attack for foe in foes]) / max(1, len(foes))
        words |= dict.fromkeys(sorted(card.script.restrictions), 1.0)
        words["summon conditions"] = float(bool(card.script.summon_conditions))

    def _add_effects(self, words: Words, card: CardDefinition) -> None:
        script, odds = card.script, Odds(card, self._own, self._theirs)
        stays = 1.0
        if script.activation and not card.is_monster:
            stays = odds.of_ability(script.activation)
            self._add_ability(words, card, "played", script.activation, stays)
        for ability in script.abilities:
            weight = odds.of_ability(ability) * (stays if ability.place == "field" else 1.0)
            self._add_ability(words, card, ability.place, ability, weight)
        for lasting in script.standing:
            weight = odds.of_lasting(lasting) * stays
            words[f"{lasting.place} standing: gain"] += weight * standing_gain(lasting.effect).total
            for word, size in self._of_effect(lasting.effect):
                words[f"{lasting.place} standing: {word}"] += weight * size

    def _add_ability(self, words: Words, card: CardDefinition, place: str, ability: Ability, odds: float) -> None:
        gain = gain_of(ability)
        occasion = _occasion(ability.triggers[0]) if ability.triggers else "quick" if ability.quick else "at will"
        sizes = {"": 1.0, "own": gain.own, "against": gain.against, "summons": gain.summons}
        sizes["guards"] = float(gain.stops_attacks)
        sizes["power"] = self._power(card.attack) * gain.summons
        for name, size in sizes.items():
            for when in (place, f"{place} {occasion}"):
                words[f"{when}: {name}"] += odds * min(size, _MOST_POWER)
        for word, size in self._of_steps(ability.setup):
            words[f"costs {word}"] += odds * size
        for word, size in self._of_steps(ability.steps):
            words[f"{place} does {word}"] += odds * size
        if ability.triggers and not ability.optional:
            words[f"{place}: forced loss"] += odds * min(0.0, gain.total)

    def _of_steps(self, steps: Steps) -> list[tuple[str, float]]:
        found: dict[str, float] = {}
        for step in all_parts(steps):
            if isinstance(step, Lasting):
                span = step.until.moment if step.until else "good"
                found |= {f"{word} for {span}": size for word, size in self._of_effect(step.effect)}
            elif isinstance(step, ChangeLife):
                found[f"{step.how} {step.player}"] = self._size(step.amount)
            elif isinstance(step, Step):
                found[_deed(step)] = 1.0
        return list(found.items())

    def _of_effect(self, effect: Effect) -> list[tuple[str, float]]:
        if isinstance(effect, Boost):
            word = f"{effect.figure} {effect.operator} {_whom(effect.cards)}"
            return [(word, self._size(effect.amount) if effect.operator == "+" else 1.0)]
        if isinstance(effect, CardRule):
            return [(f"{effect.rule} {_whom(effect.cards)}{' in part' if effect.against else ''}", 1.0)]
        if isinstance(effect, PlayerRule):
            return [(f"{effect.rule} {effect.player}", 1.0)]
        return [(f"instead of {_occasion(effect.trigger)}", 1.0)] if isinstance(effect, Instead) else []

    def _sacrifices(self, card: CardDefinition) -> int:
        return min(2, sum([card.level >= level for level in self._levels]))

    def _power(self, figure: int) -> float:
        return max(-_MOST_POWER, min(figure / self._scale, _MOST_POWER))

    def _size(self, amount: Amount) -> float:
        return self._power(amount) if isinstance(amount, int) else _UNKNOWN_AMOUNT


def _occasion(trigger: Trigger) -> str:
    marks = [each for each in ("battle", "special", "normal") if any(each in group for group in trigger.marks)]
    about = "self" if trigger.cards and trigger.cards.ref == "self" and trigger.role != "other" else "other"
    return " ".join([trigger.event, about, *marks[-1:]])


def _whom(cards: Cards) -> str:
    if cards.ref:
        return cards.ref if cards.ref in ("self", "equipped") else "it"
    piles = [place for place in cards.places if place != "field"]
    return " ".join(["all" if cards.count is None else "some", cards.whose or "any", *piles[:1]])


def _deed(step: Step) -> str:
    if isinstance(step, Send):
        return f"{step.how or step.to} {_whom(step.cards)}"
    if isinstance(step, Choose | Summon | Turn):
        return f"{type(step).__name__} {_whom(step.cards)}"
    return f"negate {step.what}" if isinstance(step, Negate) else type(step).__name__


def readers(table: Table) -> tuple[Reader, Reader]:
    """For each of two seats. They are the same objects throughout a duel, so what they read can be kept."""
    decks: tuple[set[CardDefinition], ...] = (set(), set())
    for card, owner in zip(table.cards, table.owner, strict=True):
        if not card.card.is_token:
            decks[owner].add(card)
    first, second = frozenset(decks[0]), frozenset(decks[1])
    terms = scale_of(table), table.rules.summon.sacrifice_levels
    return _reader(first, second, *terms), _reader(second, first, *terms)


_reader = lru_cache(maxsize=32)(Reader)

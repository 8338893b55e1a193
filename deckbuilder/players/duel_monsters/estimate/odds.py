"""The odds that the two decks of a duel let an effect be used.

A trap that waits for a kind of card which neither deck has is worth nothing, whatever it would do.
"""

from collections.abc import Iterable

from deckbuilder.games.duel_monsters.evaluate.dispatch import COMPARISONS
from deckbuilder.games.duel_monsters.evaluate.printed import Sieve
from deckbuilder.games.duel_monsters.model.card_definition import CardDefinition
from deckbuilder.script.abilities import Ability, parts_of
from deckbuilder.script.effects import Boost, CardRule, Lasting
from deckbuilder.script.selectors import FACE_DOWN, FACE_UP, MONSTER, OTHER, parts
from deckbuilder.script.steps import (
    Choose,
    Equip,
    GiveControl,
    If,
    May,
    OneOf,
    RemoveCounters,
    Send,
    SetCard,
    Step,
    Turn,
)
from deckbuilder.script.summons import Fuse, Perform, Ritual, Summon
from deckbuilder.script.terms import Answering, Cards, Compares, Condition, Measures, Now, NumberOf, Test, Trigger

_AT_HAND = {"field": 2.5, "hand": 3.5, "graveyard": 3.0, "banished": 0.2, "deck": 30.0, "extra": 15.0, "under": 0.0}
"""The cards that a player usually has in each place."""
_USUALLY, _SOMETIMES, _SELDOM = 0.8, 0.5, 0.15
_EVERY_ROUND = frozenset(
    {"attack", "battle", "clash", "battled", "damage-step", "damage-step-end", "summon", "summoning", "damage", "move"}
    | {"draw-phase", "standby", "main-phase", "battles-begin", "battles-over", "end"}
)
_USUAL_MARKS = frozenset({"normal", "from:field", "from:monster", "to:graveyard", "destroy", "battle", "direct"})
Deck = frozenset[CardDefinition]


def _all(odds: Iterable[float]) -> float:
    """Not `math.prod`, whose result the compiled engine would take for an integer."""
    together = 1.0
    for each in odds:
        together *= each
    return together


def _any(odds: Iterable[float]) -> float:
    return 1 - _all([1 - each for each in odds])


class Odds:
    """For the effects of one card."""

    def __init__(self, card: CardDefinition, own: Deck, theirs: Deck) -> None:
        self._card, self._own, self._theirs = card, own, theirs

    def of_ability(self, ability: Ability) -> float:
        odds = _any(map(self._trigger, ability.triggers)) if ability.triggers else 1.0
        odds *= _all(map(self._condition, ability.conditions))
        return odds * self._steps((*ability.setup, *(ability.needs or ability.steps[:1])))

    def _steps(self, steps: Iterable[Step]) -> float:
        return _all(map(self._step, dict.fromkeys(steps)))

    def _step(self, step: Step) -> float:
        if isinstance(step, Fuse | Ritual | Perform):
            return _SELDOM * self._found(step.monster, "hand" if isinstance(step, Ritual) else "extra")
        if isinstance(step, May | If):
            return self._steps(step.steps[:1])
        if isinstance(step, Equip):
            return self._found(step.cards) * self._found(step.host)
        if isinstance(step, Choose | Send | Summon | Turn | GiveControl | SetCard):
            return self._found(step.cards)
        if isinstance(step, Lasting):
            return self.of_lasting(step)
        if isinstance(step, OneOf) and step.options:
            return max([self._steps((*each.setup, *each.needs)) for each in step.options])
        return _SELDOM if isinstance(step, RemoveCounters) else 1.0

    def of_lasting(self, lasting: Lasting) -> float:
        effect, odds = lasting.effect, _all(map(self._condition, lasting.conditions))
        if isinstance(effect, Boost):
            odds *= _all([self._found(each.cards) for each in parts_of(effect.amount, NumberOf)])
        return odds * (self._found(effect.cards) if isinstance(effect, Boost | CardRule) else 1.0)

    def _trigger(self, trigger: Trigger) -> float:
        odds = 1.0 if trigger.event in _EVERY_ROUND else _SOMETIMES if trigger.event == "activate" else _SELDOM
        odds *= _all([_SELDOM if _USUAL_MARKS.isdisjoint(marks) else 1.0 for marks in trigger.marks])
        odds *= _all([self._found(cards, "field") for cards in (trigger.cards, trigger.other) if cards])
        return odds * _all(map(self._condition, trigger.provided)) * (_SELDOM if trigger.by or trigger.either else 1.0)

    def _condition(self, condition: Condition) -> float:
        if isinstance(condition, Answering):
            return _any(map(self._trigger, condition.triggers))
        if isinstance(condition, Compares) and isinstance(condition.left, NumberOf):
            least = condition.right if condition.comparison in (">=", "=") else 0
            if isinstance(least, int) and least:
                return self._found(condition.left.cards) ** least * _SOMETIMES ** (least - 1)
        return 1.0 if isinstance(condition, Now) else _SOMETIMES

    def _found(self, cards: Cards, place: str = "") -> float:
        """The odds that there are such cards, in their own places unless another is given."""
        return _any([self._found_alone(part, place) for part in parts(cards)])

    def _found_alone(self, cards: Cards, place: str) -> float:
        if cards.ref == "materials":
            return float(bool(self._card.rank))
        if cards.ref:
            return self._share(cards.tests, [self._card]) if cards.ref == "self" else _USUALLY ** len(cards.tests)
        decks = {"you": [self._own], "opponent": [self._theirs]}.get(cards.whose, [self._own, self._theirs])
        odds = _any(
            self._found_in(cards.tests, deck, each)
            for deck in decks
            for each in ([place] if place else cards.places or ["field"])
        )
        wanted = cards.count if isinstance(cards.count, int) and not cards.up_to else 1
        return float(odds**wanted * _USUALLY ** (wanted - 1))

    def _found_in(self, tests: tuple[Test, ...], deck: Deck, place: str) -> float:
        there = [card for card in deck if card.in_extra_deck == (place == "extra") and card is not self._card]
        if place == "field":
            there = [card for card in there if card.normal_summonable or not (card.is_monster or MONSTER in tests)]
        return float(1 - (1 - self._share(tests, there)) ** _AT_HAND.get(place, 0.0))

    def _share(self, tests: tuple[Test, ...], cards: list[CardDefinition]) -> float:
        sieve, fitting = Sieve(tests, self._card), []
        for card in cards:
            if verdict := sieve.learn(card):
                fitting.append(1.0 if verdict is True else _all([_passes(card, test) for test in verdict]))
        # The cards come in no fixed order, and a sum of floats would depend on it.
        return sum(sorted(fitting)) / max(1, len(cards))


def _passes(card: CardDefinition, test: Test) -> float:
    """Of a test that the printed tags do not settle."""
    figures = {"attack": card.attack, "defense": card.defense, "level": card.level}
    if isinstance(test, Measures) and isinstance(test.amount, int):
        figure = figures.get(test.figure.removeprefix("original "), 0)
        return float(card.is_monster and COMPARISONS[test.comparison](figure, test.amount))
    if test in (FACE_UP, OTHER):
        return 1.0
    return _SELDOM if test == FACE_DOWN and card.is_monster else _SOMETIMES

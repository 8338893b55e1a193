"""The card language for the cards of Feste Druff."""

from functools import lru_cache
from typing import TypeVar

from deckbuilder.cards.card import Card
from deckbuilder.cards.vocabulary import BRAWL_KINDS
from deckbuilder.language.explanation import Explanation, Obstacle
from deckbuilder.language.feste_druff.effects import (
    Bonus,
    BrawlScript,
    Counter,
    Damage,
    Deed,
    Effect,
    Guard,
    Ignore,
    Only,
    Rule,
    name_key,
)
from deckbuilder.language.feste_druff.fitting import a_card
from deckbuilder.language.feste_druff.reading import Reading, continuations, read
from deckbuilder.language.feste_druff.wording import worded

__all__ = ["brawl_script", "continuations", "explain_brawl"]

E = TypeVar("E", bound=Effect)


def explain_brawl(card: Card) -> Explanation:
    effects, obstacle = _reading(card)
    lines = tuple(worded(effect, _kind(card)) for effect in effects)
    return Explanation(lines if lines or obstacle else ("It has no effect.",), obstacle)


@lru_cache(maxsize=2048)
def brawl_script(card: Card) -> BrawlScript:
    """A card whose text is not understood has its bare figures, if it has any."""
    effects, obstacle = _reading(card)
    if obstacle:
        effects = _with_figures((), card)

    def each(sort: type[E]) -> tuple[E, ...]:
        return tuple(effect for effect in effects if isinstance(effect, sort))

    return BrawlScript(
        _kind(card),
        automated=obstacle is None,
        damage=sum(damage.amount for damage in each(Damage)),
        bonuses=each(Bonus),
        guards=each(Guard),
        ignores=each(Ignore),
        counters=each(Counter),
        only=tuple(test for only in each(Only) for test in only.tests),
        rules=each(Rule),
        deeds=each(Deed),
        name=name_key(card.name) or card.name,
        answers_to=frozenset(map(name_key, (*card.names, *card.types))),
    )


def _kind(card: Card) -> str:
    return next((kind for kind in card.kinds if kind in BRAWL_KINDS), "")


def _reading(card: Card) -> Reading:
    kind = _kind(card)
    if not kind or len(card.kinds) > 1:
        return Reading((), Obstacle(0, 0, f"a card of Feste Druff has one kind of {', '.join(BRAWL_KINDS)}"))
    effects, obstacle = read(card.script, kind)
    effects = _with_figures(effects, card)
    if not obstacle and kind in ("attack", "weapon") and not any(isinstance(effect, Damage) for effect in effects):
        obstacle = Obstacle(0, 0, f"{a_card(kind)} needs its damage, as in “Attacks for 2”")
    return Reading(effects, obstacle)


def _with_figures(effects: tuple[Effect, ...], card: Card) -> tuple[Effect, ...]:
    """ATK and DEF stand in for a damage or a defence value that the text leaves out."""
    kind, said = _kind(card), {type(effect) for effect in effects}
    if card.defense and kind in ("defence", "weapon", "style") and Guard not in said:
        effects = (Guard(amount=card.defense), *effects)
    if card.attack is not None and kind in ("attack", "weapon") and Damage not in said:
        effects = (Damage(amount=card.attack), *effects)
    if card.attack and kind == "reinforcement" and Bonus not in said:
        effects = (Bonus(amount=card.attack), *effects)
    return effects

"""What the engine needs to know of a card, worked out once for all duels."""

from functools import lru_cache
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import fold
from deckbuilder.language import understand
from deckbuilder.language.effects import AddCounters, As, ChangeLife, GiveControl, Negate
from deckbuilder.language.script import Ability, Script, parts_of
from deckbuilder.language.terms import Cards, Trigger

MONSTER, SPELL, TRAP = 1, 2, 4
_PLAYED_AS = {"monster": MONSTER, "spell": SPELL, "equip": SPELL, "illusion": SPELL, "trap": TRAP, "virus": TRAP}
_STAYING = frozenset({"kind:equip", "kind:continuous", "kind:field"})
ACTIVATION = -1
"""In place of an ability's number: playing or turning up the card itself."""


class Listener(NamedTuple):
    number: int
    ability: Ability
    trigger: Trigger


class Blueprint:
    __slots__ = (
        "at_will", "attack", "automated", "card", "defense", "events", "god", "kinds", "level", "listeners", "name",
        "normal_summonable", "off_field", "responses", "script", "tags",
    )  # fmt: skip

    def __init__(self, card: Card) -> None:
        understood = understand(card).script
        self.card, self.name, self.automated = card, card.name, understood is not None
        self.script = script = understood or _doing_nothing(card)
        self.attack, self.defense, self.level = card.attack or 0, card.defense or 0, card.level or 0
        self.kinds = sum({_PLAYED_AS.get(kind, 0) for kind in card.kinds})
        self.tags = card.tags | _implied_tags(card) | script.treated_as | _collected(script)
        self.god = not self.tags.isdisjoint(("classification:god", "type:divinebeast"))
        barred = card.in_extra_deck or "ritual" in card.subtypes or "no-normal-summon" in script.restrictions
        self.normal_summonable = card.is_monster and not barred
        abilities = list(enumerate(script.abilities))
        self.at_will = tuple(number for number, ability in abilities if not ability.triggers)
        self.responses = tuple(number for number, ability in abilities if _is_response(ability))
        """Abilities that are offered in answer to something, and are not simply set off by it."""
        self.listeners: dict[str, list[Listener]] = {}
        for number, ability in abilities:
            for trigger in () if number in self.responses else ability.triggers:
                self.listeners.setdefault(trigger.event, []).append(Listener(number, ability, trigger))
        self.off_field = any(ability.place != "field" for ability in script.abilities)
        self.events = frozenset(trigger.event for trigger in parts_of(script, Trigger))

    def ability(self, number: int) -> Ability:
        if number != ACTIVATION:
            return self.script.abilities[number]
        return self.script.activation or Ability()

    def __reduce__(self) -> tuple[object, tuple[Card]]:
        return blueprint, (self.card,)


@lru_cache(maxsize=4096)
def blueprint(card: Card) -> Blueprint:
    return Blueprint(card)


def names_an_opponent(ability: Ability) -> bool:
    """Whether, among several opponents, its user has to say which."""
    steps = (ability.setup, ability.steps)
    players = [step.player for step in parts_of(steps, ChangeLife)] + [step.player for step in parts_of(steps, As)]
    players += [step.player for step in parts_of(steps, GiveControl)]
    players += [cards.whose for cards in parts_of(steps, Cards) if {"hand", "deck"} & set(cards.places)]
    return "opponent" in players


def _doing_nothing(card: Card) -> Script:
    """A card that is not understood still stays where its kind does, so that it can be played by hand."""
    return Script(activation=None if card.is_monster else Ability(), stays=not _STAYING.isdisjoint(card.tags))


def _implied_tags(card: Card) -> frozenset[str]:
    name = card.name.rpartition("(")[0] if card.is_reworded_version else card.name
    tags = {f"name:{fold(each)}" for each in (name, card.name, *card.other_names)}
    if card.is_monster and not {"normal", "effect"} & set(card.subtypes) and not card.in_extra_deck:
        tags.add("kind:effect" if card.script else "kind:normal")
    return frozenset(tags)


def _collected(script: Script) -> set[str]:
    """Tags for the kinds of counter that the card puts on itself."""
    return {f"counter:{step.kind}" for step in parts_of(script, AddCounters) if step.cards.ref in ("self", "it")}


def _is_response(ability: Ability) -> bool:
    answers = any(not negate.what.startswith("attack") for negate in parts_of(ability.steps, Negate))
    return ability.quick or answers or (ability.optional and any(each.event == "activate" for each in ability.triggers))

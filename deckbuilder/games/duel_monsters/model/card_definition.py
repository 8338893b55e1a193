"""What the engine needs to know of a card, worked out once for all duels."""

from functools import lru_cache
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import fold
from deckbuilder.language import understand
from deckbuilder.script.abilities import Ability, Script, parts_of
from deckbuilder.script.effects import AddCounters, As, Boost, ChangeLife, GiveControl, Negate
from deckbuilder.script.selectors import FACE_DOWN
from deckbuilder.script.terms import Cards, Has, Trigger
from deckbuilder.script.threats import deeds

MONSTER, SPELL, TRAP = 1, 2, 4
_PLAYED_AS = {"monster": MONSTER, "spell": SPELL, "equip": SPELL, "illusion": SPELL, "trap": TRAP, "virus": TRAP}
_STAYING = frozenset({"kind:equip", "kind:continuous", "kind:field"})
ACTIVATION = -1
"""In place of an ability's number: playing or turning up the card itself."""


class Listener(NamedTuple):
    number: int
    ability: Ability
    trigger: Trigger


class Response(NamedTuple):
    """An ability that is offered in answer to something, and is not simply set off by it."""

    number: int
    events: frozenset[str]
    """The kinds that it answers; with none, any that is open to all."""
    place: str
    face_down: bool
    """A face-down monster has it too."""
    changes_figures: bool


class CardDefinition:
    __slots__ = (
        "activation", "at_will", "attack", "automated", "card", "defense", "events", "god", "in_extra_deck",
        "is_monster", "kinds", "level", "listeners", "material_tags", "name", "normal_summonable", "off_field",
        "responses", "script", "tags", "threats", "when_set",
    )  # fmt: skip

    def __init__(self, card: Card) -> None:
        understood = understand(card).script
        self.card, self.name, self.automated = card, card.name, understood is not None
        self.script = script = understood or _doing_nothing(card)
        self.activation = script.activation or Ability()
        self.attack, self.defense, self.level = card.attack or 0, card.defense or 0, card.level or 0
        self.kinds = sum({_PLAYED_AS.get(kind, 0) for kind in card.kinds})
        self.tags = card.tags | _implied_tags(card, script) | script.treated_as | _collected(script)
        self.god = not self.tags.isdisjoint(("classification:god", "type:divinebeast"))
        barred = card.is_formed or "no-normal-summon" in script.restrictions
        self.normal_summonable = card.is_monster and not barred
        abilities = list(enumerate(script.abilities))
        self.at_will = tuple(number for number, ability in abilities if not ability.triggers)
        self.responses = tuple(_response(number, ability) for number, ability in abilities if _is_response(ability))
        self.when_set = _response(ACTIVATION, script.activation) if understood and script.activation else None
        self.threats = {
            number: frozenset(f"does:{deed}" for deed in deeds(ability.setup + ability.steps))
            for number, ability in (*abilities, (ACTIVATION, self.activation))
        }
        self.listeners: dict[str, list[Listener]] = {}
        for number, ability in abilities:
            for trigger in () if _is_response(ability) else ability.triggers:
                self.listeners.setdefault(trigger.event, []).append(Listener(number, ability, trigger))
        self.off_field = "duelist" in card.kinds or any(ability.place != "field" for ability in script.abilities)
        self.is_monster, self.in_extra_deck = card.is_monster, card.in_extra_deck
        self.material_tags = tuple(
            test.tags
            for material in script.materials
            for test in material.tests
            if isinstance(test, Has) and not material.also
        )
        """A fusion needs, for each of these, a card with one of its tags."""
        self.events = frozenset(trigger.event for trigger in parts_of(script, Trigger))

    def ability(self, number: int) -> Ability:
        return self.activation if number == ACTIVATION else self.script.abilities[number]

    def __reduce__(self) -> tuple[object, tuple[Card]]:
        return definition_of, (self.card,)


@lru_cache(maxsize=4096)
def definition_of(card: Card) -> CardDefinition:
    return CardDefinition(card)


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


def _implied_tags(card: Card, script: Script) -> frozenset[str]:
    name = card.name.rpartition("(")[0] if card.is_reworded_version else card.name
    tags = {f"name:{fold(each)}" for each in (name, card.name, *card.other_names)}
    if card.is_monster and not {"normal", "effect"} & set(card.subtypes) and not card.in_extra_deck:
        tags.add("kind:effect" if card.script else "kind:normal")
    if script.materials:
        tags.add("kind:fusion")
    if card.kinds in (("spell",), ("trap",)) and not card.subtypes:
        tags.add("kind:continuous" if script.stays else "kind:normal")
    return frozenset(tags)


def _collected(script: Script) -> set[str]:
    """Tags for the kinds of counter that the card puts on itself."""
    return {f"counter:{step.kind}" for step in parts_of(script, AddCounters) if step.cards.ref in ("self", "it")}


def _response(number: int, ability: Ability) -> Response:
    triggers = ability.triggers
    face_down = any(each.other and each.other.ref == "self" and FACE_DOWN in each.other.tests for each in triggers)
    events = frozenset(trigger.event for trigger in triggers)
    return Response(number, events, ability.place, face_down, any(parts_of(ability.steps, Boost)))


def _is_response(ability: Ability) -> bool:
    answers = any(not negate.what.startswith("attack") for negate in parts_of(ability.steps, Negate))
    return ability.quick or answers or (ability.optional and any(each.event == "activate" for each in ability.triggers))

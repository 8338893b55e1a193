"""What the engine needs to know of a card, worked out once for all duels."""

from functools import lru_cache, reduce
from typing import Final, NamedTuple, get_args

from deckbuilder.cards.card import Card
from deckbuilder.cards.figures import figure_of
from deckbuilder.cards.names import fold
from deckbuilder.games.duel_monsters.model.enums import Speed
from deckbuilder.language import understand
from deckbuilder.script.abilities import Ability, Script, parts_of
from deckbuilder.script.effects import Boost, Grant
from deckbuilder.script.selectors import FACE_DOWN
from deckbuilder.script.steps import AddCounters, As, ChangeLife, GiveControl, Negate, Rewrite
from deckbuilder.script.summons import NormalSummon, Summon
from deckbuilder.script.terms import Cards, Granted, Has, Measures, Now, Trigger
from deckbuilder.script.threats import costs, deeds
from deckbuilder.script.values import replace
from deckbuilder.script.words import Method

MONSTER: Final = 1
SPELL: Final = 2
TRAP: Final = 4
_PLAYED_AS = {"monster": MONSTER, "spell": SPELL, "equip": SPELL, "illusion": SPELL, "trap": TRAP, "virus": TRAP}
_STAYING = frozenset({"kind:equip", "kind:continuous", "kind:field"})
_BY_TRAP_KIND = frozenset({"kind:normal", "kind:effect", "kind:continuous"})
_PROCEDURES: tuple[Method, ...] = ("synchro", "xyz", "link")
_SUMMONS = frozenset({"normal", "flip", "special"})
_DAMAGE_STEP = (Now("damage step"), Now("damage calculation"))
ACTIVATION: Final = -1
"""In place of an ability's number: playing or turning up the card itself."""
BY_HAND: Final = -2
"""In place of an ability's number: an effect that the card's player carries out."""
_UNKNOWN_EFFECT = Ability("Its effect, by hand", optional=True, quick=True)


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


class Timing(NamedTuple):
    """When an ability can be activated under rules with spell speeds."""

    speed: Speed
    changes_figures: bool = False
    in_damage_step: bool = False
    negates_summons: bool = False


class CardDefinition:
    def __init__(
        self, card: Card, partly: bool = False, gained: tuple[Script, ...] = (), form: Card | None = None
    ) -> None:
        """With `partly`, a card that is not automated has those of its effects that are understood.

        Other cards may have given it the `gained` effects. A spell or trap is a monster in its `form`.
        """
        understanding = understand(card)
        understood, partial = understanding.script, understanding.partial if partly else None
        self.card, self.name, self.automated = card, card.name, understood is not None
        self.partly, self.gained, self.form = partial is not None, gained, form
        self.by_hand = "" if understood else "\n".join(partial.left if partial else _texts(card))
        """What its player carries out."""
        self.activation_by_hand = partial.activation_left if partial else not (understood or card.is_monster)
        script = partial.script if partial else understood or understanding.summoning or _doing_nothing(card)
        self.script = script = reduce(_with_gained, gained, script)
        body = form or card
        self.activation = script.activation or Ability()
        self.attack, self.defense, self.level = body.attack or 0, body.defense or 0, figure_of(body, "level") or 0
        self.has_level = figure_of(body, "level") is not None
        self.rank, self.link_rating = ((card.level or 0) * (kind in card.subtypes) for kind in ("xyz", "link"))
        self.procedure: Method = next((kind for kind in _PROCEDURES if kind in card.subtypes), "")
        self.is_pendulum, self.is_quick_play = "pendulum" in card.subtypes, "quick-play" in card.subtypes
        self.kinds = sum({_PLAYED_AS.get(kind, 0) for kind in card.kinds})
        self.tags = body.tags | _implied_tags(card, script) | script.treated_as | _collected(script)
        if form:
            self.tags = self.tags - _BY_TRAP_KIND | form.tags | {each for each in card.tags if "archetype:" in each}
        self.is_field_spell = "kind:field" in self.tags and bool(self.kinds & SPELL)
        self.needs_to_stay = not _STAYING.isdisjoint(self.tags)
        self.has_standing = bool(script.standing)
        self.standing = {
            place: tuple(each for each in script.standing if each.place == place)
            for place in {each.place for each in script.standing}
        }
        self.stands_elsewhere = not self.standing.keys() <= {"field", "pendulum", "back-row"}
        self.god = not self.tags.isdisjoint(("classification:god", "type:divinebeast"))
        barred = card.is_formed or "special-summon" in card.subtypes or "no-normal-summon" in script.restrictions
        self.normal_summonable = card.is_monster and not barred
        abilities = list(enumerate(script.abilities))
        self.normal_summons = tuple(number for number, ability in abilities if _is_normal_summon(ability))
        """Its other ways to be Normal Summoned, which are offered when it is played."""
        self.is_summoned_plainly = self.normal_summonable and not (
            self.normal_summons or script.restrictions or script.summon_conditions or script.offerings
        )
        """Its own text has no say in its Normal Summon."""
        self.is_only_for_setting = self.automated and not script.stays and script.activation == Ability()
        """Its effects wait for something to happen to it, and activating it would do nothing."""
        self.is_set_as_spell = "set-as-spell" in script.restrictions
        self.at_will = tuple(n for n, each in abilities if not each.triggers and n not in self.normal_summons)
        self.own_summons = tuple(number for number in self.at_will if _is_own_summon(script.abilities[number]))
        self.timings = {number: _timing(body, ability, number) for number, ability in abilities}
        self.timings[ACTIVATION] = _timing(card, self.activation, ACTIVATION)
        self.timings[BY_HAND] = Timing(Speed.FAST, in_damage_step=True, negates_summons=True)
        self.fast = tuple(number for number, _ in abilities if self.timings[number].speed > Speed.SLOW)
        self.is_fast_when_set = self.timings[ACTIVATION].speed > Speed.SLOW
        self.awaited = {
            number: frozenset[str](each.event for each in self.ability(number).triggers) for number in self.timings
        }
        """The kinds of event that each ability waits for."""
        self.is_ever_fast = self.is_fast_when_set or bool(self.fast)
        self.may_be_cast_fast = self.is_quick_play or self.kinds == TRAP
        """From the hand, if the turn or an effect allows it."""
        self.anyones = tuple(number for number, ability in abilities if ability.anyones)
        """Those that the other players can use too."""
        self.concealed = tuple(number for number in self.fast if _works_face_down(script.abilities[number]))
        self.responses = tuple(_response(number, ability) for number, ability in abilities if _is_response(ability))
        played = None if self.activation_by_hand else script.activation
        self.when_set: Response | None = _response(ACTIVATION, played) if played else None
        self.threats = {
            number: frozenset(f"does:{deed}" for deed in deeds(ability.setup + ability.steps))
            | {f"costs:{cost}" for cost in costs(ability.setup)}
            | {f"on:{way}" for each in ability.triggers if each.event == "summon" for way in _ways_of(each)}
            for number, ability in (*abilities, (ACTIVATION, self.activation))
        }
        self.listeners: dict[str, list[Listener]] = {}
        for number, ability in abilities:
            for trigger in () if _is_response(ability) else ability.triggers:
                self.listeners.setdefault(trigger.event, []).append(Listener(number, ability, trigger))
        places = {ability.place for ability in (*script.abilities, *script.shortcuts)}
        self.off_field = "duelist" in card.kinds or self.stands_elsewhere or not places <= {"field", "pendulum"}
        self.is_monster, self.in_extra_deck = body.is_monster, card.in_extra_deck
        self.fusion_size = len(script.materials)
        self.fewest_materials = sum(part.least for part in script.procedure.parts) if script.procedure else 0
        totals = {"synchro": self.level, "link": self.link_rating, "xyz": _level_of_materials(script)}
        self.material_total = totals.get(self.procedure, 0)
        """The level or rating that its materials add up to, or the level that they share. With 0, any will do."""
        self.material_tags = tuple(
            test.tags
            for material in script.materials
            for test in material.tests
            if isinstance(test, Has) and not material.also
        )
        """A fusion needs, for each of these, a card with one of its tags."""
        self.events = _events(script)
        if any(self.timings[number].negates_summons for number in (ACTIVATION, *self.fast)):
            self.events |= {"summoning"}

    def ability(self, number: int) -> Ability:
        if number >= 0:
            return self.script.abilities[number]
        return self.activation if number == ACTIVATION else _UNKNOWN_EFFECT

    def is_by_hand(self, number: int) -> bool:
        return number == BY_HAND or (number == ACTIVATION and self.activation_by_hand)

    def changed(self, gained: tuple[Script, ...], form: Card | None) -> "CardDefinition":
        return definition_of(self.card, self.partly, gained, form)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return definition_of, (self.card, self.partly, self.gained, self.form)


def definition_of(
    card: Card, partly: bool = False, gained: tuple[Script, ...] = (), form: Card | None = None
) -> CardDefinition:
    return _definition(card, partly and understand(card).partial is not None, gained, form)


_definition = lru_cache(maxsize=4096)(CardDefinition)


def _texts(card: Card) -> list[str]:
    return [text for text in (card.script, card.pendulum_text) if text]


def _with_gained(script: Script, gained: Script) -> Script:
    """What a card has gained stays in its script, so that the numbers of abilities hold, but works only while given."""
    given = (Granted(gained),)
    abilities = tuple(replace(each, conditions=given + each.conditions) for each in gained.abilities)
    standing = tuple(replace(each, conditions=given + each.conditions) for each in gained.standing)
    return replace(script, abilities=script.abilities + abilities, standing=script.standing + standing)


def _ways_of(summon: Trigger) -> set[str]:
    """Which of the Normal, Flip and Special Summons a trigger waits for."""
    named = frozenset[str]().union(*summon.marks)
    ways = {"normal" if mark == "tribute" else "special" if mark in get_args(Method) else mark for mark in named}
    return ways & _SUMMONS or set(_SUMMONS)


def _events(script: Script) -> frozenset[str]:
    inner = (_events(grant.script) for grant in parts_of(script, Grant) if grant.script)
    events = frozenset[str](trigger.event for trigger in parts_of(script, Trigger)).union(*inner)
    # As it comes to the hand, a card may still answer what has happened in that chain.
    return events | {"move"} if any(each.triggers and each.place == "hand" for each in script.abilities) else events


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


def _level_of_materials(script: Script) -> int:
    parts = script.procedure.parts if script.procedure else ()
    tests = (test for part in parts if part.least > 1 and not part.cards.also for test in part.cards.tests)
    levels = (
        each.amount
        for each in tests
        if isinstance(each, Measures) and each.figure == "level" and each.comparison == "="
    )
    return next((each for each in levels if isinstance(each, int)), 0)


def _collected(script: Script) -> set[str]:
    """Tags for the kinds of counter that the card puts on itself."""
    return {f"counter:{step.kind}" for step in parts_of(script, AddCounters) if step.cards.ref == "self"}


def _response(number: int, ability: Ability) -> Response:
    triggers = ability.triggers
    events = frozenset(trigger.event for trigger in triggers)
    return Response(number, events, ability.place, _works_face_down(ability), any(parts_of(ability.steps, Boost)))


def _works_face_down(ability: Ability) -> bool:
    spoken_of = parts_of((ability.triggers, ability.setup), Cards)
    return ability.place == "field" and any(each.ref == "self" and FACE_DOWN in each.tests for each in spoken_of)


def _is_response(ability: Ability) -> bool:
    """ "When a card is activated, you can" answers it. With "if", the effect waits for the chain to end."""
    answers = any(not negate.what.startswith(("attack", "battle")) for negate in parts_of(ability.steps, Negate))
    at_once = ability.optional and ability.misses_timing and any(each.event == "activate" for each in ability.triggers)
    return ability.quick or answers or at_once or any(parts_of(ability.steps, Rewrite))


def _is_own_summon(ability: Ability) -> bool:
    return ability.quiet and any(step.cards.ref == "self" for step in parts_of(ability.steps[:1], Summon))


def _is_normal_summon(ability: Ability) -> bool:
    first = ability.steps[0] if ability.quiet and ability.steps and ability.place == "hand" else None
    return isinstance(first, NormalSummon) and not first.extra


def _timing(card: Card, ability: Ability, number: int) -> Timing:
    is_trap = not (card.is_monster or {"trap", "virus"}.isdisjoint(card.kinds))
    if number == ACTIVATION:
        fast = is_trap or "quick-play" in card.subtypes or bool(ability.triggers)
    else:
        fast = _is_response(ability) or (is_trap and not ability.triggers and not ability.quiet)
    speed = Speed.COUNTER if number == ACTIVATION and is_trap and "counter" in card.subtypes else Speed(1 + fast)
    negated = {step.what for step in parts_of(ability.steps, Negate)}
    names_the_step = any(each in _DAMAGE_STEP for each in ability.conditions)
    return Timing(
        speed,
        any(not boost.figure.endswith("level") for boost in parts_of(ability.steps, Boost)),
        speed is Speed.COUNTER or names_the_step or not negated.isdisjoint(("activation", "either")),
        not negated.isdisjoint(("summon", "either")),
    )

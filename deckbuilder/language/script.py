"""A card's whole text, understood."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

from deckbuilder.cards.card import Card
from deckbuilder.language.effects import Lasting, Steps
from deckbuilder.language.terms import Cards, Condition, Trigger

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Ability:
    text: str = ""
    triggers: tuple[Trigger, ...] = ()
    """Any of them sets it off. With none, its controller uses it at will."""
    conditions: tuple[Condition, ...] = ()
    setup: Steps = ()
    """Costs and targets, which come before anyone can respond."""
    steps: Steps = ()
    optional: bool = False
    quick: bool = False
    """It can be used in response, and on any player's turn."""
    quiet: bool = False
    """Nobody can respond to it."""
    place: str = "field"
    limit: str = ""
    """Once per "turn", per "name and turn", per "name and duel", per "battle", or "once" while it is face up."""


@dataclass(frozen=True, slots=True)
class Script:
    activation: Ability | None = None
    """What a spell, trap or equip does when it is played."""
    abilities: tuple[Ability, ...] = ()
    standing: tuple[Lasting, ...] = ()
    stays: bool = False
    materials: tuple[Cards, ...] = ()
    restrictions: frozenset[str] = frozenset()
    """Names from `RESTRICTIONS`."""
    summoned_by: tuple[str, ...] = ()
    """The only cards, by name tag, that may Special Summon it."""
    summon_conditions: tuple[Condition, ...] = ()
    wins_when: tuple[Condition, ...] = ()
    treated_as: frozenset[str] = frozenset()
    """Tags that it has besides its own; with a "not " in front, archetypes that it is not in."""


RESTRICTIONS = {
    "no-normal-summon": "cannot be Normal Summoned or Set",
    "no-special-summon": "cannot be Special Summoned",
    "no-revival": "cannot be Special Summoned from the graveyard",
    "own-way-first": "must first be summoned in its own way",
    "own-way-only": "can only be summoned in its own way",
    "no-substitutes": "takes no substitute materials",
    "substitute": "can stand in for one named fusion material",
    "unique": "is limited to one on your field",
    "unstoppable": "cannot be negated",
}


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) and kind is not Card else ()


def parts_of(value: Any, kind: type[T]) -> Iterator[T]:
    """Everything of a kind inside a value, in reading order."""
    if isinstance(value, kind):
        yield value
    if isinstance(value, tuple):
        for part in value:
            yield from parts_of(part, kind)
    else:
        for name in _field_names(type(value)):  # type: ignore[arg-type]
            if (part := getattr(value, name)) and not isinstance(part, str | int):
                yield from parts_of(part, kind)


def rewritten(value: Any, kind: type[T], change: Callable[[T], Any]) -> Any:
    """A copy of the value with everything of a kind changed."""
    if isinstance(value, tuple):
        value = tuple(rewritten(part, kind, change) for part in value)
    elif names := _field_names(type(value)):  # type: ignore[arg-type]
        value = replace(value, **{name: rewritten(getattr(value, name), kind, change) for name in names})
    return change(value) if isinstance(value, kind) else value

"""A card's whole text, understood."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from operator import attrgetter
from typing import Any, Literal, TypeVar, cast, get_origin

from deckbuilder.cards.card import Card
from deckbuilder.script.effects import Lasting, Steps
from deckbuilder.script.limits import Limit
from deckbuilder.script.materials import Materials
from deckbuilder.script.memo import remembered
from deckbuilder.script.terms import Cards, Condition, Trigger
from deckbuilder.script.values import frozen

T = TypeVar("T")
V = TypeVar("V")


@frozen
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
    """It starts no chain, as when a monster is summoned by its own procedure."""
    place: str = "field"
    """Or "hand", "graveyard", "banished", "deck", "extra", or "pendulum" for a Pendulum Zone."""
    limit: Limit | None = None
    misses_timing: bool = False
    """It reads "When …: you can", so its event has to be the last thing that happened."""
    collective: bool = False
    """Cards that come or go together set it off once."""
    weighs_cost: bool = False
    """What it can do depends on what is given up for it."""


@frozen
class Script:
    activation: Ability | None = None
    """What a spell, trap or equip does when it is played."""
    abilities: tuple[Ability, ...] = ()
    standing: tuple[Lasting, ...] = ()
    stays: bool = False
    materials: tuple[Cards, ...] = ()
    """Of a fusion, one for each card."""
    procedure: Materials | None = None
    pendulum_standing: tuple[Lasting, ...] = ()
    """What holds while it is in a Pendulum Zone."""
    restrictions: frozenset[str] = frozenset()
    """Names from `RESTRICTIONS`."""
    summoned_by: tuple[str, ...] = ()
    """The only cards, by name tag, that may Special Summon it."""
    summon_conditions: tuple[tuple[str, Condition], ...] = ()
    """What has to hold for its "normal", "flip" or "special" summon."""
    wins_when: tuple[Condition, ...] = ()
    treated_as: frozenset[str] = frozenset()
    """Tags that it has besides its own; with a "not " in front, archetypes that it is not in."""


RESTRICTIONS = {
    "no-normal-summon": "cannot be Normal Summoned or Set",
    "set-only": "cannot be Normal Summoned face up",
    "no-special-summon": "cannot be Special Summoned",
    "no-revival": "cannot be Special Summoned from the graveyard",
    "own-way-first": "must first be summoned in its own way",
    "own-way-only": "can only be summoned in its own way",
    "no-substitutes": "takes no substitute materials",
    "substitute": "can stand in for one named fusion material",
    "unique": "is limited to one on your field",
    "not-played": "cannot be played; only another card's effect puts it on the field",
    "one-union": "cannot join a monster that has another union monster",
    "unstoppable": "cannot be negated",
}


_MOST_REMEMBERED = 20_000
_parts_by_id: dict[int, list[Any]] = {}
"""Each list holds the value itself, so its id cannot pass to another."""


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) and kind is not Card else ()


@remembered
def _parts_getter(kind: type) -> Callable[[Any], tuple[Any, ...]] | None:
    """Gets the fields that can hold further values."""
    plain = (str, int, bool, Card, frozenset[str], tuple[str, ...], tuple[frozenset[str], ...])
    own = fields(kind) if _field_names(kind) else ()
    names = [field.name for field in own if field.type not in plain and get_origin(field.type) is not Literal]
    if len(names) == 1:
        return lambda value: (getattr(value, names[0]),)
    return attrgetter(*names) if names else None


def all_parts(value: object) -> list[Any]:
    """The value and all values inside it, in reading order."""
    found: list[Any] = []
    if len(_parts_by_id) > _MOST_REMEMBERED:
        _parts_by_id.clear()
    _gather((value,), found)
    return found


def _gather(values: tuple[Any, ...], found: list[Any]) -> None:
    for value in values:
        kind: type = type(value)
        if kind is tuple:
            if value:
                _gather(value, found)
        elif value is not None and kind is not int:
            if known := _parts_by_id.get(id(value)):
                found += known
            elif getter := _parts_getter(kind):
                parts = [value]
                _gather(getter(value), parts)
                _parts_by_id[id(value)] = parts
                found += parts
            else:
                found.append(value)


def parts_of(value: object, kind: type[T]) -> Iterator[T]:
    return iter([part for part in all_parts(value) if isinstance(part, kind)])


def rewritten(value: V, kind: type[T], change: Callable[[T], object]) -> V:
    """A copy of the value with everything of a kind changed, from the inside out."""
    result: Any = value
    own_kind: type = type(value)
    if isinstance(value, tuple):
        result = tuple(rewritten(part, kind, change) for part in value)
    elif _parts_getter(own_kind):
        parts = [getattr(value, name) for name in _field_names(own_kind)]
        changed = [rewritten(part, kind, change) if part and type(part) is not str else part for part in parts]
        result = value if changed == parts else own_kind(*changed)
    return cast(V, change(result) if isinstance(result, kind) else result)

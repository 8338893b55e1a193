"""The kind of class that scripts are made of. Reading a catalogue makes a million of them."""

import dataclasses
from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

T = TypeVar("T")

_FIELD_GETTERS: dict[type, Callable[[Any], tuple[Any, ...]]] = {}


@dataclass_transform(frozen_default=True)
def frozen(kind: type[T]) -> type[T]:
    """A dataclass that the type checker keeps frozen. One that guards itself takes four times as long to make."""
    made = dataclasses.dataclass(slots=True, unsafe_hash=True)(kind)
    if len(names := [field.name for field in dataclasses.fields(made)]) > 1:  # type: ignore[arg-type]
        _FIELD_GETTERS[made] = attrgetter(*names)
    return made


if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(original, /, **changes):
        """As `dataclasses.replace`, in a third of the time."""
        kind = type(original)
        if (getter := _FIELD_GETTERS.get(kind)) is None:
            return dataclasses.replace(original, **changes)
        copy = kind(*getter(original))
        for name in changes:
            setattr(copy, name, changes[name])
        return copy

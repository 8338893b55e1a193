"""Frozen values as JSON in which each part stands once, since one table differs little from the next.

A dataclass is an object without its defaults. Where the annotations call for a dataclass, a tuple or a dict, a number
is an index into the list of parts.
"""

import json
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from deckbuilder.cards.card import Card
from deckbuilder.errors import InputError
from deckbuilder.schema import Schema, checked

MAX_VALUES = 2_000_000
"""In one value with its shared parts counted each time, so that a small file cannot stand for an endless table."""
_PLAIN = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}


@cache
def _defaults(kind: type) -> tuple[tuple[str, Any], ...]:
    return tuple((f.name, f.default if f.default_factory is MISSING else f.default_factory()) for f in fields(kind))


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


class Packer:
    def __init__(self) -> None:
        self.parts: list[str] = []
        """As JSON."""
        self._numbers: dict[str, int] = {}
        self._cards: dict[int, tuple[Card, int]] = {}

    def pack(self, value: Any) -> Any:
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, Card):
            if id(value) not in self._cards:
                self._cards[id(value)] = (value, self._dataclass(value))
            return self._cards[id(value)][1]
        if isinstance(value, Schema):
            return value.model_dump(mode="json")
        if isinstance(value, dict):
            return self._shared({key: self.pack(part) for key, part in value.items()})
        if isinstance(value, tuple):
            parts = [self.pack(part) for part in value]
            return self._shared(parts) if len(parts) > 4 else parts
        return self._dataclass(value)

    def _dataclass(self, value: Any) -> int:
        kind: type = type(value)
        own = {name: part for name, default in _defaults(kind) if (part := getattr(value, name)) != default}
        return self._shared({name: self.pack(part) for name, part in own.items()})

    def _shared(self, part: Any) -> int:
        text = compact(part)
        if text not in self._numbers:
            self._numbers[text] = len(self.parts)
            self.parts.append(text)
        return self._numbers[text]


compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode


class Unpacker:
    """Checks every value against its annotation. Keys that it does not know are from a later release, and skipped."""

    def __init__(self, parts: list[Any]) -> None:
        self._parts = parts
        self._done: dict[tuple[int, Any], tuple[Any, int]] = {}
        self._values = 0

    def unpack(self, data: Any, kind: Any, where: str) -> Any:
        self._values = 0
        return self._value(data, kind, where)

    def _value(self, data: Any, kind: Any, where: str) -> Any:
        self._values += 1
        if self._values > MAX_VALUES:
            raise InputError(f"{where}: holds more than any game does")
        if get_origin(kind) in (Union, UnionType):
            if data is None and NoneType in get_args(kind):
                return None
            kind = get_args(kind)[0]
        if get_origin(kind) is Literal:
            kind = type(get_args(kind)[0])
        if kind in _PLAIN:
            return _plain(data, kind, where)
        if type(data) is not int:
            return self._composite(data, kind, where)
        if not 0 <= data < len(self._parts):
            raise InputError(f"{where}: there is no part {data}")
        if known := self._done.get((data, kind)):
            self._values += known[1]
            return known[0]
        before = self._values
        value = self._composite(self._parts[data], kind, where)
        self._done[data, kind] = (value, self._values - before)
        return value

    def _composite(self, data: Any, kind: Any, where: str) -> Any:
        origin, inner = get_origin(kind), get_args(kind)
        if origin is None and issubclass(kind, Schema):
            return checked(kind, data, where)
        is_object = origin is dict or is_dataclass(kind)
        if not isinstance(data, dict if is_object else list):
            raise InputError(f"{where}: should be {'an object' if is_object else 'a list'}")
        if isinstance(data, list):
            return self._tuple(data, kind, where)
        if origin is dict:
            return {_plain(key, str, where): self._value(part, inner[1], where) for key, part in data.items()}
        values = {}
        for name, default in _defaults(kind):
            if name in data:
                values[name] = self._value(data[name], _hints(kind)[name], f"{where}.{name}")
            elif default is MISSING:
                raise InputError(f"{where}.{name}: is missing")
        return kind(**values)

    def _tuple(self, data: list[Any], kind: Any, where: str) -> Any:
        named = get_origin(kind) is None
        kinds = tuple(_hints(kind).values()) if named else get_args(kind)
        if kinds[-1] is ...:
            kinds = kinds[:1] * len(data)
        if not len(kinds) - (len(kind._field_defaults) if named else 0) <= len(data) <= len(kinds):
            raise InputError(f"{where}: should have {len(kinds)} entries, not {len(data)}")
        values = [self._value(part, kinds[number], where) for number, part in enumerate(data)]
        return kind(*values) if named else tuple(values)


def _plain(data: Any, kind: type, where: str) -> Any:
    if type(data) is not kind:
        raise InputError(f"{where}: should be {_PLAIN[kind]}, not {repr(data)[:40]}")
    # JSON can spell half a character, which nothing could print or save again.
    return data.encode(errors="replace").decode() if isinstance(data, str) else data

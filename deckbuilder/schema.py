"""Checking what users write against a model, with mistakes named by key."""

import difflib
import math
import re
import reprlib
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetPydanticSchema,
    StrictBool,
    ValidationError,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from deckbuilder.errors import InputError

_WHOLE_NUMBER = re.compile(r"\+?([0-9]{1,12})(?:[.,]0{1,2})?")
# "3.000" is left out: it may be three or three thousand.
_GROUPED_NUMBER = re.compile(
    r"(?![0-9]{1,3}\.000$)([1-9][0-9]{0,2}([,.'’\s])[0-9]{3}(?:\2[0-9]{3}){0,2})(?:[.,]0{1,2})?"
)
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class Schema(BaseModel):
    """Its keys may be written in any letter case, and with spaces or hyphens."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def respelt(cls, data: dict[Any, Any]) -> dict[Any, Any]:
        """The data with the keys that this model knows as it spells them. Raises `ValueError` if two are one."""
        known, result = _keys(cls), {}
        for given, value in data.items():
            key = given if given in known or plain_key(str(given)) not in known else plain_key(given)
            if key in result:
                raise ValueError(f"{key}: is given twice")
            result[key] = value
        return result

    @classmethod
    def hint_for(cls, unknown_key: str) -> str:
        return suggestion(unknown_key, _keys(cls))

    @model_validator(mode="before")
    @classmethod
    def _keys_as_typed(cls, data: Any) -> Any:
        if not isinstance(data, dict) or data.keys() <= _keys(cls).keys():
            return data
        return {key: value if key in _keys(cls) else _UnknownIn(cls) for key, value in cls.respelt(data).items()}


class _UnknownIn(NamedTuple):
    """Takes the place of an unknown key's value, since pydantic's error does not say which model refused it."""

    model: type[Schema]


@cache
def _keys(model: type[Schema]) -> dict[str, None]:
    keys: list[object] = []
    for name, field in model.model_fields.items():
        alias = field.validation_alias or name
        keys += alias.choices if isinstance(alias, AliasChoices) else [alias]
    return dict.fromkeys(map(str, keys))


S = TypeVar("S", bound=Schema)
T = TypeVar("T")


def checked(model: type[S], data: Any, where: str) -> S:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError(f"{where}: {'; '.join(map(_describe, error.errors()[:5]))}") from error


def whole_number(value: Any) -> Any:
    """2500 for "2,500", "2 500" or 2500.0, and None for "?" or nothing. Anything else is returned as it is."""
    if isinstance(value, str):
        if not value.strip().strip("?"):
            return None
        if match := _WHOLE_NUMBER.fullmatch(value.strip()) or _GROUPED_NUMBER.fullmatch(value.strip()):
            return int(re.sub("[^0-9]", "", match[1]))
    if isinstance(value, float):
        return None if math.isnan(value) else int(value) if value.is_integer() else value
    return value


def plain_key(key: str) -> str:
    return "_".join(re.sub("(?<=[a-z])(?=[A-Z])", " ", key).lower().replace("-", " ").split())


def plain_keys(data: Any) -> Any:
    """An object's keys in lower case, unless that would make two of them one."""
    if isinstance(data, dict) and len(plain := {plain_key(key): value for key, value in data.items()}) == len(data):
        return plain
    return data


def _number(value: Any) -> Any:
    return value if (number := whole_number(value)) is None else number


def _truth(value: Any) -> Any:
    return _TRUTHS.get(value.strip().lower(), value) if isinstance(value, str) else value


def _in_any_spelling(literal: CoreSchema) -> CoreSchema:
    def key(word: str) -> str:
        return plain_key(word).replace("defense", "defence")

    choices = {key(choice): choice for choice in literal["expected"]}
    return core_schema.no_info_before_validator_function(
        lambda value: choices.get(key(value), value) if isinstance(value, str) else value, literal
    )


AS_NUMBER = BeforeValidator(_number)
"""For a whole number that may be typed as "2,500" or 2500.0. It stands after the number's bounds."""
Truth = Annotated[StrictBool, BeforeValidator(_truth)]
Choice = Annotated[T, GetPydanticSchema(lambda literal, handler: _in_any_spelling(handler(literal)))]
"""`Choice[Literal["first turn"]]` also takes "First-Turn"."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, if any is near."""
    by_lower_case = {each.lower(): each for each in known}
    close = difflib.get_close_matches(word.lower()[:100], list(by_lower_case), n=1)
    return f" (did you mean {by_lower_case[close[0]]}?)" if close else ""


def _describe(mistake: Any) -> str:
    path = mistake["loc"]
    key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part[:60]}" for part in path).lstrip(".")
    if mistake["type"] == "extra_forbidden":
        given = mistake["input"]
        return f"{key}: unknown key{given.model.hint_for(str(path[-1])) if isinstance(given, _UnknownIn) else ''}"
    if mistake["type"] == "missing":
        return f"{key}: is missing"
    cause = mistake["msg"].removeprefix("Value error, ")
    if mistake["type"] != "value_error":
        cause = "should be a table" if mistake["type"] in ("model_type", "dict_type") else cause
        cause = re.sub(r"^(Input|String|Tuple|Value) should", "should", cause).replace(" after validation", "")
        for theirs, ours in (("tuple", "list"), ("integer", "whole number"), ("string", "text in quotes")):
            cause = cause.replace(f"valid {theirs}", ours)
        cause = cause.replace("a valid boolean", "true or false")
        cause += "" if ", not " in cause else f", not {reprlib.repr(mistake['input'])}"
    return f"{key}: {cause}" if key else cause

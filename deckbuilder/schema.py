"""Checking what users write against a model, with mistakes named by key."""

import difflib
import math
import re
import reprlib
from collections.abc import Iterable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError

from deckbuilder.errors import InputError

_WHOLE_NUMBER = re.compile(r"\+?([0-9]{1,12})(?:[.,]0{1,2})?")
# "3.000" is left out: it may be three or three thousand.
_GROUPED_NUMBER = re.compile(
    r"(?![0-9]{1,3}\.000$)([1-9][0-9]{0,2}([,.'’\s])[0-9]{3}(?:\2[0-9]{3}){0,2})(?:[.,]0{1,2})?"
)
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


S = TypeVar("S", bound=Schema)


def checked(model: type[S], data: Any, where: str) -> S:
    try:
        return model.model_validate(as_meant(model, data, where))
    except ValidationError as error:
        mistakes = [_describe(model, mistake) for mistake in error.errors()[:5]]
        raise InputError(f"{where}: {'; '.join(mistakes)}") from error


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


def as_meant(wanted: Any, data: Any, where: str) -> Any:
    """The data with keys and choices in the model's letter case, and with numbers that were written as text."""
    origin = get_origin(wanted)
    if origin is Annotated:
        return as_meant(get_args(wanted)[0], data, where)
    if origin in (Union, UnionType):
        choices = [each for each in get_args(wanted) if each is not NoneType]
        return as_meant(choices[0], data, where) if len(choices) == 1 else data
    if isinstance(data, dict) and isinstance(wanted, type) and issubclass(wanted, BaseModel):
        fields, result = _fields(wanted), {}
        for given, value in data.items():
            key = given if given in fields or plain_key(str(given)) not in fields else plain_key(given)
            if key in result:
                raise InputError(f"{where}: {key}: is given twice")
            result[key] = value if fields.get(key, str) is str else as_meant(fields[key], value, where)
        return result
    if isinstance(data, list) and origin in (tuple, list):
        return [as_meant(get_args(wanted)[0], each, where) for each in data]
    if wanted is int:
        return data if (number := whole_number(data)) is None else number
    if isinstance(data, str) and wanted is bool:
        return _TRUTHS.get(data.strip().lower(), data)
    if isinstance(data, str) and origin is Literal:
        spelt = {plain_key(str(each)).replace("defense", "defence"): each for each in get_args(wanted)}
        return data if data in get_args(wanted) else spelt.get(plain_key(data).replace("defense", "defence"), data)
    return data


@cache
def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, if any is near."""
    by_lower_case = {each.lower(): each for each in known}
    close = difflib.get_close_matches(word.lower()[:100], list(by_lower_case), n=1)
    return f" (did you mean {by_lower_case[close[0]]}?)" if close else ""


def _describe(model: type[Schema], mistake: Any) -> str:
    path = mistake["loc"]
    key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part[:60]}" for part in path).lstrip(".")
    if mistake["type"] == "extra_forbidden":
        return f"{key}: unknown key{_hint(model, path)}"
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


def _hint(model: Any, path: tuple[str | int, ...]) -> str:
    """A key of that name in another table, or else a similar key in this one."""
    for name, table in _keys_of(model).items():
        if path[-1] in _keys_of(table):
            return f" (it belongs under [{name}])"
    for part in path[:-1]:
        model = next(iter(get_args(model)), None) if isinstance(part, int) else _keys_of(model).get(part)
    return suggestion(str(path[-1]), _keys_of(model))


def _keys_of(model: Any) -> dict[str, Any]:
    return _fields(model) if isinstance(model, type) and issubclass(model, BaseModel) else {}

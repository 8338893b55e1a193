"""Checking what users write against a model, with mistakes named by key."""

import difflib
from collections.abc import Iterable
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError

from deckbuilder.errors import InputError


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


S = TypeVar("S", bound=Schema)


def checked(model: type[S], data: Any, where: str) -> S:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        mistakes = [_describe(model, mistake) for mistake in error.errors()[:5]]
        raise InputError(f"{where}: {'; '.join(mistakes)}") from error


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, if any is near."""
    by_lower_case = {each.lower(): each for each in known}
    close = difflib.get_close_matches(word.lower()[:100], list(by_lower_case), n=1)
    return f" (did you mean {by_lower_case[close[0]]}?)" if close else ""


def _describe(model: type[Schema], mistake: Any) -> str:
    path = mistake["loc"]
    key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")
    if mistake["type"] == "extra_forbidden":
        return f"{key}: unknown key{suggestion(str(path[-1]), _keys_at(model, path[:-1]))}"
    if mistake["type"] == "missing":
        return f"{key}: is missing"
    cause = mistake["msg"].removeprefix("Value error, ").replace("Input should", "should")
    cause = "should be a table" if mistake["type"] == "model_type" else cause.replace("valid tuple", "list")
    if mistake["type"] != "value_error":
        cause += f", not {repr(mistake['input'])[:40]}"
    return f"{key}: {cause}" if key else cause


def _keys_at(model: Any, path: tuple[str | int, ...]) -> list[str]:
    for part in path:
        if isinstance(part, int):
            model = get_args(model)[0]
        elif field := getattr(model, "model_fields", {}).get(part):
            model = field.annotation
    return list(getattr(model, "model_fields", ()))

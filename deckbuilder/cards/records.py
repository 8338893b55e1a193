"""Cards as plain data, in JSON and TOML."""

import re
from dataclasses import MISSING, fields
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StrictInt, field_validator

from deckbuilder.cards import vocabulary
from deckbuilder.cards.card import Card, Translation
from deckbuilder.schema import Schema, checked, suggestion

MAX_PASSCODE = 2**32 - 1
MAX_FIGURE = 10**9
MAX_TEXT = 20_000
_DEFAULTS = {field.name: field.default for field in fields(Card)}
_WHOLE_NUMBER = re.compile(r"(\d{1,12}|\d{1,3}(,\d{3}){1,3})(\.0)?")


def _number(value: Any) -> Any:
    if isinstance(value, str):
        if value.strip() in ("", "?"):
            return None
        if match := _WHOLE_NUMBER.fullmatch(value.strip()):
            return int(match[1].replace(",", ""))
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _word_list(value: Any) -> Any:
    value = [value] if isinstance(value, str) else value or []
    if not isinstance(value, list | tuple) or not all(isinstance(word, str) for word in value):
        raise ValueError("should be a list of words")
    return tuple(dict.fromkeys(word.strip() for word in value if word.strip()))


def _text(value: Any) -> Any:
    return value.replace("\r\n", "\n").strip() if isinstance(value, str) else "" if value is None else value


def _known(field: str, value: str, known: tuple[str, ...]) -> str:
    if word := vocabulary.known_spelling(field, value, known):
        return word
    raise ValueError(f'"{value}" is not one of {", ".join(known)}{suggestion(value, known)}')


Figure = Annotated[Annotated[StrictInt, Field(ge=0, le=MAX_FIGURE)] | None, BeforeValidator(_number)]
Passcode = Annotated[Annotated[StrictInt, Field(gt=0, le=MAX_PASSCODE)] | None, BeforeValidator(_number)]
Words = Annotated[tuple[str, ...], BeforeValidator(_word_list)]
Text = Annotated[str, Field(max_length=MAX_TEXT), BeforeValidator(_text)]


class CardRecord(Schema):
    """A card as a user writes it."""

    name: Annotated[str, Field(min_length=1, max_length=300), BeforeValidator(_text)]
    kinds: Annotated[Words, Field(min_length=1)]
    id: Text = ""
    passcode: Passcode = None
    realm: str | None = None
    level: Figure = None
    attack: Figure = None
    defense: Figure = None
    attributes: Words = ()
    types: Words = ()
    families: Words = ()
    classifications: Words = ()
    movement: Words = ()
    attack_natures: Words = ()
    text: Text = ""
    flavor: Text = ""
    plays_as: Text = ""
    subtypes: Words = ()
    archetypes: Words = ()
    scales: Annotated[tuple[int, ...], Field(max_length=2)] = ()
    link_arrows: Words = ()
    pendulum_text: Text = ""
    alias: Passcode = None

    @field_validator("kinds")
    @classmethod
    def _kinds(cls, kinds: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(_known("kind", kind, vocabulary.KINDS) for kind in kinds))

    @field_validator("subtypes")
    @classmethod
    def _subtypes(cls, subtypes: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(_known("kind", subtype, vocabulary.SUBTYPES) for subtype in subtypes)

    @field_validator("link_arrows")
    @classmethod
    def _arrows(cls, arrows: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(_known("arrow", arrow, vocabulary.LINK_ARROWS) for arrow in arrows)

    @field_validator("realm")
    @classmethod
    def _realm(cls, realm: str | None) -> str | None:
        return _known("realm", realm, vocabulary.REALMS) if realm else None


WRITTEN_FIELDS = tuple(CardRecord.model_fields)
OUTPUT_ONLY = ("automated", "origin", "review", "artworks")


def read_card(data: Any, where: str) -> Card:
    """A card from a user's JSON object or TOML table."""
    if isinstance(data, dict):
        data = {key: value for key, value in data.items() if key not in OUTPUT_ONLY}
    return Card(**dict(checked(CardRecord, data, where)))


def written(card: Card) -> dict[str, Any]:
    """The fields that `read_card` takes."""
    return {name: getattr(card, name) for name in WRITTEN_FIELDS}


def to_stored(card: Card) -> dict[str, Any]:
    """The whole card without its defaults, for our own files."""
    values = card.__dict__
    return {name: values[name] for name, default in _DEFAULTS.items() if default is MISSING or values[name] != default}


def from_stored(data: dict[str, Any]) -> Card:
    values: dict[str, Any] = {key: tuple(value) if type(value) is list else value for key, value in data.items()}
    if "translations" in values:
        values["translations"] = tuple(Translation(*translation) for translation in values["translations"])
    return Card(**values)

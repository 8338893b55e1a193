"""The fields that a query can name, and one term of a query as it was typed."""

import re
from typing import NamedTuple

from deckbuilder.cards.vocabulary import REVIEW_STATES

MAX_QUERY_LENGTH = 1000
MAX_BRACKETS = 20
ANYWHERE = "any"
"""The field of words that were typed without one."""
WORD_FIELDS = (ANYWHERE, "name", "text")
TAG_FIELDS = ("kind", "realm", "family", "attribute", "type", "classification", "movement", "nature", "archetype")
FIGURES = {"atk": "attack", "def": "defense", "level": "level", "rank": "rank", "link": "link"}
VALUE_FIELDS = ("passcode", "legal", "is", *TAG_FIELDS, *FIGURES)
SYNONYMS = {
    "element": "attribute", "class": "type", "function": "kind", "attack": "atk", "defense": "def", "defence": "def",
    "rating": "link",
}  # fmt: skip
FIELDS = ("name", "text", *VALUE_FIELDS, *SYNONYMS)
STATES = ("automated", "custom", "extra", "owned", *REVIEW_STATES)


class Term(NamedTuple):
    field: str
    operator: str
    """A colon or a comparison."""
    value: str
    """In a field of words, they are folded."""
    quoted: bool
    negated: bool
    """It stands after a minus, or inside brackets that do."""
    start: int
    end: int


def is_too_long(text: str) -> bool:
    return len(text) > MAX_QUERY_LENGTH or text.count("(") > MAX_BRACKETS


def quoted(value: str) -> str:
    """A value as it has to be written after a field."""
    value = value.replace('"', " ").strip()
    return f'"{value}"' if re.search(r"[\s()]", value) else value

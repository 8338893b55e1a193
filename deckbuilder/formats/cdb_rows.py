"""One card as the two rows of a `.cdb`, and back."""

import re
from functools import lru_cache
from typing import Any

from deckbuilder.cards import vocabulary
from deckbuilder.cards.card import IMPORTED, Card
from deckbuilder.cards.records import MAX_FIGURE, MAX_NAME, MAX_PASSCODE, MAX_TEXT, quick_card
from deckbuilder.cards.vocabulary import tag

COLUMNS = ("ot", "alias", "setcode", "type", "atk", "def", "level", "race", "attribute")

_BITS: dict[str, tuple[tuple[int, str], ...]] = {
    "kind": ((0x1, "monster"), (0x2, "spell"), (0x4, "trap"), (0x40000, "equip")),
    "subtype": (
        (0x10, "normal"), (0x20, "effect"), (0x40, "fusion"), (0x80, "ritual"), (0x100, "trap-monster"),
        (0x200, "spirit"), (0x400, "union"), (0x800, "gemini"), (0x1000, "tuner"), (0x2000, "synchro"),
        (0x4000, "token"), (0x8000, "maximum"), (0x10000, "quick-play"), (0x20000, "continuous"), (0x80000, "field"),
        (0x100000, "counter"), (0x200000, "flip"), (0x400000, "toon"), (0x800000, "xyz"), (0x1000000, "pendulum"),
        (0x2000000, "special-summon"), (0x4000000, "link"), (0x8000000, "skill"), (0x10000000, "action"),
    ),
    "type": (*((1 << bit, name) for bit, name in enumerate(vocabulary.TYPES)), (1 << 62, "Yokai")),
    "attribute": tuple((1 << bit, name) for bit, name in enumerate(vocabulary.ATTRIBUTES[:7])),
    "arrow": tuple(zip((0x1, 0x2, 0x4, 0x8, 0x20, 0x40, 0x80, 0x100), vocabulary.LINK_ARROWS, strict=True)),
}  # fmt: skip
_UNKNOWN_FIGURE = -2
_NOTE = re.compile(r"(?:^|\n)[ \t]*\*")
_PENDULUM = re.compile(r"(?:Pendulum Scale = \d+\s*)?\[ ?Pendulum Effect ?\]", re.I)
_MONSTER = re.compile(r"\[ ?(?:Monster Effect|Flavou?r Text) ?\]", re.I)


@lru_cache(maxsize=4096)
def _named(value: int, field: str) -> tuple[str, ...]:
    return tuple(name for bit, name in _BITS[field] if value & bit)


def _bits(names: tuple[str, ...], field: str) -> int:
    tags = {tag(field, name) for name in names}
    return sum(bit for bit, name in _BITS[field] if tag(field, name) in tags)


def card_from_rows(passcode: Any, figures: tuple[Any, ...], name: Any, description: Any) -> Card:
    """Raises `ValueError` with the reason why the rows are no card."""
    if not isinstance(passcode, int) or not 0 < passcode <= MAX_PASSCODE:
        raise ValueError("is no passcode")
    name = " ".join(_text(name).split())
    if not 0 < len(name) <= MAX_NAME:
        raise ValueError(f"has a name of more than {MAX_NAME} characters" if name else "has no name")
    if set(map(type, figures)) != {int}:
        figures = tuple(map(_figure, COLUMNS, figures))
    regions, alias, setcode, bits, attack, defense, level, race, attribute = figures
    kinds, subtypes = _named(bits, "kind"), _named(bits, "subtype")
    if not bits & 0x7:
        kinds = ("non-game",)
    elif not subtypes and kinds in (("spell",), ("trap",)):
        subtypes = ("normal",)
    text, pendulum_text, note = split_description(_text(description))
    monster, link = "monster" in kinds, "link" in subtypes
    values: dict[str, Any] = {"name": name, "kinds": kinds, "passcode": passcode, "realm": "ccg"}
    if monster:
        values["level"] = level & 0xFF
        values["attack"] = attack if 0 <= attack <= MAX_FIGURE else None
        values["defense"] = defense if 0 <= defense <= MAX_FIGURE and not link else None
        values["attributes"], values["types"] = _named(attribute, "attribute"), _named(race, "type")
    values["flavor" if monster and "normal" in subtypes else "text"] = text
    values["subtypes"] = subtypes
    if setcode:
        values["setcodes"] = tuple(code for shift in (0, 16, 32, 48) if (code := setcode >> shift & 0xFFFF))
    if "pendulum" in subtypes:
        values["scales"] = (level >> 24 & 0xFF, level >> 16 & 0xFF)
    if link and monster:
        values["link_arrows"] = _named(defense, "arrow")
    if pendulum_text or note:
        values["pendulum_text"], values["note"] = pendulum_text, note
    values["regions"] = regions & 0x3
    if 0 < alias <= MAX_PASSCODE and alias != passcode:
        values["alias"] = alias
    values["origin"], values["review"] = IMPORTED, "approved"
    return quick_card(values)


def _text(value: Any) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else "" if value is None else str(value)


def _figure(column: str, value: Any) -> int:
    if isinstance(value, int) or not value:
        return value or 0
    if re.fullmatch(r"-?[0-9]{1,19}(\.0)?", str(value)):
        return int(str(value).removesuffix(".0"))
    raise ValueError(f"{column} is {value!r:.30}, not a whole number")


def split_description(description: str) -> tuple[str, str, str]:
    """The card's text, its pendulum text and the editor's note."""
    if len(description) > MAX_TEXT:
        raise ValueError(f"has a text of more than {MAX_TEXT:,} characters")
    text, note = description.replace("\r\n", "\n").replace("\r", "\n").strip(), ""
    if "*" in text and (star := _NOTE.search(text)):
        text, note = text[: star.start()].strip(), text[star.end() :].strip()
    if (first := _PENDULUM.match(text)) and (second := _MONSTER.search(text)):
        return text[second.end() :].strip(), text[first.end() : second.start()].strip().rstrip("-━").strip(), note
    return text, "", note


def rows_of_card(card: Card) -> tuple[tuple[int, ...], tuple[str, str]]:
    """The figures in the order of `COLUMNS`, and the name and description."""
    bits = _bits(card.kinds, "kind") | _bits(card.subtypes, "subtype")
    if not card.is_monster:
        bits &= ~0x10
        bits |= 0x2 if not bits & 0x4 and not set(card.kinds).isdisjoint(vocabulary.DUEL_KINDS) else 0
    elif not card.subtypes:
        bits |= 0x20 if card.text else 0x10
    left, right = (*card.scales, *card.scales, 0, 0)[:2]
    level = min(card.level or 0, 0xFF) | min(right, 0xFF) << 16 | min(left, 0x7F) << 24
    unknown = _UNKNOWN_FIGURE if card.is_monster else 0
    attack, defense = (unknown if figure is None else figure for figure in (card.attack, card.defense))
    setcode = sum(code << 16 * place for place, code in enumerate(card.setcodes[:4]))
    figures = (
        card.regions or 0x3,
        card.alias or 0,
        setcode - (setcode >> 63 << 64),
        bits,
        attack,
        _bits(card.link_arrows, "arrow") if "link" in card.subtypes else defense,
        level,
        _bits(card.types, "type"),
        _bits(card.attributes, "attribute"),
    )
    text = card.text or card.flavor
    if card.pendulum_text:
        heading = "Monster Effect" if card.text else "Flavor Text"
        text = f"[ Pendulum Effect ]\n{card.pendulum_text}\n{'-' * 40}\n[ {heading} ]\n{text}"
    return figures, (card.name, (text + (f"\n\n* {card.note}" if card.note else ""))[:MAX_TEXT])

"""`.cdb` card databases of EDOPro and YGOPro."""

import re
import sqlite3
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import Any

from deckbuilder.cards import vocabulary
from deckbuilder.cards.card import IMPORTED, Card
from deckbuilder.cards.records import MAX_PASSCODE, MAX_TEXT
from deckbuilder.errors import InputError
from deckbuilder.formats.contents import Contents, Skipped
from deckbuilder.formats.languages import guess_language
from deckbuilder.progress import Progress, tracked

SIGNATURE = b"SQLite format 3\0"
MAX_ROWS = 1_000_000
_COLUMNS = ("ot", "alias", "setcode", "type", "atk", "def", "level", "race", "attribute")

Bits = tuple[tuple[int, str], ...]
_KINDS: Bits = ((0x1, "monster"), (0x2, "spell"), (0x4, "trap"), (0x40000, "equip"))
_SUBTYPES: Bits = (
    (0x10, "normal"), (0x20, "effect"), (0x40, "fusion"), (0x80, "ritual"), (0x100, "trap-monster"), (0x200, "spirit"),
    (0x400, "union"), (0x800, "gemini"), (0x1000, "tuner"), (0x2000, "synchro"), (0x4000, "token"), (0x8000, "maximum"),
    (0x10000, "quick-play"), (0x20000, "continuous"), (0x80000, "field"), (0x100000, "counter"), (0x200000, "flip"),
    (0x400000, "toon"), (0x800000, "xyz"), (0x1000000, "pendulum"), (0x2000000, "special-summon"), (0x4000000, "link"),
    (0x8000000, "skill"), (0x10000000, "action"),
)  # fmt: skip
_TYPES: Bits = (*((1 << bit, name) for bit, name in enumerate(vocabulary.TYPES)), (1 << 62, "Yokai"))
_ATTRIBUTES: Bits = tuple((1 << bit, name) for bit, name in enumerate(vocabulary.ATTRIBUTES[:7]))
_ARROWS: Bits = tuple(zip((0x1, 0x2, 0x4, 0x8, 0x20, 0x40, 0x80, 0x100), vocabulary.LINK_ARROWS, strict=True))

_NOTE = re.compile(r"(?:^|\n)\s*\*")
_PENDULUM = re.compile(r"\[ ?Pendulum Effect ?\](.*?)[-━]*\s*\[ ?(?:Monster Effect|Flavou?r Text) ?\](.*)", re.S)


def read_cdb(path: Path, progress: Progress) -> Contents:
    figures, texts = _rows(path)
    contents = Contents(is_catalogue=True)
    for passcode in tracked(list(figures | texts), f"Reading {path.name}", progress):
        try:
            if passcode not in figures or passcode not in texts:
                raise ValueError(f"has no row in the table {'datas' if passcode in texts else 'texts'}")
            contents.cards.append(_card(passcode, figures[passcode], *texts[passcode]))
        except ValueError as error:
            contents.skipped.append(Skipped(f"{path.name}, id {passcode}", str(error)))
    contents.language = guess_language(card.text or card.flavor for card in contents.cards)
    return contents


def _rows(path: Path) -> tuple[dict[Any, Any], dict[Any, Any]]:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.text_factory = lambda data: data.decode("utf-8", "replace")
            tables = {
                name.lower() for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            }
            if not {"datas", "texts"} <= tables:
                raise InputError(f"{path}: is a database, but not of cards: it lacks the tables datas and texts")
            figures = database.execute(f"SELECT id, {', '.join(_COLUMNS)} FROM datas").fetchmany(MAX_ROWS + 1)
            texts = database.execute("SELECT id, name, [desc] FROM texts").fetchmany(MAX_ROWS + 1)
    except sqlite3.Error as error:
        raise InputError(f"{path}: the card database is damaged or cut short ({error})") from error
    if max(len(figures), len(texts)) > MAX_ROWS:
        raise InputError(f"{path}: has more than the {MAX_ROWS:,} cards that one database may have")
    return {row[0]: row[1:] for row in figures}, {row[0]: row[1:] for row in texts}


@lru_cache(maxsize=2048)
def _named(value: int, bits: Bits) -> tuple[str, ...]:
    return tuple(name for bit, name in bits if value & bit)


def _card(passcode: Any, figures: tuple[Any, ...], name: Any, description: Any) -> Card:
    if not isinstance(passcode, int) or not 0 < passcode <= MAX_PASSCODE:
        raise ValueError("is no passcode")
    if not str(name or "").strip():
        raise ValueError("has no name")
    for column, value in zip(_COLUMNS, figures, strict=True):
        if value is not None and not isinstance(value, int):
            raise ValueError(f"{column} is {value!r:.30}, not a whole number")
    regions, alias, setcode, bits, attack, defense, level, race, attribute = (value or 0 for value in figures)
    kinds, subtypes = _named(bits, _KINDS), _named(bits, _SUBTYPES)
    if not bits & 0x7:
        kinds = ("non-game",)
    elif not subtypes and kinds in (("spell",), ("trap",)):
        subtypes = ("normal",)
    text, pendulum_text, note = _split(str(description or ""))
    monster, link = "monster" in kinds, "link" in subtypes
    flavored = monster and "normal" in subtypes
    return Card(
        name=" ".join(str(name).split()),
        kinds=kinds,
        passcode=passcode,
        realm="ccg",
        level=level & 0xFF if monster else None,
        attack=attack if monster and attack >= 0 else None,
        defense=defense if monster and defense >= 0 and not link else None,
        attributes=_named(attribute, _ATTRIBUTES) if monster else (),
        types=_named(race, _TYPES) if monster else (),
        text="" if flavored else text,
        flavor=text if flavored else "",
        subtypes=subtypes,
        setcodes=tuple(code for shift in (0, 16, 32, 48) if (code := setcode >> shift & 0xFFFF)),
        scales=(level >> 24 & 0xFF, level >> 16 & 0xFF) if "pendulum" in subtypes else (),
        link_arrows=_named(defense, _ARROWS) if link and monster else (),
        pendulum_text=pendulum_text,
        note=note,
        regions=regions & 0x3,
        alias=alias if alias > 0 and alias != passcode else None,
        origin=IMPORTED,
        review="approved",
    )


def _split(description: str) -> tuple[str, str, str]:
    """The card's text, its pendulum text and the editor's note."""
    if len(description) > MAX_TEXT:
        raise ValueError(f"has a text of more than {MAX_TEXT:,} characters")
    text, *note = _NOTE.split(description.replace("\r\n", "\n").replace("\r", "\n"), maxsplit=1)
    both = _PENDULUM.match(text.strip())
    return (both[2] if both else text).strip(), both[1].strip() if both else "", "".join(note).strip()

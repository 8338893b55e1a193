"""`.cdb` card databases of EDOPro and YGOPro."""

import json
import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckbuilder.cards.card import CUSTOM, Card, passcode_id
from deckbuilder.cards.records import read_card, written
from deckbuilder.errors import InputError
from deckbuilder.files import MAX_ROWS, parse_json, replacing
from deckbuilder.formats.cdb_rows import COLUMNS, card_from_rows, rows_of_card
from deckbuilder.formats.contents import Contents
from deckbuilder.formats.languages import guess_language
from deckbuilder.progress import Progress, tracked

SIGNATURE = b"SQLite format 3\0"
MAX_DATABASE_BYTES = 512 * 2**20
# What the two tables cannot hold of a card stands in a third, which other programs ignore.
_OURS = "deckbuilder_1"
# No official card has these passcodes, and EDOPro can script all of them.
_FREE_PASSCODES = range(200_000_000, 260_000_000)
_PROMPTS = [f"str{number}" for number in range(1, 17)]


def read_cdb(path: Path, progress: Progress) -> Contents:
    figures, texts, ours = _rows(path)
    contents = Contents(is_catalogue=True)
    for passcode in tracked(list(figures | texts), f"Reading {path.name}", progress):
        try:
            if passcode not in figures or passcode not in texts:
                raise ValueError(f"has no row in the table {'datas' if passcode in texts else 'texts'}")
            card = card_from_rows(passcode, figures[passcode], *texts[passcode])
            contents.cards.append(_whole(card, ours[passcode][0]) if passcode in ours else card)
        except ValueError as error:
            contents.skip(f"{path.name}, id {passcode!s:.20}", error)
    if not contents.cards:
        raise InputError(f"{path}: holds no cards" + "".join(f"; {': '.join(each)}" for each in contents.skipped[:1]))
    contents.language = guess_language(card.text or card.flavor for card in contents.cards)
    return contents


def _rows(path: Path) -> list[dict[Any, Any]]:
    if path.stat().st_size > MAX_DATABASE_BYTES:
        raise InputError(f"{path}: is larger than the {MAX_DATABASE_BYTES // 2**20} MB that a card database may have")
    # Without "immutable", SQLite may want to make files beside the user's.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as database:
            database.text_factory = lambda data: data.decode("utf-8", "replace")
            tables = {
                name for (name,) in database.execute("SELECT lower(name) FROM sqlite_master WHERE type = 'table'")
            }
            if {"alembic_version", "deck"} <= tables:
                raise InputError(f"{path}: is a Deckbuilder library; open it with --library, or restore it as a backup")
            if not {"datas", "texts"} <= tables:
                raise InputError(f"{path}: is a database, but not of cards: it lacks the tables datas and texts")
            found = []
            for table, columns in (("datas", ", ".join(COLUMNS)), ("texts", "name, [desc]"), (_OURS, "card")):
                if table in tables and database.execute(f"SELECT count(*) FROM {table}").fetchone()[0] > MAX_ROWS:
                    raise InputError(f"{path}: has more than the {MAX_ROWS:,} cards that one file may have")
                rows = database.execute(f"SELECT id, {columns} FROM {table}") if table in tables else ()
                found.append({row[0]: row[1:] for row in rows})
            return found
    # SQLite's message may quote the damaged bytes, and then cannot be decoded itself.
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise InputError(f"{path}: the card database is damaged or cut short ({error})") from error


def _whole(card: Card, stored: Any) -> Card:
    """The card as we wrote it, unless another program has changed its rows since."""
    try:
        whole = replace(card, **written(read_card(parse_json(str(stored), ""), "")))
    except InputError:
        return card
    figures, texts = rows_of_card(whole)
    if card_from_rows(card.passcode, figures, *texts) != card:
        return replace(card, id=whole.id)
    return whole if whole.passcode and whole.id[1:].isdigit() else replace(whole, origin=CUSTOM, review="draft")


def write_cdb(cards: Sequence[Card], path: Path) -> None:
    """A card without a passcode, or with one that is taken, gets one that follows from its id."""
    datas, texts, ours = [], [], []
    taken: set[int] = set()
    for card in cards:
        passcode = card.passcode or 0
        spare = zlib.crc32((card.id or card.name).encode())
        while not passcode or passcode in taken:
            passcode = _FREE_PASSCODES[(spare := spare + 1) % len(_FREE_PASSCODES)]
        figures, text = rows_of_card(card)
        for artwork in (passcode, *(each for each in card.artworks if each not in taken and each != passcode)):
            taken.add(artwork)
            datas.append((artwork, *(figures if artwork == passcode else (figures[0], passcode, *figures[2:]))))
            texts.append((artwork, *text))
        if written(replace(card_from_rows(passcode, figures, *text), id=passcode_id(passcode))) != written(card):
            ours.append((passcode, json.dumps(written(card), ensure_ascii=False)))
    with replacing(path) as scratch:
        try:
            with closing(sqlite3.connect(scratch)) as database, database:
                numbers = ", ".join(f"{column} integer" for column in COLUMNS)
                prompts = ", ".join(f"{column} text DEFAULT ''" for column in _PROMPTS)
                database.executescript(
                    "PRAGMA journal_mode = OFF;"
                    f"CREATE TABLE datas (id integer PRIMARY KEY, {numbers}, category integer);"
                    f"CREATE TABLE texts (id integer PRIMARY KEY, name text, [desc] text, {prompts});"
                    f"CREATE TABLE {_OURS} (id integer PRIMARY KEY, card text);"
                )
                database.executemany(f"INSERT INTO datas VALUES (?, {'?, ' * len(COLUMNS)}0)", datas)
                database.executemany("INSERT INTO texts (id, name, [desc]) VALUES (?, ?, ?)", texts)
                database.executemany(f"INSERT INTO {_OURS} VALUES (?, ?)", ours)
        except sqlite3.OperationalError as error:
            raise InputError(f"{path}: cannot be written: {error}") from error

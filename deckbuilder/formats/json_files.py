"""Cards and decks in JSON."""

import json
import uuid
from collections import Counter
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field, StrictInt

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import MAX_DECK_CARDS, SECTIONS, Deck, Decklist, Ref
from deckbuilder.cards.names import spelling
from deckbuilder.cards.records import Passcode, read_card, written
from deckbuilder.errors import InputError
from deckbuilder.formats.contents import Contents, Skipped
from deckbuilder.language import understand
from deckbuilder.rules.loading import DEFAULT_RULES
from deckbuilder.schema import Schema, checked

MAX_COPIES = 1000


class _Entry(Schema):
    name: str | None = None
    passcode: Passcode = None
    count: Annotated[StrictInt, Field(ge=0, le=MAX_COPIES)] = 1
    id: str = ""


class _DeckFile(Schema):
    name: str = ""
    rules: str = DEFAULT_RULES
    main: tuple[_Entry, ...] = ()
    extra: tuple[_Entry, ...] = ()
    side: tuple[_Entry, ...] = ()
    duelist: tuple[_Entry, ...] = ()


def looks_like_json(text: str) -> bool:
    start = "".join(text.lstrip()[:200].split())
    return start.startswith(("{", "[{", "[]"))


def read_json(text: str, stem: str, file_name: str) -> Contents:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{file_name}, line {error.lineno}: is not valid JSON: {error.msg}") from error
    except (RecursionError, ValueError) as error:
        raise InputError(f"{file_name}: is nested too deeply or holds too long a number") from error
    if isinstance(data, dict) and not data.keys().isdisjoint(SECTIONS):
        return Contents(decks=[_deck(checked(_DeckFile, data, file_name), stem, file_name)])
    records = data.get("cards", [data]) if isinstance(data, dict) else data
    if not isinstance(records, list):
        raise InputError(f"{file_name}: cards: should be a list")
    return _cards(records, file_name)


def _cards(records: list[Any], file_name: str) -> Contents:
    contents = Contents()
    seen = Counter[str]()
    for number, record in enumerate(records, 1):
        where = f"{file_name}, card {number}"
        try:
            card = read_card(record, where)
        except InputError as error:
            contents.skipped.append(Skipped(where, str(error).removeprefix(f"{where}: ")))
            continue
        # An id that follows from the name lets a second import of the file update its cards.
        seen[name := spelling(card.name)] += 1
        derived = "" if card.passcode else uuid.uuid5(uuid.NAMESPACE_OID, f"{name}/{seen[name]}").hex
        contents.cards.append(replace(card, id=card.id or derived))
    if contents.skipped and not contents.cards:
        raise InputError(": ".join(contents.skipped[0]))
    return contents


def _deck(file: _DeckFile, stem: str, file_name: str) -> Deck:
    deck = Deck(file.name or stem, file.rules)
    for section in SECTIONS:
        entries: tuple[_Entry, ...] = getattr(file, section)
        if sum(entry.count for entry in entries) > MAX_DECK_CARDS:
            raise InputError(f"{file_name}: {section}: a deck may have {MAX_DECK_CARDS:,} cards in a section")
        for number, entry in enumerate(entries, 1):
            if not (entry.name or entry.passcode or entry.id):
                raise InputError(f"{file_name}: {section}[{number}]: needs a name or a passcode")
        refs = (Ref(entry.id, entry.passcode, entry.name or "") for entry in entries for _ in range(entry.count))
        deck = deck.with_section(section, refs)
    return deck


def card_json(card: Card) -> dict[str, Any]:
    extras = {"artworks": card.artworks, "origin": card.origin, "review": card.review}
    return written(card) | extras | {"automated": understand(card).automated}


def write_deck_json(decklist: Decklist) -> str:
    sections: dict[str, list[dict[str, Any]]] = {section: [] for section in SECTIONS}
    for line in decklist.lines():
        name = line.card.name if line.card else line.refs[0].name or None
        for passcode, count in Counter(map(decklist.passcode, line.refs)).items():
            sections[line.section].append({"name": name, "passcode": passcode, "count": count})
    return json.dumps(sections, ensure_ascii=False, indent=2) + "\n"

"""Guessing what a sheet holds and what each of its columns means."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from deckbuilder.cards import vocabulary
from deckbuilder.cards.names import fold, listed
from deckbuilder.errors import InputError
from deckbuilder.formats.sheets.sheet import Sheet
from deckbuilder.schema import suggestion

IGNORED = "ignore"
WORKSHEET = "(worksheet)"
# For each meaning, the headers that have it, best first and without spaces or a leading "card".
_HEADERS = {
    "name": "realname name names englishname nameen card title",
    "count": "count quantity qty q copies amount owned inventory have stock totalqty numberofcopies",
    "section": "section deck decksection board zone part",
    "passcode": "passcode password passcodes code",
    "kinds": "kinds kind function",
    "type_line": "type border frame frametype category typeline race property icon ability abilities",
    "subtypes": "subtypes subtype",
    "realm": "realm",
    "level": "level lv lvl stars rank levelrank linkval linkrating link",
    "attack": "attack atk attackpoints atkpoints",
    "defense": "defense defence def defensepoints defencepoints defpoints",
    "attack_and_defense": "atkdef attackdefense attackdefence",
    "attributes": "attributes attribute element elements attr",
    "types": "types monstertype class",
    "families": "families family",
    "classifications": "classifications classification",
    "movement": "movement movements",
    "attack_natures": "attacknatures attacknature nature",
    "text": "text description desc effect effecttext rulestext",
    "flavor": "flavor flavour flavortext flavourtext lore",
    "plays_as": "playsas",
    "archetypes": "archetypes archetype",
    "scales": "scales scale pendulumscale",
    "link_arrows": "linkarrows linkmarkers",
    "pendulum_text": "pendulumtext pendulumeffect penddesc",
    "alias": "alias",
    "id": "id",
}
MEANINGS = tuple(_HEADERS)
_KNOWN = {word: (meaning, rank) for meaning, words in _HEADERS.items() for rank, word in enumerate(words.split())}
_SEVERAL_COLUMNS = {"type_line", "level", "subtypes", "types", "attributes", "families"}
_OF_A_COLLECTION = re.compile("rarity|condition|edition|price|^(card)?set|owned|inventory|stock")
_SECTION_WORD = re.compile(r"(main|extra|side|duelist|fusion) ?(deck|board|card)?")


@dataclass(frozen=True)
class Choices:
    """The user's corrections: what the sheet holds, and meanings by header or by column number from 1."""

    holds: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)


class Plan(NamedTuple):
    holds: str
    meanings: list[str]

    def describe(self, sheet: Sheet) -> str:
        pairs = [pair for pair in zip(sheet.header, self.meanings, strict=True) if pair[0] != WORKSHEET]
        used = ", ".join(f"{header} → {meaning}" for header, meaning in pairs if meaning != IGNORED)
        ignored = [header for header, meaning in pairs if meaning == IGNORED]
        what = "cards" if self.holds == "cards" else f"a {self.holds}"
        return f"{sheet.name}: read as {what}, with {used}" + (f"; ignored {listed(ignored)}" if ignored else "")


def meaning_of_header(header: str) -> tuple[str, int] | None:
    """Its meaning, and how many headers would have been a better sign of that."""
    key = fold(re.sub(r"\(.*\)", "", header[:80])).replace(" ", "")
    first = fold(header[:80].partition("/")[0]).replace(" ", "")
    return next((_KNOWN[each] for each in (key, key.removeprefix("card"), first) if each in _KNOWN), None)


def section_of(cell: str) -> str | None:
    match = _SECTION_WORD.fullmatch(fold(cell))
    return match[1].replace("fusion", "extra") if match else None


def plan_for(sheet: Sheet, choices: Choices) -> Plan:
    meanings = _guessed_meanings(sheet)
    chosen = {_column(sheet, key): _meaning(sheet, meaning) for key, meaning in choices.columns.items()}
    replaced = set(chosen.values()) - _SEVERAL_COLUMNS
    meanings = [chosen.get(index, IGNORED if each in replaced else each) for index, each in enumerate(meanings)]
    holds = choices.holds or _guessed_holding(sheet, set(meanings))
    return Plan(holds, [each if each in meanings_in(holds) else IGNORED for each in meanings])


def meanings_in(holds: str) -> list[str]:
    of_cards = [each for each in MEANINGS if each not in ("count", "section")]
    of_lists = ["name", "count", "passcode", "id"]
    return [IGNORED, *{"cards": of_cards, "deck": [*of_lists, "section"], "collection": of_lists}[holds]]


def _column(sheet: Sheet, key: str) -> int:
    for index, header in enumerate(sheet.header):
        if key.strip() == str(index + 1):
            return index
        if fold(key) == fold(header) and not key.strip().isdigit():
            return index
    raise InputError(f'{sheet.name}: has no column "{key}"; its columns are {listed(sheet.header[:30])}')


def _meaning(sheet: Sheet, word: str) -> str:
    if word in (*MEANINGS, IGNORED):
        return word
    if known := meaning_of_header(word):
        return known[0]
    choices = (*MEANINGS, IGNORED)
    raise InputError(
        f'{sheet.name}: a column cannot mean "{word}"{suggestion(word, choices)}: use {", ".join(choices)}'
    )


def _guessed_meanings(sheet: Sheet) -> list[str]:
    guesses = [_checked_against_cells(sheet, index) for index in range(len(sheet.header))]
    meanings = [IGNORED] * len(guesses)
    for _, index, meaning in sorted((guess[1], index, guess[0]) for index, guess in enumerate(guesses) if guess):
        if meaning in _SEVERAL_COLUMNS or meaning not in meanings:
            meanings[index] = meaning
    return meanings


def _checked_against_cells(sheet: Sheet, index: int) -> tuple[str, int] | None:
    """Some headers mean several things: "ID" and "Number" may be a passcode, a set code, a row's number or a count."""
    header, cells = sheet.header[index], sheet.column(index)
    key = fold(header).replace(" ", "").removeprefix("card")

    def mostly(pattern: str) -> bool:
        return 2 * sum(bool(re.fullmatch(pattern, cell)) for cell in cells) > len(cells)

    if header == WORKSHEET:
        if all(map(section_of, cells)):
            return "section", 99
        kinds = (vocabulary.known_spelling("kind", fold(cell).removesuffix("s"), vocabulary.KINDS) for cell in cells)
        return ("type_line", 99) if all(kinds) else None
    if re.fullmatch(r"column \d+", header):
        if mostly(r"(?i)x?[0-9]{1,3}(\.0)?x?"):
            return "count", 99
        if cells and all(map(section_of, cells)):
            return "section", 99
        return ("passcode", 99) if mostly("[0-9]{5,10}") else ("name", 99) if cells else None
    if key == "id" and {"kinds", "section", "owned"} & set(map(fold, sheet.header)) and not mostly(r"[0-9.]+"):
        return "id", 0
    if key in ("id", "code", "number", "no"):
        return ("passcode", 9) if mostly(r"[0-9]{5,10}(\.0)?") else None
    guess = meaning_of_header(header)
    if guess and guess[0] == "section" and key != "section" and not any(map(section_of, cells)):
        return None
    return None if key == "link" and not mostly(r"[0-9](\.0)?") else guess


def _guessed_holding(sheet: Sheet, meanings: set[str]) -> str:
    of_a_collection = any(_OF_A_COLLECTION.search(fold(header).replace(" ", "")) for header in sheet.header)
    defining = meanings & {"kinds", "text", "attack", "attack_and_defense"}
    if "section" in meanings:
        return "deck"
    if "count" in meanings and of_a_collection:
        return "collection"
    if defining or ("type_line" in meanings and "count" not in meanings and not of_a_collection):
        return "cards"
    return "deck" if "deck" in fold(sheet.name.rpartition(".")[0]).split() else "collection"

"""Writing decks and cards in a chosen format, and saying what that format cannot hold."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from deckbuilder.cards.card import CUSTOM, Card
from deckbuilder.cards.deck import Decklist
from deckbuilder.cards.names import counted, some_of
from deckbuilder.files import write_text
from deckbuilder.formats import cdb, json_files, links, text_list, ydk
from deckbuilder.formats.entries import Means, entries_of
from deckbuilder.formats.sheets import saving
from deckbuilder.progress import Progress, silent


class Losses(NamedTuple):
    warnings: list[str]
    pack_would_help: bool


def deck_as_text(decklist: Decklist, to: str, means: Means, *, with_details: bool = False) -> str:
    if to == "ydk":
        return ydk.write_ydk(decklist)
    if to == "ydke":
        return links.write_ydke(decklist)
    entries = entries_of(decklist, means)
    if to == "txt":
        return text_list.write_text_list(entries, means)
    if to == "csv":
        return saving.as_csv(saving.deck_rows(entries))
    return json_files.write_deck_json(entries, decklist.deck if with_details else None)


def deck_losses(decklist: Decklist, to: str) -> Losses:
    lines = decklist.lines()
    custom = [line.name for line in lines if line.card and line.card.origin == CUSTOM]
    unnumbered = [line.name for line in lines if line.section == "duelist" or not decklist.passcode(line.refs[0])]
    warnings = []
    if unnumbered and to == "ydke":
        warnings.append(f"A link holds only passcodes, and no duelist, so it leaves out {some_of(unnumbered)}.")
    elif unnumbered and to == "ydk":
        warnings.append(f"A .ydk holds only passcodes, and no duelist, so other programs miss {some_of(unnumbered)}.")
    if custom:
        warnings.append(f"This format cannot hold the texts and figures of custom cards: {some_of(custom)}.")
    return Losses(warnings, bool(warnings))


def write_deck(decklist: Decklist, path: Path, to: str, means: Means) -> None:
    text = deck_as_text(decklist, to, means, with_details=True)
    write_text(path, saving.EXCEL_MARK + text if to == "csv" else text)


def write_cards(cards: Sequence[Card], path: Path, to: str, progress: Progress = silent) -> None:
    if to == "cdb":
        cdb.write_cdb(cards, path)
    elif to == "json":
        write_text(path, json_files.write_cards_json(cards))
    else:
        write_rows(saving.card_rows(cards), path, to, progress)


def write_rows(rows: saving.Rows, path: Path, to: str, progress: Progress = silent) -> None:
    if to == "xlsx":
        saving.write_workbook(rows, path, progress)
    else:
        write_text(path, saving.EXCEL_MARK + saving.as_csv(rows, "\t" if to == "tsv" else ","))


def card_losses(count: int, to: str) -> Losses:
    """For so many custom cards."""
    custom = counted(count, "custom card")
    if count and to == "cdb":
        warning = f"Other programs read only part of {custom} from a .cdb, and need a script to play each."
        return Losses([warning], pack_would_help=True)
    return Losses([f"This format cannot hold the pictures and verdicts of {custom}."] if count else [], bool(count))

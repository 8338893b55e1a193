"""The formats by the endings of their names, as the commands and the file dialogs offer them."""

from collections.abc import Collection
from pathlib import Path

from deckbuilder.errors import InputError

READABLE = ("cdb", "ydk", "ydke", "txt", "csv", "tsv", "xlsx", "json", "conf", "toml", "deckpack", "duel")
"""Only for the file dialog: what a file holds is told from its content."""
DECK_FORMATS = {
    "ydk": "EDOPro deck",
    "txt": "Text list",
    "csv": "Spreadsheet",
    "json": "JSON",
    "ydke": "ydke:// link",
}
SHEET_FORMATS = ("xlsx", "csv", "tsv")
CARD_FORMATS = {
    "xlsx": "Excel workbook",
    "csv": "Comma-separated values",
    "tsv": "Tab-separated values",
    "json": "JSON",
    "cdb": "EDOPro card database",
}


def format_of(path: Path, formats: Collection[str]) -> str:
    if (suffix := path.suffix.lower().removeprefix(".")) in formats:
        return suffix
    raise InputError(f"{path}: the name should end in {', '.join(f'.{each}' for each in formats)}")

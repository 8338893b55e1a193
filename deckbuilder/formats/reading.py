"""Reading files, folders and pasted texts, in whichever of the known formats they are."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, NamedTuple

from deckbuilder.errors import InputError
from deckbuilder.files import MAX_TEXT_BYTES, read_start
from deckbuilder.formats import folders
from deckbuilder.formats.contents import Contents
from deckbuilder.formats.known import format_holding
from deckbuilder.formats.sheets.columns import Choices
from deckbuilder.formats.sheets.sheet import Sheet
from deckbuilder.formats.source import Source
from deckbuilder.progress import Progress, silent

PASTED = "<pasted>"


@dataclass(frozen=True)
class Options:
    """What the user says about a file, in place of a guess."""

    language: str = ""
    sheet: Choices = field(default_factory=Choices)
    deck_name: str = ""
    encoding: str = ""


class Glance(NamedTuple):
    """What the window has to know of a file before it imports it."""

    sheet: Sheet | None = None
    """Its rows, if it is a spreadsheet, so that the user can be shown its columns."""
    is_game: bool = False


def read_file(path: Path, progress: Progress = silent, options: Options | None = None) -> Contents:
    return _read(path, path.name, progress, options or Options())


def read_pasted(
    text: str | BinaryIO, name: str, progress: Progress = silent, options: Options | None = None
) -> Contents:
    """Text that came without a file. `name` stands for it in messages."""
    return _read(text, name, progress, options or Options())


def read_paths(paths: Sequence[Path], progress: Progress = silent, options: Options | None = None) -> list[Contents]:
    """A file that the user names has to be good; one that merely lies in a folder is skipped and reported."""
    found = []
    for path in paths:
        if path.is_dir():
            found += folders.read_folder(path, lambda file: read_file(file, progress), progress)
        else:
            found.append(read_file(path, progress, options))
    return found


def read_deck(source: Path | BinaryIO | str) -> Contents:
    """A file, what came on standard input, or a link, that has to hold a deck."""
    options = Options(sheet=Choices("deck"))
    if isinstance(source, Path):
        contents = read_file(source, options=options)
    else:
        contents = read_pasted(source, "the link" if isinstance(source, str) else "standard input", options=options)
    if not contents.lists:
        raise InputError(f"{contents.name}: holds no deck" + "; import the pack first" * bool(contents.pack))
    return contents


def glance_at(given: Path | str) -> Glance:
    """At a file, a folder or a pasted text."""
    if isinstance(given, Path) and given.is_dir():
        return Glance()
    source = _source(given, given.name if isinstance(given, Path) else "the clipboard", silent, Options())
    found = format_holding(source)
    return Glance(source.sheet if found.write_rows else None, found.is_game)


def _source(given: Path | str | BinaryIO, name: str, progress: Progress, options: Options) -> Source:
    if isinstance(given, Path):
        data = read_start(given, MAX_TEXT_BYTES + 1)
        return Source(name, data, given, options.deck_name or given.stem, options.sheet, progress)
    data = given.encode(errors="replace") if isinstance(given, str) else given.read(MAX_TEXT_BYTES + 1)
    return Source(name, data, None, options.deck_name or "Pasted deck", options.sheet, progress)


def _read(given: Path | str | BinaryIO, name: str, progress: Progress, options: Options) -> Contents:
    source = _source(given, name, progress, options)
    contents = format_holding(source).read(source)
    contents.name, contents.address = name, str(source.path.resolve()) if source.path else PASTED
    contents.language = options.language or contents.language
    return contents

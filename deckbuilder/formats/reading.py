"""Telling a file's format from its content, and reading it. A new format gets its line in `_read_text`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from deckbuilder.errors import InputError
from deckbuilder.files import MAX_TEXT_BYTES, decode_text, read_start, read_text
from deckbuilder.formats import archives, cdb, folders, json_files, lflist, links, strings_conf, text_list, ydk
from deckbuilder.formats.contents import Contents
from deckbuilder.formats.pack import is_pack
from deckbuilder.formats.sheets import grids
from deckbuilder.formats.sheets.columns import Choices
from deckbuilder.formats.sheets.rows import read_sheet
from deckbuilder.formats.sheets.sheet import Sheet
from deckbuilder.progress import Progress, silent
from deckbuilder.rules.loading import read_house_rules

PASTED = "<pasted>"
SAVED_GAME, SCENARIO = "saved game", "scenario"
_ADVICE = {
    SAVED_GAME: "open it in the window or with `deckbuilder replay`",
    SCENARIO: "open it in the window or with `deckbuilder scenario`",
}
_SCENARIO = re.compile(r"^[ \t]*+(\[\[ *players *\]\]|\[\[ *moves *\]\]|moves *= *\[)", re.I | re.M)
_HOUSE_RULES = re.compile(r"""^[ \t]*+["']?extends["']?[ \t]*+=""", re.I | re.M)
_NOT_A_LIST = re.compile(r"\s*+<(\?xml|!doctype|html)", re.I)


class OpensElsewhere(InputError):
    """One of our own files that is played, not imported."""

    def __init__(self, name: str, kind: str) -> None:
        super().__init__(f"{name}: is a {kind}: {_ADVICE[kind]}")
        self.kind = kind


@dataclass(frozen=True)
class Options:
    """What the user says about a file, in place of a guess."""

    language: str = ""
    sheet: Choices = field(default_factory=Choices)
    deck_name: str = ""


def read_file(path: Path, progress: Progress = silent, options: Options | None = None) -> Contents:
    options = options or Options()
    data = read_start(path, MAX_TEXT_BYTES + 1)
    if data.startswith(cdb.SIGNATURE):
        contents = _with_archetypes(cdb.read_cdb(path, progress), path)
    elif data.startswith(archives.SIGNATURE) and is_pack(path):
        contents = Contents(pack=path)
    elif data.startswith(archives.SIGNATURE):
        contents = read_sheet(_workbook(path, options.sheet), options.deck_name or path.stem, options.sheet, progress)
    else:
        contents = _read_text(decode_text(data, str(path)), path, path.name, progress, options)
    contents.name, contents.address = path.name, str(path.resolve())
    contents.language = options.language or contents.language
    return contents


def read_pasted(
    text: str | BinaryIO, name: str, progress: Progress = silent, options: Options | None = None
) -> Contents:
    """Text that came without a file. `name` stands for it in messages."""
    options = options or Options()
    data = text.encode(errors="replace") if isinstance(text, str) else text.read(MAX_TEXT_BYTES + 1)
    contents = _read_text(decode_text(data, name), None, name, progress, options)
    contents.name, contents.address = name, PASTED
    contents.language = options.language or contents.language
    return contents


def read_paths(paths: Sequence[Path], progress: Progress = silent, options: Options | None = None) -> list[Contents]:
    """A file that the user names has to be good; one that merely lies in a folder is skipped and reported."""
    found = []
    for path in paths:
        if not path.is_dir():
            found.append(read_file(path, progress, options))
            continue
        files, pictures = folders.find_in_folder(path)
        folder = Contents(path.name, picture_folders=[str(each) for each in pictures])
        for done, file in enumerate(files):
            progress(f"Reading {path.name}", done, len(files))
            try:
                found.append(read_file(file, progress))
            except InputError as error:
                folder.skip(str(file), error)
        found.append(folder)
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


def sheet_in(source: Path | str) -> Sheet | None:
    """The rows of a file or a pasted text that is a spreadsheet, so that the user can be shown its columns."""
    if isinstance(source, str):
        return _sheet(decode_text(source.encode(errors="replace"), "the clipboard"), "the clipboard", Choices())
    data = b"" if source.is_dir() else read_start(source, MAX_TEXT_BYTES + 1)
    if data.startswith(archives.SIGNATURE):
        return None if is_pack(source) else _workbook(source, Choices())
    if not data or data.startswith(cdb.SIGNATURE):
        return None
    return _sheet(decode_text(data, str(source)), source.name, Choices())


def _read_text(text: str, path: Path | None, name: str, progress: Progress, options: Options) -> Contents:
    deck_name = options.deck_name or (path.stem if path else "Pasted deck")
    if not text.strip():
        raise InputError(f"{path or name}: is empty")
    if sheet := _sheet(text, name, options.sheet):
        return read_sheet(sheet, deck_name, options.sheet, progress)
    if json_files.looks_like_json(text):
        return json_files.read_json(text, deck_name, name, progress)
    if _HOUSE_RULES.search(text) or name.lower().endswith(".toml"):
        if path is None:
            raise InputError(f"{name}: holds house rules; save them as a .toml file, whose name becomes their id")
        return Contents(house_rules=[read_house_rules(path)])
    if strings_conf.looks_like_strings(text):
        return strings_conf.read_strings(text, name)
    if lflist.looks_like_lflist(text, name):
        return lflist.read_lflist(text, name)
    if ydk.looks_like_ydk(text, name) and not text.lstrip().lower().startswith("ydke://"):
        return ydk.read_ydk(text, deck_name, name)
    if links.looks_like_ydke(text):
        return links.read_ydke(text, deck_name, name)
    if _NOT_A_LIST.match(text):
        raise InputError(f"{path or name}: is a web page or XML, not a list of cards")
    return links.read_omega(text, deck_name, name) or text_list.read_text_list(text, deck_name, name)


def _sheet(text: str, name: str, choices: Choices) -> Sheet | None:
    if re.match(r'\s*\{\s*"format"\s*:\s*"deckbuilder-game"', text):
        raise OpensElsewhere(name, SAVED_GAME)
    if _SCENARIO.search(text):
        raise OpensElsewhere(name, SCENARIO)
    if json_files.looks_like_json(text) or _HOUSE_RULES.search(text):
        return None
    return grids.sheet_of_text(text, name, choices)


def _workbook(path: Path, choices: Choices) -> Sheet:
    with archives.open_zip(path) as archive:
        members = archive.namelist()
    if "xl/workbook.xml" not in members:
        advice = "save it as .xlsx or .csv" if "content.xml" in members else "unpack it and import its folder"
        raise InputError(f"{path}: is a ZIP archive, but neither an .xlsx workbook nor a pack; {advice}")
    return grids.sheet_of_workbook(path, choices)


def _with_archetypes(contents: Contents, path: Path) -> Contents:
    """A database only numbers its archetypes; the programs keep the names in a file nearby."""
    for beside in (path.with_name("strings.conf"), path.parent / "config" / "strings.conf"):
        if beside.is_file():
            try:
                contents.archetypes |= strings_conf.read_strings(read_text(beside), beside.name).archetypes
            except InputError as error:
                contents.skip(str(beside), error)
    return contents

"""Telling a file's format from its content, and reading it."""

import re
from pathlib import Path

from deckbuilder.errors import InputError
from deckbuilder.files import read_start, read_text
from deckbuilder.formats import cdb, json_files, lflist, strings_conf, ydk
from deckbuilder.formats.contents import Contents
from deckbuilder.progress import Progress, silent
from deckbuilder.rules.loading import read_house_rules


def read_file(path: Path, progress: Progress = silent) -> Contents:
    if read_start(path, len(cdb.SIGNATURE)) == cdb.SIGNATURE:
        return _with_archetypes(cdb.read_cdb(path, progress), path)
    text = read_text(path)
    if not text.strip():
        raise InputError(f"{path}: is empty")
    if json_files.looks_like_json(text):
        return json_files.read_json(text, path.stem, path.name)
    if re.search(r"^\s*extends\s*=", text, re.M) or path.suffix.lower() == ".toml":
        return Contents(house_rules=[read_house_rules(path)])
    if strings_conf.looks_like_strings(text):
        return strings_conf.read_strings(text, path.name)
    if lflist.looks_like_lflist(text):
        return lflist.read_lflist(text, path.name)
    if ydk.looks_like_ydk(text):
        return ydk.read_ydk(text, path.stem, path.name)
    raise InputError(f"{path}: is not a card database, a deck, a ban list, house rules or JSON cards")


def _with_archetypes(contents: Contents, path: Path) -> Contents:
    """A database only numbers its archetypes; the programs keep the names in a file nearby."""
    for beside in (path.with_name("strings.conf"), path.parent / "config" / "strings.conf"):
        if beside.is_file():
            contents.archetypes |= strings_conf.read_strings(read_text(beside), beside.name).archetypes
    return contents


def read_deck(source: Path | bytes | str) -> Contents:
    contents = read_file(Path(str(source)))
    if not contents.decks:
        raise InputError(f"{source!s}: holds no deck")
    return contents

"""Finding the files of an EDOPro or YGOPro folder, in the order in which those programs load them."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from deckbuilder.errors import InputError
from deckbuilder.files import parse_json, read_text
from deckbuilder.formats.contents import Contents
from deckbuilder.progress import Progress

MAX_FOLDER_ENTRIES = 200_000
_WITHOUT_CARDS = {"script", "textures", "sound", "fonts", "replay", "puzzles", "single", "skin", "windbot"}
_TRANSLATIONS = {"languages", "locales"}


class Found(NamedTuple):
    files: list[Path]
    picture_folders: list[Path]


def read_folder(path: Path, read_file: Callable[[Path], Contents], progress: Progress) -> list[Contents]:
    files, pictures = find_in_folder(path)
    folder = Contents(path.name, picture_folders=[str(each) for each in pictures])
    found = []
    for done, file in enumerate(files):
        progress(f"Reading {path.name}", done, len(files))
        try:
            found.append(read_file(file))
        except InputError as error:
            folder.skip(str(file), error)
    return [*found, folder]


def find_in_folder(folder: Path) -> Found:
    """Later databases and picture folders win: the folder's own, then expansions, then repositories."""
    files: list[Path] = []
    pictures: list[Path] = []
    seen = 0
    for place, folders, names in os.walk(folder):
        if (seen := seen + len(folders) + len(names)) > MAX_FOLDER_ENTRIES:
            raise InputError(f"{folder}: holds more than {MAX_FOLDER_ENTRIES:,} files; choose the game's own folder")
        here = Path(place)
        pictures += [here / name for name in folders if name.lower() == "pics"]
        # Only in the game's own folders do these names mean what they say; a user may call a folder of decks so.
        unwanted = {"pics"} if "deck" in here.relative_to(folder).parts else {"pics", *_WITHOUT_CARDS}
        folders[:] = [name for name in folders if not name.startswith(".") and name.lower() not in unwanted]
        files += [here / name for name in names if _is_wanted(name.lower(), here.relative_to(folder))]
    if not files and not pictures:
        raise InputError(f"{folder}: is a folder with no .cdb, .ydk or lflist.conf files and no pics folder")
    repositories = _repositories(folder)

    def order(path: Path) -> tuple[object, ...]:
        parts = path.relative_to(folder).parts
        repository = next((place for place, each in enumerate(repositories) if path.is_relative_to(each)), -1)
        tier = 2 if repository >= 0 else {"expansions": 1, "repositories": 3}.get(parts[0].lower(), 0)
        return tier, repository, len(parts), path.name.lower() != "cards.cdb", str(path).lower()

    return Found(sorted(files, key=order), sorted(pictures, key=order))


def _is_wanted(name: str, place: Path) -> bool:
    if name == "strings.conf":
        return _TRANSLATIONS.isdisjoint(place.parts)
    return not name.startswith(".") and (
        name.endswith((".cdb", ".ydk")) or ("lflist" in name and name.endswith(".conf"))
    )


def _repositories(folder: Path) -> list[Path]:
    """EDOPro lists its repositories in its settings, and loads them in that order."""
    paths = []
    for name in ("configs.json", "user_configs.json"):
        try:
            repositories = parse_json(read_text(folder / "config" / name), name)["repos"]
            paths += [folder / each["repo_path"] for each in repositories if "repo_path" in each]
        except (InputError, LookupError, TypeError):
            continue
    return paths

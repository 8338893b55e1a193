"""The version that each of our own file formats carries."""

from collections.abc import Mapping
from typing import Any

from deckbuilder.errors import InputError


def check_version(document: Mapping[str, Any], newest: int, where: str) -> None:
    """Comes before every other check, since a newer file may differ in anything."""
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError(f"{where}: version: should be a whole number from 1")
    if version > newest:
        raise InputError(
            f"{where}: was written by a newer Deckbuilder (format {version}); update the program to open it"
        )

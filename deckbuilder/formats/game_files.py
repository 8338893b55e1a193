"""The files that can be laid on the table: saved games and scenarios."""

from pathlib import Path

from deckbuilder.formats.saved_game import read_game
from deckbuilder.games.session import Session


def open_game(path: Path, library: object) -> tuple[Session, str]:
    """The session, and what the user should be told about it."""
    return read_game(path), ""

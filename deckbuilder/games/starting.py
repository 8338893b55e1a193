"""Starting any game from its setup."""

from importlib import import_module
from types import ModuleType

from deckbuilder.games.protocol import Game
from deckbuilder.games.setup import Setup


def game_package(setup: Setup) -> ModuleType:
    """Each game's package has `start(setup, logged)`, and for scenarios a module `scripted`."""
    return import_module(f"deckbuilder.games.{setup.game.replace('-', '_')}")


def start(setup: Setup, logged: bool = True) -> Game:
    """Raises `InputError` if the setup does not fit its rules, as with too few players."""
    game: Game = game_package(setup).start(setup, logged)
    return game

"""What the words of a script come to on a table. Nothing here changes it."""

from deckbuilder.games.duel_monsters.evaluate import expressions, filters

__all__ = ["expressions", "filters"]

"""The shapes of the field. A ruleset picks one by `board.layout`."""

from deckbuilder.games.duel_monsters.variants.board import Board, Rows
from deckbuilder.games.duel_monsters.variants.maze import Maze, OpenGrid
from deckbuilder.games.duel_monsters.variants.playmat import Playmat
from deckbuilder.games.duel_monsters.variants.stages import Stages

LAYOUTS: dict[str, type[Board]] = {
    "zones": Board,
    "rows": Rows,
    "playmat": Playmat,
    "stages": Stages,
    "grid": OpenGrid,
    "maze": Maze,
}

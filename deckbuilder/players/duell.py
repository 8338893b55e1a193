"""Duell's computer opponents."""

from deckbuilder.errors import InputError
from deckbuilder.games.chance import Chance
from deckbuilder.games.duell.game import Duell, action_of
from deckbuilder.games.protocol import Action, Game
from deckbuilder.players.duell_search import Budget, search

BUDGETS = {"easy": Budget(depth=1), "medium": Budget(depth=3), "strong": Budget(seconds=1), "master": Budget(seconds=5)}
DUELL_LEVELS = {
    "random": "Any legal move",
    "greedy": "Takes a win, avoids a loss in one, and otherwise captures",
    "easy": "Looks one move ahead, and sees exchanges through",
    "medium": "Looks three moves ahead",
    "strong": "Searches for a second",
    "master": "Searches for five seconds",
}


def as_duell(game: Game) -> Duell:
    if not isinstance(game, Duell):
        raise TypeError("this player knows only Duell")
    return game


class Searcher:
    def __init__(self, budget: Budget, seed: int = 0) -> None:
        self._budget, self._seed = budget, seed

    def choose(self, game: Game) -> Action:
        duell = as_duell(game)
        verdict = search(duell.position, self._budget, duell.history, self._seed ^ duell.position.digest)
        return action_of(verdict.line[0])


class Glancer:
    """Picks at random, but if it is `careful`, only among the moves that look best one move ahead."""

    def __init__(self, careful: bool, seed: int = 0) -> None:
        self._careful, self._chance = careful, Chance(seed)

    def choose(self, game: Game) -> Action:
        position = as_duell(game).position
        moves = position.moves()
        if self._careful:
            if winning := position.winning_move():
                return action_of(winning)
            moves = [move for move in moves if not position.after(move).winning_move()] or moves
            moves = [move for move in moves if move.target_bit & position.other_bits] or moves
        return action_of(moves[self._chance.below(len(moves))])


def duell_player(level: str, seed: int = 0, nodes: int | None = None) -> Searcher | Glancer:
    """With `nodes` in place of a level's time, the seed fixes every move."""
    if level not in DUELL_LEVELS:
        raise InputError(f'"{level}" is not a level of Duell; there are {", ".join(DUELL_LEVELS)}')
    if level not in BUDGETS:
        return Glancer(level == "greedy", seed)
    return Searcher(BUDGETS[level] if nodes is None else Budget(BUDGETS[level].depth, nodes=nodes), seed)

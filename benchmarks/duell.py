"""Duell's move generator beside python-chess's, and its opponent against a player that looks one move ahead.

python benchmarks/duell.py                 perft
python benchmarks/duell.py --games 100     the match as well, at about ten seconds a game
"""

import argparse
import time
from collections import Counter

import chess

from deckbuilder.games.duell.game import Duell
from deckbuilder.games.duell.position import Position, perft
from deckbuilder.players.duell import DUELL_LEVELS, duell_player

DEPTH = 4
ROUNDS = 5
OPENING_MOVES = 4


def chess_perft(board, depth):
    """As in python-chess's own perft example: the last moves are counted and not played, like ours."""
    if depth == 1:
        return board.legal_moves.count()
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += chess_perft(board, depth - 1)
        board.pop()
    return count


def leaves_per_second(count):
    start = time.process_time()
    leaves = count()
    return leaves / (time.process_time() - start)


def compare_perft():
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(leaves_per_second(lambda: perft(Position.opening(), DEPTH)))
        theirs.append(leaves_per_second(lambda: chess_perft(chess.Board(), DEPTH)))
    print(f"perft {DEPTH}, leaves per second of processor time, best of {ROUNDS}")
    print(f"  Duell         {max(ours):>12,.0f}")
    print(f"  python-chess  {max(theirs):>12,.0f}")
    print(f"  ratio         {max(ours) / max(theirs):>12.1f}  (target: 2)")


def opening(seed):
    """A few random moves, after which neither side can win at once."""
    mover = duell_player("random", seed)
    while True:
        game = Duell(logged=False)
        while game.turn <= OPENING_MOVES and not game.outcome:
            game.apply(mover.choose(game))
        if not (game.outcome or game.position.winning_move() or game.position.passed().winning_move()):
            return game


def match(level, against, games):
    results, thinking = Counter(), []
    for number in range(games):
        # Each opening is played from both sides.
        game, seat = opening(number // 2), number % 2
        players = {seat: duell_player(level, number), 1 - seat: duell_player(against, number)}
        while not game.outcome:
            start = time.process_time()
            action = players[game.to_move].choose(game)
            if game.to_move == seat:
                thinking.append(time.process_time() - start)
            game.apply(action)
        result = "drawn" if not game.outcome.winners else "won" if seat in game.outcome.winners else "lost"
        results[result] += 1
        print(f"  game {number + 1}: {result} after {game.turn - 1} moves", flush=True)
    print(f"{level} against {against}: {results['won']} won, {results['drawn']} drawn, {results['lost']} lost")
    print(f"  processor time a move: {sum(thinking) / len(thinking):.2f} s on average, {max(thinking):.2f} s at most")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=0)
    parser.add_argument("--level", choices=DUELL_LEVELS, default="strong")
    parser.add_argument("--against", choices=DUELL_LEVELS, default="greedy")
    arguments = parser.parse_args()
    compare_perft()
    if arguments.games:
        match(arguments.level, arguments.against, arguments.games)

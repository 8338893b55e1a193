"""The duel engine beside python-chess, two workers against one, and memory over 10,000 games.

python benchmarks/engine.py [speed] [workers] [memory]
"""

import argparse
import gc
import random
import resource
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations

import chess
from tables import built_in_seats

from deckbuilder.games.duel_monsters import duel as engine
from deckbuilder.games.starting import start
from deckbuilder.lab.match import Match
from deckbuilder.lab.running import run
from deckbuilder.progress import cores
from deckbuilder.rules.loading import built_in_ruleset
from deckbuilder.workers import worker_pool

ROUNDS, SECONDS_A_ROUND = 8, 0.5
RULES = built_in_ruleset("super-expert")


def random_matches(games):
    pairs = combinations(built_in_seats(RULES), 2)
    return [Match.between(pair, RULES, games, seed, ["random"]) for seed, pair in enumerate(pairs)]


def chess_game(chance):
    board = chess.Board()
    while not board.is_game_over():
        board.push(chance.choice(list(board.legal_moves)))
    return len(board.move_stack)


def chess_games(seed):
    chance = random.Random(seed)
    return sum(chess_game(chance) for _ in range(10))


def speed():
    """Both list their legal moves, pick one at random, play it and check for the end. Setting up a game counts."""
    matches = random_matches(1)

    def duel(chance):
        game, actions = start(chance.choice(matches).setup(chance.getrandbits(30)), logged=False), 0
        while game.outcome is None:
            game.apply(chance.choice(game.legal_actions()))
            actions += 1
        return actions

    chance, totals = random.Random(0), {duel: [0, 0.0], chess_game: [0, 0.0]}
    for match in matches:
        match.play(0)
    # In turns, so that both meet the same machine.
    for _ in range(ROUNDS):
        for play, total in totals.items():
            started = time.process_time()
            while time.process_time() - started < SECONDS_A_ROUND:
                total[0] += play(chance)
            total[1] += time.process_time() - started
    ours, theirs = (count / seconds for count, seconds in totals.values())
    build = "plain" if engine.__file__.endswith(".py") else "compiled"
    print(
        f"speed    {ours:,.0f} actions/s ({build}); python-chess {theirs:,.0f} moves/s; "
        f"ratio {ours / theirs:.2f} (target 1)"
    )


def workers():
    """Chess games in the same pools show how much of a second core this machine really gives."""
    matches, seconds, at_chess, wins = random_matches(1000), {1: 0, 2: 0}, {1: 0, 2: 0}, []
    for count in (1, 2, 2, 1):
        started = time.perf_counter()
        with worker_pool(count) as pool:
            wins.append([result.rate() for result in run(matches, executor=pool)])
            seconds[count] += time.perf_counter() - started
            started = time.perf_counter()
            sum(pool.map(chess_games, range(20)))
            at_chess[count] += time.perf_counter() - started
    assert all(each == wins[0] for each in wins), "the number of workers changed the result"
    print(
        f"workers  {sum(match.games for match in matches):,} games, twice: one {seconds[1]:.1f} s, "
        f"two {seconds[2]:.1f} s, start-up included, on {cores()} cores; ratio {seconds[1] / seconds[2]:.2f} "
        f"(target 1.7); python-chess without start-up {at_chess[1] / at_chess[2]:.2f}"
    )


def memory():
    """All in this process, so that what a worker would keep is seen too."""
    matches, marks = random_matches(1), []
    with ThreadPoolExecutor(1) as executor:
        for games in (1_000, 10_000):
            run([replace(match, games=-(-games // len(matches)), seed=games) for match in matches], executor=executor)
            gc.collect()
            marks.append((resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, sys.getallocatedblocks()))
    peak, blocks = (after / before for before, after in zip(*marks, strict=True))
    print(
        f"memory   after 10,000 more games than the first 1,000: peak ratio {peak:.3f}, live objects ratio {blocks:.3f}"
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, workers, memory)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", default=list(parts), help="Default: all three.")
    for name in parser.parse_args().parts:
        parts[name]() if name in parts else parser.error(f"there is no part named {name}")

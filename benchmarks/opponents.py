"""Mirror matches of one level against the one below, with seats and the first turn alternating.

python benchmarks/opponents.py greedy --games 400
python benchmarks/opponents.py strong --games 400 --catalogue english.cdb

Each deck plays four games, and the figures so far are given after each deck.
"""

import argparse
import time
from pathlib import Path
from statistics import fmean

from tables import RealCards, built_in_seats

from deckbuilder.cards import builtin
from deckbuilder.games.starting import start
from deckbuilder.lab.match import MOST_ACTIONS, Match
from deckbuilder.lab.rates import Rate
from deckbuilder.players import DEFAULT_PLAYOUTS, LEVELS, make_player
from deckbuilder.progress import cores
from deckbuilder.rules.loading import built_in_ruleset
from deckbuilder.workers import worker_pool

GAMES_A_DECK = 4
"""Each level starts once from either end."""
DEFAULTS = {
    "greedy": (40, list(dict.fromkeys(deck.rules for deck in builtin.decks()))),
    "strong": (4, ["super-expert", "roleplay", "standard"]),
}


def played(match):
    """The first level's wins, and the processor time of each of its real decisions."""
    wins, times = 0, []
    for number in range(match.games):
        setup, sides = match.setup(number), match.seating(number)
        game = start(setup, logged=False)
        players = [make_player(level, setup.seed + n, match.playouts) for n, level in enumerate(match.levels(number))]
        for _ in range(MOST_ACTIONS):
            if game.outcome:
                wins += any(sides[seat] == 0 for seat in game.outcome.winners)
                break
            started, action = time.process_time(), players[game.to_move].choose(game)
            times += [time.process_time() - started] * (sides[game.to_move] == 0 and len(game.legal_actions()) > 1)
            game.apply(action)
    return Rate(wins, match.games), times


def measure(options, rules, source, seats):
    levels, rate, times = (options.level, LEVELS[LEVELS.index(options.level) - 1]), Rate(), []
    matches = (
        Match.between([seat, seat], rules, GAMES_A_DECK, options.seed + number, levels, options.playouts)
        for number, seat in enumerate(seats)
    )
    with worker_pool(options.workers) as pool:
        for won, taken in (pool.map if options.workers > 1 else map)(played, matches):
            rate, times = rate.plus(won), sorted(times + taken)
            print(
                f"{rules.id:13} {source:9} {rate.wins:4} of {rate.games:4}: {rate}; a decision {fmean(times):.2f} s, "
                f"99 in 100 within {times[len(times) * 99 // 100]:.2f} s, at most {times[-1]:.2f} s",
                flush=True,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("level", choices=DEFAULTS, nargs="?", default="greedy")
    parser.add_argument(
        "--rules", nargs="+", help="Default: all for greedy; super-expert, roleplay, standard for strong."
    )
    parser.add_argument("--games", type=int, help="For each ruleset and source of decks. Default: a quick look.")
    parser.add_argument("--catalogue", type=Path, help="A card database; adds decks drawn at random from it.")
    parser.add_argument("--real-only", action="store_true", help="With --catalogue: leave the built-in decks out.")
    parser.add_argument("--playouts", type=int, default=DEFAULT_PLAYOUTS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=cores())
    options = parser.parse_args()
    games, rulesets = DEFAULTS[options.level]
    numbers = range(-(-(options.games or games) // GAMES_A_DECK))
    real = RealCards.of(options.catalogue) if options.catalogue else None
    for rules in map(built_in_ruleset, options.rules or rulesets):
        seats = built_in_seats(rules)
        if not (real and options.real_only):
            measure(options, rules, "built-in", [seats[(options.seed + number) % len(seats)] for number in numbers])
        if real and rules.game == "duel-monsters":
            measure(options, rules, "real", (real.seat(rules, options.seed + number) for number in numbers))


if __name__ == "__main__":
    main()

"""Mirror matches of one level against the one below, with seats and the first turn alternating.

python benchmarks/opponents.py greedy --games 400
python benchmarks/opponents.py strong --games 400 --catalogue english.cdb
"""

import argparse
import time
from functools import reduce
from pathlib import Path

from tables import RealCards, built_in_seats

from deckbuilder.cards import builtin
from deckbuilder.games.starting import start
from deckbuilder.lab.match import Match
from deckbuilder.lab.rates import Rate
from deckbuilder.lab.running import run
from deckbuilder.players import DEFAULT_PLAYOUTS, LEVELS, make_player
from deckbuilder.rules.loading import built_in_ruleset

GAMES_A_DECK = 4
"""Each level starts once from either end."""
DEFAULTS = {
    "greedy": (40, list(dict.fromkeys(deck.rules for deck in builtin.decks()))),
    "strong": (4, ["super-expert", "roleplay", "standard"]),
}


def thinking_times(match, level):
    """The processor time of each real decision in one game."""
    game, times = start(match.setup(0), logged=False), []
    players = [make_player(each, 0, match.playouts) for each in match.levels(0)]
    while game.outcome is None:
        timed = match.levels(0)[game.to_move] == level and len(game.legal_actions()) > 1
        started = time.process_time()
        action = players[game.to_move].choose(game)
        times += [time.process_time() - started] * timed
        game.apply(action)
    return times


def measure(options, rules, source, seats):
    levels = options.level, LEVELS[LEVELS.index(options.level) - 1]
    matches = [
        Match.between([seat, seat], rules, GAMES_A_DECK, options.seed + number, levels, options.playouts)
        for number, seat in enumerate(seats)
    ]
    results = run(matches, workers=options.workers)
    rate, times = reduce(Rate.plus, (result.rate() for result in results)), thinking_times(matches[0], options.level)
    print(
        f"{rules.id:13} {source:9} {rate.wins:4} of {rate.games:4}, {sum(result.draws for result in results)} drawn: "
        f"{rate}; a decision {1000 * sum(times) / len(times):.0f} ms, at most {1000 * max(times):.0f} ms",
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
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    games, rulesets = DEFAULTS[options.level]
    numbers = range(-(-(options.games or games) // GAMES_A_DECK))
    real = RealCards(options.catalogue) if options.catalogue else None
    for rules in map(built_in_ruleset, options.rules or rulesets):
        seats = built_in_seats(rules)
        if not (real and options.real_only):
            measure(options, rules, "built-in", [seats[(options.seed + number) % len(seats)] for number in numbers])
        if real and rules.game == "duel-monsters":
            measure(options, rules, "real", [real.seat(rules, options.seed + number) for number in numbers])


if __name__ == "__main__":
    main()

"""Plays duels for `train_estimate.py`, and keeps what the network would see at the start and the end of each turn.

python benchmarks/sample_duels.py english.cdb SAMPLES --games 60000 [--planner]

To play on several cores, start one on each, with its own file and `--seed`.
"""

import argparse
import gc
import pickle
import random
from dataclasses import replace
from math import nan
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tables import RealCards, built_in_seats

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.protocol import Action
from deckbuilder.games.seating import formable_under
from deckbuilder.games.setup import Setup
from deckbuilder.games.starting import start
from deckbuilder.lab.match import MOST_ACTIONS
from deckbuilder.players.duel_monsters.estimate.groups import groups
from deckbuilder.players.duel_monsters.estimate.position import features
from deckbuilder.players.duel_monsters.estimate.words import readers
from deckbuilder.players.duel_monsters.skirmish import Sketch
from deckbuilder.players.greedy import GAIN, idle, is_attack, outcome_of
from deckbuilder.players.judging import judged
from deckbuilder.players.plans import candidates, greedy_move
from deckbuilder.rules.loading import built_in_ruleset

FIRST_DECK = 1_000_000
"""The random decks of `opponents.py` have lower numbers, so the network has never seen those."""
MIX = {("super-expert", "real"): 86, ("super-expert", "built-in"): 11, ("battle-city", "built-in"): 3}
DUELS_A_PAIR, MIRRORS = 8, 0.7
"""Reading a deck takes longer than a duel, so each pair of decks plays several."""
POOL, DUELS_A_POOL = 2000, 2400
"""The decks are drawn from so many cards at a time, whose scripts stay in memory."""
EXPLORING, BY_HOLDING_BACK = 0.25, 0.5
PLANNING_EFFORT, PLANS, DECIDED = 250, 10, 0.9
LONGEST_DUEL = 100
END = Action(verbs.END)


class Explorer:
    """Greedy for one turn. If it `explores`, it keeps a card back or makes one odd move."""

    def __init__(self, game, chance, explores):
        self.chance, self.kept, self.odd = chance, None, explores and chance.random() > BY_HOLDING_BACK
        moves = [action for action in game.shortlist() if action.verb != verbs.END]
        spells = [each for each in moves if each.verb == verbs.PLAY and not game.table.cards[each.card].is_monster]
        if explores and not self.odd and moves:
            self.kept = chance.choice(spells + moves).card

    def choose(self, game):
        action = greedy_move(game)
        if not game.settled:
            return action
        if action.card == self.kept:
            others = [each for each in game.shortlist() if each.card != self.kept]
            gains = {each: outcome_of(game, each) - game.standing(game.to_move) for each in others}
            good = [each for each in others if gains[each] > GAIN]
            return max(good, key=lambda each: (not is_attack(each), gains[each]), default=idle(others) or action)
        if self.odd and (action.verb == verbs.END or self.chance.random() < 0.3):
            self.odd = False
            action = self.chance.choice([each for each in game.shortlist() if not is_attack(each)])
            self.kept = action.card if action.verb == verbs.SWITCH else None
        return action


class Follower:
    """For one turn, it follows a plan as far as that holds."""

    def __init__(self, plan):
        self.planned = list(reversed(plan.actions))

    def choose(self, game):
        if self.planned and self.planned[-1] in game.legal_actions():
            return self.planned.pop()
        self.planned.clear()
        return greedy_move(game)


def to_the_end(game, player=None):
    """Plays the turn up to its last move. Says whether it got there."""
    seat, turn = game.table.turn_seat, game.turn
    for _ in range(MOST_ACTIONS):
        if game.outcome or game.turn != turn:
            break
        action = player.choose(game) if player and game.to_move == seat else greedy_move(game)
        if action.verb == verbs.END:
            return True
        if game.to_move != seat and action.verb != verbs.PASS and isinstance(player, Follower):
            player = None
        game.apply(action)
    return False


def to_the_next_turn(game, turn):
    """Up to its first free move."""
    while not game.outcome and not (game.settled and game.turn > turn):
        game.apply(END if END in game.legal_actions() else greedy_move(game))


class Row(NamedTuple):
    won: float
    """Not a number if the duel was not played out."""
    last: bool
    explored: bool
    plans: bool
    they_plan: bool
    fork: int
    """The rows that end one turn in different ways share this number. It is 0 for all others."""


class Pair:
    """The samples of two decks, as lines of rows: a seat's whole duel, or a plan and what came of it."""

    def __init__(self):
        self.numbers, self.words, self.forks = {}, [], 0
        self.rows, self.features, self.cards = [], [], []

    def seen(self, table, seat, ending):
        """The features, and each card as its number and its group."""
        sketch, by_owner, cards = Sketch(table, seat), readers(table), []
        for group, uids in enumerate(groups(sketch, seat)):
            for uid in uids:
                key = table.owner[uid], table.cards[uid]
                if key not in self.numbers:
                    self.numbers[key] = len(self.words)
                    self.words.append({word: size for word, size in by_owner[key[0]].words(key[1]).items() if size})
                cards += self.numbers[key], group
        return features(sketch, seat, ending), np.array(cards, "i2").reshape(-1, 2)

    def play(self, setup, chance, planner):
        """The seat `planner` follows the plan that the network likes best or, to explore, any of the good ones."""
        game, lines = judged(start(setup, logged=False)), ([], [])
        to_the_next_turn(game, 0)
        while not game.outcome and game.turn < LONGEST_DUEL:
            seat, turn, explores = game.to_move, game.turn, chance.random() < EXPLORING
            lines[seat].append((False, *self.seen(game.table, seat, False)))
            if seat == planner:
                plans = candidates(game, PLANNING_EFFORT, PLANS)
                self.fork(game, plans)
                player = Follower(chance.choice(plans) if explores else plans[0])
            else:
                player = Explorer(game, chance, explores)
            if to_the_end(game, player):
                lines[seat].append((explores, *self.seen(game.table, seat, True)))
            to_the_next_turn(game, turn)
        for seat, line in enumerate(lines):
            self.keep(line, result(game, seat), seat == planner, 1 - seat == planner)

    def fork(self, game, plans):
        """Each plan meets the same luck up to the end of the seat's next turn, so their differences show clearly."""
        if len(plans) < 2 or abs(plans[0].estimate) > DECIDED:
            return
        seat, self.forks = game.to_move, self.forks + 1
        for plan in plans:
            branch = game.copy()
            if not to_the_end(branch, Follower(plan)):
                continue
            line = [(False, *self.seen(branch.table, seat, True))]
            to_the_next_turn(branch, game.turn)
            to_the_end(branch)
            to_the_next_turn(branch, game.turn + 1)
            if not (branch.outcome or branch.to_move == seat):
                continue
            if to_the_end(branch):
                line.append((False, *self.seen(branch.table, seat, True)))
            self.keep(line, result(branch, seat), True, False, self.forks)

    def keep(self, line, won, plans, they_plan, fork=0):
        for index, (explored, row, cards) in enumerate(line, 1):
            self.rows.append(Row(won, index == len(line), explored, plans, they_plan, fork * (index == 1)))
            self.features.append(row)
            self.cards.append(cards)

    def packed(self):
        sizes = np.array([len(each) for each in self.cards])
        return self.words, np.array(self.rows, "f2"), np.array(self.features, "f2"), np.concatenate(self.cards), sizes


def result(game, seat):
    if game.outcome is None:
        return nan
    return float(seat in game.outcome.winners) if game.outcome.winners else 0.5


def pairs(options):
    real = RealCards.of(options.catalogue)
    rulesets = {name: built_in_ruleset(name) for name, _ in MIX}
    built_in = {name: (built_in_seats(rules), formable_under(rules)) for name, rules in rulesets.items()}
    first = FIRST_DECK + options.seed
    for number in range(first, first + options.games, DUELS_A_PAIR):
        chance, pair = random.Random(number), Pair()
        [(name, source)] = chance.choices(list(MIX), MIX.values())
        rules, (seats, formable) = rulesets[name], built_in[name]
        decks = [number] if chance.random() < MIRRORS else [number, number + 1]
        pool = real.sample(POOL, number // DUELS_A_POOL)
        dealt = [pool.seat(rules, deck) if source == "real" else chance.choice(seats) for deck in decks]
        for duel in range(number, number + DUELS_A_PAIR):
            setup = Setup(rules, (dealt[0], replace(dealt[-1], name="Rival")), duel, formable=formable)
            pair.play(setup, chance, duel % 2 if options.planner else None)
        yield pair


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("catalogue", type=Path)
    parser.add_argument("samples", type=Path)
    parser.add_argument("--games", type=int, default=60_000)
    parser.add_argument("--seed", type=int, default=0, help="The number of the first duel.")
    parser.add_argument("--planner", action="store_true", help="One seat plans its turns with today's network.")
    options = parser.parse_args()
    gc.set_threshold(50_000)
    with options.samples.open("wb") as file:
        for pair in pairs(options):
            pickle.dump(pair.packed(), file)


if __name__ == "__main__":
    main()

"""A search tree over a player's own moves, whose every node is played in several guesses at the hidden cards.

A node is a line of moves, not a position, and its value is the mean over the guesses. So the player cannot plan one
thing for one guess and another for the next, which is the fault of searching each guess by itself.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from deckbuilder.games.chance import Chance
from deckbuilder.games.protocol import Action
from deckbuilder.players.greedy import (
    END,
    GAIN,
    LONGEST_TURN,
    OWN_QUESTIONS,
    Move,
    further_questions,
    idle,
    idle_first,
    is_attack,
    outcome_of,
)
from deckbuilder.players.judging import Foreseeable

_BEAM, _DEEPEST = 2, 4
_PLAYOUTS_A_GUESS, _FEWEST_GUESSES, _MOST_GUESSES = 5, 3, 40
_DOUBT = 0.1
"""How much better a line that has been tried once may really be."""
_CAUTION = 0.7
"""The standard errors that are taken off an uncertain line, lest the luckiest be taken for the best."""
_FOR_PREPARING, _FOR_GOING_DEEPER = 0.5, 0.6
_SAME, _SAME_SHARE = 0.002, 0.2
A_MOVE = 1e-4
"""Of two lines that reach the same, the shorter is better."""


class Appraisal(NamedTuple):
    action: Action
    standing: float
    then: tuple[Action, ...] = ()
    """The rest of the line that was found."""


class _Node:
    def __init__(self, line: tuple[Move, ...], game: Foreseeable, gain: float) -> None:
        self.line, self.game = line, game
        self.gains: list[float] = []
        self.add(gain)

    def add(self, gain: float) -> None:
        self.gains.append(gain)
        count = len(self.gains)
        mean = sum(self.gains) / count
        error = sqrt(sum([(each - mean) ** 2 for each in self.gains])) / count
        self.gain = mean - _CAUTION * error - A_MOVE * (len(self.line) - 1)


class TreeSearch:
    """A playout takes one line through one guess by the real rules, and ends in the game's `outlook`."""

    def __init__(self, game: Foreseeable, seed: int, playouts: int) -> None:
        self._game, self._seat, self._chance = game, game.to_move, Chance(seed)
        self._budget, self.playouts = playouts, 0
        self._guesses = max(_FEWEST_GUESSES, min(_MOST_GUESSES, playouts // _PLAYOUTS_A_GUESS))
        self._worlds: list[Foreseeable] = []
        self._baselines: list[float] = []

    def appraise(self, only: Action | None = None) -> list[Appraisal]:
        """The move to make, then others that were weighed. As for greedy, attacks wait until nothing else helps."""
        root = self._world(0)
        actions = [only] if only else root.shortlist()
        if not root.settled:
            return self._ranked(self._grow(idle_first(actions), self._budget))
        attacks = [action for action in actions if is_attack(action)]
        others = [action for action in actions if action.verb != END and action not in attacks]
        nodes = self._grow(others, int(self._budget * (_FOR_PREPARING if attacks else 1)))
        if not (only and nodes) and not any(node.gain > GAIN for node in nodes):
            fights = self._grow(attacks, self._budget)
            ending = [] if only and fights else [self._ending(action) for action in actions if action.verb == END]
            return self._ranked([*ending, *fights]) + self._ranked(nodes)
        best = max(nodes, key=lambda node: node.gain)
        return self._ranked([*self._attacks_before(best, attacks), *nodes])

    def _attacks_before(self, best: _Node, attacks: list[Action]) -> list[_Node]:
        """Lines that do better by attacking first, as with a monster that the best move would sacrifice."""
        first, found = best.line[0][0], []
        remaining = best.game.legal_actions() if attacks else ()
        for attack in attacks:
            if attack not in remaining and self.playouts < self._budget:
                node = self._tried((), self._world(0), attack)
                if self._goes_on(node) and first in node.game.legal_actions():
                    found.append(self._tried(node.line, node.game, first))
        self._confirm(found, self._budget, 1)
        return [node for node in found if self._is_sure(node) and node.gain > best.gain + _SAME]

    def _grow(self, actions: Sequence[Action], budget: int) -> list[_Node]:
        """Goes down level by level while the budget lasts. Each first move gets one playout whatever the budget."""
        level = [self._tried((), self._world(0), action) for action in actions]
        self._confirm(level, budget)
        found, deep_budget = level[:], int(budget * _FOR_GOING_DEEPER)
        for _ in range(_DEEPEST - 1):
            parents = sorted(filter(self._goes_on, level), key=lambda node: -node.gain)[:_BEAM]
            level = []
            for parent in parents:
                children = [self._tried(parent.line, parent.game, each) for each in self._sequels(parent, deep_budget)]
                # Luck in the first guess is no merit of the line.
                promising = [child for child in children if child.gains[0] > parent.gains[0] + A_MOVE]
                self._confirm(promising, budget, 1)
                level += filter(self._is_sure, promising)
            found += level
        return found

    def _sequels(self, parent: _Node, budget: int) -> Iterator[Action]:
        attacking = is_attack(parent.line[0][0])
        for action in parent.game.shortlist() if self.playouts < budget else ():
            if self.playouts < budget and action.verb != END and is_attack(action) == attacking:
                yield action

    def _goes_on(self, node: _Node) -> bool:
        game = node.game
        return game.outcome is None and game.settled and game.turn == self._game.turn and game.to_move == self._seat

    def _confirm(self, nodes: list[_Node], budget: int, best: int = _BEAM) -> None:
        """Tries the most hopeful lines in further guesses, until the best few are sure."""
        while self.playouts < budget:
            hopeful = sorted(nodes, key=self._hope, reverse=True)[:best]
            unsure = [node for node in hopeful if not self._is_sure(node)]
            if not unsure:
                return
            node = min(unsure, key=lambda node: len(node.gains))
            guess = len(node.gains)
            game = self._world(guess).copy()
            for move in node.line:
                self._follow(game, move)
            node.add(self._playout(game) - self._baselines[guess])

    def _hope(self, node: _Node) -> float:
        return node.gain if self._is_sure(node) else node.gain + _DOUBT / len(node.gains)

    def _is_sure(self, node: _Node) -> bool:
        """A line that does the same in each guess needs no more of them."""
        gains, enough = node.gains, 4 if len(node.line) == 1 and is_attack(node.line[0][0]) else 2
        return len(gains) >= self._guesses or (
            len(gains) >= enough and max(gains) - min(gains) < max(_SAME, _SAME_SHARE * abs(node.gain))
        )

    def _tried(self, line: tuple[Move, ...], game: Foreseeable, action: Action) -> _Node:
        nodes = (
            _Node((*line, move), after, self._playout(after) - self._baselines[0])
            for move, after in self._completions(game, (action,), OWN_QUESTIONS)
        )
        return max(nodes, key=lambda node: node.gains[0])

    def _completions(self, game: Foreseeable, move: Move, questions: int) -> Iterator[tuple[Move, Foreseeable]]:
        after = game.copy()
        after.apply(move[-1])
        for answers in self._own_questions(after, len(move) == 1 and is_attack(move[0])):
            if len(answers) > 1 and questions:
                for answer in idle_first(answers):
                    yield from self._completions(after, (*move, answer), further_questions(questions, answers))
                return
            move = (*move, idle(answers) or answers[0])
            after.apply(move[-1])
        yield move, after

    def _follow(self, game: Foreseeable, move: Move) -> None:
        """Makes a move in another guess, as far as it can be made there."""
        if game.outcome is not None or game.to_move != self._seat or move[0] not in game.legal_actions():
            return
        game.apply(move[0])
        planned = list(move[1:])
        for answers in self._own_questions(game, is_attack(move[0])):
            answer = next((each for each in planned if each in game.legal_actions()), None)
            if answer:
                planned.remove(answer)
            game.apply(answer or idle(answers) or answers[0])

    def _own_questions(self, game: Foreseeable, attacking: bool) -> Iterator[Sequence[Action]]:
        """Yields whenever the caller has to answer.

        Others meet an attack with their best ability, which is an action with an option, but with no set card: a trap
        will be sprung some time, and a player who fears it only loses the turns until then.
        """
        for _ in range(LONGEST_TURN):
            if game.settled or game.outcome is not None:
                return
            if game.to_move == self._seat:
                yield game.shortlist()
                continue
            answers = game.legal_actions()
            answer = idle(answers) or answers[0]
            if abilities := [each for each in answers if attacking and each.option]:
                attacking = False
                self.playouts += len(abilities) + 1
                answer = max([answer, *abilities], key=lambda each: outcome_of(game, each))
            game.apply(answer)

    def _ending(self, action: Action) -> _Node:
        gains = [
            self._outlook(world, ending=True) - base for world, base in zip(self._worlds, self._baselines, strict=True)
        ]
        return _Node(((action,),), self._worlds[0], sum(gains) / len(gains))

    def _ranked(self, nodes: list[_Node]) -> list[Appraisal]:
        best: dict[Action, _Node] = {}
        for node in sorted(nodes, key=lambda node: -node.gain):
            best.setdefault(node.line[0][0], node)
        baseline = sum(self._baselines) / len(self._baselines)
        return [
            Appraisal(action, max(-1, min(1, baseline + node.gain)), sum(node.line, ())[1:])
            for action, node in best.items()
        ]

    def _world(self, guess: int) -> Foreseeable:
        if guess == len(self._worlds):
            world = self._game.resampled(self._seat, self._chance.below(2**62))
            world.legal_actions()  # Its copies share them.
            self._worlds.append(world)
            self._baselines.append(self._outlook(world))
        return self._worlds[guess]

    def _playout(self, game: Foreseeable) -> float:
        self.playouts += 1
        return self._outlook(game)

    def _outlook(self, game: Foreseeable, ending: bool = False) -> float:
        return game.outlook(self._seat, ending)

"""Duell on the game protocol."""

import copy
import math
from typing import Self

from deckbuilder.games.duell import notation
from deckbuilder.games.duell.judgement import DIE_VALUE, judge
from deckbuilder.games.duell.position import COLOURS, GOALS, Position
from deckbuilder.games.duell.routes import SQUARES, Move, die_of, square_name, square_of
from deckbuilder.games.duell.view import DuellView, PieceView
from deckbuilder.games.protocol import NOBODY, SURRENDER, Action, IllegalAction, LogLine, Outcome

MOVE = "move"
"""`card` and `target` are the squares on which it starts and ends; the option names the one on which it turns."""
QUIET_LIMIT = 100
REPETITIONS = 3


def action_of(move: Move) -> Action:
    return Action(MOVE, move.source, move.target, "" if move.corner is None else square_name(move.corner))


class Duell:
    seat_count = 2
    settled = True

    def __init__(
        self,
        position: Position | None = None,
        quiet_moves: int = 0,
        names: tuple[str, ...] = COLOURS,
        white: int = 0,
        logged: bool = True,
    ) -> None:
        self.position = position or Position.opening()
        self.quiet_moves = quiet_moves
        self.history: tuple[int, ...] = (self.position.digest,)
        """The positions since the last capture, this one included."""
        self.names, self.white = names, white
        self.turn = 1
        self.log: list[LogLine] | None = [] if logged else None
        self.outcome: Outcome | None = None
        self._last_path: tuple[int, ...] = ()
        self._look_for_the_end()

    @property
    def to_move(self) -> int:
        return self.position.side ^ self.white

    def legal_actions(self) -> list[Action]:
        return [] if self.outcome else [action_of(move) for move in self.position.moves()]

    def shortlist(self) -> list[Action]:
        return self.legal_actions()

    def apply(self, action: Action) -> None:
        if action.verb == SURRENDER and action.target in (0, 1) and not self.outcome:
            self._end(Outcome((1 - action.target,), f"{self.names[action.target]} gave up."))
            return
        move = self._move(action)
        captures = move.target_bit & self.position.other_bits
        if self.log is not None:
            text = f"{self.turn}. {self.names[self.to_move]}: {self.describe(action)}"
            self.log.append(LogLine("move", self.to_move, text))
        self.position = self.position.after(move)
        self.quiet_moves = 0 if captures else self.quiet_moves + 1
        self.history = (*(() if captures else self.history), self.position.digest)
        self.turn += 1
        self._last_path = move.path
        self._look_for_the_end()

    def play(self, text: str) -> None:
        """Applies a written move."""
        self._require_unfinished()
        self.apply(action_of(notation.read_move(self.position, text)))

    def refusal(self, action: Action) -> str:
        """Why the rules refuse an action, if they do."""
        try:
            self._move(action)
        except IllegalAction as refused:
            return str(refused)
        return ""

    def describe(self, action: Action) -> str:
        return notation.write_move(self.position, self._move(action))

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.log = None
        return twin

    def view(self, seat: int | None) -> DuellView:
        pieces = tuple(
            PieceView(square_of(piece), side, *(die_of(piece) or (0, 0))[:2]) for side, piece in self.position.pieces()
        )
        threatened = not self.outcome and self.position.passed().winning_move() is not None
        written = notation.write_position(self.position, self.quiet_moves)
        return DuellView(
            self.turn,
            self.to_move,
            self.white,
            self.names,
            pieces,
            written,
            self._last_path,
            threatened,
            self.quiet_moves,
        )

    def resampled(self, seat: int, seed: int) -> Self:
        return self.copy()

    def standing(self, seat: int) -> float:
        if self.outcome:
            return 0.0 if not self.outcome.winners else 1.0 if seat in self.outcome.winners else -1.0
        for_mover = 0.99 if self.position.winning_move() else 0.9 * math.tanh(judge(self.position) / (3 * DIE_VALUE))
        return for_mover if seat == self.to_move else -for_mover

    def drawn(self, seat: int) -> frozenset[str]:
        return frozenset()

    def _require_unfinished(self) -> None:
        if self.outcome:
            raise IllegalAction("The game is over.")

    def _move(self, action: Action) -> Move:
        self._require_unfinished()
        if action.verb != MOVE or not (0 <= action.card < SQUARES and 0 <= action.target < SQUARES):
            raise IllegalAction("That is not a move of Duell.")
        routes = notation.routes_between(self.position, action.card, action.target)
        for move in routes:
            if action_of(move) == action:
                return move
        written = " or ".join(notation.write_move(self.position, move) for move in routes)
        raise IllegalAction(f"The way to {square_name(action.target)} is {written}.")

    def _look_for_the_end(self) -> None:
        position, winner = self.position, 1 - self.to_move
        if position.lost:
            home = square_of(position.other[0]) == GOALS[1 - position.side]
            deed = f"brought the key to {square_name(GOALS[1 - position.side])}" if home else "captured the key"
            self._end(Outcome((winner,), f"{self.names[winner]} {deed}."))
        elif not position.moves():
            self._end(Outcome((winner,), f"{self.names[self.to_move]} has no move."))
        elif self.history.count(position.digest) >= REPETITIONS:
            self._end(Outcome((), "The position came up for the third time."))
        elif self.quiet_moves >= QUIET_LIMIT:
            self._end(Outcome((), f"{QUIET_LIMIT} moves went by without a capture."))

    def _end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        if self.log is not None:
            seat = outcome.winners[0] if outcome.winners else NOBODY
            result = f"{self.names[seat]} wins." if outcome.winners else "The game is drawn."
            self.log.append(LogLine("end", seat, f"{outcome.reason} {result}"))

"""What the strong player would tell a person: a hint now, and afterwards the moves that cost most."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from deckbuilder.games.duell.game import Duell
from deckbuilder.games.protocol import Action, Game
from deckbuilder.games.setup import Setup
from deckbuilder.games.starting import start
from deckbuilder.players import duell_hints
from deckbuilder.players.strong import DEFAULT_PLAYOUTS, appraise
from deckbuilder.progress import Progress, silent


class Hint(NamedTuple):
    action: Action
    move: str
    """The action in words."""
    reason: str
    chance: float | None
    """The estimated chance of winning after it, from 0 to 1. Duell's search gives none."""


class Slip(NamedTuple):
    """A move that lowered its player's chances, judged by what they could see at the time."""

    step: int
    """How many actions came before it."""
    turn: int
    seat: int
    played: str
    better: str
    before: float
    """The chance of winning with the better move."""
    after: float

    @property
    def text(self) -> str:
        return f"Turn {self.turn}: {self.played} ({self.after:.0%}). Better: {self.better} ({self.before:.0%})."


def _chance(standing: float) -> float:
    return (standing + 1) / 2


def hint(game: Game, seed: int = 0, playouts: int | None = None) -> Hint:
    """For the seat that is to move, from its own view."""
    if isinstance(game, Duell):
        found = duell_hints.hint(game)
        return Hint(found.action, game.describe(found.action), found.reason, None)
    actions = game.resampled(game.to_move, seed).shortlist()
    best, *others = appraise(game, actions, seed, playouts or DEFAULT_PLAYOUTS)
    reason = f"Your chances are about {_chance(best.standing):.0%} after it"
    if others:
        reason += f", and {_chance(others[0].standing):.0%} after “{game.describe(others[0].action)}”"
    return Hint(best.action, game.describe(best.action), f"{reason}.", _chance(best.standing))


def worst_moves(
    setup: Setup,
    actions: Sequence[Action],
    seats: Collection[int],
    limit: int = 5,
    playouts: int | None = None,
    progress: Progress = silent,
) -> list[Slip]:
    """The moves of these seats where their chances fell most, the worst first."""
    game, slips = start(setup, logged=False), []
    for step, played in enumerate(actions):
        progress("Going through the moves", step, len(actions))
        if game.to_move in seats and played in game.legal_actions() and len(game.legal_actions()) > 1:
            options = list(dict.fromkeys([played, *game.shortlist()]))
            ranked = appraise(game, options, step, playouts or DEFAULT_PLAYOUTS)
            before, after = _chance(ranked[0].standing), _chance(dict(ranked)[played])
            if before - after >= 0.02:
                words = game.describe(played), game.describe(ranked[0].action)
                slips.append(Slip(step, game.turn, game.to_move, *words, before, after))
        game.apply(played)
    return sorted(slips, key=lambda slip: slip.after - slip.before)[:limit]

"""The player that plays its moves out in many guesses at the hidden cards."""

from typing import TypeGuard

from deckbuilder.games.chance import Chance
from deckbuilder.games.duel_monsters.duel import Duel
from deckbuilder.games.protocol import Action, Game
from deckbuilder.players.duel_monsters.pilot import decisions
from deckbuilder.players.duel_monsters.pilot.habits import TO_BATTLE
from deckbuilder.players.duel_monsters.pilot.memory import Memory
from deckbuilder.players.greedy import TurnLimit, allowed, idle, is_attack
from deckbuilder.players.judging import Foreseeable, judged
from deckbuilder.players.plans import greedy_move
from deckbuilder.players.playouts import appraise_by_playouts
from deckbuilder.players.tree import Appraisal, TreeSearch
from deckbuilder.players.trials import PlanSearch

DEFAULT_PLAYOUTS = 48
_SKETCHES_A_PLAYOUT = 4
"""The tree's playouts end on a sketch of the next turns, and so are much cheaper than those that play them."""


def is_race(game: Game) -> TypeGuard[Foreseeable]:
    return isinstance(game, Foreseeable) and game.is_race


def appraise(game: Game, seed: int, playouts: int, also: Action | None = None) -> list[Appraisal]:
    """The move to make, then others that were weighed in the same guesses. `also` is always one of them."""
    if duel := _piloted(game):
        return _appraised_by_the_pilot(duel, seed, playouts, also)
    game = judged(game)
    if is_race(game):
        return PlanSearch(game, seed, playouts).appraise(also)

    def weigh(only: Action | None) -> list[Appraisal]:
        if isinstance(game, Foreseeable):
            return TreeSearch(game, seed, _SKETCHES_A_PLAYOUT * playouts).appraise(only)
        return appraise_by_playouts(game, seed, playouts, only)

    best, *others = weigh(None)
    return [best, *weigh(also)[:1]] if also and also != best.action else [best, *others]


def _piloted(game: Game) -> Duel | None:
    return Duel(game.table) if isinstance(game, Duel) and decisions.is_piloted(game.table) else None


def _appraised_by_the_pilot(duel: Duel, seed: int, playouts: int, also: Action | None) -> list[Appraisal]:
    found: dict[Action, Appraisal] = {}

    def add(choices: list[decisions.Choice]) -> None:
        for choice in choices:
            action, *then = choice.actions
            # As in a judged duel, the first attack stands for entering the Battle Phase.
            if action == TO_BATTLE and (attack := next((each for each in then if is_attack(each)), None)):
                action, then = attack, then[then.index(attack) + 1 :]
            found.setdefault(action, Appraisal(action, choice.standing, tuple(then)))

    add(decisions.weigh(duel, seed, playouts, greedy_move))
    if also and also not in found:
        add(decisions.weigh(duel, seed, playouts, greedy_move, also))
    return list(found.values())


class _Intention:
    """The rest of a plan. It stands for as long as all goes as it did in the guess in which the plan was made."""

    def __init__(self, world: Game, actions: tuple[Action, ...]) -> None:
        self._world, self._actions = world.copy(), list(reversed(actions))

    def next_in(self, game: Game) -> Action | None:
        world, seat = self._world, game.to_move
        while world.outcome is None and not world.settled and world.to_move != seat:
            answers = world.legal_actions()
            world.apply(idle(answers) or answers[0])
        if not self._actions or world.to_move != seat or self._actions[-1] not in world.legal_actions():
            return None
        action = self._actions.pop()
        if action not in game.legal_actions() or world.view(seat) != game.view(seat):
            return None
        if world.describe(action) != game.describe(action):
            return None
        world.apply(action)
        return action


class StrongPlayer:
    def __init__(self, seed: int, playouts: int, memory: Memory) -> None:
        self._memory = memory
        self._seed = Chance(seed).below(2**62)
        self._playouts = playouts
        self._limit = TurnLimit()
        self._intention: _Intention | None = None

    def choose(self, game: Game) -> Action:
        if duel := _piloted(game):
            return decisions.choose(duel, self._seed, self._playouts, self._memory, greedy_move)
        game = judged(game)
        forced = self._limit.forced(game)
        if self._intention and (intended := self._intention.next_in(game)):
            return intended
        self._intention = None
        if forced:
            return forced
        seed = self._seed + game.turn
        actions = game.resampled(game.to_move, seed).shortlist()
        if len(actions) == 1:
            return allowed(game, actions[0])
        if not is_race(game):
            return allowed(game, appraise(game, seed, self._playouts)[0].action)
        search = PlanSearch(game, seed, self._playouts)
        best = search.appraise()[0]
        self._intention = _Intention(search.world, (best.action, *best.then))
        return self._intention.next_in(game) or allowed(game, best.action)

"""One decision: a plan for the player's own turn, or an answer in the opponent's."""

from statistics import fmean
from typing import NamedTuple

from deckbuilder.games.chance import Chance
from deckbuilder.games.duel_monsters.duel import Duel
from deckbuilder.games.duel_monsters.effects.planning import why_not
from deckbuilder.games.duel_monsters.model.enums import Phase
from deckbuilder.games.duel_monsters.model.state import Table
from deckbuilder.games.duel_monsters.observe import hidden
from deckbuilder.games.protocol import Action
from deckbuilder.players.duel_monsters.estimate.race import is_race
from deckbuilder.players.duel_monsters.evaluation import squashed
from deckbuilder.players.duel_monsters.lines.blind import to_end_of_turn
from deckbuilder.players.duel_monsters.lines.cyclic import Ending, Path
from deckbuilder.players.duel_monsters.lines.options import END, PASS, distinct, idle_answer
from deckbuilder.players.duel_monsters.pilot.balance import WIN, Balance
from deckbuilder.players.duel_monsters.pilot.habits import Habits, sets_of
from deckbuilder.players.duel_monsters.pilot.memory import Memory
from deckbuilder.players.duel_monsters.pilot.profiles import UNKNOWN_CARD, profile
from deckbuilder.players.duel_monsters.pilot.reflexes import Reflexes, Work
from deckbuilder.players.duel_monsters.pilot.rehearsal import (
    Intent,
    Rival,
    drawing_first,
    intents_of,
    rehearse,
    their_turn,
)
from deckbuilder.players.duel_monsters.pilot.turn_search import TurnSearch
from deckbuilder.players.duel_monsters.pilot.veiled import Veiled

_ACTIONS_A_PLAYOUT = 90
_FOR_TRIALS, _FOR_WAITING, _FOR_A_TURN = 0.1, 0.15, 6
"""In budgets of a decision."""
_MOST_DECISIONS = 600
"""After so many a turn is ended, lest two effects feed each other for ever."""
_PLANS, _WITHIN_REACH, _GUESSES, _TRUST = 4, 0.8, 8, 6
"""How many plans are tried in how many guesses, and for how many guesses a plan's own worth counts."""
_PLANS_IN_DANGER, _LOW_LIFE = 6, 1.3
_DEALS = 6
_CLEAR_LEAD = 6.0
_WHIM = 0.004
"""Choices whose standings are that close are picked between at random."""
_TEMPTING, _BLUFF_ONE_IN = -0.3, 3


class Choice(NamedTuple):
    standing: float
    """From -1 to 1."""
    actions: tuple[Action, ...]
    world: Duel | None = None
    """That in which the actions are a whole turn."""

    def intents(self) -> list[Intent]:
        return intents_of(self.world, self.actions, self.world.to_move) if self.world else []


def is_piloted(table: Table) -> bool:
    """A duel of two with chains and a Battle Phase."""
    return table.rules.timing.spell_speeds and table.rules.turn.phases != "one" and is_race(table)


def choose(game: Duel, seed: int, playouts: int, memory: Memory, rival: Rival) -> Action:
    actions, turn = game.listed_actions(), memory.turn(game)
    turn.decisions += len(actions) > 1
    if len(actions) == 1 or turn.decisions > _MOST_DECISIONS:
        return END if END in actions else idle_answer(game)
    if not (action := turn.intended(game)):
        # A turn that has to be planned again and again gets less each time.
        budget = playouts * _ACTIONS_A_PLAYOUT
        thought = Thought(
            game, seed, max(budget // 10, min(budget, (_FOR_A_TURN * budget - turn.spent) // 3)), memory, rival
        )
        best = thought.choices()[0]
        turn.spent += thought.work.spent
        turn.adopt(best.intents())
        action = turn.intended(game) or best.actions[0]
    if action == END and game.table.phase is not Phase.BATTLE:
        return _bluff(game, Chance(seed + game.turn)) or END
    return action if action in actions else idle_answer(game) if game.table.question else actions[-1]


def weigh(game: Duel, seed: int, playouts: int, rival: Rival, first: Action | None = None) -> list[Choice]:
    """The best first. With `first`, only those that begin with it."""
    return Thought(game, seed, playouts * _ACTIONS_A_PLAYOUT, Memory(), rival).choices(first)


def _bluff(game: Duel, chance: Chance) -> Action | None:
    """Now and then a spell is set that could have stayed in the hand, so that a set card need not be a trap."""
    table = game.table
    if any(each.seat == table.turn_seat and not (each.monster or each.face_up) for each in table.pieces.values()):
        return None
    cheap = [each for each in distinct(table, sets_of(game)) if _can_be_spared(table, each.card)]
    if not cheap or table.board.room(table, table.turn_seat, False) < 3 or chance.below(_BLUFF_ONE_IN):
        return None
    return min(cheap, key=lambda each: profile(table.cards[each.card]).held)


def _can_be_spared(table: Table, uid: int) -> bool:
    card, hand = table.cards[uid], table.sides[table.turn_seat].hand
    is_a_double = [table.cards[each] for each in hand].count(card) > 1
    return not profile(card).waits and (is_a_double or profile(card).held < UNKNOWN_CARD)


def _standing(lead: float) -> float:
    return max(-1.0, min(1.0, lead)) if abs(lead) > WIN * 0.8 else squashed(lead, _CLEAR_LEAD)


class Thought:
    """It looks at the real table only to make guesses from it."""

    def __init__(self, game: Duel, seed: int, budget: int, memory: Memory, rival: Rival) -> None:
        self._game, self._seat, self._budget, self._memory = game, game.to_move, budget, memory
        self._chance, self._rival, self.work = Chance(seed + game.turn), rival, Work()
        self._first_guess = self._guess()
        table = self._first_guess.table
        self._reflexes = Reflexes(Balance(table, self._seat), Habits(table, self._seat), self.work)

    def choices(self, first: Action | None = None) -> list[Choice]:
        options = [first] if first else self._reflexes.options(self._first_guess)
        if len(options) == 1 and not first:
            return [Choice(_standing(self._reflexes.balance.lead(self._first_guess.table)), (options[0],))]
        found = self._plans(first) if self._game.table.turn_seat == self._seat else self._answers(options)
        whims = {index: _WHIM * self._chance.below(100) / 100 for index in range(len(found))}
        ranked = sorted(
            whims, key=lambda index: -found[index].standing - whims[index] * (abs(found[index].standing) < 0.9)
        )
        return [found[index] for index in ranked]

    def _guess(self) -> Duel:
        for _ in range(_DEALS):
            table = hidden.resampled(self._game.table, self._seat, self._chance.below(2**62))
            if _is_plausible(table, self._seat):
                break
        return Duel(table)

    def _plans(self, first: Action | None) -> list[Choice]:
        guess, seat = self._first_guess, self._seat
        world, promise = Veiled(guess, seat), self._memory.promise(guess.table, seat)
        balance = Balance(guess.table, seat)
        balance.blanks = world.added
        reflexes = Reflexes(balance, Habits(guess.table, seat, promise.relevance(guess.table)), self.work)
        search = TurnSearch(world, reflexes, promise, self._budget)
        if ahead := self._memory.turn(self._game).ahead:
            search.consider(rehearse(world.game.copy(), ahead, reflexes))
        # A move may need what a hidden card really is, and then no plan can begin with it.
        endings = [] if first and world.game.refusal(first) else search.run(first)
        if endings and not first and (sooner := drawing_first(world.game, endings[0].path)):
            search.consider(rehearse(world.game.copy(), sooner, reflexes))
            endings = search.endings()
        if not endings:
            action = first or (reflexes.habits.closing(guess) if guess.settled else reflexes.options(guess)[0])
            return [Choice(_standing(self._reflexes.balance.lead(guess.table)), (action,))]
        return self._tried(world, endings, search.lucky)

    def _tried(self, world: Veiled, endings: list[Ending], lucky: set[Path]) -> list[Choice]:
        """The best few meet the same guesses, if those can tell something that the plan could not know."""
        table, seat, best = world.game.table, self._seat, endings[0].worth
        in_danger = best < WIN / 2 and table.sides[seat].life < _LOW_LIFE * self._reflexes.balance.scale
        reach, most = (WIN, _PLANS_IN_DANGER) if in_danger else (_WITHIN_REACH, _PLANS)
        is_a_gamble = endings[0].path in lucky
        safe = next((each for each in endings if each.path not in lucky), endings[0])
        # Turns that only differ in a copy or an order are worth the same.
        different = {round(each.worth, 1): each for each in reversed(endings) if each.worth > best - reach}
        endings = list(dict.fromkeys([*sorted(different.values(), key=lambda each: -each.worth)[:most], safe]))
        choices = [Choice(_standing(each.worth), each.path, world.game) for each in endings]
        lurks = any(not piece.face_up for piece in table.pieces.values() if piece.seat != seat)
        if len(choices) == 1 or not (in_danger or lurks or is_a_gamble):
            return choices
        plans = [each.intents() for each in choices]
        trust = 0.1 if is_a_gamble else 1.0 if in_danger else float(_TRUST)
        limit, tried = self.work.spent + _FOR_TRIALS * self._budget * (1 + in_danger), list[list[float]]()
        while len(tried) < _GUESSES and (len(tried) < 2 or self.work.spent < limit):
            guess = self._guess()
            tried.append([self._trial(guess, each, in_danger) for each in plans])
        return [
            each._replace(standing=(trust * each.standing + sum([row[n] for row in tried])) / (trust + len(tried)))
            for n, each in enumerate(choices)
        ]

    def _trial(self, guess: Duel, plan: list[Intent], with_their_turn: bool) -> float:
        game = guess.copy() if with_their_turn else to_end_of_turn(guess)
        rehearse(game, plan, self._reflexes)
        reflexes = self._reflexes
        return _standing(reflexes.balance.lead(game.table) if game.outcome else their_turn(game, reflexes, self._rival))

    def _answers(self, options: list[Action]) -> list[Choice]:
        reflexes, guesses = self._reflexes, [to_end_of_turn(self._first_guess)]
        leads = {each: reflexes.lead_after(guesses[0], each) for each in options}
        if PASS in leads and _may_come_again(self._game.table):
            uses = sorted([each for each in options if each != PASS], key=lambda each: -leads[each])[:2]
            uses = [each for each in uses if leads[each] > leads[PASS] + _TEMPTING]
            if uses and self._game.table.phase is not Phase.END:
                return self._now_or_later({each: leads[each] for each in (PASS, *uses)})
        return [Choice(_standing(leads[each] - 0.05 * n / len(options)), (each,)) for n, each in enumerate(options)]

    def _now_or_later(self, leads: dict[Action, float]) -> list[Choice]:
        """An interruption that is kept may meet something that matters more, which only the rest of the turn shows."""
        tried = {each: [_standing(lead)] for each, lead in leads.items()}
        limit = self.work.spent + _FOR_WAITING * self._budget
        for made in range(_GUESSES):
            if made >= 2 and self.work.spent >= limit:
                break
            guess = to_end_of_turn(self._guess())
            for action, standings in tried.items():
                game = guess.copy()
                self.work.apply(game, action)
                standings.append(_standing(their_turn(game, self._reflexes, self._rival)))
        return [Choice(fmean(standings), (action,)) for action, standings in tried.items()]


def _may_come_again(table: Table) -> bool:
    """A chance to respond, or an effect that an attack sets off, which the next attack would set off too."""
    purpose = table.question.purpose if table.question else ""
    return purpose == "response" or (purpose == "trigger" and table.battle is not None and not table.battle.step)


def _is_plausible(table: Table, seat: int) -> bool:
    """The opponent would not have activated an effect for which their hand and deck hold nothing."""
    links = [link for link in table.chain[-1:] if link.scope.you != seat]
    return not any(
        why_not(table, each.scope, (), table.cards[each.scope.source].ability(each.number).needs) for each in links
    )

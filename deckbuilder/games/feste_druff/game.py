"""Feste Druff on the game protocol: whose decision it is, and what follows each."""

from collections.abc import Sequence
from typing import Self

from deckbuilder.cards.names import counted, listed
from deckbuilder.games.feste_druff import combat, legality, verbs
from deckbuilder.games.feste_druff.deeds import carry_out, deeds_of
from deckbuilder.games.feste_druff.judgement import chance_of_winning
from deckbuilder.games.feste_druff.table import Table
from deckbuilder.games.feste_druff.view import (
    COUNTERING,
    DEFENDING,
    DISCARDING,
    OVER,
    PLAYING,
    AttackView,
    BrawlView,
    total,
    written_sum,
)
from deckbuilder.games.feste_druff.viewing import attack_view, brawler_view, card_view, deal_anew
from deckbuilder.games.protocol import NOBODY, SURRENDER, Action, IllegalAction, LogLine, Outcome
from deckbuilder.language.feste_druff.effects import PLAYED, TURN

LAST_ROUND = 100
_WHAT_NOW = {
    DISCARDING: "First discard what you do not want, and draw.",
    PLAYING: "Cards are discarded and drawn at the start of a turn, and no attack waits for an answer.",
    DEFENDING: "Answer the attack first, with a defence or by taking it.",
    COUNTERING: "Make the counter-attack first.",
    OVER: "The game is over.",
}


class Brawl:
    def __init__(self, table: Table, turn: int = 1, has_drawn: bool = False) -> None:
        self.table = table
        self.turn = turn
        self.round = (turn - 1) // len(table.seats) + 1
        self.outcome: Outcome | None = None
        self._first = table.turn_seat
        self._discarding = not has_drawn
        self._announce_turn()
        self._play_on()

    @property
    def log(self) -> list[LogLine] | None:
        return self.table.log

    @log.setter
    def log(self, lines: list[LogLine] | None) -> None:
        self.table.log = lines

    @property
    def seat_count(self) -> int:
        return len(self.table.seats)

    @property
    def to_move(self) -> int:
        return self.table.attacks[-1].target if self.table.attacks else self.table.turn_seat

    @property
    def settled(self) -> bool:
        return not self.table.attacks

    @property
    def step(self) -> str:
        if self.outcome:
            return OVER
        if self.table.attacks:
            return COUNTERING if self.table.attacks[-1].countered else DEFENDING
        return DISCARDING if self._discarding else PLAYING

    def legal_actions(self) -> list[Action]:
        """Reinforcements are listed in the order of the hand, and apply in any."""
        return self._actions(self.table.seats[self.to_move].hand)

    def shortlist(self) -> list[Action]:
        scripts = self.table.scripts
        return self._actions(list({scripts[uid]: uid for uid in self.table.seats[self.to_move].hand}.values()))

    def _actions(self, hand: Sequence[int]) -> list[Action]:
        table, seat, step = self.table, self.to_move, self.step
        if step == OVER:
            return []
        if step == DISCARDING:
            return [*(Action(verbs.DISCARD, uid) for uid in hand), verbs.DRAW]
        if step == DEFENDING:
            defences = [uid for uid in hand if table.scripts[uid].kind == "defence"]
            return [
                *(Action(verbs.PLAY, uid) for uid in defences if not legality.why_not_defend(table, uid)),
                verbs.TAKE_IT,
            ]
        options = legality.attacks(table, seat, hand, self.targets())
        attacks = [verbs.attack_action(cards[0], target, cards[1:]) for target, cards in options]
        if step == COUNTERING:
            return attacks
        plays = [Action(verbs.PLAY, uid) for uid in hand if not legality.why_not_play(table, seat, uid)]
        return [*plays, *attacks, verbs.END_TURN]

    def targets(self) -> list[int]:
        """The seats that the player to move may attack now."""
        if self.step == COUNTERING:
            return [self.table.attacks[-1].attacker]
        return self.table.opponents(self.to_move) if self.step == PLAYING and self.table.attacks_left else []

    def refusal(self, action: Action) -> str:
        """Why the rules refuse an action, if they do."""
        table, seat, step = self.table, self.to_move, self.step
        if action.verb == SURRENDER and step != OVER:
            return "" if action.target in (seat, *table.opponents(seat)) else "That player is not in the game."
        if action.verb == verbs.ATTACK and step in (PLAYING, COUNTERING):
            if step == COUNTERING and action.target not in self.targets():
                return "A counter-attack is made on the attacker."
            if step == PLAYING and not table.attacks_left:
                return f"{table.names[seat]} has already attacked this turn."
            try:
                return legality.why_not_attack(table, seat, action.target, self._cards(action))
            except IllegalAction as refused:
                return str(refused)
        if (action.verb, step) in ((verbs.DISCARD, DISCARDING), (verbs.PLAY, PLAYING), (verbs.PLAY, DEFENDING)):
            if action != Action(action.verb, action.card) or action.card not in table.seats[seat].hand:
                return f"{table.names[seat]} does not have that card."
            if step == DEFENDING:
                return legality.why_not_defend(table, action.card)
            return legality.why_not_play(table, seat, action.card) if step == PLAYING else ""
        closing = (action, step) in ((verbs.DRAW, DISCARDING), (verbs.END_TURN, PLAYING), (verbs.TAKE_IT, DEFENDING))
        return "" if closing else _WHAT_NOW[step]

    def apply(self, action: Action) -> None:
        if reason := self.refusal(action):
            raise IllegalAction(reason)
        table, seat = self.table, self.to_move
        if action.verb == verbs.ATTACK:
            combat.make(table, combat.composed(table, seat, action.target, self._cards(action)))
        elif action.verb == verbs.PLAY:
            self._play(seat, action.card)
        elif action.verb == verbs.DISCARD:
            table.seats[seat].hand.remove(action.card)
            table.discard(seat, action.card)
            table.say("detail", seat, f"{table.names[seat]} discards {table.cards[action.card].name}.")
        elif action.verb == verbs.PASS:
            table.attacks[-1] = table.attacks[-1]._replace(answered=True)
        elif action.verb == SURRENDER:
            table.say("move", action.target, f"{table.names[action.target]} gives up.")
            table.hurt(action.target, table.seats[action.target].life)
        elif action == verbs.DRAW:
            self._discarding = False
            if drawn := table.draw(seat, self.cards_to_draw()):
                table.say("detail", seat, f"{table.names[seat]} draws {counted(drawn, 'card')}.")
        else:
            self._next_turn()
        self._play_on()

    def cards_to_draw(self, discarded: int = 0) -> int:
        table, seat = self.table, self.table.turn_seat
        return max(0, table.rule(seat, "hand", table.hand_size) - len(table.seats[seat].hand) + discarded)

    def forecast(self, action: Action) -> str:
        attack = self.preview(action)
        taken = written_sum([total(attack.terms), *(-guard.amount for guard in attack.guards)])
        return f"Unless it is answered, {self.table.names[action.target]} takes {taken}."

    def preview(self, action: Action) -> AttackView:
        """A legal attack, and what it does if the target plays nothing."""
        attack = combat.composed(self.table, self.to_move, action.target, self._cards(action))
        return attack_view(self.table, combat.foreseen(self.table, attack))

    def describe(self, action: Action) -> str:
        table = self.table
        if action.verb == verbs.ATTACK:
            attack = combat.composed(table, self.to_move, action.target, self._cards(action))
            cards = listed([table.cards[uid].name for uid in attack.cards])
            return f"Attack {table.names[action.target]} with {cards} for {attack.damage}"
        if action.verb in (verbs.PLAY, verbs.DISCARD):
            laid_out = action.verb == verbs.PLAY and table.scripts[action.card].kind in ("style", "weapon")
            return f"{'Lay out' if laid_out else action.verb.capitalize()} {table.cards[action.card].name}"
        if action.verb == verbs.PASS:
            return f"Take {combat.foreseen(table, table.attacks[-1]).dealt} damage"
        if action == verbs.DRAW:
            return f"Draw {counted(self.cards_to_draw(), 'card')}" if self.cards_to_draw() else "Keep the hand"
        return "End the turn" if action.verb == verbs.END else "Give up"

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.table = self.table.copy()
        return twin

    def view(self, seat: int | None) -> BrawlView:
        table = self.table
        return BrawlView(
            self.turn,
            self.round,
            table.turn_seat,
            self.to_move,
            self.step,
            seats=tuple(brawler_view(table, each, seat in (None, each)) for each in range(self.seat_count)),
            full_life=table.full_life,
            pile_size=len(table.pile),
            discard_size=len(table.discards),
            last_discard=card_view(table, table.discards[-1][1]) if table.discards else None,
            attacks_left=table.attacks_left,
            attacks=tuple(attack_view(table, combat.foreseen(table, attack)) for attack in table.attacks),
            landed=tuple(attack_view(table, attack) for attack in table.landed),
        )

    def resampled(self, seat: int, seed: int) -> Self:
        twin = self.copy()
        deal_anew(twin.table, seat, seed)
        return twin

    def standing(self, seat: int) -> float:
        if self.outcome and not self.outcome.winners:
            return 0.0 if self.table.seats[seat].life or self._fell_last(seat) else -1.0
        return 2 * chance_of_winning(self.table, seat, self.step == DISCARDING and seat == self.to_move) - 1

    def _fell_last(self, seat: int) -> bool:
        return any(seat in (attack.attacker, attack.target) for attack in self.table.landed)

    def drawn(self, seat: int) -> frozenset[str]:
        held = self.table.seats[seat].held
        return frozenset(card.name for uid, card in enumerate(self.table.cards) if held >> uid & 1)

    @staticmethod
    def _cards(action: Action) -> tuple[int, ...]:
        return (action.card, *verbs.reinforcements_of(action))

    def _play(self, seat: int, uid: int) -> None:
        table, kind = self.table, self.table.scripts[uid].kind
        table.seats[seat].hand.remove(uid)
        laid_out = kind in ("style", "weapon")
        table.say("move", seat, f"{table.names[seat]} {'lays out' if laid_out else 'plays'} {table.cards[uid].name}.")
        if kind == "defence":
            combat.defend(table, uid)
            return
        if laid_out:
            table.lay_out(seat, uid)
        carry_out(table, deeds_of(table, (uid,)), PLAYED, seat)
        if not laid_out:
            table.discard(seat, uid)

    def _play_on(self) -> None:
        """Up to the next decision. Nobody has won while an attack is still to land."""
        table = self.table
        while table.attacks:
            attack = table.attacks[-1]
            choice = legality.can_counter(table, attack) if attack.countered else table.seats[attack.target].hand
            if choice and not attack.answered:
                return
            combat.land(table)
        while not self.outcome:
            standing = [seat for seat, player in enumerate(table.seats) if player.life]
            if len(standing) == 1:
                self._end(Outcome((standing[0],), f"{table.names[standing[0]]} is the last one standing."))
            elif not standing:
                self._end(Outcome((), "The last ones standing fell together."))
            elif table.turn_seat not in standing:
                self._next_turn()
            else:
                return

    def _next_turn(self) -> None:
        table, count = self.table, self.seat_count
        seat = table.opponents(table.turn_seat)[0]
        new_round = (seat - self._first) % count <= (table.turn_seat - self._first) % count
        if new_round and self.round >= LAST_ROUND:
            self._end(Outcome((), f"After {LAST_ROUND} rounds the landlord closes up."))
            return
        self.round += new_round
        self.turn += 1
        table.turn_seat, table.attacks_made, table.extra_attacks, self._discarding = seat, 0, 0, True
        self._announce_turn()
        if seat in table.skipping:
            table.skipping -= {seat}
            table.say("detail", seat, f"{table.names[seat]} misses the turn.")
            self._next_turn()
        else:
            carry_out(table, deeds_of(table, table.seats[seat].gear), TURN, seat)

    def _announce_turn(self) -> None:
        self.table.say("turn", self.table.turn_seat, f"Round {self.round}: {self.table.names[self.table.turn_seat]}")

    def _end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        winner = outcome.winners[0] if outcome.winners else NOBODY
        self.table.say("end", winner, outcome.reason if outcome.winners else f"{outcome.reason} The game is drawn.")

"""Where everything is in a game of Feste Druff. A card is its `uid`, an index into `Table.cards`."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import counted
from deckbuilder.games.chance import Chance
from deckbuilder.games.feste_druff.view import Term
from deckbuilder.games.protocol import NOBODY, LogLine
from deckbuilder.language.feste_druff import brawl_script
from deckbuilder.language.feste_druff.effects import ATTACKER, FOE, TARGET, BrawlScript, Deed, Test, name_key

_name_key = lru_cache(maxsize=1024)(name_key)


class Attack(NamedTuple):
    """All but the answer is fixed when the attack is made."""

    attacker: int
    target: int
    cards: tuple[int, ...]
    """The attack card or the weapon, then the reinforcements."""
    by_weapon: bool
    allowed_by: tuple[int, ...]
    """Of a counter-attack, the defence that it follows from."""
    terms: tuple[Term, ...] = ()
    damage: int = 0
    rules: frozenset[str] = frozenset()
    deeds: tuple[tuple[int, Deed], ...] = ()
    """Each after the card that it comes from."""
    defences: tuple[int, ...] = ()
    countered: bool = False
    answered: bool = False
    ignored: bool = False
    guards: tuple[Term, ...] = ()
    dealt: int = 0
    """These two are known once it has landed."""

    @property
    def counter(self) -> bool:
        return bool(self.allowed_by)

    @property
    def played(self) -> tuple[int, ...]:
        """The cards that lie with it, and are discarded when it is over."""
        return self.cards[self.by_weapon :] + self.defences


class Brawler:
    __slots__ = ("hand", "held", "life", "style", "weapon")

    def __init__(self, life: int, hand: list[int], style: int = NOBODY, weapon: int = NOBODY, held: int = 0) -> None:
        self.life, self.hand, self.style, self.weapon = life, hand, style, weapon
        self.held = held
        """A bit for each card that has been in the hand."""

    @property
    def gear(self) -> list[int]:
        return [uid for uid in (self.style, self.weapon) if uid != NOBODY]

    def take(self, uid: int) -> None:
        self.hand.append(uid)
        self.held |= 1 << uid


class Table:
    def __init__(self, cards: Iterable[Card], names: Iterable[str], life: int, hand_size: int, seed: int) -> None:
        self.cards = tuple(cards)
        self.scripts: tuple[BrawlScript, ...] = tuple(map(brawl_script, self.cards))
        self.names = tuple(names)
        self.full_life, self.hand_size = life, hand_size
        self.chance = Chance(seed)
        self.seats = [Brawler(life, []) for _ in self.names]
        self.pile: list[int] = []
        """Top last."""
        self.discards: list[tuple[int, int]] = []
        """Each card after the seat that discarded it."""
        self.attacks: list[Attack] = []
        self.landed: tuple[Attack, ...] = ()
        self.turn_seat = 0
        self.attacks_made = 0
        self.extra_attacks = 0
        self.skipping: frozenset[int] = frozenset()
        self.log: list[LogLine] | None = None

    def copy(self) -> "Table":
        twin = object.__new__(Table)
        twin.__dict__.update(self.__dict__)
        twin.chance = Chance(self.chance.state)
        twin.seats = [Brawler(seat.life, seat.hand[:], seat.style, seat.weapon, seat.held) for seat in self.seats]
        twin.pile, twin.discards, twin.attacks, twin.log = self.pile[:], self.discards[:], self.attacks[:], None
        return twin

    def say(self, kind: str, seat: int, text: str) -> None:
        if self.log is not None:
            self.log.append(LogLine(kind, seat, text))

    def opponents(self, seat: int) -> list[int]:
        """Those still standing, from the seat's left."""
        count = len(self.seats)
        return [other % count for other in range(seat + 1, seat + count) if self.seats[other % count].life]

    def player(self, who: str, owner: int, attack: Attack | None) -> int:
        if attack is None or who not in (ATTACKER, TARGET, FOE):
            return owner
        return attack.attacker if who == ATTACKER or (who == FOE and owner == attack.target) else attack.target

    def holds(self, tests: tuple[Test, ...], owner: int, attack: Attack | None = None) -> bool:
        return not tests or all(self._is_so(test, owner, attack) == test.wanted for test in tests)

    def answers_to(self, uids: Iterable[int], name: str) -> bool:
        key = _name_key(name)
        return any(key in self.scripts[uid].answers_to for uid in uids)

    def _is_so(self, test: Test, owner: int, attack: Attack | None) -> bool:
        what = test.what
        if test.who:
            player = self.seats[self.player(test.who, owner, attack)]
            if what == "shows":
                return self.answers_to(player.gear, test.name)
            if what == "life":
                return player.life <= test.number
            return (player.weapon if what == "armed" else player.style) != NOBODY
        if attack is None:
            return False
        if what == "with":
            return self.answers_to(attack.cards + attack.allowed_by, test.name)
        return {
            "by weapon": attack.by_weapon,
            "counter": attack.counter,
            "reinforced": len(attack.cards) > 1,
            "damage": attack.damage <= test.number,
            "hit": attack.dealt > 0,
        }[what]

    def rule(self, seat: int, name: str, usual: int) -> int:
        """A number of the rules, as a player's style and weapon change it."""
        rules = (rule for uid in self.seats[seat].gear for rule in self.scripts[uid].rules if rule.name == name)
        return max((rule.amount for rule in rules if self.holds(rule.tests, seat)), default=usual)

    @property
    def attacks_left(self) -> int:
        return max(0, self.rule(self.turn_seat, "attacks", 1) + self.extra_attacks - self.attacks_made)

    def discard(self, seat: int, uid: int) -> None:
        self.discards.append((seat, uid))

    def lay_out(self, seat: int, uid: int) -> None:
        kind = self.scripts[uid].kind
        self.strip(seat, kind)
        setattr(self.seats[seat], kind, uid)

    def strip(self, seat: int, kind: str) -> int:
        """Discards a player's "style" or "weapon", and tells which card that was."""
        uid: int = getattr(self.seats[seat], kind)
        if uid != NOBODY:
            setattr(self.seats[seat], kind, NOBODY)
            self.discard(seat, uid)
        return uid

    def draw(self, seat: int, count: int) -> int:
        """Tells how many cards there were to draw."""
        for drawn in range(count):
            if not self.pile:
                if not self.discards:
                    return drawn
                self.pile, self.discards = [uid for _, uid in self.discards], []
                self.chance.shuffle(self.pile)
                self.say(
                    "detail", NOBODY, f"The discards are shuffled into a new pile of {counted(len(self.pile), 'card')}."
                )
            self.seats[seat].take(self.pile.pop())
        return max(0, count)

    def hurt(self, seat: int, amount: int) -> None:
        player = self.seats[seat]
        if amount < player.life:
            player.life -= amount
        elif player.life:
            self.discards += [(seat, uid) for uid in player.hand + player.gear]
            player.life, player.hand, player.style, player.weapon = 0, [], NOBODY, NOBODY

    def state_of(self, seat: int) -> str:
        life = self.seats[seat].life
        return f"has {counted(life, 'hit point')} left" if life else "is out"

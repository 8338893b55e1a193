"""What a card of Feste Druff can say, as values."""

from dataclasses import dataclass
from typing import NamedTuple

from deckbuilder.cards.names import words
from deckbuilder.language.parser.tokens import lemma

YOU, FOE, ATTACKER, TARGET, OTHERS = "you", "foe", "attacker", "target", "others"
"""Players. The foe is the other party to an attack, whichever side the card is on."""


def name_key(name: str) -> str:
    """Alike for "Barbarian" and "barbarians"."""
    return " ".join(map(lemma, words(name)))


class Test(NamedTuple):
    """Of the attack: "with" a card of this name or type, "by weapon", "counter", "reinforced", "damage" of at most
    the number, "hit". Of a player: "shows" a laid-out card, "armed", "styled", "life" of at most the number.
    """

    what: str
    who: str = ""
    name: str = ""
    number: int = 0
    wanted: bool = True

    def negated(self) -> "Test":
        return self._replace(wanted=not self.wanted)


@dataclass(frozen=True)
class Effect:
    tests: tuple[Test, ...] = ()


@dataclass(frozen=True)
class Damage(Effect):
    """What an attack card or a weapon attacks for."""

    amount: int = 0


@dataclass(frozen=True)
class Bonus(Effect):
    amount: int = 0


@dataclass(frozen=True)
class Guard(Effect):
    """A defence value."""

    amount: int = 0
    halves: bool = False
    """Its value is half the attack's damage, rounded down."""


@dataclass(frozen=True)
class Ignore(Effect):
    pass


@dataclass(frozen=True)
class Counter(Effect):
    pass


@dataclass(frozen=True)
class Only(Effect):
    """The card can be played only if the tests hold."""


@dataclass(frozen=True)
class Rule(Effect):
    """Of an attack: one of `ATTACK_RULES`. Of a player: "attacks", "hand", "same names"."""

    name: str = ""
    amount: int = 0


ATTACK_RULES = ("pierces", "no counter", "no ignoring", "doubles")
USED_UP = "used up"
"""A deed that breaks a weapon, and goes without saying for a card that is played."""
PLAYED, BEFORE, AFTER, STRUCK, TURN = "played", "before defence", "after damage", "struck", "turn"


@dataclass(frozen=True)
class Deed(Effect):
    """One of "heal", "overheal", "hurt", "draw", "drop", "disarm", "unstyle", "steal", "skip" and "again"."""

    what: str = ""
    who: str = YOU
    amount: int = 1
    when: str = ""


@dataclass(frozen=True, eq=False)
class BrawlScript:
    """A whole card. Copies of a card share one script, so scripts compare by identity."""

    kind: str
    """Empty for a card of another game."""
    automated: bool = True
    damage: int = 0
    bonuses: tuple[Bonus, ...] = ()
    guards: tuple[Guard, ...] = ()
    ignores: tuple[Ignore, ...] = ()
    counters: tuple[Counter, ...] = ()
    only: tuple[Test, ...] = ()
    rules: tuple[Rule, ...] = ()
    deeds: tuple[Deed, ...] = ()
    name: str = ""
    answers_to: frozenset[str] = frozenset()
    """Its name and its types, each as a `name_key`."""

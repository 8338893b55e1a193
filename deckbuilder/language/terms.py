"""What a text can speak of: cards, amounts, conditions, moments and durations. All are plain values.

Players are named by a word: "you", "opponent", "each", "they" (the one last spoken of), "turn" (whose turn it is),
"actor" (who carries out the step), "controller" and "owner" (of the card last spoken of).
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Has:
    """The card has one of these tags."""

    tags: frozenset[str]
    label: str
    visible_face_down: bool = False


@dataclass(frozen=True, slots=True)
class InState:
    state: str


@dataclass(frozen=True, slots=True)
class Measures:
    figure: str
    comparison: str
    amount: "Amount"


@dataclass(frozen=True, slots=True)
class InArchetype:
    name: str


@dataclass(frozen=True, slots=True)
class Related:
    """The card "is" one of the others, or is their "namesake", "attached" to them or "wearing" them."""

    relation: str
    others: "Cards"


@dataclass(frozen=True, slots=True)
class Fails:
    tests: tuple["Test", ...]


@dataclass(frozen=True, slots=True)
class Either:
    choices: tuple[tuple["Test", ...], ...]


Test = Has | InState | Measures | InArchetype | Related | Fails | Either


@dataclass(frozen=True, slots=True)
class Cards:
    """A selector: the cards that `ref` points to, else those in `places`, that pass the tests."""

    ref: str = ""
    tests: tuple[Test, ...] = ()
    places: tuple[str, ...] = ()
    whose: str = ""
    count: "Amount | None" = None
    """None takes them all."""
    up_to: bool = False
    pick: str = ""
    """"random", "top" (of a deck), or "most" (as many as can be); else the actor chooses."""
    extreme: tuple[str, str] | None = None
    """Only those with the "highest" or "lowest" of a figure."""
    also: tuple["Cards", ...] = ()


SELF = Cards("self")
IT = Cards("it")
THAT = Cards("that")
EQUIPPED = Cards("equipped")
ATTACKER = Cards("attacker")
ATTACKED = Cards("attacked")
FOE = Cards("foe")
PAID = Cards("paid")
ANY_NUMBER = 99


@dataclass(frozen=True, slots=True)
class NumberOf:
    cards: Cards


@dataclass(frozen=True, slots=True)
class FigureOf:
    """The sum of a figure: "attack", "defense", "level", "original attack", "original defense" or "counters"."""

    figure: str
    cards: Cards


@dataclass(frozen=True, slots=True)
class LifeOf:
    player: str


@dataclass(frozen=True, slots=True)
class Result:
    """What the last step or the trigger counted: cards moved, damage done, pips rolled, heads tossed."""


@dataclass(frozen=True, slots=True)
class Formula:
    """Two amounts joined by "+", "-", "*" or "/". Division rounds down."""

    left: "Amount"
    operator: str
    right: "Amount"


Amount = int | NumberOf | FigureOf | LifeOf | Result | Formula
RESULT = Result()


@dataclass(frozen=True, slots=True)
class Compares:
    left: Amount
    comparison: str
    right: Amount


@dataclass(frozen=True, slots=True)
class Now:
    """One of "your turn", "opponent's turn", "battle", and "done": the step before succeeded."""

    what: str


@dataclass(frozen=True, slots=True)
class Unless:
    conditions: tuple["Condition", ...]


@dataclass(frozen=True, slots=True)
class AnyHolds:
    choices: tuple[tuple["Condition", ...], ...]


Condition = Compares | Now | Unless | AnyHolds
DONE = Now("done")


def exists(cards: Cards) -> Compares:
    return Compares(NumberOf(cards), ">=", 1)


STILL_HERE = exists(Cards("self", (InState("face-up"),)))


@dataclass(frozen=True, slots=True)
class Trigger:
    """A kind of event. Of each set in `marks`, the event must bear one."""

    event: str
    cards: Cards | None = None
    other: Cards | None = None
    role: str = "card"
    """Whether `cards` is the event's "card", its "other" card, or "either"."""
    player: str = ""
    marks: tuple[frozenset[str], ...] = ()


@dataclass(frozen=True, slots=True)
class Until:
    """The end of this "battle", this "turn", or the `count`th "next turn" of a player, or its "start"."""

    moment: str
    player: str = ""
    count: int = 1
    only_then: bool = False
    """The effect holds during that last turn alone."""


THIS_TURN = Until("turn")
THIS_BATTLE = Until("battle")

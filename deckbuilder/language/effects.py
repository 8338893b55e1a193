"""What a text can make happen: standing effects, and the steps of an ability."""

from dataclasses import dataclass

from deckbuilder.cards.card import Card
from deckbuilder.language.terms import Amount, Cards, Condition, Trigger, Until


@dataclass(frozen=True, slots=True)
class Boost:
    """Changes a figure: "+" adds the amount, "=" sets it, "%" scales it."""

    cards: Cards
    figure: str
    operator: str
    amount: Amount


@dataclass(frozen=True, slots=True)
class CardRule:
    """A rule, named in `CARD_RULES`, that holds for these cards, perhaps only `against` others."""

    rule: str
    cards: Cards
    against: Cards | None = None
    amount: Amount = 0


@dataclass(frozen=True, slots=True)
class PlayerRule:
    """A rule, named in `PLAYER_RULES`, that holds for these players, perhaps only `about` some cards."""

    rule: str
    player: str
    about: Cards | None = None
    amount: int = 0


@dataclass(frozen=True, slots=True)
class Becomes:
    """The cards get a type, attribute or name in place of their own. With no value, the one that was declared."""

    cards: Cards
    field: str
    value: str = ""


@dataclass(frozen=True, slots=True)
class Landscape:
    """The whole field is of this terrain. A flat bonus takes the place of the field power source."""

    terrain: str
    flat_bonus: int = 0


Effect = Boost | CardRule | PlayerRule | Becomes | Landscape

CARD_RULES = {
    "no-attack": "cannot attack",
    "no-direct-attack": "cannot attack directly",
    "direct": "can attack directly",
    "extra-attacks": "gets further attacks",
    "attacks-all": "can attack every opposing monster once",
    "attack-cost": "costs life to attack with",
    "pierces": "deals piercing damage",
    "no-mode-change": "cannot change mode",
    "unattackable": "cannot be attacked",
    "no-obstacle": "does not prevent direct attacks",
    "battle-proof": "cannot be destroyed by battle",
    "effect-proof": "cannot be destroyed by effects",
    "unaffected": "is unaffected by effects",
    "untargetable": "cannot be targeted by effects",
    "harmless-battles": "costs its controller no life in battle",
    "reflects-damage": "passes its controller's battle damage to the opponent",
    "damage-percent": "deals scaled battle damage",
    "negates-victims": "negates the effects of monsters that it destroys by battle",
    "banishes-victims": "banishes monsters that it destroys by battle",
    "negated": "has its effects negated",
    "no-activation": "cannot be activated",
    "no-effect-activation": "cannot activate its effects",
    "borrowed": "is under your control",
    "no-control-change": "cannot change control",
    "no-sacrifice": "cannot be sacrificed",
    "no-summon-sacrifice": "cannot be sacrificed for a summon",
    "double-sacrifice": "counts as two sacrifices",
    "perishes": "is destroyed",
    "banished-instead": "is banished instead of going to the graveyard",
    "no-move": "cannot move",
    "grounded": "loses its flight",
    "damp": "is dampened",
    "anti-magic": "has anti-magic armour",
    "absorbs-electricity": "absorbs electric attacks",
    "may-hide": "may hide",
    "tunnel-attack": "can attack down a tunnel",
}
PLAYER_RULES = {
    "no-battle-damage": "takes no battle damage",
    "no-effect-damage": "takes no effect damage",
    "no-normal-summon": "cannot Normal Summon",
    "no-special-summon": "cannot Special Summon",
    "no-flip-summon": "cannot Flip Summon",
    "no-set": "cannot Set monsters",
    "open-hand": "shows their hand",
    "hand-limit": "has another hand limit",
    "lit": "cannot hide monsters in darkness",
    "skips-draw": "skips the Draw Phase",
    "skips-standby": "skips the Standby Phase",
}


@dataclass(frozen=True, slots=True)
class Lasting:
    """Starts an effect. As a sentence of its own on a card that stays, it holds while the card is face up."""

    effect: Effect
    until: Until | None = None
    conditions: tuple[Condition, ...] = ()


@dataclass(frozen=True, slots=True)
class Choose:
    cards: Cards
    targeting: bool = False


@dataclass(frozen=True, slots=True)
class Send:
    """Moves cards to "graveyard", "banished", "hand", "your hand", "deck" (shuffled), "top" or "bottom"."""

    cards: Cards
    to: str
    how: str = ""
    """"destroy", "discard" or "sacrifice", where it matters."""


@dataclass(frozen=True, slots=True)
class Draw:
    amount: Amount


@dataclass(frozen=True, slots=True)
class ChangeLife:
    """One of "damage", "gain", "lose", "pay" and "set"."""

    how: str
    player: str
    amount: Amount


@dataclass(frozen=True, slots=True)
class Arrival:
    """How a summoned monster comes. With no mode, the player chooses."""

    mode: str = ""
    face_down: bool = False
    side: str = "actor"


@dataclass(frozen=True, slots=True)
class Summon:
    cards: Cards
    arrival: Arrival = Arrival()
    proper: bool = False
    """This is the monster's own way to be summoned, or its summoning conditions are ignored."""
    returning: bool = False
    """It only comes back as it left, which is no summon."""


@dataclass(frozen=True, slots=True)
class MakeTokens:
    token: Card
    amount: Amount
    arrival: Arrival = Arrival()


@dataclass(frozen=True, slots=True)
class Fuse:
    monster: Cards
    materials: Cards
    materials_to: str = "graveyard"


@dataclass(frozen=True, slots=True)
class Ritual:
    """Sacrifices monsters whose levels add up to `levels`, or with none given, to the monster's own."""

    monster: Cards
    sacrifices: Cards
    levels: int = 0
    exactly: bool = False


@dataclass(frozen=True, slots=True)
class Turn:
    """Sets the mode ("attack", "defense" or the "other" one) and the face ("up" or "down"); empty leaves it."""

    cards: Cards
    mode: str = ""
    face: str = ""


@dataclass(frozen=True, slots=True)
class GiveControl:
    cards: Cards
    player: str


@dataclass(frozen=True, slots=True)
class SwapControl:
    first: Cards
    second: Cards


@dataclass(frozen=True, slots=True)
class Equip:
    cards: Cards
    host: Cards


@dataclass(frozen=True, slots=True)
class SetCard:
    cards: Cards


@dataclass(frozen=True, slots=True)
class Negate:
    """The "attack", the "activation" or the "summon" being answered; "either" of the last two."""

    what: str


@dataclass(frozen=True, slots=True)
class Redirect:
    """The attack goes to another monster, or with none, to its target's controller."""

    cards: Cards | None


@dataclass(frozen=True, slots=True)
class AddCounters:
    cards: Cards
    amount: int
    most: int = 0


@dataclass(frozen=True, slots=True)
class Look:
    cards: Cards
    public: bool = False


@dataclass(frozen=True, slots=True)
class Arrange:
    """The actor puts these cards of a deck back on top in any order."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Dig:
    """Turns up cards from the top of the deck until one fits; it becomes "it", and those before it "the rest"."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Shuffle:
    player: str


@dataclass(frozen=True, slots=True)
class Chance:
    """Rolls a "die" or tosses a "coin". The result is the pips, or the number of heads or right calls."""

    what: str
    times: int = 1


@dataclass(frozen=True, slots=True)
class Declare:
    """The actor names a "type", an "attribute", a "kind" or a card's "name"."""

    field: str


@dataclass(frozen=True, slots=True)
class Reshape:
    """Changes zones of one terrain (any, if empty) to another: `count` of them, all, or those `beside` it."""

    old: str
    new: str
    count: int | None = None
    beside: bool = False


@dataclass(frozen=True, slots=True)
class Dampen:
    terrain: str


@dataclass(frozen=True, slots=True)
class Win:
    pass


@dataclass(frozen=True, slots=True)
class If:
    conditions: tuple[Condition, ...]
    steps: tuple["Step", ...]
    otherwise: tuple["Step", ...] = ()


@dataclass(frozen=True, slots=True)
class May:
    steps: tuple["Step", ...]


@dataclass(frozen=True, slots=True)
class As:
    """The steps are carried out by another player, or by each."""

    player: str
    steps: tuple["Step", ...]


@dataclass(frozen=True, slots=True)
class Later:
    """The steps wait for the `count`th event of a kind."""

    trigger: Trigger
    steps: tuple["Step", ...]
    count: int = 1
    next_turn: bool = False


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    setup: tuple["Step", ...]
    steps: tuple["Step", ...]


@dataclass(frozen=True, slots=True)
class OneOf:
    """Among the costs it asks for an option and sets that up; among the steps it carries that option out."""

    options: tuple[Option, ...] = ()


Step = (
    Lasting | Choose | Send | Draw | ChangeLife | Summon | MakeTokens | Fuse | Ritual | Turn | GiveControl | SwapControl
    | Equip | SetCard | Negate | Redirect | AddCounters | Look | Arrange | Dig | Shuffle | Chance | Declare | Reshape
    | Dampen | Win | If | May | As | Later | OneOf
)  # fmt: skip
Steps = tuple[Step, ...]

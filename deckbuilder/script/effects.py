"""What a text can make happen: standing effects, and the steps of an ability."""

from deckbuilder.cards.card import Card
from deckbuilder.script.rule_names import CardRuleName, PlayerRuleName
from deckbuilder.script.terms import Amount, Cards, Condition, Trigger, Until
from deckbuilder.script.values import frozen
from deckbuilder.script.words import Destination, Manner, Negated


@frozen
class Boost:
    """Changes a figure: "+" adds the amount, "=" sets it, "%" scales it."""

    cards: Cards
    figure: str
    operator: str
    amount: Amount


@frozen
class CardRule:
    """A rule, named in `CARD_RULES`, that holds for these cards, perhaps only `against` others."""

    rule: CardRuleName
    cards: Cards
    against: Cards | None = None
    amount: Amount = 0
    cost: tuple["Step", ...] = ()


@frozen
class PlayerRule:
    """A rule, named in `PLAYER_RULES`, that holds for these players, perhaps only `about` some cards."""

    rule: PlayerRuleName
    player: str
    about: Cards | None = None
    amount: int = 0


@frozen
class Becomes:
    """The cards get a type, attribute or name in place of their own. With no value, the one that was declared."""

    cards: Cards
    field: str
    value: str = ""
    besides: bool = False
    """They keep their own too."""


@frozen
class Landscape:
    """The whole field is of this terrain. A flat bonus takes the place of the field power source."""

    terrain: str
    flat_bonus: int = 0


@frozen
class Instead:
    """A destruction, damage or gain does not happen, and the steps do; or a card that moves goes `to` elsewhere."""

    trigger: Trigger
    steps: tuple["Step", ...] = ()
    to: str = ""


Effect = Boost | CardRule | PlayerRule | Becomes | Landscape | Instead


@frozen
class Lasting:
    """Starts an effect. As a sentence of its own on a card that stays, it holds while the card is face up."""

    effect: Effect
    until: Until | None = None
    conditions: tuple[Condition, ...] = ()


@frozen
class Choose:
    cards: Cards
    targeting: bool = False


@frozen
class Send:
    """Moves cards to "graveyard", "banished", "hand", "your hand", "deck" (shuffled), "top" or "bottom"."""

    cards: Cards
    to: Destination
    how: Manner = ""
    """"destroy", "discard" or "sacrifice", or "detach" from under an Xyz monster, where it matters."""
    face_down: bool = False
    """Of banishing."""


@frozen
class Draw:
    amount: Amount


@frozen
class ChangeLife:
    """One of "damage", "gain", "lose", "pay" and "set"."""

    how: str
    player: str
    amount: Amount


@frozen
class Arrival:
    """How a summoned monster comes. With no mode, the player chooses; "either" is attack or face-down defence."""

    mode: str = ""
    face_down: bool = False
    side: str = "actor"


@frozen
class Summon:
    cards: Cards
    arrival: Arrival = Arrival()
    proper: bool = False
    """This is the monster's own way to be summoned, or its summoning conditions are ignored."""
    returning: bool = False
    """It only comes back as it left, which is no summon."""


@frozen
class NormalSummon:
    """With so many sacrifices in place of the usual number. An `extra` one leaves the turn's own monster unplayed."""

    cards: Cards
    sacrifices: int | None = None
    extra: bool = False
    may_set: bool = True


@frozen
class MakeTokens:
    token: Card
    amount: Amount
    arrival: Arrival = Arrival()


@frozen
class Fuse:
    monster: Cards
    materials: Cards
    materials_to: str = "graveyard"


@frozen
class Ritual:
    """Sacrifices monsters whose levels add up to `levels`, or with none given, to the monster's own."""

    monster: Cards
    sacrifices: Cards
    levels: int = 0
    exactly: bool = False


@frozen
class Turn:
    """Sets the mode ("attack", "defense" or the "other" one) and the face ("up" or "down"); empty leaves it."""

    cards: Cards
    mode: str = ""
    face: str = ""
    quietly: bool = False
    """Being turned face up sets off no effects."""


@frozen
class GiveControl:
    cards: Cards
    player: str


@frozen
class SwapControl:
    first: Cards
    second: Cards


@frozen
class Equip:
    cards: Cards
    host: Cards


@frozen
class SetCard:
    cards: Cards


@frozen
class Negate:
    """The "attack", the "activation", only the "effect", or the "summon" being answered; "either" an activation or a
    summon. "battle phase" ends that phase."""

    what: Negated


@frozen
class Redirect:
    """The attack goes to another monster, or with none, to its target's controller."""

    cards: Cards | None


@frozen
class AddCounters:
    cards: Cards
    amount: Amount
    kind: str = ""
    most: int = 0


@frozen
class RemoveCounters:
    """So many in all from these cards, or with no amount, every one."""

    cards: Cards
    amount: Amount | None
    kind: str = ""


@frozen
class Look:
    cards: Cards
    public: bool = False


@frozen
class Arrange:
    """The actor puts these cards of a deck back on top in any order."""

    cards: Cards


@frozen
class Dig:
    """Turns up cards from the top of the deck until one fits; it becomes "it", and those before it "the rest"."""

    cards: Cards


@frozen
class Shuffle:
    player: str


@frozen
class Chance:
    """Rolls a "die" or tosses a "coin". The result is the pips, or the number of heads or right calls."""

    what: str
    times: int = 1


@frozen
class Declare:
    """The actor names a "type", an "attribute", a "kind", a card's "name", or a "number" up to `most`."""

    field: str
    most: Amount = 0
    unit: int = 1


@frozen
class Reshape:
    """Changes zones of one terrain (any, if empty) to another: `count` of them, all, or those `beside` it."""

    old: str
    new: str
    count: int | None = None
    beside: bool = False


@frozen
class Dampen:
    terrain: str


@frozen
class RaiseMaze:
    """Turns a grid into a maze, for the rest of the duel."""


@frozen
class Then:
    """What follows happens after what came before, not together with it."""


@frozen
class Attach:
    """Puts cards under an Xyz monster as its materials."""

    cards: Cards
    host: Cards


@frozen
class Win:
    pass


@frozen
class If:
    conditions: tuple[Condition, ...]
    steps: tuple["Step", ...]
    otherwise: tuple["Step", ...] = ()


@frozen
class May:
    steps: tuple["Step", ...]


@frozen
class As:
    """The steps are carried out by another player, or by each."""

    player: str
    steps: tuple["Step", ...]


@frozen
class Later:
    """The steps wait for the `count`th event of a kind; or, for `each` one, of `count` at most if that is above 1."""

    trigger: Trigger
    steps: tuple["Step", ...]
    count: int = 1
    next_turn: bool = False
    this_turn: bool = False
    """They wait no longer than that."""


@frozen
class Option:
    label: str
    setup: tuple["Step", ...]
    steps: tuple["Step", ...]
    conditions: tuple[Condition, ...] = ()


@frozen
class OneOf:
    """Among the costs it asks for an option and sets that up; among the steps it carries that option out."""

    options: tuple[Option, ...] = ()
    late: bool = False
    """It does both at once, in the middle of an effect."""


Step = (
    Lasting | Choose | Send | Draw | ChangeLife | Summon | MakeTokens | Fuse | Ritual | Turn | GiveControl | SwapControl
    | Equip | SetCard | Negate | Redirect | AddCounters | Look | Arrange | Dig | Shuffle | Chance | Declare | Reshape
    | Dampen | RaiseMaze | Win | If | May | As | Later | OneOf | NormalSummon | RemoveCounters | Then | Attach
)  # fmt: skip
Steps = tuple[Step, ...]

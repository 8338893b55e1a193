"""What a text can make happen: standing effects, and the steps of an ability."""

from typing import TYPE_CHECKING

from deckbuilder.cards.card import Card
from deckbuilder.script.limits import Limit
from deckbuilder.script.rule_names import CardRuleName, PlayerRuleName
from deckbuilder.script.terms import ANY_NUMBER, Amount, Cards, Condition, Test, Trigger, Until
from deckbuilder.script.values import frozen
from deckbuilder.script.words import Destination, Manner, Method, Negated, Zone

if TYPE_CHECKING:
    from deckbuilder.script.abilities import Script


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
    limit: Limit | None = None
    """How often a permission can be made use of."""
    aimed: bool | None = None
    """It holds only against effects that target the card, or only against those that do not."""


@frozen
class PlayerRule:
    """A rule, named in `PLAYER_RULES`, that holds for these players, perhaps only `about` some cards."""

    rule: PlayerRuleName
    player: str
    about: Cards | None = None
    amount: int = 0
    method: Method = ""
    """Of a Special Summon that it forbids."""
    spared: Method = ""
    """Of a Special Summon that it does not forbid."""


@frozen
class Becomes:
    """The cards get a type, attribute, kind or name in place of their own: the value, that of the card that they are
    `like`, or the one that was declared."""

    cards: Cards
    field: str
    value: str = ""
    besides: bool = False
    """They keep their own too."""
    like: Cards | None = None


@frozen
class Grant:
    """The cards have the effects of a script besides their own, or those of the card that they are `like`."""

    cards: Cards
    script: "Script | None" = None
    like: Cards | None = None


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
    optional: bool = False
    limit: Limit | None = None
    saves_one: bool = False
    """Of several cards that would be destroyed together."""
    counts: bool = False
    """It happens all the same: the steps only say where a destroyed card goes, or come before an effect."""


Effect = Boost | CardRule | PlayerRule | Becomes | Grant | Landscape | Instead


@frozen
class Lasting:
    """Starts an effect. As a sentence of its own on a card that stays, it holds while the card is face up."""

    effect: Effect
    until: Until | None = None
    conditions: tuple[Condition, ...] = ()
    place: str = "field"
    """Where the card has to be for a standing effect: also "pendulum", a pile, or for a monster, the "back-row". With
    "under" and "used" the effect is that of the monster which has the card as material, or was summoned with it."""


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
    label: int = 0


@frozen
class ChangeLife:
    """One of "damage", "gain", "lose", "pay" and "set"."""

    how: str
    player: str
    amount: Amount


@frozen
class Arrival:
    """How a summoned monster comes. With no mode, the player chooses; "either" is attack or face-down defence, "any
    defense" is face up or down, and "any" is all three. The side may be "either" too."""

    mode: str = ""
    face_down: bool = False
    side: str = "actor"
    zone: Test | None = None
    """What has to be true of the monster in its zone, such as that an arrow points at it."""


@frozen
class Summon:
    cards: Cards
    arrival: Arrival = Arrival()
    proper: bool = False
    """This is the monster's own way to be summoned, or its summoning conditions are ignored."""
    returning: bool = False
    """It only comes back as it left, which is no summon."""
    method: Method = ""
    """The kind of summon that it is treated as."""
    over: Cards | None = None
    """The monsters that it is laid on, which become its materials together with theirs."""
    form: Card | None = None
    """What a spell or trap is as a monster."""


@frozen
class Perform:
    """A Synchro, Xyz or Link Summon by its procedure, out of these `materials`."""

    method: Method
    monster: Cards
    materials: Cards


@frozen
class NormalSummon:
    """With so many sacrifices in place of the usual number. An `extra` one leaves the turn's own monster unplayed."""

    cards: Cards
    sacrifices: int | None = None
    extra: bool = False
    may_set: bool = True
    offerings: Cards | None = None
    """What the sacrifices have to be."""


@frozen
class MakeTokens:
    token: Card
    amount: Amount
    arrival: Arrival = Arrival()
    label: int = 0


@frozen
class Fuse:
    monster: Cards
    materials: Cards
    materials_to: Destination = "graveyard"
    arrival: Arrival = Arrival()
    further: tuple["Further", ...] = ()


@frozen
class Further:
    """Cards that can be materials too while the conditions hold: so many at most, and only for such a monster."""

    cards: Cards
    to: Destination = "graveyard"
    most: int = ANY_NUMBER
    conditions: tuple[Condition, ...] = ()
    monster: Cards | None = None


@frozen
class Ritual:
    """Sacrifices monsters whose levels add up to `levels`, or with none given, to the monster's own."""

    monster: Cards
    sacrifices: Cards
    levels: int = 0
    exactly: bool = False
    figure: str = "level"
    """Or "attack", which then adds up in place of the levels."""
    materials_to: Destination = "graveyard"
    further: tuple[Further, ...] = ()
    arrival: Arrival = Arrival()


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
    zone: Test | None = None


@frozen
class SwapControl:
    first: Cards
    second: Cards


@frozen
class Equip:
    cards: Cards
    host: Cards
    loosely: bool = False
    """The text says "attach", which on a printed card means as material. It is gone once the text is compiled."""


@frozen
class SetCard:
    cards: Cards
    side: str = "actor"
    as_spell: bool = False
    """It may be a monster."""


@frozen
class Place:
    """Puts cards face up into the back row or the Field Zone, without activating them."""

    cards: Cards
    zone: Zone = "own"
    side: str = "actor"


@frozen
class Shift:
    """Moves a monster to another Main Monster Zone of its side."""

    cards: Cards
    zone: Test | None = None


@frozen
class ChooseZones:
    """The card remembers unused Main Monster Zones of a player, or of "each", for a rule that closes them."""

    player: str
    amount: Amount
    up_to: bool = False


@frozen
class Imitate:
    """Does what activating the card would do, without its cost."""

    cards: Cards


@frozen
class Negate:
    """The "attack", the "activation", only the "effect", or the "summon" being answered; "either" an activation or a
    summon. "battle phase" ends that phase."""

    what: Negated


@frozen
class Redirect:
    """The attack goes to another monster, or with none, to its target's controller. There is no replay."""

    cards: Cards | None


@frozen
class AddCounters:
    cards: Cards
    amount: Amount
    kind: str = ""
    most: int = 0
    spread: bool = False
    """A card is chosen for each counter."""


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
    least: int = 0
    among: tuple[str, ...] = ()
    """The only words that may be named."""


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
class Rewrite:
    """The effect that is answered does this instead, for its own player."""

    steps: tuple["Step", ...]


@frozen
class EndTurn:
    """The End Phase comes as soon as the chain is over."""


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
    until: Until | None = None
    """Or than the end of that turn."""


@frozen
class Option:
    label: str
    setup: tuple["Step", ...]
    steps: tuple["Step", ...]
    conditions: tuple[Condition, ...] = ()
    limit: Limit | None = None
    needs: tuple["Step", ...] = ()


@frozen
class OneOf:
    """Among the costs it asks for an option and sets that up; among the steps it carries that option out."""

    options: tuple[Option, ...] = ()
    late: bool = False
    """It does both at once, in the middle of an effect."""
    limit: Limit | None = None
    """That of each option."""
    chooser: str = "actor"


@frozen
class Cases:
    """Carries out, one after the other, every option whose conditions hold at the start."""

    options: tuple[Option, ...] = ()
    cards: Cards | None = None
    amount: Amount | None = None
    """What the options' labels are about, until they have been made into conditions."""


Step = (
    Lasting | Choose | Send | Draw | ChangeLife | Summon | MakeTokens | Fuse | Ritual | Turn | GiveControl | SwapControl
    | Equip | SetCard | Negate | Redirect | AddCounters | Look | Arrange | Dig | Shuffle | Chance | Declare | Reshape
    | Dampen | Win | EndTurn | Rewrite | If | May | As | Later | OneOf | NormalSummon | RemoveCounters | Then
    | Attach | Perform | Place
    | Shift | Cases | RaiseMaze | Imitate | ChooseZones
)  # fmt: skip
Steps = tuple[Step, ...]

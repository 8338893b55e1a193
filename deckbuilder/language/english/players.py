"""Phrases for players, and for the places where their cards are."""

from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.selectors import ANYTHING, BACK_ROW, FACE_UP, MONSTER, merge
from deckbuilder.script.terms import Cards, Has
from deckbuilder.script.values import replace


def _of_card(role: str, cards: Cards) -> str:
    return role if cards.ref == "it" else f"{role}:{cards.ref}"


def _joined(piles: Cards, more: Cards = ANYTHING) -> Cards | None:
    owner = merge(Cards(whose=piles.whose), Cards(whose=more.whose))
    return owner and replace(owner, places=piles.places + more.places)


def _field(whose: str = "", *tests: Has) -> Cards:
    return Cards(tests=tests, places=("field",), whose=whose)


phrases("keeper", {"controller": "controller", "[respective] [card] owner": "owner"})
phrases("player", {
    "you|yourself": "you", "they|that player|the players": "they",
    "your opponent|an opponent|the (opposing|other) (player|duelist)": "opponent",
    "the turn player": "turn", "their opponent": "other",
    "each player|both players|[both] you and your opponent [each]|all players|everyone": "each",
    "its {keeper}|the {keeper}": lambda keeper: keeper,
    "the {keeper} of {pronoun}|{pronoun}'s {keeper}": lambda keeper, pronoun: _of_card(keeper, pronoun),
    "the player (who|that) destroyed (it|this card)|the controller of the card that destroyed it": "controller:cause",
    "the player (who|that) (activated (it|the {_:description})|conducted the Summon|Summoned it)": "they",
})  # fmt: skip
phrases("whose", {
    "your [own]": "you", "your opponent's|[an] opponent's|an enemy's": "opponent", "their [own|respective]": "they",
    "(either|each|any|a) player's|both players'|either|any|[either] (your|you) or your opponent's": "each",
    "their opponent's": "other", "the turn player's": "turn",
    "(its|their|the) {keeper}'s": lambda keeper: keeper,
})  # fmt: skip
phrases("side", {"you": "you", "your opponent": "opponent", "they": "they"})
phrases("doer", {
    "you": "you", "your opponent|an opponent|an enemy": "opponent",
    "(a|either|any) player|you or your opponent|anyone": "",
})  # fmt: skip
phrases("nobody", {
    "you cannot": "you", "(your opponent|an opponent) cannot": "opponent", "they cannot": "they",
    "(neither|no) player can|nobody can|(you and your opponent|both players|players|a player) cannot": "each",
})  # fmt: skip
phrase("lp", "LP|Life Points|life|HP|health|hit points", True)
phrases("victim", {
    "{player}": lambda player: player,
    "{whose} {_:lp}": lambda whose: whose,
    "a player": "each",
})  # fmt: skip

phrase("comma_or", ", [or|and|and/or]|or|and|and/or|/|nor", True)
phrases("pile", {
    "hand": "hand", "[Main] Deck": "deck", "Graveyard|discard pile": "graveyard", "Extra Deck|Fusion Deck": "extra",
    "[side of the] field|side": "field",
})  # fmt: skip
phrases("piles", {
    "{whose} {pile}": lambda whose, pile: Cards(places=(pile,), whose=whose),
    "the {pile}": lambda pile: Cards(places=(pile,)),
})  # fmt: skip
phrases("more_piles", {
    "{_:comma_or} [in|on|from] [{whose}|the] {pile} [{more:more_piles}]": lambda pile, whose="", more=ANYTHING: (
        _joined(Cards(places=(pile,), whose=whose), more)
    ),
    "or face-up field": _field(),
})  # fmt: skip
phrases("controlled", {
    "[that] you [currently] control|under your control": _field("you"),
    "[that] your opponent [currently] controls|controlled by your opponent"
    "|your opponent controlled when this card was activated": _field("opponent"),
    "[that] they [currently] control": _field("they"),
    "the turn player controls": _field("turn"),
})  # fmt: skip
phrases("location", {
    "[that is] [currently] (in|on|from) {piles} [{more:more_piles}]": _joined,
    "{piles:controlled} [on the field] [{more:more_piles}]": _joined,
    "{piles:controlled} or is in {more:piles}": _joined,
    "that is on your side of the field when you activate this card": _field("you"),
    "on both sides of the field|in play": _field(),
    "(in|from) ({whose}|the) [Main] Monster Zone": lambda whose="": _field(whose, MONSTER),
    "(in|from) ({whose}|the) Spell & Trap [Card] Zone": lambda whose="": _field(whose, BACK_ROW),
    "your opponent currently has in their hand": Cards(places=("hand",), whose="opponent"),
    "that (is|have been) [currently] (banished|removed from play)": Cards(places=("banished",)),
    "[that is] face-up {location}": lambda location: merge(Cards(tests=(FACE_UP,)), location),
})  # fmt: skip

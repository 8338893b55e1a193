"""The built-in cards and decks of the duel games, without a library."""

from deckbuilder.cards import builtin
from deckbuilder.cards.deck import Decklist
from deckbuilder.cards.vocabulary import BRAWL_KINDS

_DUEL_CARDS = [card for card in builtin.cards() if set(card.kinds).isdisjoint(BRAWL_KINDS) and card.realm]
ROLEPLAY = [card for card in _DUEL_CARDS if card.id.startswith("roleplay-")]
MANGA = [card for card in _DUEL_CARDS if card.passcode or card.id.startswith("manga-")]
DUEL_DECKS = [deck for deck in builtin.decks() if deck.rules != "feste-druff"]
BY_NAME = {card.name: card for card in MANGA + ROLEPLAY}


def decklist(deck):
    return Decklist(deck, {ref: BY_NAME[ref.name] for ref in deck.refs()})

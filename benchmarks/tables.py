"""The decks that the benchmarks of the engine and the opponents play."""

import random

from deckbuilder.cards import builtin
from deckbuilder.cards.deck import Decklist
from deckbuilder.formats.reading import read_file
from deckbuilder.games.setup import Seat
from deckbuilder.language import understand


def built_in_seats(rules):
    cards = {card.id: card for card in builtin.cards()}
    decks = [deck for deck in builtin.decks() if deck.rules == rules.id]
    return [Seat.playing(Decklist(deck, {ref: cards[ref.card_id] for ref in deck.refs()})) for deck in decks]


class RealCards:
    """Decks of a catalogue's automated main-deck cards, each as likely as any other."""

    def __init__(self, cards):
        self._cards = cards

    @classmethod
    def of(cls, path):
        return cls([card for card in read_file(path).cards if not (card.in_extra_deck or card.is_token or card.alias)])

    def sample(self, size, seed):
        return RealCards(random.Random(seed).sample(self._cards, size))

    def seat(self, rules, seed):
        chance, main = random.Random(seed), []
        while len(main) < rules.deck.min:
            card = chance.choice(self._cards)
            if understand(card).automated:
                main.append(card)
        return Seat(f"Random deck {seed}", tuple(main))

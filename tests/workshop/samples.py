"""Cards and pictures for the tests of the workshop, the referee and packs."""

import io

from PIL import Image

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck, Ref

FOX = Card("Ember Fox", ("monster",), realm="books", attack=1500, defense=1200, text="This fighter can attack twice.")
RAIN = Card("Warm Rain", ("spell",), realm="books", text="You gain 700 life.")


def picture(colour="red", size=(8, 8)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


def deck_of(library, *cards, name="Foxes", rules="roleplay"):
    return library.decks.add(Deck(name, rules, main=tuple(map(Ref.to, cards))))


def named(library, name, edition="manga"):
    (card,) = library.cards.named(name, edition)
    return card

"""Where the faces on screen get their pictures."""

from deckbuilder.cards.card import Card
from deckbuilder.errors import InputError
from deckbuilder.print.picture_finder import PictureFinder, content
from deckbuilder.print.shelf import Shelf


def picture_bytes(library: Shelf, card: Card) -> bytes | None:
    """The card's own picture, else one from the library's picture folders."""
    source = PictureFinder(library.pictures).source(card)
    try:
        return None if source is None else content(source)
    except InputError:
        return None

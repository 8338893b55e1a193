"""Tying a deck from a file to the library's cards."""

from typing import TYPE_CHECKING

from deckbuilder.cards.deck import Deck
from deckbuilder.formats.contents import Contents, Skipped
from deckbuilder.rules.settings import Ruleset

if TYPE_CHECKING:
    from deckbuilder.db.library import Library


def adopt(
    library: "Library", contents: Contents, deck: Deck, rules: Ruleset | None = None
) -> tuple[Deck, list[Skipped]]:
    return library.adopt(deck, rules), []

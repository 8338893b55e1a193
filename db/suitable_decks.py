"""The decks to deal when a player has chosen only the rules."""

from itertools import islice

from deckbuilder.cards.deck import Deck
from deckbuilder.db.library import Library
from deckbuilder.rules.settings import Ruleset
from deckbuilder.rules.validation import validate


def suitable_decks(library: Library, rules: Ruleset, opened: Deck | None = None) -> list[Deck]:
    """The open deck if it suits, then those made for these rules, then legal ones that were made for similar rules."""
    rulesets, opened_id = library.rules.all(), opened.id if opened else None

    def is_akin(deck: Deck) -> bool:
        return deck.id == opened_id or rulesets.get(deck.rules, rules).words == rules.words

    def suits(deck: Deck) -> bool:
        if deck.id == opened_id and deck.rules == rules.id:
            return True
        return validate(library.decklist(deck, rules), rules, library.banlist_for(deck, rules)).legal

    decks = [deck for deck in library.decks.all() if deck.main]
    decks.sort(key=lambda deck: (deck.id != opened_id, deck.rules != rules.id, not is_akin(deck)))
    for candidates in (filter(is_akin, decks), decks):
        if legal := list(islice(filter(suits, candidates), rules.players.max)):
            return legal
    return decks[: rules.players.max]

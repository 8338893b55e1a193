"""A ban list as a query."""

from collections.abc import Iterable

from deckbuilder.cards.card import Card
from deckbuilder.query.tree import Among, Not, Query
from deckbuilder.rules.validation import KnownBanlist, copies_allowed


def allowed_by(known: KnownBanlist, kin: Iterable[Card]) -> Query:
    """The cards of which a deck may hold a copy. `kin` are those that share a name with a card on the list."""
    limit_of, cards = copies_allowed(known), [*known.cards.values(), *kin]
    if known.banlist.whitelist:
        return Among(frozenset(card.id for card in cards if limit_of(card)))
    return Not(Among(frozenset(card.id for card in cards if limit_of(card) == 0)))

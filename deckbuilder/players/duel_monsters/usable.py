"""What a card in the hand, or a set one, could do as the table lies, whoever's turn it is."""

from deckbuilder.games.duel_monsters.model.card_definition import ACTIVATION
from deckbuilder.games.duel_monsters.model.state import Table
from deckbuilder.games.duel_monsters.timing.activation import own_scope, why_unusable
from deckbuilder.script.abilities import Ability


def usable_abilities(table: Table, seat: int, uid: int) -> list[Ability]:
    """Those that wait for no event. A card in the deck is taken to be in the hand."""
    card = table.cards[uid]
    if card.is_monster:
        numbers = [number for number in card.at_will if card.ability(number).place == "hand"]
    else:
        numbers = [ACTIVATION] if card.automated and not card.activation.triggers else []
    return [card.ability(n) for n in numbers if not why_unusable(table, own_scope(table, uid, seat, n), n)]

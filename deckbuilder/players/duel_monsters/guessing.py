"""Guesses at an opposing hand that take into account that its cards were not played."""

from math import log

from deckbuilder.games.duel_monsters.actions.normal_summons import sacrifices_needed
from deckbuilder.games.duel_monsters.model.card_definition import CardDefinition
from deckbuilder.games.duel_monsters.model.state import Table
from deckbuilder.games.duel_monsters.observe import hidden
from deckbuilder.players.duel_monsters.gains import gain_of
from deckbuilder.players.duel_monsters.usable import usable_abilities
from deckbuilder.players.duel_monsters.worth import card_worth, scale_of, traits

_FINENESS = 2**30
_A_GOOD_MONSTER = 1.1


def guessed(table: Table, seat: int, seed: int) -> Table:
    """A resampled world in which the hands of those who have had a turn hold more of what one would hold back."""
    world = hidden.resampled(table, seat, seed)
    # A hand that collects cards to win holds back just those.
    if world.turn < len(world.sides) or world.roster.winning:
        return world
    cards = list(world.cards)
    in_use = hidden.cards_in_use(world, seat)
    for other in world.opponents(seat):
        side = world.sides[other]
        held = side.hand
        if other == world.turn_seat:
            held = held[:-1] if world.turn > len(world.sides) else []
        unseen = [
            uid
            for uid in (*held, *side.deck)
            if world.owner[uid] == other and uid not in in_use and not hidden.knows(world, seat, uid)
        ]
        # Weighted sampling without replacement, after Efraimidis and Spirakis.
        holding = _Holding(world, other)
        lots = [(-log((world.chance.below(_FINENESS) + 1) / _FINENESS) / holding.odds(uid), uid) for uid in unseen]
        pool = [cards[uid] for _, uid in sorted(lots)]
        in_hand = len([uid for uid in unseen if uid in held])
        rest = pool[in_hand:]
        world.chance.shuffle(rest)
        for uid, card in zip(unseen, pool[:in_hand] + rest, strict=True):
            cards[uid] = card
    world.cards = tuple(cards)
    world.survey()
    return world


class _Holding:
    """How likely a player is to have kept a card. The figures are about those of greedy, but rule nothing out."""

    def __init__(self, table: Table, seat: int) -> None:
        self._table, self._seat, self._scale = table, seat, scale_of(table)
        summons = [each for each in table.sides[seat].last_turn if each.kind == "summon" and each.seat == seat]
        self._summoned = next((table.cards[each.card] for each in summons if "normal" in each.marks), None)

    def odds(self, uid: int) -> float:
        """Beside those of a card that cannot be played."""
        card = self._table.cards[uid]
        if not card.is_monster and traits(card).answers:
            return 0.25
        gains = [gain_of(ability).total for ability in usable_abilities(self._table, self._seat, uid)]
        if gains and max(gains) > 0:
            return 0.25
        if not card.is_monster:
            return 0.6 if gains else 1.0
        return self._of_a_monster(card) if card.normal_summonable else 1.0

    def _of_a_monster(self, card: CardDefinition) -> float:
        table, summoned = self._table, self._summoned
        if sacrifices := sacrifices_needed(table.rules, card):
            spare = len(table.monsters(self._seat)) - sacrifices
            return 0.9 if spare < 0 else 0.65 if spare == 0 else 0.4
        worth = card_worth(card, self._scale)
        if summoned is None:
            return 0.15 if worth > _A_GOOD_MONSTER else 0.35
        if sacrifices_needed(table.rules, summoned):
            return 0.35
        return 0.18 if worth > card_worth(summoned, self._scale) else 0.65

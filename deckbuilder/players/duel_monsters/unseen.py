"""What a player may bring next, going by their deck list and by all that has been seen of it."""

from functools import lru_cache
from typing import NamedTuple

from deckbuilder.games.duel_monsters.actions import allowance
from deckbuilder.games.duel_monsters.model.card_definition import MONSTER, CardDefinition
from deckbuilder.games.duel_monsters.model.state import Table
from deckbuilder.players.duel_monsters.skirmish import favours
from deckbuilder.players.duel_monsters.worth import traits

_ANY_NUMBER = 99
_HELD_BACK = 0.4
"""A card that its holder has not played yet is less likely than a new one to be playable."""
_FACE_DOWN = 1.5
"""A face-down monster is a monster for certain, so it stands for more than one card."""


class Newcomer(NamedTuple):
    attack: int
    defense: int
    sacrifices: int


class _Costs(NamedTuple):
    sacrifice_levels: tuple[int, ...]
    god_sacrifices: int
    favoured: tuple[str, ...]
    bonus: int


class Unseen:
    """Which of the cards are in the hand is left to the odds, so every guess at the hand gives the same answers."""

    def __init__(self, table: Table, seat: int) -> None:
        side, their_turn = table.sides[seat], table.turn_seat == seat
        self._table, self._costs = table, _costs(table)
        self._cards = tuple([table.cards[uid] for uid in (*side.hand, *side.deck)])
        self._tries = len(side.hand) * (1.0 if table.turn < len(table.sides) else _HELD_BACK)
        self._tries += 0 if their_turn else table.rules.turn.draw
        self._spell_tries = 0.0 if their_turn else self._tries
        closed = table.has_attacked and table.rules.turn.attacks_last
        if table.board.walls or (their_turn and (closed or MONSTER in allowance.spent_kinds(table))):
            self._tries = 0.0

    def best_monster(self, luck: float, monsters: int, face_down: int) -> Newcomer | None:
        """The strongest that the player can field, when things go better for them only in the share `luck` of cases."""
        if not (tries := self._tries + _FACE_DOWN * face_down):
            return None
        ranked = _summonable(self._cards, self._costs, monsters)
        rank = int(len(self._cards) * (1 - (1 - luck) ** (1 / tries)))
        return ranked[rank] if rank < len(ranked) else None

    def share_above(self, attack: int, monsters: int) -> float:
        """Of the cards, those that the player could field with more ATK than this."""
        stronger = 0
        for each in _summonable(self._cards, self._costs, monsters):
            if each.attack <= attack:
                break
            stronger += 1
        return stronger / max(1, len(self._cards))

    def face_down_figures(self, stronger: float) -> tuple[int, int]:
        """The ATK and the DEF that only the share `stronger` of the player's monsters exceed."""
        ranked = _summonable(self._cards, self._costs, 0)
        if not ranked:
            return 0, 0
        rank = int(len(ranked) * stronger)
        return ranked[rank].attack, sorted([each.defense for each in ranked], reverse=True)[rank]

    def odds_of_removal(self) -> tuple[float, float]:
        """That the player has a spell that removes a monster, and that they have one that takes it."""
        removing, stealing = _removal_shares(self._cards) if self._cards else (0, 0)
        return 1 - (1 - removing) ** self._spell_tries, 1 - (1 - stealing) ** self._spell_tries


class Hand:
    """The same for a player whose hand is known."""

    def __init__(self, table: Table, seat: int) -> None:
        cards = tuple([table.cards[uid] for uid in table.sides[seat].hand])
        self._ranked = _summonable(cards, _costs(table), _ANY_NUMBER)

    def best_monster(self, monsters: int) -> Newcomer | None:
        return next((each for each in self._ranked if each.sacrifices <= monsters), None)


def _costs(table: Table) -> _Costs:
    summon, terrain = table.rules.summon, table.rules.terrain
    favoured = sum(terrain.favours.values(), ()) if table.terrain and terrain.map and not table.night else ()
    return _Costs(summon.sacrifice_levels, summon.god_sacrifices, favoured, terrain.bonus)


@lru_cache(maxsize=256)
def _removal_shares(cards: tuple[CardDefinition, ...]) -> tuple[float, float]:
    found = [traits(card) for card in cards]
    return sum(each.removes for each in found) / len(cards), sum(each.steals for each in found) / len(cards)


@lru_cache(maxsize=256)
def _summonable(cards: tuple[CardDefinition, ...], costs: _Costs, monsters: int) -> list[Newcomer]:
    """The strongest first, each in a zone that favours it."""
    found = []
    for card in cards:
        if card.normal_summonable:
            needed = costs.god_sacrifices if card.god else sum(card.level >= level for level in costs.sacrifice_levels)
            percent = 100 + costs.bonus if costs.favoured and favours(card, costs.favoured) else 100
            if needed <= monsters:
                found.append(Newcomer(card.attack * percent // 100, card.defense * percent // 100, needed))
    return sorted(found, reverse=True)

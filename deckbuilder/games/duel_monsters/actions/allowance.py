"""How many more cards of each kind can be played in this turn."""

from functools import lru_cache

from deckbuilder.games.duel_monsters.model.card_definition import MONSTER, SPELL, TRAP
from deckbuilder.games.duel_monsters.model.state import Table

KIND_NAMES = {MONSTER: "monster", SPELL: "spell", TRAP: "trap"}


@lru_cache(maxsize=4096)
def _spent_kinds(played: tuple[int, ...], limits: tuple[int, int, int]) -> frozenset[int]:
    """The sets of kinds of which no more can be played. A card of two kinds counts as whichever leaves more open."""

    def fit(cards: tuple[int, ...]) -> bool:
        room = {
            kinds: sum(limit for kind, limit in zip(KIND_NAMES, limits, strict=True) if kind & kinds)
            for kinds in range(1, 8)
        }
        return all(sum(card | kinds == kinds for card in cards) <= most for kinds, most in room.items())

    return frozenset(kinds for kinds in range(1, 8) if not fit((*played, kinds)))


def spent_kinds(table: Table) -> frozenset[int]:
    turn = table.rules.turn
    return _spent_kinds(table.played, (turn.monsters, turn.spells, turn.traps))

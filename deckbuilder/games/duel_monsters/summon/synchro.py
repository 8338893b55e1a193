"""What the rules ask of every Synchro Summon. Its text asks for the Tuner."""

from deckbuilder.games.duel_monsters.evaluate import continuous
from deckbuilder.games.duel_monsters.model.state import Table, Uids


def can_use(table: Table, monster: int, material: int) -> bool:
    return table.cards[material].has_level and continuous.figure(table, material, "level") < table.cards[monster].level


def adds_up(table: Table, monster: int, materials: Uids) -> bool:
    return sum(continuous.figure(table, uid, "level") for uid in materials) == table.cards[monster].level

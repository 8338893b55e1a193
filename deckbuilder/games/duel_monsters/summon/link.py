"""What the rules ask of every Link Summon."""

from deckbuilder.games.duel_monsters.model.state import Table, Uids


def can_use(table: Table, monster: int, material: int) -> bool:
    return True


def adds_up(table: Table, monster: int, materials: Uids) -> bool:
    """A Link monster counts as one, or as its rating."""
    totals = {0}
    for uid in materials:
        totals = {total + worth for total in totals for worth in (1, table.cards[uid].link_rating or 1)}
    return table.cards[monster].link_rating in totals

"""Giving cards the effects that other cards grant them."""

from deckbuilder.games.duel_monsters.evaluate import continuous
from deckbuilder.games.duel_monsters.model.state import Table


def hand_out(table: Table) -> None:
    if (table.in_force or continuous.in_force(table)).grants:
        for uid in list(table.pieces):
            card = table.cards[uid]
            new = tuple(script for script in dict.fromkeys(continuous.granted(table, uid)) if script not in card.gained)
            if new:
                table.redefine(uid, card.changed(card.gained + new, card.form))

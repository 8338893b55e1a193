"""Carrying out what cards do besides damage and defence."""

from collections.abc import Iterable

from deckbuilder.cards.names import counted
from deckbuilder.games.feste_druff.table import Attack, Table
from deckbuilder.games.protocol import NOBODY
from deckbuilder.language.feste_druff.effects import OTHERS, Deed


def deeds_of(table: Table, uids: Iterable[int]) -> tuple[tuple[int, Deed], ...]:
    return tuple([(uid, deed) for uid in uids for deed in table.scripts[uid].deeds])


def carry_out(
    table: Table, deeds: Iterable[tuple[int, Deed]], when: str, owner: int, attack: Attack | None = None
) -> None:
    for uid, deed in deeds:
        if deed.when == when and table.holds(deed.tests, owner, attack):
            for seat in table.opponents(owner) if deed.who == OTHERS else [table.player(deed.who, owner, attack)]:
                if table.seats[seat].life and (done := _do(table, deed, uid, owner, seat)):
                    table.say("detail", seat, f"{table.cards[uid].name}: {table.names[seat]} {done}.")


def _do(table: Table, deed: Deed, source: int, owner: int, seat: int) -> str:
    """Tells what happened to the seat, if anything did."""
    player = table.seats[seat]
    match deed.what:
        case "heal" | "overheal":
            gain = deed.amount if deed.what == "overheal" else max(0, min(deed.amount, table.full_life - player.life))
            player.life += gain
            return f"regains {counted(gain, 'hit point')}, and has {player.life}" if gain else ""
        case "hurt":
            table.hurt(seat, deed.amount)
            return f"loses {counted(deed.amount, 'hit point')}, and {table.state_of(seat)}"
        case "draw":
            return f"draws {counted(table.draw(seat, deed.amount), 'card')}"
        case "drop":
            count = min(deed.amount, len(player.hand))
            dropped = [player.hand.pop(table.chance.below(len(player.hand))) for _ in range(count)]
            table.discards += [(seat, uid) for uid in dropped]
            return f"discards {', '.join(table.cards[uid].name for uid in dropped)}" if dropped else ""
        case "disarm" | "unstyle":
            lost = table.strip(seat, "weapon" if deed.what == "disarm" else "style")
            return "" if lost == NOBODY else "discards it" if lost == source else f"loses {table.cards[lost].name}"
        case "steal" if player.weapon != NOBODY and table.seats[owner].life and seat != owner:
            weapon, player.weapon = player.weapon, NOBODY
            table.lay_out(owner, weapon)
            return f"loses {table.cards[weapon].name} to {table.names[owner]}"
        case "skip":
            table.skipping |= {seat}
            return "will miss the next turn"
        case "again" if seat == table.turn_seat:
            table.extra_attacks += 1
            return "may attack again"
    return ""

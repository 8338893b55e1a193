"""The playmat's zones. A piece has a slot in its row: the row's own from the left, then the special ones."""

from collections.abc import Iterable

EXTRA_SLOTS = (100, 101)
"""The Extra Monster Zones, from the left as the player who uses one sees them."""
FIELD_SLOT = 100
ARROWS = {
    "left": (-1, 0), "right": (1, 0), "top": (0, 1), "bottom": (0, -1),
    "top-left": (-1, 1), "top-right": (1, 1), "bottom-left": (-1, -1), "bottom-right": (1, -1),
}  # fmt: skip


def zone_name(slot: int, *, monster: bool) -> str:
    if slot in EXTRA_SLOTS:
        return f"x{EXTRA_SLOTS.index(slot) + 1}" if monster else "field"
    return f"{'m' if monster else 's'}{slot + 1}"


def slot_named(zone: str) -> int:
    if zone == "field":
        return FIELD_SLOT
    return EXTRA_SLOTS[int(zone[1:]) - 1] if zone[0] == "x" else int(zone[1:]) - 1


def opposite_extra_slot(slot: int) -> int:
    """The same Extra Monster Zone as the other player calls it."""
    return sum(EXTRA_SLOTS) - slot


def slots_pointed_at(slot: int, arrows: Iterable[str], width: int, *, own: bool) -> list[int]:
    """A player's Main Monster Zones at which a Link monster of theirs, or of their opponent's, points."""
    column, rank = ((1, width - 2)[EXTRA_SLOTS.index(slot)], 1) if slot in EXTRA_SLOTS else (slot, 0)
    squares = [(column + ARROWS[arrow][0], rank + ARROWS[arrow][1]) for arrow in arrows]
    if not own:
        squares = [(width - 1 - column, 2 - rank) for column, rank in squares]
    return [column for column, rank in squares if rank == 0 and 0 <= column < width]

"""The one die of Duell: its 24 ways of lying, and how it tumbles. North is towards rank 8, east towards file i."""

from typing import NamedTuple

Step = tuple[int, int]
NORTH, EAST, SOUTH, WEST = STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Die(NamedTuple):
    top: int
    south: int
    east: int

    @property
    def bottom(self) -> int:
        return 7 - self.top

    @property
    def north(self) -> int:
        return 7 - self.south

    @property
    def west(self) -> int:
        return 7 - self.east

    def tumbled(self, step: Step) -> "Die":
        if step == NORTH:
            return Die(self.south, self.bottom, self.east)
        if step == SOUTH:
            return Die(self.north, self.top, self.east)
        if step == EAST:
            return Die(self.west, self.south, self.top)
        return Die(self.east, self.south, self.bottom)

    def from_across(self) -> "Die":
        """As the player on the other side of the table sees it."""
        return Die(self.top, self.north, self.west)


def _all_ways(die: Die) -> tuple[Die, ...]:
    ways = {die}
    while more := {way.tumbled(step) for way in ways for step in STEPS} - ways:
        ways |= more
    return tuple(sorted(ways))


DIE = Die(top=5, south=3, east=6)
"""This fixes the arrangement of all faces."""
ORIENTATIONS = _all_ways(DIE)
HOME_RANK = (5, 1, 2, 6, None, 6, 2, 1, 5)
"""The top faces from the owner's left. None is the key."""
TOWARDS_OWNER = 3


def lying(top: int, south: int) -> Die | None:
    """None if the two faces are not neighbours."""
    return next((die for die in ORIENTATIONS if die[:2] == (top, south)), None)

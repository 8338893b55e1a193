"""What a reader tells the author of a text."""

from typing import NamedTuple


class Obstacle(NamedTuple):
    """The first part of a text that is not understood, and why. The span is empty if the text is not the reason."""

    start: int
    end: int
    reason: str
    suggestion: str = ""
    """The nearest wording that is understood, to take the place of the whole `sentence`."""
    sentence: tuple[int, int] = (0, 0)


class Explanation(NamedTuple):
    lines: tuple[str, ...]
    """In plain words, what the card does as far as it was understood."""
    obstacle: Obstacle | None = None
    left: tuple[str, ...] = ()
    """If a card that is not automated still plays its `lines` for a person, the effects that are theirs."""

    @property
    def automated(self) -> bool:
        return self.obstacle is None

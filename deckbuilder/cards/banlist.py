from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Banlist:
    name: str
    limits: Mapping[int, int]
    """Copies allowed, by passcode."""
    whitelist: bool = False
    names: Mapping[int, str] = field(default_factory=dict)
    """The comment on each passcode's line, which usually is the card's name."""
    points: Mapping[int, int] = field(default_factory=dict)
    """What each copy costs, by passcode."""
    point_limit: int | None = None

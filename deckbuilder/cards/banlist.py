from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Banlist:
    name: str
    limits: Mapping[int, int]
    """Copies allowed, by passcode."""
    whitelist: bool = False

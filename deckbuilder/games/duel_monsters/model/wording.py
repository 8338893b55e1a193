"""The engine speaks in the manga's words. A ruleset may have the card game's put in their place."""

import re
from collections.abc import Iterable

from deckbuilder.rules.settings import Ruleset

_CARD_GAME = {
    "attack mode": "Attack Position", "Attack mode": "Attack Position",
    "defence mode": "Defense Position", "Defence mode": "Defense Position",
    "mode": "position", "defence": "defense",
    "sacrifice": "Tribute", "Sacrifice": "Tribute", "sacrifices": "Tributes", "sacrificed": "Tributed",
    "sacrificing": "Tributing",
    "graveyard": "GY", "Graveyard": "GY", "life": "LP", "Life": "LP",
    "extra deck": "Extra Deck", "Extra deck": "Extra Deck",
}  # fmt: skip
_TERM = re.compile(rf"\b(?:{'|'.join(sorted(_CARD_GAME, key=len, reverse=True))})\b")


def speaks_card_game(rules: Ruleset | None) -> bool:
    return rules is not None and rules.words == "card game"


def worded(rules: Ruleset | None, text: str, quoted: Iterable[str] = ()) -> str:
    """What is `quoted`, such as the names of cards and players, stays as it is."""
    if not (speaks_card_game(rules) and _TERM.search(text)):
        return text
    kept = [found.span() for each in quoted if each in text for found in re.finditer(re.escape(each), text)]

    def replaced(term: re.Match[str]) -> str:
        is_quoted = any(start <= term.start() and term.end() <= end for start, end in kept)
        return term[0] if is_quoted else _CARD_GAME[term[0]]

    return _TERM.sub(replaced, text)

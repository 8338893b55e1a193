"""What a deck is made of, and what its hands look like."""

from collections import Counter
from collections.abc import Iterable, Sequence

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Line
from deckbuilder.cards.figures import figure_of
from deckbuilder.games.chance import Chance
from deckbuilder.rules.settings import Ruleset

ATTACK_BAND = 500
_HIGHEST_BAND = 4000
_HIGHEST_LEVEL = 12
NONE, UNKNOWN = "none", "?"
TITLES = {
    "kind": "Kind", "level": "Level", "attack": "ATK, in steps of 500", "attribute": "Attribute", "type": "Type",
    "realm": "Realm",
}  # fmt: skip

Counts = dict[str, int]


def makeup(lines: Sequence[Line], rules: Ruleset) -> dict[str, Counts]:
    """Copies by kind, level, attack, attribute, type and realm. A card with two values counts under each."""
    cards = [line.card for line in lines if line.card for _ in line.refs]
    monsters = [card for card in cards if card.is_monster]
    kinds = [rules.word(kind) for card in cards for kind in card.kinds]
    kinds += ["unknown" for line in lines if line.card is None for _ in line.refs]
    return {
        "kind": _commonest_first(kinds),
        "level": _levels(monsters),
        "attack": _attack_bands(monsters),
        "attribute": _commonest_first(value for card in monsters for value in card.attributes or (NONE,)),
        "type": _commonest_first(value for card in monsters for value in card.types or (NONE,)),
        "realm": _commonest_first(card.realm or NONE for card in cards),
    }


def shuffled(lines: Sequence[Line], seed: int) -> list[Line]:
    """One entry for each copy, the top of the deck first."""
    pile = [line for line in lines for _ in line.refs]
    Chance(seed).shuffle(pile)
    return pile


def _commonest_first(values: Iterable[str]) -> Counts:
    return dict(sorted(Counter(values).items(), key=lambda item: (item[0] == NONE, -item[1], item[0])))


def _levels(monsters: list[Card]) -> Counts:
    levels = [figure_of(card, "level") for card in monsters]
    found = Counter(min(level, _HIGHEST_LEVEL + 1) for level in levels if level is not None)
    span = range(min(1, *found), max(found) + 1) if found else ()
    counts = {f"{level}+" if level > _HIGHEST_LEVEL else str(level): found[level] for level in span}
    return counts | _commonest_first(NONE for level in levels if level is None)


def _attack_bands(monsters: list[Card]) -> Counts:
    """Each band is named by its lowest figure."""
    figures = [max(0, min(card.attack, _HIGHEST_BAND)) for card in monsters if card.attack is not None]
    found = Counter(figure - figure % ATTACK_BAND for figure in figures)
    span = range(0, max(found) + 1, ATTACK_BAND) if found else ()
    counts = {f"{band}+" if band == _HIGHEST_BAND else str(band): found[band] for band in span}
    return counts | _commonest_first(UNKNOWN for card in monsters if card.attack is None)

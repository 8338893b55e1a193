"""The ways in which a deck's cards can be grouped."""

from collections.abc import Callable, Iterable

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Line
from deckbuilder.cards.figures import level_name, level_words
from deckbuilder.cards.names import fold
from deckbuilder.cards.vocabulary import KINDS, heading
from deckbuilder.rules.settings import Ruleset

Group = tuple[int, str]
"""Its place among the groups, and its heading."""
_LAST = 10**10
_FIRST_PLACES = {"level": 0, "rank": _LAST // 3, "link": 2 * _LAST // 3}


def _by_kind(card: Card, rules: Ruleset) -> Group:
    kind = "equip" if "equip" in card.kinds and not card.is_monster else card.kinds[0]
    return KINDS.index(kind), rules.word(kind).capitalize()


def _by_level(card: Card, rules: Ruleset) -> Group:
    if card.level is None:
        return _rest(card, rules)
    return _FIRST_PLACES[level_name(card)] + card.level, level_words(card).capitalize()


def _by_property(field: str) -> Callable[[Card, Ruleset], Group]:
    def group(card: Card, rules: Ruleset) -> Group:
        values = card.properties()[field]
        return (0, heading(values[0])) if values else _rest(card, rules)

    return group


def _rest(card: Card, rules: Ruleset) -> Group:
    place, kind = _by_kind(card, rules)
    return _LAST + place, kind


GROUPINGS: dict[str, Callable[[Card, Ruleset], Group]] = {
    "kind": _by_kind,
    "level": _by_level,
    "type": _by_property("type"),
    "attribute": _by_property("attribute"),
    "realm": _by_property("realm"),
    "nothing": lambda card, rules: (0, ""),
}


def grouped(lines: Iterable[Line], grouping: str, rules: Ruleset) -> dict[str, list[Line]]:
    """The lines under each heading, by name. Placeholders come last."""
    groups: dict[Group, list[Line]] = {}
    for line in sorted(lines, key=lambda line: fold(line.name)):
        group = GROUPINGS[grouping](line.card, rules) if line.card else (2 * _LAST, "Not in the library")
        groups.setdefault(group, []).append(line)
    return {title: members for (_, title), members in sorted(groups.items())}

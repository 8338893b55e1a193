"""Making the cards that users see out of the layers below: sources, artworks, languages and edits."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from deckbuilder.cards.card import BUILT_IN, Card, Translation, passcode_id
from deckbuilder.cards.records import from_stored, quick_card, to_stored

Edition = Literal["manga", "imported"]


class Layer(NamedTuple):
    language: str
    card: Card


class UserEdit(NamedTuple):
    changes: dict[str, Any]
    copy_of_card: Card


class Archetypes:
    """A code is in an archetype if it has its low 12 bits and all its high bits."""

    def __init__(self, names: Mapping[int, str]) -> None:
        self._by_low_bits: dict[int, list[tuple[int, str]]] = {}
        for code, name in sorted(names.items()):
            self._by_low_bits.setdefault(code & 0xFFF, []).append((code, name))
        self._found: dict[tuple[int, ...], tuple[str, ...]] = {}

    def of(self, setcodes: tuple[int, ...]) -> tuple[str, ...]:
        if setcodes not in self._found:
            near = ((own, *each) for own in setcodes for each in self._by_low_bits.get(own & 0xFFF, ()))
            names = (part.strip() for own, code, name in near if own & code == code for part in name.split("|"))
            self._found[setcodes] = tuple(dict.fromkeys(filter(None, names)))
        return self._found[setcodes]


def edition_of(card: Card) -> Edition:
    return "manga" if card.origin == BUILT_IN else "imported"


def editions(
    card_id: str, layers: Sequence[Layer], edits: Mapping[str, UserEdit], archetypes: Archetypes
) -> dict[Edition, Card]:
    """The versions of one card, from its layers in rising order of precedence."""
    versions: dict[Edition, Card] = {}
    if len(layers) == 1 and not layers[0].card.alias:
        card = layers[0].card
        versions[edition_of(card)] = _with(card, id=card_id, archetypes=_archetypes(card, card.setcodes, archetypes))
    elif layers:
        versions = _merged(card_id, layers, archetypes)
    for edition in ("manga", "imported"):
        if edit := edits.get(edition):
            beneath = to_stored(versions.get(edition, edit.copy_of_card))
            versions[edition] = from_stored(beneath | edit.changes | {"id": card_id})
    return versions


def _merged(card_id: str, layers: Sequence[Layer], archetypes: Archetypes) -> dict[Edition, Card]:
    passcodes = {layer.card.passcode for layer in layers if layer.card.passcode}

    def is_own(alias: int | None) -> bool:
        return alias in passcodes or passcode_id(alias) == card_id

    manga = [layer.card for layer in layers if layer.card.origin == BUILT_IN]
    others = [layer for layer in layers if layer.card.origin != BUILT_IN]
    by_language = dict(sorted(others, key=lambda layer: not is_own(layer.card.alias)))
    names = list(dict.fromkeys(layer.card.name for layer in layers if layer.language == "en"))

    def version(card: Card, **changes: Any) -> Card:
        artworks, other_names = sorted(passcodes - {card.passcode}), (name for name in names if name != card.name)
        return _with(card, id=card_id, artworks=tuple(artworks), other_names=tuple(other_names), **changes)

    versions: dict[Edition, Card] = {}
    if manga:
        # The other languages translate the card game's text, not the manga's.
        translated = (Translation(language, card.name) for language, card in by_language.items() if language != "en")
        versions["manga"] = version(manga[-1], translations=tuple(translated))
    # English is the script, so another language is a version of its own only where there is nothing else.
    if "en" in by_language or (by_language and not manga):
        main = "en" if "en" in by_language else next(iter(by_language))
        card = by_language.pop(main)
        # A source that knows nothing of aliases or archetype codes does not take them away.
        aliases = [
            each.alias for language, each in others if language == main and each.alias and not is_own(each.alias)
        ]
        setcodes = tuple(code for layer in others for code in layer.card.setcodes)
        versions["imported"] = version(
            card,
            alias=aliases[-1] if aliases else None,
            archetypes=_archetypes(card, setcodes, archetypes),
            translations=tuple(_translation(language, other) for language, other in by_language.items()),
        )
    return versions


def _translation(language: str, card: Card) -> Translation:
    return Translation(language, card.name, "\n".join(filter(None, (card.pendulum_text, card.text))), card.flavor)


def _archetypes(card: Card, setcodes: tuple[int, ...], archetypes: Archetypes) -> tuple[str, ...]:
    coded = archetypes.of(setcodes)
    return tuple(dict.fromkeys(card.archetypes + coded)) if card.archetypes else coded


def _with(card: Card, **changes: Any) -> Card:
    values = vars(card) | changes
    values.pop("tags", None)
    return quick_card(values)

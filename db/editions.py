"""Making the cards that users see out of the layers below: sources, artworks, languages and edits."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from deckbuilder.cards.card import BUILT_IN, Card, Translation
from deckbuilder.cards.records import from_stored, to_stored
from deckbuilder.db.sources import passcode_id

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

    def of(self, setcodes: Sequence[int]) -> list[str]:
        names = (
            name for own in setcodes for code, name in self._by_low_bits.get(own & 0xFFF, ()) if own & code == code
        )
        return [part.strip() for name in names for part in name.split("|")]


def edition_of(card: Card) -> Edition:
    return "manga" if card.origin == BUILT_IN else "imported"


def editions(
    card_id: str, layers: Sequence[Layer], edits: Mapping[str, UserEdit], archetypes: Archetypes
) -> dict[Edition, Card]:
    """The versions of one card, from its layers in rising order of precedence."""
    manga = [layer.card for layer in layers if layer.card.origin == BUILT_IN]
    others = [layer for layer in layers if layer.card.origin != BUILT_IN]
    by_language: dict[str, Card] = {}
    for language, card in sorted(others, key=lambda layer: _is_first_artwork(layer.card, card_id, others)):
        by_language[language] = card
    # English is the script, so another language is a version of its own only where there is nothing else.
    imported = by_language.get("en") or (None if manga else next(iter(by_language.values()), None))
    versions: dict[Edition, Card] = {}
    if manga:
        translations = tuple(
            Translation(language, card.name) for language, card in by_language.items() if language != "en"
        )
        versions["manga"] = replace(manga[-1], translations=translations)
    if imported:
        translations = tuple(
            Translation(language, card.name, "\n".join(filter(None, (card.pendulum_text, card.text))), card.flavor)
            for language, card in by_language.items()
            if card is not imported
        )
        versions["imported"] = replace(imported, translations=translations) if translations else imported
    passcodes = {layer.card.passcode for layer in layers if layer.card.passcode}
    names = [layer.card.name for layer in layers if layer.language == "en"]
    setcodes = [code for layer in others for code in layer.card.setcodes]
    for edition, card in versions.items():
        versions[edition] = replace(
            card,
            id=card_id,
            alias=None if card.alias in passcodes or passcode_id(card.alias) == card_id else card.alias,
            artworks=tuple(sorted(passcodes - {card.passcode})),
            other_names=tuple(name for name in dict.fromkeys(names) if name != card.name),
            archetypes=tuple(dict.fromkeys((*card.archetypes, *archetypes.of(setcodes)))),
        )
    for edition in ("manga", "imported"):
        if edit := edits.get(edition):
            versions[edition] = from_stored(to_stored(versions.get(edition, edit.copy_of_card)) | edit.changes)
    return versions


def _is_first_artwork(card: Card, card_id: str, layers: Sequence[Layer]) -> bool:
    return passcode_id(card.alias) != card_id and all(layer.card.passcode != card.alias for layer in layers)

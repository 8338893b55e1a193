"""A deck as it is stored, and as it reads once its cards are looked up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from deckbuilder.cards.card import Card

SECTIONS = ("main", "extra", "side", "duelist")
MAX_DECK_CARDS = 20_000
MAX_COPIES = 1000


class Ref(NamedTuple):
    """One copy of a card. The passcode and name are those it came with, and stand in while the card is unknown."""

    card_id: str = ""
    passcode: int | None = None
    name: str = ""

    @classmethod
    def to(cls, card: Card) -> "Ref":
        return cls(card.id, card.passcode, card.name)


@dataclass(frozen=True)
class Deck:
    name: str
    rules: str = "super-expert"
    banlist: str = ""
    main: tuple[Ref, ...] = ()
    extra: tuple[Ref, ...] = ()
    side: tuple[Ref, ...] = ()
    duelist: tuple[Ref, ...] = ()
    id: str = ""
    tags: tuple[str, ...] = ()
    notes: str = ""
    folder: str = ""
    """As in "Edison/Tops". It is the library's own order, and does not travel with the deck."""

    def section(self, name: str) -> tuple[Ref, ...]:
        refs: tuple[Ref, ...] = getattr(self, name)
        return refs

    def refs(self) -> list[Ref]:
        return [ref for name in SECTIONS for ref in self.section(name)]

    def with_section(self, name: str, refs: Iterable[Ref]) -> "Deck":
        changes: dict[str, Any] = {name: tuple(refs)}
        return replace(self, **changes)

    def adding(self, section: str, refs: Iterable[Ref]) -> "Deck":
        return self.with_section(section, (*self.section(section), *refs))

    def removing(self, section: str, refs: Iterable[Ref]) -> "Deck":
        """Takes out the last copy of each, so that the rest keep their order."""
        backwards = list(reversed(self.section(section)))
        for ref in refs:
            backwards.remove(ref)
        return self.with_section(section, reversed(backwards))

    def replacing(self, old: Ref, card: Card) -> "Deck":
        """Puts a card in the place of every such copy. A placeholder under main may turn out to belong elsewhere."""
        deck, new, home = self, Ref.to(card), home_section(card)
        if home != "main":
            strays = [ref for ref in self.main if ref == old]
            deck = deck.removing("main", strays).adding(home, strays)
        for section in SECTIONS:
            deck = deck.with_section(section, (new if ref == old else ref for ref in deck.section(section)))
        return deck


class Line(NamedTuple):
    """All copies of one card in one section, whatever their artworks. A placeholder has no card."""

    section: str
    card: Card | None
    refs: tuple[Ref, ...]

    @property
    def copies(self) -> int:
        return len(self.refs)

    @property
    def name(self) -> str:
        ref = self.refs[0]
        return self.card.name if self.card else ref.name or f"Unknown card {ref.passcode or ref.card_id}"


class Decklist:
    """A deck with each card in the version that its ruleset plays."""

    def __init__(self, deck: Deck, cards: Mapping[Ref, Card]) -> None:
        self.deck = deck
        self._cards = cards
        groups: dict[tuple[str, object], list[Ref]] = {}
        for section in SECTIONS:
            for ref in deck.section(section):
                card = cards.get(ref)
                groups.setdefault((section, (card.id or card) if card else ref), []).append(ref)
        self._lines = [Line(section, cards.get(refs[0]), tuple(refs)) for (section, _), refs in groups.items()]

    @classmethod
    def of(cls, name: str, **sections: Iterable[Card]) -> "Decklist":
        """A deck made straight from cards, with no library behind it."""
        deck = Deck(name)
        cards: dict[Ref, Card] = {}
        for section, members in sections.items():
            pairs = [(Ref.to(card), card) for card in members]
            deck = deck.adding(section, (ref for ref, _ in pairs))
            cards.update(pairs)
        return cls(deck, cards)

    def card(self, ref: Ref) -> Card | None:
        return self._cards.get(ref)

    def passcode(self, ref: Ref) -> int | None:
        """The passcode that the copy came with, else its card's."""
        card = self._cards.get(ref)
        return ref.passcode or (card.passcode if card else None)

    def lines(self, *sections: str) -> list[Line]:
        return [line for line in self._lines if not sections or line.section in sections]

    def cards(self, *sections: str) -> list[Card]:
        """The known cards, once per copy."""
        return [line.card for line in self.lines(*sections) if line.card for _ in line.refs]

    def with_skills_in_main(self) -> "Decklist":
        """As other programs keep them."""
        skills = [ref for line in self.lines("duelist") if line.card and line.card.is_skill for ref in line.refs]
        return Decklist(self.deck.removing("duelist", skills).adding("main", skills), self._cards)

    def unknown(self, *sections: str) -> list[Line]:
        return [line for line in self.lines(*sections) if line.card is None]


def home_section(card: Card) -> str:
    """Where a card goes when nobody says otherwise."""
    if "duelist" in card.kinds or card.is_skill:
        return "duelist"
    return "extra" if card.in_extra_deck else "main"

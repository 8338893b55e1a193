"""What all screens share: the library, the open deck with its undo history, and requests between screens."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck, Decklist, Ref, home_section
from deckbuilder.db.library import Library
from deckbuilder.rules.settings import Ruleset

_FIRST_DECK_NAME = "New deck"


class _Step(NamedTuple):
    """A deck that was made has no `before`, and one that was deleted no `after`."""

    description: str
    before: Deck | None
    after: Deck | None


class Workspace(QObject):
    """There is always an open deck, and every change to it is saved at once."""

    cards_changed = Signal()
    """Cards, their pictures, the owned counts or the language shown."""
    decks_changed = Signal()
    """Any deck was made, changed or deleted."""
    deck_changed = Signal()
    """`deck`, `decklist` or `rules` is another."""
    rules_changed = Signal()
    """House rules or ban lists."""

    page_requested = Signal(str)
    search_requested = Signal(str)
    play_requested = Signal(object)
    """A `Setup`, a `Session`, the `Path` of a saved game or scenario, or None for the open deck."""
    edit_card_requested = Signal(object)
    """A `Card`, or None for a new one."""
    print_requested = Signal(object)
    """A list of `Card`, once per copy."""
    message = Signal(str)
    """A line that the window shows for a few seconds."""

    deck: Deck
    rules: Ruleset
    decklist: Decklist

    def __init__(self, library: Library, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.library = library
        self.language: str = library.setting("language", "en")
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._seen = self.library.revisions()
        self._show(library.decks.get(library.setting("open deck", "")))

    def shown(self, card: Card) -> Card:
        """The card in the language that the user chose."""
        return card.in_language(self.language)

    def set_language(self, language: str) -> None:
        self.language = language
        self.library.set_setting("language", language)
        self.cards_changed.emit()

    def refresh(self) -> None:
        """Signals whatever has changed in the library. Call it after writing there directly."""
        before, self._seen = self._seen, self.library.revisions()
        changed = {part for part, state in self._seen.items() if state != before[part]}
        if not changed:
            return
        if changed & {"owned", "pictures"}:
            changed.add("cards")
        current = self.library.decks.get(self.deck.id)
        if current != self.deck or changed != {"decks"}:
            self._show(current)
        for part, signal in (
            ("cards", self.cards_changed),
            ("rules", self.rules_changed),
            ("decks", self.decks_changed),
        ):
            if part in changed:
                signal.emit()

    def open_deck(self, deck: Deck) -> None:
        self.refresh()
        self._show(self.library.decks.get(deck.id))
        self.library.set_setting("open deck", self.deck.id)

    def add_deck(self, deck: Deck) -> Deck:
        """Stores a new deck under a name that no other has, and opens it."""
        deck = self.library.decks.add(deck)
        self._remember(_Step(f"make {deck.name}", None, deck))
        self.open_deck(deck)
        return deck

    def change_deck(self, changed: Deck, description: str) -> None:
        """Saves another state of the open deck. `description` follows "Undo", as in "add Ember Fox"."""
        if changed != self.deck:
            self.library.decks.save(changed)
            self._remember(_Step(description, self.deck, changed))
            self.refresh()

    def delete_deck(self) -> None:
        self.library.decks.delete(self.deck)
        self._remember(_Step(f"delete {self.deck.name}", self.deck, None))
        self.refresh()

    def add_cards(self, cards: Iterable[Card], section: str = "") -> None:
        """Without a section, each card goes where it belongs."""
        self.refresh()
        deck, names = self.deck, {}
        for card in cards:
            deck = deck.adding(section or home_section(card), [Ref.to(card)])
            names[card.name] = None
        self.change_deck(deck, f"add {next(iter(names)) if len(names) == 1 else 'cards'}")

    @property
    def undo_description(self) -> str:
        return self._done[-1].description if self._done else ""

    @property
    def redo_description(self) -> str:
        return self._undone[-1].description if self._undone else ""

    def undo(self) -> None:
        self._travel(self._done, self._undone, "Undone")

    def redo(self) -> None:
        self._travel(self._undone, self._done, "Redone")

    def _travel(self, source: list[_Step], destination: list[_Step], verb: str) -> None:
        if not source:
            return
        description, wanted, present = source[-1]
        deck = wanted or present
        assert deck is not None
        if wanted:
            self.library.decks.save(wanted)
        else:
            self.library.decks.delete(deck)
        source.pop()
        destination.append(_Step(description, present, wanted))
        self.open_deck(deck)
        self.message.emit(f"{verb}: {description}")

    def _remember(self, step: _Step) -> None:
        self._done.append(step)
        self._undone.clear()

    def _show(self, deck: Deck | None) -> None:
        decks = self.library.decks
        self.deck = deck or next(iter(decks.all()), None) or decks.add(Deck(_FIRST_DECK_NAME))
        self.rules = self.library.rules.get_or_default(self.deck.rules)
        self.decklist = self.library.decklist(self.deck, self.rules)
        self.deck_changed.emit()

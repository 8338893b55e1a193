"""How many copies of each card the user owns."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Decklist, Ref
from deckbuilder.cards.vocabulary import DUEL_KINDS
from deckbuilder.db.catalogue import Catalogue
from deckbuilder.db.database import Database, touch, value_of


class Missing(NamedTuple):
    name: str
    card: Card | None
    ref: Ref
    needed: int
    owned: int


class Owned:
    """A count for a card that the library lacks waits, like a deck's placeholder, until the card comes."""

    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        self._database, self._catalogue = database, catalogue

    def all(self) -> dict[Ref, int]:
        with self._database.reading() as connection:
            rows = connection.execute("SELECT card_id, passcode, name, count FROM owned ORDER BY name")
            return {Ref(card_id, passcode, name): count for card_id, passcode, name, count in rows}

    def counts(self) -> dict[str, int]:
        """By card id."""
        return {ref.card_id: count for ref, count in self.all().items() if ref.card_id}

    def count(self, card_id: str) -> int:
        with self._database.reading() as connection:
            select = "SELECT count FROM owned WHERE card_id = ? AND card_id != ''"
            return value_of(connection.execute(select, (card_id,))) or 0

    def set(self, card: Card, count: int) -> None:
        self.update({Ref.to(card): count})

    def reassign(self, placeholder: Ref, card: Card) -> None:
        with self._database.writing():
            self.update({placeholder: 0, Ref.to(card): self.count(card.id) + self.all().get(placeholder, 0)})

    def tie_to_cards(self) -> None:
        """After an import, placeholders may have become cards."""
        if self.all():
            self.update({})

    def update(self, counts: Mapping[Ref, int]) -> None:
        """Sets these cards' counts and leaves the others. Artworks and spellings of one card add up."""
        with self._database.writing() as connection:
            rows = {key: row for key, row in (self._tied(self.all()) | self._tied(counts)).items() if row[1] > 0}
            connection.execute("DELETE FROM owned")
            if rows:
                insert = "INSERT INTO owned (card_id, passcode, name, count) VALUES (?, ?, ?, ?)"
                connection.executemany(insert, [(*ref, count) for ref, count in rows.values()])
            touch(connection, "owned")

    def clear(self) -> None:
        with self._database.writing():
            self.update(dict.fromkeys(self.all(), 0))

    def missing(self, decklist: Decklist) -> list[Missing]:
        """The cards of which the deck, in all its sections, needs more than the user owns."""
        owned = {_key(ref): count for ref, count in self.all().items()}
        needed = Counter[object]()
        lines = {}
        for line in decklist.lines():
            key = line.card.id if line.card else _key(line.refs[0])
            needed[key] += line.copies
            lines[key] = line
        rows = (Missing(e.name, e.card, e.refs[0], needed[key], owned.get(key, 0)) for key, e in lines.items())
        return [row for row in rows if row.needed > row.owned]

    def _tied(self, counts: Mapping[Ref, int]) -> dict[object, tuple[Ref, int]]:
        cards = self._catalogue.resolve(counts, "imported", DUEL_KINDS)
        rows: dict[object, tuple[Ref, int]] = {}
        for given, count in counts.items():
            ref = Ref.to(cards[given]) if given in cards else given
            rows[_key(ref)] = (ref, count + rows.get(_key(ref), (ref, 0))[1])
        return rows


def _key(ref: Ref) -> object:
    return ref.card_id or ref.passcode or ref.name.casefold()

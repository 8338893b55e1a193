import pytest

from deckbuilder.games.setup import Seat
from deckbuilder.rules.loading import built_in_ruleset


@pytest.fixture
def seat_of(library):
    """A built-in deck by its name."""
    return lambda name: Seat.playing(library.decklist(library.decks.named(name)))


@pytest.fixture
def rules():
    return built_in_ruleset("super-expert")

import shutil
from pathlib import Path

import pytest

from deckbuilder.cards.deck import Deck
from tests.query.cards import make_library


@pytest.fixture(scope="session")
def _small_library(tmp_path_factory):
    with make_library(tmp_path_factory.mktemp("small") / "library.db") as library:
        return library.path


@pytest.fixture
def library_path(_small_library, tmp_path):
    return Path(shutil.copy(_small_library, tmp_path / "library.db"))


@pytest.fixture
def screen(window, workspace):
    """The Build page with an empty deck, and the keyboard in the search box."""
    workspace.add_deck(Deck("Trial"))
    return window.show_page("build")


@pytest.fixture
def saved(workspace):
    """The names in a section of the open deck, as the library has it."""
    return lambda section="main": [ref.name for ref in workspace.library.decks.get(workspace.deck.id).section(section)]

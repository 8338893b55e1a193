from unittest.mock import patch

import pytest

from deckbuilder.cards import builtin
from deckbuilder.db.library import Library
from tests.query.cards import CARDS


@pytest.fixture(scope="session")
def small_library(tmp_path_factory):
    """Holds the invented cards and no others. The user owns a Moss Ogre."""
    with patch.multiple(builtin, cards=tuple, decks=tuple):
        library = Library(tmp_path_factory.mktemp("small") / "library.db")
    with library:
        for card in CARDS:
            library.own_cards.create(card)
        library.owned.set(library.search("Moss Ogre")[0], 2)
        yield library

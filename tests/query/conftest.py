import pytest

from tests.query.cards import make_library


@pytest.fixture(scope="session")
def small_library(tmp_path_factory):
    """Holds the invented cards and no others. The user owns a Moss Ogre."""
    with make_library(tmp_path_factory.mktemp("small") / "library.db") as library:
        library.owned.set(library.search("Moss Ogre")[0], 2)
        yield library

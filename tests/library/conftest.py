import shutil

import pytest

from deckbuilder.db.library import Library
from tests.library.samples import write_cdb


@pytest.fixture(scope="session")
def stocked_template(_new_library, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stocked")
    with Library(shutil.copy(_new_library, folder / "library.db")) as library:
        library.import_files([write_cdb(folder / "samples.cdb")])
    return library.path


@pytest.fixture
def stocked(stocked_template, library_path):
    """The library that `cli` uses, with the sample cards."""
    with Library(shutil.copy(stocked_template, library_path)) as library:
        yield library


@pytest.fixture(scope="module")
def shared(stocked_template, tmp_path_factory):
    """One library with the sample cards for a whole module, for tests that do not mind each other's decks."""
    with Library(shutil.copy(stocked_template, tmp_path_factory.mktemp("shared") / "library.db")) as library:
        yield library

import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from deckbuilder.sqlite_uri import sqlite_uri


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\My cards.cdb"), "file:////nas/games/My%20cards.cdb"),
        (PureWindowsPath(r"C:\Spiele\Käfer #1.cdb"), "file:///C:/Spiele/K%C3%A4fer%20%231.cdb"),
        (PurePosixPath("/cards/100%?.cdb"), "file:///cards/100%25%3F.cdb"),
    ],
)
def test_a_path_never_becomes_a_host(path, uri):
    assert sqlite_uri(path) == uri
    assert sqlite_uri(path, mode="ro", immutable="1") == f"{uri}?mode=ro&immutable=1"


def test_sqlite_opens_a_path_that_starts_like_a_share(tmp_path):
    path = tmp_path / "Käfer #1 100%.cdb"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 7")
    share = PureWindowsPath("/" + path.as_posix()) if path.as_posix().startswith("/") else path
    with closing(sqlite3.connect(sqlite_uri(share, mode="ro"), uri=True)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (7,)

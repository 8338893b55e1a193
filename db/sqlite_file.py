"""The library as a file: connecting to it, telling what it is, and saying in plain words why it fails."""

import json
import sqlite3
from pathlib import Path

from deckbuilder.errors import DamagedLibrary, InputError

SCHEMA_REVISION = "0001"
SECONDS_TO_WAIT_FOR_A_WRITER = 120
FAILURES = (sqlite3.Error, UnicodeDecodeError, json.JSONDecodeError)
"""The last two come from garbled bytes in pages that SQLite finds sound, and in its own messages."""
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk failed, or is full",
    sqlite3.SQLITE_READONLY: "the library or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the library cannot be opened or made there; check the folder's permissions",
    sqlite3.SQLITE_BUSY: "another program is writing to the library; try again when it has finished",
}


def connect(path: Path, read_only: bool = False) -> sqlite3.Connection:
    """Transactions are left to the caller: the driver's own would leave schema changes and reads outside."""
    # A read-only connection would make a log that is read-only too, and would block writing ever after.
    mode = "mode=rwc" if not read_only else "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    return sqlite3.connect(
        f"{path.resolve().as_uri()}?{mode}",
        uri=True,
        timeout=SECONDS_TO_WAIT_FOR_A_WRITER,
        isolation_level=None,
        check_same_thread=False,
    )


def revision_of(database: sqlite3.Connection, path: Path) -> str:
    """The schema's revision, which is empty for a new file. Refuses any file that this program must not write to."""
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if not tables:
        return ""
    if "alembic_version" not in tables:
        advice = "; give it to `deckbuilder import`" if "datas" in tables else ""
        raise InputError(f"{path}: is a database, but not a Deckbuilder library{advice}")
    revision = str(database.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])
    if revision > SCHEMA_REVISION and (revision.isdigit() or "deck" in tables):
        raise InputError(f"{path}: was written by a newer Deckbuilder; update the program to open it")
    if not {"deck", "setting"} <= tables:
        raise InputError(f"{path}: is a database, but not a Deckbuilder library")
    return revision


def explained(path: Path, error: BaseException | None) -> InputError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return DamagedLibrary(path, str(error))
    if isinstance(error, ValueError) or "Could not decode" in str(error):
        return DamagedLibrary(path, "it holds garbled text")
    return InputError(f"{path}: {_CAUSES.get(code, f'the library cannot be used: {error}')}; nothing was changed")

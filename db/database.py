"""Opening the SQLite file, keeping its schema current, and transactions."""

import json
import os
import sqlite3
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection, Cursor
from typing import Any, Literal

from pydantic_core import PydanticSerializationError, to_json

from deckbuilder.db import backups
from deckbuilder.db.sqlite_file import FAILURES, SCHEMA_REVISION, connect, explained, revision_of
from deckbuilder.errors import InputError

Topic = Literal["cards", "decks", "rules", "owned", "pictures"]

_MIGRATIONS = Path(__file__).parent / "migrations"
_TRIES_AT_A_LOG = 100
_MOST_IDLE_CONNECTIONS = 5
_KILOBYTES_FOR_MANY_ROWS = 48 * 1024


def dumps(value: Any) -> str:
    try:
        return to_json(value).decode()
    except PydanticSerializationError as error:
        raise InputError(f"this cannot be stored: {error}") from error


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._open = threading.local()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise InputError(f"{path}: is a folder; a library is a file, such as {path / 'library.db'}")
            self.read_only = path.exists() and not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK))
        except OSError as error:
            raise InputError(f"{path}: the library cannot be made there: {error.strerror}") from error
        self._idle: list[Connection] = []
        try:
            self.migrate()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Any later use opens the file anew."""
        idle, self._idle = self._idle, []
        with suppress(IndexError):
            while True:
                idle.pop().close()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A connection that sees one state of the library, whatever is written meanwhile."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All that the block writes is kept, or nothing."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        """Inside another transaction of the same thread, this joins it."""
        if outer := getattr(self._open, "connection", None):
            yield outer
            return
        try:
            with self._connection() as connection, connection:
                connection.execute(begin)
                self._open.connection = connection
                yield connection
        except FAILURES as error:
            raise explained(self.path, error) from error
        except UnicodeEncodeError as error:
            raise InputError(f"{error.object[:40]!a} is not Unicode text, and cannot be stored") from error
        finally:
            self._open.connection = None

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        """One that no other thread is using. It is kept for the next, unless the library is closed meanwhile."""
        idle = self._idle
        try:
            connection = idle.pop()
        except IndexError:
            connection = connect(self.path, self.read_only)
        try:
            yield connection
        finally:
            if idle is self._idle and len(idle) < _MOST_IDLE_CONNECTIONS and not connection.in_transaction:
                idle.append(connection)
            else:
                connection.close()

    def migrate(self) -> None:
        with self.reading() as connection:
            revision = revision_of(connection, self.path)
            logged = value_of(connection.execute("PRAGMA journal_mode")) == "wal"
        if not (logged or self.read_only):
            self._start_the_log()
        if revision == SCHEMA_REVISION:
            return
        # Importing alembic takes longer than opening the window, so it waits until it is needed.
        from alembic import command
        from alembic.config import Config

        from deckbuilder.db.orm import lent

        with self.writing() as connection, lent(connection) as borrowed:
            if revision:
                backups.make_backup(self.path, "migration")
            config = Config(attributes={"connection": borrowed})
            config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, SCHEMA_REVISION)

    def _start_the_log(self) -> None:
        """With a write-ahead log, readers never wait. SQLite itself does not wait for another program here."""
        with self._transaction("") as connection:
            for left in reversed(range(_TRIES_AT_A_LOG)):
                try:
                    connection.execute("PRAGMA journal_mode = WAL").fetchall()
                    return
                except sqlite3.OperationalError as error:
                    if not left or error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                        raise
                    time.sleep(0.05)


@contextmanager
def many_rows(connection: Connection) -> Iterator[None]:
    """Around writing thousands of rows. The usual cache would write and read each page of an index many times."""
    usual = value_of(connection.execute("PRAGMA cache_size"))
    connection.execute(f"PRAGMA cache_size = -{_KILOBYTES_FOR_MANY_ROWS}")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA cache_size = {usual}")


def value_of(rows: Cursor) -> Any:
    """The first value of the first row, or None."""
    return next(iter(column_of(rows)), None)


def column_of(rows: Cursor) -> list[Any]:
    return [row[0] for row in rows]


def pairs(connection: Connection, select: str, *parameters: Any) -> dict[Any, Any]:
    """The rows of a query for two columns."""
    return dict(connection.execute(select, parameters))


def rows_of(connection: Connection, select: str, *parameters: Any) -> list[Any]:
    return connection.execute(select, parameters).fetchall()


def get_setting(connection: Connection, key: str, default: Any = None) -> Any:
    value = value_of(connection.execute("SELECT value FROM setting WHERE key = ?", (key,)))
    return default if value is None else json.loads(value)


def set_setting(connection: Connection, key: str, value: Any) -> None:
    connection.execute("INSERT OR REPLACE INTO setting (key, value) VALUES (?, ?)", (key, dumps(value)))


def revision_key(topic: Topic) -> str:
    return f"revision of {topic}"


def touch(connection: Connection, topic: Topic) -> None:
    """Tells caches and other programs of a change. A count could repeat after a rollback or a restored backup."""
    set_setting(connection, revision_key(topic), uuid.uuid4().hex)

"""Opening the SQLite file, keeping its schema current, and transactions."""

import json
import sqlite3
import threading
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Literal

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from deckbuilder.errors import InputError

Topic = Literal["cards", "decks", "rules", "owned", "pictures"]

SCHEMA_REVISION = "0001"
_MIGRATIONS = Path(__file__).parent / "migrations"
_SECONDS_TO_WAIT_FOR_A_WRITER = 60


def dumps(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._open = threading.local()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{path}: the library's folder cannot be made: {error.strerror}") from error
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)), connect_args={"timeout": _SECONDS_TO_WAIT_FOR_A_WRITER}
        )
        event.listen(self._engine, "connect", _leave_transactions_to_us)
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._engine.dispose()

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
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                self._open.connection = connection
                yield connection
        except DBAPIError as error:
            raise InputError(f"{self.path}: the library cannot be used: {error.orig}") from error
        finally:
            self._open.connection = None

    def _migrate(self) -> None:
        with self.reading() as connection:
            revision = self._revision(connection)
        if revision == SCHEMA_REVISION:
            return
        if revision > SCHEMA_REVISION:
            raise InputError(f"{self.path}: was written by a newer Deckbuilder; update the program to open it")
        # Importing alembic takes longer than opening the window, so it waits until it is needed.
        from alembic import command
        from alembic.config import Config

        with self._transaction("PRAGMA journal_mode = WAL") as connection:
            if revision:
                with closing(sqlite3.connect(f"{self.path}.before-{SCHEMA_REVISION}")) as backup:
                    connection.connection.backup(backup)
        with self.writing() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, SCHEMA_REVISION)

    def _revision(self, connection: Connection) -> str:
        tables = set(connection.exec_driver_sql("SELECT name FROM sqlite_master WHERE type = 'table'").scalars())
        if not tables:
            return ""
        if not {"alembic_version", "deck", "setting"} <= tables:
            raise InputError(f"{self.path}: is a database, but not a Deckbuilder library")
        return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())


def _leave_transactions_to_us(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own handling would leave schema changes and reads outside the transaction.
    connection.isolation_level = None


def get_setting(connection: Connection, key: str, default: Any = None) -> Any:
    value = connection.exec_driver_sql("SELECT value FROM setting WHERE key = ?", (key,)).scalar()
    return default if value is None else json.loads(value)


def set_setting(connection: Connection, key: str, value: Any) -> None:
    connection.exec_driver_sql("INSERT OR REPLACE INTO setting (key, value) VALUES (?, ?)", (key, dumps(value)))


def revision_key(topic: Topic) -> str:
    return "revision" if topic == "cards" else f"revision of {topic}"


def touch(connection: Connection, topic: Topic) -> None:
    """Tells caches and other programs of a change. A count could repeat after a rollback or a restored backup."""
    set_setting(connection, revision_key(topic), uuid.uuid4().hex)

"""Lending a transaction to SQLAlchemy, for alembic and sqlmodel. Importing it would take a quarter of each start."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy
from sqlalchemy.exc import DBAPIError


class _Lent:
    """A connection whose transaction only its owner ends."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def __getattr__(self, name: str) -> Any:
        return (lambda: None) if name in ("commit", "rollback", "close") else getattr(self._connection, name)


@contextmanager
def lent(connection: sqlite3.Connection) -> Iterator[sqlalchemy.Connection]:
    engine = sqlalchemy.create_engine("sqlite://", creator=lambda: _Lent(connection), poolclass=sqlalchemy.NullPool)
    try:
        with engine.begin() as borrowed:
            yield borrowed
    except DBAPIError as error:
        raise error.orig or error from None

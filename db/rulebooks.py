"""The rulesets and ban lists that a library knows."""

import json
from pathlib import Path

from sqlalchemy import Connection
from sqlmodel import Session, select

from deckbuilder.cards.banlist import Banlist
from deckbuilder.db.database import Database, dumps, touch
from deckbuilder.db.tables import HouseRules, StoredBanlist
from deckbuilder.errors import InputError
from deckbuilder.rules.loading import (
    BUILT_IN_RULESETS,
    DEFAULT_RULES,
    Settings,
    built_in_ruleset,
    read_house_rules,
    ruleset_from,
)
from deckbuilder.rules.settings import Ruleset


class Rulebooks:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._built: dict[str, Ruleset] = {}

    def all(self) -> dict[str, Ruleset]:
        """Every ruleset by id: the built-in ones, then the house rules."""
        rulesets = {ruleset_id: built_in_ruleset(ruleset_id) for ruleset_id in BUILT_IN_RULESETS}
        for ruleset_id, settings in self._stored().items():
            if settings not in self._built:
                self._built[settings] = ruleset_from(json.loads(settings), f"house rules {ruleset_id}")
            rulesets.setdefault(ruleset_id, self._built[settings])
        return rulesets

    def find(self, id_or_path: str) -> Ruleset:
        if known := self.all().get(id_or_path.strip().lower()):
            return known
        if id_or_path.lower().endswith(".toml") or Path(id_or_path).is_file():
            return ruleset_from(read_house_rules(Path(id_or_path)), id_or_path)
        return built_in_ruleset(id_or_path)

    def get_or_default(self, ruleset_id: str) -> Ruleset:
        """A deck may name house rules that this library lacks."""
        return self.all().get(ruleset_id) or built_in_ruleset(DEFAULT_RULES)

    def house_settings(self, ruleset_id: str) -> Settings | None:
        stored = self._stored().get(ruleset_id)
        return json.loads(stored) if stored else None

    def save(self, settings: Settings) -> Ruleset:
        rules = ruleset_from(settings, str(settings.get("name")))
        with self._database.writing() as connection:
            store_house_rules(connection, settings)
        return rules

    def delete(self, ruleset_id: str) -> None:
        """Decks that name these house rules fall back on the default ruleset."""
        with self._database.writing() as connection:
            connection.exec_driver_sql("DELETE FROM house_rules WHERE id = ?", (ruleset_id,))
            touch(connection, "rules")

    def banlist_names(self) -> list[str]:
        with self._database.reading() as connection:
            return list(connection.exec_driver_sql("SELECT name FROM banlist ORDER BY rowid").scalars())

    def banlist(self, name: str) -> Banlist | None:
        with self._database.reading() as connection, Session(connection) as session:
            row = session.exec(select(StoredBanlist).where(StoredBanlist.name == name)).first()
            return Banlist(row.name, dict(json.loads(row.limits)), row.whitelist) if row else None

    def _stored(self) -> dict[str, str]:
        with self._database.reading() as connection:
            return dict(connection.exec_driver_sql("SELECT id, settings FROM house_rules ORDER BY id").all())


def store_house_rules(connection: Connection, settings: Settings) -> bool:
    """Returns whether they are new."""
    if settings["id"] in BUILT_IN_RULESETS:
        raise InputError(f'{settings["name"]}: id: "{settings["id"]}" belongs to a built-in ruleset')
    return _store(connection, HouseRules(id=settings["id"], settings=dumps(settings)))


def store_banlist(connection: Connection, banlist: Banlist) -> bool:
    """Returns whether it is new."""
    limits = dumps(list(banlist.limits.items()))
    return _store(connection, StoredBanlist(name=banlist.name, whitelist=banlist.whitelist, limits=limits))


def _store(connection: Connection, row: HouseRules | StoredBanlist) -> bool:
    with Session(connection) as session:
        new = session.merge(row) in session.new
        session.flush()
    touch(connection, "rules")
    return new

"""The rulesets and ban lists that a library knows."""

import json
from pathlib import Path
from sqlite3 import Connection

from deckbuilder.cards.banlist import Banlist
from deckbuilder.db.database import Database, column_of, dumps, pairs, touch
from deckbuilder.errors import InputError
from deckbuilder.files import is_file
from deckbuilder.rules.loading import (
    BUILT_IN_RULESETS,
    DEFAULT_RULES,
    Settings,
    built_in_ruleset,
    read_house_rules,
    ruleset_from,
)
from deckbuilder.rules.settings import Ruleset
from deckbuilder.schema import suggestion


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
        if id_or_path in BUILT_IN_RULESETS:
            return built_in_ruleset(id_or_path)
        if known := self.all().get(id_or_path.strip().lower()):
            return known
        if id_or_path.lower().endswith(".toml") or is_file(id_or_path):
            return ruleset_from(read_house_rules(Path(id_or_path)), id_or_path)
        return self.stored(id_or_path, "a TOML file or ")

    def stored(self, ruleset_id: str, alternative: str = "") -> Ruleset:
        """A ruleset that a deck can name, which a file's cannot be until it is imported."""
        rulesets = self.all()
        if known := rulesets.get(ruleset_id.strip().lower()):
            return known
        hint = suggestion(ruleset_id, rulesets)
        raise InputError(f'no ruleset "{ruleset_id}"{hint}; give {alternative}one of {", ".join(rulesets)}')

    def get_or_default(self, ruleset_id: str) -> Ruleset:
        """A deck may name house rules that this library lacks."""
        if ruleset_id in BUILT_IN_RULESETS:
            return built_in_ruleset(ruleset_id)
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
            connection.execute("DELETE FROM house_rules WHERE id = ?", (ruleset_id,))
            touch(connection, "rules")

    def banlist_names(self) -> list[str]:
        with self._database.reading() as connection:
            return column_of(connection.execute("SELECT name FROM banlist ORDER BY rowid"))

    def banlist(self, name: str) -> Banlist | None:
        with self._database.reading() as connection:
            row = connection.execute("SELECT limits, whitelist FROM banlist WHERE name = ?", (name,)).fetchone()
        return Banlist(name, dict(json.loads(row[0])), bool(row[1])) if row else None

    def delete_banlist(self, name: str) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM banlist WHERE name = ?", (name,))
            touch(connection, "rules")

    def _stored(self) -> dict[str, str]:
        with self._database.reading() as connection:
            return pairs(connection, "SELECT id, settings FROM house_rules ORDER BY id")


# sqlmodel takes longer to import than a command takes to run, so only the writing of rules asks for it.
def store_house_rules(connection: Connection, settings: Settings) -> str:
    """Returns "added", "updated" or "unchanged"."""
    from deckbuilder.db.tables import HouseRules

    if settings["id"] in BUILT_IN_RULESETS:
        raise InputError(f'{settings["name"]}: id: "{settings["id"]}" belongs to a built-in ruleset')
    return _store(connection, HouseRules(id=settings["id"], settings=dumps(settings)))


def store_banlist(connection: Connection, banlist: Banlist) -> str:
    from deckbuilder.db.tables import StoredBanlist

    limits = dumps(list(banlist.limits.items()))
    return _store(connection, StoredBanlist(name=banlist.name, whitelist=banlist.whitelist, limits=limits))


def _store(connection: Connection, row: object) -> str:
    from sqlmodel import Session

    from deckbuilder.db.orm import lent

    with lent(connection) as borrowed, Session(borrowed) as session:
        merged = session.merge(row)
        outcome = "added" if merged in session.new else "updated" if session.is_modified(merged) else "unchanged"
        session.flush()
    touch(connection, "rules")
    return outcome

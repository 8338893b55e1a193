"""Built-in rulesets, and users' TOML files that extend them."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from deckbuilder.cards.names import words
from deckbuilder.errors import InputError
from deckbuilder.files import MAX_NESTING, parse_toml, read_text
from deckbuilder.rules.settings import TABLES, Ruleset
from deckbuilder.schema import checked, plain_keys, suggestion

# A file is named NUMBER-ID.toml, and the numbers give the order of the menus.
_FILES = {path.stem.partition("-")[2]: path for path in sorted((Path(__file__).parent / "rulesets").glob("*.toml"))}
BUILT_IN_RULESETS = tuple(_FILES)
DEFAULT_RULES = "super-expert"
_NOT_INHERITED = ("id", "name", "description")

Settings = dict[str, Any]


@cache
def built_in_ruleset(ruleset_id: str) -> Ruleset:
    if ruleset_id not in BUILT_IN_RULESETS:
        hint = suggestion(ruleset_id, BUILT_IN_RULESETS)
        raise InputError(f'no ruleset "{ruleset_id}"{hint}; give a TOML file or one of {", ".join(BUILT_IN_RULESETS)}')
    path = _FILES[ruleset_id]
    return ruleset_from({**parse_toml(read_text(path), path.name), "id": ruleset_id}, path.name)


def ruleset_from(settings: Settings, where: str) -> Ruleset:
    """A ruleset from settings whose `extends`, if any, is a built-in one."""
    own = _respelt(settings, where)
    inherited: Settings = {}
    if base := own.pop("extends", None):
        inherited = built_in_ruleset(str(base)).model_dump(exclude=set(_NOT_INHERITED))
    return checked(Ruleset, merged(inherited, own), where)


def read_house_rules(path: Path, extended_by: tuple[Path, ...] = ()) -> Settings:
    """A user's file with the other files that it extends folded in, so that it stands alone."""
    if path.resolve() in extended_by:
        raise InputError(f"{path}: extends: the files extend each other in a circle")
    if len(extended_by) > MAX_NESTING:
        raise InputError(f"{path}: extends: a chain may have {MAX_NESTING} files")
    settings = _respelt(plain_keys(parse_toml(read_text(path), str(path))), str(path))
    base = settings.get("extends")
    if not isinstance(base, str) or not base.isprintable():
        raise InputError(f'{path}: extends: should name the ruleset to start from, as in extends = "{DEFAULT_RULES}"')
    if base.lower().endswith(".toml"):
        del settings["extends"]
        parent = read_house_rules(path.parent / base, (*extended_by, path.resolve()))
        settings = merged({key: value for key, value in parent.items() if key not in _NOT_INHERITED}, settings)
    elif (base_id := "-".join(words(base))) in BUILT_IN_RULESETS:
        settings["extends"] = base_id
    else:
        raise InputError(f'{path}: extends: no ruleset "{base}"{suggestion(base, BUILT_IN_RULESETS)}')
    settings = {"name": path.stem} | settings
    rules = ruleset_from(settings, str(path))
    return _as_understood(settings, rules.model_dump(mode="json")) | {"id": house_id(rules.id or path.stem)}


def _respelt(settings: Settings, where: str) -> Settings:
    """Keys have to be spelt alike before one ruleset can be laid over another."""
    try:
        return {
            key: TABLES[key].respelt(value) if key in TABLES and isinstance(value, dict) else value
            for key, value in Ruleset.respelt(settings).items()
        }
    except ValueError as error:
        raise InputError(f"{where}: {error}") from error


def _as_understood(given: Settings, whole: Settings) -> Settings:
    """The keys that were given, with 8000 for "8,000" and true for "yes"."""
    return {
        key: _as_understood(value, whole[key]) if isinstance(value, dict) else whole.get(key, value)
        for key, value in given.items()
    }


def house_id(name: str) -> str:
    """An id for house rules that hides no built-in ruleset."""
    slug = "-".join(words(name)) or "house"
    return f"house-{slug}" if slug in BUILT_IN_RULESETS else slug


def merged(base: Settings, changes: Settings) -> Settings:
    result = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both_tables else value
    return result


def changed_settings(old: Settings, new: Settings) -> list[str]:
    """As in "players.life: 8000 → 4000"."""
    before, after = dict(flattened(old)), dict(flattened(new))
    changed = (key for key in before | after if before.get(key) != after.get(key))
    return [f"{key}: {before.get(key, '(default)')} → {after.get(key, '(default)')}" for key in changed]


def flattened(settings: Settings, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value

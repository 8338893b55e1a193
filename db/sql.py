"""A query tree as SQL. What the user typed only ever travels as a parameter."""

from typing import Any, assert_never

from deckbuilder.db.index import tag_word
from deckbuilder.query.tree import AllOf, AnyOf, Compare, Named, Not, Passcode, Query, Tag, Words

_COLUMNS = {"any": "{name text}", "name": "name", "text": "text"}
_LAST_CHARACTER = "\U0010ffff"


def select_ids(query: Query, parameters: list[Any]) -> str:
    """A statement that gives, as `id`, the entries that match; some perhaps twice."""
    if (expression := _full_text(query)) is not None:
        parameters.append(expression)
        return "SELECT rowid AS id FROM words WHERE words MATCH ?"
    match query:
        case Named(spelling, unfinished):
            parameters += [spelling, spelling + _LAST_CHARACTER * unfinished]
            return "SELECT entry_id AS id FROM name WHERE spelling BETWEEN ? AND ?"
        case AnyOf(parts) if parts:
            return " UNION ALL ".join(select_ids(part, parameters) for part in parts)
        case _:
            return f"SELECT id FROM entry WHERE {_condition(query, parameters)}"


def _condition(query: Query, parameters: list[Any]) -> str:
    match query:
        case Words() | Tag() | Named():
            return f"id IN ({select_ids(query, parameters)})"
        case Compare(figure, comparison, other):
            parameters += [] if isinstance(other, str) else [other]
            return f"coalesce({figure} {comparison} {other if isinstance(other, str) else '?'}, 0)"
        case Passcode(passcode):
            parameters.append(passcode)
            return "card_id IN (SELECT card_id FROM version WHERE passcode = ?)"
        case Not(part):
            return f"NOT {_condition(part, parameters)}"
        case AllOf(parts) | AnyOf(parts):
            every = isinstance(query, AllOf)
            if _full_text(query) is not None:
                return f"id IN ({select_ids(query, parameters)})"
            conditions = [_condition(part, parameters) for part in parts]
            return f"({(' AND ' if every else ' OR ').join(conditions) or int(every)})"
        case _:
            assert_never(query)


def _full_text(query: Query) -> str | None:
    """The query as one FTS5 expression, where the index can answer it alone."""
    match query:
        case Words(place, phrase, unfinished):
            return f'{_COLUMNS[place]}: "{phrase}"{"*" * unfinished}'
        case Tag(tag):
            return f'tags: "{tag_word(tag)}"'
        case AllOf(parts):
            wanted = [_full_text(part) for part in parts if not isinstance(part, Not)]
            unwanted = [_full_text(part.part) for part in parts if isinstance(part, Not)]
            if wanted and None not in wanted + unwanted:
                expression = f"({' AND '.join(map(str, wanted))})"
                return f"({expression} NOT ({' OR '.join(map(str, unwanted))}))" if unwanted else expression
        case AnyOf(parts):
            choices = [_full_text(part) for part in parts]
            if choices and None not in choices:
                return f"({' OR '.join(map(str, choices))})"
    return None

"""The shape of a query's text: terms, brackets and operators. This is the one module that knows whoosh."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from whoosh.qparser import QueryParser, plugins, syntax

_TERM = (
    r"(?P<negated>-(?=[^\s-]))?"
    r"(?:(?P<field>[A-Za-z]+)(?:(?P<operator>:?(?:[<>!]=|[<>=])|:)|\s*(?P<spaced>[<>!]=|[<>=])\s*(?=\d)))?"
    r'(?:"(?P<quoted>[^"]*)(?P<closed>")?|(?P<bare>[^\s()"]*))'
)


class Term(NamedTuple):
    field: str
    operator: str
    value: str
    quoted: bool
    open_ended: bool
    """No closing quote says that the value is complete."""
    negated: bool
    start: int
    end: int


Group = list["Term | Group"]


class _TermNode(syntax.SyntaxNode):  # type: ignore[misc]
    def __init__(self, term: Term) -> None:
        self.term = term


class _TermPlugin(plugins.TaggingPlugin):  # type: ignore[misc]
    expr = rf"(?=[^\s()]){_TERM}"

    def create(self, parser: Any, match: Any) -> _TermNode:
        quoted = match["quoted"] is not None
        operator = match["operator"] or match["spaced"] or ""
        return _TermNode(
            Term(
                field=(match["field"] or "").lower(),
                operator=operator.lstrip(":") or operator,
                value=match["quoted"] if quoted else match["bare"],
                quoted=quoted,
                open_ended=not match["closed"],
                negated=bool(match["negated"]),
                start=match.start(),
                end=match.end(),
            )
        )


@cache
def _parser() -> Any:
    return QueryParser("text", None, plugins=[plugins.GroupPlugin(), _TermPlugin()])


@lru_cache(maxsize=8)
def read_groups(text: str) -> Group:
    """The terms of a query, nested by its brackets. Brackets left open close at the end."""
    depth = 0
    for node in _parser().tag(text):
        depth += isinstance(node, plugins.GroupPlugin.OpenBracket)
        depth -= depth > 0 and isinstance(node, plugins.GroupPlugin.CloseBracket)
    closing = '"' * (text.count('"') % 2) + ")" * depth if depth else ""
    return _group(_parser().process(text + closing))


def quoted(value: str) -> str:
    """A value as it has to be written after a field."""
    value = value.replace('"', " ").strip()
    return f'"{value}"' if re.search(r"[\s()]", value) else value


def _group(node: Any) -> Group:
    nodes = (child for child in node if isinstance(child, syntax.GroupNode | _TermNode))
    return [child.term if isinstance(child, _TermNode) else _group(child) for child in nodes]

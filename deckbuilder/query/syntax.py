"""The shape of a query's text: terms, brackets and operators. This is the one module that knows whoosh."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

_TERM = re.compile(
    r"(?=[^\s()])(?P<negated>-(?=[^\s-]))?"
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


@lru_cache(maxsize=8)
def read_groups(text: str) -> Group:
    """The terms of a query, nested by its brackets. Brackets left open close at the end."""
    if "(" not in text:
        return [_term(match) for match in _TERM.finditer(text)]
    depth = 0
    for bracket in re.findall("[()]", _TERM.sub("", text)):
        depth = depth + 1 if bracket == "(" else max(0, depth - 1)
    closing = '"' * (text.count('"') % 2) + ")" * depth if depth else ""
    return _group(_parser().process(text + closing))


def quoted(value: str) -> str:
    """A value as it has to be written after a field."""
    value = value.replace('"', " ").strip()
    return f'"{value}"' if re.search(r"[\s()]", value) else value


def _term(match: re.Match[str]) -> Term:
    in_quotes = match["quoted"] is not None
    operator = match["operator"] or match["spaced"] or ""
    return Term(
        field=(match["field"] or "").lower(),
        operator=operator.lstrip(":") or operator,
        value=match["quoted"] if in_quotes else match["bare"],
        quoted=in_quotes,
        open_ended=not match["closed"],
        negated=bool(match["negated"]),
        start=match.start(),
        end=match.end(),
    )


@cache
def _parser() -> Any:
    # Importing whoosh takes as long as twenty searches, so it waits for the first bracket.
    from whoosh.qparser import QueryParser, plugins, syntax

    class TermPlugin(plugins.TaggingPlugin):  # type: ignore[misc]
        expr = _TERM.pattern

        def create(self, parser: Any, match: re.Match[str]) -> Any:
            node = syntax.SyntaxNode()
            node.term = _term(match)
            return node

    return QueryParser("text", None, plugins=[plugins.GroupPlugin(), TermPlugin()])


def _group(nodes: Any) -> Group:
    """Of whoosh's nodes, a group has `nodes`, and ours have a `term`."""
    kept = (node for node in nodes if hasattr(node, "term") or hasattr(node, "nodes"))
    return [node.term if hasattr(node, "term") else _group(node) for node in kept]

"""The query language as a whoosh parser: its schema, its plugins, and the terms of what it reads.

Importing whoosh takes as long as twenty searches, so the modules that the window starts with import this on use.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from whoosh import fields, query
from whoosh.qparser import QueryParser, plugins, syntax

from deckbuilder.query.analysis import ANALYZER
from deckbuilder.query.terms import ANYWHERE, FIELDS, SYNONYMS, VALUE_FIELDS, WORD_FIELDS, Term
from deckbuilder.query.tree import AllOf, AnyOf, Not, Query

_STARTS_A_TERM = r'(?<![^\s()"])'
_COMPARISON = "(?:[<>!]=|[<>=])"
_FIELD = (
    rf"(?:{_STARTS_A_TERM}|(?<={_STARTS_A_TERM}-))(?P<text>(?ai:{'|'.join(FIELDS)}))"
    rf"(?::|(?={_COMPARISON})|\s+(?={_COMPARISON}\s*\d))"
)
# The closing quote may not have been typed yet. There is no "~2" for words that are only near each other.
_PHRASE = r'"(?P<text>[^"]*)"?(?P<slop>)'
_BEFORE_FIELD_ALIASES = 80


class _GroupPlugin(plugins.GroupPlugin):  # type: ignore[misc]
    """Brackets that are left open close at the end."""

    def do_groups(self, parser: Any, group: Any) -> Any:
        group.extend([self.CloseBracket() for node in group if isinstance(node, self.OpenBracket)])
        return super().do_groups(parser, group)


class _Comparison(query.Term):  # type: ignore[misc]
    """A field with its operator. Whoosh's ranges know neither "!=" nor a value that is still to be typed."""

    def __init__(self, fieldname: str, operator: str, text: str, quoted: bool) -> None:
        super().__init__(fieldname, text)
        self.operator, self.quoted = operator, quoted


class _ComparisonNode(syntax.TextNode):  # type: ignore[misc]
    def __init__(self, operator: str, value: Any) -> None:
        super().__init__(value.text if value else "")
        self.operator, self.quoted = operator, isinstance(value, plugins.PhrasePlugin.PhraseNode)

    def query(self, parser: Any) -> Any:
        text = " ".join(parser.schema[self.fieldname].process_text(self.text, mode="query"))
        return syntax.attach(_Comparison(self.fieldname, self.operator, text, self.quoted), self)


class _ComparisonPlugin(plugins.GtLtPlugin):  # type: ignore[misc]
    """Joins the operator and the value that follow a field. Anywhere else an operator is punctuation."""

    expr = rf"(?<=[A-Za-z:\s])(?P<rel>{_COMPARISON})(?:\s+(?=\d))?"

    def filters(self, parser: Any) -> Any:
        return [(self.do_gtlt, _BEFORE_FIELD_ALIASES)]

    def do_gtlt(self, parser: Any, group: Any) -> Any:
        joined, coming = group.empty_copy(), list(reversed(group.nodes))
        while coming:
            node = coming.pop()
            if not isinstance(node, self.GtLtNode):
                joined.append(self.do_gtlt(parser, node) if isinstance(node, syntax.GroupNode) else node)
            if isinstance(node, syntax.FieldnameNode):
                node.fieldname = node.fieldname.lower()
                sign = coming.pop() if coming and isinstance(coming[-1], self.GtLtNode) else None
                value = coming.pop() if coming and coming[-1].has_text else None
                comparison = _ComparisonNode(sign.rel if sign else ":", value)
                joined.append(comparison.set_range(node.startchar, (value or sign or node).endchar))
        return joined


class _OperatorsPlugin(plugins.OperatorsPlugin):  # type: ignore[misc]
    """Whoosh binds "or" more tightly than a space, so the terms between two of them are first made a group."""

    def __init__(self) -> None:
        keyword = _STARTS_A_TERM + r'(?ai:{})(?![^\s()"])'
        minus = _STARTS_A_TERM + r"-(?=[^\s)-])"
        super().__init__(
            And=keyword.format("and"), Or=keyword.format("or"), Not=minus, AndNot=None, AndMaybe=None, Require=None
        )

    def filters(self, parser: Any) -> Any:
        ((_, priority),) = stock = super().filters(parser)
        return [(self._group_alternatives, priority - 1), *stock]

    def _group_alternatives(self, parser: Any, group: Any) -> Any:
        terms = syntax.AndGroup()
        grouped = syntax.AndGroup([terms])
        for node in group:
            if isinstance(node, syntax.GroupNode):
                terms.append(self._group_alternatives(parser, node))
            elif not isinstance(node, syntax.InfixOperator):
                terms.append(node)
            elif not terms:
                # With nothing before it, it may be the start of "Orcust" or "Andro Sphinx".
                terms.append(syntax.WordNode(node.text).set_range(node.startchar, node.endchar))
            elif node.grouptype is syntax.OrGroup:
                terms = syntax.AndGroup()
                grouped.extend([node, terms])
        return grouped


SCHEMA = fields.Schema(
    **dict.fromkeys(WORD_FIELDS, fields.TEXT(ANALYZER, multitoken_query="phrase")),
    **dict.fromkeys(VALUE_FIELDS, fields.ID()),
)
_PARSER = QueryParser(
    ANYWHERE,
    SCHEMA,
    plugins=[
        plugins.FieldsPlugin(_FIELD),
        plugins.FieldAliasPlugin({field: [each for each in SYNONYMS if SYNONYMS[each] == field] for field in FIELDS}),
        plugins.PhrasePlugin(_PHRASE),
        _GroupPlugin(),
        _ComparisonPlugin(),
        _OperatorsPlugin(),
    ],
)


@lru_cache(maxsize=8)
def read(text: str) -> Any:
    """Whoosh's query. Normalising it would merge terms and lose their places in the text."""
    return _PARSER.parse(text, normalize=False)


def translated(text: str, meaning: Callable[[Term], Query | None]) -> Query | None:
    """The query's logic around the meaning of each term. A term without one is left out."""

    def of(part: Any, negated: bool) -> Query | None:
        if isinstance(part, query.Not):
            inner = of(part.query, True)
            return Not(inner) if inner else None
        if isinstance(part, query.And | query.Or):
            parts = tuple(filter(None, (of(each, negated) for each in part)))
            if len(parts) > 1:
                return AllOf(parts) if isinstance(part, query.And) else AnyOf(parts)
            return parts[0] if parts else None
        return meaning(term) if (term := _term(text, part, negated)) else None

    return of(read(text), False)


def all_terms(text: str) -> list[Term]:
    terms: list[Term] = []
    translated(text, terms.append)
    return terms


def required_terms(text: str) -> list[Term]:
    """The terms that every result has to meet."""

    def of(part: Any) -> Iterator[Term]:
        if isinstance(part, query.And):
            for each in part:
                yield from of(each)
        elif term := _term(text, part, False):
            yield term

    return list(of(read(text)))


def _term(text: str, part: Any, negated: bool) -> Term | None:
    if isinstance(part, _Comparison):
        operator, value, quoted = part.operator, part.text.strip(), part.quoted
    elif isinstance(part, query.Term | query.Phrase):
        value = part.text if isinstance(part, query.Term) else " ".join(part.words)
        operator, quoted = ":", text[part.startchar] == '"'
    else:
        return None
    return Term(part.fieldname, operator, value, quoted, negated, part.startchar, part.endchar)

"""Reading and rewriting single terms of a query's text, which keeps filter controls and query in step."""

import re

from deckbuilder.cards.names import plain_punctuation
from deckbuilder.query.parser import FIELDS, FIGURES, MAX_BRACKETS, SYNONYMS, is_keyword
from deckbuilder.query.syntax import Term, quoted, read_groups

_OPERATOR = re.compile("[:<>=]")
Span = tuple[int | None, int | None]


def _alternatives(text: str) -> bool:
    """Whether the whole query is "a or b", so that no term holds for every result."""
    depth = 0
    for piece in re.findall(r'"[^"]*"?|[()]|[^\s()"]+', text):
        depth = max(0, depth + (piece == "(") - (piece == ")"))
        if not depth and piece.lower() == "or":
            return True
    return False


def _terms(text: str, field: str) -> list[Term]:
    """The terms on a field that every result has to meet."""
    if text.count("(") > MAX_BRACKETS or not _OPERATOR.search(text):
        return []
    items = read_groups(text)
    if any(is_keyword(item, "or") for item in items):
        return []
    terms = (item for item in items if isinstance(item, Term) and not item.negated and item.operator != "!=")
    meaning = FIGURES | SYNONYMS
    return [term for term in terms if meaning.get(term.field, term.field) == meaning.get(field, field)]


def _replacing(text: str, field: str, term: str) -> str:
    text = plain_punctuation(text)
    for old in reversed(_terms(text, field)):
        text = f"{text[: old.start].rstrip()} {text[old.end :].lstrip()}"
    text = text.strip() + '"' * (text.count('"') % 2)
    if term and _alternatives(text):
        text = f"({text})"
    # In front, so that the last word stays one that may be unfinished.
    return f"{term} {text}".strip()


def end_of_filters(text: str) -> int:
    """Where the words start that follow the query's last term on a field."""
    items = read_groups(plain_punctuation(text)) if text.count("(") <= MAX_BRACKETS else []
    end = max((item.end for item in items if isinstance(item, Term) and item.field in FIELDS and item.value), default=0)
    return len(text) - len(text[end:].lstrip())


def filter_values(text: str, field: str) -> list[str]:
    return [term.value for term in _terms(plain_punctuation(text), field)]


def filter_value(text: str, field: str) -> str:
    return next(iter(filter_values(text, field)), "")


def with_filter(text: str, field: str, *values: str) -> str:
    return _replacing(text, field, " ".join(f"{field}:{quoted(value.lower())}" for value in values if value))


def filter_span(text: str, field: str) -> Span:
    low = high = None
    for term in _terms(plain_punctuation(text), field):
        if not (match := re.fullmatch(r"(\d{0,9})(\.\.(\d{0,9}))?", term.value.replace(",", ""))):
            continue
        first = int(match[1]) if match[1] else None
        if match[2]:
            low, high = first, int(match[3]) if match[3] else None
        elif first is not None:
            low = first + (term.operator == ">") if "<" not in term.operator else low
            high = first - (term.operator == "<") if ">" not in term.operator else high
    return low, high


def with_span(text: str, field: str, span: Span) -> str:
    low, high = span
    if low is None:
        term = "" if high is None else f"{field}<={high}"
    elif high is None:
        term = f"{field}>={low}"
    else:
        term = f"{field}:{low}" if low == high else f"{field}:{low}..{high}"
    return _replacing(text, field, term)

"""From what the user typed to a query tree. Nothing typed makes it fail."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial

from deckbuilder.cards.names import fold, listed, plain_punctuation, spelling
from deckbuilder.cards.vocabulary import REVIEW_STATES, tag
from deckbuilder.query.syntax import Group, Term, read_groups
from deckbuilder.query.tree import EVERYTHING, AllOf, AnyOf, Compare, Named, Not, Owned, Passcode, Query, Tag, Words
from deckbuilder.rules.settings import Ruleset

MAX_QUERY_LENGTH = 1000
MAX_BRACKETS = 20
TAG_FIELDS = ("kind", "realm", "family", "attribute", "type", "classification", "movement", "nature", "archetype")
FIGURES = {
    "atk": "attack",
    "attack": "attack",
    "def": "defense",
    "defense": "defense",
    "defence": "defense",
    "level": "level",
}
STATES = ("automated", "custom", "extra", "owned", *REVIEW_STATES)
SYNONYMS = {"element": "attribute", "class": "type", "function": "kind"}
FIELDS = {"name", "text", "passcode", "legal", "is", *TAG_FIELDS, *FIGURES, *SYNONYMS}
_NUMBER = r"\d{1,3}(?:,\d{3}){1,3}|\d{1,12}"
_RANGE = re.compile(rf"({_NUMBER})?\.\.({_NUMBER})?")


@dataclass
class Parsed:
    text: str
    query: Query = EVERYTHING
    unfinished: list[str] = field(default_factory=list)
    """Hints on terms that are still being typed, and were left out."""
    mistakes: list[str] = field(default_factory=list)
    """Terms that no more typing can mend; they were left out too."""


Banlists = Mapping[str, Callable[[], Query]]
"""For each ban list by name, a way to get the query for the cards that it allows."""


def parse_query(text: str, rulesets: Mapping[str, Ruleset], banlists: Banlists | None = None) -> Parsed:
    # A command line can hold bytes that are no characters.
    text = text.encode(errors="replace").decode().replace("\0", " ")
    parsed = Parsed(text)
    if len(text) > MAX_QUERY_LENGTH or text.count("(") > MAX_BRACKETS:
        parsed.mistakes.append(f"A query may have {MAX_QUERY_LENGTH} characters and {MAX_BRACKETS} pairs of brackets.")
        parsed.query = AnyOf(())
    elif spelling(text):
        plain = plain_punctuation(text)
        legal: dict[str, Callable[[], Query]] = {key: partial(legal_in, rules) for key, rules in rulesets.items()}
        for name, allowed in (banlists or {}).items():
            legal.setdefault(spelling(name), allowed)
        asked = _Reader(parsed, legal, len(plain)).group(read_groups(plain))
        if asked is None and not parsed.unfinished and not parsed.mistakes and not set(plain) <= set(' -()"'):
            asked = AnyOf(())
        if asked is not None:
            # Names hold colons, quotes, brackets and "or", so the text is also tried as the start of one.
            named = Named(spelling(text), unfinished=not text[-1].isspace())
            passcode = [Passcode(int(text))] if re.fullmatch(" *[0-9]{5,10} *", text) else []
            parsed.query = AnyOf((asked, named, *passcode))
    return parsed


def legal_in(rules: Ruleset) -> Query:
    """The cards that some section of a legal deck may hold."""
    deck = rules.deck
    kinds = (*deck.kinds, "duelist") if deck.duelist else deck.kinds
    unwanted: list[Query] = [Tag("kind:nongame"), Tag("kind:token"), *(Named(spelling(name)) for name in deck.banned)]
    unwanted += [Tag(f"does:{deed}") for deed in deck.banned_effects]
    unwanted += [Not(Tag("has:realm"))] if deck.needs_realm else []
    if deck.unapproved != "allowed":
        unwanted.append(Tag("is:rejected") if deck.unapproved == "warning" else Not(Tag("is:approved")))
    return AllOf((AnyOf(tuple(Tag(tag("kind", kind)) for kind in kinds)), Not(AnyOf(tuple(unwanted)))))


def is_keyword(item: Term | Group, keyword: str) -> bool:
    return isinstance(item, Term) and not (item.field or item.quoted or item.negated) and item.value.lower() == keyword


class _Reader:
    def __init__(self, parsed: Parsed, legal: Mapping[str, Callable[[], Query]], end: int) -> None:
        self._parsed, self._legal, self._end = parsed, legal, end

    def group(self, items: Group) -> Query | None:
        alternatives: list[list[Query]] = [[]]
        for index, item in enumerate(items):
            before = items[index - 1] if index else None
            if is_keyword(item, "or") and alternatives[-1]:
                alternatives.append([])
            elif is_keyword(item, "and") and alternatives[-1]:
                continue
            elif query := self._term(item) if isinstance(item, Term) else self.group(item):
                negated = item.negated if isinstance(item, Term) else _negates_brackets(before)
                alternatives[-1].append(Not(query) if negated else query)
        parts = tuple(each[0] if len(each) == 1 else AllOf(tuple(each)) for each in alternatives if each)
        return AnyOf(parts) if len(parts) > 1 else parts[0] if parts else None

    def _term(self, term: Term) -> Query | None:
        name = SYNONYMS.get(term.field, term.field)
        if name not in FIELDS:
            return self._words("any", f"{term.field} {term.value}", term)
        if not term.value.strip():
            self._parsed.unfinished.append(f"{term.field}{term.operator} needs a value.")
            return None
        if name in FIGURES:
            return self._figure(FIGURES[name], term)
        if term.operator not in (":", "=", "!="):
            self._parsed.mistakes.append(f"{term.field} is no figure; write {term.field}:{term.value}.")
            return None
        query = self._field(name, term)
        return Not(query) if query and term.operator == "!=" else query

    def _field(self, name: str, term: Term) -> Query | None:
        value = term.value.strip().lower()
        if name in ("name", "text"):
            return self._words(name, value, term)
        if name in TAG_FIELDS:
            return Tag(tag(name, value))
        if name == "passcode":
            if re.fullmatch("[0-9]{1,12}", value):
                return Passcode(int(value))
            self._parsed.mistakes.append(f'passcode: takes a number, not "{term.value}".')
        elif name == "is":
            if value in STATES:
                return Owned() if value == "owned" else Tag(f"is:{value}")
            self._refuse(term, STATES, listed(list(STATES), "or"))
        elif allowed := self._legal.get(spelling(value)):
            return allowed()
        else:
            self._refuse(term, self._legal, f"a ruleset or ban list such as {listed(list(self._legal)[:3], 'or')}")
        return None

    def _words(self, place: str, value: str, term: Term) -> Query | None:
        phrase = fold(value)
        unfinished = term.open_ended and term.end >= self._end and value[-1:].isalnum()
        return Words(place, phrase, unfinished) if phrase else None

    def _figure(self, figure: str, term: Term) -> Query | None:
        value, comparison = term.value.lower(), "=" if term.operator == ":" else term.operator
        if re.fullmatch(_NUMBER, value):
            return Compare(figure, comparison, _number(value))
        if value in FIGURES:
            return Compare(figure, comparison, FIGURES[value])
        if comparison == "=" and value == "?":
            return AllOf((Tag("kind:monster"), Not(Compare(figure, ">=", 0))))
        if comparison == "=" and (span := _RANGE.fullmatch(value)) and any(span.groups()):
            bounds = ((">=", span[1]), ("<=", span[2]))
            return AllOf(tuple(Compare(figure, sign, _number(bound)) for sign, bound in bounds if bound))
        half_typed = [value] if re.fullmatch(r"[\d,]*\.{0,2}", value) else []
        self._refuse(term, [*FIGURES, *half_typed], "a number, a range such as 5..6, or another figure")
        return None

    def _refuse(self, term: Term, choices: Iterable[str], wanted: str) -> None:
        if term.end >= self._end and any(choice.startswith(term.value.lower()) for choice in choices):
            self._parsed.unfinished.append(f"{term.field}{term.operator} takes {wanted}.")
        else:
            self._parsed.mistakes.append(f'{term.field}{term.operator} takes {wanted}, not "{term.value}".')


def _number(text: str) -> int:
    return int(text.replace(",", ""))


def _negates_brackets(before: Term | Group | None) -> bool:
    return isinstance(before, Term) and before.negated and not (before.field or before.value or before.quoted)

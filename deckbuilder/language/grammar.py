"""The phrase matcher. A phrase is a pattern and a function that builds its meaning.

Patterns are words with `(this|that)`, `[optional]`, `{category}` and `{argument:category}`; `<` and `>` stand for
round brackets in the text. A builder gets the slots as keyword arguments, and may refuse a reading by returning None.
Of several readings, the one whose earlier slots take the most words wins, then the phrase that was added first.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from deckbuilder.language.tokens import END, NAME, NUMBER, ORDINAL, STRANGE, Token, lemma, written_words

Builder = Callable[..., Any]
Readings = list[tuple[int, Any]]

_TERMINALS = {"number": NUMBER, "name": NAME, "ordinal": ORDINAL, "strange": STRANGE}
_INFLECTED = "inflected"
"""A slot that takes no word, and holds if the next one ends in s."""
_PIECE = re.compile(r"\{[\w:]+\}|[()\[\]|]|[^\s{}()\[\]|]+")
_READINGS_PER_SPAN = 3
_MAX_DIGITS = 7


class _Node:
    __slots__ = ("builders", "slots", "ways", "words")

    def __init__(self) -> None:
        self.words: list[tuple[str, str, _Node]] = []
        self.slots: list[tuple[str, str, _Node]] = []
        self.builders: list[Builder] = []
        self.ways: dict[str, tuple[list[_Node], list[tuple[str, str, _Node]]]] = {}

    def absorb(self, other: "_Node") -> None:
        self.words += other.words
        self.slots += other.slots
        self.builders += other.builders


class Grammar:
    def __init__(self) -> None:
        self._roots: dict[str, _Node] = {}
        self._firsts: dict[str, set[str]] = {}
        self.vocabulary: set[str] = set()
        self.phrases: list[tuple[str, str]] = []

    def add(self, category: str, pattern: str, meaning: Any) -> None:
        """`meaning` is a builder, or the value itself."""
        end = _Node()
        end.builders.append(meaning if callable(meaning) else lambda **_: meaning)
        pieces = _PIECE.findall(pattern)
        self._roots.setdefault(category, _Node()).absorb(self._alternatives(pieces, end, ""))
        self.phrases.append((category, pattern))

    def _alternatives(self, pieces: list[str], then: _Node, opening: str) -> _Node:
        """Builds backwards, taking pieces off the end until `opening`."""
        choices, node = [], then
        while pieces and (piece := pieces.pop()) != opening:
            if piece == "|":
                choices.append(node)
                node = then
            elif piece in ")]":
                after, node = node, self._alternatives(pieces, node, "(" if piece == ")" else "[")
                if piece == "]":
                    node.absorb(after)
            else:
                node = self._before(piece, node)
        merged = _Node()
        for choice in (node, *reversed(choices)):
            merged.absorb(choice)
        return merged

    def _before(self, piece: str, then: _Node) -> _Node:
        if piece.startswith("{"):
            argument, _, category = piece[1:-1].rpartition(":")
            node = _Node()
            node.slots.append((category, argument or category, then))
            return node
        written = [{"<": "(", ">": ")"}.get(word, word) for word in written_words(piece)]
        for index in reversed(range(len(written))):
            node, word = _Node(), lemma(written[index])
            node.words.append((word, "" if index else piece.replace("<", "(").replace(">", ")"), then))
            self.vocabulary.add(word)
            then = node
        return then

    def key(self, word: str, written: str) -> str:
        """The word, or for one that no phrase spells out, its class."""
        if word in self.vocabulary or word == NAME:
            return word
        if word.isascii() and word[0].isdigit() and len(word) <= _MAX_DIGITS:
            return NUMBER if word.isdigit() else ORDINAL
        invented = written[0].isupper() and word.isalpha() and not word.endswith(("ed", "ing", "ly"))
        return STRANGE if invented else ""

    def _first(self, category: str) -> set[str]:
        if category not in self._firsts:
            if category in _TERMINALS:
                shape = {"number": r"\d+", "ordinal": r"\d+\D+"}.get(category, "$^")
                first = {_TERMINALS[category], *(word for word in self.vocabulary if re.fullmatch(shape, word))}
            else:
                root = self._roots[category]
                first = {word for word, _, _ in root.words}.union(*(self._first(slot[0]) for slot in root.slots))
            self._firsts[category] = first
        return self._firsts[category]

    def ways(self, node: _Node, key: str) -> tuple[list[_Node], list[tuple[str, str, _Node]]]:
        nodes = [then for word, _, then in node.words if word == key]
        slots = [slot for slot in node.slots if slot[0] == _INFLECTED or key in self._first(slot[0])]
        node.ways[key] = (nodes, slots)
        return nodes, slots

    def root(self, category: str) -> _Node:
        return self._roots[category]

    def continuations(self, node: _Node, depth: int = 0) -> Iterator[str]:
        """Wordings that can come next, each as far as it goes without a choice."""
        for _, shown, then in node.words:
            while len(then.words) == 1 and not then.slots and not then.builders:
                shown, then = f"{shown} {then.words[0][1]}".rstrip(), then.words[0][2]
            yield re.sub(r" (?=[,;:)])|(?<=\() ", "", shown).strip()
        for category in dict.fromkeys(slot[0] for slot in node.slots):
            if category in self._roots and depth < 8:
                yield from self.continuations(self._roots[category], depth + 1)
            elif category == "number":
                yield "1"


class Match:
    """All readings of one sentence."""

    def __init__(self, grammar: Grammar, tokens: Sequence[Token]) -> None:
        self._grammar, self._tokens = grammar, tokens
        self._keys = [*(grammar.key(token.word, token.written) for token in tokens), END]
        self._memo: dict[tuple[str, int], Readings] = {}
        self.furthest = 0
        """How many tokens some reading got through."""
        self.stuck_at: list[_Node] = []

    def whole(self, category: str) -> list[Any]:
        return [value for end, value in self._readings(category, 0) if end == len(self._tokens)]

    def expected(self) -> list[str]:
        """What could have stood where the reading stopped."""
        wordings = (each for node in dict.fromkeys(self.stuck_at) for each in self._grammar.continuations(node))
        return [wording for wording in dict.fromkeys(wordings) if wording]

    def _readings(self, category: str, position: int) -> Readings:
        readings = self._memo.get((category, position))
        if readings is None:
            if category in _TERMINALS or category == _INFLECTED:
                readings = self._terminal(category, position)
            else:
                by_end: dict[int, list[Any]] = {}
                self._walk(self._grammar.root(category), position, {}, by_end)
                readings = [(end, value) for end in sorted(by_end, reverse=True) for value in by_end[end]]
            self._memo[category, position] = readings
        return readings

    def _terminal(self, category: str, position: int) -> Readings:
        if position == len(self._tokens):
            return []
        token = self._tokens[position]
        if category == _INFLECTED:
            return [(position, True)] if token.inflected else []
        if category in ("number", "ordinal"):
            return [(position + 1, int(token.word.rstrip("stndrh")))]
        return [(position + 1, token.written.removesuffix("(s)").strip('"'))]

    def _walk(self, node: _Node, position: int, arguments: dict[str, Any], by_end: dict[int, list[Any]]) -> None:
        if position >= self.furthest:
            if position > self.furthest:
                self.furthest, self.stuck_at = position, []
            self.stuck_at.append(node)
        key = self._keys[position]
        nodes, slots = node.ways.get(key) or self._grammar.ways(node, key)
        for then in nodes:
            self._walk(then, position + 1, arguments, by_end)
        for category, argument, then in slots:
            for end, value in self._readings(category, position):
                self._walk(
                    then, end, arguments if argument in ("_", _INFLECTED) else {**arguments, argument: value}, by_end
                )
        for build in node.builders:
            value = build(**arguments)
            if value is not None:
                values = by_end.setdefault(position, [])
                if len(values) < _READINGS_PER_SPAN and value not in values:
                    values.append(value)


GRAMMAR = Grammar()
phrase = GRAMMAR.add


def phrases(category: str, table: dict[str, Any]) -> None:
    for pattern, meaning in table.items():
        phrase(category, pattern, meaning)

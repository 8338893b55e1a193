"""Matching a sentence against the phrases.

Of several readings, that of the phrase which was added first wins, then that whose earlier slots take the most words.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

from deckbuilder.language.grammar import CLAUSE_ENDS, GRAMMAR, GUARDS, TERMINALS, Grammar, Node
from deckbuilder.language.tokens import END, lemma

Readings = Sequence[tuple[int, Any]]
"""Each is a number of words, and what they mean."""
_Memo = dict[str, Readings]

_READINGS_PER_SPAN = 3
_BEFORE_A_VERB = ("Special", "Normal", "special", "randomly", "also")
_MOST_STEPS = 60_000


class TooIntricate(Exception):
    """The sentence has more ways to be read than are worth trying."""


@lru_cache(maxsize=16384)
def key_of(written: str, grammar: Grammar = GRAMMAR) -> str:
    return grammar.key(lemma(written), written)


@lru_cache(maxsize=8192)
def _shared_memo(grammar: Grammar, rest_of_clause: tuple[str, ...]) -> _Memo:
    """Few sentences repeat, but their clauses do."""
    return {}


class Match:
    """All readings of one sentence. To find out where they stop, it has to `trace` them, which is slower."""

    def __init__(self, words: Sequence[str], trace: bool = False, grammar: Grammar = GRAMMAR) -> None:
        self._words, self._trace, self._grammar = tuple(words), trace, grammar
        self._keys = [*(key_of(word, grammar) for word in words), END]
        self._own: list[_Memo] = [{} for _ in self._keys]
        self._shared: dict[int, _Memo] = {}
        self._steps = 0
        self.furthest = 0
        """How many words some reading got through."""
        self._stuck_at: list[Node] = []

    def meaning(self) -> Any:
        """The best reading of the whole sentence, or None."""
        try:
            readings = self._readings("sentence", 0)
        except RecursionError as error:
            raise TooIntricate from error
        return readings[0][1] if readings and readings[0][0] == len(self._words) else None

    def expected(self) -> list[str]:
        """What could have stood where the reading stopped."""
        return list(filter(None, dict.fromkeys(self._grammar.continuations(dict.fromkeys(self._stuck_at)))))

    def _readings(self, category: str, position: int) -> Readings:
        own = self._own[position]
        if category in TERMINALS or category in GUARDS:
            readings = self._terminal(category, position)
        elif self._trace or category in self._grammar.spanning:
            readings = self._fresh(category, position)
        else:
            shared = self._shared.get(position) or self._share(position)
            if category not in shared:
                shared[category] = self._fresh(category, position)
            readings = shared[category]
        own[category] = readings
        return readings

    def _share(self, position: int) -> _Memo:
        end = position
        while self._keys[end] not in CLAUSE_ENDS:
            end += 1
        self._shared[position] = _shared_memo(self._grammar, self._words[position:end])
        return self._shared[position]

    def _fresh(self, category: str, position: int) -> Readings:
        found: list[tuple[int, int, Any]] = []
        self._walk(self._grammar.roots[category], position, {}, found)
        if len(found) < 2:
            return [(-found[0][0] - position, found[0][2])] if found else ()
        self._steps += len(found) ** 2 // 8
        readings: list[tuple[int, Any]] = []
        for end, _, value in sorted(found, key=itemgetter(0, 1)):
            reading = (-end - position, value)
            same_span = [each for each in readings[-_READINGS_PER_SPAN:] if each[0] == reading[0]]
            if len(same_span) < _READINGS_PER_SPAN and reading not in same_span:
                readings.append(reading)
        return readings

    def _terminal(self, category: str, position: int) -> Readings:
        written = self._words[position] if position < len(self._words) else ""
        if category in GUARDS:
            telling = next((word for word in self._words[position:] if word not in _BEFORE_A_VERB), "")
            return [(0, True)] if GUARDS[category](telling) else ()
        if category in ("number", "ordinal"):
            return [(1, int(lemma(written).rstrip("stndrh")))]
        return [(1, written.removesuffix("(s)").strip('"'))]

    def _walk(self, node: Node | None, position: int, arguments: dict[str, Any], found: list[Any]) -> None:
        keys = self._keys
        while node:
            if self._trace and position >= self.furthest:
                if position > self.furthest:
                    self.furthest, self._stuck_at = position, []
                self._stuck_at.append(node)
            for rank, build in node.builders:
                if (value := build(**arguments)) is not None:
                    found.append((-position, rank, value))
            node, slots = node.ways.get(keys[position]) or self._grammar.ways(node, keys[position])
            for category, argument, then in slots:
                readings = self._own[position].get(category)
                for length, value in self._readings(category, position) if readings is None else readings:
                    self._steps += 1
                    if self._steps > _MOST_STEPS:
                        raise TooIntricate
                    after = position + length
                    way = then.ways.get(keys[after])
                    if way is None or way[0] or way[1] or then.builders or self._trace:
                        given = {**arguments, argument: value} if argument and length else arguments
                        self._walk(then, after, given, found)
            position += 1

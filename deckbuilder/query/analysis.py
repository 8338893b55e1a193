"""Words and their stems, by whoosh's analysis."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from whoosh.analysis import Filter, RegexTokenizer, Token
from whoosh.lang import porter2

from deckbuilder.cards.names import WORD, words

_SHORTEST_STEM, _LONGEST_WORD = 3, 40
_ENDINGS = ("s", "e", "y", "i", "ed", "ing", "al", "er", "or", "ic", "ant", "ent", "ism", "ful", "ion", "ll")
"""Every rule of the stemmer needs one of these, and it is slow to find that out."""


class _FoldFilter(Filter):  # type: ignore[misc]
    """Gives the words of `names.words`, which the index holds, each with its position and its place in the text."""

    def __call__(self, tokens: Iterable[Token]) -> Iterator[Token]:
        position = 0
        for token in tokens:
            run = token.text
            if run.isascii():
                token.text, token.pos = run.lower(), position
                position += 1
                yield token
                continue
            start, folded = token.startchar if token.chars else 0, words(run)
            spans = [found.span() for found in WORD.finditer(run)]
            # Folding may join or part words, as with a separate accent or "½".
            spans = spans if len(spans) == len(folded) else [(0, len(run))] * len(folded)
            for word, (first, last) in zip(folded, spans, strict=True):
                token.text, token.pos, token.startchar, token.endchar = word, position, start + first, start + last
                position += 1
                yield token


ANALYZER = RegexTokenizer(r"[^\s\x00-/:-@\[-`{-\x7f]+") | _FoldFilter()


@lru_cache(maxsize=2**16)
def stem(word: str) -> str:
    """What the forms of an English word have in common. Any other word is its own stem."""
    if not (word.isascii() and word.isalpha() and _SHORTEST_STEM <= len(word) <= _LONGEST_WORD):
        return word
    if not word.endswith(_ENDINGS):
        return word
    found: str = porter2.stem(word)
    if len(found) >= _SHORTEST_STEM:
        return found
    # The stemmer takes "added" for a form of "ad", and "its" for one of "it".
    return word[:3] if word[1] == word[2] else word

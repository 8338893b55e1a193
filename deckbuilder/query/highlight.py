"""Where a query's words stand in a name or text."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from deckbuilder.cards.names import WORD, fold
from deckbuilder.query.tree import Words

_OTHER_LETTER = re.compile(r"[^\W\x00-\x7f]")
Span = tuple[int, int]


def highlights(text: str, wanted: Sequence[Words], place: str) -> list[Span]:
    """Spans of `text`, in order and apart, that match the words wanted in this place ("name" or "text")."""
    find = _in_ascii if text.isascii() or not _OTHER_LETTER.search(text) else _in_any_script
    # A lone first letter would light up half of any text.
    wanted = [words for words in wanted if place == "name" or not _is_one_letter(words)]
    merged: list[Span] = []
    for start, end in sorted(span for words in wanted if words.place in (place, "any") for span in find(text, words)):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _is_one_letter(words: Words) -> bool:
    return words.unfinished and len(words.phrase) == 1 and words.phrase.isascii()


@lru_cache(maxsize=32)
def _pattern(words: Words) -> re.Pattern[str]:
    # A pattern that starts with a letter is found far faster than one that starts by looking behind.
    first, rest = re.escape(words.phrase[0]), "[^a-z0-9]+".join(map(re.escape, words.phrase[1:].split(" ")))
    return re.compile(f"{first}(?<![a-z0-9]{first}){rest}{'' if words.unfinished else '(?![a-z0-9])'}")


def _in_ascii(text: str, words: Words) -> Iterator[Span]:
    """The quick way, for most texts."""
    return (found.span() for found in _pattern(words).finditer(text.lower()))


def _in_any_script(text: str, words: Words) -> Iterator[Span]:
    tokens = list(WORD.finditer(text))
    folded = [token[0].lower() if token[0].isascii() else fold(token[0]) for token in tokens]
    *whole, last = words.phrase.split()
    for end in range(len(whole), len(tokens)):
        fits = folded[end].startswith(last) if words.unfinished else folded[end] == last
        if fits and folded[end - len(whole) : end] == whole:
            yield tokens[end - len(whole)].start(), min(tokens[end].end(), tokens[end].start() + len(last))

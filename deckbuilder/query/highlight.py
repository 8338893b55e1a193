"""Where a query's words stand in a name or text."""

from collections.abc import Sequence

from deckbuilder.cards.names import WORD, fold
from deckbuilder.query.tree import Words


def highlights(text: str, wanted: Sequence[Words], place: str) -> list[tuple[int, int]]:
    """Spans of `text`, in order and apart, that match the words wanted in this place ("name" or "text")."""
    wanted = [words for words in wanted if words.place in (place, "any")]
    if not wanted:
        return []
    tokens = list(WORD.finditer(text))
    folded = [token[0].lower() if token[0].isascii() else fold(token[0]) for token in tokens]
    spans = []
    for words in wanted:
        *whole, last = words.phrase.split()
        for end in range(len(whole), len(tokens)):
            fits = folded[end].startswith(last) if words.unfinished else folded[end] == last
            if fits and folded[end - len(whole) : end] == whole:
                spans.append(
                    (tokens[end - len(whole)].start(), min(tokens[end].end(), tokens[end].start() + len(last)))
                )
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged

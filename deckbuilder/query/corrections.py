"""What a query that finds nothing may have meant."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property

from deckbuilder.cards.names import fold, plain_punctuation
from deckbuilder.cards.vocabulary import tag
from deckbuilder.query.parser import FIELDS, STATES, SYNONYMS, TAG_FIELDS
from deckbuilder.query.syntax import quoted

_LEAST_SIMILARITY = 75
_PIECE = re.compile(r'([A-Za-z]+)([:<>=]+)("[^"]*"?|[^\s()]+)|[^\W\d_]{4,}')


def _nearest(wanted: str, known: Collection[str], limit: int = 1) -> list[int]:
    """Places in `known`, the nearest first."""
    # Imported here because the window has to be usable before anybody has misspelt anything.
    from rapidfuzz import fuzz, process

    found = process.extract(wanted, list(known), scorer=fuzz.ratio, limit=limit, score_cutoff=_LEAST_SIMILARITY)
    return [index for _, _, index in found]


def _mended(word: str, known: Sequence[str]) -> str:
    return next((known[index] for index in _nearest(fold(word), known)), word)


class Speller:
    def __init__(self, names: Mapping[str, str], values_in_use: Callable[[str], list[str]]) -> None:
        """`names` gives each folded name as it is shown."""
        self._folded, self._shown = list(names), list(names.values())
        self._values_in_use = values_in_use

    def similar_names(self, text: str, limit: int) -> list[str]:
        wanted = fold(text)
        found = _nearest(wanted, self._folded, limit) if wanted else []
        if not found and len(wanted) > 4:
            found = _nearest(wanted, [name[: len(wanted) + 1] for name in self._folded], limit)
        return [self._shown[index] for index in found]

    def corrected(self, text: str) -> str:
        """The query with each unknown word, field and value replaced by the nearest known one."""
        return _PIECE.sub(self._piece, plain_punctuation(text))

    @cached_property
    def _words(self) -> list[str]:
        """The commonest first, since it wins a tie."""
        return [word for word, _ in Counter(" ".join(self._folded).split()).most_common()]

    def _piece(self, piece: re.Match[str]) -> str:
        if not piece[1]:
            word = _mended(piece[0], self._words)
            return piece[0] if word == fold(piece[0]) else word
        field, value = _mended(piece[1].lower(), sorted(FIELDS)), piece[3]
        meaning = SYNONYMS.get(field, field)
        if meaning in TAG_FIELDS:
            known = [each.lower() for each in self._values_in_use(meaning)]
            if tag(meaning, value) not in {tag(meaning, each) for each in known}:
                begun = (each for each in known if fold(each).startswith(fold(value)))
                value = quoted(next(begun, None) or _mended(value.strip('"'), known))
        elif meaning in ("is", "name"):
            value = quoted(_mended(value.strip('"'), STATES if meaning == "is" else self._words))
        return f"{field}{piece[2]}{value}"

"""What sentences mean. Most stand on several cards, so each is read once."""

from typing import Any

from deckbuilder.language.parser.matching import TooIntricate
from deckbuilder.language.parser.quick_matching import best_meaning
from deckbuilder.language.parser.tokens import MAX_SENTENCE_WORDS
from deckbuilder.language.shape import Misfit
from deckbuilder.script.memo import Memo

_MOST_CONDITIONS = 8


def _read(words: tuple[str, ...]) -> Any:
    """None if the sentence is not understood."""
    if len(words) > MAX_SENTENCE_WORDS:
        raise Misfit(f"a sentence may have {MAX_SENTENCE_WORDS} words")
    if sum(map(words.count, ("if", "If", "IF", "iF"))) > _MOST_CONDITIONS:
        raise TooIntricate
    return best_meaning(words)


_meanings = Memo(_read)
meaning_of = _meanings.__getitem__

"""From a card to its script, or to the first place where its text is not understood."""

from functools import lru_cache
from typing import Any, NamedTuple

from deckbuilder.language import phrases  # noqa: F401 (fills the grammar)
from deckbuilder.language.assembly import Assembly, Misfit, Shape
from deckbuilder.language.grammar import GRAMMAR, Match
from deckbuilder.language.script import Script
from deckbuilder.language.tokens import Sentence, Token, lemma, sentences, written_words

MAX_TEXT_LENGTH = 3000
MAX_SENTENCE_WORDS = 120


class Obstacle(NamedTuple):
    """Where the reading stopped, as a span of the text, and why."""

    start: int
    end: int
    reason: str
    expected: tuple[str, ...] = ()


@lru_cache(maxsize=4096)
def script_of(text: str, shape: Shape) -> Script | None:
    # Most texts that are not understood hold an unknown word, which is much quicker to find than where they fail.
    if len(text) > MAX_TEXT_LENGTH or not all(map(_is_known, written_words(text))):
        return None
    result = read(text, shape, locate=False)
    return result if isinstance(result, Script) else None


@lru_cache(maxsize=16384)
def _is_known(written: str) -> bool:
    return written in ".\n" or bool(GRAMMAR.key(lemma(written), written))


def read(text: str, shape: Shape, locate: bool = True) -> Script | Obstacle:
    if len(text) > MAX_TEXT_LENGTH:
        return Obstacle(MAX_TEXT_LENGTH, len(text), f"a text may have {MAX_TEXT_LENGTH:,} characters")
    assembly = Assembly(shape)
    span = (0, len(text))
    try:
        for sentence in sentences(text):
            span = sentence.span
            if len(sentence.tokens) > MAX_SENTENCE_WORDS:
                return Obstacle(*span, f"a sentence may have {MAX_SENTENCE_WORDS} words")
            meaning = _meaning(tuple(token.written for token in sentence.tokens))
            if meaning is None:
                return _obstacle(sentence) if locate else Obstacle(*span, "")
            assembly.add(meaning, text[span[0] : span[1]] + ".", sentence.starts_line)
        span = (0, len(text))
        return assembly.finish()
    except Misfit as misfit:
        return Obstacle(*span, str(misfit))
    except RecursionError:
        return Obstacle(*span, "the sentence is nested too deeply")


@lru_cache(maxsize=32768)
def _meaning(written: tuple[str, ...]) -> Any:
    """Most sentences stand on several cards, so each is read once."""
    tokens = [Token(lemma(word), word, 0, 0) for word in written]
    return next(iter(Match(GRAMMAR, tokens).whole("sentence")), None)


def _obstacle(sentence: Sentence) -> Obstacle:
    match = Match(GRAMMAR, sentence.tokens)
    match.whole("sentence")
    start, end = sentence.span
    if match.furthest == len(sentence.tokens):
        return Obstacle(
            start, end, "the sentence is unfinished, or its parts do not fit together", tuple(match.expected())
        )
    token = sentence.tokens[match.furthest]
    return Obstacle(token.start, end, f"“{token.written}” is not understood here", tuple(match.expected()))

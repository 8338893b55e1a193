"""From a card to its script, or to the first place where its text is not understood."""

from functools import lru_cache
from typing import Any

from deckbuilder.language import phrases  # noqa: F401 (fills the grammar)
from deckbuilder.language.assembly import Assembly
from deckbuilder.language.explanation import Obstacle
from deckbuilder.language.grammar import GRAMMAR, Match
from deckbuilder.language.script import Script
from deckbuilder.language.shape import Misfit, Shape
from deckbuilder.language.tokens import Sentence, Token, lemma, sentences, written_words

MAX_TEXT_LENGTH = 3000
MAX_SENTENCE_WORDS = 120


@lru_cache(maxsize=4096)
def script_of(text: str, shape: Shape) -> Script | None:
    # Most texts that are not understood hold an unknown word, which is much quicker to find than where they fail.
    if len(text) > MAX_TEXT_LENGTH or not all(map(_is_known, written_words(text))):
        return None
    script, obstacle = read(text, shape, locate=False)
    return None if obstacle else script


@lru_cache(maxsize=16384)
def _is_known(written: str) -> bool:
    return written in ".\n" or bool(GRAMMAR.key(lemma(written), written))


def read(text: str, shape: Shape, locate: bool = True) -> tuple[Script, Obstacle | None]:
    """The script as far as the text is understood, and what stands in the way of the rest."""
    if len(text) > MAX_TEXT_LENGTH:
        return Script(), Obstacle(MAX_TEXT_LENGTH, len(text), f"a text may have {MAX_TEXT_LENGTH:,} characters")
    assembly = Assembly(shape)
    span = (0, len(text))
    try:
        for sentence in sentences(text):
            span = sentence.span
            if len(sentence.tokens) > MAX_SENTENCE_WORDS:
                raise Misfit(f"a sentence may have {MAX_SENTENCE_WORDS} words")
            meaning = _meaning(tuple(token.written for token in sentence.tokens))
            if meaning is None:
                if not locate:
                    return Script(), Obstacle(*span, "")
                return assembly.so_far(), _obstacle(sentence)._replace(sentence=_with_full_stop(text, span))
            assembly.add(meaning, text[span[0] : span[1]] + ".", sentence.starts_line)
        span = (0, len(text))
        return assembly.finish(), None
    except (Misfit, RecursionError) as error:
        reason = str(error) if isinstance(error, Misfit) else "the sentence is nested too deeply"
        return assembly.so_far() if locate else Script(), Obstacle(*span, reason, "", _with_full_stop(text, span))


def _with_full_stop(text: str, span: tuple[int, int]) -> tuple[int, int]:
    return span[0], span[1] + text.startswith(".", span[1])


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
        return Obstacle(start, end, "the sentence is unfinished, or its parts do not fit together")
    token = sentence.tokens[match.furthest]
    return Obstacle(token.start, end, f"“{token.written}” is not understood here")

"""From a card's text to its script, or to the first place where it is not understood."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import Any

from deckbuilder.cards.card import Card
from deckbuilder.language import phrases
from deckbuilder.language.assembly import Assembly
from deckbuilder.language.explanation import Obstacle
from deckbuilder.language.grammar import GRAMMAR
from deckbuilder.language.matching import Match, TooIntricate, key_of
from deckbuilder.language.script import Script
from deckbuilder.language.shape import Misfit, Shape
from deckbuilder.language.tokens import OWN_NAME, STRANGE, Sentence, sentences, straightened, written_words

__all__ = ["MAX_SENTENCE_WORDS", "MAX_TEXT_LENGTH", "outline_of", "phrases", "read", "script_of", "text_of"]

MAX_TEXT_LENGTH = 3000
MAX_SENTENCE_WORDS = 120
_MOST_CONDITIONS = 8
_OWN_NAME = re.compile(f"{OWN_NAME}+")
_BREAKS = frozenset(".\n●•()")
_NAME, _LARGE_NUMBER = re.compile(r'"[^"\n]*?(\.?)"'), re.compile(r"(?<![\d,])[1-9]\d{2,4}\b(?!,\d)")


def text_of(card: Card) -> str:
    """What is read of a card. Where the text needs it, the card's own name outside quotes means "this card"."""
    text, name = card.script, card.name.strip()
    if len(name) < 2 or name not in text.replace(f'"{name}"', "") or len(text) > MAX_TEXT_LENGTH:
        return text
    pattern = rf'"[^"\n]*"|(?<!\w)({re.escape(name)})(?!\w)'
    masked = re.sub(pattern, lambda found: OWN_NAME * len(name) if found[1] else found[0], text)
    return masked if masked != text and outline_of(text, Shape.of(card)) is None else text


@lru_cache(maxsize=4096)
def script_of(text: str, shape: Shape) -> Script | None:
    script, obstacle = read(text, shape, locate=False)
    return None if obstacle else script


@lru_cache(maxsize=256)
def outline_of(text: str, shape: Shape) -> Script | None:
    """The script without its names and large numbers. Many texts share one, so it is much quicker to get."""
    if len(text) > MAX_TEXT_LENGTH:
        return None
    text = _LARGE_NUMBER.sub("100", _NAME.sub(_anonymous, straightened(text)))
    return script_of(text, shape) if all(map(_can_be_neighbours, pairwise(written_words(text)))) else None


def _anonymous(name: re.Match[str]) -> str:
    return '"X."' if name[1] else '"X"'


@lru_cache(maxsize=32768)
def _can_be_neighbours(pair: tuple[str, str]) -> bool:
    """Most texts that are not understood have two words side by side that no phrase has."""
    first, second = pair
    if first in _BREAKS or second in _BREAKS or first.endswith('."'):
        return True
    return GRAMMAR.can_follow(key_of(first), key_of(second))


def read(text: str, shape: Shape, locate: bool = True) -> tuple[Script, Obstacle | None]:
    """The script as far as the text is understood, and what stands in the way of the rest."""
    if len(text) > MAX_TEXT_LENGTH:
        return Script(), Obstacle(MAX_TEXT_LENGTH, len(text), f"a text may have {MAX_TEXT_LENGTH:,} characters")
    assembly = Assembly(shape)
    span = (0, len(text))
    try:
        found = sentences(text)
        likeliest_to_fail = sorted((sentence.words for sentence in found), key=len, reverse=True)
        if not locate and not all(map(_meaning, likeliest_to_fail)):
            return Script(), Obstacle(*span, "")
        for sentence in found:
            span = sentence.span
            if (meaning := _meaning(sentence.words)) is None:
                return assembly.so_far(), _obstacle(sentence)._replace(sentence=_with_full_stop(text, span))
            assembly.add(meaning, _OWN_NAME.sub("this card", text[span[0] : span[1]]) + ".", sentence.starts_line)
        span = (0, len(text))
        return assembly.finish(), None
    except (Misfit, TooIntricate) as error:
        reason = str(error) or "the sentence is nested too deeply"
        if isinstance(error, Misfit) and (start := text.find(error.sentence[:-1][:40])) > 0:
            span = (start, start + len(error.sentence) - 1)
        span = (span[0], min(span[1], len(text)))
        return assembly.so_far() if locate else Script(), Obstacle(*span, reason, "", _with_full_stop(text, span))


def _with_full_stop(text: str, span: tuple[int, int]) -> tuple[int, int]:
    return span[0], span[1] + text.startswith(".", span[1])


@lru_cache(maxsize=16384)
def _meaning(words: tuple[str, ...]) -> Any:
    """Most sentences stand on several cards, so each is read once."""
    if len(words) > MAX_SENTENCE_WORDS:
        raise Misfit(f"a sentence may have {MAX_SENTENCE_WORDS} words")
    if sum(word.lower() == "if" for word in words) > _MOST_CONDITIONS:
        raise TooIntricate
    return Match(words).meaning()


def _obstacle(sentence: Sentence) -> Obstacle:
    match = Match(sentence.words, trace=True)
    match.meaning()
    start, end = sentence.span
    if match.furthest == len(sentence.words):
        return Obstacle(start, end, "the sentence is unfinished, or its parts do not fit together")
    # A capitalised word may be an invented type; if nothing can follow it, it was more likely misspelt.
    stuck = match.furthest - (match.furthest > 0 and key_of(sentence.words[match.furthest - 1]) == STRANGE)
    word = _OWN_NAME.sub("the card's name", sentence.words[stuck])
    return Obstacle(sentence.starts[stuck], end, f"“{word}” is not understood here")

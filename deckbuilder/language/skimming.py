"""The gist of a text, which is much quicker to get than its script.

Names and large numbers have no bearing on it, and without them many texts are alike.
"""

import re
from functools import lru_cache
from operator import and_

from deckbuilder.language.compile import Assembly
from deckbuilder.language.gist import BY_HAND, Gist, Wording
from deckbuilder.language.parser.grammar import GRAMMAR
from deckbuilder.language.parser.matching import TooIntricate, key_of
from deckbuilder.language.parser.tokens import MAX_TEXT_LENGTH, OWN_NAME, bare_sentences, straightened, words_of_piece
from deckbuilder.language.sentence_meanings import all_meanings
from deckbuilder.language.shape import SCALE, Misfit, Shape
from deckbuilder.script.memo import remembered
from deckbuilder.script.threats import deeds_at_once

_ANY_WORD = -1
_BREAKS = frozenset(".●•()")
_NAME, _LARGE_NUMBER = re.compile(r'"[^"\n]*"'), re.compile(r"[1-9](?<![\d,].)\d{2,4}\b(?!,\d)")


def gist_of(wording: Wording) -> Gist:
    if wording.pendulum_text and not _skimmed(wording.pendulum_text, SCALE).automated:
        return BY_HAND
    return _skimmed(text_as_read(wording), wording.shape)


def text_as_read(wording: Wording) -> str:
    """Where the text needs it, the card's own name outside quotes means "this card"."""
    text, name = wording.text, wording.name.strip()
    if len(name) < 2 or name not in text.replace(f'"{name}"', "") or len(text) > MAX_TEXT_LENGTH:
        return text
    if '"' not in name and name not in _NAME.sub('"', text):
        return text
    pattern = rf"{_NAME.pattern}|(?<!\w)({re.escape(name)})(?!\w)"
    masked = re.sub(pattern, lambda found: OWN_NAME * len(name) if found[1] else found[0], text)
    return masked if masked != text and not _skimmed(text, wording.shape).automated else text


def _skimmed(text: str, shape: Shape) -> Gist:
    if len(text) > MAX_TEXT_LENGTH:
        return BY_HAND
    text = outline_of(text)
    return _gist(text, shape) if may_be_understood(text) else BY_HAND


def outline_of(text: str) -> str:
    """The text straightened, with stand-ins for its names and large numbers."""
    text = straightened(text)
    return _LARGE_NUMBER.sub("100", _NAME.sub(_anonymous if '."' in text else '"X"', text))


def _anonymous(name: re.Match[str]) -> str:
    return '"X."' if name[0].endswith('."') else '"X"'


def may_be_understood(text: str) -> bool:
    """Most texts that are not have two words side by side that no phrase has. The text is an outline."""
    pieces = text.replace("\n", " . ").split()
    # "His or her" is one word in three pieces.
    return all(map(and_, map(_may_follow, pieces), map(_first_word, pieces[1:]))) or " or her" in text


@remembered
def _may_follow(piece: str) -> int:
    """The set of words that may follow a piece of text."""
    allowed = _ANY_WORD
    for word in words_of_piece(piece):
        if not allowed & _as_set(word):
            return 0
        allowed = _ANY_WORD if word in _BREAKS or word.endswith('."') else GRAMMAR.followers(key_of(word))
    return allowed


@remembered
def _first_word(piece: str) -> int:
    return next(map(_as_set, words_of_piece(piece)), _ANY_WORD)


def _as_set(word: str) -> int:
    return _ANY_WORD if word in _BREAKS else GRAMMAR.bit(key_of(word))


@lru_cache(maxsize=16384)
def _gist(outline: str, shape: Shape) -> Gist:
    found = bare_sentences(outline)
    try:
        if (meanings := all_meanings([words for words, _, _ in found])) is None:
            return BY_HAND
        assembly = Assembly(shape)
        for meaning, (_, written, starts_line) in zip(meanings, found, strict=True):
            assembly.add(meaning, written, starts_line)
        return Gist(automated=True, deeds_at_once=deeds_at_once(assembly.finish()))
    except (Misfit, TooIntricate):
        return BY_HAND

"""Cutting a text into sentences of words, with spelling, number and inflection evened out."""

import re
from functools import lru_cache
from typing import NamedTuple

from deckbuilder.cards.names import plain_punctuation, spelling

NAME, NUMBER, ORDINAL, STRANGE, END = "<name>", "<number>", "<ordinal>", "<strange>", "<end>"

_TOKEN = re.compile(
    r'"[^"\n]*"(?:\(s\))?|\d+(?:st|nd|rd|th)\b|\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?i:his/her|he/she|his or her|and/or|max\.|min\.)'
    r"|'s\b|(?<=s)'|[^\W\d_]+(?:\(s\))?|\n|[^\s-]"
)
_NUMBERS = {
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
    "ten": 10,
}
_ORDINALS = {"first": "1st", "second": "2nd", "third": "3rd", "fourth": "4th", "fifth": "5th"}
_SAME_WORD = {
    "an": "a", "are": "is", "were": "was", "has": "have", "does": "do", "goes": "go", "'": "'s", "×": "x",
    "his/her": "their", "his or her": "their", "he/she": "they", "gy": "graveyard", "fighter": "monster",
    "mode": "position", "defence": "defense", "sacrifice": "tribute", "sacrificed": "tributed", "armor": "armour",
    "sacrificing": "tribute", "tributing": "tribute", "paying": "pay", "discarding": "discard", "banishing": "banish",
    "sending": "send", "removing": "remove", "targeting": "target", "selecting": "select", "declaring": "declare",
    "returning": "return", "offering": "offer", "dice": "die", "may": "can", "whenever": "when", "arena": "field",
    "•": "●", "tunneling": "tunnelling", "flyer": "flier",
}  # fmt: skip
_NOT_PLURAL = {"this", "its", "is", "as", "was", "his", "plus", "virus", "previous", "always", "darkness"}


class Token(NamedTuple):
    word: str
    written: str
    start: int
    end: int

    @property
    def inflected(self) -> bool:
        return self.written.endswith("s")


class Sentence(NamedTuple):
    tokens: tuple[Token, ...]
    starts_line: bool

    @property
    def span(self) -> tuple[int, int]:
        return self.tokens[0].start, self.tokens[-1].end


@lru_cache(maxsize=16384)
def lemma(written: str) -> str:
    """The form under which the grammar knows a word, in texts and in its own phrases alike."""
    if len(written) > 1 and written[0] == '"':
        return NAME
    word = spelling(written).removesuffix("(s)") or written
    if word[0] in "0123456789":
        return word.replace(",", "")
    if word not in _SAME_WORD and word not in _NOT_PLURAL and word.endswith("s") and not word.endswith(("ss", "'s")):
        word = re.sub(r"(?<=..[^e])ies$", "y", word) if word != "zombies" and word != "movies" else word[:-1]
        word = re.sub(r"(?:(?<=ch)|(?<=sh)|(?<=ss))es$|(?<=.[^s])s$", "", word)
    return str(_NUMBERS.get(word) or _ORDINALS.get(word) or _SAME_WORD.get(word, word))


def written_words(text: str) -> list[str]:
    return _TOKEN.findall(text if text.isascii() else _straightened(text))


def _straightened(text: str) -> str:
    """Plain quotes and dashes, with every character where it was."""
    return "".join(plain_punctuation(character) or " " for character in text)


def sentences(text: str) -> list[Sentence]:
    found: list[Sentence] = []
    tokens: list[Token] = []
    depth, starts_line = 0, True

    def close() -> None:
        nonlocal starts_line
        if tokens:
            found.append(Sentence(tuple(tokens), starts_line))
            tokens.clear()
            starts_line = False

    for match in _TOKEN.finditer(text if text.isascii() else _straightened(text)):
        written = match[0]
        if written == "\n":
            # A line that stops in mid-sentence goes on, unless it is a list of materials or the next is an option.
            if not tokens or tokens[-1].word == NAME or any(token.word == "+" for token in tokens):
                close()
                starts_line = True
            continue
        word = lemma(written)
        if word == "●":
            close()
        if word == "." and not depth:
            close()
        elif word != "." or tokens[0].word != "(":
            tokens.append(Token(word, written, match.start(), match.end()))
        depth = max(0, depth + (word == "(") - (word == ")"))
        if word == ")" and not depth and tokens[0].word == "(" and text[match.start() - 1] in '."':
            close()
    close()
    return found

"""Cutting a text into sentences of words, with spelling, number and inflection evened out."""

import re
from functools import lru_cache
from typing import NamedTuple

from deckbuilder.cards.names import plain_punctuation, spelling

NAME, NUMBER, ORDINAL, STRANGE, END = "<name>", "<number>", "<ordinal>", "<strange>", "<end>"

_TOKEN = re.compile(
    r'"[^"\n]*"(?:\(s\))?|\d+(?:st|nd|rd|th)\b|\d{1,3}(?:,\d{3})+(?!\d)|\d+'
    r"|(?i:his/her|he/she|his or her|and/or|max\.|min\.)|'s\b|(?<=s)'|[^\W\d_]+(?:\(s\))?|\n|[^\s-]"
)
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_STRUCTURE = frozenset("\n.()●•")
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


class Sentence(NamedTuple):
    words: tuple[str, ...]
    """As they are written."""
    starts: tuple[int, ...]
    starts_line: bool

    def end_of(self, index: int) -> int:
        return self.starts[index] + len(self.words[index])

    @property
    def span(self) -> tuple[int, int]:
        return self.starts[0], self.end_of(-1)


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
    return _NOT_ASCII.sub(lambda found: plain_punctuation(found[0]) or " ", text)


def sentences(text: str) -> list[Sentence]:
    found: list[Sentence] = []
    words: list[str] = []
    starts: list[int] = []
    depth, starts_line = 0, True

    def close() -> None:
        nonlocal starts_line
        if words:
            found.append(Sentence(tuple(words), tuple(starts), starts_line))
            words.clear()
            starts.clear()
            starts_line = False

    for match in _TOKEN.finditer(text if text.isascii() else _straightened(text)):
        word = match[0]
        if word not in _STRUCTURE:
            words.append(word)
            starts.append(match.start())
        elif word == "\n":
            # A line that stops in mid-sentence goes on, unless it is a list of materials.
            if not words or words[-1][0] == '"' or "+" in words:
                close()
                starts_line = True
        elif word == "." and not depth:
            close()
        elif word != "." or words[0] != "(" or not text.startswith(")", match.end()):
            if word in "●•":
                close()
            words.append(word)
            starts.append(match.start())
            depth = max(0, depth + (word == "(") - (word == ")")) if word not in "●•" else 0
            if word == ")" and not depth and words[0] == "(" and text[match.start() - 1] in '."':
                close()
    close()
    return found

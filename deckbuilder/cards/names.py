"""The one way in which names and texts are compared."""

import re
import unicodedata
from collections.abc import Iterable

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("‘’‚‛`´", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("\u200b\u00ad\ufeff", "")
)
# Letters whose accent Unicode does not take apart.
_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "đ": "d", "ł": "l"})
_ACCENTS = re.compile("[\u0300-\u036f\u3099\u309a]")
# Chinese and Japanese have no spaces, so each character counts as a word.
_UNSPACED = "\u3041-\u30fa\u30fc\u3400-\u9fff"
WORD = re.compile(f"[{_UNSPACED}]|[^\\W_{_UNSPACED}]+")
_ASCII_WORDS = bytes(
    ord(letter.lower() if letter.isalnum() and letter.isascii() else " ") for letter in map(chr, range(256))
)


def plain_punctuation(text: str) -> str:
    """Straight quotes and hyphens in place of their typographic kin."""
    return text.translate(_PLAIN)


def _unaccented(text: str) -> str:
    if text.isascii():
        return text.lower().replace("`", "'")
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", plain_punctuation(text))).casefold().translate(_LETTERS)


def spelling(text: str) -> str:
    """The text without case, accents or kinds of dash and quote; its punctuation stays."""
    return " ".join(_unaccented(text).split())


def words(text: str) -> list[str]:
    # Most texts are plain but for their bullets, and a table of bytes splits those ten times faster than a pattern.
    plain = text.replace("●", " ")
    if not plain.isascii() and not (plain := _unaccented(plain)).isascii():
        return WORD.findall(plain)
    return plain.encode().translate(_ASCII_WORDS).decode().split()


def fold(text: str) -> str:
    """Only the words of a text, so that "Ko-Rin, the Monk" equals "ko rin the monk"."""
    return " ".join(words(text))


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: list[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def some_of(names: Iterable[str], most: int = 4) -> str:
    """The first few names, each once, as in "A, B, C, D and 7 more"."""
    distinct = list(dict.fromkeys(names))
    return listed(distinct if len(distinct) <= most + 1 else [*distinct[:most], f"{len(distinct) - most:,} more"])


def number_in(name: str) -> int:
    """As in "Number 39"; 0 if there is none."""
    found = re.search(r"\d{1,7}", name)
    return int(found[0]) if found else 0

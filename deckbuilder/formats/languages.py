"""Telling the language of a catalogue from its texts, since the file does not say."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

LANGUAGE_NAMES = {
    "en": "English", "de": "German", "fr": "French", "es": "Spanish", "it": "Italian", "pt": "Portuguese",
    "zh": "Chinese", "ja": "Japanese", "ko": "Korean", "ru": "Russian", "th": "Thai", "und": "Another language",
}  # fmt: skip
# Japanese comes before Chinese because it uses Chinese characters too.
_SCRIPTS = {
    "ja": "[\u3041-\u3096]",
    "ko": "[\uac00-\ud7a3]",
    "zh": "[\u4e00-\u9fff]",
    "ru": "[а-я]",
    "th": "[\u0e01-\u0e30]",
}
_COMMON_WORDS = {
    "en": {"the", "this", "your", "you", "card", "cards", "and", "of", "monster", "monsters", "with", "from", "is"},
    "de": {"der", "diese", "du", "die", "das", "karte", "und", "kannst", "deines", "ein", "eine", "monster"},
    "fr": {"cette", "vous", "votre", "et", "les", "pouvez"},
    "es": {"puedes", "tu", "monstruo", "el", "y", "del"},
    "it": {"questa", "puoi", "tuo", "mostro", "il", "di"},
    "pt": {"você", "seu", "monstro", "este", "do", "pode"},
}
_ENGLISH_ALONE = {"the", "this", "that", "your", "and", "with", "which", "when", "its", "their", "it", "who"}
_WORDS_THAT_WOULD_SHOW_IT = 10


def guess_language(texts: Iterable[str]) -> str:
    votes = Counter({"en": 0})
    votes.update(map(_language_of, islice(filter(None, texts), 500)))
    return votes.most_common(1)[0][0]


def _language_of(text: str) -> str:
    """A language that is not known here must not pass for English, whose text is the script."""
    if script := next((language for language, letters in _SCRIPTS.items() if re.search(letters, text)), None):
        return script
    words = set(re.findall(r"\w+", text.lower()))
    best = max(_COMMON_WORDS, key=lambda language: len(words & _COMMON_WORDS[language]))
    unknown = len(words) >= _WORDS_THAT_WOULD_SHOW_IT and len(words & _COMMON_WORDS[best]) < 2
    return "und" if unknown and words.isdisjoint(_ENGLISH_ALONE) else best

"""Telling the language of a catalogue from its texts, since the file does not say."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

LANGUAGE_NAMES = {
    "en": "English", "de": "German", "fr": "French", "es": "Spanish", "it": "Italian", "pt": "Portuguese",
    "zh": "Chinese", "ja": "Japanese", "ko": "Korean", "ru": "Russian", "th": "Thai",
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
    "en": {"the", "this", "your", "you", "card", "and", "of"},
    "de": {"der", "diese", "du", "karte", "und", "kannst", "deines"},
    "fr": {"cette", "vous", "votre", "et", "les", "pouvez"},
    "es": {"puedes", "tu", "monstruo", "el", "y", "del"},
    "it": {"questa", "puoi", "tuo", "mostro", "il", "di"},
    "pt": {"você", "seu", "monstro", "este", "do", "pode"},
}


def guess_language(texts: Iterable[str]) -> str:
    votes = Counter({"en": 0})
    for text in islice(filter(None, texts), 500):
        script = next((language for language, letters in _SCRIPTS.items() if re.search(letters, text)), None)
        words = set(re.findall(r"\w+", text.lower()))
        votes[script or max(_COMMON_WORDS, key=lambda language: len(words & _COMMON_WORDS[language]))] += 1
    return votes.most_common(1)[0][0]

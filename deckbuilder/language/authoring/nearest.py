"""The understood sentence that is nearest to one that is not."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from rapidfuzz import fuzz, process, utils
from rapidfuzz.distance import OSA

from deckbuilder.language.examples import EXAMPLES
from deckbuilder.language.parser.grammar import GRAMMAR
from deckbuilder.language.parser.matching import Match, TooIntricate, key_of
from deckbuilder.language.parser.tokens import MAX_SENTENCE_WORDS, STRANGE, sentences

_REPAIRS = 4
_TRIED_PER_REPAIR = 30
_MOST_WORDS_REPLACED = 3
_LEAST_LIKENESS = 66
_LEAST_SIMILARITY = 50


def nearest_wording(sentence: str) -> str:
    """Mends the sentence where its reading stops, a few times over; failing that, finds the example most like it."""
    sentence = " ".join(sentence.split()).removesuffix(".")
    found = sentences(sentence)
    if len(found) != 1 or len(found[0].words) > MAX_SENTENCE_WORDS:
        return ""
    try:
        if _unread(sentence) is None:
            return ""
        respelt = _respelt(sentence)
        mended = respelt if _unread(respelt) is None else _mended(sentence) or _mended(respelt)
    except TooIntricate:
        return ""
    example = process.extractOne(
        sentence,
        _examples(),
        scorer=fuzz.token_set_ratio,
        processor=utils.default_process,
        score_cutoff=_LEAST_SIMILARITY,
    )
    if _likeness(sentence, mended) >= _LEAST_LIKENESS and not (
        example and _likeness(sentence, example[0]) > _likeness(sentence, mended)
    ):
        return f"{mended}."
    return example[0] if example else ""


def _respelt(sentence: str) -> str:
    """Each word that the language lacks becomes the one spelt most like it, if any is."""

    def respell(found: re.Match[str]) -> str:
        word = found[0]
        if word[0] == '"' or key_of(word) not in ("", STRANGE):
            return word
        near = process.extractOne(
            word, _spellings(), scorer=OSA.normalized_similarity, processor=str.lower, score_cutoff=0.7
        )
        return word if near is None else near[0].capitalize() if word.istitle() else near[0]

    return re.sub(r'"[^"]*"|[^\W\d_]{3,}', respell, sentence)


@cache
def _spellings() -> list[str]:
    patterns = (re.sub(r"\{.*?\}", " ", pattern) for _, pattern in GRAMMAR.phrases)
    words = sorted({word.lower() for pattern in patterns for word in re.findall(r"[A-Za-z]{3,}", pattern)})
    return [*words, *(f"{word}s" for word in words), "fighter", "fighters", "sacrifice"]


def _likeness(first: str, second: str) -> float:
    return fuzz.ratio(first, second, processor=utils.default_process)


def _unread(sentence: str) -> int | None:
    """How many tokens the reading did not get to, or None if the sentence is understood."""
    found = sentences(sentence)
    if len(found) != 1:
        return MAX_SENTENCE_WORDS
    match = Match(found[0].words)
    return None if match.meaning() else len(found[0].words) - match.furthest


def _mended(sentence: str) -> str:
    whole = []
    for _ in range(_REPAIRS):
        best, least = "", _unread(sentence) or 0
        edits = sorted(set(_edits(sentence)), key=lambda edit: (-_likeness(sentence, edit), edit))
        for edit in dict.fromkeys((*islice(edits, _TRIED_PER_REPAIR), *_cuts(sentence))):
            unread = _unread(edit)
            if unread is None:
                whole.append((_likeness(sentence, edit), edit))
                break
            if unread < least - 1 or (unread < least and not best):
                best, least = edit, unread
        if whole or not best:
            break
        sentence = best
    return max(whole)[1] if whole else ""


def _edits(sentence: str) -> Iterator[str]:
    words, starts, _ = found = sentences(sentence)[0]
    match = Match(words)
    match.meaning()
    if match.furthest and key_of(words[match.furthest - 1]) == STRANGE:
        words_before = words[: match.furthest - 1]
        match = Match(words_before)
        match.meaning()
    stuck, expected = match.furthest, match.expected()
    start = starts[stuck] if stuck < len(words) else len(sentence)
    ends = [start, *map(found.end_of, range(stuck, len(words))[:_MOST_WORDS_REPLACED])]
    for end in ends:
        for wording in ("", *expected, *{each.split()[0] for each in expected}):
            yield _joined(sentence[:start], wording, sentence[end:])


def _cuts(sentence: str) -> Iterator[str]:
    """The sentence without what follows the place where it stops, or one shortly before."""
    starts = sentences(sentence)[0].starts
    stuck = len(starts) - (_unread(sentence) or 0)
    return (sentence[:start].rstrip(" ,;:") for start in reversed(starts[max(2, stuck - 3) : stuck + 1]))


def _joined(before: str, wording: str, after: str) -> str:
    text = before.rstrip()
    for part in filter(None, (wording.strip(), after.strip())):
        text += part if part[0] in ",;:)'" or text.endswith("(") or not text else f" {part}"
    return text[:1].upper() + text[1:]


@cache
def _examples() -> list[str]:
    texts = (text for examples in EXAMPLES.values() for _, text in examples)
    return [f"{text[slice(*sentence.span)]}." for text in texts for sentence in sentences(text)]

"""From the text of a Feste Druff card to its effects, or to the first place where it is not understood."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rapidfuzz import fuzz

from deckbuilder.cards.names import fold
from deckbuilder.language.explanation import Obstacle
from deckbuilder.language.feste_druff.effects import Damage, Effect
from deckbuilder.language.feste_druff.examples import EXAMPLES
from deckbuilder.language.feste_druff.fitting import Misfit, fitted
from deckbuilder.language.feste_druff.phrases import GRAMMAR
from deckbuilder.language.parser.matching import Match, TooIntricate
from deckbuilder.language.parser.tokens import lemma, sentences

MAX_TEXT_LENGTH = 1000
MAX_SENTENCE_WORDS = 60
MAX_FIGURE = 999
_LINE_OR_CLAUSE = re.compile(r'(?:"[^"\n]*"|[^;\n●•])+')


class Token(NamedTuple):
    written: str
    start: int
    end: int


Tokens = tuple[Token, ...]


class Reading(NamedTuple):
    effects: tuple[Effect, ...]
    obstacle: Obstacle | None = None


def read(text: str, kind: str) -> Reading:
    if len(text) > MAX_TEXT_LENGTH:
        return Reading((), Obstacle(MAX_TEXT_LENGTH, len(text), f"a text may have {MAX_TEXT_LENGTH:,} characters"))
    effects: list[Effect] = []
    for tokens in _sentences(text):
        span = start, end = tokens[0].start, tokens[-1].end
        try:
            if len(tokens) > MAX_SENTENCE_WORDS:
                raise Misfit(f"a sentence may have {MAX_SENTENCE_WORDS} words")
            meaning, stuck = _meaning(tokens, text)
            if meaning is None:
                reason = (
                    f"“{text[stuck.start : stuck.end]}” is not understood here"
                    if stuck
                    else "the sentence is unfinished"
                )
                suggestion = _nearest(text[start:end], kind)
                return Reading(tuple(effects), Obstacle(stuck.start if stuck else start, end, reason, suggestion, span))
            added = [each for effect in meaning if (each := fitted(effect, kind))]
            if sum(isinstance(effect, Damage) for effect in effects + added) > 1:
                raise Misfit("its damage is given twice; add to it, as in “+2 damage”")
            if any(abs(getattr(effect, "amount", 0)) > MAX_FIGURE for effect in added):
                raise Misfit(f"a figure may be {MAX_FIGURE} at most")
        except Misfit as misfit:
            return Reading(tuple(effects), Obstacle(start, end, str(misfit), sentence=span))
        effects += added
    return Reading(tuple(effects))


def continuations(text: str) -> list[str]:
    """Wordings that can follow a text that ends between two words."""
    unfinished = () if re.search(r"[.;\n]\s*$", text) else next(reversed(list(_sentences(text))), ())
    if len(unfinished) > MAX_SENTENCE_WORDS:
        return []
    tokens = _with_names(unfinished, text, every_capital=False)
    match, _ = _matched(tokens)
    return match.expected() if match.furthest == len(tokens) else []


def _sentences(text: str) -> Iterator[Tokens]:
    """Semicolons and line ends part them too."""
    for part in _LINE_OR_CLAUSE.finditer(re.sub(r"(?i)(?<=\bvs)\.", " ", text)):
        for sentence in sentences(part[0]):
            tokens = []
            for word, offset in zip(sentence.words, sentence.starts, strict=True):
                start = part.start() + offset
                tokens.append(Token(word, start, start + len(word)))
            if tokens[-1].written == "!":
                tokens.pop()
            if tokens:
                yield tuple(tokens)


def _matched(tokens: Tokens) -> tuple[Match, tuple[Effect, ...] | None]:
    match = Match([token.written for token in tokens], grammar=GRAMMAR)
    try:
        return match, match.meaning()
    except TooIntricate:
        return match, None


def _meaning(tokens: Tokens, text: str) -> tuple[tuple[Effect, ...] | None, Token | None]:
    """The effects, or else the word at which the reading stopped."""
    stops = []
    for named in dict.fromkeys(_with_names(tokens, text, every_capital) for every_capital in (False, True)):
        match, effects = _matched(named)
        if effects:
            return effects, None
        # A misspelt word at the start of a sentence passes for a name.
        stop = 0 if match.furthest == 1 and named[0].written.startswith('"') else match.furthest
        stops.append(named[stop] if stop < len(named) else None)
    return None, stops[0]


def _with_names(tokens: Tokens, text: str, every_capital: bool) -> Tokens:
    """Names need no quotes: a run of capitalised words is one, above all if a word of it is otherwise unknown."""

    def known(token: Token) -> bool:
        return lemma(token.written) in GRAMMAR.vocabulary

    def in_a_name(token: Token) -> bool:
        return token.written[0].isupper() and (every_capital or token is not tokens[0] or not known(token))

    result: list[Token] = []
    for capitalised, group in groupby(tokens, in_a_name):
        run = list(group)
        # "Against Weapon Master" opens with a word of the language, "Counter Blow gives" with one of a name.
        opens_with_a_word = run[0] is tokens[0] and known(run[0]) and not _gives(tokens[len(run) :])
        name = run[opens_with_a_word:]
        if capitalised and name and (every_capital or not all(map(known, name))):
            run[opens_with_a_word:] = [Token(f'"{text[name[0].start : name[-1].end]}"', name[0].start, name[-1].end)]
        result += run
    return tuple(result)


def _gives(rest: Tokens) -> bool:
    return bool(rest) and rest[0].written in ("gives", "adds", "deals")


def _nearest(sentence: str, kind: str) -> str:
    """The example that is most like a sentence, with the sentence's own figure."""
    example = max(EXAMPLES[kind], key=lambda each: fuzz.token_sort_ratio(fold(each), fold(sentence)))
    figure = re.search(r"\b[0-9]{1,3}\b", sentence)
    return (re.sub("[0-9]+", figure[0], example, count=1) if figure else example).removesuffix(".")

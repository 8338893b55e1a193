"""The slowest texts to read, and how many cards depend on a phrase that serves no other card.

python benchmarks/language.py CATALOGUE.cdb
"""

import argparse
import gc
import time
from collections import Counter
from functools import cache
from pathlib import Path

from deckbuilder.formats.reading import read_file
from deckbuilder.language import understand
from deckbuilder.language.authoring.coverage import has_effect
from deckbuilder.language.parser.grammar import GRAMMAR, GUARDS, TERMINALS
from deckbuilder.language.parser.matching import best_readings, key_of, terminal_readings
from deckbuilder.language.parser.tokens import END, sentences
from deckbuilder.language.reading import text_of


@cache
def phrases_of(words):
    """The ranks of the phrases in a sentence's best reading. It walks the grammar as `Match` does."""
    keys, used = [*map(key_of, words), END], {}

    @cache
    def readings(category, start):
        if category in TERMINALS or category in GUARDS:
            return terminal_readings(category, words, start)
        found = []
        walk(GRAMMAR.roots[category], start, {}, (), found)
        for end, rank, value, inner in sorted(found, key=lambda each: each[1]):
            used.setdefault((category, start, -end, id(value)), (rank, *inner))
        return best_readings([each[:3] for each in found], start)

    def walk(node, position, arguments, inner, found):
        while node:
            for rank, build in node.builders:
                if (value := build(**arguments)) is not None:
                    found.append((-position, rank, value, inner))
            _, slots, node = GRAMMAR.way(node, keys[position])
            for category, argument, then in slots:
                for length, value in readings(category, position):
                    given = {**arguments, argument: value} if argument and length else arguments
                    ranks = used.get((category, position, position + length, id(value)), ())
                    walk(then, position + length, given, inner + ranks, found)
            position += 1

    length, meaning = readings("sentence", 0)[0]
    return frozenset(used["sentence", 0, length, id(meaning)])


def milliseconds_to_read(card):
    started = time.process_time()
    understand(card).automated  # noqa: B018 (reading is what is timed)
    return 1000 * (time.process_time() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("catalogue", type=Path)
    cards = list(filter(has_effect, read_file(parser.parse_args().catalogue).cards))
    gc.disable()  # A collection is not the work of the card during which it happens.
    times, automated = [], []
    for card in cards:
        times.append(milliseconds_to_read(card))
        automated += [card] * understand(card).automated
    slow = sum(each > 50 for each in times)
    print(f"{len(cards):,} texts: {sum(times) / len(cards):.1f} ms each, {max(times):.0f} at most, {slow} over 50 ms")
    texts = ((*sentences(text_of(card)), *sentences(card.pendulum_text.replace("-n/a-", ""))) for card in automated)
    needs = [frozenset().union(*(phrases_of(each.words) for each in text)) for text in texts]
    served = Counter(rank for ranks in needs for rank in ranks)
    alone = sum(any(served[rank] == 1 for rank in ranks) for ranks in needs)
    print(f"{len(served):,} of {len(GRAMMAR.phrases):,} phrases are used.")
    print(f"{alone:,} of {len(needs):,} automated cards ({alone / len(needs):.1%}) use a phrase that no other does.")


if __name__ == "__main__":
    main()

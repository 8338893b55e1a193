"""Splices and damages card texts. Each must be explained, and if it is understood, be played without an error.

python -m tests.language.fuzzing SECONDS
"""

import random
import sys
import time
import traceback

from deckbuilder.language import understand
from deckbuilder.language.parser.tokens import written_words
from tests.games.stage import CLUB, KNIGHT, OGRE, PIT, SPARK, dealt
from tests.language.helpers import card
from tests.language.test_robustness import KINDS, TEXTS, check
from tests.library.fuzzing import damaged

ACTIONS = 60


def try_out(text, kind, seed):
    """Returns whether it was played."""
    check(text, kind)
    if not understand(subject := card(text, kind)).automated:
        return False
    chance = random.Random(seed)
    deck = (subject,) * 12 + (KNIGHT, OGRE, CLUB, PIT, SPARK) * 4
    game = dealt(chance.choice(("super-expert", "roleplay", "tcg", "standard", "expert")), cards=deck, seed=seed)
    for _ in range(ACTIONS):
        if not game.outcome:
            game.apply(chance.choice(game.legal_actions()))
    return True


def main(seconds):
    chance, faults, end = random.Random(), set(), time.process_time() + seconds
    tried = played = 0
    while time.process_time() < end:
        first, second = (written_words(text) for text in chance.sample(TEXTS, 2))
        text = " ".join(first[: chance.randint(0, len(first))] + second[chance.randrange(len(second)) :])
        inputs = (damaged(chance, text) if chance.random() < 0.3 else text, chance.choice(KINDS), chance.randrange(999))
        tried += 1
        try:
            played += try_out(*inputs)
        except Exception:
            if (fault := traceback.format_exc(-2)) not in faults:
                print(f"{inputs!r:.400}\n{fault}", flush=True)
            faults.add(fault)
    print(f"{tried:,} texts, {played:,} of them played")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1])))

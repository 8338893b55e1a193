"""Where the time of an import goes, beside a bare copy into an FTS5 table, and how long commands take to start.

python benchmarks/importing.py english.cdb

Each figure is the median of three new processes, so that no text has been read before.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from app import compile_to_bytecode, probe

RUNS = 3
DECKS = 200


def seconds_of(*arguments):
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "deckbuilder", *arguments], capture_output=True, check=True)
    return time.perf_counter() - began


def parts(catalogue, library):
    yield "Bare copy", probe("bare_import", catalogue, library.with_name("bare.db"))
    probe("new_library", library)
    yield "Import (target 10×)", probe("real_import", catalogue, library)
    yield "Reading all texts afterwards", probe("reading", library)
    yield "The same file again", probe("real_import", catalogue, library)


def main(catalogue):
    compile_to_bytecode()
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "library.db"
        rounds = [dict(parts(catalogue, library)) for _ in range(RUNS)]

        def figures(title, by):
            ours, bare = (statistics.median(each[part][by] for each in rounds) for part in (title, "Bare copy"))
            return f"{ours:6.2f} s {ours / bare:5.1f}×"

        for title in rounds[0]:
            print(f"{title:30}{figures(title, 'clock')}    processor {figures(title, 'processor')}")
        for title, naming in (("Decks", "Deck {}.ydk"), ("Decks of one name", "Deck.ydk")):
            few, many = (probe("deck_import", catalogue, library, n, naming)["processor"] for n in (DECKS, 10 * DECKS))
            print(f"{title:30}{few:6.2f} s for {DECKS}, and {many / few:.1f}× that for ten times as many (target 12×)")
        for command in (("--version",), ("search", "dragon")):
            clock = statistics.median(seconds_of("--library", library, *command) for _ in range(RUNS))
            print(f"{'deckbuilder ' + ' '.join(command):30}{clock:6.2f} s")


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()) if len(sys.argv) == 2 else __doc__)

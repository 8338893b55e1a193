"""Importing a card database beside a bare copy of it into an FTS5 table, and how long commands take to start.

python benchmarks/importing.py english.cdb

Each figure comes from a new process, so that no text has been read before.
"""

import json
import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

SHORT_RUNS = 3


def bare(catalogue, folder):
    (folder / "bare.db").unlink(missing_ok=True)
    source = sqlite3.connect(f"{catalogue.as_uri()}?immutable=1", uri=True)
    with closing(source), closing(sqlite3.connect(folder / "bare.db")) as copy, copy:
        copy.execute("CREATE VIRTUAL TABLE cards USING fts5(name, text)")
        copy.executemany("INSERT INTO cards VALUES (?, ?)", source.execute("SELECT name, [desc] FROM texts"))


def probe(part, catalogue, folder):
    """Prints the seconds on the clock and of processor time."""
    from deckbuilder.db.library import Library
    from deckbuilder.formats.reading import read_file
    from deckbuilder.progress import many_objects
    from deckbuilder.query.tree import state_tags

    cards = read_file(catalogue).cards if part == "texts" else ()
    with Library(folder / "library.db") as library:
        began, before = time.perf_counter(), sum(os.times()[:4])
        if part == "bare":
            bare(catalogue, folder)
        elif part == "texts":
            with many_objects():
                for card in cards:
                    state_tags(card)
        else:
            library.import_files([catalogue])
        print(json.dumps([time.perf_counter() - began, sum(os.times()[:4]) - before]))


def run(*arguments):
    return subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True, check=True).stdout


def seconds_of(*arguments):
    began = time.perf_counter()
    run(*arguments)
    return time.perf_counter() - began


def main(catalogue):
    with tempfile.TemporaryDirectory() as folder:
        library = ("-m", "deckbuilder", "--library", Path(folder) / "library.db")
        run(*library, "sources")
        bare_runs = [json.loads(run(__file__, catalogue, "bare", folder)) for _ in range(SHORT_RUNS)]
        clock, processor = map(statistics.median, zip(*bare_runs, strict=True))
        print(f"{'Bare copy':28}{clock:6.2f} s           processor {processor:6.2f} s")
        for part, title in (
            ("texts", "Reading the texts alone"),
            ("import", "Import (target 10×)"),
            ("again", "Again"),
        ):
            wall, cpu = json.loads(run(__file__, catalogue, part, folder))
            print(f"{title:28}{wall:6.2f} s {wall / clock:5.1f}×    processor {cpu:6.2f} s {cpu / processor:5.1f}×")
        for command in (("--version",), ("search", "dragon")):
            wall = statistics.median(seconds_of(*library, *command) for _ in range(SHORT_RUNS))
            print(f"{'deckbuilder ' + ' '.join(command):28}{wall:6.2f} s")


if __name__ == "__main__":
    if len(sys.argv) == 4:
        probe(sys.argv[2], Path(sys.argv[1]), Path(sys.argv[3]))
    elif len(sys.argv) == 2:
        main(Path(sys.argv[1]).resolve())
    else:
        sys.exit(__doc__)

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

RUNS = 3


def bare(catalogue, folder):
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
    parts = {
        "bare": "Bare copy",
        "texts": "Reading the texts alone",
        "import": "Import",
        "again": "The same import again",
    }
    figures = {part: [] for part in parts}
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            library = ("-m", "deckbuilder", "--library", Path(folder) / "library.db")
            run(*library, "sources")
            for part in parts:
                figures[part].append(json.loads(run(__file__, catalogue, part, folder)))
            for name, arguments in (
                ("python -c pass", ("-c", "pass")),
                ("deckbuilder --version", (*library, "--version")),
                ("deckbuilder search dragon", (*library, "search", "dragon")),
            ):
                figures.setdefault(name, []).append([seconds_of(*arguments)])
    medians = {part: [statistics.median(each) for each in zip(*runs, strict=True)] for part, runs in figures.items()}
    clock, processor = medians["bare"]
    for part, title in parts.items():
        wall, cpu = medians.pop(part)
        print(f"{title:28}{wall:6.2f} s {wall / clock:5.1f}×    processor {cpu:6.2f} s {cpu / processor:5.1f}×")
    for name, (wall,) in medians.items():
        print(f"{name:28}{wall:6.2f} s")
    print("The target for the import is 10×.")


if __name__ == "__main__":
    if len(sys.argv) == 4:
        probe(sys.argv[2], Path(sys.argv[1]), Path(sys.argv[3]))
    elif len(sys.argv) == 2:
        main(Path(sys.argv[1]).resolve())
    else:
        sys.exit(__doc__)

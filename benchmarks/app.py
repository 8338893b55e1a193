"""Search, start-up, import and memory, each beside a baseline from the same run and beside its target.

python benchmarks/app.py english.cdb --tenfold       the whole table, at the catalogue's size and at ten times that
python benchmarks/app.py english.cdb                 only at the catalogue's size
python benchmarks/app.py english.cdb --only blocking how long the window blocks

Each figure comes from a process of its own (see app_probes.py and app_tour.py). Without a display the window is
drawn off screen. Each starts with no text read, so the window is measured while it reads in the background.
"""

import argparse
import compileall
import json
import os
import random
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

TABLE = ("import", "start", "typing", "whoosh", "memory")
QUERIES = (
    "type:dragon atk>=2500",
    'text:"draw 2" kind:spell',
    "destroy all monsters",
    "level:5..6 -kind:effect",
    "type:fiend or type:zombie",
)
NAMES, STARTS, IMPORTS = 10, 9, 3
FRAME, LONGEST_BLOCK, MOST_GROWTH = 16, 100, 12
SUFFIXES = ("Alpha", "Beta", "Gamma", "Delta", "Epsilon", "Zeta", "Eta", "Theta", "Iota")


def tenfold(catalogue, path):
    """Nine more of each card, under other passcodes and with a word added to the name. The texts repeat."""
    shutil.copyfile(catalogue, path)
    with closing(sqlite3.connect(path)) as database, database:
        for table in ("datas", "texts"):
            database.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
        for number, suffix in enumerate(SUFFIXES, 1):
            shift = number * 200_000_000
            for table, change in (
                ("datas", f"alias = iif(alias, alias + {shift}, 0)"),
                ("texts", f"name = name || ' {suffix}'"),
            ):
                database.execute(f"CREATE TEMP TABLE copy AS SELECT * FROM first_{table}")
                database.execute(f"UPDATE copy SET id = id + {shift}, {change}")
                database.execute(f"INSERT OR IGNORE INTO {table} SELECT * FROM copy")
                database.execute("DROP TABLE copy")
    return path


def probe(name, *arguments, script="app_probes.py"):
    environment = dict(os.environ)
    if sys.platform == "linux" and not environment.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        environment["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as settings:
        environment |= {"XDG_CONFIG_HOME": settings, "XDG_CACHE_HOME": settings, "LAUNCHED": repr(time.time())}
        command = [sys.executable, Path(__file__).with_name(script), name, *map(str, arguments)]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{name} failed:\n{done.stderr}")
    return json.loads(done.stdout)


def p95(values):
    return statistics.quantiles(values, n=20)[-1]


def compile_to_bytecode():
    """Installing does this. A checkout under PYTHONDONTWRITEBYTECODE would compile the program anew at every start."""
    package = Path(find_spec("deckbuilder").origin).parent
    for folder in (package, *filter(Path.is_symlink, package.iterdir())):
        compileall.compile_dir(folder.resolve(), quiet=1)


class Row(NamedTuple):
    title: str
    ours: float
    baseline: float | None = None
    verdict: str = ""


def at_most(figure, target, unit):
    return f"{figure:.1f}{unit} (target {target}): {'met' if figure <= target else 'MISSED'}"


def import_rows(catalogue, library, runs, by):
    rounds = []
    for _ in range(runs):
        probe("new_library", library)
        rounds.append(probe("real_import", catalogue, library))
    ours = statistics.median(each[by] for each in rounds)
    bare = statistics.median(probe("bare_import", catalogue, library.with_name("bare.db"))[by] for _ in range(IMPORTS))
    yield Row("Import until search is usable, s", ours, bare, at_most(ours / bare, 10, "× a bare copy"))
    yield Row("Memory of the importing process, MB", rounds[-1]["megabytes"])


def start_rows(library):
    rounds = [(probe("start", library), probe("bare_window")) for _ in range(STARTS)]
    bare = statistics.median(theirs["visible"] for _, theirs in rounds)
    for title, moment, target in (("Window visible, s", "visible", 2), ("Search usable, s", "usable", 6)):
        ours = statistics.median(each[moment] for each, _ in rounds)
        yield Row(title, ours, bare, at_most(ours / bare, target, "× a bare window"))
    ours = statistics.median(each["whole"] for each, _ in rounds)
    yield Row("Deck and menus usable, s", ours, bare, f"{ours / bare:.1f}× a bare window")
    yield Row("Keystroke until then, median, ms", statistics.median(k for e, _ in rounds for k in e["keys meanwhile"]))


def typing_rows(library, texts, frames, whoosh):
    for view, latencies in probe("typing", library, *texts).items():
        ours = p95(latencies)
        verdict = at_most(ours, frames * FRAME, " ms")
        if whoosh:
            met = "met" if whoosh / ours >= 10 else "MISSED"
            verdict += f"; {whoosh / ours:.0f}× as fast as whoosh, or more (target 10): {met}"
        yield Row(f"Keystroke to painted {view}, p95, ms", ours, whoosh, verdict)


def memory_rows(library):
    ours, bare = probe("scrolling", library), probe("bare_window")["megabytes"]
    yield Row("Memory after scrolling, MB", ours, bare, at_most(ours - bare, 150, " MB over a bare window"))


def measure(catalogue, library, times, texts, whoosh, options):
    if "import" in options.only:
        yield from import_rows(
            catalogue, library, IMPORTS if times == 1 else 1, "processor" if options.cpu else "clock"
        )
    elif not library.exists():
        probe("real_import", catalogue, library)
    if "start" in options.only:
        yield from start_rows(library)
    if "typing" in options.only:
        yield from typing_rows(library, texts, 1 if times == 1 else 3, whoosh)
    if "memory" in options.only:
        yield from memory_rows(library)


def show(row):
    baseline = "" if row.baseline is None else f"{row.baseline:.2f}"
    print(f"  {row.title:<38}{row.ours:>9.2f}{baseline:>10}   {row.verdict}".rstrip(), flush=True)
    return row


def report_blocking(library):
    with tempfile.TemporaryDirectory() as scratch:
        probe("with_drafts", library, copy := Path(scratch) / "library.db", script="app_tour.py")
        steps = probe("tour", copy, script="app_tour.py")
    print(f"{'Longest stretch of the window, ms':<40}{'silent':>9}{'shown':>9}   (target {LONGEST_BLOCK} silent)")
    for step, longest in sorted(steps.items(), key=lambda each: -each[1]["silent"]):
        verdict = "   too long" * (longest["silent"] > LONGEST_BLOCK)
        print(f"  {step:<38}{longest['silent']:>9.0f}{longest['shown']:>9.0f}{verdict}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("catalogue", type=Path, help="a .cdb card database")
    parser.add_argument("--tenfold", action="store_true")
    parser.add_argument("--only", nargs="+", choices=(*TABLE, "blocking"), default=TABLE)
    parser.add_argument("--keep", type=Path, help="a folder in which libraries and indexes are kept for the next run")
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a machine that is busy")
    options = parser.parse_args()
    os.environ["BY_PROCESSOR"] = "yes" * options.cpu
    compile_to_bytecode()
    with closing(sqlite3.connect(f"{options.catalogue.resolve().as_uri()}?mode=ro", uri=True)) as database:
        names = [name for (name,) in database.execute("SELECT name FROM texts ORDER BY id")]
    texts = [*random.Random(0).sample(names, NAMES), *QUERIES]
    results, whoosh = {}, None
    with tempfile.TemporaryDirectory() as scratch:
        for times in (1, 10) if options.tenfold else (1,):
            folder = (options.keep or Path(scratch)) / f"times-{times}"
            folder.mkdir(parents=True, exist_ok=True)
            catalogue = options.catalogue if times == 1 else tenfold(options.catalogue, folder / "tenfold.cdb")
            heading = f"{len(names) * times:,} cards, {sum(map(len, texts))} keystrokes"
            print(f"{heading:<40}{'ours':>9}{'baseline':>10}", flush=True)
            # Whoosh would index the larger catalogue for minutes. It keeps the smaller one, which can only flatter it.
            if times == 1 and "whoosh" in options.only:
                whoosh = p95(probe("whoosh", catalogue, folder / "whoosh", *texts))
            rows = measure(catalogue, folder / "library.db", times, texts, whoosh, options)
            results[times] = list(map(show, rows))
            if times == 1 and "blocking" in options.only:
                report_blocking(folder / "library.db")
    if options.tenfold:
        print("Growth at ten times the cards")
        for small, large in zip(results[1], results[10], strict=True):
            print(f"  {small.title.split(',')[0]:<60}{at_most(large.ours / small.ours, MOST_GROWTH, '×')}")


if __name__ == "__main__":
    main()

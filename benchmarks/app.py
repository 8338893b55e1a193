"""Search, start-up, import and memory, each beside a bare baseline in the same run, and how long the window blocks.

python benchmarks/app.py english.cdb                 about three minutes
python benchmarks/app.py english.cdb --tenfold       also at ten times the cards, about a quarter of an hour

Each figure comes from a process of its own (see app_probes.py and app_tour.py). Without a display the window is
drawn off screen.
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

PARTS = ("import", "start", "typing", "whoosh", "memory", "blocking")
QUERIES = (
    "type:dragon atk>=2500",
    'text:"draw 2" kind:spell',
    "destroy all monsters",
    "level:5..6 -kind:effect",
    "type:fiend or type:zombie",
)
NAMES, STARTS, FRAME, LONGEST_BLOCK = 10, 9, 16, 100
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
        environment |= {"XDG_CONFIG_HOME": settings, "LAUNCHED": repr(time.time())}
        command = [sys.executable, Path(__file__).with_name(script), name, *map(str, arguments)]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{name} failed:\n{done.stderr}")
    return json.loads(done.stdout)


def p95(values):
    return statistics.quantiles(values, n=20)[-1]


def measure(catalogue, folder, texts, parts):
    """Each figure with its baseline."""
    library, figures = folder / "library.db", {}
    if "import" in parts or not library.exists():
        for old in folder.glob("library.db*"):
            old.unlink()
        bare = min(probe("bare_import", catalogue, folder / "bare.db") for _ in range(3))
        figures["Import, s"] = probe("real_import", catalogue, library), bare
    if "start" in parts:
        rounds = [(probe("start", library), probe("bare_window")) for _ in range(STARTS)]
        bare = statistics.median(theirs["visible"] for _, theirs in rounds)
        for title, moment in (("Window visible, s", "visible"), ("Search usable, s", "usable")):
            figures[title] = statistics.median(ours[moment] for ours, _ in rounds), bare
    if "typing" in parts:
        whoosh = p95(probe("whoosh", catalogue, folder / "whoosh", *texts)) if "whoosh" in parts else 0
        for view, latencies in probe("typing", library, *texts).items():
            figures[f"Keystroke to painted {view}, p95, ms"] = p95(latencies), whoosh
    if "memory" in parts:
        figures["Memory after scrolling, MB"] = probe("scrolling", library), probe("bare_window")["megabytes"]
    return figures


def report(figures, frames):
    for title, (ours, bare) in figures.items():
        if title.startswith("Keystroke"):
            verdict = (
                f"target {frames * FRAME} ms"
                + f"; at least {bare / ours:.0f}× whoosh's speed (target 10×)" * bool(bare)
            )
        elif title.startswith("Memory"):
            verdict = f"{ours - bare:.0f} MB over a bare window (target 150)"
        else:
            target = {"Import": 10, "Window": 2, "Search": 6}[title[:6]]
            verdict = f"{ours / bare:.1f}× the bare baseline (target {target}×)"
        print(f"  {title:<38}{ours:>9.2f}{bare:>9.2f}   {verdict}", flush=True)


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
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--keep", type=Path, help="a folder in which libraries and indexes are kept for the next run")
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a machine that is busy")
    options = parser.parse_args()
    os.environ["BY_PROCESSOR"] = "yes" * options.cpu
    # Installing does this. A checkout under PYTHONDONTWRITEBYTECODE would compile the program anew at every start.
    package = Path(find_spec("deckbuilder").origin).parent
    for folder in (package, *filter(Path.is_symlink, package.iterdir())):
        compileall.compile_dir(folder.resolve(), quiet=1)
    with closing(sqlite3.connect(f"{options.catalogue.resolve().as_uri()}?mode=ro", uri=True)) as database:
        names = [name for (name,) in database.execute("SELECT name FROM texts ORDER BY id")]
    texts = [*random.Random(0).sample(names, NAMES), *QUERIES]
    results = {}
    with tempfile.TemporaryDirectory() as scratch:
        for times in (1, 10) if options.tenfold else (1,):
            folder = (options.keep or Path(scratch)) / f"times-{times}"
            folder.mkdir(parents=True, exist_ok=True)
            catalogue = options.catalogue if times == 1 else tenfold(options.catalogue, folder / "tenfold.cdb")
            print(f"{f'{len(names) * times:,} cards, {sum(map(len, texts))} keystrokes':<40}{'ours':>9}{'bare':>9}")
            results[times] = measure(catalogue, folder, texts, options.only)
            report(results[times], frames=1 if times == 1 else 3)
            if times == 1 and "blocking" in options.only:
                report_blocking(folder / "library.db")
    if options.tenfold:
        print("Growth at ten times the cards (target 12× at most)")
        for title in (title for title in results[10] if title in results[1]):
            print(f"  {title:<38}{results[10][title][0] / results[1][title][0]:>9.1f}×")


if __name__ == "__main__":
    main()

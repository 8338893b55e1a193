"""Worker processes, as seen from outside the program."""

import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import deckbuilder

ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(deckbuilder.__file__).parent.parent)}
LONG_MATCH = ["simulate", "King of Games", "--rules", "super-expert", "--games", "1000000", "--workers", "2"]
UNGUARDED = """
from deckbuilder.api import Deckbuilder
from deckbuilder.readings import readers

print("started")
readers.cores, readers.CARDS_FOR_EACH_WORKER = lambda: 2, 1
with Deckbuilder("library.db") as app:
    app.import_files("cards.csv")
    print(len(app.search("Zorblat (is:automated or -is:automated)")))
    app.simulate("super-expert", ["King of Games", "White Lightning"], 2, levels=["random"])
print("ended")
"""


@pytest.fixture
def playing(library):
    """A running `simulate`, and its two workers."""
    command = [sys.executable, "-m", "deckbuilder", "--library", library.path, *LONG_MATCH]
    with psutil.Popen(command, env=ENVIRONMENT, stderr=subprocess.PIPE, text=True) as parent:
        workers = []
        while len(workers) < 2:
            with pytest.raises(psutil.TimeoutExpired):
                parent.wait(0.1)
            # A worker has a second thread once it is set up, and loky's bookkeepers have none.
            workers = [child for child in parent.children() if child.num_threads() > 1]
        yield parent, workers
        if parent.is_running():
            parent.kill()


def test_a_killed_worker_is_one_line(playing):
    parent, workers = playing
    workers[0].kill()
    [line] = parent.communicate(timeout=120)[1].splitlines()
    assert "a process that played them was killed" in line
    assert parent.returncode == 2


def test_workers_hold_no_library_and_end_with_a_killed_parent(playing, library):
    parent, workers = playing
    assert not [file for worker in workers for file in worker.open_files() if library.path.name in file.path]
    parent.kill()
    # The workers share the pipe, so it ends only when the last of them has.
    assert "Traceback" not in parent.communicate(timeout=120)[1]


def test_a_script_without_a_main_guard_runs_once(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED, encoding="utf-8")
    (tmp_path / "cards.csv").write_text("Name,Kind,Text\nZorblat,spell,Draw 2 cards.\n", encoding="utf-8")
    run = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True)
    assert (run.stdout.split(), run.stderr) == (["started", "1", "ended"], "")

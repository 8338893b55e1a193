"""The measurements of app.py, each run in a new process. They import late, so that a baseline stays bare."""

import json
import os
import sys
import time

SECONDS_BETWEEN_KEYS = 0.06
SCREENS_OF_FACES = 60
MOST_SECONDS_TO_WAIT = 60
MOST_SECONDS_FOR_WHOOSH = 0.5
BY_PROCESSOR = bool(os.environ.get("BY_PROCESSOR"))
now = time.process_time if BY_PROCESSOR else time.perf_counter


def since_launch():
    return now() if BY_PROCESSOR else time.time() - float(os.environ["LAUNCHED"])


def megabytes():
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def idle(seconds):
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer, timeout=loop.quit)
    timer.start(max(0, int(seconds * 1000)))
    loop.exec()


def until(condition):
    deadline = time.monotonic() + MOST_SECONDS_TO_WAIT
    while not condition():
        assert time.monotonic() < deadline, "the window did not get there"
        idle(0.002)


def bare_window():
    from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

    application = QApplication([])
    window = QMainWindow()
    window.setCentralWidget(QLabel("Deckbuilder"))
    window.resize(1280, 720)
    window.show()
    application.processEvents()
    until(window.windowHandle().isExposed)
    return {"visible": since_launch(), "megabytes": megabytes()}


def launched(library):
    """Starts as the `deckbuilder` command does, and waits until a typed letter has had its results painted."""
    from pathlib import Path

    from PySide6.QtCore import QEventLoop, QTimer

    import deckbuilder.cli.main  # noqa: F401
    from deckbuilder.ui.app import prepare

    application, launch = prepare(Path(library))
    window = launch.window
    until(window.windowHandle().isExposed)
    visible = since_launch()
    loop = QEventLoop()
    launch.ready.connect(loop.quit)
    QTimer.singleShot(1000 * MOST_SECONDS_TO_WAIT, loop.quit)
    if "build" not in window.screens:
        loop.exec()
    screen = window.screens["build"]
    press(screen.catalogue.query, "d")
    assert screen.catalogue.results
    return application, launch, screen, {"visible": visible, "usable": since_launch()}


def press(field, letter):
    from PySide6.QtCore import QEvent, Qt
    from PySide6.QtGui import QKeyEvent
    from PySide6.QtWidgets import QApplication

    QApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter))
    # The first round may only lay out; the second then paints.
    for _ in range(2):
        QApplication.sendPostedEvents()


def settled(library):
    application, launch, screen, _ = launched(library)
    launch.window.resize(1280, 720)
    screen.catalogue.query.clear()
    until(lambda: screen.deck.check.up_to_date and screen.detail.face)
    idle(0.5)
    return application, launch, screen.catalogue


def start(library):
    return launched(library)[-1]


def typing(library, *texts):
    """From the moment that a key is due, so that whatever else the window is busy with counts too."""
    _application, _launch, catalogue = settled(library)
    latencies = {}
    for view in ("table", "grid"):
        catalogue.grid_button.setChecked(view == "grid")
        latencies[view] = []
        for text in texts:
            catalogue.query.clear()
            for letter in text:
                due = now() + SECONDS_BETWEEN_KEYS
                idle(SECONDS_BETWEEN_KEYS)
                due = now() if BY_PROCESSOR else min(due, now())
                press(catalogue.query, letter)
                latencies[view].append(1000 * (now() - due))
            assert catalogue.results and catalogue.query.text() == text
    return latencies


def scrolling(library):
    """The whole table a screen at a time, then enough of the grid to fill the cache of faces."""
    application, _launch, catalogue = settled(library)
    bar = catalogue.table.verticalScrollBar()
    while bar.value() < bar.maximum():
        bar.setValue(bar.value() + bar.pageStep())
        application.processEvents()
    catalogue.grid_button.setChecked(True)
    bar = catalogue.grid.verticalScrollBar()
    for _ in range(SCREENS_OF_FACES):
        bar.setValue(bar.value() + bar.pageStep())
        application.processEvents()
        until(lambda: catalogue.grid.is_drawn)
    return megabytes()


def rows(catalogue):
    import sqlite3
    from pathlib import Path

    database = sqlite3.connect(f"{Path(catalogue).resolve().as_uri()}?mode=ro", uri=True)
    return database.execute("SELECT name, desc, type, race, level & 255, atk FROM texts JOIN datas USING (id)")


def bare_import(catalogue, path):
    import sqlite3
    from pathlib import Path

    Path(path).unlink(missing_ok=True)
    began = now()
    with sqlite3.connect(path) as database:
        database.execute("CREATE VIRTUAL TABLE cards USING fts5(name, text)")
        database.executemany("INSERT INTO cards VALUES (?, ?)", (row[:2] for row in rows(catalogue)))
    return now() - began


def real_import(catalogue, path):
    from pathlib import Path

    from deckbuilder.db.library import Library

    with Library(path) as library:
        began = now()
        library.import_files([Path(catalogue)])
        return now() - began


def whoosh_index(catalogue, folder):
    from pathlib import Path

    from whoosh import analysis, fields, index

    from deckbuilder.cards.vocabulary import TYPES

    if index.exists_in(folder):
        return index.open_dir(folder)
    Path(folder).mkdir(exist_ok=True)
    words = analysis.SimpleAnalyzer()
    texts = {"name": fields.TEXT(words, stored=True, field_boost=5), "text": fields.TEXT(words, stored=True)}
    schema = fields.Schema(**texts, kind=fields.KEYWORD, type=fields.KEYWORD, level=fields.NUMERIC, atk=fields.NUMERIC)
    made = index.create_in(folder, schema)
    with made.writer(limitmb=256) as writer:
        for name, text, kinds, race, level, atk in rows(catalogue):
            kind = [word for bit, word in ((1, "monster"), (2, "spell"), (4, "trap"), (32, "effect")) if kinds & bit]
            types = [word.lower() for bit, word in enumerate(TYPES) if race >> bit & 1]
            writer.add_document(name=name, text=text, kind=kind, type=types, level=level, atk=atk)
    return made


def whoosh(catalogue, folder, *texts):
    """The same searches in whoosh's syntax, for one screenful and the count. Nothing is painted.

    Some take it many seconds. They are cut short, which can only flatter it.
    """
    import re
    import signal
    from contextlib import suppress

    from whoosh import qparser

    made = whoosh_index(catalogue, folder)
    parser = qparser.MultifieldParser(["name", "text"], made.schema)
    latencies = []

    def give_up(*_):
        raise TimeoutError

    signal.signal(signal.SIGPROF, give_up)
    with made.searcher() as searcher:
        for typed in (text[:end] for text in texts for end in range(1, len(text) + 1)):
            query = re.sub(r"(\d+)\.\.(\d+)", r"[\1 TO \2]", re.sub(r">=(\d+)", r":[\1 TO]", typed))
            query = re.sub(r"(?<!\S)([^\s:]*\w)$", r"\1*", query.replace(" or ", " OR ").replace(" -", " NOT "))
            began = now()
            # Its parser raises on some half-typed queries, which then count as answered at once.
            with suppress(Exception):
                signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS_FOR_WHOOSH)
                # With a limit it is several times slower.
                found = searcher.search(parser.parse(query), limit=None)
                len(found), [hit.fields() for hit in found[:12]]
            signal.setitimer(signal.ITIMER_PROF, 0)
            latencies.append(1000 * (now() - began))
    return latencies


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])), flush=True)
    os._exit(0)
